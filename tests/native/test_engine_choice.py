"""`--engine`, the cache of compiled games, and what happens without a compiler."""

import json
import shlex
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

import goldenrule
from engines import needs_a_compiler
from goldenrule.app.lab.engine_choice import on_engine
from goldenrule.app.lab.series import series_of
from goldenrule.interpreter.native import toolchain
from support import run, tiny_file, write

slow = pytest.mark.slow
SIMULATE = [sys.executable, "-m", "goldenrule", "simulate", "--quick", "--json", "--jobs", "1", "--engine", "native"]
LEDUC = [*SIMULATE, "leduc-poker", "--games", "200"]


def on_both_engines(*arguments):
    python, native = (run(*arguments, "--engine", engine) for engine in ("python", "native"))
    assert (native.stdout, native.stderr, native.exit_code) == (python.stdout, python.stderr, python.exit_code)
    return native


@pytest.fixture
def empty_cache(monkeypatch):
    monkeypatch.setenv("GOLDENRULE_CACHE", str(Path("cache").resolve()))
    monkeypatch.setenv("CFLAGS", "-O0")
    return Path("cache/native")


@needs_a_compiler
@pytest.mark.parametrize(
    "arguments",
    [
        "simulate crazy-eights --games 40 --jobs 2",
        pytest.param("simulate colossal-arena --games 12 --jobs 1", marks=slow),
        pytest.param("simulate tkg-arena --games 9 --jobs 1 --quick", marks=slow),
        pytest.param("compare hearts --variant passing --variant omnibus --games 100", marks=slow),
        pytest.param("sweep cribbage --vary deals=1,3 --games 30 --jobs 1", marks=slow),
        pytest.param("simulate goofspiel --seats search:12 --games 2 --jobs 1", marks=slow),
        pytest.param("simulate false-papers --seats search:6,random --games 1 --jobs 1", marks=slow),
    ],
)
def test_the_engine_changes_no_number(arguments):
    assert json.loads(on_both_engines(*arguments.split(), "--json").stdout)


@needs_a_compiler
@slow
def test_a_search_bot_plays_the_same_game_on_both():
    assert "wins" in on_both_engines("play", "crazy-eights", "--seats", "search:20,random", "--seed", 4).stdout


@needs_a_compiler
def test_python_words_the_failure_of_a_game_and_the_others_still_count():
    game = tiny_file("""
    actions: {pass: "note(12 / (roll(4) - 1))"}
    phases: {turn: {until: count(notes) > 1}, finish: {do: win by highest player.life}}
    """)
    found = on_both_engines("simulate", game, "--games", 30, "--jobs", 1, "--json")
    assert "This divides by zero." in found.stderr
    assert 0 < json.loads(found.stdout)["errors"] < 30


def test_a_short_run_compiles_nothing(empty_cache):
    run("simulate", "leduc-poker", "--games", 20, "--jobs", 1)
    assert not empty_cache.exists()


@needs_a_compiler
@slow
def test_a_long_run_is_compiled_unasked(empty_cache):
    assert run("simulate", "hearts", "--games", 200_000, "--jobs", 1, "--quick").stderr == ""
    assert len(list(empty_cache.iterdir())) == 2  # the runtime, and the game


@pytest.mark.parametrize(("compilers", "why"), [([], ""), ([["no-such-compiler"]], "`no-such-compiler` cannot be run")])
def test_without_a_compiler_python_does_the_work_and_says_how_to_get_the_speed(monkeypatch, compilers, why):
    monkeypatch.setattr(toolchain, "compilers", lambda: compilers)
    python, native = (
        run("simulate", "leduc-poker", "--games", 20, "--jobs", 1, "--engine", e) for e in ("python", "native")
    )
    assert (native.stdout, native.exit_code) == (python.stdout, 0)
    assert native.stderr.count("install a C compiler, or goldenrule with its extra `native`") == 1
    assert why in native.stderr


@needs_a_compiler
@slow
def test_a_compiler_that_fails_gives_way_to_the_next(monkeypatch, empty_cache):
    working = toolchain.compilers()[0]
    monkeypatch.setattr(toolchain, "compilers", lambda: [[sys.executable, "-c", "raise SystemExit(1)"], working])
    assert run("simulate", "leduc-poker", "--games", 20, "--jobs", 1, "--engine", "native").stderr == ""
    assert len(list(empty_cache.iterdir())) == 2


@slow
def test_the_extra_brings_a_compiler(monkeypatch, empty_cache):
    pytest.importorskip("ziglang", reason="the `dev` extra installs it")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("ZIG_GLOBAL_CACHE_DIR", str(Path("zig").resolve()))
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.delenv("CFLAGS")
    on_both_engines("simulate", "crazy-eights", "--games", 50, "--jobs", 1)
    assert len(list(empty_cache.iterdir())) == 2


def output_of(command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@needs_a_compiler
@slow
def test_two_processes_compile_at_once_and_a_damaged_cache_is_made_again(empty_cache):
    expected = output_of([*LEDUC, "--engine", "python"])
    both = [subprocess.Popen(LEDUC, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) for _ in range(2)]
    assert [process.communicate()[0] for process in both] == [expected] * 2
    entries = sorted(empty_cache.iterdir())
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:3000])
    assert output_of(LEDUC) == expected
    assert [entry.stat().st_size > 3000 for entry in entries] == [True, True]


@needs_a_compiler
@slow
def test_a_compile_that_is_killed_leaves_nothing_in_the_cache(monkeypatch, empty_cache):
    real = shlex.join(toolchain.compilers()[0])
    script = write(
        "cc.sh",
        f'{real} "$@"\nif [ -e game.so ] && rm "{Path("armed").resolve()}"; then : > game.so; kill -9 $PPID; fi\n',
    )
    monkeypatch.setenv("CC", f"sh {Path(script).resolve()}")
    monkeypatch.setenv("TMPDIR", str(Path.cwd()))
    write("armed", "")
    assert subprocess.run(LEDUC, capture_output=True).returncode == -signal.SIGKILL
    assert len(list(empty_cache.iterdir())) == 1  # the runtime
    assert output_of(LEDUC) == output_of([*LEDUC, "--engine", "python"])


@needs_a_compiler
@slow
def test_a_new_release_does_not_use_what_an_earlier_one_compiled(monkeypatch, empty_cache):
    for release in "one", "one", "two":
        monkeypatch.setattr(toolchain, "_release", lambda: release)  # noqa: B023
        run("simulate", "leduc-poker", "--games", 5, "--jobs", 1, "--quick", "--engine", "native")
    assert len(list(empty_cache.iterdir())) == 4


@needs_a_compiler
@slow
def test_ctrl_c_stops_a_game_that_is_being_played_natively(empty_cache):
    """Each of its 100,000 decisions takes 400,000 steps, which would be minutes."""
    game = tiny_file('actions: {pass: "player.life = 0\\nwhile player.life < 400000: player.life += 1"}')
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a job in the background is deaf to it
    command = [*SIMULATE, game, "--games", "5"]
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c
    )
    while process.poll() is None and "game.so" not in Path(f"/proc/{process.pid}/maps").read_text():
        time.sleep(0.05)
    time.sleep(0.5)
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60)[1].strip() in ("Stopped after 0 games.", "Aborted!")


@needs_a_compiler
@slow
def test_a_game_that_only_these_bots_never_end_is_compiled():
    game = tiny_file("""
    actions: {pass: player.life += 0, quit: lose player}
    bots: {idler: [Pass.]}
    """)
    series = series_of(goldenrule.load(game), ["idler"] * 2, [], 0)
    assert on_engine(series, "auto", 1000, 1).engine == "native"
