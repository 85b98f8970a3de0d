"""The table speaks of players, cards and zones in the same words as the story."""

from ..story.words import Cited, TableWords, capital, default_names, player, title

__all__ = ["Cited", "TableWords", "capital", "default_names", "player", "title"]
