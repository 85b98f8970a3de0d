"""What the studio remembers of a folder from one start to the next. It holds secrets, so it lies outside the folder."""

from __future__ import annotations

import hashlib
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec
from platformdirs import user_state_path

from ...dsl.files import replace_file


@dataclass
class Memory:
    cookie: str = field(default_factory=lambda: secrets.token_urlsafe(24))  # of a browser that has been let in
    shared_events: dict[str, str] = field(default_factory=dict)  # by the token of their players' page
    players_port: int | None = None
    port: int | None = None  # the studio's own
    seats_address: str = ""  # what the links of seats began with

    def save(self) -> None:
        """Where nothing can be stored, all of it lasts until the studio stops."""
        with suppress(OSError):
            _file().parent.mkdir(0o700, parents=True, exist_ok=True)
            replace_file(_file(), msgspec.json.encode(self))


@cache
def memory() -> Memory:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(_file().read_bytes(), type=Memory)
    fresh = Memory()
    fresh.save()
    return fresh


def folder_id() -> str:
    return hashlib.sha256(os.fsencode(Path.cwd())).hexdigest()[:16]


def games_folder() -> Path:
    return _file().with_suffix("")


def _file() -> Path:
    return user_state_path("goldenrule") / "studio" / f"{folder_id()}.json"
