"""Arranges the moves on offer as buttons. Where there are many, those that are alike go behind one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from .offers import Offer

_FEW = 7  # buttons


@dataclass(frozen=True)
class Bundle:
    """A button that selects several moves, by the handles that they share."""

    label: str
    handles: tuple[str, ...]
    price: str


def menu(offers: Sequence[Offer]) -> list[tuple[str, list[Offer | Bundle]]]:
    """For each kind of move, what its rule says and its buttons."""
    kinds = _grouped(offers, lambda offer: offer.kind)
    groups = [_grouped(kind, lambda offer: offer.card if len(offers) > _FEW else offer.moves) for kind in kinds]
    for index in sorted(range(len(kinds)), key=lambda index: -len(groups[index])):
        if len(kinds) > 1 and sum(map(len, groups)) > _FEW and len(groups[index]) > 2:
            groups[index] = [kinds[index]]
    buttons = ([button for alike in each for button in _buttons(alike, len(offers))] for each in groups)
    return [_said_once(kind[0].says, each) for kind, each in zip(kinds, buttons, strict=True)]


def _said_once(says: str, buttons: list[Offer | Bundle]) -> tuple[str, list[Offer | Bundle]]:
    """What comes of every move of a kind is said beside them all."""
    foreseen = [each for each in buttons if isinstance(each, Offer) and not each.goes_on]
    if (
        len(foreseen) < 3
        or len({(each.effects, each.presumes_passes) for each in foreseen}) > 1
        or foreseen[0].presumes_passes
    ):
        return says, buttons
    plain = [replace(each, effects=()) if isinstance(each, Offer) and not each.goes_on else each for each in buttons]
    return " ".join([says, *foreseen[0].effects]).strip(), plain


def _grouped(offers: Sequence[Offer], key: Callable[[Offer], object]) -> list[list[Offer]]:
    groups: dict[object, list[Offer]] = {}
    for offer in offers:
        groups.setdefault(key(offer), []).append(offer)
    return list(groups.values())


def _buttons(alike: list[Offer], in_all: int) -> Sequence[Offer | Bundle]:
    first = alike[0]
    if len(alike) in (1, in_all):
        return alike
    labels = [offer.label.split() for offer in alike]
    start, end = _shared(labels), _shared([words[::-1] for words in labels])[::-1]
    label = " ".join(start or labels[0]) + "…" + f" {' '.join(end)}" * (len(end) > 1)
    price = first.price if all(offer.price == first.price for offer in alike) else ""
    if first.card is None or any(offer.card != first.card for offer in alike):
        return [Bundle(label, (first.kind,), price)]
    label = label if first.subject in label else f"{first.subject}: {label}"
    return [Bundle(label, first.handles_to_choose, price)]


def _shared(labels: list[list[str]]) -> list[str]:
    """The words that they all begin with."""
    return [column[0] for column in takewhile(lambda column: len(set(column)) == 1, zip(*labels, strict=False))]
