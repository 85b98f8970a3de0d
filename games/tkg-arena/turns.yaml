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
  is_attacking(player): player == attacker and during attack_phase
  is_defending(player): player == defender and during attack_phase
  between_attacks: during attack_step and not (during engage or during answer or during interrupt)
  judging_by_the_table:
    says: It is being decided whether to ask a player, so their hand is taken to hold whatever a move needs.
    is: during interrupt and not during interruption
  may_interrupt(player):
    says: Whether the table shows that a player has a move to interrupt with. Their hidden cards have no say in it.
    is: >-
      can player.heal or can player.ignite or can player.block or can player.second_wind or can player.empty_bar
      or judging_by_the_table and can player.cast

phases:
  shuffle_decks:
    do: |
      for p in players:
        shuffle p.deck
  draw_for_start:
    says: Each player shows their top card, and the higher starts. A tie is drawn again.
    story: "Each player turns up a card, and the higher one starts"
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
            actions: [attack, cast, ignite, heal, second_wind, empty_bar, end_turn]
      end_of_turn:
        says: The attacker refills their hand only now.
        do: refill(player)
  time_up:
    do: win by highest player.life then draw, capped
  interruption:
    says: Make a move that is allowed at any time, or pass.
    only_when_called: true
    actions: [cast, ignite, block, heal, second_wind, empty_bar]
    ends_with: pass

actions:
  end_turn:
    says: Attack no more. You refill your hand, and the enemy takes a turn.
    do: end attack_phase
  pass:
    says: Do nothing for now. If you are being attacked, the attack hits.
    story:
      - if: during defence and not (during answer or during interruption or negated)
        then: "{player} lays no defence"
      - ""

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
    before: [deploy, discard]
    if: card in hand
    do: player.idle = false
  no-stalling:
    says: A player who ends their turn with no card having left their hand discards {idle_discards} before refilling.
    before: end_of_turn
    if: player.idle
    story: "No card has left {player}'s hand in this turn, so they must discard"
    do: |
      player chooses idle_discards of player.hand as unwanted to discard
      for c in unwanted:
        discard(player, c)
