"""Points that a judge gives or takes away, and the drawbacks that players take for points."""

from __future__ import annotations

import re
from fractions import Fraction

from ...dsl.diagnostics import nearest
from ...dsl.english.inflection import listed
from ...dsl.reading.folding import folded
from ...dsl.tournament import Award
from ...dsl.wording import points_words, spaced
from .day import Day, Grant, Round
from .event import Event
from .ledger import Told
from .lookup import player_called, refusal, round_numbered
from .registration import clean_name


def grant(event: Event, day: Day, name: str, what: str, why: str, times: int, number: int | None) -> Told:
    """`what` is one of the event's awards, or a number of points."""
    player, round = player_called(day, name), round_numbered(day, number)
    if re.fullmatch(r"[-+]?[0-9]{1,6}(\.[0-9]{1,2})?", what):
        given = Grant(player, round.number, clean_name(why or "a judge's decision"), str(Fraction(what)), times)
    else:
        award = _award_called(event, what, round)
        _need_it_to_be_open(award, day, player, round, times)
        given = Grant(player, round.number, award.name, str(award.points), times, is_award=True)
    day.grants.append(given)
    points = Fraction(given.points) * times
    change = f"{'loses' if points < 0 else 'gets'} {points_words(abs(points))}"
    return Told(f"Round {round.number}: {day.name(player)} {change} for {given.reason}.")


def revoke(day: Day, name: str, what: str, number: int | None) -> Told:
    player, round = player_called(day, name), round_numbered(day, number).number
    theirs = [each for each in day.grants if (each.player, each.round) == (player, round)]
    for each in (each for each in reversed(theirs) if folded(spaced(each.reason)) == folded(spaced(what))):
        day.grants.remove(each)
        return Told(f"Round {round}: {day.name(player)} no longer has the points for {each.reason}.")
    help = f"They have {listed([each.reason for each in theirs])}." if theirs else "Check the name and the round."
    message = f"A judge has not given {day.name(player)} “{what[:100]}” in round {round}."
    raise refusal(message, help, f"round {round}", "unknown-name")


def on_offer(event: Event, round: Round) -> list[Award]:
    return [each for each in event.plan.scoring.awards if not each.drawn or each.name in round.drawn]


def _award_called(event: Event, typed: str, round: Round) -> Award:
    offered, place = on_offer(event, round), f"round {round.number}"
    for award in (each for each in event.plan.scoring.awards if folded(spaced(each.name)) == folded(spaced(typed))):
        if award not in offered:
            raise refusal(f"{award.name} was not drawn for this round.", f"It has {listed(round.drawn)}.", place)
        return award
    names = [each.name for each in offered]
    help = f"Did you mean {listed(nearest(typed, names) or names, 'or')}?" if names else "Give a number of points."
    raise refusal(f"This event has no award called “{typed[:100]}”.", help, place, "unknown-name")


def _need_it_to_be_open(award: Award, day: Day, player: int, round: Round, times: int) -> None:
    place, name = f"round {round.number}", day.name(player)
    theirs = [
        each for each in day.grants if (each.player, each.round, each.reason) == (player, round.number, award.name)
    ]
    if award.once and (theirs or times > 1):
        raise refusal(f"{name} can have {award.name} only once in a round.", "Check the round.", place, "duplicate")
    matches = [match for match in day.matches_in(round.number) if player in match.players]
    if award.drawback and not any(len(match.players) > 1 for match in matches):
        raise refusal(f"{name} has no match in this round to take a drawback in.", "Check the round.", place)
    if any(
        award.name in game.earned[each.players.index(player)] for each in matches for game in each.games if game.earned
    ):
        help = "To add more, give a number of points."
        raise refusal(f"{name} already has {award.name} from the record of a game.", help, place, "duplicate")
