BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE jobs (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	parent_id TEXT, 
	name TEXT NOT NULL, 
	status TEXT NOT NULL, 
	spec JSON NOT NULL, 
	trace_id TEXT, 
	trace_label TEXT NOT NULL, 
	idempotency_key TEXT, 
	request_hash TEXT, 
	created_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	PRIMARY KEY (id), 
	FOREIGN KEY(parent_id) REFERENCES jobs (id) ON DELETE CASCADE, 
	FOREIGN KEY(trace_id) REFERENCES traces (id), 
	UNIQUE (idempotency_key)
);
INSERT INTO "jobs" VALUES('0492d3bd00924655','study',NULL,'succeeded','succeeded','{"study": {"name": "succeeded", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 0, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}','4d40ca191f44f2ea9746ed4693e0983b','kept.csv','succeeded','request','2026-12-25 07:33:19.960596','2026-12-25 07:33:21.898230');
INSERT INTO "jobs" VALUES('de363bba35d4428f','study',NULL,'failed','failed','{"study": {"name": "failed", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 1, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}','4d40ca191f44f2ea9746ed4693e0983b','kept.csv','failed','request','2026-12-25 07:33:21.902574','2026-12-25 07:33:21.918536');
INSERT INTO "jobs" VALUES('cd673e83b9374d5e','study',NULL,'cancelled','cancelled','{"study": {"name": "cancelled", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 2, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}','4d40ca191f44f2ea9746ed4693e0983b','kept.csv','cancelled','request','2026-12-25 07:33:21.922293','2026-12-25 07:33:21.935633');
INSERT INTO "jobs" VALUES('02c21e52a6954339','study',NULL,'running','running','{"study": {"name": "running", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 3, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}','4d40ca191f44f2ea9746ed4693e0983b','kept.csv','running','request','2026-12-25 07:33:21.942377',NULL);
INSERT INTO "jobs" VALUES('bc27cec4b5fe4c6c','study',NULL,'queued','queued','{"study": {"name": "queued", "trace": "4d40ca191f44f2ea9746ed4693e0983b", "read": {"format": null, "kind": null, "time_unit": null, "size_unit": null, "skip_bad_lines": false}, "elements": ["cm-4wc"], "ciphers": ["aes-128"], "processors": [1, 2], "costs": "published", "profile": "thesis", "arrivals": {"start": "0", "duration": null, "spread": "random", "speedup": 1.0, "tick": "0"}, "warmup": "0", "system": {"unit_bytes": "1500B", "public_key": {"processors": 2, "handshake": "3.2ms"}, "keystore": {"context_load": "720ns"}}, "goal": "unit_delay.mean <= 1ms", "seed": 4, "engine": "simpy"}, "trace": {"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}, "costs": [{"element": "cm-4wc", "cipher": "aes-128", "source": "published", "block_bytes": 16, "encrypt": {"fixed_ps": "0", "per_block_ps": "250000"}, "decrypt": {"fixed_ps": "0", "per_block_ps": "250000"}}], "notes": [], "format_version": 1, "cmsim_version": "0.1.0", "model_version": 1}','4d40ca191f44f2ea9746ed4693e0983b','kept.csv','queued','request','2026-12-25 07:33:21.956950',NULL);
CREATE TABLE outputs (
	id TEXT NOT NULL, 
	data JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "outputs" VALUES('add298c35ca87c1d4105e5bc','{"id": "add298c35ca87c1d4105e5bc", "element": "cm-4wc", "cipher": "aes-128", "processors": 1, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 4.4625745516636855e-05, "offered_load": 4.4697651174412795e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 183422884882999}');
INSERT INTO "outputs" VALUES('fb4a3509baec5b170e1fbb6a','{"id": "fb4a3509baec5b170e1fbb6a", "element": "cm-4wc", "cipher": "aes-128", "processors": 2, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 2.2312872758318428e-05, "offered_load": 2.2348825587206397e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 253512247093937}');
INSERT INTO "outputs" VALUES('da4ef023c3c59f88d678145b','{"id": "da4ef023c3c59f88d678145b", "element": "cm-4wc", "cipher": "aes-128", "processors": 1, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 4.4625745516636855e-05, "offered_load": 4.4697651174412795e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 183422884882999}');
INSERT INTO "outputs" VALUES('a51a4be86ee4d6e564c9aff4','{"id": "a51a4be86ee4d6e564c9aff4", "element": "cm-4wc", "cipher": "aes-128", "processors": 1, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 4.4625745516636855e-05, "offered_load": 4.4697651174412795e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 183422884882999}');
INSERT INTO "outputs" VALUES('2711df3cf2219e80a0bdf4c4','{"id": "2711df3cf2219e80a0bdf4c4", "element": "cm-4wc", "cipher": "aes-128", "processors": 1, "settings": {}, "cost_source": "published", "synthetic": false, "engine": "simpy", "requests": 3, "units": 5, "bytes": 5600, "handshakes": 2, "context_loads": 2, "utilization": 4.4625745516636855e-05, "offered_load": 4.4697651174412795e-05, "overloaded": false, "overloaded_resources": [], "unit_delay_us": {"mean": 17.888, "p50": 23.5, "p95": 24.22, "p99": 24.22, "max": 24.22}, "request_delay_us": {"mean": 2163.1466666666665, "p50": 3224.22, "p95": 3263.47, "p99": 3263.47, "max": 3263.47}, "fingerprint": 183422884882999}');
CREATE TABLE tasks (
	job_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	output_id TEXT NOT NULL, 
	spec JSON NOT NULL, 
	status TEXT NOT NULL, 
	error TEXT, 
	PRIMARY KEY (job_id, position), 
	FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
INSERT INTO "tasks" VALUES('0492d3bd00924655',0,'add298c35ca87c1d4105e5bc','{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}','done',NULL);
INSERT INTO "tasks" VALUES('0492d3bd00924655',1,'fb4a3509baec5b170e1fbb6a','{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}','done',NULL);
INSERT INTO "tasks" VALUES('de363bba35d4428f',0,'da4ef023c3c59f88d678145b','{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}','done',NULL);
INSERT INTO "tasks" VALUES('de363bba35d4428f',1,'329c178310a772b34ad8790f','{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}','failed','out of memory');
INSERT INTO "tasks" VALUES('cd673e83b9374d5e',0,'a51a4be86ee4d6e564c9aff4','{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}','done',NULL);
INSERT INTO "tasks" VALUES('cd673e83b9374d5e',1,'08f87df939ec15bff2f0956f','{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}','cancelled',NULL);
INSERT INTO "tasks" VALUES('02c21e52a6954339',0,'2711df3cf2219e80a0bdf4c4','{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}','done',NULL);
INSERT INTO "tasks" VALUES('02c21e52a6954339',1,'7b149b5f9ca3e6bad4cd2563','{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}','pending',NULL);
INSERT INTO "tasks" VALUES('bc27cec4b5fe4c6c',0,'28e6e724309abdc0532ca4a3','{"element": "cm-4wc", "cipher": "aes-128", "processors": 1}','pending',NULL);
INSERT INTO "tasks" VALUES('bc27cec4b5fe4c6c',1,'3a28661edec99bfbde6b019e','{"element": "cm-4wc", "cipher": "aes-128", "processors": 2}','pending',NULL);
CREATE TABLE traces (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	info JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "traces" VALUES('4d40ca191f44f2ea9746ed4693e0983b','kept.csv','{"name": "kept.csv", "hash": "4d40ca191f44f2ea9746ed4693e0983b", "format": "csv", "kind": "network", "synthetic": false, "coarse": false, "requests": 4, "empty_requests": 1, "bytes": 5600, "duration_s": 2.001, "sessions": 3, "warnings": []}','2026-12-25 07:33:19.948560');
CREATE INDEX ix_traces_name ON traces (name);
CREATE INDEX ix_jobs_status ON jobs (status);
CREATE INDEX ix_jobs_trace_id ON jobs (trace_id);
CREATE INDEX ix_jobs_parent_id ON jobs (parent_id);
CREATE INDEX ix_jobs_created_at ON jobs (created_at);
CREATE INDEX ix_tasks_output_id ON tasks (output_id);
COMMIT;
