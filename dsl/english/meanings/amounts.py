"""Numbers, and bounds on them."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Value
from ...tree import Expr, number
from ...types import CARD, CARDS, NUMBER, PLAYER, ZONE
from ..discourse import Discourse, if_there, refusal
from ..groups import Bounds, Group, Place, joined, mapped, minus, plus, several
from ..selection import among, contents, named, usual_place
from ..senses import amount_of, bounds_of, group_of
from ..terms import Stat

_ARITHMETIC = {"plus": ops.ADD, "minus": ops.SUBTRACT, "times": ops.MULTIPLY, "floor": ops.LARGER}


@amount_of.means("number", "ordinal")
def _number(d: Discourse, node: Node) -> Expr:
    return number(node.value)


@amount_of.means("one", "nought")
def _one(d: Discourse, node: Node) -> Expr:
    return number(int(node.means == "one"))


@amount_of.means("dice")
def _dice(d: Discourse, node: Node) -> Expr:
    count, sides = node.value
    if not sides:
        raise refusal(node, "A die has at least one side.", "Write a roll as in “2d6”.")
    if node not in d.memory.settled:
        d.memory.settled[node] = d.let(node, ops.DICE(number(sides), number(count)))
        d.mention(d.memory.settled[node], "the roll")
    rolled: Expr = d.memory.settled[node]
    return rolled


@amount_of.means("phrase")
def _phrase(d: Discourse, node: Node) -> Expr:
    return d.host.phrase_value(d, node)


@amount_of.means("x")
def _x(d: Discourse, node: Node) -> Expr:
    found = d.memory.x or d.host.variable(d.scope, "x", NUMBER)
    if found is None:
        raise refusal(node, "Nothing says what X is.", "Have X paid first, or add “where X is …”.")
    return found


@amount_of.means("that_many")
def _that_many(d: Discourse, node: Node) -> Expr:
    for referent in reversed(d.memory.referents):
        if referent.expr.type.kind == "number":
            return d.recalled(node, referent)
        if referent.expr.type in (CARD, CARDS) and referent.verbs:
            return ops.COUNT(several(d.recalled(node, referent)))
    raise refusal(node, f"It is not clear how many “{node.words}” is.", "Give the number.")


@amount_of.means("negative")
def _negative(d: Discourse, node: Node) -> Expr:
    return minus(amount_of(d, node["n"]))


@amount_of.means("twice", "half")
def _twice(d: Discourse, node: Node) -> Expr:
    whole = _that_many(d, node) if "that" in node else amount_of(d, node["n"])
    if node.means == "twice":
        return ops.MULTIPLY(whole, number(2))
    d.gloss(node, "rounded down" * ("round" not in node.words))
    return ops.DIVIDE(plus(whole, 1) if "up" in node else whole, number(2))


@amount_of.means("sum")
def _sum(d: Discourse, node: Node) -> Expr:
    operation = next(operation for word, operation in _ARITHMETIC.items() if word in node)
    return operation(amount_of(d, node["a"]), amount_of(d, node["b"]))


@amount_of.means("number_of")
def _number_of(d: Discourse, node: Node) -> Expr:
    return counted(d, node["c"])


def counted(d: Discourse, node: Node) -> Expr:
    """How many there are of what follows "for each" or "the number of"."""
    if node.means in ("points", "times"):
        return amount_of(d, node)
    group = counted_group(d, node)
    if "past" in group.flags:
        group = group.but(flags=group.flags | {"anywhere"})
    elif group.item == CARD and not (group.place or group.known or group.home or d.deck) and d.words.area("field"):
        d.gloss(node, "in play")
    return number_of(d, group, among(d, group))


def number_of(d: Discourse, group: Group, cards: Expr) -> Expr:
    """Of "different" cards, each name counts once."""
    if "different" not in group.flags:
        return ops.COUNT(cards)
    title = d.words.rules.built_in.title
    return ops.COUNT(ops.DISTINCT(mapped(cards, lambda card: t.Read(title, (card,), title.type))))


def counted_group(d: Discourse, node: Node) -> Group:
    group = group_of(d, node.get("kind") or node.get("x") or node)
    if group.how != "all":
        raise refusal(node, f"“{node.words}” are not some cards to count.", "Leave out the number or the choice.")
    group = group.but(flags=group.flags | (node.flags & {"different"}))
    return group.but(owners=group_of(d, node["whose"])) if "whose" in node else group


@amount_of.means("points")
def _points(d: Discourse, node: Node) -> Expr:
    stat: Stat = node["s"].value
    own = d.actor if stat.owner == PLAYER else t.THIS if d.is_card else d.subject
    owners = named(d, group_of(d, node["of"])) if "of" in node else own
    if owners is None:
        raise refusal(node, f"It is not clear whose {node.words} is meant.")
    return total(d, node["s"], owners)


@amount_of.means("stat_of")
def _stat_of(d: Discourse, node: Node) -> Expr:
    if "shared" in node:
        read: Expr = node["s"].value.read()
        return read
    group = group_of(d.but(is_about_play=bool(node["s"].value.counter)), node.get("whose") or node["of"])
    owners = named(d, group)
    if "highest" in node:
        return ops.LARGEST(mapped(several(owners), lambda each: stat_of(d, node["s"], each)))
    if owners.type.item and "total" not in node:
        if group.how != "some" or group.known is None:
            raise refusal(node, f"“{node.words}” is more than one number.", "Say “the total …”, or whose is meant.")
        owners = ops.FIRST(owners)
        d.gloss(node, "of the next opponent")
    return total(d, node["s"], owners)


def total(d: Discourse, stat: Node, owners: Expr) -> Expr:
    return (
        ops.SUM(mapped(owners, lambda each: stat_of(d, stat, each))) if owners.type.item else stat_of(d, stat, owners)
    )


def stat_of(d: Discourse, node: Node, owner: Expr) -> Expr:
    """A card that lacks the number counts as having none of it."""
    if (owner, node.value) in d.memory.last_known:
        d.gloss(node, "as it last was in play")
        return d.memory.last_known[owner, node.value]
    read = raw_stat(d, node, owner)
    return if_there(owner, ops.IF(ops.is_none(read), number(0), read) if may_lack(d, node.value) else read)


def raw_stat(d: Discourse, node: Node, owner: Expr) -> Expr:
    stat: Stat = node.value
    if stat.owner != owner.type:
        raise refusal(node, f"A {owner.type.noun} has no {node.words}: only a {stat.owner and stat.owner.noun} does.")
    if stat.read is None:
        raise refusal(node, f"A {owner.type.noun} has more than one {node.words} in this game.")
    is_in_play = d.deck is None and not (d.rule and d.rule.target is stat.in_play)
    return t.Read(stat.in_play, (owner,), NUMBER) if stat.in_play and is_in_play else stat.read(owner)


def may_lack(d: Discourse, stat: Stat) -> bool:
    thing = stat.thing
    return isinstance(thing, Value) and thing.is_attribute and thing.origin.name in d.words.not_on_every_card


@amount_of.means("hand_size")
def _hand_size(d: Discourse, node: Node) -> Expr:
    return ops.COUNT(contents(d, Place(d.words.area("hand"), group_of(d, node["whose"]))))


# A gauge is what two cards or players are compared by. It is read for the subject.


@amount_of.means("stat")
def _gauge(d: Discourse, node: Node) -> Expr:
    assert d.subject
    return stat_of(d, node, d.subject)


@amount_of.means("cards")
def _cards_held(d: Discourse, node: Node) -> Expr:
    assert d.subject
    return ops.COUNT(belongings(d, group_of(d, node["kind"]), d.subject))


def belongings(d: Discourse, group: Group, owner: Expr, role: str = "") -> Expr:
    """The cards that a player has: in hand if they are just "cards", and otherwise in play."""
    if owner.type != PLAYER:
        return _attached(d, group, owner)
    theirs = Group(PLAYER, group.node, known=owner)
    if group.place and group.place.area and not group.place.owners:
        return among(d, group.but(place=Place(group.place.area, theirs)))
    if group.place or (group.known and "whole" in group.flags):
        return among(d, group)
    staying = [card for card in d.words.rules.cards if card.active_in]
    can_stay = d.words.area("field") and (not staying or any(map(group.could_be, staying)))
    if d.is_a_preference and (field := d.words.area("field")) and not (staying or any(z.per for z in field.zones)):
        can_stay = False  # nobody has the cards on a shared board
    is_in_hand = ("card" in group.flags and not group.names) or not can_stay
    role = role or ("hand" if is_in_hand else "field")
    place = usual_place(d, role, owner, group.node)
    if place is None and not group.home:
        raise refusal(group.node, "It is not clear where these cards are.", "Say where, as in “in your hand”.")
    d.gloss(group.node, {"hand": "in hand", "field": "in play"}.get(role, "") * (group.home is None))
    if group.known and place:
        held = contents(d, place)
        return among(d, group.where(lambda card: ops.IN(card, held)))
    return among(d, group, place or Place(None, theirs))


def _attached(d: Discourse, group: Group, host: Expr) -> Expr:
    zones = [zone for zone in d.words.rules.zones if [each.name for each in zone.per] == ["card"]]
    if not zones or group.place or group.known:
        raise refusal(group.node, "A card holds no other cards in this game.")
    return among(d, group.but(known=joined([ops.CONTENTS(t.Read(zone, (host,), ZONE)) for zone in zones])))


@bounds_of.means("exactly", "at_least", "at_most", "more_than", "fewer_than")
def _bounds(d: Discourse, node: Node) -> Bounds:
    return bounded(node, amount_of(d, node["n"]) if "n" in node else number(int("some" in node)), d)


def bounded(node: Node, n: Expr, d: Discourse) -> Bounds:
    match node.means:
        case "exactly":
            return Bounds(n, n, node)
        case "at_least" | "more_than":
            return Bounds(n if node.means == "at_least" else plus(n, 1), None, node)
    return Bounds(None, n if node.means == "at_most" else plus(n, -1), node)


@bounds_of.means("between")
def _between(d: Discourse, node: Node) -> Bounds:
    low, high = _ends(d, node)
    if "either" in node and abs(node["n"].value - node["m"].value) > 1:
        first, last = sorted(node[end].value for end in "nm")
        help = f"Give one number, or write “{first} to {last}” to take in those between."
        raise refusal(node, f"“{node.words}” leaves a gap, and only one number or a range can stand here.", help)
    return Bounds(low, high, node)


def _ends(d: Discourse, node: Node) -> list[Expr]:
    """Of "4 to 2", the lower first."""
    ends = [node["n"], node["m"]]
    if all(end.means == "number" for end in ends):
        ends.sort(key=lambda end: end.value)
    return [amount_of(d, end) for end in ends]


def bounds_to_test(d: Discourse, node: Node) -> Bounds:
    """Where a number is only tested against them, they may have a gap, as "2 or 4" has."""
    if node.means == "between" and "either" in node:
        low, high = _ends(d, node)
        return Bounds(low, high, node, ends_only=True)
    return bounds_of(d, node)


@bounds_of.means("parity")
def _parity(d: Discourse, node: Node) -> Bounds:
    return Bounds(None, None, node, parity=int("odd" in node))


@bounds_of.means("times")
def _times(d: Discourse, node: Node) -> Bounds:
    if "q" in node:
        return bounds_of(d, node["q"])
    n = amount_of(d, node["n"]) if "n" in node else number(2 if "twice" in node else 1)
    if "freely" in node or "over" in node:
        return Bounds(number(0) if "freely" in node else plus(n, 1), None, node)
    return Bounds(None if node.flags & {"capped", "upto"} else n, n, node)
