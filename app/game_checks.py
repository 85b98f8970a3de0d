"""Finds every fault of a game that loading it leaves for later."""

from __future__ import annotations

from ..interpreter.api import Game, engine_of


def check_whole(game: Game) -> None:
    """Raises `RuleError`, and adds to the game's warnings."""
    engine = engine_of(game)
    engine.check_all()
    if sealed := engine.rules.tournament.sealed:
        from .tournament.boosters import BoosterBox

        BoosterBox(sealed, engine).pool(0, 0)
