"""What may come next in a sentence, read from the parser's chart."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from ..cardtext.chart import Item, State
from ..cardtext.sentences import SentenceReader
from .inflection import plural, verb_forms
from .library import library_file

_LONGEST_NAME = 6  # words of a name that may have been typed already
_BARE_FORMS = {"is": "are", "has": "have"}
_BARE_VERB_FOLLOWS = re.compile(
    r"(^|\b(you|they|may|can|can't|cannot|not|would|must|to|and|then|or|don't|doesn't|\w*[^s\W]s)|[,:;]) *$"
)
_ONE_FOLLOWS = re.compile(r"\b(a|an|one|1|each|every|this|that|another|target|any|per|next|first|top)( \w+ed)? *$")


@dataclass(frozen=True)
class Completion:
    """Words that may come next. They take the place of all that has been typed from `start` on."""

    words: str
    group: str  # what they begin, such as "a player". It is empty for the sentence's own small words
    start: int


class Completer:
    def __init__(self, reader: SentenceReader) -> None:
        self._reader, self._grammar = reader, reader.grammar
        self._groups: dict[str, str] = library_file("usual")["holes"]
        self._openings = cache(self._openings_of)

    def complete(self, typed: str, wanted: tuple[str, ...], offset: int = 0) -> list[Completion]:
        """`typed` is one sentence as far as it goes. If it ends in a word, that word is being finished."""
        tokens, chart = self._reader.chart(typed, wanted)
        is_in_a_word = bool(tokens) and tokens[-1].end == len(typed) and typed[-1].isalnum()
        found: dict[str, Completion] = {}
        for at in range(len(tokens) - is_in_a_word, max(len(tokens) - _LONGEST_NAME, 0) - 1, -1):
            start = tokens[at].start if at < len(tokens) else len(typed)
            begun, options = typed[start:].lower(), dict(self._after(chart.items[at], at, wanted))
            for words, group in options.items():
                is_new = at >= len(tokens) - is_in_a_word or group.startswith("=")  # the rest follow from later places
                if is_new and words.lower().startswith(begun) and (begun or _agrees(words, options, typed[:start])):
                    found.setdefault(words, Completion(words, group.lstrip("="), start + offset))
        return sorted(found.values(), key=lambda each: (not each.group, each.group))

    def _after(self, items: Iterable[Item], at: int, wanted: tuple[str, ...]) -> Iterator[tuple[str, str]]:
        for state, origin, category in items:
            if origin < at or (at == 0 and category in wanted):
                yield from ((words, "") for words in _fixed_words(state))
                for hole in state.holes:
                    yield from self._openings(hole)

    def _openings_of(self, category: str) -> list[tuple[str, str]]:
        """How a hole may begin, each with the outermost hole that has a description. `=` marks a whole name."""
        found: dict[str, str] = {}
        holes, seen = [(category, self._groups.get(category, ""))], {category}
        for hole, group in holes:
            if hole in self._grammar.lexical:
                for spelling in self._reader.lexicon.spellings[hole]:
                    found.setdefault(spelling, f"={group}")
            elif state := self._grammar.starts.get(hole):
                for words in _fixed_words(state):
                    found.setdefault(words, group)
                holes += [(inner, group or self._groups.get(inner, "")) for inner in state.holes if inner not in seen]
                seen.update(state.holes)
        return list(found.items())


@cache
def _fixed_words(state: State) -> list[str]:
    """Of several words that mean the same at one place, all are offered, each with the rest of its run."""
    runs = ((word, *position.owed) for word, positions in state.words.items() for position in positions)
    return list(dict.fromkeys(re.sub(r" (?=')", "", " ".join(run)) for run in runs))


def _agrees(words: str, options: dict[str, str], before: str) -> bool:
    """Where two forms of a word would do, only the one that agrees with what has been typed is offered."""
    first, space, rest = words.partition(" ")
    usual, group = library_file("usual"), options[words]
    for bare in {first, first.removesuffix("s"), first.removesuffix("es"), _BARE_FORMS.get(first, first)}:
        is_noun = bare.lower() in usual["nouns_of_the_library"] or group[1:] in usual["groups_of_nouns"]
        if not bare.isalpha():
            continue
        with_s = plural(bare) if is_noun else "is" if bare == "are" else verb_forms(bare).third
        has_both = bare != with_s and all(each + space + rest in options for each in (bare, with_s))
        if has_both and first in (bare, with_s):
            wants_bare = (_ONE_FOLLOWS if is_noun else _BARE_VERB_FOLLOWS).search(before.lower())
            return (first == bare) == bool(wants_bare)
    return True
