"""The rules that bear on a decision, and what a set that is being picked makes so far."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ...dsl import operations as ops
from ...dsl import tree as t
from ...dsl.checked_rules import Wording
from ...dsl.layers.merge import Definition
from ...dsl.ruleset import Event, Origin, Rule, RuleSet, Value
from ...dsl.types import CARDS, PLAYER
from ...dsl.wording import spaced
from ...interpreter.api import Question, worded
from ..story.words import Cited, TableWords, capital

_DEEPEST = 4  # of values that are made from values
_MOST_ROWS = 20


@dataclass(frozen=True)
class Chart:
    """The kinds that a set can be, with the figures that the rules give each."""

    heads: list[str]
    rows: list[list[str]]


class Briefing:
    """It reads the rules as they are written, and of the table only what the asked player knows."""

    def __init__(self, question: Question, rules: RuleSet, words: TableWords) -> None:
        self._question, self._rules, self._words = question, rules, words

    @property
    def task(self) -> str:
        """What is being asked for."""
        question = self._question
        if question.asker is None:
            return "A card that you cannot see asks this."
        if question.asker.layer == "card" and not question.completes:
            return self._words.text(f"{question.asker.name}: {question.asker.says}")
        origin = question.completes.origin if question.completes else question.asker
        return self._cited(origin).says if origin.says else ""

    def rules(self, actions: Iterable[Event]) -> list[Cited]:
        """What decides the outcome, and then what restricts or changes these actions."""
        completed = self._question.completes
        actions = [completed] if completed else list(actions)
        about = [rule for rule in self._standing_rules() if rule.target in actions]
        about = [
            rule for rule in about if (rule.kind in ("forbid", "allow") or rule.rank) and not self._is_dormant(rule)
        ]
        if completed:  # the others have been met by getting this far
            sets = {each.var for each in completed.parameters if each.pick and each.pick.sizes}
            about = [rule for rule in about if not sets.isdisjoint(t.free_variables(rule.condition))]
        deciding = self._values_in(self._what_follows())
        values = self._values_in([*(rule.condition for rule in about), *(action.condition for action in actions)])
        changes = [rule for rule in self._standing_rules() if rule.rank and rule.target in (*deciding, *values)]
        origins = [*_statements(deciding), *(rule.origin for rule in (*about, *changes)), *_statements(values)]
        return list(dict.fromkeys(map(self._cited, origins)))

    def so_far(self, last_pick: str | None) -> list[tuple[str, str]]:
        """Each figure or kind that the rules work out from the set, as a label and a value."""
        found = ((value, self._question.of_the_set(value, last_pick)) for value in self._measures())
        return [(_label(value), spaced(str(figure))) for value, figure in found if figure is not None]

    def chart(self) -> Chart | None:
        kind = next((value.type for value in self._measures() if value.type.kind == "enum"), None)
        members = self._rules.enums[kind.name].members if kind else ()
        family = self._rules.families.get(kind.name) if kind else None
        columns = [
            value
            for value in self._rules.values
            if [each.var.type for each in value.parameters] == [kind] and value.type.kind == "number"
            if value.origin.history
        ]
        if not (kind and (columns or family)) or len(members) > _MOST_ROWS:
            return None
        rows = []
        for index, member in enumerate(members):
            figures = (self._question.read(value, [index]) for value in columns)
            cells = ["" if figure is None else str(figure) for figure in figures]
            if family is None:
                rows.append([spaced(member), *cells])
            elif member in family.kinds:
                rows.append([spaced(member), self._made_of(family.kinds[member]), *cells])
        heads = [spaced(value.origin.name.removeprefix(f"{kind.name.lower()}_")) for value in columns]
        return Chart([capital(head) for head in (kind.name, *["made of"] * bool(family), *heads)], rows)

    def _made_of(self, kind: Definition) -> str:
        return self._words.text(Wording(self._rules).told(kind))

    def _measures(self) -> list[Value]:
        """The values of a set of cards on which the choice depends, or failing those, its outcome."""
        action, asker = self._question.completes, self._question.asker
        owners = [each for each in self._rules.events if each is action or (not action and each.origin == asker)]
        judging = [rule.condition for rule in self._standing_rules() if action and rule.target is action]
        judging += [each.pick.such_that for owner in owners for each in owner.parameters if each.pick]
        following = [part for owner in owners for part in t.mentioned(owner.body)] + self._what_follows()
        for code in (judging, following):
            read = self._values_in(code)
            measures = [value for value in read if _measures_a_set(value) and not _is_of_a_family(value)]
            if measures := [*self._kinds_made(read, measures), *measures]:
                return measures
        return []

    def _kinds_made(self, read: list[Value], measures: list[Value]) -> Iterator[Value]:
        """The kind of combination, for each family that is asked about one set and that no other measure gives."""
        for family in self._rules.families.values():
            kind, *others = (family.questions[name] for name in ("kind", "worth", "strength"))
            is_given = any(value.type == kind.type for value in measures)
            if _measures_a_set(kind) and not is_given and not {kind, *others}.isdisjoint(read):
                yield kind

    def _what_follows(self) -> list[t.Expr]:
        """The tests that are made of a called phase's outcome, by the event that called it."""
        tests = []
        for event in self._rules.events:
            is_past = False
            for part in t.mentioned(event.body):
                tests += [part.condition] if is_past and isinstance(part, t.If) else []
                is_past |= isinstance(part, t.Invoke) and part.event is self._question.phase
        return tests if self._question.is_a_response or self._question.completes else []

    def _standing_rules(self) -> Iterator[Rule]:
        return (rule for rule in self._rules.rules if rule.holder in ("game", "player") and not rule.is_quiet)

    def _is_dormant(self, rule: Rule) -> bool:
        """It waits for a card to switch it on. If it then refuses a move, it is shown there."""
        switches = (part.subject for part in ops.conjuncts(rule.condition) if isinstance(part, t.Read))
        adjusted = {each.target for each in self._standing_rules()}
        return any(isinstance(each, Value) and each.body == t.FALSE and each not in adjusted for each in switches)

    def _values_in(self, code: Sequence[object]) -> list[Value]:
        """Those that it reads, then those that they read, and so on."""
        found: dict[Value, None] = {}
        for _ in range(_DEEPEST):
            read = (part.subject for part in t.mentioned(tuple(code)) if isinstance(part, t.Read))
            new = [each for each in dict.fromkeys(read) if isinstance(each, Value) and each not in found]
            found |= dict.fromkeys(new)
            code = [value.body for value in new]
        return list(found)

    def _cited(self, origin: Origin) -> Cited:
        return self._words.cited(worded(origin, self._rules))


def _statements(values: list[Value]) -> Iterator[Origin]:
    """Those whose words state a rule. Others only label a figure: "The most cards in a hand", "Whether it is late"."""
    for value in values:
        if (
            not value.is_attribute
            and value.origin.says
            and not value.origin.says.startswith(("The ", "Whether ", "What ", "How "))
        ):
            yield value.origin


def _measures_a_set(value: Value) -> bool:
    kinds = [each.var.type for each in value.parameters]
    return (
        value.type.kind in ("enum", "number")
        and kinds.count(CARDS) == 1
        and set(kinds) <= {CARDS, PLAYER}
        and len(kinds) <= 2
    )


def _is_of_a_family(value: Value) -> bool:
    return "." in value.origin.name


def _label(value: Value) -> str:
    return capital(spaced(value.origin.name.removesuffix("_of").removesuffix(".kind")))
