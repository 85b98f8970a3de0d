"""The game's settings, rules and wordings, with the way to each definition."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from nicegui import html, ui

from .....interpreter.api import Game
from ...workbench.rule_index import IndexEntry, has_words, rule_index
from .. import parts
from .desk import Desk
from .game_tab import GameTab
from .problems import way_to

_ALL = "Everything"


@dataclass(frozen=True)
class _Row:
    """A line of the list. It stays on the page while it shows the same, whatever else in its file has changed."""

    kind: Literal["heading", "entry", "adjustment"]
    shows: tuple[object, ...]
    entry: IndexEntry = field(compare=False)


def _rows(entries: Sequence[IndexEntry]) -> Iterator[_Row]:
    for heading, group in groupby(entries, key=lambda each: each.heading):
        under = list(group)
        yield _Row("heading", (heading,), under[0])
        for each in under:
            yield _Row("entry", _shown(each), each)
            yield from (_Row("adjustment", _shown(each) + _shown(change), change) for change in each.adjustments)


def _shown(entry: IndexEntry) -> tuple[object, ...]:
    return entry.heading, entry.name, entry.words, entry.mark, entry.span and (entry.span.file, entry.span.line)


class RulesTab(GameTab[tuple[list[str], Sequence[IndexEntry]]]):
    def __init__(self, desk: Desk, is_open: Callable[[], bool]) -> None:
        super().__init__(desk, is_open, "Search the rules", page_size=60)
        self._index: tuple[Game | None, list[IndexEntry]] = None, []
        self._rows = parts.Shortlist(self._list, self._draw_row)
        self._kind = parts.field(ui.select([_ALL], label="Show", value=_ALL, on_change=self._latest.request))
        self._kind.move(self._tools, 1)

    def _find(self, game: Game, search: str) -> tuple[int, tuple[list[str], Sequence[IndexEntry]]]:
        if self._index[0] is not game:
            self._index = game, rule_index(game)
        entries = self._index[1]
        found = [each for each in entries if self._kind.value in (_ALL, each.heading) and has_words(search, each.texts)]
        return len(found), ([each.heading for each in entries], self._pager.page(found))

    def _draw(self, page: tuple[list[str], Sequence[IndexEntry]]) -> None:
        headings, entries = page
        self._kind.set_options(list(dict.fromkeys([_ALL, *headings, self._kind.value])))
        self._rows.show(dict.fromkeys(_rows(entries)))

    def _draw_row(self, row: _Row) -> ui.element:
        if row.kind == "heading":
            return parts.heading(row.entry.heading, 3).classes("index-heading")
        return self._draw_entry(row.entry).classes(f"index-{row.kind}")

    def _draw_entry(self, entry: IndexEntry) -> ui.element:
        """One with no name leads with its words."""
        with way_to(entry.span, self._desk) as place:
            if entry.name:
                html.code(entry.name)
                html.span(entry.mark).classes("tag changed")
                ui.label(entry.words)
            else:
                html.span(f"{entry.words} ")
                html.span(entry.mark).classes("tag changed")
        return place
