"""Says who won a game, and why."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...dsl import tree as t
from ...dsl.analysis.blocks import bodies, statements
from ...dsl.english.inflection import listed
from ...dsl.ruleset import Counter, Origin, RuleSet, Value
from ...dsl.wording import spaced
from ...interpreter.api import Began, Decided, Fired, Happening, Ranked, Result, Told, spelt_out, worded
from .causes import cards_named, causes
from .phrases import Phrases, sentence

_OUTCOME = re.compile(r"(?i)\b(wins?|winner|los(es?|er)(?! \d)|drawn|a draw|(ends?|over) the game|game (ends|is over))\b")


@dataclass(frozen=True)
class Ending:
    headline: str
    reason: str
    scores: list[tuple[str, int]]  # empty where they only mean won or lost


def ending(result: Result, last: Sequence[Happening], rules: RuleSet, phrases: Phrases) -> Ending:
    """`last` are the happenings since the last move."""
    winners = [phrases.who(seat) for seat in result.winners]
    headline = f"{listed(winners)} win{'s' * (len(winners) == 1)}" if winners else "The game is a draw"
    has_scores = result.scores != [int(seat in result.winners) for seat in range(len(result.scores))]
    scores = [(phrases.who(seat), score) for seat, score in enumerate(result.scores) if has_scores]
    reasons = _Reasons(result, last, rules, phrases).told()
    return Ending(headline, " ".join(dict.fromkeys(map(sentence, filter(None, reasons)))), scores)


class _Reasons:
    def __init__(self, result: Result, last: Sequence[Happening], rules: RuleSet, phrases: Phrases) -> None:
        self._result, self._last, self._rules, self._phrases = result, last, rules, phrases
        self._is_explained = False  # by a sentence of the rules

    def told(self) -> Iterator[str]:
        result, phrases = self._result, self._phrases
        traces = (each for happening in reversed(self._last) for each in (happening, *causes(happening)))
        ender = next((each for each in traces if (origin := _origin(each)) and origin.name == result.ending), None)
        yield "the game has reached its limit" if result.capped and result.ending != "time" else ""
        if result.ending == "time":
            yield "time has run out"
        elif ender and ender.story:
            yield phrases.line(ender.story)
            return
        else:
            yield from self._cause(ender)
        yield from self._rankings()

    def _cause(self, ender: Happening | None) -> Iterator[str]:
        phrases = self._phrases
        owners = (owner.origin for owner, _ in bodies(self._rules) if owner.origin.name == self._result.ending)
        origin = next(owners, None)
        if isinstance(ender, Decided):
            yield phrases.move(ender)
        elif isinstance(ender, Told) and ender.words:
            yield phrases.line(ender.words)
        if origin is None:
            yield "the game has run its course" if not self._result.winners else ""
        elif origin.layer == "card":  # which may be out of sight
            yield phrases.quoted(cards_named(ender), origin.says) if ender else "a card decided it"
        elif (_OUTCOME.search(origin.says) and not isinstance(ender, Decided)) or any(rule.origin == origin for rule in self._rules.rules):
            self._is_explained = True
            yield phrases.words.phrase(worded(origin, self._rules).says)
        elif not (ender and ender.words and not isinstance(ender, Decided)) and not self._compared():
            # Its author has not said why, so the rulebook's sentence for the statement that ended it will do.
            steps = (step.removeprefix("Then, ") for step in re.split(r"(?<=\.)\s+", spelt_out(origin, self._rules)))
            yield from (phrases.words.phrase(step) for step in steps if _OUTCOME.search(step) and "if " in step.lower())

    def _compared(self) -> list[Ranked]:
        return [each for each in self._last if isinstance(each, Ranked)]

    def _rankings(self) -> Iterator[str]:
        """Each figure that the players were compared by, down to the one that decided."""
        code = (each for _, block in bodies(self._rules) for each in statements(block))
        keys = next((each.keys for each in code if isinstance(each, t.WinBy) and each.ending == self._result.ending), ())
        for index, ranked in enumerate(self._compared()):
            measure = self._measure(keys[index][0]) if index < len(keys) else ""
            figures = listed([f"{self._phrases.who(seat)} {figure}" for seat, figure in ranked.figures.items()])
            best = f"{'on a tie, ' * bool(index)}the {'highest' if ranked.highest_wins else 'lowest'}"
            if index == 0 and list(ranked.figures.values()) == self._result.scores:  # which are shown as they are
                yield "" if self._is_explained else f"{best} score wins"
            elif not self._is_explained:
                yield f"{best} {measure or 'total'} wins: {figures}"
            elif measure:
                yield f"{measure}: {figures}"

    def _measure(self, key: t.Expr) -> str:
        match key:
            case t.Read(Counter(origin=origin), _):
                return self._phrases.words.noun(f"{origin.name}[0]")
            case t.Read(Value(origin=origin, is_attribute=False), _):
                return spaced(origin.name)
        return ""


def _origin(happening: Happening) -> Origin | None:
    match happening:
        case Told(event=event) | Began(phase=event) | Decided(action=event) if event:
            return event.origin
        case Fired(origin=origin):
            return origin
    return None
