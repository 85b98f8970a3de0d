"""The warnings that take a look at the whole game. They cost more than loading needs, so they wait to be asked for."""

from __future__ import annotations

from collections.abc import Collection

from ..diagnostics import Diagnostic, Report
from ..ruleset import RuleSet
from .idle_cards import warn_of_idle_cards
from .leaks import Leaks
from .permissions import Permissions
from .taught_bots import warn_of_bots


def analyse(rules: RuleSet, decked: Collection[str] | None) -> list[Diagnostic]:
    """`decked` are the cards in the game's own deck lists, if the game has any."""
    report, permissions = Report(), Permissions(rules)
    permissions.warn(report)
    warn_of_idle_cards(rules, decked, permissions, report)
    Leaks(rules, permissions, report).warn()
    return report.diagnostics


def analyse_bots(studied: RuleSet) -> list[Diagnostic]:
    warn_of_bots(studied, report := Report())
    return report.diagnostics
