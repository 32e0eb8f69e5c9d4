import gzip
import json
import resource
import select
import socket

import psutil
import pytest

from api.support import new_study, new_trace, uploaded_study
from cmsim_services.config import Config
from cmsim_services.helpers import uploading
from cmsim_traces.errors import InputError
from cmsim_traces.read_options import ReadOptions
from made_traces import wc98_bytes


def csv_of_size(size):
    return b"time,session,bytes\n" + b"0,a,1\n" * (size // 6)


@pytest.fixture
def nothing_left(guarded):
    def state():
        files = {path for path in guarded.home.rglob("*") if path.is_file()}
        return files, guarded.client.traces(), guarded.client.studies().total

    before = state()
    yield
    assert state() == before


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        pytest.param(csv_of_size(200_000), 413, "102,400 bytes for an upload (CMSIM_MAX_UPLOAD)", id="large"),
        pytest.param(
            gzip.compress(csv_of_size(2 << 20)),
            413,
            "1,048,576 bytes (CMSIM_MAX_UNPACKED)",
            id="unpacks large",
        ),
        pytest.param(b"", 422, "empty", id="empty"),
        pytest.param(b"Dear reader\n", 422, "unrecognised", id="prose"),
        pytest.param(gzip.compress(wc98_bytes())[:-50], 422, "cut short", id="cut"),
        pytest.param(csv_of_size(60) + b"1,a,many\n", 422, "line 12", id="bad line"),
        pytest.param(b"PAR1" + bytes(50), 422, "damaged", id="parquet"),
    ],
)
def test_a_bad_upload_is_explained_and_leaves_nothing(guarded, nothing_left, content, status, words):
    response = guarded.http.post("/traces", files={"file": ("bad", content)})
    assert response.status_code == status
    assert words in response.json()["detail"]


def test_a_file_sent_with_a_byte_for_each_line_may_have_any_number(monkeypatch, tmp_path):
    monkeypatch.setattr(uploading, "_LINES_OF_ANY_UPLOAD", 1000)
    content = csv_of_size(60_000)
    file = uploading.ReceivedFile("web", tmp_path / "web")
    file.path.write_bytes(content)
    assert uploading.read_files([file], ReadOptions(), Config()).info.requests == 10_000
    file.path.write_bytes(gzip.compress(content))
    with pytest.raises(InputError, match="the limit of 1,000 lines"):
        uploading.read_files([file], ReadOptions(), Config())


def test_the_client_hears_the_limit_when_a_file_is_far_over_it(guarded, nothing_left, tmp_path):
    (tmp_path / "large").write_bytes(csv_of_size(20 << 20))
    with pytest.raises(InputError, match="CMSIM_MAX_UPLOAD"):
        guarded.client.upload_trace("large")


@pytest.mark.parametrize(
    ("path", "kind", "words"),
    [
        ("/traces", "multipart/form-data; boundary=b", "CMSIM_MAX_UPLOAD"),
        ("/studies", "application/json", "1,048,576 bytes"),
    ],
)
def test_a_chunked_body_is_limited_too(guarded, nothing_left, path, kind, words):
    chunks = [
        b'--b\r\nContent-Disposition: form-data; name="file"; filename="x"\r\n\r\n',
        csv_of_size(2 << 20),
    ]
    response = guarded.http.post(path, content=iter(chunks), headers={"Content-Type": kind})
    assert response.request.headers["transfer-encoding"] == "chunked"
    assert response.status_code == 413
    assert words in response.json()["detail"]


@pytest.mark.parametrize("size", [50_000, 3 << 20], ids=["held in memory", "spooled to disk"])
def test_a_full_disk_is_named_and_the_upload_works_once_there_is_room(server, size):
    """A limit on the size of files stands in for the full disk. It makes the same writes fail."""
    file = {"file": ("web.csv", csv_of_size(size))}
    stored = server.client.traces()
    api = psutil.Process(server.pid)
    limits = api.rlimit(resource.RLIMIT_FSIZE)
    api.rlimit(resource.RLIMIT_FSIZE, (40_000, limits[1]))
    try:
        response = server.http.post("/traces", files=file)
    finally:
        api.rlimit(resource.RLIMIT_FSIZE, limits)
    assert response.status_code == 507
    assert "the server's disk is full" in response.json()["detail"]
    assert server.client.traces() == stored
    assert list(server.home.glob("scratch/*")) == []
    assert server.http.post("/traces", files=file).status_code == 201


def test_a_study_at_the_limit_of_points_passes_and_one_more_does_not(guarded):
    study = uploaded_study(guarded)
    assert guarded.client.estimate(study | {"processors": "1-20"}).points == 20
    response = guarded.http.post("/studies", json=study | {"processors": "1-21"})
    assert response.status_code == 422
    assert "20 points (CMSIM_MAX_POINTS)" in response.json()["detail"]


def test_the_limit_of_units_counts_every_point(guarded):
    study = uploaded_study(guarded, system={"unit_bytes": "64B"})
    assert 50_000 < guarded.client.estimate(study).units < 100_000
    response = guarded.http.post("/studies", json=study | {"processors": "1-4"})
    assert response.status_code == 422
    assert "100,000 units (CMSIM_MAX_UNITS)" in response.json()["detail"]


def test_a_study_cannot_name_a_path_or_a_url(server, tmp_path):
    stored = server.client.upload_trace(new_trace())
    (element := tmp_path / "element.yaml").write_text("name: mine\nbase: cm-4wc\n")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/trace.csv"
        for setting, value in [
            ("trace", str(new_trace().resolve())),
            ("trace", str(server.home / "traces" / f"{stored.id}.parquet")),
            ("trace", f"../traces/{stored.id}"),
            ("trace", url),
            ("elements", [str(element)]),
            ("elements", [url]),
        ]:
            response = server.http.post("/studies", json=new_study(stored.id) | {setting: value})
            assert response.status_code == 422
            assert [place.partition(".")[0] for place in response.json()["problems"]] == [setting]
        assert select.select([listener], [], [], 0)[0] == []


@pytest.mark.parametrize(
    "settings",
    [
        {"arrivals": {"speedup": 1e-300}},
        {"arrivals": {"speedup": 10**400}},
        {"arrivals": {"start": "999999d"}},
        {"warmup": "100d"},
        {"name": "\ud800"},
        {"\ud800\0": 1},
        {"goal": "\ud800"},
        {"elements": [{"name": "x", "costs": {"aes": {"rate": "1e-999999999B/s"}}}]},
        {"seed": float("nan")},
        {"read": {"kind": "disk"}},
    ],
    ids=lambda settings: ascii(settings)[:40],
)
def test_an_impossible_study_is_refused_when_it_is_submitted(guarded, settings):
    body = json.dumps(uploaded_study(guarded) | settings)
    response = guarded.http.post("/studies", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 422
