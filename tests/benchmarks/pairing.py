"""What pairing 1,000 players costs. Run it with `python tests/benchmarks/pairing.py`.

Each round is paired through the day's file, as the command does it, and timed by CPU time.
"""

import random
import tempfile
import time
from functools import partial
from pathlib import Path

from goldenrule.app.tournament import results, rounds
from goldenrule.app.tournament.day import Player, meetings
from goldenrule.app.tournament.event import Event
from goldenrule.app.tournament.ledger import Told

PLAYERS, ROUNDS = 1000, 10
STAGES = {
    "Swiss": ("soulless-kingdoms", "swiss", ["1-0"] * 9 + ["0-1"] * 9 + ["draw"]),
    "pods of four": ("hearts", "pods", ["1-0-0-0", "0-1-0-0", "0-0-1-0", "0-0-0-1"]),
    "round robin": ("soulless-kingdoms", "round robin", ["1-0", "0-1"]),
}


def register(day):
    day.players += [Player(f"Player {number}") for number in range(PLAYERS)]
    return Told("Registered.")


def report(event, scores, chance, day):
    for match in (match for match in day.matches if match.is_open):
        results.enter_score(event, day, match, [chance.choice(scores)])
    return Told("Reported.")


for name, (game, pairing, scores) in STAGES.items():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "open.yaml")
        file.write_text(f"layer: event\ngame: {game}\ntournament: {{all: {{pairing: {pairing}, rounds: {ROUNDS}}}}}")
        event, chance, seconds = Event(file), random.Random(0), []
        event.ledger.change(register)
        for _ in range(ROUNDS):
            start = time.process_time()
            day, _ = event.ledger.change(partial(rounds.pair, event))
            seconds.append(time.process_time() - start)
            event.ledger.change(partial(report, event, scores, chance))
        again = sum(times - 1 for times in meetings(day.matches).values())
        print(f"{name}: {min(seconds):.1f} to {max(seconds):.1f} seconds a round; {again} pairs met again")
