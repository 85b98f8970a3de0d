"""Makes a position to start from, puts cards into one, and fits one to other rules or more players."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from ....dsl.diagnostics import RuleError
from ....interpreter.api import Inspector, State
from ...moves import can_only_pass
from ...story.words import player
from .hearing import hear
from .plan import Plan, Total, opening, written
from .position import Card, Position, Written, in_order

_DEALS_TRIED = 12
_MOST_SETUP_MOVES = 40


def first_position(plan: Plan) -> Position:
    """The table as a game has it after its setup. The hands are left for the judge to fill, if play can do without."""
    with suppress(RuleError):
        if state := _dealt(plan):
            dealt = _position_of(state, plan)
            bare = dealt.copy()
            for key, cards in bare.zones.items():
                if plan.places[key].private and len(cards) > 1:
                    cards.clear()
            decision = hear(plan, bare).decision
            return bare if decision and decision.who == player(bare.active) else dealt
    return _position_of(plan.blank, plan)


def _dealt(plan: Plan) -> State | None:
    """At its first decision in a turn. A deal in which the first player starts is preferred."""
    found = None
    for seed in range(_DEALS_TRIED):
        state = State.open(plan.game, opening(plan.game, plan.players, seed), traced=True)
        while not state.result and len(state.history) < _MOST_SETUP_MOVES:
            if state.view(None)["phase"] in plan.phases and not can_only_pass(state):
                if Inspector(state).whose_turn == 0:
                    return state
                found = found or state
                break
            state.apply(state.moves()[0])
    return found


def _position_of(state: State, plan: Plan) -> Position:
    view, hosts = state.view(None), Inspector(state).pointers(None).hosts

    def cards(key: str) -> list[Card]:
        return [
            Card(
                card["name"],
                _changed(card, plan.marks),
                {inner.partition("[")[0]: cards(inner) for inner, host in hosts.items() if host == (key, index)},
            )
            for index, card in enumerate(view["zones"][key])
        ]

    with_moves = (name for name, phase in plan.phases.items() if phase.actions)
    phase, zones = next(with_moves, next(iter(plan.phases), "")), {key: cards(key) for key in plan.places}
    lasting = {key: total for key, total in plan.totals.items() if not total.resets}
    return Position(plan.players, phase, view["active"], zones, _changed(view["counters"], lasting))


def _changed(values: dict[str, object], totals: dict[str, Total]) -> dict[str, Written]:
    given = {key: written(value) for key, value in values.items() if key in totals and value is not None}
    return {key: value for key, value in given.items() if value != totals[key].first}


def put(name: str, pile: list[Card], position: Position, plan: Plan) -> str:
    """On top. If the game has no more of that card, one is taken from another place. Says what was done."""
    copies = [(key, cards, card) for key, cards in position.piles() for card in cards if card.name == name]
    if plan.supply is None or len(copies) < plan.supply[name]:
        pile.append(Card(name))
        return f"Added {name}."
    for key, cards, card in reversed(copies):
        if not any(pile is inner for each in in_order([card]) for inner in each.attached.values()):
            cards.remove(card)
            pile.append(card)
            return f"Moved {name} here from {plan.words.place(key)}."
    return f"The game has no {'other ' * bool(copies)}{name} to put here."


def cards_in_view(position: Position, plan: Plan) -> list[str]:
    """As a counter names them: a second copy is `Sword #2`."""
    seen, names = Counter[str](), []
    for key, cards in position.zones.items():
        for card in in_order(cards) if plan.places[key].family.visible != "nobody" else ():
            seen[card.name] += 1
            names.append(card.name if seen[card.name] == 1 else f"{card.name} #{seen[card.name]}")
    return names


def choices(total: Total, position: Position, plan: Plan) -> list[str] | None:
    """All that it can hold, unless that is typed."""
    kind = total.kind.item or total.kind
    if kind.kind == "enum":
        return list(plan.rules.enums[kind.name].members)
    if kind.kind == "player":
        return list(map(str, range(plan.players)))
    return cards_in_view(position, plan) if kind.kind == "card" else None


def fit(position: Position, plan: Plan) -> list[str]:
    """Gives new players what a deal would. Takes out whatever these rules have no room for, and says what that was."""
    before, fresh = position.zones, first_position(plan) if plan.places.keys() - position.zones.keys() else position
    lost = [f"the cards of {_whose(key)}" for key, cards in before.items() if cards and key not in plan.places]
    position.zones = {key: before.get(key, []) for key in plan.places}
    for key in (key for key in plan.places if key not in before):
        for card in fresh.zones[key]:
            _deal(card, position.zones[key], position, plan)
    if position.phase not in plan.phases:
        lost.append("the part of the turn")
        position.phase = first_position(plan).phase
    position.players, position.active = plan.players, position.active * (position.active in range(plan.players))
    return list(dict.fromkeys([*lost, *tidy(position, plan)]))


def _whose(key: str) -> str:
    seat = re.search(r"\[(\d+)", key)
    return player(int(seat[1])) if seat else "a place that is gone"


def _deal(card: Card, pile: list[Card], position: Position, plan: Plan) -> None:
    """Only from the stock, so that nothing which the judge has placed is moved."""
    holders = (key for key, cards in position.piles() for each in cards if each.name == card.name)
    if plan.supply is None or all(plan.places[key].family.visible == "nobody" for key in holders):
        put(card.name, pile, position, plan)


def tidy(position: Position, plan: Plan) -> list[str]:
    """Takes out the cards that the rules lack, and the values that name a card or a player who is gone."""
    lost = []
    for _, cards in position.piles():
        lost += [card.name for card in cards if card.name not in plan.cards]
        cards[:] = [card for card in cards if card.name in plan.cards]
        for card in cards:
            lost += [f"what was attached to {card.name}" for key in card.attached if key not in plan.attachments]
            card.attached = {key: inner for key, inner in card.attached.items() if key in plan.attachments}
    for card in (card for _, cards in position.piles() for card in cards if card.marks):
        lost += _tidy_values(card.marks, plan.marks, position, plan)
    return [*lost, *_tidy_values(position.counters, plan.totals, position, plan)]


def _tidy_values(values: dict[str, Written], totals: dict[str, Total], position: Position, plan: Plan) -> Iterator[str]:
    for key, value in list(values.items()):
        known = choices(totals[key], position, plan) if key in totals else []
        given = {value} if isinstance(value, str) else set(value)
        if key not in totals or (known is not None and not given <= {*known, "none"}):
            del values[key]
            yield f"“{totals[key].label}”" if key in totals else "a total that is gone"
