title: The turn

components:
  counters:
    starter: {type: player, quiet: true}
    turn_number: {quiet: true}
    actions_taken: {resets: turn, quiet: true}

values:
  starting_shields: 3
  opening_hand: 5
  cards_per_turn: 1
  first_player:
    says: Who goes first. With none named, a coin decides.
    type: player
    is: none
  action_cap: 200
  turn_cap: 200

phases:
  setup:
    do: |
      if starter == none: starter = first_player if first_player != none else random(players)
      for p in players:
        shuffle p.deck
        move top(p.deck, starting_shields) to p.shields
        draw(p, opening_hand)
  turn:
    says: Take any actions in any order, then end your turn.
    each: player from starter
    until: game_over
    do: |
      turn_number += 1
      draw_for_turn(player)
    actions:
      [summon, bench_summon, cast, play_land, equip, activate, slide, swap, bring_back, uncover, attack, direct_attack]
    ends_with: end_turn

events:
  draw_for_turn(player):
    log: "Turn {turn_number}: {player} draws"
    story: ""
    do: draw(player, cards_per_turn)

actions:
  end_turn:
    says: Make no more moves. Your opponent draws and takes a turn.
    label: end turn

rules:
  count-actions:
    says: Each action counts toward the cap for one turn.
    before: any action
    do: actions_taken += 1
  endless-turn:
    says: As a guard against loops, a turn ends after {action_cap} actions.
    whenever: actions_taken >= action_cap
    do: |
      actions_taken = 0
      end turn
  endless-game:
    says: As a guard against decks that never run out, the game is drawn after {turn_cap} turns.
    after: turn
    if: turn_number >= turn_cap
    do: end in a draw, capped
