"""The rules as a sheet for people, made from the same definitions that run."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ...dsl.layers.merge import Definition
from ...dsl.layers.scope import count_words, scope_words
from ...dsl.layers.stack import Layer, Rank
from ...dsl.reading.nodes import Fields
from ...dsl.ruleset import Event
from ...interpreter.game import Game
from .describing import merged_rules
from .differences import Differences
from .entries import Entry, Section, plain_words, spaced, valued

_LARGEST_MODE_SPELT_OUT = 10  # entries; beside an event, a larger mode is only named


@dataclass
class Rulebook:
    title: str
    subtitle: str
    facts: list[str]
    fingerprint: str
    sections: list[Section] = field(default_factory=list)


def fingerprint(game: Game) -> str:
    """Equal for two tables that play the same rules, whatever their files' names, comments or layout."""
    entries = [
        entry for layer in game._checker.selection.possible_layers[1:] for entry in Differences(game, layer).all()
    ]
    left_out = game._checker.selection.left_out
    digest = hashlib.sha256(repr((merged_rules(game._rules), entries, left_out)).encode()).hexdigest().upper()
    return f"{digest[:4]}-{digest[4:8]}"


def rulebook(game: Game, changes_only: bool) -> Rulebook:
    main, *layers = game._checker.selection.possible_layers
    events = [layer for layer in layers if layer.rank == Rank.EVENT]
    title = f"{events[-1].title}: {main.title}" if events else main.title
    facts = ["" if changes_only else main.top.prose("says")] + [
        _about(layer) for layer in layers if layer.rank != Rank.SETTING
    ]
    if game._request.scope:
        facts.append(f"These are the rules {scope_words(game._request.scope)}.")
    book = Rulebook(
        title, "What is different today" if changes_only else "The rules", list(filter(None, facts)), fingerprint(game)
    )
    sections: dict[str, list[Entry]] = {}
    for layer in reversed(layers):
        listed = list(Differences(game, layer).all())
        if not (changes_only and events and layer.rank == Rank.AUXILIARY and len(listed) > _LARGEST_MODE_SPELT_OUT):
            for heading, entry in listed:
                sections.setdefault(heading, []).append(entry)
        elif changes_only:
            book.facts.append(f"The full rules have those of {layer.title}.")
    book.sections = [Section(heading, sections[heading]) for heading in Differences.HEADINGS if heading in sections]
    if not changes_only:
        own = [section for section in book.sections if section.heading not in ("Rules", "Settings")]
        book.sections = [*_whole_game(game, layers), *own]
    return book


def _about(layer: Layer) -> str:
    kind, scope = "Event" if layer.rank == Rank.EVENT else "Mode", scope_words(layer.top.fields("applies"))
    return f"{kind}: {layer.title}{f', {scope}' if scope else ''}. {layer.top.prose('says')}".strip()


def _whole_game(game: Game, layers: list[Layer]) -> Iterator[Section]:
    rules, differences = game._rules, [Differences(game, layer) for layer in layers]
    settings = [entry for each in differences for entry in each.settings()]
    changed = {entry.name: entry for entry in settings}
    unchanged = [
        Entry(spaced(value.name), valued(known, value.body.prose("says")), value.layer.name)
        for value in rules.merged.of("value")
        if all(entry.scope for entry in settings if entry.name == spaced(value.name))
        if (known := game._known_value(value.name) or _literal(value))
    ]
    seats = Entry("players", count_words(rules.players), "")
    yield Section("Settings", [seats, *settings, *unchanged])
    yield Section("The order of play", list(_phases(rules.built_in.game, game, 0)))
    subjects: dict[str, list[Entry]] = {}
    for definition in sorted(
        rules.merged.of("action", "event", "value", "rule"), key=lambda each: each.history[0].order
    ):
        is_told = definition.kind == "rule" or definition.body.prose("says") or len(definition.history) > 1
        if (
            is_told
            and "judge" not in definition.body
            and spaced(definition.name) not in [each.name for each in unchanged]
        ):
            subjects.setdefault(_subject(definition), []).append(Differences.of(definition, changed))
    for each in differences:
        subjects.setdefault(each.layer.title, []).extend(each.undecided_definitions())
    yield from (Section(subject, entries) for subject, entries in subjects.items() if entries)
    if keywords := [each for each in rules.merged.patterns if each.kind == "keyword" and each.body.prose("says")]:
        yield Section(
            "Keywords",
            [
                Entry(re.sub(r"\{(\w+) *:.*?\}", r"<\1>", each.name), each.body.prose("says"), each.layer.name)
                for each in keywords
            ],
        )
    if worded := [card for card in rules.cards if card.text is not None]:
        yield Section("Card text", [Entry(card.name, rules.texts[card.text or 0].printed, "") for card in worded])


def _literal(value: Definition) -> str | None:
    """A setting that rules or seats may change in play is shown as it starts."""
    written = value.body.prose("is")
    return written if re.fullmatch(r"-?\d+|true|false", written) and not (value.parameters or value.disabled) else None


def _subject(definition: Definition) -> str:
    first = definition.history[0]
    stem = PurePosixPath(first.span.file).stem
    if first.span.file == first.layer.root:
        return first.layer.title if first.layer.rank else "Play"
    return spaced(stem).capitalize() + (f" ({first.layer.title})" if first.layer.rank else "")


def _phases(outer: Event, game: Game, depth: int) -> Iterator[Entry]:
    for phase in outer.phases:
        definition = game._rules.merged.named[phase.name]
        actions = ", ".join(spaced(action.name) for action in (*phase.actions, *phase.ends_with))
        words = [definition.body.prose("says"), schedule_words(definition.body), actions and f"Actions: {actions}."]
        was = (
            plain_words(earlier)
            if len(definition.history) > 1 and isinstance(earlier := definition.history[-2], Definition)
            else ""
        )
        if was and not words[0] and "phases" not in definition.body:  # or only the old rule would be told
            words = [plain_words(definition)]
        yield Entry(spaced(phase.name), " ".join(filter(None, words)), definition.layer.name, was=was, depth=depth)
        yield from _phases(phase, game, depth + 1)


def schedule_words(phase: Fields) -> str:
    if phase.flag("only_when_called"):
        return "Only when a rule calls for it."
    until = "the game ends" if phase.prose("until") == "game_over" else phase.prose("until")
    parts = {
        "each": f"for each {phase.prose('each')}",
        "times": f"{phase.prose('times')} times",
        "until": f"until {until}",
        "if": f"if {phase.prose('if')}",
    }
    words = ", ".join(part for key, part in parts.items() if key in phase)
    return f"Happens {words}." if words else ""
