"""The rules as a sheet for people, made from the same definitions that run."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from ...dsl.constants import switched_off
from ...dsl.diagnostics import RuleError
from ...dsl.layers.circumstances import count_words, scope_words
from ...dsl.layers.merge import Definition
from ...dsl.layers.occasions import Occasion, occasion_words
from ...dsl.layers.stack import Layer, Rank
from ...dsl.ruleset import Event, RuleSet
from ...dsl.wording import spaced
from ...interpreter.api import Engine, Game, engine_of
from .card_faces import card_text
from .differences import Differences
from .entries import Chapter, RuleEntry, label
from .explanations import merged_rules
from .format_entries import format_entries
from .pack_entry import pack_entries

T = TypeVar("T")
_LARGEST_MODE_SPELT_OUT = 10  # entries; beside an event, a larger mode is only named


@dataclass
class Rulebook:
    """A game's rules, or only what its layers change, ready for a Markdown or HTML template."""

    title: str
    subtitle: str
    facts: list[str]
    fingerprint: str
    sections: list[Chapter]


def fingerprint(game: Game) -> str:
    """Equal for two tables that play the same rules, whatever their files' names, comments or layout."""
    engine = engine_of(game)
    try:
        occasions = [(occasion.choices, each) for occasion, each in engine.occasions]
    except RuleError:  # a fault in another stage is for `check` to report, and does not stop play
        occasions = [({}, engine)]
    rules = [(choices, merged_rules(each.rules), _listed(each)) for choices, each in occasions]
    digest = hashlib.sha256(repr(rules).encode()).hexdigest().upper()
    return f"{digest[:4]}-{digest[4:8]}"


def _listed(engine: Engine) -> list[tuple[str, str, int]]:
    return sorted((each.card, each.status, each.amount or 0) for each in engine.rules.listings.published)


def rulebook(game: Game, changes_only: bool) -> Rulebook:
    engine = engine_of(game)
    main, *layers = engine.selection.possible_layers
    layers = [layer for layer in layers if not layer.is_only_for_study]
    events = [layer for layer in layers if layer.rank == Rank.EVENT]
    title = f"{events[-1].title}: {main.title}" if events else main.title
    facts = ["" if changes_only else main.top.prose("says")]
    facts += [_about(layer) for layer in layers if layer.rank != Rank.SETTING]
    if engine.request.scope:
        facts.append(f"These are the rules {scope_words(engine.request.scope)}.")
    tell = (lambda each: Differences(each).by_heading()) if changes_only else _whole_game
    sections = _on_every_occasion({occasion: tell(each) for occasion, each in engine.occasions})
    for mode in (layer for layer in layers if changes_only and events and layer.rank == Rank.AUXILIARY):
        if sum(entry.layer == label(mode) for each in sections for entry in each.entries) > _LARGEST_MODE_SPELT_OUT:
            facts.append(f"The full rules have those of {mode.title}.")
            for section in sections:
                section.entries[:] = [entry for entry in section.entries if entry.layer != label(mode)]
    sections.insert(0, Chapter("The day", list(format_entries(engine.rules.tournament))))
    return Rulebook(
        title,
        "What is different today" if changes_only else "The rules",
        [engine.says.worded(fact) for fact in facts if fact],
        fingerprint(game),
        [section for section in sections if section.entries],
    )


def _about(layer: Layer) -> str:
    applies = {key: value for key, value in layer.applies.items() if key != "with"}
    kind, scope = "Event" if layer.rank == Rank.EVENT else "Mode", scope_words(applies)
    return f"{kind}: {layer.title}{f', {scope}' if scope else ''}. {layer.top.prose('says')}".strip()


def _on_every_occasion(sheets: dict[Occasion, dict[str, list[RuleEntry]]]) -> list[Chapter]:
    """One sheet, on which an entry that does not always hold says when it does."""
    sections, every = [], list(sheets)
    for heading in _interleaved([list(sheet) for sheet in sheets.values()]):
        listed = {occasion: dict.fromkeys(sheet.get(heading, ())) for occasion, sheet in sheets.items()}
        entries = []
        for entry in _interleaved([list(each) for each in listed.values()]):
            when = occasion_words([occasion for occasion in every if entry in listed[occasion]], every)
            entries.append(replace(entry, scope=", ".join(filter(None, [when, entry.scope]))))
        sections.append(Chapter(heading, _joined(entries)))
    return sections


def _interleaved(lists: list[list[T]]) -> list[T]:
    """All the items, each once. One that the earlier lists lack goes before the next that they have."""
    merged, *others = lists
    for items in others:
        known, before, waiting = set(merged), dict[T, list[T]](), list[T]()
        for item in items:
            if item in known:
                before[item], waiting = waiting, []
            else:
                waiting.append(item)
        merged = [each for item in merged for each in (*before.get(item, ()), item)] + waiting
    return merged


def _joined(entries: list[RuleEntry]) -> list[RuleEntry]:
    """Items share a line. Those that always hold come before those of the same name that do not."""
    lines: dict[RuleEntry, dict[RuleEntry, list[str]]] = {}
    for entry in entries:
        line = replace(entry, text="") if entry.is_item else entry
        lines.setdefault(replace(line, scope="") if entry.is_item else line, {}).setdefault(line, []).append(entry.text)
    return [
        replace(line, text="; ".join(alike[line]) + ".") if line.is_item else line
        for alike in lines.values()
        for line in sorted(alike, key=lambda line: bool(line.scope))
    ]


def _whole_game(engine: Engine) -> dict[str, list[RuleEntry]]:
    rules, differences, says = engine.rules, Differences(engine), engine.says
    says.writer.terms.clear()
    changes, settings = differences.by_heading(), list(differences.settings())
    plain = [value for value in rules.merged.of("value") if says.usual(value.name) is not None]
    unchanged = [each for each in plain if all(entry.scope for entry in settings if entry.name == spaced(each.name))]
    unused = _unused_by_the_game(rules)
    unchanged = [each for each in unchanged if each.name not in unused]
    players = RuleEntry("players", count_words(rules.players), "")
    sheet = {
        "Settings": [players, *pack_entries(rules), *settings, *map(differences.of, unchanged)],
        "The order of play": list(_phases(rules.built_in.game, engine, 0)),
    }
    for name, family in rules.families.items():
        about = f"{says.of(family.options)} {says.writer.remarks(family)}".strip()
        kinds = [replace(differences.of(kind), name=spaced(word)) for word, kind in family.kinds.items()]
        sheet[f"Combinations: {spaced(name)}"] = [RuleEntry(spaced(name), about, "")] * bool(about) + kinds
    for each in sorted(rules.merged.of("action", "event", "value", "rule"), key=lambda each: each.history[0].order):
        is_told = each.kind in ("rule", "action") or each.body.prose("says") or len(each.history) > 1
        is_elsewhere = each in plain or ("judge" in each.body and not each.disabled)
        if is_told and not is_elsewhere and each.name not in unused and not differences.is_superseded(each):
            sheet.setdefault(_subject(each), []).append(differences.of(each))
    keywords = [each for each in rules.merged.patterns if each.kind == "keyword" and each.body.prose("says")]
    own = {
        "Keywords": [RuleEntry(_as_printed(each.name), says.of(each.body), label(each.layer)) for each in keywords],
        "Card text": [RuleEntry(card.name, card_text(card, says), "") for card in rules.cards if card.text is not None],
        **{heading: entries for heading, entries in changes.items() if heading not in ("Rules", "Settings")},
    }
    sheet |= {heading: [*sheet.get(heading, ()), *entries] for heading, entries in own.items()}
    printed = {entry.name for entries in sheet.values() for entry in entries}
    return sheet | {"Terms": sorted(_terms(engine, printed), key=lambda entry: entry.name)}


def _unused_by_the_game(rules: RuleSet) -> set[str]:
    """What a library offers and the game does not take up: options left alone, and rules dropped or switched off."""
    lent = (each for each in rules.merged.named.values() if each.library and len(each.history) == 1)
    return {each.name for each in lent if each.is_option or each.disabled} | switched_off(rules)


def _terms(engine: Engine, printed: set[str]) -> Iterator[RuleEntry]:
    """The values and events that the writer's sentences rely on, and that have no entry. Each may rely on more."""
    named, says, done = engine.rules.merged.named, engine.says, set[str]()
    while waiting := says.writer.terms - done:
        done.update(waiting)
        for each in (named[name] for name in waiting if name in named and spaced(name) not in printed):
            if each.kind in ("value", "event", "action") and not each.disabled:
                yield RuleEntry(spaced(each.name), says.told(each), label(each.layer))


def _as_printed(pattern: str) -> str:
    """A keyword with N or an ellipsis for each hole, and with its first wording wherever it has several."""
    holes = re.sub(r"\{ *\w+ *: *(\w+) *\}", lambda hole: "N" if hole[1] in ("number", "amount") else "…", pattern)
    return re.sub(r"(?<=\w)/[\w'/-]+|[()]", "", holes)


def _subject(definition: Definition) -> str:
    """An included file's `title` heads its rules."""
    layer, file = definition.history[0].layer, definition.history[0].span.file
    title = next((part.prose("title") for part in layer.files[:-1] if part.span.file == file), "")
    if not layer.rank:
        return title or "Play"
    return f"{title} ({layer.title})" if title else layer.title


def _phases(outer: Event, engine: Engine, depth: int) -> Iterator[RuleEntry]:
    for phase in outer.phases:
        definition, says = engine.rules.merged.named[phase.name], engine.says
        actions = ", ".join(spaced(action.name) for action in (*phase.actions, *phase.ends_with))
        body, writer = definition.body, says.writer
        words = [says.of(body), writer.schedule(body), "" if body.prose("says") else writer.procedure(body)]
        words.append(actions and f"Actions: {actions}.")
        earlier = definition.history[-2] if len(definition.history) > 1 else None
        was = says.told(earlier, is_replaced=True) if isinstance(earlier, Definition) else ""
        yield RuleEntry(
            spaced(phase.name), " ".join(filter(None, words)), label(definition.layer), was=was, depth=depth
        )
        yield from _phases(phase, engine, depth + 1)
