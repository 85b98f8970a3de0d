"""A rules language for card games. These names are the public API; docs/api.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .dsl.diagnostics import Diagnostic, RuleError
    from .interpreter.api.deck_reports import DeckProblem, DeckReport
    from .interpreter.api.game import Game, load, replay
    from .interpreter.api.reasons import Reason
    from .interpreter.api.state import IllegalMove, State
    from .interpreter.runtime.machine import GameError
    from .interpreter.runtime.outcomes import Result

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
    ".interpreter.api.deck_reports": ("DeckProblem", "DeckReport"),
    ".interpreter.api.game": ("Game", "load", "replay"),
    ".interpreter.runtime.machine": ("GameError",),
    ".interpreter.api.reasons": ("Reason",),
    ".interpreter.runtime.outcomes": ("Result",),
    ".interpreter.api.state": ("IllegalMove", "State"),
}


def __getattr__(name: str) -> object:
    """A name is imported when it is first used, so that the pytest plugin costs other projects nothing."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
