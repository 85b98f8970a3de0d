"""Tells a game as a story, from the same entries as its log."""

from .endings import Ending
from .narrator import Narrator, Passage

__all__ = ["Ending", "Narrator", "Passage"]
