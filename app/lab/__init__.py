"""Bots, and games played by the thousand."""
