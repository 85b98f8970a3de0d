"""Lowering: rewrites events, rules and values as routines in the intermediate form. Layers are resolved here."""
