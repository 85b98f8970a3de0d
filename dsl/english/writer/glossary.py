"""What each name in a game stands for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

from ... import syntax as s
from ...cardtext.lexicon import NUMBER_WORDS
from ...constants import UsualValues
from ...reading.nodes import long_form
from ...ruleset import Counter, Event, Rule, RuleSet, Value, Zone
from ...tree import TRUE, Expr, Read, Var
from ...types import BOOLEAN, CARD, CARDS, EVENT, NONE, NUMBER, PLAYER, PLAYERS, TEXT, ZONE, Type, list_of
from ...wording import spaced

_TYPES: dict[str, Type] = {each.kind: each for each in (BOOLEAN, CARD, EVENT, NUMBER, PLAYER, TEXT, ZONE)}
_WRITTEN_TYPES = {**_TYPES, "cards": CARDS, "players": PLAYERS, "die": NUMBER, "n": NUMBER, "amount": NUMBER}


class _FixedValues(UsualValues):
    """A number stands for a value only if the printed rules make no exception to it. Cards speak for themselves."""

    def _adjusted(self, read: Read) -> Expr | None:
        adjusting = [rule for rule in self._rules.rules if rule.target is read.subject]
        is_setting = isinstance(read.subject, Value) and (read.subject.by_seat or not read.subject.parameters)
        varies = any(_is_exception(rule) for rule in adjusting if rule.origin.layer != "card" or not is_setting)
        return None if varies else super()._adjusted(read)


def _is_exception(rule: Rule) -> bool:
    return rule.holder != "game" or rule.condition != TRUE or rule.firing is not None


class Glossary:
    """Looks names up. It knows nothing of a name that only a replaced definition used."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.terms: set[str] = set()  # the values and events that have been called by name so far
        self._fixed = _FixedValues(rules)

    @cached_property
    def things(self) -> dict[str, Value | Zone | Counter]:
        rules = self.rules
        declared: list[Value | Zone | Counter] = [*rules.values, *rules.zones, *rules.counters]
        return {each.origin.name: each for each in declared if each is not rules.built_in.title}

    @cached_property
    def events(self) -> dict[str, Event]:
        """With the firing of each rule that another sets aside."""
        targets = (rule.target for rule in self.rules.rules)
        firings = [each for each in targets if isinstance(each, Event) and each.kind == "firing"]
        return {each.name: each for each in (*firings, *self.rules.events)}

    @cached_property
    def enum_words(self) -> dict[str, Type]:
        return {word: enum.type for enum in self.rules.enums.values() for word in enum.members}

    def nouns_for(self, attribute: str) -> dict[str, str]:
        """The game's own names for some numbers of an attribute, such as "the ace" for a rank of 14."""
        found = {}
        for section in (each for layer in self.rules.merged.layers for each in layer.section("words", "nouns")):
            for key, node in section.entries():
                name, test = key.split("/")[0].strip(), long_form(node, "is").prose("is")
                if name not in NUMBER_WORDS and (equal := re.fullmatch(r"card\.(\w+) *== *(\d+)", test)):
                    found[equal[1], equal[2]] = f"the {spaced(name)}"
        return {number: noun for (name, number), noun in found.items() if name == attribute}

    def is_question(self, family: str, name: str) -> bool:
        """As `Hand.best` is."""
        known = self.rules.families.get(family)
        return known is not None and name in known.questions and name not in known.enum.members

    def number(self, value: Value) -> int | None:
        """None unless it is the same for everyone, and known before play."""
        known: int | None = self._fixed.worked_out(Read(value, (), NUMBER)) if value.type == NUMBER else None
        return known

    def signature(self, name: str) -> tuple[Type, list[Var]]:
        """What a value gives, and what it is read for."""
        value = self.things.get(name)
        return (value.type, [each.var for each in value.parameters]) if isinstance(value, Value) else (NONE, [])

    def type_of(self, written: s.TypeName) -> Type:
        enums = {key.lower(): enum.type for key, enum in self.rules.enums.items()}
        kind = enums.get(written.name.id.lower()) or _WRITTEN_TYPES.get(written.name.id, NONE)
        return list_of(kind) if written.is_list and not kind.item else kind

    def variables(self, parameters: Sequence[s.Parameter]) -> list[Var]:
        """A parameter with no type may be named for one."""
        return [Var(each.name.id, self.type_of(each.type or s.TypeName(each.name))) for each in parameters]

    def tagged(self, tag: str) -> list[str]:
        """The names of the rules with a tag, unless cards have it too."""
        origins = [rule.origin for rule in self.rules.rules if tag in rule.tags]
        return list(dict.fromkeys(each.name for each in origins)) if all(each.history for each in origins) else []
