title: What cards do

keywords:
  With holders: {says: It may be laid down to go with an imprisonment. It stays on that prison.}
  With releasers: {says: It may be laid down to go with a release.}
  With captors: {says: It may be laid down to go with the capture of the Emperor.}
  Celestial: {says: It helps releasers against the Hanging Dragon.}
  Imprisonment: {says: Playing it is an imprisonment. It may be step 2 and cannot be nullified.}

  When an opponent moves: {ability: reaction, if: moment == Move}
  When an opponent would imprison: {ability: reaction, if: moment == Attempt}
  When a prison is made: {ability: reaction, if: moment == NewPrison}
  When cards are released: {ability: reaction, if: moment == Release}
  At any other moment out of turn: {ability: reaction, if: moment != NewPrison and you != active}
  At any time: {ability: attached}

  After your release: {after: break_out, if: player == you}
  Start of your turn: {before: turn, if: player == you}

words:
  nouns:
    knight: card.power == knight_power
    queen: card.power == queen_power
    captive: card in captives
  numbers:
    captives: count(player.captives_of)
  verbs:
    draw: [draw_cards, draw]
    play: [play, lay_down]
    reveal their player card/reveal your player card: show_player_card
    imprison: {is: [imprison, overpower], when: lock_up, subject: cards, object: captive}
    release: [release, free_with_king, let_go, seize]

phrases:
  # Cards
  the cards in your hand: {cards: c in you.hand where c != this}
  the released cards: {cards: c in at_stake where c in free}
  the captives: {cards: captives}
  "the {k:Clan} captives": {cards: c in captives where c.clan == k}
  its prison: {cards: p in prisons where this in p.attached}
  that prison: {cards: p in at_stake where p in prisons}
  its target:
    do: let threatened = first(at_stake)
    card: threatened
  its targets:
    do: "let threatened as list of card = at_stake"
    cards: threatened
  the releasers: {cards: cards}
  the former holders: {cards: prison.jailed}
  "{those:cards} held by (the) {n:name}":
    cards: c in those where any(s in c.prison_of.attached where s.known_as == n)
  "{those:cards} held by less than {n:amount}":
    cards: c in those where c.prison_of.holding_power < n
  any special but (the) {one:name} or (the) {other:name}:
    cards: c in catalogue where c.type == Special and c.name not in [one, other]
  any clan card:
    cost: you choose victim in you.open_targets to imprison
    card: victim
  target prison:
    cost: you choose picked in prisons to target
    card: picked
  the player card or a random hand card of {p:player}:
    do: |
      let seen as card = none
      you choose:
        "look at the player card": seen = p.player_card
        "look at a hand card" if count(p.hand) > 0: seen = random(p.hand)
    card: seen
  an opponent's or a set-aside one:
    cost: |
      let wanted as card = none
      you choose:
        "trade with an opponent":
          you choose p in you.opponents to "trade with"
          wanted = p.player_card
        "trade with a set-aside card" if count(set_aside) > 0: wanted = top(set_aside)
    card: wanted

  # Conditions about how a prison is being opened.
  a King: {condition: way == Royalty}
  releasers: {condition: "way in [Force, Royalty]"}
  the {n:name}: {condition: key != none and key.known_as == n}
  "{c:condition} played with a celestial": {condition: c and any(s in laid where s.has("Celestial"))}

  # Effects
  you may show {those:cards} to everyone:
    do: |
      you may "show it to everyone": reveal those
  trade your player card for {c:card}: {do: "trade_player_cards(you, c)"}
  remove {n:number} of {those:cards} from the game:
    cost: require count(those) >= n
    do: |
      you choose n of those as doomed to remove
      move doomed to removed
  discard one or more of {those:cards} and draw as many:
    cost: require count(those) > 0
    do: |
      you choose some of those as unwanted to discard
      move unwanted to discards
      draw_cards(you, count(unwanted))
  hide {n:number} of {those:cards} until your next turn:
    cost: you choose n of those as sheltered to hide
    do: |
      move sheltered to you.shelter
      if this in played: move this to you.shelter

  imprison {c:card}:
    do: |
      if may_imprison(you, c, []):
        if this in played: move this to laid
        lock_up(you, c, [])
  imprison the holders of {those:cards}:
    cost: require any(p in those where count(p.holders) > 0 and can jail_holders(you, p, this))
    do: |
      for p in those:
        jail_holders(you, p, this)
  free {n:number} of {those:cards}:
    cost: you choose n of (c in those where you.may_free(c.prison_of, this)) as freed to free
    do: free_by_special(you, freed, this)
  free one or more of {those:cards}:
    cost: you choose some of (c in those where you.may_free(c.prison_of, this)) as freed to free
    do: free_by_special(you, freed, this)
  free any of {those:cards}:
    do: |
      let openable = c in those where you.may_free(c.prison_of, this)
      if count(openable) > 0:
        you choose any of openable as freed to free
        free_by_special(you, freed, this)
  take back the holders of {those:cards}:
    cost: require any(p in those where you.may_free(p, this))
    do: |
      for p in those where you.may_free(p, this):
        move p.holders to you.hand
        unlock(p, Magic, this)
  nullify that move:
    do: |
      cancel current(reaction_window).event
      spend(at_stake)
  stop that imprisonment: {do: cancel current(reaction_window).event}

  # Rules
  two clans may pool their power: {value: two_clans, set: true, works_in: laid}
  holders may be of the captive's clan: {value: kin_may_hold, set: true, works_in: laid}
  "{n:number} of the Emperor's captors may be of another clan": {value: foreign_captors, add: n, works_in: laid}
  "{those:cards} cannot be imprisoned": {value: shielded, if: card in those, set: true}
  "{those:cards} open(s) only to {c:condition}": {value: sealed, if: prison in those and not c, set: true}
  "{those:cards} is/are held with {n:amount}": {value: holding_power, if: prison in those, set: n}
  this may be played as {those:cards}:
    value: disguises
    if: card == this
    add: c in those where c.name != card.name
    works_in: hand
