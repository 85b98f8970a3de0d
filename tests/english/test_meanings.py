"""Plays English sentences in the bundled games, to show that each means what it says.

`meanings/GAME.yaml` lists them under `sentences`. Its other keys hold for every scenario, as in a scenario file.
Under a sentence, each key names a scenario, except for these two:

- `card`: the attributes of Trial Card, whose text the sentence is. Without them, it is the text of the rule `trial`.
- `layer`: anything else that the sentence's layer should hold.
"""

import re
from pathlib import Path

import pytest
import yaml

from goldenrule.app.scenarios.runner import Runner, run_files
from goldenrule.dsl.diagnostics import RuleError
from support import write


def cases():
    for path in sorted(Path(__file__).with_name("meanings").glob("*.yaml")):
        shared = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
        for sentence, entry in shared.pop("sentences").items():
            words = "-".join(re.findall(r"\w+", sentence.lower().replace("'", ""))[:8])
            yield pytest.param({"game": path.stem, **shared}, sentence, entry, id=f"{path.stem}:{words}")


def write_yaml(name, content):
    return Path(write(name, yaml.dump(content, sort_keys=False, width=1000)))


@pytest.mark.slow
@pytest.mark.parametrize(("shared", "sentence", "entry"), list(cases()))
def test_a_sentence_means_what_it_says(shared, sentence, entry):
    scenarios = dict(entry)
    card, layer = scenarios.pop("card", None), {"layer": "event", **scenarios.pop("layer", {})}
    part, name = ("cards", "Trial Card") if card else ("rules", "trial")
    layer[part] = {**layer.get(part, {}), name: {**(card or {}), "text": sentence}}
    write_yaml("trial.yaml", layer)
    file = write_yaml("scenarios.yaml", {**shared, "with": ["trial.yaml"], "scenarios": scenarios})
    failures = [f"{name}\n{RuleError(found)}" for name, found in run_files([file], Runner()).distinct_failures()]
    if failures:
        pytest.fail("\n\n".join([sentence, *failures]), pytrace=False)
