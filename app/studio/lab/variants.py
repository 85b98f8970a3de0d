"""The value that tuning found, as a file that can be saved in the studio's folder."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ....dsl.files import lies_in
from ....dsl.layers.stack import Layer, Rank
from ....dsl.reading.file_set import BUNDLED, shown
from ....interpreter.api import engine_of
from ...lab.knobs import Knob
from ...lab.words import capitalised
from ...yaml_writer import scalar


@dataclass
class Variant:
    title: str
    text: str


def variant_at(knob: Knob, value: object) -> Variant:
    """It stands on all the layers that the value was found with."""
    (main, *layers), words = engine_of(knob.game).rules.merged.layers, knob.words_at(value)
    title = capitalised(words)
    lines = [
        f"layer: {'event' if any(layer.rank == Rank.EVENT for layer in layers) else 'auxiliary'}",
        f"title: {scalar(title, in_brackets=False)}",
        f"game: {_reference(main)}",
    ]
    lines += [f"with: [{', '.join(map(_reference, layers))}]"] if layers else []
    return Variant(title, "\n".join([*lines, knob.change_at(value)]))


def _reference(layer: Layer) -> str:
    file = Path(layer.root)
    bundled_name = file.stem if layer.rank else file.parent.name
    return scalar(bundled_name if lies_in(file, [BUNDLED.resolve()]) else shown(file))
