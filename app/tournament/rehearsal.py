"""Lets bots play a whole event, to see how long it runs and which decks it favours. Nothing is stored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from ...dsl.ruleset import Sections
from ...interpreter.api import IllegalMove, Opening, State, chance, engine_of
from ..lab.bots import MOST_DECISIONS
from ..lab.learning.training import Progress, trained
from ..lab.seats import kind_of, make_bot
from .day import Bid, Day, Deck, Match, Player
from .event import Event
from .lookup import PLAYERS, refusal
from .next_game import NextGame
from .records import result_of
from .results import add_game, settle
from .rounds import next_stage, pair
from .scores import games_so_far
from .standings import standings

T = TypeVar("T")
_MOST_EXTRA_GAMES = 10  # of an elimination match that stays level. Then the higher seed goes on
_DECKS_LEARNT = 6
_MOST_MENDS = 500  # of a deck that is built from a pool


@dataclass(frozen=True)
class Rehearsal:
    """All that a worker needs."""

    file: Path
    players: list[Player]
    bot: str
    pace: float  # seconds that a person takes over a choice
    seed: int
    weights: bytes = b""  # what the bot has learnt, if it is one that learns


@dataclass
class Run:
    """What one rehearsal came to."""

    minutes: Counter[str] = field(default_factory=Counter)  # these four are by stage
    rounds: Counter[str] = field(default_factory=Counter)
    matches: Counter[str] = field(default_factory=Counter)
    at_time: Counter[str] = field(default_factory=Counter)
    games: Counter[str] = field(default_factory=Counter)  # these two are by deck, against other decks
    wins: Counter[str] = field(default_factory=Counter)
    champion: str = ""


def weights_for(bot: str, event: Event, players: Sequence[Player], progress: Progress) -> bytes:
    """A bot learns the event's game once, with the decks of its first players, and not for each pairing."""
    if not kind_of(bot).sharpness:
        return b""
    seats = event.game.default_players
    decks = [player.decks[0].sections for player in players if player.decks][: max(seats, _DECKS_LEARNT)]
    decks = decks if len(decks) >= seats else event.engine.opening(seats, 0, None).decks
    return trained(event.game, seats, decks, kind_of(bot).games, progress=progress)


def brought(player: Player) -> str:
    return " + ".join(deck.name for deck in player.decks)


def field_of(
    event: Event, registered: list[Player], count: int, files: Sequence[Path]
) -> tuple[list[Player], list[str]]:
    """The players, and what to know of their decks. Any who lack one take `files`, or others' decks, or the game's."""
    rules, many = event.engine.rules, event.plan.lineup.decks
    if not event.can_be_played:
        message = f"{event.game.title} is only a pool of cards, so bots cannot play it."
        raise refusal(message, "Rehearse an event of a game that has rules of play.", str(event.file))
    if files and rules.decks is None:
        raise refusal(f"Players bring no decks to {event.game.title}.", "Leave the decks out.", "--deck", "bad-deck")
    players = [*registered[:count], *(Player(f"Player {number + 1}") for number in range(len(registered), count))]
    if rules.decks is None or (event.box and not files):
        return players, []
    theirs = [] if files else [each.decks for each in registered if len(each.decks) == many]
    reports = [] if theirs else [event.game.check_deck(file) for file in files or rules.decks.default]
    decks = [Deck(Path(report.file).stem, report.sections) for report in reports]
    spare = theirs or [[decks[(first + each) % len(decks)] for each in range(many)] for first in range(len(decks))]
    if not spare:
        raise refusal("The bots have no decks to play.", "Name some with `--deck`.", "--deck", "bad-deck")
    for number, player in enumerate(players):
        player.decks = player.decks if theirs and len(player.decks) == many else spare[number % len(spare)]
    illegal = ((Path(each.file).stem, each.problems[0].message) for each in reports if each.problems)
    return players, [f"{name} is played as it is, though not legal here. {why}" for name, why in illegal]


def rehearse(rehearsal: Rehearsal, numbers: range) -> list[Run]:
    event = Event(rehearsal.file)
    return [_run(rehearsal, event, number) for number in numbers]


def _run(rehearsal: Rehearsal, event: Event, number: int) -> Run:
    run = Run()
    lots = chance.Stream(rehearsal.seed, chance.SERIES_STREAM, number)
    day = Day(chance.next_word(lots), chance.next_word(lots), deepcopy(rehearsal.players))
    for at, player in enumerate(day.players):
        if event.box and not player.decks:
            pool = player.pool or event.box.pool(day.booster_seed, at)
            player.decks = [Deck("", _built_from(event, pool, lots))] * event.plan.lineup.decks
    while not day.rounds or next_stage(event, day):
        pair(event, day)
        stage = event.stage(day.rounds[-1].stage)
        lengths = [_play_match(rehearsal, event, day, each, lots, run) for each in day.matches if each.is_open]
        run.minutes[stage.name] += round(max(lengths, default=0))
        run.rounds[stage.name] += 1
        run.matches[stage.name] += len(lengths)
        run.at_time[stage.name] += sum(length >= stage.minutes for length in lengths) if stage.minutes else 0
    run.champion = brought(day.players[standings(event.plan, day)[0].player])
    return run


def _play_match(rehearsal: Rehearsal, event: Event, day: Day, match: Match, lots: chance.Stream, run: Run) -> float:
    """Returns its minutes. Bans and decks are chosen at random, and every bid is 0."""
    minutes, game = 0.0, NextGame(event, day, match)
    for player in match.players * event.plan.lineup.bans:
        match.banned.append(_any(game.decks_for(player), lots))
    while match.score is None:
        game = NextGame(event, day, match)
        stage, so_far = game.stage, games_so_far(match)
        must_go_on = stage.pairing == "elimination" and so_far.is_draw
        if must_go_on and game.number > stage.best_of + _MOST_EXTRA_GAMES:
            so_far.places = list(range(1, len(match.players) + 1))
        elif must_go_on or not stage.minutes or minutes < stage.minutes:
            match.bid = Bid(_any(match.players, lots), 0) if game.prize else None
            left = None if stage.minutes is None else stage.minutes - minutes
            minutes += _play_game(rehearsal, game, left, lots, run)
            continue
        settle(event, day, match, so_far)
    return minutes


def _play_game(rehearsal: Rehearsal, game: NextGame, minutes: float | None, lots: chance.Stream, run: Run) -> float:
    seats, seed, choices = game.seats, chance.next_word(lots), 0
    picked = [_any(game.decks_for(player), lots) for player in seats]
    decks = [lists[each.number] for each in picked if (lists := game.day.players[each.owner].decks)]
    state = State.open(game.rules(seats), Opening(len(seats), seed, [deck.sections for deck in decks]), traced=False)
    bots = [make_bot(rehearsal.bot, seed, seat, weights=rehearsal.weights) for seat in range(len(seats))]
    can_be_called, is_called = engine_of(state.game).rules.time is not None, False
    for _ in range(MOST_DECISIONS):
        if state.to_act is None:
            break
        if minutes is not None and not is_called and choices * rehearsal.pace >= 60 * minutes:
            if not can_be_called and game.stage.pairing != "elimination":
                break  # an unfinished game is drawn
            with suppress(IllegalMove):  # a choice is under way, or the event has no rule for time
                state.signal("time")
                is_called = True
                continue
        choices += len(state.moves()) > 1
        state.apply(bots[state.to_act].choose(state))
    add_game(game.event, game.day, game.match, result_of(game, state, seats, picked))
    if len({deck.name for deck in decks}) > 1 and all(deck.name for deck in decks):
        run.games.update(deck.name for deck in decks)
        run.wins.update(decks[seat].name for seat in (state.result.winners if state.result else ()))
    return choices * rehearsal.pace / 60


def _any(options: Sequence[T], lots: chance.Stream) -> T:
    return options[chance.below(lots, len(options))]


def _built_from(event: Event, pool: dict[str, int], lots: chance.Stream) -> Sections:
    """The whole pool, less each card that a rule names, and cut down or filled up with free cards until it is legal."""
    cards, free = Counter(pool), sorted(event.box.free) if event.box else []
    for _ in range(_MOST_MENDS):
        report = event.game.check_deck(+cards)
        if report.legal:
            return report.sections
        problem = report.problems[0]
        has, wanted = problem.figures or (1, 0)
        if has < wanted and free and not problem.card:
            cards[_any(free, lots)] += 1
        elif has > wanted and cards.total():
            cards[problem.card or _any(list(cards.elements()), lots)] -= 1
        else:
            break
    message = f"The bots cannot build a legal deck from a pool. {problem.message}"
    raise refusal(message, "Give players more boosters or free cards, or ask for smaller decks.", PLAYERS, "bad-deck")
