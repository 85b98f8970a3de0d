"""What the parts of the workbench share: the text on screen, what checking it found, and whether that is still so."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from nicegui import html, ui

from .....dsl.diagnostics import RuleError
from .....dsl.reading.assets import PICTURE_ENDINGS
from .....interpreter.api import Game
from .... import workspace
from ....language.checks import Check, check
from ....scenarios.runner import Runner
from ....scenarios.scenario_files import read_scenarios
from ...file_stamps import FileStamps
from ...workbench.open_file import OpenFile
from ..changes import show_changes
from ..code_box import CodeBox
from ..faults import faults_in
from ..parts import Latest, button, dialog_box, line, link_to, notes

ROUTE = "/editor"
_READ_BY_RULES = (*workspace.TEXT_FILES, *workspace.DECK_FILES, ".json", ".jsonl", *PICTURE_ENDINGS)


class Version(NamedTuple):
    """All that a result depends on."""

    text: str
    any_game: str | None
    other_files: object


def open_in_editor(name: str, **query: str) -> None:
    ui.navigate.to(link_to(ROUTE, file=name, **query))


class Desk:
    """It draws the text box where it is made. `show_text` brings that into view."""

    def __init__(self, file: OpenFile, show_text: Callable[[], object]) -> None:
        self.file, self._show_text = file, show_text
        self.box = CodeBox(
            file.name, file.text, on_change=self._keep, on_save=self.save, go_to=self.go_to, read_only=file.is_bundled
        )
        self.check: Check | None = None
        self.game: Game | None = None  # the latest that loaded, which a later mistake does not take away
        self.failure_to_keep: RuleError | None = None
        self._other_files = _stamps_but(file.name)
        self._checked: Version | None = None
        self._listeners: list[Callable[[], object]] = []
        self._checking = Latest(lambda: partial(_check, file.name, self.version), self._note)
        self._has_moved = False
        self._question: ui.dialog | None = None
        ui.on("save-key", self.save)
        ui.timer(2, self.look_at_the_disk, immediate=False)

    @property
    def version(self) -> Version:
        return Version(self.file.text, self.box.any_game, self._other_files)

    @property
    def is_checked(self) -> bool:
        return self._checked == self.version

    @property
    def current_game(self) -> Game | None:
        return self.check.game if self.check and self.is_checked else None

    def watch(self, listener: Callable[[], object]) -> None:
        """It is called now, at every keystroke and after every check, so it must be quick."""
        self._listeners.append(listener)
        listener()

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Once this page has renamed or deleted its file, it neither misses that file nor writes it again."""
        self._has_moved = True
        try:
            yield
        except BaseException:
            self._has_moved = False
            raise

    def changed(self) -> None:
        if self._has_moved:
            return
        if not self.is_checked:
            self._checking.request()
        for listener in self._listeners:
            listener()

    def _note(self, result: tuple[Version, Check]) -> None:
        self._checked, self.check = result
        self.game = self.check.game or self.game
        if self.is_checked:
            self.box.mark(self.check.diagnostics)
        self.changed()

    async def checked(self) -> Check:
        """Of the text and the files as they are now."""
        await self.look_at_the_disk()
        while not (self.check and self.is_checked):
            self._note(await asyncio.to_thread(_check, self.file.name, self.version))
        return self.check

    async def look_at_the_disk(self) -> None:
        """A browser that is away may hold newer text, so nothing is put in its place meanwhile."""
        if not ui.context.client.has_socket_connection:
            return
        before, self._other_files = self._other_files, await asyncio.to_thread(_stamps_but, self.file.name)
        if not self._has_moved and (self.file.catch_up() or before != self._other_files):
            self._take_the_files_text()

    def _keep(self) -> None:
        if self.file.is_bundled or self._has_moved:
            return
        try:
            if self.box.text != self.file.text and (copy := self.file.keep(self.box.text)):
                ui.notify(
                    f"Another tab had unsaved work on this file. That is now in {copy}.", close_button=True, timeout=0
                )
            self.failure_to_keep = None
            self.box.stored()
        except RuleError as error:
            self.failure_to_keep = error
        self.changed()

    def _take_the_files_text(self) -> None:
        self.box.text = self.file.text
        self.changed()

    def discard(self) -> None:
        with faults_in():
            self.file.discard()
        self._take_the_files_text()

    def save(self) -> bool:
        """Whether the file now holds the text on screen."""
        if self.file.is_bundled or self._has_moved or (self._question and self._question.value):
            return False
        try:
            if self.file.is_unsaved or self.file.is_gone or self.failure_to_keep:
                self.file.save()
                ui.notify(f"Saved {self.file.name}", type="positive")
        except RuleError as error:
            with faults_in():
                if error.diagnostics[0].code != "conflict":
                    raise
                self.file.catch_up()
                self._ask_which_version()
            return False
        self.failure_to_keep = None
        self.box.stored()
        self.changed()
        return True

    def _ask_which_version(self) -> None:
        def keep_mine_apart() -> None:
            with faults_in(problems):
                open_in_editor(self.file.save_as_copy())

        def keep_theirs_apart() -> None:
            with faults_in(problems):
                ui.notify(f"Saved {self.file.name}. The other version is in {self.file.save_over()}", type="positive")
                dialog.close()
                self.changed()

        with dialog_box() as dialog:
            self._question = dialog
            html.h2(f"{self.file.name} has changed on disk")
            ui.label(f"Both versions are kept, one of them as {self.file.copy_name}.")
            ui.label("Red is only in the version on disk. Green is only in yours.").classes("quiet")
            show_changes(self.file.saved, self.file.text)
            problems = notes()
            with line():
                button("Save mine as the copy", keep_mine_apart, main=True)
                button("Save mine here", keep_theirs_apart)
                button("Cancel", dialog.close)

    def go_to(self, name: str, number: int) -> None:
        if name == self.file.name:
            self._show_text()
            self.box.go_to_line(number)
        else:
            open_in_editor(name, line=str(number))


def _stamps_but(name: str) -> object:
    return FileStamps(Path(each) for each in workspace.files(*_READ_BY_RULES) if each != name).files


def _check(name: str, version: Version) -> tuple[Version, Check]:
    """Beside a scenario file are the rules and cards of the game that it tests."""
    found = check(name, version.text, version.any_game)
    if found.game is None and workspace.YamlFile.of(name, version.text).kind == "scenarios":
        drafts = {name: version.text.encode(errors="replace")}
        with suppress(RuleError):
            found.game = Runner(drafts).game_of(read_scenarios(Path(name), drafts)[0])
    return version, found
