"""The operations that generated code may call. Each takes the table first, and `OPERATIONS` lists them all."""

from . import cards, chance, driver, events, listeners, lists, outcomes, search, tracing
from .table import OPERATIONS

__all__ = ["OPERATIONS", "cards", "chance", "driver", "events", "listeners", "lists", "outcomes", "search", "tracing"]
