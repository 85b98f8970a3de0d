"""Reading a file within a limit, and writing one so that a crash never leaves half of it."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable
from pathlib import Path

from . import limits
from .diagnostics import fault
from .source import Span, span_of

_fence: list[Path] = []

PACKAGE = Path(__file__).resolve().parents[1]


def fence_in(folder: Path, *readable: Path) -> None:
    """From now on this process writes only in `folder`, and reads only there and in `readable`."""
    _fence[:] = [each.resolve() for each in (folder, *readable)]


def lies_in(path: Path, folders: Iterable[Path]) -> bool:
    """Where its links lead is what counts."""
    return "\0" not in str(path) and any(map(Path(os.path.realpath(path)).is_relative_to, folders))


def check_fence(path: Path, span: Span, writing: bool = False) -> None:
    if _fence and not lies_in(path, _fence[:1] if writing else _fence):
        message = f"`{path}` is outside the folder that the studio works in."
        raise fault("outside-folder", message, span, "Move it into that folder.")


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


def write_whole(path: Path, content: str | bytes) -> None:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    check_fence(path, span_of(str(path)), writing=True)
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout, which must stay what it is
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except (OSError, ValueError) as error:
        message = f"`{path}` cannot be written: {_why(error)}."
        raise fault("missing-file", message, span_of(str(path)), "Check the path.") from None


def _replace(path: Path, data: bytes) -> None:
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
