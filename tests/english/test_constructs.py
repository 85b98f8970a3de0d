"""Plays sentences of English in games that have no words of their own. `constructs.ini` explains the cases."""

import configparser
import re
from pathlib import Path

import pytest
import yaml

import goldenrule
from goldenrule.app.scenarios.runner import Runner
from goldenrule.app.scenarios.scenario_files import read_scenarios
from support import do, write

HERE = Path(__file__).parent
CARDS = {
    "spell": ("Trick", "hand[0]", {"type": "Spell"}),
    "creature": ("Knight", "field[0]", {"type": "Creature", "power": 2, "toughness": 2}),
    "relic": ("Totem", "field[0]", {"type": "Relic"}),
}
ZONES = ("deck", "hand", "field", "discards", "exile", "tableau")


def read_cases(path):
    cases = configparser.ConfigParser(delimiters=":", interpolation=None, comment_prefixes="#")
    cases.read(path, encoding="utf-8")
    return {name: dict(cases[name]) for name in cases.sections()}


CASES = read_cases(HERE / "constructs.ini")


def parts(text):
    return [part.strip() for part in re.split(r"[;\n]", text) if part.strip()]


def names(text):
    """`2 Wolf, Bear` is two Wolves and a Bear."""
    found = [re.fullmatch(r"(?:(\d+) )?(.+)", each.strip()) for each in text.split(",") if each.strip()]
    return [each[2] for each in found for _ in range(int(each[1] or 1))]


def position(case, game, players):
    zones, counters = {}, {}
    if game == "plain-game":
        zones = {f"deck[{seat}]": ["Idol"] * 12 for seat in range(players)}
        counters = {"mana[0]": "5"}
    for each in parts(case.get("given", "")):
        key, _, value = (side.strip() for side in each.partition("="))
        if key.startswith(ZONES):
            zones[key] = names(value)
        elif "." in key:
            counters['{1}[card("{0}")]'.format(*key.split("."))] = value
        elif "[" in key:
            counters[key] = value
        else:
            counters |= {f"{key}[{seat}]": number for seat, number in enumerate(value.split())}
    for name, zone, _ in (CARDS[kind] for kind in CARDS if kind in case):
        if not any(name in cards for cards in zones.values()):
            zones.setdefault(zone, []).append(name)
    phase = case.get("from", "main" if game == "plain-game" else "turn")
    return {"zones": zones, "counters": counters} | ({} if phase == "setup" else {"phase": phase})


def opened(case):
    game, players = case.get("game", "plain-game"), int(case.get("players", 3))
    cards = {name: printed | {"text": case[kind]} for kind, (name, _, printed) in CARDS.items() if kind in case}
    rules = {f"rule-{n}": {"text": text} for n, text in enumerate(case.get("rule", "").splitlines()) if text}
    layer = {"layer": "event"} | ({"cards": cards} if cards else {}) | ({"rules": rules} if rules else {})
    write("sentences.yaml", yaml.dump(layer, width=1000))
    scenario = {"players": players, "given": position(case, game, players), "steps": [{"expect": "true"}]}
    file = {"game": f"./{game}.yaml", "with": ["sentences.yaml"], "scenarios": {"case": scenario}}
    for name in (f"{game}.yaml", "plain-deck.txt"):
        write(name, (HERE / name).read_bytes())
    (only,) = read_scenarios(Path(write("case.yaml", yaml.dump(file, width=1000))))
    return Runner().reach(only)


def found(state, key):
    """What the table shows for the left side of a check, in the form of its right side."""
    view, seats = state.view(None), range(state.players)
    if key in view["zones"]:
        cards = [card["name"] for card in view["zones"][key]]
        return cards if key.startswith("deck") else sorted(cards)
    if key == "choices":
        return sorted(move.removeprefix(move.split()[0] + " ") for move in state.moves())
    if key == "moves":
        return sorted(state.moves())
    if key in ("to_act", "active"):
        return str(view[key])
    if key == "winners":
        return " ".join(map(str, state.result.winners)) if state.result else "undecided"
    if key == "playing":
        return " ".join(str(seat) for seat in seats if state.evaluate(f"seat({seat}) in players"))
    if key.startswith("seen by"):
        zones = state.view(int(key.split()[2]))["zones"]
        return sorted(card["name"] for card in zones[key.split()[4]] if card)
    if key in (f"{zone}#" for zone in ZONES):
        return " ".join(str(len(view["zones"][f"{key[:-1]}[{seat}]"])) for seat in seats)
    if f"{key}[0]" in view["counters"]:
        return " ".join(str(view["counters"][f"{key}[{seat}]"]).lower() for seat in seats)
    return str(state.evaluate(re.sub(r"^([A-Z]\w+)\.", r'card("\1").', key))).lower()


def take(state, step):
    if step.startswith("do "):
        do(state, step[3:])
    elif step[0] in "+-":
        is_offered = any(move.startswith(step[1:]) for move in state.moves())
        assert is_offered == (step[0] == "+"), state.moves()
    elif step.startswith(">"):
        fitting = [move for move in state.moves() if move.endswith(step[1:].strip())]
        assert fitting, state.moves()
        state.apply(fitting[0])
    elif check := re.fullmatch(r"(.+?) =(?: (.*))?", step):
        actual, expected = found(state, check[1]), check[2] or ""
        if isinstance(actual, list):
            expected = names(expected) if check[1].startswith("deck") else sorted(names(expected))
        assert actual == expected
    else:
        move, _, times = step.partition(" x")
        for _ in range(int(times or 1)):
            assert move in state.moves(), state.moves()
            state.apply(move)
    while len(moves := state.moves()) == 1 and moves[0] not in ("pass", "rest"):
        state.apply(moves[0])


def play_case(case):
    state = opened(case)
    for step in parts(case["steps"]):
        try:
            take(state, step)
        except AssertionError as error:
            error.add_note("\n".join([f"At `{step}`, after:", *state.log(None)[-15:]]))
            raise


@pytest.mark.parametrize("name", CASES, ids=lambda name: name.replace(" ", "-"))
def test_construct(name):
    play_case(CASES[name])


def test_the_common_constructs_are_all_played():
    numbers = {int(name.split()[0]) for name in CASES if name[0].isdigit()}
    assert numbers >= set(range(1, 88)) - {76, 80, 84}


def drawn(sentences, keys):
    layer = {"layer": "event", "rules": {"anomaly": {"one_of": sentences, **keys}}}
    return goldenrule.load(str(HERE / "plain-game.yaml"), [write("anomaly.yaml", yaml.dump(layer))])


def changes_of_life(game, seed):
    """What each turn does to its player's life, when everyone passes."""
    state, changes = game.start(players=2, seed=seed), []
    while state.result is None:
        key = f"life[{state.to_act}]"
        before = state.view(None)["counters"][key]
        state.apply("pass")
        changes.append(state.view(None)["counters"][key] - before)
    return changes


GIFTS = [f"At the end of each turn, the active player gains {n} life." for n in (1, 10)]


def test_a_rule_drawn_in_one_turn_of_four_lasts_for_that_turn():
    game = drawn(GIFTS, {"each": "turn", "percent": 25})
    changes = [change for seed in range(10) for change in changes_of_life(game, seed)]
    assert set(changes) == {0, 1, 10}
    assert 70 <= len(changes) - changes.count(0) <= 130  # of 400 turns


def test_a_rule_drawn_once_lasts_for_the_game():
    game = drawn(GIFTS, {})
    assert {frozenset(changes_of_life(game, seed)) for seed in range(10)} == {frozenset({1}), frozenset({10})}


def test_a_drawn_rule_of_any_kind_holds_only_when_it_is_drawn():
    sentences = ["Players can't play cards.", "Creatures have +1 power.", "Each player starts with 30 life."]
    game, seen = drawn([*sentences, "Once each turn, a player may pay 2 life to draw a card."], {}), set()
    for seed in range(24):
        state = game.start(players=2, seed=seed)
        moves = state.moves()
        holding = (
            not any(move.startswith("play") for move in moves),
            state.evaluate('card("Wolf").power') == 3,
            state.evaluate("life[1]") == 30,
            any(move.startswith("pay") for move in moves),
        )
        assert sum(holding) == 1, (seed, holding)
        seen.add(holding)
    assert len(seen) == 4
