layer: auxiliary
name: titles
game: dragon-tarot
says: The two Title cards are shuffled in with the player cards, however few play.

settings:
  with_titles: true
