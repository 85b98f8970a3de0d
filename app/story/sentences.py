"""The sentence for one beat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...dsl.english.inflection import listed
from ...dsl.layers.stack import Rank
from ...dsl.wording import spaced
from ...interpreter.api import (
    Began,
    Cancelled,
    Changed,
    Decided,
    Fired,
    Happening,
    Lost,
    Moved,
    Rolled,
    Shown,
    Shuffled,
    Stopped,
    Told,
    reason,
)
from .beats import Beat, cards_in
from .causes import cards_named
from .phrases import Phrases, sentence


class Sentences:
    def __init__(self, phrases: Phrases) -> None:
        self._phrases, self._words = phrases, phrases.words

    def of(self, beat: Beat) -> str:
        """It is empty if there is nothing to say."""
        return sentence(self._unfinished(beat))

    def _unfinished(self, beat: Beat) -> str:
        phrases, first = self._phrases, beat[0]
        if first.story is not None:
            return phrases.line(first.story)
        match first:
            case Decided(words=words) if len(beat) > 1 and words:
                return phrases.move(replace(first, words=(*words[:-1], (None,)))).replace("a card", self.chosen(beat))
            case Decided():
                return phrases.move(first)
            case Moved(source=source, destination=destination):
                return phrases.moved(cards_in(beat), source, destination)
            case Changed():
                return phrases.changed(first)
            case Shuffled():
                return phrases.shuffled([each.zone for each in beat if isinstance(each, Shuffled)])
            case Shown():
                return phrases.shown(first)
            case Rolled():
                return phrases.rolled([each for each in beat if isinstance(each, Rolled)])
            case Told() | Began():
                return phrases.line(first.words)
            case Fired() | Stopped():
                return self._rule(first)
            case Cancelled():
                return self._cancelled(first)
            case Lost(seat=seat):
                return f"{phrases.who(seat)} loses"
        return ""

    def chosen(self, choices: Sequence[Happening]) -> str:
        """What some choices with one verb are of."""
        if cards := cards_in(choices):
            return self._phrases.cards(cards)
        return listed([self._phrases.line(choice.words[-1:]) for choice in choices])

    def _rule(self, happening: Fired | Stopped) -> str:
        origin = happening.origin
        if origin is None:
            return ""
        if cards := cards_named(happening):
            return self._phrases.quoted(cards, origin.says)
        cited = self._words.cited(reason(origin))
        if origin.rank >= Rank.EVENT:
            return f"By a rule of {cited.whose}: {cited.says}"
        return cited.says if origin.says and isinstance(happening, Stopped) else ""

    def _cancelled(self, cancelled: Cancelled) -> str:
        event, cards = cancelled.event, cards_named(cancelled)
        if event.name == "resolve" and cards:
            return f"{self._phrases.cards(cards)} has no effect"
        if cancelled.mover is not None:
            return f"{self._phrases.who(cancelled.mover)}'s move is stopped"
        return f"the {spaced(event.name)} is stopped"
