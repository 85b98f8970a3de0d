"""Enters what happens at a table: a match's score or a single game, a ban, a bid, and corrections."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

from ...dsl.wording import counted, spaced
from ...interpreter.api import engine_of
from .day import Bid, Day, GameResult, Match, Score
from .eliminations import going_on
from .event import Event
from .ledger import Told
from .lookup import place_of, player_at, refusal
from .next_game import NextGame
from .rounds import last_cut
from .scores import games_so_far, is_decided, lead_words, read_places, read_score, score_words


def enter_score(event: Event, day: Day, match: Match, words: Sequence[str]) -> Told:
    """Games that were entered singly are kept if the score leaves room for them."""
    stage = event.stage(day.round_of(match).stage)
    score, so_far, notes = read_score(words, stage, day, match), games_so_far(match), []
    if any(had > has for had, has in zip((*so_far.wins, so_far.draws), (*score.wins, score.draws), strict=True)):
        notes.append(f"This replaces the {counted(len(match.games), 'game')} entered before, and any points from them.")
        match.games, match.bid = [], None
    return settle(event, day, match, score, notes)


def settle(event: Event, day: Day, match: Match, score: Score, notes: Sequence[str] = ()) -> Told:
    stage, before = event.stage(day.round_of(match).stage), deepcopy(match)
    if score.is_draw and stage.pairing == "elimination":
        help = "The players go on to sudden death, or play another game. Then enter the whole score."
        raise refusal("An elimination match cannot end in a draw.", help, place_of(match))
    has_next = stage.pairing == "elimination" and day.rounds_of(stage.name)[-1].number > match.round
    went_on = going_on(stage, day, match.round) if has_next else []
    match.score = score
    notes = [*notes, *(_mend_the_bracket(day, match, went_on, going_on(stage, day, match.round)) if has_next else ())]
    gone = (each for each in match.players if day.players[each].dropped and match.place_of(each) == 1)
    notes += [f"{day.name(each)} has dropped, and does not go on." for each in gone if stage.pairing == "elimination"]
    if before.score and before.score != score:
        notes.insert(0, f"It was: {score_words(day, before, before.score)}.")
        if (cut := last_cut(event, day)) and cut.number > match.round:
            notes.append(f"The cut for round {cut.number} stands. To make it afresh, take that round back.")
    return Told(f"{place_of(match).capitalize()}: {score_words(day, match, score)}.", tuple(notes))


def _mend_the_bracket(day: Day, match: Match, went_on: list[int], goes_on: list[int]) -> list[str]:
    """The right player takes the wrong one's place in the next round, if that has not been played."""
    wrong, right, notes = [p for p in went_on if p not in goes_on], [p for p in goes_on if p not in went_on], []
    for player in wrong or right:
        later = [each for each in day.matches if each.round > match.round and player in each.players]
        if len(wrong) != len(right) or len(later) != 1 or later[0].has_begun:
            message = f"This changes who goes on to round {match.round + 1}, and that round has gone ahead."
            help = "Clear the later result, or take back the later rounds. Then correct this one."
            raise refusal(message, help, place_of(match), "conflict")
        other = right[wrong.index(player)]
        later[0].players, later[0].banned = [other if each == player else each for each in later[0].players], []
        notes.append(f"{day.name(other)} takes the place of {day.name(player)} in round {later[0].round}.")
    return notes


def enter_game(event: Event, day: Day, match: Match, finishers: Sequence[str], decks: Sequence[str] = ()) -> Told:
    """`decks` are in the order of the table's players."""
    game = upcoming(event, day, match)
    chosen = [
        game.chosen(player, deck) for player, deck in zip(match.players, one_each(decks, day, match), strict=True)
    ]
    return add_game(event, day, match, GameResult(read_places(finishers, day, match), chosen, game.starter))


def one_each(decks: Sequence[str], day: Day, match: Match) -> Sequence[str | None]:
    if decks and len(decks) != len(match.players):
        help = f"Name one for each player, in this order: {', '.join(day.names(match.players))}."
        raise refusal(f"This table needs {len(match.players)} decks.", help, place_of(match), "bad-deck")
    return decks or [None] * len(match.players)


def upcoming(event: Event, day: Day, match: Match) -> NextGame:
    if match.score:
        message = f"This match is over: {score_words(day, match, match.score)}."
        raise refusal(message, "To enter its games afresh, clear the result first.", place_of(match), "conflict")
    return NextGame(event, day, match)


def add_game(event: Event, day: Day, match: Match, game: GameResult) -> Told:
    match.games.append(game)
    earned = [
        f"{day.name(player)} earns {name}{f', {times} times' if times > 1 else ''}."
        for player, awards in zip(match.players, game.earned, strict=False)
        for name, times in awards.items()
    ]
    after, so_far = NextGame(event, day, match), games_so_far(match)
    if is_decided(after.stage, match):
        return settle(event, day, match, so_far, earned)
    winner = "is drawn" if game.is_draw else f"goes to {day.name(match.players[game.places.index(1)])}"
    says = f"{place_of(match).capitalize()}: game {len(match.games)} {winner}. {lead_words(day, match)}."
    return Told(says, tuple(earned), after.words())


def clear(event: Event, day: Day, match: Match) -> Told:
    stage = event.stage(day.round_of(match).stage)
    if not (match.has_begun or match.banned):
        raise refusal("This table has no result.", "Check the table and the round.", place_of(match))
    if stage.pairing == "elimination" and match.round < len(day.rounds):
        help = "Enter the right score in its place, or take back the later rounds."
        raise refusal("The next round was paired from this result.", help, place_of(match), "conflict")
    match.score, match.games, match.banned, match.bid = None, [], [], None
    return Told(f"{place_of(match).capitalize()}: the result is cleared.")


def ban(event: Event, day: Day, match: Match, owner_name: str, deck_name: str) -> Told:
    game, owner, most = upcoming(event, day, match), player_at(day, match, owner_name), event.plan.lineup.bans
    deck = game.deck_called(deck_name, owner)
    if not most:
        raise refusal("This event has no bans of decks.", "Add `bans: 1` to its `lineup`.", place_of(match))
    if match.games or deck in match.banned or sum(each.owner == owner for each in match.banned) >= most:
        message = f"Each player has at most {counted(most, 'deck')} banned, before the first game."
        raise refusal(message, "To start this match afresh, clear it.", place_of(match), "conflict")
    match.banned.append(deck)
    return Told(
        f"{place_of(match).capitalize()}: {day.name(owner)} may not play {game.deck_name(deck)}.",
        next_game=game.words(),
    )


def bid(event: Event, day: Day, match: Match, name: str, amount: int) -> Told:
    game, player = upcoming(event, day, match), player_at(day, match, name)
    if game.prize is None:
        help = "Enter the games before it one by one, so that the deck that won is known."
        raise refusal(f"Game {game.number} has no bid.", help, place_of(match), "conflict")
    usual = engine_of(event.rules(game.round, game.number)).says.usual(game.stage.bid_lowers) or ""
    if usual.isdigit() and amount > int(usual):
        message = f"The {spaced(game.stage.bid_lowers)} is only {usual}, so nobody can bid {amount}."
        raise refusal(message, "Enter what they give up.", place_of(match))
    match.bid = Bid(player, amount)
    return Told(
        f"{place_of(match).capitalize()}: {day.name(player)} wins the bid with {amount}.", next_game=game.words()
    )
