# Phase 1 of a turn: bets, their values, and who backs a creature.
title: Bets

values:
  bet_tokens:
    says: The bet tokens that each player owns.
    is: 5
  first_bet_value:
    says: The gold that an open bet in the first row is worth.
    is: 4
  bet_value_drop:
    says: How much less a bet is worth with each row.
    is: 1
  bet_value(row):
    says: An open bet is worth {first_bet_value} gold in the first row, and {bet_value_drop} less in each row after it.
    is: max(0, first_bet_value - bet_value_drop * (row - 1))
  secret_bet_value:
    says: The gold that a secret bet is worth, revealed or not.
    is: 5
  secret_bets_each:
    says: How many secret bets a player may make.
    is: 1
  last_secret_round:
    says: The last round in which a secret bet may be made.
    is: 1
  secret_bets(player): count(player.secret) + sum(c in Creature by player.revealed[c])
  rows_bet(player, creature): (r in Row where slot[r, creature] == player) + player.shared_slots[creature]
  has_room_to_bet(player):
    says: A player could place an open bet, in the current row or an earlier one.
    is: can player.bet despite [bet-in-the-current-row]
  can_take_one_back(player): |
    (can player.take_back despite [bets-are-final] or can player.take_back_revealed despite [bets-are-final] or
     can player.take_back_secret despite [bets-are-final])
  has_a_betting_move(player): |
    (can player.bet or can player.bet_secretly or can player.reveal_bet or
     can player.take_back or can player.take_back_revealed or can player.take_back_secret)
  stake(player, creature):
    says: What a player's open and revealed bets on a creature add up to. A hidden bet adds nothing.
    is: sum(r in player.rows_bet(creature) by bet_value(r)) + secret_bet_value * player.revealed[creature]
  bettors(creature):
    says: The players with a bet showing on a creature, even one worth nothing.
    is: p in players where count(p.rows_bet(creature)) > 0 or p.revealed[creature] > 0
  backer(creature):
    says: The one player with the highest stake on a creature. After a tie it has no backer.
    is: only(all_highest(p in creature.bettors by p.stake(creature)))

actions:
  bet(creature, row):
    says: Put a token on a creature. It pays if the creature survives, and an earlier row pays more.
    label: bet on {creature} in row {row}
    story: "{player} places a bet worth {bet_value(row)} gold on the {creature}"
    do: |
      player.tokens = max(0, player.tokens - 1)
      if slot[row, creature] == none:
        slot[row, creature] = player
      else:
        player.shared_slots[creature] += [row]
  bet_secretly(card in player.hand):
    says: Lay a combat card face down as a bet of {secret_bet_value} gold on its creature. You play no card this turn.
    label: bet secretly with {card}
    story:
      - "{player} makes a secret bet with {card}"
    do: |
      player.tokens = max(0, player.tokens - 1)
      move card to player.secret
      bet_in_secret = true
  reveal_bet(card in player.secret):
    says: Turn up your secret bet, so that it counts toward backing its creature.
    label: reveal {card}
    if: can expose(player, card)
    story: ""
    do: expose(player, card)
  no_bet:
    says: Keep your tokens for now, and go on to play a card.
    label: no bet
    story: ""

  take_back(creature, row):
    says: Take one of your open bets off the table, and have its token again.
    label: take back the bet on {creature} in row {row}
    if: slot[row, creature] == player or row in player.shared_slots[creature]
    do: |
      if row in player.shared_slots[creature]:
        stop_sharing(player, creature, row)
      else:                   # the slot is left empty, unless another token shared it
        slot[row, creature] = first(p in players where row in p.shared_slots[creature])
        if slot[row, creature] != none:
          stop_sharing(slot[row, creature], creature, row)
      player.tokens += 1
  take_back_revealed(creature):
    says: Take back a secret bet that you have revealed, and have its token again.
    label: take back the revealed bet on {creature}
    if: player.revealed[creature] > 0
    do: |
      player.revealed[creature] -= 1
      player.tokens += 1
  take_back_secret(card in player.secret):
    says: Discard the card under your secret bet, and have its token again.
    label: take back the secret bet on {card}
    do: |
      move card to discards
      player.tokens += 1

events:
  expose(player, card):
    says: A secret bet is turned up. Its card is discarded, and its token goes above the creature, in no row.
    log: "{player} has a secret bet on the {card.creature}"
    story: "{player} reveals a secret bet on the {card.creature}, worth {secret_bet_value} gold"
    do: |
      move card to discards
      if card.creature != none:
        player.revealed[card.creature] += 1
  stop_sharing(player, creature, row):
    says: One of a player's tokens no longer counts as an extra one in a slot.
    do: |
      let here = r in player.shared_slots[creature] where r == row
      player.shared_slots[creature] = (player.shared_slots[creature] - here) + first(here, count(here) - 1)

rules:
  bets-need-a-token:
    says: Each bet takes one of your unused tokens.
    forbid: [bet, bet_secretly]
    if: player.tokens <= 0
  bet-on-the-living:
    says: Only a creature that is still in the arena takes bets.
    forbid: bet
    if: creature not in living
  bet-in-the-current-row:
    says: An open bet goes in the row of the current round, and not in an earlier one.
    forbid: bet
    if: row < current_row
    tags: [rows]
  no-bets-ahead:
    says: A row takes no bets before its round begins.
    forbid: bet
    if: row > current_row
    tags: [rows]
  one-bet-a-slot:
    says: A creature takes one open bet in each row.
    forbid: bet
    if: slot[row, creature] != none
  secret-bet-needs-a-combat-card:
    says: A secret bet is made with a combat card, which names its creature.
    forbid: bet_secretly
    if: card.type != Combat
  one-secret-bet:
    says: Each player has {secret_bets_each} secret bet(s) in a game.
    forbid: bet_secretly
    if: player.secret_bets >= secret_bets_each
  secret-bets-come-first:
    says: No secret bet is made after round {last_secret_round}, which ends when a creature is eliminated.
    forbid: bet_secretly
    if: current_row > last_secret_round
  secret-bet-skips-the-play:
    says: A player who makes a secret bet plays no card that turn.
    forbid: [playing, play, play_spectator]
    if: bet_in_secret and not during playing      # a card that allows the phase allows any play in it
  a-play-after-a-secret-bet:
    says: A card that allows one play after a secret bet gets its chance, although the phase is skipped.
    after: betting
    if: |
      bet_in_secret and not during playing and not can playing(player)
      and (can player.play or can player.play_spectator)
    do: offer play, play_spectator to player
  a-secret-bet-is-a-bet:
    says: Whatever stops a player betting on a creature stops a secret bet on it too, though it needs no slot.
    forbid: bet_secretly
    if: |
      card.creature != none and
      not rules allow player.bet(card.creature, current_row) despite [one-bet-a-slot, bets-need-a-token]
  bets-are-final:
    says: A token that has been placed stays where it is.
    forbid: [take_back, take_back_revealed, take_back_secret]
  a-revealed-bet-stays-too:
    says: Whatever stops a player taking back a bet holds for a revealed bet too.
    forbid: take_back_revealed
    if: not rules allow player.take_back(creature, 1) despite [bets-are-final]
  a-secret-bet-stays-too:
    says: Whatever stops a player taking back any bet at all holds for a secret bet too.
    forbid: take_back_secret
    if: not rules allow player.take_back despite [bets-are-final]
  nothing-to-bet:
    says: A player with no token to place and no bet to reveal goes straight to playing a card.
    forbid: betting
    if: (player.tokens <= 0 and count(player.secret) == 0 or not can player.no_bet) and not player.has_a_betting_move
