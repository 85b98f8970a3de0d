"""The wording of one thing at a time: some cards, a move, a change to a counter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...dsl.english.inflection import is_participle, listed, plural, singular
from ...interpreter.api import Changed, Decided, Shown, Words
from ..table.words import TableWords, capital
from .habits import is_deck, is_discard_pile, is_hand
from .verbs import takes_an_object, third_person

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
        copies = Counter(self.words.card(name) for name in cards if name is not None)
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
        label = "".join(piece if isinstance(piece, str) else "{}" for piece in decision.words)
        values = [self.cards(piece) for piece in decision.words if not isinstance(piece, str)]
        if decision.seat is None:
            return f"the judge calls “{self.words.phrase(label)}”"
        joint = " " if takes_an_object(label) else " with "
        deed = third_person(label) if _begins_with_a_label(decision) else None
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
        if taker is not None and (is_hand(end) or not (start.per or is_deck(start))):
            into = "" if is_hand(end) or is_participle(end.origin.name) else f" for their {words.noun(destination)}"
            return f"{words.player(taker)} takes {named} from {self._place(source, taker)}{into}"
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

    def shuffled(self, zone: str) -> str:
        noun = self.words.noun(zone)
        return f"{self.words.place(zone)} {'is' if singular(noun) == noun else 'are'} shuffled"

    def shown(self, shown: Shown) -> str:
        (cards,) = shown.words
        audience = "everyone" if shown.audience is None else listed([*map(self.who, shown.audience)]) or "nobody"
        return f"{self.line((cards,))} {'is' if len(cards) == 1 else 'are'} shown to {audience}"

    def amount(self, count: int, key: str) -> str:
        """Such as "2 LIFE" and "1 token"."""
        noun = self.words.noun(key)
        return f"{count} {singular(noun) if count == 1 and noun.islower() else noun}"

    def changed(self, change: Changed) -> str:
        words, key, after = self.words, change.key, change.after
        (whose, _, which), noun = words.parts(key), words.noun(key)
        if isinstance(after, bool):
            return f"{whose} is {'now' if after else 'no longer'} {noun if _is_a_state(noun) else f'marked “{noun}”'}"
        if change.before is None or not isinstance(after, int):
            is_seat = words.family(key).type.kind == "player" and after is not None  # type: ignore[union-attr]
            return f"{words.place(key)} is now {words.player(after) if is_seat else words.phrase(str(after or 'none'))}"
        if whose and is_participle(noun):
            return f"{whose} has now {noun} {after}"
        if not whose or which or " " in noun or (noun.islower() and plural(noun) != noun):
            return f"{words.place(key)} {'rises' if after > change.before else 'falls'} to {after}"
        way = "gains" if after > change.before else "loses"
        return f"{whose} {way} {self.amount(abs(after - change.before), key)} (now {after})"


def _begins_with_a_label(decision: Decided) -> bool:
    return isinstance(decision.words[0], str)


def _is_a_state(word: str) -> bool:
    return is_participle(word) or (word.endswith("ing") and " " not in word)


def _filled(label: str, values: list[str]) -> str:
    stretches = label.split("{}")
    return "".join(stretch + value for stretch, value in zip(stretches, [*values, *[""] * len(stretches)], strict=False))
