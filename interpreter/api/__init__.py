"""The engine as programs and tools use it."""
