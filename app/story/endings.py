"""Says who won a game, and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...dsl import tree as t
from ...dsl.analysis.blocks import bodies, statements
from ...dsl.english.inflection import listed
from ...dsl.ruleset import Counter, Origin, RuleSet, Value
from ...dsl.wording import spaced
from ...interpreter.api import Began, Decided, Fired, Happening, Lost, Ranked, Result, Told, worded
from .causes import cards_named, causes
from .phrases import Phrases, sentence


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
            yield f"{phrases.cards(cards_named(ender))}: “{sentence(origin.says)}”" if ender else "a card decided it"
        elif origin.says or any(rule.origin == origin for rule in self._rules.rules):
            yield phrases.words.phrase(worded(origin, self._rules).says)
        elif not any(isinstance(each, Ranked) for each in self._last) and not (ender and ender.words):
            losers = [phrases.who(each.seat) for each in self._last if isinstance(each, Lost)]
            yield f"{listed(losers)} {'is' if len(losers) == 1 else 'are'} out" if losers else ""

    def _rankings(self) -> Iterator[str]:
        """Each figure that the players were compared by, down to the one that decided."""
        code = (each for _, block in bodies(self._rules) for each in statements(block))
        keys = next((each.keys for each in code if isinstance(each, t.WinBy) and each.ending == self._result.ending), ())
        rankings = [each for each in self._last if isinstance(each, Ranked)]
        for index, ranked in enumerate(rankings):
            measure = self._measure(keys[index][0]) if index < len(keys) else ""
            figures = listed([f"{self._phrases.who(seat)} {figure}" for seat, figure in ranked.figures.items()])
            if list(ranked.figures.values()) == self._result.scores and index == 0:  # which are shown as they are
                yield "" if self._has_says() else f"the {'highest' if ranked.highest_wins else 'lowest'} score wins"
            else:
                best = f"the {'highest' if ranked.highest_wins else 'lowest'} {measure or 'total'}"
                yield f"{'on a tie, ' * bool(index)}{best} wins: {figures}"

    def _has_says(self) -> bool:
        return any(owner.origin.says for owner, _ in bodies(self._rules) if owner.origin.name == self._result.ending)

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
