"""The entries and chapters that a rulebook is made of, and the wording that they share."""

from __future__ import annotations

from dataclasses import dataclass

from ...dsl.layers.merge import Definition
from ...dsl.layers.stack import Layer
from ...dsl.reading.nodes import Fields, Node

MAIN = "main"


@dataclass(frozen=True)
class RuleEntry:
    """One item of a rulebook: a rule, setting or ban in words, with its layer and when it holds."""

    name: str
    text: str
    layer: str
    scope: str = ""
    was: str = ""  # what it overrode
    locked: bool = False
    depth: int = 0
    is_item: bool = False  # it is printed on one line with others of its name


@dataclass(frozen=True)
class Chapter:
    """The entries under one heading of a rulebook."""

    heading: str
    entries: list[RuleEntry]


def label(layer: Layer) -> str:
    return layer.title if layer.rank else MAIN


def valued(value: str, says: str) -> str:
    return f"{value}. {says}".strip()


def inline(node: Node) -> str:
    if isinstance(node, Fields):
        return "; ".join(
            f"{key}: {inline(value)}" for key, value in node.items() if key not in ("applies", "replaces", "locked")
        )
    if isinstance(node, list):
        return ", ".join(map(inline, node))
    return "; ".join(line.strip() for line in node.strip().splitlines()).replace(":;", ":")


def words_of(body: Fields) -> str:
    """What an author said of a rule, or else the rule as it is written."""
    return " ".join(filter(None, [body.prose("says"), body.prose("text"), body.prose("judge")])) or inline(body)


def plain_words(definition: Definition) -> str:
    body = definition.body
    if definition.kind == "action" and not body.prose("says"):
        form = body.prose("label").replace("{", "<").replace("}", ">")
        return f"{form.capitalize()}." if "label" in body else "An action."
    return words_of(body)
