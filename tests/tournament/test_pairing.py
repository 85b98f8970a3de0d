"""Each way of pairing, against a search of every way that the round could have gone."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from days import unstored
from goldenrule.app.tournament import results, rounds
from goldenrule.app.tournament.day import Player, byes_in, meetings
from goldenrule.app.tournament.pairing.bracket import bracket, snake
from goldenrule.app.tournament.pairing.pods import table_sizes
from goldenrule.app.tournament.pairing.swiss import swiss
from goldenrule.app.tournament.standings import standings

BYE = -1


def pairings_of(players, may_meet):
    """Every way to pair them all."""
    if not players:
        yield []
        return
    first, *rest = sorted(players, key=lambda each: sum(may_meet(each, other) for other in players if other != each))
    for other in (other for other in rest if may_meet(first, other)):
        yield from ([(first, other), *more] for more in pairings_of([p for p in rest if p != other], may_meet))


def report(event, day, score):
    for match in (match for match in day.matches if match.is_open):
        results.enter_score(event, day, match, [score(match)])


def latest(day):
    return [match.players for match in day.matches_in(len(day.rounds))]


def met_so_far(day):
    return {frozenset([*match.players, BYE][:2]) for match in day.matches}


@pytest.mark.parametrize("count", range(4, 34))
def test_swiss_has_no_avoidable_rematch_or_second_bye(count):
    for seed in range(4):
        event, day = unstored("tournament: {swiss: {pairing: swiss, rounds: 8, best_of: 3}}", count)
        chance = random.Random(f"{count} {seed}")
        while not day.rounds or rounds.next_stage(event, day):
            met, playing = met_so_far(day), [n for n, each in enumerate(day.players) if not each.dropped]
            told = rounds.pair(event, day, seed)
            assert sorted(player for table in latest(day) for player in table) == playing
            assert sum(len(table) == 1 for table in latest(day)) == len(playing) % 2
            repeats = [table for table in latest(day) if frozenset([*table, BYE][:2]) in met]
            assert len(told.notes) == len(repeats)
            if repeats:
                everyone = playing + [BYE] * (len(playing) % 2)
                assert next(pairings_of(everyone, lambda a, b, met=met: frozenset((a, b)) not in met), None) is None
            report(event, day, lambda _, chance=chance: chance.choice(["2-0", "2-1", "1-2", "0-2", "1-1-1"]))
            for player in day.players:
                player.dropped |= chance.random() < 0.08
            if chance.random() < 0.1:
                day.players.append(Player(f"Late {len(day.players)}"))


@pytest.mark.parametrize("seed", range(60))
def test_swiss_takes_the_best_pairing_by_its_aims_in_order(seed):
    chance = random.Random(seed)
    players = list(range(chance.randint(4, 9)))
    points = {each: Fraction(chance.choice([0, 1, 3, 3, 6, 6, 9])) for each in players}
    met = {frozenset(pair): 1 for pair in combinations(players, 2) if chance.random() < 0.3}
    byes = {each: 1 for each in players if chance.random() < 0.3}

    def faults(pairs):
        alone, real = next((max(pair) for pair in pairs if BYE in pair), None), [p for p in pairs if BYE not in p]
        repeats = sum(frozenset(pair) in met for pair in real) + (alone in byes)
        return repeats, points.get(alone, 0), sum(points[a] != points[b] for a, b in real)

    made = [(*table, BYE)[:2] for table in swiss(players, points, met, byes)]
    assert faults(made) == min(map(faults, pairings_of(players + [BYE] * (len(players) % 2), lambda a, b: True)))


def test_nearest_scores_pairs_down_a_step_at_a_time():
    points = dict(enumerate(map(Fraction, [6] * 3 + [3] * 6 + [0] * 3)))

    def gaps(**options):
        return sorted(abs(points[a] - points[b]) for a, b in swiss(list(points), points, {}, {}, **options))

    assert gaps() == [0, 0, 0, 0, 0, 6]
    assert gaps(nearest_scores=True) == [0, 0, 0, 0, 3, 3]


def test_the_same_seed_gives_the_same_day_and_another_seed_another():
    def played(seed):
        event, day = unstored("tournament: {swiss: {pairing: swiss, rounds: 4}}", 21)
        for number in range(4):
            rounds.pair(event, day, None if number else seed)
            report(event, day, lambda match: "1-0" if match.players[0] % 3 else "0-1")
        return [match.players for match in day.matches]

    assert played(5) == played(5) != played(6)


@pytest.mark.parametrize("count", range(2, 12))
@pytest.mark.parametrize("cycles", [1, 2])
def test_in_a_round_robin_everyone_meets_everyone(count, cycles):
    length = count - 1 + count % 2
    event, day = unstored(
        f"tournament: {{all: {{pairing: round robin{f', rounds: {2 * length}' * (cycles - 1)}}}}}", count
    )
    while not day.rounds or rounds.next_stage(event, day):
        rounds.pair(event, day)
        report(event, day, lambda _: "1-0")
    assert len(day.rounds) == cycles * length
    expected = [*combinations(range(count), 2), *([each] for each in range(count) if count % 2)]
    assert Counter(frozenset(match.players) for match in day.matches) == dict.fromkeys(map(frozenset, expected), cycles)


@pytest.mark.parametrize("count", range(4, 9))
@pytest.mark.parametrize("change", ["drop", "late", "drop and late"])
@pytest.mark.parametrize("after", [1, 2])
def test_a_round_robin_stays_fair_after_a_drop_or_a_late_entry(count, change, after):
    event, day = unstored("tournament: {all: {pairing: round robin}}", count)
    while not day.rounds or rounds.next_stage(event, day):
        rounds.pair(event, day)
        report(event, day, lambda _: "1-0")
        if len(day.rounds) == after:
            day.players[0].dropped = "drop" in change
            day.players += [Player("Late")] * ("late" in change)
    left = [number for number, each in enumerate(day.players) if not each.dropped]
    met = Counter(frozenset(match.players) for match in day.matches)
    assert {met[frozenset(pair)] for pair in combinations(left, 2)} == {1}
    assert len({sum(player in match.players for match in day.matches) for player in left}) == 1


def test_a_bracket_keeps_the_best_seeds_apart_and_gives_them_the_byes():
    assert bracket(range(1, 9)) == [[1, 8], [4, 5], [2, 7], [3, 6]]
    assert bracket(range(1, 7)) == [[1], [4, 5], [2], [3, 6]]
    assert bracket([1, 2]) == [[1, 2]]


@pytest.mark.parametrize("count", [2, 3, 5, 8, 13])
def test_an_elimination_ends_with_one_player_unbeaten(count):
    event, day = unstored("tournament: {cup: {pairing: elimination}}", count)
    while not day.rounds or rounds.next_stage(event, day):
        rounds.pair(event, day)
        report(event, day, lambda _: "0-1")
    first, *others = standings(event.plan, day)
    assert (first.losses, {each.losses for each in others}) == (0, {1})
    assert len(day.rounds) == (count - 1).bit_length()


def test_a_winner_who_drops_leaves_a_bye_and_the_bracket_keeps_its_shape():
    event, day = unstored("tournament: {cup: {pairing: elimination}}", 8)
    rounds.pair(event, day)
    report(event, day, lambda _: "1-0")
    one, two, three, four = day.rounds[0].entrants[:4]
    day.players[one].dropped = True
    rounds.pair(event, day)
    assert latest(day) == [[four], [two, three]]


@pytest.mark.parametrize(
    ("count", "smallest", "sizes"),
    [(8, 2, [4, 4]), (9, 2, [3, 3, 3]), (10, 2, [4, 3, 3]), (5, 2, [4]), (3, 2, [3]), (11, 4, [4, 4]), (3, 4, [])],
)
def test_pods_are_full_or_a_player_short(count, smallest, sizes):
    assert table_sizes(count, 4, smallest) == sizes


def test_seeds_are_dealt_along_the_pods_and_back():
    assert snake(range(1, 9), 4, 4) == [[1, 4, 5, 8], [2, 3, 6, 7]]
    assert snake(range(1, 6), 4, 4) == [[2, 3, 4, 5], [1]]


def test_sixteen_players_in_pods_meet_nobody_again_in_round_two():
    event, day = unstored("tournament: {night: {pairing: pods, rounds: 2}}", 16)
    for _ in range(2):
        rounds.pair(event, day)
        report(event, day, lambda _: "1-0-0-0")
    assert set(meetings(day.matches).values()) == {1}


def test_a_game_for_four_has_pods_and_shares_out_the_byes():
    event, day = unstored(
        "tournament: {a: {pairing: swiss, rounds: 3}, b: {pairing: elimination, players: 8}}", 10, "hearts"
    )
    while not day.rounds or rounds.next_stage(event, day):
        rounds.pair(event, day)
        report(event, day, lambda _: "0-1-0-0")
    assert list(byes_in(day.matches).values()) == [1] * 6
    (final,), semis = day.matches_in(5), day.matches_in(4)
    assert {match.players[1] for match in semis} < set(final.players)
    assert standings(event.plan, day)[0].player == final.players[1]
