"""Lowers a `RuleSet` to routines. Layers are resolved here, so a rule costs nothing where it does not apply."""
