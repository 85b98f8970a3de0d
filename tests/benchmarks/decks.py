"""A large event's deck check: `python tests/benchmarks/decks.py`. Times are the least CPU time of the whole command."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

CARDS, LISTS, MISSPELT = 35_000, 200, 3  # of the 32 lines of each list
GAME = """\
sheets: [cards.csv]
components: {attributes: {cost: number}}
decks: {sections: {main_deck: {}, sideboard: {}}}
ban: {list: bans.txt}
rules:
  size: {deck: count(main_deck) >= 60}
  copy-limit: {each: card, deck: copies(card) <= 4}
"""


def word(chance):
    return "".join(chance.choice("bcdfghlmnprst") + chance.choice("aeiou") for _ in range(chance.randint(2, 4))).title()


def misspelt(name, chance):
    at = chance.randrange(len(name))
    return name[:at] + chance.choice(["", "q", name[at] * 2]) + name[at + 1 :]


def write_event():
    chance = random.Random(0)
    names = sorted({f"{word(chance)} {word(chance)}" for _ in range(CARDS)})
    Path("lists").mkdir()
    Path("main.yaml").write_text(GAME)
    Path("cards.csv").write_text("name,cost\n" + "".join(f"{name},{len(name) % 7}\n" for name in names))
    Path("bans.txt").write_text("\n".join(chance.sample(names, 60)))
    for number in range(LISTS):
        cards = chance.sample(names, 32)
        for line in chance.sample(range(32), MISSPELT):
            cards[line] = misspelt(cards[line], chance)
        lines = [f"{chance.randint(1, 4)} {card} (SET) {chance.randint(1, 300)}" for card in cards]
        text = "\n".join([f"{word(chance)} control", *lines[:26], "", "Sideboard", *lines[26:]])
        Path(f"lists/{number:03}.txt").write_text(text)


def cost(lists):
    command = subprocess.Popen([sys.executable, "-m", "goldenrule", "deck", ".", lists], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(command.pid, 0)
    assert os.waitstatus_to_exitcode(status) == 1
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def main():
    os.chdir(tempfile.mkdtemp())
    write_event()
    one, many = map(min, zip(*((cost("lists/000.txt"), cost("lists")) for _ in range(5)), strict=True))
    for name, (seconds, megabytes) in (("one list", one), (f"{LISTS} lists", many)):
        print(f"{name:<10} against {CARDS:,} cards: {seconds:5.2f} s, {megabytes} MB, {seconds / one[0]:4.2f}x")


if __name__ == "__main__":
    main()
