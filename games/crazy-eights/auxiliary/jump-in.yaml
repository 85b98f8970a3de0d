layer: auxiliary
name: jump-in
game: crazy-eights
says: Anyone may jump in with the twin of the card just laid, and play goes on from them.

values:
  is_red(card): card.suit in [hearts, diamonds]
  is_twin(card): card.rank == top(pile).rank and card.is_red == top(pile).is_red

actions:
  jump_in(card in player.hand where card.is_twin):
    says: Lay the twin of the top card out of turn. Play then goes on from you.
    story: "{player} jumps in with {card}"
    do: |
      active = player
      lay(player, card)

rules:
  jump-in-window:
    says: After each play, the others may lay the card of the same rank and colour.
    after: play
    do: offer jump_in to player.opponents until one acts
