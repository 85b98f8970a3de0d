"""The order of the players. The usual tie-breaks are those of Appendix C of the Magic Tournament Rules."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from ...dsl.tournament import Scoring, Tiebreak, Tournament
from ...interpreter.api import chance
from .day import Day, Match

_FLOOR = Fraction(1, 3)
_STILL_PLAYING = Fraction(3, 2)  # as a place: behind those who have won that round, and ahead of those who have lost
SHARES: tuple[Tiebreak, ...] = (
    "opponents' match wins",
    "game wins",
    "opponents' game wins",
    "match wins",
    "head to head",
)


@dataclass
class Standing:
    """One player's figures."""

    player: int
    wins: int = 0
    losses: int = 0
    draws: int = 0
    match_points: Fraction = Fraction()
    most_points: Fraction = Fraction()  # that their matches could have given
    award_points: Fraction = Fraction()
    game_points: int = 0
    games: int = 0
    opponents: list[tuple[int, Fraction]] = field(default_factory=list)  # each with 1, 1/2 or 0 for how it went
    tiebreaks: list[Fraction] = field(default_factory=list)

    @property
    def points(self) -> Fraction:
        return self.match_points + self.award_points

    @property
    def match_share(self) -> Fraction:
        return _share(self.match_points, self.most_points)

    @property
    def game_share(self) -> Fraction:
        return _share(self.game_points, 3 * self.games)


def _share(got: Fraction | int, possible: Fraction | int) -> Fraction:
    return min(max(Fraction(got) / possible, _FLOOR), Fraction(1)) if possible > 0 else _FLOOR


def _mean(shares: Iterable[Fraction], otherwise: Fraction = _FLOOR) -> Fraction:
    listed = list(shares)
    return sum(listed, Fraction()) / len(listed) if listed else otherwise


def standings(plan: Tournament, day: Day) -> list[Standing]:
    """Best first. An elimination that follows another stage decides the order, and adds no points."""
    rows = [Standing(player) for player in range(len(day.players))]
    playoffs = {stage.name for stage in plan.stages[1:] if stage.pairing == "elimination"}
    for match in day.matches:
        if day.round_of(match).stage not in playoffs:
            _count(match, plan.scoring, rows)
    for player, _, _, points in awarded(plan.scoring, day):
        rows[player].award_points += points
    progress = _progress(plan, day)
    for tiebreak in plan.scoring.tiebreaks:
        level = defaultdict(set)
        for row in rows:
            level[row.points, *row.tiebreaks].add(row.player)
        for row in rows:
            row.tiebreaks.append(_tiebreak(tiebreak, row, rows, level[row.points, *row.tiebreaks]))

    def merit(row: Standing) -> tuple[object, ...]:
        return progress[row.player], row.points, row.tiebreaks, chance.derive(day.seed, row.player)

    return sorted(rows, key=merit, reverse=True)


def _count(match: Match, scoring: Scoring, rows: list[Standing]) -> None:
    if match.is_bye:
        row = rows[match.players[0]]
        row.wins, row.game_points, row.games = row.wins + 1, row.game_points + 6, row.games + 2
        row.match_points += scoring.bye
        row.most_points += max(scoring.bye, scoring.win, *scoring.places[:1])
    if (score := match.score) is None:
        return
    for player, wins, place in zip(match.players, score.wins, score.places, strict=True):
        row = rows[player]
        row.wins += place == 1 and not score.is_draw
        row.draws += score.is_draw
        row.losses += place > 1
        if scoring.places and len(match.players) > 2:
            shared = (*scoring.places, *[Fraction()] * 2 * len(match.players))[place - 1 :][: score.places.count(place)]
            row.match_points += _mean(shared)
            row.most_points += max(scoring.places)
        else:
            row.match_points += scoring.draw if score.is_draw else scoring.win if place == 1 else scoring.loss
            row.most_points += scoring.win
        row.game_points += 3 * wins + score.draws
        row.games += sum(score.wins) + score.draws
        rivals = (pair for pair in zip(match.players, score.places, strict=True) if pair[0] != player)
        row.opponents += [(rival, Fraction(1 + (place < theirs) - (place > theirs), 2)) for rival, theirs in rivals]


def _tiebreak(name: Tiebreak, row: Standing, rows: list[Standing], level: set[int]) -> Fraction:
    opponents = [rows[each] for each, _ in row.opponents]
    match name:
        case "opponents' match wins":
            return _mean(each.match_share for each in opponents)
        case "game wins":
            return row.game_share
        case "opponents' game wins":
            return _mean(each.game_share for each in opponents)
        case "match wins":
            return row.match_share
        case "head to head":
            return _mean((how for rival, how in row.opponents if rival in level), Fraction(1, 2))
        case "opponents' points":
            return sum((each.points for each in opponents), Fraction())
        case "awards":
            return row.award_points


def _progress(plan: Tournament, day: Day) -> dict[int, tuple[int, Fraction]]:
    """For each player, the round of their last cut or elimination match, and their place in that match."""
    found = dict.fromkeys(range(len(day.players)), (0, Fraction()))
    stages = {stage.name: stage for stage in plan.stages}
    for round in day.rounds:
        stage = stages[round.stage]
        if stage.pairing == "elimination":
            for match in day.matches_in(round.number):
                found |= {
                    each: (round.number, -Fraction(match.place_of(each) or _STILL_PLAYING)) for each in match.players
                }
        elif stage.players or any(each.pairing == "elimination" for each in plan.stages[: plan.stages.index(stage)]):
            found |= dict.fromkeys(round.entrants, (round.number, Fraction()))
    return found


def awarded(scoring: Scoring, day: Day) -> Iterator[tuple[int, int, str, Fraction]]:
    """Each player, round and reason for which there are points beside those of a match, with the points."""
    awards, times = {each.name: each for each in scoring.awards}, Counter[tuple[int, int, str]]()
    for grant in day.grants:
        if grant.is_award and grant.reason in awards:
            times[grant.player, grant.round, grant.reason] += grant.times
        else:
            yield grant.player, grant.round, grant.reason, Fraction(grant.points) * grant.times
    for match in day.matches:
        for game in match.games:
            for player, earned in zip(match.players, game.earned, strict=False):
                times.update({(player, match.round, name): many for name, many in earned.items() if name in awards})
    for (player, round, name), many in times.items():
        yield player, round, name, awards[name].points * (min(many, 1) if awards[name].once else many)
