"""Games are dealt, shared, kept and taken back."""

import json

import goldenrule
from studio_support import deal, expect, press


def hand(game, seat, seed=1):
    return [card["name"] for card in goldenrule.load(game).start(seed=seed).view(None)["zones"][f"hand[{seat}]"]]


def test_hot_seat_shows_no_hand_until_its_player_asks(page):
    deal(page, "leduc-poker", [(1, "At this screen")])
    press(page, "I am seat 0")
    page.get_by_role("button", name="call").press("Enter")
    expect(page.get_by_text("Pass the screen to seat 1.")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)
    expect(page.get_by_role("button", name="I am seat 1")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".card[data-card]")).to_have_attribute("aria-label", hand("leduc-poker", 1)[0])


def test_a_seat_link_opens_that_seat_alone_and_gets_no_hidden_card(page, guest, studio):
    deal(
        page,
        "tkg-disorder",
        [(0, "By a private link"), (1, "At this screen"), (2, "By a private link"), (3, "By a private link")],
    )
    state, received = goldenrule.load("tkg-disorder").start(seed=1), []
    seat = next(each for each in (state.to_act, 0) if each != 1)
    guest.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame))))
    link = page.get_by_label(f"Link for seat {seat}").input_value()
    received.append(guest.goto(link).text())
    mover = guest if state.to_act == seat else page
    move = mover.locator("[data-move]").first
    state.apply(move.get_attribute("data-move"))
    move.click()
    expect(guest.locator(".log .decision").last).to_contain_text(state.history[0])
    known = "\n".join([json.dumps(state.view(seat)), *state.log(seat)])
    hidden = [
        card["name"] for cards in state.view(None)["zones"].values() for card in cards if card["name"] not in known
    ]
    assert len(hidden) > 15
    assert all(name in "".join(received) for name in hand("tkg-disorder", seat))
    assert [name for name in hidden if name in "".join(received)] == []
    assert page.url.rpartition("/")[2] not in "".join(received)
    expect(guest.get_by_role("link")).to_have_count(0)
    for other in (
        page.url,
        studio.address,
        f"{studio.address}/editor",
        f"{link}/../../editor",
        f"{studio.address}/?key=guess",
    ):
        assert guest.request.get(other).status == 403
    guest.goto(link[:-1])
    expect(guest.get_by_text("There is no such game")).to_be_visible()
