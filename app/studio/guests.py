"""Bounds what may be sent with a seat's link. Each link has its own allowance, so no guest can use up another's."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable
from time import monotonic

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...dsl import limits

IS_GUEST = "goldenrule.is_guest"  # a key of the ASGI scope
_TOO_LARGE, _AGAINST_POLICY = 1009, 1008  # the codes that close a websocket


class _Rate:
    """Allows so many in any `GUEST_SECONDS`."""

    def __init__(self, most: int) -> None:
        self._times = deque[float](maxlen=most)

    def allows_another(self) -> bool:
        if len(self._times) == self._times.maxlen and monotonic() - self._times[0] < limits.GUEST_SECONDS:
            return False
        self._times.append(monotonic())
        return True


class _Allowance:
    def __init__(self) -> None:
        self.messages, self.visits = _Rate(limits.GUEST_MESSAGES), _Rate(limits.GUEST_VISITS)
        self.connections = 0


class Guests:
    def __init__(self, is_link: Callable[[str], bool]) -> None:
        self._is_link = is_link
        self._allowances = defaultdict[str, _Allowance](_Allowance)

    def let_in(self, app: ASGIApp, link: str) -> ASGIApp | None:
        """The app within this link's allowance, or None if it is no seat's."""
        return _Visit(app, self._allowances[link], lambda: self._is_link(link)) if self._is_link(link) else None


class _Visit:
    """One request or websocket."""

    def __init__(self, app: ASGIApp, allowance: _Allowance, is_welcome: Callable[[], bool]) -> None:
        self._app, self._allowance, self._is_welcome = app, allowance, is_welcome

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[IS_GUEST], allowance, path = True, self._allowance, scope["path"].removeprefix(scope["root_path"])
        is_connection = path.startswith("/_nicegui_ws/")
        is_visit = path.startswith("/seat/") or (is_connection and "sid" not in HTTPConnection(scope).query_params)
        is_allowed = (
            not (is_connection and allowance.connections >= limits.GUEST_CONNECTIONS)
            and allowance.messages.allows_another()
            and (not is_visit or allowance.visits.allows_another())
        )
        if not is_allowed:
            await _refuse(scope, receive, send)
            return
        allowance.connections += is_connection
        try:
            await (self._socket if scope["type"] == "websocket" else self._request)(scope, receive, send)
        finally:
            allowance.connections -= is_connection

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Its whole body is read first, since the length that it states may be missing or untrue."""
        body, has_more = b"", True
        while has_more:
            message = await receive()
            has_more = message.get("more_body", False)
            if len(body := body + message.get("body", b"")) > limits.GUEST_BYTES:
                refusal = f"A request may have at most {limits.GUEST_BYTES:,} bytes."
                await PlainTextResponse(refusal, 413, {"Connection": "close"})(scope, receive, send)
                return
        unread = [{**message, "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_closed = False

        async def send_unless_closed(message: Message) -> None:
            if not is_closed:
                await send(message)

        async def receive_within_limits() -> Message:
            nonlocal is_closed
            message = await receive()
            if message["type"] == "websocket.receive" and (code := self._why_to_close(message)):
                await send_unless_closed({"type": "websocket.close", "code": code})
                is_closed = True
                return {"type": "websocket.disconnect", "code": code}
            return message

        await self._app(scope, receive_within_limits, send_unless_closed)

    def _why_to_close(self, message: Message) -> int | None:
        if len(message.get("bytes") or (message.get("text") or "").encode()) > limits.GUEST_BYTES:
            return _TOO_LARGE
        return None if self._is_welcome() and self._allowance.messages.allows_another() else _AGAINST_POLICY


async def _refuse(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close", "code": _AGAINST_POLICY})
    else:
        words = "This seat's link has been used too often, or in too many tabs. Wait a few seconds, and try again."
        await PlainTextResponse(words, 429, {"Retry-After": str(limits.GUEST_SECONDS)})(scope, receive, send)
