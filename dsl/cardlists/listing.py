"""The entries of a published ban, limit or points list, and the words and dates that such lists use."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Literal

from ..diagnostics import Report
from ..reading.dates import read_moment
from ..reading.folding import folded
from ..reading.nodes import Text
from ..reading.tables import column_name
from ..source import Span, span_of

Status = Literal["listed", "banned", "limited", "priced", "free"]  # a list that gives only names has them `listed`
_STATUSES: dict[str, tuple[Status, int | None]] = {
    **dict.fromkeys(["banned", "ban", "bans", "forbidden", "suspended", "illegal", "not_legal"], ("banned", None)),
    **dict.fromkeys(["limited", "restricted"], ("limited", 1)),
    **dict.fromkeys(["semi_limited", "semilimited", "semi_restricted"], ("limited", 2)),
    **dict.fromkeys(["legal", "unbanned", "unlimited", "unrestricted", "allowed", "lifted"], ("free", None)),
}
HEADINGS = {  # the columns that are understood, each under its likeliest heading first
    "status": (r"(ban_|legality_)?status|status_active|(is_)?(active|banned|legal)|in_force|in_effect|legality",),
    "from": (
        r".*effect.*date.*|.*date.*effect.*|effective(_from)?|(date_)?(start|from|since)|start_date|ban_date|banned_(on|from|since)",
        r"date(?!_(until|end|expir)).*",
    ),
    "until": (r"(date_)?(until|end|expires|expiry)|end_date|(unbanned|lifted)(_on|_date)|unban_date",),
    "points": (r"(.+_)?(point|pt)s?(_cost|_value)?", r"price|cost"),
    "limit": (r"(deck_)?limit|max(imum)?(_copies)?|copies(_allowed)?|allowed", r"qty|quantity|count"),
}


@dataclass(frozen=True)
class Listing:
    """What a list says of one card, and for how long."""

    card: str
    span: Span
    status: Status = "listed"
    amount: int | None = None  # of copies or of points
    start: datetime = datetime.min
    end: datetime = datetime.max


@dataclass
class CardList:
    """A published list once it is read: its entries, its budget of points, and what was skipped."""

    file: str = ""
    listings: list[Listing] = field(default_factory=list)
    budget: int | None = None
    notices: list[str] = field(default_factory=list)


def status_named(words: str) -> Listing | None:
    """What `Banned:` or `3 points` says of the names that go with it."""
    key, nowhere = re.sub(r"_(cards|list)$", "", column_name(folded(words))), span_of("a list")
    if price := re.fullmatch(r"(\d{1,9})_(?:points?|pts?)", key):
        return Listing("", nowhere, "priced", int(price[1]))
    return Listing("", nowhere, *_STATUSES[key]) if key in _STATUSES else None


def heading_for(role: str, columns: list[str], guessing: bool = True) -> str:
    forms = HEADINGS[role] if guessing else HEADINGS[role][:1]
    return next((column for form in forms for column in columns if re.fullmatch(form, column)), "")


def dated(listing: Listing, dates: dict[str, Text]) -> Listing:
    """A publisher's date may carry a time zone. Its day is taken as the venue's."""

    def moment(role: str, otherwise: datetime) -> datetime:
        if not (date := dates.get(role)):
            return otherwise
        return read_moment(Text(re.sub(r"(?<=\d)T\d.*| 00:00:00$", "", date), date.span), end_of_day=role == "until")

    return replace(listing, start=moment("from", datetime.min), end=moment("until", datetime.max))


def as_history(listings: list[Listing], report: Report) -> Iterator[Listing]:
    """A later entry for a card ends its earlier ones."""
    by_card: dict[str, dict[datetime, list[Listing]]] = defaultdict(lambda: defaultdict(list))
    for listing in listings:
        by_card[listing.card][listing.start].append(listing)
    for card, entries in by_card.items():
        for start, following in pairwise([*sorted(entries), None]):
            assert start
            if len({each.status == "free" for each in entries[start]}) > 1:
                message = f"The list both frees `{card}` and does not, and no date says which is the later."
                report.error("bad-sheet", message, entries[start][-1].span, "Remove the row that no longer holds.")
            end = following - timedelta(seconds=1) if following else datetime.max
            yield from (replace(each, end=min(each.end, end)) for each in entries[start])
