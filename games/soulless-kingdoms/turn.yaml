title: The turn

components:
  counters:
    round_number: {starts: 0}
    has_drawn: {starts: false, resets: draw_phase, quiet: true}
    has_picked_up: {starts: false, resets: draw_phase, quiet: true}

values:
  cards_drawn:
    says: The cards drawn in the Draw phase.
    is: 1
  hand_limit(player):
    says: The most cards that a player keeps at the end of their turn.
    is: 9

phases:
  setup:
    do: |
      deal_hand(players)
      if starter == none: roll_for_first(players)
      starter = first(turn_order)
  round:
    says: Every player who is still in takes one turn.
    until: round_number >= last_round
    do: round_number += 1
    phases:
      turn:
        each: player
        log: "{player}'s turn"
        phases:
          start_of_turn:
            says: Cards straighten, then Fire burns, then [Start of Turn] effects happen.
            do: |
              straighten(player)
              if player.burning > 0: burn(player)
          draw_phase:
            says: Draw a card, or pick one up from your ground pile.
            do: |
              if can pick_up: player takes draw_card, pick_up
              if not has_drawn: draw_card
              if not has_picked_up and can pick_up: player takes pick_up
          main:
            says: Play cards and use effects, then go to battle.
            actions: [play, equip, buff, use]
            ends_with: end_main
          battle:
            phases:
              declare_combat:
                says: "[Declare Combat] effects happen."
              declare_attacks:
                if: player.has_battle_move
                phases:
                  name_attacks:
                    says: Name each Weapon that attacks, and its target.
                    actions: [attack, throw, play, equip, buff, use]
                    ends_with: hold
                  launch_attacks:
                    says: Opponents may respond to each attack, and its [On Attack] effects happen.
                    do: |
                      for weapon in attacks:
                        if can launch(player, weapon, weapon.aimed_at):
                          launch(player, weapon, weapon.aimed_at)
                        else:
                          finish_attack(player, weapon)
                        settle
              declare_blocks:
                if: count(attacks) > 0
                do: ask_for_blocks(player.other_players)
              damage_step:
                says: The attacks land one by one, in the order in which they were named.
                do: |
                  for weapon in attacks:
                    strike(player, weapon, weapon.aimed_at)
                    finish_attack(player, weapon)
                    settle
          second:
            says: Play cards of the types that you have not played yet, and use effects.
            actions: [play, equip, buff, use]
            ends_with: end_turn
          end_of_turn:
            says: After [End of Turn] effects, Poison hurts, the hand is cut to its limit, and Frozen cards thaw.
            do: |
              if player.poison > 0: suffer_poison(player)
              settle
              discard_down(player)
              for card in player.field where card.frozen:
                thaw(card)
  out_of_rounds:
    says: When the last round is over, the side with the most HP wins.
    do: win by highest player.hp then draw, capped

events:
  straighten(player):
    says: A player's sideways cards are set upright.
    do: |
      for card in player.field:
        card.sideways = false
  discard_down(player):
    says: A player discards until their hand is within the limit.
    do: |
      let excess = count(player.hand) - player.hand_limit
      if excess > 0: discard(player, excess)

actions:
  draw_card:
    says: Draw from your deck, if it has a card.
    label: draw
    if: count(player.deck) > 0 and can draw(player, cards_drawn)
    do: |
      has_drawn = true
      draw(player, cards_drawn)
  pick_up(card in player.ground):
    says: Take any one card of your ground pile in place of drawing.
    label: pick up {card}
    if: can take_back(card)
    do: |
      has_picked_up = true
      take_back(card)
  end_main:
    says: Go on to battle. You can play more cards after it.
    label: end main phase
  end_turn:
    says: Make no more moves, and let the next player go.
    label: end turn

rules:
  draw-or-pick-up:
    says: In the Draw phase, draw or pick up, but not both.
    forbid: [draw_card, pick_up]
    if: during draw_phase and (has_drawn or has_picked_up)
