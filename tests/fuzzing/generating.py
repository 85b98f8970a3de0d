"""Writes random games that are well typed."""

import json
import re

BASE = """
players: 2..3
components:
  enums: {Colour: [red, green, blue]}
  attributes: {colour: Colour, power: number}
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
    field: {per: player, visible: everyone}
    grave: {visible: top}
  counters:
    life: {per: player, starts: 9}
    marks: {per: card, kept_in: field}
  active_in: [field]
values:
  toll(player): 1
events:
  hurt(player, amount): player.life -= amount
  draw(player): move top(deck) to player.hand
actions:
  play(card in player.hand): {cost: pay player.toll from player.life, do: move card to player.field}
  rest:
phases:
  setup: {do: "shuffle deck\\nfor p in players:\\n  move top(deck, 3) to p.hand"}
  turn: {each: player, times: 4, do: draw(player), actions: [play, rest]}
  finish: {do: win by highest player.life}
"""

# `<kind>` is filled with a form of that kind. The first two of each kind end the nesting. `$` is a new variable.
FORMS = {
    "number": [
        "2", "player.life", "(<number> + <number>)", "(<number> - <number>)", "(<number> * <number>)", "(<number> / 2)",
        "(<number> % 3)", "count(<cards>)", "sum($ in <cards> by $.power + $.marks)", "max(<number>, <number>)",
        "min($ in <cards> by $.power * $.power - 3)", "(<number> if <truth> else <number>)", "<player>.life",
        "count($ in <cards> where $.power > <number>)", "count(distinct($ in <cards> by $.colour))", "abs(<number>)",
    ],
    "truth": [
        "(player == active)", "(player.life > 6)", "(<number> < <number>)", "(<number> == <number>)", "(not <truth>)",
        "(<truth> and <truth>)", "(<truth> or <truth>)", "any($ in <cards> where $.colour == red or $.power == 2)",
        "all($ in <cards> where $.power <= <number>)", "(<card> in <cards>)", "same($ in <cards> by $.colour)",
        "(<card> == none)", "(<number> in 1..4)", "(during turn)",
    ],
    "player": ["player", "active", "next(<player>)", "(<player> if <truth> else <player>)", "lowest($ in players by $.life)"],
    "card": ["top(deck)", "first(player.hand)", "last(<cards>)", "highest($ in <cards> by $.power)", "only(<cards>)"],
    "cards": [
        "player.hand", "field", "<player>.field", "top(deck, 2)", "(<cards> + <cards>)", "(<cards> - <cards>)",
        "($ in <cards> where $.colour != green)", "sorted($ in <cards> by $.power)", "reversed(<cards>)", "first(<cards>, 2)",
    ],
    "zone": ["grave", "player.hand", "<player>.field", "deck"],
    "step": [
        "player.life += 1", "draw(player)", "hurt(<player>, <number>)", "move <card> to <zone>", "shuffle <zone>",
        "move <cards> to bottom of <zone>", "<player>.life = <number> + 1d3", "if <truth>:<block>", "settle",
        "if <truth>:<block>\nelse:<block>", "for $ in <cards>:\n  $.marks += 1<block>", "reveal <cards>",
        "<player> may choose $ in <cards>\nmove $ to <zone>", '<player> may "go on":<block>', "let $ = <number><lines>\nplayer.life += $ % 2",
        "<player> chooses 1..2 of <cards> as $ such that sum(x in $ by x.power) > <number>\nmove $ to <zone>",
        "start dear(<player>) until after turn", "if <truth> and <truth>: lose <player>", "offer rest to <player>",
    ],
}  # fmt: skip
RULES = [
    {"forbid": "play", "if": "card.power > <number> and <truth>"},
    {"forbid": "play", "if": "card.colour == red or <truth>", "if_able": "true"},
    {"forbid": "draw", "if": "<truth>"},
    {"value": "toll", "if": "<truth>", "add": "<number> % 3"},
    {"value": "toll", "at_most": "<number>"},
    {"value": "power", "if": "card in field", "add": "card.marks"},
    {"after": "play", "if": "<truth>", "do": "<step><lines>"},
    {"after": "play", "wait": "true", "do": "<step>"},
    {"before": "turn", "do": "<step><lines>"},
    {"after": "hurt", "once_per": "turn", "do": "<step>"},
    {"instead": "draw", "if": "<truth>", "once_per": "turn", "do": "<step>"},
    {"whenever": "player.life > 12", "each": "player", "do": "player.life = 5<lines>"},
]


def game(chance):
    names = iter(range(10**6))

    def fill(form, depth):
        def hole(found):
            if found[1] in ("block", "lines"):
                lines = "".join("\n" + fill("<step>", depth - 1) for _ in range(chance.randint(1, 2)))
                return lines.replace("\n", "\n  ") if found[1] == "block" else lines
            return fill(chance.choice(FORMS[found[1]][: None if depth > 0 else 2]), depth - 1)

        return re.sub(r"<(\w+)>", hole, form.replace("$", f"v{next(names)}"))

    def rules(prefix, count):
        return {
            f"{prefix}{n}": {key: fill(form, 3) for key, form in chance.choice(RULES).items()} for n in range(count)
        }

    cards = {
        f"Card {n}": {
            "colour": chance.choice(["red", "green", "blue"]),
            "power": n % 4,
            "copies": copies,
            "rules": rules("own", texts),
        }
        for copies, texts in [(chance.randint(1, 2), chance.randint(0, 1))]
        for n in range(9)
    }
    dear = {"dear(victim as player)": {"lasting": "true", "value": "toll", "if": "player == victim", "add": 1}}
    return f"{BASE}cards: {json.dumps(cards, indent=1)}\nrules: {json.dumps(dear | rules('rule', chance.randint(1, 5)), indent=1)}\n".replace(
        "\n}", "\n }"
    )
