"""A fence cannot be taken down, so it is tried in a process of its own."""

import subprocess
import sys
from pathlib import Path

from support import write

SCRIPT = """
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import goldenrule
from goldenrule.app.studio.folder import fence_in
from goldenrule.dsl.files import PACKAGE, check_writable, read_text, write_whole

bundled = PACKAGE / "games/hearts/main.yaml"
fence_in(Path("club"))
attempts = [
    (write_whole, Path("club/new.txt"), ""),
    (read_text, bundled),
    (check_writable, bundled),
    (read_text, Path("private.yaml")),
    (goldenrule.load, "club/../private.yaml"),
    (write_whole, Path("new.txt"), ""),
]
with ThreadPoolExecutor(1) as thread:
    for attempt in attempts:
        error = thread.submit(*attempt).exception()
        print(error.diagnostics[0].code if error else "allowed")
"""


def test_the_fence_holds_in_other_threads():
    write("private.yaml", "name: private")
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["allowed"] * 2 + ["outside-folder"] * 4
    assert not Path("new.txt").exists()
