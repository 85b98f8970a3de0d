"""Writing files so that a crash never leaves half of one."""

from __future__ import annotations

import os
from pathlib import Path

from ..dsl.diagnostics import fault
from ..dsl.source import span_of


def write_whole(path: Path, content: str | bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise fault(
            "missing-file", f"`{path}` cannot be written: {error.strerror}.", span_of(str(path)), "Check the path."
        ) from None
