"""Puts the numbers that are in force into each `says`, and has the writer word what has none."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..constants import UsualValues
from ..diagnostics import nearest
from ..layers.circumstances import numbers
from ..layers.merge import Definition
from ..reading.nodes import Fields, Node
from ..ruleset import Event, Family, Rule, RuleSet, Setting, Value
from ..tree import TRUE
from ..wording import spaced

if TYPE_CHECKING:
    from ..english.writer.writer import Writer
    from .checker import Checker

_QUOTATION = re.compile(r"\{ *(?P<name>\w+) *\}(?P<words>[^{(]{0,40}?\w)?(?(words)\((?:(?P<one>\w*)/)?(?P<many>\w+)\))")
_LETTERS = "NMKJ"  # the writer has X, Y and Z
_NUMBER = re.compile(r"(?i)\d|\b(once|twice|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)\b")


class Wording:
    """`A deck holds {most} card(s).` quotes a value. A sentence that spells out a number is kept true as well."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._usual = UsualValues(rules)
        quotable = (value for value in rules.values if value.origin.history or not value.parameters)
        self._values = {value.origin.name: value for value in quotable}

    @cached_property
    def writer(self) -> Writer:
        from ..english.writer.writer import Writer  # loading a game has no need of it

        return Writer(self._rules)

    def of(self, body: Fields) -> str:
        return self.worded(body.prose("says"), body)

    def told(self, definition: Definition, is_replaced: bool = False) -> str:
        """What an author said of a definition, or else what the writer makes of it."""
        body = definition.body
        if definition.kind == "combination":
            family = self._rules.families[definition.name.partition(".")[0]]
            return f"{self.made_of(family, body)} {self.writer.scoring(family, body)}".strip()
        said = " ".join(filter(None, [body.prose("says"), body.prose("text"), body.prose("judge"), _drawn(body)]))
        if not said or definition.is_described_by_its_library:
            return self.writer.definition(definition)
        return self.worded(said, None if is_replaced else body)

    def made_of(self, family: Family, kind: Fields) -> str:
        return self.of(kind) or self.writer.made_of(family, kind)

    def of_card_rules(self, card: Mapping[str, Node]) -> str:
        """The words for the `rules` among a card's fields."""
        own = card.get("rules", "")
        rules = own.values() if isinstance(own, Fields) else own if isinstance(own, list) else [own]
        told = (
            self.worded(rule.prose("says")) or self.writer.card_rule(rule) if isinstance(rule, Fields) else str(rule)
            for rule in rules
        )
        return " ".join(" ".join(told).split())

    def worded(self, sentence: str, about: Fields | None = None) -> str:
        """`about` is the definition that the sentence describes, which shows what its numbers may stand for.

        A value that is not known before play is quoted as a letter, which a further sentence explains.
        """
        letters: dict[str, str] = {}

        def unknown(name: str) -> str:
            kind = self._values[name].type.kind
            if kind != "number" or (name not in letters and len(letters) == len(_LETTERS)):
                return self._stands_for(name)
            return letters.setdefault(name, _LETTERS[len(letters) % len(_LETTERS)])

        text = self._filled(sentence, about, unknown, self.set_by)
        return " ".join([text, *(f"{letter} is {self._stands_for(name)}." for name, letter in letters.items())])

    def as_logged(self, sentence: str, about: Fields | None = None) -> str:
        """The same for the log and for designers, who know the names. It does without the writer."""
        return self._filled(
            sentence, about, lambda name: f"({spaced(name)})", lambda each: self._known(each) or each.body.prose("is")
        )

    def _filled(
        self, sentence: str, about: Fields | None, unknown: Callable[[str], str], set_by: Callable[[Setting], str]
    ) -> str:
        read = dict.fromkeys(_words(about)) if about and self._changed else {}
        changed = {
            name: self._changed[name] for name in read if name in self._changed and f"{{{name}}}" not in sentence
        }
        originals = [self._usual.worked_out(self._values[name].body) for name in read if name in self._values]
        for name, (was, now) in changed.items() if _NUMBER.search(sentence) else ():
            spelt_out = re.compile(rf"(?<![\w.,-]){was}(?!\w|[.,]\d)")
            is_plain = len(changed) == len(spelt_out.findall(sentence)) == originals.count(was) == 1
            if is_plain and str(was) not in read:
                sentence = spelt_out.sub(str(now), sentence)
            else:
                sentence += f" (Here, {spaced(name)} is {now}.)"
        return _QUOTATION.sub(lambda found: self._quoted(found, unknown, set_by), sentence)

    def usual(self, name: str) -> str | None:
        """A setting as it stands for everyone, if that is known before play."""
        return _in_words(self._usual.of(self._values[name])) if name in self._values else None

    def set_by(self, setting: Setting) -> str:
        """What one setting makes its value, before any rule adjusts that."""
        return self._known(setting) or self.writer.value(setting.rule.origin.name, setting.body.required("is"))

    def _known(self, setting: Setting) -> str | None:
        is_plain = setting.rule.operand.type.kind in ("number", "boolean")
        return _in_words(self._usual.worked_out(setting.rule.operand)) if is_plain else None

    def _stands_for(self, name: str) -> str:
        """The last word that the layers have on a value, or only its name if rules go on to adjust it."""
        value, definition = self._values[name], self._rules.merged.named.get(name)
        settings = [each for each in self._rules.settings if each.rule.target is value]
        for_all = sorted(
            (each for each in settings if each.rule.condition == TRUE), key=lambda each: each.rule.precedence
        )
        written = for_all[-1].body.text("is") if for_all else definition and definition.body.text("is")
        adjusting = [rule for rule in self._rules.rules if rule.target is value and rule.origin.layer != "card"]
        return (
            self.writer.value(name, written) if written and len(adjusting) == len(settings) else f"the {spaced(name)}"
        )

    @cached_property
    def _changed(self) -> dict[str, tuple[object, int]]:
        """The numbers that layers have changed, each as it first was and as it is."""
        changed = {}
        for name, value in self._values.items() if len(self._rules.merged.layers) > 1 else ():
            first = value.origin.history[0] if value.origin.history else None
            written = first.body.text("is") if isinstance(first, Definition) else None
            was, now = written.integer if written else None, self._usual.of(value)
            if was is not None and now is not None and was != now:
                changed[name] = was, now
        return changed  # type: ignore[return-value]

    def _quoted(self, found: re.Match[str], unknown: Callable[[str], str], set_by: Callable[[Setting], str]) -> str:
        value = self._values.get(found["name"])
        if value is None or (value.parameters and not value.by_seat):
            return found[0]
        known = self.usual(found["name"])
        ending = (found["one"] or "") if known == "1" else found["many"] or ""
        exceptions = "; ".join(self._by_seat(value, set_by))
        return f"{known or unknown(found[1])}{f' ({exceptions})' * bool(exceptions)}{found['words'] or ''}{ending}"

    def _by_seat(self, value: Value, set_by: Callable[[Setting], str]) -> Iterator[str]:
        for setting in self._rules.settings:
            if setting.rule.target is value and (seats := numbers(setting.body.fields("applies"), "seat")):
                yield f"{set_by(setting)} for seat {' or '.join(map(str, seats))}"


class Says(Wording):
    """The wording of a game that is being checked."""

    def __init__(self, checker: Checker) -> None:
        super().__init__(checker.rules)
        self._checker = checker

    def fill_in(self) -> None:
        checker, named = self._checker, self._checker.merged.named
        for thing in (*checker.rules.rules, *checker.rules.events, *checker.rules.values):
            assert isinstance(thing, Rule | Event | Value)
            origin = thing.origin
            if origin.says and (origin.history or "{" in origin.says):
                body = named[origin.name].body if origin.history else None
                thing.origin = replace(origin, says=self.as_logged(origin.says, body))
        for says in (text for each in named.values() for key in ("says", "judge") for text in each.body.texts(key)):
            for found in _QUOTATION.finditer(says) if "{" in says else ():
                if found["name"] not in self._values and (close := nearest(found["name"], self._values, cutoff=0.75)):
                    message, span = (
                        f"There is no setting called `{found['name']}` to quote.",
                        says.locate(*found.span(1)),
                    )
                    checker.report.warn("unknown-name", message, span, f"Did you mean `{close[0]}`?")


def _in_words(known: object) -> str | None:
    return None if known is None else str(known).lower()


def _words(node: Node) -> Iterator[str]:
    """The names and numbers in a definition's code."""
    if isinstance(node, Fields):
        code = (part for key, part in node.items() if key not in ("says", "story", "judge", "phases"))
        yield from (word for part in code for word in _words(part))
    elif isinstance(node, list):
        yield from (word for part in node for word in _words(part))
    else:
        yield from re.findall(r"\w+", node)


def _drawn(rule: Fields) -> str:
    """The words for a rule with `one_of`."""
    if not rule.texts("one_of"):
        return ""
    period, chance = spaced(rule.prose("each") or "game"), rule.prose("percent")
    options = " ".join(f"({number}) {' '.join(each.split())}" for number, each in enumerate(rule.texts("one_of"), 1))
    when = f"In {chance}% of {period}s" if chance else f"In each {period}"
    return f"{when}, one of these is drawn at random, and holds for that {period}: {options}"
