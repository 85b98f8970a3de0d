"""The rulebook as a player at the table wants it: the course of play and the moves first, and no small print."""

from __future__ import annotations

from dataclasses import replace

from ...dsl.wording import spaced
from ...interpreter.api import Game, engine_of
from ..plain_words import without_notation
from .entries import Chapter, RuleEntry, label
from .rulebook import Rulebook, rulebook

_FIRST, _LAST, _LEFT_OUT = ("The order of play", "Moves"), ("The day", "Settings"), ("Terms",)


def players_rules(game: Game) -> Rulebook:
    book, engine = rulebook(game, changes_only=False), engine_of(game)
    actions = [each for each in engine.rules.merged.of("action") if not each.disabled and "judge" not in each.body]
    moves = Chapter(
        "Moves", [RuleEntry(spaced(each.name), engine.says.told(each), label(each.layer)) for each in actions]
    )
    figures = {
        spaced(each.name) for each in engine.rules.merged.of("value") if each.body.prose("says").startswith("Whether ")
    }
    told = figures | {entry.name for entry in moves.entries}
    chapters = [moves]
    for chapter in (each for each in book.sections if each.heading not in _LEFT_OUT):
        is_kept_whole = chapter.heading in (*_FIRST, *_LAST)
        chapters.append(
            replace(chapter, entries=[each for each in chapter.entries if is_kept_whole or each.name not in told])
        )
    chapters.sort(
        key=lambda each: _FIRST.index(each.heading) if each.heading in _FIRST else 2 + (each.heading in _LAST)
    )
    return replace(book, sections=[_plain(each) for each in chapters if each.entries])


def _plain(chapter: Chapter) -> Chapter:
    return replace(chapter, entries=[replace(each, text=without_notation(each.text)) for each in chapter.entries])
