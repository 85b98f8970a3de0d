"""A command that needs a missing extra says how to install it."""

import sys

import pytest

from support import run


@pytest.mark.parametrize(
    ("command", "module", "extra"),
    [("studio", "nicegui", "studio"), ("lsp", "pygls", "lsp"), ("cards leduc-poker -o c.zip", "pypdfium2", "png")],
)
def test_the_advice_is_a_command_for_this_python(monkeypatch, command, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr(sys, "executable", "/my games/bin/python")
    result = run(*command.split())
    assert result.exit_code == 1
    assert f'"/my games/bin/python" -m pip install "goldenrule[{extra}]"' in result.stderr
