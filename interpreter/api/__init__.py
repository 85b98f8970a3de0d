"""All that `app` may use of the interpreter.

`Game` and `State` are the public API, and are kept from one release to the next. `Engine` and `Inspector` show tools
what lies behind them, and may change.
"""

from ...dsl.english.completion import Completion
from ..program.layout import Place
from ..runtime import chance
from ..runtime.faults import GameError
from ..runtime.happenings import (
    Began,
    Cancelled,
    Cards,
    Changed,
    Decided,
    Fired,
    Happening,
    Lost,
    Moved,
    Ranked,
    Rolled,
    Shown,
    Shuffled,
    Stopped,
    Told,
    Words,
)
from ..runtime.outcomes import Result
from ..runtime.watches import MASK
from .deck_reports import DeckProblem, DeckReport, UnreadableDeck
from .engine import Engine, Opening
from .game import Game, engine_of, load, replay, replay_file
from .inspector import Inspector, happenings_of, log_of
from .pointers import Pointers, Spot
from .questions import Option, Question
from .random_games import Games, Outcome, native_games
from .reasons import Reason, reason, spelt_out, worded
from .rollouts import Draws, EngineChoice, Rollouts
from .state import IllegalMove, State
from .teachings import Teaching, taught_bots
from .trials import Trial

__all__ = [
    "MASK", "Began", "Cancelled", "Cards", "Changed", "Completion", "Decided", "DeckProblem", "DeckReport", "Draws",
    "Engine", "EngineChoice", "Fired", "Game", "GameError", "Games", "Happening", "IllegalMove", "Inspector", "Lost",
    "Moved", "Opening", "Option", "Outcome", "Place", "Pointers", "Question", "Ranked", "Reason", "Result", "Rolled",
    "Rollouts", "Shown", "Shuffled", "Spot", "State", "Stopped", "Teaching", "Told", "Trial", "UnreadableDeck", "Words", "chance",
    "engine_of", "happenings_of", "load", "log_of", "native_games", "reason", "replay", "replay_file", "spelt_out",
    "taught_bots", "worded",
]  # fmt: skip
