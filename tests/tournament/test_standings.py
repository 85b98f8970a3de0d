"""Points, tie-breaks and awards. The first figures are the worked examples of the Magic Tournament Rules, Appendix C."""

from fractions import Fraction

import pytest

from days import begun, data, desk, event, points, refused, tables, unstored
from goldenrule.app.tournament import results
from goldenrule.app.tournament.day import Match, Player, Round
from goldenrule.app.tournament.standings import standings

SWISS = "tournament: {swiss: {pairing: swiss, rounds: 8, best_of: 3}}\n"


class Records:
    """A day on which players have given records, against strangers."""

    def __init__(self, text=SWISS):
        self.event, self.day = unstored(text, 0)
        self.day.rounds.append(Round(1, "swiss", [], 0))

    def player(self, *scores):
        self.day.players.append(Player(f"P{len(self.day.players)}"))
        player = len(self.day.players) - 1
        for score in scores:
            self.plays(player, None if score == "bye" else self.player(), score)
        return player

    def plays(self, player, other, score):
        self.day.matches.append(match := Match(1, [player] if other is None else [player, other], 1))
        if other is not None:
            results.enter_score(self.event, self.day, match, [score])

    def row(self, player):
        return next(row for row in standings(self.event.plan, self.day) if row.player == player)


def record(wins, losses, draws):
    return ["2-0"] * wins + ["0-2"] * losses + ["1-1"] * draws


@pytest.mark.parametrize(("scores", "expected"), [(record(6, 2, 0), 18), (record(4, 2, 2), 14)])
def test_match_points(scores, expected):
    day = Records()
    assert day.row(day.player(*scores)).points == expected


@pytest.mark.parametrize(("score", "expected"), [("2-0", (6, 0)), ("2-1", (6, 3)), ("2-0-1", (7, 1))])
def test_game_points(score, expected):
    day = Records()
    day.player(score)
    assert (day.row(0).game_points, day.row(1).game_points) == expected


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        (record(5, 2, 1), Fraction(16, 24)),
        (record(1, 3, 0), Fraction(1, 3)),
        (["bye", *record(2, 2, 0)], Fraction(9, 15)),
    ],
)
def test_match_win_share(scores, expected):
    day = Records()
    assert day.row(day.player(*scores)).match_share == expected


@pytest.mark.parametrize(
    ("scores", "expected"),
    [("2-0 2-1 1-2 2-0", Fraction(21, 30)), ("1-2 1-2 0-2 1-2", Fraction(1, 3)), ("bye 1-2", Fraction(9, 15))],
)
def test_game_win_share(scores, expected):
    day = Records()
    assert day.row(day.player(*scores.split())).tiebreaks[1] == expected


@pytest.mark.parametrize(("has_bye", "expected"), [(False, 0.62), (True, 0.63)])
def test_opponents_match_win_share(has_bye, expected):
    day = Records()
    hero = day.player(*["bye"] * has_bye)
    others = [(4, 4, 0), (7, 1, 0), (1, 3, 1), (3, 3, 1), (6, 2, 0), (5, 2, 1), (4, 3, 1), (6, 1, 1)]
    for wins, losses, draws in others[has_bye:]:
        day.plays(hero, day.player(*record(wins, losses - 1, draws)), "2-0")
    assert round(float(day.row(hero).tiebreaks[0]), 2) == expected


def test_opponents_game_win_share_raises_each_opponent_to_a_third():
    day = Records()
    hero = day.player()
    day.plays(hero, day.player("0-2"), "2-0")
    day.plays(hero, day.player("2-0"), "1-2")
    assert day.row(hero).tiebreaks[2] == (Fraction(1, 3) + Fraction(4, 5)) / 2


def test_an_event_chooses_its_points_and_tiebreaks():
    day = Records(SWISS + "standings: {win: 1, draw: '0,5', bye: 0, tiebreaks: [Head-to-head, OMW]}")
    loser, winner, rested = day.player("2-0", "2-0", "1-1"), day.player("0-2", "2-1", "1-1"), day.player("bye")
    day.plays(winner, loser, "2-1")
    assert [day.row(each).points for each in (loser, winner, rested)] == [2.5, 2.5, 0]
    assert [row.player for row in standings(day.event.plan, day.day)][:2] == [winner, loser]


def test_those_who_tie_in_a_pod_share_the_points_of_their_places():
    (table,) = begun("tournament: {night: {pairing: pods, rounds: 2}}\nstandings: {places: [6, 3, 1]}", "A B C D")
    desk("result", 1, table[2], table[0])
    assert points() == {table[2]: 6, table[0]: 3, table[1]: 0.5, table[3]: 0.5}


def test_a_double_loss_gives_nobody_points():
    begun(SWISS)
    assert "both lose" in desk("result", 1, "double", "loss")
    assert points() == {"Ana": 0, "Bea": 0}


def test_a_playoff_decides_the_order_and_adds_no_points():
    first = begun(
        "tournament: {swiss: {pairing: swiss, rounds: 1}, top2: {pairing: elimination, players: 2}}", "A B C D E F"
    )
    for table in (1, 2, 3):
        desk("result", table, "1-0")
    ((higher, lower),) = tables(data("pair"))
    desk("result", 1, "0-1")
    rows = data("standings")["standings"]
    assert [(row["rank"], row["player"]) for row in rows[:2]] == [(1, lower), (2, higher)]
    assert {row["player"]: row["points"] for row in rows} == {name: 3 * (name == t[0]) for t in first for name in t}


AWARDS = SWISS + "standings: {awards: {Good sport: 1, Hat trick: {points: 2, once: true}}}"


def test_a_judge_gives_and_takes_back_points():
    begun(AWARDS)
    desk("award", "ana", "good-sport", "--times", 2)
    desk("award", "Ana", "Hat trick")
    desk("award", "Bea", "-1.5", "--for", "lateness")
    assert points() == {"Ana": 4, "Bea": -1.5}
    assert "only once" in refused("award", "Ana", "Hat trick")
    assert "Did you mean Good sport?" in refused("award", "Ana", "God sport")
    desk("award", "Bea", "lateness", "--remove")
    assert points() == {"Ana": 4, "Bea": 0}


def test_points_follow_the_event_file_and_outlast_an_award_that_is_removed():
    begun(AWARDS)
    desk("award", "Ana", "Good sport")
    event(AWARDS.replace("Good sport: 1", "Good sport: 5"))
    assert points()["Ana"] == 5
    event(SWISS)
    assert points()["Ana"] == 1
