"""What the buttons above a file do: start a game, a variant or a test, and play, copy, rename or delete."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from nicegui import html, ui

from .....dsl.layers.stack import Rank
from .....dsl.wording import counted, some
from .....interpreter.api import Game, engine_of
from .... import workspace
from ....scenarios import first_tests, locks
from ...workbench import file_moves, titled_files
from ...workbench.file_links import FolderLinks
from ...workbench.open_file import copy_shared_part
from ..faults import faults_in, show_plainly
from ..hosting.seating import play_against_bots
from ..parts import ask_first, button, dialog_box, line, link_to, notes
from ..save_dialogs import ask_name, ask_title
from ..slow_buttons import slow_button
from .desk import ROUTE, Desk, open_in_editor

_WORTH_NAMING = (*workspace.RULE_FILES, ".sqlite")


def new_game() -> None:
    hint = "It starts as a small game that can be played at once."
    ask_title("New game", "My Game", partial(_make, titled_files.new_game), hint, "Make it")


async def new_variant(game: str) -> None:
    """`game` is a bundled name or a main file."""
    with faults_in():
        loaded = await asyncio.to_thread(workspace.load, game)
        write = partial(titled_files.new_variant, game=game, loaded=loaded)
        hint = "A variant says only what is different. The game itself stays as it is."
        ask_title(f"New variant of {loaded.title}", "My Variant", partial(_make, write), hint, "Make it")


async def _make(write: Callable[[str], str], given: str) -> None:
    open_in_editor(await asyncio.to_thread(write, given))


async def new_variant_of(desk: Desk) -> None:
    if game := await _sound_game(desk, "A variant can be made"):
        main = Path(engine_of(game).rules.merged.layers[0].root)
        if main.is_absolute() or desk.save():
            await new_variant(main.parent.name if main.is_absolute() else main.as_posix())


async def open_the_rules(desk: Desk) -> None:
    """Those that a scenario file tests."""
    if game := await _sound_game(desk, "They can be opened"):
        layers = engine_of(game).selection.named_layers
        open_in_editor([each.root for each in layers if each.rank != Rank.SETTING][-1])


async def make_my_own_copy(name: str) -> None:
    with faults_in():
        if title := titled_files.bundled_title(name):
            copy = partial(_make, partial(titled_files.copy_game, name))
            hint = "You get the whole game to change, with its tests."
            ask_title(f"Your own copy of {title}", f"My {title}", copy, hint, "Make it")
        else:
            await _make(copy_shared_part, name)


async def _sound_game(desk: Desk, what: str) -> Game | None:
    found = await desk.checked()
    if found.game is None:
        with dialog_box() as dialog:
            html.h2(f"{what} once the mistakes are mended" if found.diagnostics else found.note)
            show_plainly([each for each in found.diagnostics if each.severity == "error"][:3])
            button("Close", dialog.close)
    return found.game


async def play(desk: Desk) -> None:
    """Against random bots, under the text on screen. Where decks must be chosen, the Table page asks for them."""
    if not (game := await _sound_game(desk, "It can be played")):
        return
    engine = engine_of(game)
    if engine.rules.decks and not engine.rules.decks.default and engine.rules.built_in.game.phases:
        if desk.save():
            ui.navigate.to(link_to("/table", game=engine.request.game))
        return
    with faults_in():
        state = await asyncio.to_thread(partial(game.start, seed=secrets.randbits(48), log=True))
        play_against_bots(state)


async def new_test(desk: Desk) -> None:
    if not (game := await _sound_game(desk, "A test can be made")):
        return
    request = engine_of(game).request
    name = desk.file.name if desk.file.described.is_top else str([request.game, *request.layers][-1])

    async def write(make: Callable[[str], Path]) -> None:
        with faults_in(problems):
            if desk.save():
                open_in_editor((await asyncio.to_thread(make, name)).as_posix(), tab="Tests")

    kinds: dict[str, tuple[Callable[[str], Path], str]] = {
        "Steps to fill in": (first_tests.write_steps, "Moves, and what must be true after them. The first is done."),
        "A whole game": (first_tests.write_transcript, "Bots play one game. The test fails if it ever goes otherwise."),
        "Lock in the rules": (_lock_in, "Stores the rules as they stand. The test fails if any of them changes."),
    }
    if locks.is_locked(name):
        del kinds["Lock in the rules"]
    with dialog_box() as dialog:
        html.h2(f"New test of {workspace.titles([name])[name]}")
        for title, (make, says) in kinds.items():
            with line().classes("choice"):
                slow_button(title, partial(write, make))
                ui.label(says).classes("grow")
        if desk.file.is_unsaved:
            ui.label("Your text is saved first.").classes("quiet")
        problems = notes()
        with line():
            button("Cancel", dialog.close)


def _lock_in(name: str) -> Path:
    if not (lock := locks.Lock(name)).exists:
        lock.store()
    return lock.path


def rename(desk: Desk) -> None:
    """A game or a layer is asked for its title, and any other file for its name within its folder."""

    async def move(how: Callable[[str, str], file_moves.Renaming], given: str) -> None:
        with desk.moving():
            done = await asyncio.to_thread(how, file.name, given)
        _tell_of_renaming(given, done)

    file, path = desk.file.described, Path(desk.file.name)
    if file.is_top:
        hint = "Its files, tests and unsaved work go with it, and the files that name it are mended."
        ask_title(f"Rename {file.title}", file.title, partial(move, titled_files.retitle), hint, "Rename it")
    else:
        hint, by_name = "The files that name it are mended.", partial(move, file_moves.rename)
        ask_name(f"Rename {path.name}", path.name, path.suffix, by_name, hint, "Rename it", path.parent)


def _tell_of_renaming(given: str, done: file_moves.Renaming) -> None:
    if not (done.mended or done.not_mended):
        open_in_editor(done.name)
        return
    with dialog_box() as dialog:
        dialog.props("persistent")
        html.h2(f"Renamed to {given}")
        _list_files("These named it, and now have the new name:", done.mended)
        _list_files("These may name it too. Each has a mistake or two versions, so mend it yourself:", done.not_mended)
        with line():
            button("Go on", partial(open_in_editor, done.name), main=True)


def _list_files(words: str, names: list[str]) -> None:
    if names:
        ui.label(words)
        with line():
            for name in names:
                ui.link(name, link_to(ROUTE, file=name))


async def delete(desk: Desk) -> None:
    def go_on() -> None:
        with faults_in(), desk.moving():
            file_moves.delete(file.name)
            ui.navigate.to(ROUTE)

    file = desk.file.described
    words = await asyncio.to_thread(_what_deleting_does, file.name)
    ask_first(f"Delete {file.title if file.is_top else file.name}?", words, "Delete it", go_on)


def _what_deleting_does(name: str) -> str:
    along, words = [each for each in file_moves.belongings(name) if each != Path(name)], []
    if folder := file_moves.game_folder(name):
        count = sum(folder in each.parents for each in along) + 1
        words.append(f"The whole game goes: the folder {folder.as_posix()}, with {counted(count, 'file')}.")
    if apart := [each.as_posix() for each in along if each.suffix in _WORTH_NAMING and folder not in each.parents]:
        words.append(f"With it {'goes' if len(apart) == 1 else 'go'} {some(apart, most=4)}.")
    if left := [each for each in FolderLinks().naming(name) if Path(each) not in along]:
        words.append(f"These name it, and will stop working: {some(left, most=4)}.")
    return " ".join([*words, "You can bring it back from the list of files."])
