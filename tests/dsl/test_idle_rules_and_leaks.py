"""The warnings that take a look at the whole game."""

import pytest

from support import layer, run, tiny, tiny_file, write

PLAY = "'play(card in player.hand)': {during: turn, do: move card to player.field}"
DEAL = "deal: {before: turn, do: 'move deck to hand[0]'}"


def warnings(game):
    return [(each.code, each.message, each.span.source.line_span(each.line).text.strip()) for each in game.warnings]


def lifting(action, phases="", restriction="card.power > 2", others=""):
    return tiny(f"""
    components: {{counters: {{round: {{}}}}}}
    actions: {{{action}}}
    phases: {{{DEAL}, {phases}}}
    rules:
      limit: {{forbid: play, if: '{restriction}', tags: [limits]}}
      free: {{allow: play, despite: [limit], if: player.life < 5}}
      {others}
    """)


@pytest.mark.parametrize(
    "parts",
    [
        {"action": "'play(card in player.hand where card.power <= 2)': {during: turn}"},
        {"action": "'play(card in player.hand)': {during: turn, if: card.power < 2 and player.life > 0}"},
        {"action": "'play(card in player.hand)': {during: turn, if: player.life >= 5}"},
        {"action": PLAY, "others": "again: {forbid: play, if: card.power >= 3}"},
        {"action": PLAY, "restriction": "not during turn", "phases": "dusk: {after: turn, actions: [pass]}"},
        {"action": PLAY, "restriction": "round == 0", "phases": "turn: {if: round > 0}"},
    ],
)
def test_a_permission_that_is_no_use(parts):
    found = [each for each in warnings(lifting(**parts)) if "effect" in each[1]]
    assert found == [
        ("no-effect", "This can never take effect: wherever `limit` forbids `play`, it is ruled out anyway.", "free:")
    ]


@pytest.mark.parametrize(
    "parts",
    [
        {"action": PLAY},
        {"action": "'play(card in player.hand where card.power <= 3)': {during: turn, do: move card to player.field}"},
        {"action": PLAY, "restriction": "not during turn", "phases": "dusk: {after: turn, actions: [pass, play]}"},
        {"action": PLAY, "restriction": "player.life < 3", "phases": "turn: {if: player.life > 9, ends_with: pass}"},
    ],
)
def test_a_permission_that_can_matter_gets_no_warning(parts):
    assert lifting(**parts).warnings == []


def test_a_permission_against_its_own_lock_or_an_idle_tag():
    locked = tiny("rules: {limit: {forbid: note, locked: true}, free: {allow: note, despite: [limit]}}")
    assert [each.message for each in locked.warnings] == ["`limit` is locked, and is not lifted."]
    tagged = tiny("rules: {limit: {forbid: note, tags: [quiet]}, free: {allow: damage, despite: [quiet]}}")
    assert "no restriction with the tag `quiet`" in tagged.warnings[0].message


SPELLS = f"""
events: {{'enter(player, card)': move card to player.field}}
actions:
  play(card in player.hand):
    during: turn
    do: "if card.colour == red: move card to grave\\nelse: enter(player, card)"
phases: {{{DEAL}}}
"""


def test_a_standing_rule_on_a_card_that_never_stays_in_play():
    own = "{rules: {own: {after: pass, do: note(1)}}}"
    (found,) = warnings(tiny(f"{SPELLS}cards: {{Ant: {own}, Bee: {own}}}"))
    assert found[1] == "This text can never work: it works in `field`, and `Ant` never stays there."


def test_a_rule_about_playing_its_own_card_must_work_in_the_hand():
    (found,) = tiny(f"{SPELLS}cards: {{Bee: {{rules: {{own: {{forbid: play, if: card == this}}}}}}}}").warnings
    assert found.help == "Add `works_in: hand`."


def test_a_new_card_that_is_in_no_deck():
    extra = layer("extra", "auxiliary", "cards: {Eel: {colour: blue}}")
    (found,) = tiny(
        "components: {zones: {deck: {starts: c in cards where c.colour != blue or c.power == 3}}}", [extra]
    ).warnings
    assert (found.file, found.message) == ("extra.yaml", "“Eel” is in no deck, and will not turn up in play.")
    write("tiny/decks/usual.txt", "1 Ant\n1 Bee\n1 Cat")
    write("tiny/decks/spare.txt", "1 Dog")
    main = tiny_file("""
    decks: {sections: {main: {zone: hand}}, default: [decks/usual.txt]}
    components: {zones: {deck: {starts: "[]"}}}
    """)
    assert "0 warnings" in run("check", main).stdout
    assert "“Eel” is in no deck" in run("check", main, "--with", extra).stdout


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ("cards: {Ant: {rules: {moat: {before: pass, works_in: hand, do: 'you may \"show\": reveal this'}}}}", "moat:"),
        ("events: {window: 'if can active.react: active takes react'}", "window:"),
        ("events: {window: 'offer react to p in players where can p.react'}", "window:"),
        (
            'events: {window: "let red = c in hand[0] where c.colour == red\\nif count(red) > 0: active takes react"}',
            "window:",
        ),
        ("phases: {window: {after: turn, if: can react, actions: [react]}}", "window:"),
        ("rules: {window: {after: pass, if: 'purse[0] > 1', do: player takes react}}", "window:"),
        ("rules: {guard: {forbid: pass, if: any(c in next(player).hand where c.power > 3)}}", "guard:"),
        ("rules: {guard: {forbid: pass, if: next(player).purse > 3}}", "guard:"),
        ("events: {search: 'active chooses c in deck where c.power > 1'}", "search:"),
        ("cards: {Ant: {rules: {hush: {forbid: pass, if: player != you, works_in: hand}}}}", "hush:"),
    ],
)
def test_a_decision_that_gives_a_secret_away(rules, line):
    (found,) = [each for each in warnings(reacting(rules)) if each[0] == "secret"]
    assert found[2].startswith(line) or line == "window:"


@pytest.mark.parametrize(
    "rules",
    [
        "events: {window: 'offer react to players'}",
        "events: {window: 'if count(active.hand) > 0 or can active.react: offer react to active'}",
        "events: {window: 'active may choose c in active.hand where c.colour == red'}",
        'events: {search: "reveal deck to active\\nactive chooses c in deck where c.power > 1"}',
        "rules: {guard: {forbid: pass, if: player.purse > 3 or any(c in player.hand where c.power > 3)}}",
        'cards: {Ant: {rules: {trap: {after: pass, works_in: hand, do: "reveal this\\nyou chooses n in 1..2"}}}}',
    ],
)
def test_a_decision_that_gives_nothing_away(rules):
    assert [each for each in warnings(reacting(rules)) if each[0] == "secret"] == []


def reacting(rules):
    return tiny(f"""
    components: {{counters: {{purse: {{per: player, visible: owner}}}}}}
    actions: {{'react(card in player.hand where card.colour == red)': {{}}}}
    {rules}
    """)
