"""Two files of one rank may not disagree unless one builds on the other, and their order never matters."""

from itertools import permutations

import pytest

from support import begin, fault, layer, tiny

BASE = "values: {toll: 10}\nrules: {count: {after: pass, do: note(0)}}"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("settings: {toll: 1}", "settings: {toll: 2}"),
        ("settings: {toll: 1}", "rules: {two: {value: toll, set: 2}}"),
        ("values: {toll: {is: 1, replaces: true}}", "values: {toll: {is: 2, replaces: true}}"),
        ("values: {fee: 1}", "values: {fee: 2}"),
        ("disable: [count]", "rules: {count: {replaces: true, after: pass, do: note(1)}}"),
        ("errata: {Ant: {power: 5}}", "errata: {Ant: {power: 6}}"),
        ("limit: {Ant: 1}", "limit: {Ant: 2}"),
        ("players: 3", "players: 4"),
    ],
)
def test_disagreement_is_an_error_that_shows_both_places(first, second):
    found = fault(tiny, BASE, [layer("a", "auxiliary", first), layer("b", "auxiliary", second)])
    assert (found.code, found.file, found.notes[0][1].file) == ("conflict", "b.yaml", "a.yaml")
    assert "with: [a]" in found.help


def test_two_that_agree_are_fine():
    text = "settings: {toll: 1}\nvalues: {fee: 3}\ndisable: [count]"
    game = tiny(BASE, [layer("a", "auxiliary", text), layer("b", "auxiliary", text)])
    assert game.warnings == []
    assert begin(game).evaluate("toll + fee") == 4


def test_the_one_that_builds_on_the_other_prevails():
    layer("z", "auxiliary", "settings: {toll: 1}")
    assert begin(tiny(BASE, [layer("a", "auxiliary", "with: [z.yaml]\nsettings: {toll: 2}")])).evaluate("toll") == 2


def test_a_third_that_builds_on_both_settles_their_disagreement():
    layer("a", "auxiliary", "settings: {toll: 1}"), layer("b", "auxiliary", "settings: {toll: 2}")
    both = layer("c", "auxiliary", "with: [a.yaml, b.yaml]\nsettings: {toll: 3}")
    assert begin(tiny(BASE, [both])).evaluate("toll") == 3


def test_a_rule_for_a_pair_of_layers_is_active_only_beside_the_other_and_builds_on_it():
    other = layer("z", "auxiliary", "settings: {toll: 1}")
    pair = layer("a", "auxiliary", "rules: {paired: {value: toll, set: 2, applies: {with: z}}}")
    assert begin(tiny(BASE, [pair])).evaluate("toll") == 10
    assert begin(tiny(BASE, [pair, other])).evaluate("toll") == 2


def test_ties_go_by_with_then_name_then_line_whatever_the_order_of_the_flags():
    files = [
        layer("a", "auxiliary", "with: [c.yaml]\nrules: {a: {after: pass, do: note(4)}}"),
        layer("b", "auxiliary", "rules: {y: {after: pass, do: note(1)}, x: {after: pass, do: note(2)}}"),
        layer("c", "auxiliary", "rules: {c: {after: pass, do: note(3)}}"),
    ]
    for order in permutations(files):
        assert begin(tiny(BASE, order), "pass").evaluate("notes") == [0, 1, 2, 3, 4]
