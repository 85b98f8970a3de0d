"""Events, players and results for the tests of tournaments."""

import json
from pathlib import Path
from textwrap import dedent

from goldenrule.app.tournament.day import Day, Player
from goldenrule.app.tournament.event import Event
from support import run, write

# Quick to compile and to play. Each turn a player throws a card, for its power in damage.
THROWS = """
title: Throws
players: 2..4
decks: {sections: {main_deck: {zone: deck}}, default: [light.txt, heavy.txt]}
components:
  enums: {Rarity: [Common, Rare], Colour: [Red, Blue, Grey]}
  attributes: {power: number, rarity: {type: Rarity, default: Common}, colour: {type: Colour, default: Grey}}
  zones:
    deck: {per: player, visible: nobody}
    hand: {per: player, visible: owner}
  counters:
    life: {per: player, starts: starting_life}
    starter: {type: player, quiet: true}
values: {starting_life: 10}
cards:
  Pebble: {power: 1, copies: 9}
  Brick: {power: 2, copies: 4, colour: Red}
  Stone: {power: 3, copies: 4, colour: Blue}
  Anvil: {power: 5, rarity: Rare, colour: Red}
  Piano: {power: 6, rarity: Rare, colour: Blue}
events:
  damage(player, amount): player.life -= amount
actions:
  throw(card in player.hand): damage(next(player), card.power)
phases:
  setup:
    do: |
      if starter == none: starter = random(players)
      for p in players:
        move p.deck to p.hand
  turn: {each: player from starter, until: game_over, actions: [throw]}
rules:
  out: A player with 0 or less life loses.
  size: A deck must contain at least 2 cards.
"""


def event(text, game="./throws"):
    write("throws/main.yaml", THROWS)
    for name, cards in {"light": "1 Pebble\n1 Brick\n", "heavy": "1 Stone\n1 Piano\n"}.items():
        write(f"throws/{name}.txt", cards)
        write(f"{name}.txt", cards)
    return write("cup.yaml", f"layer: event\ntitle: Cup\ngame: {game}\n{dedent(text)}")


def unstored(text, players, game="./throws"):
    """An event, and a day of it that is in no file."""
    return Event(Path(event(text, game))), Day(players=[Player(f"P{number}") for number in range(players)])


def desk(command, *arguments):
    result = run("tournament", command, "cup.yaml", *arguments)
    assert result.exit_code == 0, result.output
    return result.output


def data(command, *arguments):
    result = run("tournament", command, "cup.yaml", *arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def refused(command, *arguments):
    """The message. The day must be just as it was."""
    file = Path("cup.sqlite")
    before = file.exists() and file.read_bytes()
    result = run("tournament", command, "cup.yaml", *arguments)
    assert result.exit_code in (1, 2), result.output
    assert (file.exists() and file.read_bytes()) == before
    return result.stderr


def begun(text, names="Ana Bea", game="./throws"):
    """Registers the players and pairs round 1. Returns the names at each table."""
    event(text, game)
    desk("add", "--from", write("names.txt", "\n".join(names.split())))
    return tables(data("pair", "--seed", 1))


def tables(paired):
    return [table["players"] for table in paired["tables"]]


def points():
    return {row["player"]: row["points"] for row in data("standings")["standings"]}
