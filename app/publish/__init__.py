"""The rules and cards, for people to read and print."""
