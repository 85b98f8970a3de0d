"""Every single thing that happened, in plain words. A judge wants the flags and the steps that a story leaves out."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from ....dsl.wording import spaced
from ....interpreter.api import (
    Began,
    Cancelled,
    Changed,
    Decided,
    Fired,
    Happening,
    Lost,
    Moved,
    Ranked,
    Rolled,
    Shown,
    Shuffled,
    Told,
    reason,
)
from ...story.phrases import Phrases, sentence
from ...story.words import TableWords


def account(happenings: Sequence[Happening], words: TableWords) -> list[str]:
    """Decisions are left out, since a judge's moves head the steps of a ruling."""
    phrases, told = Phrases(words), []
    for _, run in groupby(happenings, key=_route):
        first, *others = run
        if isinstance(first, Moved):
            cards = [each.card for each in (first, *others) if isinstance(each, Moved)]
            told.append(phrases.journey(cards, first.source, first.destination))
        elif not isinstance(first, Decided):
            told.append(_line(first, phrases))
    return [sentence(line) for line in told if line]


def _route(happening: Happening) -> object:
    return (happening.source, happening.destination) if isinstance(happening, Moved) else id(happening)


def _line(happening: Happening, phrases: Phrases) -> str:
    words = phrases.words
    match happening:
        case Changed():
            return _change(happening, phrases)
        case Told() | Began():
            return phrases.line(happening.story or happening.words)
        case Fired(origin=origin) if origin and happening.words:
            return f"{phrases.line(happening.words)}: {origin.says}"
        case Fired(origin=origin) if origin and origin.rank:
            cited = words.cited(reason(origin))
            return f"By a rule of {cited.whose}: {cited.says}"
        case Shuffled(zone=zone):
            return phrases.shuffled([zone])
        case Shown():
            return phrases.shown(happening)
        case Rolled():
            return phrases.rolled([happening])
        case Cancelled(event=event):
            return f"“{spaced(event.name)}” is cancelled"
        case Ranked(figures=figures, highest_wins=highest_wins):
            each = ", ".join(f"{words.player(seat)} has {figure}" for seat, figure in figures.items())
            return f"the {'highest' if highest_wins else 'lowest'} wins: {each}"
        case Lost(seat=seat):
            return f"{words.player(seat)} loses"
    return ""


def _change(change: Changed, phrases: Phrases) -> str:
    words, before, after = phrases.words, change.before, change.after
    if isinstance(after, bool):
        whose, mark = words.parts(change.key)[0] or "the game", words.label(change.key).lower()
        return f"{whose} is {'now' if after else 'no longer'} marked “{mark}”"
    if before is None or after is None:
        return phrases.changed(change)
    return (
        f"{words.place(change.key).removeprefix('the ')}: {after}, {'up' if after > before else 'down'} from {before}"
    )
