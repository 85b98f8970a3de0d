"""Hosted games without a browser: storage, undo, notes, pace, and what a guest may send."""

import asyncio
import json
from pathlib import Path

import pytest

import goldenrule
from goldenrule.app.studio.address import PublicUrl
from goldenrule.app.studio.hosting import notes, pacing, undo
from goldenrule.app.studio.hosting.autoplay import play_on
from goldenrule.app.studio.hosting.hall import Hall
from goldenrule.app.studio.hosting.rule_files import have_changed
from goldenrule.app.studio.hosting.saved_game import HERE, HOST, LINK, seated
from goldenrule.app.studio.hosting.shelf import Shelf
from goldenrule.dsl import limits
from goldenrule.interpreter.api import IllegalMove
from support import fault, run, write

RACE = """
players: 2-3
components:
  counters: {steps: {per: player}}
actions:
  walk: offer cheer to player.opponents
  run: player.steps += 2
  trip: player.steps = 1 / (player.steps - player.steps)
  cheer:
  time: {by: judge}
rules:
  no-cheering: {forbid: cheer}
phases:
  turn: {each: player, times: 9, actions: [walk, run, trip]}
"""


def hall():
    return Hall(Shelf(Path("state")))


def race(*kinds, is_paced=False):
    state = goldenrule.load(write("race.yaml", RACE)).start(len(kinds), log=True)
    return hall().host(state, seated(kinds, ["Ana", "Bea", "Cal"][: len(kinds)]), is_paced=is_paced)


def reopened(hosted):
    return asyncio.run(hall().open(hosted.saved.token))


def ask_to_undo(hosted, seat):
    undo.ask(hosted, seat, undo.last_decision(hosted.saved, [seat]))


def test_a_game_reopens_whole_under_the_rules_that_it_began_with():
    hosted = race(HERE, LINK, "random")
    hosted.play(0, ["run"])
    hosted.write_note(0, 1, "Too quick")
    ask_to_undo(hosted, 0)
    assert not have_changed(hosted.saved.files)
    write("race.yaml", RACE.replace("+= 2", "+= 9"))
    again = reopened(hosted)
    assert have_changed(again.saved.files)
    assert (again.saved, again.state.evaluate("steps[0]")) == (hosted.saved, 2)
    assert hall().seat_of(hosted.saved.seats[1].link) == (hosted.saved, 1)
    assert hall().seat_of("") is None


@pytest.mark.parametrize(
    ("text", "says"), [('{"format": 1, "tit', "its file is damaged"), ('{"format": 2}', "a later goldenrule")]
)
def test_a_game_that_cannot_be_read_is_reported_and_left_alone(text, says):
    sound = race(HERE, LINK)
    write("state/other.game", text)
    assert [says in each.message for each in hall().faults] == [True]
    assert hall().games == [sound.saved]
    assert Path("state/other.game").read_text() == text


def test_play_goes_on_where_nothing_can_be_stored():
    write("state", "a file, and not a folder")
    hosted = race(HERE, LINK)
    hosted.play(0, ["run"])
    assert hosted.why_not_stored
    assert hosted.state.history == ["run"]


def test_a_second_studio_on_the_folder_is_not_overwritten():
    first = race(HERE, LINK)
    reopened(first).play(0, ["run"])
    first.play(0, ["walk"])
    assert first.is_superseded
    assert reopened(first).state.history == ["run"]


def test_an_act_is_made_whole_or_not_at_all_and_only_in_turn():
    hosted = race(HERE, LINK)
    hosted.play(1, ["run"])
    with pytest.raises(IllegalMove):
        hosted.play(0, ["fly"])
    assert (hosted.state.history, hosted.saved.decisions) == ([], [])
    hosted.play(0, ["run", "run"])
    assert hosted.state.history == ["run"]


def test_undo_waits_for_every_other_person_and_skips_what_was_no_choice():
    hosted = race(HERE, LINK, LINK)
    hosted.play(0, ["run"])
    hosted.play(1, ["walk"])
    assert hosted.state.history == ["run", "walk", "pass", "pass"]
    ask_to_undo(hosted, 0)
    undo.agree(hosted, [0, 1])
    assert len(hosted.state.history) == 4
    undo.agree(hosted, [2])
    assert (hosted.state.history, hosted.saved.decisions) == ([], [])
    assert hosted.saved.news == {
        each: ["Ana has taken back their last move, and what followed."] for each in (HOST, 1, 2)
    }


@pytest.mark.parametrize(
    "end_it", [lambda hosted: undo.refuse(hosted, 1), undo.withdraw, lambda hosted: hosted.play(1, ["run"])]
)
def test_a_request_that_has_ended_cannot_be_agreed_to(end_it):
    hosted = race(HERE, LINK)
    hosted.play(0, ["run"])
    ask_to_undo(hosted, 0)
    end_it(hosted)
    undo.agree(hosted, [1])
    assert hosted.state.history[:1] == ["run"]
    assert len(hosted.saved.news) == 1


def test_against_bots_undo_is_at_once_even_after_a_rule_has_failed():
    hosted = race(HERE, "random")
    hosted.play(0, ["trip"])
    assert hosted.failure
    ask_to_undo(hosted, 0)
    assert (hosted.failure, hosted.saved.request, hosted.saved.news) == (None, None, {})


def test_a_judges_call_is_announced_and_can_be_taken_back():
    hosted = race(HERE, LINK)
    hosted.judge("time")
    assert hosted.saved.news[1] == ["The host, as the judge, has called “time”."]
    ask_to_undo(hosted, HOST)
    undo.agree(hosted, [1])
    assert hosted.step == 0


AMBUSH = """
players: 2
components:
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
cards: {Trap: , Dud: }
actions:
  walk: offer spring to player.opponents
  rest:
  spring(card in player.hand where card.name == "Trap"):
phases:
  setup:
    do: |
      shuffle deck
      move first(deck) to hand[1]
  turn: {each: player, actions: [walk, rest]}
"""


@pytest.mark.parametrize(
    ("kind", "is_secret", "thoughts", "moves"),
    [
        (LINK, True, 1, ["walk", "pass"]),
        (LINK, False, 0, ["walk", "pass"]),
        (HERE, True, 0, ["walk"]),
        (HERE, False, 0, ["walk", "pass"]),
    ],
)
def test_a_lone_pass_is_disguised_where_it_is_a_secret(monkeypatch, kind, is_secret, thoughts, moves):
    game = goldenrule.load(write("ambush.yaml", AMBUSH if is_secret else AMBUSH.replace("owner", "everyone")))
    deals = (game.start(seed=seed, log=True) for seed in range(20))
    state = next(each for each in deals if each.view(1)["zones"]["hand[1]"][0]["name"] == "Dud")
    hosted, waits = hall().host(state, seated([HERE, kind], ["Ana", "Bea"])), []
    monkeypatch.setattr(pacing, "seeming_thought", lambda: waits.append(0) or 0)
    hosted.play(0, ["walk"])
    asyncio.run(play_on(hosted))
    assert (len(waits), hosted.state.history) == (thoughts, moves)


def test_a_player_can_be_asked_anyway_and_that_is_no_move_to_take_back():
    hosted = race(HERE, LINK)
    hosted.saved.seats[1].is_always_asked = True
    hosted.play(0, ["walk"])
    assert (hosted.state.moves(), hosted.is_automatic) == (["pass"], False)
    hosted.play(1, ["pass"])
    assert undo.last_decision(hosted.saved, [1]) is None


@pytest.mark.slow
def test_a_trick_is_given_longer_and_a_card_in_hand_is_left_to_its_holder():
    state, pauses = goldenrule.load("hearts").start(log=True), []
    assert (state.moves(), pacing.only_way(state)) == (["play 2C"], None)
    for _ in range(4):
        before = state.clone()
        state.apply(state.moves()[0])
        pauses.append(pacing.pause_after(before, state))
    assert pauses == [pacing.PAUSE] * 3 + [pacing.PAUSE_AFTER_A_SWEEP]


def test_notes_are_private_until_the_end_and_outlive_their_moves():
    hosted = race(HERE, LINK)
    hosted.play(0, ["run"])
    hosted.play(1, ["run"])
    for text in ("A slip", "I hold the ace"):
        hosted.write_note(1, 1, text)
    assert notes.readable(hosted.saved.notes, 0, is_over=False) == []
    ask_to_undo(hosted, 0)
    undo.agree(hosted, [1])
    lines = notes.lines_by_step(notes.readable(hosted.saved.notes, 0, is_over=True), hosted.saved.names)
    assert lines == {0: ["Bea, on a move that was taken back: I hold the ace"]}


def test_notes_are_bounded():
    full = [notes.Note(step, 0, "x") for step in range(limits.NOTES)]
    assert fault(notes.with_note, [], 0, 0, "x" * (limits.NOTE_LENGTH + 1)).code == "limit"
    assert fault(notes.with_note, full, limits.NOTES, 0, "x").code == "limit"
    assert len(notes.with_note(full, 0, 1, "x")) == limits.NOTES + 1
    assert len(notes.with_note(full, 0, 0, " ")) == limits.NOTES - 1


def test_a_record_keeps_its_names_and_notes_when_it_is_played_on():
    hosted = race(HERE, LINK)
    hosted.play(0, ["run"])
    hosted.write_note(0, 1, "Too quick")
    record = hosted.annotated().record()
    state = goldenrule.replay(record)
    state.apply("run")
    kept = json.loads(state.game.restore(state.dump()).record())
    assert (kept["names"], kept["notes"][0]["text"]) == (["Ana", "Bea"], "Too quick")
    assert run("replay", write("race.json", record)).exit_code == 0
    assert "names" not in json.loads(hosted.state.record())
    assert fault(goldenrule.replay, json.dumps({**kept, "names": ["Ana"]})).code == "bad-record"


def test_play_again_is_one_game_for_all_who_ask_and_takes_the_links_with_it():
    async def both_ask():
        hosted = await games.open(token)
        return await asyncio.gather(games.deal_again(hosted, 0), games.deal_again(hosted, 1))

    old = race(HERE, LINK).saved
    games, token = hall(), old.token
    first, second = asyncio.run(both_ask())
    new, seat = hall().seat_of(old.seats[1].link)
    assert (first, second, seat, new.seats, len(hall().games)) == (new.token, new.token, 1, old.seats, 2)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://Cards.Example.org:443/", "https://cards.example.org"),
        ("https://[::1]:8443/a/b/", "https://[::1]:8443/a/b"),
    ],
)
def test_a_public_address_is_spelt_as_a_browser_sends_it(typed, meant):
    assert str(PublicUrl.read(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "example.org",
        "http://example.org",
        "https://",
        "https://a:b",
        "https://a/?b",
        "https://me@a",
        "https://a/b c",
    ],
)
def test_a_faulty_public_address_is_refused(typed):
    assert "such as https://cards.example.org" in fault(PublicUrl.read, typed).help
