"""The second step of an event: who plays, and with which decks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from nicegui import html, ui

from .....dsl.reading.folding import folded
from .....dsl.reading.nodes import Text
from .....dsl.ruleset import cards_of
from .....dsl.wording import counted
from ....plain_words import without_notation
from ....tournament import registration
from ....tournament.day import Day, Player
from ....tournament.event import Event
from ....tournament.ledger import Told
from ....tournament.registration import Entrant, Listed
from ....tournament.rosters import read_handed_roster
from ....workspace import DECK_FILES
from ...events.day_views import PlayersView, players_view
from ..handouts import download, file_button
from ..keeping import empty, forget, kept
from ..parts import Region, button, dialog_box, field, heading, line, link_to, notes, panel
from ..slow_buttons import slow_button
from .desk import Desk
from .steps import PLAYERS, ROUNDS, event_frame, open_step

_MOST_LISTED = 100
_COMINGS_AND_GOINGS = {"Drop": registration.drop, "Remove": registration.remove, "Rejoin": registration.rejoin}


def page(file: str = "") -> None:
    with event_frame():
        _PlayersStep(open_step(file, PLAYERS).name)


class _DeckBoxes:
    """A box for each deck that a player brings. A file is read into its box, where its faults can be mended."""

    def __init__(self, desk: Desk[PlayersView], count: int, player: Player | None = None) -> None:
        self._desk, self._boxes = desk, list[tuple[ui.input, ui.textarea]]()
        for number in range(count):
            deck = player.decks[number] if player and number < len(player.decks) else None
            label, key = f"Deck {number + 1}" if count > 1 else "Deck", (desk.name, player.name if player else "")
            listed = registration.as_list(deck.sections) if deck else ""
            box = field(ui.textarea(f"{label} list", placeholder="Paste it here, or leave it for later", value=listed))
            with line():
                name = field(ui.input(f"{label}'s name", value=deck.name if deck else ""))
                file_button("Read a file", partial(self._read, name, box), DECK_FILES)
            self._boxes.append((kept(name, *key, label, "name"), kept(box.props("rows=7"), *key, label)))

    async def _read(self, name: ui.input, box: ui.textarea, files: list[tuple[str, bytes]]) -> None:
        box.value = await self._desk.ask(lambda event: registration.as_typed(event, *files[0]))
        name.value = name.value or Path(files[0][0]).stem

    @property
    def lists(self) -> list[Listed]:
        typed = ((name.value.strip() or f"deck {n}", box.value) for n, (name, box) in enumerate(self._boxes, 1))
        return [Listed(name, name, text.encode(errors="replace")) for name, text in typed if text.strip()]

    @property
    def boxes(self) -> list[ui.input]:
        return [each for pair in self._boxes for each in pair]


def _empty_unless_changed(sent: dict[ui.input, str | None]) -> None:
    """The next player may have been typed in while this one was checked."""
    for box in (box for box, text in sent.items() if box.value == text):
        empty(box)


class _PlayersStep:
    def __init__(self, name: str) -> None:
        self._desk = Desk(name, players_view, self._show)
        self._view: PlayersView | None = None
        with self._desk.body, ui.element().classes("columns"):
            with ui.element().classes("stack"):
                self._draw_one()
                self._draw_many()
            with panel():
                with line():
                    self._count = heading().classes("grow")
                    ui.link("On to the rounds", link_to(ROUNDS, file=name))
                self._search = field(ui.input("Find a player", on_change=self._list)).props("clearable")
                self._players = Region(ui.element().classes("listing"))

    def _draw_one(self) -> None:
        async def register() -> None:
            entrant = Entrant(Text.given(name.value, "the name"), self._decks.lists)
            sent = {box: box.value for box in (name, *self._decks.boxes)}
            if await self._desk.change(lambda event, day: registration.register(event, day, [entrant]), problems):
                _empty_unless_changed(sent)

        with panel("Register a player"):
            name = kept(field(ui.input("Name")), self._desk.name, "new player").on("keydown.enter", register)
            self._deck_area, self._decks = ui.element().classes("stack"), _DeckBoxes(self._desk, 0)
            problems = notes()
            with line():
                slow_button("Register", register, main=True)

    def _draw_many(self) -> None:
        async def register(files: list[tuple[str, bytes]]) -> bool:
            def make(event: Event, day: Day) -> Told:
                entrants, skipped = read_handed_roster(event, dict(files))
                told = registration.register(event, day, entrants)
                return told._replace(notes=(*skipped, *told.notes))

            return await self._desk.change(make, problems)

        async def register_typed() -> None:
            sent: dict[ui.input, str | None] = {names: names.value}
            if await register([("names.txt", names.value.encode(errors="replace"))]):
                _empty_unless_changed(sent)

        with panel("Register several", "A sign-up sheet needs a column of names. It may have their decks too."):
            names = kept(field(ui.textarea("Names", placeholder="One on each line")), self._desk.name, "new players")
            names.props("rows=4")
            problems = notes()
            with line():
                button("Register them", register_typed)
                file_button("Read a sign-up sheet", register, DECK_FILES, several=True)

    def _show(self, view: PlayersView) -> None:
        if self._view is None or self._view.decks_each != view.decks_each:
            with self._deck_area.clear():
                self._decks = _DeckBoxes(self._desk, view.decks_each)
        self._view = view
        self._count.text = counted(len(view.players), "player")
        self._search.set_visibility(len(view.players) > 8 or bool(self._search.value))
        self._list()

    def _list(self) -> None:
        if view := self._view:
            found = [each for each in view.players if folded(self._search.value or "") in folded(each.name)]
            found.sort(key=lambda each: not view.problems.get(each.name))
            self._players.show((found, view), partial(self._draw_players, found, view))

    def _draw_players(self, found: list[Player], view: PlayersView) -> None:
        for player in found[:_MOST_LISTED]:
            self._draw_player(player, view)
        if len(found) > _MOST_LISTED:
            ui.label(f"… and {len(found) - _MOST_LISTED} more. Search for them by name.").classes("quiet")

    def _draw_player(self, player: Player, view: PlayersView) -> None:
        with line().props("role=group") as row:
            row.props["aria-label"] = player.name
            with ui.element().classes("grow"):
                ui.label(player.name + " (dropped)" * player.dropped).classes("verdict")
                sizes = [f"{each.name}, {counted(cards_of(each.sections).total(), 'card')}" for each in player.decks]
                if problems := view.problems.get(player.name):
                    words = f"Not legal in {view.judged_for}. {' '.join(problems[:3])}"
                    ui.label(without_notation(words)).classes("quiet wrong")
                elif view.decks_each:
                    legal = f"Legal: {'; '.join(sizes)}"
                    ui.label(legal if sizes else "No deck list yet").classes("quiet")
            button("Change", partial(self._open, player, view)).props("dense")

    def _open(self, player: Player, view: PlayersView) -> None:
        async def do(make: Callable[[Event, Day], Told]) -> None:
            if await self._desk.change(make, problems):
                for box in (name, *decks.boxes):
                    forget(box)
                dialog.close()

        def save(event: Event, day: Day) -> Told:
            told = [registration.replace_decks(event, day, player.name, decks.lists)] if decks.lists != before else []
            if name.value != player.name:
                told.append(registration.rename(day, player.name, Text.given(name.value, "the name")))
            return Told(" ".join(each.says for each in told), tuple(note for each in told for note in each.notes))

        with dialog_box() as dialog:
            html.h2(player.name)
            name = kept(field(ui.input("Name", value=player.name)), self._desk.name, player.name, "name")
            decks = _DeckBoxes(self._desk, view.decks_each, player)
            before, problems = decks.lists, notes()
            with line():
                button("Save", partial(do, save), main=True)
                verb = "Rejoin" if player.dropped else "Remove" if view.can_remove else "Drop"
                button(verb, partial(do, lambda _, day: _COMINGS_AND_GOINGS[verb](day, player.name)))
                if player.pool:
                    pool = registration.as_list({"": player.pool})
                    button("Download their boosters", partial(download, pool, f"{player.name}'s boosters", ".txt"))
                button("Close", dialog.close)
