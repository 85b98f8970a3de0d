"""Puts what a study says for a terminal into the words of someone who sees no files."""

from __future__ import annotations

import re
from dataclasses import replace

from ....dsl.wording import spaced
from ....interpreter.api import Game, engine_of
from ... import workspace
from ...lab.findings import EstimateTable, Findings
from ...plain_words import without_notation

_BOT_NAME = re.compile(r"\w[\w-]*")
_DECK_FILE = re.compile(rf"\S+(?:{'|'.join(map(re.escape, workspace.DECK_FILES))})\b")


def title_of(game: Game) -> str:
    return " + ".join(layer.title for layer in engine_of(game).rules.merged.layers)


def in_words(findings: Findings, game: Game) -> Findings:
    """Without the option or the layer to copy, for which the studio has a button."""
    return replace(
        findings,
        title=title_of(game),
        headlines=findings.headlines[:-1] if findings.to_copy else findings.headlines,
        facts=[_fact_in_words(fact) for fact in findings.facts],
        tables=[*map(_table_in_words, findings.tables)],
        data={},
        to_copy="",
    )


def notice_in_words(notice: str) -> str:
    return without_notation(_DECK_FILE.sub(lambda file: f"“{workspace.title_of(file[0], '')}”", notice))


def _table_in_words(table: EstimateTable) -> EstimateTable:
    rows = [replace(row, name=row.label or row.name) for row in table.rows]
    return replace(table, title=table.label or table.title, rows=rows)


def _fact_in_words(fact: str) -> str:
    return _BOT_NAME.sub(lambda name: spaced(name[0]), fact) if fact.startswith("Bots:") else without_notation(fact)
