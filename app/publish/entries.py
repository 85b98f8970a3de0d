"""The entries and chapters that a rulebook is made of, and the wording that they share."""

from __future__ import annotations

from dataclasses import dataclass

from ...dsl.layers.stack import Layer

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
