# Special cards: casting, embedding, answering and warding.
title: Spells

components:
  zones:
    casting:
      says: Spells that have been cast alone, and have yet to take effect.
      per: player
      visible: everyone
  counters:
    live:
      says: This card's spell has been cast or embedded, and is still to come.
      per: card
      starts: false
      kept_in: [laid, casting]
    spells_left:
      says: The limit is fixed when an engagement opens. A spell cast alone opens one of its own.
      per: player
      starts: player.spell_limit
      resets: attack_step
      quiet: true
  active_in: [laid, casting]

values:
  life_percent_per_spell: 20
  fewest_spells: 1
  most_spells: 5
  spell_limit(player):
    says: An engagement allows {fewest_spells} spell(s), and another for each {life_percent_per_spell}% of LIFE lost, up to {most_spells}.
    is: min(most_spells, fewest_spells + 100 * max(0, starting_life - player.life) / (starting_life * life_percent_per_spell))
  is_special(card): card.has("effect")
  live_spells(player): c in player.laid + player.casting where c.live
  pending_spell: current(resolve).card
  castable_cards(player):
    says: A player's hand. Judged by the table, any hand with a card in it may hold a Spark.
    is: >-
      (c in catalogue where c.name == "Spark ASHW 2") if judging_by_the_table and count(player.hand) > 0
      else player.hand

# These happen only when called.
phases:
  countering:
    says: Embed spells in your DEFENCE HAND as a counter, or pass.
    only_when_called: true
    actions: [embed, heal]
    ends_with: pass
  answer:
    says: Ward the spell, answer it with another, or pass and let it take effect.
    only_when_called: true
    actions: [ward, cast, ignite, block, heal]
    ends_with: pass

actions:
  cast(card in player.castable_cards where card.is_special):
    says: Play a special card alone, if its spell has something to work on. The enemy may ward it.
    if: can resolve(card, player)
    do: |
      deploy(player, card, player.casting)
      ready(player, card)
      take_effect(player, card)
  embed(card in player.laid where card.is_special and not card.live):
    says: Add the spell of a card that you have laid, if it has something to work on. It takes effect only if your hand succeeds.
    if: can resolve(card, player)
    do: ready(player, card)
  ward(card in player.hand):
    says: Discard a card of the spell's element and value, and the spell comes to nothing.
    label: ward with {card}
    do: |
      deploy(player, card, player.grave)
      foil(pending_spell)

events:
  ready(player, card):
    do: |
      player.spells_left -= 1
      card.live = true
  take_effect(player, card):
    story: ""
    do: |
      if card.live: resolve(card, player)
      card.live = false
      if card in casting: move card to player.grave
  foil(card):
    log: "{card} comes to nothing"
    do: card.live = false

rules:
  spell-limit:
    says: A player uses no more spells in one engagement than their LIFE allows.
    forbid: [cast, embed]
    if: player.spells_left <= 0

  cast-between-attacks:
    says: The attacker casts a spell alone between attacks, or in answer to another spell.
    forbid: cast
    if: player == attacker and not (between_attacks or during answer)
  wait-for-the-attack:
    says: The defender casts a spell only against a declared attack, before defending, or in answer to another spell.
    forbid: cast
    if: player == defender and not (during defence or during answer)

  embedded-spells-need-a-hit:
    says: A spell in an ATTACK HAND takes effect only if the attack succeeds.
    forbid: take_effect
    if: card in attacker.laid and during fend_off
  embedded-spells:
    says: The spells in an ATTACK HAND take effect after its damage.
    after: [hit, fend_off]
    do: |
      for c in attacker.laid where c.live:
        take_effect(attacker, c)
  counter-needs-a-defence:
    says: The defender embeds spells only in a DEFENCE HAND that stops the attack.
    forbid: embed
    if: player == defender and not defence_holds
  counter-spells:
    says: The spells embedded in a DEFENCE HAND take effect against the attacker.
    after: [hit, fend_off]
    do: |
      for c in defender.laid where c.live:
        take_effect(defender, c)
  nothing-more-to-counter-with:
    says: The counter is complete once there is no spell left to embed.
    after: embed
    if: during countering and not can player.embed
    do: end countering

  responses-wait:
    says: A spell cast against an attack does not take effect until the attack has been resolved.
    forbid: take_effect
    if: player == defender and during engage and (during defence or during interrupt)
  waiting-responses:
    says: After the attack, the defender's spells take effect in the order in which they were cast.
    before: clear_table
    do: |
      for c in defender.casting:
        take_effect(defender, c)

  answer-a-spell:
    says: The enemy may answer any spell but one that is embedded in an ATTACK HAND.
    before: resolve
    if: card in casting or card in defender.laid
    do: |
      answer(player.enemy)
      if not card.live: cancel
  ward-must-match:
    says: A ward has the same element and value as the spell.
    forbid: ward
    if: card.element != pending_spell.element or card.value != pending_spell.value
  answers-are-independent:
    says: Only an independent spell can answer another spell.
    forbid: cast
    if: during answer
  nothing-left-to-answer:
    says: A spell that has come to nothing needs no further answer.
    after: [ward, block, cast]
    if: during answer and not pending_spell.live
    do: end answer
