"""A game in play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from ...dsl import limits
from ...dsl.diagnostics import suggestion
from ...dsl.layers.stack import Rank
from ...dsl.reading.nodes import Fields, Text
from ...dsl.ruleset import Origin, Rule, Sections, Value
from ...dsl.tree import Expr
from ..compile.lower import entry_points
from ..runtime import chance, driver, rollouts
from ..runtime.machine import GameError
from ..runtime.namer import JUDGE, Namer, viewer_of
from ..runtime.outcomes import GameOver, Result
from ..runtime.table import Record, Table
from ..runtime.trace import Trace
from . import menus, pointers, reasons, recordings, samples, views
from .positions import Position
from .reasons import Reason, reason

if TYPE_CHECKING:
    from .game import Game

Step = str | dict[str, Any]  # a move's text, or something else that changed the game: a signal, a sample, statements


class IllegalMove(ValueError):
    def __init__(self, move: str, reasons: Sequence[Reason]) -> None:
        super().__init__(move, reasons)
        self.move = move
        self.reasons = list(reasons)

    def __str__(self) -> str:
        return f"`{self.move}` is refused. {' '.join(map(str, self.reasons))}"


class Opening(NamedTuple):
    players: int
    seed: int
    decks: list[Sections]
    position: Fields | None = None


class State:
    """Made by `Game.start`. A move is its text."""

    __slots__ = ("_failure", "_history", "_menu", "_opening", "_table", "game", "result")

    def __init__(self, game: Game, opening: Opening, table: Table, history: list[Step]) -> None:
        self.game = game
        self.result: Result | None = table.result
        self._opening = opening
        self._table = table
        self._history = history
        self._menu: dict[str, Any] | None = None
        self._failure: GameError | None = None

    @classmethod
    def open(cls, game: Game, opening: Opening, traced: bool) -> State:
        table = game._laid_out(opening, traced).clone()
        table.chance, table.trace = chance.derive(opening.seed, chance.GAME_STREAM), Trace() if traced else None
        state = cls(game, opening, table, [])
        if opening.position:
            Position(table, game._checker, state._answer).lay_out(opening.position)
        state._run((table.machine.entries["play"].shape,))
        return state

    @classmethod
    def unopened(cls, game: Game, opening: Opening) -> State:
        """The state before anything has happened, for the record of a game that fails as it begins."""
        return cls(game, opening, game._laid_out(opening, traced=False).clone(), [])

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
        return [step for step in self._history if isinstance(step, str)]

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
        with self._reading():
            return reasons.refusals(self._table, str(move), list(self._moves()))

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
        """A state that `seat` cannot tell from this one: what it does not know is dealt again, and chance is new."""
        self._check_seat(seat)
        self._moves()
        self._table.steps_left = limits.STEPS
        return State(
            self.game,
            self._opening,
            samples.sample(self._table, seat, seed),
            [*self._history, {"sample": [seat, seed]}],
        )

    def signal(self, name: str) -> None:
        """Take a judge's action, such as calling time. Raises `IllegalMove` if it cannot be taken now."""
        table, rules = self._table, self._table.machine.rules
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
            raise IllegalMove(name, [reason(table.machine.rule_of[row[0]].origin) for row in rows])
        self._history.append({"signal": name})
        if table.trace:
            table.trace.decided(None, [name], secret=False)
        self._run((table.machine.entries["take", actions[name]].shape, table.active))

    def evaluate(self, expression: str) -> Any:
        """The value of an expression of the language, as JSON data. It sees what a judge sees."""
        state, text = self._traced(), _code(expression)
        expr = self.game._checker.expression(text)
        return Namer(state._table, JUDGE).data(state._answer(expr, text), expr.type)

    def explain(self, expression: str) -> list[tuple[Reason, Any]]:
        """Each definition and adjustment that an expression went through, with the value after it."""
        state, text = self._traced(), _code(expression)
        table, steps = state._table, list[tuple[Value | Record, Any]]()
        assert table.trace
        table.trace.steps = steps
        try:
            state._answer(self.game._checker.expression(text), text)
        finally:
            table.trace.steps = None
        return [_explained(table, cause, value) for cause, value in steps]

    def record(self) -> str:
        """JSON text that holds the rules and every move. It reveals everything."""
        return recordings.Record.of(self).write()

    def dump(self) -> str:
        """A record with a snapshot, which `Game.restore` opens without replaying."""
        return recordings.Record.of(self).write(None if self._failure else self._table)

    def _take(self, step: Step) -> State:
        """Repeat one step of a history."""
        if isinstance(step, str):
            self.apply(step)
        elif "sample" in step:
            return self.sample(*step["sample"])
        elif "signal" in step:
            self.signal(step["signal"])
        else:
            self._intervene(_code(step["do"]))
        return self

    def _intervene(self, statements: Text) -> None:
        """Run statements from outside the game. The decision that was waiting is then asked afresh."""
        if self.result:
            raise IllegalMove(statements, self.why_not(statements))
        block, machine = self.game._checker.statements(statements), self._table.machine
        routine = machine.compile(partial(entry_points.intervention, block, _outside(statements)))
        self._history.append({"do": str(statements)})
        self._run((routine.shape,))

    def _answer(self, expr: Expr, text: Text) -> Any:
        machine = self._table.machine
        question = machine.function(machine.compile(partial(entry_points.question, expr, _outside(text))))
        with self._reading():
            return question(self._table)

    def _roll_out(self, moves: Sequence[str], source: Random, horizon: int) -> list[Result | None]:
        """How a random game goes after each move. One that fails was only imagined, and counts as unfinished."""
        menu = self._moves()
        results: list[Result | None] = []
        for move in moves:
            try:
                results.append(rollouts.roll_out(self._table, menu[move], source, horizon))
            except Exception as error:
                self._table.machine.blame(error)  # which raises it again if the engine is at fault
                results.append(None)
        return results

    def _cards_used(self) -> list[tuple[int, str]]:
        """Each seat with each card that its moves have named. The state must keep a log."""
        assert self._table.trace
        return sorted(self._table.trace.used)

    def _take_fired_rules(self) -> list[Rule]:
        """The rules that have fired since this was last asked. The state must keep a log."""
        assert self._table.trace
        return self._table.trace.take_fired(self._table.machine)

    def _conceivable_moves(self) -> list[str]:
        with self._reading():
            return list(dict.fromkeys([*self._moves(), *reasons.conceivable(self._table)]))

    def _pointers(self, seat: int | None) -> pointers.Pointers:
        with self._reading():
            return pointers.pointers(self._table, seat, self._moves())

    def _permissions_for(self, move: str) -> list[Reason]:
        with self._reading():
            return reasons.permissions(self._table, self._moves()[move])

    def _places_of_copies(self) -> dict[str, str]:
        return menus.places_of_copies(self._table, self._moves())

    def _traced(self) -> State:
        if self._table.trace:
            return self
        state = State.open(self.game, self._opening, traced=True)
        for step in self._history:
            state = state._take(step)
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
            table.trace.decided(table.seat, menus.log_parts(table, menu[move]), table.prompt.secret)
        return menu[move]

    def _run(self, job: Record) -> None:
        table, self._menu = self._table, None
        table.steps_left = limits.STEPS
        table.stack.append(job)
        try:
            driver.run(table)
        except GameOver:
            self.result = table.result
        except Exception as error:
            raise self._failed(error) from None

    def _failed(self, error: Exception) -> GameError:
        """The table is in the middle of something, and cannot go on. Its record shows the failure again."""
        table = self._table
        self._failure = table.machine.blame(error)
        self._failure._trace = table.trace
        if table.trace and self._failure.diagnostics[0].code in ("endless-loop", "limit"):
            table.trace.cut_short()
        table.prompt, table.options = table.machine.game_over, []
        return self._failure

    @contextmanager
    def _reading(self) -> Iterator[None]:
        self._table.steps_left = limits.STEPS
        try:
            yield
        except Exception as error:
            raise self._table.machine.blame(error) from None

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and seat not in range(self.players):
            raise ValueError(f"There is no seat {seat!r}: seats run from 0 to {self.players - 1}.")


def _code(written: str) -> Text:
    return written if isinstance(written, Text) else Text.given(written, "the expression")


def _outside(text: Text) -> Origin:
    return Origin("judge", "judge", Rank.MAIN, text.span)


def _explained(table: Table, cause: Value | Record, value: Any) -> tuple[Reason, Any]:
    namer = Namer(table, JUDGE)
    if isinstance(cause, Value):
        return reason(cause.origin), namer.data(value, cause.type)
    rule = table.machine.rule_of[cause[0]]
    assert isinstance(rule.target, Value)
    return reason(rule.origin), namer.data(value, rule.target.type)
