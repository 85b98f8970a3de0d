"""Rules for building decks."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...constants import UsualValues
from ...ruleset import Attribute, Rule, Value
from ...tree import Const, Expr, Op, Read, number
from ...types import CARD, list_of
from ..discourse import Discourse, refusal
from ..drafts import Head, lift, new_rule, only_in_a_layer, rule_of
from ..groups import Bounds, Group, all_are, any_is, filtered, joined, mapped, plus
from ..selection import among, holds
from ..senses import amount_of, bounds_of, condition_of, group_of, make_rules, narrowed, true_of
from .amounts import bounded, raw_stat, total
from .cards import is_highest, section, shares

COPIES, KINDS = "limit on copies", "limit on kinds"  # tags, by which an exemption finds such rules
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4}
_OF_CARDS = Callable[[Discourse, Expr], Expr]


def _in_a_deck(d: Discourse) -> Discourse:
    return d if d.deck is not None else d.but(deck=d.words.rules.built_in.deck.variables[0])


def _part(d: Discourse, decks: Node | None, is_size: bool = False) -> Expr:
    """The cards that are counted. A sideboard counts only when it is named, and a deck's size is that of its main part."""
    assert d.deck
    sections = [each.name for each in d.words.rules.decks.sections] if d.words.rules.decks else []
    if decks and "section" in decks.parts:
        names = [decks["section"].value]
    else:
        played = [name for name in sections if "side" not in name]
        names = [next((name for name in sections if "main" in name), sections[0])] if is_size and played else played
    if names == sections:
        return d.deck
    d.gloss(decks, f"its {' and '.join(names).replace('_', ' ')}") if decks and "section" not in decks.parts else None
    cards = section(d, names[0]) if len(names) == 1 else joined([section(d, name) for name in names])
    return cards if d.spared is None else filtered(cards, lambda card: ops.negated(holds(d, d.spared, card)))  # type: ignore[arg-type]


def demand(d: Discourse, node: Node, test: Head) -> None:
    only_in_a_layer(d, node)
    with new_rule(d, "forbid", d.words.rules.built_in.deck, lambda inside: ops.negated(test(inside))):
        pass


def demand_of_each(d: Discourse, node: Node, group: Group | None, test: _OF_CARDS, tag: str) -> None:
    only_in_a_layer(d, node)
    deck = d.words.rules.built_in.deck
    cards, card = deck.variables[:2]

    def is_broken(inside: Discourse) -> Expr:
        is_spared = holds(inside, d.spared, card) if d.spared else t.FALSE
        return ops.all_of(
            holds(inside, group, card) if group else t.TRUE, ops.negated(is_spared), ops.negated(test(inside, card))
        )

    with new_rule(d, "forbid", deck, is_broken) as inside:
        rule_of(inside).each, rule_of(inside).tags = (t.Pick(card, cards, d.span),), frozenset([tag])


def excuse(d: Discourse, node: Node, names: list[str], group: Group | None = None) -> None:
    deck = d.words.rules.built_in.deck
    if not names:
        return
    card = deck.variables[1]
    with new_rule(
        d,
        "allow",
        deck,
        lambda inside: ops.all_of(ops.is_not_none(card), holds(inside, group, card)) if group else t.TRUE,
    ) as inside:
        lift(inside, *names)
    own = [name.replace("-", " ") for name in names if name not in (COPIES, KINDS)]
    d.gloss(node, f"in place of the rule “{'” and “'.join(own)}”" * bool(own))


def _rules_so_far(d: Discourse) -> Iterator[Rule]:
    deck, own = d.words.rules.built_in.deck, d.scope.origin.name
    rules = d.host.written_rules if d.is_card else d.words.rules.rules
    return (rule for rule in rules if rule.target is deck and rule.kind == "forbid" and rule.origin.name != own)


def _comparison(rule: Rule) -> Op | None:
    """What must hold, if a deck rule is one comparison."""
    demanded = ops.negated(rule.condition)
    return demanded if isinstance(demanded, Op) and demanded.operation in ops.OPPOSITES else None


def _copy_limits(d: Discourse, only_general: bool = True) -> list[str]:
    def is_one(rule: Rule) -> bool:
        tests = [each.args[0] for each in filter(None, [_comparison(rule)])] if only_general else t.walk(rule.condition)
        return any(d.host.is_count_of_copies(each) for each in tests)

    return [rule.origin.name for rule in _rules_so_far(d) if is_one(rule)]


def _sizes_superseded(d: Discourse, cards: Expr, bounds: Bounds) -> list[str]:
    """A lower layer's bound on the same side gives way, and so does one that no deck could meet as well."""
    usual, names = UsualValues(d.words.rules), []
    low, high = (each and usual.worked_out(each) for each in (bounds.low, bounds.high))
    sizes: tuple[Expr, ...] = (
        ops.COUNT(cards),
        ops.COUNT(d.words.rules.built_in.deck.variables[0]),
        ops.COUNT(_part(d, None, True)),
    )
    if len(d.words.rules.built_in.deck.variables) == 3:
        sizes += (ops.COUNT(d.words.rules.built_in.deck.variables[2]),)
    for rule in (rule for rule in _rules_so_far(d) if rule.origin.layer != d.scope.origin.layer):
        for test in ops.conjuncts(ops.negated(rule.condition)):
            if (
                isinstance(test, Op)
                and test.args[:1]
                and test.args[0] in sizes[: 1 if cards is not _part(d, None, True) else None]
            ):
                known = usual.worked_out(test.args[1])
                is_floor, is_roof = (
                    test.operation not in (ops.AT_MOST, ops.LESS),
                    test.operation not in (ops.AT_LEAST, ops.GREATER),
                )
                clashes = known is not None and (
                    (is_floor and high is not None and high < known) or (is_roof and low is not None and low > known)
                )
                if (
                    clashes
                    or (is_floor != is_roof and (bounds.low if is_floor else bounds.high))
                    or (is_floor and is_roof and bounds.low and bounds.high)
                ):
                    names.append(rule.origin.name)
    return list(dict.fromkeys(names))


def _demanded(node: Node, bounds: Bounds) -> Bounds:
    """What must hold, given whether the sentence says "must", "may" or "can't"."""
    if "not" in node:
        if bounds.low is not None:
            return Bounds(None, plus(bounds.low, -1), bounds.node)
        assert bounds.high
        return Bounds(plus(bounds.high, 1), None, bounds.node)
    if bounds.exact is not None and node.flags & {"may", "least"}:
        return Bounds(None, bounds.exact, bounds.node) if "may" in node else Bounds(bounds.exact, None, bounds.node)
    return Bounds(bounds.low, None, bounds.node) if bounds.is_article else bounds


def _about_a_deck(d: Discourse, node: Node) -> Discourse:
    decks = node.get("deck")
    if decks is None:
        return d
    is_plain = (
        node["what"].means == "copies"
        or "deck" in node.words.lower()
        or ("v" in node and node["v"].words.lower() in ("contain", "include", "run", "use", "bring"))
    )
    if "builder" in decks and not is_plain:
        raise refusal(
            node, "It is not clear whether this is about play, or about building a deck.", "Start with “A deck”."
        )
    if "what" in decks:
        return d.but(provisos=(*d.provisos, lambda inside: _has(inside, decks, decks["what"])))
    return d


@make_rules.means("contains")
def _contains(d: Discourse, node: Node) -> None:
    d, stock = _about_a_deck(_in_a_deck(d), node), node["what"]
    if stock.means == "copies":
        _copies(d, node, bounds_of(d, stock["q"]), group_of(d, stock["kind"]) if "kind" in stock else None)
    elif stock.means != "stock":
        demand(d, node, lambda inside: _compared(inside, node, stock))
    elif "n" in stock and "kind" not in stock:
        size = amount_of(d, stock["n"])
        _size(d, node, Bounds(None, size, stock) if "excess" in stock else Bounds(size, None, stock))
    else:
        group = _stock(d, stock)
        is_together = "not" in node and group.parts and group.node.words.lower().startswith("both")
        if is_together:
            demand(d, node, lambda inside: ops.negated(_has(inside, node.get("deck"), stock)))
        for part in () if is_together else group.parts or [group]:
            _so_many(d, node, part)


def _stock(d: Discourse, stock: Node) -> Group:
    if "beyond" in stock:
        return group_of(d, stock["kind"]).but(how="some", bounds=bounded(stock["b"], amount_of(d, stock["n"]), d))
    return group_of(d, stock["x"])


def _so_many(d: Discourse, node: Node, group: Group) -> None:
    bounds = group.bounds
    is_unlimited = bounds is not None and "any" in bounds.node
    if is_unlimited or (bounds is None and node.flags >= {"may"} and "only" not in node):
        names = [*_copy_limits(d, only_general=False), COPIES] if is_unlimited else [KINDS]
        excuse(d, node, names, group)
    elif bounds is None and "only" in node:
        _ban(d, node, group, is_only=True)
    elif group.how == "none" or ("not" in node and (bounds is None or bounds.is_article)):
        _ban(d, node, group.but(how="all"))
    elif len(group.names) == 1 and len(group.tests) == 1 and bounds and (wanted := _demanded(node, bounds)).low is None:
        _copies(d, node.remade(node.category, node.means), wanted, group)
    elif group.is_plain and bounds and "different" not in group.flags:
        _size(
            d, node, _demanded(node.remade(node.category, node.means, *node.flags, *["may"] * ("only" in node)), bounds)
        )
    else:
        wanted = _demanded(node, bounds) if bounds else Bounds(number(1), None, node)
        demand(d, node, lambda inside: _scaled(inside, wanted).admits(_count(inside, node.get("deck"), group)))


def _scaled(d: Discourse, bounds: Bounds) -> Bounds:
    if d.scale is None:
        return bounds
    factor = ops.COUNT(among(d, group_of(d, d.scale)))
    low = bounds.low and ops.MULTIPLY(bounds.low, factor)
    return Bounds(low, low if bounds.exact else bounds.high and ops.MULTIPLY(bounds.high, factor), bounds.node)


def _count(d: Discourse, decks: Node | None, group: Group) -> Expr:
    cards = among(d.but(deck=_part(d, decks)), group)
    title = d.words.rules.built_in.title
    return ops.COUNT(
        ops.DISTINCT(mapped(cards, lambda card: Read(title, (card,), title.type)))
        if "different" in group.flags
        else cards
    )


def _has(d: Discourse, decks: Node | None, stock: Node) -> Expr:
    if stock.means != "stock":
        raise refusal(stock, f"“{stock.words}” cannot be a condition.", "Name some cards.")

    def has(group: Group) -> Expr:
        if group.parts:
            return (ops.any_of if "either" in group.flags else ops.all_of)(*map(has, group.parts))
        bounds = group.bounds if group.bounds and not group.bounds.is_article else Bounds(number(1), None, stock)
        return bounds.admits(_count(d, decks, group))

    return has(_stock(d, stock))


@condition_of.means("contains")
def _deck_has(d: Discourse, node: Node) -> Expr:
    return _has(d, node["deck"], node["what"])


@condition_of.means("leader_is")
def _leader_is(d: Discourse, node: Node) -> Expr:
    return holds(d, group_of(d, node["kind"]), group_of(d, node["x"]).known or t.NOTHING)


def _size(d: Discourse, node: Node, bounds: Bounds) -> None:
    cards = _part(d, node.get("deck"), is_size=True)
    if d.scale is None and d.spared is None:
        excuse(d, node, _sizes_superseded(d, cards, bounds))
    if not d.is_card:
        demand(d, node, lambda inside: _scaled(inside, bounds).admits(ops.COUNT(cards)))


@make_rules.means("deck_size")
def _deck_size(d: Discourse, node: Node) -> None:
    _size(_in_a_deck(d), node, _demanded(node, bounds_of(d, node["q"])))


def _copies(d: Discourse, node: Node, bounds: Bounds, group: Group | None) -> None:
    """It takes the place of the game's general limit, for the cards that it is about."""
    wanted = _demanded(node.remade(node.category, node.means, *node.flags, "may"), bounds)
    if wanted.high is None and "any" not in bounds.node:
        raise refusal(bounds.node, f"“{bounds.node.words}” is no limit on copies.", "Say “at most”.")
    group = None if group is None or group.is_plain else group
    names = _copy_limits(d, only_general=not (group and group.names))
    excuse(d, node, names, group)
    if wanted.high is not None and not d.is_card:
        demand_of_each(d, node, group, lambda inside, card: wanted.admits(d.host.copies(inside.scope, card)), COPIES)


@make_rules.means("limited")
def _limited(d: Discourse, node: Node) -> None:
    d = _in_a_deck(d)
    bounds = bounds_of(d, node["q"]) if "q" in node else Bounds(None, number(1), node)
    group = group_of(d, node["what"])
    if (
        not all(part.names for part in group.parts or [group])
        and not {"copy", "copies", "each"} & set(node.words.split())
        and "q" in node
    ):
        demand(
            d, node, lambda inside: _demanded(node.remade("", "", "may"), bounds).admits(_count(inside, None, group))
        )
    else:
        _copies(d, node, bounds, group)


@make_rules.means("singleton")
def _singleton(d: Discourse, node: Node) -> None:
    d = _in_a_deck(d)
    group = group_of(d, node["kind"]).but(place=None) if "kind" in node else None
    traits: list[Value] = [node[name].value for name in ("a", "b") if name in node.parts]
    if traits in ([], [d.words.rules.built_in.name]):
        _copies(d, node, Bounds(None, number(1), node), group)
        return

    def is_alone(inside: Discourse, card: Expr) -> Expr:
        assert group
        alike = filtered(
            among(inside, group), lambda other: ops.all_of(*(shares(each, card, other) for each in traits))
        )
        return ops.AT_MOST(ops.COUNT(alike), number(1))

    demand_of_each(d, node, group, is_alone, COPIES)


def _compared(d: Discourse, node: Node, stock: Node) -> Expr:
    decks = node.get("deck")
    if stock.means == "outnumber":
        first, second = (_count(d, decks, group_of(d, stock[name])) for name in ("a", "b"))
        second = ops.MULTIPLY(second, number(2)) if "twice" in stock else second
        found = (
            ops.EQUAL
            if "equal" in stock
            else ops.AT_LEAST
            if "level" in stock
            else ops.GREATER
            if is_highest(stock)
            else ops.LESS
        )(first, second)
        return ops.negated(found) if "not" in node else found
    wanted = _demanded(node, bounds_of(d, stock["q"]))
    if stock.means == "spending":
        return wanted.admits(total(d, stock["s"], _part(d, decks)))
    trait, group = stock["a"].value, group_of(d, stock["kind"]) if "kind" in stock else Group(CARD, stock)
    if stock.means == "variety":
        having = among(d.but(deck=_part(d, decks)), group)
        words = ops.DISTINCT(mapped(having, lambda card: Read(trait, (card,), trait.type)))
        return wanted.admits(ops.COUNT(filtered(words, ops.is_not_none)))
    printed = sorted(
        {
            word
            for card in d.words.rules.cards
            if group.could_be(card)
            for word in _words(card.attributes.get(trait.origin.name))
        }
    )
    kind = trait.type.item or trait.type

    def enough(word: Expr) -> Expr:
        def has_it(card: Expr) -> Expr:
            read = Read(trait, (card,), trait.type)
            return ops.IN(word, read) if trait.type.item else ops.EQUAL(read, word)

        return wanted.admits(_count(d, decks, group.where(has_it)))

    return all_are(ops.MAKE_LIST(*(Const(word, kind) for word in printed), type=list_of(kind)), enough)


def _words(printed: Attribute) -> tuple[int | str, ...]:
    return printed if isinstance(printed, tuple) else () if printed is None else (printed,)


@make_rules.means("banned")
def _banned(d: Discourse, node: Node) -> None:
    d = _in_a_deck(d)
    _ban(d, node, group_of(d, node["what"]), is_only="only" in node)


def _ban(d: Discourse, node: Node, group: Group, is_only: bool = False) -> None:
    """ "Only Melee Weapons" bars other Weapons, where "only Weapons" bars all else."""
    only_in_a_layer(d, node)
    if group.is_plain or group.known or (group.bounds and not group.bounds.is_article and group.how == "some"):
        raise refusal(group.node, f"“{group.node.words}” does not say which cards.", "Name them, or their kind.")
    is_narrow = is_only and len(group.tests) > 1 and "card" not in group.flags
    d.gloss(group.node, "other kinds of card are not affected" * is_narrow)

    def is_legal(inside: Discourse, card: Expr) -> Expr:
        if not is_only:
            return ops.negated(holds(inside, group, card))
        return ops.any_of(ops.negated(group.tests[0](card)) if is_narrow else t.FALSE, holds(inside, group, card))

    card = d.words.rules.built_in.deck.variables[1]
    barred = ops.all_of(ops.negated(is_legal(d, card)), ops.negated(holds(d, d.spared, card)) if d.spared else t.TRUE)
    if d.provisos or set(t.free_variables(barred)) != {card}:
        demand_of_each(d, node, None, is_legal, KINDS)
    else:
        d.host.ban(d.scope, barred)


@make_rules.means("sharing")
def _sharing(d: Discourse, node: Node) -> None:
    d, trait = _in_a_deck(d), node["a"].value
    group = group_of(d, node["what"]) if "what" in node else Group(CARD, node)

    def lacks_it(card: Expr) -> Expr:
        read = Read(trait, (card,), trait.type)
        return ops.EQUAL(ops.COUNT(read), number(0)) if trait.type.item else ops.is_none(read)

    group = group.where(lambda card: ops.negated(lacks_it(card)))
    d.gloss(node, f"a card with no {node['a'].words} is always allowed")
    if "leader" in node:
        leader = group_of(d, node["x"]).known or t.NOTHING
        demand_of_each(d, node, group, lambda _, card: shares(trait, card, leader), KINDS)
        return

    def one_in_common(inside: Discourse) -> Expr:
        cards = among(inside, group)
        words = ops.DISTINCT(mapped(cards, lambda card: Read(trait, (card,), trait.type)))
        if not trait.type.item:
            return ops.AT_MOST(ops.COUNT(words), number(1))
        common = any_is(words, lambda word: all_are(cards, lambda card: ops.IN(word, Read(trait, (card,), trait.type))))
        return ops.any_of(ops.EQUAL(ops.COUNT(cards), number(0)), common)

    demand(d, node, one_in_common)


@make_rules.means("all_are")
def _all_are(d: Discourse, node: Node) -> None:
    d = _in_a_deck(d)
    if "deck" not in node.words.lower() and d.words.turn and "p" in node:
        raise refusal(node, "It is not clear whether this is about play, or about building a deck.", "Add “in a deck”.")

    def fits(inside: Discourse, card: Expr) -> Expr:
        found = (
            holds(inside, group_of(inside, node["kind"]), card)
            if "kind" in node
            else true_of(inside.but(subject=card), node["p"], card)
        )
        return ops.negated(found) if "not" in node else found

    demand_of_each(d, node, group_of(d, node["what"]), fits, KINDS)


@make_rules.means("total")
def _total(d: Discourse, node: Node) -> None:
    d, summed = _in_a_deck(d), node["t"]

    def test(inside: Discourse) -> Expr:
        cards = _part(inside, summed.get("deck"))
        cards = among(inside.but(deck=cards), group_of(inside, summed["of"])) if "of" in summed else cards
        bounds = bounds_of(inside, node["q"]) if "q" in node else Bounds(None, amount_of(inside, node["n"]), node)
        if "average" in summed:
            having = ops.COUNT(filtered(cards, lambda card: ops.is_not_none(raw_stat(summed["s"], card))))
            low = bounds.low and ops.MULTIPLY(bounds.low, having)
            bounds = Bounds(low, low if bounds.exact else bounds.high and ops.MULTIPLY(bounds.high, having), node)
        return bounds.admits(total(inside, summed["s"], cards))

    if "average" in summed and "q" in node and node["q"].means in ("more_than", "fewer_than"):
        raise refusal(node["q"], "An average is bounded by “at least” or “at most”.")
    demand(d, node, test)


@make_rules.means("number_in_deck")
def _number_in_deck(d: Discourse, node: Node) -> None:
    if "deck" not in node["kind"].words.lower():
        raise refusal(node, "It is not clear whether this is about play, or about building a deck.", "Add “in a deck”.")

    def test(inside: Discourse) -> Expr:
        bounds = bounds_of(inside, node["q"]) if "q" in node else Bounds(None, amount_of(inside, node["n"]), node)
        return bounds.admits(_count(inside, None, group_of(inside, node["kind"])))

    demand(_in_a_deck(d), node, test)


@make_rules.means("apart")
def _apart(d: Discourse, node: Node) -> None:
    """Of "Melee and Ranged Weapons", the noun goes with both."""

    def has(inside: Discourse, name: str) -> Expr:
        group = group_of(inside, node[name])
        group = narrowed(inside, node[name], group_of(inside, node["kind"])) if "kind" in node else group
        return ops.GREATER(_count(inside, node.get("deck"), group), number(0))

    demand(_in_a_deck(d), node, lambda inside: ops.negated(ops.all_of(has(inside, "a"), has(inside, "b"))))


@make_rules.means("share_of")
def _share_of(d: Discourse, node: Node) -> None:
    d, part = _in_a_deck(d), node["part"]
    over, under = (
        (part["n"].value, 100) if "n" in part else (1, next(_FRACTIONS[word] for word in _FRACTIONS if word in part))
    )

    def test(inside: Discourse) -> Expr:
        share = ops.MULTIPLY(_count(inside, node["deck"], group_of(inside, node["kind"])), number(under))
        whole = ops.MULTIPLY(ops.COUNT(_part(inside, node["deck"])), number(over))
        is_most = "most" in part or ("at least" not in part.words.lower() and "must" not in node.words.split())
        return (ops.AT_MOST if is_most else ops.AT_LEAST)(share, whole)

    demand(d, node, test)


@make_rules.means("exempt")
def _exempt(d: Discourse, node: Node) -> None:
    d, rule = _in_a_deck(d), node.get("r")
    names = (
        [rule.value]
        if rule and rule.means == "rule_name"
        else [*_copy_limits(d, only_general=False), COPIES, *[KINDS] * (not rule)]
    )
    if (
        rule
        and rule.means == "rule_name"
        and all(each.origin.name != rule.value or not each.each for each in _rules_so_far(d))
    ):
        raise refusal(rule, f"“{rule.words}” is not a deck rule that is tried on each card.")
    excuse(d, node, names, group_of(d, node["what"]))


@make_rules.means("excepting")
def _excepting(d: Discourse, node: Node) -> None:
    d = _in_a_deck(d)
    spared = group_of(d, node["x"])
    assert d.deck
    rest = filtered(d.deck, lambda card: ops.negated(holds(d, spared, card)))
    make_rules(d.but(spared=spared, deck=rest), node["r"])


@make_rules.means("deck_if")
def _deck_if(d: Discourse, node: Node) -> None:
    sign = ops.negated if "not" in node else lambda test: test
    make_rules(
        _in_a_deck(d).but(provisos=(*d.provisos, lambda inside: sign(condition_of(inside, node["c"])))), node["r"]
    )


@make_rules.means("deck_scaled")
def _deck_scaled(d: Discourse, node: Node) -> None:
    if node["r"].means != "contains" or node["r"]["what"].means != "stock" or not node["r"].mentions("number", "one"):
        raise refusal(node["r"], f"“{node['r'].words}” has no number to multiply.")
    make_rules(_in_a_deck(d).but(scale=node["kind"]), node["r"])
