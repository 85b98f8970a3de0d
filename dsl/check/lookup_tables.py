"""Checks a value's `cases`: a table with a row for each word, number, range or card's name."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from .. import operations as ops
from .. import parser
from .. import syntax as s
from ..diagnostics import fault, quoted
from ..reading.nodes import Fields, Text
from ..ruleset import Value
from ..tree import Const, Expr, Read, number
from ..types import CARD, TEXT, Type
from .expressions import alike, check, infer
from .rules import name_of
from .scope import Scope

_LONGEST_CHAIN = 16  # of rows that are tried one after another. A longer table is halved, so that it nests less


def table(body: Fields, value: Value, scope: Scope, wanted: Type | None) -> Expr:
    cases, subject = body.fields("cases"), _subject(body, value, scope)
    keys = [key for key, _ in cases.entries()]
    looked_up = subject if "is" in body else ops.PRESENT(subject)  # or else `none` would get the last row
    tests = _TESTS[subject.type.kind](keys, looked_up, scope)
    if "is" not in body:
        _check_whole(body, subject.type, scope)
    nodes = tuple(parser.expression(text) for text in (*map(cases.required, cases), *body.texts("is")))
    *rows, otherwise = [check(node, scope, wanted) for node in nodes] if wanted else alike(nodes, scope, None)
    return _chosen([*zip(tests, rows, strict=False)], otherwise)


def _subject(body: Fields, value: Value, scope: Scope) -> Expr:
    by, subject = body.text("by"), None
    if by or value.parameters:
        subject = infer(parser.expression(by), scope) if by else value.parameters[-1].var
    if subject and subject.type == CARD:
        subject = Read(scope.checker.rules.built_in.name, (subject,), TEXT)
    if subject is None or subject.type.kind not in _TESTS or not body.fields("cases"):
        message = "`cases` looks up a word of an enum, a number, a card or text."
        help = "Make that the last parameter, or name it under `by`, and list at least one case."
        raise fault("misplaced", message, (by or body.key("cases")).span, help)
    return subject


def _check_whole(body: Fields, kind: Type, scope: Scope) -> None:
    span = body.key("cases").span
    if kind.kind != "enum":
        raise fault(
            "missing-key", "This table has no answer for what it does not list.", span, "Add `is`, as in `is: 0`."
        )
    if missing := [word for word in scope.checker.rules.enums[kind.name].members if word not in body.fields("cases")]:
        help = "Add it, or add `is` for all the rest."
        raise fault("missing-key", f"There is no case for {quoted(missing)}.", span, help)


def _words(keys: Sequence[Text], subject: Expr, scope: Scope) -> list[Expr]:
    members = scope.checker.rules.enums[subject.type.name].members
    for word in (word for word in keys if word not in members):
        raise scope.checker.unknown(subject.type.name, name_of(word), members)
    return [ops.EQUAL(subject, Const(members.index(word), subject.type)) for word in keys]


def _names(keys: Sequence[Text], subject: Expr, scope: Scope) -> list[Expr]:
    for name in keys:
        scope.checker.check_spelling(subject, s.Literal(name.span, str(name)))
    return [ops.EQUAL(subject, Const(str(name), TEXT)) for name in keys]


def _numbers(keys: Sequence[Text], subject: Expr, scope: Scope) -> list[Expr]:
    ranges = {key: _bounds(key) for key in keys}
    rising = sorted(keys, key=ranges.__getitem__)
    for lower, higher in pairwise(rising):
        if ranges[higher][0] <= ranges[lower][1]:
            note = ("the other is here", lower.span)
            raise fault("duplicate", f"{ranges[higher][0]} is in two cases.", higher.span, "Keep it in one.", note)
    return [_between(subject, low, high) for low, high in ranges.values()]


def _bounds(key: Text) -> tuple[int, int]:
    first, dots, last = key.partition("..")
    low, high = (Text(end, key.span).integer for end in (first, last if dots else first))
    if low is None or high is None or low > high:
        help = "Write a number, such as 7, or a rising range, such as 2..5. Give the rest under `is`."
        raise fault("bad-value", f"`{key}` cannot be a case of a number.", key.span, help)
    return low, high


def _between(subject: Expr, low: int, high: int) -> Expr:
    if low == high:
        return ops.EQUAL(subject, number(low))
    return ops.AND(ops.is_not_none(subject), ops.AT_LEAST(subject, number(low)), ops.AT_MOST(subject, number(high)))


def _chosen(rows: Sequence[tuple[Expr, Expr]], otherwise: Expr) -> Expr:
    if len(rows) > _LONGEST_CHAIN:
        early, late = rows[: len(rows) // 2], rows[len(rows) // 2 :]
        is_early = ops.any_of(*(test for test, _ in early))
        return ops.IF(is_early, _chosen(early[:-1], early[-1][1]), _chosen(late, otherwise))
    for test, row in reversed(rows):
        otherwise = ops.IF(test, row, otherwise, type=row.type)
    return otherwise


_TESTS = {"enum": _words, "text": _names, "number": _numbers}
