"""A rules language for card games. These names are the public API; docs/api.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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
_HOMES = {
    ".dsl.diagnostics": ("Diagnostic", "RuleError"),
    ".interpreter.decks": ("DeckProblem", "DeckReport"),
    ".interpreter.game": ("Game", "load", "replay"),
    ".interpreter.machine": ("GameError",),
    ".interpreter.reasons": ("Reason",),
    ".interpreter.runtime.outcomes": ("Result",),
    ".interpreter.state": ("IllegalMove", "State"),
}


def __getattr__(name: str) -> object:
    """A name is imported when it is first used, so that the pytest plugin costs other projects nothing."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
