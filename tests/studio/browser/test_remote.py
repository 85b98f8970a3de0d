"""A guest plays through a real proxy, with TLS, and reaches nothing but their seat."""

import re
import socket
import subprocess
import time
from pathlib import Path

import pytest

from goldenrule.dsl import limits
from studio_support import Studio, deal, expect, link_for, make

DOCUMENTED = re.search(r"(?s)```nginx\n(.*?)```", (Path(__file__).parents[3] / "docs/playtests.md").read_text())[1]
STATUS = "([path, options]) => fetch(path, options).then(answer => answer.status)"
SOCKET = "/playtest/_nicegui_ws/socket.io/?EIO=4&transport="
OPEN = f"new WebSocket(`wss://${{location.host}}{SOCKET}websocket`)"


@pytest.fixture(scope="module")
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture(scope="module")
def public(port):
    return f"https://cards.localhost:{port}/playtest"


@pytest.fixture(scope="module")
def studio(tmp_path_factory, has_nicegui, nginx, port, public):
    """Behind nginx, set up as the manual says."""
    home = tmp_path_factory.mktemp("outside")
    running = Studio(home / "club", "--public-url", public)
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=cards.localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=home, check=True, capture_output=True)
    server = DOCUMENTED.replace("443", f"127.0.0.1:{port}").replace(":8765", f":{running.port}")
    scratch = "".join(f"{each}_temp_path {home};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    settings = f"daemon off; master_process off; pid {home}/pid; events {{}} http {{ access_log off; {scratch}"
    (home / "nginx.conf").write_text(f"{settings} {server.replace('/etc/ssl/cards', str(home))} }}")
    with subprocess.Popen([nginx, "-e", home / "nginx.log", "-c", home / "nginx.conf"]) as proxy:
        while proxy.poll() is None and not (home / "pid").exists():
            time.sleep(0.05)
        yield running
        proxy.terminate()
    running.stop()


@pytest.fixture
def guest(browser):
    with browser.new_context(ignore_https_errors=True) as context:
        yield context.new_page()


@pytest.fixture
def link(page, public):
    deal(page, "leduc-poker", [(1, "By a private link")], names=["Ana", "Bea"], lobby="/playtest/table")
    link = link_for(page, "Bea")
    assert link.startswith(f"{public}/seat/")
    return link


def status(guest, path, **options):
    return guest.evaluate(STATUS, [path, options])


def test_a_link_opens_its_seat_and_nothing_else(page, guest, studio, public, link):
    assert guest.goto(public).status == 403
    assert guest.goto(f"{public}{SOCKET.removeprefix('/playtest')}polling").status == 403
    assert guest.goto(link[:-1]).status == 404
    guest.goto(link)
    make(page, "raise")
    expect(guest.locator("[data-move=fold]")).to_be_visible()
    assert guest.evaluate("socket.io.engine.transport.name") == "websocket"
    assert [cookie["secure"] for cookie in guest.context.cookies()] == [True]

    hosts_page = page.evaluate("clientId")
    for path in ("", "?key=guess", "editor", "event/players", "record", "table", page.url.partition("/playtest/")[2]):
        assert status(guest, f"/playtest/{path}", headers={"X-Forwarded-For": "127.0.0.1"}) == 403
    assert status(guest, f"/playtest/_nicegui/client/{hosts_page}/upload/1", method="POST", body="x") == 403
    undo, element = page.evaluate("Object.entries(mounted_app.elements).find(([, it]) => it.props?.label == 'Undo')")
    click = {"client_id": hosts_page, "id": int(undo), "listener_id": element["events"][0]["listener_id"], "args": []}
    guest.evaluate("click => socket.emitWithAck('event', click)", click)
    make(guest, "raise")
    expect(page.locator("[data-move=fold]")).to_be_visible()
    expect(page.locator(".banner")).to_have_count(0)
    page.evaluate("click => socket.emit('event', click)", click)  # from the host, that same message works
    expect(guest.locator(".banner")).to_contain_text("Ana asks to take back")

    guest.goto(f"{public}/?{studio.link.partition('?')[2]}")
    guest.get_by_role("link", name="Table", exact=True).click()
    expect(guest.get_by_text("Games under way")).to_be_visible()


def test_what_a_guest_sends_is_bounded(page, guest, link):
    guest.goto(link)
    expect(guest.locator(".table")).to_be_visible()
    too_much = "x" * (limits.GUEST_BYTES + 1)
    assert status(guest, f"{SOCKET}polling", method="POST", body=too_much) == 413
    closing = f"""texts => new Promise(done => {{
        const own = {OPEN};
        own.onopen = () => texts.forEach(text => own.send(text));
        own.onclose = event => done(event.code);
    }})"""
    assert guest.evaluate(closing, [too_much]) == 1009
    opening = f"""async most => {{
        const all = Array.from({{length: most}}, () => {OPEN});
        const opened = await Promise.all(all.map(own => new Promise(done => {{
            own.onopen = () => done(1);
            own.onerror = () => done(0);
        }})));
        all.forEach(own => own.close());
        return opened.filter(Boolean).length;
    }}"""
    assert guest.evaluate(opening, limits.GUEST_CONNECTIONS + 1) == limits.GUEST_CONNECTIONS - 1  # the page has one
    assert guest.evaluate(closing, ["3"] * (limits.GUEST_MESSAGES + 1)) in (1006, 1008)
    make(page, "raise")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
