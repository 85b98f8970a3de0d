"""Standing rules that change a number or a quality: stats, costs, settings and granted text."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Value
from ...tree import Const, Expr, number
from ...types import CARD, CARD_TEXT, PLAYER
from ..discourse import Discourse, refusal
from ..drafts import Head, adjust, fixed, rule_of
from ..groups import Group, minus, times
from ..matching import counters_written, item_of_words, reached, takes_part, times_done
from ..selection import holds, in_play
from ..senses import amount_of, give_property, group_of, make_rules
from ..terms import Kind, Stat
from .amounts import counted, may_lack
from .times import period_of

Change = tuple[str, Head]  # an adjustment's key, and its operand
FOLDS = {
    "add": ops.ADD,
    "multiply": ops.MULTIPLY,
    "divide": ops.DIVIDE,
    "at_most": ops.SMALLER,
    "at_least": ops.LARGER,
}


def scaled_amount(d: Discourse, node: Node) -> Expr:
    """With any "for each" that follows it."""
    amount = times(amount_of(d.but(factor=None), node), d.factor)
    return fixed(d, node, times(amount, counted(d, d.scale)) if d.scale else amount)


def change_of(node: Node) -> Change:
    how = next(word for word in ("subtract", "set", *FOLDS) if word in node)
    if "n" not in node:
        return how, lambda _: number(3 if "triple" in node else 2 if "double" in node else 0)
    if how == "subtract":
        return "add", lambda d: minus(scaled_amount(d, node["n"]))
    return how, lambda d: scaled_amount(d, node["n"])


def about(subject: Node, value: Value, is_anywhere: bool = False) -> Head:
    """Whether a value is being read for the subject. A card speaks only of cards in play, unless it says otherwise."""

    def head(d: Discourse) -> Expr:
        d.is_about_play = True
        group = group_of(d, subject)
        owner = next((each.var for each in value.parameters if each.var.type == group.item), None)
        if owner is None:
            if group.item == PLAYER and (group.is_plain or (subject.means == "you" and not d.is_card)):
                return t.TRUE
            raise refusal(subject, f"That is not something that one {group.item.noun} has apart from the others.")
        is_picked = group.known is not None or group.how in ("target", "random")
        is_placed = is_picked or is_anywhere or group.place or group.home or group.item == PLAYER
        is_in_play = not is_placed and bool(group.owners or (d.is_card and "card" not in group.flags))
        d.gloss(
            subject,
            ("in play" if is_in_play else "wherever they are") * (not is_placed and bool(d.words.area("field"))),
        )
        if d.home and group.how == "some" and group.item == CARD and not group.flags & {"following", "opening"}:
            group = group.but(flags=group.flags | {"chosen"})
        counting = _is_counted_out(d, group, owner) if group.flags & {"following", "opening"} else t.TRUE
        fits = (
            holds(d, group, owner)
            if "chosen" in group.flags
            else takes_part(d, subject, owner, is_counted=counting != t.TRUE)
        )
        d.subject = owner
        if group.single is not None and group.single is not t.THIS:
            d.mention(owner, f"that {group.item.noun}")
        return ops.all_of(in_play(d, owner) if is_in_play else t.TRUE, fits, counting)

    return head


def _is_counted_out(d: Discourse, group: Group, card: Expr) -> Expr:
    """Of "the next Spell that you play", and of "the first Spell each turn": no other has been played since."""
    verb, node = d.words.verb("play"), group.node
    if verb is None or ("following" in group.flags and d.home is None):
        raise refusal(node, f"“{node.words}” needs a moment to count from.", "Add “this turn”.")
    deed = node.remade("deed", "verb", v=node.remade("verb", "verb", value=verb))
    kinds = group.but(flags=frozenset(), owners=None)
    if "opening" in group.flags:
        played = times_done(d, ops.CONTROLLER(card), deed, period_of(d, node["per"]), kinds)
        return ops.EQUAL(played, number(node["nth"].value - 1))
    assert d.home
    player = (group.owners and group.owners.single) or d.you
    so_far = times_done(d, player, deed, None, kinds)
    at_the_start = d.let(node, t.substitute(so_far, {t.YOU: d.home.you}))
    return ops.all_of(ops.EQUAL(ops.CONTROLLER(card), player), ops.EQUAL(so_far, at_the_start))


def change_stat(d: Discourse, word: Node, stat: Stat, subject: Node, change: Change, sort: Node | None = None) -> None:
    """`sort` is the word of an enum, for a number such as resistance that a player has one of for each."""
    if stat.members:
        for member in stat.members:
            change_stat(d, word, member, subject, change)
        return
    if stat.changes is None or stat.owner != item_of_words(subject) or (stat.counter and stat.changes is stat.thing):
        is_kept = stat.counter is not None and stat.owner == item_of_words(subject)
        message = f"“{word.words}” is a total that is gained and lost." if is_kept else f"They have no {word.words}."
        raise refusal(word, message, "Say when it is gained." if is_kept else "Say it in another way.")
    value, how, is_cost = stat.changes, change[0], d.words.is_usual("cost", stat)

    def head(inside: Discourse) -> Expr:
        if is_cost and subject.means == "this" and rule_of(inside).holder == "card":
            rule_of(inside).works_in = d.host.everywhere  # it is paid for before it is in play
        found = ops.all_of(
            about(subject, value, is_anywhere=is_cost)(inside), _is_of_sort(value, sort) if sort else t.TRUE
        )
        printed = ops.PRINTED(value.parameters[0].var, type=value.type, about=value)
        return ops.all_of(found, ops.is_not_none(printed) if value is stat.thing and may_lack(d, stat) else t.TRUE)

    adjust(d, word, value, how, head, change[1])
    if is_cost and how == "add":
        adjust(d, word, value, "at_least", head, lambda _: number(0))


def _word_of(kind: Kind) -> Const | None:
    return next((each for each in t.walk(kind.test(t.THIS)) if isinstance(each, Const) and kind.is_printed_on), None)


def _is_of_sort(value: Value, sort: Node) -> Expr:
    word = _word_of(sort.value)
    parameter = next((each.var for each in value.parameters if word and each.var.type == word.type), None)
    if word is None or parameter is None:
        raise refusal(sort, f"That number is not kept apart for “{sort.words}”.")
    return ops.EQUAL(parameter, word)


@give_property.means("boost")
def _boost(d: Discourse, node: Node, subject: Node) -> None:
    if "damage" in node:
        more = node.remade("change", "change", "subtract" if "loss" in node else "add", n=node["n"])
        give_property(d, node.remade("property", "dealing", c=more), subject)
        return
    if "pair" in node:
        for role, part in (("power", node["a"]), ("toughness", node["b"])):
            stat = d.words.stat(role, CARD)
            assert stat
            change_stat(
                d,
                part,
                stat,
                subject,
                change_of(part.remade("change", "change", "subtract" if "loss" in part else "add", n=part["n"])),
            )
        return
    how = "set" if "set" in node else "subtract" if "loss" in node else "add"
    said: Node | None = node.get("b") or node
    if how == "set" and "b" in node and node["b"]["n"].means == "negative":
        raise refusal(node, "A minus sign takes something away.", "Say “is” to set a number below 0.")
    while said is not None:
        change = change_of(said.get("c") or said.remade("change", "change", how, n=said["n"]))
        change_stat(d, said["s"], said["s"].value, subject, change, said.get("sort"))
        said = said.parts.get("more")


@make_rules.means("stat_is")
def _stat_is(d: Discourse, node: Node) -> None:
    _changed(d, node, node.get("whose") or node["who"])


@give_property.means("stat_is")
def _changed(d: Discourse, node: Node, subject: Node) -> None:
    change_stat(d, node["s"], node["s"].value, subject, change_of(node.get("c") or node))


@give_property.means("worth")
def _worth(d: Discourse, node: Node, subject: Node) -> None:
    stat = d.words.stat("worth", CARD)
    assert stat
    d.gloss(node, f"in {stat.name}")
    change_stat(
        d, node, stat, subject, change_of(node.get("c") or node.remade("change", "change", "set", **node.parts))
    )


@give_property.means("ranking")
def _ranking(d: Discourse, node: Node, subject: Node) -> None:
    stat = d.words.stat("rank", CARD)
    assert stat and stat.thing
    printed = [card.attributes.get(stat.thing.origin.name) for card in d.words.rules.cards]
    ranks = [each for each in printed if isinstance(each, int)] or [0]
    rank = max(ranks) + 1 if "high" in node else min(ranks) - 1
    d.gloss(node, f"their {stat.name} is {rank}")
    change_stat(d, node, stat, subject, ("set", lambda _: number(rank)))


@give_property.means("allowance")
def _allowance(d: Discourse, node: Node, subject: Node) -> None:
    how, operand = change_of(node.remade("change", "change", "add" if "more" in node else "set", n=node["n"]))
    adjust(d, node, node["s"].value, how, about(subject, node["s"].value), operand)


@give_property.means("scaled")
def _scaled(d: Discourse, node: Node, subject: Node) -> None:
    if d.scale or not node["p"].mentions("boost", "change") or "set" in node["p"]:
        raise refusal(node, f"“{node['p'].words}” has no number to multiply.")
    give_property(d.but(scale=node["c"]), node["p"], subject)


@give_property.means("cost")
def _cost(d: Discourse, node: Node, subject: Node) -> None:
    stat = d.words.stat("cost", CARD)
    assert stat
    unit, play = node["c"].get("s") if "c" in node else None, d.words.verb("play")
    if unit and play and unit.value.counter not in counters_written(reached(play.ways[0].event)):
        if "add" not in node["c"]:
            raise refusal(unit, f"A card's {stat.name} is not paid in {unit.words}.", "Say how much more it costs.")
        playing = node.remade("deed", "verb", v=node.remade("verb", "verb", value=play), what=subject)
        make_rules(d, node.remade("standing_rule", "toll", d=playing, n=node["c"]["n"], s=unit))
        return
    change = change_of(node.get("c") or node.remade("change", "change", "set"))
    change_stat(d, node, stat, subject, change)


@give_property.means("being", "counts_as")
def _being(d: Discourse, node: Node, subject: Node) -> None:
    word = node.get("state") or node["kind"]
    kind: Kind = word.value
    thing = kind.thing
    if not isinstance(thing, Value) or kind.item != item_of_words(subject) or not (kind.is_flag or kind.is_printed_on):
        raise refusal(word, f"No rule can make something “{word.words}” for as long as it holds.")
    if kind.is_flag:
        adjust(
            d,
            node,
            thing,
            "set",
            about(subject, thing, is_anywhere=not d.is_card),
            lambda _: t.FALSE if "not" in node else t.TRUE,
        )
        return
    printed = _word_of(kind) or t.NOTHING
    if not thing.type.item and "also" in node.words.split():
        raise refusal(
            word, f"A card has only one {thing.origin.name}, so it cannot also be “{word.words}”.", "Leave out “also”."
        )
    how, operand = ("add", ops.ONE(printed, type=thing.type)) if thing.type.item else ("set", printed)
    adjust(d, node, thing, how, about(subject, thing), lambda _: operand)


@make_rules.means("exchanged")
def _exchanged(d: Discourse, node: Node) -> None:
    """As in "Nines are wild instead of eights"."""
    _being(d, node.remade("property", "being", "not", state=node["state"]), node["other"])
    _being(d, node.remade("property", "being", state=node["state"]), node["who"])


@make_rules.means("settings")
def _settings(d: Discourse, node: Node) -> None:
    for name in ("a", "b"):
        _setting(d, node.remade("general_rule", "setting", "named", s=node[name], c=node["c"]))


@give_property.means("granted")
def _granted(d: Discourse, node: Node, subject: Node) -> None:
    words = node["text"] if "text" in node else node["k"]
    quoted = words.sentence.part(words.start + 1, words.end - 1) if "text" in node else None
    text, value = (
        Const((d.host.quoted_text(quoted or d.host.bracketed(words)),), CARD_TEXT),
        d.words.rules.built_in.text,
    )
    adjust(d, node, value, "add", about(subject, value, is_anywhere=True), lambda _: text)


@give_property.means("silenced")
def _silenced(d: Discourse, node: Node, subject: Node) -> None:
    value = d.words.rules.built_in.text
    adjust(d, node, value, "set", about(subject, value), lambda _: Const((), CARD_TEXT))


@make_rules.means("setting")
def _setting(d: Discourse, node: Node) -> None:
    if "named" in node:
        unit = node["unit"].value if "unit" in node else "damage"
        value = d.words.settings.get(f"{node['s'].value} {unit}")
        if value is None:
            raise refusal(node, f"No setting says what {unit} a {node['s'].value} has.")
    else:
        value = node["s"].value
    how, operand = change_of(node.get("c") or node.remade("change", "change", "set", n=node["n"]))
    is_blow = "whose" in node and "named" in node and d.words.blow and d.words.blow.actor

    def head(inside: Discourse) -> Expr:
        if is_blow and d.words.blow and d.words.blow.actor:
            return takes_part(inside, node["whose"], d.words.blow.actor)
        return about(node["whose"], value)(inside) if "whose" in node else t.TRUE

    d.gloss(node["s"], f"the setting “{value.origin.name.replace('_', ' ')}”" * ("named" in node))
    adjust(d, node, value, how, head, operand)
