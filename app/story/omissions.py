"""Decides what a story leaves out: the rules' bookkeeping, and what another sentence has said already."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...dsl.english.inflection import is_participle
from ...dsl.layers.stack import Rank
from ...interpreter.api import (
    Began,
    Cancelled,
    Changed,
    Decided,
    Fired,
    Happening,
    Moved,
    Shown,
    Shuffled,
    Stopped,
    Told,
)
from .causes import cards_named, causes, is_printed
from .habits import Habits, is_a_window, is_discard_pile, is_hand
from .words import TableWords


class Omissions:
    """Remembers, through one telling, which cards each sentence has accounted for."""

    def __init__(self, words: TableWords, habits: Habits) -> None:
        self._words, self._habits = words, habits
        self._unmoved: dict[int, list[str | None]] = {}  # by the identity of a sentence's happening
        self._in_flight: dict[int, list[str | None]] = {}  # those that a move has played, while it is carried out
        self._last_told: Told | None = None  # of some cards, since anyone chose anything

    def note(self, move: Decided, cards: Iterable[str | None]) -> None:
        """The sentence for a move names these cards, besides those in its text."""
        self._last_told = None
        self._named(move).extend(card for card in cards if card not in cards_named(move))

    def _named(self, happening: Happening) -> list[str | None]:
        if id(happening) not in self._unmoved:
            self._unmoved[id(happening)] = [] if is_printed(happening) else cards_named(happening)
        return self._unmoved[id(happening)]

    def kept(self, happenings: Sequence[Happening]) -> list[Happening]:
        kept = [each for each in happenings if not self._leaves_out(each)]
        # Who leads next goes without saying, beside who takes the cards.
        movers = {id(each.cause) for each in kept if isinstance(each, Moved)}
        return [each for each in kept if not (self._names_a_player(each) and id(each.cause) in movers)]

    def _names_a_player(self, happening: Happening) -> bool:
        return isinstance(happening, Changed) and self._words.counter(happening.key).type.kind == "player"

    def _leaves_out(self, happening: Happening) -> bool:
        cause = happening.cause
        story = cause.story if cause and happening.is_direct else None
        match happening:
            case Moved():
                return self._is_accounted_for(happening) or story is not None
            case Changed():
                return self._is_bookkeeping(happening) or story == () or bool(story and not self._is_a_total(happening))
            case Shown():
                named = [card for each in causes(happening) for card in self._named(each) if card]
                return story is not None or all(card in named for card in cards_named(happening))
            case Cancelled(event=event):
                is_said = self._last_told is not None and cards_named(self._last_told) == cards_named(happening) != []
                return story == () or is_said or (is_a_window(event) and event.origin.name != "resolve")
            case Stopped(origin=origin, event=event):  # many of a game's own restrictions only steer its procedures
                return not (origin.rank >= Rank.EVENT or event.log or event.story or is_printed(cause))
            case Began(words=()) if not happening.story:
                return True
            case Shuffled():
                return story is not None
            case Decided() | Fired():
                self._last_told = None
            case Told(event=event):  # it may be the `log` of an action that has a `story`
                self._last_told = happening if cards_named(happening) else self._last_told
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
        is_played = self._is_from_a_hand(moved)
        if moved.card in named and (is_played or (is_plain and self._may_go_unsaid(moved, move))):
            named.remove(moved.card)
            flying += [moved.card] if moved.card and is_played else []
            return True
        return is_plain and moved.card in flying and not is_hand(self._words.family(moved.destination))

    def _is_a_total(self, change: Changed) -> bool:
        """Such as a player's life, whose new figure is worth adding to any sentence."""
        return change.before is not None and [each.name for each in self._words.family(change.key).per] == ["player"]

    def _is_bookkeeping(self, change: Changed) -> bool:
        counter, cause = self._words.counter(change.key), change.cause
        if counter.visible == "nobody" or change.after is None:
            return True
        by_a_card = is_printed(cause)
        if isinstance(change.after, bool):
            is_a_state = is_participle(counter.origin.name) and change.after and not counter.resets
            return not counter.per or isinstance(cause, Decided | Told) or not (by_a_card or is_a_state)
        if change.before is None:
            is_said = isinstance(cause, Decided | Told) and counter.type.kind != "number"
            return is_said or counter.type.kind not in ("number", "player", "enum")
        is_said = isinstance(cause, Decided) and not counter.per and str(change.after) in cause.words  # as of a bid
        return is_said or (self._habits.is_tally(counter) and not by_a_card)
