"""Shows a ruling, with moves to click and a way back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from nicegui import html, ui

from ......dsl.wording import counted
from ....judge.hearing import Decision, Hearing, Refusal, Step
from ...parts import Shortlist, button, field, heading, line, notes, panel, tagged
from .dialogs import tile

_MANY_MOVES = 10  # with more, there is a search box
_MOST_MOVES_SHOWN = 60
_MOST_REFUSALS_OPEN = 4


class RulingView:
    """`follow` is given how many of the moves so far to keep, and any move to make after them."""

    def __init__(self, follow: Callable[..., object], on_print: Callable[[], object]) -> None:
        self._follow = follow
        self.hearing: Hearing | None = None
        with panel() as self.panel:
            with line():
                html.h2("The ruling").classes("grow")
                self._print = button("Print", on_print)
            self._caption = ui.element().classes("stack")
            self._steps = notes()
            self._search = field(ui.input("Find a move or a card", on_change=self._draw_decision))
            with notes() as self._decision:
                self._who, self._question = heading(level=3), ui.label().classes("quiet")
                self._moves = Shortlist(ui.element().classes("judge-cards-here"), self._draw_move)
                self._others = ui.element().classes("stack")
        self.panel.classes("ruling").props("id=ruling aria-label=Ruling")
        self._shortcut = ui.link("", "#ruling").classes("to-ruling")

    @property
    def search(self) -> str:
        return str(self._search.value).strip()

    def wait(self) -> None:
        """What is shown is out of date, and cannot be read or clicked."""
        self.hearing = None
        self.panel.classes("stale")
        self._print.disable()
        self._shortcut.text = "Working out the ruling…"

    def show(self, hearing: Hearing, caption: str, cautions: list[str]) -> None:
        self.hearing, decision = hearing, hearing.decision
        self.panel.classes(remove="stale")
        self._print.enable()
        with self._caption.clear():
            ui.label(caption).classes("quiet")
            for words in cautions:
                ui.label(words).classes("diagnostic warning")
        with self._steps.clear():
            for number, step in enumerate(hearing.steps):
                if step.is_worth_telling:
                    self._draw_step(step, number)
            if hearing.ending:
                ui.label(hearing.ending).classes("judge-ending")
        allowed, refused = (
            (len(decision.legal), sum(len(each.moves) for each in decision.refusals)) if decision else (0, 0)
        )
        self._search.set_visibility(allowed + refused > _MANY_MOVES or bool(self.search))
        self._shortcut.text = "See the ruling" + f": {allowed} allowed, {refused} refused" * bool(decision)
        self._draw_decision()

    def _go(self, kept: int, *move: str) -> None:
        if self.hearing:  # a second click on the same ruling makes no second move
            self._search.value = ""
            with self.panel:
                self._follow(kept, *move)

    def _draw_step(self, step: Step, number: int) -> None:
        with ui.element().classes("judge-step" + " is-refused" * (not step.is_legal)):
            with line():
                html.h3(step.heading).classes("grow")
                if step.is_move:
                    verdict = ("Allowed", "good") if step.is_legal else ("Refused", "bad")
                    ui.label(verdict[0]).classes(f"verdict {verdict[1]}")
                    button("Take back", partial(self._go, number - 1)).props("dense")
            for happening in step.happenings:
                ui.label(happening)
            usual = [rule for rule in step.rules if step.is_legal and rule.is_the_games]
            for rule in (rule for rule in step.rules if rule not in usual):
                tagged(rule.says, rule.whose)
            if usual:
                with ui.expansion("The game's own rules that take part").props("dense"):
                    for rule in usual:
                        tagged(rule.says, rule.whose)
            for passed in step.passes:
                with ui.expansion(f"Along the way, {passed.who} could only pass. Why?").props("dense"):
                    _draw_refusals(passed.refusals)

    def _draw_decision(self) -> None:
        if self.hearing is None:
            return
        decision, made = self.hearing.decision and self.hearing.decision.about(self.search), len(self.hearing.steps) - 1
        self._decision.set_visibility(decision is not None)
        self._who.text, self._question.text = (f"{decision.who} may", decision.question) if decision else ("", "")
        legal = list(decision.legal.items())[:_MOST_MOVES_SHOWN] if decision else []
        self._moves.show((made, move, words) for move, words in legal)
        with self._others.clear():
            if decision:
                self._draw_others(decision)

    def _draw_move(self, offer: tuple[int, str, str]) -> ui.element:
        made, move, words = offer
        return tile(words, partial(self._go, made, move))

    def _draw_others(self, decision: Decision) -> None:
        if (more := len(decision.legal) - _MOST_MOVES_SHOWN) > 0:
            ui.label(f"… and {more} more. Type a card's name above to find them.").classes("quiet")
        if not decision.legal:
            ui.label("No move with those words is allowed.").classes("quiet")
        if decision.refusals:
            html.h3(f"{decision.who} may not")
            first, others = decision.refusals[:_MOST_REFUSALS_OPEN], decision.refusals[_MOST_REFUSALS_OPEN:]
            _draw_refusals(first)
            if others:
                with ui.expansion(counted(len(others), "more reason")).props("dense"):
                    _draw_refusals(others)


def _draw_refusals(refusals: list[Refusal]) -> None:
    for refusal in refusals:
        with ui.element().classes("judge-step is-refused"):
            first, others = refusal.moves[:3], refusal.moves[3:]
            ui.label("; ".join(first)).classes("verdict")
            if others:
                with ui.expansion(f"and {len(others)} more").props("dense"):
                    ui.label("; ".join(others))
            for rule in refusal.rules:
                tagged(rule.says, rule.whose)
