layer: auxiliary
name: open-auction
game: pitch
says: Bidding goes round until all but one have passed, and the dealer cannot steal it.

settings:
  once_round: false
  dealer_may_steal: false
