"""Puts a scene into sentences."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from ...dsl.english.inflection import listed, singular
from ...dsl.layers.stack import Rank
from ...dsl.wording import spaced
from ...interpreter.api import (
    Began,
    Cancelled,
    Changed,
    Decided,
    Fired,
    Happening,
    Lost,
    Moved,
    Rolled,
    Shown,
    Shuffled,
    Stopped,
    Told,
    reason,
)
from ..table.words import capital
from .causes import cards_named, causes, is_printed
from .habits import Habits
from .omissions import Omissions
from .phrases import Phrases, sentence
from .prices import Prices
from .scenes import Scene, label_of

Beat = list[Happening]  # those that one sentence tells of


class Teller:
    """Tells the scenes of one run of happenings, in their order."""

    def __init__(self, phrases: Phrases, habits: Habits) -> None:
        self._phrases, self._words, self._habits = phrases, phrases.words, habits
        self._prices, self._omissions = Prices(phrases, habits), Omissions(phrases.words, habits)
        self._explained: set[int] = set()  # the identities of the rules and phases whose reason has been given
        self._heading = ""

    def heading(self, began: Began) -> str:
        name = spaced(began.phase.name)
        if began.story is not None or began.words:
            text = self._own_words(began)
        elif began.phase in self._habits.turns:
            text = f"{self._words.player(began.seat)}'s turn"
        else:
            text = f"{name}, round {began.count}" if name.endswith(("ing", "play")) else f"{singular(name)} {began.count}"
        self._heading = sentence(text)
        return capital(text)

    def sentences(self, scene: Scene) -> list[str]:
        """That of the scene's move comes first."""
        move, rest = scene.opening, scene.happenings
        if not isinstance(move, Decided):
            return self._details(rest)
        if move.action is None:
            return self._details([move, *rest])
        choices = list(takewhile(lambda each: isinstance(each, Decided) and each.is_pick, rest))
        picks = [each for each in choices if each.cause is move.cause]
        paid = self._prices.paid(move, rest)
        left = _without(rest, [*picks, *paid, *(each.cause for each in paid if _says_only(each, rest))])
        targets = [each for each in left if isinstance(each, Decided) and label_of(each).startswith("target ")]
        headline = self._headline(move, picks, left)
        details = self._details(_without(left, targets))
        if details and details[0].startswith(f"{headline} "):  # "Red draws", and then which card
            headline = details.pop(0).removesuffix(".")
        headline += f", targeting {self._chosen(targets)}" if targets else ""
        return [sentence(headline + (f", for {self._prices.in_words(paid)}" if paid else "")), *details]

    def _headline(self, move: Decided, picks: Sequence[Happening], later: Sequence[Happening]) -> str:
        cards = [card for pick in picks for card in cards_named(pick)]
        if None in cards:
            cards = _come_to_light(cards, _without(later, []), cards_named(move))
        self._omissions.note(move, cards)
        if move.story is not None:
            return self._own_words(move).removesuffix(".")
        return capital(self._phrases.move(move, self._phrases.cards(cards) if cards else self._chosen(picks)))

    def _chosen(self, choices: Sequence[Happening]) -> str:
        """What some choices with one verb are of."""
        if cards := [card for choice in choices for card in cards_named(choice)]:
            return self._phrases.cards(cards)
        return listed([self._phrases.line(choice.words[-1:]) for choice in choices])

    def _details(self, happenings: Sequence[Happening]) -> list[str]:
        kept = [each for each in happenings if not self._omissions.leaves_out(each)]
        beats, told = _beats(_shortcut(kept)), list[str]()
        for before, beat in zip([[], *beats], beats, strict=False):
            first = beat[0]
            if isinstance(first, Moved) and told and _only_carries_out(beat, before):
                continue
            if isinstance(first, Changed) and told and (figure := self._figure(first, before, told[-1])):
                told[-1] = f"{told[-1].removesuffix('.')} ({figure})."
            elif text := sentence(self._sentence(beat)):
                if told and before and isinstance(before[0], Decided) and _is_implied(before, told[-1], beat, text):
                    told.pop()
                told += [text] if text not in (*told[-1:], self._heading) or not isinstance(first, Stopped | Began | Decided) else []
                told += self._reasons(first)
        return told

    def _figure(self, change: Changed, before: Beat, said: str) -> str:
        """The new total, to follow the sentence that tells of its change."""
        whose, is_number = self._words.parts(change.key)[0], change.before is not None
        if not (is_number and before and before[0] is change.cause and not is_printed(change.cause) and whose in said):
            return ""
        return f"now {self._phrases.amount(change.after, change.key)}" if whose else ""

    def _reasons(self, happening: Happening) -> Iterator[str]:
        """What the rule or the phase that did something says of itself, once."""
        cause = happening.cause
        if not (cause and happening.is_direct and cause.story is None) or id(cause) in self._explained:
            return
        if isinstance(cause, Fired) and cause.origin and cause.origin.rank < Rank.EVENT and not is_printed(cause):
            says = cause.origin.says
        elif isinstance(cause, Began) and not (cause.phase.actions or cause.phase.ends_with or cause.words):
            says = cause.phase.origin.says
        else:
            return
        if says and not isinstance(happening, Began):
            self._explained.add(id(cause))
            yield sentence(self._words.phrase(says))

    def _own_words(self, happening: Happening) -> str:
        return capital(self._phrases.line(happening.words if happening.story is None else happening.story))

    def _sentence(self, beat: Beat) -> str:
        phrases, first = self._phrases, beat[0]
        if first.story is not None:
            return self._own_words(first)
        match first:
            case Decided(words=words) if len(beat) > 1 and words:
                verb = Decided(first.step, first.seat, words=(*words[:-1], "{}"))
                return phrases.move(verb, "").rstrip() + f" {self._chosen(beat)}"
            case Decided():
                return phrases.move(first)
            case Moved(source=source, destination=destination):
                return phrases.moved([each.card for each in beat if isinstance(each, Moved)], source, destination)
            case Changed():
                return phrases.changed(first)
            case Shuffled(zone=zone):
                return phrases.shuffled(zone)
            case Shown():
                return phrases.shown(first)
            case Rolled():
                return _rolls(beat)
            case Told() | Began():
                return self._own_words(first)
            case Fired() | Stopped():
                return self._rule(first)
            case Cancelled():
                return self._cancelled(first)
            case Lost(seat=seat):
                return f"{self._words.player(seat)} loses"
        return ""

    def _rule(self, happening: Fired | Stopped) -> str:
        origin = happening.origin
        if origin is None:
            return ""
        if cards := cards_named(happening):
            return f"{self._phrases.cards(cards)}: “{sentence(origin.says)}”" if origin.says else f"{self._phrases.cards(cards)} takes effect"
        cited = self._words.cited(reason(origin))
        if origin.rank >= Rank.EVENT:
            return f"By a rule of {cited.whose}: {cited.says}"
        return cited.says if origin.says and isinstance(happening, Stopped) else ""

    def _cancelled(self, cancelled: Cancelled) -> str:
        moves = [cause for cause in causes(cancelled) if isinstance(cause, Decided)]
        cards, name = cards_named(cancelled), spaced(cancelled.event.name)
        if name not in ("damage", "attack", "battle", "draw", "turn") and cards and cards != [None]:
            return f"{self._phrases.cards(cards)} is stopped"
        if "window" in name and moves:
            return f"{self._phrases.who(moves[-1].seat)}'s move is stopped"
        return f"the {name} is cancelled"


def _without(happenings: Sequence[Happening], others: Sequence[Happening | None]) -> list[Happening]:
    left_out = set(map(id, others))
    return [each for each in happenings if id(each) not in left_out]


def _says_only(payment: Happening, happenings: Sequence[Happening]) -> bool:
    """Whether the event that makes a payment does nothing else, so that its line only repeats the price."""
    return isinstance(payment.cause, Told) and sum(each.cause is payment.cause for each in happenings) == 1


def _come_to_light(picked: list[str | None], later: Sequence[Happening], others: list[str | None]) -> list[str | None]:
    """Cards are picked out of sight, and then laid down or shown together."""
    for beat in _beats([each for each in later if isinstance(each, Moved | Shown)])[:2]:
        cards = [card for each in beat for card in ([each.card] if isinstance(each, Moved) else cards_named(each))]
        if len(cards) == len(picked) and cards != others and all(card in cards for card in picked if card):
            return cards
    return picked


def _shortcut(happenings: Sequence[Happening]) -> list[Happening]:
    """A card that only passes through a zone goes straight to where it ends."""
    kept: list[Happening] = []
    for each in happenings:
        last = kept[-1] if kept else None
        if isinstance(each, Moved) and isinstance(last, Moved) and each.card and each.card == last.card:
            if last.destination == each.source and last.source != each.destination:
                kept[-1] = Moved(each.card, last.source, each.destination, cause=last.cause, is_direct=last.is_direct)
                continue
        kept.append(each)
    return kept


def _beats(happenings: Sequence[Happening]) -> list[Beat]:
    def kind(happening: Happening) -> object:
        match happening:
            case Moved(source=source, destination=destination):
                return source, destination
            case Decided(words=words) if happening.is_pick or not words:
                return happening.seat, words[:-1]
            case Rolled(count=count, sides=sides):
                return "dice", count, sides
        return id(happening)

    return [list(beat) for _, beat in groupby(happenings, key=kind)]


def _only_carries_out(moves: Beat, choices: Beat) -> bool:
    """As when "Red discards Dagger" has been said, and Dagger goes to the discards."""
    first, cards = choices[0], [each.card for each in moves if isinstance(each, Moved)]
    if not isinstance(first, Decided) or label_of(first).startswith(("choose ", "target ")):
        return False
    return sorted(map(str, cards)) == sorted(str(card) for choice in choices for card in cards_named(choice))


def _is_implied(choices: Beat, said: str, beat: Beat, text: str) -> bool:
    """Whether the sentence for some choices adds nothing to the one for what is then done with the cards."""
    chosen = [card for choice in choices for card in cards_named(choice)]
    moved = [each.card for each in beat if isinstance(each, Moved)]
    if not moved or len(moved) != len(chosen):
        return False
    verb = said[: said.rfind("s ") + 2] if None in chosen else ""
    return set(moved) == set(chosen) or bool(verb and text.startswith(verb))


def _rolls(beat: Beat) -> str:
    rolls = [each for each in beat if isinstance(each, Rolled)]
    dice = f"the d{rolls[0].sides}" if rolls[0].count == 1 else f"{rolls[0].count}d{rolls[0].sides}"
    return f"{dice} rolls {', then '.join(str(roll.total) for roll in rolls)}"
