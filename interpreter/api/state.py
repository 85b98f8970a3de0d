"""A game in play."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from ...dsl import limits
from ...dsl.diagnostics import suggestion
from ...dsl.reading.nodes import Text
from ...dsl.ruleset import Value
from ...dsl.tree import Expr
from ..program.shapes import SHAPE, Record
from ..runtime import chance, driver
from ..runtime.faults import GameError, blame, blaming
from ..runtime.happenings import Decided
from ..runtime.imagined_pasts import Step
from ..runtime.namer import JUDGE, Namer, viewer_of
from ..runtime.outcomes import GameOver, Result
from ..runtime.table import Table
from ..runtime.trace import Trace
from . import menus, reasons, samples, views
from .engine import Opening
from .pasts import Past
from .positions import Position
from .reasons import Reason, reason, worded
from .recordings import Deed, Recording

if TYPE_CHECKING:
    from .game import Game


class IllegalMove(ValueError):
    """A move was refused. `reasons` has the rules that refuse it."""

    def __init__(self, move: str, reasons: Sequence[Reason]) -> None:
        super().__init__(move, reasons)
        self.move = move
        self.reasons = list(reasons)

    def __str__(self) -> str:
        return f"`{self.move}` is refused. {' '.join(map(str, self.reasons))}"


class State:
    """One game in play, made by `Game.start`. A move is its text."""

    __slots__ = ("_failure", "_history", "_menu", "_opening", "_past", "_table", "_twin", "game", "result")

    def __init__(self, game: Game, opening: Opening, table: Table, history: list[Deed]) -> None:
        self.game = game
        self.result: Result | None = table.result
        self._opening = opening
        self._table = table
        self._history = history
        self._menu: dict[str, Any] | None = None
        self._failure: GameError | None = None
        self._twin: State | None = None
        self._past: Past | None = None

    @classmethod
    def open(cls, game: Game, opening: Opening, traced: bool) -> State:
        state = cls._laid_out(game, opening, traced)
        state._run((state._table.program.entries["play"],))
        return state

    @classmethod
    def _laid_out(cls, game: Game, opening: Opening, traced: bool) -> State:
        table = game._engine.first_table(opening, traced).clone()
        table.chance, table.trace = chance.derive(opening.seed, chance.GAME_STREAM), Trace() if traced else None
        table.format, state = opening.format, cls(game, opening, table, [])
        if opening.position:
            Position(table, game._engine, state._answer).lay_out(opening.position)
        return state

    @classmethod
    def unopened(cls, game: Game, opening: Opening) -> State:
        """The state before anything has happened, for the record of a game that fails as it begins."""
        return cls(game, opening, game._engine.first_table(opening, traced=False).clone(), [])

    def __repr__(self) -> str:
        return f"<State of {self.game.name} after {len(self._history)} moves>"

    @property
    def to_act(self) -> int | None:
        return self._table.seat

    @property
    def players(self) -> int:
        return self._opening.players

    @property
    def history(self) -> list[str]:
        """The moves made so far."""
        return [deed for deed in self._history if isinstance(deed, str)]

    def moves(self) -> list[str]:
        labels = self._table.prompt.labels
        if labels is None:
            return list(self._moves())
        moves = []
        for card in self._table.options:  # a comprehension costs more than a short loop, and this is the hottest path
            moves.append(labels[card])
        return moves

    def apply(self, move: str) -> None:
        """Make a move. Raises `IllegalMove`, and changes nothing, if it is not one of `moves()`."""
        table = self._table
        option = table.prompt.card_of.get(move)
        if option not in table.options or option is None:
            option = self._option(move)
        self._history.append(move)
        table.steps_left = limits.STEPS
        try:
            answer = table.prompt.answer
            if not answer(table, table.stack.pop(), option):
                driver.run(table)
        except GameOver:
            self.result = table.result
        except Exception as error:
            raise self._failed(error) from None

    def why_not(self, move: str) -> list[Reason]:
        """The rules that refuse a move. It is empty if the move is legal."""
        if move in self._moves():
            return []
        state = self._traced()
        with state._reading():
            return reasons.refusals(state._table, str(move), list(self._moves()))

    def view(self, seat: int | None) -> dict[str, Any]:
        """What a seat may know, as JSON data. With None, all that a judge may."""
        self._check_seat(seat)
        with self._reading():
            return views.view(self._table, seat)

    def log(self, seat: int | None) -> list[str]:
        """What has happened, as a seat saw it."""
        self._check_seat(seat)
        trace = self._traced()._table.trace
        assert trace
        return trace.lines(viewer_of(seat))

    def clone(self) -> State:
        twin = State(self.game, self._opening, self._table.clone(), self._history[:])
        twin._failure = self._failure
        return twin

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def sample(self, seat: int, seed: int = 0) -> State:
        """A state that `seat` cannot tell from this one: all that it has not seen is imagined afresh."""
        self._check_seat(seat)
        self._moves()
        self._table.steps_left = limits.STEPS
        history: list[Deed] = [*self._history, {"sample": [seat, seed]}]
        return State(self.game, self._opening, samples.sample(self._table, seat, seed, self._steps), history)

    def _steps(self) -> tuple[Table, list[Step]]:
        """The table with no secret set yet, and each step since. They are found by playing the game again."""
        if self._past is None:
            self._past = Past(State._laid_out(self.game, self._opening, traced=bool(self._table.trace)))
        return self._past.blank, self._past.steps(self._history)

    def signal(self, name: str) -> None:
        """Take a judge's action, such as calling time. Raises `IllegalMove` if it cannot be taken now."""
        table, rules = self._table, self._table.program.rules
        actions = {event.name: event for event in rules.events if event.by_judge and not event.disabled}
        if name not in actions or self.result or table.secret or table.paying or table.prompt.picking:
            says = "The game is over." if self.result else "Wait until the choice that is under way has been made."
            if name not in actions:
                says = f"A judge has no such action. {suggestion(name, actions)}"
            raise IllegalMove(name, [reason(rules.built_in.game.origin, says)])
        self._moves()
        with self._reading():
            rows = table.machine.points["refusals", actions[name]](table, table.active, ())
        if rows:
            raise IllegalMove(name, [worded(table.program.rule_of[row[SHAPE]].origin, rules) for row in rows])
        self._history.append({"signal": name})
        if table.trace:
            table.trace.decided(table, Decided(len(self._history) - 1, None, actions[name]), [name])
        self._run((table.program.entries["take", actions[name]], table.active))

    def evaluate(self, expression: str) -> Any:
        """The value of an expression of the language, as JSON data. It sees what a judge sees."""
        state, text = self._traced(), _code(expression)
        expr = self.game._engine.expression(text, is_over=bool(self.result))
        return Namer(state._table, JUDGE).data(state._answer(expr, text), expr.type)

    def explain(self, expression: str) -> list[tuple[Reason, Any]]:
        """Each definition and adjustment that an expression went through, with the value after it."""
        state, text = self._traced(), _code(expression)
        table, steps = state._table, list[tuple[Value | Record, Any]]()
        assert table.trace
        table.trace.steps = steps
        try:
            state._answer(self.game._engine.expression(text), text)
        finally:
            table.trace.steps = None
        return [_explained(table, cause, value) for cause, value in steps]

    def record(self) -> str:
        """JSON text that holds the rules and every move. It reveals everything."""
        return self._recording().write()

    def dump(self) -> str:
        """A record with a snapshot, which `Game.restore` opens without replaying."""
        return self._recording().write(None if self._failure else self._table)

    def _recording(self) -> Recording:
        return Recording.of(self.game._engine, self._opening, self._history, self.result)

    def _take(self, deed: Deed) -> State:
        if isinstance(deed, str):
            self.apply(deed)
        elif "sample" in deed:
            return self.sample(*deed["sample"])
        elif "signal" in deed:
            self.signal(deed["signal"])
        else:
            self._intervene(_code(deed["do"]))
        return self

    def _intervene(self, statements: Text) -> None:
        """Run statements from outside the game. The decision that was waiting is then asked afresh."""
        if self.result:
            raise IllegalMove(statements, self.why_not(statements))
        engine, machine = self.game._engine, self._table.machine
        machine.function(shape := engine.compile(engine.statements(statements), statements, machine))
        self._history.append({"do": str(statements)})
        self._run((shape,))

    def _answer(self, expr: Expr, text: Text) -> Any:
        machine = self._table.machine
        question = machine.function(self.game._engine.compile(expr, text, machine, bool(self.result)))
        with self._reading():
            return question(self._table)

    def _traced(self) -> State:
        """This game with a log. One that keeps none has a twin, which catches up when it is needed."""
        if self._table.trace:
            return self
        state, self._twin = self._twin or State.open(self.game, self._opening, traced=True), None
        for deed in self._history[len(state._history) :]:
            state = state._take(deed)
        self._twin = state
        return state

    def _moves(self) -> dict[str, Any]:
        if self._failure:
            raise self._failure
        if self._table.prompt.labels is not None:
            return menus.menu(self._table)
        if self._menu is None:
            self._menu = menus.menu(self._table)
        return self._menu

    def _option(self, move: str) -> Any:
        table, menu = self._table, self._moves()
        if move not in menu:
            raise IllegalMove(move, self.why_not(move))
        self._menu = None
        if table.trace:
            menus.log_decision(table, menu[move], len(self._history))
            driver.watch_log(table, menu[move])
        return menu[move]

    def _run(self, job: Record) -> None:
        table, self._menu = self._table, None
        table.steps_left = limits.STEPS
        table.stack.append(job)
        driver.watch_log(table)
        try:
            driver.run(table)
        except GameOver:
            self.result = table.result
        except Exception as error:
            raise self._failed(error) from None

    def _failed(self, error: Exception) -> GameError:
        """The table is in the middle of something, and cannot go on. Its record shows the failure again."""
        table = self._table
        self._failure = blame(error, table.program)
        self._failure._trace = table.trace
        if table.trace and self._failure.diagnostics[0].code in driver.RUNAWAY:
            table.trace.cut_short()
        table.prompt, table.options = table.program.game_over, []
        return self._failure

    def _reading(self) -> AbstractContextManager[None]:
        self._table.steps_left = limits.STEPS
        return blaming(self._table.program)

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and seat not in range(self.players):
            raise ValueError(f"There is no seat {seat!r}: seats run from 0 to {self.players - 1}.")


def _code(written: str) -> Text:
    return written if isinstance(written, Text) else Text.given(written, "the expression")


def _explained(table: Table, cause: Value | Record, value: Any) -> tuple[Reason, Any]:
    namer = Namer(table, JUDGE)
    if isinstance(cause, Value):
        return worded(cause.origin, table.program.rules), namer.data(value, cause.type)
    rule = table.program.rule_of[cause[SHAPE]]
    assert isinstance(rule.target, Value)
    return worded(rule.origin, table.program.rules), namer.data(value, rule.target.type)
