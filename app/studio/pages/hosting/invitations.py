"""The links by which guests take their seats."""

from __future__ import annotations

from functools import partial

from nicegui import html, ui

from ...address import is_local
from ...events.printouts import qr_code
from ...hosting.hosted_game import HostedGame
from ...hosting.saved_game import LINK
from ...memory import memory
from ..parts import ask_first, button, dialog_box, field, line

_ONLY_HERE = (
    "These links work only on this computer. For friends on your network, start the studio again with --host 0.0.0.0. "
    "For friends further away, use --public-url. The game will be waiting."
)


def invite(hosted: HostedGame) -> None:
    def draw() -> None:
        with entries.clear():
            for number, seat in enumerate(hosted.saved.seats):
                if seat.kind == LINK:
                    _entry(seat.name, f"{address}/seat/{seat.link}", partial(renew, number))

    def renew(seat: int) -> None:
        hosted.renew_link(seat)
        draw()

    address = memory().seats_address
    with dialog_box() as dialog:
        html.h2("Invite the players")
        ui.label("Whoever has a link plays that seat and sees its cards, so send each to one person.").classes("quiet")
        if is_local(address):
            ui.label(_ONLY_HERE).classes("diagnostic warning")
        entries = ui.element().classes("stack")
        draw()
        with line():
            button("Close", dialog.close)


def _entry(name: str, link: str, renew: partial[None]) -> None:
    with line().classes("invitation"):
        html.img().props.update(src=qr_code(link), alt=f"The QR code for {name}")
        with ui.element().classes("stack grow"):
            field(ui.input(f"Link for {name}", value=link)).props("readonly")
            with line():
                copy = ui.button("Copy").props("no-caps unelevated")
                copy.on("click", js_handler="event => copyInvitation(event.target)")
                consequence = "The old link stops working at once, also on a page that is open."
                button(
                    "New link", partial(ask_first, f"Give {name} a new link?", consequence, "Make a new link", renew)
                )
