"""The `lsp` command, which starts the language server if pygls is installed."""

from __future__ import annotations

from importlib.util import find_spec

import click

from ...dsl.diagnostics import fault
from ...dsl.source import span_of
from ..extras import how_to_install


@click.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="Changes nothing. Some editors always pass it.")
def lsp() -> None:
    """Run the language server, for an editor such as VS Code or Neovim.

    It speaks on standard input and output, so the editor starts it.
    """
    if find_spec("pygls") is None:
        raise fault("missing-file", "The language server needs pygls.", span_of("lsp"), how_to_install("lsp"))
    from ..language.server import server

    server.start_io()
