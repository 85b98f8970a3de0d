"""Copies of a card that do not differ make one move, which a click on any of them should find."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ...interpreter.api import Pointers, Spot


class Copies:
    """Of one view. A card that is picked, or that a legal move names, stands only for itself."""

    def __init__(self, view: dict[str, Any], pointers: Pointers, legal: Iterable[str]) -> None:
        self._zones = view["zones"]
        self._spoken_for = {*pointers.picked, *(spot for move in legal for spot in pointers.moves[move])}

    def of(self, spot: Spot) -> set[Spot]:
        """The card that a move names, and those that share the move."""
        key, index = spot
        card = self._zones[key][index]
        twins = {(key, other) for other, each in enumerate(self._zones[key]) if card and each == card}
        return {spot} | (twins - self._spoken_for)
