"""Main, auxiliary and event files, and their merge into one set of definitions."""
