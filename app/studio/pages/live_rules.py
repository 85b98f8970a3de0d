"""Keeps a page's rules true to the stage, round and date that are on screen, and to the files on disk."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from nicegui import ui

from ....dsl.diagnostics import Diagnostic, RuleError
from ....dsl.layers.circumstances import SCOPE_KEYS
from ....interpreter.api import Game, engine_of
from ... import workspace
from ...rules_words import event_dates, notices
from ..file_stamps import FileStamps
from .faults import show_plainly
from .parts import Latest, notes
from .scope_picker import ScopePicker


def in_address(key: str) -> list[str]:
    """As it was when the page was opened."""
    return ui.context.client.request.query_params.getlist(key)


def set_address(**query: str | Sequence[str]) -> None:
    """So that a reload comes back to what is on screen."""
    given = urlencode({key: value for key, value in query.items() if value}, doseq=True)
    ui.navigate.history.replace(ui.context.client.request.url.path + f"?{given}" * bool(given))


@dataclass
class _Loading:
    stamps: FileStamps = field(default_factory=FileStamps)
    game: Game | None = None  # with faults, it is the game for no stage or date, if that can be loaded
    faults: list[Diagnostic] = field(default_factory=list)


class LiveRules:
    """`on_change` is given None as soon as the rules are out of date, and then the new ones if they can be loaded."""

    def __init__(
        self,
        chosen: Callable[[], Sequence[str]],
        on_change: Callable[[Game | None], object],
        any_words: str = "Not chosen",
        every_scope: bool = False,
        usual: Mapping[str, str] = {},
    ) -> None:
        """`chosen` gives the game and its layers. A page that looks at `every_scope` leaves nothing out.

        `usual` is the scope to start with, if the page's address has none.
        """
        self._chosen, self._on_change, self._every_scope = chosen, on_change, every_scope
        self._stamps, self._is_current = FileStamps(), False
        start = {key: value for key in SCOPE_KEYS for value in in_address(key)}
        self._picker = ScopePicker(self.reload, any_words, start or usual)
        self._notes = notes()
        self._loading = Latest(lambda: partial(_load, chosen(), self.scope, every_scope, self._stamps), self._show)
        ui.timer(1, self.look_at_the_files)

    @property
    def scope(self) -> dict[str, str]:
        return self._picker.scope

    def reload(self) -> None:
        self._is_current = False
        self._notes.clear()
        self._loading.request()
        self._on_change(None)

    def look_at_the_files(self) -> None:
        if self._is_current and self._stamps.have_changed():
            self.reload()

    def _show(self, loaded: _Loading) -> None:
        self._stamps, self._is_current, game = loaded.stamps, True, loaded.game
        self._picker.offer(game)
        if not self._is_current:  # the stage was another event's, or the date needed a time
            return
        with self._notes.clear():
            if game and loaded.faults and loaded.faults[0].code == "out-of-scope":
                advice = f"This event is held only {event_dates(game, 'site')}. Change your choice above, or clear it."
                ui.label(advice).classes("diagnostic")
            elif loaded.faults:
                show_plainly(loaded.faults)
            elif game:
                for notice in () if self._every_scope else notices(game):
                    ui.label(notice).classes("quiet")
        if game and not loaded.faults:
            self._on_change(game)


def _load(chosen: Sequence[str], scope: dict[str, str], every_scope: bool, before: FileStamps) -> _Loading:
    """Files are stamped before they are read where they are known, so that no change slips between."""
    loaded = _Loading(FileStamps([*before.files, *map(Path, chosen)]))
    if not chosen:
        return loaded
    try:
        loaded.game = workspace.load(chosen[0], chosen[1:], scope)
        if every_scope:
            engine_of(loaded.game).occasions  # noqa: B018 (it finds the faults of the other stages)
    except RuleError as error:
        loaded.faults = error.diagnostics
        with suppress(RuleError):
            loaded.game = workspace.load(chosen[0], chosen[1:]) if scope else loaded.game
    loaded.stamps.add(_files(loaded))
    return loaded


def _files(loaded: _Loading) -> Iterable[Path]:
    return [*(engine_of(loaded.game).files() if loaded.game else ()), *(Path(each.file) for each in loaded.faults)]
