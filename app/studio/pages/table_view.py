"""Draws one seat's view of a game, and turns clicks on it into moves."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from nicegui import events, ui

from ....interpreter.api import Inspector, Spot, State
from ...publish.pages import render
from ...table.board import Board, Tile
from ...view_words import result_lines

_CLICKED = "event => { const it = event.target.closest('[data-drawn]'); if (it) emit({...it.dataset}) }"
_LOG_LINES = 300
_MOST_REFUSALS = 12


class TableView:
    """The table in a browser. It remembers which card is selected and which piles are spread out."""

    def __init__(
        self,
        on_moves: Callable[[list[str]], object] | None = None,
        on_note: Callable[[int], object] | None = None,
        on_again: Callable[[], object] | None = None,
    ) -> None:
        """Without `on_moves`, cards can only be looked at."""
        self._on_move, self._on_note, self._on_again = on_moves, on_note, on_again
        self._drawn = 0  # a click on an earlier drawing, such as the second of a double click, is no move
        self._selected: Spot | None = None
        self._opened = frozenset[str]()
        self._board: Board | None = None
        self._page = ui.html(sanitize=False).classes("table").on("click", self._clicked, js_handler=_CLICKED)

    def show(
        self, state: State, seat: int | None, names: Sequence[str] = (), notes: Mapping[int, Sequence[str]] = {}
    ) -> None:
        self._state, self._seat, self._names, self._selected = state, seat, names, None
        self._draw()

    def hide(self) -> None:
        self._board, self._opened, self._page.content = None, frozenset(), ""

    def _draw(self) -> None:
        state, seat = self._state, self._seat
        self._board = board = Board(state, seat, self._opened)
        self._drawn += 1
        tile = board.tiles.get(self._selected) if self._selected else None
        self._page.content = render(
            "table.html",
            "goldenrule.app.studio",
            board=board,
            view=board.view,
            names=self._names,
            drawn=self._drawn,
            selected=tile,
            opened=self._opened,
            can_move=self._on_move is not None,
            places=Inspector(state).places_of_copies() if board.moves else {},
            refusals=self._refusals(tile) if tile else [],
            ending=result_lines(state.result) if state.result else [],
            log=state.log(seat)[-_LOG_LINES:],
        )

    def _refusals(self, tile: Tile) -> list[tuple[list[str], object]]:
        """Each rule that forbids moves with this card, and those moves."""
        by_rule: dict[object, list[str]] = {}
        for move in tile.refused[:_MOST_REFUSALS]:
            for reason in self._state.why_not(move):
                by_rule.setdefault(reason, []).append(move)
        return [(moves, reason) for reason, moves in by_rule.items()]

    def _clicked(self, event: events.GenericEventArguments) -> None:
        clicked, board = event.args, self._board
        if board is None or not isinstance(clicked, dict) or clicked.get("drawn") != str(self._drawn):
            return
        tile = next((each for each in board.tiles.values() if "{} {}".format(*each.spot) == clicked.get("card")), None)
        move = clicked.get("move")
        if tile and len(tile.legal) == 1 and (tile.spot == self._selected or not (tile.face and tile.face.text)):
            move = tile.legal[0]  # a card with text is shown first, so that it can be read
        if move in board.moves and self._on_move:
            self._on_move([move])
            return
        self._selected = tile.spot if tile and tile.spot != self._selected else None
        self._opened ^= {key for key in board.view["zones"] if key == clicked.get("pile")}
        self._draw()
