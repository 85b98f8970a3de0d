"""What may be typed next."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice

from ...dsl.diagnostics import RuleError
from ...dsl.reading.folding import folded
from ..yaml_writer import scalar
from . import roles
from .built_ins import SMALL_WORDS
from .cursor import Cursor
from .glossary import Glossary
from .references import file_names, options_at
from .roles import Role, role_of

IN_CODE = ("zone", "counter", "setting", "value", "attribute", "event", "action", "phase", "word", "enum", "function")
_AFTER_A_DOT = ("attribute", "counter", "zone", "value", "action", "function")
_STATEMENTS = (("events", "*"), ("actions", "*"))
_MOST_OFFERS = 200
_LONGEST_NAME = 6  # words
_BOUND = re.compile(r"\b(?:let|for) +(\w+)|(\w+) +(?:in|as)\b")
_PARAMETER = re.compile(r"[(,] *([^\W\d]\w*)(?= *[,)=]| +(?:in|as)\b)")


@dataclass(frozen=True)
class Offer:
    """Something that may come next. Its `text` takes the place of all from `start` to the cursor."""

    label: str
    kind: str
    start: int
    text: str
    says: str = ""


def offers(cursor: Cursor, glossary: Glossary, is_asked: bool) -> list[Offer]:
    """Unless they are asked for, there are none where Enter is more likely to mean a new line."""
    found = list({each.label: each for each in islice(_Offers(cursor, glossary).all(), _MOST_OFFERS)}.values())
    if is_asked:
        return found
    is_finished = any(cursor.text[each.start : cursor.at] == each.text for each in found)
    last = re.search(r"\w*\Z", cursor.before[-100:])
    is_small = role_of(cursor.form, is_key=False) == roles.CODE and last and last[0] in SMALL_WORDS
    return [] if is_finished or is_small or not _invites(cursor) else found


def _invites(cursor: Cursor) -> bool:
    role, before = role_of(cursor.form, is_key=False), cursor.before[-100:]
    if role == roles.CODE:
        return bool(re.search(r'(\b[^\W\d]\w*|[^\W\d]\.|\)\.|\(")\Z', before))
    if not before:
        return cursor.scalar.part == "value" and cursor.scalar.style != "cell"
    return bool(re.search(r"([^\W\d]|[\w,] |[/\[])\Z", before))


class _Offers:
    def __init__(self, cursor: Cursor, glossary: Glossary) -> None:
        self._cursor, self._glossary, self._start = cursor, glossary, cursor.scalar.start

    def all(self) -> Iterator[Offer]:
        cursor, form, part = self._cursor, self._cursor.form, self._cursor.scalar.part
        is_item = bool(cursor.scalar.steps) and isinstance(cursor.scalar.steps[-1], int)
        if part == "value" or (part == "either" and (is_item or not form.takes("object"))):
            yield from self._values(role_of(form, is_key=False))
        if part != "value":
            yield from self._keys(role_of(form, is_key=True))

    def _keys(self, role: Role) -> Iterator[Offer]:
        cursor, form = self._cursor, self._cursor.form
        if role == roles.NEW_NAME and "(" in cursor.before:
            yield from self._code()
            return
        is_cell, taken = cursor.scalar.style == "cell", cursor.keys_beside()
        has_colon = cursor.text[cursor.scalar.end :].lstrip("\"' ").startswith(":")
        colon = "" if is_cell or has_colon or cursor.scalar.style == "quoted" else ": "
        for offer in self._options() if role == roles.OPTION else self._whole_names(role):
            if offer.label not in taken:
                may_take_index = offer.kind in ("zone", "counter") and form.schema == "scenarios"
                yield offer if may_take_index else replace(offer, text=offer.text + colon)
        keys = ["name", "text", "copies", "draft"] if is_cell and form.keys else form.keys
        for key in _fitting((key for key in keys if key not in taken), cursor.before):
            inner = form.inside(key)
            is_heading = inner.takes("object") and not inner.takes("string") and cursor.scalar.style == "plain"
            yield Offer(key, "key", self._start, key + (colon.strip() if is_heading else colon), inner.description)

    def _values(self, role: Role) -> Iterable[Offer]:
        cursor = self._cursor
        if cursor.form.values:
            return self._plain(cursor.form.values, "value", self._start)
        for option in options_at(cursor):
            if option.choices and option.key == cursor.scalar.steps[-1]:
                return self._plain(option.choices, "value", self._start)
        if role in roles.FILES:
            return self._plain(file_names(cursor, role, self._glossary), "file", self._start)
        match role:
            case roles.RULE_TEXT | roles.CARD_TEXT | roles.PREFERENCE:
                return self._next_words(is_card=role == roles.CARD_TEXT, is_bot=role == roles.PREFERENCE)
            case roles.CODE:
                return self._code()
            case roles.MOVE:
                return self._move()
            case roles.CARD_VALUE:
                return self._attribute_values()
        return self._whole_names(role)

    def _options(self) -> Iterator[Offer]:
        options = {option.key: option for option in options_at(self._cursor)}
        for key in _fitting(options, self._cursor.before):
            yield Offer(key, "key", self._start, key, options[key].described)

    def _plain(self, words: Iterable[str], kind: str, start: int) -> Iterator[Offer]:
        typed = self._cursor.text[start : self._cursor.at]
        return (Offer(each, kind, start, each) for each in _fitting(words, typed))

    def _names(self, kinds: Iterable[str], start: int) -> Iterator[Offer]:
        kind_of = {name: kind for kind in reversed(list(kinds)) for name in reversed(self._glossary.names(kind))}
        for name in _fitting(reversed(kind_of), self._cursor.text[start : self._cursor.at]):
            entry = self._glossary.entry(name, kind_of[name])
            form = [f"`{entry.title}`"] if entry and entry.title != name else []
            yield Offer(
                name, kind_of[name], start, name, "\n".join(filter(None, [*form, *entry.lines])) if entry else ""
            )

    def _whole_names(self, kinds: Role) -> Iterator[Offer]:
        """Each is in quotes if YAML needs them."""
        style = self._cursor.scalar.style
        for offer in self._names(kinds, self._start):
            is_bare = style in ("plain", "bracketed")
            yield replace(offer, text=scalar(offer.text, in_brackets=style == "bracketed")) if is_bare else offer

    def _code(self) -> Iterable[Offer]:
        cursor = self._cursor
        line = cursor.before.rpartition("\n")[2]
        if line.count('"') % 2:
            head, _, typed = line.rpartition('"')
            return self._names(["keyword" if head.endswith("has(") else "card"], cursor.at - len(typed))
        head = re.sub(r"\w+\Z", "", line)
        start = cursor.at - len(line) + len(head)
        if "#" in re.sub(r'"[^"]*"', "", head):
            return ()
        if head.endswith(".") and not head.endswith(".."):
            return self._names(_AFTER_A_DOT, start)
        if re.search(r"\b(despite|start|stop) +\Z", head):
            return self._names(["rule", "tag"], start)
        begins_statement = not head.strip() or head.rstrip().endswith(":")
        runs = cursor.form.shape[-1] in ("do", "cost", "otherwise") or cursor.form.shape in _STATEMENTS
        kinds = ("statement", *IN_CODE) if begins_statement and runs else IN_CODE
        return chain(self._plain(self._variables(), "variable", start), self._names(kinds, start))

    def _variables(self) -> list[str]:
        """Those that the code has made so far, and the parameters of its definition and of what that is about."""
        cursor, shape = self._cursor, self._cursor.form.shape
        about = cursor.values_of("forbid", "allow", "instead", "before", "after", "value")
        entries = (self._glossary.entry(name, "event", "action", "value") for name in about)
        signatures = [*map(str, cursor.scalar.steps), *(entry.title for entry in entries if entry)]
        bound = (
            each[1] or each[2] for code in (cursor.before, *cursor.values_of("each")) for each in _BOUND.finditer(code)
        )
        usual = ["this", "you"] if shape[0] in ("cards", "errata", "keywords", "phrases") else []
        given = [name for each in signatures for name in _PARAMETER.findall(each)]
        return [*bound, *given, *usual, *(["player"] if cursor.form.schema == "rules" else [])]

    def _move(self) -> Iterator[Offer]:
        """A card's name may have been begun several words back."""
        before = self._cursor.before
        starts = [self._start + each.end() for each in re.finditer(" ", before)][-_LONGEST_NAME:]
        if not starts:
            yield from self._names(["action"], self._start)
        for start in starts:
            typed = folded(before[start - self._start :])
            if cards := [
                each
                for each in islice(self._names(["card"], start), _MOST_OFFERS)
                if folded(each.label).startswith(typed)
            ]:
                yield from cards
                return

    def _attribute_values(self) -> Iterable[Offer]:
        cursor, checked = self._cursor, self._glossary.checked
        name = next(step for step in reversed(cursor.scalar.steps) if isinstance(step, str))
        attribute = checked and next((each for each in checked.rules.attributes if each.origin.name == name), None)
        if not (checked and attribute):
            return ()
        kind, start = attribute.type.item or attribute.type, self._start
        if attribute.type.item:
            start = cursor.at - len(re.split(r"[,;|] *", cursor.before)[-1])
        if kind.kind == "enum":
            return self._plain(checked.rules.enums[kind.name].members, "word", start)
        words = {"boolean": ["true", "false"], "text": sorted(checked.rules.printed_words(attribute))}
        return self._plain(words.get(kind.kind, ()), "value", start)

    def _next_words(self, is_card: bool, is_bot: bool) -> Iterator[Offer]:
        cursor, checked = self._cursor, self._glossary.checked
        with suppress(RuleError):
            for each in checked.aids.complete(cursor.unfolded(cursor.before), is_card, is_bot) if checked else ():
                start = self._start + each.start
                if "\n" not in cursor.text[start : cursor.at]:
                    yield Offer(each.words, each.group, start, self._in_sentence(each.words, start))

    def _in_sentence(self, words: str, start: int) -> str:
        earlier = self._cursor.text[self._start : start].rstrip()
        return words[0].upper() + words[1:] if not earlier or earlier[-1] in ".!][" else words


def _fitting(names: Iterable[str], typed: str) -> list[str]:
    """Those that begin with what has been typed, and then those with a later word that does."""
    begun, keyed = folded(typed), {name: folded(name) for name in names}
    later = re.compile(rf"[\W_]{re.escape(begun)}")
    first = [name for name, key in keyed.items() if key.startswith(begun)]
    return first + [name for name, key in keyed.items() if not key.startswith(begun) and later.search(key)]
