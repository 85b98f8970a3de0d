layer: auxiliary
name: hit-or-stand
game: blackjack
says: Every hand is for one chip, at even money. There is no insurance, and the dealer does not look at the hole card.

disable: [insuring, peek]

settings:
  odds: player.stake

phases:
  betting:
    replaces: true
    says: You stake one chip.
    do: player.bet(1)
