"""What opens when a judge clicks a place or a card."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from nicegui import html, ui

from ......dsl.wording import spaced
from .....story.words import capital, title
from ....judge.arranging import put
from ....judge.plan import Plan
from ....judge.position import Card, Position
from ....judge.printout import details
from ...parts import Shortlist, button, dialog_box, field, line, remove_button
from .totals import total_field

_MOST_FOUND = 40


def tile(text: str, on_click: Callable[[], object], small: str = "") -> ui.element:
    """A button that can hold a card's name and a line about it."""
    with ui.element("button").classes("judge-pick").props("type=button").on("click", on_click) as element:
        html.span(text)
        if small:
            html.small(small)
    return element


@dataclass
class Dialogs:
    plan: Plan
    position: Position
    on_change: Callable[[], object]

    def card_tile(self, card: Card, pile: list[Card], after: Callable[[], object] = lambda: None) -> None:
        """`after` redraws whichever dialog the tile is in."""

        def remove() -> None:
            if card in pile:  # not twice, on a double click
                pile.remove(card)
            self.on_change()
            after()

        with ui.element().classes("judge-placed"):
            tile(card.name, partial(self._open_card, card, remove, after), details(card, self.plan))
            remove_button(card.name, remove)

    def open_place(self, heading: str, says: str, pile: list[Card], after: Callable[[], object] = lambda: None) -> None:
        def draw_pile() -> None:
            with held.clear():
                for card in reversed(pile):
                    self.card_tile(card, pile, draw_pile)
            order.set_visibility(len(pile) > 1)
            after()

        def changed(words: str) -> None:
            said.text, search.value = words, ""
            self.on_change()
            draw_pile()

        def add(name: str) -> None:
            changed(put(name, pile, self.position, self.plan))

        def add_the_first() -> None:
            for name in self.plan.search(search.value)[:1] if search.value else ():
                add(name)

        def offer(name: str) -> ui.element:
            element = tile(name, partial(add, name), self.plan.text_of(name))
            element.props["aria-label"] = f"Add {name}"
            return element

        def find() -> None:
            names = self.plan.search(search.value)
            found.show(names[:_MOST_FOUND])
            hint.text = "Type a name to find the others." if names else "No card has that name."
            hint.set_visibility(not 0 < len(names) <= _MOST_FOUND)

        def empty() -> None:
            pile.clear()
            changed("Emptied.")

        with dialog_box() as dialog:
            with line():
                html.h2(capital(heading)).classes("grow")
                button("Done", dialog.close, main=True)
            ui.label(says).classes("quiet").set_visibility(bool(says))
            search = field(ui.input("Search for a card")).props("autofocus autocomplete=off")
            with ui.element().classes("judge-found") as box:
                found, hint = Shortlist(box, offer), ui.label().classes("quiet")
            said = ui.label().classes("verdict good").props("role=status")
            with line() as order:
                ui.label("The top card, or the latest, is first.").classes("quiet grow")
                button("Empty it", empty)
            held = ui.element().classes("judge-cards-here")
        search.on_value_change(find).on("keydown.enter", add_the_first)
        find()
        draw_pile()

    def open_grid(self, heading: str, keys: list[str], pick: Callable[[str], object]) -> None:
        """Asks which cell of a large grid is meant."""
        rows: dict[str, dict[str, str]] = {}
        for key in keys:
            *row, column = self.plan.words.parts(key)[2]
            rows.setdefault(", ".join(row), {})[key] = column
        with dialog_box() as dialog:
            with line():
                html.h2(f"{heading}: which one?").classes("grow")
                button("Cancel", dialog.close)
            for label, cells in rows.items():
                html.h3(capital(label))
                with ui.element().classes("judge-cards-here"):
                    for key, column in cells.items():
                        cell = tile(capital(column), partial(pick, key)).on("click", dialog.close)
                        cell.props["aria-label"] = self.plan.words.label(key)

    def _open_card(self, card: Card, remove: Callable[[], object], after: Callable[[], object]) -> None:
        def changed() -> None:
            self.on_change()
            after()

        def draw_attached() -> None:
            with attached.clear():
                for key, zone in self.plan.attachments.items():
                    pile, heading = card.attached.setdefault(key, []), f"{card.name}'s {spaced(key)}"
                    with ui.element().classes("judge-place"):
                        opener(title(key), heading, partial(self.open_place, heading, zone.origin.says, pile, redraw))
                        for each in pile:
                            self.card_tile(each, pile, redraw)

        def redraw() -> None:
            draw_attached()
            after()

        with dialog_box() as dialog:
            html.h2(card.name)
            ui.label(text := self.plan.text_of(card.name)).set_visibility(bool(text))
            self._draw_marks(card, changed, minor=False)
            attached = ui.element().classes("judge-places")
            with ui.expansion("More about this card").props("dense").classes("judge-card"):
                self._draw_marks(card, changed, minor=True)
            with line():
                button("Done", dialog.close, main=True)
                button("Remove it", remove).on_click(dialog.close)
        draw_attached()

    def _draw_marks(self, card: Card, changed: Callable[[], object], minor: bool) -> None:
        with ui.element().classes("judge-totals"):
            for mark in self.plan.marks.values():
                if mark.is_minor == minor and self.position.phase not in mark.resets:
                    total_field(mark, card.marks, self.position, self.plan, changed)


def opener(label: str, heading: str, on_click: Callable[[], object], small: str = "") -> None:
    """The part of a place that is clicked to put cards there."""
    tile(label, on_click, small).classes(replace="judge-opener").props["aria-label"] = capital(heading)
