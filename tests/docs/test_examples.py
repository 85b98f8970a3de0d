"""Runs the manual. A block with a `title` is written or appended to that file, and `console` and `python` blocks run beside it."""

import re
import shlex
from pathlib import Path

import pytest

from support import run, write

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'(?ms)^```(\w+)(?: title="([^"]+)")?( append)?\n(.*?)^```$')


def matches(expected, output):
    """`…` stands for anything within a line, and alone on a line for any lines."""
    lines = [r"(?:.*\n)*?" if line == "…" else re.escape(line).replace("…", ".*") + r" *\n" for line in expected]
    return re.fullmatch("".join(lines), output)


def example(page):
    """A page that runs a tournament loads a large game for each of its many commands, and a study plays many games."""
    is_long = bool(re.search(r"\$ goldenrule (tournament|sweep|strength)", page.read_text("utf-8")))
    return pytest.param(page, id=page.name, marks=[pytest.mark.slow] * is_long)


@pytest.mark.parametrize("page", [example(page) for page in PAGES if BLOCK.search(page.read_text("utf-8"))])
def test_the_examples_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, title, append, text in BLOCK.findall(page.read_text("utf-8")):
        assert title or language != "yaml", "a YAML example needs a title, so that it is tried"
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text((Path(title).read_text("utf-8") if append else "") + text, "utf-8")
        elif language == "python":
            exec(compile(text, page.name, "exec"), names)
        elif language == "console":
            for session in text.split("$ goldenrule ")[1:]:
                command, *expected = session.splitlines()
                result = run(*shlex.split(command))
                assert matches(expected, result.stdout or result.stderr), f"goldenrule {command}\n{result.output}"


@pytest.mark.parametrize(
    "page", [*PAGES, *ROOT.glob("games/*/README.md")], ids=lambda page: str(page.relative_to(ROOT))
)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


# The recipes for matches need a whole day, and have tests of their own.
COOKBOOK_PAGES = [ROOT / f"docs/cookbook{part}.md" for part in ("", "-decks", "-games")]
COOKBOOK = [block for page in COOKBOOK_PAGES for block in BLOCK.findall(page.read_text("utf-8"))]
RECIPE_SCENARIOS = (ROOT / "tests/docs/cookbook.scenarios").read_text("utf-8")
# A scenario can give a deck's sections only in a file.
DECKS_IN_SECTIONS = {
    "three-archers.txt": "1 Archer\nExtra Deck\n1 Archer\nSideboard\n1 Archer\n",
    "spread-points.txt": "2 Ambush\nExtra Deck\n1 Ambush\nSideboard\n2 Archer\n",
    "fifty-two.txt": "1 Aldra\n40 Camp\nSideboard\n12 Camp\n",
    "fifty-three.txt": "1 Aldra\n40 Camp\nSideboard\n13 Camp\n",
    "with-extras.txt": "1 Aldra\n40 Camp\nExtra Deck\n1 Camp\n",
}


def test_each_recipe_has_a_scenario():
    recipes = [title for _, title, _, text in COOKBOOK if text.startswith("layer: event")]
    assert sorted(recipes) == sorted(set(re.findall(r"with: \[(.*)\]", RECIPE_SCENARIOS)))


@pytest.mark.slow
@pytest.mark.parametrize(
    "scenarios", RECIPE_SCENARIOS.split("---\n"), ids=lambda text: re.findall(r"(?m)^game: \W*(.*)", text)[0]
)
def test_each_recipe_does_what_it_says(scenarios):
    for title, text in ({title: text for _, title, _, text in COOKBOOK if title} | DECKS_IN_SECTIONS).items():
        write(title, text)
    result = run("test", write("scenarios.yaml", scenarios))
    assert result.exit_code == 0, result.output
