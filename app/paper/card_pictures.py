"""Cards as PNG files. PDFium paints them from the same PDF drawing that a printer gets."""

from __future__ import annotations

import io
import re
import threading
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec

from PIL import Image

from ...dsl.diagnostics import fault
from ...dsl.reading.folding import folded
from ...dsl.source import span_of
from ...dsl.wording import numbered
from ..extras import how_to_install
from ..publish.card_design import DOTS_PER_INCH, CardSize, Design
from ..publish.pages import Cell, as_csv
from .pdf_painter import PdfPainter
from .print_run import PrintRun

_LONGEST_NAME = 50
_ONE_AT_A_TIME = threading.Lock()  # PDFium must never be in two threads at once


def pixels(size: CardSize) -> tuple[int, int]:
    return round(size.width / 25.4 * DOTS_PER_INCH), round(size.height / 25.4 * DOTS_PER_INCH)


def check_can_paint() -> None:
    if find_spec("pypdfium2") is None:
        raise fault("missing-file", "Pictures of cards need pypdfium2.", span_of("cards"), how_to_install("png"))


def painted(designs: Sequence[Design], size: CardSize, dots: tuple[int, int]) -> Iterator[Image.Image]:
    check_can_paint()
    import pypdfium2

    painter = PdfPainter(*size)
    for design in designs:
        painter.card(design.drawing, size, (0, 0))
        painter.canvas.showPage()
    pdf = painter.finish()
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            bitmap = page.render(scale=dots[0] / page.get_width())
            yield bitmap.to_pil().convert("RGB").crop((0, 0, *dots))
            bitmap.close()
            page.close()


def as_png(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH), compress_level=3)
    return file.getvalue()


def as_pictures(run: PrintRun, prefix: str) -> dict[str, bytes]:
    """By file name: a picture of each card, one of the back, and a spreadsheet of how many copies each has."""
    back, names, taken = f"{prefix}back.png", [], {"back"}
    for proof in run.proofs:
        stem = re.sub(r"\W+", "-", folded(proof.card.name))[:_LONGEST_NAME].strip("-") or "card"
        taken.add(unused := next(each for each in numbered(stem, "-") if each not in taken))
        names.append(f"{prefix}{unused}.png")
    images = painted([*(proof.design for proof in run.proofs), run.back], run.size, pixels(run.size))
    rows: list[list[Cell]] = [[name, each.card.name, each.copies] for name, each in zip(names, run.proofs, strict=True)]
    listing = as_csv([["file", "name", "copies"], *rows]).encode("utf-8-sig")
    return dict(zip([*names, back], map(as_png, images), strict=True)) | {f"{prefix}copies.csv": listing}


def as_zip(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
