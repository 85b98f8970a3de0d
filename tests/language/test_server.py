"""`goldenrule lsp`, with a real client on its standard input and output."""

import asyncio
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from goldenrule.app import starters
from goldenrule.dsl.reading.file_set import BUNDLED
from support import write

LanguageClient = pytest.importorskip("pygls.lsp.client", reason="pygls is not installed").LanguageClient
lsp = pytest.importorskip("lsprotocol.types")
LAYER = "layer: event\r\ngame: duel\r\n"


class Editor:
    def __init__(self):
        self.client, self._published = LanguageClient("test", "1"), defaultdict(asyncio.Queue)

        @self.client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def note(params):
            self._published[params.uri].put_nowait(list(params.diagnostics))

    def open(self, name, text):
        self._published.clear()
        self.client.text_document_did_open(
            lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri(name), "yaml", 0, text))
        )

    def change(self, name, text):
        self._published.clear()
        document = lsp.VersionedTextDocumentIdentifier(version=1, uri=uri(name))
        self.client.text_document_did_change(
            lsp.DidChangeTextDocumentParams(document, [lsp.TextDocumentContentChangeWholeDocument(text)])
        )

    def close(self, name):
        self._published.clear()
        self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(uri(name))))

    async def diagnostics(self, name):
        return await self._published[uri(name)].get()

    async def ask(self, about, name, line, character):
        params = getattr(lsp, f"{about.title()}Params")(
            lsp.TextDocumentIdentifier(uri(name)), lsp.Position(line, character)
        )
        return await getattr(self.client, f"text_document_{about}_async")(params)


def hold(session):
    """In a thread, since Playwright keeps a loop running in this one once a browser test has run."""
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, session).result()


def uri(name):
    return Path(name).resolve().as_uri()


def ends(range):
    return range.start.line, range.start.character, range.end.line, range.end.character


@asynccontextmanager
async def started(encodings=None):
    """The server starts in one folder, and is told that the workspace is another."""
    starters.new_game(Path("my club/duel"))
    editor = Editor()
    await editor.client.start_io(sys.executable, "-m", "goldenrule", "lsp", "--stdio")
    capabilities = lsp.ClientCapabilities(general=lsp.GeneralClientCapabilities(position_encodings=encodings))
    try:
        async with asyncio.timeout(60):
            await editor.client.initialize_async(lsp.InitializeParams(capabilities, root_uri=uri("my club")))
            editor.client.initialized(lsp.InitializedParams())
            yield editor
    finally:
        await editor.client.shutdown_async(None)
        editor.client.exit(None)
        await editor.client.stop()


@pytest.mark.slow
@pytest.mark.parametrize(("encodings", "wide"), [(None, 2), (["utf-8"], 4)])
def test_writing_an_event(encodings, wide):
    async def session():
        async with started(encodings) as editor:
            name, at = "my club/night.yaml", len("ban: [") + wide + len(", ")
            editor.open(name, LAYER + "cards: {🂡: {power: 1}}\r\nban: [🂡, Fein]\r\n")
            (fault,) = await editor.diagnostics(name)
            assert (ends(fault.range), fault.code) == ((3, at, 3, at + 4), "unknown-name")
            assert "Did you mean `Feint`?" in fault.message

            (item,) = (await editor.ask("completion", name, 3, at + 4)).items
            assert (item.text_edit.new_text, ends(item.text_edit.range)) == ("Feint", (3, at, 3, at + 4))

            for typed in ("F", "Fe", "Feint"):  # only the last is checked
                editor.change(name, LAYER + f"cards: {{🂡: {{power: 1}}}}\r\nban: [🂡, {typed}]\r\n")
            assert await editor.diagnostics(name) == []
            hover = await editor.ask("hover", name, 3, at + 1)
            assert "Draw a card." in hover.contents.value
            assert ends(hover.range) == (3, at, 3, at + 5)
            found = await editor.ask("definition", name, 3, at + 1)
            assert found.uri == uri("my club/duel/main.yaml")
            assert Path("my club/duel/main.yaml").read_text().splitlines()[found.range.start.line].startswith("  Feint")
            assert await editor.ask("hover", name, 99, 99) is None

    hold(session())


@pytest.mark.slow
def test_open_files_see_each_other_and_closing_one_clears_its_faults():
    async def session():
        async with started() as editor:
            main, night = "my club/duel/main.yaml", "my club/night.yaml"
            editor.open(night, LAYER + "settings: {luck: 2}\r\n")
            assert len(await editor.diagnostics(night)) == 1
            editor.open(main, Path(main).read_text().replace("values:", "values:\n  luck: 1"))
            assert await editor.diagnostics(night) == await editor.diagnostics(main) == []
            editor.change(main, Path(main).read_text().replace("hand_size: 3", "luck: 1\n  hand_sie: 5"))
            (fault,) = await editor.diagnostics(main)
            assert "`hand_sie` is defined here" in fault.related_information[0].message
            editor.close(main)
            assert await editor.diagnostics(main) == []
            assert len(await editor.diagnostics(night)) == 1

    hold(session())


@pytest.mark.slow
def test_files_outside_the_workspace():
    async def session():
        async with started() as editor:
            write("away/main.yaml", starters.new_game(Path("away")).read_text() + "sheets: cards.csv\n")
            editor.open("away/cards.csv", 'name,power\r\n"Hook, Left",lots\r\n')
            assert [ends(each.range) for each in await editor.diagnostics("away/cards.csv")] == [(1, 13, 1, 17)]
            editor.open("my club/compose.yaml", "services:\n  web: {image: x}\n")
            assert await editor.diagnostics("my club/compose.yaml") == []
            editor.open("night.yaml", "layer: event\ngame: hearts\n")
            assert (await editor.ask("definition", "night.yaml", 1, 8)).uri == uri(BUNDLED / "hearts/main.yaml")

    hold(session())
