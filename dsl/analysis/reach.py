"""Works out which cards can ever come to be in which zones. It errs towards saying that a card can."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from .. import operations as ops
from .. import tree as t
from ..constants import evaluate
from ..ruleset import Card, Event, Rule, RuleSet, Value, Zone
from ..tree import Const, Expr, Op, Query, Read, Var
from ..types import CARD, TEXT
from .blocks import bodies, inner_blocks, statements
from .permissions import Permissions

Cards = frozenset[Card]
Facts = Mapping[Var, Cards]  # what the conditions around a statement leave each variable free to be
_DEEPEST = 8  # values that are looked into


class Reach:
    """Follows the cards through every statement of a game, until none can get anywhere new."""

    def __init__(self, rules: RuleSet, permissions: Permissions) -> None:
        self._rules, self._all = rules, frozenset(rules.cards)
        self._adjusted = {rule.target for rule in rules.rules if rule.kind == "value"}
        self._changing = {*self._adjusted, rules.built_in.text}
        self._passing = cache(self._passing_uncached)
        self._held: dict[Zone | Var, Cards] = defaultdict(frozenset)
        self._followed = set(self._variables())
        self._allowed = {event: self._given(permissions.unforbidden(event), {}) for event in rules.events}
        self.created: Cards = frozenset()  # with no need of a copy in the game
        self._start()
        before = None
        while before != (before := dict(self._held)):
            for owner, block in bodies(rules):
                self._block(block, self._facts_of(owner))

    def zones_of(self, card: Card) -> set[Zone]:
        return {zone for zone in self._rules.zones if card in self._held[zone]}

    def _variables(self) -> Iterator[Var]:
        """Those whose every value this sees. Any other may be any card."""
        for owner, block in bodies(self._rules):
            if isinstance(owner, Event) and owner.origin.history:
                yield from (each.var for each in owner.parameters if each.default is None)
            for statement in statements(block):
                match statement:
                    case t.Assign(_, Var() as var) | t.For(_, var) | t.Choose(pick=t.Pick(var)):
                        yield var

    def _start(self) -> None:
        rules = self._rules
        self._held[rules.built_in.catalogue] = self._all
        self._held[rules.built_in.outside] = frozenset() if rules.decks else self._all
        for section in (each for each in rules.decks.sections if each.zone) if rules.decks else ():
            self._add([section.zone], self._passing(section.holds or t.TRUE, rules.built_in.deck.variables[1], True))
        for zone in rules.zones:
            self._add([zone], self._cards(zone.starts or t.NOTHING, {}))

    def _add(self, places: Sequence[Zone | Var | None], cards: Cards) -> None:
        for place in filter(None, places):
            self._held[place] |= cards

    def _facts_of(self, owner: Event | Rule) -> Facts:
        if isinstance(owner, Rule):
            texts = self._rules.texts
            printing = (card for card in self._all if card.text is not None and owner in texts[card.text].rules)
            is_printed = owner.holder == "card" and self._rules.built_in.text not in self._adjusted
            return self._given(owner.condition, {t.THIS: frozenset(printing)} if is_printed else {})
        for pick in (each.pick for each in owner.parameters if each.pick):
            self._add([pick.var], self._cards(pick.source, {}) & self._passing(owner.condition, pick.var, True))
        return self._allowed[owner]

    def _given(self, condition: Expr, facts: Facts, truth: bool = True) -> Facts:
        cards = (var for var in t.free_variables(condition) if var.type == CARD)
        return {**facts, **{var: facts.get(var, self._all) & self._passing(condition, var, truth) for var in cards}}

    def _block(self, block: t.Block, facts: Facts) -> None:
        changed = {each.target for each in statements(block) if isinstance(each, t.Assign)}
        facts = {var: cards for var, cards in facts.items() if var not in changed}
        for statement in block:
            match statement:
                case t.If(_, condition, then, otherwise):
                    self._block(then, self._given(condition, facts))
                    self._block(otherwise, self._given(condition, facts, False))
                    continue
                case t.Assign(_, Var() as var, source) | t.For(_, var, source) | t.Choose(pick=t.Pick(var, source)):
                    self._add([var], self._cards(source, facts))
                case t.Invoke(_, event, args):
                    for var, arg in zip(event.variables, args, strict=False):
                        self._add([var], self._cards(arg, facts))
                case t.Move(_, cards, Op(ops.IF, (condition, then, otherwise))):
                    self._add(self._zones(then), self._cards(cards, self._given(condition, facts)))
                    self._add(self._zones(otherwise), self._cards(cards, self._given(condition, facts, False)))
                case t.Move(_, cards, zone):
                    self._add(self._zones(zone), self._cards(cards, facts))
                case t.Command(_, "create", (model, zone)):
                    made = self._cards(ops.CARD_NAMED(model) if model.type == TEXT else model, facts)
                    self._add(self._zones(zone), made)
                    self.created |= (
                        made if isinstance(model, Const) or self._is_from_the_catalogue(model) else frozenset()
                    )
            for inner in inner_blocks(statement):
                self._block(inner, facts)

    def _is_from_the_catalogue(self, model: Expr) -> bool:
        return any(isinstance(node, Read) and node.subject is self._rules.built_in.catalogue for node in t.walk(model))

    def _zones(self, zone: Expr) -> Sequence[Zone]:
        match zone:
            case Read(Zone() as family):
                return [family]
            case Op(ops.IF, (_, then, otherwise)):
                return [*self._zones(then), *self._zones(otherwise)]
        return self._rules.zones

    def _cards(self, expr: Expr, facts: Facts) -> Cards:
        """The cards that an expression may give, or that may be in the zone that it gives."""
        match expr:
            case _ if isinstance(expr, Const) or (expr.type.item or expr.type).kind not in ("card", "zone"):
                return frozenset()
            case Var():
                return (self._held[expr] if expr in self._followed else self._all) & facts.get(expr, self._all)
            case Read(Zone() as zone):
                return self._held[zone]
            case Query(kind, var, (source, where, by)) if by is var or kind not in ("list", "flatten"):
                return self._cards(source, facts) & self._passing(where, var, True)
            case Op(ops.CARD_NAMED, (Const(name),)):
                return frozenset(card for card in self._all if card.name == name)
            case Op(operation, args) if args and operation not in (ops.CARD_NAMED, ops.ZONE_OF, ops.ARGUMENT):
                return frozenset[Card]().union(*(self._cards(arg, facts) for arg in args))
        return self._all

    def _passing_uncached(self, condition: Expr, var: Var, truth: bool, depth: int = 0) -> Cards:
        """The cards that `var` could be, if the condition is to have this truth."""
        match condition:
            case _ if var not in t.free_variables(condition):
                return self._all
            case Op(ops.NOT, (inner,)):
                return self._passing(inner, var, not truth, depth)
            case Op(ops.AND | ops.OR as joiner, parts):
                first, *rest = (self._passing(part, var, truth, depth) for part in parts)
                return first.intersection(*rest) if (joiner is ops.AND) == truth else first.union(*rest)
            case Read(Value(is_attribute=False)) if depth < _DEEPEST and (body := self._opened(condition)):
                return self._passing(body, var, truth, depth + 1)
        return frozenset(card for card in self._all if self._truth(condition, var, card) is not (not truth))

    def _opened(self, read: Expr) -> Expr | None:
        if not isinstance(read, Read) or not isinstance(value := read.subject, Value) or value in self._adjusted:
            return None
        return t.substitute(value.body, dict(zip((each.var for each in value.parameters), read.args, strict=False)))

    def _truth(self, condition: Expr, var: Var, card: Card) -> bool | None:
        """None unless what the card prints decides it."""

        def printed(expr: Expr) -> object:
            match expr:
                case Read(Value(is_attribute=True) as value, args) if args == (var,) and value not in self._changing:
                    return card.name if value is self._rules.built_in.name else card.attributes.get(value.origin.name)
            raise ops.Unknown

        try:
            return bool(evaluate(condition, printed))
        except ops.Unknown:
            return None
