"""The dialog that gives a designer their cards: as a PDF, as pictures, or as a deck for Tabletop Simulator."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from nicegui import html, ui

from .....dsl import limits
from .....dsl.files import write_whole
from .....dsl.wording import counted
from .....interpreter.api import Game, engine_of
from .... import workspace
from ....paper import card_pictures, tabletop
from ....paper.page_grid import PAPERS, SIZES
from ....paper.pdf_sheets import PageSetup, as_pdf
from ....paper.print_run import PrintRun, pool_counts, pool_remarks, print_run
from ....paper.reprints import Inventory, read_inventory, reprint
from ...folder import stem_for
from ..faults import faults_in, show_plainly
from ..handouts import download, file_button
from ..parts import button, dialog_box, field, line, notes, remove_button
from ..slow_buttons import slow_button

_SHEETS_FOLDER = Path("tabletop-sheets")
_AS_LISTED = 0  # in place of a number of copies

_Maker = Callable[[PrintRun, PrintRun], Awaitable[None]]  # it is given what is to be printed, and the whole set


class PrintDialog:
    def __init__(self, game: Game, found: Sequence[str] | None) -> None:
        """`found` are the cards of a search, if there is one."""
        self._engine, self._found = engine_of(game), found
        self._earlier: tuple[str, Inventory] | None = None
        self._sizes = dict(SIZES)
        with dialog_box() as dialog:
            html.h2("Print the cards")
            self._ask_which(game)
            self._ask_how()
            with line():
                file_button("Only changes since a PDF", self._compare, [".pdf"], most_bytes=limits.PDF_BYTES)
                self._since = line()
            self._outcome = notes()
            with line():
                slow_button("PDF", partial(self._make, self._pdf), main=True)
                slow_button("Pictures", partial(self._make, self._pictures))
                slow_button("Tabletop Simulator", partial(self._make, self._tabletop))
                button("Close", dialog.close)
        for choice in (self._decks, self._only_found, self._copies, self._size):
            choice.on_value_change(self._review)

    def _ask_which(self, game: Game) -> None:
        lists, found = workspace.titles(workspace.deck_files(game)), counted(len(self._found or ()), "card")
        self._decks = field(ui.select(lists, label="Only these decks", multiple=True)).set_visibility(bool(lists))
        self._only_found = ui.checkbox(f"Only the {found} that your search found", value=self._found is not None)
        self._only_found.set_visibility(self._found is not None)

    def _ask_how(self) -> None:
        copies = {_AS_LISTED: "As many as are listed", **{count: f"{count} of each" for count in range(1, 5)}}
        with line():
            self._copies = field(ui.select(copies, label="Copies", value=_AS_LISTED))
            self._size = field(ui.select(self._size_names(), label="Card size", value="poker"))
        with line():
            self._paper = field(ui.select(list(PAPERS), label="Paper", value="A4"))
            self._backs = ui.checkbox("Backs, to print on both sides")

    def _size_names(self) -> dict[str, str]:
        return {name: f"{name.capitalize()}, {each.width:g} × {each.height:g} mm" for name, each in self._sizes.items()}

    async def _compare(self, files: list[tuple[str, bytes]]) -> None:
        with faults_in(self._outcome):
            name, inventory = files[0][0], await asyncio.to_thread(read_inventory, *files[0])
            self._only_found.value = False  # or all the others would be to take out
            self._earlier = name, inventory
            if inventory.size not in self._sizes.values():
                self._sizes["as before"] = inventory.size
            size = next(key for key, each in self._sizes.items() if each == inventory.size)
            self._size.set_options(self._size_names(), value=size)
            with self._since.clear():
                ui.label(name)
                remove_button(name, self._forget)
            await self._review()

    def _forget(self) -> None:
        self._earlier = None
        self._since.clear()
        self._outcome.clear()

    def _counts(self) -> dict[str, int]:
        decks = (Counter(self._engine.check_deck(deck).cards) for deck in self._decks.value or ())
        counts = sum(decks, Counter[str]()) if self._decks.value else pool_counts(self._engine.rules)
        names = counts.keys() & (self._found or ()) if self._only_found.value else counts
        return {name: self._copies.value or counts[name] for name in names}

    async def _runs(self) -> tuple[PrintRun, PrintRun]:
        """What is to be printed, and the whole set. It says how they differ."""
        size = self._sizes[self._size.value]
        whole = await asyncio.to_thread(lambda: print_run(self._engine, self._counts(), size))
        self._outcome.clear()
        if not self._decks.value and self._copies.value == _AS_LISTED:
            self._say(*pool_remarks(self._engine.rules))
        if self._earlier is None:
            return whole, whole
        changes = reprint(*self._earlier, Inventory.of(whole))
        self._say(*changes.lines())
        return whole.only(changes.to_print), whole

    async def _review(self) -> None:
        with faults_in(self._outcome):
            if self._earlier:
                await self._runs()

    async def _make(self, maker: _Maker, anyway: bool = False) -> None:
        with self._outcome, faults_in(self._outcome):
            run, whole = await self._runs()
            faults = run.faults(with_back=self._backs.value or maker != self._pdf)
            if faults and not anyway:
                show_plainly([replace(each, severity="warning") for each in faults])
                slow_button("Go on anyway", partial(self._make, maker, anyway=True))
            elif run.proofs:
                await maker(run, whole)

    def _say(self, *sentences: str) -> None:
        with self._outcome:
            for sentence in sentences:
                ui.label(sentence)

    def _file_title(self, run: PrintRun) -> str:
        return f"{run.title} {'changed ' * bool(self._earlier)}cards"

    async def _pdf(self, run: PrintRun, whole: PrintRun) -> None:
        setup = PageSetup(self._paper.value, self._backs.value)
        download(await asyncio.to_thread(as_pdf, run, setup, Inventory.of(whole)), self._file_title(run), ".pdf")
        sides = ", on both sides, flipped on the long edge" * setup.has_backs
        self._say(f"The PDF has {counted(run.total, 'card')}. Print it at its actual size{sides}.")

    async def _pictures(self, run: PrintRun, whole: PrintRun) -> None:
        archive = await asyncio.to_thread(lambda: card_pictures.as_zip(card_pictures.as_pictures(run, "")))
        download(archive, self._file_title(run), ".zip")
        self._say(f"The zip file has {counted(len(run.proofs), 'picture')} of cards, and one of their back.")

    async def _tabletop(self, run: PrintRun, whole: PrintRun) -> None:
        """The deck names its sheets by their whole paths, so they stay in the folder, whose place is known."""
        locate = tabletop.in_folder(_SHEETS_FOLDER)
        deck = await asyncio.to_thread(tabletop.as_tabletop_deck, run, stem_for(run.title), locate)
        for name, png in deck.pictures.items():
            write_whole(_SHEETS_FOLDER / name, png)
        download(deck.saved_object, self._file_title(run), ".json")
        self._say(
            f"The deck has {counted(run.total, 'card')}. Move the file that you got into Tabletop Simulator's folder"
            " Saves/Saved Objects. In the game, it is then under Objects, Saved Objects.",
            f"Its pictures are in {_SHEETS_FOLDER.resolve()}, and must stay there. Before you play online, press"
            " Upload All in the game's Cloud Manager.",
        )
