"""A layer may include a deck again, with other options. This makes the game's cards anew from them."""

from __future__ import annotations

from ..diagnostics import Report
from ..reading.nodes import content
from ..reading.schema import validate
from .libraries import Library, bare
from .stack import Layer


def change_decks(layers: list[Layer], report: Report) -> None:
    """`layers` are those that apply, from the lowest up."""
    changers: dict[tuple[Library, str], Layer] = {}
    for layer in layers:
        for deck, inclusion in layer.deck_changes:
            for key, node in inclusion.options.entries():
                name = str(bare(key))
                earlier, rival = deck.given.pop(name, None), changers.get((deck, name))
                if earlier and rival and not _prevails(layer, rival) and content(earlier[1]) != content(node):
                    message = f"`{rival.name}` and `{layer.name}` disagree about `{name}`."
                    help = f"Drop one, or let one prevail: add `with: [{rival.name}]` to `{layer.name}`."
                    report.error("conflict", message, key.span, help, ("the other is here", earlier[0].span))
                changers[deck, name] = layer
            deck.take(inclusion, report)
    changed = {deck for deck, _ in changers}
    for layer in layers:
        for index, file in enumerate(layer.files):
            if (library := layer.library_at(file.span)) and library in changed:
                layer.files[index] = validate(library.filled_in(report), "rules", report)


def _prevails(layer: Layer, beneath: Layer) -> bool:
    return layer.rank > beneath.rank or beneath.name in layer.builds_on
