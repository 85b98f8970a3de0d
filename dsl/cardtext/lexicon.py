"""The words that the parser takes as wholes: numbers, dice, quotations, and the names that a game gives."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from .chart import Leaf
from .tokens import Token, words_of

_UNITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905
NUMBER_WORDS = {
    **{word: number for number, word in enumerate(_UNITS + _TEENS)},
    **{
        f"{tens} {unit}".removesuffix(" zero"): 10 * ten + one
        for ten, tens in enumerate(_TENS, 2)
        for one, unit in enumerate(_UNITS)
    },
    "one hundred": 100,
}
_FIGURES = re.compile(r"([0-9]{1,18})|([0-9]{0,9})d([0-9]{1,9})|([0-9]{1,9})(?:st|nd|rd|th)")
_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ves", "fe"), ("ies", "y"))  # of a card's name
WORD_COST = 10  # of each word that the library reads, so that a game's own phrase wins
_FREE = ("number", "dice", "text", "name", "enum ")  # a game's phrases have holes for these too


class Lexicon:
    """Runs of words, each with its category and what it stands for."""

    def __init__(self) -> None:
        self.spellings: dict[str, dict[str, object]] = defaultdict(dict)  # by category
        self._entries: dict[tuple[str, ...], list[tuple[str, object, str, int]]] = defaultdict(list)
        self._longest: dict[str, int] = {}  # by first word
        self._pairs: set[tuple[str, str]] = set()
        self.spellings |= {"dice": {"1d6": (1, 6)}, "text": {'"Draw a card."': None}, "number": {"1": 1, "2": 2}}
        for word, number in NUMBER_WORDS.items():
            self.add("number", word, number, is_offered=False)
        for number, word in enumerate(_ORDINALS, 1):
            self.add("ordinal", word, number, is_offered=number < 4)

    def add(self, category: str, spelling: str, value: object, cost: int = 0, is_offered: bool = True) -> None:
        words = words_of(spelling)
        if words and all(entry[:2] != (category, value) for entry in self._entries[words]):
            cost += 0 if category.startswith(_FREE) else WORD_COST * len(words)
            self._entries[words].append((category, value, spelling, cost))
            self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))
            self._pairs.update(pairwise(words))
            if is_offered:
                self.spellings[category].setdefault(spelling, value)

    @property
    def words(self) -> set[str]:
        return {word for words in self._entries for word in words}

    def has(self, before: str, word: str) -> bool:
        """Whether some entry begins with a word, or has it after this other."""
        return word in self._longest or (before, word) in self._pairs

    def goes_on(self, words: Sequence[str]) -> bool:
        """Whether some entry that begins as these words do is longer."""
        return self._longest.get(words[0], 0) > len(words)

    def leaves(self, sentence: str, tokens: Sequence[Token]) -> list[list[Leaf]]:
        """Those that begin at each token."""
        words = tuple(token.word for token in tokens)
        return [[*_figures(word, at + 1), *self._named(sentence, tokens, words, at)] for at, word in enumerate(words)]

    def _named(self, sentence: str, tokens: Sequence[Token], words: tuple[str, ...], at: int) -> Iterator[Leaf]:
        for end in range(at + 1, min(at + self._longest.get(words[at], 1), len(words)) + 1):
            for many, ending in (each for each in _PLURALS if words[end - 1].endswith(each[0])):
                one = self._entries.get((*words[at : end - 1], words[end - 1].removesuffix(many) + ending), ())
                yield from (Leaf("name", end, entry[1], WORD_COST) for entry in one if entry[0] == "name")
            entries = self._entries.get(words[at:end], ())
            for category, value, spelling, cost in entries:
                if category.startswith(("name", "enum ")):  # of those that differ only in capitals, one is meant
                    alike = [entry[2] for entry in entries if entry[0] == category]
                    written = sentence[tokens[at].start : tokens[end - 1].end]
                    if spelling != (written if written in alike else alike[0]):
                        continue
                yield Leaf(category, end, value, cost)


def _figures(word: str, end: int) -> Iterator[Leaf]:
    if len(word) > 2 and word[0] == '"':
        yield Leaf("text", end, None, 0)
    elif found := _FIGURES.fullmatch(word):
        number, count, sides, ordinal = found.groups()
        if sides:
            yield Leaf("dice", end, (int(count or 1), int(sides)), 0)
        else:
            yield Leaf("number" if number else "ordinal", end, int(number or ordinal), 0 if number else WORD_COST)
