"""Imagines a game's secrets afresh: hidden counters, and cards that were created out of sight.

Only the rules know what those could be. So the game is played again, step by step, with new secret rolls and with new
secret choices for the other seats. Each step must look to the seat as it really did, or something is drawn again.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ...dsl import limits
from ..program.shapes import SHAPE
from . import chance, driver
from .card_references import renumber
from .chance import Stream
from .faults import Fault, NoneUsed, Unpaid
from .outcomes import GameOver
from .table import CREATED, REDEALT, Table
from .zones import sight

_PATIENCE = 400  # steps that are played again, before one that will not fit is given up
_TRIES = 20  # at one roll
_SPARE_ROLLS = 8  # an imagined step may roll more often than the real one did


class Step(NamedTuple):
    """The real game, from one decision to the next."""

    before: Table | None  # None if it was no move that changed the game, but a judge or a sample
    option: Any  # None for the start of the game
    after: Table


class ImaginedPast:
    """One way in which the game could have gone, as far as one seat knows. Its cards keep their real numbers."""

    def __init__(self, steps: Sequence[Step], seat: int, stream: Stream, deal: list[int] | None) -> None:
        """`deal` is how the sample will have the hidden cards. Secrets that are made from those must agree with it."""
        self._steps = steps
        self._seat = seat
        self._stream = stream
        self._deals = self._traced_back(deal) if deal else None
        self._seen = {card for step in steps for card in self._known(step.after)}
        self._drawn: set[int] = set()  # the steps in which something is imagined
        self._runs = 0  # since the furthest step so far was reached

    def table(self, blank: Table) -> Table:
        """`blank` is the game's first table. The secrets that a position gives start as they are there."""
        assert self._steps[0].before
        tables, given_up, furthest = [self._with_secrets_of(blank, self._steps[0].before)], set[int](), 0
        while (at := len(tables) - 1) < len(self._steps):
            if at > furthest:
                furthest, self._runs = at, 0
            self._runs += 1
            following = self._imagine(tables[at], at)
            drawn = sorted(each for each in self._drawn if each <= at)
            if following is None and (at in given_up or self._runs > _PATIENCE or not drawn):
                given_up.add(at)
                following = self._give_in(tables[at], at)
            if following:
                tables.append(following)
                continue
            while len(drawn) > 1 and chance.below(self._stream, 2):  # the fault is most often in a recent draw
                drawn.pop()
            del tables[drawn[-1] + 1 :]
        return tables[-1]

    def _traced_back(self, deal: list[int]) -> list[list[int]]:
        """The deal as it stood at each step. Before a shuffle, the same cards lay in some other order."""
        deals, face = [], self._steps[-1].after.face
        for at in reversed(range(len(self._steps))):
            deals.append(deal)
            for cards, _, how in reversed(_mixes_in(self._steps, at)):
                if how == REDEALT:
                    deal = [*map(deal.__getitem__, cards), *deal[len(cards) :]]
                elif how != CREATED and not how >> self._seat & 1:
                    mixed = sorted(map(deal.__getitem__, cards), key=lambda card: (face[card], card))
                    chance.shuffle_list(self._stream, mixed)
                    earlier = dict(zip(cards, mixed, strict=True))
                    deal = [earlier.get(place, card) for place, card in enumerate(deal)]
        return deals[::-1]

    def _known(self, table: Table) -> set[int]:
        return {card for card, seats in enumerate(table.known) if seats >> self._seat & 1}

    def _hidden_slots(self, table: Table, seen: bool) -> Iterator[int]:
        counters = table.program.layout.counters
        for family in (each for each in counters.families if each.visible != "everyone"):
            slots = counters.slots(family, len(table.face))
            yield from (slot for slot in slots if sight(table, counters[slot]) >> self._seat & 1 == seen)

    def _unseen_slots(self, table: Table) -> Iterator[int]:
        return self._hidden_slots(table, seen=False)

    def _own_secrets(self, table: Table) -> list[Any]:
        return [table.counters[slot] for slot in self._hidden_slots(table, seen=True)]

    def _imagine(self, table: Table, at: int) -> Table | None:
        before, option, after = self._steps[at]
        if before is None:
            if new_ids := next((cards for cards, _, how in _mixes_in(self._steps, at) if how == REDEALT), None):
                renumber(table := table.clone(), new_ids)
            return table if new_ids and self._looks_real(table, after) else self._with_secrets_of(table, after)
        alike = [None] if option is None else self._alike(table, option)
        if len(alike) > 1 or after.covert_rolls > before.covert_rolls:
            self._drawn.add(at)
        if self._deals is None:  # with no option that is alike, the move would not have been legal
            return self._roll_again(table, at, chance.random(self._stream, alike)) if alike else None
        option = chance.random(self._stream, alike or [option])
        fixed = (self._known(after), self._known(after) | self._known(before))
        deals = (_sparing(self._deals[at], cards, len(before.face)) for cards in fixed)
        return next(filter(None, (self._roll_again(table, at, option, deal) for deal in deals)), None)

    def _roll_again(self, table: Table, at: int, option: Any, deal: list[int] | None = None) -> Table | None:
        """Play a step with new secret rolls: all at once if that fits, and otherwise one at a time."""
        before, _, after = self._steps[at]
        assert before
        count = after.covert_rolls - before.covert_rolls

        def play(rolls: Sequence[int | None]) -> Table | None:
            self._runs += 1
            return _played(table, before, option, rolls, deal)

        trial = play([chance.next_word(self._stream) for _ in range(count + _SPARE_ROLLS)])
        if trial and self._looks_real(trial, after):
            return trial
        rolls: list[int | None] = [None] * count
        if not (count and (fitting := play(rolls)) and self._looks_real(fitting, after)):
            return None
        for index in range(count):
            for _ in range(_TRIES):
                tried = [*rolls[:index], chance.next_word(self._stream), *rolls[index + 1 :]]
                if (trial := play(tried)) and self._looks_real(trial, after):
                    rolls, fitting = tried, trial
                if rolls is tried or (trial and self._own_secrets(trial) != self._own_secrets(after)):
                    break  # the second is a roll that the seat saw
        return fitting

    def _with_secrets_of(self, imagined: Table, real: Table) -> Table:
        twin = real.clone()
        for slot in self._unseen_slots(real):
            if slot < len(imagined.counters):
                twin.counters[slot] = imagined.counters[slot]
        twin.face = imagined.face[: len(real.face)] + real.face[len(imagined.face) :]
        twin.forget_rules_at_work()
        return twin

    def _give_in(self, imagined: Table, at: int) -> Table:
        """So little else fits that the seat as good as knows some secrets. Those alone get their real values."""
        before, option, after = self._steps[at]
        assert before
        wanted, kept = self._with_secrets_of(imagined, before), before.clone()
        kept.face = wanted.face
        kept.forget_rules_at_work()
        for slot in (each for each in self._unseen_slots(before) if wanted.counters[each] != before.counters[each]):
            kept.counters[slot] = wanted.counters[slot]
            if not ((trial := _played(kept, before, option, [], None)) and self._looks_real(trial, after)):
                kept.counters[slot] = before.counters[slot]
        options = (
            [None] if option is None else [chance.random(self._stream, self._alike(kept, option) or [option]), option]
        )
        return next(filter(None, (self._roll_again(kept, at, each) for each in options)), after)

    def _alike(self, table: Table, option: Any) -> list[Any]:
        """The options that look to the seat like the one that was taken."""
        forms, is_own = table.program.forms, table.seat == self._seat

        def outside(each: Any) -> object:
            record: Any = table.as_record(each)
            form = forms[record[SHAPE]]
            if form.is_secret and not is_own:
                return None
            unknown = form.shown if is_own else (*form.shown, *form.secret)
            return [value for at, value in enumerate(record) if at not in unknown]

        return [each for each in table.options if outside(each) == outside(option)]

    def _looks_real(self, trial: Table, real: Table) -> bool:
        """Whether the seat sees the same on both tables. If so, the imagined one takes on what it has seen."""
        if (trial.seat, trial.prompt, trial.result, trial.zones) != (real.seat, real.prompt, real.result, real.zones):
            return False
        if trial.face is not real.face:
            trial.face = [real.face[card] if card in self._seen else face for card, face in enumerate(trial.face)]
            trial.forget_rules_at_work()
        trial.known, trial.mixes = real.known[:], real.mixes
        shown = trial.counters[:]
        for slot in self._unseen_slots(real):
            shown[slot] = real.counters[slot]
        same_choices = trial.seat != self._seat or len(trial.options) == len(real.options)
        return same_choices and (shown, trial.players, trial.active) == (real.counters, real.players, real.active)


def _played(
    table: Table, real: Table, option: Any, rolls: Sequence[int | None], deal: list[int] | None
) -> Table | None:
    """A copy of the table after an option, or after the game's start. Chance is the `real` one's, but for `rolls`."""
    trial = table.clone()
    trial.chance, trial.rolls, trial.imagined = real.chance, real.rolls, list(rolls)
    trial.mixes, trial.steps_left = None, limits.STEPS
    trial.options += [] if option is None or option in trial.options else [option]
    index = None if option is None else trial.options.index(option)
    if deal:
        renumber(trial, deal)
    try:
        with suppress(GameOver):
            driver.run(trial) if index is None else driver.answer(trial, trial.options[index])
    except (Fault, Unpaid, NoneUsed, ZeroDivisionError):
        return None
    if deal:
        renumber(trial, [*sorted(range(len(deal)), key=deal.__getitem__), *range(len(deal), len(trial.face))])
    trial.imagined = []
    return trial


def _mixes_in(steps: Sequence[Step], at: int) -> list[list[Any]]:
    earlier = steps[at - 1].after.mixes if at else None
    return (steps[at].after.mixes or [])[len(earlier or ()) :]


def _sparing(deal: list[int], fixed: set[int], count: int) -> list[int]:
    """A deal of the first `count` cards that is like this one, and leaves the `fixed` ones alone."""

    def replacement(card: int) -> int:
        card = deal[card]
        while card in fixed or card >= count:
            card = deal[card]
        return card

    return [card if card in fixed else replacement(card) for card in range(count)]
