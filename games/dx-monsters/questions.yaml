title: Questions that other rules ask

# These are only ever asked. `can could_slide(p, card, 2)` tries the cost, to learn whether anything but the rules
# after `despite` forbids that slide. This is how a card that forbids one thing also stops what counts as that thing.
events:
  could_summon(player, card, column):
    says: Could the monster be summoned there, if it were free and had room?
    cost: player.summon(card, column) despite summoning-cost, summon-into-empty-zone, timing
  could_special_summon(player, card):
    says: Could the monster be Special Summoned, wherever it lies?
    cost: special_summon(player, card) despite special-summon-needs-room, special-summon-sources
  could_move(card, place as zone):
    says: Could the card be moved there?
    cost: move card to place
  could_slide(player, card, column):
    says: Could the monster slide there, if its player had a move to use?
    cost: player.slide(card, column) despite one-move-a-turn, timing
  could_attack(player, attacker as card, defender as card, color):
    says: Could the monster attack, if that defender stood in front of it?
    cost: player.attack(attacker, defender, color) despite same-column, timing
  could_repeat_attack(player, attacker as card, defender as card, color):
    says: Could the attack that is under way still be declared?
    cost: player.attack(attacker, defender, color) despite one-attack-a-turn, timing
  could_repeat_direct_attack(player):
    says: Could the Direct Attack that is under way still be declared?
    cost: player.direct_attack() despite direct-attack-needs-every-attack, timing

rules:
  only-asking:
    says: What a question asks about is not carried out.
    instead: [summon, special_summon, slide, attack, direct_attack]
    if: >
      during could_summon or during could_special_summon or during could_slide
      or during could_attack or during could_repeat_attack or during could_repeat_direct_attack
    do: nothing
