"""What a designer adds to a game in order to study it: measures and taught bots. Neither has any say in play."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .tree import Expr, Var
from .types import BOOLEAN

if TYPE_CHECKING:
    from .ruleset import Origin


@dataclass(eq=False)
class Measure:
    """A figure that is worked out when a game ends. With `player`, there is one for each seat."""

    origin: Origin
    player: Var | None
    figure: Expr

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def is_share(self) -> bool:
        return self.figure.type == BOOLEAN

    def keys(self, players: int) -> list[tuple[str | int, ...]]:
        """What its figures go by in a tally, in the order of the seats."""
        return [("measure", self.name, seat) for seat in range(players)] if self.player else [("measure", self.name)]
