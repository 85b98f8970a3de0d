"""The `studio` command, which starts the web server if NiceGUI is installed."""

from __future__ import annotations

import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click

from ...dsl.diagnostics import fault
from ...dsl.files import make_folder
from ...dsl.source import span_of
from ..extras import how_to_install
from ..studio.address import PublicUrl
from .output import notice


@click.command()
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("--host", default="127.0.0.1", show_default=True, help="The address or name to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: the last one, 8765, or any that is free]")
@click.option("--public-url", metavar="URL", help="The https:// address of a proxy or tunnel that leads here.")
@click.option("--browser/--no-browser", default=True, help="Whether to open it in your browser.")
def studio(folder: Path, host: str, port: int | None, public_url: str | None, browser: bool) -> None:
    """Write, try and play the rules in a folder, in your browser. A new FOLDER is made for you."""
    if find_spec("nicegui") is None:
        raise fault("missing-file", "The studio needs NiceGUI.", span_of("studio"), how_to_install("studio"))
    public = None if public_url is None else PublicUrl.read(public_url)
    from ..studio.server import serve

    if not folder.exists():
        make_folder(folder)
        notice(f"There was no folder {folder}, so it has been made.")

    def announce(link: str) -> None:
        click.echo(link)
        notice(f"That link opens the studio on {Path.cwd()}, so keep it to yourself. Ctrl-C stops it.")
        if browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(folder, host, port, public, announce, notice)
