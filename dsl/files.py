"""Reads files within a size limit, and writes them so that a crash never leaves half of one."""

from __future__ import annotations

import math
import os
import stat
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from charset_normalizer import from_bytes

from . import limits
from .diagnostics import fault
from .source import Span, span_of

PACKAGE = Path(__file__).resolve().parents[1]
FILE_EVENT = "goldenrule.file"  # the audit event of `check_fence`


def lies_in(path: Path, folders: Iterable[Path]) -> bool:
    """Where its links lead is what counts."""
    return "\0" not in str(path) and any(map(Path(os.path.realpath(path)).is_relative_to, folders))


def check_fence(path: Path, span: Span, writing: bool = False) -> None:
    """Announce a file that is about to be used. A program that confines itself refuses it from an audit hook."""
    sys.audit(FILE_EVENT, path, span, writing)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    span = span_of(str(path))
    check_fence(path, span)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise fault("missing-file", f"`{path}` cannot be read: {_why(error)}.", span, "Check the path.") from None
    if len(data) > limit:
        raise fault("limit", f"`{path}` is larger than {limit:,} bytes.", span, "Split it.")
    return data


def decode(data: bytes, name: str) -> str:
    """Text as any common editor saves it, with LF line ends."""
    # Left to itself, the library takes `1 Café` for UTF-16, and some sound UTF-8 for Windows-1252.
    allowed = ["utf_16", "utf_16_le", "utf_16_be"] if data.count(0) * 8 > len(data) else ["utf_8", "utf_16", "cp1252"]
    readings = from_bytes(data, cp_isolation=allowed, threshold=math.inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if best is None:
        message = "This is not text in UTF-8, UTF-16 or Windows-1252."
        raise fault("bad-value", message, span_of(name), "Save it as plain text, in UTF-8.")
    return str(best).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def check_writable(path: Path) -> None:
    """Say before long work what `write_whole` would say after it."""
    with _writing(path):
        nearest = next(each for each in (path.resolve(), *path.resolve().parents) if each.exists())
        if nearest != path.resolve() and not nearest.is_dir():
            raise ValueError(f"`{nearest.name}` is a file, and not a folder")
        if nearest.is_dir() or nearest.is_file():
            tempfile.TemporaryFile(dir=nearest if nearest.is_dir() else nearest.parent).close()
        if not os.access(nearest, os.W_OK):
            raise ValueError("it is read-only")


def write_whole(path: Path, content: str | bytes) -> None:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    with _writing(path):
        if path.exists() and not path.is_file():  # such as /dev/stdout, which must stay what it is
            path.write_bytes(data)
        else:
            replace_file(path.resolve(), data)


def make_folder(path: Path) -> None:
    with _writing(path):
        path.mkdir(parents=True, exist_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    check_fence(path, span_of(str(path)), writing=True)
    try:
        yield
    except (OSError, ValueError) as error:
        message = f"`{path}` cannot be written: {_why(error)}."
        raise fault("missing-file", message, span_of(str(path)), "Check the path.") from None


def replace_file(path: Path, data: bytes) -> None:
    """For goldenrule's own files, which lie outside any fence. Raises `OSError`."""
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _why(error: Exception) -> object:
    return getattr(error, "strerror", None) or error
