title: The table

components:
  enums:
    Type: [ClanCard, Special, PlayerCard]
    Clan: [Coins, Wands, Cups, Swords]
    Goal: [CaptureEmperor, CaptureKings, FindAnother]
  attributes:
    type: Type
    clan: Clan
    power: number
    goal: Goal
  zones:
    deck:
      visible: nobody
      starts: c in cards where c.type != PlayerCard
    hand: {per: player, visible: owner}
    discards: {visible: nobody}
    removed: {visible: nobody, says: Cards that are out of the game for good.}

    set_aside:
      says: The player cards that nobody has.
      visible: nobody
      starts: c in cards where c.type == PlayerCard and (c.goal != FindAnother or titles_in_play)
    secret: {per: player, visible: owner, says: A player card that has not been revealed.}
    revealed: {per: player, visible: everyone, says: A player card that has been revealed.}
    in_trade: {visible: nobody, says: A player card on its way to another player.}

    free: {visible: everyone, says: Clan cards that lie alone on the table.}
    throne: {visible: everyone, says: The Emperor lies here once he has been played.}
    shelter: {per: player, visible: everyone, says: Cards hidden away until this player's next turn.}

    # A prison goes by the name of its first captive, and the rest of it lies on that card.
    prisons: {per: player, visible: everyone}
    holders: {per: card, visible: everyone, says: The clan cards that hold a captive.}
    attached: {per: card, visible: everyone, says: The specials on a prison.}
    jailed: {per: card, visible: everyone, says: Former holders that are now captives too.}

    played: {visible: everyone, says: A special that is taking effect.}
    laid: {visible: everyone, says: Specials that go with the move about to be made.}
  active_in:
    Special: [laid, attached]

values:
  knight_power: 12
  queen_power: 13
  king_power: 14
  is_king(card): card.power == king_power
  clan_cards(player): c in player.hand where c.type == ClanCard
  power_of(cards):
    says: Cards that are played together add up their power.
    is: sum(c in cards by c.power)
  inmates(prison as card): "[prison] + prison.jailed"
  captives_of(player): prison in player.prisons by prison.inmates
  captives: prison in prisons by prison.inmates
  prison_of(card):
    says: The prison that a captive, a holder or an attached special is part of.
    is: card if card in prisons else card.zone.card
  holding_power(prison as card):
    says: A prison is as strong as its holders.
    is: power_of(prison.holders)

events:
  draw_cards(player, n):
    says: Draw from the top of the deck, for as long as there are cards.
    do: |
      let wanted = n - count(deck)
      move top(deck, n) to player.hand
      if wanted > 0:
        restock()
        move top(deck, wanted) to player.hand
  restock:
    says: When a draw finds the deck empty, the discards are shuffled into a new one.
    do: |
      move discards to deck
      shuffle deck
