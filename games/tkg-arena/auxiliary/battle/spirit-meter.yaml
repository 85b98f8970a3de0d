# The SPIRIT METER. Its blast and its cycle deal in Oinks, so they are in tournament.yaml.
title: The SPIRIT METER

components:
  zones:
    spirit_store: {says: Level 1., per: player, visible: everyone}
    spirit_blast: {says: Level 2., per: player, visible: everyone}
    spirit_cycle: {says: Level 3., per: player, visible: everyone}

values:
  cards_to_level_2: 1
  cards_to_level_3: 2
  rise_cost(spirit as card): cards_to_level_2 if spirit in spirit_store else cards_to_level_3
  discardable(player): c in player.hand where can discard(player, c)

actions:
  raise(spirit in player.spirit_store + player.spirit_blast, spirit.rise_cost of player.discardable as cards):
    says: Discard cards from your hand to raise one of your spirits by a level on the SPIRIT METER.
    during: [attack_step, declaration, defence, countering, answer, interruption, rearrange]
    story:
      - if: spirit in spirit_store
        then: "{player} discards {cards} to raise the spirit of {spirit} to level 2"
      - "{player} discards {cards} to raise the spirit of {spirit} to level 3"
    do: |
      for c in cards:
        discard(player, c)
      move spirit to player.spirit_blast if spirit in spirit_store else player.spirit_cycle

events:
  lay_to_rest(player, monster as card):
    says: Send the monster to your SPIRIT STORE or to your GRAVE.
    do: |
      player chooses:
        "to the SPIRIT STORE": move monster to player.spirit_store
        "to the GRAVE": move monster to player.grave

rules:
  empty-the-store-first:
    says: No spirit rises to level 3 while the SPIRIT STORE holds any.
    forbid: raise
    if: spirit in spirit_blast and count(player.spirit_store) > 0
