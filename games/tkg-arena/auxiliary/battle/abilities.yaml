# When abilities are used, and the machinery of assumed values, parked hands and tapping.
title: Abilities

components:
  zones:
    parked: {says: Cards under a monster that build toward a hand., per: card, visible: everyone}
    tapping: {says: The special card under a monster that has ceased attack., per: card, visible: everyone}
  counters:
    primed:
      says: This monster's ability is part of its player's next hand.
      per: card
      starts: false
      kept_in: cell
      resets: [turn, clear_table]
      quiet: true
    assumed:
      says: The values that monsters add to this player's next hand.
      per: player
      type: list of number
      resets: turn
    assuming:
      says: The values that this monster has assumed.
      per: card
      type: list of number
      resets: [turn, clear_table]
      quiet: true
    wholly_assumed: {says: A card has let this attack be made with no real card., starts: false, resets: attack_step, quiet: true}
    intended: {says: The hand that the parked cards are to make., per: card, type: Shape, kept_in: cell}
    tapped: {says: This monster sustains the spell under it., per: card, starts: false, kept_in: cell}

values:
  assumable_values: 1..9
  assumed_set(player, n):
    says: The sets of assumed values are numbered from 0, with a binary digit for each value.
    is: >-
      i in 1..count(player.assumed) where n / product(j in 2..i by 2) % 2 == 1 by player.assumed[i]
  assumed_in(player, cards):
    says: As many assumed values as make a shape with these cards. They have no element.
    is: >-
      player.assumed_set(highest(n in 0..product(v in player.assumed by 2) - 1
      where n == 0 or best_shape((c in cards by c.value) + player.assumed_set(n), false) != none
      by count(player.assumed_set(n))))
  parked_cards(player): m in player.cell by m.parked
  holds_a_hand(monster as card): monster.intended != none and count(monster.parked) == monster.intended.shape_size
  has_parked_hand(player): any(m in player.cell where m.holds_a_hand)
  hand_holders(player):
    says: The monsters whose parked cards could be played now.
    is: m in player.cell where count(m.parked) > 0 and can play_parked(player, m)
  could_make(shape, cards):
    is: count(cards) <= shape.shape_size and shape.belong_to((c in cards by c.value), same(c in cards by c.element))

actions:
  use(monster in player.cell):
    says: Use a monster's ability, if you can pay its cost and it has something to work on. That is its action for the turn.
    during: [attack_step, declaration, defence, countering, answer, interruption, rearrange]
    if: can resolve(monster, player, "ability")
    story: "{player} uses the ability of {monster}"
    do: |
      monster.acted = true
      resolve(monster, player, "ability")
  block_ability:
    says: A charge of {elemental_charge_size} OHIF cards stops a hostile ability.
    label: use OHIF charge
    if: can player.block
    do: |
      player.block
      cancel current(resolve)

  attack_with_parked:
    says: A parked hand is one more ATTACK HAND.
    label: attack with the parked hand
    during: attack_step
    if: count(player.hand_holders) > 0
    do: pick_parked_hand(player)
  defend_with_parked:
    says: A parked hand can be a DEFENCE HAND.
    label: defend with the parked hand
    during: defence
    if: count(player.hand_holders) > 0
    do: |
      pick_parked_hand(player)
      end defence
  scrap:
    says: All the parked cards may be discarded at any time.
    label: scrap the parked cards
    during: [attack_step, declaration, defence, countering, answer, interruption, rearrange]
    if: count(player.parked_cards) > 0
    do: unpark(player, player.grave)

events:
  assume(player):
    says: Choose the value that the monster adds to your next hand.
    do: |
      player chooses n in assumable_values to assume
      player.assumed += n
      if during resolve: current(resolve).card.assuming += n
  park(player, monster as card):
    says: Name the hand that you intend, and park cards from your hand toward it.
    do: |
      if monster.intended == none:
        player chooses shape in Shape to intend
        monster.intended = shape
      player chooses some of player.hand as chosen to park
      move chosen to monster.parked
      player.idle = false
  pick_parked_hand(player):
    says: There is a choice only if a card has let the player form several hands.
    do: |
      if count(player.hand_holders) > 1:
        player chooses monster in player.hand_holders to "play the hand under"
        play_parked(player, monster)
      else: play_parked(player, first(player.hand_holders))
  play_parked(player, monster as card):
    says: A parked hand attacks or defends as any other does, so whatever forbids that forbids this.
    cost: |
      monster.intended = none
      require (can player.attack(monster.parked) if player == attacker else can player.defend(monster.parked))
    do: |
      if player == attacker: player.attack(monster.parked)
      else: player.defend(monster.parked)
  unpark(player, zone):
    do: |
      for m in player.cell:
        move m.parked to zone
        m.intended = none
  tap(player, monster as card, spell as card):
    log: "{monster} ceases attack to sustain {spell}"
    do: |
      if spell in hand: player.idle = false
      move spell to monster.tapping
      monster.tapped = true

rules:
  attack-abilities:
    says: An Attack Ability is used only in its player's attack phase.
    forbid: use
    if: monster.has("Attack Ability") and not player.is_attacking
  defence-abilities:
    says: A Defence Ability is used only in its player's defence phase.
    forbid: use
    if: monster.has("Defence Ability") and not player.is_defending
  attack-abilities-between-attacks:
    says: An Attack Ability that is not embedded is used between attacks.
    forbid: use
    if: monster.has("Attack Ability") and not monster.has("Embedded") and player.is_attacking and not between_attacks
  embed-before-the-outcome:
    says: An embedded ability is used before its hand is final.
    forbid: use
    if: monster.has("Embedded") and (during answer or not (between_attacks or during declaration or during defence))
  abilities-interrupt:
    says: A player who can use an ability may interrupt.
    value: may_interrupt
    if: can player.use
    set: true
  part-of-the-attack:
    says: A monster whose ability is embedded in an attack may make that attack.
    allow: lead
    if: monster.primed
    despite: [one-action]
  embed-in-its-own-attack:
    says: A monster that is making an attack may embed its ability in it.
    allow: use
    if: monster == champion and monster.has("Embedded") and not monster.primed
    despite: [one-action]
  block-hostile-abilities:
    says: An OHIF charge may stop a hostile ability.
    before: resolve
    if: card.has("Hostile") and player.enemy.has_charge(OHIF)
    do: offer block_ability to player.enemy

  assumed-values:
    says: Assumed values join the real cards of a hand, and change nothing else about it.
    value: faces_of
    if: count(player.assumed) > 0 and (count(cards) > 0 or player == attacker and (wholly_assumed or not during engage))
    add: player.assumed_in(cards)
  no-real-card:
    says: Assumed values stand alone only in an attack that was laid so.
    before: attack
    if: count(cards) == 0
    do: wholly_assumed = true
  assumed-while-in-play:
    says: A monster that leaves play takes its assumed values with it.
    after: remove
    do: |
      let keeper = monster.controller
      for v in monster.assuming:
        let gone = position(keeper.assumed, v)
        keeper.assumed = (i in 1..count(keeper.assumed) where i != gone by keeper.assumed[i])
  assumed-for-one-hand:
    says: An assumed value lasts for one engagement.
    after: put_away
    if: count(player.assumed) > 0
    do: player.assumed = []

  park-in-attack-phase:
    says: Cards are parked only in the attack phase.
    forbid: park
    if: not player.is_attacking
  one-parked-hand:
    says: A player forms one parked hand at a time.
    forbid: park
    if: count(player.parked_cards) > count(monster.parked)
  parked-cards-stay-parked:
    says: Parked cards are laid only as the hand that they were parked for.
    value: layable_cards
    if: during play_parked
    set: current(play_parked).monster.parked
  complete-the-hand:
    says: Parked cards are played only once they make the intended hand.
    forbid: play_parked
    if: not monster.holds_a_hand
  spoiled-hand:
    says: Parked cards that cannot make the intended hand all go to the GRAVE.
    after: park
    if: not monster.intended.could_make(monster.parked)
    do: |
      move monster.parked to player.grave
      monster.intended = none

  sustained-spells:
    says: The spell under a tapped monster takes effect against every enemy attack, direct or not.
    after: threaten
    if: any(m in defender.cell where m.tapped)
    do: |
      for m in defender.cell where m.tapped:
        resolve(top(m.tapping), defender)
  attacking-untaps:
    says: A monster that attacks stops sustaining its spell.
    after: lead
    if: monster.tapped
    do: monster.tapped = false
  store-untaps:
    says: A monster in the STORE row stops sustaining its spell.
    each: m in cell
    whenever: m.tapped and m.zone.row == STORE
    do: m.tapped = false
