"""Resolves a name to what it means: a variable, a definition, a word of an enum, or a built-in, in that order."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from .. import limits
from .. import operations as ops
from .. import syntax as s
from ..diagnostics import RuleError, already_reported, fault, quoted, unknown
from ..layers.merge import a
from ..ruleset import Counter, Dimension, Enum, Event, Parameter, Value, Zone
from ..source import Span
from ..tree import Const, Expr, Question, Read, Var, substitute
from ..types import CARDS, NUMBER, PLAYER, ZONE, Type
from . import expressions, functions, groups, phrases, signatures
from .scope import CHECKED, FAULTY, Scope


def resolve(node: s.Name | s.Call | s.Index | s.Can | s.Subsets | s.LetIn, scope: Scope, hint: Type | None) -> Expr:
    if isinstance(node, s.LetIn):
        return expressions.infer(node.result, scope.inner(**{node.let.name.id: _named(node.let, scope)}), hint)
    if isinstance(node, s.Subsets):
        return groups.subsets(node, scope)
    if isinstance(node, s.Can):
        return _can(node, scope)
    if isinstance(node, s.Index):
        return _indexed(node, scope)
    return _call(s.Call(node.span, None, node) if isinstance(node, s.Name) else node, scope, hint)


def _named(let: s.Let, scope: Scope) -> Expr:
    """An expression changes nothing, so a `let` in one can be spelt out wherever its name is used."""
    kind, pure = let.type and signatures.named_type(let.type, scope), scope.without_chance()
    value = expressions.check(let.value, pure, kind) if kind else expressions.infer(let.value, pure)
    level, parts = [value], 0
    for _ in range(limits.CODE_DEPTH):
        parts, level = parts + len(level), [part for each in level for part in getattr(each, "args", ())]
        if parts + len(level) > limits.LET_PARTS:
            break
    if level:
        help = "Give a part of it a name of its own under `values`."
        raise fault("limit", f"`{let.name.id}` stands for too long an expression.", let.name.span, help)
    return value


def _can(node: s.Can, scope: Scope) -> Expr:
    call, move = node.call, scope.checker.rules.built_in.move
    if isinstance(call, s.Call) and scope.checker.event(call.name) is move:  # which no statement calls by name
        card, zone = fit(
            move.name, move.parameters[::2], (*filter(None, [call.receiver]), *call.arguments), scope, call.span
        )
        return ops.CAN(card, ops.ZONE_OF(card), zone, about=Question(move, scope.checker.lifting(node.despite, scope)))
    event, args = event_call(call, scope, whole=False)
    return ops.CAN(*args, about=Question(event, scope.checker.lifting(node.despite, scope), node.word != "can"))


def _call(node: s.Call, scope: Scope, hint: Type | None, indices: tuple[s.Expression, ...] = ()) -> Expr:
    checker, name = scope.checker, node.name
    if node.receiver is None and not node.arguments:
        if (bound := scope.lookup(name.id)) is not None:
            if bound is FAULTY:
                raise already_reported()
            return bound if isinstance(bound, CHECKED) else phrases.value(bound, scope, name)
        if word := _word(name, scope, hint):
            return word
    if isinstance(node.receiver, s.Name) and (enum := checker.rules.enums.get(node.receiver.id)):
        if name.id not in enum.members and checker.merged.kinds_of(node.receiver.id):
            return _question(enum, node, scope)
        if name.id not in enum.members:
            raise unknown(enum.origin.name, name.id, name.span, enum.members)
        return Const(enum.members.index(name.id), enum.type)
    if node.receiver and not node.arguments and (part := _part(expressions.infer(node.receiver, scope), name, scope)):
        return part
    arguments = (*filter(None, [node.receiver]), *node.arguments, *indices)
    thing = checker.component(name, has_arguments=bool(arguments))
    if isinstance(thing, Value) and thing.by_seat and not arguments:
        return Read(thing, (_player_in_sight(name, scope),), thing.type)
    if isinstance(thing, Value):
        args = fit(thing.origin.name, thing.parameters, arguments, scope, node.span)
        return Read(thing, with_defaults(thing.parameters, args), thing.type)
    if isinstance(thing, Zone | Counter):
        return _place(thing, arguments, scope, node.span)
    if isinstance(thing, Enum) and not arguments:
        return thing.values
    if name.id in functions.NAMES:
        return functions.call(name, arguments, scope, node.span)
    raise _not_a_value(node, scope)


def _question(enum: Enum, node: s.Call, scope: Scope) -> Expr:
    """`Hand.best(cards)` and the like."""
    name, family = node.name, scope.checker.resolved(enum).origin.name
    questions = scope.checker.rules.families[family].questions
    if (value := questions.get(name.id)) is None:
        known = list(questions if node.arguments else enum.members)
        raise unknown(f"question about `{family}`" if node.arguments else family, name.id, name.span, known)
    args = fit(value.origin.name, value.parameters, node.arguments, scope, node.span)
    return Read(value, with_defaults(value.parameters, args), value.type)


def _indexed(node: s.Index, scope: Scope) -> Expr:
    subject = s.Call(node.span, None, node.subject) if isinstance(node.subject, s.Name) else node.subject
    if isinstance(subject, s.Call) and (subject.receiver or scope.lookup(subject.name.id) is None):
        thing = scope.checker.component(subject.name, has_arguments=True)
        if isinstance(thing, Zone | Counter) and len(thing.per) > bool(subject.receiver):
            return _call(s.Call(node.span, subject.receiver, subject.name), scope, None, node.indices)
    source, _ = expressions.items(node.subject, scope)
    if len(node.indices) != 1:
        raise fault("type", "A list takes one index.", node.span, "Write `list[1]` for its first item.")
    return ops.NTH(source, expressions.check(node.indices[0], scope, NUMBER))


def _player_in_sight(setting: s.Name, scope: Scope) -> Expr:
    for name in scope.variables():
        if isinstance(bound := scope.lookup(name), CHECKED) and bound.type == PLAYER:
            return bound
    help = "Set it for all seats alike, or give one seat a rule of its own about something that has a player."
    raise fault("misplaced", f"`{setting.id}` differs by seat, and is read here for no player.", setting.span, help)


def _word(name: s.Name, scope: Scope, hint: Type | None) -> Const | None:
    enums = scope.checker.words.get(name.id, [])
    hinted = [enum for enum in enums if hint and enum.type in (hint, hint.item)]
    if not hinted and (not enums or scope.checker.component(name, has_arguments=False)):
        return None
    if len(hinted or enums) > 1:
        help = f"Write {' or '.join(f'`{enum.origin.name}.{name.id}`' for enum in enums)}."
        raise fault("ambiguous-name", f"Several enums have the word `{name.id}`.", name.span, help)
    enum = (hinted or enums)[0]
    return Const(enum.members.index(name.id), enum.type)


def _part(whole: Expr, name: s.Name, scope: Scope) -> Expr | None:
    """An index of a zone, or an argument of an event."""
    rules = scope.checker.rules
    if whole.type == ZONE:
        for dimension in (dimension for zone in rules.zones for dimension in zone.per if dimension.name == name.id):
            return ops.ZONE_INDEX(whole, type=dimension.type, about=name.id)
    if whole.type.kind == "event":
        events = [event for event in rules.events if whole.type.name in ("", event.name)]
        having = {var.type: event for event in events for var in event.variables if var.name == name.id}
        if len({kind.noun if not kind.item else kind for kind in having}) > 1:
            message = f"`{name.id}` has different types in {quoted(event.name for event in having.values())}."
            raise fault("ambiguous-name", message, name.span, f"Name the event: `current(EVENT).{name.id}`.")
        for kind in having:
            return ops.ARGUMENT(whole, Const(() if kind.item else None, kind), type=kind, about=name.id)
    return None


def _place(thing: Zone | Counter, arguments: Sequence[s.Expression], scope: Scope, span: Span) -> Expr:
    name, missing = thing.origin.name, len(thing.per) - len(arguments)
    if missing < 0 or (missing and isinstance(thing, Counter)):
        form = f"{name}[{', '.join(dimension.name for dimension in thing.per)}]" if thing.per else name
        owner = f"one for each {' and '.join(each.name for each in thing.per)}" if thing.per else "only one"
        short = f", or `{thing.per[0].name}.{name}`" if len(thing.per) == 1 else ""
        raise fault("type", f"Of `{name}` there is {owner}.", span, f"Write `{form}`{short}.")
    args = expressions.each(*(partial(_index, *pair, scope) for pair in zip(arguments, thing.per, strict=False)))
    return Read(thing, args, thing.type if isinstance(thing, Counter) else CARDS if missing else ZONE)


def _index(node: s.Expression, dimension: Dimension, scope: Scope) -> Expr:
    expr = expressions.infer(node, scope, dimension.type)
    if dimension.name == "team" and expr.type == PLAYER:
        return Read(scope.checker.rules.built_in.team, (expr,), NUMBER)
    if dimension.type == PLAYER and isinstance(expr, Const) and expr.type == NUMBER:  # `hand[0]`, as in views
        return ops.SEAT(expr)
    return expressions.convert(expr, dimension.type, node.span)


def fit(
    name: str,
    parameters: Sequence[Parameter],
    arguments: Sequence[s.Expression],
    scope: Scope,
    span: Span,
    given: tuple[Expr, ...] = (),
    whole: bool = True,
) -> tuple[Expr, ...]:
    """Check a call's arguments, after those already `given`."""
    wanted = parameters[len(given) :]
    lacking = [each for each in wanted[len(arguments) :] if each.default is None and (whole or not each.pick)]
    if lacking or len(arguments) > len(wanted):
        form = f"{name}({', '.join(each.var.name for each in wanted)})" if wanted else name
        problem = f"needs {quoted(each.var.name for each in lacking)}" if lacking else "is given too many arguments"
        raise fault("type", f"`{name}` {problem}.", span, f"Write `{form}`.")
    checks = (
        partial(expressions.check, node, scope, each.var.type) for node, each in zip(arguments, wanted, strict=False)
    )
    checked = expressions.each(*checks)
    for each, node in zip(wanted, arguments, strict=False):
        scope.checker.check_spelling(each.var, node)
    return (*given, *checked)


def with_defaults(parameters: Sequence[Parameter], args: Sequence[Expr]) -> tuple[Expr, ...]:
    values: dict[Var, Expr] = {each.var: arg for each, arg in zip(parameters, args, strict=False)}
    for parameter in parameters[len(args) :]:
        assert parameter.default
        values[parameter.var] = substitute(parameter.default, values)
    return tuple(values.values())


def event_call(node: s.Expression, scope: Scope, whole: bool = True) -> tuple[Event, tuple[Expr, ...]]:
    """`draw(p, 2)`, `p.play(card)` or `pass`. Unless `whole`, an action's choices may be left open."""
    node = s.Call(node.span, None, node) if isinstance(node, s.Name) else node
    if not isinstance(node, s.Call):
        raise fault("syntax", "This does nothing.", node.span, "Call an event, or assign with `=`.")
    event = scope.checker.event(node.name)
    built_in = scope.checker.rules.built_in
    if event in (built_in.move, built_in.pay, built_in.deck):
        help = "Write `move CARDS to ZONE`, or `pay AMOUNT from COUNTER`."
        raise fault("misplaced", f"`{event.name}` cannot be called like this.", node.span, help)
    if event is built_in.game:
        raise fault("misplaced", "The game cannot be called.", node.span, "Call one of its phases.")
    arguments = (*filter(None, [node.receiver]), *node.arguments)
    given = (scope.actor,) if event.kind == "action" and node.receiver is None else ()
    args = fit(event.name, event.parameters, arguments, scope, node.span, given, whole)
    if event is built_in.resolve:
        scope.checker.asked_abilities.add(with_defaults(event.parameters, args)[2])
    return event, args


def _not_a_value(node: s.Call, scope: Scope) -> RuleError:
    name, checker = node.name, scope.checker
    if definition := checker.merged.named.get(name.id):
        if definition.disabled and definition.kind == "value":
            note = ("it is disabled here", definition.history[-1].span)
            return fault("unknown-name", f"`{name.id}` is disabled.", name.span, "Disable what reads it too.", note)
        help = (
            f"To test it, write `can {name.id}` or `during {name.id}`." if definition.kind != "rule" else "Use a value."
        )
        return fault("type", f"`{name.id}` is {a(definition.kind)}, not a value.", name.span, help)
    if name.id in ("you", "this"):
        help = "Here, name the player or the card by a parameter, or use `active`."
        return fault("unknown-name", f"Only card text and lasting rules have `{name.id}`.", name.span, help)
    variables = [] if node.receiver else list(scope.variables())
    values = [each.name for each in checker.merged.of("value", "attribute", "zone", "counter", "enum")]
    known = [*variables, *values, *([] if node.receiver else checker.words), *functions.NAMES, *checker.built_in_values]
    here = f"The names given here are {quoted(dict.fromkeys(variables))}." if variables else "Define it under `values`."
    return checker.unknown("value, zone or counter", name, known, here)
