title: The market
says: Cards are bought with coins, from piles that are always on sale or from a row that is refilled.

options:
  price(card):
    says: What a card costs, in coins.
    type: number
  purchases(player):
    says: Where a player's new cards go.
    type: zone
  supply_cards:
    says: The cards that are always on sale, in a pile for each name.
    type: list of card
    is: "[]"
  row_cards:
    says: The cards that are shuffled, and come on sale a few at a time.
    type: list of card
    is: "[]"
  row_size:
    says: How many of the shuffled cards are on sale at once.
    is: 5

components:
  zones:
    supply: {visible: everyone, in_piles: true, starts: supply_cards}
    reserve: {visible: nobody, starts: row_cards, says: The cards that have yet to come on sale.}
    row: {visible: everyone, refill: {from: reserve, up_to: row_size}}
  counters:
    coins: {per: player}

values:
  for_sale: row + supply

phases:
  opening_the_market:
    says: The reserve is shuffled, to fill the row.
    do: shuffle reserve

actions:
  buy(card in for_sale):
    says: Pay a card's price, and take it.
    cost: pay card.price from player.coins
    do: acquire(player, card)

events:
  acquire(player, card):
    says: A player takes a card from the market, whether or not they have paid for it.
    story: "{player} takes {card}"
    do: |
      card.owner = player
      move card to player.purchases

words:
  places:
    market: [row, supply]
  verbs:
    gain: acquire

layout:
  shared:
    - [reserve, row]
    - [supply]
