title: Releasing

components:
  enums:
    Way: [Force, Royalty, Mercy, Kinship, Expiry, Magic]    # the ways in which a prison opens

values:
  partners(clan):
    says: The clans that may pool their power with this one in the move being made.
    is: Clan if two_clans else [clan]
  outpower(cards, n):
    says: Whether the cards have more than this power.
    is: power_of(cards) > n
  sealed(prison as card, way, key as card):
    says: Whether a card's text keeps a prison from opening in this way.
    is: false

actions:
  release(prison in prisons, some of player.clan_cards as cards):
    says: Release a captive with cards from your hand, all of one clan and stronger than its holders.
    still: prison in prisons and (prison != just_judged or can player.release(prison, cards))
    story: "{player} tries to release {prison} with {cards}"
    do: break_out(player, prison, cards, Force)
    otherwise: call_off(player, prison, Force)
  free_with_king(prison in prisons, king in player.hand where king.is_king):
    says: A King frees a captive of its clan, however strong the holders.
    label: release {prison} with {king}
    still: prison in prisons
    story: "{player} tries to release {prison} with {king}"
    do: break_out(player, prison, [king], Royalty)
    otherwise: call_off(player, prison, Royalty)
  let_go(prison in prisons):
    says: Open a prison of your own. You may take its holders back.
    label: let {prison} go
    still: prison in prisons and prison != just_judged
    do: |
      offer_holders(player, prison.holders)
      unlock(prison, Mercy) despite sealed-prisons
    otherwise: call_off(player, prison, Mercy)
  seize(prison in prisons):
    says: Open an opponent's prison that cards of your clan hold. You may take those holders.
    label: call off the holders of {prison}
    still: prison in prisons and prison != just_judged
    do: |
      offer_holders(player, c in prison.holders where c.clan == player.own_clan)
      unlock(prison, Kinship) despite sealed-prisons
    otherwise: call_off(player, prison, Kinship)

events:
  unlock(prison as card, way, key as card = none):
    says: A prison opens. Its clan cards go free and its specials are spent. The key is the special that opens it.
    log: "{prison} goes free"
    story:
      - if: way == Expiry
        then: "{prison.inmates} breaks out, as its holders are only its equal in power. They go free too"
      - if: count(prison.holders) == 0
        then: "The prison opens, and frees {prison.inmates}"
      - "The prison opens, and frees {prison.inmates + prison.holders}"
    do: |
      let freed = prison.inmates + prison.holders
      spend(prison.attached)
      move freed to free
      just_released += freed
  break_out(player, prison as card, cards, way):
    says: Releasers open a prison, and go free with it.
    do: |
      move cards to free
      just_released += cards
      unlock(prison, way) despite sealed-prisons
  offer_holders(player, cards):
    says: Take these holders into your hand, or leave them to go free.
    do: |
      if count(cards) > 0:
        player chooses:
          "take the holders": move cards to player.hand
          "leave the holders": nothing
  call_off(player, prison as card, way):
    says: A release has come to nothing. If the prison stands as it was, it cannot be tried that way again in this turn.
    do: |
      move laid to player.hand
      if prison in prisons and prison != just_judged:
        start foiled-release(prison, way) until after turn

rules:
  sealed-prisons:
    says: A special on a prison may say what alone opens it.
    forbid: unlock
    if: sealed(prison, way, key)
  # These four decide for their moves, which then open the prison despite `sealed-prisons`.
  locked-against-releasers:
    says: A special keeps this prison shut against releasers.
    forbid: release
    if: not can unlock(prison, Force)
    tags: [means]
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
    says: Releasers need more power than the holders have.
    forbid: release
    if: not outpower(cards, prison.holding_power)
    tags: [means]
  king-frees-own-clan:
    says: A King's word frees only captives of its own clan.
    forbid: free_with_king
    if: not any(c in prison.inmates where c.clan == king.clan)
  let-go-own-prisons:
    says: A player lets only their own captives go.
    forbid: let_go
    if: prison not in player.prisons
  seize-from-opponents:
    says: Holders are called off only from an opponent's prison.
    forbid: seize
    if: prison in player.prisons
  seize-own-clan:
    says: Only holders of your own clan can be called off.
    forbid: seize
    if: not any(c in prison.holders where c.clan == player.own_clan)
  show-releasers:
    says: Releasers are shown before anyone reacts.
    before: release
    story: ""
    do: reveal cards
  show-the-king:
    says: A King is shown before anyone reacts.
    before: free_with_king
    story: ""
    do: reveal king
  spend-with-releasers:
    says: Specials that went with releasers are spent.
    after: [release, free_with_king]
    if: count(laid) > 0
    do: spend(laid)
