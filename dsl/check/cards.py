"""Types the cards' attributes, and compiles their text into rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from .. import limits
from ..cardtext.clauses import Clause, Fragment, Grouping, segments
from ..diagnostics import Report, fault, quoted, suggestion, unknown
from ..layers.card_merge import BUILT_IN_FIELDS, CardEntry
from ..layers.changes import Change, in_order
from ..layers.stack import Rank
from ..reading.folding import folded
from ..reading.nodes import Fields, Items, Node, Text
from ..reading.tables import column_name, listed
from ..reading.typography import in_quotes
from ..ruleset import Attribute, Card, CardText, Origin, Rule, Zone
from ..tree import THIS, YOU
from ..types import DIE, Type
from . import rules
from .rules import name_of
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker

_BLANKS = ("", "-", "–", "—")
_ABOUT_A_DECK = re.compile(r"(?:^|[.\n]) *((?:A|Your|Any) deck (?:may|can) [^.\n]*)")
_TICKS = {"x": True, "y": True, "1": True, "n": False, "0": False}


def check_cards(entries: list[CardEntry], checker: Checker) -> None:
    defaults: dict[str, Attribute] = {}
    meanings: dict[str, dict[str, Attribute]] = {}
    types = {value.origin.name: value.type for value in checker.attributes()}
    for name, kind in types.items():
        body = checker.merged.named[name].body
        with checker.catching():
            defaults[name] = read_attribute(body.get("default") or Text.given("", name), kind, checker)
            meanings[name] = {
                folded(cell): None if meant == "none" else read_attribute(meant, kind.item or kind, checker)
                for cell, meant in body.fields("means").items()
            }
    active_in = _active_zones(checker)
    for entry in entries:
        with checker.catching():
            if entry.fields.flag("draft"):
                help = "Remove `draft` when it is ready."
                checker.report.warn(
                    "no-effect", f"`{entry.name}` is a draft, and stays out of play.", entry.name.span, help
                )
            card = _card(entry, types, defaults, meanings, checker)
            card.active_in = active_in.get(card.attributes.get("type"), active_in.get(None, ()))
            (checker.rules.drafts if entry.fields.flag("draft") else checker.rules.cards).append(card)
    _warn_of_missing_columns(entries, defaults, checker)
    if sum(card.copies for card in checker.rules.cards) > limits.CARDS:
        span = max(checker.rules.cards, key=lambda card: card.copies).entry.name.span
        raise fault("limit", f"A game has at most {limits.CARDS:,} cards.", span, "Give it fewer `copies`.")


def _warn_of_missing_columns(entries: list[CardEntry], defaults: dict[str, Attribute], checker: Checker) -> None:
    notes = dict.fromkeys(column for entry in entries for column in entry.extras)
    given = {key for entry in entries for key in entry.fields}
    for name in (name for name, default in defaults.items() if notes and default is None and name not in given):
        help = f"If one of the columns that are kept as notes is meant, rename it: {quoted(notes)}."
        checker.report.warn("no-effect", f"No card has a `{name}`.", checker.merged.named[name].span, help)


def warn_of_unmatched_text(checker: Checker) -> None:
    """A slip in `card.faction == "Frost"` would make a rule pass every deck."""
    for value, words in checker.compared_text:
        known = checker.rules.printed_words(value)
        if words not in known and all(rule.target is not value for rule in checker.rules.rules):
            message = f"No card has `{words}` as its `{value.origin.name}`."
            checker.report.warn("no-effect", message, words.span, suggestion(words, sorted(known)))


def _card(
    entry: CardEntry,
    types: dict[str, Type],
    defaults: dict[str, Attribute],
    meanings: dict[str, dict[str, Attribute]],
    checker: Checker,
) -> Card:
    attributes = dict(defaults)
    for key, node in entry.fields.entries():
        with checker.catching():
            if key in types:
                given = read_attribute(node, types[key], checker, meanings.get(key, {}), key)
                attributes[key] = attributes.get(key) if given is None else given
            elif key not in BUILT_IN_FIELDS:
                help = "Declare it under `components: attributes:`."
                if node == "" and entry.fields.span.text.startswith("{"):
                    help = "Inside `{…}`, YAML ends a value at its first comma. Put the whole value in quotes."
                raise checker.unknown("attribute", name_of(key), [*types, *BUILT_IN_FIELDS], help)
    copies = entry.fields.text("copies")
    if copies is not None and copies.number() < 0:
        raise fault("bad-value", "A card cannot have fewer than no copies.", copies.span, "Write 0 or more.")
    return Card(str(entry.name), entry, attributes, 1 if copies is None else copies.number())


def read_attribute(
    node: Node, kind: Type, checker: Checker, meanings: Mapping[str, Attribute] = {}, name: str = ""
) -> Attribute:
    """`meanings` are those that the attribute called `name` declares for cells such as `X`."""
    if kind.item:
        found = (read_attribute(item, kind.item, checker, meanings, name) for item in _listed(node))
        return tuple(item for item in found if isinstance(item, int | str))
    if not isinstance(node, Text):
        raise fault("bad-value", f"This is several values, where {kind} is needed.", node.span, "Give one.")
    if meanings and folded(node) in meanings:
        return meanings[folded(node)]
    if kind.kind == "boolean":
        truth = False if node in _BLANKS else _TICKS.get(node.lower(), node.truth)
        if truth is None:
            raise fault("bad-value", f"`{node}` is neither true nor false.", node.span, "Write `true` or `false`.")
        return truth
    if kind.kind == "text":
        return str(node) or None
    if node in _BLANKS:
        return None
    if kind.kind == "number":
        sides = re.fullmatch(r"1?[dD](\d+)", node) if kind == DIE else None
        if name and not sides and node.integer is None and not re.fullmatch(r"[-+\d.,'’eE\s]+", node):
            declared = f"{name}: {{type: {kind.name or 'number'}, means: {{{in_quotes(node)}: 0}}}}"
            help = f"Correct it, or say what it counts as under `attributes`: `{declared}`."
            raise fault("bad-value", f"`{name}` is a whole number, and this card has `{node}`.", node.span, help)
        return (node.part(*sides.span(1)) if sides else node).number()
    members = checker.rules.enums[kind.name].members
    if node in members:
        return members.index(node)
    for index, member in enumerate(members):
        if column_name(member) == column_name(node):
            return index
    raise unknown(kind.name, node, node.span, members)


def _listed(node: Node) -> Iterable[Node]:
    return listed(node) if isinstance(node, Text) else node if isinstance(node, Items) else [node]


def _active_zones(checker: Checker) -> dict[Attribute, tuple[Zone, ...]]:
    """Where text works, by the card's `type`. The key None stands for every other type."""
    kinds = [value.type for value in checker.attributes() if value.origin.name == "type"]
    written: dict[Attribute, list[tuple[Change, list[Text]]]] = {}
    for layer in checker.merged.layers:
        for components in layer.section("components"):
            by_type = components.fields("active_in")
            entries: list[tuple[Text | None, list[Text]]] = [(key, by_type.texts(key)) for key, _ in by_type.entries()]
            if "active_in" in components and not entries:
                entries = [(None, components.texts("active_in"))]
            for key, zones in entries:
                with checker.catching():
                    if key is not None and not kinds:
                        help = "Declare a `type` attribute, or give one list of zones for all cards."
                        raise fault("bad-value", "Cards have no `type`.", key.span, help)
                    change = Change("set", layer, (key or components.key("active_in")).span, zones, layer.builds_on)
                    kind = None if key is None else read_attribute(key, kinds[0], checker)
                    written.setdefault(kind, []).append((change, zones))
    found = {}
    for kind, changes in written.items():
        with checker.catching():
            last = in_order("`active_in`", [change for change, _ in changes], checker.report)[-1]
            found[kind] = checker.zones(dict(changes)[last])
    return found


def compile_text(card: Card, checker: Checker) -> None:
    fields = card.entry.fields
    text, own = fields.text("text"), fields.fields("rules")
    permissions = _deck_permissions(text, card, checker) if text and not checker.has_phases else []
    text = text if text and _is_to_compile(text, checker) else None
    if not text and not own and not permissions:
        return
    compiled = CardText(
        " ".join(
            [*fields.prose("text").split(), *(rule.prose("says") for rule in own.values() if isinstance(rule, Fields))]
        )
    )
    card.text = len(checker.rules.texts)
    checker.rules.texts.append(compiled)
    for each in [text] if text else permissions:
        fill_text(compiled, each, card.name, checker)
    for name, body in own.entries():
        assert isinstance(body, Fields)
        with checker.catching():
            origin = Origin(card.name, "card", Rank.CARD, name.span, body.prose("says"))
            compiled.rules += rules.build(Clause([Fragment(body)]), _card_scope(origin, checker), "card")
    compiled.keywords |= {rule.ability for rule in compiled.rules if rule.ability}
    deck = checker.rules.built_in.deck
    if not card.active_in and any(
        not rule.ability and rule.works_in is None and rule.target is not deck for rule in compiled.rules
    ):
        help = "Name the zones where it works under `components: active_in:`."
        checker.report.warn("no-effect", f"The text of `{card.name}` works nowhere.", (text or own).span, help)


def _deck_permissions(text: Text, card: Card, checker: Checker) -> list[Text]:
    """Where cards are not played, what they allow a deck still counts, as far as it is understood."""

    def is_understood(sentence: Text) -> bool:
        trial = CardText("")
        with checker.texts.without_suggestions(), checker.attempt(checker.english.amendments, keep=False) as attempt:
            fill_text(trial, sentence, card.name, checker)
        return not attempt.has_failed and all(rule.target is checker.rules.built_in.deck for rule in trial.rules)

    return list(filter(is_understood, (text.part(*found.span(1)) for found in _ABOUT_A_DECK.finditer(text))))


def _is_to_compile(text: Text, checker: Checker) -> bool:
    """With no phases, text is only printed. Such a game may still have phrases of its own for how decks are built."""
    if checker.has_phases or not checker.merged.patterns:
        return checker.has_phases
    trial = Report()
    with trial.catching():
        parts = segments(text, checker.sentences)
        own = [[each for each in part.readings if each.cost == 0] for part in parts]
        if all(len(readings) == 1 for readings in own):
            Grouping([(part, readings[0]) for part, readings in zip(parts, own, strict=True)])
            return True
    checker.selection.notices.append("With no phases, card text that is not in the game's phrases is only printed.")
    return False


def fill_text(compiled: CardText, text: Text, name: str, checker: Checker) -> None:
    def build(clause: Clause) -> list[Rule]:
        scope = _card_scope(clause_origin(clause, Origin(name, "card", Rank.CARD, text.span)), checker)
        made: list[Rule] = []
        with checker.reading(scope.origin.span):
            made += rules.of_clause(clause, scope, "card", None)
        return made

    with checker.catching():
        made, keywords, _ = checker.texts.compile(text, build, is_card=True)
        compiled.rules += made
        compiled.keywords |= keywords | {rule.ability for rule in made if rule.ability}


def clause_origin(clause: Clause, whole: Origin) -> Origin:
    """Narrow an origin to the stretch of text that makes one rule."""
    span = clause.span
    says = " ".join(span.text.split())  # a keyword's span leaves out its brackets
    says = f"[{says}" if says.find("]") >= 0 and "[" not in says[: says.find("]")] else says
    says = f"{says}]" if says.count("[") > says.count("]") else says
    return Origin(whole.name, whole.layer, whole.rank, span, whole.says or says, whole.history)


def _card_scope(origin: Origin, checker: Checker) -> Scope:
    return Scope(checker, origin, Rank.CARD).binding(THIS, YOU)
