"""Checks statements."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from .. import operations as ops
from .. import parser
from .. import syntax as s
from .. import tree as t
from ..cardtext.patterns import Borrowed, Match
from ..diagnostics import RuleError, fault
from ..reading.nodes import Text
from ..ruleset import Counter, Event
from ..types import BOOLEAN, CARD, CARDS, EVENT, NONE, NUMBER, PLAYER, PLAYERS, TEXT, ZONE
from . import exchanges, lasting, phrases, references, signatures
from .expressions import as_list, check, convert, each, infer, items
from .scope import FAULTY, Scope


def code(text: Text | None, scope: Scope) -> t.Block:
    """Check a `do` or a `cost`. Its variables stay in `scope`."""
    with scope.checker.catching():
        return block(parser.statements(text), scope.with_chance()) if text is not None else ()
    return ()


def block(written: Sequence[s.Statement], scope: Scope) -> t.Block:
    checked: list[t.Statement] = []
    for statement in written:
        with scope.checker.catching():
            try:
                checked += _statement(statement, scope)
            except RuleError:
                if declared := _declared(statement):
                    scope.names[declared.id] = FAULTY
                raise
    return tuple(checked)


def _declared(statement: s.Statement) -> s.Name | None:
    if isinstance(statement, s.Choose):
        return statement.pick.name
    return statement.name if isinstance(statement, s.Let | s.Create) else None


def _condition(node: s.Expression | None, scope: Scope) -> t.Expr:
    """A fault in a condition should not hide those in the block under it."""
    with scope.checker.catching():
        return check(node, scope, BOOLEAN) if node else t.TRUE
    return t.TRUE


def _statement(node: s.Statement, scope: Scope) -> Iterator[t.Statement]:
    span = node.span
    match node:
        case s.Let():
            yield _let(node, scope)
        case s.Assign():
            yield _assign(node, scope)
        case s.If(_, condition, then, otherwise):
            yield t.If(
                span, _condition(condition, scope), block(then, scope.inner()), block(otherwise or (), scope.inner())
            )
        case s.While(_, condition, body):
            yield t.While(span, _condition(condition, scope), block(body, scope.inner()))
        case s.For():
            yield from _for(node, scope)
        case s.Invoke(_, s.Name(_, name) as hole, None) if isinstance(effect := scope.lookup(name), Match | Borrowed):
            yield from phrases.effect(effect, scope, hole)
        case s.Invoke(_, call, despite):
            yield _invoke(call, scope.checker.lifting(despite, scope), scope)
        case s.Move(_, cards, bottom, zone, despite):
            moved, to = each(lambda: check(cards, scope, CARDS), lambda: check(zone, scope, ZONE))
            _warn_of_a_stale_zone(cards, scope)
            yield t.Move(span, moved, to, bool(bottom), scope.checker.lifting(despite, scope))
        case s.Create():
            yield _create(node, scope)
        case s.Choose(_, player, may, pick, verb):
            chooser, choice = check(player, scope, PLAYER), signatures.pick(pick, scope, optional=True)
            scope.names[pick.name.id] = choice.var
            words = verb.id.replace("_", " ") if isinstance(verb, s.Name) else str(verb.value) if verb else "choose"
            yield t.Choose(span, chooser, choice, bool(may), words)
        case s.Menu(_, player, options):
            pure = scope.without_chance()
            entries = (
                (str(one.label.value), _condition(one.condition, pure), block(one.body, scope.inner()))
                for one in options
            )
            yield t.Menu(span, check(player, scope, PLAYER), tuple(entries))
        case s.Take(_, player, names, despite):
            yield t.Take(
                span, check(player, scope, PLAYER), actions(names, scope), scope.checker.lifting(despite, scope)
            )
        case s.Offer(_, names, players, until):
            mode = until.removeprefix("until ") if until else "each asked"
            yield t.Offer(span, check(players, scope, PLAYERS), actions(names, scope), mode)  # type: ignore[arg-type]
        case s.Start():
            yield from lasting.start(node, scope)
        case s.Stop():
            yield from lasting.stop(node, scope)
        case s.Command():
            yield from _command(node, scope)
        case s.Outcome():
            yield _outcome(node, scope)


def _invoke(call: s.Expression, despite: t.Lifting | None, scope: Scope) -> t.Statement:
    """Several cards or players in the first argument's place make the event happen for each."""
    if isinstance(call, s.Call) and call.arguments and call.receiver is None:
        event = scope.checker.event(call.name)
        wanted = [var.type for var in event.variables[event.kind == "action" :][:1]]
        if (
            wanted in ([CARD], [PLAYER])
            and (several := as_list(infer(call.arguments[0], scope))).type.item == wanted[0]
        ):
            each_one = t.Var("(each)", wanted[0], never_none=True)
            single = replace(call, arguments=(s.Name(call.arguments[0].span, each_one.name), *call.arguments[1:]))
            return t.For(call.span, each_one, several, (_invoke(single, despite, scope.binding(each_one)),))
    return t.Invoke(call.span, *references.event_call(call, scope), despite)


def actions(names: Sequence[s.Name], scope: Scope) -> tuple[Event, ...]:
    found = []
    for name in names:
        with scope.checker.catching():
            action = scope.checker.event(name, "action")
            if action.by_judge:
                raise fault("misplaced", f"`{name.id}` is a judge's action.", name.span, "Leave it out of this list.")
            scope.checker.offered.add(action)
            found.append(action)
    return tuple(action for action in dict.fromkeys(found) if not action.disabled)


def _let(node: s.Let, scope: Scope) -> t.Statement:
    value = (
        check(node.value, scope, kind)
        if (kind := node.type and signatures.named_type(node.type, scope))
        else infer(node.value, scope)
    )
    if not kind and NONE in (value.type, value.type.item):
        help = f"Write `let {node.name.id} as {'list of ' if value.type.item else ''}card = …`, or another type."
        raise fault("type", f"The type of `{node.name.id}` cannot be told from this.", node.value.span, help)
    var = scope.names[node.name.id] = t.Var(node.name.id, kind or value.type)
    scope.assignable.add(var)
    if not kind and var.type == ZONE:
        scope.zones_named[var] = False
    return t.Assign(node.span, var, value)


def _warn_of_a_stale_zone(moved: s.Expression, scope: Scope) -> None:
    """`let mine = you.hand` looks like a note of the cards, as a swap needs, but it names the zone."""
    var = scope.lookup(moved.id) if isinstance(moved, s.Name) else None
    if isinstance(var, t.Var) and scope.zones_named.get(var):
        message = f"`{var.name}` is a zone, so this moves the cards that it holds now, after the move above."
        help = f"For those that it held at first, write `let {var.name} as list of card = …`. Otherwise `as zone`."
        scope.checker.report.warn("type", message, moved.span, help)
    scope.zones_named.update(dict.fromkeys(scope.zones_named, True))


def _assign(node: s.Assign, scope: Scope) -> t.Statement:
    target = infer(node.target, scope.without_chance())
    is_counter = isinstance(target, t.Read) and isinstance(target.subject, Counter)
    if not (is_counter or target in scope.assignable or (isinstance(target, t.Op) and target.operation.setter)):
        help = "Only counters and `let` variables change. Move cards with `move`, and adjust a value with a rule."
        raise fault("misplaced", f"`{node.target.span.text}` cannot be assigned.", node.target.span, help)
    value = node.value if node.operator == "=" else s.Binary(node.span, node.target, node.operator[0], node.value)
    return t.Assign(node.span, target, check(value, scope, target.type))


def _for(node: s.For, scope: Scope) -> t.Block:
    query = s.as_query(node.over)
    if query is None or query.by:
        raise fault("syntax", "`for` takes `NAME in LIST`.", node.over.span, "Write `for p in players:`.")
    source, item = items(query if query.where else query.source, scope)
    var = t.Var(query.variable.id, item, never_none=True)
    inner, passing = scope.binding(var), list[t.Var]()
    inner.passing = passing if item == PLAYER else scope.passing
    loop = _loop(node, var, convert(source, PLAYERS, query.source.span) if node.together else source, inner)
    return exchanges.at_once(node.span, [loop], passing, scope) if passing else (loop,)


def _loop(node: s.For, var: t.Var, source: t.Expr, inner: Scope) -> t.Statement:
    if not node.together:
        return t.For(node.span, var, source, block(node.body, inner))
    count = next((index for index, each in enumerate(node.body) if not isinstance(each, s.Choose)), len(node.body))
    if not count:
        help = "Start it with what each player chooses. The rest runs once all have chosen."
        raise fault("misplaced", "`together` needs a choice first.", node.body[0].span, help)
    choices = block(node.body[:count], inner)
    chosen = tuple(choice.pick.var for choice in choices if isinstance(choice, t.Choose))
    return t.Together(node.span, var, source, choices, chosen, block(node.body[count:], inner))


def _create(node: s.Create, scope: Scope) -> t.Statement:
    scope.checker.check_card_name(node.model)
    model = infer(node.model, scope)
    model = model if model.type == TEXT else convert(model, CARD, node.model.span)
    zone, made = check(node.zone, scope, ZONE), t.Var(node.name.id if node.name else "made", CARD)
    if node.name:
        scope.names[node.name.id] = made
    return t.Command(node.span, "create", (model, zone), made)


def _command(node: s.Command, scope: Scope) -> Iterator[t.Statement]:
    span = node.span
    match node.word, node.operands:
        case "shuffle", (s.Expression() as zone,):
            yield t.Command(span, "shuffle", (check(zone, scope, ZONE),))
        case "deal", (s.Expression() as count, s.Expression() as source, s.Expression() as zones):
            yield exchanges.deal(span, count, source, zones, scope)
        case "swap", (s.Expression() as one, s.Expression() as other):
            yield from exchanges.swap(span, one, other, scope)
        case "pass", (s.Expression() as cards, s.Expression() as zone):
            yield exchanges.pass_(span, cards, zone, scope)
        case "reveal", (s.Expression() as cards, players):
            to = check(players, scope, PLAYERS) if players else ops.SEATS()
            yield t.Command(span, "reveal", (check(cards, scope, CARDS), to))
        case "cancel", (event,):
            if event is None and scope.lookup("event") is None:
                help = "Name it, as in `cancel current(attack)`."
                raise fault("misplaced", "No event is pending here for `cancel` to stop.", span, help)
            yield t.Command(span, "cancel", (check(event or s.Name(span, "event"), scope, EVENT),))
        case "end", (s.Name() as phase,):
            yield t.Command(span, "end", about=scope.checker.event(phase, "phase"))
        case "settle", _:
            yield t.Command(span, "settle")
        case "pay", (s.Expression() as amount, s.Expression() as source):
            counter = check(source, scope.without_chance(), NUMBER)
            if not (isinstance(counter, t.Read) and isinstance(counter.subject, Counter)):
                raise fault("type", "Payments come from a counter.", source.span, "Write `pay 2 from player.gold`.")
            yield t.Command(span, "pay", (check(amount, scope, NUMBER), counter))
        case "require", (s.Expression() as condition,):
            if not scope.in_cost:
                raise fault("misplaced", "`require` belongs in a `cost`.", span, "Move it there, or use `if`.")
            yield t.Command(span, "require", (check(condition, scope.without_chance(), BOOLEAN),))


def cost(text: Text | None, scope: Scope) -> t.Block:
    return code(text, replace(scope, in_cost=True))


def _outcome(node: s.Outcome, scope: Scope) -> t.Statement:
    ending = scope.origin.name
    if not node.rankings:
        players = check(node.players, scope, PLAYERS) if node.players else ops.MAKE_LIST(type=PLAYERS)
        return t.Outcome(node.span, node.word, players, node.capped, ending)  # type: ignore[arg-type]
    player = t.Var("player", PLAYER, never_none=True)
    keys = []
    for ranking in node.rankings:
        if ranking.key:
            key = check(ranking.key, scope.binding(player).without_chance(), NUMBER)
            keys.append((key, ranking.direction == "highest"))
        elif ranking is not node.rankings[-1]:
            raise fault("syntax", "`draw` is the last resort.", node.span, "Move `then draw` to the end.")
    return t.WinBy(node.span, player, tuple(keys), node.rankings[-1].key is None, node.capped, ending)
