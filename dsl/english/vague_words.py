"""Words that players use and a bot could only guess at, such as "the best card", with what to say in their place."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from ..diagnostics import Diagnostic
from ..reading.nodes import Text
from ..ruleset import Value
from ..source import Span
from ..types import CARD
from ..wording import spaced
from .refusals import offering
from .vocabulary import Vocabulary

_MOST_OFFERED = 3
_JUDGEMENT = re.compile(r"(?i)\b(?:(?P<high>best|most (?:valuable|useful))|worst|least (?:valuable|useful))\b")
_PAIR_OF = re.compile(r"(?i)\ba pair of\b")
_ALIKE = re.compile(r"(?i)\b(?:an? pair|(?P<size>\w+) of a kind)\b")


class _Doubt(NamedTuple):
    found: re.Match[str]
    message: str  # which follows the words
    help: str
    clearer: list[str]  # what could stand in their place


def vagueness(
    sentence: Text, error: Diagnostic, words: Vocabulary, compiles: Callable[[str], bool]
) -> Diagnostic | None:
    """A better error for a preference, if it was at such words that reading stopped."""
    blamed = (each for each in _doubts(sentence, words) if _overlap(error.span, sentence.locate(*each.found.span())))
    if not (doubt := next(blamed, None)):
        return None
    start, end = doubt.found.span()
    rewritten = (f"{sentence[:start]}{each}{sentence[end:]}." for each in dict.fromkeys(doubt.clearer))
    vague = Diagnostic("unknown-text", f"“{doubt.found[0]}” {doubt.message}", sentence.locate(start, end), doubt.help)
    return offering(vague, [*islice(filter(compiles, rewritten), _MOST_OFFERED)])


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def _doubts(sentence: str, words: Vocabulary) -> Iterator[_Doubt]:
    if found := _JUDGEMENT.search(sentence):
        printed = (stat for stat in words.stats.values() if isinstance(stat.thing, Value) and stat.owner == CARD)
        ranked = [f"{'highest' if found['high'] else 'lowest'} {stat.name}" for stat in printed]
        yield _Doubt(found, "does not say how cards are compared.", "Name the number that counts.", ranked)
    if found := _PAIR_OF.search(sentence):
        yield _Doubt(found, "does not say whether more will do.", "Say how many.", ["at least 2", "exactly 2"])
    yield from _of_combinations(sentence, words)
    if found := _ALIKE.search(sentence):
        alike = [f"{found['size'] or 2} cards of the same {trait}" for trait in _traits(words)]
        yield _Doubt(found, "does not say what the cards share.", "Name what must be the same.", alike)


def _of_combinations(sentence: str, words: Vocabulary) -> Iterator[_Doubt]:
    """A game's own "flush" may be made of a hand alone, or with cards on the table."""
    kinds = [(family, kind) for family in words.rules.families for kind in words.rules.enums[family].members]
    for family, kind in sorted(kinds, key=lambda each: -len(each[1])):
        if found := _search(kind, sentence):
            code = f"if: {family}.kind({family}.best(player.hand)) == {kind}"
            help = f"Write this preference in code, with a condition such as `{code}`, and add any shared cards."
            yield _Doubt(found, "does not say which cards make it.", help, [])
    for name in (name for category, name in words.kinds if category == "combination"):
        if found := _search(name, sentence):
            help = "Say what the cards in hand share, as in “if you have 3 cards of the same name”, or use code."
            yield _Doubt(found, "does not say which cards make it.", help, [])


def _search(name: str, sentence: str) -> re.Match[str] | None:
    return re.search(rf"(?i)\b{re.escape(spaced(name))}\b", sentence)


def _traits(words: Vocabulary) -> list[str]:
    """The likeliest first."""
    rank = words.stat("rank", CARD)
    return [rank.name, *words.traits] if rank else [*words.traits]
