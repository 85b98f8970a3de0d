"""Works out what each column of a deck list holds."""

from __future__ import annotations

import re

from ..diagnostics import RuleError, fault, quoted
from ..reading import tables
from ..reading.nodes import Text
from ..reading.tables import Row, column_name, tick
from .headings import SIDE, Headings, key_of
from .lines import Heading

_COUNT_WORDS = (
    "qty|qnt|qnty|qt|quant|quantity|quantities|count|cnt|copies|amount|amt|how_many|anzahl|anz|menge|stück|quantité"
    "|quantite|qté|qte|cantidad|cant|copias|quantità|quantita|quantidade|qtd|aantal|antal|ilość|liczba|количество|枚数|数量"
)
_COUNT = re.compile(
    rf"(?:(?:card|deck|total|number_of|no_of|of|num)_)?(?:{_COUNT_WORDS})(?:_in_deck)?|(?:number|no)_of_cards|in_deck"
)
_NUMBER = re.compile("#|x|×|n|no|nr|num|number|nº|n°")  # a count, unless it numbers the rows or the cards of a set
_SET = re.compile(r"(set|edition|expansion|pack)(_code|_name)?")
_SECTION = ("section", "board", "zone")
_MAYBE_SECTION = ("category", "categories", "deck", "part", "pile", "location", "slot")


class Columns:
    """The columns under one header row. Raises `RuleError` if it is not clear which gives the count."""

    def __init__(self, header: Row, name: int, cards: list[Row], headings: Headings, attributes: set[str]) -> None:
        self.header = header
        self.name = name
        self.counts: dict[int, Heading | None] = {}  # each with the section that it counts for
        self.flags: dict[int, Heading] = {}  # such as a `Sideboard` column of yes and no
        self.section: int | None = None
        self._headings = headings
        self._attributes = attributes
        names = [column_name(cell) for cell in header]
        cells = {at: [row[at] for row in cards] for at in range(len(header)) if at != name and header[at]}
        for at in cells:
            if names[at] in ("player", "player_name", "deck_name") and len(set(filter(None, cells[at]))) > 1:
                help = "Give each a file of its own."
                raise fault("bad-deck", "This sheet holds several decks.", header[at].span, help)
            self._note_section_column(at, cells[at])
        if not self.counts:
            rest = {at: cells[at] for at in cells if at not in self.flags and at != self.section}
            self.counts = dict.fromkeys(self._count_column(header, names, rest))
        elif counting := [header[at] for at in cells if _COUNT.fullmatch(names[at]) and "total" not in names[at]]:
            section = header[next(iter(self.counts))]
            message = f"`{section}` could give more copies than those in `{counting[0]}`, or say where those go."
            help = "Write yes or no in it, or give each section a column of counts."
            raise fault("bad-deck", message, section.span, help)
        self.unread = [
            header[at] for at in cells if at not in (*self.counts, *self.flags, self.section) and any(cells[at])
        ]

    def place(self, row: Row, is_known: bool) -> Heading | None:
        """Where a row says that its card goes."""
        for at, flagged in self.flags.items():
            if tick(row[at], digits=True):
                return flagged
        if self.section is None or not (cell := row[self.section]):
            return None
        if column_name(self.header[self.section]) in _SECTION:
            return self._headings.named(cell) or Heading(cell, "missing")
        return next(filter(None, (self._headings.tagged(part, is_known) for part in tables.listed(cell) if part)), None)

    def _note_section_column(self, at: int, cells: list[Text]) -> None:
        cell, name = self.header[at], column_name(self.header[at])
        said = [self._headings.tagged(part, is_known=False) for each in cells for part in tables.listed(each) if part]
        names_sections = (
            any(said) if name in _MAYBE_SECTION else any(each and key_of(each.text) == SIDE for each in said)
        )
        if name in _SECTION or (names_sections and self.section is None and name not in self._attributes):
            self.section = at
            return
        words = re.sub(rf"^(is|in)_|(^|_)({_COUNT_WORDS})($|_)", "", name)
        place = self._headings.section(Text(words, cell.span)) if words and not _COUNT.fullmatch(name) else None
        if place is None or name in self._attributes or not any(cells):
            return
        if all(tick(each, digits=name.startswith("is_")) is not None for each in cells):
            self.flags[at] = place
        elif any(count_in(each) is not None for each in cells):
            self.counts[at] = place

    def _count_column(self, header: Row, names: list[str], cells: dict[int, list[Text]]) -> list[int]:
        sure = [at for at in cells if _COUNT.fullmatch(names[at])]
        if len({tuple(map(count_in, cells[at])) for at in sure}) > 1:
            raise self._which_count([header[at] for at in sure])
        if sure:
            return sure[:1]
        numeric = [at for at in cells if any(count_in(cell) is not None or cell.startswith("=") for cell in cells[at])]
        likely = [at for at in cells if _NUMBER.fullmatch(names[at])]
        if len(likely) == 1 and names[likely[0]] not in self._attributes and not any(map(_SET.fullmatch, names)):
            counts = list(map(count_in, cells[likely[0]]))
            if len(counts) < 2 or counts != list(range(1, len(counts) + 1)):
                return likely
        if unexplained := [header[at] for at in numeric if names[at] not in self._attributes or at in likely]:
            raise self._which_count(unexplained)
        return []

    @staticmethod
    def _which_count(headings: list[Text]) -> RuleError:
        message = (
            f"It is not clear whether {' or '.join(quoted([each]) for each in headings)} gives the number of copies."
        )
        help = "Head the one column that does `Count`, or add such a column."
        return fault("bad-deck", message, headings[0].span, help)


def count_in(cell: Text) -> int | None:
    """`3`, `3x` or `x3`."""
    return Text(cell.strip("xX× "), cell.span).integer if cell else None
