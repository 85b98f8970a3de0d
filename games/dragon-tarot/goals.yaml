title: Winning

values:
  player_card(player): first(player.secret + player.revealed)
  own_clan(player):
    says: An Ace has a clan. The Empress and the Titles have none.
    is: none if player.player_card == none else player.player_card.clan
  aims_to(player, goal): any(c in player.secret + player.revealed where c.goal == goal)
  emperor: card("Emperor")
  run_length: 3
  captor_count:
    says: The Emperor's captors are two court cards and the run.
    is: 2 + run_length
  foreign_captors:
    says: How many of the Emperor's captors may be of another clan than the Ace's.
    is: 0
  gathering:
    says: Whether a revealed Ace may fetch captors from the table and capture the Emperor in one declared move.
    is: true
  reaches_emperor(player): emperor in player.hand or emperor in throne
  can_open(player, prison as card): can player.let_go(prison) if prison in player.prisons else can player.seize(prison)
  within_call(player):
    says: The cards of a revealed Ace's clan that step 3 could bring from the table to the hand, at no cost in cards.
    is: >-
      c in free + captives + holders where c.clan == player.own_clan and
      (can player.pick_up(c) if c in free else player.can_open(c.prison_of))
  captors(player):
    says: The Emperor's captors come from the hand. In step 3, a revealed Ace may also name cards within call.
    is: player.clan_cards + (player.within_call if gathering and count(player.revealed) > 0 else [])
  kings_needed: 4
  have_powers(cards, powers as list of number):
    says: Whether the cards are one of each of these powers. It is here for layers to use.
    is: >-
      all(c in cards where c.power in powers) and
      all(p in powers where count(c in cards where c.power == p) >= count(q in powers where q == p))

combinations:
  Captors:
    KING_COURT_AND_RUN:
      says: A King, a Queen or Knight, and {run_length} more card(s) of running power.
      parts:
        - {size: 1, where: is_king}
        - {size: 1, where: card.power == queen_power or card.power == knight_power}
        - {size: run_length, run: power, where: card.power in 2..king_power - 1}

actions:
  show_player_card:
    says: Turn up your player card, if it is still secret. A revealed Ace may pick up the free cards of its clan.
    label: reveal player card
    if: count(player.secret) > 0
    story: "{player} reveals their player card: {player.secret}"
    do: move player.secret to player.revealed
  capture(captor_count of player.captors as cards):
    says: Capture the Emperor with a King, a Queen or Knight, and a run of three.
    label: capture the Emperor
    story: "{player} sets out to capture the Emperor"
    do: |
      move player.secret to player.revealed
      let place = emperor.zone
      gather(player, cards)
      if all(c in cards where c in player.hand) and emperor in place:
        lock_up(player, emperor, cards)

events:
  gather(player, cards):
    says: Fetch these cards from the table by ordinary moves, which can be answered as usual. Stop if one is kept away.
    do: |
      let going = true
      for c in cards:
        if going and c.prison_of in player.prisons:
          player.let_go(c.prison_of)
        elif going and c.prison_of in prisons:
          player.seize(c.prison_of)
        if going and c in free:
          player.pick_up(c)
        going = going and c in player.hand
  trade_player_cards(player, card):
    says: Swap your player card for another. A revealed card stays face up, unless it is set aside.
    do: |
      let mine = player.player_card
      let other = card.zone.player
      let was_revealed = mine in revealed
      move mine to in_trade
      move card to player.revealed if card in revealed else player.secret
      if other == none:
        move mine to set_aside
        shuffle set_aside
      else:
        move mine to other.revealed if was_revealed else other.secret

rules:
  only-aces-capture:
    says: Only a player with an Ace may capture the Emperor.
    forbid: capture
    if: not player.aims_to(CaptureEmperor)
  emperor-within-reach:
    says: The Emperor is captured from your own hand, or where he lies alone on the table.
    forbid: capture
    if: not player.reaches_emperor
  emperor-shielded:
    says: A card has put the Emperor beyond capture for now.
    forbid: capture
    if: emperor != none and emperor.shielded
  captors-of-own-clan:
    says: The Emperor's captors are of the Ace's own clan.
    forbid: capture
    if: >-
      all(clan in (Clan if player.own_clan == none else [player.own_clan]) where
      count(c in cards where c.clan != clan) > foreign_captors)
  king-court-and-run:
    says: The Emperor's captors are a King, a Queen or Knight, and {run_length} more card(s) of running power.
    forbid: capture
    if: Captors.kind(cards) == none
  ace-wins:
    says: An Ace who has captured the Emperor wins.
    each: player
    whenever: any(c in player.prisons where c.name == "Emperor") and player.aims_to(CaptureEmperor)
    do: win player
  empress-wins:
    says: The Empress wins by holding {kings_needed} King(s) captive at once.
    each: player
    whenever: player.aims_to(CaptureKings) and count(c in captives_of(player) where c.is_king) >= kings_needed
    do: |
      move player.secret to player.revealed
      win player
