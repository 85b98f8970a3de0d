"""Plays the trials of all cards in rounds, and drops those that are clearly no stronger than their peers."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import median

from ...dsl.wording import counted
from .card_habits import is_draft, starting_cards
from .card_trials import BLOCK, ROUTES, UNCONTESTED, Trial, Way, play_blocks
from .estimates import Estimate, around, students_t
from .run import Run
from .series import Series
from .tally import Tally

FIRST_ROUND = 16  # blocks. Each later round doubles all that has been played
FEWEST_BLOCKS = 8
_LEAST_MARGIN = 0.05  # of games, that a card must add, and by which it must beat the middle of its peers
_DEVIATIONS = 2  # and by so many of theirs
_THREE_IN_FOUR = 1.15  # of a normal distribution lie within so many deviations of its middle


@dataclass(eq=False)
class Entrant:
    """A trial, and how it has gone so far."""

    trial: Trial
    tally: Tally = field(default_factory=Tally)

    @property
    def has_mattered(self) -> bool:
        return self.tally.sums["games that differ",] > 0

    @property
    def worth(self) -> float:
        """What the card adds to a player's share of wins. In a deck, that is for each copy."""
        return self.tally.sums["gain",] / max(self.tally.sums["weight",], 1)

    @property
    def error(self) -> float:
        """The standard error of a ratio, with one game's doubt added so that it is never 0."""
        sums, squares, blocks = self.tally.sums, self.tally.squares, self.tally.sums["blocks",]
        if blocks < FEWEST_BLOCKS:
            return math.inf
        residue = squares["gain",] - 2 * self.worth * sums["both",] + self.worth**2 * squares["weight",]
        return math.sqrt((residue + 1) * blocks / (blocks - 1)) / sums["weight",]

    def estimate(self, tests: int = 1) -> Estimate:
        t = students_t(max(self.tally.sums["blocks",], FEWEST_BLOCKS), tests)
        return around(self.worth, t * self.error).within(-1, 1)


class Race:
    """Rounds end at set numbers of games, so who drops out does not depend on the workers."""

    def __init__(self, series: Series, trials: Sequence[Trial], most_games: int) -> None:
        self._series, self.plain = series, Tally()
        self.entrants = [*map(Entrant, trials)]
        self._ends = [-(-most_games // BLOCK)]
        while self._ends[0] >= 2 * FIRST_ROUND:
            self._ends.insert(0, self._ends[0] // 2)

    def play(self, run: Run) -> None:
        running = self.entrants
        for start, end in zip([0, *self._ends], self._ends, strict=False):
            if not running or run.is_stopped:
                return
            self._play_round(running, range(start, end), run)
            if not start:
                self._keep_one_route()
                running = self.entrants = self._telling()
            running = [each for each in running if each.has_mattered and each.estimate().high > self.fence(each)]

    def _play_round(self, running: Sequence[Entrant], blocks: range, run: Run) -> None:
        step = f"Trying {counted(len({each.trial.card for each in running}), 'card')}"
        play = partial(play_blocks, self._series, [each.trial for each in running])
        experiments = {(each.trial.card, each.trial.way in ROUTES or each.trial.way) for each in running}
        plain, *tallies = run.play(step, play, len(running) + 1, blocks, BLOCK * (len(experiments) + 1))
        self.plain.add(plain)
        for entrant, tally in zip(running, tallies, strict=True):
            entrant.tally.add(tally)

    def _keep_one_route(self) -> None:
        """The commonest by which a card comes to a player, or else its being turned up.

        Where moves take cards, those who get one are those who can afford it, so only the deal is left to chance.
        """
        games = Counter[Way]()
        for each in self.entrants:
            games[each.trial.way] += each.tally.counted * each.has_mattered
        if games[Way.TAKEN]:
            kept = Way.DEALT
        elif games[Way.DEALT] or games[Way.WON]:
            kept = max(Way.DEALT, Way.WON, key=games.__getitem__)
        else:
            kept = Way.TURNED_UP
        self.entrants = [each for each in self.entrants if each.trial.way not in {*ROUTES} - {kept}]

    def _telling(self) -> list[Entrant]:
        """To be kept from using a card measures its strength only in a draft, or if nothing else does.

        Elsewhere it measures the cost of being stuck with it, which is greatest for the worst cards, and for those
        that everybody starts with and needs.
        """
        if not any(each.trial.way == Way.USED for each in self.entrants):
            return self.entrants
        telling = (Way.TAKEN,) if is_draft(self._series) else (Way.TAKEN, *ROUTES)
        tried = {each.trial.card for each in self.entrants if each.has_mattered and each.trial.way in telling}
        spared = tried | starting_cards(self._series) if tried else set()
        return [each for each in self.entrants if each.trial.way != Way.USED or each.trial.card not in spared]

    def fence(self, entrant: Entrant) -> float:
        """The worth above which a card stands out from the others that were tried in the same way."""
        peers = [each for each in self.entrants if each is not entrant and _are_peers(each, entrant)]
        if not peers:
            return math.inf
        middle = median(each.worth for each in peers)
        distances = sorted(abs(each.worth - middle) for each in peers)
        scatter = distances[math.ceil(len(peers) * 3 / 4) - 1] / _THREE_IN_FOUR  # which a few strong cards do not sway
        from_luck = median(each.error for each in peers)
        spread = math.sqrt(max(scatter**2 - from_luck**2, 0))
        # Any set pays if nobody else wants it. One that is too strong saves half of the games that would be lost.
        least = (1 - 1 / len(self._series.seats)) / 2 if entrant.trial.way in UNCONTESTED else _LEAST_MARGIN
        return max(middle + _DEVIATIONS * spread, middle + _LEAST_MARGIN, least)

    @property
    def tests(self) -> int:
        return max(sum(each.has_mattered for each in self.entrants), 1)

    def stands_out(self, entrant: Entrant) -> bool:
        return entrant.estimate(self.tests).low > self.fence(entrant)


def _are_peers(other: Entrant, entrant: Entrant) -> bool:
    is_alike = other.trial.way == entrant.trial.way or bool(other.trial.decks)
    return is_alike and other.has_mattered and math.isfinite(other.error)
