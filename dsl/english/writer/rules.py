"""Words each kind of rule."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ... import parser
from ... import syntax as s
from ...reading.nodes import Fields
from ...ruleset import ADJUSTMENTS, Event, Value
from ...tree import Var
from ...types import PLAYER, ZONE, Type
from ..inflection import listed
from . import heads, steps
from .adjustments import adjustment
from .clauses import Clause, provided
from .deck_rules import deck_names, deck_rule
from .happenings import despite, event_noun
from .lists import members
from .names import noun_for, quoted, variable, words
from .passage import Passage

_KINDS = ("forbid", "allow", "value", "instead", "before", "after", "whenever", "deck")
_CODE = ("if", "do", "cost", "still", *ADJUSTMENTS)


class RuleWriter:
    """The sentences for one rule's keys."""

    def __init__(self, body: Fields, passage: Passage) -> None:
        self._body = body
        self._kind = next((kind for kind in _KINDS if kind in body), "ability")
        self._targets = [] if self._kind in ("whenever", "deck", "ability") else body.texts(self._kind)
        self._used = {word for key in _CODE for word in re.findall(r"\w+", body.prose(key))}
        self._passage = passage.inner({var.name: variable(var.name, var.type) for var in self._given(passage)})
        if self._kind == "deck" or "deck" in self._targets:
            self._passage.names.update(deck_names(passage))

    def _given(self, passage: Passage) -> Iterator[Var]:
        glossary = passage.glossary
        for name in self._targets:
            target = glossary.things.get(name) if self._kind == "value" else glossary.events.get(name)
            if name == "any action":
                yield Var("player", PLAYER)
            elif isinstance(target, Value | Event):
                yield from (each.var for each in target.parameters)
        if self._kind in ("instead", "before", "after"):
            yield Var("event", Type("event"))

    def sentences(self) -> Iterator[str]:
        body = self._body
        if self._kind == "value":
            yield from (adjustment(name, body, self._tests("if"), self._used, self._passage) for name in self._targets)
        elif self._kind in ("forbid", "allow"):
            yield from self._ruling()
        else:
            own = {"whenever": self._state_check, "deck": self._deck_rule, "ability": self._ability}
            yield own.get(self._kind, self._trigger)()
        if body.flag("wait"):
            still = body.text("still")
            test = f", and then happens only if {self._passage.condition(parser.expression(still))}" if still else ""
            yield f"this waits until what is under way has finished{test}"
        if period := body.prose("once_per"):
            yield f"this applies at most once per {event_noun(period, self._passage)}"
        if zones := [f"the {noun_for(name, ZONE)}" for name in body.texts("works_in")]:
            is_anywhere = body.texts("works_in") == ["anywhere"]
            yield "this works " + (
                "wherever the card is" if is_anywhere else f"while the card is in {listed(zones, 'or')}"
            )

    def _tests(self, *keys: str) -> list[Clause]:
        written = (text for key in keys for text in self._body.texts(key))
        return [part for text in written for part in self._passage.clause(parser.expression(text)).conjuncts]

    def _effect(self, lead: str, condition: str = "", instead: str = "") -> str:
        block = parser.statements(text) if (text := self._body.text("do")) else ()
        effect = steps.told(block, self._passage)
        if len(block) == 1 and not isinstance(block[0], s.If) and ";" not in effect:
            effect = f"{instead}{effect}"
        else:
            effect = f"this happens{' instead' * bool(instead)}: {effect}"
        return f"{lead}, {provided(condition, effect) if condition else effect}"

    def _ruling(self) -> Iterator[str]:
        """A restriction or a permission."""
        body, passage, events = self._body, self._passage, self._passage.glossary.events
        lifted = f"despite {despite(body.texts('despite'), passage)}"
        phases = [name for name in self._targets if name in events and events[name].kind == "phase"]
        rules = [
            name
            for name in self._targets
            if name != "any action" and (name not in events or events[name].kind == "firing")
        ]
        whole = heads.remaining(self._tests("if"), passage)
        when, is_forbidden = f" if {whole}" if whole else "", self._kind == "forbid"
        for name in phases:
            phase = heads.phase(events[name], self._used).text.replace("each ", "the ")
            yield f"{phase} is skipped{when}" if is_forbidden else f"{lifted}, {phase} is played{when}"
        for name in rules:
            if name == "deck":
                yield f"a deck need not follow {lifted.removeprefix('despite ')}{when}"
            elif is_forbidden:
                yield f"the rule {quoted(name)} does not apply{when}"
            else:
                yield f"{lifted}, the rule {quoted(name)} applies{when}"
        if deeds := [name for name in self._targets if name not in (*phases, *rules)]:
            head = heads.head(deeds, self._tests("if"), self._used, passage)
            start = head.worded(
                "can't" if is_forbidden else "may",
                in_general="player" not in self._used and "the player" not in head.condition,
            )
            text = f"{start} if {head.condition}" if head.condition else start
            if head.condition and len({each.subject for each in head.happenings}) > 1:
                text = provided(head.condition, start)
            yield text if is_forbidden else f"{lifted}, {text}"
        if body.flag("if_able"):
            yield "a player who would have no other move ignores this"

    def _trigger(self) -> str:
        passage, events = self._passage, self._passage.glossary.events
        head = heads.head(self._targets, self._tests("if"), self._used, passage, self._kind == "after")
        if self._kind == "instead":
            return self._effect(f"when {head.worded('would')}", head.condition, "instead ")
        if all(name in events and events[name].kind == "phase" for name in self._targets):
            return self._effect(
                f"{self._kind} {listed([each.subject.text for each in head.happenings])}", head.condition
            )
        moment = "just before" if self._kind == "before" else "after" if head.condition else "when"
        return self._effect(f"{moment} {head.worded()}", head.condition)

    def _state_check(self) -> str:
        each, lead = self._body.text("each"), ""
        for binder in parser.binders(each) if each else ():
            if isinstance(binder, s.Name):
                kind = self._passage.glossary.type_of(s.TypeName(binder))
                self._passage.names[binder.id] = variable(binder.id, kind)
                lead += f"for each {words(binder.id)}, "
            else:
                items = members(binder, self._passage)
                self._passage = items.passage
                lead += f"for each {items.one(items.each.text)}, "
        condition = heads.remaining(self._tests("if", "whenever"), self._passage)
        if each in ("player", "card") and re.match(rf"the {each}\b", condition) and " or " not in condition:
            lead, condition = "", condition.replace("the", "a", 1)
        return self._effect(f"{lead}whenever {condition}")

    def _deck_rule(self) -> str:
        return deck_rule(self._body, self._tests("if"), self._passage)

    def _ability(self) -> str:
        kind, cost = self._body.prose("ability"), self._body.text("cost")
        lead = f"when this card's {f'{quoted(kind)} ' * bool(kind)}ability is used"
        paid = steps.told(parser.statements(cost), self._passage) if cost else ""
        effect = self._effect(lead, heads.remaining(self._tests("if"), self._passage))
        return f"{effect}. Its cost comes first: {paid}" if paid else effect
