"""The studio keeps to its folder and its own pages, and outlives faulty files."""

import re

from studio_support import MARKUP, deal, expect, make, press


def test_it_listens_on_loopback_and_checks_host_and_origin(page, studio):
    assert studio.address.startswith("http://127.0.0.1:")
    handshake = "/_nicegui_ws/socket.io/?EIO=4&transport=polling"
    for path in ("/", handshake):
        assert page.request.get(path).status == 200
        assert page.request.get(path, headers={"Host": "rebound.example"}).status == 400
        assert page.request.get(path, headers={"Origin": "http://stranger.example"}).status == 403
    page.goto("data:text/html,a page of no origin")
    address = studio.address.replace("http", "ws") + handshake.replace("polling", "websocket")
    opens = "url => new Promise(done => Object.assign(new WebSocket(url), {onopen: () => done(true), onerror: () => done(false)}))"
    assert page.evaluate(opens, address) is False
    page.goto("/")
    assert page.evaluate(opens, address) is True


def test_it_reads_and_writes_only_in_its_folder(page, studio):
    secret = studio.folder.parent / "secret.yaml"
    secret.write_text("layer: auxiliary\nsays: the password\n")
    (studio.folder / "link.yaml").symlink_to(secret)
    studio.write("reaching.yaml", "layer: event\ngame: hearts\nwith: [../secret.yaml]\n")
    for name in ("../secret.yaml", secret, "link.yaml", "reaching.yaml"):
        page.goto(f"/editor?file={name}")
        expect(page.locator(".diagnostic")).to_contain_text("is outside the folder")
        assert "the password" not in page.content()
    page.goto("/editor")
    press(page, "New game")
    page.get_by_label("Name", exact=True).fill("../escaped")
    press(page, "Make it")
    expect(page.get_by_label("File", exact=True)).to_have_value("escaped/main.yaml")
    studio.write("part.yaml", "values: {}\n")
    page.goto("/editor?file=part.yaml")
    press(page, "Rename")
    page.get_by_label("File name").fill("../escaped.yaml")
    press(page, "Rename it")
    expect(page.get_by_role("dialog")).to_contain_text("is outside the folder")
    assert not [*studio.folder.parent.glob("escaped*")]


def test_an_authors_text_is_shown_as_text(page, studio):
    studio.write(
        "marked/main.yaml",
        f"title: '{MARKUP}'\nplayers: 1\ncomponents: {{zones: {{hand: {{visible: everyone, starts: cards}}}}}}\ncards: {{'{MARKUP}': }}\n"
        f"actions: {{show(card in hand): , wait: }}\n"  # a lone move would soon be made for the player
        f"phases: {{turn: {{says: '{MARKUP}', log: '{MARKUP}', actions: [show, wait]}}}}\n",
    )
    studio.write(
        "marked-day.yaml", f"layer: event\ngame: marked\ntitle: '{MARKUP}'\nrules: {{note: {{judge: '{MARKUP}'}}}}\n"
    )
    deal(page, "marked/main.yaml")
    for place in ("h1", ".card .name", "[data-move^=show]", ".story"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    assert (page.locator("img").count(), page.evaluate("window.ran")) == (0, None)
    page.goto("/event?file=marked-day.yaml")
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text(MARKUP)
    assert (page.locator("img").count(), page.evaluate("window.ran")) == (0, None)


def test_a_faulty_file_shows_its_error_and_the_studio_runs_on(page, studio):
    studio.write("broken.yaml", "layer: event\ngame: hearts\nban: [QS\n")
    studio.write(
        "failing.yaml",
        "layer: event\ngame: leduc-poker\nrules: {oops: {after: call, do: raises = 1 / (turns - turns)}}\n",
    )
    for route in ("/event?file=broken.yaml", "/table?game=broken.yaml", "/record?file=nothing.json"):
        page.goto(route)
        expect(page.locator(".diagnostic.error")).to_contain_text(re.compile("is not closed|cannot be read"))
    deal(page, "failing.yaml")
    make(page, "call")
    expect(page.locator(".diagnostic")).to_contain_text("This divides by zero.")
    press(page, "Undo")
    expect(page.locator(".diagnostic")).to_have_count(0)
    make(page, "raise")
    expect(page.locator(".story")).to_contain_text("raise")
