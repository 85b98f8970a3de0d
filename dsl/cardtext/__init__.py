"""Reads printed card text through a game's keywords and phrases."""
