"""Breaks a copy of the C runtime in one way after another, and checks that comparing the engines notices each.

Run it with `python tests/native/planted_faults.py`. It uses the same part of the comparison that `.ci/run` does.
"""

import os
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import compare_engines
import pytest

from goldenrule.interpreter.native import toolchain

FAULTS = {
    "onlookers keep track of a hand": ("knowledge.c", "seen |= sight(&game.zones, source);", "return;"),
    "a card's rules never get younger": ("zones.c", "edited(id)->since = ++table.clock;", "++table.clock;"),
    "a trial's counters are not put back": ("table.h", "note_change(slot(slots, index), 1);", ";"),
    "a started rule stays idle": ("rules_at_work.c", "row);\n    note_waking();", "row);"),
    "the collector overlooks the stack": ("heap.c", "evacuate_all(frames.at, frames.count, copies, drop);", ""),
    "copies are never one move": ("menus.c", "is_new && !are_one_move(other, option)", "is_new || other"),
    "a sample leaves who knows a card behind": ("samples.c", "new->known = old->known, ", "new->since = 0, "),
    "division rounds towards zero": ("lists.c", "a / b - (a % b && (a < 0) != (b < 0))", "a / b"),
}


def compare_with(file, sound, broken, folder):
    os.environ |= {"GOLDENRULE_CACHE": folder, "CFLAGS": "-O0"}
    toolchain.RUNTIME = shutil.copytree(toolchain.RUNTIME, Path(folder, "c"))
    (toolchain.RUNTIME / file).write_text((toolchain.RUNTIME / file).read_text().replace(sound, broken))
    for case in compare_engines.picked(0.04):
        compare_engines.run(case)
    tests = Path(__file__).with_name("test_same_games.py")
    assert not pytest.main([str(tests), "-qx", "--tb=no", "-m", "", "-k", "arithmetic"]), "by the tests of arithmetic"


def noticed(file, sound, broken):
    assert (toolchain.RUNTIME / file).read_text().count(sound) == 1, f"{file} no longer has `{sound}`"
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as pool:
        error = pool.submit(compare_with, file, sound, broken, folder).exception()
    return error and f"{' '.join(getattr(error, '__notes__', []))}: {error!r:.150}"


if __name__ == "__main__":
    missed = 0
    for name, fault in FAULTS.items():
        missed += not (how := noticed(*fault))
        print(f"{name}: {f'caught {how}' if how else 'MISSED'}", flush=True)
    sys.exit(bool(missed))
