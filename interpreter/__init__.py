"""Compiles a `RuleSet` to a program, and plays it. `api/engine.py` ties the compiler to the runtime."""
