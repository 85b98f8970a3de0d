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
    intended: {says: The hand that the parked cards are to make., per: card, type: Shape, kept_in: cell}
    tapped: {says: This monster sustains the spell under it., per: card, starts: false, kept_in: cell}

values:
  assumable_values: 1..9
  between_attacks: not (during engage or during answer or during interruption)
  assumed_in(player, cards):
    says: As many assumed values as make a shape with these cards, in the order assumed. They have no element.
    is: >-
      first(player.assumed, max(n in 1..count(player.assumed)
      where best_shape((c in cards by c.value) + first(player.assumed, n), false) != none))
  parked_cards(player): m in player.cell by m.parked
  has_parked_hand(player): any(m in player.cell where m.intended != none and count(m.parked) == m.intended.shape_size)
  could_make(shape, cards):
    is: count(cards) <= shape.shape_size and shape.belong_to((c in cards by c.value), same(c in cards by c.element))

actions:
  use(monster in player.cell):
    says: An ability needs its cost to be paid, and something to work on.
    during: [attack_step, declaration, defence, answer, interruption]
    if: can resolve(monster, player, "ability")
    do: |
      monster.acted = true
      resolve(monster, player, "ability")
  block_ability:
    says: A charge of {elemental_charge_size} OHIF cards stops a hostile ability.
    label: use OHIF charge
    if: player.has_charge(OHIF)
    cost: discharge(player)
    do: cancel current(resolve)

  attack_with_parked:
    says: A parked hand can be played once it is complete.
    label: attack with the parked hand
    during: attack_step
    if: player.has_parked_hand
    do: |
      unpark(player, player.laid)
      engage
  defend_with_parked:
    says: A complete parked hand can defend, if it has no more cards than the attack.
    label: defend with the parked hand
    during: defence
    if: player.has_parked_hand and count(player.parked_cards) <= most_defence_cards
    do: |
      unpark(player, player.laid)
      end defence
  scrap:
    says: All the parked cards may be discarded at any time.
    label: scrap the parked cards
    during: [attack_step, declaration, defence, answer, interruption]
    if: count(player.parked_cards) > 0
    do: unpark(player, player.grave)

events:
  assume(player):
    says: Choose the value that the monster adds to your next hand.
    do: |
      player chooses n in assumable_values to assume
      player.assumed += n
  park(player, monster as card):
    says: Name the hand that you intend, and park cards from your hand toward it.
    do: |
      if monster.intended == none:
        player chooses shape in Shape to intend
        monster.intended = shape
      player chooses some of player.hand as chosen to park
      move chosen to monster.parked
      player.idle = false
  unpark(player, zone):
    do: |
      for m in player.cell:
        move m.parked to zone
        m.intended = none
  tap(player, monster as card, spell as card):
    log: "{monster} ceases attack to sustain {spell}"
    do: |
      if spell in hand:
        move spell to monster.tapping
        player.idle = false
      monster.tapped = true

rules:
  attack-abilities:
    says: An Attack Ability is used only in its player's attack phase.
    forbid: use
    if: monster.has("Attack Ability") and player != attacker
  defence-abilities:
    says: A Defence Ability is used only in its player's defence phase.
    forbid: use
    if: monster.has("Defence Ability") and player != defender
  attack-abilities-between-attacks:
    says: An Attack Ability that is not embedded is used between attacks.
    forbid: use
    if: monster.has("Attack Ability") and not monster.has("Embedded") and not between_attacks
  embed-before-the-outcome:
    says: An embedded ability is used before its hand is final.
    forbid: use
    if: monster.has("Embedded") and (during answer or during interruption)
  abilities-interrupt:
    says: A player who can use an Independent or a Defence Ability may interrupt.
    value: may_interrupt
    if: >-
      any(m in player.cell where not m.has("Attack Ability") and not m.has("Embedded") and can player.use(m))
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
    if: count(player.assumed) > 0 and count(cards) > 0
    add: player.assumed_in(cards)
  assumed-for-one-hand:
    says: An assumed value lasts for one engagement.
    after: put_away
    if: count(player.assumed) > 0
    do: player.assumed = []

  park-in-attack-phase:
    says: Cards are parked only in the attack phase.
    forbid: park
    if: player != attacker
  one-parked-hand:
    says: A player forms one parked hand at a time.
    forbid: park
    if: count(player.parked_cards) > count(monster.parked)
  spoiled-hand:
    says: Parked cards that cannot make the intended hand all go to the GRAVE.
    after: park
    if: not monster.intended.could_make(monster.parked)
    do: unpark(player, player.grave)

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
