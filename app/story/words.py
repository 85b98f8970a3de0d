"""Rewords what the engine says of seats, zones, counters and rules, for someone who has never seen a rule file."""

from __future__ import annotations

import collections
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from ...dsl.english.inflection import is_participle
from ...dsl.ruleset import Card, Counter, Dimension, Event, Rule, RuleSet, Value, Zone
from ...dsl.wording import spaced
from ...interpreter.api import Game, Reason, engine_of, reason
from ..plain_words import without_notation
from ..rules_words import layer_titles

_COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Teal", "Pink", "Brown", "Grey", "White", "Black")
_CODE = re.compile(r"[A-Z0-9]{2,4}")  # a card's name that nobody says aloud
_NOTATION = re.compile(
    r"\b(?P<key>(?P<family>\w+)\[(?:[^\[\]]|\[[^\[\]]*\])+\])(?: card (?P<height>\d+))?"
    r"|\b[Ss]eat (?P<seat>\d+)\b| #(?P<copy>\d+)|\b\w+_\w+"
)


@dataclass(frozen=True)
class Cited:
    """A rule's sentence, and the title of the game, event or card that it belongs to."""

    says: str
    whose: str
    is_the_games: bool


def player(seat: int) -> str:
    return f"Player {seat + 1}"


def default_names(players: int, game: Game | None = None) -> list[str]:
    """Given the game, no player gets a colour that is one of its own words, as Red is in "attack using Red"."""
    enums = engine_of(game).rules.enums.values() if game else ()
    taken = {member for enum in enums for member in enum.members}
    free = [colour for colour in _COLOURS if colour not in taken]
    return [free[seat] if seat < len(free) else player(seat) for seat in range(players)]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def title(name: str) -> str:
    """Of a zone, a counter or a phase. A word of two letters alone, such as HP, stands for more."""
    return name.upper() if len(name) <= 2 else capital(spaced(name))


class TableWords:
    """With no `names`, players go by their numbers."""

    def __init__(self, game: Game, names: Sequence[str] = ()) -> None:
        rules, self._titles = engine_of(game).rules, layer_titles(game)
        self._game, self._players = game.name, tuple(names)
        self._families: dict[str, Zone | Counter] = {zone.origin.name: zone for zone in rules.zones}
        self._families |= {counter.origin.name: counter for counter in rules.counters}
        self._rules = {rule.origin.name: rule.origin for rule in rules.rules if rule.origin.layer != "card"}
        self._cards = {card.name: _with_symbols(card, rules.hints.symbols) for card in rules.cards}
        members = (member for enum in rules.enums.values() for member in enum.members)
        self._names = {*self._families, *members, *(event.name for event in rules.events)}
        self._names |= {value.origin.name for value in rules.values}
        self._ranges = {id(enum.values): name for name, enum in rules.enums.items()}  # two may have the same numbers
        self._shouted = _shouted(rules)
        odd = [re.escape(name) for name, shown in self._cards.items() if shown != name or _NOTATION.search(name)]
        odd.sort(key=len, reverse=True)
        self._notation = re.compile(rf"(?<!\w)(?P<card>{'|'.join(odd) or '(?!)'})(?!\w)|{_NOTATION.pattern}")

    def player(self, seat: int) -> str:
        return self._players[seat] if seat < len(self._players) else player(seat)

    def card(self, name: str) -> str:
        """A name that is only a code, such as `2C`, reads as the card's corner does."""
        return self._cards.get(name, name)

    def family(self, key: str) -> Zone | Counter:
        return self._families[key.partition("[")[0]]

    def counter(self, key: str) -> Counter:
        counter = self.family(key)
        assert isinstance(counter, Counter)
        return counter

    def indices(self, key: str) -> list[tuple[Dimension, str]]:
        inside, dimensions = key.partition("[")[2].rpartition("]")[0], self.family(key).per
        return list(zip(dimensions, inside.rsplit(", ", len(dimensions) - 1), strict=False)) if inside else []

    def seat_of(self, key: str) -> int | None:
        """Whose a zone or a counter is."""
        seats = (index for dimension, index in self.indices(key) if dimension.name == "player" and index.isdigit())
        return next(map(int, seats), None)

    def parts(self, key: str) -> tuple[str, str, list[str]]:
        """Of `field[0, main_hand]`: whose it is, "Field", and which of theirs."""
        whose, which, family = "", [], self.family(key)
        for dimension, index in self.indices(key):
            is_seat = dimension.name == "player" and index.isdigit()
            word = self.player(int(index)) if is_seat else self.phrase(index) if dimension.name == "card" else ""
            if word and not whose:
                whose = word
            else:
                which.append(
                    word or (f"{spaced(dimension.name).lower()} {index}" if index.isdigit() else spaced(index))
                )
        name = family.origin.name
        return whose, name.upper() if name in self._shouted else title(name), which

    def label(self, key: str) -> str:
        """Without its owner."""
        _, name, which = self.parts(key)
        return f"{name} ({', '.join(which)})" if which else name

    def noun(self, key: str) -> str:
        """The label as it stands in the middle of a sentence."""
        label = self.label(key)
        label = label if label[:2].isupper() else label[:1].lower() + label[1:]
        return label + " cards" * (isinstance(self.family(key), Zone) and _is_an_adjective(label))

    def place(self, key: str) -> str:
        """Such as "Player 1's field (main hand)", or "the deck"."""
        if key == "outside":
            return "outside the game"
        whose = self.parts(key)[0]
        if whose.endswith("s") and self.seat_of(key) is None:
            return f"the {self.noun(key)} of {whose}"
        return f"{whose}'s {self.noun(key)}" if whose else f"the {self.noun(key)}"

    def text(self, text: str) -> str:
        """A move, or a sentence of the engine's."""
        return capital(self.phrase(text))

    def offered(self, move: str, action: Event | None, where: str = "") -> str:
        """A move for a button. Copies have no numbers: `where` tells them apart by where they lie."""
        where = self._notation.sub(self._as_a_cell, where)
        return self.text(self._unnumbered(self.with_named_numbers(move, action) + where))

    def _as_a_cell(self, found: re.Match[str]) -> str:
        """A cell's first card is mostly its only one."""
        is_first = found["height"] == "1" and found["family"] in self._families
        return found["key"] if is_first and self.parts(found["key"])[2] else found[0]

    def _unnumbered(self, text: str) -> str:
        def unnumbered(found: re.Match[str]) -> str:
            if found["key"]:  # the zone may be on a card that has copies
                family, _, rest = found[0].partition("[")
                return f"{family}[{self._unnumbered(rest)}"
            return "" if found["copy"] else found[0]

        return self._notation.sub(unnumbered, text)

    def with_named_numbers(self, move: str, action: Event | None) -> str:
        """With no label of its own, a move such as "build Stall 2 3" reads "build Stall, row 2, col 3"."""
        parts = action.label[1:] if action else ()
        chosen = [each for each in action.parameters if each.var in parts] if action else []
        if len(chosen) < 2 or any(isinstance(part, str) and part != " " for part in parts):
            return move
        numbers = list(takewhile(lambda each: each.var.type.kind == "number", reversed(chosen)))[::-1]
        start, *figures = move.rsplit(" ", len(numbers))
        if not all(figure.lstrip("-").isdecimal() for figure in figures):
            return move
        names = (self._ranges.get(id(each.pick and each.pick.source), each.var.name) for each in numbers)
        named = (
            figure if len(name) == 1 else f"{spaced(name).lower()} {figure}"
            for name, figure in zip(names, figures, strict=True)
        )
        return ", ".join([start, *named])

    def phrase(self, text: str) -> str:
        # In one pass, so that nothing is made of the name of a player or a card.
        return self._notation.sub(self._reworded, without_notation(text) if "`" in text else text)

    def _reworded(self, found: re.Match[str]) -> str:
        if found["card"]:
            return self._cards[found["card"]]
        if found["seat"]:
            return self.player(int(found["seat"]))
        if found["copy"]:
            return f" (copy {found['copy']})"
        if found["family"] in self._families:
            return f"card {found['height']} of " * bool(found["height"]) + self.place(found["key"])
        return spaced(found[0]) if found[0] in self._names else found[0]

    def cited(self, rule: Reason) -> Cited:
        says = self.text(rule.says or f"The rule on {spaced(rule.rule)}")
        whose = rule.rule if rule.layer == "card" else self._titles.get(rule.layer, title(rule.layer))
        return Cited(says + "." * says[-1:].isalnum(), whose, rule.layer == self._game)

    def named(self, name: str) -> Cited | None:
        """The rule that a fault gives by its name."""
        return self.cited(reason(self._rules[name])) if name in self._rules else None


def _is_an_adjective(name: str) -> bool:
    return is_participle(name) or name in ("free", "secret", "spare", "set aside", "in play", "face up", "face down")


def _with_symbols(card: Card, symbols: Mapping[str, str]) -> str:
    if not _CODE.fullmatch(card.name):
        return card.name
    parts = sorted(card.entry.in_name.items(), key=lambda part: card.name.find(part[1]))
    if "".join(label for _, label in parts) != card.name:
        return symbols.get(card.name, card.name)
    return "".join(symbols.get(label) or symbols.get(card.entry.fields.prose(name), label) for name, label in parts)


def _shouted(rules: RuleSet) -> set[str]:
    """The counters that the game's own sentences write in capitals, such as LIFE."""
    definitions: list[Rule | Event | Value] = [*rules.rules, *rules.events, *rules.values]
    said = collections.Counter(re.findall(r"\w+", " ".join(each.origin.says for each in definitions)))
    names = (counter.origin.name for counter in rules.counters)
    return {name for name in names if said[name.upper()] > said[name]}
