"""Effects that change the totals and the marks of players and cards."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Counter, Value
from ...tree import Expr, number
from ...types import CARD, NUMBER, PLAYER
from ..calls import amount_in, call, event_way
from ..discourse import Discourse, if_there, refusal
from ..groups import minus, plus
from ..inflection import verb_of
from ..selection import pick
from ..senses import amount_of, carry_out, group_of, perform
from ..tallies import add, keep_count, new_counter, read
from ..terms import Kind, Stat
from .card_deeds import player_acting
from .ways import counter_ways


def stored(node: Node) -> Counter:
    counter: Counter | None = node.value.counter
    if counter is None:
        raise refusal(node, f"“{node.words}” is worked out, and not kept count of.", "Say “gets +1”, and for how long.")
    return counter


def _owners(d: Discourse, node: Node) -> Expr:
    """Whose total a deed changes. A bare command about a card's counter is about this card."""
    stat: Stat = node["s"].value
    words = node.get("whom") or node.get("whose")
    about_play = d.but(is_about_play=True, factor=None)
    owners = pick(about_play, group_of(about_play, words)) if words else d.subject or d.you
    if not words and stat.owner == CARD and d.subject is None and d.is_card:
        owners = t.THIS
    if (owners.type.item or owners.type) != stat.owner:
        raise refusal(node["s"], f"Only a {stat.owner and stat.owner.noun} has {node['s'].words}.")
    return owners


@perform.means("gain")
def _gain(d: Discourse, node: Node) -> None:
    if "m" in node:
        _gain(d, node.remade("deed", "gain", *node.flags, n=node["n"], s=node["s"]))
        _gain(d, node.remade("deed", "gain", *node.flags, n=node["m"], s=node["other"]))
        return
    if _is_a_gift(d, node):
        _transfer(d, node)
        return
    stat = node["s"].value
    if stat.counter is None and stat.owner == PLAYER and isinstance(stat.thing, Value) and "n" in node.parts:
        _add_to_what_is_worked_out(d, node, stat.thing)
        return
    counter = stored(node["s"])
    amount = None if node.flags & {"all", "half"} else amount_in(d, node)
    owners = _owners(d, node)
    if amount is None and not owners.type.item and d.expects("that_many"):
        had = if_there(owners, read(counter, owners))
        d.mention(d.let(node, had if "all" in node else ops.DIVIDE(had, number(2))), "as much as was lost")
    with d.each(owners) as (inner, owner):
        whole = read(counter, owner)
        part = amount or (whole if "all" in node else ops.DIVIDE(plus(whole, "up" in node), number(2)))
        if "loss" in node and inner.block is d.block:
            d.need(ops.AT_LEAST(whole, part))
        change(inner, node["s"], owner, part, "loss" in node)
    if amount is not None:
        d.mention(amount, "as much as that")


def _add_to_what_is_worked_out(d: Discourse, node: Node, value: Value) -> None:
    """A score that the game works out from the cards has a counter added to it."""

    def make() -> Counter:
        bonus = new_counter(d, f"extra {value.origin.name}", NUMBER, PLAYER)
        rule = keep_count(d, bonus, "value", value, t.TRUE)
        rule.adjustment, rule.operand, bonus.quiet = "add", read(bonus, value.parameters[0].var), False
        return bonus

    bonus, amount = d.amendments.once(("extra", value), make), amount_in(d, node)
    with d.each(_owners(d, node)) as (inner, owner):
        inner.emit(add(d, read(bonus, owner), minus(amount) if "loss" in node else amount))


def _is_a_gift(d: Discourse, node: Node) -> bool:
    """What one player gives another comes out of their own, where "Give each opponent 2 poison" costs nothing."""
    is_by_a_player = d.subject is not None and d.subject.type == PLAYER and (d.subject is not d.you or not d.is_card)
    return is_by_a_player and node["s"].value.owner == PLAYER and node.words.lower().startswith("give")


@perform.means("transfer")
def _transfer(d: Discourse, node: Node) -> None:
    amount, giver = amount_in(d, node), player_acting(d, node)
    d.gloss(node, "out of their own, as far as that goes")
    held = read(stored(node["s"]), giver)
    d.need(ops.AT_LEAST(held, amount))
    with d.each(_owners(d, node)) as (inner, receiver):
        given = inner.let(node, ops.LARGER(number(0), ops.SMALLER(amount, held)))
        change(inner, node["s"], giver, given, True)
        change(inner, node["s"], receiver, given, False)


def change(d: Discourse, word: Node, owner: Expr, amount: Expr, is_loss: bool) -> None:
    """Through the game's own event, if it has one. Life and scores may fall below 0, and nothing else does."""
    stat, total = word.value, read(stored(word), owner)
    if way := event_way(counter_ways(d, stat, is_loss), "amount"):
        is_negated = is_loss and way in counter_ways(d, stat, False)
        d.gloss(word, f"by the game's rule for “{way.event.name.replace('_', ' ')}”" * (way.event.name != word.words))
        call(
            d,
            word,
            way,
            {
                way.card if owner.type == CARD else way.whom or way.actor: owner,
                way.amount: minus(amount) if is_negated else amount,
            },
        )
    elif not is_loss:
        d.emit(add(d, total, amount))
    else:
        left = ops.SUBTRACT(total, amount)
        has_floor = not (d.words.is_usual("life", stat) or "score" in stat.name or d.words.is_usual("score", stat))
        d.emit(t.Assign(d.span, total, ops.LARGER(number(0), left) if has_floor else left))


@carry_out.means("bonus")
def _bonus(d: Discourse, node: Node) -> None:
    perform(
        d,
        node.remade("deed", "draw" if "cards" in node else "gain", **node.parts),
    )


@perform.means("tally")
@carry_out.means("tally")
def _tally(d: Discourse, node: Node) -> None:
    """Of a counter that belongs to the whole game."""
    counter, amount = node["s"].value.thing, amount_in(d, node)
    if not isinstance(counter, Counter):
        raise refusal(node["s"], f"“{node['s'].words}” is worked out, and not kept count of.", "Say “is increased by”.")
    total = read(counter)
    d.emit(
        t.Assign(d.span, total, amount) if "set" in node else add(d, total, minus(amount) if "loss" in node else amount)
    )


@perform.means("steal")
def _steal(d: Discourse, node: Node) -> None:
    amount, counter = amount_in(d, node), stored(node["s"])
    with d.each(_owners(d, node)) as (inner, victim):
        taken = inner.let(node, ops.LARGER(number(0), ops.SMALLER(amount, read(counter, victim))))
        change(inner, node["s"], victim, taken, True)
        change(inner, node["s"], player_acting(d, node), taken, False)


@perform.means("pay")
def _pay(d: Discourse, node: Node) -> None:
    total = read(stored(node["s"]), _owners(d, node))
    if "n" in node and node["n"].means == "x" and d.memory.x is None:
        d.memory.x = x = d.variable(NUMBER)
        d.need(ops.GREATER(total, number(0)))
        d.gloss(node["n"], "you choose it, from 1 up")
        d.prepare(node, t.Choose(d.span, d.actor, t.Pick(x, ops.RANGE(number(1), total), d.span), False, "pay"))
    amount = amount_in(d, node)
    if not d.scope.in_cost:
        d.need(ops.AT_LEAST(total, amount))
    d.emit(t.Command(d.span, "pay", (amount, total)))
    d.mention(amount, "as much as was paid")


@perform.means("set")
@carry_out.means("becomes")
def _set(d: Discourse, node: Node) -> None:
    with d.each(_owners(d, node)) as (inner, owner):
        total = read(stored(node["s"]), owner)
        inner.emit(
            t.Assign(
                d.span,
                total,
                ops.MULTIPLY(total, number(2)) if "doubled" in node else amount_of(inner.but(subject=owner), node["n"]),
            )
        )


@perform.means("swap_totals")
def _swap_totals(d: Discourse, node: Node) -> None:
    with d.each(_owners(d, node)) as (inner, other):
        mine, theirs = (read(stored(node["s"]), each) for each in (player_acting(d, node), other))
        kept = inner.let(node, mine)
        inner.emit(t.Assign(d.span, mine, theirs), t.Assign(d.span, theirs, kept))


@perform.means("mark")
def _mark(d: Discourse, node: Node) -> None:
    kind: Kind = node["state"].value
    things = d.subject or d.you
    if "what" in node:
        group = group_of(d.but(is_about_play=True), node["what"])
        if d.needs is not None or d.scope.in_cost:  # a price is paid only with what is not so already
            d.need(ops.negated(kind.test(group.single)) if group.single else t.TRUE)
            group = group if group.single else group.where(lambda each: ops.negated(kind.test(each)))
        things = pick(d, group)
    if not isinstance(kind.thing, Counter) or (things.type.item or things.type) != kind.item:
        raise refusal(node, f"“{node['state'].words}” follows from other things, and cannot just be made so.")
    with d.each(things) as (inner, each):
        inner.emit(t.Assign(d.span, read(kind.thing, each), t.TRUE if kind.is_flag else t.FALSE))
    d.handled(things, verb_of(kind.name) or kind.name)
