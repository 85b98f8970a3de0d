"""The merged rules as plain text, for `goldenrule explain` and for snapshots of the rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import chain
from pathlib import Path

from ...dsl.checked_rules import Says
from ...dsl.diagnostics import unknown
from ...dsl.files import lies_in
from ...dsl.layers.circumstances import count_words
from ...dsl.layers.merge import Definition, Kind, Merged, settings_of
from ...dsl.layers.stack import Rank
from ...dsl.reading.card_names import CardNames
from ...dsl.reading.file_set import SHARED_PARTS
from ...dsl.reading.nodes import Fields, Items, Node, canonical
from ...dsl.ruleset import Card, Event, Rule, RuleSet
from ...dsl.source import Span, span_of

_HEADINGS: dict[Kind, str] = {
    "value": "Values",
    "attribute": "Card attributes",
    "combination": "Combinations",
    "rule": "Rules",
    "action": "Actions",
    "event": "Events",
    "phase": "Phases",
    "zone": "Zones",
    "counter": "Counters",
    "enum": "Enums",
}
_ANY_LAYER = """\
A layer can set any setting, `disable` any rule, action or phase, or define one again with `replaces: true`.
It can `ban` or `limit` cards, give them `points` or `errata`, say what happens at `time`, and add `rules`.
To try a sentence of your own: goldenrule say GAME "SENTENCE"
For one name or card in full: goldenrule explain GAME NAME"""
_EXAMPLES = {
    "rule": "Rules that you could write",
    "deck": "Deck rules",
    "card": "Card text",
    "bot": "Preferences for a bot",
}
_LIMIT_KEYS = ("ban", "only", "unban", "limit", "points", "time", "tournament", "standings", "lineup", "sealed")


def _written(node: Node, depth: int) -> str:
    """A node as YAML-like text, whatever its layout in the file."""
    indent = "  " * depth
    if isinstance(node, Fields):
        return "".join(f"\n{indent}{key}:{_written(value, depth + 1)}" for key, value in node.items())
    if isinstance(node, Items):
        return f" [{', '.join(' '.join(_written(item, 0).split()) for item in node)}]"
    lines = canonical(node).splitlines()
    return "".join(f"\n{indent}{line}".rstrip() for line in lines) if len(lines) > 1 else f" {canonical(node)}".rstrip()


def _own_keys(definition: Definition) -> Fields:
    left_out = ("replaces", "story", "phases") if definition.kind == "phase" else ("replaces", "story")
    return Fields(definition.span, {key: node for key, node in definition.body.items() if key not in left_out})


def _order_of_play(phase: Event, depth: int) -> Iterator[str]:
    for inner in phase.phases:
        actions = ", ".join(action.name for action in (*inner.actions, *inner.ends_with))
        yield "  " * depth + inner.name + (f": {actions}" if actions else "")
        yield from _order_of_play(inner, depth + 1)


def _by_kind(merged: Merged, after_patterns: str = "") -> dict[str, list[Definition]]:
    """The definitions under their headings. `after_patterns` ends those of keywords and phrases."""
    sections = {heading: merged.of(kind) for kind, heading in _HEADINGS.items()}
    for kind in ("keyword", "phrase"):
        sections[f"{kind.title()}s{after_patterns}"] = [each for each in merged.patterns if each.kind == kind]
    return sections


def merged_rules(rules: RuleSet) -> str:
    """All that decides play. It names no file or line, so it changes only when the rules do."""
    merged, players = rules.merged, rules.players
    names = (layer.name for layer in merged.layers if not layer.is_only_for_study)
    lines = [" + ".join(names), f"Players: {count_words(players)}"]
    lines += ["", "Order of play", *_order_of_play(rules.built_in.game, 1)]
    for heading, definitions in _by_kind(merged).items():
        lines += ["", heading] if definitions else []
        for definition in definitions:
            story = " > ".join(f"{change.verb} in {change.layer.name}" for change in definition.history)
            lines.append(
                f"  {definition.key}  ({story})" + ("" if definition.disabled else _written(_own_keys(definition), 2))
            )
    for layer in merged.layers:
        for file in layer.files:
            # A bundled part's words grow with the library, which must not change a user's snapshot.
            is_kept = {"settings": bool(layer.rank), "words": not lies_in(Path(file.span.file), [SHARED_PARTS])}
            keys = [k for k in ("settings", "decks", "words", *_LIMIT_KEYS) if k in file and is_kept.get(k, True)]
            lines += [line for key in keys for line in ("", f"{key.title()} in {layer.name}{_written(file[key], 1)}")]
            if "active_in" in file.fields("components"):
                lines += ["", f"Where text works, in {layer.name}{_written(file.fields('components')['active_in'], 1)}"]
    if published := [each for each in rules.listings.published if each.status != "listed" or each.start > datetime.min]:
        lines += ["", "From published lists"]
        lines += sorted({f"  {each.card}: {each.status} {each.amount or ''}".rstrip() for each in published})
    lines += ["", "Cards", *(f"  {card.name}: {' '.join(_card_fields(card))}".rstrip(": ") for card in rules.cards)]
    return "\n".join(lines) + "\n"


def _card_fields(card: Card) -> Iterator[str]:
    for key, node in card.entry.fields.items():
        yield f"{key}={' '.join(_written(node, 0).split())}"


def overview(rules: RuleSet, wording: Says, examples: Mapping[str, list[str]]) -> str:
    merged = rules.merged
    lines = [" + ".join(layer.title for layer in merged.layers)]
    settings = [value for value in merged.of("value") if not value.parameters]
    sections = {"Settings (change one with `settings` or --set)": settings}
    for heading, definitions in _by_kind(merged, " of card text").items():
        sections[heading] = [each for each in definitions if each not in settings]
    sections |= {"Measures": [*merged.measures.values()], "Bots (seat one with --seats)": [*merged.bots.values()]}
    for heading, definitions in sections.items():
        lines += ["", heading] if definitions else []
        for definition in definitions:
            last, body = definition.history[-1], definition.body
            says = wording.worded(body.prose("says") or body.prose("judge") or body.prose("text"), body)
            name = definition.name if definition.kind == "action" else str(definition.key)
            if definition in settings and len(now := current_setting(definition, rules)) <= 30:
                name += f" = {now}"
            note = f" [{last.verb} in {last.layer.name}]" if last.layer.rank else ""
            lines.append(f"  {name}{note}" if definition.is_unnamed else f"  {name:<30} {says}{note}".rstrip())
    for kind, heading in _EXAMPLES.items():
        lines += ["", heading, *(f"  {sentence}" for sentence in examples[kind])] if examples.get(kind) else []
    return "\n".join([*lines, "", _ANY_LAYER]) + "\n"


def current_setting(setting: Definition, rules: RuleSet) -> str:
    given = (
        body
        for layer in rules.merged.layers[1:]
        for name, bodies in settings_of(layer)
        if name == setting.name
        for body in bodies
    )
    return [setting.body, *(body for body in given if "applies" not in body)][-1].prose("is")


def _at(span: Span) -> str:
    return f"{span.file}:{span.line}"


def history(rules: RuleSet, cards: CardNames, name: str) -> str:
    patterns = {pattern.name: pattern for pattern in rules.merged.patterns}
    spaces = (rules.merged.named, patterns, rules.merged.measures, rules.merged.bots)
    if definitions := [space[name] for space in spaces if name in space]:
        return "\n\n".join("\n".join(_definition_history(each, rules)) for each in definitions) + "\n"
    if meant := cards.matches(name):
        found = (card for card in (*rules.cards, *rules.drafts) if card.name in meant)
        return "\n".join(line for card in found for line in _card_history(card, rules)) + "\n"
    help = "Leave the name out to list them all."
    raise unknown("rule, value or card", name, span_of("NAME", name), [*chain(*spaces), *cards], help)


def _definition_history(definition: Definition, rules: RuleSet) -> Iterator[str]:
    yield f"{definition.kind} {definition.key}"
    for change in definition.history:
        body = _written(_own_keys(change), 2) if isinstance(change, Definition) else ""
        if isinstance(change, Definition) and change.kind == "bot":
            listed = enumerate(change.body.nodes("prefers"), 1)
            body = "".join(f"\n    {number}.{_written(each, 4)}" for number, each in listed)
        yield f"  {change.verb} in {change.layer.name} ({_at(change.span)}){body}"
    about = [
        rule
        for rule in rules.rules
        if rule.target and rule.target.origin.history == definition.history and not rule.is_expiry
    ]
    # A sentence may compile to rules with tags of their own, by which other sentences lift them.
    tags = (tag for rule in rules.rules if rule.origin.history == definition.history for tag in rule.tags)
    names = {definition.name, *definition.tags, *tags}
    lifting = [rule for rule in rules.rules if rule.despite and names & rule.despite.names]
    for heading, found in (("Rules about it, lowest rank first", about), ("Lifted by", lifting)):
        yield from ["", heading] if found else []
        yield from dict.fromkeys(map(_rule_line, sorted(found, key=lambda rule: (rule.rank, rule.order))))


def _rule_line(rule: Rule) -> str:
    origin = rule.origin
    says = origin.says or origin.span.source.line_span(origin.span.line).text.strip()
    rank = f"{origin.layer}, locked" if rule.rank == Rank.LOCKED else origin.layer
    return f"  {rule.adjustment or rule.kind:<8} {origin.name} ({rank}, {_at(origin.span)}): {says}"


def _card_history(card: Card, rules: RuleSet) -> Iterator[str]:
    entry = card.entry
    yield f"card {card.name}"
    yield f"  defined in {entry.layer.name} ({_at(entry.name.span)}){_written(entry.printed, 2)}"
    for key, patches in entry.patches.items():
        for patch in patches:
            yield f"  changed in {patch.layer.name} ({_at(patch.span)})\n    {key}:{_written(patch.value, 3)}"
    if card.text is not None:
        yield from ["", "Its text compiles to"]
        for rule in rules.texts[card.text].rules:
            about = rule.target.origin.name if rule.target else rule.ability
            yield f"  {f'{rule.kind} {about}'.strip()}: {rule.origin.says}"
