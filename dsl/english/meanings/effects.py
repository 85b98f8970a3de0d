"""How the steps of an effect are put together: subjects, sequences, conditions and repetition."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Const, Expr, number
from ...types import BOOLEAN, CARD, CARDS, PLAYER, PLAYERS
from ..calls import repeatedly
from ..discourse import Discourse, refusal
from ..drafts import linked, places_of_this
from ..groups import times
from ..matching import item_of_words
from ..selection import among, holds, is_anyone, pick
from ..senses import amount_of, bounds_of, carry_out, condition_of, group_of, perform
from ..tallies import add
from .amounts import counted, counted_group
from .card_deeds import hand_of, objects
from .card_moves import give, passing_verb
from .course_of_play import declare
from .times import period_of

_PERSONAL = ("draw", "discard", "gain", "pay", "mill", "win", "skip", "extra_turn")
_SCALES = ("damage", "gain", "pay", "steal", "draw", "mill", "discard", "deal", "create")  # their number is multiplied


@carry_out.means("phrase")
def _phrase(d: Discourse, node: Node) -> None:
    if (d.subject is not None and d.subject is not d.you) or d.factor is not None:
        raise refusal(node, f"“{node.words}” can be said only to “you”.")
    d.emit(*d.host.phrase_effect(d, node))


@carry_out.means("then", "must")
def _then(d: Discourse, node: Node) -> None:
    carry_out(d, node["e"])


def steps_in(node: Node) -> list[Node]:
    return [*steps_in(node["a"]), *steps_in(node["b"])] if node.means == "steps" else [node]


def _act_in(step: Node) -> Node:
    """The verb and its subject, under whatever trails them."""
    is_trailed = step.means in ("scaled", "repeated", "ransom", "conditional") and step["e"].start == step.start
    return _act_in(step["e"]) if is_trailed else step


def _is_third_person(act: Node) -> bool:
    verb = act.get("d") if act.means == "act" else act.get("p") or act
    assert verb
    if "v" in verb and verb["v"].start == verb.start:
        return " ".join(verb["v"].words.lower().split()) in verb["v"].value.thirds
    first = verb.words.split()[0].lower()
    return first.endswith("s") and not first.endswith("ss")


def _shares_subject(first: Node, step: Node) -> bool:
    """ "Each opponent discards a card and draws a card" has one subject. With "and draw a card", it has two."""
    act = _act_in(step)
    if "who" in act or act.means not in ("act", "phrase", "lasting", "may"):
        return False
    if act.means == "may" or (act.means == "lasting" and "p" in act):
        return True
    is_command = not _is_third_person(act) and item_of_words(first["who"]) == CARD
    return _is_third_person(act) == _is_third_person(first) and not is_command


@carry_out.means("steps")
def _steps(d: Discourse, node: Node) -> None:
    in_order(d, steps_in(node))


def in_order(d: Discourse, steps: list[Node], all_needed: bool = False) -> None:
    while steps:
        first, length = _act_in(steps[0]), 1
        has_subject = "who" in first and first.means in ("act", "lasting") and first["who"] is not d.bound
        while has_subject and length < len(steps) and _shares_subject(first, steps[length]):
            length += 1
        run, steps = steps[:length], steps[length:]
        if not has_subject or (first.means == "lasting" and length == 1):
            carry_out(d, run[0])
        elif not _all_at_once(d, first, run):
            _roll_for_all(d, first)
            with subjects(d.but(is_about_play=item_of_words(first["who"]) == CARD), first["who"]) as inner:
                in_order(inner, run, all_needed)
        d = d if all_needed else d.but(needs=None)


def _roll_for_all(d: Discourse, act: Node) -> None:
    """In "Each player heals 1d6", as in "Deal 1d6 damage to each player", there is one roll."""
    if act.means == "act" and act["d"].means != "roll":
        for dice in (each for each in act["d"].walk() if each.means == "dice"):
            d.gloss(dice, "one roll for all" * (act["who"].means == "people" and "every" in act["who"]))
            amount_of(d, dice)


@contextmanager
def subjects(d: Discourse, words: Node) -> Iterator[Discourse]:
    """Do something as each of those whom the words name."""
    things = whoever(d, words)
    with d.each(things) as (inner, each):
        if each is not d.you and not any(known.expr is each for known in d.memory.referents[-1:]):
            d.mention(each, f"that {each.type.noun}" if each is not t.THIS else "this card")
        yield inner.but(subject=each, bound=words, is_about_play=False)
    if things.type == PLAYERS and d.expects("they"):
        d.mention(things, words.words)


def whoever(d: Discourse, words: Node) -> Expr:
    """In a rule for an event, "a player who…" is each such player. On a card it is one, whom you choose."""
    group = group_of(d.but(subject=None), words)
    if d.anyone is not None and (is_anyone(d, group) or words is d.everyone_in_turn):
        return d.let(words, ops.IF(holds(d, group, d.anyone), d.anyone, Const(None, group.item)))
    is_general = group.how == "some" and not d.is_card and group.item == PLAYER and "chosen" not in group.flags
    if is_general and not group.tests and group.known is None:
        raise refusal(words, f"It is not clear who “{words.words}” is.", "Say “each player”, or “that player”.")
    return pick(d.but(subject=None, factor=None), group.but(how="all") if is_general and group.tests else group)


def _all_at_once(d: Discourse, act: Node, run: list[Node]) -> bool:
    """Several players win or lose together, and all pick their cards before any is passed on."""
    deed = act.get("d")
    if run != [act] or deed is None or deed.means not in ("win", "give") or item_of_words(act["who"]) != PLAYER:
        return False
    players = whoever(d, act["who"])
    if deed.means == "win":
        players = d.let(act, players if players.type.item else ops.ONE(players, type=PLAYERS))
        declare(inner := d.nested(), deed, players)
        d.when(ops.GREATER(ops.COUNT(players), number(0)), inner)
        return True
    passed = d.variable(CARDS)
    d.emit(t.Assign(d.span, passed, Const((), CARDS)))
    with d.each(players) as (inner, player):
        inner = inner.but(subject=player)
        inner.emit(add(d, passed, objects(inner, deed, hand_of(d, deed, player), passing_verb(deed))))
    if not players.type.item:
        with d.each(players) as (inner, player):
            give(inner.but(subject=player), deed, passed)
        return True
    with d.each(passed) as (inner, card):
        give(inner.but(subject=inner.let(deed, ops.CONTROLLER(card))), deed, card)
    return True


def with_its_subject(d: Discourse, step: Node) -> bool:
    """A step with a subject of its own is carried out for each, with all that trails it."""
    act = _act_in(step)
    if act.means == "act" and "who" in act and act["who"] is not d.bound:
        in_order(d, [step])
        return True
    return False


@carry_out.means("act")
def _act(d: Discourse, node: Node) -> None:
    if with_its_subject(d, node):
        return
    if d.subject is None and _is_third_person(node) and "caused" not in node:
        raise refusal(node, f"It is not clear who “{node.words}”.", "Name the player first.")
    if d.subject is None and not d.is_card and node["d"].means in _PERSONAL:
        d.gloss(node["d"], "each player does this" if _is_for_everyone(d) else "that player does this")
    if "equal" in node:
        _aim_first(d, node, node["n"])
        d = d.but(factor=times(amount_of(d, node["n"]), d.factor))
    perform(d, _scalable(node))


def _is_for_everyone(d: Discourse) -> bool:
    return d.you is t.YOU and not (d.rule and t.YOU in t.walk(d.rule.condition))


def _aim_first(d: Discourse, act: Node, later: Node) -> None:
    """Later words may speak of the target, as in "equal to the number of cards in their hand"."""
    deed = act["d"] if act.means == "act" else None
    words = deed and (deed.get("whom") or deed.get("what"))
    if deed and words and later.mentions("they", "it"):
        how = group_of(d, words).how
        if how == "target" or (how != "all" and "whom" in deed):
            pick(d.but(is_about_play=True), group_of(d, words))


def _scalable(act: Node) -> Node:
    deed = act["d"]
    has_number = "n" in deed.parts or (deed.means not in _SCALES and deed.means != "verb")
    if "equal" in act and has_number:
        raise refusal(act, f"“{act.words}” gives two numbers, or one that has no use.")
    return deed


@carry_out.means("scaled")
def _scaled(d: Discourse, node: Node) -> None:
    if with_its_subject(d, node):
        return
    _aim_first(d, node["e"], node["c"])
    count, step = counted(d, node["c"]), node["e"]
    count = ops.DIVIDE(count, number(max(node["size"].value, 1))) if "size" in node else count
    deed = step.get("d") if step.means == "act" else None
    if step.means == "lasting" or (deed and (deed.means in _SCALES or "n" in deed.parts)):
        carry_out(d.but(factor=d.let(node, count)), step)
    else:
        carry_out(once := d.nested(), step)
        repeatedly(d, count, once)


@carry_out.means("repeated")
def _repeated(d: Discourse, node: Node) -> None:
    if with_its_subject(d, node):
        return
    count = bounds_of(d, node["q"]).exact
    if count is None:
        raise refusal(node["q"], f"“{node['q'].words}” is not one number of times.")
    carry_out(once := d.nested(), node["e"])
    repeatedly(d, count, once)


@carry_out.means("for_each")
def _for_each(d: Discourse, node: Node) -> None:
    if node["c"].means in ("points", "times"):
        carry_out(once := d.nested(), node["e"])
        repeatedly(d, counted(d, node["c"]), once)
        return
    group = counted_group(d, node["c"])
    with d.each(among(d, group)) as (inner, each):
        d.mention(each, f"that {each.type.noun}", group.kinds)
        carry_out(inner, node["e"])


@carry_out.means("carried_on")
def _carried_on(d: Discourse, node: Node) -> None:
    later: list[Node] = []
    while node.means == "carried_on":
        node, later = node["loop"], [node["next"], *later]
    first = node["e"] if node.means == "for_each" else node
    body = first.remade("effect", "sentences", value=[first, *later])
    if node.means == "for_each":
        _for_each(d, node.remade("effect", "for_each", c=node["c"], e=body))
        return
    with subjects(d, node["who"]) as inner:
        _sentences(inner, body)


@carry_out.means("sentences")
def _sentences(d: Discourse, node: Node) -> None:
    first, *later = linked(node.value)
    carry_out(d, first)
    for each in later:
        carry_out(d.but(subject=None), each)


@carry_out.means("where_x")
def _where_x(d: Discourse, node: Node) -> None:
    d.memory.x = d.let(node, amount_of(d, node["n"]))
    carry_out(d, node["e"])


def remembered(d: Discourse, condition: Expr) -> Expr:
    """For a later "otherwise" or "if you do"."""
    if not d.expects("otherwise", "if_done"):
        return condition
    d.memory.held, d.memory.offered = d.variable(BOOLEAN), None
    d.emit(t.Assign(d.span, d.memory.held, condition))
    return d.memory.held


@carry_out.means("conditional", "on_a_roll")
def _conditional(d: Discourse, node: Node) -> None:
    if with_its_subject(d, node):
        return
    is_from_elsewhere = "c" in node and node["c"].means == "predicated" and places_of_this(d, node["c"])
    if is_from_elsewhere and d.rule and d.rule.ability == "effect":
        raise refusal(node["c"], "This card is not being played while it is there.", "Say when this happens.")
    if "c" in node and node["e"].start == node.start:
        _aim_first(d, node["e"], node["c"])
    holds_now = condition_of(d.but(needs=None), node.get("c") or node)
    holds_now = remembered(d, ops.negated(holds_now) if "not" in node else holds_now)
    carry_out(then := d.nested(), node["e"])
    if "other" in node:
        carry_out(otherwise := d.nested(), node["other"])
    d.when(holds_now, then, otherwise if "other" in node else None)


@carry_out.means("otherwise")
def _otherwise(d: Discourse, node: Node) -> None:
    if d.memory.held is None:
        raise refusal(
            node, "There is no “if” for this to be the other side of.", "Start the sentence before with “If”."
        )
    held = d.memory.held
    carry_out(inner := d.nested(), node["e"])
    d.when(ops.negated(held), inner)


@carry_out.means("replaced")
def _replaced(d: Discourse, node: Node) -> None:
    """The first sentence's choices are made in any case, since the second may speak of them."""
    usual, instead = d.nested(), node["next"]
    is_one_step = node["e"].means == "act" and "who" not in node["e"]
    carry_out(usual.but(ahead=d.ahead) if is_one_step else usual, node["e"])
    condition = condition_of(d, instead["c"])
    carry_out(other := d.nested(), instead["e"])
    d.when(condition, other, usual)


@carry_out.means("or_if")
def _or_if(d: Discourse, node: Node) -> None:
    """ "Deal 1 damage, or 4 if…" is short for a second sentence with "instead"."""
    act, deed = node["e"], node["e"].get("d")
    if act.means != "act" or deed is None or "n" not in deed.parts:
        raise refusal(node["n"], f"It is not clear what “{node['n'].words}” takes the place of.")
    other = deed.remade("deed", deed.means, *deed.flags, **deed.parts | {"n": node["n"]})
    other = act.remade("step", "act", **act.parts | {"d": other})
    _replaced(d, node.remade("effect", "replaced", e=act, next=node.remade("effect", "instead", c=node["c"], e=other)))


@carry_out.means("proviso")
def _proviso(d: Discourse, node: Node) -> None:
    if d.rule is None or not d.is_card:
        raise refusal(node, "Only a card's ability or trigger can be limited in this way.", "Say when at the start.")
    rule = d.rule
    if "once" in node:
        rule.once_per = period_of(d, node["per"]) or d.words.rules.built_in.game
    else:
        rule.condition = ops.all_of(rule.condition, condition_of(d.but(block=None, ahead=None), node["t"]))
