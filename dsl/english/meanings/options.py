"""Effects that leave something to a player: "may", prices, modes, and "if you do"."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Const, Expr
from ...types import BOOLEAN, PLAYERS
from ..discourse import Discourse, refusal
from ..selection import pick
from ..senses import carry_out, group_of
from ..tallies import add
from .effects import in_order, remembered, steps_in, subjects, whoever, with_its_subject


@carry_out.means("attempt")
def _attempt(d: Discourse, node: Node) -> None:
    inner, can = _tried(d, [node["e"]])
    if can == t.TRUE:
        raise refusal(node["next"], "The sentence before this one always happens.", "Start that one with “You may”.")
    remembered(d, can)
    d.emit(*inner.statements)


def _tried(d: Discourse, steps: list[Node], all_needed: bool = False) -> tuple[Discourse, Expr]:
    """Some steps, and whether the first could be done in full."""
    needs: list[Expr] = []
    inner = d.nested().but(needs=needs)
    in_order(inner, [each for step in steps for each in steps_in(step)], all_needed)
    made = {getattr(each, "target", None) for each in inner.statements}
    made |= {each.pick.var for each in inner.statements if isinstance(each, t.Choose)}
    known = [need for need in needs if not made & set(t.free_variables(need))]
    if d.needs is not None:
        d.needs += known
    return inner, ops.all_of(*known)


def _refuse_a_new_subject(effect: Node) -> None:
    subject = next((each["who"] for each in effect.walk() if "who" in each.parts), None)
    if subject and subject.start == effect.start:
        raise refusal(subject, f"A verb is needed here, and not “{subject.words}”.", "Say “make”, or “give”.")


@carry_out.means("bargain")
def _bargain(d: Discourse, node: Node) -> None:
    _refuse_a_new_subject(node["e"])
    inner, can = _tried(d, [node["price"]], all_needed=True)
    carry_out(inner.but(needs=None), node["e"])
    d.when(can, inner)


@carry_out.means("may")
def _may(d: Discourse, node: Node) -> None:
    if d.rule and d.rule.kind == "ability" and not d.rule.works_in and any("placed" in each for each in node.walk()):
        raise refusal(node, "This card is not yet being played while it is there.")
    _refuse_a_new_subject(node["e"])
    asked = whoever(d, node["who"]) if "who" in node else d.actor
    is_recalled = d.expects("if_done", "otherwise", "or_as_usual")
    held = d.variable(BOOLEAN) if is_recalled and not asked.type.item else None
    lists = (d.variable(PLAYERS), d.variable(PLAYERS)) if is_recalled and asked.type.item else None
    d.emit(*(t.Assign(d.span, var, Const((), PLAYERS) if lists else t.FALSE) for var in lists or [held] if var))
    with d.each(asked) as (outer, player):
        if player is not d.you:
            d.mention(player, "that player")
        inner, can = _tried(outer.but(subject=player, needs=None), [node["e"]])
        yes = [add(d, lists[0], player)] if lists else [t.Assign(d.span, held, t.TRUE)] if held else []
        no = (add(d, lists[1], player),) if lists else ()
        outer.emit(t.Menu(d.span, player, (("accept", can, (*inner.statements, *yes)), ("decline", t.TRUE, no))))
    d.memory.held, d.memory.offered = held, lists


@carry_out.means("if_done")
def _if_done(d: Discourse, node: Node) -> None:
    held, lists = d.memory.held, d.memory.offered
    if lists:
        with d.each(lists["not" in node]) as (inner, player):
            d.mention(player, "that player")
            carry_out(inner, node["e"])
    elif held:
        carry_out(inner := d.nested(), node["e"])
        d.when(ops.negated(held) if "not" in node else held, inner)
    else:
        raise refusal(node, "It is not clear what may have been done.", "Start the sentence before with “You may”.")
    d.memory.held, d.memory.offered = held, lists


@carry_out.means("ransom")
def _ransom(d: Discourse, node: Node) -> None:
    if with_its_subject(d, node):
        return
    penalty = d.nested()
    if is_of_its_target := node["who"].mentions("it"):  # "unless its controller pays"
        carry_out(penalty.but(ahead=d.ahead), node["e"])
    payer = pick(d, group_of(d, node["who"]))
    if payer.type.item:
        raise refusal(node["who"], "Only one player can pay to stop this.")
    if not is_of_its_target:
        carry_out(penalty, node["e"])
    price = node["price"].remade("step", "act", d=node["price"])
    paying, can = _tried(d.but(subject=payer, needs=None), [price])
    options = (uncapitalised(price), can, paying.statements), ("decline", t.TRUE, penalty.statements)
    d.emit(t.If(d.span, ops.is_none(payer), penalty.statements, (t.Menu(d.span, payer, options),)))


def uncapitalised(node: Node) -> str:
    return node.words[0].lower() + node.words[1:]


@carry_out.means("modes", "either_step")
def _modes(d: Discourse, node: Node) -> None:
    modes: list[Node] = []
    rest = node.get("m") or node
    while rest.means in ("modes", "either_step") and "b" in rest:
        modes, rest = [*modes, rest["a"]], rest["b"]
    modes.append(rest["a"] if rest.means == "modes" else rest)
    if node.means == "either_step" and "who" in modes[0] and modes[0]["who"] is not d.bound:
        with subjects(d, modes[0]["who"]) as inner:
            _modes(inner, node)
        return
    options = []
    for mode in modes:
        known_before = len(d.memory.referents)
        with d.host.targets_in_place(d.scope):
            inner, _ = _tried(d.but(needs=None), [mode])
        options.append((uncapitalised(mode), t.TRUE, inner.statements))
        del d.memory.referents[known_before:]
    d.emit(t.Menu(d.span, d.actor, tuple(options)))
