language: 1
layer: main
name: skitgubbe
title: Skitgubbe
says: First win cards in tricks of two, and then get rid of them. The last player with cards loses.
players: {min: 2, max: 4, default: 3}
include: [standard-52]

components:
  zones:
    stock: {visible: nobody, starts: cards}
    trump_card: {visible: nobody}
    hand: {per: player, visible: owner, refill: {from: stock, up_to: 3}}
    played: {per: player, visible: everyone}
    won: {per: player, visible: everyone}
    trick: {visible: everyone}
    discards: {visible: top}
  counters:
    leader: {starts: seat(0)}
    trump_holder: {type: player}
    trump: {type: Suit}
    trick_size: {quiet: true}

values:
  duellists: "[leader, next(leader)]"
  duel_winner:
    says: The duel winner has played the higher rank. In a tie there is none.
    is: only(all_highest(p in duellists by top(p.played).rank))
  contestants:
    says: The contestants are the players who still have cards to get rid of.
    is: p in players where count(p.won) > 0
  beats(card, other as card): card.rank > other.rank if card.suit == other.suit else card.suit == trump

phases:
  deal:
    says: Each player gets three cards. The stock's bottom card is set aside unseen, and will decide trumps.
    do: |
      shuffle stock
      deal 3 from stock to hand
      move bottom(stock) to trump_card
  gathering:
    until: any(p in duellists where count(p.hand) == 0)
    phases:
      duel:
        says: The leader and the next player each play any card.
        each: player in duellists
        actions: [play, chance_it]
      judging:
        says: The higher rank wins all that is played, and leads next. After a tie, the same two play again.
        if: duel_winner != none
        story: "{duel_winner} wins {played}"
        do: |
          leader = duel_winner
          move played to leader.won
  showing:
    says: All add what they hold or have played to the cards that they won. The trump card goes to its holder.
    do: |
      trump = only(trump_card).suit
      move trump_card to trump_holder.won
      for p in players:
        move p.hand + p.played to p.won
  turn:
    says: Lead to an empty trick, beat its top card, or pick that card up.
    each: player from trump_holder
    until: count(contestants) <= 1
    if: player in contestants
    actions: [lay, pick_up]
  finish:
    says: The last player with cards loses.
    do: win players - contestants

actions:
  play(card in player.hand):
    says: Play a card from your hand. The first player who finds no stock to draw from gets the trump card.
    do: |
      move card to player.played
      if count(stock) == 0 and trump_holder == none:
        trump_holder = player
        reveal trump_card to player
  chance_it:
    says: Play the top card of the stock, unseen.
    label: play from the stock
    cost: move top(stock) to player.played
  lay(card in player.won):
    says: A trick is discarded once it has a card for each player who was in when it was led.
    do: |
      if count(trick) == 0: trick_size = count(contestants)
      move card to trick
      if count(trick) == trick_size: move trick to discards
  pick_up:
    says: Take the top card of the trick, and lay nothing.
    cost: move top(trick) to player.won

rules:
  beat-the-top-card:
    says: Beat the top card of the trick, with a higher one of its suit or with a trump.
    forbid: lay
    if: count(trick) > 0 and not card.beats(top(trick))

layout:
  shared:
    - [stock, trump_card, trick, discards]
  player:
    - [played]
    - [won]
    - [hand]
