title: Naming trumps
says: A player chooses the trump suit.
include: [tricks]

options:
  namers:
    says: The players who are asked in turn to name trumps, until one does.
    type: list of player
    is: "[next(dealer)]"
  may_be_named(suit):
    says: Whether a suit may be named as trumps.
    type: boolean
    is: true

components:
  counters:
    trump: {type: Suit, resets: round}
    maker: {type: player, resets: round}

phases:
  naming:
    says: Name the suit that will be trumps.
    each: player in namers
    if: maker == none
    actions: [name_trumps]

actions:
  name_trumps(suit in Suit where may_be_named(suit)):
    says: That suit is trumps for this hand, and you are its maker.
    label: name {suit}
    story: "{player} makes {suit} trumps"
    do: |
      maker = player
      trump = suit

words:
  players:
    maker: maker
