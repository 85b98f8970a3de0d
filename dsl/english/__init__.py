"""Plain English for every game: its words, what its sentences mean, and the aids for those who write them."""
