"""Finds the rules that lie behind a verdict: those that stop or allow an event, adjust a value, or lack a target.

Only a traced table can tell.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from ...dsl.ruleset import Event, Rule
from ...dsl.types import CARD, PLAYER
from ..program.shapes import SHAPE
from ..runtime import driver
from ..runtime.namer import Namer, viewer_of
from ..runtime.table import Table
from ..runtime.trace import Cause, Trace


def heard(table: Table, ask: Callable[[Table], object]) -> Trace:
    """What a copy of the table notes while `ask` works something out on it."""
    trial = table.clone()
    trial.trace = Trace(causes=[], hears_offers=True)
    ask(trial)
    return trial.trace


def rule_of(table: Table, cause: Cause) -> Rule | None:
    return table.program.rule_of[cause.row[SHAPE]] if cause.row else None


def worth_naming(table: Table, causes: Sequence[Cause]) -> Iterator[Cause]:
    """Behind a refusal. A permission did not refuse, and a setting is quoted by the rule that reads it."""
    settings = [setting.rule for setting in table.program.rules.settings]
    for cause in causes:
        rule = rule_of(table, cause)
        if rule is None or not (rule.kind == "allow" or is_setting_aside(rule) or rule in settings):
            yield cause


def is_setting_aside(rule: Rule) -> bool:
    return isinstance(rule.target, Event) and rule.target.kind == "firing"


def kept_off_the_menu(table: Table, move: str) -> list[Cause]:
    """What went against the cards and seats that a move names, while the choices were worked out."""
    namer = Namer(table, viewer_of(table.seat))

    def likeness(cause: Cause) -> int:
        rule = rule_of(table, cause)
        variables = rule.target.variables if rule and isinstance(rule.target, Event) else ()
        given = zip(cause.arguments, (var.type for var in variables), strict=False) if rule else [(cause.card, CARD)]
        names = {namer.words(value, kind) for value, kind in given if value is not None and kind in (CARD, PLAYER)}
        return sum(bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", move)) for name in names)

    causes = list(worth_naming(table, heard(table, driver.run).causes or ()))
    best = max(map(likeness, causes), default=0)
    return [cause for cause in causes if best and likeness(cause) == best]
