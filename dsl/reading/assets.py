"""Pictures and fonts that a game names. Play does not need them, so they are looked for only when a card is drawn."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

from ..diagnostics import fault, suggestion
from ..files import check_fence, lies_in
from .nodes import Text

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
_MOST_COMPARED = 2_000  # names, for a suggestion


@dataclass(frozen=True)
class Asset:
    """A file's name as it was written, and where that may lead."""

    reference: Text
    folder: Path  # which the name starts from
    fences: tuple[Path, ...]  # the file must lie in one of these folders

    @classmethod
    def named_in(cls, file: str, reference: Text, *roots: str) -> Asset:
        """`roots` are the top files of the layer that names it, and of the game."""
        return cls(reference, Path(file).parent, tuple(Path(root).parent for root in roots))

    @property
    def path(self) -> Path:
        return self.folder / self.reference.replace("\\", "/").replace("\0", "")

    def find(self, what: str) -> Path:
        name, span = self.reference, self.reference.span
        if re.match(r"\w\w+://", name):
            help = f"Save the {what} in the game's folder, and give its file's name."
            raise fault("missing-file", f"A {what} is not fetched from the internet.", span, help)
        if not lies_in(self.path, [folder.resolve() for folder in self.fences]):
            help = f"Copy the {what} into that folder, or one inside it."
            raise fault("outside-folder", f"`{name}` is outside the game's folder.", span, help)
        check_fence(self.path, span)
        if not os.path.isfile(self.path):  # noqa: PTH113 (is_file raises on a long name)
            help = suggestion(name, self._neighbours(), "Give its path from the folder of the file that names it.")
            raise fault("missing-file", f"There is no {what} called `{name}`.", span, help)
        return self.path

    def _neighbours(self) -> list[str]:
        if not os.path.isdir(self.path.parent):  # noqa: PTH112
            return []
        inside = self.reference.replace("\\", "/").rpartition("/")[0]
        return [f"{inside}/{each.name}".lstrip("/") for each in self.path.parent.glob("*.*")][:_MOST_COMPARED]
