"""The verdicts on a batch of deck lists, as data and as a spreadsheet."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ..dsl.diagnostics import RuleError
from ..interpreter.game import Game


def checked(game: Game, file: Path) -> dict[str, Any]:
    """A list that cannot be read is one more illegal deck, and does not stop the others."""
    try:
        report = game.check_deck(file)
    except RuleError as error:
        messages = (
            (f"{f'Line {each.line}: ' if each.span.source.text else ''}{each.message} {each.help}", each.code)
            for each in error.diagnostics
        )
        problems = [{"message": message, "rule": code, "layer": None, "card": None} for message, code in messages]
        return {"file": str(file), "legal": False, "readable": False, "cards": {}, "sections": {}, "problems": problems}
    problems = [
        {"message": each.message, "rule": each.reason.rule, "layer": each.reason.layer, "card": each.card}
        for each in report.problems
    ]
    return {
        "file": str(file),
        "legal": report.legal,
        "readable": True,
        "cards": report.cards,
        "sections": report.sections,
        "problems": problems,
    }


def verdict_on(deck: dict[str, Any]) -> str:
    return "legal" if deck["legal"] else "not legal" if deck["readable"] else "unreadable"


def as_spreadsheet(decks: list[dict[str, Any]]) -> str:
    from .publish.pages import as_csv

    columns = ["card", "rule", "layer", "message"]
    rows = [
        [each["file"], verdict_on(each), sum(each["cards"].values()), *map(problem.get, columns)]
        for each in decks
        for problem in each["problems"] or [{}]
    ]
    return as_csv([["file", "verdict", "cards", *columns], *rows])
