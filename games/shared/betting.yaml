title: Betting
says: Antes and blinds, rounds of betting with or without a limit, and a showdown with side pots.

options:
  hand_strength(player):
    says: How good a player's cards are at the showdown. The highest wins.
    type: number
  starting_chips:
    says: The chips that each player starts with.
    is: 100
  ante:
    says: What every player puts in the pot before the deal.
    is: 0
  big_blind:
    says: What the second player after the button must bet before the deal. The first bets half as much.
    is: 0
  bet_limit:
    says: The size of every bet and raise, or 0 for no limit.
    is: 0
  most_bets:
    says: How many bets and raises a round allows, counting the big blind, or 0 for any number.
    is: 0

components:
  zones:
    hand: {per: player, visible: owner}
  counters:
    chips: {per: player, starts: starting_chips}
    staked: {per: player, quiet: true, says: All that a player has put in the pot.}
    wager: {per: player, says: What a player has bet in this round.}
    folded: {per: player, starts: false, resets: forced_bets}
    has_spoken: {per: player, starts: false, resets: betting, quiet: true}
    button: {type: player, starts: last(seats)}
    opener: {type: player, starts: first(seats), quiet: true}
    stake: {quiet: true, says: The bet that each player must match in this round.}
    last_raise: {quiet: true, says: The size of this round's last full bet or raise.}
    bets_made: {quiet: true}

values:
  pot: sum(p in seats by p.staked)
  small_blind: big_blind / 2
  contenders:
    says: The players who have not folded.
    is: p in turn_order(next(button)) where not p.folded
  bettors: p in contenders where p.chips > 0
  to_call(player): min(stake - player.wager, player.chips)
  whole_stack(player): player.wager + player.chips
  least_raise: bet_limit if bet_limit > 0 else max(last_raise, max(big_blind, 1))
  bet_sizes(player):
    says: A bet is at least the big blind. A player who cannot afford a full bet or raise may still go all in.
    is: |
      let least = min(stake + least_raise, player.whole_stack)
      least..(least if bet_limit > 0 else player.whole_stack)
  must_speak(player):
    says: Whether a player with chips has a bet to answer, or has yet to act against someone who could answer.
    is: >-
      player in bettors and count(contenders) > 1
      and (player.wager < max(p in seats by p.wager) or (not player.has_spoken and count(bettors) > 1))

phases:
  forced_bets:
    says: >-
      The button moves on. The ante is {ante}, and the next two players post blinds of {small_blind} and {big_blind}.
      Of two players, the button posts the small blind.
    story: "{next(button)} has the button"
    do: |
      button = next(button)
      opener = next(button)
      if ante > 0: pay_ante(players)
      if big_blind > 0:
        let small = button if count(players) == 2 else next(button)
        post_blind(small, small_blind)
        post_blind(next(small), big_blind)
        opener = next(next(small))
        stake = big_blind
        bets_made = 1
  betting:
    says: Players bet in turn, until all have matched the bet, folded or gone all in.
    phases:
      betting_turn:
        says: Stay in the hand by matching the bet, or raise it, or fold.
        each: player from opener
        until: not any(p in players where p.must_speak)
        if: player.must_speak
        actions: [fold, check, call, bet, raise]
      gathering:
        says: The bets go into the pot. The next round starts after the button.
        story: ""
        do: |
          for p in seats: p.wager = 0
          stake = 0
          last_raise = 0
          bets_made = 0
          opener = next(button)
  showdown:
    says: >-
      The best hand takes the pot. A player who is all in can win from each other player only as much as they put in
      themselves, and the rest makes a side pot for the others.
    story: ""
    do: |
      let deepest = highest(p in contenders by p.staked)
      let unmatched = deepest.staked - max(p in seats where p != deepest by p.staked)
      if unmatched > 0: take_back(deepest, unmatched)
      if count(contenders) > 1: show_hand(contenders)
      let claimants = contenders
      while pot > 0:
        let depth = min(p in claimants by p.staked)
        let deeper = p in claimants where p.staked > depth
        split_pot(all_highest(p in claimants by p.hand_strength), depth if count(deeper) > 0 else pot)
        claimants = deeper

actions:
  fold:
    says: Give up the hand, and the chips that you have put in.
    do: player.folded = true
  check:
    says: Stay in without betting.
    do: player.has_spoken = true
  call:
    says: Match the bet, or put in all that you have if that is less.
    story:
      - {if: player.to_call == player.chips, then: "{player} calls {player.to_call}, and is all in"}
      - "{player} calls {player.to_call}"
    do: |
      put_in(player, player.to_call)
      player.has_spoken = true
  bet(amount in player.bet_sizes):
    says: Make the first bet of the round.
    if: stake == 0
    story:
      - {if: amount == player.whole_stack, then: "{player} bets {amount}, and is all in"}
      - "{player} bets {amount}"
    do: lift_stake(player, amount)
  raise(amount in player.bet_sizes):
    says: Match the bet, and add to it at least as much as the last bet or raise did.
    label: raise to {amount}
    if: stake > 0 and amount > stake
    story:
      - {if: amount == player.whole_stack, then: "{player} raises to {amount}, and is all in"}
      - "{player} raises to {amount}"
    do: lift_stake(player, amount)

events:
  pay_ante(player):
    story: "{player} antes {min(ante, player.chips)}"
    do: |
      player.staked += min(ante, player.chips)
      pay ante from player.chips
  post_blind(player, amount):
    story: "{player} posts a blind of {min(amount, player.chips)}"
    do: put_in(player, min(amount, player.chips))
  put_in(player, amount):
    story: ""
    do: |
      player.chips -= amount
      player.wager += amount
      player.staked += amount
  lift_stake(player, amount):
    story: ""
    do: |
      if amount - stake >= least_raise:
        last_raise = amount - stake
        bets_made += 1
      stake = amount
      put_in(player, amount - player.wager)
      player.has_spoken = true
  take_back(player, amount):
    says: Whatever part of a bet nobody has matched goes back to its player.
    story: "{player} takes back {amount}, which nobody matched"
    do: |
      player.staked -= amount
      player.chips += amount
  show_hand(player):
    story: "{player} shows {player.hand}"
    do: reveal player.hand
  split_pot(players, depth as number):
    says: Equal hands share a pot. Odd chips go one each to those nearest the button's left.
    story: ""
    do: |
      let total = sum(p in seats by min(p.staked, depth))
      for p in seats: p.staked -= min(p.staked, depth)
      for p in players where total > 0:
        win_chips(p, total / count(players) + (1 if position(players, p) <= total % count(players) else 0))
  win_chips(player, amount):
    story: "{player} wins {amount} from the pot"
    do: player.chips += amount

rules:
  check-only-when-level:
    says: You cannot check while there is a bet to match.
    forbid: check
    if: player.to_call > 0
  answer-only-a-bet:
    says: You can call or fold only when there is a bet to match.
    forbid: [call, fold]
    if: player.to_call == 0
  raise-needs-a-rival:
    says: You cannot raise when nobody else has the chips to answer.
    forbid: raise
    if: not any(p in contenders where p != player and p.whole_stack > stake)
  short-raise-does-not-reopen:
    says: Once you have acted, you can raise again only if the bet has since grown by a full raise.
    forbid: raise
    if: player.has_spoken and stake - player.wager < least_raise
  capped-betting:
    says: A round allows only {most_bets} bet(s), counting raises and the big blind.
    forbid: raise
    if: most_bets > 0 and bets_made >= most_bets

words:
  adjectives:
    all in: player.chips == 0 and player.staked > 0
  verbs:
    win a pot: win_chips

layout:
  totals:
    Chips: player.chips
    In the pot: player.staked
