# The words that creatures, referees and organisers' rules are written in.
title: Powers

keywords:
  Power:
    says: The backer may use this on playing one of the creature's combat cards.
    ability: power
  Once per turn:
    once_per: turn
  Elimination:
    says: This happens when a creature has been eliminated.
    after: eliminate

words:
  nouns:
    creature: card.type == Gladiator
  numbers:
    bet tokens: tokens
  players:
    backer: card.creature.backer if card.creature != none else none
  verbs:
    play directly: {is: play, onto: card.creature.gladiator if card.creature != none else none}
    play freely: {is: play_spectator, onto: creature.gladiator}
    play: [play directly, play freely]
    secret bet: bet_secretly
    open bet: {is: bet, object: creature.gladiator}
    bet: [open bet, secret bet]
    eliminate: {object: creature.gladiator}

phrases:
  # Players
  an opponent:
    cost: you choose rival in you.opponents to target
    player: rival
  an opponent with {n:amount} or more cards in hand:
    cost: you choose rival in you.opponents where count(rival.hand) >= n to target
    player: rival

  # Creatures
  the loser: {card: top(fallen)}
  a living creature:
    cost: you choose named in arena to name
    card: named
  eliminated creature(s): {cards: fallen}

  # Cards, and ways to narrow them
  their hand: {cards: c in hand where c.zone.player == them}
  combat card(s): {cards: c in cards where c.type == Combat}
  visible card(s): {cards: visible_cards}
  visible combat card(s): {cards: c in visible_cards where c.type == Combat}
  "{those:cards} of {whose:card}": {cards: c in those where whose != none and c.column == whose.creature}
  "{those:cards} of another creature": {cards: c in those where this == none or c.column != this.creature}
  "{those:cards} of living creatures": {cards: c in those where c.column in living}
  "{those:cards} from the current row": {cards: "c in those where c in pile[current_row]"}
  "{those:cards} from an earlier row": {cards: c in those where c in pile and c.zone.row < current_row}
  "{n:amount} random card(s) from {those:cards}":
    do: let picked = random(those, n)
    cards: picked
  a random half of {those:cards}:
    do: let picked = random(those, (count(those) + 1) / 2)
    cards: picked

  # Conditions and durations
  "{p:player} hold(s) a/an {those:cards}": {condition: p != none and any(c in those where c in p.hand)}
  "{p:player} back(s) {whom:card}": {condition: whom != none and whom.creature.backer == p}

  # Joining effects
  name {c:card}: {do: nothing}

  # Effects on hands
  stun {those:cards}:
    do: |
      for p in players:
        stun(p, (c in those where c in p.hand))
  "{p:player} give(s) you a/an {those:cards}":
    do: |
      p chooses gift in p.hand where gift in those to give
      move gift to you.hand
  "{p:player} show(s) you {those:cards}": {do: reveal those to you}
  look at {those:cards} and keep {n:amount}:
    do: |
      reveal those to you
      you choose n of those as kept
      move kept to you.hand

  # Effects on the rows
  pick up a/an {those:cards}:
    cost: you choose taken in those to "pick up"
    do: move taken to you.hand
  you may pick up a/an {those:cards}:
    do: |
      you may choose taken in those to "pick up"
      move taken to you.hand
  discard a/an {those:cards}:
    cost: you choose burnt in those to discard
    do: move burnt to discards
  swap two {those:cards} of one creature:
    cost: |
      you choose one in those to swap
      you choose another in those where another != one and another.column == one.column to "swap with"
    do: swap one with another

  # Effects on bets. As costs, they withhold a power that other rules would leave with no move.
  place an open bet in any row so far:
    cost: |
      require you.has_room_to_bet
      if you.has_room_to_bet: you take bet despite bet-in-the-current-row
    do: nothing
  take back {n:amount} of your bets:
    cost: |
      require you.can_take_one_back
      for each_bet in 1..n:
        if you.can_take_one_back:
          you take take_back, take_back_revealed, take_back_secret despite bets-are-final
    do: nothing
  reveal every secret bet on {whom:card}:
    do: |
      for p in players:
        for c in p.secret where whom != none and c.creature == whom.creature and can p.reveal_bet(c):
          expose(p, c)

  # Effects on the turn
  play another card: {do: playing(you)}
  use the power of a/an {those:cards}:
    cost: |
      you choose lender in those where lender != this to "borrow from"
      require can resolve(lender if this == none else this, you, "power", lender.text)
    do: resolve(lender if this == none else this, you, "power", lender.text)

  # Rules, to be given a duration
  you may discard {those:cards}:
    - allow: discard
      if: player == you and card in those
      despite: [discard-only-the-fallen]
    - allow: discarding
      if: player == you
      despite: [nothing-to-discard]
  you discard in one stack:
    value: shows_discards
    if: player == you
    set: false
