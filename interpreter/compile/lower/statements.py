"""Lowers statements."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.ruleset import Counter
from ....dsl.tree import Const, Expr, Op, Read, Var
from ....dsl.types import BOOLEAN, CARD, NUMBER, NUMBERS, PLAYERS, RECORD, TEXT
from ..ir import op
from . import actions, choices, components, events, expressions, rules

if TYPE_CHECKING:
    from .builder import Code


def lower(block: t.Block, code: Code) -> None:
    for statement in block:
        code.span = statement.span
        _statement(statement, code)


def _statement(statement: t.Statement, code: Code) -> None:
    match statement:
        case t.Assign(_, target, value):
            _assign(target, value, code)
        case t.If(_, condition, then, otherwise):
            with code.when(condition) as other:
                lower(then, code)
            with code.into(other):
                lower(otherwise, code)
        case t.For(_, var, source, body):
            with code.each(var, code.kept(source)):
                code.tick()
                lower(body, code)
        case t.While(_, condition, body):
            with code.loop():
                code.leave_loop(t.negated(condition))
                code.tick()
                lower(body, code)
        case t.Invoke(_, event, args, despite):
            events.invoke(event, args, despite, code)
        case t.Move():
            components.move(statement, code)
        case t.Choose():
            choices.choose(statement, code)
        case t.Menu():
            choices.menu(statement, code)
        case t.Together():
            choices.together(statement, code)
        case t.Take(_, player, offered, despite):
            actions.take(player, offered, code, despite=despite)
        case t.Offer():
            actions.offer(statement, code)
        case t.Start():
            _start(statement, code)
        case t.Stop():
            _stop(statement, code)
        case t.Command():
            _command(statement, code)
        case t.Outcome(_, word, players, capped, ending):
            code.do("declare", Const(word, TEXT), players, Const(capped, BOOLEAN), Const(ending, TEXT))
        case t.WinBy():
            _win_by(statement, code)


def _win_by(outcome: t.WinBy, code: Code) -> None:
    standing = code.let(op("players", PLAYERS))
    for key, highest in outcome.keys:
        keys = t.Query("list", outcome.var, (standing, t.TRUE, key), NUMBERS)
        code.set(standing, op("best_sides", PLAYERS, standing, keys, Const(highest, BOOLEAN)))
    drawn = op("several_sides", BOOLEAN, standing) if outcome.draw_on_tie else t.FALSE
    word = op("if", TEXT, drawn, Const("draw", TEXT), Const("win", TEXT))
    code.do("declare", word, standing, Const(outcome.capped, BOOLEAN), Const(outcome.ending, TEXT))


def _assign(target: Expr, value: Expr, code: Code) -> None:
    match target:
        case Var():
            code.set(target, code.kept(value))
        case Read(Counter() as counter, indices):
            components.store(expressions.slot(counter, indices, code), code.kept(value), code)
        case Op(name, args):
            code.do(f"assign_{name}", *args, value)


def _command(command: t.Command, code: Code) -> None:
    match command.word, command.args:
        case "pay", (amount, Read() as counter):
            components.pay(amount, counter, code)
        case "require", (condition,):
            with code.when(t.negated(condition)):
                code.fall_short()
        case "settle", _:
            rules.settle(code)
        case "create", (model, zone):
            assert isinstance(command.about, Var)
            code.set(command.about, op("create_named" if model.type == TEXT else "create", CARD, model, zone))
        case "end", _:
            code.do("end_phase", op("current", RECORD, about=command.about))
        case word, args:
            code.do(word, *args)


def _start(start: t.Start, code: Code) -> None:
    lowering = code.lowering
    given = {var: code.simple(code.kept(value)) for var, value in start.arguments}
    age = code.let(op("stamp", NUMBER), "age")
    for rule in (*start.rules, *filter(None, [start.expiry])):
        # An expiry's captures are variables at the `start`, even where the rule's parameters are the same ones.
        captured = [var if rule is start.expiry else given.get(var, var) for var in rule.captures]
        code.do("start", lowering.record(lowering.rule_shapes[rule], given[t.THIS], given[t.YOU], age, *captured))


def _stop(stop: t.Stop, code: Code) -> None:
    started = [
        rule
        for rule in code.lowering.rules.rules
        if rule.holder == "lasting" and rule.origin.name == stop.name and not rule.is_expiry
    ]
    if started:
        with rules.each_at_work(started, code) as row:
            fields: dict[Var, Expr] = {
                var: rules.field(row, index, var.type) for index, var in enumerate(stop.parameters, 4)
            }
            with code.when(t.substitute(stop.condition, fields)):
                code.do("stop", rules.field(row, 3, NUMBER))


def variables_declared(block: t.Block) -> list[Var]:
    """Those that are still in reach after the block."""
    found: list[object] = []
    for statement in block:
        match statement:
            case t.Assign(target=var) | t.Choose(pick=t.Pick(var=var)) | t.Command(about=Var() as var):
                found.append(var)
    return list(dict.fromkeys(var for var in found if isinstance(var, Var)))


def variables_read(block: t.Block) -> set[Var]:
    read = {node for node in t.mentioned(block) if isinstance(node, Var)}
    for start in (node for node in t.mentioned(block) if isinstance(node, t.Start)):
        read |= {var for rule in (*start.rules, *filter(None, [start.expiry])) for var in rule.captures}
    return read
