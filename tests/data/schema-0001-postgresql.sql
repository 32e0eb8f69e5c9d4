CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.jobs (
    id text NOT NULL,
    kind text NOT NULL,
    parent_id text,
    name text NOT NULL,
    status text NOT NULL,
    spec json NOT NULL,
    trace_id text,
    trace_label text NOT NULL,
    idempotency_key text,
    request_hash text,
    created_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone
);
CREATE TABLE public.outputs (
    id text NOT NULL,
    data json NOT NULL
);
CREATE TABLE public.tasks (
    job_id text NOT NULL,
    "position" integer NOT NULL,
    output_id text NOT NULL,
    spec json NOT NULL,
    status text NOT NULL,
    error text
);
CREATE TABLE public.traces (
    id text NOT NULL,
    name text NOT NULL,
    info json NOT NULL,
    created_at timestamp with time zone NOT NULL
);
INSERT INTO public.alembic_version (version_num) VALUES ('0001');
INSERT INTO public.jobs (id, kind, parent_id, name, status, spec, trace_id, trace_label, idempotency_key, request_hash, created_at, finished_at) VALUES ('41445a4d125b42cb', 'study', NULL, 'succeeded', 'succeeded', '{"study": {"name": "succeeded", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 0, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}', '4d40ca191f44f2ea9746ed4693e0983b', 'kept.csv', 'succeeded', 'request', '2026-12-25 07:33:22.150856+00', '2026-12-25 07:33:22.188111+00');
INSERT INTO public.jobs (id, kind, parent_id, name, status, spec, trace_id, trace_label, idempotency_key, request_hash, created_at, finished_at) VALUES ('a7e6ae778dd04093', 'study', NULL, 'failed', 'failed', '{"study": {"name": "failed", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 1, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}', '4d40ca191f44f2ea9746ed4693e0983b', 'kept.csv', 'failed', 'request', '2026-12-25 07:33:22.195909+00', '2026-12-25 07:33:22.22136+00');
INSERT INTO public.jobs (id, kind, parent_id, name, status, spec, trace_id, trace_label, idempotency_key, request_hash, created_at, finished_at) VALUES ('6368cc477b514a6a', 'study', NULL, 'cancelled', 'cancelled', '{"study": {"name": "cancelled", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 2, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}', '4d40ca191f44f2ea9746ed4693e0983b', 'kept.csv', 'cancelled', 'request', '2026-12-25 07:33:22.229141+00', '2026-12-25 07:33:22.258827+00');
INSERT INTO public.jobs (id, kind, parent_id, name, status, spec, trace_id, trace_label, idempotency_key, request_hash, created_at, finished_at) VALUES ('3711baa9b8c84db6', 'study', NULL, 'running', 'running', '{"study": {"name": "running", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 3, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}', '4d40ca191f44f2ea9746ed4693e0983b', 'kept.csv', 'running', 'request', '2026-12-25 07:33:22.271713+00', NULL);
INSERT INTO public.jobs (id, kind, parent_id, name, status, spec, trace_id, trace_label, idempotency_key, request_hash, created_at, finished_at) VALUES ('777902af1ded4054', 'study', NULL, 'queued', 'queued', '{"study": {"name": "queued", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 4, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}', '4d40ca191f44f2ea9746ed4693e0983b', 'kept.csv', 'queued', 'request', '2026-12-25 07:33:22.302282+00', NULL);
INSERT INTO public.outputs (id, data) VALUES ('add298c35ca87c1d4105e5bc', '{"id": "add298c35ca87c1d4105e5bc", "element": "cm-4wc", "cipher": "aes-128", "processors": 1, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 4.4625745516636855e-05, "offered_load": 4.4697651174412795e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 183422884882999}');
INSERT INTO public.outputs (id, data) VALUES ('fb4a3509baec5b170e1fbb6a', '{"id": "fb4a3509baec5b170e1fbb6a", "element": "cm-4wc", "cipher": "aes-128", "processors": 2, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 2.2312872758318428e-05, "offered_load": 2.2348825587206397e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 253512247093937}');
INSERT INTO public.outputs (id, data) VALUES ('da4ef023c3c59f88d678145b', '{"id": "da4ef023c3c59f88d678145b", "element": "cm-4wc", "cipher": "aes-128", "processors": 1, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 4.4625745516636855e-05, "offered_load": 4.4697651174412795e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 183422884882999}');
INSERT INTO public.outputs (id, data) VALUES ('a51a4be86ee4d6e564c9aff4', '{"id": "a51a4be86ee4d6e564c9aff4", "element": "cm-4wc", "cipher": "aes-128", "processors": 1, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 4.4625745516636855e-05, "offered_load": 4.4697651174412795e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 183422884882999}');
INSERT INTO public.outputs (id, data) VALUES ('2711df3cf2219e80a0bdf4c4', '{"id": "2711df3cf2219e80a0bdf4c4", "element": "cm-4wc", "cipher": "aes-128", "processors": 1, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 4.4625745516636855e-05, "offered_load": 4.4697651174412795e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 183422884882999}');
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('41445a4d125b42cb', 0, 'add298c35ca87c1d4105e5bc', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}', 'done', NULL);
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('41445a4d125b42cb', 1, 'fb4a3509baec5b170e1fbb6a', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}', 'done', NULL);
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('a7e6ae778dd04093', 0, 'da4ef023c3c59f88d678145b', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}', 'done', NULL);
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('a7e6ae778dd04093', 1, '329c178310a772b34ad8790f', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}', 'failed', 'out of memory');
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('6368cc477b514a6a', 0, 'a51a4be86ee4d6e564c9aff4', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}', 'done', NULL);
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('6368cc477b514a6a', 1, '08f87df939ec15bff2f0956f', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}', 'cancelled', NULL);
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('3711baa9b8c84db6', 1, '7b149b5f9ca3e6bad4cd2563', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}', 'pending', NULL);
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('3711baa9b8c84db6', 0, '2711df3cf2219e80a0bdf4c4', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}', 'done', NULL);
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('777902af1ded4054', 0, '28e6e724309abdc0532ca4a3', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}', 'pending', NULL);
INSERT INTO public.tasks (job_id, "position", output_id, spec, status, error) VALUES ('777902af1ded4054', 1, '3a28661edec99bfbde6b019e', '{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}', 'pending', NULL);
INSERT INTO public.traces (id, name, info, created_at) VALUES ('4d40ca191f44f2ea9746ed4693e0983b', 'kept.csv', '{"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}', '2026-12-25 07:33:22.140102+00');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_idempotency_key_key UNIQUE (idempotency_key);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outputs
    ADD CONSTRAINT outputs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (job_id, "position");
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (id);
CREATE INDEX ix_jobs_created_at ON public.jobs USING btree (created_at);
CREATE INDEX ix_jobs_parent_id ON public.jobs USING btree (parent_id);
CREATE INDEX ix_jobs_status ON public.jobs USING btree (status);
CREATE INDEX ix_jobs_trace_id ON public.jobs USING btree (trace_id);
CREATE INDEX ix_tasks_output_id ON public.tasks USING btree (output_id);
CREATE INDEX ix_traces_name ON public.traces USING btree (name);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_trace_id_fkey FOREIGN KEY (trace_id) REFERENCES public.traces(id);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
