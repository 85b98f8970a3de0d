"""Teaches a policy any game, by letting it play against itself."""
