"""Where other people reach the studio."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from ...dsl.diagnostics import RuleError, fault
from ...dsl.source import span_of


@dataclass(frozen=True)
class PublicUrl:
    """The address of a proxy or a tunnel that leads to the studio, spelt as a browser sends it."""

    name: str
    origin: str
    prefix: str  # empty, or a path with no slash at its end

    @classmethod
    def read(cls, typed: str) -> PublicUrl:
        try:
            parts = urlsplit(typed.strip())
            name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise _refusal(typed, "is not a web address") from None
        if parts.scheme != "https":
            raise _refusal(typed, "does not start with https://, so anyone on the way could read the seats' links")
        if not re.fullmatch(r"[\w.:-]+", name) or parts.username is not None or parts.query or parts.fragment:
            raise _refusal(typed, "must have a host's name, and nothing more than a port and a path")
        if not re.fullmatch(r"(/\w[\w.-]*)*", prefix := parts.path.rstrip("/"), re.ASCII):
            raise _refusal(typed, "has a path that is not made of plain letters, digits and hyphens")
        return cls(name, f"https://{bracketed(name)}" + ("" if port in (None, 443) else f":{port}"), prefix)

    def __str__(self) -> str:
        return self.origin + self.prefix


def _refusal(typed: str, why: str) -> RuleError:
    help = "Give the address that your proxy or tunnel answers at, such as https://cards.example.org."
    return fault("bad-value", f"`{typed}` {why}.", span_of("--public-url"), help)


def bracketed(name: str) -> str:
    """An IPv6 address needs brackets in a link."""
    return f"[{name}]" if ":" in name else name


def is_local(link: str) -> bool:
    """Whether it leads every computer to itself."""
    name = urlsplit(link).hostname or ""
    with suppress(ValueError):
        return ip_address(name).is_loopback
    return name == "localhost"
