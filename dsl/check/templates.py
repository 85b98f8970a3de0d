"""Checks the lines that have values in braces: a `label`, a `log` and a `story`."""

from __future__ import annotations

import re

from .. import operations as ops
from .. import parser
from ..diagnostics import fault
from ..reading.nodes import Fields, Node, Text
from ..ruleset import Story, Template, Zone
from ..tree import TRUE, Expr, Read
from ..types import BOOLEAN, ZONE
from .expressions import check, infer
from .scope import Scope


def template(written: Text, scope: Scope) -> Template:
    return tuple(infer(parser.expression(part), scope) if isinstance(part, Text) else part for part in _parts(written))


def _parts(written: Text) -> list[str]:
    """The plain stretches of a template, and as `Text` what stands in its braces."""
    parts: list[str] = []
    for found in re.finditer(r"\{([^{}]*)\}|[^{}]+|.", written):
        if found[0] in "{}":
            raise fault("syntax", f"This `{found[0]}` has no partner.", written.locate(*found.span()), "Add it.")
        parts.append(str(found[0]) if found[1] is None else written.part(*found.span(1)))
    return parts


def story(body: Fields, scope: Scope) -> Story | None:
    """One sentence, or a list of which the first that fits is told. An empty one tells nothing."""
    if "story" not in body:
        return None
    with scope.checker.catching():
        return _numbered([_case(node, scope.without_chance()) for node in body.nodes("story")] or [(TRUE, ())])
    return None


def _numbered(cases: list[tuple[Expr, Template]]) -> Story:
    numbers: dict[Expr, int] = {}  # so that one which is written twice is compiled once

    def number(expr: Expr) -> int:
        return numbers.setdefault(expr, len(numbers))

    def sentence(parts: Template) -> tuple[str | int, ...]:
        return tuple(part if isinstance(part, str) else number(part) for part in parts)

    numbered = [(None if condition == TRUE else number(condition), sentence(parts)) for condition, parts in cases]
    return Story(numbered, list(numbers))


def _case(node: Node, scope: Scope) -> tuple[Expr, Template]:
    if isinstance(node, Text):
        return TRUE, _sentence(node, scope)
    assert isinstance(node, Fields)
    if (sentence := node.text("then")) is None:
        raise fault("missing-key", "This has no sentence to tell.", node.span, "Add `then`.")
    condition = node.text("if")
    return check(parser.expression(condition), scope, BOOLEAN) if condition else TRUE, _sentence(sentence, scope)


def _sentence(written: Text, scope: Scope) -> Template:
    """A zone that is written out stands for its cards, since an author who wants its name can type that."""
    parts = template(written, scope)
    return tuple(ops.CONTENTS(part) if isinstance(part, Read) and _is_one_zone(part) else part for part in parts)


def _is_one_zone(read: Read) -> bool:
    return isinstance(read.subject, Zone) and read.type == ZONE
