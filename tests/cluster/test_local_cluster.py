"""`cmsim serve` with no settings: SQLite, and a cluster of its own, here with one worker."""

import psutil
import pytest

from cluster.support import PATIENCE, PRELOAD, Service, alive
from servers import free_ports, until

DASK_SETTINGS = {
    "DASK_DISTRIBUTED__WORKER__PRELOAD": repr([PRELOAD]),
    # Dask gives up on a worker that is not back by then, as happens on a busy machine.
    "DASK_DISTRIBUTED__DEPLOY__LOST_WORKER_TIMEOUT": "10ms",
}


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    service = Service(tmp_path_factory.mktemp("local"), *free_ports(1), 1, DASK_SETTINGS)
    with service.api, service.client:
        service.ready()
        yield service


def test_it_listens_on_loopback_only(service):
    assert service.api.listening_on() == {"127.0.0.1"}


def test_a_small_study_overtakes_a_large_one(service):
    large, small = service.study("1-20"), service.study("1-2")
    with service.marking("hold", large, 5):
        with service.marking("hold", large, 1):
            large_id = service.client.submit(large).id
            until(lambda: service.starts(large, 1))
            small_id = service.client.submit(small).id
        service.check(small_id, small)
        assert service.client.study(large_id).status == "running"
    service.check(large_id, large)


def test_a_large_plan_goes_to_a_worker_once(service):
    latencies = [f"{nanoseconds}ns" for nanoseconds in range(100, 200)]
    study = service.study(1, sweep={"system.keystore.context_load": latencies})
    earlier = len(service.events("turn"))
    service.check(service.client.submit(study).id, study, points=100)
    assert (
        sum(turn["has_spec"] for turn in service.events("turn")[earlier:]) <= 2
    )  # it may lack the trace too


def test_a_killed_worker_is_replaced_and_so_is_its_replacement(service):
    with service.in_mid_study() as pid:
        psutil.Process(pid).kill()
        # The replacement dies in the very run for which it was sent the trace.
        until(lambda: service.events("start")[-1]["pid"] != pid)
        psutil.Process(service.events("start")[-1]["pid"]).kill()


def test_a_killed_api_leaves_no_worker_behind_and_resumes(service):
    with service.in_mid_study() as pid:
        family = service.api.family()
        assert pid in [process.pid for process in family]
        service.api.kill()
        until(lambda: not any(map(alive, family)))
        service.api.start()


def test_a_terminated_api_exits_cleanly_and_resumes(service):
    with service.in_mid_study():
        family = service.api.family()
        service.api.process.terminate()
        assert service.api.process.wait(PATIENCE) == 0
        until(lambda: not any(map(alive, family)))
        service.api.start()
