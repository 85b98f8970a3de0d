"""The PDF to print and cut out: cards at their true size, with cut marks, and with backs if they are wanted."""

from __future__ import annotations

from dataclasses import dataclass

from reportlab.pdfbase.pdfdoc import XMP

from ...dsl.wording import printable
from .page_grid import PAPERS, PageGrid, Point
from .pdf_painter import PdfPainter
from .print_run import PrintRun
from .reprints import Inventory


@dataclass(frozen=True)
class PageSetup:
    paper: str = "A4"
    has_backs: bool = False
    shift: Point = (0, 0)  # of the backs, rightward and downward, for a printer whose two sides do not meet


def as_pdf(run: PrintRun, setup: PageSetup, inventory: Inventory) -> bytes:
    """`inventory` is what its owner will have once it is printed, which a later print is compared with."""
    grid = PageGrid(*PAPERS[setup.paper], run.size)
    painter, per_sheet = PdfPainter(grid.width, grid.height), grid.columns * grid.rows
    drawings = [proof.design.drawing for proof in run.proofs for _ in range(proof.copies)]
    sheets = [drawings[start : start + per_sheet] for start in range(0, len(drawings), per_sheet)]
    for number, sheet in enumerate(sheets, 1):
        for index, drawing in enumerate(sheet):
            painter.card(drawing, run.size, grid.front(index))
        painter.lines(list(grid.cut_marks(len(sheet))))
        left, top = grid.front(0)
        caption = f"{number} of {len(sheets)}. A card is {run.size.width:g} × {run.size.height:g} mm."
        painter.caption(caption, (left + 2, top - 0.8))
        painter.canvas.showPage()
        if setup.has_backs:
            for x, y in map(grid.back, range(len(sheet))):
                painter.card(run.back.drawing, run.size, (x + setup.shift[0], y + setup.shift[1]))
            painter.canvas.showPage()
    _describe(painter, run, setup, inventory)
    return painter.finish()


def _describe(painter: PdfPainter, run: PrintRun, setup: PageSetup, inventory: Inventory) -> None:
    canvas = painter.canvas
    canvas.setTitle(printable(f"{run.title}: cards"))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("goldenrule")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if setup.has_backs else "Simplex")
    canvas.setCatalogEntry("Metadata", XMP(creator=lambda _: inventory.as_xmp()))
