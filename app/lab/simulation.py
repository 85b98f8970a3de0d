"""How a game plays."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations

from ...dsl.wording import counted, spaced
from ...interpreter.api import Game
from ..view_words import full_title
from . import figures, measures, offers, words
from .estimates import FEWEST_GAMES, share
from .findings import EstimateTable, Finding, Findings, largest_first
from .headlines import headlines, is_even_handed
from .idle_parts import in_no_deck, never_fired, rule_words
from .idle_preferences import idle_preferences
from .leads import lead_in, lead_words
from .run import Run
from .series import Series
from .setup import Setup
from .tally import Key, Tally

_NO_LEAD = "There is no lead to follow: no score, total, counter or pile foretells the winner as play goes."
_OF_USERS = "A card that only a winning player gets to use looks strong here. The study of card strength is not misled."


def simulate(game: Game, setup: Setup, run: Run) -> Findings:
    series, tally = played = setup.play(game, run)
    lead, data = lead_in(tally), summary_data(series, tally)
    if series.details and tally.counted:
        data["never_fired"] = [name for _, name in never_fired(series, tally)]
        data["lead"] = lead and dict(zip(("figure", "best"), lead, strict=True))
    return Findings(
        full_title(game),
        largest_first([*headlines(series, tally, lead), *idle_preferences([played], run)]),
        [*_facts(series, tally, lead)],
        [table for table in _tables(series, tally, lead) if table.rows],
        data,
        _matrix(series, tally),
        failure=tally.first_failure,
    )


def summary_data(series: Series, tally: Tally) -> dict[str, object]:
    sums, seats, played = tally.sums, range(len(series.seats)), max(tally.counted, 1)
    return {
        "games": tally.games,
        "wins": [sums["wins", seat] for seat in seats],
        **({"losses": sums["losses",]} if len(seats) == 1 else {}),
        **{key: sums[key,] for key in ("draws", "capped", "errors")},
        "mean_decisions": sums["decisions",] / played,
        "mean_scores": [sums["score", seat] / played for seat in seats],
        "mean_choices": sums["choices",] / max(sums["decisions",], 1),
        "seats": list(series.seats),
        "endings": {name: sums["ending", name] for name in tally.names("ending")},
        "deck_wins": {name: sums["deck wins", name] for name in tally.names("deck games")},
    }


def _facts(series: Series, tally: Tally, lead: Key | None) -> Iterator[str]:
    yield f"{counted(tally.games, 'game')}: {words.counts(tally)}."
    yield words.bots(series)
    if not tally.counted:
        return
    if shared := tally.sums["shared wins",]:
        yield f"The win is shared in {words.percent(shared / tally.counted)} of games. {words.SHARED_WINS}"
    yield f"A decision has {tally.sums['choices',] / max(tally.sums['decisions',], 1):.1f} moves on average."
    if series.details and (absent := in_no_deck(series, tally)):
        yield f"In no deck, and so not tried: {words.several(absent)}."
    elif series.details and not never_fired(series, tally):
        yield "Every rule and card fired."
    if series.details and tally.counted >= FEWEST_GAMES and len(series.seats) > 1:
        yield lead_words(lead) if lead else _NO_LEAD
    yield from measures.notes(series, tally)


def _tables(series: Series, tally: Tally, lead: Key | None) -> list[EstimateTable]:
    def shares(what: str, out_of: str = "", label: Callable[[str], str] = str) -> list[Finding]:
        """With a row for each rule or card that never fired, where the table is of those."""
        names = [*tally.names(out_of or what), *(name for kind, name in idle if what == f"{kind} fired")]
        tries = {name: tally.sums[out_of, name] if out_of else tally.counted for name in names}
        return _highest_first(
            Finding(name, share(tally.sums[what, name], tries[name]), True, label=label(name)) for name in names
        )

    idle = never_fired(series, tally) if series.details and tally.counted else []
    results = figures.results(series, [tally], lead)
    if is_even_handed(series):
        results.insert(len(series.seats), figures.edge(series, 0))
    taken = (replace(offers.taken(card).finding(tally), name=card, label="") for card in offers.cards_offered(tally))
    detail = partial(EstimateTable, is_detail=True)
    return [
        EstimateTable("Results", [figure.finding(tally) for figure in results if tally.counted]),
        EstimateTable("Wins by deck" + ", seats rotated" * series.rotates, shares("deck wins", "deck games", spaced)),
        detail("Decks against decks", _meetings(series, tally)),
        EstimateTable("Endings", shares("ending", label=spaced)),
        detail(offers.TITLE, _highest_first(taken), says=offers.HOW_TO_READ),
        detail("Games in which a rule fired", shares("rule fired", label=rule_words(series).__getitem__)),
        detail("Games in which a card's text fired", shares("card fired")),
        detail("Wins of players who used a card", shares("card wins", "card games"), says=_OF_USERS),
    ]


def _highest_first(rows: Iterable[Finding]) -> list[Finding]:
    return sorted(rows, key=lambda row: -row.estimate.value)


def _meetings(series: Series, tally: Tally) -> list[Finding]:
    def row(own: str, other: str) -> Finding:
        won = share(tally.sums["meetings won", own, other], tally.sums["meetings", own, other])
        return Finding(f"{own} against {other}", won, True, label=f"{spaced(own)} against {spaced(other)}")

    pairs = permutations(sorted(dict(series.decks)), 2) if len(series.decks) > len(series.seats) else ()
    return [row(*pair) for pair in pairs if tally.sums["meetings", *pair]]


def _matrix(series: Series, tally: Tally) -> list[list[str]]:
    def cell(own: str, other: str) -> str:
        games = tally.sums["meetings", own, other]
        return words.percent(tally.sums["meetings won", own, other] / games) if games else "-"

    names = [*dict(series.decks)]
    rows = ([spaced(own), *(cell(own, other) for other in names)] for own in names)
    return [["Wins against", *map(spaced, names)], *rows] if _meetings(series, tally) else []
