"""A stranger's file meets a limit, runs no Python, and reaches no file of the user's."""

import os
import re
from pathlib import Path

import pytest

import goldenrule
from goldenrule.dsl import cache, limits
from goldenrule.dsl.files import write_whole
from hostile import LAYERS
from support import begin, fault, faults, layer, run, tiny, tiny_file, write

SECRET = "the password"


@pytest.mark.parametrize("name", LAYERS)
def test_past_a_limit_is_a_refusal_that_names_it(name, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 20_000)
    monkeypatch.setattr(limits, "SEARCH_STEPS", 20_000)
    text, words = LAYERS[name]
    assert words in "".join(map(str, faults(lambda: tiny("", [layer("hostile", "auxiliary", text)]).start())))


def test_the_manual_states_every_limit():
    stated = set(re.findall(r"\d[\d,]*", (Path(__file__).parents[2] / "docs/errors.md").read_text("utf-8")))
    assert {
        f"{value:,}" for name, value in vars(limits).items() if name.isupper() and name != "LARGEST_NUMBER"
    } <= stated


@pytest.mark.parametrize(
    "text",
    [
        "says: ok\nvalues: {a: !!python/object/apply:os.mkdir [ran]}",
        'values: {a: \'__import__("os").mkdir("ran")\'}',
        "values: {a: active.__class__.__init__.__globals__}",
        "values: {a: 'eval(\"1\")'}",
    ],
)
def test_python_in_a_rule_file_is_an_error(text):
    assert faults(tiny, "", [layer("event", "event", text)])
    assert not Path("ran").exists()


def test_python_in_a_name_or_a_template_stays_text():
    name = "x'); open('ran', 'w') # {0.__class__} {{ 7*7 }}"
    event = layer("event", "event", f'title: "{name}"\ncards: {{"{name}": }}\nrules: {{a: {{judge: "{name}"}}}}')
    assert name in begin(tiny("", [event])).evaluate("c in cards by c.name")
    assert "{{ 7\\*7 }}" in run("rulebook", tiny_file(), "--with", event).output
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    "key",
    [
        "include: [{}]",
        "sheets: [{}]",
        "ban: [{{list: {}}}]",
        "only: {{list: {}}}",
        "decks: {{sections: {{a: {{zone: hand}}}}, default: [{}]}}",
    ],
)
@pytest.mark.parametrize(
    "reference", ["../secret.yaml", "ABSOLUTE", "link.yaml", "link", "folder/secret.yaml", "..\\secret.yaml"]
)
def test_a_file_outside_is_refused_however_it_is_named(key, reference):
    secret = Path(write("secret.yaml", f"says: {SECRET}")).resolve()
    event = layer("club/event", "event", key.format(reference.replace("ABSOLUTE", str(secret))))
    Path("club/link.yaml").symlink_to(secret)
    Path("club/folder").symlink_to(secret.parent)
    assert fault(tiny, "", [event]).code == "outside-folder"


@pytest.mark.parametrize(
    "text",
    [
        "layer: event\ngame: hearts\nwith: [../secret.txt]",
        "layer: event\ngame: ../secret.txt",
        "game: ../secret.txt\nscenarios: {a: {snapshot: rules}}",
        "game: hearts\nwith: [../secret.txt]\nscenarios: {a: {snapshot: rules}}",
        "game: hearts\nscenarios: {a: {steps: [{deck: ../secret.txt}]}}",
        "game: soulless-kingdoms\ndecks: [../secret.txt, ../secret.txt]\nscenarios: {a: {steps: [{expect: true}]}}",
        "phase: main\ndecks: [../secret.txt, ../secret.txt]",
    ],
)
def test_no_other_file_is_quoted_in_an_error(text):
    write("secret.txt", SECRET)
    command = (
        ["check"] if "layer:" in text else ["test"] if "game:" in text else ["ask", "soulless-kingdoms", "--position"]
    )
    result = run(*command, write("club/theirs.yaml", text))
    assert (result.exit_code, SECRET in result.output) == (1, False)
    assert re.search("outside-folder|missing-file", result.output)


def test_a_snapshot_is_not_written_through_a_link():
    write("club/s.yaml", "game: leduc-poker\nscenarios: {a: {snapshot: rules}}")
    Path("club/__snapshots__/s").mkdir(parents=True)
    Path("club/__snapshots__/s/a.txt").symlink_to(Path(write("secret.txt", SECRET)).resolve())
    assert "outside-folder" in run("test", "club", "--update").output
    assert Path("secret.txt").read_text() == SECRET


def test_a_record_touches_no_file():
    record = goldenrule.load("leduc-poker").start().record()
    write("secret.yaml", f"says: {SECRET}")
    assert (
        fault(goldenrule.replay, record.replace("players: 2", "players: 2\\ninclude: [secret.yaml]")).code
        == "bad-record"
    )


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:40] + b"x" + data[41:]]
)
def test_a_damaged_cache_is_made_again(damage, monkeypatch):
    monkeypatch.setenv("GOLDENRULE_CACHE", "cache")
    goldenrule.load("leduc-poker")
    (entry,) = Path("cache").glob("sound-*")
    whole = entry.read_bytes()
    entry.write_bytes(damage(whole))
    assert goldenrule.load("leduc-poker").start().moves() == ["call", "raise"]
    assert entry.read_bytes() == whole
    cache.keep("grammar", "one version", b"data")
    assert cache.recall("grammar", "another") is None


def test_a_write_that_fails_leaves_the_old_file(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in fault(write_whole, Path(write("kept/a.txt", "old")), "new").message
    assert {path.name: path.read_text() for path in Path("kept").iterdir()} == {"a.txt": "old"}


def test_only_one_module_writes_files():
    root = Path(goldenrule.__file__).parent
    writes = re.compile(r"""write_(text|bytes)\(|open\([^)]*["'][wax]""")
    sources = (file for folder in ("app", "dsl", "interpreter") for file in (root / folder).rglob("*.py"))
    assert [file.name for file in sources if writes.search(file.read_text("utf-8"))] == ["files.py"]
