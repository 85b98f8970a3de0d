"""The operations that generated code may call. Each takes the table first, and `OPERATIONS` lists them all."""

from . import cards, chance, driver, lists, outcomes, pending_events, rules_at_work, set_finder, trace
from .table import OPERATIONS

__all__ = [
    "OPERATIONS",
    "cards",
    "chance",
    "driver",
    "lists",
    "outcomes",
    "pending_events",
    "rules_at_work",
    "set_finder",
    "trace",
]
