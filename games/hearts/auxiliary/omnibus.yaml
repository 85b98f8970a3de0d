layer: auxiliary
name: omnibus
game: hearts
says: The jack of diamonds takes 10 points off whoever wins it.

rules:
  jack-of-diamonds:
    says: The jack of diamonds is worth 10 points off, and is not needed to shoot the moon.
    value: hand_score
    if: card("JD") in player.taken
    add: -10
