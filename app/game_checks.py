"""Finds every fault of a game that loading it leaves for later."""

from __future__ import annotations

from ..dsl.diagnostics import Diagnostic
from ..interpreter.api import Game, engine_of


def check_whole(game: Game) -> None:
    """Raises `RuleError`, and adds to the game's warnings."""
    engine = engine_of(game)
    engine.check_all()
    if sealed := engine.rules.tournament.sealed:
        from .tournament.boosters import BoosterBox

        box = BoosterBox(sealed, engine)
        for problem in game.check_deck(box.pool(0, 0)).problems if not box.free else ():
            if problem.figures and problem.figures[0] < problem.figures[1] and not problem.card:
                message = f"A whole pool may not make a legal deck. {problem.message}"
                help = "Give players more boosters or some `free` cards, or ask for smaller decks."
                game.warnings.append(Diagnostic("bad-deck", message, sealed.span, help, severity="warning"))
