# DT-n is what the rulebook says, and DT-Rn is a ruling of this version (see the README).
clauses:
  # Cards
  DT-01: The pack is a tarot pack of 78 cards.
  DT-78: {says: Two to seven may play., untested: "A scenario has one number of players. DT-13 to DT-18 try each."}
  DT-02: {says: "The Aces and the Empress are player cards, and stay out of the deck and the hands.", rules: [setup]}
  DT-03: {says: Two Titles can be dealt as player cards that have no clan., rules: [titles_in_play]}
  DT-04: The clans are Coins, Wands, Cups and Swords.
  DT-05: Power runs from 2 to 10 by number, and on through Page, Knight, Queen and King to 14.
  DT-06: The specials are the 21 Major Arcana that are not the Empress.
  DT-07: {says: A turn-based special cannot be played in an opponent's turn., rules: [turn-based-specials]}
  DT-08: {says: "The Fool, the Hermit, Justus and Judgment can be played in an opponent's turn.", rules: [react]}
  DT-09: {says: A clan card on the table is free unless it is a holder or a captive., rules: [take_free, unlock]}

  # The deal
  DT-10: {says: Each player gets one of the shuffled player cards., rules: [setup]}
  DT-79: Only its player sees a player card.
  DT-11: The player cards that are left over lie aside, and nobody sees them.
  DT-12: {says: A table of five or fewer may play with the Titles., rules: [with_titles, titles_in_play]}
  DT-80: {says: A table of five or fewer may leave the Titles out., rules: [with_titles, titles_in_play]}
  DT-13: {says: Hands are of 18 cards for two players., rules: [hand_size]}
  DT-14: {says: Hands are of 15 cards for three players., rules: [hand_size]}
  DT-15: {says: Hands are of 14 cards for four players., rules: [hand_size]}
  DT-16: {says: Hands are of 11 cards for five players., rules: [hand_size]}
  DT-17: {says: Hands are of 9 cards for six players., rules: [hand_size]}
  DT-18: {says: Hands are of 8 cards for seven players., rules: [hand_size]}

  # Goals
  DT-19: {says: An Ace wins by capturing the Emperor., rules: [ace-wins]}
  DT-20: {says: The Emperor's captors belong to the Ace's clan., rules: [captors-of-own-clan]}
  DT-21: {says: "The captors are a King, a Queen or Knight, and three powers in a row.", rules: [king-court-and-run]}
  DT-22: {says: "One captor may be foreign, but only with the Lovers.", rules: [Lovers, foreign_captors]}
  DT-23: {says: The Empress wins by capturing the four Kings., rules: [empress-wins]}
  DT-24: {says: "A Title must get another player card with the Devil, and meet its goal.", rules: [trade_player_cards]}

  # Imprisoning
  DT-25: {says: Holders need at least their captive's power., rules: [holders-match-power]}
  DT-26: {says: Holders of just equal power keep their captive for one round., rules: [equal-power-expires]}
  DT-27: {says: Stronger holders keep their captive from round to round., rules: [equal-power-expires]}
  DT-28: {says: A set of holders keeps one captive., rules: [lock_up]}
  DT-29: {says: "Without the Lovers, no holder is of its captive's clan.", rules: [no-holding-kin]}
  DT-30: {says: "Without the Lovers, the holders are of a single clan.", rules: [one-clan]}
  DT-81: {says: The Lovers lift both of those limits on clans., rules: [Lovers]}
  DT-31: {says: The current player may put a free card on a weaker one., rules: [overpower, free-holder-is-stronger]}
  DT-32: {says: "Holders may be of another clan than their player's, who keeps the prison.", rules: [lock_up]}
  DT-82: {says: The rulebook's closing hints advise on bluffing and planning., untested: They are not rules.}

  # Releasing
  DT-33: {says: Releasers must be stronger than the holders., rules: [releasers-are-stronger]}
  DT-34: {says: "A release leaves the captive, its holders and the releasers free.", rules: [break_out, unlock]}
  DT-35: {says: A King frees a captive of its own clan from holders of any power., rules: [king-frees-own-clan]}
  DT-36: {says: A King opens the Hanging Dragon's prison only with a celestial., rules: [locked-against-kings]}
  DT-37: {says: The current player may open any prison of their own., rules: [let_go, let-go-own-prisons]}
  DT-38: {says: They may then take its holders back., rules: [offer_holders]}
  DT-39:
    says: By revealing their player card, the current player may open an opponent's prison that their clan holds.
    rules: [seize, reveal-first, seize-own-clan]
  DT-40:
    says: By revealing their player card, the current player may take free cards of its clan.
    rules: [reveal-first, pick-up-own-clan]
  DT-83: {says: "Imprisoning, releasing and picking up are for the current player alone.", rules: [own-turn-only]}

  # The turn
  DT-41: {says: "Step 1 takes one card, from the deck or from the free cards.", rules: [draw, take_free]}
  DT-84: {says: Step 1 comes before the other moves., rules: [draw-first]}
  DT-42:
    says: An empty hand draws four in step 1, and takes nothing from the table.
    rules: [empty-hand-draws-four, empty-hand-takes-nothing]
  DT-43: {says: Step 2 is an imprisonment., rules: [must_imprison, imprison-if-able]}
  DT-85: {says: The moves of step 3 come after it., rules: [imprison-first, release-later, pick-up-later]}
  DT-44: {says: Step 3 allows any number of turn-based specials., rules: [play]}
  DT-45: {says: Step 3 allows releases., rules: [release_some]}
  DT-46: {says: Step 3 allows further imprisonments., rules: [imprison_more]}
  DT-47: {says: Step 3 allows picking up free cards of your clan., rules: [pick_up_some, pick_up]}
  DT-48: {says: Step 3 allows letting your earlier captives go., rules: [let_go]}
  DT-49: {says: Step 3 allows taking opponents' holders that are of your clan., rules: [seize, offer_holders]}
  DT-50: {says: Step 4 ends the turn with one discard., rules: [discarding, cards_discarded]}
  DT-86: {says: A player who imprisoned nothing discards two., rules: [no-imprisonment-penalty]}
  DT-51: {says: A player with nothing left to discard has finished their turn., rules: [end_turn, discarding]}
  DT-52: Opponents do not see what is discarded.

  # Specials
  DT-53: {says: The Fool undoes an opponent's move., rules: [Fool]}
  DT-87: {says: The Fool is not played in its player's own turn., rules: [special-needs-its-moment]}
  DT-54: {says: The Fool has no hold on an imprisonment., rules: [Fool, react-to-a-special]}
  DT-55: {says: The Magician draws five cards., rules: [Magician]}
  DT-56: {says: The High Priestess looks at an opponent's player card., rules: [High Priestess]}
  DT-88: {says: "She may look at a hand card instead, and show the others what she saw.", rules: [High Priestess]}
  DT-57: {says: The Emperor frees the Tower's captive., rules: [Emperor]}
  DT-58: {says: "The Emperor can stand in for a special, except Death and the Devil.", rules: [Emperor, play_as]}
  DT-59: {says: The Hierophant lets releasers open all the prisons that they outpower., rules: [Hierophant]}
  DT-60: {says: The Lovers let two clans pool their power in a release., rules: [Lovers]}
  DT-61: {says: A Chariot that was played with holders brings them back to the hand., rules: [Chariot]}
  DT-89: {says: The Chariot does so at any time. It can answer an opponent's move., rules: [use, react]}
  DT-94: {says: It can be used in an opponent's turn that has no move to answer., rules: [react-to-a-turn-end]}
  DT-95: {says: It can be used in steps 1 and 2 of its player's turn., rules: [use]}
  DT-96: {says: It can answer a reaction that would take its holders., rules: [recall-before-judgment]}
  DT-62: {says: Strength frees a captive of anything but the Tower and the Hanging Dragon., rules: [Strength]}
  DT-63: {says: The Hermit keeps a newly released card from prison until its player's turn., rules: [Hermit]}
  DT-90: {says: The Hermit can follow the end of an equal-power prison., rules: [react-to-an-expiry]}
  DT-97: {says: The Hermit can follow a Chariot that is used out of turn., rules: [announce_releases]}
  DT-64: {says: The Wheel of Fortune takes a random card from every opponent., rules: [Wheel of Fortune]}
  DT-65: {says: "Justus stops an imprisonment, and its targets stay out of prison.", rules: [Justus]}
  DT-66: {says: Those targets cannot be tried again in that turn., rules: [Justus, shielded-cards]}
  DT-67:
    says: The Hanging Dragon keeps a prison shut until releasers come with a celestial.
    rules: [Hanging Dragon, sealed-prisons]
  DT-91:
    says: The Lovers, the Chariot and the Hanging Dragon go with any holder, so also with a free card.
    rules: [lay_down, goes-with-holders]
  DT-68: {says: Death takes a card in the current player's hand out of the game., rules: [Death]}
  DT-69: {says: Temperance swaps any of your cards for as many from the deck., rules: [Temperance]}
  DT-70: {says: The Devil swaps your player card with an opponent's., rules: [Devil]}
  DT-92: {says: The Devil can swap it with one that was set aside instead., rules: [Devil]}
  DT-71: {says: The Tower imprisons a clan card of any power., rules: [Tower]}
  DT-93: {says: Nothing opens the Tower but a King or the Emperor., rules: [Tower, sealed-prisons]}
  DT-72: {says: The Star frees the Coins that its player picks., rules: [Star]}
  DT-73: {says: The Moon frees the Cups that its player picks., rules: [Moon]}
  DT-74: {says: The Sun frees the Wands that its player picks., rules: [Sun]}
  DT-75: {says: The World frees the Swords that its player picks., rules: [World]}
  DT-76: {says: Judgment makes captives of a prison's holders too., rules: [Judgment, jail_holders]}
  DT-77: {says: Judgment holds them with their own power plus one., rules: [Judgment]}

  # Rulings on the start and the end
  DT-R2: {says: A table of more than five always has the Titles., rules: [titles_in_play]}
  DT-R4: {says: Chance picks who starts., rules: [setup]}
  DT-R5: {says: "A goal wins alone and at once, and the player card is shown.", rules: [ace-wins, empress-wins]}
  DT-R6: {says: The five captors are different cards., rules: [king-court-and-run]}
  DT-R7:
    says: The Emperor is captured from your hand or from the table, but not from an opponent's hand.
    rules: [emperor-within-reach, reaches_emperor]
  DT-R48: {says: "Once played, the Emperor stays on the table.", rules: [spend]}
  DT-R8: {says: "His capture is an imprisonment, open to Justus and not the Fool.", rules: [react-to-an-attempt]}
  DT-R49: {says: Only an Ace may capture him., rules: [only-aces-capture]}
  DT-R50: {says: A revealed Ace may gather captors from the table as one move., rules: [gather, within_call]}
  DT-R9: {says: The Empress needs all four Kings in her own prisons at once., rules: [empress-wins, captives_of]}
  DT-R10: {says: "When a draw empties the deck, the discards are shuffled to make another.", rules: [restock]}
  DT-R11: {says: The game is drawn after the round that reaches the turn limit., rules: [round_limit, turn]}

  # Rulings on prisons
  DT-R12: {says: The current player imprisons a card only once in a turn., rules: [once-in-a-turn]}
  DT-R51: {says: A special is played alone only once in a turn., rules: [spent-for-the-turn]}
  DT-R14: {says: A captive is a free card or comes from your own hand., rules: [targets]}
  DT-R15: {says: Cards that act together add up their power., rules: [power_of]}
  DT-R16: {says: A free holder obeys the rule on clans and does for step 2., rules: [no-holding-kin, must_imprison]}
  DT-R17: {says: An equal-power prison opens as its player's next turn begins., rules: [equal-power-expires]}
  DT-R18: {says: Step 2 cannot be skipped if clan cards alone allow it., rules: [must_imprison]}
  DT-R19: {says: Releasers come from the hand and are of one clan., rules: [one-clan]}
  DT-R20: {says: "Calling off holders opens the prison, and those of other clans go free.", rules: [seize]}
  DT-R21: {says: Your holders come back all together or not at all., rules: [offer_holders]}
  DT-R22: {says: A special that goes with holders stays until its prison opens., rules: [lock_up, unlock]}

  # Rulings on the turn and on reactions
  DT-R23: {says: "Step 1 may take a free card of any clan, with no need to reveal.", rules: [take_free]}
  DT-R24: {says: "Revealing is a move of step 3, and lasts.", rules: [show_player_card]}
  DT-R25: {says: "An empty hand may go on moving, and discards what it can.", rules: [discarding, end_turn]}
  DT-R26: {says: The Tower may be step 2., rules: [imprison-first, an-attempt-will-do]}
  DT-R27: {says: "Opponents react in turn order, until one plays a card.", rules: [reactors, first-card-closes]}
  DT-R52: {says: "Whoever holds a card is asked, whatever it is.", rules: [might_react]}
  DT-R28: {says: The Hermit can be played in its player's own turn., rules: [reactors]}

  # Rulings on specials
  DT-R29:
    says: A nullified release spends its specials, keeps its clan cards, and is not repeated in that turn.
    rules: [Fool, call_off, foiled-release]
  DT-R53: {says: A nullified pick-up is not repeated in that turn., rules: [foiled-pick-up]}
  DT-R30:
    says: After Justus, the target lies on the table, the other cards go back, and step 2 is done.
    rules: [show-the-attempt, lock_up, an-attempt-will-do]
  DT-R31: {says: "The Hermit hides one card, and is discarded when that is free again.", rules: [shelter-ends]}
  DT-R32: {says: "Judgment needs clan holders, takes the prison over and discards a Chariot.", rules: [jail_holders]}
  DT-R33: {says: Judgment's captives go free together., rules: [unlock, inmates]}
  DT-R34: {says: The King that opens the Tower is of the captive's clan., rules: [king-frees-own-clan]}
  DT-R35: {says: Neither time nor its own player opens the Hanging Dragon's prison., rules: [Hanging Dragon]}
  DT-R54: {says: "Just one celestial goes with releasers, against the Dragon.", rules: [celestial-against-the-dragon]}
  DT-R36: {says: A move against a recalled prison is withdrawn at no cost., rules: [call_off, withdraw]}
  DT-R37: {says: The Lovers join no more than two clans., rules: [clans_allowed]}
  DT-R38: {says: The Hierophant compares each prison with the releasers separately., rules: [Hierophant]}
  DT-R39: {says: "Strength opens one prison, whose holders go free too.", rules: [Strength, free_by_special]}
  DT-R40: {says: "The Emperor has the text of his role, then goes to the table.", rules: [borrowed-text, spend]}
  DT-R41: {says: The High Priestess looks in private and moves nothing., rules: [High Priestess]}
  DT-R42: {says: Only the two players concerned see a card that the Wheel takes., rules: [Wheel of Fortune]}
  DT-R43: {says: "Death removes another card of its own player's hand, face down.", rules: [Death]}
  DT-R44: {says: Temperance needs at least one other card., rules: [Temperance]}
  DT-R45: {says: A traded player card stays revealed or secret as it was., rules: [trade_player_cards]}
  DT-R46: {says: A Title cannot win until it is traded., rules: [aims_to]}
