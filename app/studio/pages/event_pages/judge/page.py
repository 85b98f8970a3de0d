"""Ties the judge's page together: the rules, the moment, the table and the ruling. The position is in its address."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from nicegui import ui

from ......dsl.diagnostics import RuleError
from ......interpreter.api import Game, engine_of
from .....story.words import player, title
from .....tournament.desk import round_in_play
from ....judge.arranging import first_position, fit, tidy
from ....judge.hearing import Hearing, hear
from ....judge.plan import Plan
from ....judge.position import Position
from ....judge.printout import caption_of, cautions, ruling_page
from ... import parts
from ...faults import show_plainly
from ...handouts import print_page
from ...live_rules import LiveRules, in_address, set_address
from ...parts import Latest, ask_first, button, line, notes, panel
from ..steps import JUDGE, event_frame, open_step
from .ruling import RulingView
from .table import Table
from .totals import keep_until_stored


def page(file: str = "") -> None:
    with event_frame():
        _Judge(open_step(file, JUDGE).name)


@dataclass
class _Outcome:
    plan: Plan
    position: Position
    hearing: Hearing
    lost: list[str] = field(default_factory=list)


def _work_out(game: Game, plan: Plan | None, position: Position | None) -> _Outcome | RuleError:
    """With no plan, the rules or the number of players are new, and the position is fitted to them."""
    try:
        if plan and position:
            return _Outcome(plan, position, hear(plan, position))
        players = position.players if position and position.players in game.players else game.default_players
        plan = Plan(game, players)
        position, lost = (position, fit(position, plan)) if position else (first_position(plan), [])
        return _Outcome(plan, position, hear(plan, position), lost)
    except RuleError as error:
        return error


class _Judge:
    def __init__(self, file: str) -> None:
        packed = next(iter(in_address("position")), "")
        self._file, self._position = file, Position.unpacked(packed)
        self._game: Game | None = None
        self._plan: Plan | None = None
        with ui.element().classes("columns judge"):
            with ui.element().classes("stack"):
                with panel("The position"):
                    self._rules = LiveRules(lambda: [file], self._use, usual=round_in_play(Path(file)))
                    self._moment = ui.element().classes("stack")
                    self._notes = notes()
                self._table = Table(self._change)
            with ui.element().classes("stack verdict-side") as self._side:
                self._ruling = RulingView(self._follow, self._print)
        self._side.set_visibility(False)
        self._working = Latest(self._prepare, self._show)
        if packed and self._position is None:
            self._warn("The position in that link is damaged, so this is a fresh one.")

    def _warn(self, words: str) -> None:
        with self._notes.clear():
            ui.label(words).classes("diagnostic warning")

    def _use(self, game: Game | None) -> None:
        is_a_pool = game is not None and not engine_of(game).rules.built_in.game.phases
        self._game = None if is_a_pool else game
        self._plan_afresh()
        if game and is_a_pool:
            with self._moment:
                words = f"{game.title} is only a pool of cards here. With no rules of play, there are no rulings."
                ui.label(words).classes("diagnostic warning")

    def _plan_afresh(self) -> None:
        """What is drawn is for other rules, so nothing of it may be clicked, in a dialog or out of one."""
        self._plan = None
        for dialog in [each for each in self._side.client.elements.values() if isinstance(each, ui.dialog)]:
            dialog.close()
        with self._side:
            self._table.clear()
            self._moment.clear()
            self._side.set_visibility(False)
            if self._game:
                with self._moment:
                    ui.label("Laying out the table…").classes("quiet")
            self._change()

    def _change(self) -> None:
        if self._position and self._plan:
            self._notes.clear()
            self._say_lost(tidy(self._position, self._plan))
        self._ruling.wait()
        self._working.request()
        self._remember()

    def _remember(self) -> None:
        set_address(file=self._file, **self._rules.scope, position=self._position.packed() if self._position else "")

    def _say_lost(self, lost: list[str]) -> None:
        if lost:
            self._warn(f"This no longer fits, and was taken out of the position: {', '.join(lost)}.")

    def _prepare(self) -> Callable[[], _Outcome | RuleError | None]:
        if self._game is None:
            return lambda: None
        return partial(_work_out, self._game, self._plan, self._position and self._position.copy())

    def _show(self, outcome: _Outcome | RuleError | None) -> None:
        if isinstance(outcome, RuleError):
            with self._moment.clear():
                show_plainly(outcome.diagnostics)
        elif outcome:
            if self._plan is None:
                self._plan, self._position = outcome.plan, outcome.position
                self._say_lost(outcome.lost)
                self._remember()
                self._draw_moment(outcome.plan, outcome.position)
                self._table.draw(outcome.plan, outcome.position)
            self._side.set_visibility(True)
            self._ruling.show(outcome.hearing, str(caption_of(outcome.plan)), cautions(outcome.plan, outcome.hearing))

    def _draw_moment(self, plan: Plan, position: Position) -> None:
        def choose(label: str, options: dict[int, str] | dict[str, str], key: str) -> None:
            box = parts.field(ui.select(options, label=label, value=getattr(position, key)))
            box.on_value_change(lambda: change(key, box.value)).set_visibility(len(options) > 1)

        def change(key: str, value: object) -> None:
            setattr(position, key, value)
            if key == "players":
                self._plan_afresh()
                return
            if key != "dice":
                position.moves.clear()
                self._table.draw(plan, position)
            says.text = plan.phases[position.phase].origin.says if plan.phases else ""
            self._change()

        with self._moment.clear():
            with line().classes("scope"):
                choose("Players", {count: str(count) for count in plan.game.players}, "players")
                choose("Whose turn", {seat: player(seat) for seat in range(plan.players)}, "active")
                choose("Part of the turn", {name: title(name) for name in plan.phases}, "phase")
            says = ui.label(plan.phases[position.phase].origin.says if plan.phases else "").classes("quiet")
            with line():
                if plan.has_dice:
                    dice = ui.input("The next dice", value=position.dice, placeholder="at random, or such as 3, 1")
                    keep_until_stored(parts.field(dice).on_value_change(lambda: change("dice", dice.value)), "dice")
                if plan.players > 2:
                    order = ui.checkbox("Play goes the other way round", value=position.is_reversed).props("dense")
                    order.on_value_change(lambda: change("is_reversed", order.value))
                button("Start again", self._ask_to_start_again)
            ui.label("Click a place below to put cards in it, and a card to mark it.")

    def _ask_to_start_again(self) -> None:
        def start_again() -> None:
            self._position = None
            self._notes.clear()
            self._plan_afresh()

        ask_first("Start again?", "The cards and totals that you have set are taken away.", "Yes", start_again)

    def _follow(self, kept: int, *move: str) -> None:
        if self._position:
            self._position.moves[kept:] = move
            self._change()

    def _print(self) -> None:
        self._rules.look_at_the_files()
        if self._plan and self._position and self._ruling.hearing:
            print_page(ruling_page(self._plan, self._position, self._ruling.hearing, self._ruling.search))
        else:
            ui.notify("The rules have just changed. Read the new ruling before you print it.", type="warning")
