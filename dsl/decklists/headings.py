"""The words that head the parts of a deck list."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from ..diagnostics import RuleError, fault, nearest, quoted
from ..reading.folding import folded
from ..reading.nodes import Text
from .lines import Heading

SIDE = "side"
_SYNONYMS = {
    **dict.fromkeys(["", "mainboard", "maindeck", "decklist", "md", "hauptdeck", "mazo", folded("デッキ")], "main"),
    **dict.fromkeys(
        ["sideboard", "sideboarded", "sidedeck", "sb", "reserve", "banquillo", folded("サイドボード")], SIDE
    ),
    "extradeck": "extra",
    "heroe": "hero",
    "cmdr": "commander",
}
_LEADERS = {"hero", "commander", "identity", "leader", "general", "investigator", "legend", "champion", "avatar"}
_LEFT_OUT = {
    "maybe", "maybeboard", "considering", "wishlist", "acquire", "acquireboard", "scratchpad", "token", "emblem",
    "nodeck",
}  # fmt: skip
_TOTALS = {"total", "grand total", "sum", "size", "total count", "count"}
_GROUPS = {
    "other", "other spell", "creature", "spell", "land", "instant", "sorcery", "artifact", "enchantment",
    "planeswalker", "battle", "monster", "trap", "pokemon", "trainer", "energy", "unit", "event", "item", "weapon",
    "equipment", "arena", "action", "ally", "character", "location", "asset", "skill", "upgrade", "resource", "misc",
}  # fmt: skip
_ABOUT = {
    "name", "title", "player", "player name", "author", "by", "event", "tournament", "format", "date", "source", "url",
    "link", "class", "faction", "archetype", "description", "note", "comment", "table", "email", "id", "record",
    "pack",
}  # fmt: skip
_DECORATION = r"[\[\]#/=*!~_:\-–— ]"
_COUNT = r"(?P<count>\d{1,9})(?: */ *\d+)?(?: (?:total )?cards?)?"
_FORMS = (
    re.compile(
        rf"{_DECORATION}*+(?P<words>[^\d:()\[\]=*]+?){_DECORATION}*+(?:[(\[]?{_COUNT}[)\]]?)?{_DECORATION}*+", re.I
    ),
    re.compile(rf"{_DECORATION}*+(?P<count>\d{{1,9}}) +(?P<words>[^\d:()\[\]=*]+?){_DECORATION}*+"),
)
_OPENING = re.compile(rf"{_DECORATION}*+(?P<words>[^\W\d]+(?: [^\W\d]+)?) +[-–—(\[]")  # then a remark
_STRIKING = {SIDE, "extra", *_LEFT_OUT}  # these head a section whatever remark follows them


@lru_cache(maxsize=1000)
def key_of(words: str) -> str:
    """`Side Deck`, `sideboard` and `SB:` have one key."""
    key = " ".join(re.sub(r"\b(deck|list|board|cards?|zone|pile)\b", "", folded(words).replace("_", " ")).split())
    key = re.sub(r"ies$", "y", key.strip(" :.")).removesuffix("s") if key not in ("class", "bonus") else key
    return _SYNONYMS.get(key, key)


def is_about_the_deck(label: str) -> bool:
    """Whether what follows `Player:` or the like describes the list, and is no card."""
    return key_of(label) in _ABOUT or folded(label).strip(" :") == "deck"


class Headings:
    """Recognises headings such as `Sideboard (15)`, from common use and from the game's own sections."""

    def __init__(self, sections: Mapping[str, bool], kinds: Iterable[str]) -> None:
        """Each section comes with whether it chooses its own cards. `kinds` are the game's words for card types."""
        self._sections = {key_of(name): name for name in sorted(sections, key=lambda name: "side" in name)}
        self._as_spelt = {folded(name.replace("_", " ")): name for name in sections}  # two may be synonyms
        self._kinds = set(map(key_of, kinds))
        leading = [name for name, chooses in sections.items() if key_of(name) in _LEADERS and not chooses]
        self._leader = leading[0] if len(leading) == 1 else ""
        self.has_a_leader = bool(leading) or any(sections.values())
        self.sideboard = self._sections.get(SIDE)
        self.main = self._sections.get("main", "")

    def named(self, words: Text) -> Heading | None:
        """The heading that these words are, if the game or common use gives them a meaning."""
        key = key_of(words)
        if key in _TOTALS or folded(words) in ("card", "cards"):
            return Heading(words, "total")
        if key in self._sections:
            section = self._as_spelt.get(folded(words), self._sections[key])
            return Heading(words, "section", section, is_leader=key in _LEADERS)
        if key == "main":
            return Heading(words, "section")
        if key in _LEFT_OUT and (key not in self._kinds or key != "token"):
            return Heading(words, "left out")
        if key in self._kinds or key in _GROUPS:
            return Heading(words, "group")
        if key in _LEADERS:
            return Heading(words, "section", self._leader, is_leader=True)
        if key in (SIDE, "extra", "companion"):
            return Heading(words, "missing")
        return None

    def section(self, words: Text) -> Heading | None:
        """As `named`, but only a heading that says where its cards go: no group and no total."""
        heading = self.named(words)
        return None if heading is None or heading.kind in ("group", "total") else heading

    def read(self, line: Text) -> tuple[Heading | None, Heading | None]:
        """A line such as `Sideboard (15)`: as a heading that is known, or else as one that it has the shape of."""
        found = next(filter(None, (form.fullmatch(line) for form in _FORMS)), None)
        count = int(found["count"]) if found and found["count"] else None
        if found and (known := self.named(line.part(*found.span("words")))):
            return replace(known, text=line, count=count), None
        opening = _OPENING.match(line)
        if (
            opening
            and key_of(opening["words"]) in _STRIKING
            and (known := self.named(line.part(*opening.span("words"))))
        ):
            return replace(known, text=line), None
        if found is None:
            return None, None
        words = found["words"]
        names_a_section = (
            re.search(r"(?i)(board|\bdeck|\bzone)$|sideboard", words) or line[0] == "[" or self._meant(words)
        )
        return None, Heading(line, "missing" if names_a_section else "group", count=count)

    def tagged(self, tag: Text, is_known: bool) -> Heading | None:
        """Where a tag or a category sends its card. Players also tag cards that make tokens, and sets have any name."""
        key, place = key_of(tag), self.section(tag)
        if place is None or (key == "token" and is_known):
            return None
        return None if place.is_leader and key not in (*self._sections, "commander", "leader", "hero") else place

    def _meant(self, words: str) -> list[str]:
        return nearest(words, [*self._sections.values(), "Sideboard", "Maybeboard"], cutoff=0.8)

    def refusal(self, heading: Heading) -> RuleError:
        words = heading.text.strip("[]#/=*!~_:-–— (0123456789)")
        if (close := self._meant(words)) and key_of(close[0]) != key_of(words):
            help = f"Did you mean `{close[0]}`?"
        else:
            others = f", or head them with one of {quoted(self._sections.values())}" if self._sections else ""
            help = f"Remove its cards from the list{others}."
        return fault("bad-deck", f"Decks in this game have no section called `{words}`.", heading.text.span, help)
