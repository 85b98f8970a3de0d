"""What effects do to totals and to the course of the game: damage, gains and losses, turns, dice and endings."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Counter, Event
from ...tree import Const, Expr, Read, Var, number
from ...types import BOOLEAN, CARD, CARDS, EVENT, NUMBER, PLAYER, PLAYERS, Type
from ..calls import amount_in, call, event_way, repeatedly
from ..discourse import Discourse, refusal
from ..groups import Group, minus, several
from ..selection import named, pick
from ..senses import amount_of, carry_out, group_of, perform
from ..tallies import add, keep_count, new_counter, phase_of, read, turn_of
from ..terms import Kind, Stat, Way, during, pending
from .card_deeds import objects, player_acting
from .ways import counter_ways, damage_ways, extra_turn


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
    counter = stored(node["s"])
    amount = None if node.flags & {"all", "half"} else amount_in(d, node)
    with d.each(_owners(d, node)) as (inner, owner):
        whole = read(counter, owner)
        part = amount or (whole if "all" in node else ops.DIVIDE(whole, number(2)))
        if "loss" in node and inner.block is d.block:
            d.need(ops.AT_LEAST(whole, part))
        change(inner, node["s"], owner, part, "loss" in node)
    if amount is not None:
        d.mention(amount, "as much as that")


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
        Node(
            "deed",
            "draw" if "cards" in node else "gain",
            frozenset(),
            node.parts,
            None,
            node.sentence,
            node.start,
            node.end,
        ),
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
            t.Assign(d.span, total, ops.MULTIPLY(total, number(2)) if "doubled" in node else amount_of(d, node["n"]))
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
    things = objects(d.but(is_about_play=True), node) if "what" in node else d.subject or d.you
    if not isinstance(kind.thing, Counter) or (things.type.item or things.type) != kind.item:
        raise refusal(node, f"“{node['state'].words}” follows from other things, and cannot just be made so.")
    with d.each(things) as (inner, each):
        inner.emit(t.Assign(d.span, read(kind.thing, each), t.TRUE if kind.is_flag else t.FALSE))


@perform.means("damage")
def _damage(d: Discourse, node: Node) -> None:
    if node.flags & {"sized"} or "by" in node:
        raise refusal(node, f"“{node.words}” does not say how much damage there is.", "Give a number.")
    amount = amount_in(d, node)
    if "anything" in node:
        _damage_anything(d, node, amount)
        return
    aiming = d.but(factor=None, is_about_play=True)
    if "passive" in node:
        victims = d.subject or d.you
    elif "whom" in node and node["whom"].means == "both":
        parts = [pick(aiming, part) for part in group_of(aiming, node["whom"]).parts]
        victims = parts.pop()
        for part in parts:
            hurt(d, node, part, amount)
    elif (
        victims_named := pick(aiming, group_of(aiming, node["whom"])) if "whom" in node else d.memory.sufferer
    ) is None:
        raise refusal(node, f"“{node.words}” does not say to whom.", "Add “to target opponent”, or “to each opponent”.")
    else:
        victims = victims_named
    hurt(d, node, victims, amount)
    if "twofold" in node:
        hurt(d, node, pick(aiming, group_of(aiming, node["other"])), amount_of(d, node["m"]))
    d.memory.sufferer = victims
    d.mention(amount, "as much as that")


def _damage_anything(d: Discourse, node: Node, amount: Expr) -> None:
    """A player, or a card in play if cards take damage too."""
    branches = []
    for label, kind in (("a player", PLAYER), ("a card", CARD)):
        if kind == PLAYER or any(way.card for way in damage_ways(d)):
            words = Node("subject", "bound", frozenset(), {}, None, node.sentence, node.start, node.end)
            inner = d.nested().but(factor=None)
            hurt(inner, node, pick(inner, Group(kind, words, "some"), verb="target"), amount)
            branches.append((f"target {label}", t.TRUE, inner.statements))
    d.emit(*([t.Menu(d.span, d.actor, tuple(branches))] if branches[1:] else branches[0][2]))


def hurt(d: Discourse, node: Node, victims: Expr, amount: Expr) -> None:
    kind: Type = victims.type.item or victims.type
    way = event_way([way for way in damage_ways(d) if (way.card if kind == CARD else way.whom)], "amount")
    life = d.words.stat("life", kind)
    if way is None and (life is None or life.counter is None):
        raise refusal(node, f"A {kind.noun} cannot take damage in this game.")
    if isinstance(amount, t.Op | Read) and victims.type.item:
        amount = d.let(node, amount)
    with d.each(victims) as (inner, victim):
        if way:
            source = {way.doer: d.subject} if d.subject and d.subject.type == CARD and "passive" not in node else {}
            call(inner, node, way, {**source, way.card if kind == CARD else way.whom: victim, way.amount: amount})
        elif life and life.counter:
            inner.emit(t.Assign(d.span, read(life.counter, victim), ops.SUBTRACT(read(life.counter, victim), amount)))


@perform.means("prevent")
def _prevent(d: Discourse, node: Node) -> None:
    way = d.memory.way
    if d.rule is None or d.rule.kind != "instead" or way is None or way.amount is None:
        raise refusal(node, "There is nothing here to prevent.", "Start with “If you would take damage, …”.")
    if "n" in node:
        happen_with(d, way, ops.SUBTRACT(way.amount, amount_in(d, node)))


def happen_with(d: Discourse, way: Way, amount: Expr) -> None:
    """The game event that is being replaced, with another amount. With none left, it does not happen."""
    arguments = tuple(amount if var is way.amount else var for var in way.event.variables)
    d.emit(t.If(d.span, ops.GREATER(amount, number(0)), (t.Invoke(d.span, way.event, arguments),)))


@perform.means("cancel")
def _cancel(d: Discourse, node: Node) -> None:
    if "card" in node:
        _cancel_a_card(d, node)
    elif "v" in node:
        for way in node["v"].value.ways:
            d.emit(t.If(d.span, during(way.event), (t.Command(d.span, "cancel", (pending(way.event),)),)))
    elif d.rule and d.rule.kind == "before" and isinstance(d.rule.target, Event):
        d.emit(t.Command(d.span, "cancel", (pending(d.rule.target),)))
    elif not (d.rule and d.rule.kind == "instead"):
        raise refusal(
            node, "There is nothing here to cancel.", "Start with when it happens, as in “When … attacks, …”."
        )


def _cancel_a_card(d: Discourse, node: Node) -> None:
    """One whose effect is waiting for responses. This card's own effect is the innermost, so the search goes outward."""
    resolve, group = d.words.rules.built_in.resolve, group_of(d, node["what"])
    outer, card = Var("outer", EVENT), Var("card", CARD)
    of_card = ops.ARGUMENT(outer, Const(None, CARD), type=CARD, about="card")
    waiting, events = d.variable(CARDS), ops.is_not_none(outer)

    def outward(*steps: t.Statement) -> list[t.Statement]:
        is_other = ops.all_of(ops.IS(outer, about=resolve), ops.UNEQUAL(of_card, t.THIS))
        body = (
            t.If(d.span, is_other, (t.Assign(d.span, card, of_card), *steps)),
            t.Assign(d.span, outer, ops.PARENT(outer)),
        )
        return [t.Assign(d.span, outer, pending(resolve)), t.While(d.span, events, body)]

    d.emit(t.Assign(d.span, waiting, Const((), waiting.type)), *outward(add(d, waiting, card)))
    chosen = named(d, group) if group.known else pick(d, group.but(known=waiting, how="some"), verb="target")
    d.emit(*outward(t.If(d.span, ops.IN(card, several(chosen)), (t.Command(d.span, "cancel", (outer,)),))))


@perform.means("win")
def _win(d: Discourse, node: Node) -> None:
    declare(d, node, several(player_acting(d, node)))


def declare(d: Discourse, node: Node, players: Expr) -> None:
    d.emit(t.Outcome(d.span, "lose" if "lost" in node else "win", players, False, d.scope.origin.name))


@carry_out.means("game_ends")
def _game_ends(d: Discourse, node: Node) -> None:
    if "drawn" in node:
        d.emit(t.Outcome(d.span, "draw", ops.MAKE_LIST(type=PLAYERS), False, d.scope.origin.name))
        return
    phases = d.words.rules.built_in.game.phases
    playing = [each for each in phases if each not in d.words.setup and not each.schedule.only_when_called]
    if len(playing) < 2:
        raise refusal(node, "This does not say who wins.", "Say “the player with the most … wins”.")
    d.gloss(node, "and is decided as it usually is, if it has not ended before")
    over = d.amendments.once("game over", lambda: _stop_switch(d, playing[0]))
    d.emit(t.Assign(d.span, read(over), t.TRUE), t.Command(d.span, "end", about=playing[0]))


def _stop_switch(d: Discourse, phase: Event) -> Counter:
    over = new_counter(d, "game has ended", BOOLEAN)
    d.amendments.put(
        phase.schedule,
        "until",
        ops.any_of(read(over), phase.schedule.until or t.FALSE)
        if phase.schedule.until or phase.schedule.times
        else None,
    )
    return over


@perform.means("skip")
def _skip(d: Discourse, node: Node) -> None:
    if "draw" in node or "nth" in node:
        raise refusal(node, f"“{node.words}” is a standing rule, and not something done once.")
    phase = phase_of(node["p"])

    def make() -> Counter:
        owed = new_counter(d, f"{phase.name} skips", NUMBER, PLAYER)
        left = read(owed, phase.variables[0])
        rule = keep_count(d, owed, "instead", phase, ops.GREATER(left, number(0)), add(d, left, number(-1)))
        rule.is_quiet = False
        return owed

    d.gloss(node, "the next one")
    d.emit(add(d, read(d.amendments.once(("skips", phase), make), player_acting(d, node)), number(1)))


@perform.means("extra_turn")
def _extra_turn(d: Discourse, node: Node) -> None:
    if "bounded" in node:
        raise refusal(node, f"“{node.words}” does not say how many.")

    def make() -> Counter:
        queue, next_up = new_counter(d, "extra turns to come", PLAYERS), Var("next_up", PLAYER)
        waiting = read(queue)
        others = ops.LAST_FEW(waiting, ops.SUBTRACT(ops.COUNT(waiting), number(1)))
        take = t.If(d.span, ops.IN(next_up, ops.PLAYERS_LEFT()), (t.Invoke(d.span, extra_turn(d, node), (next_up,)),))
        body = t.Assign(d.span, next_up, ops.FIRST(waiting)), t.Assign(d.span, waiting, others), take
        is_owed = ops.GREATER(ops.COUNT(waiting), number(0))
        is_outermost = ops.negated(during(extra_turn(d, node)))
        rule = keep_count(
            d, queue, "after", turn_of(d, node), ops.all_of(is_owed, is_outermost), t.While(d.span, is_owed, body)
        )
        rule.order = (rule.order[0], 1, "", 0)  # once the turn has been counted
        return queue

    once = d.nested()
    once.emit(add(d, read(d.amendments.once("extra turns", make)), player_acting(d, node)))
    repeatedly(d, amount_in(d, node) if "n" in node else number(1), once)


@perform.means("end_phase")
@carry_out.means("end_phase")
def _end_phase(d: Discourse, node: Node) -> None:
    phase = phase_of(node["p"])
    d.emit(t.If(d.span, during(phase), (t.Command(d.span, "end", about=phase),)))


@perform.means("reverse")
@carry_out.means("reversal")
def _reverse(d: Discourse, node: Node) -> None:
    d.emit(t.Assign(d.span, ops.TURN_ORDER(), ops.REVERSED(ops.TURN_ORDER())))


@perform.means("roll")
def _roll(d: Discourse, node: Node) -> None:
    if "d" in node:
        amount_of(d, node["d"])
    else:
        d.gloss(node, "with six sides" * ("sides" not in node))
        sides = max(node["sides"].value, 1) if "sides" in node else 6
        d.mention(d.let(node, ops.DICE(number(sides), number(1))), "the roll")


@perform.means("flip")
def _flip(d: Discourse, node: Node) -> None:
    d.gloss(node, "rolled as a die of two sides, on which 1 is heads")
    d.memory.coin = d.let(node, ops.DICE(number(2), number(1)))


@perform.means("another_rule")
def _another_rule(d: Discourse, node: Node) -> None:
    d.emit(t.Invoke(d.span, d.host.drawing(node["r"].value), ()))
