"""Finds the count and the card in one line, such as `3x Ranger (Core) 12 *F*`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from .. import limits
from ..reading.card_names import CardNames
from ..reading.nodes import Text
from .headings import Headings
from .lines import CardLine

_N = r"(?P<count>\d{1,9})"
_COUNT_FIRST = [
    re.compile(form, re.I)
    for form in (
        rf"{_N} *[x×*]?[ ,;]+(?P<name>.+)",
        rf"{_N}x? [-–|] (?P<name>.+)",
        rf"{_N}[x×](?P<name>.+)",
        rf"[x×]{_N} +(?P<name>.+)",
        rf"[(\[]{_N}x?[)\]] +(?P<name>.+)",
    )
]
_COUNT_LAST = [
    re.compile(form, re.I)
    for form in (
        rf"(?P<name>.+?)(?: +[x*] *| *× *|[,;:] *| +\((?=\d+\))){_N}\)?",
        rf"(?P<name>.+?) +{_N} ?[x×]",
        rf"(?P<name>.+?) +[(\[](?=[x×]|\d+ ?[x×c])[x×]?{_N} ?(?:[x×]|cop(?:y|ies))?[)\]]",
    )
]
_BARE_NUMBER_LAST = re.compile(rf"(?P<name>.+?) +(?:[-–] +)?\[?{_N}\]?")
_CODE = r"[A-Z]{1,5}\d*-[A-Z]*\d+"
_SET_FIRST = re.compile(rf"(?:\[[^\[\]]*\]|{_CODE}) +")
_SUFFIX = re.compile(
    r"""\ *(?:
      \([^()]*\) | \[[^\[\]]*\] | \{[^{}]*\} | <[^<>]*>   # a set, a pack or a category
    | (?<=[)\]])\ +(?![x×]\d|\d+[x×]$)[\w★†/-]*\d[\w★†/-]*  # a number in that set
    | \ [A-Z][A-Z\d-]{1,6}\ [A-Z]*\d+[a-z]?(?:\ PH)?        # the same with no brackets
    | \ [A-Z]{1,5}\d*-[A-Z]*\d+                             # a card's code
    | \ \*[\w-]+\* | \ [Ff]oil | \ \#!?[^\s#]+ | \ \^[^^]*\^  # finishes and tags
    | (?<=\S)\|[^|\s][^|]* | \ _\([^()]*\)_ | \ https?://\S+  # Forge's sets, and Markdown's
    | [*•●○★☆✦]+                                            # footnote marks and influence
    )$""",
    re.X,
)
_A_COUNT = re.compile(r"(?i)[x×] ?\d+|\d+ ?(?:[x×]|cop(?:y|ies))|two|three|four")
_MOST_SUFFIXES = 12


class CardLines:
    """Splits a line into a count, a card's name, and whatever follows the name."""

    def __init__(self, names: CardNames, headings: Headings) -> None:
        self.names = names
        self._headings = headings

    def known(self, line: Text) -> CardLine | None:
        """The longest reading that names a card. A whole name wins over any reading that finds a count in it."""
        for end, last_cut in _ends(line):
            for start, stop, count in _readings(line[:end]):
                if found := self._card(line, start, stop, last_cut, {}, peels=stop < end):
                    code = re.search(rf"{_CODE} $", line[:start])
                    return self._with_suffix(replace(found, count=count), f"{line[end:]} {code[0] if code else ''}")
            bare = _BARE_NUMBER_LAST.fullmatch(line[:end]) if not last_cut.startswith("#") else None
            if bare and (found := self._card(line, *bare.span("name"), bare["count"], {}, peels=False)):
                return self._with_suffix(replace(found, count=int(bare["count"])), line[end:])
        return None

    def named(self, cell: Text, beside: Mapping[str, str] = {}) -> CardLine:
        """A name whose count is given apart from it. It may be no card's."""
        found = self._card(cell, 0, len(cell), "", beside, peels=True) if len(cell) < limits.DECK_LINE_LENGTH else None
        return (found and self._with_suffix(found, "")) or CardLine(cell, [])

    def unknown(self, line: Text) -> CardLine:
        """The likeliest reading of a line that names no card."""
        *_, (end, _) = _ends(line)
        readings = [*_readings(line)][1:] or [*_readings(line[:end])][1:] or [(0, end, None)]
        start, stop, count = readings[0]
        bare = line.part(start, max(start + 1, min(stop, end)))
        return CardLine(line.part(start, stop) if self.names.matches(bare) else bare, [], count)

    def _card(
        self, line: Text, start: int, stop: int, last_cut: str, beside: Mapping[str, str], peels: bool
    ) -> CardLine | None:
        written = line[start:stop]
        for end, cut in _ends(written) if peels else [(len(written), "")]:
            name = written[:end].strip("《》「」")
            cards = self.names.matches(name, beside)
            halves = [] if cards else self.names.halves(name)
            if cards or halves:
                if (cut or last_cut) and self.names.tells_cards_apart(name, cut or last_cut):
                    return None
                found = line.part(start, start + end)
                return CardLine(found, cards or halves[:1], suffix=written[end:], other_halves=tuple(halves[1:]))
        return None

    def _is_counted(self, words: str) -> bool:
        found = _COUNT_FIRST[0].fullmatch(words.strip())
        return bool(found and self.names.matches(found["name"]))

    def _with_suffix(self, line: CardLine, more: str) -> CardLine | None:
        """A tag such as `[Maybeboard]` or `*CMDR*` says where the card goes. One that may name a card is no tag."""
        suffix = (line.suffix + more).strip()
        if not suffix:
            return line
        ids = (self.names.matches(code) for code in re.findall(r"\b(?=[\w-]*\d)[^\W\d][\w-]{3,}", suffix))
        if any(cards and set(cards).isdisjoint(line.cards) for cards in ids):
            return None
        if re.search(r"(?i)\d (?:in )?(?:sb|side)", suffix) or any(map(self._is_counted, suffix.split("// ")[1:])):
            return None
        tags, *comments = re.split(r"(?:^| )(?://|#) ", re.sub(r"\((?!(?i:sb|side|maybe))[^()]*\)", "", suffix))
        words = [
            tag for tag in re.findall(r"(?<=[\[({,#*!])[^\W\d][\w ]*(?=[\]){},*]|$| #)", tags) if tag[3:] or tag == "SB"
        ]
        words += [comment.strip("! ") for comment in comments if comment.strip("! ")]
        places = filter(None, (self._headings.tagged(Text(word, line.name.span), is_known=True) for word in words))
        return replace(line, suffix=suffix, place=min(places, key=lambda each: each.kind != "left out", default=None))


def _readings(line: str) -> Iterator[tuple[int, int, int | None]]:
    """Where the name may start and stop, and the count that is then left."""
    yield 0, len(line), None
    for form in (*_COUNT_FIRST, *_COUNT_LAST):
        if found := form.fullmatch(line):
            yield *found.span("name"), int(found["count"])
            if prefix := _SET_FIRST.match(found["name"]):
                yield found.start("name") + prefix.end(), found.end("name"), int(found["count"])


def _ends(line: str) -> Iterator[tuple[int, str]]:
    """Each place where the name may end, the last first, with the suffix that stands next after it."""
    comments = [found.start() for found in re.finditer(r" (?://|#) ", line)]
    for end in [len(line), *reversed(comments[:3])]:
        yield end, ""
        for _ in range(_MOST_SUFFIXES):
            suffix = _SUFFIX.search(line, max(1, end - 120), end)
            if suffix is None or _A_COUNT.fullmatch(suffix[0].strip(" ()[]")):
                break
            yield (end := suffix.start()), suffix[0].strip()
