"""A real Dask cluster on loopback gives the same numbers, even when a worker dies."""

import json
import os
import signal

import pytest

from goldenrule.app.lab import dispatcher
from support import run

distributed = pytest.importorskip("distributed", reason="the extra `cluster` installs Dask")
COMMAND = ("simulate", "crazy-eights", "--games", 200, "--json")


def test_a_cluster_gives_the_same_numbers_though_a_worker_is_killed(monkeypatch):
    alone, real = run(*COMMAND, "--jobs", 1).stdout, dispatcher.wait
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        doomed = list(client.run(os.getpid).values())[:1]

        def wait_and_kill(*arguments, **options):
            finished = real(*arguments, **options)
            if doomed:
                os.kill(doomed.pop(), signal.SIGKILL)
            return finished

        monkeypatch.setattr(dispatcher, "wait", wait_and_kill)
        assert json.loads(run(*COMMAND, "--scheduler", cluster.scheduler_address).stdout) == json.loads(alone)
        assert not doomed
