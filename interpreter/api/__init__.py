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
from ..runtime.meddling import Bar, Meddler, Meddling, Route, Swap
from ..runtime.outcomes import Result
from ..runtime.policy import BEST_ODDS, DOUBLING, WEIGHTS, Lessons, Policy, runtime_stamp
from ..runtime.survey import CUES
from ..runtime.watches import MASK
from .deck_reports import DeckProblem, DeckReport, UnreadableDeck
from .engine import Engine, Opening
from .game import Game, engine_of, load, replay, replay_file
from .inspector import Inspector, happenings_of, log_of
from .pointers import Pointers, Spot
from .questions import Option, Question
from .random_games import Games, Outcome, native_games, native_lessons
from .reasons import Reason, reason, spelt_out, worded
from .rollouts import Draws, EngineChoice, Rollouts
from .state import IllegalMove, State
from .teachings import Teaching, taught_bots
from .trials import Trial

__all__ = [
    "BEST_ODDS", "CUES", "DOUBLING", "MASK", "WEIGHTS", "Bar", "Began", "Cancelled", "Cards", "Changed", "Completion",
    "Decided", "DeckProblem", "DeckReport", "Draws", "Engine", "EngineChoice", "Fired", "Game", "GameError", "Games",
    "Happening", "IllegalMove", "Inspector", "Lessons", "Lost", "Meddler", "Meddling", "Moved", "Opening", "Option",
    "Outcome", "Place", "Pointers", "Policy", "Question", "Ranked", "Reason", "Result", "Rolled", "Rollouts", "Route",
    "Shown", "Shuffled", "Spot", "State", "Stopped", "Swap", "Teaching", "Told", "Trial", "UnreadableDeck", "Words",
    "chance", "engine_of", "happenings_of", "load", "log_of", "native_games", "native_lessons", "reason", "replay",
    "replay_file", "runtime_stamp", "spelt_out", "taught_bots", "worded",
]  # fmt: skip
