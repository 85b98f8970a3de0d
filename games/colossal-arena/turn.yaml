# Setting up, and the order of rounds and turns.
title: Rounds and turns

values:
  creatures_in_play:
    says: How many of the creatures take part.
    is: 8
  agreed_creatures:
    says: The creatures that the players agree on. Chance fills the places left.
    type: list of Creature
    is: "[]"
  rounds:
    says: How many rounds are fought. Each eliminates one creature.
    is: 5

phases:
  setup:
    phases:
      line_up:
        says: The creatures enter. Those left out stay outside the game, with their combat cards.
        do: |
          let all_gladiators = c in cards where c.type == Gladiator
          let agreed = first((c in all_gladiators where c.creature in agreed_creatures), creatures_in_play)
          let drawn = random(all_gladiators - agreed, creatures_in_play - count(agreed))
          move sorted(c in agreed + drawn by c.creature) to arena
      deal:
        do: |
          move (c in outside where c.type != Gladiator and (c.type != Combat or c.creature in living)) to deck
          shuffle deck
          deal hand_size from deck to hand
      pick_starter:
        story: ""
        do: opener = random(players)
  round:
    until: game_over
    log: "Round {current_row}: an open bet is worth {bet_value(current_row)} gold"
    phases:
      turn:
        each: player from opener
        until: game_over
        phases:
          betting:
            says: Place a bet, reveal your secret bet, or do neither.
            actions: [bet, bet_secretly, reveal_bet, take_back, take_back_revealed, take_back_secret, no_bet]
          playing:
            says: Play a card.
            actions: [play, play_spectator, pass]
          discarding:
            says: Discard any cards that you may and wish to, before you draw.
            actions: [discard]
            ends_with: stop_discarding
          drawing:
            do: draw(player, cards_to_draw(player))
          elimination:
            says: The weakest creature falls. Of several that are as weak, none does unless a card says so.
            do: |
              let standing = count(arena)
              for creature in [weakest] + weakest.level_with:
                if count(arena) == standing: eliminate(creature)

rules:
  elimination-ends-the-round:
    says: An elimination ends the round. The next player opens a new one, in an empty row.
    after: eliminate
    if: count(fallen) < rounds
    story: ""
    do: |
      current_row += 1
      opener = next(active)
      end round
  deals-do-not-bind:
    judge: Players may strike deals, and may break them.
  keep-your-hand-hidden:
    judge: Show cards from your hand only when a rule or a power tells you to.
  keep-the-gorgons-secret:
    judge: Tell nobody what you saw in a hand shown to you for the Gorgon.
