"""Resolves names and checks types, turning merged definitions into a `RuleSet`. `checker.py` gives the order."""
