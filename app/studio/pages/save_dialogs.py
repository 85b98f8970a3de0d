"""Asks for the name of a new file, game or layer."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from nicegui import helpers, html, ui

from ....dsl.diagnostics import fault
from ....dsl.files import write_whole
from ....dsl.source import span_of
from ....dsl.wording import counted, numbered
from ....interpreter.api import State
from ..folder import own_name, stem_for
from ..scenario_writer import write_scenario
from .faults import faults_in
from .parts import ask_first, button, dialog_box, field, line, notes
from .slow_buttons import slow_button

_LONGEST_TITLE = 100


def ask_name(
    heading: str,
    name: str,
    ending: str,
    use: Callable[[str], object],
    hint: str = "",
    answer: str = "Write the file",
    folder: Path = Path(),
) -> None:
    """Asks for the name of a new file, from the `folder`."""
    _ask(heading, "File name", name, lambda typed: use(own_name(str(folder / typed), ending)), hint, answer)


def ask_title(heading: str, title: str, use: Callable[[str], object], hint: str, answer: str) -> None:
    """Asks for the name that people see."""
    _ask(heading, "Name", title, use, hint, answer).props(f"maxlength={_LONGEST_TITLE}")


def _ask(heading: str, label: str, offered: str, use: Callable[[str], object], hint: str, answer: str) -> ui.input:
    """What is offered is selected, so typing replaces it. The dialog stays open until `use` has taken an answer."""

    async def confirm() -> None:
        with faults_in(problems):
            if not (given := (typed.value or "").strip()):
                raise fault("bad-value", "It needs a name.", span_of(label), "")
            if helpers.should_await(result := use(given)):
                await result
            dialog.close()

    with dialog_box() as dialog:
        html.h2(heading)
        if hint:
            ui.label(hint).classes("quiet")
        typed = field(ui.input(label, value=offered)).props("autofocus")
        typed.on("focus", js_handler="(event) => event.target.select?.()")
        problems = notes()
        with line():
            go_on = slow_button(answer, confirm, main=True)
            typed.on("keydown.enter", lambda: go_on.run_method("click"))
            button("Cancel", dialog.close)
    return typed


def save_new(
    heading: str, name: str, text: Callable[[str], str], hint: str = "", on_saved: Callable[[], object] = lambda: None
) -> None:
    """The name that is offered is not in use. A file is replaced only if that is asked for."""

    def write(chosen: str) -> None:
        write_whole(Path(chosen), text(chosen))
        ui.notify(f"Saved {chosen}", type="positive")
        on_saved()

    def write_or_ask(chosen: str) -> None:
        if os.path.lexists(chosen):
            ask_first(f"Replace {chosen}?", "What it holds now is lost.", "Replace it", partial(write, chosen))
        else:
            write(chosen)

    ask_name(heading, _unused(Path(name)), Path(name).suffix, write_or_ask, hint)


def save_scenario(
    state: State, decks: Sequence[str], hint: str = "", on_saved: Callable[[], object] = lambda: None
) -> None:
    async def write(chosen: str) -> None:
        title = f"after {counted(len(state.history), 'move')}"
        written = await asyncio.to_thread(write_scenario, state.clone(), title, chosen, decks)
        ui.notify(f"Saved {', '.join(written)}", type="positive")
        on_saved()

    stem = stem_for(f"{[state.game.name, *state.game.layers][-1]} {len(state.history)}")
    ask_name("Save this position as a scenario", _unused(Path(f"scenarios/{stem}.yaml")), ".yaml", write, hint)


def _unused(file: Path) -> str:
    names = (file.with_stem(stem).as_posix() for stem in numbered(file.stem, "-"))
    return next(name for name in names if not os.path.lexists(name))
