"""A study as it is listed and stored: its question, and what came of it."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ....dsl.files import replace_file
from ...lab.findings import Findings
from .question import Question
from .variants import Variant

FORMAT = 1
ENDING = ".study"


@dataclass
class Study:
    """With neither findings nor faults, it is under way, or the studio was closed on it."""

    question: Question
    heading: str
    title: str  # of its rules
    token: str = field(default_factory=lambda: secrets.token_hex(8))
    asked_at: float = field(default_factory=time.time)
    notices: list[str] = field(default_factory=list)
    findings: Findings | None = None
    faults: list[str] = field(default_factory=list)
    stopped_after: int | None = None  # games
    variant: Variant | None = None
    format: int = FORMAT

    def file_in(self, folder: Path) -> Path:
        return folder / f"{self.token}{ENDING}"

    def write(self, folder: Path) -> None:
        """As MessagePack, since JSON cannot hold the ends of an unbounded interval. Raises `OSError`."""
        folder.mkdir(0o700, parents=True, exist_ok=True)
        replace_file(self.file_in(folder), msgspec.msgpack.encode(self))


class _Versioned(msgspec.Struct):
    format: int


def read_study(file: Path) -> Study | str:
    """Or else why it cannot be read."""
    try:
        data = file.read_bytes()
        if msgspec.msgpack.decode(data, type=_Versioned).format > FORMAT:
            return "a later goldenrule stored it"
        return msgspec.msgpack.decode(data, type=Study)
    except (OSError, UnicodeError, msgspec.DecodeError):
        return "its file is damaged"
