title: Melding
says: Lay melds on the table, and add cards to them. The game's combinations called Meld say what a meld is.

options:
  meld_place(player):
    says: Where a player lays their melds.
    type: zone
    is: melds

components:
  zones:
    hand: {per: player, visible: owner}
    melds: {visible: everyone, says: The first card of each meld.}
    joined: {per: card, visible: everyone, says: The rest of the meld.}

actions:
  meld(some of player.hand as cards such that Meld.kind(cards) != none):
    says: Lay these cards face up on the table, as a meld.
    story: ""
    do: lay_down(player, cards)
  lay_off(card in player.hand, head in melds where Meld.kind(head.joined + head + card) != none):
    says: Add a card to anyone's meld on the table, if it is then still a meld.
    label: lay off {card} on {head}
    do: move card to head.joined

events:
  lay_down(player, cards):
    story: "{player} melds {cards}"
    do: |
      move first(cards) to meld_place(player)
      move cards - first(cards) to first(cards).joined
