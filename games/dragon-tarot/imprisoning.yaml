title: Imprisoning

components:
  counters:
    imprisoned_this_turn: {type: list of card, resets: turn, quiet: true}
    just_judged: {type: card, resets: [release, free_with_king, let_go, seize], quiet: true}

values:
  two_clans:
    says: Whether two clans may pool their power in the move being made.
    is: false
  clans_allowed: 2 if two_clans else 1
  kin_may_hold:
    says: Whether holders may be of their captive's clan.
    is: false
  shielded(card):
    says: Whether a card's text has put this one beyond imprisonment.
    is: false
  targets(player):
    says: A captive is a free card, or a clan card from the player's own hand.
    is: free + player.clan_cards
  open_targets(player): c in player.targets where may_imprison(player, c, [])

actions:
  imprison(captive in player.targets, some of player.clan_cards - captive as cards):
    says: Imprison a card with holders from your hand, all of one other clan and of at least its power.
    story: "{player} tries to imprison {captive} with {cards}"
    do: lock_up(player, captive, cards)
  overpower(captive in free, 1 of free - captive as cards):
    says: Imprison a free card under a stronger free card of another clan.
    label: imprison {captive} with a free card
    story: "{player} tries to imprison {captive} under {cards}"
    do: lock_up(player, captive, cards)

events:
  lock_up(player, captive as card, cards):
    says: The captive goes in front of the player, under its holders and the specials laid down with them.
    log: "{player} imprisons {captive}"
    story:
      - if: captive.type == ClanCard
        then: "{captive} is now {player}'s captive"
      - "{player} imprisons {captive}, held by {cards}"
    do: |
      move captive to player.prisons
      move cards to captive.holders
      move laid to captive.attached
      if player == active:
        imprisoned_this_turn += captive
    otherwise: move laid to player.hand
  jail_holders(player, prison as card, card as card = none):
    says: A special takes over a prison for its player, and the holders join their captive.
    still: count(prison.holders) > 0
    log: "{player} imprisons the holders of {prison}"
    story: "{player} takes over the prison of {prison}, and imprisons {prison.holders} in it"
    do: |
      move prison.holders to prison.jailed
      spend(c in prison.attached where c.has("attached"))
      move prison to player.prisons
      move card to prison.attached
      just_judged = prison
      if player == active:
        imprisoned_this_turn += prison.inmates
    otherwise: |
      if count(prison.holders) == 0:
        withdraw(card, player)
      elif card in played:
        move card to player.hand

rules:
  once-in-a-turn:
    says: A card is imprisoned at most once in a turn.
    forbid: [imprison, overpower]
    if: captive in imprisoned_this_turn
  shielded-cards:
    says: A card has put this one beyond imprisonment for now.
    forbid: [imprison, overpower]
    if: captive.shielded
  holders-match-power:
    says: Holders need at least the power of their captive.
    forbid: imprison
    if: power_of(cards) < captive.power
    tags: [means]
  free-holder-is-stronger:
    says: A free card imprisons only a weaker one.
    forbid: overpower
    if: power_of(cards) <= captive.power
  no-holding-kin:
    says: A clan does not imprison its own.
    forbid: [imprison, overpower]
    if: any(c in cards where c.clan == captive.clan) and not kin_may_hold
    tags: [means]
  one-clan:
    says: Cards that pool their power come from at most {clans_allowed} clan(s).
    forbid: [imprison, release]
    if: not same(c in cards by c.clan) and count(distinct(c in cards by c.clan)) > clans_allowed
    tags: [means]
  show-the-attempt:
    says: The target goes on the table and the holders are shown, before anyone reacts.
    before: lock_up
    story: ""
    do: |
      if captive in hand:
        move captive to free if captive.type == ClanCard else throne
      reveal c in cards where c in hand
  an-attempt-will-do:
    says: An attempt to imprison does for step 2, even if a reaction stops it.
    before: [lock_up, jail_holders]
    if: player == active
    do: tried_to_imprison = true
  equal-power-expires:
    says: A prison whose holders only equal their captive opens when its player's next turn begins.
    before: turn
    do: |
      for prison in player.prisons where prison.holding_power == prison.power:
        unlock(prison, Expiry)
