"""Takes a game's result from its record, which must be of this table's decks and this round's rules."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice, permutations, zip_longest

from ...dsl.diagnostics import RuleError
from ...dsl.english.inflection import listed
from ...dsl.ruleset import Sections
from ...interpreter.api import Game, IllegalMove, Inspector, Result, State
from .awards import on_offer
from .day import Day, Deck, DeckOf, GameResult, Match
from .event import Event
from .ledger import Told
from .lookup import place_of, player_at, refusal
from .next_game import NextGame
from .registration import deck_problems
from .results import add_game, upcoming
from .scores import places_by

_MOST_SEATINGS = 5040


def enter_record(event: Event, day: Day, match: Match, played: State, seated: Sequence[str] = ()) -> Told:
    """`seated` names the players from seat 0 on, where neither their decks nor the match's rules show it."""
    game, digest = upcoming(event, day, match), _digest(played)
    _need_a_whole_game(game, played)
    for other in (each for each in day.matches if any(digest == result.record for result in each.games)):
        raise _refusal(game, f"This game has been entered before, for {place_of(other)}.", "Check the file.")
    seats, decks = _seating(game, Inspector(played).opening.decks, seated)
    rules = game.rules(seats)
    for deck, sections in zip(decks, Inspector(played).opening.decks, strict=False):
        owner = day.players[deck.owner]
        for problem in deck_problems(event, rules, owner, Deck(owner.name, sections)):
            raise _refusal(
                game, f"{owner.name}'s deck is not legal in this game. {problem}", "Ask a judge for a result."
            )
    result = result_of(game, _replayed(game, rules, played), seats, decks)
    result.record = digest
    return add_game(event, day, match, result)


def result_of(game: NextGame, ended: State, seats: list[int], decks: Sequence[DeckOf | None]) -> GameResult:
    counted = [each for each in on_offer(game.event, game.round) if each.counter]
    counters = ended.view(None)["counters"] if counted else {}
    places = _places(ended.result) if ended.result else [1] * len(seats)
    order = [seats.index(player) for player in game.match.players]
    earned = [{each.name: times for each in counted if (times := counters[f"{each.counter}[{at}]"])} for at in order]
    return GameResult([places[at] for at in order], [decks[at] for at in order], game.starter, earned)


def _places(result: Result) -> list[int]:
    """After the winners come the others, by their scores. Low ones are good if the winners have the lowest."""
    scores, winners = result.scores, result.winners
    sign = 0 if not winners else -1 if all(scores[seat] == min(scores) for seat in winners) else 1
    return places_by([(1, 0) if seat in winners else (0, sign * score) for seat, score in enumerate(scores)])


def _digest(played: State) -> str:
    opening = Inspector(played).opening
    return hashlib.sha256(repr((opening.seed, opening.decks, Inspector(played).deeds)).encode()).hexdigest()


def _refusal(game: NextGame, message: str, help: str) -> RuleError:
    return refusal(message, help, place_of(game.match), "bad-record")


def _need_a_whole_game(game: NextGame, played: State) -> None:
    inside, ours = Inspector(played), game.event.game
    if played.game.name != ours.name or bool(inside.opening.decks) != bool(game.event.engine.rules.decks):
        raise _refusal(game, f"This is not a record of {ours.title} as it is played here.", "Check the file.")
    if played.players != len(game.match.players):
        message = f"This game had {played.players} players, and the table has {len(game.match.players)}."
        raise _refusal(game, message, "Check the file and the table.")
    if inside.opening.position or any(isinstance(deed, dict) and "signal" not in deed for deed in inside.deeds):
        raise _refusal(game, "This game was set up or altered from outside.", "Enter its result by hand.")
    if played.result is None:
        raise _refusal(game, "This game is not finished.", "Play it to its end, or enter its result by hand.")


def _seating(game: NextGame, lists: list[Sections], named: Sequence[str]) -> tuple[list[int], list[DeckOf]]:
    """The players from seat 0 on, and the deck of each."""
    day, is_fixed = game.day, game.start is not None and not game.start.chooses
    given = tuple(player_at(day, game.match, name) for name in named)
    if given and sorted(given) != sorted(game.seats):
        raise _refusal(game, "The seats need each player once.", f"Name {listed(day.names(game.seats))}.")
    orders: Iterator[tuple[int, ...]] = iter([given]) if given else islice(permutations(game.seats), _MOST_SEATINGS)
    for seats in orders:  # those that begin with the starter come first
        fitting = [_fitting(game, player, sections) for player, sections in zip_longest(seats, lists)]
        if all(fitting) and (not is_fixed or seats[0] == game.starter):
            return list(seats), [_only(game, decks) for decks in fitting]
        if all(fitting):
            message = f"{day.name(seats[0])} has the first seat in this record, which is {day.name(game.seats[0])}'s."
            raise _refusal(game, message, game.words())
    message = (
        f"The decks in this record are not those that {listed(day.names(game.seats))} may play in game {game.number}."
    )
    raise _refusal(game, message, game.words() or "Check the file and the table.")


def _fitting(game: NextGame, player: int, sections: Sections | None) -> list[DeckOf]:
    """Where no list was handed in, any fits."""

    def filled(deck: Sections) -> Sections:
        return {name: cards for name, cards in deck.items() if cards}

    def fits(deck: DeckOf) -> bool:
        lists = game.day.players[deck.owner].decks
        return not (lists and sections) or filled(lists[deck.number].sections) == filled(sections or {})

    return list(filter(fits, game.decks_for(player)))


def _only(game: NextGame, fitting: list[DeckOf]) -> DeckOf:
    owner = game.day.players[fitting[0].owner]
    if len(fitting) > 1 and not owner.decks and game.event.plan.lineup.retires:
        message = f"Nothing shows which of {owner.name}'s decks this is."
        raise _refusal(game, message, "Hand in their lists, or enter the game by hand.")
    return fitting[0]


def _replayed(game: NextGame, rules: Game, played: State) -> State:
    """Whatever rules the record holds, the game must go just the same under ours."""
    theirs = Inspector(played)
    ours, where = State.open(rules, theirs.opening, traced=True), ""
    for number, deed in enumerate(theirs.deeds, 1):
        try:
            Inspector(ours).take(deed)
        except IllegalMove as illegal:
            where = f"Move {number}, “{illegal.move}”, could not have been made."
            break
    for due, seen in zip_longest(ours.log(None), played.log(None)):
        if due != seen and due and seen:
            where = f"It has “{seen.strip()}” where they give “{due.strip()}”."
            break
    assert played.result
    if (
        where
        or not ours.result
        or (ours.result.winners, ours.result.scores) != (played.result.winners, played.result.scores)
    ):
        message = f"This game was not played under the rules of round {game.round.number}, game {game.number}."
        help = "Play it with `tournament play`, which knows them, or enter its result by hand."
        raise _refusal(game, f"{message} {where or 'It would not have ended so.'}", help)
    return ours
