"""Checks a family of combinations as it is written."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

from ... import limits, parser
from ... import operations as ops
from ... import syntax as s
from ...diagnostics import already_reported, fault
from ...layers.merge import Definition
from ...reading.nodes import Fields, Text
from ...ruleset import Enum, Family, Parameter
from ...tree import FALSE, TRUE, Const, Expr, Read, Var, number
from ...types import BOOLEAN, CARD, CARDS, NUMBER, NUMBERS, ZONE, Type, list_of
from .. import expressions, signatures
from ..rules import name_of
from ..scope import Scope
from .kinds import Declared, Kind, Signature
from .patterns import ANY_NUMBER, ONE, ZERO, Pattern, Traits
from .questions import Questions

if TYPE_CHECKING:
    from ..checker import Checker


def word_of(kind: Definition) -> str:
    return kind.name.partition(".")[2]


def is_family(enum: Definition, checker: Checker) -> bool:
    return bool(checker.merged.kinds_of(enum.name) or enum.body.keys() & {"ranked_by", "wild", "worth"})


def declare(definition: Definition, checker: Checker) -> Enum:
    """Kinds rank in the order written. One with `above` goes just after the kind that it names."""
    kinds = checker.merged.kinds_of(definition.name)
    if not 0 < len(kinds) <= limits.KINDS:
        message = f"A family of combinations has from 1 to {limits.KINDS} kinds."
        help = "List each under its name, as in `PAIR: {size: 2, same: rank}`."
        raise fault("limit" if kinds else "missing-key", message, definition.span, help)
    words = [word_of(kind) for kind in kinds]
    for kind in kinds:
        if above := kind.body.text("above"):
            words.remove(word_of(kind))
            if above not in words:
                raise checker.unknown(f"other kind of `{definition.name}`", name_of(above), words)
            words.insert(words.index(above) + 1, word_of(kind))
    kind_of_word = Type("enum", definition.name)
    every = Const(tuple(range(len(words))), list_of(kind_of_word))
    return Enum(checker.origin_of(definition), tuple(words), kind_of_word, every)


def complete(enum: Enum, definition: Definition, checker: Checker) -> None:
    family, kinds = _Family(enum, definition, checker), []
    written = {word_of(kind): kind for kind in checker.merged.kinds_of(definition.name) if not kind.disabled}
    in_order = {word: written[word] for word in enum.members if word in written}
    for kind in in_order.values():
        with checker.catching():
            kinds.append(Kind(family.kind(kind), family.signature))
    if len(kinds) < len(in_order):
        raise already_reported()
    questions = Questions(enum, kinds, family.signature).values
    checker.rules.values += family.signature.values
    checker.rules.families[definition.name] = Family(enum, in_order, family.options, questions)


class _Family:
    """Checks a family's code. A `worth` or an `if` sees the whole set, and the rest see one card."""

    def __init__(self, enum: Enum, definition: Definition, checker: Checker) -> None:
        self._enum, self._checker = enum, checker
        bodies = [change.body for change in definition.history if isinstance(change, Definition)]
        self.options = Fields(definition.span, {key: node for body in bodies for key, node in body.items()})
        self._plain = checker.scope_of(definition)
        self._of_the_set = self._plain.inner()
        parameters = signatures.parameters(definition.parameters or (), self._of_the_set)
        cards, *context = parameters = parameters or (Parameter(Var("cards", CARDS, never_none=True)),)
        if cards.var.type not in (CARDS, NUMBERS) or not cards.var.name.endswith("s"):
            message = "A family's first parameter is the list to be combined, with a name in the plural."
            raise fault("type", message, definition.key.span, "Begin with `cards`, or `faces as list of number`.")
        self._of_the_set.names[cards.var.name] = cards.var
        self._item = Var(cards.var.name[:-1], CARD if cards.var.type == CARDS else NUMBER, never_none=True)
        self._of_the_context = self._plain.binding(*(each.var for each in context))
        self._of_a_card = self._of_the_context.binding(self._item)
        self.signature, self._traits = Signature(parameters, []), self._check_traits()

    def _check_traits(self) -> Traits:
        wild, rank = self.options.text("wild"), self.options.text("ranked_by")
        if wild and self._item.type != CARD:
            raise fault("misplaced", "Only cards can be wild.", wild.span, "Remove `wild`.")
        catalogue = ops.CONTENTS(Read(self._checker.rules.built_in.catalogue, (), ZONE))
        is_wild = self._trait(wild, "boolean") if wild else FALSE
        return Traits(self._item, is_wild, self._trait(rank, "number", "enum") if rank else None, catalogue)

    def _trait(self, text: Text, *kinds: str) -> Expr:
        """Something of each card. A bare name is short for `card.name`."""
        node, scope = parser.expression(text), self._of_a_card
        if isinstance(node, s.Name) and scope.lookup(node.id) is None:
            thing = self._checker.component(node, has_arguments=True)
            if getattr(thing, "parameters", None) or getattr(thing, "per", None):
                node = s.Call(node.span, s.Name(node.span, self._item.name), node)
        trait = expressions.infer(node, scope)
        if trait.type.kind not in kinds:
            wanted = {"boolean": "true or false", "number": "a number or a word of an enum"}.get(kinds[0], "one thing")
            help = f"Name an attribute or a value, or write an expression about `{self._item.name}`."
            raise fault("type", f"This is {trait.type}, where {wanted} is needed.", text.span, help)
        return trait

    def kind(self, definition: Definition) -> Declared:
        body, word = definition.body, Const(self._enum.members.index(word_of(definition)), self._enum.type)
        parts = [self._pattern(node, self._size(node)) for node in body.nodes("parts") if isinstance(node, Fields)]
        low, high = (_sum([getattr(part, end) for part in parts]) for end in ("low", "high"))
        whole = self._pattern(body, (low, high) if parts and "size" not in body else self._size(body))
        if parts and "size" in body:  # the other cards are kickers
            parts.append(Pattern(self._traits, _beyond(whole.low, high), _beyond(whole.high, low)))
        condition, worth = body.text("if"), body.text("worth") or self.options.text("worth")
        return Declared(
            self._checker.origin_of(definition),
            word,
            whole,
            tuple(parts),
            self._checker.setting(condition, self._of_the_set, BOOLEAN) if condition else TRUE,
            self._checker.setting(worth, self._of_the_set, NUMBER) if worth else None,
            body.flag("only_longest"),
        )

    def _size(self, body: Fields) -> tuple[Expr, Expr]:
        if "size" not in body:
            raise fault("missing-key", "This needs a `size`.", body.span, "Add one, such as `3`, `3..5` or `3+`.")
        low, high = self._range(body.required("size"), self._plain)
        if isinstance(low, Const) and low.value == 0:
            raise fault("bad-value", "A combination has at least one card.", body["size"].span, "Start from 1.")
        return low if isinstance(low, Const) else ops.LARGER(low, ONE), high

    def _range(self, text: Text, scope: Scope) -> tuple[Expr, Expr]:
        """`3`, `3..5`, or `3+` for three or more."""
        if text.endswith("+"):
            return expressions.check(parser.expression(text.part(0, len(text) - 1)), scope, NUMBER), ANY_NUMBER
        node = parser.expression(text)
        ends = (node.left, node.right) if isinstance(node, s.Binary) and node.operator == ".." else (node, node)
        low, high = (expressions.check(end, scope, NUMBER) for end in ends)
        match low, high:
            case Const(int(least)), Const(int(most)) if least > most:
                raise fault("bad-value", f"`{text}` is not a usable range.", text.span, "Put the lower number first.")
        return low, high

    def _pattern(self, body: Fields, size: tuple[Expr, Expr]) -> Pattern:
        where, totals = body.text("where"), body.fields("total")
        same = (self._trait(each, "text", "number", "enum", "boolean", "player") for each in body.texts("same"))
        total = None
        for name, _ in totals.entries():
            total = (self._trait(name, "number"), *self._range(totals.required(name), self._of_the_context))
        condition = self._trait(where, "boolean") if where else TRUE
        return Pattern(self._traits, *size, condition, tuple(same), self._runs(body), total)

    def _runs(self, body: Fields) -> tuple[Expr, ...]:
        run, aces = body.text("run"), body.texts("aces")
        if run is None:
            if aces:
                raise fault("misplaced", "`aces` is for a run.", body.key("aces").span, "Add `run`, or remove this.")
            return ()
        figure = self._trait(run, "number", "enum")
        if not aces:
            return (figure,)
        low, high = (number(each.number()) for each in aces)
        return ops.IF(ops.EQUAL(figure, high), low, figure), ops.IF(ops.EQUAL(figure, low), high, figure)


def _sum(sizes: list[Expr]) -> Expr:
    return ANY_NUMBER if ANY_NUMBER in sizes else reduce(ops.ADD, sizes) if sizes else ZERO


def _beyond(size: Expr, used: Expr) -> Expr:
    return ops.LARGER(ops.SUBTRACT(size, used), ZERO)
