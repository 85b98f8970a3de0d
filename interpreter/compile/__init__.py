"""Turns checked rules into a program. `compiler.py` lists the stages in order."""
