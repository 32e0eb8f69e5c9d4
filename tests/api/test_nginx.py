"""The manual's nginx configuration, run as a TLS proxy that reaches the API from another address."""

import ssl
import subprocess
from contextlib import contextmanager

import httpx
import numpy as np
import pytest

from manual import blocks
from servers import free_ports, serving, until
from traces.known_traffic import write_certificate

pytestmark = pytest.mark.slow

TOKEN = "open-sesame"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
TRUSTED = "127.0.0.2"
UNTRUSTED = "127.0.0.3"
MAX_UPLOAD = 64 << 20
AROUND_THE_SERVER = """
daemon off; master_process off; pid nginx.pid;
events {}
http {
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
    access_log off;
    proxy_bind ADDRESS;
    SERVER
}
"""


@pytest.fixture(scope="module")
def api_url(tmp_path_factory):
    settings = {"token": TOKEN, "trusted_proxies": TRUSTED, "max_upload": MAX_UPLOAD, "workers": 1}
    with serving(tmp_path_factory.mktemp("api"), **settings) as (_, url):
        yield url


@pytest.fixture
def through_nginx(api_url, need, tmp_path):
    """Starts nginx with the address that it connects from, and gives a client of it."""

    @contextmanager
    def through_nginx(address):
        certificate = tmp_path / "localhost.pem"
        write_certificate(certificate)
        (port,) = free_ports(1)
        (server,) = blocks("deployment.md", "nginx")
        for documented, here in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/cmsim/fullchain.pem": str(certificate),
            "/etc/ssl/cmsim/key.pem": str(certificate),
            "http://127.0.0.1:8000": api_url,
        }.items():
            assert documented in server
            server = server.replace(documented, here)
        file = tmp_path / "nginx.conf"
        file.write_text(AROUND_THE_SERVER.replace("ADDRESS", address).replace("SERVER", server))
        command = [need("nginx", "/usr/sbin/nginx"), "-p", tmp_path, "-c", file, "-e", "stderr"]
        trust = ssl.create_default_context(cafile=certificate)
        with (
            subprocess.Popen(command) as nginx,
            httpx.Client(base_url=f"https://localhost:{port}", verify=trust, trust_env=False) as client,
        ):
            try:
                until(lambda: (tmp_path / "nginx.pid").exists() or nginx.poll() is not None)
                client.timeout = 120
                yield client
            finally:
                nginx.terminate()

    return through_nginx


def wc98_records(count):
    """Requests of 1,000 bytes from one client, a thousand a second."""
    records = np.zeros((count, 5), ">u4")
    records[:, 0] = 897_000_000 + np.arange(count) // 1000
    records[:, 3] = 1000
    return records.tobytes()


def test_a_browser_logs_in_and_out_and_stays_on_https(through_nginx):
    with through_nginx(TRUSTED) as browser:
        site = f"https://localhost:{browser.base_url.port}"
        browser.headers.update({"Accept": "text/html", "Origin": site})
        assert browser.get("/ui/", follow_redirects=True).url == f"{site}/login?next=%2Fui%2F"
        assert "Secure" in browser.post("/login", data={"token": TOKEN}).headers["set-cookie"]
        assert browser.get("/ui").headers["location"] == f"{site}/ui/"
        assert browser.get("/api/v1/studies/").headers["location"] == f"{site}/api/v1/studies"
        assert browser.get("/ui/").status_code == 200
        assert browser.post("/logout", follow_redirects=True).url == f"{site}/login"
        assert browser.get("/api/v1/studies").status_code == 401


def test_a_proxy_at_another_address_is_not_believed(through_nginx):
    with through_nginx(UNTRUSTED) as browser:
        assert "Secure" not in browser.post("/login", data={"token": TOKEN}).headers["set-cookie"]
        assert browser.get("/ui").headers["location"].startswith("http://")


def test_a_large_upload_is_stored(through_nginx):
    file = ("day", wc98_records(3_000_000))  # 60 MB
    with through_nginx(TRUSTED) as client:
        response = client.post(
            "/api/v1/traces", files={"file": file}, data={"format": "wc98"}, headers=BEARER
        )
    assert response.status_code == 201, response.text
    assert response.json()["requests"] == 3_000_000


@pytest.mark.parametrize(
    ("headers", "status", "words"), [(BEARER, 413, "CMSIM_MAX_UPLOAD"), ({}, 401, "needs its token")]
)
def test_a_refused_upload_gets_our_own_reason(through_nginx, headers, status, words):
    with through_nginx(TRUSTED) as client:
        response = client.post("/api/v1/traces", files={"file": ("day", bytes(MAX_UPLOAD))}, headers=headers)
    assert response.status_code == status
    assert words in response.json()["detail"]
