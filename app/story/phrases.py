"""The wording of one thing at a time: some cards, a move, a change to a counter."""

from __future__ import annotations

import collections
from collections.abc import Sequence
from itertools import zip_longest

from ...dsl.english.inflection import is_participle, listed, plural, singular
from ...dsl.ruleset import Counter, Zone
from ...interpreter.api import MASK, Changed, Decided, Rolled, Shown, Words
from ..moves import DONE
from .causes import label_of
from .habits import is_deck, is_discard_pile, is_hand
from .verbs import takes_an_object, third_person
from .words import TableWords, capital

_MOST_NAMED = 16  # a hand is read card by card, and a deck is not


def sentence(text: str) -> str:
    text = capital(text.strip())
    return text + "." * bool(text and not text.endswith((".", "!", "?", "…", ".”", "!”")))


class Phrases:
    def __init__(self, words: TableWords) -> None:
        self.words = words

    def cards(self, cards: Sequence[str | None]) -> str:
        if len(cards) > _MOST_NAMED:
            return f"{len(cards)} cards"
        copies = collections.Counter(self.words.card(name) for name in cards if name is not None)
        named = [name if count == 1 else f"{count} copies of {name}" for name, count in copies.items()]
        hidden, more = cards.count(None), " more" * bool(named)
        unknown = [f"{hidden}{more} cards" if hidden > 1 else "another card" if named else "a card"] * bool(hidden)
        return listed([*named, *unknown]) or "no cards"

    def line(self, words: Words) -> str:
        return "".join(self.words.phrase(piece) if isinstance(piece, str) else self.cards(piece) for piece in words)

    def who(self, seat: int | None) -> str:
        return "the judge" if seat is None else self.words.player(seat)

    def move(self, decision: Decided, picked: str = "") -> str:
        """Such as "Red attacks with 2 cards"."""
        who = self.who(decision.seat)
        if not decision.words:
            return f"{who} chooses in secret"
        label = self.words.with_named_numbers(label_of(decision), decision.action).replace(MASK, "something in secret")
        values = [self.cards(piece) for piece in decision.words if not isinstance(piece, str)]
        if decision.seat is None:
            return f"the judge calls “{self.words.phrase(label)}”"
        joint = " " if takes_an_object(label) else " with "
        deed = "is done" if label == DONE else third_person(label, has_values=len(decision.words) > 1)
        said = _filled(self.words.phrase(deed or label), values)
        if deed is None:
            said, joint = f"chooses {said}" if label == "{}" else f"chooses “{said}”", " with "
        return f"{who} {said}{joint * bool(picked)}{picked}"

    def moved(self, cards: Sequence[str | None], source: str, destination: str) -> str:
        """As something that a player does, where that is plain from the zones."""
        words, named = self.words, self.cards(cards)
        if source in ("", "outside", destination):
            return self.journey(cards, source, destination)
        start, end = words.family(source), words.family(destination)
        giver, taker = words.seat_of(source), words.seat_of(destination)
        if taker is not None and is_hand(end) and is_deck(start) and giver in (None, taker):
            return f"{words.player(taker)} draws {named}"
        if giver is not None and is_hand(start) and is_discard_pile(end):
            return f"{words.player(giver)} discards {named}"
        if giver is not None and taker is not None and is_hand(start) and is_hand(end):
            return f"{words.player(taker)} gets {named} from {words.player(giver)}"
        if taker is not None and taker == giver and is_deck(start) and _lies_face_up(end):
            return f"{words.player(taker)} turns up {named}"
        is_won = giver is None and start.visible in ("everyone", "top") and len(end.per) == 1 and len(cards) > 1
        if taker is not None and not is_hand(start) and (is_hand(end) or is_won):
            return f"{words.player(taker)} takes {named} from {self._place(source, taker)}"
        return self.journey(cards, source, destination)

    def journey(self, cards: Sequence[str | None], source: str, destination: str) -> str:
        words, named, is_one = self.words, self.cards(cards), len(cards) == 1
        if not source:
            return f"{named} appear{'s' * is_one} in {words.place(destination)}"
        if source == destination:
            return f"{named} move{'s' * is_one} within {words.place(source)}"
        if destination == "outside":
            return f"{named} leave{'s' * is_one} the game"
        start = "" if source == "outside" else f" from {words.place(source)}"
        return f"{named} go{'es' * is_one}{start} to {self._place(destination, words.seat_of(source))}"

    def _place(self, key: str, seat: int | None) -> str:
        """`seat` has just been named."""
        is_theirs = seat is not None and self.words.seat_of(key) == seat
        return f"their {self.words.noun(key)}" if is_theirs else self.words.place(key)

    def shuffled(self, zones: Sequence[str]) -> str:
        places, noun = [*dict.fromkeys(map(self.words.place, zones))], self.words.noun(zones[0])
        return f"{listed(places)} {'is' if len(places) == 1 and singular(noun) == noun else 'are'} shuffled"

    def rolled(self, rolls: Sequence[Rolled]) -> str:
        """They are of the same dice."""
        dice = f"{'the ' if rolls[0].count == 1 else rolls[0].count}d{rolls[0].sides}"
        return f"{dice} rolls {', then '.join(str(roll.total) for roll in rolls)}"

    def quoted(self, cards: Sequence[str | None], text: str) -> str:
        """A card's text at work."""
        return f"{self.cards(cards)}: “{sentence(text)}”" if text else f"{self.cards(cards)} takes effect"

    def shown(self, shown: Shown) -> str:
        (cards,) = shown.words
        audience = "everyone" if shown.audience is None else listed([*map(self.who, shown.audience)]) or "nobody"
        return f"{self.line((cards,))} {'is' if len(cards) == 1 else 'are'} shown to {audience}"

    def amount(self, count: int, key: str) -> str:
        """Such as "2 LIFE" and "1 token"."""
        _, noun, kinds = self.words.parts(key)
        noun = noun if noun.isupper() else singular(noun.lower()) if count == 1 else noun.lower()
        return " ".join([str(count), *kinds, noun])

    def is_a_stock(self, key: str) -> bool:
        """Whether one can have "3 of it", as of coins and of life, and not of a score or a level."""
        name = self.words.parts(key)[1]
        return name.isupper() or (" " not in name and plural(name) == name)

    def changed(self, change: Changed) -> str:
        words, key, after = self.words, change.key, change.after
        (whose, _, which), noun = words.parts(key), words.noun(key)
        if isinstance(after, bool):
            return f"{whose} is {'now' if after else 'no longer'} {noun if _is_a_state(noun) else f'marked “{noun}”'}"
        if change.before is None or not isinstance(after, int):
            is_seat = words.counter(key).type.kind == "player" and after is not None
            return f"{words.place(key)} is now {words.player(after) if is_seat else words.phrase(str(after or 'none'))}"
        if whose and is_participle(noun):
            return f"{whose} has now {noun} {after}"
        if not whose or not self.is_a_stock(key) or any(" " in kind for kind in which):
            return f"{words.place(key)} {'rises' if after > change.before else 'falls'} to {after}"
        way = "gains" if after > change.before else "loses"
        return f"{whose} {way} {self.amount(abs(after - change.before), key)} (now {after})"


def _lies_face_up(zone: Zone | Counter) -> bool:
    return zone.visible == "everyone" and len(zone.per) == 1 and not is_discard_pile(zone)


def _is_a_state(word: str) -> bool:
    return is_participle(word) or (word.endswith("ing") and " " not in word)


def _filled(label: str, values: list[str]) -> str:
    return "".join(stretch + value for stretch, value in zip_longest(label.split("{}"), values, fillvalue=""))
