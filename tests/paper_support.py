"""Reads printed cards back."""

import io
from pathlib import Path

from PIL import Image
from pypdf import PdfReader

from support import write

MM = 72 / 25.4
POOL = "name,cost,copies,art,text\nAnt,1,2,,Draw a card.\nBee,2,1,,\nCat,3,8,,[Quick] Gain 3 life.\n"


def pool(sheet=POOL, more=""):
    write("g/cards.csv", sheet)
    write("g/main.yaml", f"title: Meadow\nsheets: [cards.csv]\ncomponents: {{attributes: {{cost: number}}}}\n{more}")
    return "g"


def picture(name, colour="red", size=(300, 200), mode="RGB", **options):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new(mode, size, colour).save(name, **options)


def reader(pdf):
    return PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf)


def placed(page):
    """The left, top, width and height of each card, in millimetres from the page's top left."""
    found, matrix = [], None
    for operands, operator in page.get_contents().operations:
        if operator == b"cm":
            matrix = [float(each) / MM for each in operands]
        elif operator == b"Do":
            form = page["/Resources"]["/XObject"][operands[0]]
            ground = _ground_of(form)
            top = float(page.mediabox.height) / MM - matrix[5]
            found.append(tuple(round(each, 1) for each in (matrix[4], top, *(side * matrix[0] for side in ground))))
    return found


def _ground_of(form):
    """The size of the first shape that a card paints, which is its white ground."""
    steps = [line.split() for line in form.get_data().decode("latin-1").partition("\nQ")[0].splitlines()]
    ends = [(float(step[-3]), float(step[-2])) for step in steps if step and step[-1] in ("l", "c")]
    return [max(each) - min(each) for each in zip(*ends, strict=True)]


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in reader(pdf).pages).split())


def is_near(pixel, colour):
    return all(abs(found - wanted) < 12 for found, wanted in zip(pixel, colour, strict=True))
