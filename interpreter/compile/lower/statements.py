"""Lowers statements."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Counter
from ....dsl.tree import Const, Expr, Op, Read, Var
from ....dsl.types import BOOLEAN, NUMBERS, TEXT
from ...program import primitives as prim
from ...program.shapes import RULE
from . import actions, card_moves, choices, counters, events, refills, rules, secrecy, sets
from .records import field, fields, record
from .settling import settle

if TYPE_CHECKING:
    from .builder import Builder


def lower(statement: t.Statement, code: Builder) -> None:
    match statement:
        case t.Assign(_, target, value):
            refills.prepare([value], code)
            value = secrecy.evaluated(value, statement, code, target)
            if isinstance(target, Read):
                target = t.rebuilt(target, lambda index: secrecy.evaluated(index, statement, code))
            _assign(target, value, code)
        case t.If(_, condition, then, otherwise):
            with code.when(secrecy.evaluated(condition, statement, code)) as other:
                code.run(then)
            with code.into(other):
                code.run(otherwise)
        case t.For(_, var, source, body):
            refills.prepare([source], code)
            with code.each(var, code.kept(secrecy.evaluated(source, statement, code, var))):
                code.spend()
                code.run(body)
        case t.While(_, condition, body):
            with code.loop():
                code.leave_loop(ops.negated(condition))
                code.spend()
                code.run(body)
        case t.Invoke():
            refills.prepare([*statement.args], code)
            events.invoke(statement, code)
        case t.Move():
            refills.move(statement, code)
        case t.Exchange():
            card_moves.exchange(statement, code)
        case t.Choose(_, player, pick, optional, verb) if pick.sizes:
            search = sets.Search(pick, pick.such_that, code.origin, code.lowering)
            sets.choose(search, code.simple(player), verb, code, optional)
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
            refills.prepare([*statement.args], code)
            _command(statement, code)
        case t.Outcome(_, word, players, capped, ending):
            code.do(prim.DECLARE(Const(word, TEXT), players, Const(capped, BOOLEAN), Const(ending, TEXT)))
        case t.WinBy():
            _win_by(statement, code)


def _win_by(outcome: t.WinBy, code: Builder) -> None:
    standing = code.let(ops.PLAYERS_LEFT())
    for key, highest in outcome.keys:
        keys = t.Query("list", outcome.var, (standing, t.TRUE, key), NUMBERS)
        code.set(standing, prim.BEST_SIDES(standing, keys, Const(highest, BOOLEAN)))
    drawn = prim.SEVERAL_SIDES(standing) if outcome.draw_on_tie else t.FALSE
    word = ops.IF(drawn, Const("draw", TEXT), Const("win", TEXT))
    code.do(prim.DECLARE(word, standing, Const(outcome.capped, BOOLEAN), Const(outcome.ending, TEXT)))


def _assign(target: Expr, value: Expr, code: Builder) -> None:
    match target:
        case Var():
            code.set(target, code.kept(value))
        case Read(Counter() as counter, indices):
            counters.store(code.kept(value), counters.slot(counter, indices, code), code)
        case Op(operation, args) if operation.setter:
            code.do(operation.setter(*args, value))


def _command(command: t.Command, code: Builder) -> None:
    match command.word, command.args:
        case "pay", (amount, Read() as counter):
            events.pay(secrecy.evaluated(amount, command, code), counter, code)
        case "require", (condition,):
            with code.when(ops.negated(condition)):
                code.fall_short()
        case "settle", _:
            settle(code)
        case "create", (model, zone):
            assert isinstance(command.about, Var)
            model = secrecy.evaluated(model, command, code)
            code.set(command.about, (prim.CREATE_NAMED if model.type == TEXT else prim.CREATE)(model, zone))
        case "end", _:
            code.do(prim.END_PHASE(ops.CURRENT(about=command.about)))
        case "shuffle", (zone,):
            code.do(prim.SHUFFLE(slot := code.simple(zone)))
            code.spend(ops.COUNT(ops.CONTENTS(slot)))
        case word, args:
            code.do({"reveal": prim.REVEAL, "cancel": prim.CANCEL}[word](*args))


def _start(start: t.Start, code: Builder) -> None:
    lowering = code.lowering
    given = {var: code.simple(code.kept(secrecy.evaluated(value, start, code))) for var, value in start.arguments}
    code.put(prim.CLOCK, prim.PLUS(prim.CLOCK(), t.number(1)))
    age = code.let(prim.CLOCK(), "age")
    for rule in (*start.rules, *filter(None, [start.expiry])):
        # An expiry's captures are variables at the `start`, even where the rule's parameters are the same ones.
        captured = [var if rule is start.expiry else given.get(var, var) for var in rule.captures]
        code.scan(prim.LASTING(), rule.origin)
        code.do(prim.START(record(RULE, lowering.rule_shapes[rule], given[t.THIS], given[t.YOU], age, *captured)))


def _stop(stop: t.Stop, code: Builder) -> None:
    named = (rule for rule in code.lowering.rules.rules if rule.origin.name == stop.name)
    if started := [rule for rule in named if rule.holder == "lasting" and not rule.is_expiry]:
        with rules.each_at_work(started, code) as row:
            with code.when(t.substitute(stop.condition, fields(row, stop.parameters))):
                code.do(prim.STOP(field(row, "age")))
