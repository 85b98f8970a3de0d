"""What all deck rules are made of: demands on a deck or on each card, bans, and exceptions to earlier rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...constants import UsualValues
from ...ruleset import Rule
from ...tree import Expr, Op
from ..discourse import Discourse, refusal
from ..drafts import Head, lift, new_rule, only_in_a_layer, rule_of
from ..groups import Bounds, Group, filtered, joined, plus
from ..selection import among, holds
from ..senses import group_of
from ..usual_limits import rules_called
from .amounts import number_of
from .places import section

COPIES, KINDS = "limit on copies", "limit on kinds"  # tags, by which an exemption finds such rules


_OF_CARDS = Callable[[Discourse, Expr], Expr]


def in_a_deck(d: Discourse) -> Discourse:
    return d if d.deck is not None else d.but(deck=d.words.rules.built_in.deck.variables[0])


def whole_kind(d: Discourse, words: Node) -> Group:
    """For a rule that is about every card that fits, where a number would otherwise be lost."""
    group = group_of(d, words)
    if any(each.is_counted for each in group.parts or [group]):
        raise refusal(words, "This can be said only of all the cards of some kind.", "Leave out the number.")
    return group


def main_section(d: Discourse) -> str:
    names = [each.name for each in d.words.rules.decks.sections] if d.words.rules.decks else [""]
    return next((name for name in names if "main" in name), names[0])


def counted_part(d: Discourse, decks: Node | None, is_size: bool = False) -> Expr:
    """A sideboard counts only when it is named, and a deck's size is that of its main part."""
    assert d.deck
    sections = [each.name for each in d.words.rules.decks.sections] if d.words.rules.decks else []
    if decks and "section" in decks.parts:
        names = [decks[name].value for name in ("section", "other") if name in decks.parts]
    else:
        played = [name for name in sections if "side" not in name]
        names = [main_section(d)] if is_size and played else played
    if names == sections:
        return d.deck
    d.gloss(decks, f"its {' and '.join(names).replace('_', ' ')}") if decks and "section" not in decks.parts else None
    cards = section(d, names[0]) if len(names) == 1 else joined([section(d, name) for name in names])
    return cards if d.spared is None else filtered(cards, lambda card: ops.negated(holds(d, d.spared, card)))  # type: ignore[arg-type]


def demand(d: Discourse, node: Node, test: Head) -> None:
    only_in_a_layer(d, node)
    with new_rule(d, "forbid", d.words.rules.built_in.deck, lambda inside: ops.negated(test(inside))):
        pass


def demand_of_each(d: Discourse, node: Node, group: Group | None, test: _OF_CARDS, tag: str) -> None:
    only_in_a_layer(d, node)
    deck = d.words.rules.built_in.deck
    cards, card = deck.variables[:2]

    def is_broken(inside: Discourse) -> Expr:
        is_spared = holds(inside, d.spared, card) if d.spared else t.FALSE
        return ops.all_of(
            holds(inside, group, card) if group else t.TRUE, ops.negated(is_spared), ops.negated(test(inside, card))
        )

    with new_rule(d, "forbid", deck, is_broken) as inside:
        rule_of(inside).each, rule_of(inside).tags = (t.Pick(card, cards, d.span),), frozenset([tag])


def excuse(d: Discourse, node: Node, names: list[str], group: Group | None = None) -> None:
    deck = d.words.rules.built_in.deck
    if not names:
        return
    card = deck.variables[1]
    with new_rule(
        d,
        "allow",
        deck,
        lambda inside: ops.all_of(ops.is_not_none(card), holds(inside, group, card)) if group else t.TRUE,
    ) as inside:
        lift(inside, *names)
    own = [name for name in names if name not in (COPIES, KINDS)]
    d.gloss(node, f"in place of {rules_called(own)}" if own else "")


def deck_rules_so_far(d: Discourse) -> Iterator[Rule]:
    deck, own = d.words.rules.built_in.deck, d.scope.origin.name
    rules = d.host.written_rules if d.is_card else d.words.rules.rules
    return (rule for rule in rules if rule.target is deck and rule.kind == "forbid" and rule.origin.name != own)


def _comparison(rule: Rule) -> Op | None:
    """What must hold, if a deck rule is one comparison."""
    demanded = ops.negated(rule.condition)
    return demanded if isinstance(demanded, Op) and demanded.operation in ops.OPPOSITES else None


def copy_limits(d: Discourse, only_general: bool = True) -> list[str]:
    def is_one(rule: Rule) -> bool:
        tests = [each.args[0] for each in filter(None, [_comparison(rule)])] if only_general else t.walk(rule.condition)
        return any(d.host.is_count_of_copies(each) for each in tests)

    return [rule.origin.name for rule in deck_rules_so_far(d) if is_one(rule)]


def sizes_superseded(d: Discourse, cards: Expr, bounds: Bounds) -> list[str]:
    """The rules of lower layers about the size of the same cards that give way to these bounds."""
    whole, *_ = variables = d.words.rules.built_in.deck.variables
    alike = [whole, *variables[2:] * (len(variables) == 3)] if cards == counted_part(d, None, is_size=True) else []
    sizes = [ops.COUNT(each) for each in (cards, *alike)]
    lower = (rule for rule in deck_rules_so_far(d) if rule.origin.layer != d.scope.origin.layer)
    found = (
        rule.origin.name
        for rule in lower
        for test in ops.conjuncts(ops.negated(rule.condition))
        if isinstance(test, Op) and test.args[:1] and test.args[0] in sizes and _gives_way(d, test, bounds)
    )
    return list(dict.fromkeys(found))


def _gives_way(d: Discourse, test: Op, bounds: Bounds) -> bool:
    """A bound on the same side does, and so does one that no deck could meet as well."""
    usual = UsualValues(d.words.rules)
    low, high, known = (usual.worked_out(each or t.NOTHING) for each in (bounds.low, bounds.high, test.args[1]))
    is_floor = test.operation not in (ops.AT_MOST, ops.LESS)
    is_roof = test.operation not in (ops.AT_LEAST, ops.GREATER)
    if (bounds.low or not is_floor) and (bounds.high or not is_roof):
        return True
    if known is None:
        return False
    return (is_floor and high is not None and high < known) or (is_roof and low is not None and low > known)


def demanded(node: Node, bounds: Bounds) -> Bounds:
    """What must hold, given whether the sentence says "must", "may" or "can't"."""
    if bounds.parity is not None:
        return replace(bounds, parity=bounds.parity ^ ("not" in node))
    if "not" in node:
        if bounds.node.means == "between":
            help = "Say what a deck must have, with “at most” or “at least”."
            raise refusal(bounds.node, f"“{bounds.node.words}” would allow both fewer and more.", help)
        if bounds.low is not None:
            return Bounds(None, plus(bounds.low, -1), bounds.node)
        assert bounds.high
        return Bounds(plus(bounds.high, 1), None, bounds.node)
    if bounds.exact is not None and node.flags & {"may", "least"}:
        return Bounds(None, bounds.exact, bounds.node) if "may" in node else Bounds(bounds.exact, None, bounds.node)
    return Bounds(bounds.low, None, bounds.node) if bounds.is_article else bounds


def count_of(d: Discourse, decks: Node | None, group: Group) -> Expr:
    return number_of(d, group, among(d.but(deck=counted_part(d, decks)), group))


def limit_copies(d: Discourse, node: Node, bounds: Bounds, group: Group | None) -> None:
    """It takes the place of the game's general limit, for the cards that it is about."""
    wanted = demanded(node.remade(node.category, node.means, *node.flags, "may"), bounds)
    if wanted.high is None and "any" not in bounds.node:
        raise refusal(bounds.node, f"“{bounds.node.words}” is no limit on copies.", "Say “at most”.")
    group = None if group is None or group.is_plain else group
    names = copy_limits(d, only_general=not (group and group.names))
    excuse(d, node, names, group)
    if wanted.high is not None and not d.is_card:
        demand_of_each(d, node, group, lambda inside, card: wanted.admits(d.host.copies(inside.scope, card)), COPIES)


def ban(d: Discourse, node: Node, group: Group, is_only: bool = False) -> None:
    """ "Only Melee Weapons" bars other Weapons, where "only Weapons" bars all else."""
    only_in_a_layer(d, node)
    if group.is_plain or group.known or group.is_counted:
        raise refusal(group.node, f"“{group.node.words}” does not say which cards.", "Name them, or their kind.")
    is_narrow = is_only and len(group.tests) > 1 and "card" not in group.flags
    d.gloss(group.node, "other kinds of card are not affected" * is_narrow)

    def is_legal(inside: Discourse, card: Expr) -> Expr:
        if not is_only:
            return ops.negated(holds(inside, group, card))
        return ops.any_of(ops.negated(group.tests[0](card)) if is_narrow else t.FALSE, holds(inside, group, card))

    card = d.words.rules.built_in.deck.variables[1]
    barred = ops.all_of(ops.negated(is_legal(d, card)), ops.negated(holds(d, d.spared, card)) if d.spared else t.TRUE)
    if d.provisos or set(t.free_variables(barred)) != {card}:
        demand_of_each(d, node, None, is_legal, KINDS)
    else:
        d.host.ban(d.scope, barred)
