"""Groups the happenings of a scene into beats, each of which is told in one sentence."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from ...interpreter.api import Decided, Happening, Moved, Rolled, Shuffled
from .causes import cards_named

Beat = list[Happening]


def beats(happenings: Sequence[Happening]) -> list[Beat]:
    return [list(beat) for _, beat in groupby(_without_stopovers(happenings), key=_kind)]


def _kind(happening: Happening) -> object:
    match happening:
        case Moved(source=source, destination=destination):
            return source, destination
        case Decided(words=words) if happening.is_pick or not words:
            return happening.seat, words[:-1]
        case Rolled(count=count, sides=sides):
            return Rolled, count, sides
        case Shuffled():
            return Shuffled
    return id(happening)


def _without_stopovers(happenings: Sequence[Happening]) -> list[Happening]:
    """A card that only passes through a zone goes straight to where it ends."""
    kept: list[Happening] = []
    for each in happenings:
        last = kept[-1] if kept else None
        if isinstance(last, Moved) and isinstance(each, Moved) and _goes_on(last, each):
            kept[-1] = replace(last, destination=each.destination)
        else:
            kept.append(each)
    return kept


def _goes_on(first: Moved, second: Moved) -> bool:
    is_same_card = first.card is not None and first.card == second.card
    return is_same_card and first.destination == second.source and first.source != second.destination


def cards_in(beat: Iterable[Happening]) -> list[str | None]:
    return [card for each in beat for card in ([each.card] if isinstance(each, Moved) else cards_named(each))]


def without(happenings: Sequence[Happening], others: Iterable[Happening | None]) -> list[Happening]:
    left_out = set(map(id, others))
    return [each for each in happenings if id(each) not in left_out]
