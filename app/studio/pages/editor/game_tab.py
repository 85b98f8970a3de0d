"""A tab that lists something of the game, a page at a time, and says when that is from older text."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from nicegui import ui

from .....interpreter.api import Game
from ..parts import Latest, button, field, line
from .desk import Desk

T = TypeVar("T")


class Pager:
    """A search box, and the buttons that go through what it finds."""

    def __init__(self, label: str, size: int, on_change: Callable[[], object]) -> None:
        self.size, self.start, self._on_change = size, 0, on_change
        self.box = field(ui.input(label, on_change=lambda: self._move(-self.start))).props("clearable debounce=200")
        with line().classes("pager"):
            self._back = self._arrow("chevron_left", "Previous page", -size)
            self._count = ui.label().classes("quiet").props("role=status")
            self._on = self._arrow("chevron_right", "Next page", size)

    @property
    def search(self) -> str:
        return self.box.value or ""

    def _arrow(self, icon: str, label: str, by: int) -> ui.button:
        return (
            button("", partial(self._move, by)).props(f'icon={icon} dense aria-label="{label}"').set_visibility(False)
        )

    def _move(self, by: int) -> None:
        self.start = max(self.start + by, 0)
        self._on_change()

    def count(self, total: int) -> None:
        end = min(self.start + self.size, total)
        self._count.text = f"{self.start + 1:,}–{end:,} of {total:,}" if total > self.size else f"{total:,} found"
        for arrow, can_go in ((self._back, self.start > 0), (self._on, end < total)):
            arrow.set_enabled(can_go)
            arrow.set_visibility(total > self.size)

    def page(self, found: Sequence[T]) -> Sequence[T]:
        """Past the end, it is the last page."""
        self.start = min(self.start, max(len(found) - 1, 0) // self.size * self.size)
        return found[self.start : self.start + self.size]


class GameTab(ABC, Generic[T]):
    """It does no work while it is out of sight."""

    def __init__(self, desk: Desk, is_open: Callable[[], bool], label: str, page_size: int) -> None:
        self._desk, self._is_open = desk, is_open
        self._asked: Game | None = None
        self._shown: Game | None = None
        self._latest = Latest(self._prepare, self._show)
        with line() as self._tools:
            self._pager = Pager(label, page_size, self._latest.request)
        self._age = ui.label().classes("age")
        self._list = ui.element().classes("dated")

    @abstractmethod
    def _find(self, game: Game, search: str) -> tuple[int, T]:
        """In a thread: how many there are, and what is to be drawn of the page."""

    @abstractmethod
    def _draw(self, page: T) -> None:
        """Into the list, in place of the page before."""

    def update(self) -> None:
        desk = self._desk
        if self._is_open() and self._asked is not desk.game:
            self._latest.request()
        if self._shown and self._shown is desk.current_game:
            self._age.text = ""
        elif desk.current_game or not desk.is_checked:
            self._age.text = "Out of date. Checking…" if self._shown else "Checking…"
        elif self._shown:
            self._age.text = "Out of date: this is from before the mistake that is under Problems."
        else:
            self._age.text = (desk.check and desk.check.note) or "This appears once the rules have no mistake."

    def _prepare(self) -> Callable[[], tuple[Game, int, T] | None]:
        self._asked = game = self._desk.game if self._is_open() else None
        search = self._pager.search
        return lambda: (game, *self._find(game, search)) if game else None

    def _show(self, result: tuple[Game, int, T] | None) -> None:
        if result:
            self._shown, total, page = result
            self._pager.count(total)
            self._draw(page)
        self.update()
