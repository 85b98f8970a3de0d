"""Two games that differ only in what a seat has not seen give it the same views, moves, logs, stories and samples.

The two have different seeds, and seat 1 makes different secret choices in each. Chance touches only what seat 0 never
sees. The rules are generated, and use those secrets in every way that shows nothing of them outright.
"""

import json
import os
import random

import pytest

import goldenrule
from goldenrule.app.story import Narrator
from goldenrule.interpreter.api import Inspector
from support import write

MORE = int(os.environ.get("GOLDENRULE_SEEDS", "1"))
BASE = """
players: 2
components:
  attributes: {power: number}
  zones:
    stock: {visible: nobody, starts: c in cards where c.power > 10}
    market: {visible: everyone, starts: c in cards where c.power <= 10}
    hand: {per: player, visible: owner}
    vault: {per: player, visible: nobody}
    field: {per: player, visible: everyone}
  counters:
    life: {per: player, starts: 9}
    purse: {per: player, visible: owner, starts: 3}
    cup: {visible: nobody}
  active_in: [field]
values:
  wealth(player): player.purse + sum(c in player.hand by c.power)
events:
  boast(player, n): {log: "{player} boasts of {n}"}
cards:
  Pawn: {power: 1, copies: 3}
  Rook: {power: 2, copies: 2}
  "Secret {power}": {each: {power: 11..16}}
"""
# What seat 0 cannot see, as a number
SECRETS = [
    "cup", "purse[1]", "wealth(seat(1))", "sum(c in hand[1] by c.power)", "max(c in stock by c.power * position(stock, c))",
    "count(c in vault where c.power > 13)", "(cup if purse[1] > 3 else 0)", "count(c in hand[1] where c.name == 'Secret 12')",
]  # fmt: skip
STEPS = [
    "cup = 1d6", "cup += 1d4", "purse[1] = 1d6 + 1d6", "let r = 1d8\ncup = r", "if 1d2 == 1: purse[1] += 1",
    "player chooses n in 1..5\nplayer.purse = n", "player chooses n in 1..5\nif n > 2: cup += n",
    "together for p in players:\n  p chooses n in 1..4\n  p.purse = n", "cup = <secret>", "purse[1] += <secret> % 3",
    'player chooses:\n  "odd": player.purse = 1\n  "even": player.purse = 2', "boast(player, <secret>)",
    "let x = <secret>\nboast(player, x + 1)", "move top(stock) to hand[1]", "move top(stock) to player.vault",
    "move top(market) to player.vault\nshuffle player.vault", "move top(market) to player.hand", "shuffle stock",
    "move top(market) to hand[1]\nmove first(hand[1]) to stock", "create random(catalogue) in vault[1]", "player.life += 2",
    "move top(market) to player.field", "player may choose c in player.vault\nmove c to stock",
]  # fmt: skip


def generated(chance):
    def fill(form):
        while "<secret>" in form:
            form = form.replace("<secret>", chance.choice(SECRETS), 1)
        return form

    def block(count):
        steps = chance.sample(STEPS, count)
        return fill("\n".join("if true:\n  " + step.replace("\n", "\n  ") for step in steps))

    actions = {f"act{n}": {"do": block(2), "log": fill("{player} has {<secret>}")} for n in range(4)}
    actions["act0"]["story"] = fill("{player} counts {<secret>}")
    actions["act1"]["story"] = [{"if": fill("<secret> % 2 == 0"), "then": "{player} smiles"}, "{player} frowns"]
    actions["grab(card in next(player).vault)"] = {
        "label": fill("grab {card.name} for {<secret>}"),
        "do": "shuffle stock",
    }
    actions["bid(n in 1..4)"] = {"do": "player.purse = n"}
    rules = {
        "poor": {"forbid": "act0", "if": "player.purse < 3 and player == seat(0)"},
        "glow": {
            "value": "power",
            "if": "card in field",
            "add": fill("<secret> * 1").replace("c.power", "printed(c.power)"),
        },
    }
    phases = {
        "setup": {"do": f"shuffle stock\nmove top(stock, 2) to hand[1]\n{block(3)}"},
        "turn": {"each": "player", "times": 4, "actions": [name.partition("(")[0] for name in actions]},
    }
    layout = {"totals": {"Guess": fill("<secret>"), "Wealth": "wealth(player)"}}
    sections = {"actions": actions, "rules": rules, "phases": phases, "layout": layout}
    return BASE + "".join(f"{key}: {json.dumps(each)}\n" for key, each in sections.items())


def shown(state):
    mine = state.to_act == 0
    refusals = (
        [state.why_not(move) for move in [*Inspector(state).conceivable_moves(), "grab Secret 12 for 1"]]
        if mine
        else []
    )
    told = Narrator(state.game).passages(state, 0), Inspector(state).happenings(0), Inspector(state).totals(0)
    return state.to_act, state.view(0), mine and state.moves(), state.log(0), refusals, told


def next_move(state, public, private):
    """Seat 1's secret choices are its own in each game. All else is chosen alike."""
    moves = state.moves()
    move = moves[int(public.random() * len(moves))]
    is_secret = move.split()[0] in ("choose", "bid") and move.split()[-1].isdigit() and "card" not in move
    alike = (
        [each for each in moves if each.split()[0] == move.split()[0]]
        if is_secret
        else moves
        if move in ("odd", "even")
        else [move]
    )
    return private.choice(alike) if state.to_act == 1 else move


@pytest.mark.parametrize("seed", range(12 * MORE))
def test_what_a_seat_has_not_seen_makes_no_difference_to_it(seed):
    source = generated(random.Random(seed))
    game = goldenrule.load(write("made.yaml", source))
    assert [each for each in game.warnings if each.code == "secret"] == []
    states = [game.start(seed=2 * seed + world, log=bool(world)) for world in (0, 1)]
    public, private = [random.Random(seed), random.Random(seed)], random.Random(seed)
    differed = False
    while states[0].result is None:
        assert shown(states[0]) == shown(states[1])
        assert states[0].sample(0, seed).view(None) == states[1].sample(0, seed).view(None)
        assert states[0].sample(0, seed).view(0) == states[0].view(0)
        differed |= states[0].view(None) != states[1].view(None)
        for state, chance in zip(states, public, strict=True):
            state.apply(next_move(state, chance, private))
    assert differed
