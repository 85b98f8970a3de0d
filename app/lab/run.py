"""One study under way: who plays its games, how far it has got, and the way to stop it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import NamedTuple, Self

from .dispatcher import Crew, Play, hired, share_out
from .tally import Tally

TRAINING = "The bot is learning the game"


class Progress(NamedTuple):
    """A study goes through steps, and counts from 0 in each. One that cannot be counted has a total of 0."""

    step: str
    done: int = 0
    total: int = 0


class Run:
    """Enter it, and hand it to a study. Any thread may read its `progress`, or `stop` it."""

    def __init__(
        self,
        jobs: int = 1,
        scheduler: str | None = None,
        on_progress: Callable[[Progress], None] = lambda _: None,
        on_notice: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.jobs, self._scheduler, self._on_progress = jobs, scheduler, on_progress
        self.progress, self._on_notice = Progress("Starting"), on_notice
        self.games = 0  # that have been played, in all the steps that are over
        self.notices: list[str] = []
        self._stop, self._stack = threading.Event(), ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind or self.is_stopped:  # so that workers do not finish their games
            self._stack.__exit__(GeneratorExit, GeneratorExit(), None)
        self._stack.close()

    def stop(self) -> None:
        """The study soon returns what it has found so far."""
        self._stop.set()

    @property
    def is_stopped(self) -> bool:
        return self._stop.is_set()

    def tell(self, step: str, done: int = 0, total: int = 0) -> None:
        self.progress = Progress(step, done, total)
        self._on_progress(self.progress)

    def tell_of_training(self, done: int, total: int) -> None:
        """Half a training is of no use, so a stop breaks it off as Ctrl-C would."""
        if self.is_stopped:
            raise KeyboardInterrupt
        self.tell(TRAINING, done, total)

    def take_notices(self, notices: list[str]) -> None:
        """Each is passed on once, however many sets of rules give it."""
        while notices:
            if (notice := notices.pop(0)) not in self.notices:
                self.notices.append(notice)
                self._on_notice(notice)

    @contextmanager
    def stopped_by_ctrl_c(self) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            self.stop()

    def play(self, step: str, play: Play, count: int, numbers: range, games_each: int = 1) -> list[Tally]:
        """`play` gives `count` tallies for any of the numbers, and can be sent to a worker."""
        totals = [Tally() for _ in range(count)]
        if self.is_stopped:
            return totals
        with self.stopped_by_ctrl_c():
            self.tell(step, 0, len(numbers) * games_each)
            for done in share_out(self._crew, play, numbers, totals):
                self.tell(step, done * games_each, len(numbers) * games_each)
                if self.is_stopped:
                    break
        self.games += totals[0].games * games_each
        return totals

    @cached_property
    def _crew(self) -> Crew:
        return self._stack.enter_context(hired(self.jobs, self._scheduler))
