"""What was understood: the writer's sentence, with a note in parentheses wherever it left something unsaid."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from ..reading.nodes import Text


def read_back(text: Text, glosses: Iterable[tuple[int, str]]) -> str:
    """Each gloss has the place in the file where its words end. Parentheses are skipped, so this compiles alike."""
    notes: dict[int, list[str]] = defaultdict(list)
    for end, words in glosses:
        notes[end] += [words.replace("(", "").replace(")", "")] if words else []
    told, in_quotation = [], False
    for at, character in enumerate(text):
        in_quotation ^= character in '"“”'
        own = notes.pop(text.locate(at, at + 1).end, None) if not (character.isspace() or in_quotation) else None
        told.append(f"{character} ({'; '.join(own)})" if own else character)
    return "".join(told)
