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

_PATIENCE = 200  # steps that are played again, before one that will not fit is given up
_LAST_TRIES = 10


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

    def table(self, blank: Table) -> Table:
        """`blank` is the game's first table. The secrets that a position gives start as they are there."""
        assert self._steps[0].before
        tables, given_up, furthest, spent = [self._with_secrets_of(blank, self._steps[0].before)], set[int](), 0, 0
        while (at := len(tables) - 1) < len(self._steps):
            furthest, spent = (at, 0) if at > furthest else (furthest, spent + 1)
            following = self._imagine(tables[at], at)
            drawn = sorted(each for each in self._drawn if each <= at)
            if following is None and (at in given_up or spent > _PATIENCE or not drawn):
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

    def _unseen_slots(self, table: Table) -> Iterator[int]:
        counters = table.program.layout.counters
        for family in (each for each in counters.families if each.visible != "everyone"):
            slots = counters.slots(family, len(table.face))
            yield from (slot for slot in slots if not sight(table, counters[slot]) >> self._seat & 1)

    def _imagine(self, table: Table, at: int) -> Table | None:
        before, _, after = self._steps[at]
        if before is None:
            if new_ids := next((cards for cards, _, how in _mixes_in(self._steps, at) if how == REDEALT), None):
                renumber(table := table.clone(), new_ids)
            return table if new_ids and self._settle_in(table, after) else self._with_secrets_of(table, after)
        if self._deals is None:
            return self._play(table, at, afresh=True)
        for fixed in self._known(after), self._known(after) | self._known(before):
            if following := self._play(table, at, True, _sparing(self._deals[at], fixed, len(before.face))):
                return following
        return None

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
        before, _, after = self._steps[at]
        assert before
        wanted, kept = self._with_secrets_of(imagined, before), before.clone()
        kept.face = wanted.face
        kept.forget_rules_at_work()
        for slot in (each for each in self._unseen_slots(before) if wanted.counters[each] != before.counters[each]):
            kept.counters[slot] = wanted.counters[slot]
            if not self._play(kept, at, afresh=False):
                kept.counters[slot] = before.counters[slot]
        tries = (self._play(kept, at, afresh=number < _LAST_TRIES) for number in range(_LAST_TRIES + 1))
        return next(filter(None, tries), after)

    def _play(self, table: Table, at: int, afresh: bool, deal: list[int] | None = None) -> Table | None:
        """The table after a step, unless the seat could tell it from the real one."""
        before, option, after = self._steps[at]
        assert before
        trial = table.clone()
        trial.chance, trial.rolls, trial.mixes, trial.steps_left = before.chance, before.rolls, None, limits.STEPS
        trial.imagined = source = chance.next_word(self._stream) if afresh else None
        alike = [] if option is None else self._alike(trial, option) if afresh else [option]
        if option is not None and not alike and deal is None:  # it would not have been legal
            return None
        trial.options += [] if option is None or (alike and afresh) else [option]
        index = None if option is None else trial.options.index(chance.random(self._stream, alike) if alike else option)
        with suppress(Fault, Unpaid, NoneUsed, ZeroDivisionError):
            _run(trial, index, deal)
            if trial.imagined != source or len(alike) > 1:
                self._drawn.add(at)
            trial.imagined = None
            return trial if self._settle_in(trial, after) else None
        return None

    def _alike(self, table: Table, option: Any) -> list[Any]:
        """The options that look to the seat like the one that was taken."""
        prompt, forms, is_own = table.prompt, table.program.forms, table.seat == self._seat

        def outside(each: Any) -> object:
            record = (prompt.forms[0].shape, each) if prompt.bare else each
            form = forms[record[SHAPE]]
            if form.is_secret and not is_own:
                return None
            unknown = form.shown if is_own else (*form.shown, *form.secret)
            return [value for at, value in enumerate(record) if at not in unknown]

        return [each for each in table.options if outside(each) == outside(option)]

    def _settle_in(self, trial: Table, real: Table) -> bool:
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


def _run(table: Table, index: int | None, deal: list[int] | None) -> None:
    """Take an option, or begin the game, with the hidden cards as `deal` has them."""
    if deal:
        renumber(table, deal)
    with suppress(GameOver):
        driver.run(table) if index is None else driver.answer(table, table.options[index])
    if deal:
        renumber(table, [*sorted(range(len(deal)), key=deal.__getitem__), *range(len(deal), len(table.face))])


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
