"""Hands batches of games to this machine's cores or to a Dask cluster, and adds up the results."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager
from itertools import islice

from ...dsl.diagnostics import fault
from ...dsl.source import span_of
from ..workers import processes
from .series import Series, play_batch
from .tally import Tally

_LARGEST_BATCH = 5000
_SECONDS_FOR_A_BATCH = 0.1


def play_all(
    series: Sequence[Series], games: int, jobs: int, scheduler: str | None
) -> Generator[list[Tally], None, None]:
    """Yields the tallies so far, at least twice a second where workers play, so that the caller can stop it.

    Only a few batches wait at a time, so memory does not grow.
    """
    totals = [Tally() for _ in series]
    if scheduler is None and jobs == 1:
        yield from (_added(totals, [play_batch(series, numbers)]) for numbers in _batches(games, 1, totals[0]))
        return
    with _workers(min(jobs, games), scheduler) as (executor, workers):
        running: set[Future[list[Tally]]] = set()
        batches = _batches(games, workers, totals[0])
        while running := running | {
            executor.submit(play_batch, series, numbers) for numbers in islice(batches, 3 * workers - len(running))
        }:
            done, running = wait(running, timeout=0.5, return_when=FIRST_COMPLETED)
            yield _added(totals, [future.result() for future in done])


def _batches(games: int, workers: int, so_far: Tally) -> Iterator[range]:
    """The first have one game each. Later ones are sized by the pace so far, and shrink so that all end together."""
    start, handed_out = time.monotonic(), 0
    while handed_out < games:
        in_time = so_far.games * _SECONDS_FOR_A_BATCH / (time.monotonic() - start + _SECONDS_FOR_A_BATCH / 10)
        size = max(1, int(min(in_time, games - handed_out) / workers))
        yield range(handed_out, handed_out := handed_out + min(size, _LARGEST_BATCH))


def _added(totals: list[Tally], batches: list[list[Tally]]) -> list[Tally]:
    for tallies in batches:
        for total, tally in zip(totals, tallies, strict=True):
            total.add(tally)
    return totals


@contextmanager
def _workers(jobs: int, scheduler: str | None) -> Iterator[tuple[Executor, int]]:
    if scheduler is None:
        with processes(jobs) as pool:
            yield pool, jobs
        return
    span = span_of("--scheduler", scheduler)
    try:
        from distributed import Client
    except ImportError:
        help = "Install goldenrule with its extra `cluster`."
        raise fault("missing-file", "A cluster needs Dask.", span, help) from None
    try:
        client = Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise fault("bad-value", f"No Dask scheduler answers there: {error}", span, "Check the address.") from None
    with client:
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
