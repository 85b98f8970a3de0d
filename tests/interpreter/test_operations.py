"""Each operation is declared once, and its declaration decides how it is checked."""

import subprocess
import sys

import pytest

import goldenrule
from goldenrule.interpreter import runtime
from support import begin, fault, play, tiny

both_machines = pytest.mark.parametrize("log", [False, True], ids=["fast", "traced"])
DECLARE = "from goldenrule.dsl.operations import *; Operation('cube', [NUMBER], NUMBER, spelt='cube')"
IMPLEMENT = "from goldenrule.interpreter.runtime import operation\n@operation\ndef cube({}): return number**3"


def run_python(*lines):
    return subprocess.run([sys.executable, "-c", "\n".join(lines)], capture_output=True, text=True)


def on_passing(code, extra="", log=False):
    return play(tiny(f"actions: {{pass: '{code}'}}\n{extra}").start(log=log), "pass")


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ([DECLARE], "`cube` needs a `python` template"),
        ([DECLARE, IMPLEMENT.format("table")], "`cube` needs a `python` template"),
        ([IMPLEMENT.format("table, number")], "no `Operation` declares it"),
    ],
    ids=["not implemented", "too few parameters", "not declared"],
)
def test_an_incomplete_operation_fails_at_import(lines, complaint):
    assert complaint in run_python(*lines, "from goldenrule import load").stderr


def test_a_declaration_and_an_implementation_make_a_function():
    ask = "from goldenrule import load; print(load('hearts').start().evaluate('cube(count(players))'))"
    assert run_python(DECLARE, IMPLEMENT.format("table, number"), ask).stdout == "64\n"


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("product(c in deck by c.power)", 24),
        ("product([2, -3])", -6),
        ("product(c in grave by c.power)", 1),
        ("product(n in 1..100 by 100 - n)", 0),
        ("(1..20).product", 2432902008176640000),
    ],
)
def test_product_multiplies_a_list(expression, value):
    assert begin(tiny()).evaluate(expression) == value


def test_a_product_must_fit_in_64_bits():
    assert fault(on_passing, "note(product(1..99999))").code == "limit"


@pytest.mark.parametrize(
    ("own", "expression", "value"),
    [
        ("components: {zones: {product: {visible: everyone}}}", "count(product)", 0),
        ("components: {attributes: {product: {type: number, default: 7}}}", "top(deck).product", 7),
        ("components: {enums: {Good: [raw, product]}}", "first(Good) == product", False),
        ("values: {'product(n)': n + 1}", "product(2)", 3),
    ],
)
def test_a_games_own_name_hides_a_built_in_one(own, expression, value):
    assert begin(tiny(own)).evaluate(expression) == value


@both_machines
@pytest.mark.parametrize(
    "code",
    [
        "note(top(grave).power)",
        "note(product([2, first(notes)]))",
        "note(sum([2, first(notes)]))",
        "note(abs(first(notes)))",
        "note(1 if first(notes) > 0 else 2)",
        "note(worth(first(c in grave by c.colour)))",
    ],
)
def test_using_none_is_the_authors_fault(code, log):
    found = fault(on_passing, code, "values: {worth(colour): {cases: {red: 1, green: 2, blue: 3}}}", log)
    assert (found.code, "`none`" in found.message) == ("run-time", True)


@both_machines
def test_a_fault_of_the_engine_is_not_blamed_on_the_author(monkeypatch, log):
    monkeypatch.setitem(runtime.IMPLEMENTED, "op_product", lambda table, numbers: len(numbers) + None)
    with pytest.raises(TypeError, match="NoneType") as caught:
        on_passing("note(product(notes))", log=log)
    assert not isinstance(caught.value, goldenrule.RuleError)
