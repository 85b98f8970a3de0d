"""Tells a scene: a move with its picks, targets and price in one sentence, and then what came of it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from ...dsl.english.inflection import singular
from ...dsl.layers.stack import Rank
from ...dsl.wording import spaced
from ...interpreter.api import Began, Changed, Decided, Fired, Happening, Lost, Moved, Stopped, Told
from .beats import Beat, beats, cards_in, without
from .causes import is_printed, label_of
from .habits import Habits
from .omissions import Omissions
from .phrases import Phrases, sentence
from .prices import Prices
from .scenes import Scene
from .sentences import Sentences
from .verbs import finishes_a_sentence
from .words import capital


class Teller:
    """Tells the scenes of one run of happenings, in their order."""

    def __init__(self, phrases: Phrases, habits: Habits) -> None:
        self._phrases, self._words, self._habits = phrases, phrases.words, habits
        self._sentences, self._prices = Sentences(phrases), Prices(phrases, habits)
        self._omissions = Omissions(phrases.words, habits)
        self._explained: set[int] = set()  # the identities of the rules and phases whose reason has been given
        self._heading = ""

    def heading(self, began: Began) -> str:
        name = spaced(began.phase.name).removeprefix("play ")
        if began.story is not None or began.words:
            text = self._phrases.line(began.words if began.story is None else began.story)
        elif began.phase in self._habits.turns:
            text = f"{self._words.player(began.seat)}'s turn"
        else:
            text = f"{name}, round" if name.endswith(("ing", "play")) else singular(name)
            text += f" {began.count}"
        self._heading = sentence(text)
        return capital(text)

    def sentences(self, scene: Scene) -> list[str]:
        """That of the scene's move comes first."""
        move, rest = scene.opening, scene.happenings
        if not isinstance(move, Decided) or move.action is None:
            return self._told([move, *rest] if move else rest, [])
        picks = list(takewhile(lambda each: isinstance(each, Decided) and each.cause is move.cause, rest))
        paid = self._prices.paid(move, rest)
        targets = [each for each in rest if isinstance(each, Decided) and label_of(each).startswith("target ")]
        rest = without(rest, [*picks, *targets, *paid, *(each.cause for each in paid if _only_pays(each, rest))])
        headline, *details = self._told(rest, [sentence(self._headline(move, picks))])
        if details and details[0].startswith(f"{headline.removesuffix('.')} "):  # "Red draws", and then which card
            headline = details.pop(0)
        more = [f"targeting {self._sentences.chosen(targets)}"] if targets else []
        more += [f"for {self._prices.in_words(paid)}"] if paid else []
        return [", ".join([headline.removesuffix("."), *more]) + "." if more else headline, *details]

    def _headline(self, move: Decided, picks: Sequence[Happening]) -> str:
        cards = move.picked or cards_in(picks)
        self._omissions.note(move, cards)
        if move.story is not None:
            return self._phrases.line(move.story)
        return self._phrases.move(move, self._phrases.cards(cards) if cards else self._sentences.chosen(picks))

    def _told(self, happenings: Sequence[Happening], told: list[str]) -> list[str]:
        """Adds to `told`, whose last sentence may be finished by the next beat."""
        run, reason = beats(self._omissions.kept(happenings)), ""
        for before, beat, after in zip([[], *run], run, [*run[1:], []], strict=False):
            if not (told and self._joins(beat, before, told)) and (text := self._sentences.of(beat)):
                is_repeat = isinstance(beat[0], Stopped | Began) and text in (*told, self._heading)
                told += [] if is_repeat else [text]
            reason = reason or self._reason(beat[0])
            if reason and not (after and after[0].cause is beat[0].cause and not isinstance(after[0], Lost)):
                told, reason = told if reason in told else [*told, reason], ""
        return told

    def _joins(self, beat: Beat, before: Beat, told: list[str]) -> bool:
        """Whether the last sentence can take a beat in, in which case it does."""
        first, last = beat[0], told[-1].removesuffix(".")
        if isinstance(first, Decided) and finishes_a_sentence(label_of(first)):
            told[-1] = f"{last} {self._phrases.line(first.words)}."
        elif isinstance(first, Changed) and self._is_the_new_total(first, before, last):
            told[-1] = f"{last}{self._new_total(first, last)}."
        elif isinstance(first, Moved) and before and isinstance(before[0], Decided):
            return self._carries_out(before, beat, told)
        else:
            return False
        return True

    def _is_the_new_total(self, change: Changed, before: Beat, said: str) -> bool:
        whose, cause = self._words.parts(change.key)[0], change.cause
        follows = before[0] is cause and not is_printed(cause) if before else bool(cause and cause.story)
        return follows and change.before is not None and change.after is not None and bool(whose) and whose in said

    def _new_total(self, change: Changed, said: str) -> str:
        if self._phrases.is_a_stock(change.key):
            return f" (now {self._phrases.amount(change.after, change.key)})"
        return "" if str(change.after) in said.split() else f" ({self._words.noun(change.key)}: {change.after})"

    def _carries_out(self, choices: Beat, moves: Beat, told: list[str]) -> bool:
        """Of a choice and the move that follows it, the one that says more is told."""
        choice, chosen, moved = choices[0], cards_in(choices), cards_in(moves)
        assert isinstance(choice, Decided)
        if len(chosen) != len(moved):
            return False
        text, are_same = self._sentences.of(moves), sorted(map(str, chosen)) == sorted(map(str, moved))
        verb = sentence(self._phrases.move(choice)).partition(self._phrases.cards(chosen[:1]))[0]
        if text.startswith(verb) or (are_same and label_of(choice).startswith("choose ")):
            told[-1] = text
            return True
        return are_same and not label_of(choice).startswith("target ")

    def _reason(self, happening: Happening) -> str:
        """What the rule or the phase that changed something says of itself, once."""
        cause = happening.cause
        is_deed = isinstance(happening, Moved | Changed | Decided) and happening.is_direct
        if not (cause and is_deed and cause.story is None) or id(cause) in self._explained:
            return ""
        self._explained.add(id(cause))
        if isinstance(cause, Fired) and cause.origin and cause.origin.rank < Rank.EVENT:
            return sentence(self._words.phrase(cause.origin.says))
        if isinstance(cause, Began) and not cause.words and self._habits.runs_by_itself(cause.phase):
            return sentence(self._words.phrase(cause.phase.origin.says))
        return ""


def _only_pays(payment: Happening, happenings: Sequence[Happening]) -> bool:
    """Whether the event that makes a payment does nothing else, so that its line would only repeat the price."""
    return isinstance(payment.cause, Told) and sum(each.cause is payment.cause for each in happenings) == 1
