"""Keeps a guest's connection to the page that it was opened for.

NiceGUI takes a message for whichever page it names, from any connection, and prints what a browser asks it to.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from nicegui import Client, core

from .guests import IS_GUEST

Handler = Callable[..., Any]
_MALFORMED = (LookupError, TypeError, ValueError)  # what NiceGUI raises for a message that no page would send


def confine_guests() -> None:
    handlers: dict[str, Handler] = core.sio.handlers["/"]
    for name, handler in handlers.items():
        if name == "connect":
            handlers[name] = _only_to_a_seats_page(handler)
        elif name != "disconnect":
            handlers[name] = _only_for_its_own_page(handler, is_for_guests=name != "log")


def _only_to_a_seats_page(connect: Handler) -> Handler:
    """A page that is unknown is left to NiceGUI, which has the browser reload it. So it comes back after a restart."""

    async def checked(sid: str, environ: dict[str, Any], *more: object) -> Any:
        if not _is_guest(environ):
            return await connect(sid, environ, *more)
        client = Client.instances.get(_page_of(environ))
        with suppress(*_MALFORMED):
            if client is None or client.request.scope.get(IS_GUEST):
                return await connect(sid, environ, *more)
        return False

    return checked


def _only_for_its_own_page(handler: Handler, is_for_guests: bool) -> Handler:
    async def checked(sid: str, message: Any = None, *_: object) -> Any:
        environ = core.sio.get_environ(sid) or {}
        if environ and not _is_guest(environ):
            return await _called(handler, sid, message)
        with suppress(*_MALFORMED):
            if is_for_guests and message["client_id"] == _page_of(environ):
                return await _called(handler, sid, message)
        return None

    return checked


async def _called(handler: Handler, sid: str, message: Any) -> Any:
    result = handler(sid, message)
    return await result if inspect.isawaitable(result) else result


def _is_guest(environ: dict[str, Any]) -> bool:
    return bool(environ["asgi.scope"].get(IS_GUEST))


def _page_of(environ: dict[str, Any]) -> str:
    query: str = environ.get("QUERY_STRING", "")
    return parse_qs(query).get("client_id", [""])[0]
