"""Guesses the type of a column of cards from its cells."""

from __future__ import annotations

import re
from collections import Counter

from ..dsl.checked_rules import BUILT_IN_NAMES
from ..dsl.diagnostics import RuleError
from ..dsl.parser import expression
from ..dsl.reading import tables
from ..dsl.reading.nodes import Text
from ..dsl.reading.tables import column_name
from ..dsl.syntax import Name
from .yaml_writer import Data

_TAKEN = {
    *BUILT_IN_NAMES, "name", "text", "copies", "draft", "rules", "each", "replaces", "applies", "score", "team",
    "outside", "catalogue", "main_deck", "sideboard", "smallest_deck", "most_copies",
}  # fmt: skip
_MOST_WORDS = 16  # of an enum
LONGEST_VALUE = 40  # on average; a column of longer ones is prose


class ColumnTypes:
    """Declares one column after another, and keeps the enums that they need."""

    def __init__(self, rows: int) -> None:
        self._rows = rows
        self.enums: dict[str, Data] = {}

    def declaration(self, name: str, cells: list[Text]) -> Data | None:
        values = Counter(cell for cell in cells if cell not in ("-", "–", "—"))
        if not values:
            return None
        if all(tables.tick(value) is not None and value.lower() != "x" for value in values):  # X is more often a cost
            says_only_no = all(value.truth is False for value in values) and len(cells) < self._rows
            return {"type": "boolean", "default": "true"} if says_only_no else "boolean"
        symbols = [value for value in values if value.integer is None or re.match(r"0\d", value)]
        if not symbols:
            return "number"
        are_symbols = all(re.fullmatch(r"[\d+\-XYZx*?∞.½]{1,5}", each) and each.integer is None for each in symbols)
        if are_symbols and 2 * sum(values[each] for each in symbols) <= values.total():
            return {"type": "number", "means": dict.fromkeys(map(str, symbols), "none")}
        if _is_list(values):
            return "list of text"
        if sum(map(len, cells)) > LONGEST_VALUE * len(cells) or (len(values) > 20 and len(values) > 0.9 * len(cells)):
            return None
        return self._enum(name, values) or "text"

    def _enum(self, attribute: str, values: Counter[Text]) -> str | None:
        """A few words that recur. A rule then cannot misspell one."""
        words = {column_name(value): re.sub(r"\W+", "_", value).strip("_") for value in values}
        name = attribute.title().replace("_", "")
        is_few = 1 < len(words) <= _MOST_WORDS and 2 * len(words) <= values.total()
        is_faithful = all(re.fullmatch(r"[\w -]+", value) for value in values)
        if not (is_few and is_faithful and all(word != "card" and is_free_name(word) for word in words.values())):
            return None
        if name == attribute or name in self.enums or name in words.values():
            return None
        self.enums[name] = [*words.values()]
        return name


def _is_list(values: Counter[Text]) -> bool:
    """JSON's lists are, and so are cells of a few short parts that recur in other cells."""
    if all(value.startswith('["') for value in values):
        return sum(map(len, values)) < 3 * LONGEST_VALUE * len(values)
    parts = Counter(part.strip() for value in values for part in re.split(r"[,;|]", value))
    return (
        parts.total() > len(values)
        and len(parts) <= 2 * len(values)
        and max(map(len, parts)) <= LONGEST_VALUE
        and parts.most_common(1)[0][1] > 1
    )


def is_free_name(word: str) -> bool:
    """Whether a rule could use it: `if`, `3rd` and `score` will not do."""
    try:
        return word not in _TAKEN and word.isidentifier() and isinstance(expression(Text.given(word, "a column")), Name)
    except RuleError:
        return False
