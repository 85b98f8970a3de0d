language: 1
layer: main
name: tkg-disorder
title: "TKG ARENA: Disorder"
says: Empty your hand by topping the last card in value or in element.
players: {min: 2, max: 6, default: 4}
include: [tkg-cards]

components:
  zones:
    deck: {visible: nobody, starts: cards}
    drawn: {per: player, visible: everyone}
    hand: {per: player, visible: owner}
    pool: {visible: everyone}
  counters:
    starter: {type: player}
    passes: {says: How many players have passed in a row.}

values:
  hand_size:
    says: The deck is dealt out evenly. A card left over stays unseen.
    is: count(cards) / count(players)
  patient_rounds:
    says: After this many rounds of nothing but passes, a player who can play must.
    is: 3
  tops_by_value(card, last_played as card): card.value > last_played.value
  tops_by_element(card, last_played as card): card.element.dominates(last_played.element)

phases:
  mix:
    story: ""
    do: shuffle deck
  draw_for_start:
    says: Everyone draws a card, and the highest starts. Those who tie for highest draw again.
    story: "Everyone draws a card to see who starts"
    do: |
      let contenders = players
      while count(contenders) > 1:
        for p in contenders:
          move top(deck) to p.drawn
        contenders = all_highest(p in contenders by top(p.drawn).value)
        move drawn to bottom of deck
      starter = first(contenders)
  deal:
    do: |
      shuffle deck
      for p in players:
        move top(deck, hand_size) to p.hand
  turn:
    says: Top the last card in the pool, by value or by element, or pass.
    each: player from starter
    until: passes >= count(players) and not any(p in players where can p.play)
    actions: [play, pass]
  blocked:
    says: Once everyone has passed and nobody can play, the fewest cards win, and then the lowest total.
    do: win by lowest count(player.hand) then lowest sum(c in player.hand by c.value)

actions:
  play(card in player.hand):
    says: Put it in the pool. If its element dominates the last card's, everyone exchanges a card.
    do: |
      move card to pool
      passes = 0
  pass:
    says: Play nothing this time. You may play again on your next turn.
    do: passes += 1

events:
  exchange:
    says: Everyone gives a card to the player on their left, all at once.
    do: |
      together for p in players:
        p chooses card in p.hand to give
        move card to next(p).hand

rules:
  open-the-pool:
    says: The first player must open the pool, with any card.
    forbid: pass
    if: count(pool) == 0
    if_able: true
  no-endless-passing:
    says: After {patient_rounds} round(s) of nothing but passes, a player who can play must.
    forbid: pass
    if: passes >= patient_rounds * count(players)
    if_able: true
  top-the-last-card:
    says: A card must have a higher value than the last one played, or an element that dominates it.
    forbid: play
    if: count(pool) > 0 and not (card.tops_by_value(top(pool)) or card.tops_by_element(top(pool)))
  empty-hand-wins:
    says: The first player with no cards left wins at once.
    after: play
    if: count(player.hand) == 0
    do: win player
  disorder:
    says: A card that dominates the last one sets off an exchange, even if it is higher too.
    after: play
    if: count(pool) > 1 and card.tops_by_element(first(last(pool, 2)))
    story: "{card.element} dominates {first(last(pool, 2)).element}, so everyone gives a card to the player on their left"
    do: exchange

keywords:
  When a/an {n:number} is played: {after: play, if: card.value == n and count(player.hand) > 0}

phrases:
  everyone exchanges a card: {do: exchange}
  "{one:Element} dominates {two:Element}": {value: dominates, if: element == one and other == two, set: true}
