"""What the words at a place mean, and where they are defined."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...dsl.diagnostics import RuleError
from ...dsl.reading.tables import column_name
from . import roles
from .completion import IN_CODE
from .cursor import Cursor
from .glossary import Entry, Glossary
from .references import file_entry, options_at
from .roles import role_of

_LONGEST_NAME = 8  # words
_DEFINED = (*IN_CODE[:-1], "rule")


@dataclass(frozen=True)
class Meaning:
    """An entry, and the stretch of the text that it is about."""

    start: int
    end: int
    entry: Entry


def meaning_at(cursor: Cursor, glossary: Glossary) -> Meaning | None:
    is_key, whole = cursor.scalar.part == "key", cursor.whole.strip()
    role = role_of(cursor.form, is_key)
    if is_key and whole in cursor.form.keys:
        return _of_whole(cursor, Entry(whole, "key", (cursor.form.inside(whole).description,)))
    if role == roles.OPTION:
        named = (each for each in options_at(cursor) if whole in (each.key, each.key.partition("(")[0]))
        return _of_whole(cursor, next((Entry(each.key, "key", (each.described,)) for each in named), None))
    if role in roles.FILES:
        return _of_whole(cursor, file_entry(whole, cursor, role, glossary))
    match role:
        case roles.RULE_TEXT | roles.CARD_TEXT | roles.PREFERENCE:
            return _of_sentence(cursor, glossary, is_card=role == roles.CARD_TEXT, is_bot=role == roles.PREFERENCE)
        case roles.CODE:
            return _in_code(cursor, glossary)
        case roles.NEW_NAME:
            return _of_whole(cursor, glossary.entry(whole, *_DEFINED)) or _in_code(cursor, glossary)
        case roles.NEW_CARD:
            return _of_whole(cursor, glossary.entry(whole, "card"))
        case roles.MOVE:
            return _in_words(cursor, glossary, "card", "action", "word")
        case roles.CARD_VALUE:
            return _in_words(cursor, glossary, "word")
    name = column_name(whole) if cursor.scalar.style == "cell" else whole
    return _of_whole(cursor, glossary.entry(name, *role)) or _of_word(cursor, glossary, *role)


def _of_whole(cursor: Cursor, entry: Entry | None) -> Meaning | None:
    return Meaning(cursor.scalar.start, cursor.scalar.end, entry) if entry else None


def _of_word(cursor: Cursor, glossary: Glossary, *kinds: str, pattern: str = r"\w+") -> Meaning | None:
    if (word := cursor.word(pattern)) and (entry := glossary.entry(word[0].strip('"'), *kinds)):
        return Meaning(*word.span(), entry)
    return None


def _in_code(cursor: Cursor, glossary: Glossary) -> Meaning | None:
    if cursor.word(quoted := r'"[^"\n]*"'):
        return _of_word(cursor, glossary, "card", "keyword", pattern=quoted)
    word = cursor.word(r"\w+")
    if word and word[0] in ("card", "player") and not cursor.text.startswith("(", word.end()):
        return None  # a variable
    begins_line = word and not cursor.text[cursor.scalar.start : word.start()].rpartition("\n")[2].strip()
    is_statement = word and begins_line and not cursor.text.startswith(("(", ".", "["), word.end())
    kinds = ("statement", *IN_CODE) if is_statement else IN_CODE
    return _of_word(cursor, glossary, "rule", pattern=r"\w+(?:-\w+)+") or _of_word(cursor, glossary, *kinds, "rule")


def _in_words(cursor: Cursor, glossary: Glossary, *kinds: str) -> Meaning | None:
    """The longest name that the cursor is in."""
    for start, end in sorted(_stretches(cursor), key=lambda each: each[0] - each[1]):
        if entry := glossary.entry(cursor.text[start:end], *kinds):
            return Meaning(start, end, entry)
    return None


def _stretches(cursor: Cursor) -> Iterator[tuple[int, int]]:
    words = list(re.compile(r"\w+").finditer(cursor.text, cursor.scalar.start, cursor.scalar.end))
    for first in [each for each in words if each.start() <= cursor.at][-_LONGEST_NAME:]:
        for last in [each for each in words if each.end() >= cursor.at][:_LONGEST_NAME]:
            yield first.start(), last.end()


def _of_sentence(cursor: Cursor, glossary: Glossary, is_card: bool, is_bot: bool) -> Meaning | None:
    """Its read-back. It leads to the definition of the name that the cursor is on."""
    if glossary.checked is None or not cursor.whole.strip():
        return None
    named = _in_words(cursor, glossary, "card", "keyword", "zone", "counter", "attribute", "setting", "phase", "word")
    typed = cursor.whole.replace('""', '"') if cursor.scalar.style == "cell" else cursor.whole.replace('\\"', '"')
    try:
        understood = glossary.checked.aids.understand(cursor.unfolded(typed).replace("''", "'"), is_card, is_bot)
    except RuleError:
        return named
    entry = Entry("Understood as", "", (understood,))
    return _of_whole(cursor, replace(entry, span=named.entry.span) if named else entry)
