title: Winning and losing

components:
  counters:
    hp: {per: player, starts: starting_hp}
    has_fallen: {per: player, starts: false, quiet: true, says: Whether damage has brought a player to 0 HP for good.}

values:
  starting_hp:
    says: The HP that each player starts with.
    is: 50
  most_hp(player):
    says: Healing stops at the starting HP.
    is: starting_hp
  last_round:
    says: The round after which a stalled game is decided on HP.
    is: 100

events:
  damage(player, amount):
    says: A player loses HP, down to 0. Armor and Shields count only against attacks.
    still: amount > 0
    log: "{player} takes {amount} damage"
    do: |
      player.hp = max(0, player.hp - amount)
      player.has_fallen = player.hp == 0
  heal(player, amount):
    says: A player regains HP, as far as their limit.
    do: player.hp = max(player.hp, min(player.most_hp, player.hp + amount))
  leave_game(player):
    says: A loser's cards leave the field, so any attacks that they were making come to nothing.
    story: ""
    do: move player.field to outside

rules:
  knockout:
    says: A player at 0 HP loses.
    each: player
    whenever: player.hp <= 0
    do: |
      leave_game(player)
      lose player
  no-healing-the-fallen:
    says: A player who has reached 0 HP cannot be healed.
    forbid: heal
    if: player.has_fallen
  still-standing:
    says: A player whom a card keeps in the game at 0 HP has not fallen, and can be healed.
    after: damage
    if: player.has_fallen
    wait: true
    do: player.has_fallen = player not in players
