"""The places and totals of a position, player by player. What a ruling seldom needs is folded away."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from nicegui import html, ui

from ......dsl.ruleset import Zone
from ......dsl.wording import counted
from .....story.words import player, title
from ....judge.plan import Plan, Total
from ....judge.position import Position
from ....judge.printout import is_a_stock
from ...parts import panel
from .dialogs import Dialogs, opener
from .totals import total_field

_LARGEST_GRID_DRAWN = 9  # of a larger one, only the cells in use are


class Table:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self._on_change, self._box = on_change, ui.element().classes("stack")
        self._unfolded: set[int | None] = set()
        self._asked_for: set[str] = set()  # cells of a grid of totals

    def clear(self) -> None:
        self._box.clear()

    def draw(self, plan: Plan, position: Position) -> None:
        self._plan, self._position = plan, position
        self._dialogs = Dialogs(plan, position, self._change_cards)
        with self._box.clear():
            for seat in (*range(position.players), None):
                self._draw_area(seat)

    def _change_cards(self) -> None:
        with self._box:  # what was clicked is about to go
            self._on_change()
            self.draw(self._plan, self._position)

    def _draw_area(self, seat: int | None) -> None:
        plan, position = self._plan, self._position
        totals = [each for each in plan.totals.values() if each.seat == seat and position.phase not in each.resets]
        zones = plan.families(seat)
        major = {
            zone: keys for zone, keys in zones.items() if plan.is_major(zone) or any(map(position.zones.get, keys))
        }
        if not (totals or zones):
            return
        with panel() as area:
            area.props["aria-label"] = name = "Shared" if seat is None else player(seat)
            with html.h2():
                html.span(f"{name} ")
                html.span("their turn" * (seat == position.active)).classes("tag")
            self._draw_totals([each for each in totals if not each.is_minor or self._is_in_use(each)])
            self._draw_places(major)
            minor = [each for each in totals if each.is_minor and not self._is_in_use(each)]
            if minor or len(major) < len(zones):
                with ui.expansion("More places and totals", value=seat in self._unfolded).props("dense") as more:
                    self._draw_places({zone: keys for zone, keys in zones.items() if zone not in major})
                    self._draw_minor_totals(minor)
                more.on_value_change(lambda: (self._unfolded.add if more.value else self._unfolded.discard)(seat))

    def _is_in_use(self, total: Total) -> bool:
        return total.is_in_a_grid and (total.key in self._position.counters or total.key in self._asked_for)

    def _draw_totals(self, totals: list[Total]) -> None:
        with ui.element().classes("judge-totals"):
            for total in sorted(totals, key=lambda each: each.first == "0"):  # so life comes before poison
                total_field(total, self._position.counters, self._position, self._plan, self._on_change)

    def _draw_minor_totals(self, totals: list[Total]) -> None:
        grids: dict[str, list[str]] = {}
        for total in (each for each in totals if each.is_in_a_grid):
            grids.setdefault(self._plan.words.parts(total.key)[1], []).append(total.key)
        self._draw_totals([each for each in totals if not each.is_in_a_grid])
        with ui.element().classes("judge-places"):
            for name, keys in grids.items():
                with ui.element().classes("judge-place"):
                    ask = partial(self._dialogs.open_grid, name, keys, self._ask_for)
                    opener(f"{name}…", name, ask, self._plan.totals[keys[0]].says)

    def _ask_for(self, key: str) -> None:
        self._asked_for.add(key)
        self.draw(self._plan, self._position)

    def _draw_places(self, zones: dict[Zone, list[str]]) -> None:
        """Single places share a row, and a grid has rows of its own."""
        row = None
        for zone, keys in zones.items():
            if len(keys) > 1:
                self._draw_grid(zone, keys)
            else:
                with (row := row or ui.element().classes("judge-places")):
                    self._draw_place(keys[0], self._plan.words.label(keys[0]), can_spread=True)

    def _draw_grid(self, zone: Zone, keys: list[str]) -> None:
        name, words, is_large = title(zone.origin.name), self._plan.words, len(keys) > _LARGEST_GRID_DRAWN
        html.h3(name)
        with ui.element().classes("judge-places") as grid:
            if not is_large and (columns := len({words.parts(key)[2][-1] for key in keys})) <= 3:
                grid.style(f"grid-template-columns: repeat({columns}, minmax(0, 1fr))")
            for key in (key for key in keys if self._position.zones[key] or not is_large):
                self._draw_place(key, title(", ".join(words.parts(key)[2])))
            if is_large:
                with ui.element().classes("judge-place"):
                    opener("Choose where…", name, partial(self._dialogs.open_grid, name, keys, self._open))

    def _draw_place(self, key: str, label: str, can_spread: bool = False) -> None:
        cards = self._position.zones[key]
        is_stock = is_a_stock(key, cards, self._plan)
        with ui.element().classes("judge-place" + " is-full" * (can_spread and len(cards) > 1 and not is_stock)):
            size = counted(len(cards), "card") * is_stock
            opener(label, self._plan.words.place(key), partial(self._open, key), size)
            for card in () if is_stock else cards:
                self._dialogs.card_tile(card, cards)

    def _open(self, key: str) -> None:
        says = self._plan.places[key].family.origin.says
        self._dialogs.open_place(self._plan.words.place(key), says, self._position.zones[key])
