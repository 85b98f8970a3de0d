"""Puts the numbers that are in force into each `says`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..constants import UsualValues
from ..diagnostics import nearest
from ..layers.circumstances import numbers
from ..layers.merge import Definition
from ..reading.nodes import Fields, Node
from ..ruleset import Event, Rule, Setting, Value
from ..wording import spaced

if TYPE_CHECKING:
    from .checker import Checker

_QUOTATION = re.compile(r"\{ *(?P<name>\w+) *\}(?P<words>[^{(]{0,40}?\w)?(?(words)\((?:(?P<one>\w*)/)?(?P<many>\w+)\))")
_NUMBER = re.compile(r"(?i)\d|\b(once|twice|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)\b")


class Says:
    """`A deck holds {most} card(s).` quotes a value. A sentence that spells out a number is kept true as well."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._usual = UsualValues(checker.rules)
        self._values = {name: thing for name, thing in checker.things.items() if isinstance(thing, Value)}

    def fill_in(self) -> None:
        checker, named = self._checker, self._checker.merged.named
        for thing in (*checker.rules.rules, *checker.rules.events, *checker.rules.values):
            assert isinstance(thing, Rule | Event | Value)
            origin = thing.origin
            if origin.says and (origin.history or "{" in origin.says):
                body = named[origin.name].body if origin.history else None
                thing.origin = replace(origin, says=self.worded(origin.says, body))
        for says in (text for each in named.values() for key in ("says", "judge") for text in each.body.texts(key)):
            for found in _QUOTATION.finditer(says) if "{" in says else ():
                if found["name"] not in self._values and (close := nearest(found["name"], self._values, cutoff=0.75)):
                    message, span = (
                        f"There is no setting called `{found['name']}` to quote.",
                        says.locate(*found.span(1)),
                    )
                    checker.report.warn("unknown-name", message, span, f"Did you mean `{close[0]}`?")

    def of(self, body: Fields) -> str:
        return self.worded(body.prose("says"), body)

    def worded(self, sentence: str, about: Fields | None = None) -> str:
        """`about` is the definition that the sentence describes, which shows what its numbers may stand for."""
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
        return _QUOTATION.sub(self._quoted, sentence)

    def usual(self, name: str) -> str | None:
        """A setting as it stands for everyone, if that is known before play."""
        return _in_words(self._usual.of(self._values[name])) if name in self._values else None

    def set_by(self, setting: Setting) -> str:
        """What one setting makes its value, before any rule adjusts that."""
        is_plain = setting.rule.operand.type.kind in ("number", "boolean")
        return (is_plain and _in_words(self._usual.worked_out(setting.rule.operand))) or setting.body.prose("is")

    @cached_property
    def _changed(self) -> dict[str, tuple[object, int]]:
        """The numbers that layers have changed, each as it first was and as it is."""
        changed = {}
        for name, value in self._values.items() if len(self._checker.merged.layers) > 1 else ():
            first = value.origin.history[0] if value.origin.history else None
            written = first.body.text("is") if isinstance(first, Definition) else None
            was, now = written.integer if written else None, self._usual.of(value)
            if was is not None and now is not None and was != now:
                changed[name] = was, now
        return changed  # type: ignore[return-value]

    def _quoted(self, found: re.Match[str]) -> str:
        value = self._values.get(found["name"])
        if value is None or (value.parameters and not value.by_seat):
            return found[0]
        known = self.usual(found["name"])
        ending = (found["one"] or "") if known == "1" else found["many"] or ""
        exceptions = "; ".join(self._by_seat(value))
        return (
            f"{known or f'({spaced(found[1])})'}{f' ({exceptions})' * bool(exceptions)}{found['words'] or ''}{ending}"
        )

    def _by_seat(self, value: Value) -> Iterator[str]:
        for setting in self._checker.rules.settings:
            if setting.rule.target is value and (seats := numbers(setting.body.fields("applies"), "seat")):
                yield f"{self.set_by(setting)} for seat {' or '.join(map(str, seats))}"


def _in_words(known: object) -> str | None:
    return None if known is None else str(known).lower()


def _words(node: Node) -> Iterator[str]:
    """The names and numbers in a definition's code."""
    if isinstance(node, Fields):
        yield from (
            word for key, part in node.items() if key not in ("says", "judge", "phases") for word in _words(part)
        )
    elif isinstance(node, list):
        yield from (word for part in node for word in _words(part))
    else:
        yield from re.findall(r"\w+", node)
