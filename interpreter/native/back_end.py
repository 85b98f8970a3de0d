"""Decides when a game is worth compiling."""

from __future__ import annotations

import threading

from ..compile.compiler import Code
from . import GivenUp, toolchain
from .library import Library
from .source import Source

# Rough seconds, for each line that the Python writer made of the game
_TO_WRITE, _TO_COMPILE = 0.00005, 0.0006
_TO_START, _TO_COMPILE_THE_RUNTIME = 0.1, 3.0

_NOTICE = "Python plays these games, which is about 30 times slower than the native engine."
_HOW = "For the speed, install a C compiler, or goldenrule with its extra `native`."


class BackEnd:
    """The native engine for one program. Nothing is written or compiled until that would save time."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self._lines = len(code.program.modules[0].lines)
        self._lock = threading.Lock()
        self._source: Source | None = None
        self._library: Library | None = None
        self._cost = 0.0  # of compiling the source, in seconds
        self._has_failed = False
        self.seconds_spent = 0.0  # by Python, on rollouts that a library would have played

    def library(self, seconds: float) -> Library | None:
        """`seconds` is how long Python would take over the work that is ahead."""
        with self._lock:
            if not (self._library or self._has_failed) and seconds > _TO_START + self._lines * _TO_WRITE:
                try:
                    self._library = self._made(seconds)
                except toolchain.NoCompiler as failure:
                    self._fail(str(failure), _HOW)
                except OSError as error:
                    self._fail(f"The compiled game cannot be loaded: {error}.", "Let `TMPDIR` name another folder.")
                except GivenUp:
                    self._fail("The game has too many cards for it, or numbers that are too large.")
            return self._library

    def _made(self, seconds: float) -> Library | None:
        binary = None
        if self._source is None:
            self._source = Source(self._code)
            binary = toolchain.compiled_before(self._source.text)
            self._cost = self._lines * _TO_COMPILE + (0 if toolchain.has_the_runtime() else _TO_COMPILE_THE_RUNTIME)
        if binary is None and seconds > self._cost:
            binary = toolchain.compiled(self._source.text)
        return Library(self._source, binary) if binary else None

    def _fail(self, *why: str) -> None:
        self._has_failed = True
        self._code.program.rules.notices.append(" ".join(filter(None, [_NOTICE, *why])))
