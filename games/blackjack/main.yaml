language: 1
layer: main
name: blackjack
title: Blackjack
says: Get closer to 21 than the dealer, without going over.
players: 1
include:
  - standard-52: {aces: low}

components:
  zones:
    shoe: {visible: nobody, starts: cards}
    hand: {per: player, visible: everyone}
    dealer_cards: {visible: everyone}
    hole: {visible: nobody}
  counters:
    chips: {per: player, starts: 15}
    stake: {per: player}
    insurance: {per: player}

values:
  total(cards):
    says: Picture cards count 10, and an ace counts 11 unless that would go over 21, when it counts 1.
    is: |
      let hard = sum(c in cards by min(c.rank, 10))
      hard + 10 if hard <= 11 and any(c in cards where c.rank == 1) else hard
  is_bust(cards): total(cards) > 21
  odds(player):
    says: A win pays as much as the stake, or twice as much with a total of 21.
    is: 2 * player.stake if total(player.hand) == 21 else player.stake
  score(player): player.chips

phases:
  betting:
    says: Bet an even number of chips, from 2 to 10.
    actions: [bet]
  deal:
    says: You get two cards, and the dealer gets one face up and one face down.
    do: |
      shuffle shoe
      deal 2 from shoe to hand
      move top(shoe) to hole
      move top(shoe) to dealer_cards
  insuring:
    says: If the dealer shows an ace or a card that counts 10, you may insure against a blackjack.
    if: total(dealer_cards) >= 10
    actions: [insure, decline_insurance]
  peek:
    says: A dealer with 21 shows it at once, which ends the hand. Insurance then pays 2 to 1.
    do: |
      if total(dealer_cards + hole) == 21:
        move hole to dealer_cards
        player.chips += 3 * player.insurance
  turn:
    says: Take cards until you stand or go over 21.
    if: count(hole) > 0
    actions: [hit]
    ends_with: stand
  dealer_draws:
    says: Unless you are bust, the dealer turns up the hole card, and draws to 17 or more.
    if: not player.hand.is_bust
    do: |
      move hole to dealer_cards
      while total(dealer_cards) < 17:
        move top(shoe) to dealer_cards
  payout:
    says: A bust loses. Otherwise the higher total wins, and a tie returns the stake.
    do: |
      let house = 0 if dealer_cards.is_bust else total(dealer_cards)
      if player.hand.is_bust or total(player.hand) < house: lose player
      elif total(player.hand) == house:
        player.chips += player.stake
        end in a draw
      else:
        player.chips += player.stake + player.odds
        win player

actions:
  bet(amount in [2, 4, 6, 8, 10]):
    says: Stake that many chips on this hand.
    cost: pay amount from player.chips
    do: player.stake = amount
  insure:
    says: Bet half as much again that the dealer has 21.
    cost: pay player.stake / 2 from player.chips
    do: player.insurance = player.stake / 2
  decline_insurance: {says: Play on with no insurance.}
  hit:
    says: Take another card.
    do: |
      move top(shoe) to player.hand
      if player.hand.is_bust: end turn
  stand: {says: Take no more cards.}

layout:
  shared:
    - [shoe, hole, dealer_cards]
  player:
    - [hand]
  totals:
    Total: total(player.hand)
