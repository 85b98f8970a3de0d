"""Keeps slow work in the user's cache folder. An entry that is missing, stale or damaged is simply made again."""

from __future__ import annotations

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from .files import replace_file

_SEAL = 32  # bytes


def digest(*parts: str | bytes) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


def _path(name: str) -> Path:
    return Path(os.environ.get("GOLDENRULE_CACHE") or user_cache_path("goldenrule")) / name


def _seal(made_from: str, data: bytes) -> bytes:
    return hashlib.sha256(made_from.encode() + data).digest()


def recall(name: str, made_from: str) -> bytes | None:
    with suppress(OSError):
        kept = _path(name).read_bytes()
        if kept[:_SEAL] == _seal(made_from, kept[_SEAL:]):
            return kept[_SEAL:]
    return None


def trim(folder: str, most: int) -> None:
    """Remove the oldest entries of a folder that has too many."""
    with suppress(OSError):  # another process may be doing the same
        for entry in sorted(_path(folder).iterdir(), key=lambda entry: entry.stat().st_mtime)[:-most]:
            entry.unlink()


def keep(name: str, made_from: str, data: bytes) -> None:
    with suppress(OSError):  # without a cache it is only slower
        replace_file(_path(name), _seal(made_from, data) + data)
