"""A game's result in words."""

from __future__ import annotations

from ..interpreter.runtime.outcomes import Result


def result_lines(result: Result) -> list[str]:
    seats = [str(seat) for seat in result.winners]
    who = (
        f"Seats {', '.join(seats[:-1])} and {seats[-1]} win"
        if len(seats) > 1
        else f"Seat {seats[0]} wins"
        if seats
        else "A draw"
    )
    scores = ", ".join(f"seat {seat}: {score}" for seat, score in enumerate(result.scores))
    return [f"{who} ({result.ending}{', at the cap' if result.capped else ''}).", f"Scores: {scores}"]
