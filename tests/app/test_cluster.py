"""A real Dask cluster on loopback gives the same numbers, even when a worker dies."""

import json
import os
import signal

import pytest
from small_games import deal, duel, planted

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


@pytest.mark.slow
def test_studies_that_adapt_give_the_same_numbers_on_one_worker_two_and_a_cluster():
    tuned = ("--vary", "Spear.damage=1..9", "--aim", "the red deck wins 50%")
    studies = [
        ("strength", deal(), "--with", planted("worth: 50"), "--seats", "learned:64", "--games", 300),
        ("tune", duel(), *tuned, "--games", 200),
        ("simulate", duel(), "--games", 200, "--seats", "learned:64"),
    ]
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        for study in studies:
            crews = ("--jobs", 1), ("--jobs", 2), ("--scheduler", cluster.scheduler_address)
            one, two, many = (json.loads(run(*study, "--json", *crew).stdout) for crew in crews)
            assert one == two == many
            assert one["estimates"]
