"""Sets up the studio's pages, fence and guard, and serves them."""

from __future__ import annotations

import math
import os
import socket
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from nicegui import app as nicegui_app
from nicegui import binding, ui

from ...dsl.diagnostics import fault
from ...dsl.source import span_of
from .address import PublicUrl, bracketed
from .events import sharing
from .folder import fence_in
from .guard import Guard
from .guest_sockets import confine_guests
from .guests import Guests
from .hosting.hall import hall
from .lab.bench import bench
from .memory import memory
from .pages import deck_checker, editor, game_table, home, lab, lobby, record_viewer
from .pages.event_pages import players, printing, rounds, rules
from .pages.event_pages.judge import page as judge

USUAL_PORT = 8765
_EVERY_ADDRESS = ("0.0.0.0", "::")
_LARGEST_MESSAGE = 4_000_000  # bytes: NiceGUI takes a million characters
PAGES: dict[str, Callable[..., object]] = {
    "/": home.page,
    "/event": rules.page,
    "/event/players": players.page,
    "/event/rounds": rounds.page,
    "/event/judge": judge.page,
    "/event/print": printing.page,
    "/editor": editor.page,
    "/table": lobby.page,
    "/table/{token}": game_table.host_page,
    "/seat/{token}": game_table.seat_page,
    "/record": record_viewer.page,
    "/decks": deck_checker.page,
    "/lab": lab.page,
    "/lab/{token}": lab.study_page,
}


def serve(
    folder: Path,
    host: str,
    port: int | None,
    public: PublicUrl | None,
    announce: Callable[[str], None],
    notice: Callable[[str], None],
) -> None:
    """Runs until it is interrupted. `announce` is given the link that opens the studio."""
    prefix = public.prefix if public else ""
    _check_prefix(prefix)
    os.chdir(folder)
    fence_in(Path.cwd())
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    name = socket.gethostname() if host in _EVERY_ADDRESS else host
    guard = Guard(_app(), name, port, memory().cookie, Guests(lambda link: hall().seat_of(link) is not None), public)
    nearby = sharing.addresses()[0] if host in _EVERY_ADDRESS else host  # a phone may not know this machine's name
    _remember(port, str(public or f"http://{bracketed(nearby)}:{port}"), notice)
    announce(f"http://{bracketed(name)}:{port}{prefix}/?key={guard.key}")
    if public:
        notice(f"Through your proxy, the same link is {public}/?key={guard.key}")
    if sharing.resume():
        notice("An event's page is still open to players' phones. Its Rounds step can close it.")
    config = uvicorn.Config(
        guard,
        log_level="warning",
        ws="wsproto",
        ws_max_size=_LARGEST_MESSAGE,
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])


def _app() -> FastAPI:
    binding.MAX_PROPAGATION_TIME = math.inf  # it warns in the terminal whenever a thread is busy
    ui.expansion.default_props(":duration=0")  # a section that slides open takes a button from under a click
    app = FastAPI(openapi_url=None)
    for route, page in PAGES.items():
        ui.page(route, response_timeout=60, reconnect_timeout=30)(page)
    for file in sorted((files(__package__) / "static").iterdir(), key=lambda each: each.name):
        if file.name.endswith(".css"):
            ui.add_css(file.read_text("utf-8"), shared=True)
        else:
            ui.add_body_html(f"<script>{file.read_text('utf-8')}</script>", shared=True)
    ui.run_with(app, title="goldenrule", favicon="🂡", language="en-US", tailwind=False, show_welcome_message=False)
    nicegui_app.on_shutdown(lambda: bench().close())
    confine_guests()
    return app


def _check_prefix(prefix: str) -> None:
    """Nobody could tell whether a proxy had taken such a prefix off."""
    if prefix and any(f"{route}/".startswith(f"{prefix}/") for route in (*PAGES, "/_nicegui", "/_nicegui_ws")):
        message = f"The studio has a page of its own at `{prefix}`."
        raise fault("bad-value", message, span_of("--public-url"), "Choose another path, such as `/playtest`.")


def _remember(port: int, seats_address: str, notice: Callable[[str], None]) -> None:
    has_guests = any(seat.link for saved in hall().under_way for seat in saved.seats)
    if has_guests and memory().seats_address not in ("", seats_address):
        notice(
            f"The links of games under way began with {memory().seats_address}, and now begin with {seats_address}. "
            "Start the studio as you did before, or send the links again."
        )
    memory().port, memory().seats_address = port, seats_address
    memory().save()


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port given it takes the last one while there are games under way, since links and open pages name it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    last = memory().port if hall().under_way else None
    for each in (last or USUAL_PORT, USUAL_PORT, 0) if port is None else (port,):
        try:
            return socket.create_server((host, each), family=family)
        except OSError as error:
            message = f"The studio cannot listen on {host}: {error.strerror}."
    raise fault("bad-value", message, span_of("--host and --port"), "Choose another address or port.")
