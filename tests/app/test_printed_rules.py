"""What an organiser or a player reads is English, whether or not the author wrote `says`."""

import html
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import goldenrule
from goldenrule.interpreter.api import engine_of
from support import begin, in_hand, in_play, layer, run, tiny, tiny_file, write

GAMES = Path(goldenrule.__file__).parent / "games"
FORMULA = re.compile(r"[=<>*%_`{}\[\]()+]|\w\.[a-z]|\.\.| [-/] |\bNone\b|cannot be read")
GAME = """
components:
  zones: {stock: {visible: nobody}}
  counters:
    round_number: {starts: 1}
    over_the_limit: {starts: false}
    tapped: {per: card, starts: false}
    leader: {type: player}
  attributes: {rank: number}
cards: {QS: {rank: 12}}
values:
  last_round: 5 + 5
  hand_size: 7 if count(stock) > 20 else 5
  points(card): card.power
  is_wild(card): card.rank == 8
events:
  lay(player, card): move card to grave
  draw(player, n): move top(deck, n) to player.hand
  destroy(card): move card to grave
  showdown(player, rival as player):
actions:
  attack(unit in player.field): {label: "attack with {unit}", during: turn}
  play(card in player.hand): {during: turn, do: "lay(player, card)"}
  second_wind: {during: turn}
rules:
  heavy: {forbid: attack, if: unit.power > 3, tags: [weight]}
  stunned(victim as player): {lasting: true, forbid: attack, if: player == victim}
"""

RULES = [
    ("forbid: attack, if: round_number < 3", "Players can't attack if the round number is less than 3."),
    ("forbid: attack, if: round_number >= last_round", "Players can't attack if the round number is at least 10."),
    ("forbid: [attack, second_wind]", "Players can't attack or take the “second wind” action."),
    ("forbid: attack, if: unit.colour == red", "Players can't attack with a unit with colour red."),
    (
        "forbid: play, if: card.colour != top(grave).colour, if_able: true",
        "Players can't play a card if the card's colour is not the same as the colour of the top card of the grave. A player who would have no other move ignores this.",
    ),
    ("forbid: draw, if: count(player.hand) >= 7", "A player whose hand contains at least 7 cards can't draw."),
    ("forbid: turn, if: player.life < 5", "A player's turn is skipped if the player has less than 5 life."),
    ("forbid: heavy, if: round_number == 1", "The rule “heavy” does not apply if the round number is 1."),
    (
        "forbid: move, if: card.tapped and destination == grave",
        "A card that is tapped can't move if the destination is the grave.",
    ),
    (
        "allow: attack, if: player.life <= 3, despite: [weight]",
        "Despite the rule “heavy”, a player who has at most 3 life may attack.",
    ),
    ('value: points, if: card.name == "QS", set: 20', "QS has 20 points."),
    (
        "value: points, if: card.colour == red, add: 1, multiply: 2",
        "The number of points of a card with colour red is increased by 1, and then multiplied by 2.",
    ),
    ("value: power, if: card.tapped, add: -1", "The power of a card that is tapped is reduced by 1."),
    ("value: is_wild, if: card.rank == 2, set: yes", "A card with rank 2 is wild."),
    (
        "value: hand_size, if: round_number > 1, at_most: 4",
        "The hand size is at most 4 if the round number is more than 1.",
    ),
    (
        "after: lay, if: card.rank == 14, do: turn_order = reversed(turn_order)",
        "When a player lays a card with rank 14, the turn order is reversed.",
    ),
    (
        "after: play, if: count(player.hand) == 0, do: win player",
        "After a player plays a card, if the player's hand contains no cards, the player wins the game.",
    ),
    (
        "after: turn, do: 'draw(player, 2)', once_per: game",
        "After a player's turn, the player draws 2 cards. This applies at most once per game.",
    ),
    (
        "after: any action, wait: true, still: player.life > 0, do: player.life -= 1",
        "When a player takes an action, the player's life goes down by 1. This waits until what is under way has finished, and then happens only if the player has more than 0 life.",
    ),
    ("before: showdown, do: cancel", "Just before “showdown” happens, the event is cancelled."),
    (
        "instead: damage, if: amount >= 2, do: 'damage(target, amount / 2)'",
        "When a target would be damaged, if the amount is at least 2, instead the target is damaged by X. X is the amount divided by 2, rounded down.",
    ),
    (
        "whenever: player.life <= 0, each: player, do: lose player",
        "Whenever a player has at most 0 life, the player loses the game.",
    ),
    (
        "whenever: c.power == 0, each: c in field, do: destroy(c)",
        "For each card across all fields, whenever that card has 0 power, that card is destroyed.",
    ),
    ("deck: count(cards) <= 60", "A deck must contain at most 60 cards."),
    ("deck: copies(card) <= 4, each: card", "A deck must contain at most 4 copies of each card."),
    (
        "deck: card.colour != red or copies(card) <= 1, each: card",
        "A deck must contain at most 1 copy of each card with colour red.",
    ),
    ("deck: card.power < 9, each: card", "For each card in a deck, the card must have less than 9 power."),
    (
        "deck: count(c in cards where c.power > 5) <= 3",
        "A deck must contain at most 3 cards that have more than 5 power.",
    ),
    ("deck: all(c in cards where c.colour == red)", "Every card in the deck must have colour red."),
    ("deck: sum(c in cards by c.power) <= 100", "The total power of the cards in the deck must be at most 100."),
    (
        "deck: count(distinct(c in cards by c.colour)) <= 2",
        "There must be at most 2 different colours among the colours of the cards in the deck.",
    ),
    ("deck: same(c in cards by c.colour)", "The colours of the cards in the deck must be all the same."),
]
CONDITIONS = [
    (
        "round_number == 1 and leader == none or over_the_limit",
        "the round number is 1 and there is no leader, or “over the limit” is true.",
    ),
    (
        "round_number == 1 and (leader == none or over_the_limit)",
        "the round number is 1, and either there is no leader or “over the limit” is true.",
    ),
    ("not (round_number == 1 or over_the_limit)", "the round number is not 1 and “over the limit” is false."),
    (
        "(round_number == 1 and (leader == none or over_the_limit)) or round_number > 9",
        "the round number is 1, and either there is no leader or “over the limit” is true; or the round number is more than 9.",
    ),
    (
        "((round_number == 1 and (leader == none or over_the_limit)) or round_number > 9) and count(deck) > 0",
        "condition A is met and the deck contains at least 1 card. Condition A is met if the round number is 1, and either there is no leader or “over the limit” is true; or the round number is more than 9.",
    ),
    ("any(c in grave where c.is_wild and c.tapped)", "there is a card in the grave that is wild and that is tapped."),
    (
        "any(c in grave where c.is_wild) and over_the_limit",
        "there is a card in the grave that is wild and “over the limit” is true.",
    ),
    (
        "not any(c in hand where c.power > round_number)",
        "there is no card across all hands whose power is more than the round number.",
    ),
    ("not all(c in grave where c.is_wild)", "not every card in the grave is wild."),
    (
        "any(a in grave where any(b in grave where a != b and a.rank == b.rank))",
        "there is a card in the grave for which there is a card called card B in the grave for which that card is not card B and that card's rank is the same as card B's rank.",
    ),
    (
        "round_number + 1 * leader.life > 3",
        "the round number plus the product of 1 and the leader's life is more than 3.",
    ),
    (
        "(round_number + 1) * leader.life > 3",
        "X is more than 3. X is the round number plus 1, times the leader's life.",
    ),
    (
        "round_number - (leader.life - 1) > 3",
        "the round number minus X is more than 3. X is the leader's life minus 1.",
    ),
    ("round_number % 2 == 0", "the remainder when the round number is divided by 2, is 0."),
    (
        "max(0, leader.life - 2) > abs(round_number)",
        "the larger of 0 and the leader's life minus 2 is more than the difference between 0 and the round number.",
    ),
    ("round_number in 2..4", "the round number is from 2 to 4."),
    ("top(grave).colour not in [red, blue]", "the colour of the top card of the grave is neither red nor blue."),
    (
        "highest(c in grave by c.power).controller == active",
        "card A's controller is the active player. Card A is the card with the highest power of all the cards in the grave, or the first of them if they tie.",
    ),
    ("printed(grave[2].power) != 1", "the printed power of the card at place 2 from the bottom of the grave is not 1."),
    (
        "only(p in players where p.life > 9) != none",
        "there is exactly one player still in the game who has more than 9 life.",
    ),
    ("can leader.attack despite [heavy]", "the leader can attack, leaving aside the rule “heavy”."),
    ("not rules allow draw(leader, 1)", "the leader would not be allowed to draw 1 card."),
    (
        "during lay and current(lay).card.is_wild",
        "a “lay” event is under way and the card of the current “lay” is wild.",
    ),
    (
        "position(turn_order, leader) == leader.seat",
        "the place of the leader in turn order is the leader's seat number.",
    ),
    (
        "(1 if over_the_limit else 2) < round_number",
        "X is less than the round number. X is 1 if “over the limit” is true, and otherwise 2.",
    ),
]
STEPS = [
    (
        "move top(deck, 3) to bottom of player.hand",
        "the top 3 cards of the deck go to the bottom of the player's hand.",
    ),
    ("move top(deck, round_number) to grave", "the top X cards of the deck go to the grave. X is the round number."),
    (
        "shuffle deck\nreveal player.hand to player.opponents",
        "this happens: the deck is shuffled. Then the cards in the player's hand are shown to the player's opponents.",
    ),
    (
        "card.tapped = true\nover_the_limit = false\nleader = none",
        "this happens: the card becomes tapped. Then “over the limit” becomes false. Then the leader is cleared.",
    ),
    (
        "over_the_limit = count(grave) > 9",
        "this happens: if the grave contains more than 9 cards, “over the limit” becomes true; otherwise “over the limit” becomes false.",
    ),
    (
        "let prize = 2d6\npay prize from player.life",
        "this happens: the prize is taken to be the roll of 2 dice with 6 sides. Then the prize is paid from the player's life.",
    ),
    (
        'create "QS" in player.hand as token\ntoken.tapped = true',
        "this happens: a new copy of QS is put in the player's hand, as the token. Then the token becomes tapped.",
    ),
    (
        "if card.is_wild: draw(player, 1)\nelif card.tapped: nothing\nelse: end turn",
        "this happens: if the card is wild, the player draws 1 card; otherwise if the card is tapped, nothing happens; otherwise the turn ends.",
    ),
    (
        "for p in players:\n  if p.life > 9: p.life -= 1\n  draw(p, 1)",
        "for each player still in the game, procedure A is followed. Procedure A is this: if that player has more than 9 life, that player's life goes down by 1. Then that player draws 1 card.",
    ),
    (
        "while count(deck) > 0: move random(deck) to grave",
        "for as long as the deck contains at least 1 card, a random card in the deck goes to the grave.",
    ),
    ("damage(player.opponents, 2)", "each player among the player's opponents is damaged by 2."),
    ("showdown(player, next(player))", "“showdown” happens for the player with the next player as the rival."),
    (
        "player may choose c in grave where c.power > 1 to take\nmove c to player.hand",
        "this happens: the player may choose one card in the grave that has more than 1 power, to take. Then the chosen card goes to the player's hand.",
    ),
    (
        "player chooses 1..2 of player.hand as gift such that same(c in gift by c.colour)\nmove gift to grave",
        "this happens: the player chooses from 1 to 2 cards in the player's hand as the gift cards, such that the colours of the gift cards are all the same. Then the gift cards go to the grave.",
    ),
    (
        'player may "rest": player.life += 1',
        "this happens: the player chooses one of these: “rest”, in which case the player's life goes up by 1; or “decline”, in which case nothing happens.",
    ),
    (
        "together for p in players:\n  p chooses c in p.hand\n  move c to grave",
        "for each player still in the game, with everyone choosing in secret before anything else is done, that player chooses one card in that player's hand, and then the chosen card goes to the grave.",
    ),
    (
        "offer attack, play to players until all pass\nplayer takes second_wind",
        "this happens: each player still in the game, in turn, may attack or play, round after round until they all pass in a row. Then the player must take the “second wind” action.",
    ),
    (
        "start stunned(player) until after turn if player == active",
        "the rule “stunned” starts to apply with the player as the victim, until a turn next ends for which that turn's player is the active player.",
    ),
    (
        "stop stunned if victim == player\nsettle",
        "this happens: the rule “stunned” stops applying wherever its victim is the player. Then any rules that are waiting to take effect do so.",
    ),
    (
        "win by highest player.life then lowest count(player.hand) then draw",
        "this happens: the player with the highest life wins; if that ties, the player with the fewest cards in their hand wins; if that ties, the game is a draw.",
    ),
    ("end in a draw", "the game ends in a draw."),
]


def worded(rule):
    engine = engine_of(tiny(GAME, [layer("house", "auxiliary", yaml.dump({"rules": {"ours": rule}}))]))
    return engine.says.told(engine.rules.merged.named["ours"])


@pytest.mark.parametrize(("rule", "sentence"), RULES)
def test_a_rule_is_worded(rule, sentence):
    assert worded(yaml.load(f"{{{rule}}}", yaml.BaseLoader)) == sentence


@pytest.mark.parametrize(("condition", "clause"), CONDITIONS)
def test_a_condition_is_worded(condition, clause):
    assert worded({"forbid": "pass", "if": condition}) == f"Players can't pass if {clause}"


@pytest.mark.parametrize(("code", "sentences"), STEPS)
def test_statements_are_worded(code, sentences):
    assert worded({"after": "lay", "do": code}) == f"When a player lays a card, {sentences}"


def _without_says(node):
    if isinstance(node, dict):
        return {key: value if key == "story" else _without_says(value) for key, value in node.items() if key != "says"}
    return [*map(_without_says, node)] if isinstance(node, list) else node


def _formulas(text, game):
    """The author's own prose, such as card text, may hold what it likes."""
    every = [engine.rules for _, engine in engine_of(game).occasions]
    cards = [card for rules in every for card in rules.cards]
    bodies = [
        *(card.entry.fields for card in cards),
        *(each.body for rules in every for each in rules.merged.named.values()),
    ]
    own = [body.prose(key) for body in bodies for key in ("text", "judge")]
    own += [" ".join(card.entry.printed.get("text", "").split()) for card in cards]
    for prose in sorted(filter(None, own), key=len, reverse=True):
        text = text.replace(prose, "")
    return [line for line in text.splitlines() if FORMULA.search(line)]


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(main.parent.name for main in GAMES.glob("*/main.yaml")))
def test_no_formula_shows_in_a_game_that_says_nothing(name):
    folder = Path(shutil.copytree(GAMES / name, name, ignore=shutil.ignore_patterns("scenarios", "clauses.yaml")))
    for file in folder.rglob("*.yaml"):
        file.write_text(
            yaml.dump(_without_says(yaml.load(file.read_text(), yaml.BaseLoader)), sort_keys=False, width=9999)
        )
    for layers in ([], *([str(file)] for file in sorted(folder.glob("[ae][uv]*/*.yaml")))):
        flags = [f"--with={each}" for each in layers]
        result = run("rulebook", folder / "main.yaml", *flags, "-o", "rules.html")
        assert result.exit_code == 0, result.output
        page = Path("rules.html").read_text().partition("<main>")[2]
        engine = engine_of(game := goldenrule.load(folder / "main.yaml", layers))
        unprinted = map(engine.says.told, engine.rules.merged.of("rule", "value", "event", "action", "phase"))
        assert not _formulas("\n".join([html.unescape(re.sub(r"<h2>.*|<[^>]*>", "", page)), *unprinted]), game)


def changes(text, extra=GAME):
    return run("rulebook", tiny_file(extra), "--with", layer("house", "auxiliary", text), "--changes").output


def test_what_was_replaced_is_worded_even_if_it_is_faulty():
    old = "rules:\n  gone: {forbid: pass, if: some_old_name(player) > 2}\n  broken: {forbid: pass, if: 1 +}"
    printed = changes("disable: [gone, broken]", old)
    assert "was: A player whose some old name is more than 2 can't pass." in printed
    assert "was: A rule that cannot be read." in printed


def test_a_replaced_action_is_worded_with_its_own_parameters():
    printed = changes("actions:\n  play(ally in player.field): {replaces: true, during: turn}")
    assert "was: A player may take this action during the turn." in printed
    assert "The player chooses one card in the player's hand. The player lays the card." in printed


def test_a_setting_that_is_not_a_number_is_worded():
    printed = changes("settings: {hand_size: count(players) + 1}")
    assert "the number of players still in the game plus 1." in printed
    assert "was: 7 if the stock contains more than 20 cards, and otherwise 5" in printed


def test_a_value_with_exceptions_keeps_its_name():
    printed = changes(
        "rules:\n  a: {value: last_round, if: over_the_limit, set: 3}\n  b: {forbid: pass, if: round_number > last_round}"
    )
    assert "if the round number is more than the last round." in printed


def test_a_quoted_value_that_is_not_known_before_play_is_explained():
    rule = 'rules:\n  stay: {says: "Keep {hand_size} card(s).", forbid: pass}'
    expected = "Keep N cards. N is 7 if the stock contains more than 20 cards, and otherwise 5."
    assert expected in changes(rule)
    assert begin(tiny(GAME, ["house.yaml"])).why_not("pass")[0].says == expected


def test_the_rulebook_explains_the_terms_that_the_writer_uses():
    house = layer("house", "auxiliary", "rules:\n  tame: {forbid: play, if: card.is_wild}")
    terms = run("rulebook", tiny_file(GAME), "--with", house).output.partition("## Terms")[2]
    assert "A card is wild exactly when the card's rank is 8." in terms


def test_schedules_keywords_and_tie_breaks_are_worded():
    extra = (
        GAME
        + 'phases: {turn: {until: round_number >= last_round}}\nkeywords:\n  "Heal(s) {n:number}": {says: Gain life., after: turn, do: you.life += n}'
    )
    house = layer("house", "event", "time: {then: [most player.hand, highest player.life - round_number]}")
    printed = run("rulebook", tiny_file(extra), "--with", house).output
    assert "Happens for each player, until the round number is at least 10." in printed
    assert "**Heals N**: Gain life." in printed
    assert "Then the player with the most cards in their hand wins; if that ties, the player for whom X is" in printed


def test_a_cards_own_rules_are_printed_and_given_as_reasons():
    extra = "actions: {wait: {during: turn}}\ncards: {Ant: {rules: {guard: {forbid: pass, if: player == you and this.power > 0}}}}"
    expected = "You can't pass if this card has more than 0 power."
    assert expected in run("cards", tiny_file(extra)).output
    assert expected in run("rulebook", tiny_file(extra)).output
    assert begin(tiny(extra), in_play("Ant")).why_not("pass")[0].says == expected


def test_a_refusal_is_worded():
    extra = GAME.replace("second_wind: {", "second_wind: {if: player.life < 5, ")
    state = begin(tiny(extra), in_play("Dog"), in_hand("Ant"))
    assert [state.why_not(move)[0].says for move in ("attack with Dog", "second wind", "attack with Ant")] == [
        "Players can't attack with a unit that has more than 3 power.",
        "A player can take the “second wind” action only if the player has less than 5 life.",
        "`attack with Ant` is not among the choices for seat 0. The player chooses one card in the player's field as the unit.",
    ]


def test_a_deck_problem_is_worded():
    report = tiny("rules: {small: {deck: count(cards) <= 2}}").check_deck(write("deck.txt", "3 Ant"))
    assert [each.message for each in report.problems] == ["A deck must contain at most 2 cards. It has 3, against 2."]


def test_loading_a_game_does_not_load_the_writer():
    code = (
        "import sys, goldenrule; goldenrule.load('hearts').start(); sys.exit(any('.writer.' in m for m in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
