"""What reading English costs. Run it with `python tests/benchmarks/english.py`.

Each measure takes turns with its yardstick, and is timed by CPU time. A ratio is the median over the rounds.
"""

import csv
import itertools
import statistics
import tempfile
import time
from pathlib import Path

import goldenrule

ROUNDS, CARDS = 9, 500
# No two cards get the same text, though many differ only in their numbers.
SHORT = (
    "Deal {n} damage to target opponent. You heal {m} HP.",
    "Draw {n} cards. Take {m} damage.",
    "[Use] Each opponent discards {n} cards. You heal {m} HP.",
    "[End of Turn] If your HP is {n} or less, draw {m} cards.",
    "Your weapons deal {n} more damage. You have {m} more resistance.",
)
LONG = (
    "Deal {n} damage to target opponent and gain {m} HP.",
    "Draw {n} cards, then discard {m} cards.",
    "Whenever you equip a Weapon with die {n} or more, heal {m} HP.",
    "Your Weapons deal {n} more damage while you have {m} HP or less.",
    "Destroy target Shield with block chance {n} or less. Each opponent loses {m} HP.",
    "At the start of your turn, if you have {n} or more cards in hand, you may pay {m} HP to draw a card.",
    "You may discard {n} cards. If you do, deal {m} damage to each opponent.",
    "Put {n} charges on target Item with {m} or more charges.",
)
TYPED = ("", "Whenever a player ", "Players can't play ", "At the start of each round, the player with the ")


def layer(folder, name, shapes):
    numbers = itertools.product(range(2, 12), range(2, 12), shapes)
    texts = [text.format(n=n, m=m) for n, m, text in itertools.islice(numbers, CARDS)]
    with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ([f"Card {at}", "Item", text] for at, text in enumerate(texts))
        csv.writer(file).writerows([["name", "type", "text"], *rows])
    path = folder / f"{name}.yaml"
    path.write_text(f"layer: auxiliary\nsheets: [{name}.csv]\n", encoding="utf-8")
    return str(path)


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(name, ours, yardstick):
    ours(), yardstick()
    rounds = [(seconds(ours), seconds(yardstick)) for _ in range(ROUNDS)]
    own, other = (1000 * statistics.median(column) for column in zip(*rounds, strict=True))
    print(f"{name:<72} {own:7.1f} ms against {other:6.1f} ms {statistics.median(a / b for a, b in rounds):6.3f}x")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for name, shapes in {"no": [""] * 5, "short": SHORT, "long": LONG}.items():
            cards = [layer(Path(folder), name, shapes)]
            compare(
                f"loading {CARDS} cards with {name} text, against the bare game",
                lambda cards=cards: goldenrule.load("soulless-kingdoms", cards),
                lambda: goldenrule.load("soulless-kingdoms"),
            )
    game = goldenrule.load("soulless-kingdoms")
    for typed in TYPED:
        compare(f"completing “{typed}”", lambda typed=typed: game.complete(typed), lambda: goldenrule.load("hearts"))


if __name__ == "__main__":
    main()
