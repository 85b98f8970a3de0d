"""Decides what a story leaves out: the rules' bookkeeping, and what another sentence has said already."""

from __future__ import annotations

from collections.abc import Iterable

from ...dsl.english.inflection import is_participle
from ...dsl.ruleset import Counter
from ...interpreter.api import Began, Changed, Decided, Fired, Happening, Moved, Shown, Shuffled, Told
from ..table.words import TableWords
from .causes import cards_named, causes, is_printed
from .habits import Habits, is_discard_pile, is_hand


class Omissions:
    """Remembers, through one telling, which cards each sentence has accounted for."""

    def __init__(self, words: TableWords, habits: Habits) -> None:
        self._words, self._habits = words, habits
        self._unmoved: dict[int, list[str | None]] = {}  # by the identity of a sentence's happening
        self._in_flight: dict[int, list[str | None]] = {}  # those that a move has played, while it is carried out

    def note(self, move: Decided, cards: Iterable[str | None]) -> None:
        """The sentence for a move names these cards, besides those in its text."""
        self._named(move).extend(card for card in cards if card not in cards_named(move))

    def _named(self, happening: Happening) -> list[str | None]:
        if id(happening) not in self._unmoved:
            self._unmoved[id(happening)] = [] if is_printed(happening) else cards_named(happening)
        return self._unmoved[id(happening)]

    def leaves_out(self, happening: Happening) -> bool:
        cause = happening.cause
        story = cause.story if cause and happening.is_direct else None
        match happening:
            case Moved():
                return self._is_accounted_for(happening) or story is not None
            case Changed():
                return self._is_bookkeeping(happening) or story == () or bool(story and not self._is_a_total(happening))
            case Shown():
                named = self._named(cause) if cause else []
                return story is not None or all(card in named for card in cards_named(happening))
            case Shuffled():
                return story is not None
            case Told(event=event):  # the `log` of an action that has a `story`
                return cause is not None and cause.story is not None and event.kind == "action" and happening.is_direct
        return False

    def _is_accounted_for(self, moved: Moved) -> bool:
        is_plain = True  # no other sentence stands between the move and this
        for cause in causes(moved):
            if isinstance(cause, Decided):
                return self._is_part_of(moved, cause, is_plain)
            if isinstance(cause, Began) and not cause.phase.schedule.only_when_called:
                return self._claims(cause, moved)
            if self._claims(cause, moved):
                return True
            is_plain &= not (is_printed(cause) or isinstance(cause, Told))
        return False

    def _claims(self, sentence: Happening, moved: Moved) -> bool:
        is_about_it = moved.is_direct or sentence.story is not None or sentence is moved.cause
        if is_about_it and moved.card in (named := self._named(sentence)) and self._may_go_unsaid(moved, sentence):
            named.remove(moved.card)
            return True
        return False

    def _may_go_unsaid(self, moved: Moved, sentence: Happening) -> bool:
        """A line about a battle names both sides, and does not say which of them falls."""
        is_lost = is_discard_pile(self._words.family(moved.destination))
        return not is_lost or len(cards_named(sentence)) <= 1 or self._is_from_a_hand(moved)

    def _is_from_a_hand(self, moved: Moved) -> bool:
        return bool(moved.source) and is_hand(self._words.family(moved.source))

    def _is_part_of(self, moved: Moved, move: Decided, is_plain: bool) -> bool:
        flying, named = self._in_flight.setdefault(id(move), []), self._named(move)
        if not is_plain:
            return False
        if moved.card in named and self._may_go_unsaid(moved, move):
            named.remove(moved.card)
            flying += [moved.card] if moved.card and self._is_from_a_hand(moved) else []
            return True
        return moved.card in flying and not is_hand(self._words.family(moved.destination))

    def _is_a_total(self, change: Changed) -> bool:
        """Such as a player's life, whose new figure is worth adding to any sentence."""
        return change.before is not None and [each.name for each in self._words.family(change.key).per] == ["player"]

    def _is_bookkeeping(self, change: Changed) -> bool:
        counter, cause = self._words.family(change.key), change.cause
        assert isinstance(counter, Counter)
        if counter.visible == "nobody" or change.after is None:
            return True
        by_a_card = is_printed(cause)
        if isinstance(change.after, bool):
            is_said = isinstance(cause, Decided | Told) or (isinstance(cause, Fired) and not by_a_card and counter.resets)
            is_a_state = is_participle(counter.origin.name) and change.after and not counter.resets
            return not counter.per or bool(is_said) or not (by_a_card or is_a_state)
        if change.before is None:
            return isinstance(cause, Decided | Told) or counter.type.kind not in ("number", "player", "enum")
        return self._habits.is_tally(counter) and not by_a_card
