"""Runs a tournament from its event file: players, pairings, results and standings."""
