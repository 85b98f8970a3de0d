title: The table

components:
  enums:
    Type: [Gladiator, Combat, Spectator, Referee]    # a Gladiator is the card that heads a creature's column
    Creature: [Amazon, Colossus, Cyclops, Daimon, Ettin, Gorgon, Magus, Seraphim, Titan, Troll, Unicorn, Wyrm]
    Row: 1..rounds
    Colour: [red, green, blue, yellow, white]
  attributes:
    type: Type
    creature: Creature
    strength: number
    power: text
  zones:
    arena: {says: The living creatures., visible: everyone}
    fallen: {says: The eliminated creatures., visible: everyone}
    pile:
      says: The cards played on one creature in one round. A covered card cannot be looked at.
      per: [Row, Creature]
      visible: top
    deck: {visible: nobody}
    hand: {per: player, visible: owner}
    secret:
      says: The card that lies face down under a secret bet.
      per: player
      visible: owner
      holds: card.type == Combat
    stunned:
      says: Cards set aside from a hand, of no use until they come back.
      per: player
      visible: owner
    officiating: {says: "A referee that has been played, until it has taken effect.", visible: everyone}
    discards: {visible: everyone}
    buried:
      says: Discards that went down inside a stack, so that nobody else saw them.
      visible: nobody
      holds: card.type == Combat
  counters:
    current_row: {says: The round being fought., starts: 1}
    opener: {says: Who took the first turn of this round., type: player}
    tokens: {says: Bet tokens not yet placed., per: player, starts: bet_tokens}
    slot: {says: Whose token lies on a creature in a row., per: [Row, Creature], type: player}
    shared_slots:
      says: The rows in which a card has let a player add a token to a slot that was taken.
      per: [player, Creature]
      type: list of Row
      quiet: true
    revealed: {says: Secret bets turned face up on a creature., per: [player, Creature]}
    bet_in_secret: {starts: false, resets: turn, quiet: true}
    passed: {starts: false, resets: turn, quiet: true}
    discarded: {resets: turn, quiet: true}
    idle_turns: {says: "Turns in a row in which the player passed, discarded nothing and drew nothing.", quiet: true}
  active_in:
    Gladiator: [arena]

cards:
  "{creature} {strength}":
    each: {creature: Creature, strength: 0..10}
    type: Combat
  "Spectator {strength}":
    each: {strength: 0..10}
    type: Spectator

values:
  gladiator(creature):
    says: The card that heads a creature's column. A creature left out of the game has none.
    is: first(c in arena + fallen where c.creature == creature)
  living: c in arena by c.creature
  eliminated: c in fallen by c.creature
  column(card):
    says: The creature that a card lies on, or else the one that it shows.
    is: card.zone.creature if card in pile else card.creature
  visible_cards:
    says: The top card of every pile, in every row.
    is: c in pile where c == top(c.zone)
  colour(player): Colour[player.seat + 1]
