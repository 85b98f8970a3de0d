"""Reads the library of English, which is the files in `grammar/english`, into productions for the parser."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

import yaml

from ..cardtext.chart import Choice, Production
from ..cardtext.constructs import Construct
from ..cardtext.lexicon import WORD_COST
from ..cardtext.tokens import words_of
from ..reading.schema import grammar_file
from .inflection import verb_forms

_FILES = ("nouns", "measures", "verbs", "sentences", "decks", "bots")
_PIECE = re.compile(r"\{(\w+):(\w+)\}|\(([^()]+)\)(?!\S)|(\S+)")
RARE_COST = 2
_BE = {"deed": ("be", "is", "are"), "did": ("was", "were", "been"), "doing": ("being",)}
_VERB_HOLES = {"deed": "verb", "did": "verbed", "doing": "verbing"}


@cache
def library_file(name: str) -> Any:
    return yaml.load(grammar_file(f"english/{name}.yaml"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def productions(features: Collection[str]) -> list[Production]:
    """Those that a game with these features can use."""
    return [production for needs, production in _library() if needs.issubset(features)]


@cache
def _library() -> list[tuple[frozenset[str], Production]]:
    found = []
    for category, entries in (section for name in _FILES for section in library_file(name).items()):
        for key, patterns in entries.items():
            means, *flags = key.split()
            needs = frozenset(flag[1:] for flag in flags if flag[0] == "+")
            made = (each for pattern in patterns for each in _productions(category, means, frozenset(flags), pattern))
            found += [(needs, production) for production in made]
    return found


def _productions(category: str, means: str, flags: frozenset[str], pattern: str) -> Iterator[Production]:
    parts = _PIECE.findall(pattern)
    pieces = [
        kind.replace("game_", "game ") or _choice(optional or words, bool(optional))
        for _, kind, optional, words in parts
    ]
    construct = None if means == "same" else Construct(means, flags, tuple(name for name, *_ in parts if name))
    cost = RARE_COST * (("rare" in flags) - ("likely" in flags))
    for form in _VERB_HOLES if category == "deed" else [category]:
        head = _inflected(pieces[0], form) if category == "deed" else pieces[0]
        yield Production(form, (head, *pieces[1:]), construct, cost, WORD_COST)


@cache
def _choice(written: str, is_optional: bool) -> Choice:
    spellings = []
    for option in written.split("/") if written != "/" else [written]:
        stem, _, ending = option.rstrip(")").partition("(")
        spellings += [stem, stem + ending]
    return Choice((*dict.fromkeys(map(words_of, spellings)), *[()] * is_optional))


@cache
def _inflected(head: Choice | str, form: str) -> Choice | str:
    if isinstance(head, str):
        return _VERB_HOLES[form]

    def forms(verb: str) -> tuple[str, ...]:
        each = verb_forms(verb)
        return (_BE if verb == "be" else {"deed": each[:2], "did": each[2:4], "doing": each[4:]})[form]

    return Choice(tuple(dict.fromkeys((word, *rest) for verb, *rest in head.runs for word in forms(verb))))
