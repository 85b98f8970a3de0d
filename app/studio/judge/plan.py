"""What a game's table has for so many players: its places, its totals, a card's marks, and the parts of a turn."""

from __future__ import annotations

import collections
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ....dsl import operations as ops
from ....dsl.reading.folding import folded
from ....dsl.ruleset import Counter, Event, RuleSet, Zone
from ....dsl.tree import Command, Const
from ....dsl.types import BOOLEAN, PLAYER, Type
from ....interpreter.api import Game, Inspector, Opening, Place, State, engine_of
from ...story.words import TableWords, title
from .position import Written

_KINDS = ("number", "boolean", "player", "enum", "card", "text")  # that a field can hold
_SIGHTS = {"owner": 0, "everyone": 1, "top": 1, "nobody": 2}


@dataclass(frozen=True)
class Total:
    """A counter of the table or of a card."""

    key: str
    label: str
    kind: Type
    first: Written
    seat: int | None = None
    says: str = ""
    is_minor: bool = True  # only bookkeeping, or one cell of a grid
    is_in_a_grid: bool = False
    resets: tuple[str, ...] = ()  # the phases that wipe it as they begin


def written(value: Any) -> Written:
    if isinstance(value, list | tuple):
        return [str(written(each)) for each in value]
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def opening(game: Game, players: int, seed: int = 0) -> Opening:
    """Where players bring decks and the game has none to lend, the decks are empty."""
    engine = engine_of(game)
    if engine.rules.decks and not engine.rules.decks.default:
        return Opening(players, seed, [{} for _ in range(players)])
    return engine.opening(players, seed, None)


class Plan:
    def __init__(self, game: Game, players: int) -> None:
        self.game, self.players, self.words, self.rules = game, players, TableWords(game), engine_of(game).rules
        start = opening(game, players)  # traced, as rulings are, so that only one machine is compiled
        self.blank = State(game, start, engine_of(game).first_table(start, traced=True).clone(), [])
        view, pointers, built_in = self.blank.view(None), Inspector(self.blank).pointers(None), self.rules.built_in
        zones = ((key, place) for key, place in pointers.zones.items() if place.host is None)
        by_sight = sorted(zones, key=lambda pair: pair[1].family.visible == "nobody")  # a card's name means one in view
        self.places: dict[str, Place[Zone]] = {key: at for key, at in by_sight if at.family is not built_in.outside}
        self.totals = {
            key: _total(key, self.words.label(key), place.family, view["counters"][key], place.player)
            for key, place in pointers.counters.items()
            if _can_be_set(place.family)
        }
        self.marks = {mark.key: mark for mark in _marks(self.rules)}
        self.attachments = {zone.origin.name: zone for zone in self.rules.zones if _is_on_a_card(zone)}
        self.phases = {phase.name: phase for phase in _parts_of_a_turn(built_in.game)}
        self.cards = {card.name: card for card in self.rules.cards}
        operations = set(map(ops.operation_of, self.rules.code()))
        self.has_dice = ops.ROLL in operations or ops.DICE in operations
        everything = collections.Counter(card["name"] for cards in view["zones"].values() for card in cards)
        self.supply = None if self.rules.decks or _creates_cards(self.rules) else everything

    def search(self, typed: str) -> list[str]:
        """The cards with all these words in their names. Those that start so come first."""
        wanted = folded(typed)
        found = (name for name in self.cards if all(word in folded(name) for word in wanted.split()))
        return sorted(found, key=lambda name: (not folded(name).startswith(wanted), folded(name)))

    def text_of(self, name: str) -> str:
        index = self.cards[name].text
        return "" if index is None else self.rules.texts[index].printed

    def families(self, seat: int | None) -> dict[Zone, list[str]]:
        """The keys of a player's places or of the shared ones, hands first, and then as the game lays them out."""
        hints, found = self.rules.hints, collections.defaultdict[Zone, list[str]](list)
        for key, place in self.places.items():
            if place.player == seat:
                found[place.family].append(key)
        laid_out = [zone for row in (*hints.shared, *hints.player) for zone in row]
        order = {zone: index for index, zone in enumerate(laid_out)}
        return dict(sorted(found.items(), key=lambda pair: (_SIGHTS[pair[0].visible], order.get(pair[0], 99))))

    def is_major(self, zone: Zone) -> bool:
        """Whether it is shown even when it is empty. A game's layout tells, if it has one."""
        hints = self.rules.hints
        rows = hints.player if any(each.name == "player" for each in zone.per) else hints.shared
        if any(each.enum for each in zone.per) or (zone.visible == "owner" and zone in _first_private(self.rules)):
            return True
        return (not rows or any(zone in row for row in rows)) and zone.visible != "nobody" and zone not in hints.piles


def _first_private(rules: RuleSet) -> list[Zone]:
    return [zone for zone in rules.zones if zone.visible == "owner"][:1]


def _creates_cards(rules: RuleSet) -> bool:
    return any(isinstance(node, Command) and node.word == "create" for node in rules.code())


def _can_be_set(counter: Counter) -> bool:
    """One that a sentence keeps for itself has no name that a position could give."""
    return bool(counter.origin.history) and (counter.type.item or counter.type).kind in _KINDS


def _is_on_a_card(family: Zone | Counter) -> bool:
    return [each.name for each in family.per] == ["card"]


def _total(key: str, label: str, counter: Counter, first: Any, seat: int | None = None) -> Total:
    is_in_a_grid = any(each.name not in ("player", "card") for each in counter.per)
    is_minor = counter.quiet or is_in_a_grid or counter.type.item is not None
    first = written(first or [] if counter.type.item else bool(first) if counter.type == BOOLEAN else first)
    resets = tuple(event.name for event in counter.resets)
    return Total(key, label, counter.type, first, seat, counter.origin.says, is_minor, is_in_a_grid, resets)


def _marks(rules: RuleSet) -> Iterator[Total]:
    for counter in filter(_can_be_set, filter(_is_on_a_card, rules.counters)):
        first = counter.starts.value if isinstance(counter.starts, Const) else None
        if isinstance(first, int) and counter.type.kind == "enum":
            first = rules.enums[counter.type.name].members[first]
        yield _total(counter.origin.name, title(counter.origin.name), counter, first)
    for key in ("owner", "controller"):
        yield Total(key, title(key), PLAYER, "none", says="If it is not the player in whose place it lies.")


def _parts_of_a_turn(phase: Event, repeats: bool = False) -> Iterator[Event]:
    """Not the setup or the ending, nor those that only happen in the middle of a move."""
    for inner in phase.phases:
        schedule = inner.schedule
        if not (inner.disabled or schedule.only_when_called):
            again = repeats or bool(schedule.each or schedule.times or schedule.until)
            if inner.actions or inner.ends_with or (again and not inner.phases):
                yield inner
            yield from _parts_of_a_turn(inner, again)
