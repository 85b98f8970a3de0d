title: Lands and Equips

values:
  max_lands: 1
  equipped_monster(card): card.zone.card

actions:
  play_land(card in player.hand where card.type == Land):
    says: Put a Land on the field, where its text works until it leaves.
    label: play {card}
    do: move card to player.land_zone
  equip(card in player.hand where card.type == Equip, monster in player.monsters + player.opponent.monsters):
    says: Attach it to a monster, which has its effect for as long as both stay on the field.
    label: equip {card} to {monster} in column {monster.column_of}
    do: move card to monster.equips

rules:
  one-land:
    says: A player controls at most {max_lands} Land(s). To play another, they send the oldest to the graveyard.
    before: play_land
    if: count(player.land_zone) >= max_lands
    do: send_to_graveyard(bottom(player.land_zone))
  old-land-must-leave:
    says: A Land cannot be played if the one that it would replace cannot go to the graveyard.
    forbid: play_land
    if: count(player.land_zone) >= max_lands and not can send_to_graveyard(bottom(player.land_zone))
  equip-own-monsters:
    says: An Equip goes on one of its player's own monsters.
    forbid: equip
    if: monster.controller != player
  equip-face-up-monsters:
    says: An Equip goes on a monster that is face up and not covered.
    forbid: equip
    if: monster.zoned or monster.is_covered
  equips-rest-with-zoned-monsters:
    says: An Equip does nothing while its monster is Zoned.
    value: active
    if: card in equips and card.equipped_monster.zoned
    set: false
  equips-leave-with-monsters:
    says: When a monster leaves the field, its Equips go to the graveyard.
    after: move
    if: count(card.equips) > 0 and not card.is_monster_on_field
    do: send_to_graveyard(card.equips)
