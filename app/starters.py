"""Writes the small working files that `goldenrule new` starts a game, a variant or an event with."""

from __future__ import annotations

import os
import re
import textwrap
from contextlib import suppress
from pathlib import Path

from ..dsl import limits
from ..dsl.diagnostics import RuleError, fault
from ..dsl.files import check_writable, lies_in, read_bytes, write_whole
from ..dsl.layers.merge import Definition
from ..dsl.reading.assets import Asset
from ..dsl.reading.file_set import FileSet, layer_files
from ..dsl.reading.schema import schema_text
from ..dsl.source import span_of
from ..interpreter.api import Game, engine_of
from .game_copies import copy_game
from .pool_survey import Survey
from .publish.pages import render
from .yaml_writer import document, scalar

SCHEMA_FILE = "rules.schema.json"


def _check_is_new(path: Path) -> None:
    if os.path.lexists(path):
        raise fault("duplicate", f"`{path}` already exists.", span_of(str(path)), "Choose another name, or delete it.")
    check_writable(path)


def _write_new(path: Path, text: str) -> Path:
    _check_is_new(path)
    write_whole(path, text)
    write_whole(path.parent / SCHEMA_FILE, schema_text("rules"))
    return path


def _main_file(path: Path, title: str = "") -> tuple[Path, dict[str, str]]:
    file = path if path.suffix in (".yaml", ".yml") else path / "main.yaml"
    name = file.resolve().parent.name if file.stem == "main" else file.stem
    return file, {
        "schema": SCHEMA_FILE,
        "name": scalar(name),
        "title": scalar(title or _title(name), in_brackets=False),
    }


def new_game(path: Path, title: str = "") -> Path:
    file, heading = _main_file(path, title)
    return _write_new(file, render("new-game.yaml", **heading))


def new_game_like(game: str, folder: Path) -> Path:
    """A copy of a bundled game, named for its folder."""
    if folder.suffix in (".yaml", ".yml"):
        help = f"Name a folder, such as `{folder.with_suffix('')}`."
        raise fault("bad-value", f"A copy of `{game}` has several files.", span_of(str(folder)), help)
    if not folder.is_dir() or any(folder.iterdir()):
        _check_is_new(folder)
    name = folder.resolve().name
    copy_game(game, folder, name, _title(name))
    return folder / "main.yaml"


def new_game_from(cards: Path, path: Path, title: str = "") -> tuple[Path, list[str]]:
    """A game for checking decks, and what was made of the cards. It reads only its own folder, so they go there."""
    file, heading = _main_file(path, title)
    _check_is_new(file)
    survey = Survey(str(cards), FileSet().card_file(str(cards), Survey.NAME_HEADINGS))
    is_inside = lies_in(cards, [file.parent.resolve()]) and cards.resolve() != file.parent.resolve()
    kept = cards if is_inside else file.parent / cards.resolve().name
    if not is_inside:
        _check_is_new(kept)
        for each in sorted(cards.rglob("*.json*")) if cards.is_dir() else [cards]:
            write_whole(kept / each.relative_to(cards), read_bytes(each, limits.POOL_BYTES))
        _copy_pictures(survey.pictures, file.parent)
    reference = Path(os.path.relpath(kept.resolve(), file.parent.resolve())).as_posix()
    _write_new(file, render("new-pool.yaml", **heading, cards=document(survey.rules(reference))))
    copied = f"Copied the cards to {kept}{', with their pictures' * bool(survey.pictures)}."
    return file, [*survey.findings(), *([] if is_inside else [copied])]


def _copy_pictures(pictures: list[Asset], folder: Path) -> None:
    """Each keeps its path from the file of cards. A file that is already there is left as it is."""
    for picture in pictures:
        copy = folder / os.path.relpath(picture.path, picture.folder)
        if lies_in(copy, [folder.resolve()]) and not os.path.lexists(copy):
            with suppress(RuleError):  # one that is too large is reported with its row, when the cards are printed
                write_whole(copy, read_bytes(picture.path, limits.PICTURE_BYTES))


def _title(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[-_ ]", name))


def plain_settings(game: Game) -> list[Definition]:
    """The settings that are simply a number or a truth."""
    return [
        each
        for each in engine_of(game).rules.merged.of("value")
        if not each.parameters and not each.disabled and re.fullmatch(r"-?\d+|true|false", each.body.prose("is"))
    ]


def switchable_rules(game: Game) -> list[Definition]:
    return [
        each for each in engine_of(game).rules.merged.of("rule") if not each.disabled and not each.body.flag("lasting")
    ]


def new_layer(kind: str, path: Path, game: Game, reference: str, layers: list[str], title: str = "") -> Path:
    """`reference` and `layers` are the game and the layers to build on, as the new file must name them."""
    merged, file = (
        engine_of(game).rules.merged,
        path if path.suffix in (".yaml", ".yml") else path.with_name(f"{path.name}.yaml"),
    )
    counters = [
        each.origin.name
        for each in engine_of(game).rules.counters
        if [index.name for index in each.per] == ["player"] and each.type.kind == "number"
    ]
    mild_rules = engine_of(game).aids.examples("rule", only_mild=True)
    text = render(
        "new-layer.yaml",
        schema=SCHEMA_FILE,
        is_event=kind == "event",
        name=scalar(file.stem),
        title=scalar(title or _title(file.stem), in_brackets=False),
        game=scalar(reference),
        layers=[scalar(layer) for layer in layers],
        modes=[
            file.stem for file in layer_files(Path(merged.layers[0].root).parent) if file.parent.name == "auxiliary"
        ],
        settings=[
            (f"{each.name}: {each.body.prose('is')}", _shortened(engine_of(game).says.of(each.body)))
            for each in plain_settings(game)
        ],
        rules=[(scalar(each.name), _shortened(engine_of(game).says.of(each.body))) for each in switchable_rules(game)],
        card=scalar(engine_of(game).rules.cards[-1].name) if engine_of(game).rules.cards else None,
        has_decks=engine_of(game).rules.decks is not None,
        tie_break=next((f"highest {name}, " for name in ("hp", "life") if name in counters), ""),
        sentences=[scalar(each, in_brackets=False) for each in mild_rules[:2]],
    )
    return _write_new(file, text)


def _shortened(says: str) -> str:
    return textwrap.shorten(says, 78, placeholder="…")
