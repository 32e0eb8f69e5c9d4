"""The Compose deployment, as far as it can be checked without a Docker engine."""

import os
import re
import shlex
import shutil
import stat
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest
import yaml
from psycopg import sql

import cmsim
from cluster.support import PATIENCE, Program, identities, workers_of
from cmsim.client import Client
from cmsim_traces.errors import InputError
from made_traces import wc98_trace
from postgres import Postgres
from servers import free_ports, until

ROOT = Path(__file__).parents[2]
OURS = ("api", "scheduler", "worker")
PLAIN_ENV = {name: value for name, value in os.environ.items() if not re.match("CMSIM_|POSTGRES_", name)}


def run(command, **options):
    options = {"env": PLAIN_ENV} | options
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)


def make_up(folder):
    done = run(["make", "-f", ROOT / "Makefile", "up", "COMPOSE=true"], cwd=folder)
    assert done.returncode == 0, done.stderr
    return folder / ".env"


@pytest.fixture(scope="module")
def config():
    for compose in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(compose[0]) and run([*compose, "version"]).returncode == 0:
            return lambda env_file: run([*compose, "--env-file", env_file, "config"], cwd=ROOT)
    return (pytest.fail if os.environ.get("CMSIM_TEST_REQUIRE_ALL") else pytest.skip)("needs Docker Compose")


@pytest.fixture(scope="module")
def services(config, tmp_path_factory):
    done = config(make_up(tmp_path_factory.mktemp("secrets")))
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


def instructions(name):
    lines = map(str.split, (ROOT / "services/Dockerfile").read_text().splitlines())
    return [words[1:] for words in lines if words[:1] == [name]]


def test_make_up_writes_private_secrets_once(tmp_path):
    file = make_up(tmp_path)
    written = file.read_text()
    secrets = dict(line.split("=") for line in written.splitlines())
    assert secrets.keys() == {"POSTGRES_PASSWORD", "CMSIM_TOKEN"}
    assert len({it for it in secrets.values() if re.fullmatch("[0-9a-f]{48}", it)}) == 2
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert make_up(tmp_path).read_text() == written


def test_it_does_not_start_without_secrets(config, tmp_path):
    (tmp_path / "empty").touch()
    done = config(tmp_path / "empty")
    assert done.returncode != 0
    assert "run make up" in done.stderr


def test_every_service_is_checked_and_restarted(services):
    assert services.keys() == {"db", *OURS}
    for service in services.values():
        assert service["healthcheck"]["test"][0] == "CMD"
        assert service["restart"] == "unless-stopped"


def test_only_the_api_is_published_and_only_on_loopback(services):
    assert [name for name, it in services.items() if "ports" in it or "network_mode" in it] == ["api"]
    assert services["api"]["ports"] in (
        ["127.0.0.1:8000:8000/tcp"],  # as Compose 1 prints it
        [{"mode": "ingress", "host_ip": "127.0.0.1", "target": 8000, "published": "8000", "protocol": "tcp"}],
    )


def test_dask_has_no_way_to_the_data(services):
    networks = {name: set(service["networks"]) for name, service in services.items()}
    for name in ("scheduler", "worker"):
        assert not services[name].keys() & {"environment", "env_file", "volumes"}
        assert not networks[name] & networks["db"]
    assert networks["api"] & networks["db"]
    assert networks["api"] & networks["scheduler"] & networks["worker"]


def test_data_lives_in_named_volumes(services):
    written = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
    home = services["api"]["environment"]["CMSIM_HOME"]
    for name, folder in (("api", home), ("db", "/var/lib/postgresql/data")):
        (mount,) = written["services"][name]["volumes"]
        assert mount in [f"{volume}:{folder}" for volume in written["volumes"]]


def test_the_image_is_pinned_and_not_root(services):
    for image in (services["db"]["image"], *(words[0] for words in instructions("FROM"))):
        assert re.fullmatch(r"(postgres:\d+\.\d+|python:\d+\.\d+\.\d+)-[a-z-]+", image)
    (install,) = (line for line in map(" ".join, instructions("RUN")) if "pip install" in line)
    assert "-c constraints.txt" in install
    assert instructions("USER") == [["cmsim"]]
    assert [services[name].get("user") for name in ("db", *OURS)] == ["postgres", None, None, None]


def test_the_build_copies_all_that_the_wheel_needs(services):
    for name in OURS:
        build = services[name]["build"]
        assert Path(build["context"], build["dockerfile"]).samefile(ROOT / "services/Dockerfile")
        assert ROOT.samefile(build["context"])
    copied = {it for words in instructions("COPY") if not words[0].startswith("--from") for it in words[:-1]}
    assert [source for source in copied if not (ROOT / source).exists()] == []
    rules = (ROOT / ".dockerignore").read_text().splitlines()
    assert "*" in rules
    assert {rule[1:] for rule in rules if rule.startswith("!")} == copied
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = ["pyproject.toml", project["project"]["readme"], *wheel["packages"], *wheel["force-include"]]
    assert {Path(path).parts[0] for path in needed} <= copied


def create_database(postgres, settings):
    """What the postgres image does at its first start, and the URL that then reaches it."""
    user, password, name = (settings[f"POSTGRES_{it}"] for it in ("USER", "PASSWORD", "DB"))
    with psycopg.connect(postgres.new_database(), autocommit=True) as connection:
        connection.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
    return f"postgresql://{user}:{password}@db:5432/{name}"


def test_the_services_run_a_study_and_reproduce_it(services, tmp_path):
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        url = create_database(postgres, services["db"]["environment"])
        assert services["api"]["environment"]["CMSIM_DATABASE_URL"] == url  # this server checks no password
        ports = dict(zip(("8000", "8786", "8787", "8788"), free_ports(4), strict=True))
        ports["5432"] = postgres.port

        def here(text):
            text = re.sub(rf"(?<=[/@])({'|'.join(services)})(?=:)|0\.0\.0\.0", "127.0.0.1", text)
            text = re.sub(r"(?:^|(?<=127\.0\.0\.1:))\d{4}\b", lambda port: str(ports[port[0]]), text)
            return re.sub("^/data$", str(tmp_path / "data"), text)

        def inside(name, command):
            """A command, environment and folder like those in the service's container."""
            (folder := tmp_path / name).mkdir(exist_ok=True)
            settings = {key: here(value) for key, value in services[name].get("environment", {}).items()}
            path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
            return [here(word) for word in command], PLAIN_ENV | settings | {"PATH": path}, folder

        def run_inside(name, command):
            command, env, folder = inside(name, command)
            return run(command, env=env, cwd=folder)

        def healthy(name):
            return run_inside(name, services[name]["healthcheck"]["test"][1:]).returncode == 0

        assert healthy("db")
        programs = []
        for name in ("scheduler", "worker", "api"):
            assert not healthy(name)
            # Given no host, a worker listens on all of its container's addresses.
            command = services[name]["command"] + (["--host", "127.0.0.1"] if name == "worker" else [])
            programs.append(stack.enter_context(Program(*inside(name, command))))
            until(lambda name=name: healthy(name))

        address = f"http://127.0.0.1:{ports['8000']}"
        with Client(address, "wrong") as stranger, pytest.raises(InputError, match="token"):
            stranger.studies()
        client = stack.enter_context(Client(address, services["api"]["environment"]["CMSIM_TOKEN"]))
        until(lambda: workers_of(client) == 1)
        assert [program.listening_on() for program in programs] == [{"127.0.0.1"}] * 3

        file = wc98_trace(tmp_path / "web.wc98")
        settings = {"ciphers": "3des", "costs": "published", "processors": "1-3", "seed": 8000}
        id = client.submit({"trace": client.upload_trace(file).id, **settings}).id
        assert client.wait(id, timeout=PATIENCE).status == "succeeded"
        expected = cmsim.run(cmsim.Study(trace=file, **settings))
        assert identities(client.points(id)) == identities(expected.points)

        file.unlink()
        manual = (ROOT / "docs/deployment.md").read_text()
        name, command = re.search(r"docker compose run --rm (\w+) (.*STUDY_ID)", manual).groups()
        done = run_inside(name, shlex.split(command.replace("STUDY_ID", id)))
        assert (done.returncode, done.stdout) == (0, "3 of 3 saved fingerprints match\n"), done.stderr
