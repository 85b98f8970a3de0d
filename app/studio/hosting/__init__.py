"""The games that the studio hosts: their seats, their links and their storage."""
