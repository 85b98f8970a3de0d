"""Finds card text that can never work, and cards that never come into a game."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from .. import operations as ops
from .. import tree as t
from ..diagnostics import Report, quoted
from ..ruleset import Card, Event, Rule, RuleSet, Zone
from ..wording import some
from .blocks import working_zones
from .permissions import Permissions
from .reach import Reach

_MOST_FOLLOWED = 2000  # cards. More than that are a pool to build decks from, and no prototype


def warn_of_idle_cards(
    rules: RuleSet, decked: Collection[str] | None, permissions: Permissions, report: Report
) -> None:
    """`decked` are the cards in the game's own deck lists, if the game has any."""
    if rules.built_in.game.phases and len(rules.cards) <= _MOST_FOLLOWED:
        reach = Reach(rules, permissions)
        absent = [card for card in rules.cards if _is_absent(card, rules, decked, reach)]
        _warn_of_the_absent(absent, rules, report)
        if not any(rule.target is rules.built_in.active and rule.operand != t.FALSE for rule in rules.rules):
            _warn_of_idle_text(rules, reach, [] if rules.decks else absent, report)


def _warn_of_the_absent(absent: list[Card], rules: RuleSet, report: Report) -> None:
    own = [card for card in rules.cards if not card.entry.layer.rank]
    is_a_pool = 2 * sum(not card.entry.layer.rank for card in absent) > len(own)
    for layer in rules.merged.layers[is_a_pool:]:
        if cards := [card for card in absent if card.entry.layer is layer]:
            names = some(card.name for card in cards)
            message = f"{names} {'are' if cards[1:] else 'is'} in no deck, and will not turn up in play."
            where = "a list under `decks: default`, or play with `--deck`" if rules.decks else "some zone's `starts`"
            help = f"Add {'them' if cards[1:] else 'it'} to {where}."
            report.warn("no-effect", message, cards[0].entry.name.span, help)


def _warn_of_idle_text(rules: RuleSet, reach: Reach, absent: list[Card], report: Report) -> None:
    for card, rule, zones in working_zones(rules):
        names = quoted(zone.origin.name for zone in zones)
        if zones and card not in absent and reach.zones_of(card).isdisjoint(zones):
            message = f"This text can never work: it works in {names}, and `{card.name}` never stays there."
            help = "Have it `start` a rule that lasts, or say where it works with `works_in`."
            report.warn("no-effect", message, rule.origin.span, help)
        elif zones and (chosen_from := list(_zones_chosen_from(rule))) and set(chosen_from).isdisjoint(zones):
            source = chosen_from[0].origin.name
            message = f"This text can never work: it works in {names}, and `{card.name}` is chosen from `{source}`."
            report.warn("no-effect", message, rule.origin.span, f"Add `works_in: {source}`.")


def _is_absent(card: Card, rules: RuleSet, decked: Collection[str] | None, reach: Reach) -> bool:
    if rules.decks:
        return decked is not None and card.name not in decked and card not in reach.created
    return card.copies > 0 and reach.zones_of(card) <= {rules.built_in.outside, rules.built_in.catalogue}


def _zones_chosen_from(rule: Rule) -> Iterator[Zone]:
    """For a restriction or a permission on choosing its own card, where that card must then be."""
    if rule.kind not in ("forbid", "allow") or not isinstance(rule.target, Event):
        return
    tests = ops.conjuncts(rule.condition)
    for pick in (each.pick for each in rule.target.parameters if each.pick):
        source = pick.source
        while isinstance(source, t.Query) and source.args[2] is source.var:
            source = source.args[0]
        if ops.EQUAL(pick.var, t.THIS) in tests or ops.EQUAL(t.THIS, pick.var) in tests:
            match source:
                case t.Read(Zone() as zone) | t.Op(ops.CONTENTS, (t.Read(Zone() as zone),)):
                    yield zone
