"""Reads a file of cards in whichever form it is published, and gives its rows."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .. import limits
from ..diagnostics import fault, quoted
from ..files import decode, lies_in
from ..source import Source, span_of
from . import json_rows, tables, workbooks
from .typography import without_fences

JSON = (".json", ".jsonl", ".ndjson")
SPREADSHEETS = (".csv", ".tsv", ".xlsx")
_ARCHIVES = (".zip", ".tar.gz", ".tgz")


@dataclass
class CardFile:
    """A file of cards as rows of text, with the names of any inner files that held none."""

    rows: tables.Rows
    places: list[str] = field(default_factory=list)  # of each row, where it has no number of its own
    passed_over: list[str] = field(default_factory=list)  # a workbook's other sheets, or a folder's other files


def read_card_file(name: str, read: Callable[[str], bytes], headings: Sequence[str] = tables.NAME_COLUMNS) -> CardFile:
    """`headings` are those that the column of names may have."""
    if Path(name).is_dir():
        return _from_json_files(name, _in_folder(name, read), headings)
    data = read(name)
    if name.lower().endswith(_ARCHIVES):
        return _from_json_files(name, _in_archive(name, data), headings)
    if name.lower().endswith(JSON):
        return _from_json_files(name, [(name, data)], headings)
    if workbooks.is_zipped(data):
        return _from_workbook(name, data, headings)
    text = without_fences(decode(data, name))
    if (
        name.lower().endswith(SPREADSHEETS)
        or tables.header_index(tables.first_rows(text, headings), headings) is not None
    ):
        return CardFile(tables.csv_rows(name, text, headings))
    tables.check_size(name, text.count("\n"), 1)
    return CardFile([[] if line.lstrip().startswith(("# ", "//")) else [line] for line in text.split("\n")])


def _from_workbook(name: str, data: bytes, headings: Sequence[str]) -> CardFile:
    sheets = workbooks.worksheets(name, data)
    with_cards = [title for title, rows in sheets.items() if tables.header_index(rows, headings) is not None]
    if len(with_cards) > 1:
        message = f"Several sheets of this workbook list cards: {quoted(with_cards)}."
        help = "Keep the cards on one sheet, or give each sheet a file of its own."
        raise fault("bad-sheet", message, span_of(name), help)
    chosen = next(iter(with_cards or sheets), "")
    return CardFile(sheets.get(chosen, []), passed_over=[title for title in sheets if title != chosen])


def _from_json_files(name: str, files: Iterable[tuple[str, bytes]], headings: Sequence[str]) -> CardFile:
    cards, others, size = [], [], 0
    for file, data in files:
        size += len(data)
        if size > limits.POOL_BYTES:
            raise fault("limit", f"`{name}` holds more than {limits.POOL_BYTES:,} bytes.", span_of(name), "Split it.")
        if file.lower().endswith(JSON):
            cards += json_rows.cards_in(
                json_rows.parse(Source(file, without_fences(decode(data, file)))), file, headings
            )
            tables.check_size(name, len(cards), 1)
        else:
            others.append(Path(file).name)
    if not cards:
        help = "Name the file or folder that does."
        raise fault("bad-sheet", f"`{name}` holds no cards as JSON.", span_of(name), help)
    return CardFile(*json_rows.as_rows(name, cards), passed_over=others)


def _is_hidden(file: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != "." for part in file.split("/"))


def _in_folder(name: str, read: Callable[[str], bytes]) -> Iterator[tuple[str, bytes]]:
    folder = Path(name)
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not _is_hidden(path.relative_to(folder).as_posix()):
            if not lies_in(path, [Path(os.path.realpath(folder))]):
                message = f"`{path}` leads out of its folder."
                raise fault("outside-folder", message, span_of(str(path)), "Put the file itself there.")
            yield path.as_posix(), read(str(path)) if path.suffix.lower() in JSON else b""


def _in_archive(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """Nothing is written to the disk. Each file is read only far enough to show that it is too large."""
    import tarfile
    import zipfile
    import zlib

    try:
        if workbooks.is_zipped(data):
            zipped = zipfile.ZipFile(io.BytesIO(data))
            files = ((each.filename, zipped.open(each)) for each in zipped.infolist() if not each.is_dir())
        else:
            tarred = tarfile.open(fileobj=io.BytesIO(data))  # noqa: SIM115 (it is in memory)
            files = ((each.name, file) for each in tarred if each.isfile() and (file := tarred.extractfile(each)))
        for number, (inner, file) in enumerate(files):
            tables.check_size(name, number, 1)
            content = file.read(limits.POOL_BYTES + 1)
            if not _is_hidden(inner) or len(content) > limits.FILE_BYTES:
                yield f"{name}/{inner}", content
    except (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        help = "Download it again, or unpack it and name the folder."
        raise fault("bad-sheet", f"This archive cannot be read: {error}.", span_of(name), help) from None
