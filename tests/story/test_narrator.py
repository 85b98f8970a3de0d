"""What is told of a game that has no word of its own for a story, and then of one that has."""

import pytest

import goldenrule
from goldenrule.app.publish.rulebook import fingerprint
from goldenrule.app.story import Ending, Narrator
from goldenrule.app.story.words import TableWords, default_names
from goldenrule.interpreter.api import Inspector
from support import TINY, begin, fault, in_hand, in_play, play, tiny, write

NAMES = ["Ana", "Bo"]


def game_with(actions, more=""):
    """Each turn is one of these actions."""
    names = ", ".join(line.partition("(")[0].partition(":")[0] for line in actions)
    return tiny(
        f"actions:\n  {chr(10).join(actions).replace(chr(10), chr(10) + '  ')}\nphases: {{turn: {{actions: [pass, {names}]}}}}\n{more}"
    )


def told(state, *moves, seat=0):
    start = Inspector(state).log_length
    passages = Narrator(state.game, NAMES).passages(play(state.clone(), *moves), seat, start)
    return [line for passage in passages for line in (passage.headline, *passage.details)]


def test_a_move_its_target_and_its_price_are_one_sentence():
    game = game_with(
        [
            "summon(card in player.hand): {cost: pay card.power from player.life, do: "
            '"move card to player.field\\nplayer chooses p in players to target\\ndamage(p, 1)"}'
        ]
    )
    assert told(begin(game, in_hand("Bee")), "summon Bee", "target seat 1", seat=1) == [
        "Ana summons Bee, targeting Bo, for 2 life.",
        "Bo loses 1 life (now 19).",
    ]


def test_the_price_and_the_effects_of_a_move_can_be_had_apart():
    game = game_with(['zap: "player.life -= 2\\ndamage(next(player), 5)"'])
    state, narrator = begin(game), Narrator(game, NAMES)
    happenings = Inspector(play(state.clone(), "zap")).happenings(0, Inspector(state).log_length)
    assert (narrator.price(happenings), narrator.effects(happenings)) == ("2 life", ["Bo loses 5 life (now 15)."])


@pytest.mark.parametrize(
    ("does", "others_read"),
    [
        ("move cards to player.field", "Ana attacks with Ant and Cat."),
        ("move cards to deck", "Ana attacks with 2 cards."),
    ],
)
def test_picks_are_named_once_they_have_been_seen(does, others_read):
    state = begin(game_with([f"attack(some of player.hand as cards): {does}"]), in_hand("Ant", "Bee", "Cat"))
    moves = "attack", "choose Ant", "choose Cat", "done"
    assert told(state, *moves) == ["Ana attacks with Ant and Cat."]
    assert told(state, *moves, seat=1) == [others_read]


def test_cards_that_are_thrown_away_are_not_taken_for_those_that_were_picked():
    game = game_with(["keep(1 of player.hand as cards): move player.hand - cards to grave"])
    state = begin(game, in_hand("Ant", "Bee"))
    assert told(state, "keep", "choose Ant", seat=1) == ["Ana keeps a card.", "Ana discards Bee."]


def test_bookkeeping_is_left_out_and_a_card_that_falls_is_not():
    counters = "components: {counters: {acted: {per: card, starts: false}, attacks: {resets: turn}}}"
    attack = 'attack(card in player.field, foe in next(player).field): {label: "attack {foe} with {card}", do: "card.acted = true\\nattacks += 1\\nmove foe to grave"}'
    state = begin(game_with([attack], counters), in_play("Dog"), in_play("Ant", seat=1))
    assert told(state, "attack Ant with Dog") == ["Ana attacks Ant with Dog.", "Ant goes from Bo's field to the grave."]


@pytest.mark.parametrize("could_respond", [True, False])
def test_a_pass_in_a_response_window_is_dropped_whether_or_not_it_was_forced(could_respond):
    game = game_with(
        [
            'shout: "offer answer to player.opponents\\ndamage(next(player), 1)"',
            "answer(card in player.hand): move card to grave",
        ]
    )
    state = begin(game, *[in_hand("Ant", seat=1)] * could_respond)
    assert told(state, "shout", "pass") == ["Ana chooses “shout”.", "Bo loses 1 life (now 19)."]


def test_a_pass_that_is_a_players_whole_go_is_told():
    assert told(begin(game_with(["bid(n in 1..3): player.life -= 0"])), "bid 2", "pass") == [
        "Ana bids 2.",
        "Bo passes.",
    ]


def test_a_turn_has_a_heading_before_what_happens_at_its_start():
    extra = """
    actions: {end_turn: , rest: }
    phases: {turn: {actions: [rest], ends_with: end_turn}}
    cards: {Ant: {text: "At the start of your turn, gain 1 life."}}
    """
    assert told(begin(tiny(extra), in_play("Ant", seat=1)), "rest", "end turn", "end turn") == [
        "Ana rests.",
        "Bo's turn",
        "Ant: “At the start of your turn, gain 1 life.”",
        "Bo gains 1 life (now 21).",
        "Bo ends the turn.",
        "Ana's turn",
    ]


def test_a_rule_that_stops_something_or_does_something_is_given_as_the_reason():
    more = """
events: {hurt(player): {log: "{player} is hurt"}}
rules:
  shield: {says: A player with a card in play cannot be hurt., forbid: hurt, if: count(player.field) > 0}
  toll: {says: Each strike tires the striker., after: strike, do: player.life -= 1}
"""
    state = begin(game_with(["strike: hurt(next(player))"], more), in_play("Ant", seat=1))
    assert told(state, "strike") == [
        "Ana strikes.",
        "A player with a card in play cannot be hurt.",
        "Ana loses 1 life (now 19).",
        "Each strike tires the striker.",
    ]


@pytest.mark.parametrize(
    ("action", "more", "ending"),
    [
        (
            "finish: player.life = 0",
            "rules: {out: {says: A player with no life loses., each: player, whenever: player.life == 0, do: lose player}}",
            Ending("Bo wins", "A player with no life loses.", []),
        ),
        ("finish: lose player", "", Ending("Bo wins", "Ana finishes.", [])),
        (
            'finish: "player.life = 25\\nwin by highest player.life"',
            "",
            Ending("Ana wins", "Ana finishes. The highest life wins: Ana 25 and Bo 20.", []),
        ),
        (
            "finish: win by highest player.score then draw",
            "values: {score(player): player.life}",
            Ending("The game is a draw", "Ana finishes. The highest score wins.", [("Ana", 20), ("Bo", 20)]),
        ),
    ],
)
def test_an_ending_says_why(action, more, ending):
    state = play(begin(game_with([action], more)), "finish")
    assert Narrator(state.game, NAMES).ending(state, 0) == ending


def test_names_and_cards_stay_as_they_are_written():
    words = TableWords(tiny("cards: {Seat 1 of_power: {power: 1}}"), ["seat 1", "hand[0]"])
    assert words.text("seat 0 gives Seat 1 of_power to seat 1") == "Seat 1 gives Seat 1 of_power to hand[0]"


def test_a_standard_card_reads_with_its_suit():
    words = TableWords(goldenrule.load("hearts"))
    assert (words.card("2C"), words.text("play TH")) == ("2♣", "Play 10♥")


def test_no_player_is_named_for_one_of_the_games_own_colours():
    game = tiny("components: {enums: {Side: [Red, Green]}}")
    assert (default_names(3), default_names(3, game)) == (["Red", "Blue", "Green"], ["Blue", "Yellow", "Purple"])
    assert len(set(default_names(60))) == 60


# An author's `story`

DIG = """dig:
  do: move top(deck) to grave
  story:
    - {if: top(deck).power > 3, then: "{player} digs up {top(deck)}, which is mighty"}
    - "{player} digs up {top(deck)}"
    - "{player} finds nothing"
"""


def test_the_first_sentence_that_fits_is_told_and_stands_for_the_moves_of_its_own_statements():
    state = begin(game_with([DIG]), "move deck to hand[0]", 'move card("Ant") to deck', 'move card("Dog") to deck')
    assert told(state, "dig", "dig", "dig", seat=1) == [
        "Ana digs up Dog, which is mighty.",
        "Bo digs up Ant.",
        "Ana finds nothing.",
    ]


def test_a_story_that_rests_on_a_secret_is_kept_from_the_others():
    boast = 'boast: {do: player.life += 0, story: [{if: first(player.hand).power > 1, then: "{player} grins"}, "{player} sulks"]}'
    state = begin(game_with([boast]), in_hand("Dog"))
    assert (told(state, "boast"), told(state, "boast", seat=1)) == (["Ana grins."], ["Ana chooses “boast”."])


def test_an_empty_story_tells_nothing():
    assert told(begin(game_with(['tidy: {do: move deck to grave, story: ""}'])), "tidy") == []


def test_a_story_changes_neither_the_log_nor_the_fingerprint():
    told_of, plain = game_with([DIG]), game_with(["dig: {do: move top(deck) to grave}"])
    assert fingerprint(told_of) == fingerprint(plain)
    assert play(begin(told_of), "dig").log(None) == play(begin(plain), "dig").log(None)


def test_a_story_needs_no_quotes_and_a_zone_may_still_be_called_story():
    source = TINY.replace("  pass:\n", "  pass:\n    story: {player} waits: not for long\n")
    game = goldenrule.load(write("g.yaml", source.replace("  zones:\n", "  zones:\n    story: {visible: everyone}\n")))
    assert told(begin(game), "pass") == ["Ana waits: not for long."]


@pytest.mark.parametrize(
    ("extra", "said"),
    [
        ('actions: {pass: {story: "{plyer} waits"}}', "Did you mean `player`?"),
        ('actions: {pass: {story: "{player waits"}}', "has no partner"),
        ('actions: {pass: {story: "{player} rolls {1d6}"}}', "hance"),
        ("actions: {pass: {story: [{if: player.life > 1}]}}", "Add `then`."),
        ("actions: {pass: {story: [{if: player.life, then: Hello}]}}", "number"),
        ("rules: {r: {forbid: pass, if: false, story: No}}", "`story` has no meaning in a rule with `forbid`"),
    ],
)
def test_a_faulty_story_is_refused(extra, said):
    found = fault(tiny, extra)
    assert said in found.message + found.help


def test_what_is_lost_in_one_of_two_outcomes_is_no_price():
    game = game_with(['guess: {do: "if count(deck) == 0:\\n  player.life += 2\\nelse:\\n  player.life -= 1"}'])
    assert told(begin(game), "guess") == ["Ana guesses.", "Ana loses 1 life (now 19)."]


def test_the_numbers_of_a_move_with_no_label_are_named():
    game = game_with(
        ["build(card in player.hand, r as Row, k as Col): move card to grave"],
        "components: {enums: {Row: 1..3, Col: 1..3}}",
    )
    assert told(begin(game, in_hand("Ant")), "build Ant 2 3")[0] == "Ana builds Ant, row 2, col 3."


@pytest.mark.parametrize(("way", "order"), [("highest", ["Bo", "Ana"]), ("lowest", ["Ana", "Bo"])])
def test_the_best_score_is_listed_first(way, order):
    game = game_with([f"stop: win by {way} player.score"], "values: {score(player): 5 + player.seat}")
    ending = Narrator(game, NAMES).ending(play(begin(game), "stop"), 0)
    assert [name for name, _ in ending.scores] == order
