title: The table

components:
  enums:
    Type: [Monster, Normal_Spell, Quick_Spell, Land, Equip]
    Color: [Red, Green, Blue]
    Level: 1..4
    Column: 1..columns
  attributes:
    type: Type
    level: Level
    battle_color:
      says: The colors that a monster may attack with. Most have one; some have all, and some none.
      type: list of Color
    red: number
    green: number
    blue: number
  zones:
    deck: {per: player, visible: nobody}
    hand: {per: player, visible: owner, says: A hand holds any number of cards.}
    shields: {per: player, visible: nobody, says: Each face-down card here fills one shield zone.}
    battle_zone: {per: [player, Column], visible: everyone}
    bench_zone: {per: [player, Column], visible: everyone, says: The stack behind a Battle Zone.}
    land_zone: {per: player, visible: everyone}
    equips: {per: card, visible: everyone}
    casting: {per: player, visible: everyone, says: Spells that have been played and have yet to resolve.}
    graveyard: {per: player, visible: everyone}
    banish_zone: {per: player, visible: everyone}
  counters:
    zoned:
      says: The card is face down. Both players still know what it is.
      per: card
      starts: false
      kept_in: [battle_zone, bench_zone, land_zone, equips]
  active_in:
    Monster: [battle_zone]
    Land: [land_zone]
    Equip: [equips]

values:
  columns:
    says: How many Battle Zones a player has. Each faces the opponent's of the same number.
    is: 3
  opponent(player): first(p in seats where p != player)
  column_of(card): card.zone.column
  monsters(player): player.battle_zone + player.bench_zone
  is_monster_on_field(card): card in battle_zone or card in bench_zone
  cards_above(card): c in card.zone where position(card.zone, c) > position(card.zone, card)
  is_covered(card): card in bench_zone and card != top(card.zone)
  is_free(player, column): count(player.battle_zone[column]) == 0
  free_columns(player): c in Column where player.is_free(c)
  field_of(player): player.monsters + player.land_zone + (m in player.monsters by m.equips)
  field: p in seats by p.field_of

events:
  draw(player, n):
    do: move top(player.deck, n) to player.hand
  mill(player, n):
    says: Cards go from the top of a deck to its player's graveyard.
    do: send_to_graveyard(top(player.deck, n))
  send_to_graveyard(card):
    says: A card goes to its owner's graveyard, or from a deck to that of the deck's player.
    do: move card to (card.controller if card in deck else card.owner).graveyard
  banish(card):
    do: move card to card.owner.banish_zone
