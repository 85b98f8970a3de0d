"""Turns each family of combinations into an enum and some values.

`declarations.py` checks what is written, and gives `Pattern`s. `patterns.py` writes the tests of one pattern,
`kinds.py` those of one kind, and `questions.py` what code can ask of the whole family.
"""
