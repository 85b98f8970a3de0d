"""Rules about what players and cards begin with, and about the draw and the hand limit of each turn."""

from __future__ import annotations

from itertools import takewhile

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...limits import CARDS
from ...ruleset import Counter, Event, Value
from ...tree import Expr, Read, number
from ...types import PLAYER
from ...wording import spaced
from ..dealings import Dealing, dealings, value_of
from ..discourse import Discourse, refusal
from ..drafts import acting, adjust, new_rule, only_in_a_layer, rule_of
from ..groups import minus
from ..matching import fitting_ways, item_of_words, matches, reached, takes_part, things_read
from ..selection import among, contents, one_zone, usual_place
from ..senses import amount_of, give_property, group_of, make_rules, perform
from ..tallies import add, number_of, outside_setup, read, turn_of
from ..terms import Area, during
from ..vocabulary import within
from .adjustments import Change, about, change_of, scaled_amount
from .draws import discard_down_to
from .moments import at_an_end_of_the_game
from .totals import stored


def _everyone(node: Node) -> Node:
    return node.remade("players", "people", "every")


def _is_everyone(d: Discourse, subject: Node) -> bool:
    return (
        item_of_words(subject) == PLAYER
        and not d.provisos
        and not d.is_card
        and not d.is_for_some_seats
        and (subject.means == "you" or group_of(d, subject).is_plain)
    )


def _timelessly(d: Discourse) -> Discourse:
    """Without the provisos that are settled before play, such as the number of players."""

    def is_settled(test: Expr) -> bool:
        return all(
            isinstance(each, t.Const | t.Op) and ops.operation_of(each) is not ops.CURRENT for each in t.walk(test)
        )

    return d.but(provisos=tuple(proviso for proviso in d.provisos if not is_settled(proviso(d))))


def _by(node: Node, amount: Node) -> Change:
    how = "add" if "more" in node else "subtract" if "fewer" in node else "set"
    return change_of(node.remade("change", "change", how, n=amount))


@give_property.means("start_with")
def _start_with(d: Discourse, node: Node, subject: Node) -> None:
    only_in_a_layer(d, node)
    if item_of_words(subject) != PLAYER or ("given" in node and not _is_everyone(_timelessly(d), subject)):
        raise refusal(subject, "This says what happens, but not when.", "Start with when, or say “starts with”.")
    give_property(d.but(bound=node), node["b"], subject)


@give_property.means("belonging")
def _belonging(d: Discourse, node: Node, subject: Node) -> None:
    is_bare = d.bound is not None and "given" in d.bound  # "gets 6 tokens" is read so only if a setting is named
    if "setting" in node:
        d.gloss(node, f"this sets “{spaced(node['setting'].value.origin.name)}”")
        adjust(d, node, node["setting"].value, "set", about(subject, node["setting"].value), _by(node, node["n"])[1])
    elif "s" in node and not is_bare:
        _start_counter(d, node, stored(node["s"]), subject, _by(node, node["n"]))
    elif "s" in node:
        raise refusal(node, "This says what happens, but not when.", "Start with when, or say “starts with”.")
    elif "what" in node and not is_bare and len(group_of(d, node["what"]).names) == 1:
        _start_with_a_card(d, node["what"], subject)
    elif "what" in node:
        group = group_of(d, node["what"])
        area = group.home if len(group.tests) == 1 else (group.place and group.place.area) or d.words.area("hand")
        if (group.tests and not group.home) or not (group.bounds and group.bounds.exact and area):
            raise refusal(
                node["what"], "Only the number of cards that are dealt can be changed.", "Say, for example, “7 cards”."
            )
        exact = group.bounds.exact
        _opening(d, node, area, subject, ("add" if "more" in group.flags else "set", lambda _: exact))
    elif hand := d.words.area("hand"):
        _opening(d, node, hand, subject, _by(node, node["n"]))


def _start_with_a_card(d: Discourse, cards: Node, subject: Node) -> None:
    """As in "starts with a Dagger in play"."""
    placed = next((each for each in cards.walk() if each.means == "placed"), None)
    hand = cards.remade("zone", "place", p=cards.remade("place", "place", value=d.words.area("hand")))
    where = {"z": placed["z"]} if placed and "z" in placed else {} if placed else {"z": hand}
    d.gloss(cards, "a new card")
    making = cards.remade("step", "act", who=subject, d=cards.remade("deed", "create", what=cards, **where))
    at_an_end_of_the_game(d, cards.remade("moment", "moment", "start"), making)


def _start_counter(d: Discourse, node: Node, counter: Counter, subject: Node, change: Change) -> None:
    """Through the setting that the counter starts at, so that all else which reads that setting follows."""
    starts = counter.starts
    if counter.per[0].type != PLAYER:
        raise refusal(node["s"], f"A player has no {node['s'].words}.")
    is_fixed = _is_everyone(d, subject) and not node["n"].mentions("dice", "stat_of", "number_of", "phrase")
    if isinstance(starts, Read) and isinstance(starts.subject, Value) and _is_everyone(d, subject):
        d.gloss(node, f"this sets “{starts.subject.origin.name.replace('_', ' ')}”")
        adjust(d, node, starts.subject, change[0], lambda _: t.TRUE, change[1])
    elif is_fixed and not t.free_variables(amount := change[1](d)):
        d.amendments.put(counter, "starts", amount if change[0] == "set" else ops.ADD(starts, amount))
    else:  # who goes first, and which rule is drawn, are known only when the game has been set up
        with new_rule(d.but(provisos=()), "before", turn_of(d, node)) as inside:
            rule_of(inside).once_per, body = d.words.rules.built_in.game, acting(inside)
            with body.each(ops.PLAYERS_LEFT()) as (each, player):
                fits = ops.all_of(
                    takes_part(each, subject, player), *(proviso(each.but(subject=player)) for proviso in d.provisos)
                )
                total, changing = read(counter, player), each.nested()
                amount = change[1](changing)
                changing.emit(t.Assign(d.span, total, amount) if change[0] == "set" else add(d, total, amount))
                is_yours = t.YOU in t.free_variables(amount)  # the rule then runs once for each player
                each.when(ops.all_of(fits, ops.EQUAL(player, t.YOU) if is_yours else t.TRUE), changing)
            rule_of(inside).body += body.statements


def _opening(d: Discourse, node: Node, area: Area, subject: Node, change: Change) -> None:
    if subject.mentions("starter"):
        _even_out_later(d, node, subject, change)
        return
    found = _opening_deals(d, area)
    later = dealings(d, _turn_phases(d, node), area) if d.words.turn else []
    is_shared = bool(found) and any(found[0].statement is each.statement for each in later)
    value = value_of(d, node, found, _is_everyone(d, subject) and not is_shared, "the opening cards are dealt")
    in_setup = ops.any_of(*map(during, d.words.setup)) if is_shared else t.TRUE
    who = _everyone(subject) if subject.means == "you" and not d.is_for_some_seats else subject
    adjust(d, node, value, change[0], lambda inside: ops.all_of(in_setup, about(who, value)(inside)), change[1])


def _opening_deals(d: Discourse, area: Area) -> list[Dealing]:
    """A game without turns opens with its first deal. Of several, the deal is the one of `hand_size` cards."""
    phases = [phase for each in d.words.setup or d.words.rules.built_in.game.phases for phase in within(each)]
    found = dealings(d, phases, area) if d.words.turn else dealings(d, takewhile(_asks_nothing, phases), area)
    size = d.words.settings.get("hand size")
    return [each for each in found if size in things_read(each.amount)] or found


def _asks_nothing(phase: Event) -> bool:
    return not (phase.actions or phase.ends_with or any(isinstance(each, t.Take | t.Offer) for each in reached(phase)))


def _even_out_later(d: Discourse, node: Node, subject: Node, change: Change) -> None:
    """Who goes first may be settled after the deal, so their hand is made up as the first turn begins."""
    with new_rule(d, "before", turn_of(d, node)) as inside:
        rule_of(inside).once_per, body = d.words.rules.built_in.game, acting(inside)
        with body.each(among(body, group_of(body, subject))) as (each, player):
            hand, deck = (usual_place(d, role, player, node) for role in ("hand", "deck"))
            if not (hand and deck):
                raise refusal(node, "No zone of this game is the deck, from which a hand could be made up.")
            held, amount = contents(each, hand), change[1](each)
            lacking = each.let(node, ops.SUBTRACT(amount, ops.COUNT(held)) if change[0] == "set" else amount)
            into_hand, into_deck = (one_zone(each, node, place, player) for place in (hand, deck))
            each.emit(t.Move(d.span, ops.TOP_FEW(contents(each, deck), ops.LARGER(lacking, number(0))), into_hand))
            each.emit(t.Move(d.span, ops.TOP_FEW(held, ops.LARGER(minus(lacking), number(0))), into_deck, True))
        rule_of(inside).body += body.statements


@make_rules.means("dealing")
def _dealing(d: Discourse, node: Node) -> None:
    only_in_a_layer(d, node)
    _belonging(d, node.remade("belongings", "belonging", what=node["what"]), node["who"])


@make_rules.means("opening_hand", "starting")
def _starting(d: Discourse, node: Node) -> None:
    only_in_a_layer(d, node)
    is_yours = d.is_for_some_seats and node.words.lower().startswith("your")
    _belonging(d, node, node.remade("players", "you") if is_yours else _everyone(node))


def _turn_phases(d: Discourse, node: Node) -> list[Event]:
    return [each for each in within(turn_of(d, node)) if not each.schedule.only_when_called]


@give_property.means("turn_draw")
def _turn_draw(d: Discourse, node: Node, subject: Node) -> None:
    hand, verb = d.words.area("hand"), d.words.verb("draw")
    assert hand
    if (
        item_of_words(subject) != PLAYER
        or ("per" in node and node["per"].get("p") and node["per"]["p"].value.phase is not turn_of(d, node))
        or "game" in node.parts.get("per", ())
    ):
        raise refusal(node, "Only a player's draw for the turn can be changed in this way.")
    change = _draw_change(d, node)
    moves = [way.event for way in verb.ways if way.event.kind == "action"] if verb else []
    moves += [each for each in d.words.rules.events if each.kind == "action" and each.name == "draw"]
    found = [each for each in dealings(d, _turn_phases(d, node), hand) if not each.is_a_fresh_deal]
    found = found or dealings(d, dict.fromkeys(moves), hand)
    value = value_of(d, node, found, _is_everyone(d, subject) and "nth" not in node, "a player draws for the turn")
    turn = node.remade("phase", "phase", value=d.words.turn)

    def head(inside: Discourse) -> Expr:
        fits = about(subject, value)(inside)
        is_due = (
            ops.EQUAL(number_of(inside, turn, inside.subject), number(node["nth"].value)) if "nth" in node else t.TRUE
        )
        is_shared = any(
            found[0].event is each.event for each in dealings(d, [p for s in d.words.setup for p in within(s)], hand)
        )
        return ops.all_of(fits, is_due, outside_setup(d) if is_shared else t.TRUE)

    adjust(d, node, value, change[0], head, change[1])


def _draw_change(d: Discourse, node: Node) -> Change:
    if "none" in node:
        return "set", lambda _: number(0)
    words = node["what"]
    if "q" not in words or words["q"].means != "exactly" or words["kind"].means != "card":
        raise refusal(words, "Only the number of cards that are drawn can be changed.", "Say, for example, “2 cards”.")
    return "add" if "more" in words else "set", lambda inside: scaled_amount(inside, words["q"]["n"])


@give_property.means("refill")
def _refill(d: Discourse, node: Node, subject: Node) -> None:
    hand, size = d.words.area("hand"), d.words.settings.get("hand size")
    found = dealings(d, _turn_phases(d, node), hand) if hand else []
    if size is None or not any(size in things_read(each.amount) for each in found):
        raise refusal(
            node, "This says what happens, but not when.", "Start with when, as in “At the end of each turn”."
        )
    d.gloss(node, "this sets “hand size”")
    adjust(d, node, size, "set", about(subject, size), lambda inside: amount_of(inside, node["n"]))


@make_rules.means("hand_limit")
def _hand_limit(d: Discourse, node: Node) -> None:
    names = ("hand limit", "max hand size", "maximum hand size")
    if setting := next(filter(None, map(d.words.settings.get, names)), None):
        limit = amount_of(d, node["n"]) if "n" in node else number(CARDS)
        adjust(d, node, setting, "set", lambda _: t.TRUE, lambda _: limit)
        return
    if "none" in node:
        raise refusal(node, "No setting of this game is a hand limit.", "Name the rule that does not apply.")
    d.gloss(node, "a player with more discards at the end of their turn")
    turn = turn_of(d, node)
    with new_rule(d, "after", turn) as inside:
        discard_down_to(body := acting(inside).but(subject=turn.variables[0]), node, amount_of(inside, node["n"]))
        rule_of(inside).body += body.statements


@give_property.means("enter_with")
def _enter_with(d: Discourse, node: Node, subject: Node) -> None:
    deed = node.remade("deed", "move", "passive", "arriving")
    if not d.words.area("field"):
        raise refusal(node, "No zone of this game is the field.")
    for way in fitting_ways(d, subject, deed, "trigger"):
        with new_rule(d, "after", way.event, lambda inside: matches(inside, way, subject, deed)) as inside:
            body = acting(inside).but(subject=way.card)
            perform(body, node.remade("deed", "mark" if "marked" in node else "gain", **node.parts))
            rule_of(inside).body += body.statements
