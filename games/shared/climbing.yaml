title: Climbing
says: Each player beats the last play or passes, and the players go out one by one.

options:
  height(cards):
    says: How high a play is. It beats a lower play of as many cards.
    is: max(c in cards by c.rank)
  first_leader:
    says: The player who leads first.
    is: first(players)
  passing_is_final:
    says: Whether a player who passes stays out until the table is cleared.
    is: false

components:
  zones:
    hand: {per: player, visible: owner}
    last_play: {visible: everyone, says: The cards to beat.}
    beaten: {visible: top, says: The cards that have been played before it.}
  counters:
    has_passed: {per: player, starts: false, quiet: true}
    last_to_play: {type: player, quiet: true}
    place: {per: player, resets: climbing, says: "1 for the first player to go out, 2 for the second, and so on."}

values:
  climbers:
    says: The players who have not yet gone out.
    is: p in players where p.place == 0

phases:
  climbing:
    says: Play goes round until only one player has cards.
    phases:
      climbing_turn:
        says: Lead any play to an empty table. Otherwise beat the last play, or pass.
        each: player from first_leader
        until: count(climbers) <= 1
        if: player in climbers and not player.has_passed
        actions: [play, pass]
      last_place:
        says: The player who is left with cards comes last.
        story: ""
        do: |
          go_out(climbers)
          clear_table()

actions:
  play(some of player.hand as cards):
    says: Lay one card or several, to lead or to beat the last play.
    do: |
      cover_last_play()
      move cards to last_play
      last_to_play = player
      for p in players where not passing_is_final: p.has_passed = false
      if count(player.hand) == 0: go_out(player)
  pass:
    says: Play nothing this time round.
    do: player.has_passed = true

events:
  go_out(player):
    says: A player with no cards takes the best place that is left.
    story:
      - {if: count(player.hand) > 0, then: "{player} is left holding cards, and comes last"}
      - {if: count(climbers) == count(players), then: "{player} is the first to go out"}
      - "{player} goes out"
    do: player.place = count(players) - count(climbers) + 1
  cover_last_play:
    story: ""
    do: move last_play to beaten
  clear_table:
    story: ""
    do: |
      cover_last_play()
      for p in players: p.has_passed = false

rules:
  playable-cards:
    says: Play a single card, or several of one rank.
    forbid: play
    if: not same(c in cards by c.rank)
  match-the-number:
    says: Play as many cards as the last play had.
    forbid: play
    if: count(last_play) > 0 and count(cards) != count(last_play)
  climb-higher:
    says: Your play must be higher than the last.
    forbid: play
    if: count(last_play) > 0 and cards.height <= last_play.height
  leader-must-play:
    says: You cannot pass when you have the lead.
    forbid: pass
    if: count(last_play) == 0
  unbeaten-play-leads:
    says: When all the others have passed, the last to play leads. If they have gone out, the next player does.
    story: Nobody beats {last_play}, and the table is cleared
    after: climbing_turn
    if: count(climbers) > 1 and count(last_play) > 0 and all(p in climbers where p == last_to_play or p.has_passed)
    do: |
      clear_table()
      active = last(turn_order(last_to_play))

words:
  adjectives:
    finished: player.place > 0
  verbs:
    lead: {is: play, if: count(last_play) == 0}

layout:
  shared:
    - [beaten, last_play]
  player:
    - [hand]
  totals:
    Cards: count(player.hand)
