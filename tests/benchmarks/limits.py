"""Tries every limit under a cap of 1 GB and 20 seconds of CPU time: `python tests/benchmarks/limits.py`."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from hostile import LAYERS
from support import layer, tiny_file


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 21))


def main():
    os.chdir(tempfile.mkdtemp())
    missed = 0
    for name, (text, words) in LAYERS.items():
        command = [
            sys.executable,
            "-m",
            "goldenrule",
            "play",
            tiny_file(),
            "--with",
            layer("hostile", "auxiliary", text),
        ]
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        done = subprocess.run(command, input="quit\n", capture_output=True, text=True, preexec_fn=cap)
        is_refused = done.returncode == 1 and words in done.stderr
        missed += not is_refused
        print(
            f"{name:<26} {sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before:5.1f} s  {'refused' if is_refused else 'MISSED'}"
        )
    print(f"peak memory {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024} MB")
    return missed


if __name__ == "__main__":
    sys.exit(main())
