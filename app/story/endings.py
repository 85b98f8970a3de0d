"""Says who won a game, and why."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...dsl import tree as t
from ...dsl.analysis.blocks import bodies, statements
from ...dsl.english.inflection import listed, singular
from ...dsl.ruleset import Counter, Event, Origin, Rule, RuleSet, Value
from ...dsl.wording import spaced
from ...interpreter.api import Began, Decided, Fired, Happening, Lost, Ranked, Result, Told, spelt_out, worded
from .causes import cards_named, causes
from .phrases import Phrases, sentence

_OUTCOME = re.compile(r"(?i)\b(wins?|winner|los(es?|er)(?! \d)|drawn|a draw|ends? the game|game (ends|is over))\b")


@dataclass(frozen=True)
class Ending:
    headline: str
    reason: str
    scores: list[tuple[str, int]]  # best first. Empty where they only mean won or lost


def ending(result: Result, last: Sequence[Happening], rules: RuleSet, phrases: Phrases) -> Ending:
    """`last` are the happenings since the last move."""
    winners = [phrases.who(seat) for seat in result.winners]
    headline = f"{listed(winners)} win{'s' * (len(winners) == 1)}" if winners else "The game is a draw"
    if len(result.scores) == 1 and any(isinstance(each, Lost) for each in last):  # a game for one
        headline = f"{phrases.who(0)} loses"
    has_scores = result.scores != [int(seat in result.winners) for seat in range(len(result.scores))]
    lowest_wins = any(result.scores[seat] < max(result.scores) for seat in result.winners)
    ranked = sorted(
        enumerate(result.scores), key=lambda pair: (pair[0] not in result.winners, pair[1] * (1 if lowest_wins else -1))
    )
    scores = [(phrases.who(seat), score) for seat, score in ranked if has_scores]
    reasons = filter(None, _Reasons(result, last, rules, phrases).told())
    return Ending(headline, " ".join(dict.fromkeys(map(sentence, reasons))), scores)


class _Reasons:
    def __init__(self, result: Result, last: Sequence[Happening], rules: RuleSet, phrases: Phrases) -> None:
        self._result, self._rules, self._phrases = result, rules, phrases
        self._comparisons = [each for each in last if isinstance(each, Ranked)]
        self._owner = next((owner for owner, _ in bodies(rules) if owner.origin.name == result.ending), None)
        traces = (each for happening in reversed(last) for each in (happening, *causes(happening)))
        self._ender = next((each for each in traces if _name_of(each) == result.ending), None)

    def told(self) -> Iterator[str]:
        result, owner = self._result, self._owner
        if result.capped:
            yield "time has run out" if result.ending == "time" else "the game has reached its limit"
        if owner and owner.origin.layer == "card":
            yield self._card(owner.origin)
            return
        event, rule = self._event(), self._rule(owner) if owner else ""
        yield from (self._occasion(), event, rule)
        yield from self._figures(is_explained=bool(rule or (self._ender and self._ender.story)))
        if not (rule or self._comparisons or (isinstance(self._ender, Told | Began) and event)):
            yield from self._conditions(owner) if owner else ["the game has run its course" * (not result.capped)]

    def _card(self, origin: Origin) -> str:
        """It may be out of sight."""
        return self._phrases.quoted(cards_named(self._ender), origin.says) if self._ender else "a card has decided it"

    def _occasion(self) -> str:
        """The rule that called the event in which the game ended."""
        cause = self._ender.cause if isinstance(self._ender, Told) else None
        says = cause.origin.says if isinstance(cause, Fired) and cause.origin and not cause.words else ""
        return self._phrases.words.phrase(says) if _OUTCOME.search(says) else ""

    def _event(self) -> str:
        """The sentence that was told of what ended the game."""
        ender = self._ender
        if ender and ender.story:
            return self._phrases.line(ender.story)
        if isinstance(ender, Decided):
            return self._phrases.move(ender)
        return self._phrases.line(ender.words) if isinstance(ender, Told | Began) else ""

    def _rule(self, owner: Event | Rule) -> str:
        """An action's `says` is advice to a player, and that of an event may be about something else."""
        is_about_winning = isinstance(owner, Rule) or (
            owner.kind != "action" and (_OUTCOME.search(owner.origin.says) or _only_decides(owner))
        )
        return self._phrases.words.phrase(worded(owner.origin, self._rules).says) if is_about_winning else ""

    def _conditions(self, owner: Event | Rule) -> Iterator[str]:
        """Its author has not said why, so the rulebook's sentence for the statement that ended it will do."""
        for step in re.split(r"(?<=\.)\s+", spelt_out(owner.origin, self._rules)):
            if _OUTCOME.search(step) and "if " in step.lower():
                yield self._phrases.words.phrase(step.removeprefix("Then, "))

    def _figures(self, is_explained: bool) -> Iterator[str]:
        """Each figure that the players were compared by, down to the one that decided."""
        code = (each for _, block in bodies(self._rules) for each in statements(block))
        wins = (each for each in code if isinstance(each, t.WinBy) and each.ending == self._result.ending)
        keys = [key for win in wins for key, _ in win.keys]
        for index, ranked in enumerate(self._comparisons):
            measure = self._measure(keys[index], is_explained) if index < len(keys) else ""
            figures = listed([f"{self._phrases.who(seat)} {figure}" for seat, figure in ranked.figures.items()])
            if index == 0 and list(ranked.figures.values()) == self._result.scores:  # which are shown as they are
                yield "" if is_explained else _best("score", ranked.highest_wins, index)
            elif not is_explained:
                yield f"{_best(measure, ranked.highest_wins, index)}: {figures}"
            elif measure:
                yield f"{measure}: {figures}"

    def _measure(self, key: t.Expr, is_explained: bool) -> str:
        """Players know a counter's name from the table. A value's is only better than nothing."""
        match key:
            case t.Read(Counter(origin=origin), _):
                return self._phrases.words.noun(origin.name)
            case t.Read(Value(origin=origin, is_attribute=False), _) if not is_explained:
                return spaced(origin.name)
        return ""


def _only_decides(event: Event) -> bool:
    """Whether it does nothing but work out the result."""
    steps = (each for each in statements(event.body) if not (isinstance(each, t.Assign) and type(each.target) is t.Var))
    has_parts = event.phases or event.actions or event.ends_with
    return not has_parts and all(isinstance(each, t.If | t.For | t.Outcome | t.WinBy) for each in steps)


def _best(measure: str, is_highest: bool, ties: int) -> str:
    if singular(measure) != measure:
        rule = f"the {'most' if is_highest else 'fewest'} {measure} win"
    else:
        rule = f"the {'highest' if is_highest else 'lowest'} {measure or 'total'} wins"
    return f"on a tie, {rule}" if ties else rule


def _name_of(happening: Happening) -> str | None:
    match happening:
        case Told(event=event) | Began(phase=event) | Decided(action=event) if event:
            return event.name
        case Fired(origin=origin) if origin:
            return origin.name
    return None
