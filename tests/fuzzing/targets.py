"""Each target takes any bytes as one kind of input, and uses it. It may raise `RuleError`, and nothing else."""

import csv
import json
import random
import re
from functools import cache
from pathlib import Path

import goldenrule
from goldenrule.app.lab.run import Run
from goldenrule.app.lab.setup import Setup
from goldenrule.app.lab.simulation import simulate
from goldenrule.app.publish.rulebook import rulebook
from goldenrule.app.scenarios.runner import Runner, run_files
from goldenrule.app.workspace import load
from goldenrule.dsl.check.cards import fill_text
from goldenrule.dsl.diagnostics import Report
from goldenrule.dsl.reading.file_set import BUNDLED
from goldenrule.dsl.reading.nodes import Text
from goldenrule.dsl.ruleset import CardText
from goldenrule.interpreter.api import Inspector, engine_of, taught_bots
from support import TINY

DOCS = Path(__file__).parents[2] / "docs"


def exercise(game, moves=12):
    """Play with a log and without, which must agree, and look at all that a user can."""
    engine_of(game).check_all()
    rulebook(game, changes_only=False)
    if not engine_of(game).rules.built_in.game.phases:
        return
    plain, logged, chance = game.start(), game.start(log=True), random.Random(0)
    for _ in range(moves):
        assert (plain.moves(), plain.view(None)) == (logged.moves(), logged.view(None))
        if plain.result:
            break
        move = chance.choice(plain.moves())
        plain.apply(move)
        logged.apply(move)
    logged.log(0), plain.sample(0).view(0), game.restore(plain.dump())
    for move in Inspector(plain).conceivable_moves()[:5]:
        plain.why_not(move)


def rule_file(data):
    """A whole game, or else a layer on Hearts."""
    drafts = {"fuzzed.yaml": data}
    is_layer = re.search(rb"layer: *(event|aux)", data)
    exercise(load("hearts", ["fuzzed.yaml"], drafts=drafts) if is_layer else load("fuzzed.yaml", drafts=drafts))


def study(data):
    """A layer of bots and measures on Last Ferry, with which the lab then plays."""
    game = load("last-ferry", ["fuzzed.yaml"], drafts={"fuzzed.yaml": data})
    engine_of(game).check_all()
    seats = ["random", "random", *taught_bots(game)][-2:]
    with Run() as run:
        simulate(game, Setup(seats, games=1, details=False, engine="python"), run)


@cache
def _ferry():
    return goldenrule.load("last-ferry")


def preference(data):
    """One that is understood is also taught to a bot and played, now and then."""
    text = data.decode(errors="replace")
    _ferry().understand(text, bot=True)
    if sum(data) % 8 == 0:
        study(f"layer: auxiliary\nbots: {{fuzzed: [{json.dumps(text)}]}}".encode())


def code(data):
    text = json.dumps(data.decode(errors="replace"))
    part = f"do: {text}" if data.endswith(b"\n") else f"if: {text}\n    do: note(1)"
    exercise(
        load("tiny.yaml", drafts={"tiny.yaml": f"{TINY}rules:\n  fuzzed:\n    after: pass\n    {part}\n".encode()}), 4
    )


@cache
def _wordy():
    return engine_of(goldenrule.load("soulless-kingdoms"))._checker


def card_text(data):
    """Text that checks is also compiled and played, now and then: that takes a hundred times as long."""
    text, checker = data.decode(errors="replace"), _wordy()
    checker.report, known = Report(), len(checker.rules.rules)
    try:
        fill_text(CardText(text), Text.given(text, "card"), "Fuzzed", checker)
    finally:
        del checker.rules.rules[known:]
    checker.report.stop_if_failed()
    if sum(data) % 64 == 0:
        errata = f"layer: event\nerrata: {{Dagger: {{text: {json.dumps(text)}}}}}".encode()
        exercise(load("soulless-kingdoms", ["errata.yaml"], drafts={"errata.yaml": errata}), 40)


_LIST = {}


@cache
def _with_decks():
    return load("soulless-kingdoms", drafts=_LIST)


def deck_list(data):
    _LIST["list"] = data
    _with_decks().check_deck("list")


def card_sheet(data):
    exercise(load("tiny.yaml", drafts={"tiny.yaml": f"{TINY}sheets: [cards.csv]\n".encode(), "cards.csv": data}), 1)


def scenario(data):
    for _, diagnostics in run_files([Path("fuzzed.yaml")], Runner({"fuzzed.yaml": data})).failures:
        raise goldenrule.RuleError(diagnostics)


def record(data):
    state = goldenrule.replay(data.decode(errors="replace"))
    state.log(0), state.view(0), state.game.restore(data.decode(errors="replace")).moves()


def _blocks(page, pattern):
    return [
        block.encode()
        for block in re.findall(r'(?ms)^```yaml title="[^"]+"\n(.*?)^```$', (DOCS / page).read_text("utf-8"))
        if re.search(pattern, block)
    ]


def _files(*patterns):
    return [file.read_bytes() for pattern in patterns for file in sorted(BUNDLED.glob(pattern))]


def _manuals_games():
    skirmish = b"".join(_blocks("skirmish.md", r"\A(?!phase:)"))
    parts = re.findall(
        r'(?ms)^```yaml title="duel/main.yaml"(?: append)?\n(.*?)^```$', (DOCS / "card-text.md").read_text("utf-8")
    )
    duel = "".join(parts).encode() + b"cards:\n"
    for line in re.findall(r"(?m)^\w+,(?:Spell|Ally),.*", (DOCS / "card-text.md").read_text("utf-8")):
        name, kind, power, _, text = next(csv.reader([line]))
        duel += f"  {name}: {{type: {kind}, power: {power or 0}, copies: 3, text: {json.dumps(text)}}}\n".encode()
    return [re.sub(rb"(?m)^(include|sheets):.*\n", b"", game) for game in (skirmish, duel)]


def _manuals_studies():
    """Some blocks carry on from an earlier one, and so have no head."""
    pages = {"bots": "teaching-bots.md", "measures": "measures.md"}
    for key, page in pages.items():
        for block in re.findall(
            r'(?ms)^```yaml title="[^"]+"(?: append)?\n(.*?)^```$', (DOCS / page).read_text("utf-8")
        ):
            yield (f"layer: auxiliary\n{key}:\n" * block.startswith(" ") + block).encode()


def _record():
    state = goldenrule.load("leduc-poker").start()
    state.apply("call")
    return [state.dump().encode(), state.sample(0).record().encode()]


CODE = [
    "count(player.hand) > 2 and not any(c in deck where c.power == max(d in cards by d.power))",
    "highest(c in deck where c.colour == red by c.power * 2 % 3) in top(deck, 2) + [card('Ant')]",
    "can damage(next(player), 1) or during turn or life[0] - 3 / 2 in 1..9",
    "first(sorted(p in players by p.life)).seat == position(reversed(distinct(notes)), 1) if same(notes) else false",
    "move top(deck, 1d2) to player.hand\nshuffle deck\nreveal player.hand to players\n",
    "player chooses 1..2 of deck as xs such that sum(c in xs by c.power) > 2\nfor c in xs where c.power > 1:\n  note(c.power)\n",
    "together for p in players:\n  p may choose c in deck to take\n  move c to bottom of p.field\n",
    "let n = roll(6)\nwhile n > 0:\n  n -= 1\n  if n == 2:\n    damage(players, n)\n  elif n == 1:\n    settle\n  else:\n    nothing\n",
    'player chooses:\n  "a" if life[0] > 1: pay 1 from player.life\n  "b": end turn\ncreate "Ant" in grave as c\nc.owner = player\n',
    'player may "stop": win by highest player.life then draw, capped\nelse: lose random(players)\n',
    "offer pass to player.opponents until one acts\ncancel\nactive = next(active)\n",
]
PREFERENCES = [
    "Never buy a Wrecker.",
    "Ferry the Passenger with the highest fare.",
    "Buy the dearest Boat if you own fewer than 4 Boats.",
    "Buy a Toll during your first 3 turns.",
    "Don't play a card that costs 3 or less unless you have one card in hand.",
    "Buy a card only if you have more coins than your opponent.",
    "Prefer Passengers.",
    "Choose the cheapest card.",
]
SEEDS = {
    rule_file: lambda: [
        TINY.encode(),
        *_manuals_games(),
        *_files("leduc-poker/main.yaml", "hearts/[ae]*/*.yaml"),
        *_blocks("layers.md", "hearts"),
    ],
    study: lambda: [*_manuals_studies()],
    preference: lambda: [each.encode() for each in PREFERENCES],
    code: lambda: [each.encode() for each in CODE],
    card_text: lambda: [text.printed.encode() for text in _wordy().rules.texts],
    deck_list: lambda: [
        b"Main Deck (5)\n3x Iron Sword (SET) 12\nShatter x2 // ok\n1. Foil\nTotal: 5\nSideboard\nSB: 1 Dagger\n",
        b'My deck\n\nQty;Name;Section\n3.0;"Iron Sword";main\n',
        b'<?xml version="1.0"?><deck><zone name="main"><card number="3" name="Dagger"/></zone><Cards Quantity="1" Name="Foil"/></deck>',
    ],
    card_sheet: lambda: [b'Set one\n\nName,Colour,Power,Qty,Draft,Art\nElk,red,3.0,2,,x\n"Fox, Red",blue,1,1,yes,\n'],
    scenario: lambda: [
        *_files("leduc-poker/scenarios/*.yaml"),
        *(each.replace(b"with: [no-moon.yaml]\n", b"") for each in _blocks("scenarios.md", "scenarios:")),
    ],
    record: _record,
}
