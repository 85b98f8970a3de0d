"""Reads a picture, and makes it small enough to print and to send. Nothing but its pixels is kept."""

from __future__ import annotations

import hashlib
import io
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from ....dsl import limits
from ....dsl.diagnostics import RuleError, fault
from ....dsl.files import read_bytes
from ....dsl.reading.assets import Asset

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_SHORT_SIDE, _LONG_SIDE = 900, 2000  # pixels: enough for 300 to the inch on the largest usual card


@dataclass(frozen=True)
class Picture:
    digest: str  # of its file
    width: int
    height: int
    is_cut_out: bool  # it had see-through parts, as an emblem has
    jpeg: bytes = field(compare=False, repr=False)

    def part(self, left: float, top: float, width: float, height: float, dots_across: float) -> bytes:
        """A JPEG of some of its pixels, and no more of them than are needed."""
        scale = min(1, dots_across / width)
        size = max(1, round(width * scale)), max(1, round(height * scale))
        box = max(0, left), max(0, top), min(self.width, left + width), min(self.height, top + height)
        return _as_jpeg(Image.open(io.BytesIO(self.jpeg)).resize(size, Image.Resampling.BICUBIC, box), quality=88)


class _TooManyPixels(Exception):
    pass


def read_picture(asset: Asset) -> Picture:
    name, span = asset.reference, asset.reference.span
    path = asset.find("picture").absolute()
    status = path.stat()
    if status.st_size > limits.PICTURE_BYTES:
        message = f"`{name}` is larger than {limits.PICTURE_BYTES // 10**6} MB."
        raise fault("limit", message, span, "Save it smaller: 1,000 pixels across is plenty.")
    try:
        return _picture(path, status.st_mtime_ns, status.st_size)
    except (_TooManyPixels, Image.DecompressionBombError):
        message = f"`{name}` has more than {limits.PICTURE_PIXELS // 10**6} million pixels."
        raise fault("limit", message, span, "Save it smaller: 1,000 pixels across is plenty.") from None
    except RuleError:
        raise
    except Exception:  # a damaged picture can make its reader raise almost anything
        message = f"`{name}` is damaged, or is not a picture of a kind that can be printed."
        raise fault("bad-value", message, span, "Save it again, as a PNG or a JPEG.") from None


@lru_cache(maxsize=128)
def _picture(path: Path, *stamp: int) -> Picture:
    data = read_bytes(path, limits.PICTURE_BYTES)
    with warnings.catch_warnings(action="ignore"):  # of sizes that are refused below, and of odd camera notes
        opened = Image.open(io.BytesIO(data), formats=_FORMATS)
        if opened.width * opened.height > limits.PICTURE_PIXELS:
            raise _TooManyPixels
        opened.draft(None, (_SHORT_SIDE, _SHORT_SIDE))
        image = _scaled(_in_colour(ImageOps.exif_transpose(opened) or opened))
    flat, alpha = Image.new("RGB", image.size, "white"), image.getchannel("A")
    flat.paste(image, mask=alpha)
    is_cut_out = any(alpha.histogram()[:128])
    return Picture(hashlib.sha256(data).hexdigest(), *flat.size, is_cut_out, _as_jpeg(flat, quality=95))


def _as_jpeg(image: Image.Image, quality: int) -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0)
    return file.getvalue()


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.convert("I").point(lambda value: value * (1 / 256))
    return image.convert("RGBA")


def _scaled(image: Image.Image) -> Image.Image:
    scale = min(1, _SHORT_SIDE / min(image.size), _LONG_SIDE / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
