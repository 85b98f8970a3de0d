title: Releasing

components:
  enums:
    Way: [Force, Royalty, Mercy, Kinship, Expiry, Magic]    # the ways in which a prison opens

values:
  partners(clan): Clan if two_clans else [clan]
  # Naming the clans lets the search for releasers drop a hopeless pair of them at once.
  outpower(cards, n):
    says: Whether the cards, of clans that may act together, have more than this power.
    is: >-
      power_of(cards) > n and any(one in Clan where any(other in partners(one) where other >= one and
      all(c in cards where c.clan == one or c.clan == other) and
      power_of(c in cards where c.clan == one or c.clan == other) > n))

actions:
  release(prison in prisons, some of player.clan_cards as cards):
    says: Release a captive with cards from your hand, all of one clan and stronger than its holders.
    still: prison in prisons
    do: break_out(player, prison, cards, Force)
    otherwise: call_off(player, prison, Force)
  free_with_king(prison in prisons, king in player.hand where king.is_king):
    says: A King frees a captive of its clan, however strong the holders.
    label: release {prison} with {king}
    still: prison in prisons
    do: break_out(player, prison, [king], Royalty)
    otherwise: call_off(player, prison, Royalty)
  let_go(prison in player.prisons):
    says: Open a prison of your own. You may take its holders back.
    label: let {prison} go
    do: |
      offer_holders(player, prison.holders)
      unlock(prison, Mercy)
    otherwise: call_off(player, prison, Mercy)
  seize(prison in prisons where prison not in player.prisons):
    says: Open an opponent's prison that cards of your clan hold. You may take those holders.
    label: call off the holders of {prison}
    still: prison in prisons
    do: |
      offer_holders(player, c in prison.holders where c.clan == player.own_clan)
      unlock(prison, Kinship)
    otherwise: call_off(player, prison, Kinship)

events:
  unlock(prison as card, way, key as card = none):
    says: A prison opens. Its clan cards go free and its specials are spent. The key is the special that opens it.
    log: "{prison} goes free"
    do: |
      let freed = prison.inmates + prison.holders
      spend(prison.attached)
      move freed to free
      if way != Expiry and not during reaction_window:
        just_released += freed
  break_out(player, prison as card, cards, way):
    says: Releasers open a prison, and go free with it.
    do: |
      move cards to free
      just_released += cards
      unlock(prison, way)
  offer_holders(player, cards):
    says: Take these holders into your hand, or leave them to go free.
    do: |
      if count(cards) > 0:
        player chooses:
          "take the holders": move cards to player.hand
          "leave the holders": nothing
  call_off(player, prison as card, way):
    says: A release has come to nothing. If the prison stands, it cannot be tried that way again in this turn.
    do: |
      move laid to player.hand
      if prison in prisons:
        start foiled-release(prison, way) until after turn

rules:
  locked-against-releasers:
    says: A special keeps this prison shut against releasers.
    forbid: release
    if: not can unlock(prison, Force)
  locked-against-kings:
    says: A special keeps this prison shut against a King.
    forbid: free_with_king
    if: not can unlock(prison, Royalty)
  locked-against-its-player:
    says: A special keeps this prison shut even against the player who made it.
    forbid: let_go
    if: not can unlock(prison, Mercy)
  locked-against-the-clan:
    says: A special keeps this prison shut against the clan of its holders.
    forbid: seize
    if: not can unlock(prison, Kinship)
  releasers-are-stronger:
    says: Releasers of one clan need more power than the holders have.
    forbid: release
    if: not outpower(cards, prison.holding_power)
  king-frees-own-clan:
    says: A King's word frees only captives of its own clan.
    forbid: free_with_king
    if: not any(c in prison.inmates where c.clan == king.clan)
  seize-own-clan:
    says: Only holders of your own clan can be called off.
    forbid: seize
    if: not any(c in prison.holders where c.clan == player.own_clan)
  show-releasers:
    says: Releasers are shown before anyone reacts.
    before: release
    do: reveal cards
  show-the-king:
    says: A King is shown before anyone reacts.
    before: free_with_king
    do: reveal king
  spend-with-releasers:
    says: Specials that went with releasers are spent.
    after: [release, free_with_king]
    if: count(laid) > 0
    do: spend(laid)
