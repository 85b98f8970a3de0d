"""Tests for rule files: positions, moves, expectations and snapshots."""
