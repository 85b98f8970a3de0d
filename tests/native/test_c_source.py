"""The C runtime, and the source that is written for a game."""

import re
import subprocess

import pytest

from engines import needs_a_compiler
from goldenrule.dsl.operations import DECLARED
from goldenrule.interpreter.api import engine_of
from goldenrule.interpreter.native import tables, toolchain
from goldenrule.interpreter.native.c_writer import WRITTEN_HERE
from goldenrule.interpreter.native.source import Source
from goldenrule.interpreter.program.primitives import REGISTERS
from support import tiny, write


def test_every_operation_has_its_c_form_and_every_form_its_operation():
    header = (toolchain.RUNTIME / "operations.h").read_text()
    forms = set(re.findall(r"^(?:#define |(?:PURE )?(?:word|bool|void) )op_(\w+)\(", header, re.MULTILINE))
    assert forms == {name for name, each in DECLARED.items() if not each.lowered and each not in WRITTEN_HERE}


def test_the_table_has_the_same_fields_on_both_sides():
    header = (toolchain.RUNTIME / "table.h").read_text()
    card, table = (re.search(rf"{{([^{{}}]*)}} {name};", header)[1] for name in ("Card", "Table"))
    assert tuple(re.findall(r"(\w+)[,;]", card)) == tables.OF_A_CARD
    assert tuple(re.findall(r"(\w+)[,;]", table.partition("uint64_t chance")[0])) == tables.REGISTERS
    assert {register.name for register in REGISTERS} <= set(tables.REGISTERS)


@needs_a_compiler
@pytest.mark.slow
def test_the_runtime_compiles_without_a_warning_and_defines_all_that_it_declares():
    names = re.findall(
        r"^(?:PURE )?(?:word|bool|void) (\w+)\(.*\);$", (toolchain.RUNTIME / "operations.h").read_text(), re.MULTILINE
    )
    uses = f"const Game game = {{0}};\nconst void *const used[] = {{{', '.join(names)}}};\n"
    options = toolchain.flags("-O2", "-Wall", "-Wextra", "-Werror", "-shared")
    command = [*toolchain.compilers()[0], *options, write("all.c", toolchain.runtime_source() + uses), "-o", "all.so"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("traced", [False, True])
def test_nothing_that_an_author_wrote_reaches_the_source(traced):
    game = tiny("""
    title: 'zebra */ #include "zebra"'
    components:
      enums: {Zebra: [zebra_one, zebra_two]}
      attributes: {zebra_kind: Zebra, zebra_name: text}
      zones: {zebra_zone: {per: Zebra, visible: everyone}}
      counters: {zebra_count: {}}
    cards:
      '"); zebra(); //': {zebra_kind: zebra_one, zebra_name: '\\zebra', rules: {zebra: {after: pass, do: zebra_count += 1}}}
    events: {zebra_event(zebra_number as number): {says: zebra, log: "zebra {zebra_number}", do: note(zebra_number)}}
    actions: {pass: {label: zebra, do: "let zebra = count(c in deck where c.zebra_name == \\"zebra\\")\\nzebra_event(zebra)"}}
    """)
    engine = engine_of(game)
    text = Source(engine._compilers[engine.machine(2, traced)].code).text
    assert "zebra" not in text.lower()
    assert re.findall(r'["\'#\\].*', text) == ['#include "operations.h"']
