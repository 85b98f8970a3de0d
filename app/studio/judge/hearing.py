"""The ruling on a position: what may be done, what is refused, and what the moves that the judge follows lead to."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field

from ....dsl.diagnostics import Diagnostic, Report, RuleError
from ....dsl.english.inflection import listed
from ....dsl.reading.folding import folded
from ....dsl.reading.nodes import Fields
from ....dsl.reading.yaml_tree import read_yaml
from ....dsl.source import Source
from ....interpreter.api import Began, GameError, Inspector, Result, Rolled, State, happenings_of
from ...moves import PASS
from ...rulings import has_no_response, refused_moves, rules_behind
from ...story.words import Cited, TableWords, player
from ...yaml_writer import document
from .account import account
from .plan import Plan, opening
from .position import Position


@dataclass
class Refusal:
    """Moves that the same rules refuse."""

    rules: tuple[Cited, ...]
    moves: list[str]


@dataclass
class Decision:
    who: str
    question: str  # the rule or card that asks, if it is not simply the part of the turn
    legal: dict[str, str]  # each move, with its words
    refusals: list[Refusal]
    words: TableWords = field(compare=False)

    def about(self, typed: str) -> Decision:
        """Only the moves that have all these words. A card that is shown as 2♣ is found by `2c` too."""
        spellings = [(word, folded(self.words.card(word.upper()))) for word in folded(typed).split()]

        def fits(words: str) -> bool:
            return all(any(each in folded(words) for each in word) for word in spellings)

        refusals = (Refusal(each.rules, list(filter(fits, each.moves))) for each in self.refusals)
        legal = {move: words for move, words in self.legal.items() if fits(words)}
        return Decision(self.who, self.question, legal, [each for each in refusals if each.moves], self.words)


@dataclass
class Step:
    """A move and what comes of it. The first step is no move, but the start of the part of the turn."""

    heading: str
    is_move: bool = True
    is_legal: bool = True
    happenings: list[str] = field(default_factory=list)
    rules: list[Cited] = field(default_factory=list)  # that take part, or that refuse it
    passes: list[Decision] = field(default_factory=list)  # where someone could only pass, and was refused the rest

    @property
    def is_worth_telling(self) -> bool:
        return self.is_move or bool(self.happenings or self.passes)


@dataclass
class Hearing:
    steps: list[Step]
    decision: Decision | None = None
    ending: str = ""  # why there is none
    has_random_dice: bool = False


def open_table(plan: Plan, position: Position) -> State:
    """As `goldenrule ask` would from a file."""
    given = read_yaml(Source("the position", document(position.as_data())), report := Report())
    report.stop_if_failed()
    assert isinstance(given, Fields)
    return State.open(plan.game, opening(plan.game, plan.players)._replace(position=given), traced=True)


def hear(plan: Plan, position: Position) -> Hearing:
    words, hearing, told = plan.words, Hearing([step := Step("As this part of the turn begins", is_move=False)]), 0
    try:
        state = open_table(plan, position)
        _pass_on(state, position.active, step, words)
        opening = Inspector(state).happenings(None)
        news = [each for each in opening if not (isinstance(each, Began) and each.seat == position.active)]
        step.happenings = account(news, words)
        for move in position.moves:
            before, told, state = state, Inspector(state).log_length, state.clone()
            hearing.steps.append(step := _step(before, move, words))
            if not step.is_legal:
                return hearing
            _play(move, before, state, step, words)
            step.happenings = account(Inspector(state).happenings(None, told), words)
        rolled = sum(each.count for each in Inspector(state).happenings(None) if isinstance(each, Rolled))
        hearing.has_random_dice = rolled > len(position.rolls)
        hearing.ending = _result_words(state.result) if state.result else ""
        hearing.decision = None if state.result else _decision(state, words)
    except RuleError as error:
        step.happenings = account(happenings_of(error, None, told), words) if isinstance(error, GameError) else []
        hearing.ending = _dead_end(error.diagnostics[0], words)
    return hearing


def _step(state: State, move: str, words: TableWords) -> Step:
    who = "" if state.to_act is None else f"{player(state.to_act)}: "
    reasons = state.why_not(move)
    return Step(who + words.text(move), is_legal=not reasons, rules=list(map(words.cited, reasons)))


def _play(move: str, before: State, after: State, step: Step, words: TableWords) -> None:
    Inspector(after).listen()
    try:
        after.apply(move)
        _pass_on(after, Inspector(before).whose_turn, step, words)
    finally:  # a move stays legal though the next player has none
        step.rules = list(dict.fromkeys(map(words.cited, rules_behind(move, before, after))))


def _pass_on(state: State, turn: int, step: Step, words: TableWords) -> None:
    while has_no_response(state, turn):
        decision = _decision(state.clone(), words)
        if decision.refusals and decision not in step.passes:
            step.passes.append(decision)
        state.apply(PASS)


def _result_words(result: Result) -> str:
    winners = listed([player(seat) for seat in result.winners])
    verdict = f"{winners} win{'s' * (len(result.winners) == 1)}." if winners else "The game is a draw."
    scores = ", ".join(f"{player(seat)} has {score}" for seat, score in enumerate(result.scores))
    return verdict if set(result.scores) <= {0, 1} else f"{verdict} Scores: {scores}."


def _decision(state: State, words: TableWords) -> Decision:
    assert state.to_act is not None
    places, refused = Inspector(state).places_of_copies(), defaultdict[tuple[Cited, ...], list[str]](list)
    for move in refused_moves(state):
        refused[tuple(dict.fromkeys(map(words.cited, state.why_not(move))))].append(words.text(move))
    refusals = [Refusal(rules, moves) for rules, moves in refused.items()]
    refusals.sort(key=lambda each: (all(rule.is_the_games for rule in each.rules), len(each.moves)))
    legal = {move: words.text(move + places.get(move, "")) for move in state.moves()}
    return Decision(player(state.to_act), words.text(state.view(None)["asked_by"]), legal, refusals, words)


def _dead_end(fault: Diagnostic, words: TableWords) -> str:
    """A position has only part of a table, and the rules may need more of it."""
    if fault.code == "no-move" and (seat := re.match(r"Seat (\d+)", fault.message)):
        rules = filter(None, map(words.named, re.findall(r"`([^`]*)`", fault.message)))
        why = (
            " ".join(f"{rule.says} ({rule.whose})" for rule in rules) or "To go on, give them the cards that they hold."
        )
        return f"{player(int(seat[1]))} is to play, and has no move. {why}"
    if fault.code == "bad-value" or "`rolls`" in fault.message:
        return words.text(fault.message.replace("in `rolls`", "that you gave for the dice"))
    return "The rules cannot be followed from here. They need a card or a total that this position lacks."
