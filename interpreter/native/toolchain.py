"""Compiles C with whichever compiler there is, and keeps what it makes in the cache."""

from __future__ import annotations

import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from functools import cache as once
from importlib.util import find_spec
from pathlib import Path

from ...dsl import cache, limits
from ...dsl.files import replace_file

RUNTIME = Path(__file__).parent / "c"
_LIMITS = ("CARDS", "COMBINED_CARDS", "LIST_ITEMS", "PLACES_ON_CARDS", "PLAYERS", "SEARCH_STEPS", "SUBSET_ITEMS")
_SMALL = 150_000  # characters of source. A larger one would take long to optimise fully, for a few percent
_MOST_KEPT = 300  # libraries


class NoCompiler(Exception):
    """Its message says why not, if one was tried."""


def compilers() -> list[list[str]]:
    """The commands that may work, the best first. One that `CC` names is the only one."""
    if named := os.environ.get("CC"):
        return [shlex.split(named)]
    installed = [[path] for name in ("cc", "gcc", "clang") if (path := shutil.which(name))]
    return installed[:1] + ([[sys.executable, "-m", "ziglang", "cc"]] if find_spec("ziglang") else [])


def flags(*options: str) -> list[str]:
    defined = (f"-DLIMIT_{name}={getattr(limits, name)}" for name in _LIMITS)
    own = shlex.split(os.environ.get("CFLAGS", ""))
    return ["-std=gnu11", "-g0", "-fPIC", "-fvisibility=hidden", f"-I{RUNTIME}", *defined, *options, *own]


def runtime_source() -> str:
    """As one file, so that calls between its parts can be inlined."""
    return "".join(f'#include "{file.name}"\n' for file in sorted(RUNTIME.glob("*.c")))


@once
def _release() -> str:
    machine = sysconfig.get_platform(), *platform.libc_ver()  # several machines may share one home folder
    return cache.digest(*machine, *(file.read_bytes() for file in sorted(RUNTIME.glob("*.[ch]")))).hex()


def _key(source: str, compiler: Sequence[str]) -> str:
    return cache.digest(_release(), *compiler, *flags(), source).hex()


def _recall(key: str) -> bytes | None:
    return cache.recall(f"native/{key[:32]}", key)


def _keep(key: str, made: bytes) -> bytes:
    cache.keep(f"native/{key[:32]}", key, made)
    cache.trim("native", _MOST_KEPT)
    return made


def compiled_before(source: str) -> bytes | None:
    return next(filter(None, (_recall(_key(source, compiler)) for compiler in compilers())), None)


def has_the_runtime() -> bool:
    return compiled_before(runtime_source()) is not None


def compiled(source: str) -> bytes:
    """A shared library of a game's source and the runtime."""
    failure = ""
    for compiler in compilers():
        try:
            return _keep(_key(source, compiler), _library(source, compiler))
        except OSError as error:
            failure = f"`{compiler[0]}` cannot be run: {error.strerror}."
        except subprocess.CalledProcessError as error:
            errors = [line for line in error.stderr.splitlines() if "error" in line]
            failure = f"`{shlex.join(compiler)}` failed: {errors[0] if errors else f'exit code {error.returncode}.'}"
    raise NoCompiler(failure)


def _library(source: str, compiler: Sequence[str]) -> bytes:
    """The work is done in a folder of its own, so no other process can meet a file that is half made."""
    with tempfile.TemporaryDirectory(prefix="goldenrule-") as name:
        folder = Path(name)

        def make(product: str, text: str, *options: str) -> bytes:
            replace_file(folder / "source.c", text.encode())
            command = [*compiler, *flags(*options), "source.c", "-o", product]
            subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True, errors="replace")
            return (folder / product).read_bytes()

        key = _key(runtime_source(), compiler)
        replace_file(folder / "runtime.o", _recall(key) or _keep(key, make("runtime.o", runtime_source(), "-O2", "-c")))
        return make("game.so", source, "-O2" if len(source) < _SMALL else "-O1", "-w", "-shared", "runtime.o")
