"""Turns cards that are published as JSON into the rows of a sheet."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any

from .. import limits
from ..diagnostics import fault
from ..source import Source, Span, span_of
from .tables import NAME_COLUMNS, Rows, check_size, column_name


def parse(source: Source) -> Any:
    """One document, or a list of them if each line has its own. Numbers stay as they are typed."""
    lines = source.name.lower().endswith((".jsonl", ".ndjson"))
    documents, offset = [], 0
    for text in source.text.split("\n") if lines else [source.text]:
        try:
            documents += [json.loads(text, parse_float=str, parse_int=str)] if text.strip() or not lines else []
        except json.JSONDecodeError as error:
            span = Span(source, offset + error.pos, offset + error.pos + 1)
            help = "Download the whole file again, or mend it here."
            raise fault("bad-sheet", f"This JSON cannot be read: {error.msg.lower()}.", span, help) from None
        except RecursionError:
            raise fault("limit", "This JSON is nested too deeply.", span_of(source.name), "Flatten it.") from None
        offset += len(text) + 1
    return documents if lines else documents[0]


def cards_in(document: Any, file: str, headings: Iterable[str] = NAME_COLUMNS) -> list[tuple[str, dict[str, Any]]]:
    """Each card with its place: from a list, a list under a key such as `data`, cards by their names, or one card."""
    headings = set(headings)

    def is_card(value: Any) -> bool:
        return isinstance(value, dict) and not headings.isdisjoint(map(column_name, _columns(value)))

    if isinstance(document, dict):
        lists = {key: value for key, value in document.items() if isinstance(value, list) and any(map(is_card, value))}
        wrapped = [
            key for key in document if key.lower() in ("cards", "data") and isinstance(document[key], list | dict)
        ]
        if wrapped or (len(lists) == 1 and not is_card(document)):
            return cards_in(document[next(iter(wrapped or lists))], file, headings)
        if is_card(document):
            return [(file, document)]
        if document and len(lists) == len(document):  # each card's printings or faces, or each set's cards
            document = [card for cards in lists.values() for card in cards]
        elif document and all(isinstance(value, dict) for value in document.values()):
            document = [{"id" if is_card(card) else "name": key, **card} for key, card in document.items()]
    if not isinstance(document, list) or not all(isinstance(card, dict | str) for card in document):
        help = "Give a list of cards, or one card in each file. `columns` can say which key has the name."
        raise fault("bad-sheet", "This JSON is neither a card nor one list of cards.", span_of(file), help)
    in_sets = [each.get("cards") if isinstance(each, dict) else None for each in document]
    if any(isinstance(cards, list) and any(map(is_card, cards)) for cards in in_sets):
        return cards_in([card for cards in in_sets if isinstance(cards, list) for card in cards], file, headings)
    return [
        (f"{file}, card {number}", {"name": card} if isinstance(card, str) else card)
        for number, card in enumerate(document, 1)
    ]


def as_rows(name: str, cards: Iterable[tuple[str, dict[str, Any]]]) -> tuple[Rows, list[str]]:
    """A header and a row for each card, and the place of each row."""
    header: dict[str, None] = {}
    places, cells = [name], []
    for place, card in cards:
        places.append(place)
        cells.append({column: _cell(value) for column, value in _columns(card).items()})
        header |= dict.fromkeys(cells[-1])
        check_size(name, len(cells), len(header))
    return [list(header), *([row.get(column, "") for column in header] for row in cells)], places


def _columns(card: dict[str, Any]) -> dict[str, Any]:
    """What lies deeper gets a column such as `faces.title`, which lists the title of each face."""
    columns: dict[str, Any] = {}
    for key, value in card.items():
        for column, leaf, in_list in _leaves(key, value, False, 0):
            columns[column] = [*columns.get(column, ()), leaf] if in_list else leaf
    return columns


def _leaves(column: str, value: Any, in_list: bool, depth: int) -> Iterator[tuple[str, Any, bool]]:
    if depth > limits.NESTING:
        raise fault("limit", f"This is nested more than {limits.NESTING} deep.", span_of(column[:80]), "Flatten it.")
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _leaves(f"{column}.{key}", part, in_list, depth + 1)
    elif isinstance(value, list):
        for part in value:
            yield from _leaves(column, part, True, depth + 1)
    elif value is not None:
        yield column, value, in_list


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return json.dumps(list(map(_cell, value)), ensure_ascii=False)
    return str(value).lower() if isinstance(value, bool) else str(value)
