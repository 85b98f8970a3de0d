"""The `goldenrule` command."""

from __future__ import annotations

import codecs
import errno
import os
import sys
import traceback
from importlib import import_module
from typing import Any

import click

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.source import span_of
from .output import print_diagnostics, print_json

ENGINE_FAULT = 3
_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
_PLAIN_FORMS = {"→": "->", "…": "...", "“": '"', "”": '"', "·": "-"}
_MODULES = {
    "rule_commands": ("games", "check", "explain", "schema"),
    "sentence_command": ("say",),
    "event_commands": ("new", "deck", "ask"),
    "play_commands": ("play", "replay"),
    "print_commands": ("rulebook", "graph"),
    "cards_command": ("cards",),
    "lab_commands": ("simulate", "compare", "sweep", "strength", "tune"),
    "scenario_commands": ("test",),
    "tournament": ("tournament",),
    "studio_command": ("studio",),
    "lsp_command": ("lsp",),
}


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN_FORMS.get(each, "?") for each in error.object[error.start : error.end]), error.end


class _Commands(click.Group):
    """Imports only the command that is run, and gives every command the same exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(name for names in _MODULES.values() for name in names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        meant = [module for module, names in _MODULES.items() if cmd_name in names]
        for module in meant or _MODULES:  # for a mistyped name, Click suggests the nearest of those that it holds
            for name in _MODULES[module]:
                self.add_command(getattr(import_module(f".{module}", __name__), name))
        return self.commands.get(cmd_name)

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
            if isinstance(error, OSError) and error.errno == errno.ENAMETOOLONG:
                span = span_of(f"{str(error.filename)[:40]}…")
                print_diagnostics([Diagnostic("limit", "This name is too long.", span, "Shorten it.")], err=True)
                ctx.exit(1)
            if isinstance(error, OSError) and error.errno in _CANNOT_WRITE:
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again as it exits
                click.echo(f"The output cannot be written: {error.strerror}. Send it somewhere else.", err=True)
                ctx.exit(1)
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
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # an old console that lacks a character is no reason to stop
            stream.reconfigure(errors="plainly")
