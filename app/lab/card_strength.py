"""Which cards are too strong, by playing the same seeds with each card and without it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from ...dsl.wording import counted
from ...interpreter.api import BEST_ODDS, Game, engine_of
from ..view_words import full_title
from . import words
from .card_race import FEWEST_BLOCKS, Entrant, Race
from .card_trials import BLOCK, MOST_ADDED, UNCONTESTED, Way, trials_for
from .findings import EstimateTable, Finding, Findings
from .run import Run
from .series import series_of
from .setup import Setup

TOO_STRONG, UNSURE, ORDINARY = "too strong", "may be too strong", "does not stand out"
_GAINS = {
    Way.LISTED: "each copy in a deck adds {} to its share of wins",
    Way.ADDED: "it is in no deck, but one copy adds {} to a deck's share of wins",
    Way.DEALT: "being dealt it adds {} to a player's share of wins",
    Way.WON: "winning it adds {} to a player's share of wins",
    Way.TURNED_UP: "turning it up adds {} to a player's share of wins",
    **dict.fromkeys(UNCONTESTED, "a player who has it all to themselves adds {} to their share of wins"),
    Way.TAKEN: "being free to take it adds {} to a player's share of wins",
    Way.USED: "being free to choose it adds {} to a player's share of wins",
}
# Between players who never slip, the least handicap loses every game, and a good card looks as strong as a broken one.
_WHIM = BEST_ODDS // 12
_STAPLES = "A card that every strategy needs stands out in this way too, if nothing else on offer does its job."
_HOW_TO_READ = "What each card adds to one player's share of wins. In a deck list, that is for each copy."


def rank_cards(game: Game, setup: Setup, run: Run) -> Findings:
    """`setup.games` is the most that one trial of a card gets."""
    trials = trials_for(series_of(game, setup.seats, setup.decks, setup.seed, setup.rotates))
    series = replace(setup, details=False, games=setup.games * (len(trials) // 4 + 1)).series(game, run)
    race = Race(replace(series, whim=_WHIM), trials, setup.games)
    race.play(run)
    ranked = _ranked(race)
    verdicts = {each: _verdict(race, each) for each in ranked}
    idle = sorted({trial.card for trial in trials} - {each.trial.card for each in ranked})
    untried = sorted({card.name for card in engine_of(game).rules.cards} - {trial.card for trial in trials})
    rows = [_row(each, race.tests, verdict) for each, verdict in verdicts.items()]
    facts = [
        f"{counted(run.games, 'game')}, and at most {race.plain.games * BLOCK:,} for one trial.",
        words.bots(series),
    ]
    data: dict[str, object] = {
        "games": run.games,
        "cards": [{"name": each.trial.card, "way": each.trial.way, "games": each.tally.counted} for each in ranked],
        "too_strong": [each.trial.card for each in ranked if verdicts[each] == TOO_STRONG],
        "no_effect": idle,
        "not_tried": untried,
    }
    return Findings(
        full_title(game),
        [*_headlines(race, verdicts)],
        [*facts, *_gaps(race, idle, untried)],
        [EstimateTable("Strength", rows, says=_HOW_TO_READ, mark=0)] if rows else [],
        data,
        failure=race.plain.first_failure,
    )


def _ranked(race: Race) -> list[Entrant]:
    """Of each card's trials, one that stands out, or else the first in the order of the ways."""
    mattered = [each for each in race.entrants if each.has_mattered]
    best_last = sorted(mattered, key=lambda each: (race.stands_out(each), -[*Way].index(each.trial.way)))
    chosen = {each.trial.card: each for each in best_last}.values()
    return sorted(chosen, key=lambda each: (not race.stands_out(each), -each.worth, each.trial.card))


def _verdict(race: Race, entrant: Entrant) -> str:
    if race.stands_out(entrant):
        return TOO_STRONG
    is_suspect = entrant.worth > race.fence(entrant) and entrant.estimate(race.tests).low > 0
    return UNSURE if is_suspect else ORDINARY


def _row(entrant: Entrant, tests: int, verdict: str) -> Finding:
    card, estimate = entrant.trial.card, entrant.estimate(tests)
    looks = {"is_signed": True, "stands_out": verdict == TOO_STRONG}
    return Finding(card, estimate, True, None, f"{card}, {entrant.trial.way}", verdict, "", **looks)


def _headlines(race: Race, verdicts: dict[Entrant, str]) -> Iterator[str]:
    if errors := race.plain.sums["errors",]:
        yield f"{counted(errors, 'game')} failed on an error in the rules, and no figure counts those."
    if not race.entrants:
        yield "This game has no card that can be tried."
    elif (games := race.plain.games * BLOCK - errors) < FEWEST_BLOCKS * BLOCK:
        yield words.too_few(games, FEWEST_BLOCKS * BLOCK)
    elif not verdicts:
        yield "No card could be ranked: every game went the same way with each card and without it."
    else:
        yield from _of_verdicts(verdicts)


def _of_verdicts(verdicts: dict[Entrant, str]) -> Iterator[str]:
    usual = median(each.worth for each in verdicts)
    middling = f"A middling card {'adds' if usual >= 0 else 'costs'} {words.points(usual)}."
    if TOO_STRONG not in verdicts.values():
        reach = median(each.estimate(len(verdicts)).high - each.worth for each in verdicts)
        doubt = f" These games tell a card's worth to within about {words.points(reach)}." if reach < 1 else ""
        yield f"No card is clearly too strong.{doubt}"
    for entrant, verdict in verdicts.items():
        if verdict != ORDINARY:
            yield f"{entrant.trial.card} {'is ' * (verdict == TOO_STRONG)}{verdict}: {_gain(entrant)}."
    best = next(iter(verdicts))
    if verdicts[best] == ORDINARY and best.estimate(len(verdicts)).low > 0:
        yield f"{best.trial.card} is at the top: {_gain(best)}."
    if any(each.trial.way == Way.TAKEN and verdict == TOO_STRONG for each, verdict in verdicts.items()):
        yield _STAPLES
    yield middling


def _gain(entrant: Entrant) -> str:
    return _GAINS[entrant.trial.way].format(words.points(entrant.worth))


def _gaps(race: Race, idle: Sequence[str], untried: Sequence[str]) -> Iterator[str]:
    if idle and race.plain.games >= FEWEST_BLOCKS:
        yield f"Not ranked, as they never came into play or everybody starts with them: {words.several(idle)}."
    if untried:
        why = "the deck rules keep them out, or a deck cannot do without them"
        why = f"over {MOST_ADDED} cards are in no deck" if len(untried) > MOST_ADDED else why
        yield f"Not tried, as {why}: {words.several(untried)}."
    if failing := sorted({each.trial.card for each in race.entrants if each.tally.sums["errors",]}):
        yield f"Some games failed in the trials of {words.several(failing)}, and are left out."
