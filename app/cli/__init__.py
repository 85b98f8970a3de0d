"""The `goldenrule` command."""

from __future__ import annotations

import atexit
import gc
import os
import sys
import traceback
from typing import Any

import click

from ...dsl.diagnostics import RuleError
from . import checking, organising, playing, publishing, simulating, testing, workbench
from .output import print_diagnostics, print_json

ENGINE_FAULT = 3

atexit.register(gc.freeze)  # a last collection would only delay the exit


class _Commands(click.Group):
    """Gives every command the same exit statuses."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RuleError as error:
            if ctx.meta.get("json"):
                print_json({"diagnostics": [diagnostic.as_json() for diagnostic in error.diagnostics]})
            print_diagnostics(error.diagnostics, err=True)
            ctx.exit(1)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("GOLDENRULE_DEBUG"):
                traceback.print_exc()
            click.echo(f"goldenrule itself has failed, through no fault of your files: {error!r}", err=True)
            click.echo("Set GOLDENRULE_DEBUG=1 to see where.", err=True)
            ctx.exit(ENGINE_FAULT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="goldenrule")
def main() -> None:
    """Check, play and test card games that are written as layered rule files.

    GAME is a bundled name, a folder or a file.
    """
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # an old console that lacks a character is no reason to stop
            stream.reconfigure(errors="replace")


for _module in (checking, organising, playing, publishing, simulating, testing, workbench):
    for _command in vars(_module).values():
        if isinstance(_command, click.Command):
            main.add_command(_command)
