language: 1
layer: main
name: leduc-poker
title: Leduc Poker
says: Two rounds of betting on one private card and one shared card, from a deck of six.
players: 2

components:
  attributes:
    rank: number
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
    board: {visible: everyone}
  counters:
    staked: {per: player, starts: ante}
    raises: {resets: betting}
    turns: {resets: betting}

cards:
  JS: {rank: 1}
  JH: {rank: 1}
  QS: {rank: 2}
  QH: {rank: 2}
  KS: {rank: 3}
  KH: {rank: 3}

values:
  ante: 1
  most_raises: 2
  raise_size:
    says: A raise is 2 chips before the shared card is turned up, and 4 after.
    is: 2 if count(board) == 0 else 4
  stake: max(p in seats by p.staked)
  pot: sum(p in seats by p.staked)
  has_pair(player): first(player.hand).rank == first(board).rank
  score(player):
    says: The chips won or lost.
    is: (pot / count(winners) if player in winners else 0) - player.staked

phases:
  deal:
    do: |
      shuffle deck
      for p in players:
        move top(deck) to p.hand
  round:
    times: 2
    phases:
      betting:
        phases:
          bet:
            says: Match the stake, raise it, or give up the hand.
            each: player
            until: turns >= count(players) and all(p in players where p.staked == stake)
            do: turns += 1
            actions: [fold, call, raise]
      flop:
        if: count(board) == 0
        story: "The shared card is {top(deck)}"
        do: move top(deck) to board
  showdown:
    says: A pair with the shared card wins, and then the higher card. Equal hands split the pot.
    story:
      - if: any(p in players where p.has_pair)
        then: "{only(p in players where p.has_pair)} shows a pair, with {only(p in players where p.has_pair).hand} and {board}"
      - if: same(c in hand by c.rank)
        then: "The cards are {hand}, which are equal, so the pot is split"
      - "The cards are {hand}. Nobody has a pair, so {highest(c in hand by c.rank).controller} has the better hand"
    do: |
      reveal hand
      win by highest 1 if player.has_pair else 0 then highest first(player.hand).rank

actions:
  fold:
    says: Give up the hand, and lose the chips that you have staked.
    do: lose player
  call:
    says: Match the stake. With nothing to match, this is a check.
    story:
      - if: player.staked == stake
        then: "{player} checks"
      - "{player} calls, and is in for {stake} chips"
    do: player.staked = stake
  raise:
    says: Match the stake, and add to it.
    story: "{player} raises the stake to {stake + raise_size} chips"
    do: |
      player.staked = stake + raise_size
      raises += 1

rules:
  fold-only-to-a-raise:
    says: You can fold only when there is a raise to match.
    forbid: fold
    if: player.staked == stake
  raise-limit:
    says: A round has at most {most_raises} raise(s).
    forbid: raise
    if: raises >= most_raises

phrases:
  "{n:name} ranks {rank:number}": {value: rank, if: card.name == n, set: rank}

layout:
  colours: {JS: black, JH: red, QS: black, QH: red, KS: black, KH: red}
  symbols: {JS: J♠, JH: J♥, QS: Q♠, QH: Q♥, KS: K♠, KH: K♥}
