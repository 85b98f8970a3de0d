"""What some rehearsals say of an event."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from ...dsl.wording import counted
from ..lab.estimates import share
from ..publish.sheets import Cell, Share, Sheet
from .event import Event
from .rehearsal import Rehearsal, Run


def forecast(event: Event, rehearsal: Rehearsal, runs: Sequence[Run]) -> dict[str, Any]:
    """As JSON data."""

    def total(figure: str) -> Counter[str]:
        return sum((getattr(run, figure) for run in runs), Counter[str]())

    minutes, games, wins = [run.minutes.total() for run in runs], total("games"), total("wins")
    stages = [
        {
            "stage": stage.name,
            **{figure: total(figure)[stage.name] / len(runs) for figure in ("rounds", "matches", "minutes")},
            "at_time": total("at_time")[stage.name] / max(total("matches")[stage.name], 1) if stage.minutes else None,
        }
        for stage in event.plan.stages
    ]
    shares = {deck: share(wins[deck], games[deck]) for deck in games}
    decks = [
        {"deck": deck, "games": games[deck], "wins": won.value, "low": won.low, "high": won.high}
        for deck, won in sorted(shares.items(), key=lambda each: (-each[1].value, each[0]))
    ]
    return {
        "rehearsals": len(runs),
        "players": len(rehearsal.players),
        "minutes": {"mean": fmean(minutes), "least": min(minutes), "most": max(minutes)},
        "stages": stages,
        "decks": decks,
        "titles": dict(Counter(run.champion for run in runs if run.champion.strip(" +")).most_common()),
    }


def forecast_sheets(event: Event, rehearsal: Rehearsal, found: dict[str, Any]) -> list[Sheet]:
    mean, least, most = (_clock(found["minutes"][key]) for key in ("mean", "least", "most"))
    spread = f", and from {least} to {most}" * (least != most)
    notes = [
        f"Play takes {mean} on average{spread}. Add your own time between rounds.",
        f"This takes a person to need {rehearsal.pace:g} seconds for each choice.",
    ]
    rows: list[list[Cell]] = [
        [
            *(event.stage(each["stage"]).title, round(each["rounds"], 1), round(each["matches"], 1)),
            *(_clock(each["minutes"]), None if each["at_time"] is None else Share(each["at_time"])),
        ]
        for each in found["stages"]
    ]
    if not found["decks"] and event.engine.rules.decks and not event.box:
        notes.append("Everyone played the same deck, so none can be favoured.")
    heading = f"{counted(found['rehearsals'], 'rehearsal')} with {counted(found['players'], 'player')}"
    columns = ["Stage", "Rounds", "Matches", "Length", "Matches that reach time"]
    length = Sheet(event.title, heading, notes, columns, rows).without_empty(columns[-1])
    return [length, *([_decks(event, rehearsal, found)] if found["decks"] else [])]


def _decks(event: Event, rehearsal: Rehearsal, found: dict[str, Any]) -> Sheet:
    best, *others = decks = found["decks"]
    is_clear = any(best["low"] > each["high"] for each in others)
    verdict = f"The event favours {best['deck']}." if is_clear else "No deck is clearly favoured, in this many games."
    notes = [verdict, f"The {rehearsal.bot} bot played. Games between copies of one deck are left out."]
    rows: list[list[Cell]] = [
        [
            each["deck"],
            each["games"],
            *(Share(each[key]) for key in ("wins", "low", "high")),
            found["titles"].get(each["deck"], 0),
        ]
        for each in decks
    ]
    columns = ["Deck", "Games", "Won", "At least", "At most", "Titles"]
    return Sheet(event.title, "Decks", notes, columns, rows).without_empty("Titles")


def _clock(minutes: float) -> str:
    hours, rest = divmod(round(minutes), 60)
    return " ".join([counted(hours, "hour")] * bool(hours) + [counted(rest, "minute")] * bool(rest or not hours))
