"""Spells out a zone's habits as named events and rules, so that layers and cards can override them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal

from .. import parser
from ..diagnostics import fault
from ..reading.nodes import Fields, Text, long_form
from ..source import Span
from ..wording import spaced

CAPACITY = "capacity"  # the tag of every rule that keeps a zone from overflowing
Habit = tuple[Literal["event", "rule"], Text, Fields]
_EACH = {"player": "player", "card": "card", "team": "team in distinct(p in players by p.team)"}
_TYPES = {"team": "number"}


def refill_of(zone: str) -> str:
    return f"refill_{zone}"


class _Code(Text):
    """Code that quotes an author's expressions. A fault in one of those is shown where the author wrote it."""

    quotations: list[tuple[int, Text]]

    @classmethod
    def of(cls, span: Span, template: str, **quoted: Text) -> _Code:
        code, quotations = "", []
        for index, piece in enumerate(re.split(r"\{(\w+)\}", template)):
            if index % 2:
                text = quoted[piece]
                piece = text if re.fullmatch(r"[\w.]+", text) else f"({text})"
                quotations.append((len(code) + piece.index(text), text))
            code += piece
        made = cls(code, span)
        made.quotations = quotations
        return made

    def locate(self, start: int, end: int) -> Span:
        for at, text in self.quotations:
            if at - 1 <= start and end <= at + len(text) + 1:
                return text.locate(max(start - at, 0), end - at)
        return self.span

    def part(self, start: int, end: int) -> Text:
        piece = _Code(self[start:end], self.span)
        piece.quotations = [(at - start, text) for at, text in self.quotations]
        return piece


class Habits:
    """Those of one zone. `refilled` names all the zones that have a `refill`."""

    def __init__(self, name: str, body: Fields, refilled: set[str]) -> None:
        self._name, self._body, self._refilled = name, body, refilled
        self._indices = {per.lower(): str(per) for per in body.texts("per")}
        first, *rest = self._indices or [""]
        self._zone = ".".join(filter(None, [first, name])) + f"[{', '.join(rest)}]" * bool(rest)
        whose = f"each {first}'s" if first in _EACH else "the"
        whose = f"each place in {whose.replace('each', 'a')}" if self._indices.keys() - _EACH.keys() else whose
        self._noun = f"{whose} {spaced(name)}"

    def spelt_out(self) -> Iterator[Habit]:
        if "refill" in self._body:
            refill, span = long_form(self._body["refill"], "from"), self._body.key("refill").span
            quoted = {key: refill.required(key) for key in ("from", "keep", "up_to") if key in refill or key == "from"}
            for text in quoted.values():
                parser.expression(text)
            yield from (self._kept_full if "up_to" in refill else self._renewed)(refill, span, quoted)
        if "capacity" in self._body:
            yield self._capacity(self._body.required("capacity"), self._body.key("capacity").span)

    def _renewed(self, refill: Fields, span: Span, quoted: dict[str, Text]) -> Iterator[Habit]:
        is_shuffled, source = "shuffle" not in refill or refill.flag("shuffle"), _source(quoted["from"])
        cards = "bottom({from}, count({from}) - {keep})" if "keep" in quoted else "{from}"
        do = f"move {cards} to {self._zone}\nshuffle {self._zone}"
        do = do if is_shuffled else f"move reversed({cards}) to {self._zone}"
        deed = "shuffled" if is_shuffled else "turned over"
        kept = f", all but the top {_cards(quoted['keep']).removeprefix('1 ')}," if "keep" in quoted else ""
        says = f"When a card is needed and {self._noun.replace('each', 'a', 1)} is empty, "
        says += f"the cards in the {source}{kept} are {deed} to make a new one."
        whose = "{player}'s" if "player" in self._indices else "the"
        story = f"The cards in {whose} {source} are {deed} to make a new {spaced(self._name)}"
        yield self._event(span, "count({from}) > " + ("{keep}" if "keep" in quoted else "0"), do, quoted, says, story)

    def _kept_full(self, refill: Fields, span: Span, quoted: dict[str, Text]) -> Iterator[Habit]:
        for key in (refill.key(key) for key in ("keep", "shuffle") if key in refill):
            help = "Remove it. With `up_to`, cards are simply drawn from the top."
            raise fault("misplaced", f"`{key}` is for a zone that is refilled when it is empty.", key.span, help)
        source, arguments = quoted["from"], f"({', '.join(self._indices)})"
        has_cards = "count({from}) > 0"
        if (named := re.fullmatch(r"(?:(\w+)\.)?(\w+)", source)) and named[2] in self._refilled - {self._name}:
            has_cards += f" or can {refill_of(named[2])}({named[1] or ''})"
        do = f"move top({{from}}, {{up_to}} - count({self._zone})) to {self._zone}"
        says = f"{self._noun.capitalize()} is kept at {_cards(quoted['up_to'])}, from the top of the {_source(source)}."
        yield self._event(span, has_cards, do, quoted, f"Cards are drawn to fill {self._noun}.")
        call = refill_of(self._name) + arguments
        rule = Fields.of(
            span,
            says=Text(says, span),
            whenever=_Code.of(span, f"count({self._zone}) < {{up_to}} and can {call}", **quoted),
            do=_Code.of(span, call),
        )
        if each := ", ".join(_EACH.get(per, f"{index} in {per}") for index, per in self._indices.items()):
            rule[Text("each", span)] = _Code.of(span, each)
        yield "rule", Text(f"keep-{self._name}-full", span), rule

    def _event(self, span: Span, needs: str, do: str, quoted: dict[str, Text], says: str, story: str = "") -> Habit:
        parameters = ", ".join(f"{index} as {_TYPES.get(per, per)}" for index, per in self._indices.items())
        body = Fields.of(
            span,
            says=Text(says, span),
            cost=_Code.of(span, f"require {needs}", **quoted),
            do=_Code.of(span, do, **quoted),
        )
        if story:
            body[Text("story", span)] = Text(story, span)
        return "event", _Code.of(span, f"{refill_of(self._name)}({parameters})"), body

    def _capacity(self, most: Text, span: Span) -> Habit:
        parser.expression(most)
        code = "".join(f"let {index} = destination.{index}\n" for index in self._indices if index != self._name)
        code += f"destination in {self._name} and source != destination and count(destination) >= {{most}}"
        rule = Fields.of(
            span,
            says=Text(f"{self._noun.capitalize()} holds at most {_cards(most)}.", span),
            forbid=Text("move", span),
            tags=Text(CAPACITY, span),
            **{"if": _Code.of(span, code, most=most)},
        )
        return "rule", Text(f"{self._name}-capacity", span), rule


def _source(written: Text) -> str:
    return spaced(re.sub(r"^.*\.|\[.*", "", written))


def _cards(count: Text) -> str:
    if count.integer is None:
        return f"{{{count}}} card(s)"
    return f"{count} card{'s' * (count.integer != 1)}"
