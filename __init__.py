"""A rules language for card games. These names are the public API; docs/api.md describes them."""

from .dsl.diagnostics import Diagnostic, RuleError
from .interpreter.decks import DeckProblem, DeckReport
from .interpreter.game import Game, load, replay
from .interpreter.machine import GameError
from .interpreter.reasons import Reason
from .interpreter.runtime.outcomes import Result
from .interpreter.state import IllegalMove, State

__all__ = [
    "DeckProblem",
    "DeckReport",
    "Diagnostic",
    "Game",
    "GameError",
    "IllegalMove",
    "Reason",
    "Result",
    "RuleError",
    "State",
    "load",
    "replay",
]
