"""Hands batches of games to this machine's cores or to a Dask cluster, and adds up the results."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import islice
from typing import NamedTuple

from ...dsl.diagnostics import fault
from ...dsl.source import span_of
from ..extras import how_to_install
from ..workers import processes
from .series import Series, play_batch
from .tally import Tally

_LARGEST_BATCH = 5000
_SECONDS_FOR_A_BATCH = 0.1


Play = Callable[[range], list[Tally]]


class Crew(NamedTuple):
    """Those who play. With no executor, it is this process."""

    executor: Executor | None
    workers: int


def batches_of(series: Sequence[Series]) -> Play:
    return partial(play_batch, series)


def pairs_of(series: Sequence[Series]) -> Play:
    """Two tallies for each variant: the baseline's, of the seeds that both finished, and then its own."""
    return partial(_play_pairs, series)


def _play_pairs(series: Sequence[Series], numbers: range) -> list[Tally]:
    (baseline, *variants), (shared, *tallies) = series, play_batch(series, numbers)
    if shared.counted == shared.games or len(variants) == 1:
        return [each for tally in tallies for each in (shared, tally)]
    # A seed that failed was left out of all, and one variant's failure must cost the others nothing.
    return [tally for variant in variants for tally in play_batch([baseline, variant], numbers)]


def share_out(crew: Crew, play: Play, numbers: range, totals: list[Tally]) -> Iterator[int]:
    """Adds to `totals`, and yields how many are done, at least twice a second where workers play.

    Only a few batches wait at a time, so memory does not grow.
    """
    batches = _batches(numbers, crew.workers, totals[0])
    if crew.executor is None:
        yield from (_add(totals, [play(batch)]) for batch in batches)
        return
    running: set[Future[list[Tally]]] = set()
    while running := running | {
        crew.executor.submit(play, batch) for batch in islice(batches, 3 * crew.workers - len(running))
    }:
        done, running = wait(running, timeout=0.5, return_when=FIRST_COMPLETED)
        yield _add(totals, [future.result() for future in done])


def _batches(numbers: range, workers: int, so_far: Tally) -> Iterator[range]:
    """The first have one game each. Later ones are sized by the pace so far, and shrink so that all end together."""
    start = time.monotonic()
    while numbers:
        in_time = so_far.games * _SECONDS_FOR_A_BATCH / (time.monotonic() - start + _SECONDS_FOR_A_BATCH / 10)
        size = min(max(1, int(min(in_time, len(numbers)) / workers)), _LARGEST_BATCH)
        yield numbers[:size]
        numbers = numbers[size:]


def _add(totals: list[Tally], batches: list[list[Tally]]) -> int:
    for tallies in batches:
        for total, tally in zip(totals, tallies, strict=True):
            total.add(tally)
    return totals[0].games


@contextmanager
def hired(jobs: int, scheduler: str | None) -> Iterator[Crew]:
    if scheduler is None:
        with processes(jobs) if jobs > 1 else nullcontext() as pool:
            yield Crew(pool, jobs)
        return
    span = span_of("--scheduler", scheduler)
    try:
        from distributed import Client
    except ImportError:
        raise fault("missing-file", "A cluster needs Dask.", span, how_to_install("cluster")) from None
    try:
        client = Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise fault("bad-value", f"No Dask scheduler answers there: {error}", span, "Check the address.") from None
    with client:
        yield Crew(client.get_executor(pure=False), max(1, sum(client.nthreads().values())))
