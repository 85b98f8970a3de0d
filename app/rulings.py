"""Answers a judge's questions about a position."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..dsl.diagnostics import Report, fault
from ..dsl.reading.nodes import Fields, Text
from ..dsl.reading.schema import validate
from ..dsl.reading.shelf import Shelf
from ..dsl.reading.yaml_tree import read_yaml
from ..interpreter.game import Game
from ..interpreter.menus import Reason, reason
from ..interpreter.state import IllegalMove, State
from .lab.bots import MOST_DECISIONS
from .results import result_lines
from .typed_moves import meant_moves


@dataclass
class Ruling:
    move: str
    legal: bool
    reasons: list[Reason]  # the rules that refuse it, or that take part in it
    log: list[str] = field(default_factory=list)


def open_position(game: Game, path: Path) -> State:
    report = Report()
    with report.catching():
        file = validate(read_yaml(Shelf().source(str(path)), report), "position", report)
    report.stop_if_failed()
    if "phase" not in file:
        phases = ", ".join(event.name for event in game._rules.events if event.actions and not event.disabled)
        raise fault(
            "missing-key",
            "This position does not say when it is.",
            file.span,
            f"Add `phase`, such as one of: {phases}.",
        )
    given = Fields(file.span)
    given.update({key: node for key, node in file.items() if key not in ("players", "seed", "decks", "moves")})
    players, seed = (file.required(key).number() if key in file else None for key in ("players", "seed"))
    decks = [path.parent / deck for deck in file.texts("decks")]
    state = State.open(game, game._opening(players, seed or 0, decks, given), traced=True)
    for move in file.texts("moves"):
        _make(state, move)
    return state


def _make(state: State, move: Text) -> None:
    while state.moves() == ["pass"] != [move] and len(state._history) < MOST_DECISIONS:
        state.apply("pass")
    meant = meant_moves(move, state.moves())
    try:
        state.apply(meant[0] if len(meant) == 1 else move)
    except IllegalMove as refusal:
        raise fault("bad-value", str(refusal), move.span, f"The moves here are: {'; '.join(state.moves())}") from None


def ruling(state: State, move: str, then: Sequence[str] = ()) -> Ruling:
    """`then` are the choices that follow the move."""
    if reasons := state.why_not(move):
        return Ruling(move, False, reasons)
    after = state.clone()
    table = after._table
    assert table.trace
    table.trace.fired.clear()
    for text in (move, *then):
        _make(after, Text.given(text, "--then"))
    turn = state._table.active
    while after.moves() == ["pass"] and after._table.active == turn and len(after._history) < MOST_DECISIONS:
        after.apply("pass")  # nobody has a response
    # Restrictions that fired only shaped the next decision.
    rules = [
        rule
        for shape in sorted(table.trace.fired)
        if (rule := table.machine.rule_of[shape]).kind not in ("forbid", "allow")
    ]
    causes = [*state._permissions_for(move), *(reason(rule.origin) for rule in rules)]
    ending = (
        result_lines(after.result) if after.result else [f"Then seat {after.to_act} may: {'; '.join(after.moves())}"]
    )
    return Ruling(move, True, list(dict.fromkeys(causes)), [*after.log(None)[len(state.log(None)) :], *ending])
