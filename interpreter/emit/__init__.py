"""From routines to Python: inlining, splitting at each decision, and writing the source."""
