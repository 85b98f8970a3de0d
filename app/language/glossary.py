"""The names of a game, each with what it is and where it is defined."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...dsl.checked_rules import CheckedRules
from ...dsl.layers.merge import Definition
from ...dsl.ruleset import Card, Event, Value, Zone
from ...dsl.source import Span
from . import built_ins


@dataclass(frozen=True)
class Entry:
    """What an editor says of something."""

    title: str
    kind: str
    lines: tuple[str, ...] = ()  # plain text, with names in backticks
    span: Span | None = None  # where it is defined


class Glossary:
    """With no rules, it has only what is built in. A pool may be large, so an entry is made when it is asked for."""

    def __init__(self, checked: CheckedRules | None) -> None:
        self.checked = checked
        self._entries: dict[str, dict[str, Callable[[], Entry]]] = defaultdict(dict)
        for kind, forms in (("function", built_ins.FUNCTIONS), ("statement", built_ins.STATEMENTS)):
            for form, says in forms.items():
                self._add(re.split(r"\W", form)[0], Entry(form, kind, (says,)))
        for kind, words in (("type", built_ins.TYPES), ("index", built_ins.INDICES)):
            for word in words:
                self._add(word, Entry(word, kind))
        if checked:
            self._add_game(checked)

    def names(self, kind: str) -> list[str]:
        return list(self._entries.get(kind, ()))

    def entry(self, name: str, *kinds: str) -> Entry | None:
        """Of the first of these kinds that has the name. A card is found as a rule file would find it."""
        for kind in kinds:
            spelt = self.checked.card_names.get(name) if kind == "card" and self.checked else name
            if make := self._entries.get(kind, {}).get(spelt or name):
                return make()
        return None

    def _add(self, name: str, entry: Entry) -> None:
        self._entries[entry.kind].setdefault(name, lambda: entry)

    def _add_game(self, checked: CheckedRules) -> None:
        rules = checked.rules
        for name, definition in rules.merged.named.items():
            self._entries[_kind(definition)][name] = partial(_defined, definition, checked)
            for tag in definition.body.texts("tags"):
                self._add(tag, Entry(tag, "tag", span=tag.span))
        for each in (*rules.merged.measures.values(), *rules.merged.bots.values()):
            self._add(each.name, Entry(str(each.key), each.kind, (each.body.prose("says"),), each.span))
        groups: dict[str, list[Zone] | list[Value] | list[Event]]
        groups = {"zone": rules.zones, "value": rules.values, "event": rules.events}
        for kind, things in groups.items():
            for origin in (each.origin for each in things if each.origin.name not in rules.merged.named):
                if origin.name.isidentifier() and origin.name not in self._entries["function"]:
                    self._add(origin.name, Entry(origin.name, kind, (origin.says, "Every game has it.")))
        for pattern in (each for each in rules.merged.patterns if each.kind == "keyword"):
            self._add(pattern.name, Entry(pattern.name, "keyword", (pattern.body.prose("says"),), pattern.span))
        for name, enum in rules.enums.items():
            written = {str(word): word.span for word in rules.merged.named[name].body.texts("is")}
            for word in enum.members:
                self._add(word, Entry(word, "word", (f"One of `{name}`.",), written.get(word, enum.origin.span)))
        for card in (*rules.cards, *rules.drafts):
            self._entries["card"][card.name] = partial(_card, card)
        for file in (file for layer in rules.merged.layers for file in layer.files):
            for stage in (*file.texts("stages"), *(key for key, _ in file.fields("tournament").entries())):
                self._add(stage, Entry(stage, "stage", span=stage.span))


def _kind(definition: Definition) -> str:
    return "setting" if definition.kind == "value" and not definition.parameters else definition.kind


def _defined(definition: Definition, checked: CheckedRules) -> Entry:
    body, last = definition.body, definition.history[-1]
    is_worded = checked.is_sound and (body.prose("says") or definition.kind == "rule")
    says = checked.says.told(definition) if is_worded else body.prose("says") or body.prose("text")
    ending = f", and disabled in `{last.layer.name}`" * definition.disabled
    lines = (says, *_facts(definition, checked), f"Defined in `{definition.layer.name}`{ending}.")
    return Entry(str(definition.key), _kind(definition), lines, definition.span)


def _facts(definition: Definition, checked: CheckedRules) -> list[str]:
    """Its value with each layer's setting of it, or else the keys that say what sort of thing it is."""
    keys = ("is", "type", "per", "visible", "starts") if definition.kind != "rule" else ()
    given = {key: ", ".join(definition.body.texts(key)) for key in keys}
    facts = [
        " · ".join(f"{'value' if key == 'is' else key}: `{_short(value)}`" for key, value in given.items() if value)
    ]
    for setting in checked.rules.settings:
        if isinstance(target := setting.rule.target, Value) and target.origin.name == definition.name:
            facts.append(f"Set to `{_short(setting.body.prose('is'))}` in `{setting.layer.name}`.")
    return facts


def _short(code: str) -> str:
    return textwrap.shorten(code, 200, placeholder=" …")


def _card(card: Card) -> Entry:
    fields = card.entry.fields
    given = {key: ", ".join(fields.texts(key)) for key in fields if key != "text"}
    attributes = " · ".join(f"{key}: {value}" for key, value in given.items() if value)
    patched = dict.fromkeys(patch.layer.name for patches in card.entry.patches.values() for patch in patches)
    layers = f"Defined in `{card.entry.layer.name}`" + "".join(f", changed in `{name}`" for name in patched)
    return Entry(card.name, "card", (attributes, fields.prose("text"), f"{layers}."), card.entry.name.span)
