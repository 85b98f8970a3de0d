"""Lets `python -m goldenrule` stand for the `goldenrule` command."""

from .app.cli import main

main()
