"""All that a game defines, in words and with its place, and its cards with how their text is read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from ....dsl import limits
from ....dsl.diagnostics import RuleError
from ....dsl.layers.merge import Definition, Kind
from ....dsl.reading.folding import folded
from ....dsl.source import Span
from ....interpreter.api import Engine, Game, engine_of

_HEADINGS: dict[Kind, str] = {
    "rule": "Rules",
    "action": "Actions",
    "phase": "Phases",
    "keyword": "Keywords",
    "phrase": "Wordings",
    "event": "Game events",
    "value": "Values",
    "combination": "Combinations",
    "zone": "Zones",
    "counter": "Counters",
    "attribute": "Card attributes",
    "enum": "Lists of words",
}
_EXAMPLES = {"card": "Examples of card text", "rule": "Examples of rules", "deck": "Examples of deck rules"}
_COMPONENTS = ("zone", "counter", "attribute", "enum")
_SETTINGS = "Settings"
_VERBS = {"defined": "Added", "replaced": "Replaced", "disabled": "Switched off", "set": "Set"}
_CHANGING = ("value", "forbid", "allow", "instead")


@dataclass(frozen=True)
class IndexEntry:
    heading: str
    name: str
    words: str
    mark: str = ""  # what a layer last did to it, such as "Added by House Rules"
    span: Span | None = None
    adjustments: tuple[IndexEntry, ...] = ()  # the layers' rules that change how it works

    @property
    def texts(self) -> Iterator[str]:
        return (text for each in (self, *self.adjustments) for text in (each.name, each.words, each.mark))


def rule_index(game: Game) -> list[IndexEntry]:
    engine = engine_of(game)
    merged, order = engine.rules.merged, [_SETTINGS, *_HEADINGS.values()]
    changes = _changes(engine)
    entries = [_entry(each, engine, changes.get(each, ())) for each in (*merged.named.values(), *merged.patterns)]
    examples = [IndexEntry(_EXAMPLES[kind], "", each) for kind, found in game.examples().items() for each in found]
    return [*sorted(entries, key=lambda each: order.index(each.heading)), *examples]


def _changes(engine: Engine) -> dict[Definition, list[Definition]]:
    """For each definition, the rules of higher layers that adjust, forbid, allow, stand in for or lift it."""
    named, found = engine.rules.merged.named, defaultdict[Definition, list[Definition]](list)
    for rule in engine.rules.rules:
        if not ((own := named.get(rule.origin.name)) and own.layer.rank) or rule.is_expiry:
            continue
        names = {rule.target.origin.name} if rule.target and rule.kind in _CHANGING else set()
        names |= rule.despite.names if rule.despite else set()
        for each in named.values():
            if names & {each.name, *each.tags} and each.layer is not own.layer and own not in found[each]:
                found[each].append(own)
    return found


def _adjustment(rule: Definition, engine: Engine) -> IndexEntry:
    return IndexEntry("", "", engine.says.told(rule), f"Changed by {rule.layer.title}", rule.span)


def _entry(definition: Definition, engine: Engine, changes: Iterable[Definition]) -> IndexEntry:
    says, body, last = engine.says, definition.body, definition.history[-1] if definition.history else definition
    heading, name, layer, span = _HEADINGS[definition.kind], str(definition.key), last.layer, last.span
    verb = _VERBS[last.verb]
    if definition.disabled:
        words = "Does not apply."
    elif definition.kind == "value" and (value := says.usual(definition.name)) is not None:
        heading, name, words = _SETTINGS, f"{name}: {value}", says.of(body)
        for setting in (each for each in engine.rules.settings if each.rule.origin.name == definition.name):
            verb, layer, span = _VERBS["set"], setting.layer, setting.body.span
    elif definition.kind in (*_COMPONENTS, "keyword", "phrase"):
        words = says.of(body) or " · ".join(_keys(definition) if definition.kind in _COMPONENTS else ())
    else:
        words = says.told(definition)
    mark, adjustments = f"{verb} by {layer.title}" * bool(layer.rank), (_adjustment(each, engine) for each in changes)
    return IndexEntry(heading, "" if definition.is_unnamed else name, words, mark, span, tuple(adjustments))


def _keys(definition: Definition) -> Iterator[str]:
    body = definition.body
    return (f"{key}: {', '.join(body.texts(key))}".removeprefix("is: ") for key in body if body.texts(key))


def has_words(search: str, texts: Iterable[str]) -> bool:
    """Whether each word of a search is somewhere in the texts, whatever its case and accents."""
    if not search.strip():
        return True
    within = _searched(" ".join(texts))
    return all(word in within for word in _searched(search).split())


@lru_cache(limits.CARDS * 2)  # each letter that is typed searches a whole pool again
def _searched(text: str) -> str:
    return folded(text.replace("_", " "))


def played_texts(game: Game) -> set[str]:
    """The cards' texts that have an effect, as against those that are only printed."""
    return {card.entry.fields.prose("text") for card in engine_of(game).rules.cards if card.text is not None} - {""}


def read_back(game: Game, text: str) -> str:
    with suppress(RuleError):  # of a card that is not played, only what it allows a deck is read
        return game.understand(text, card=True)
    return ""
