"""From a `RuleSet` to a state machine, and running it. `machine.py` shows the stages in order."""
