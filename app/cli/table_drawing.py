"""Draws a board in the terminal. A grid of zones is drawn as a grid."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, takewhile

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ...dsl.wording import counted, printable, spaced
from ...interpreter.api import State
from ..story.words import TableWords
from ..table.board import Area, Board, Cell, Tile, ZoneGroup

_TOP_OF_A_PILE = 5
_WIDEST_GRID = 6  # columns. One with more is turned on its side, if that makes it narrower


class TableDrawing:
    def __init__(self, state: State, seat: int, words: TableWords) -> None:
        self._board, self._seat, self._words, self._title = Board(state, seat), seat, words, state.game.title

    def panel(self) -> Panel:
        board, view, lines = self._board, self._board.view, Table.grid(padding=(0, 2))
        for style in ("bold", "cyan", ""):
            lines.add_column(style=style, overflow="fold")
        for area in (*board.far, board.middle, board.near):  # yours is nearest the prompt
            entries = list(self._entries(area)) or [("", Text())] * (area.seat is not None)
            for index, (label, contents) in enumerate(entries):
                lines.add_row(_plain("" if index else self._owner(area)), _plain(label), contents)
        turn = f"{self._words.player(view['active'])}'s turn"
        title = " · ".join(filter(None, [self._title, spaced(view["phase"] or ""), turn]))
        return Panel(lines, title=_plain(title), title_align="left", border_style="blue")

    def _owner(self, area: Area) -> str:
        if area.seat is None:
            return "Table"
        is_out = area.seat not in self._board.view["turn_order"]
        return self._words.player(area.seat) + (" (you)" if area.seat == self._seat else " (out)" * is_out)

    def _entries(self, area: Area) -> Iterator[tuple[str, RenderableType]]:
        if area.chips:
            yield "", _plain(" · ".join(self._chips(area.chips)))
        for group in (group for row in area.rows for group in row):
            cells = group.rows[0][1]
            if group.has_named_cells and len(cells) > _WIDEST_GRID:
                yield from ((f"{group.label} {each.label}", _plain(self._cell(each))) for each in cells if each.tiles)
            elif group.is_grid:
                yield group.label, self._grid(group)
            elif contents := self._cell(cells[0]):
                yield group.label, _plain(contents, "bold" * (group.is_hand and area.seat == self._seat))

    def _chips(self, chips: list[tuple[str, str]]) -> list[str]:
        return [f"{label} {self._words.phrase(value)}".strip() for label, value in chips]

    def _grid(self, group: ZoneGroup) -> Table:
        heads = [self._head(cell) for cell in group.heads] or [cell.label for cell in group.rows[0][1]]
        lines = [["", *heads], *([label, *(self._cell(cell, "\n") for cell in cells)] for label, cells in group.rows)]
        if len(heads) > max(_WIDEST_GRID, len(group.rows)):
            lines = [list(line) for line in zip(*lines, strict=True)]
        if not any(line[0] for line in lines):
            lines = [line[1:] for line in lines]
        grid = Table(box=box.SQUARE, show_lines=len(lines) <= _WIDEST_GRID, border_style="dim", header_style="cyan")
        for head in lines[0]:
            grid.add_column(_plain(head), overflow="fold")
        for line in lines[1:]:
            grid.add_row(*map(_plain, line))
        return grid

    def _head(self, cell: Cell) -> str:
        return self._cell(cell) + f" ({cell.label})" * bool(cell.label)

    def _cell(self, cell: Cell, joint: str = ", ") -> str:
        """A pile is told from its top down."""
        tiles, parts = cell.tiles, list[str]()
        if cell.is_pile:
            top = list(takewhile(lambda tile: tile.face, reversed(tiles[-_TOP_OF_A_PILE:])))
            rest = f"{len(tiles) - len(top)} more" if top else counted(len(tiles), "card")
            parts = [*map(self._card, top), *[rest] * (len(tiles) > len(top))]
        else:
            for is_face_up, run in groupby(tiles, key=lambda tile: bool(tile.face)):
                cards = list(map(self._card, run))
                parts += cards if is_face_up else [counted(len(cards), "card")]
        return joint.join([*parts, *self._chips(cell.chips)])

    def _card(self, tile: Tile) -> str:
        if tile.face is None:
            return "a card"
        attached = [f"{label}: {', '.join(map(self._card, tiles))}" for label, tiles in tile.attached]
        notes = "; ".join([*map(self._words.phrase, tile.face.marks), *attached])
        return self._words.card(tile.face.name) + f" ({notes})" * bool(notes)


def _plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
