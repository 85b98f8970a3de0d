"""Decides which requests the studio answers at all. Where one comes from counts for nothing, as it may be a proxy."""

from __future__ import annotations

import re
import secrets
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .address import PublicUrl
from .guests import Guests

_SEAT = re.compile(r"/seat/(.*)")
# What a seat's page needs: its connection, and NiceGUI's own scripts, styles and fonts.
_FOR_A_SEAT = re.compile(
    r"/favicon\.ico|/_nicegui_ws/socket\.io/|/_nicegui/\d[\w.]*/(static|components|libraries|esm)(/\w[\w.@-]*)+"
)
_MONTH = 30 * 24 * 60 * 60
_HEADERS = {
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_NO_SUCH_SEAT = """<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>goldenrule</title><body style="font-family: system-ui, sans-serif; margin: 2rem">
<h1>This link opens no seat</h1><p>It has been replaced, or its game has been put away. Ask the host for a new one.</p>
"""


class Guard:
    """ASGI middleware. The studio's key opens everything, a seat's link opens that seat, and nothing else is let in."""

    def __init__(
        self, app: ASGIApp, host: str, port: int, cookie: str, guests: Guests, public: PublicUrl | None = None
    ) -> None:
        """The key is new at each start. The `cookie` that it earns is not, so that open pages outlast a restart."""
        self.app = app
        self.key = secrets.token_urlsafe(24)
        self._guests, self._public = guests, public
        self._prefix = public.prefix if public else ""
        self._names = {"localhost", host.lower(), *([public.name] if public else [])}
        self._cookie = cookie
        self._cookie_name = f"goldenrule-{port}"  # a browser sends a host's cookies to all of its ports
        self._seat_cookie_name = f"goldenrule-{port}-seat"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        path = self._put_under_the_prefix(scope)
        request = HTTPConnection(scope)
        answer = self._refusal_of_other_sites(request) or self._answer_for(request, path)
        seat = _SEAT.fullmatch(path)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
                if seat and message["status"] == 200:  # by this, the page's scripts and connection are let in
                    cookie = self._with_cookie(Response(), request, self._seat_cookie_name, seat[1])
                    MutableHeaders(scope=message).append("set-cookie", cookie.headers["set-cookie"])
            await send(message)

        if isinstance(answer, Response) and scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await answer(scope, receive, send_with_headers)

    def _put_under_the_prefix(self, scope: Scope) -> str:
        """A proxy may take the prefix off or leave it on. Returns the path without it."""
        path: str = scope["path"]
        if f"{path}/".startswith(f"{self._prefix}/"):
            path = path.removeprefix(self._prefix) or "/"
        scope["path"], scope["root_path"] = self._prefix + path, self._prefix
        scope["headers"] = [each for each in scope["headers"] if each[0] != b"x-forwarded-prefix"]
        return path

    def _refusal_of_other_sites(self, request: HTTPConnection) -> Response | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._is_ours(host):
            advice = "Start it with --host NAME, or behind a proxy with --public-url."
            return PlainTextResponse(f"The studio does not answer to this name. {advice}", 400)
        if origin not in (None, f"http://{host}", f"https://{host}", self._public and self._public.origin):
            return PlainTextResponse("The studio answers only its own pages.", 403)
        return None

    def _answer_for(self, request: HTTPConnection, path: str) -> ASGIApp:
        if seat := _SEAT.fullmatch(path):
            return self._guests.let_in(self.app, seat[1]) or HTMLResponse(_NO_SUCH_SEAT, 404)
        if _is(request.query_params.get("key"), self.key):
            return self._with_cookie(RedirectResponse(f"{self._prefix}/"), request, self._cookie_name, self._cookie)
        if _is(request.cookies.get(self._cookie_name), self._cookie):
            return self.app
        link = request.cookies.get(self._seat_cookie_name, "")
        if _FOR_A_SEAT.fullmatch(path) and (app := self._guests.let_in(self.app, link)):
            return app
        return PlainTextResponse("Open the link that `goldenrule studio` printed when it started.", 403)

    def _with_cookie(self, response: Response, request: HTTPConnection, name: str, value: str) -> Response:
        """One that is given out through the proxy is never sent without encryption."""
        is_proxied = self._public is not None and (
            request.headers.get("x-forwarded-proto") == "https"
            or f"https://{request.headers.get('host')}" == self._public.origin
        )
        path = self._prefix or "/"
        response.set_cookie(name, value, _MONTH, path=path, secure=is_proxied, httponly=True, samesite="lax")
        return response

    def _is_ours(self, host: str) -> bool:
        """A stranger's page can point a name of its own at this machine, but it cannot be a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ip_address(name) is not None
        except ValueError:
            return False


def _is(given: str | None, secret: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), secret.encode())
