layer: auxiliary
name: one-pass
game: president
says: A player who passes stays out until the table is cleared.
settings:
  passing_is_final: true
