"""Reads ban, limit and points lists as their publishers write them."""
