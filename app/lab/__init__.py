"""The lab, where bots play thousands of games to show how a game or a variant behaves."""
