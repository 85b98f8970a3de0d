"""A tournament's format in words, with which its rule sheet opens."""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.english.inflection import listed
from ...dsl.tournament import Award, Lineup, Scoring, Sealed, Stage, Starter, Tournament
from ...dsl.wording import counted, decimal, points_words, spaced
from .entries import RuleEntry, label

_STARTERS = {
    "higher seed": "the player named first",
    "loser": "the last game's loser",
    "winner": "the last game's winner",
}
_RETIRING = {
    "winner": "A deck that wins is not played again in that match.",
    "loser": "A deck that loses is not played again in that match.",
}
_TIEBREAKS = {
    "opponents' match wins": "the share of matches that their opponents won",
    "game wins": "the share of games that they won",
    "opponents' game wins": "the share of games that their opponents won",
    "match wins": "the share of matches that they won",
    "head to head": "their matches against each other",
    "opponents' points": "their opponents' points",
    "awards": "their points from awards",
}


def format_entries(plan: Tournament) -> Iterator[RuleEntry]:
    def entry(key: str, name: str, *sentences: str) -> RuleEntry:
        layer = plan.layers.get(key) or plan.layers["tournament"]
        return RuleEntry(name, " ".join(filter(None, sentences)), label(layer))

    for stage in plan.stages:
        carried = "Points carry over." * (stage is not plan.stages[0] and stage.pairing != "elimination")
        yield entry("tournament", stage.title, _pairing(stage), carried, match_words(stage), *match_rules(stage))
    if plan.stages or "standings" in plan.layers:
        yield entry("standings", "Points", _points(plan.scoring), _tiebreaks(plan.scoring))
    yield from (entry("standings", each.name, award_words(each)) for each in plan.scoring.awards)
    if drawn := [each.name for each in plan.scoring.awards if each.drawn]:
        many = plan.scoring.drawn_each_round
        yield entry("standings", "Drawn awards", f"Each round has {many} of these, drawn at random: {listed(drawn)}.")
    if "lineup" in plan.layers:
        yield entry("lineup", "Line-up", *_lineup(plan.lineup))
    if plan.sealed:
        yield entry("sealed", "Boosters", _boosters(plan.sealed))


def _pairing(stage: Stage) -> str:
    tables = f", at tables of {stage.table_size}" * (stage.table_size > 2)
    if stage.pairing == "elimination":
        how = f"Single elimination{tables}"
    elif stage.pairing == "round robin":
        how = f"{counted(stage.rounds, 'round')} of a round robin" if stage.rounds else "Everyone plays everyone"
    else:
        how = counted(stage.rounds, "Swiss round") if stage.rounds else "As many Swiss rounds as the players need"
        how += tables
    return f"{how}, for the top {stage.players}." if stage.players else f"{how}."


def match_words(stage: Stage) -> str:
    length = f"Best of {stage.best_of}" if stage.best_of > 1 else "One game"
    return f"{length}, in {counted(stage.minutes, 'minute')}." if stage.minutes else f"{length}."


def match_rules(stage: Stage) -> Iterator[str]:
    if stage.first_start:
        yield _starting("In the first game" if stage.best_of > 1 else "In each game", stage.first_start)
    if stage.next_start:
        is_alternate = stage.next_start.who == "alternate"
        yield "The players then take turns to start." if is_alternate else _starting("In later games", stage.next_start)
    for number, use in enumerate(stage.decks, 1):
        if use == "swapped":
            yield f"In game {number}, each plays the other's deck."
        elif use == "bid":
            price = f"The higher bidder plays it, with that much less {spaced(stage.bid_lowers)}."
            yield f"Before game {number}, the players bid for the deck that won last. {price}"
    if stage.pairing == "elimination":
        yield "A match cannot be drawn: if it is level, play goes on."


def _starting(when: str, starter: Starter) -> str:
    return f"{when}, {_STARTERS[starter.who]} {'chooses who starts' if starter.chooses else 'starts'}."


def _points(scoring: Scoring) -> str:
    if scoring.places:
        return (
            f"From first place down: {listed(list(map(decimal, scoring.places)))}. A bye gives {decimal(scoring.bye)}."
        )
    figures = (f"{decimal(getattr(scoring, each))} for a {each}" for each in ("win", "draw", "loss", "bye"))
    return f"{listed(list(figures))}."


def _tiebreaks(scoring: Scoring) -> str:
    order = [*(_TIEBREAKS[each] for each in scoring.tiebreaks), "lot"]
    return f"Players on the same points are ordered by {', then by '.join(order)}."


def award_words(award: Award) -> str:
    points = points_words(award.points)
    if award.drawback:
        how = f"You may take this drawback for a round, for {points}: {award.drawback}"
    else:
        link = "each time" if award.repeats and not award.once else "when"
        how = f"{points} {link} {award.when[:1].lower()}{award.when[1:]}" if award.when else f"{points}, from a judge"
        how += ", at most once in a round." if award.once else "."
    return f"{how} {award.says}".strip()


def _lineup(lineup: Lineup) -> Iterator[str]:
    yield f"Each player brings {lineup.decks} decks."
    yield from (f"All must have the same {trait}." for trait in lineup.same)
    yield from (f"No two may have the same {trait}." for trait in lineup.different)
    if lineup.copies:
        yield f"Together they may have at most {lineup.copies} of any card."
    if lineup.ignoring:
        yield f"For this, {listed(list(map(spaced, lineup.ignoring)))} cards do not count."
    if lineup.shared_with_first:
        yield f"Each of the others must share at least {counted(lineup.shared_with_first, 'card')} with the first."
    if lineup.bans:
        yield f"Before a match, each player may ban {lineup.bans} of their opponent's decks."
    if lineup.retires:
        yield _RETIRING[lineup.retires]


def _boosters(sealed: Sealed) -> str:
    holds = listed([f"{slot.count} {slot.words}" for slot in sealed.slots])
    free = f", and any number of {listed([str(each.words) for each in sealed.free])}" * bool(sealed.free)
    return (
        f"Each player opens {counted(sealed.boosters, 'booster')} of {holds}. A deck may have only those cards{free}."
    )
