"""The parts of a hosted game's page that lie round the table, and of the lobby."""
