"""What a writer is told: read-backs, refusals, what may come next, and examples."""

import json
from functools import cache
from pathlib import Path

import pytest

import goldenrule
from goldenrule.dsl.reading.file_set import bundled_games
from support import begin, do, fault, in_play, layer, play, run, tiny, write

PLAIN = str(Path(__file__).with_name("plain-game.yaml"))


@cache
def game(name=PLAIN):
    return goldenrule.load(name)


def offered(typed, **options):
    return {each.words: each.group for each in game().complete(typed, **options)}


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Destroy a creature.", "(you choose, in play"),
        ("Each opponent discards a Beast.", "(that player chooses, in the hand"),
        ("Choose an opponent. They lose 2 life.", "They (the chosen player)"),
        ("Your creatures get +1 power this turn.", "those that come later too"),
        ("Each player loses 1d6 life.", "one roll for all"),
        ("Pay 2 life: Draw a card.", "an ability"),
    ],
)
def test_a_read_back_says_what_was_left_unsaid(text, remark):
    assert remark in game().understand(text, card=True)


@pytest.mark.parametrize(
    ("text", "is_card", "message"),
    [
        ("Each player draws a card.", False, "but not when"),
        ("Draw a card and gain 1 life if your hand is empty.", True, "“if” is not understood"),
        ("Draw a card and gain 1 life for each creature.", True, "how much an “if” or a “for each” covers"),
        ("Destroy it.", True, "not clear what “it” stands for"),
        ("They draw a card.", True, "not clear who"),
        ("A player may draw a card.", False, "Nothing forbids that"),
        ("Whenever one or more creatures die, gain 1 life.", True, "cannot be heard as one"),
        ("You may play creatures from your discards.", True, "how many, or how often"),
        ("If you can't play, draw a card.", False, "does not say when"),
        ("Players have +1 power.", False, "They have no power"),
        ("If you would take damage, draw a card.", True, "as well, or in its place"),
        ("Gain 2 life. Otherwise, draw a card.", True, "no “if”"),
        ("At least 10 creatures in a deck must share a tribe.", False, "Leave out the number"),
        ("A deck must contain 2 or 4 creatures.", False, "write “2 to 4”"),
        ("Whenever a player plays a Spell, cancel that Spell.", False, "Only a card can cancel"),
        ("Discard 3 or 1 cards.", True, "write “1 to 3”"),
        ("A deck can't contain 2 or 3 Goblins.", False, "both fewer and more"),
        ("A deck can't contain between 2 and 5 Goblins.", False, "both fewer and more"),
        ("Destroy all creatures except 2 Goblins.", True, "Leave out the number"),
        ("Three creatures are limited to 1 copy each.", False, "Leave out the number"),
        ("Decks must contain at least 10 creatures, except 2 Goblins.", False, "Leave out the number"),
    ],
)
def test_a_sentence_that_could_be_taken_wrongly_is_refused(text, is_card, message):
    found = fault(game().understand, text, card=is_card)
    assert message in f"{found.message} {found.help}"


@pytest.mark.parametrize(
    ("text", "blamed", "meant"),
    [
        ("Players can't atack.", "atack", "Players can't attack."),
        (
            "Whenever a player plays a Wlof, they gain 1 life.",
            "Wlof",
            "Whenever a player plays a Wolf, they gain 1 life.",
        ),
        (
            "Each player draws a card.",
            "Each player draws a card",
            "At the start of each turn, each player draws a card.",
        ),
    ],
)
def test_a_refusal_points_at_the_word_and_offers_sentences_that_compile(text, blamed, meant):
    found = fault(game().understand, text)
    assert found.span.text == blamed
    assert meant in found.suggestions
    assert all(map(game().understand, found.suggestions))
    assert "{" not in found.message + found.help


def test_a_refusal_in_a_file_has_its_place():
    found = fault(goldenrule.load, PLAIN, [layer("club", "event", "rules:\n  - Players can't atack.\n")])
    assert (found.code, found.line, found.column) == ("unknown-text", 3, 19)


def test_what_may_come_next_is_grouped_and_agrees():
    assert offered("Whenever a player ")["attacks"] == "a verb"
    assert "attack" not in offered("Whenever a player ")
    assert "attack" in offered("Players can't ")
    assert offered("Destroy target ", card=True)["Beast"] == "a kind of card"
    assert offered("Players can't zzz ") == {}


def test_a_word_that_has_been_begun_is_finished():
    (only,) = game("soulless-kingdoms").complete("Ban Iron Sw")
    assert (only.words, only.start) == ("Iron Sword", 4)


def test_completion_goes_on_after_an_earlier_sentence():
    assert {each.start for each in game().complete("Draw a card. Then disc", card=True)} == {18}


def test_trying_a_sentence_leaves_the_game_as_it_was():
    own = goldenrule.load(PLAIN)
    before = own.start(seed=1).dump()
    own.understand("Each player starts with 30 life. Once each turn, a player may pay 1 life to draw a card.")
    assert own.start(seed=1).dump() == before


@pytest.mark.parametrize("name", bundled_games())
def test_each_game_has_examples_in_its_own_words(name):
    examples = game(name).examples()
    assert examples["rule"]
    assert all(game(name).understand(each, card=kind == "card") for kind in examples for each in examples[kind])


def test_explain_shows_the_examples():
    assert "  Once each turn, a player may pay 2 HP to draw a card.\n" in run("explain", "soulless-kingdoms").stdout


def test_say_on_the_command_line():
    assert json.loads(run("say", "hearts", "Jacks are worth 5 points.", "--json").stdout) == {
        "understood": "Jacks are worth 5 points."
    }
    words = json.loads(run("say", "hearts", "--next", "--json", "Players", "can't").stdout)["next"]
    assert {"words": "lead", "group": "a verb", "start": 14} in words
    assert run("say", "hearts", "Jacks are wroth 5 points.").exit_code == 1
    assert run("say", "hearts").exit_code == 2


def test_a_games_own_phrase_wins_and_passes_its_choice_on():
    phrases = """
        phrases:
          gain {n:amount} life: {do: you.life += 10 * n}
          a small card: {do: you choose c in field where c.power < 3, card: c}
          mark {c:card}: {do: note(c.power)}
        keywords:
          Go: {after: pass}
        cards:
          Elk: {power: 5, text: "[Go] Gain 2 life. Mark a small card. Destroy it."}
    """
    state = play(begin(tiny(phrases), in_play("Elk", "Bee")), "pass", "choose Bee")
    assert [state.evaluate(each) for each in ("life[0]", "notes", "count(grave)")] == [40, [2], 1]


def test_texts_that_differ_only_in_their_numbers_keep_their_own():
    cards = "".join(f"  Tonic {n}: {{type: Relic, text: Your creatures get +{n} power.}}\n" for n in (2, 3))
    cards += "".join(f"  Charm {n}: {{type: Relic, text: Tonic {n} gets +5 toughness.}}\n" for n in (2, 3))
    state = goldenrule.load(PLAIN, [layer("more", "auxiliary", f"cards:\n{cards}")]).start()
    state = do(state, *(f'create "{name}" in field[0] as made' for name in ("Tonic 2", "Tonic 3", "Charm 3", "Wolf")))
    assert state.evaluate("(c in field[0] by c.toughness)") == [1, 6, 1, 1]
    assert state.evaluate("last(field[0]).power") == 7


def test_a_plain_list_of_rules_is_printed_once():
    sheet = run(
        "rulebook", "hearts", "--with", layer("club", "event", "rules: [Jacks are worth 5 points.]"), "--changes"
    )
    assert sheet.stdout.count("Jacks are worth 5 points") == 1


@pytest.mark.parametrize(
    "typed",
    [
        "NON-BEAST CREATURES CAN’T HAVE MORE THAN 1000 CHARGE",
        "non‑beast creatures  can't have more than 1,000 charge!",
        "Non-Beast creatures (of any size) can`t have more than １０００ charge.",
    ],
)
def test_a_sentence_means_the_same_however_it_is_typed(typed):
    meaning = game()._engine.aids.meaning
    assert meaning(typed, False) == meaning("Non-Beast creatures can't have more than 1000 charge.", False)


def test_a_counter_that_a_sentence_adds_is_there_when_the_games_own_are_first_worked_out():
    layer = "layer: event\ncards: {Trial: {element: ASHW, value: 5, copies: 0, text: +1 spell limit.}}\n"
    state = goldenrule.load("tkg-arena", [write("trial.yaml", layer)]).start(seed=1)
    assert state.evaluate("spells_left[0]") == goldenrule.load("tkg-arena").start(seed=1).evaluate("spells_left[0]")


@pytest.mark.parametrize(
    ("sentence", "expression", "expected"),
    [
        ("You start with 15 life.", "p in seats by p.life", [20, 15]),
        ("You start with 2 cards.", "p in seats by count(p.hand)", None),
    ],
)
def test_a_sentence_for_one_seat_holds_for_that_seat_alone(sentence, expression, expected):
    own = layer("own", "event", f"rules: {{handicap: {{text: {sentence}, applies: {{seat: 1}}}}}}")
    usual = goldenrule.load(PLAIN).start(2).evaluate(expression)
    assert goldenrule.load(PLAIN, [own]).start(2).evaluate(expression) == (expected or [usual[0], 2])


@pytest.mark.parametrize("sentence", ["Players start with 15 life.", "All damage is doubled."])
def test_a_sentence_for_one_seat_must_speak_of_you(sentence):
    own = layer("own", "event", f"rules: {{handicap: {{text: {sentence}, applies: {{seat: 1}}}}}}")
    assert "for every player" in fault(goldenrule.load, PLAIN, [own]).message


def test_a_games_phrase_does_not_take_a_bare_card_to_be_any_in_play():
    told = goldenrule.load("colossal-arena").understand("A player who plays a Referee must then discard a card.")
    assert "in the hand" in told


def test_explain_names_the_sentence_that_lifts_a_limit():
    limit = "once: A player may attack only once each turn."
    card = "Horn: {type: Relic, text: You may attack twice each turn.}"
    house = layer("house", "auxiliary", f"rules:\n  {limit}\ncards:\n  {card}")
    assert "Horn" in run("explain", PLAIN, "once", "--with", house).stdout.partition("Lifted by")[2]
