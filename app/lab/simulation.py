"""How a game plays."""

from __future__ import annotations

from ...dsl.wording import counted
from ...interpreter.api import Game
from ..view_words import full_title
from . import figures, measures, words
from .estimates import FEWEST_GAMES, share
from .findings import EstimateTable, Finding, Findings, largest_first
from .headlines import headlines, is_even_handed
from .idle_parts import never_fired
from .leads import lead_in, lead_words
from .run import Run
from .series import Series
from .setup import Setup
from .tally import Key, Tally


def simulate(game: Game, setup: Setup, run: Run) -> Findings:
    (series,), (tally,) = setup.play([game], run)
    lead, data = lead_in(tally), summary_data(series, tally)
    if series.details and tally.counted:
        data["never_fired"] = [name for _, name in never_fired(series, tally)]
        data["lead"] = lead and dict(zip(("figure", "best"), lead, strict=True))
    return Findings(
        full_title(game),
        largest_first(headlines(series, tally, lead)),
        _facts(series, tally, lead),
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


def _facts(series: Series, tally: Tally, lead: Key | None) -> list[str]:
    facts = [f"{counted(tally.games, 'game')}: {words.counts(tally)}.", words.bots(series)]
    if tally.counted:
        facts.append(
            f"A decision has {tally.sums['choices',] / max(tally.sums['decisions',], 1):.1f} moves on average."
        )
    if series.details and tally.counted and not never_fired(series, tally):
        facts.append("Every rule and card fired.")
    if series.details and tally.counted >= FEWEST_GAMES and len(series.seats) > 1:
        none = "There is no lead to follow: no score, total, counter or pile foretells the winner as play goes."
        facts.append(lead_words(lead) if lead else none)
    return facts + measures.notes(series, tally)


def _tables(series: Series, tally: Tally, lead: Key | None) -> list[EstimateTable]:
    def shares(what: str, out_of: str = "") -> list[Finding]:
        rows = [
            Finding(name, share(tally.sums[what, name], tally.sums[out_of, name] if out_of else tally.counted), True)
            for name in tally.names(out_of or what)
        ]
        return sorted(rows, key=lambda row: -row.estimate.value)

    results = figures.results(series, [tally], lead)
    if is_even_handed(series):
        results.insert(len(series.seats), figures.edge(series, 0))
    offers = "Of the decisions at which a player could choose the card or something else, those at which they chose it."
    users = "A card that only a winning player gets to use looks strong here. The study of card strength is not misled."
    return [
        EstimateTable("Results", [figure.finding(tally) for figure in results if tally.counted]),
        EstimateTable("Wins by deck" + ", seats rotated" * series.rotates, shares("deck wins", "deck games")),
        EstimateTable("Decks against decks", _meetings(series, tally), is_detail=True),
        EstimateTable("Endings", shares("ending")),
        EstimateTable("Cards taken when on offer", shares("card taken", "card offered"), is_detail=True, says=offers),
        EstimateTable("Games in which a rule fired", shares("rule fired"), is_detail=True),
        EstimateTable("Games in which a card's text fired", shares("card fired"), is_detail=True),
        EstimateTable("Wins of players who used a card", shares("card wins", "card games"), is_detail=True, says=users),
    ]


def _meetings(series: Series, tally: Tally) -> list[Finding]:
    pairs = sorted(key[1:] for key in tally.sums if key[0] == "meetings" and len(series.decks) > len(series.seats))
    return [
        Finding(
            "{} against {}".format(*pair), share(tally.sums["meetings won", *pair], tally.sums["meetings", *pair]), True
        )
        for pair in pairs
    ]


def _matrix(series: Series, tally: Tally) -> list[list[str]]:
    def cell(own: str, other: str) -> str:
        games = tally.sums["meetings", own, other]
        return words.percent(tally.sums["meetings won", own, other] / games) if games else "-"

    names = [*dict(series.decks)]
    rows = ([own, *(cell(own, other) for other in names)] for own in names)
    return [["Wins against", *names], *rows] if _meetings(series, tally) else []
