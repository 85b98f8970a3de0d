"""Reads what a designer aims at, such as "the first seat wins half" or "games last 40 decisions"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...dsl.diagnostics import RuleError, fault
from ...dsl.source import span_of
from . import figures
from .figures import Figure
from .series import Series

_SHARES = {"half": 1 / 2, "a third": 1 / 3, "two thirds": 2 / 3, "a quarter": 1 / 4, "three quarters": 3 / 4}
_SHARES |= {"a fifth": 1 / 5, "a tenth": 1 / 10, "always": 1.0}
_NOUGHTS = ("no", "never", "zero", "none")
_TARGET = re.compile(
    rf"(?<![\w.])(?:(?P<number>-?[0-9]{{1,15}}(?:\.[0-9]+)?)(?P<percent> ?(?:%|per ?cent))?"
    rf"|(?P<word>{'|'.join([*_SHARES, *_NOUGHTS])}))(?!\w)"
)
_FAIRNESS = re.compile(
    r"(the )?(game|seats?|first (seat|player)) (is|are|wins) (a |its )?(fair|even|balanced|equal)( share)?"
)
_FILLERS = {"a", "about", "an", "are", "at", "average", "be", "deck", "each", "end", "equal", "for", "game", "hand"}
_FILLERS |= {"ha", "have", "hold", "i", "in", "it", "mean", "of", "on", "per", "point", "rate", "", "should", "the"}
_FILLERS |= {"time", "to"}
_SAME = {"seat": "player", "1st": "first", "2nd": "second", "won": "win", "drawn": "draw", "tie": "draw"}
_SAME |= {"advantage": "edge", "lost": "losse", "lose": "losse", "cap": "capped", "skill": "skilled"}
_SAME |= dict.fromkeys(["last", "take", "length", "long", "move"], "decision")


class Aim(NamedTuple):
    """A figure, and the value that it should have."""

    figure: Figure
    target: float


def what_can_be_aimed_at(series: Series) -> list[Figure]:
    """The designer's own come first, so that their names prevail."""
    seats = range(len(series.seats))
    found = [*figures.designers_own(series, None), *(figures.wins(series, seat) for seat in seats)]
    found += [*figures.deck_wins(series), figures.LENGTH, figures.DRAWS, figures.CAPPED]
    found += (figures.score(series, seat) for seat in seats)
    if len(seats) == 1:
        return [*found, figures.LOSSES]
    return [*found, figures.edge(series, 0), *figures.of_the_lead(()), figures.SKILL]


def aim_of(written: str, series: Series) -> Aim:
    """Raises `RuleError`, with all that can be aimed at, if it is not understood."""
    text, known = " ".join(written.lower().split()).rstrip("."), what_can_be_aimed_at(series)
    if _FAIRNESS.fullmatch(text):
        text = "first player's edge 0"
    for target in reversed([*_TARGET.finditer(text)][:10]):
        subject = _gist(f"{text[: target.start()]} {text[target.end() :]}")
        if figure := next((each for each in known if subject in map(_gist, _names(each))), None):
            return Aim(figure, _value(target, figure, written))
    examples = '"the first player wins half", "the seats are fair" or "games last 40 decisions"'
    listed = f"The figures are: {'; '.join(each.label for each in known)}. For any other, define a measure."
    help = f"Name a figure and its value, as in {examples}. {listed}"
    raise _refusal("This aim is not understood.", written, help)


def _names(figure: Figure) -> Iterator[str]:
    yield from (figure.label, figure.name.partition(" (")[0], " ".join(figure.says))
    if figure.key[0] == "measure":
        yield f"{figure.key[1]} {figure.label.rpartition(', ')[2] if figure.for_all else ''}"
        yield f"games last {figure.label}"  # as they do so many turns


def _gist(text: str) -> frozenset[str]:
    stems = [word.removesuffix("s") for word in re.findall(r"[^\W_]+", text.lower())]
    return frozenset(_SAME.get(stem, stem) for stem in stems if stem not in _FILLERS) or frozenset(stems) - {"i", "the"}


def _value(target: re.Match[str], figure: Figure, written: str) -> float:
    if not figure.is_share and (target["percent"] or target["word"] in _SHARES):
        raise _refusal(f"“{figure.label}” is a number, and not a share.", written, "Give a plain number.")
    if target["word"]:
        return _SHARES.get(target["word"], 0.0)
    value = float(target["number"])
    if not figure.is_share:
        return value
    value /= 100 if target["percent"] or figure.fair or value > 1 else 1
    if not (-1 if figure.fair else 0) <= value <= 1:
        raise _refusal("A share lies between 0% and 100%.", written, "Give one that does.")
    return value


def _refusal(message: str, written: str, help: str) -> RuleError:
    return fault("bad-value", message, span_of("--aim", written), help)
