"""Answers a judge's questions for `goldenrule ask`: whether a move is legal in a position, and what it does."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..dsl.diagnostics import Report, fault
from ..dsl.reading.file_set import FileSet
from ..dsl.reading.folding import folded
from ..dsl.reading.nodes import Fields
from ..dsl.reading.schema import validate
from ..dsl.reading.yaml_tree import read_yaml
from ..interpreter.api import Game, IllegalMove, Inspector, Reason, State, engine_of
from .moves import DONE, PASS, can_only_pass, meant_moves
from .view_words import result_lines

_MOST_PASSES = 1000


@dataclass
class Ruling:
    """The answer about one move: whether it is legal, the rules behind that, and what would happen."""

    move: str
    legal: bool
    reasons: list[Reason]  # the rules that refuse it, or that take part in it
    log: list[str] = field(default_factory=list)


def open_position(game: Game, path: Path) -> State:
    report = Report()
    with report.catching():
        file = validate(read_yaml(FileSet().source(str(path)), report), "position", report)
    report.stop_if_failed()
    if not file.text("phase"):
        phases = ", ".join(event.name for event in engine_of(game).rules.events if event.actions and not event.disabled)
        help = f"Add `phase`, such as one of: {phases}."
        raise fault("missing-key", "This position does not say when it is.", file.span, help)
    own_keys = ("players", "seed", "decks", "moves")
    given = Fields(file.span, {key: node for key, node in file.items() if key not in own_keys})
    players, seed = (file.required(key).number() if key in file else None for key in ("players", "seed"))
    decks = list(map(engine_of(game).deck_named, file.texts("decks")))
    state = State.open(game, engine_of(game).opening(players, seed or 0, decks, given), traced=True)
    for move in file.texts("moves"):
        if reasons := _attempt(state, move):
            help = f"The moves here are: {'; '.join(state.moves())}"
            raise fault("bad-value", str(IllegalMove(move, reasons)), move.span, help)
    return state


def _attempt(state: State, typed: str) -> list[Reason]:
    """Make a move, after any passes that are forced. Returns the reasons if it is refused."""
    while typed != PASS and can_only_pass(state) and len(state.history) < _MOST_PASSES:
        state.apply(PASS)
    meant = meant_moves(typed, state.moves()) or meant_moves(typed, Inspector(state).conceivable_moves())
    move = meant[0] if len(meant) == 1 else typed
    if not (reasons := state.why_not(move)):
        state.apply(move)
    return reasons


def steps_of(state: State, typed: str) -> list[str]:
    """`attack with A and B` is the move `attack`, and then the picks A and B."""
    heads = [move for move in state.moves() if folded(typed).startswith(folded(move) + " ")]
    for head in sorted(heads, key=len, reverse=True)[:1]:
        rest = " ".join(typed.split()[len(head.split()) :])
        return [head, *re.split(r" *, *(?:and +)?| +and +", re.sub(r"^with +", "", rest))]
    return [typed]


def ruling(state: State, move: str, then: Sequence[str] = ()) -> Ruling:
    """`then` are the choices that follow the move. A set that they leave open is finished with `done`."""
    after, whole = state.clone(), ", then ".join([move, *then])
    inspector, turn = Inspector(after), Inspector(state).whose_turn
    inspector.listen()
    for text in (move, *then):
        if reasons := _attempt(after, text):
            return Ruling(whole, False, reasons, [_choices(after)] if then else [])
    if then and DONE in after.moves():
        after.apply(DONE)
    while has_no_response(after, turn):
        after.apply(PASS)
    ending = result_lines(after.result) if after.result else [_choices(after)]
    return Ruling(whole, True, rules_behind(move, state, after), [*after.log(None)[len(state.log(None)) :], *ending])


def has_no_response(state: State, turn: int) -> bool:
    """Whether a ruling goes on past this decision: it is a forced pass, and it is still that seat's turn."""
    return can_only_pass(state) and Inspector(state).whose_turn == turn and len(state.history) < _MOST_PASSES


def rules_behind(move: str, before: State, after: State) -> list[Reason]:
    """Those that allow a move, and those that were heard as it was played out."""
    permissions = Inspector(before).permissions_for(move) if move in before.moves() else []
    return list(dict.fromkeys([*permissions, *Inspector(after).causes()]))


def refused_moves(state: State) -> list[str]:
    legal = set(state.moves())
    return [move for move in Inspector(state).conceivable_moves() if move not in legal]


def _choices(state: State) -> str:
    return f"Seat {state.to_act} may then: {'; '.join(state.moves())}"
