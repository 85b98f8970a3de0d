"""Lets players' phones reach their page, on a port of its own that serves nothing else."""

from __future__ import annotations

import secrets
import socket
import threading
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import uvicorn
from starlette.applications import Starlette
from starlette.routing import Route

from ....dsl.diagnostics import fault
from ....dsl.source import span_of
from ..memory import memory
from . import players_page

_USUAL_PORT = 8766
_servers: list[uvicorn.Server] = []


def share(name: str) -> None:
    _listen()
    if not _token(name):
        memory().shared_events[secrets.token_urlsafe(12)] = name
    memory().save()


def stop_sharing(name: str) -> None:
    """Its link never works again. With the last, the port is closed."""
    memory().shared_events.pop(_token(name), None)
    memory().save()
    while _servers and not memory().shared_events:
        _servers.pop().should_exit = True


def resume() -> bool:
    """After a restart, so that a code on the wall still works. Returns whether anything is shared."""
    if memory().shared_events:
        _listen()
        memory().save()
    return bool(_servers)


def links(name: str) -> list[str]:
    """One for each of this computer's addresses, the likeliest first. None if the event is not shared."""
    path, token = players_page.ROUTE, _token(name)
    return [f"http://{each}:{memory().players_port}{path.format(token=token)}" for each in addresses() if token]


def _token(name: str) -> str:
    return next((token for token, each in memory().shared_events.items() if each == name), "")


def addresses() -> list[str]:
    """A venue's Wi-Fi is most often 192.168, and 172 is most often a virtual machine's."""
    own = (ip_address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str))
    usable = [str(each) for each in own if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), each.startswith("172."))) or ["127.0.0.1"]


def _listen() -> None:
    if not _servers:
        listener = _listener()
        memory().players_port = listener.getsockname()[1]
        app = Starlette(routes=[Route(players_page.ROUTE, players_page.page)])
        _servers.append(uvicorn.Server(uvicorn.Config(app, log_level="error", ws="none", proxy_headers=False)))
        threading.Thread(target=_servers[0].run, args=[[listener]], daemon=True).start()


def _listener() -> socket.socket:
    for port in (memory().players_port or _USUAL_PORT, 0):
        with suppress(OSError):
            return socket.create_server(("", port))
    help = "Check this computer's network settings, or print the pairings."
    raise fault("bad-value", "This computer does not let phones connect.", span_of("the players' page"), help)
