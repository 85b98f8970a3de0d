"""What must hold of any sentence. The slow run tries many more, and `GOLDENRULE_SENTENCES` sets how many."""

import os
import random
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
import yaml

import goldenrule
from english.composing import composed, ending, reader_of
from goldenrule.dsl.cardtext.sentences import SENTENCE
from support import do, write

HERE = Path(__file__).parent
# Each game, with what a new card needs in it, and the zone in which that card's text works.
GAMES = {
    "plain-game": ({"type": "Creature", "power": 2}, "field[0]"),
    "market-game": ({"colour": "red", "rank": 1}, "hand[0]"),
    "soulless-kingdoms": ({"type": "Item"}, "field[0, items]"),
    "dx-monsters": ({"type": "Land"}, "land_zone[0]"),
    "tkg-arena": ({"element": "ASHW", "value": 5}, "bar[0]"),
    "hearts": ({"suit": "clubs", "rank": 2}, "taken[0]"),
    "crazy-eights": ({"suit": "clubs", "rank": 2}, "hand[0]"),
    "colossal-arena": (None, ""),
    "dragon-tarot": (None, ""),
}
MANY = int(os.environ.get("GOLDENRULE_SENTENCES", "150"))
runs = pytest.mark.parametrize(
    ("name", "count"),
    [("plain-game", 60), *(pytest.param(name, MANY, marks=pytest.mark.slow) for name in GAMES)],
)


def path_of(name):
    return str(HERE / f"{name}.yaml") if name.endswith("-game") else name


@cache
def game_of(name):
    return goldenrule.load(path_of(name))


@cache
def understood(name, count):
    """Random sentences that compile, each with whether it is a card's. Any other must be refused, and not crash."""
    game, chance, found = game_of(name), random.Random(f"{name} {count}"), {}
    reader = reader_of(game)
    with game._engine.aids._spare.texts.without_suggestions():
        while len(found) < count:
            is_card = GAMES[name][0] is not None and chance.random() < 0.5
            kinds = chance.choice([["rule"], ["effect"], ["effect", "effect"]] if is_card else [["rule"], ["trigger"]])
            text = " ".join(f"{composed(reader, kind, chance, chance.randint(4, 9))}." for kind in kinds)
            try:
                with suppress(goldenrule.RuleError):
                    found[text, is_card] = game.understand(text, card=is_card)
            except Exception as error:
                error.add_note(f"In {name}, {is_card=}: {text}")
                raise
    return found


@runs
def test_a_read_back_compiles_to_the_same_rule(name, count):
    meaning = game_of(name)._engine.aids.meaning
    for (text, is_card), told in understood(name, count).items():
        assert meaning(told, is_card) == meaning(text, is_card), text


def played(name, text, is_card):
    """Returns how many moves were made. A rule may well leave no move, or never end, and then the game says so."""
    printed, zone = GAMES[name]
    layer = {"cards": {"Trial": {**printed, "text": text, "copies": 0}}} if is_card else {"rules": {"trial": text}}
    made, chance = 0, random.Random(text)
    try:
        game = goldenrule.load(path_of(name), [write("trial.yaml", yaml.dump({"layer": "event", **layer}, width=999))])
        state = game.start(seed=1)
        if is_card and state.result is None:
            state = do(
                state, f'create "Trial" in {zone} as made\nif can resolve(made, seat(0)): resolve(made, seat(0))'
            )
        while made < 60 and state.result is None:
            state.apply(chance.choice(state.moves()))
            made += 1
    except goldenrule.RuleError as error:
        assert {each.code for each in error.diagnostics if each.severity == "error"} <= {"no-move", "endless-loop"}, (
            error
        )
    return made


@runs
def test_a_sentence_that_compiles_can_be_played(name, count):
    moves = 0
    for text, is_card in list(understood(name, count))[: count // 5]:
        try:
            moves += played(name, text, is_card)
        except Exception as error:
            error.add_note(f"In {name}, {is_card=}: {text}")
            raise
    assert moves > count


@runs
def test_every_offered_completion_can_be_finished(name, count):
    game, chance = game_of(name), random.Random(name)
    reader = reader_of(game)
    for _ in range(count // 2):
        typed, is_card = "", chance.random() < 0.5
        for _ in range(chance.randint(1, 8)):
            if offered := game.complete(typed, card=is_card):
                taken = chance.choice(offered)
                typed = f"{typed[: taken.start]}{taken.words} "
        _, chart = reader.chart(f"{typed}{ending(reader, typed)}", SENTENCE)
        assert any(map(chart.readings, SENTENCE)), typed
