"""The ways to break a game. All are written into its rules, each behind a switch, so it is compiled only once."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import count

from ...dsl import operations as ops
from ...dsl import tree as t
from ...dsl.constants import switched_off
from ...dsl.ruleset import Event, Origin, Parameter, Rule, RuleSet, Value
from ...dsl.source import Span
from ...dsl.tree import Const, Expr


@dataclass(frozen=True, order=True)
class Site:
    """Where something is written. It identifies that thing under every set of layers that has it."""

    file: str
    line: int
    start: int
    name: str
    says: str = field(compare=False)  # it may quote a number that a layer changes


@dataclass(frozen=True, order=True)
class Mutant:
    """One way to break one rule, value, action, game event or phase."""

    site: Site
    change: str

    def as_json(self) -> dict[str, str | int]:
        site = self.site
        return {"file": site.file, "line": site.line, "name": site.name, "says": site.says, "change": self.change}


class Switchboard:
    """Holds which mutant is switched on, and notes those that play has reached."""

    def __init__(self) -> None:
        self.mutants: set[Mutant] = set()
        self.reached: set[Mutant] = set()
        self.on: Mutant | None = None

    def wire(self, rules: RuleSet) -> None:
        """Write every mutant into rules that have not been compiled yet."""
        fixed, idle = _sizes_of_enums(rules), switched_off(rules)
        for rule in (each for each in rules.rules if each.origin.name not in idle):
            if rule.kind != "judge" and not rule.is_expiry and rule.target not in fixed:
                self._rule(rule)
        for value in rules.values:
            if value.origin.history and not value.is_attribute and value not in fixed:
                self._value(value)
        for event in rules.events:
            if event.origin.history and not event.disabled:
                self._event(event)
                if event.kind == "action":
                    self._offers(event, [each for each in rules.events if event in each.actions and not each.disabled])

    def _switch(self, origin: Origin, change: str, at: Span | None = None) -> Expr:
        span, says = at or origin.span, " ".join(at.text.partition("\n")[0].split()) if at else origin.says
        mutant = Mutant(Site(span.file, span.line, span.start, str(origin.name), str(says)), change)
        self.mutants.add(mutant)

        def is_on() -> bool:
            self.reached.add(mutant)
            return self.on == mutant

        return ops.SWITCH(about=is_on)

    def _either(self, origin: Origin, change: str, broken: Expr, sound: Expr) -> Expr:
        return ops.IF(self._switch(origin, change), broken, sound)

    def _rule(self, rule: Rule) -> None:
        condition = rule.condition
        if condition != t.TRUE:
            condition = self._either(rule.origin, "negated", ops.negated(condition), condition)
        rule.condition = ops.all_of(ops.negated(self._switch(rule.origin, "disabled")), condition)

    def _value(self, value: Value) -> None:
        """Each outcome of a value that has several, such as a table of cases, is broken apart."""
        total, numbers = _count_outcomes(value.body), count(1)

        def broken(expr: Expr) -> Expr:
            if isinstance(expr, t.Op) and expr.operation is ops.IF:
                return replace(expr, args=(expr.args[0], *map(broken, expr.args[1:])))
            which = f" in outcome {next(numbers)} of {total}" if total > 1 else ""
            for change, wrong in _wrong_values(expr).items():
                expr = self._either(value.origin, change + which, wrong, expr)
            return expr

        value.body = broken(value.body)

    def _event(self, event: Event) -> None:
        origin, schedule = event.origin, event.schedule
        event.condition = self._loosened(origin, "`if`", event.condition)
        event.still = self._loosened(origin, "`still`", event.still)
        event.parameters = tuple(self._parameter(origin, each) for each in event.parameters)
        event.cost, event.body, event.otherwise = (
            self._block(origin, block) for block in (event.cost, event.body, event.otherwise)
        )
        schedule.condition = self._loosened(origin, "`if`", schedule.condition)
        if event.kind == "phase" and not schedule.only_when_called:
            schedule.condition = ops.all_of(ops.negated(self._switch(origin, "skipped")), schedule.condition)
        if schedule.times:
            schedule.times = self._either(origin, "once more", ops.ADD(schedule.times, t.number(1)), schedule.times)
        if schedule.until and schedule.until != t.FALSE:  # `game_over` is false for as long as there is a game
            schedule.until = ops.all_of(ops.negated(self._switch(origin, "without its `until`")), schedule.until)
        if schedule.first:
            schedule.first = self._either(origin, "begun by the next player", ops.NEXT(schedule.first), schedule.first)

    def _offers(self, action: Event, phases: list[Event]) -> None:
        switches = [self._switch(action.origin, "never offered")]
        for phase in phases if len(phases) > 1 else ():
            switch = self._switch(action.origin, f"not offered in {phase.name}")
            switches.append(ops.all_of(ops.is_not_none(ops.CURRENT(about=phase)), switch))
        action.condition = ops.all_of(ops.negated(ops.any_of(*switches)), action.condition)

    def _loosened(self, origin: Origin, key: str, condition: Expr) -> Expr:
        parts, loosened = ops.conjuncts(condition), []
        for number, part in enumerate(parts, 1):
            which = f"part {number} of " if len(parts) > 1 else ""
            loosened.append(ops.any_of(self._switch(origin, f"without {which}its {key}"), part))
        return ops.all_of(*loosened)

    def _parameter(self, origin: Origin, parameter: Parameter) -> Parameter:
        if (pick := parameter.pick) is None:
            return parameter
        source = pick.source
        if isinstance(source, t.Query) and source.kind == "list":
            items, where, by = source.args
            source = replace(source, args=(items, self._loosened(origin, f"`where` for {pick.var.name}", where), by))
        such_that = self._loosened(origin, "`such that`", pick.such_that)
        return replace(parameter, pick=replace(pick, source=source, such_that=such_that))

    def _block(self, origin: Origin, block: t.Block) -> t.Block:
        return tuple(self._statement(origin, statement) for statement in block)

    def _statement(self, origin: Origin, statement: t.Statement) -> t.Statement:
        match statement:
            case t.If(span, condition, then, otherwise) if not _is_spelt_out(statement):
                always = ops.any_of(self._switch(origin, "with this always true", span), condition)
                return t.If(span, always, self._block(origin, then), self._block(origin, otherwise))
            case t.For() | t.While() | t.Together():
                return replace(statement, body=self._block(origin, statement.body))
            case t.Menu(_, _, options):
                return replace(statement, options=tuple((*each[:2], self._block(origin, each[2])) for each in options))
            case t.Choose() | t.Assign(target=t.Var()) | t.Command(about=t.Var()):  # later lines need its variable
                return statement
        return t.If(statement.span, self._switch(origin, "without this line", statement.span), (), (statement,))


def _is_spelt_out(branch: t.If) -> bool:
    """The checker writes some statements, such as `swap`, as a branch. Their author sees one line, and no `if`."""
    return bool(branch.then) and all(each.span == branch.span for each in branch.then)


def _count_outcomes(expr: Expr) -> int:
    return sum(map(_count_outcomes, expr.args[1:])) if isinstance(expr, t.Op) and expr.operation is ops.IF else 1


def _wrong_values(right: Expr) -> dict[str, Expr]:
    kind = right.type
    if isinstance(right, Const) and right.value is None:
        return {}
    if kind.kind == "number":
        return {"one higher": ops.ADD(right, t.number(1), type=kind)}
    if kind.kind == "boolean":
        return {f"always {str(wrong.value).lower()}": wrong for wrong in (t.TRUE, t.FALSE) if wrong != right}
    if kind.item:
        is_empty = isinstance(right, t.Op) and right.operation is ops.MAKE_LIST and not right.args
        return {} if is_empty else {"emptied": Const((), kind)}
    return {"always none": Const(None, kind)}


def _sizes_of_enums(rules: RuleSet) -> set[object]:
    """The values that say how many zones and counters there are, which must be known before play."""
    found, unread = set[object](), [enum.values for enum in rules.enums.values()]
    for expr in unread:
        for value in (node.subject for node in t.walk(expr) if isinstance(node, t.Read)):
            if isinstance(value, Value) and value not in found:
                found.add(value)
                unread += [value.body, *(rule.operand for rule in rules.rules if rule.target is value)]
    return found
