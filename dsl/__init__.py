"""From an author's files to a checked `RuleSet`. `loader.py` shows the stages in order."""
