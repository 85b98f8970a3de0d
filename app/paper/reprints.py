"""What a PDF remembers of its cards, and what a second print must hold to bring them up to date."""

from __future__ import annotations

import io
import json
import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated
from xml.sax.saxutils import escape

import msgspec

from ...dsl import limits
from ...dsl.diagnostics import RuleError, fault
from ...dsl.source import span_of
from ..publish.card_design import CardSize
from .page_grid import is_printable
from .print_run import PrintRun

_FORMAT = 1
_PROPERTY = "GoldenruleCards"
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:pdfx="http://ns.adobe.com/pdfx/1.3/"><pdfx:{0}>{1}</pdfx:{0}></rdf:Description>
</rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


class _Versioned(msgspec.Struct):
    format: int


class Held(msgspec.Struct):
    fingerprint: str
    copies: Annotated[int, msgspec.Meta(ge=1, le=limits.PRINTED_CARDS)]


class Inventory(_Versioned):
    """All the cards of a set, even where its PDF holds only those that changed."""

    game: str
    size: CardSize
    back: str  # the digest of its picture, or else the title that it shows
    cards: dict[str, Held]

    @classmethod
    def of(cls, run: PrintRun) -> Inventory:
        cards = {proof.card.name: Held(proof.fingerprint, proof.copies) for proof in run.proofs}
        return cls(_FORMAT, run.rules.name, run.size, run.back.picture.digest if run.back.picture else run.title, cards)

    def as_xmp(self) -> bytes:
        text = json.dumps(msgspec.to_builtins(self), separators=(",", ":"))  # as ASCII, which XML can always hold
        return _XMP.format(_PROPERTY, escape(text)).encode()


def read_inventory(name: str, pdf: bytes) -> Inventory:
    try:
        stored = _stored_in(pdf)
    except Exception:  # a damaged PDF can make its reader raise almost anything
        raise _unusable(name, "is damaged, or is not a PDF") from None
    if stored is None:
        raise _unusable(name, "does not say which cards it holds")
    try:
        data = json.loads(stored)
        if msgspec.convert(data, _Versioned).format > _FORMAT:
            raise fault("bad-value", f"`{name}` is from a newer goldenrule.", span_of(name), "Update goldenrule.")
        inventory = msgspec.convert(data, Inventory)
    except (ValueError, RecursionError, msgspec.ValidationError):
        raise _unusable(name, "has a damaged list of its cards") from None
    if not is_printable(inventory.size):
        raise _unusable(name, "has a damaged list of its cards")
    return inventory


def _stored_in(pdf: bytes) -> str | None:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it would tell the terminal of every flaw
    metadata = PdfReader(io.BytesIO(pdf)).xmp_metadata
    return metadata.custom_properties.get(_PROPERTY) if metadata else None


def _unusable(name: str, why: str) -> RuleError:
    help = "Give the PDF of cards as goldenrule wrote it, and not a copy that another program saved."
    return fault("bad-value", f"`{name}` {why}.", span_of(name), help)


@dataclass
class Reprint:
    """Each holds the number of copies, by the card's name."""

    new: dict[str, int] = field(default_factory=dict)
    changed: dict[str, int] = field(default_factory=dict)
    more: dict[str, int] = field(default_factory=dict)
    outdated: dict[str, int] = field(default_factory=dict)  # the old copies of those that changed
    surplus: dict[str, int] = field(default_factory=dict)
    has_new_back: bool = False

    @property
    def to_print(self) -> dict[str, int]:
        return self.new | self.changed | self.more

    def lines(self) -> Iterator[str]:
        out = {f"{name} (old)": count for name, count in self.outdated.items()} | self.surplus
        groups = {"New": self.new, "Changed": self.changed, "More copies": self.more, "Take out": out}
        for heading, cards in groups.items():
            if cards:
                yield f"{heading}: " + "; ".join(f"{count} × {name}" for name, count in cards.items())
        if self.has_new_back:
            yield "The back has changed. If you printed backs, new cards will stand out among the old."
        if not self.to_print:
            yield "There is nothing new to print." if out else "No card has changed."


def reprint(name: str, earlier: Inventory, now: Inventory) -> Reprint:
    """`name` is that of the earlier PDF."""
    if earlier.game != now.game and earlier.cards.keys().isdisjoint(now.cards):
        message = f"`{name}` holds the cards of another game, `{earlier.game}`."
        raise fault("conflict", message, span_of(name), "Give an earlier print of this game.")
    found = Reprint(has_new_back=earlier.back != now.back)
    for card, held in now.cards.items():
        before = earlier.cards.get(card)
        if before is None:
            found.new[card] = held.copies
        elif before.fingerprint != held.fingerprint or earlier.size != now.size:
            found.changed[card], found.outdated[card] = held.copies, before.copies
        elif held.copies > before.copies:
            found.more[card] = held.copies - before.copies
        elif held.copies < before.copies:
            found.surplus[card] = before.copies - held.copies
    found.surplus |= {card: held.copies for card, held in earlier.cards.items() if card not in now.cards}
    return found
