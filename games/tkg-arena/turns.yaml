# The order of play.
title: The turn

components:
  counters:
    starter: {type: player, quiet: true}
    turns: {says: How many turns have begun., quiet: true}
    idle:
      says: No card has left this player's hand in this turn.
      per: player
      starts: true
      resets: turn
      quiet: true

values:
  turn_limit:
    says: After this many turns, the higher LIFE wins.
    is: 200
  idle_discards:
    says: What a player discards after a turn in which no card left their hand.
    is: 1
  attacker:
    says: The player whose turn it is. Their attack phase is the other player's defence phase.
    is: current(turn).player
  defender: attacker.enemy
  may_interrupt(player):
    says: Whether a player has a move that can be made at any time. Both players can see this.
    is: can player.heal

phases:
  shuffle_decks:
    do: |
      for p in players:
        shuffle p.deck
  draw_for_start:
    says: Each player shows their top card, and the higher starts. A tie is drawn again.
    do: |
      while starter == none:
        for p in players:
          move top(p.deck) to p.laid
        starter = only(all_highest(p in players by top(p.laid).value))
        for p in players:
          move p.laid to bottom of p.deck
  deal:
    do: refill(players)
  turn:
    each: player from starter
    until: turns >= turn_limit
    log: "{player}'s turn"
    do: turns += 1
    phases:
      attack_phase:
        phases:
          attack_step:
            says: Attack and make your other moves, one at a time, then end your turn.
            until: game_over
            actions: [attack, cast, heal, second_wind, empty_bar, end_turn]
      end_of_turn:
        says: The attacker refills their hand only now.
        do: refill(player)
  time_up:
    do: win by highest player.life then draw, capped
  interruption:
    says: Make a move that is allowed at any time, or pass.
    if: false               # only when called
    actions: [heal]
    ends_with: pass

actions:
  end_turn:
    do: end attack_phase
  pass:

events:
  interrupt(player):
    says: A player is asked for their any-time moves only if they have one.
    do: |
      if player.may_interrupt: interruption(player)

rules:
  between-actions:
    says: The defender may interrupt after each of the attacker's actions.
    after: [attack_step, attack_phase]
    do: interrupt(player.enemy)
  no-longer-idle:
    says: Any card that leaves the hand counts as a move made.
    after: [deploy, discard]
    do: player.idle = false
  no-stalling:
    says: A player who ends their turn with no card having left their hand discards {idle_discards} before refilling.
    before: end_of_turn
    if: player.idle
    do: |
      player chooses idle_discards of player.hand as unwanted to discard
      for c in unwanted:
        discard(player, c)
