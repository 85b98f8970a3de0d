"""What happens at a table: who starts, whose deck, records, pools, awards, and rehearsals of it all."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import goldenrule
from days import begun, data, desk, event, points, refused, tables
from support import play, run, write


def stage(keys="", more=""):
    return f"tournament: {{swiss: {{pairing: swiss, rounds: 2, {keys}}}}}\n{more}\n"


def with_decks(text):
    """Ana has the light deck and Bea the heavy one, and Ana is named first."""
    event(text)
    desk("add", "Ana", "--deck", "light.txt")
    desk("add", "Bea", "--deck", "heavy.txt")
    if tables(data("pair")) != [["Ana", "Bea"]]:
        desk("swap", "Ana", "Bea")


def recorded(decks=("light.txt", "heavy.txt"), game="cup.yaml", seed=0, moves=None, **scope):
    """Each throws their last card, which is their strongest."""
    state = goldenrule.load(game, **scope).start(len(decks), seed, list(decks))
    while state.result is None and len(state.history) != moves:
        state.apply(state.moves()[-1])
    return write(f"game-{seed}.json", state.record())


@pytest.mark.parametrize(
    ("rule", "starters"),
    [("loser", ["Bea", "Bea", "Ana"]), ("winner", ["Ana", "Ana", "Bea"]), ("alternate", ["Bea", "Ana", "Bea"])],
)
def test_who_starts_the_next_game(rule, starters):
    with_decks(stage(f"best_of: 5, next_start: {rule}"))
    said = [desk("game", 1, winner) for winner in ("Ana", "draw", "Bea")]
    assert [re.search(r"(\w+) starts", each)[1] for each in said] == starters


@pytest.mark.parametrize("game", ["./throws", "tkg-arena", "soulless-kingdoms", "dx-monsters"])
def test_the_starter_takes_seat_0_and_the_game_draws_no_lots(game):
    file = event(stage("best_of: 3, next_start: loser"), game)
    later = goldenrule.load(file, stage="swiss", game_number=2)
    assert {later.start(seed=seed).view(None)["active"] for seed in range(8)} == {0}
    if game == "./throws":
        first = goldenrule.load(file, stage="swiss", game_number=1)
        assert {first.start(seed=seed).to_act for seed in range(8)} == {0, 1}


def test_a_game_that_settles_the_start_in_its_own_way_is_warned_of():
    assert (
        "only decides who takes the first seat"
        in run("check", event(stage("first_start: higher seed"), "hearts")).output
    )


def test_an_elimination_match_that_is_level_goes_on_and_time_ends_in_sudden_death():
    text = """
        tournament: {cup: {pairing: elimination}, more: {pairing: swiss}}
        time: {extra_turns: 0, then: [highest life, draw]}
    """
    begun(text)
    assert "It is level" in desk("game", 1, "draw")
    assert "Ana beats Bea 1-0-1" in desk("game", 1, "Ana")
    for name, winners in (("more", []), ("cup", None)):
        state = goldenrule.load("cup.yaml", stage=name).start(2, 0, ["light.txt"] * 2)
        play(state, "throw Pebble").signal("time")
        play(state, "throw Pebble")
        assert (state.result and state.result.winners) == winners
    thrower = state.to_act
    assert play(state, "throw Pebble").result.winners == [thrower]


def test_a_record_gives_the_result_whichever_way_round_they_sat():
    with_decks(stage("best_of: 3"))
    assert "goes to Bea" in desk("result", 1, "--record", recorded())
    assert "has been entered before" in refused("result", 1, "--record", recorded())
    assert "Bea beats Ana 2-0" in desk("result", 1, "--record", recorded(["heavy.txt", "light.txt"], seed=1))
    assert "This match is over" in refused("result", 1, "--record", recorded(seed=2))


def test_a_record_must_be_of_that_rounds_rules_decks_and_starter():
    rule = "settings: {starting_life: [10, {is: 7, applies: {round: 1, game_number: 2}}]}"
    with_decks(stage("best_of: 3, next_start: loser", rule))
    first, second = ({"stage": "swiss", "round": 1, "game_number": number} for number in (1, 2))
    assert "not finished" in refused("result", 1, "--record", recorded(moves=1, **first))
    assert "decks in this record are not" in refused("result", 1, "--record", recorded(["heavy.txt"] * 2, **first))
    assert "had 3 players" in refused("result", 1, "--record", recorded(["heavy.txt"] * 3, **first))
    assert "not a record of Throws" in refused("result", 1, "--record", other_game())
    assert "not played under the rules of round 1, game 1" in refused("result", 1, "--record", recorded(**second))
    forged = json.loads(Path(recorded(**first)).read_text())
    forged["result"]["winners"] = [0]
    assert "diverges" in refused("result", 1, "--record", write("forged.json", json.dumps(forged)))
    desk("result", 1, "--record", recorded(**first))
    wrong_way = recorded(["heavy.txt", "light.txt"], seed=1, **second)
    assert "Game 2: Ana starts." in refused("result", 1, "--record", wrong_way)
    assert "Bea beats Ana 2-0" in desk("result", 1, "--record", recorded(seed=1, **second))


def other_game():
    run("play", "leduc-poker", "--seats", "random", "--record", "other.json")
    return "other.json"


def test_with_no_lists_a_records_decks_must_be_legal_and_seats_may_be_named():
    ((first, second),) = begun(stage(more="ban: [Anvil]"))
    write("anvils.txt", "2 Anvil")
    assert "Anvil: It is banned" in refused("result", 1, "--record", recorded(["anvils.txt"] * 2, "./throws"))
    assert f"{first} beats" in desk("result", 1, "--record", recorded(), "--seat", second, "--seat", first)


def test_decks_are_swapped_and_then_bid_for():
    with_decks(stage("best_of: 3, decks: [own, swapped, bid], bid_lowers: starting_life, first_start: higher seed"))
    assert "Game 1 has no bid" in refused("bid", 1, "Ana", 4)
    assert "Each plays the other's deck" in desk("result", 1, "--record", recorded(stage="swiss", game_number=1))
    assert "The players bid starting life for Bea's deck" in desk("play", 1, "--seats", "search:4", "--seed", 1)
    assert "needs a bid" in refused("game", 1, "Ana")
    assert "is only 10" in refused("bid", 1, "Ana", 11)
    desk("bid", 1, "Ana", 4)
    desk("play", 1, "--seats", "random", "--record", "third.json")
    third = json.loads(Path("third.json").read_text())
    assert third["decks"][0] == {"main_deck": {"Stone": 1, "Piano": 1}}
    log = "\n".join(goldenrule.replay(json.dumps(third)).log(None))
    assert [re.search(rf"life\[{seat}\]: (\d+)", log)[1] for seat in (0, 1)] == ["6", "10"]
    assert sum(points().values()) == 3


def test_awards_are_counted_from_a_record():
    awards = """standings:
      win: 0
      awards:
        Knockout: {points: 1, when: you eliminate a player}
        Quick: {points: 10, when: you win before your 3rd turn}
        Quicker: {points: 100, when: you win before your 2nd turn}
        Second: {points: 0.5, when: you win going second}
        First: {points: 100, when: you win going first}
        Brisk: {points: 0.25, when: you win in 4 turns or fewer}
        Brisker: {points: 100, when: you win in under 4 turns}
        Level: {points: 100, when: you draw a game}
        Throw: {points: 1000, when: you throw a Rare card}
        Hurt: {points: 10000, when: you have 4 or less life}
        Healthy: {points: 100000, when: you end the game with 8 or more life}
    """
    with_decks(stage("first_start: higher seed", awards.rstrip(" ")))
    # Ana throws two Bricks, and Bea two Pianos: Bea wins in her second turn, with 6 life.
    assert "Bea earns Throw, 2 times." in desk("result", 1, "--record", recorded(stage="swiss", game_number=1))
    assert points() == {"Ana": 10000, "Bea": 2011.75}
    assert "from the record" in refused("award", "Bea", "Knockout")
    assert "any points from them" in desk("result", 1, "1-0")
    assert points() == {"Ana": 0, "Bea": 0}


def test_a_drawback_holds_for_its_taker_alone_and_for_that_round():
    with_decks(stage(more="standings: {awards: {Frail: {points: 2, drawback: You start with 4 life.}}}"))
    desk("award", "Bea", "Frail")
    assert "not played under the rules" in refused("result", 1, "--record", recorded())
    log = desk("play", 1, "--seats", "random", "--seed", 1)
    assert re.findall(r"life.*", log.partition(": throw")[0]) == ["life[1]: 10 → 4"]
    assert sum(points().values()) == 5
    desk("pair")
    desk("result", 1, "--record", recorded(seed=3))


def test_a_line_up_is_checked_across_its_decks():
    event(stage(more="lineup: {decks: 2, different: colour, ignoring: Grey, copies: 1}"))
    both = ["--deck", "light.txt", "--deck"]
    assert "brings 2 decks, and not 1" in refused("add", "Ana", *both[:2])
    assert "light and red both have Red" in refused("add", "Ana", *both, write("red.txt", "1 Anvil\n1 Pebble"))
    assert "Stone: The decks together may have 1" in refused("add", "Ana", *both, write("blue.txt", "2 Stone"))
    assert "2 legal decks" in desk("add", "Ana", *both, write("blue.txt", "1 Stone\n3 Pebble"))


SEALED = "sealed: {boosters: 3, booster: [1 Rare card, 4 Common cards], free: Pebbles, seed: 5}\nban: [Anvil]"


def pool_of(name):
    return {card: int(count) for count, card in (line.split() for line in desk("pool", name).splitlines())}


def test_a_pool_comes_from_the_seed_and_a_deck_from_the_pool():
    begun(stage(more=SEALED), "Ana Bea Cal Dev")
    pools = [pool_of(name) for name in ("Ana", "Bea", "Cal", "Dev")]
    assert {(sum(pool.values()), pool["Piano"], "Anvil" in pool) for pool in pools} == {(15, 3, False)}
    assert len({repr(pool) for pool in pools}) > 1
    assert "Piano: The deck has 4, and the pool has only 3." in refused("deck", "Ana", write("a.txt", "4 Piano"))
    desk("deck", "Ana", write("a.txt", "3 Piano\n50 Pebble"))
    Path("cup.sqlite").unlink()
    desk("add", "Eli")
    assert pool_of("Eli") == pools[0]


def test_without_a_seed_each_day_has_other_pools():
    def first_pool():
        Path("cup.sqlite").unlink(missing_ok=True)
        desk("add", "Ana")
        return repr(pool_of("Ana"))

    event(stage(more="sealed: {boosters: 50, booster: 5 cards}"))
    assert len({first_pool() for _ in range(3)}) > 1


def test_a_sealed_duel_is_played_with_each_players_own_booster():
    ((first, _),) = begun("with: [sealed-duel]\n" + stage(), game="soulless-kingdoms")
    booster = Counter({line.partition(" ")[2]: int(line.split()[0]) for line in desk("pool", first).splitlines()})
    run("tournament", "play", "cup.yaml", 1, "--record", "duel.json", typed="quit\n")
    state = goldenrule.replay(Path("duel.json").read_text("utf-8"))
    hand = state.view(None)["zones"]["hand[0]"]
    assert Counter(card["name"] for card in hand) == booster and booster.total() == 10
    assert any(card["type"] == "Weapon" for card in hand)
    assert state.evaluate("hp[0]") == 25


def test_a_rehearsal_finds_the_stronger_deck_and_the_length_and_stores_nothing():
    event("tournament: {swiss: {pairing: swiss, rounds: 3, best_of: 3}, top4: {pairing: elimination, players: 4}}")
    found = data("rehearse", "--players", 12, "--times", 4, "--jobs", 1)
    assert [(each["rounds"], each["matches"]) for each in found["stages"]] == [(3, 18), (2, 3)]
    assert [each["deck"] for each in found["decks"]] == ["heavy", "light"]
    assert found["decks"][0]["low"] > 0.5 and found["titles"] == {"heavy": 4}
    assert found == data("rehearse", "--players", 12, "--times", 4, "--jobs", 2)
    assert "The event favours heavy." in desk("rehearse", "--jobs", 1)
    assert not Path("cup.sqlite").exists()


def test_a_bot_learns_the_game_once_for_a_whole_rehearsal(monkeypatch):
    monkeypatch.setenv("GOLDENRULE_CACHE", str(Path("cache").resolve()))
    event(stage("best_of: 1"))
    assert data("rehearse", "--players", 8, "--times", 2, "--bot", "learned:64", "--jobs", 1)["stages"]
    assert len(list(Path("cache/learned").iterdir())) == 1


def test_a_rehearsal_calls_time():
    event(stage("best_of: 3, minutes: 2"))
    (found,) = data("rehearse", "--pace", 60, "--jobs", 1)["stages"]
    assert (found["minutes"], found["at_time"]) == (4, 1)


@pytest.mark.parametrize(
    "text",
    [
        stage("best_of: 3, decks: [own, swapped, bid], bid_lowers: starting_life, next_start: loser"),
        stage("best_of: 3", "lineup: {decks: 3, bans: 1, retires: winner}"),
        stage("minutes: 1", SEALED + "\ntime: {extra_turns: 1, then: [highest life, draw]}"),
        "tournament: {a: {pairing: pods, best_of: 3}, b: {pairing: elimination, players: 6, table_size: 3}}",
        "tournament: {a: {pairing: round robin}, b: {pairing: swiss, players: 4}}",
    ],
)
def test_every_kind_of_event_can_be_rehearsed(text):
    event(text)
    assert all(each["matches"] for each in data("rehearse", "--players", 7, "--times", 2, "--jobs", 1)["stages"])
