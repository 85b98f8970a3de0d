"""Says which rules are loaded, and what was left out of them, by titles and with no flag or file name."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..dsl.layers.circumstances import scope_words
from ..dsl.layers.stack import Rank
from ..dsl.tournament import stage_title
from ..interpreter.api import Game, engine_of
from .plain_words import without_notation

_FLAGS = {"at": "date", "site": "place", "game-number": "game of the match"}


@dataclass(frozen=True)
class Caption:
    """What a result is for."""

    event: str
    stage: str  # with the round and the game of the match
    date: str  # with the place

    @classmethod
    def of(cls, game: Game, no_stage: str) -> Caption:
        """`no_stage` is for an event that has stages, none of which is chosen."""
        engine = engine_of(game)
        scope, (main, *others) = engine.request.scope, engine.selection.possible_layers
        layers = " + ".join(layer.title for layer in reversed(others))
        stage = f"{stage_title(scope['stage'])} stage" if "stage" in scope else no_stage * bool(engine.selection.stages)
        numbers = [f"{key.partition('_')[0]} {scope[key]}" for key in ("round", "game_number") if key in scope]
        date = scope.get("at") or event_dates(game) or "Any date"
        return cls(
            f"{layers} ({main.title})" if layers else main.title,
            ", ".join(filter(None, [stage, *numbers])),
            ", ".join(filter(None, [date, scope.get("site")])),
        )

    @property
    def when(self) -> str:
        return " · ".join(filter(None, [self.stage, self.date]))

    def __str__(self) -> str:
        return f"{self.event} · {self.when}"


def event_dates(game: Game, *also: str) -> str:
    """Such as "from 2027-01-09, until 2027-01-10". `also` has other keys of its `applies` to put into words."""
    layers = engine_of(game).selection.possible_layers
    events = (each.applies for each in reversed(layers) if each.rank == Rank.EVENT)
    limits = ({key: each[key] for key in ("from", "until", *also) if key in each} for each in events)
    return scope_words(next(filter(None, limits), {}))


def layer_titles(game: Game) -> dict[str, str]:
    return {layer.name: layer.title for layer in engine_of(game).selection.named_layers}


def notices(game: Game) -> list[str]:
    """Those of loading. Starting a game adds others, about its decks."""
    return list(dict.fromkeys(plain_notice(notice, game) for notice in engine_of(game).selection.notices))


def plain_notice(notice: str, game: Game) -> str:
    titles = layer_titles(game)
    notice = notice.replace("`--at` gives another day", "Choose a date to see another day")
    notice = re.sub(r" \([^`]*:\d+\)(?=, which)", "", notice)
    notice = re.sub(r"`(ban|limit)`(?=, which)", r"a \1", notice)
    notice = re.sub(r"the layer `([^`]*)`", lambda found: titles.get(found[1], found[0]), notice)
    notice = re.sub(r"`(?:[^`]*/)?([^`/]*)\.[a-z]{3,4}`", r"the list `\1`", notice)
    notice = re.sub(r"--([a-z-]+)", lambda found: f"the {_FLAGS.get(found[1], found[1])}", notice)
    return without_notation(notice[:1].upper() + notice[1:])
