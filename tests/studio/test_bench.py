"""The Lab's studies take turns, and are stored."""

import threading
from pathlib import Path

import msgspec
import pytest

import goldenrule
from goldenrule.app.lab.aims import aim_of
from goldenrule.app.lab.knobs import knob_of
from goldenrule.app.lab.run import Run
from goldenrule.app.lab.series import series_of
from goldenrule.app.studio.lab import choices
from goldenrule.app.studio.lab.bench import Bench
from goldenrule.app.studio.lab.question import Question
from goldenrule.app.studio.lab.variants import variant_at
from goldenrule.dsl.diagnostics import RuleError


def started(bench, study=None):
    """One game, so that no interval has ends."""
    question = Question(rules=["leduc-poker"], seats=["random"] * 2, games=1)
    plan = question.plan()
    return bench.start(question, plan._replace(study=study or plan.study))


def wait_for(condition):
    while not condition():
        threading.Event().wait(0.01)


@pytest.mark.slow
def test_a_study_waits_its_turn_and_can_be_stopped_meanwhile():
    bench, has_begun, may_end = Bench(Path("kept")), threading.Event(), threading.Event()
    answer = Question(rules=["leduc-poker"], seats=["random"] * 2, games=1).plan().study
    first = started(bench, lambda run: (has_begun.set(), may_end.wait(), answer(run))[-1])
    has_begun.wait()
    second, third = started(bench), started(bench)
    wait_for(lambda: bench.progress_of(third).step.startswith("Waiting"))
    bench.stop(second)
    wait_for(lambda: not bench.progress_of(second))
    assert not Bench(Path("kept")).studies[first.token].findings  # as after a crash
    may_end.set()
    wait_for(lambda: not any(map(bench.progress_of, (first, third))))
    assert (second.findings, second.stopped_after) == (None, 0)
    assert first.findings == third.findings is not None
    assert Bench(Path("kept")).studies == bench.studies
    bench.delete(first)
    assert Bench(Path("kept")).studies.keys() == {second.token, third.token}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choices_made", "refusal"),
    [
        ({"decks": ["my-list.txt"]}, "The deck “My list” cannot be played under these rules."),
        ({"kind": "sweep", "number": "columns", "values": "3, lots"}, "“lots” is not a value that columns can have."),
    ],
)
def test_a_choice_that_cannot_be_played_is_named_before_the_study_starts(choices_made, refusal):
    Path("my-list.txt").write_text("1 No Such Card\n")
    with pytest.raises(RuleError, match=refusal):
        Question(rules=["dx-monsters"], seats=["random"] * 2, **choices_made).plan()


def test_a_report_that_cannot_be_read_is_named_and_left_alone():
    Path("later.study").write_bytes(msgspec.msgpack.encode({"format": 2}))
    Path("torn.study").write_bytes(b"\x8a\xa8ques")
    reasons = {file.stem: why for file, why in Bench(Path()).unreadable.items()}
    assert reasons == {"later": "a later goldenrule stored it", "torn": "its file is damaged"}
    assert len([*Path().glob("*.study")]) == 2


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hearts", "last-ferry", "dx-monsters"])
def test_every_aim_that_is_offered_is_understood(name):
    game = goldenrule.load(name)
    series = series_of(game, ["random"] * game.default_players, [], 0)
    offered = choices.aims(game, game.default_players, [])
    assert offered
    for label, figure in offered.items():
        assert aim_of(f"{label} 40{'%' * figure.is_share}", series) == (figure, 0.4 if figure.is_share else 40)


@pytest.mark.slow
def test_a_study_plays_the_rules_as_they_were_when_it_was_asked():
    Path("dear.yaml").write_text("layer: auxiliary\ngame: leduc-poker\nsettings: {ante: 2}\n")
    plan = Question("sweep", ["dear.yaml"], seats=["random"] * 2, games=2, number="most_raises", values="1 to 2").plan()
    Path("dear.yaml").write_text("rules: [")
    with Run() as run:
        assert plan.study(run).data["games"] == 2


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "setting"), [("to-100", "losing_score"), ("spring-social", "cards_passed")])
def test_a_tuned_value_is_a_variant_that_brings_the_modes_it_was_found_with(mode, setting):
    variant = variant_at(knob_of(goldenrule.load("hearts", [mode]), f"{setting}=1..9"), 2)
    Path("kept.yaml").write_text(variant.text)
    assert "/" not in variant.text  # so it can be sent to another computer
    assert goldenrule.load("kept.yaml").start().evaluate(setting) == 2
