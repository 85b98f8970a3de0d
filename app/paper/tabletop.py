"""A deck for Tabletop Simulator: a saved object, and the sheets of pictures that it cuts its cards from."""

from __future__ import annotations

import hashlib
import json
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from ...dsl.wording import printable
from .card_pictures import as_png, painted, pixels
from .print_run import PrintRun, Proof

_MOST_COLUMNS, _MOST_ROWS, _FEWEST = 10, 7, 2
_PER_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # a sheet's last place is what others see of a card in a hand
_LONGEST_SIDE = 4096  # pixels
_THUMBNAIL = 256
_FACE_DOWN = {
    "posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1,
}  # fmt: skip
_TAG = re.compile(r"\[(/?(?:[bcius]|su[bp]|url(?:=[^\]]*)?)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\]", re.IGNORECASE)

Json = dict[str, Any]
Locator = Callable[[str], str]  # from a picture's file name to where the game will find it


@dataclass(frozen=True)
class TabletopDeck:
    saved_object: bytes
    pictures: dict[str, bytes]  # by file name
    thumbnail: bytes


def in_folder(folder: Path) -> Locator:
    """The game's own saves have the whole path after `file:///`, with nothing escaped."""
    return lambda name: "file:///" + str(folder.resolve() / name).removeprefix("/")


def on_the_web(address: str) -> Locator:
    return lambda name: f"{address.rstrip('/')}/{quote(name)}"


def as_tabletop_deck(run: PrintRun, stem: str, locate: Locator) -> TabletopDeck:
    pictures: dict[str, bytes] = {}

    def keep(part: str, image: Image.Image) -> str:
        """The game remembers a picture by its address, so one that has changed needs a new name."""
        png = as_png(image)
        pictures[name := f"{stem}-{part}-{hashlib.sha256(png).hexdigest()[:8]}.png"] = png
        return locate(name)

    (back,) = painted([run.back], run.size, pixels(run.size))
    back_address, cards = keep("back", back), list[Json]()
    for number, start in enumerate(range(0, len(run.proofs), _PER_SHEET), 1):
        proofs = run.proofs[start : start + _PER_SHEET]
        columns, rows = _grid(len(proofs) + 1, run)
        sheet = {
            "FaceURL": keep(f"sheet-{number}", _sheet(proofs, run, columns, rows)),
            "BackURL": back_address,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        for place, proof in enumerate(proofs):
            cards += [_card(proof, number, place, sheet)] * proof.copies
    back.thumbnail((_THUMBNAIL, _THUMBNAIL))
    saved = {"SaveName": _plain(run.title), "ObjectStates": [_deck(run.title, cards) if cards[1:] else cards[0]]}
    return TabletopDeck(json.dumps(saved, indent=2).encode(), pictures, as_png(back))


def _card_width(run: PrintRun, columns: int, rows: int) -> int:
    fitting_down = _LONGEST_SIDE // rows * run.size.width / run.size.height
    return min(pixels(run.size)[0], _LONGEST_SIDE // columns, int(fitting_down))


def _grid(places: int, run: PrintRun) -> tuple[int, int]:
    """The one whose cards are sharpest, and then the one that wastes fewest places."""
    grids = [(columns, max(_FEWEST, math.ceil(places / columns))) for columns in range(_FEWEST, _MOST_COLUMNS + 1)]
    allowed = (grid for grid in grids if grid[1] <= _MOST_ROWS)
    return max(allowed, key=lambda grid: (_card_width(run, *grid), -math.prod(grid)))


def _sheet(proofs: Sequence[Proof], run: PrintRun, columns: int, rows: int) -> Image.Image:
    width = _card_width(run, columns, rows)
    height = int(width * run.size.height / run.size.width)
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    images = painted([*(proof.design for proof in proofs), run.back], run.size, (width, height))
    for place, image in zip([*range(len(proofs)), columns * rows - 1], images, strict=True):
        sheet.paste(image, (place % columns * width, place // columns * height))
    return sheet


def _object(kind: str, name: str) -> Json:
    white = {"r": 1, "g": 1, "b": 1}
    return {"Name": kind, "Transform": _FACE_DOWN, "Nickname": _plain(name), "ColorDiffuse": white, "Hands": False}


def _card(proof: Proof, sheet_number: int, place: int, sheet: Json) -> Json:
    """The hundreds of a card's id are the number of its sheet, and the rest is its place there, row by row."""
    return _object("Card", proof.card.name) | {
        "Description": _plain(proof.face.text),
        "Hands": True,
        "HideWhenFaceDown": True,
        "CardID": 100 * sheet_number + place,
        "CustomDeck": {str(sheet_number): sheet},
    }


def _deck(title: str, cards: list[Json]) -> Json:
    return _object("DeckCustom", title) | {
        "HideWhenFaceDown": True,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _plain(text: str) -> str:
    """The game would take `[b]` for a style, and `[10]` for how faint the words are."""
    return _TAG.sub(r"(\1)", printable(text))
