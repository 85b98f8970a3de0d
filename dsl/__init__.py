"""From an author's files to a checked `RuleSet`. `checked_rules.py` shows the stages in order."""
