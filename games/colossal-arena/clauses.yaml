# What the rules say, a clause at a time. An id with R is a ruling, and a letter at the end marks a part of a clause.
clauses:
  # Components and setup
  CA-01: As few as two can play.
  CA-01a: As many as five can play.
  CA-02: The box has twelve creatures, from the Amazon to the Wyrm.
  CA-03: Each creature has eleven combat cards, of strengths 0 to 10.
  CA-04: The eleven spectators have strengths 0 to 10.
  CA-05: The referees are a Magister and two Prefects.
  CA-06: {says: "Each player has a colour, and five tokens.", rules: [bet_tokens, colour]}
  CA-07: {says: "Chance can pick the eight creatures that fight.", rules: [line_up, creatures_in_play]}
  CA-07a: {says: "The players can agree on the eight instead.", rules: [agreed_creatures, line_up]}
  CA-08: {says: "The other four creatures are left out, and so are their combat cards.", rules: [line_up, deal]}
  CA-09: Where a creature stands in the line does not matter.
  CA-10:
    says: The fighters' combat cards, the spectators and the referees are shuffled into one deck.
    rules: [deal]
  CA-11: {says: "Each player is dealt eight cards, and the rest stay in the deck.", rules: [deal, hand_size]}
  CA-11a: Only its holder sees a hand, and nobody sees the deck.
  CA-12: {says: "Chance picks who starts, and play goes to the left.", rules: [pick_starter, turn]}

  # Rounds and turns
  CA-13:
    says: A full game is five rounds, each with one row and one elimination.
    rules: [elimination-ends-the-round, last-round-ends-the-game]
  CA-14:
    says: A turn is a bet, a play, discards and a draw, and then the check for an elimination.
    rules: [betting, playing, discarding, drawing, elimination]
  CA-15: {says: "A creature's strength is that of its top card in the current row.", rules: [combat_value, fight]}
  CA-16: The rows of past rounds are not cleared away.
  CA-17: Nobody may look under the top card of a pile.

  # What bets are worth, and who backs a creature
  CA-18: {says: "An open bet from round 1 pays 4.", rules: [bet_value, first_bet_value]}
  CA-19: {says: "An open bet from round 2 pays 3.", rules: [bet_value, bet_value_drop]}
  CA-20: {says: "An open bet from round 3 pays 2.", rules: [bet_value, bet_value_drop]}
  CA-21: {says: "An open bet from round 4 pays 1.", rules: [bet_value, bet_value_drop]}
  CA-22: {says: "An open bet from round 5 pays nothing.", rules: [bet_value]}
  CA-23: {says: "A secret bet pays 5, whether or not it was revealed before the end.", rules: [secret_bet_value]}
  CA-24: {says: "The player with the most gold on a creature backs it.", rules: [backer, stake]}
  CA-25: {says: "Nobody backs a creature when the most gold on it is tied.", rules: [backer, stake]}
  CA-26: {says: "A secret bet counts toward backing only once it is revealed.", rules: [stake, expose]}
  CA-27:
    says: Bets on the Wyrm in rounds 1 and 2 make 7, and a rival needs 7 to end that backing.
    rules: [backer, stake]

  # Phase 1: betting
  CA-28: {says: "A player makes one choice: an open bet, a secret bet, a reveal or nothing.", rules: [betting, no_bet]}
  CA-29:
    says: An open bet moves a token to a creature's slot in the current row.
    rules: [bet, bet-in-the-current-row, no-bets-ahead]
  CA-30: {says: "Nobody bets on an eliminated creature.", rules: [bet-on-the-living]}
  CA-31: {says: "A creature takes one open bet in a round, and is open again in the next.", rules: [one-bet-a-slot]}
  CA-32: {says: "A player with no token left makes no bet of either kind.", rules: [bets-need-a-token]}
  CA-33: {says: "A player cannot simply take a token back.", rules: [bets-are-final]}
  CA-34:
    says: A secret bet is a token on a hidden combat card from the hand, and is on that card's creature.
    rules: [bet_secretly, secret-bet-needs-a-combat-card]
  CA-35:
    says: The Magus 3 makes a secret bet on the Magus, and its strength is ignored.
    rules: [bet_secretly, expose]
  CA-36: {says: "Nobody has two secret bets.", rules: [one-secret-bet, secret_bets_each]}
  CA-37:
    says: The first elimination puts an end to new secret bets.
    rules: [secret-bets-come-first, last_secret_round]
  CA-38: {says: "A secret bet costs its player that turn's card.", rules: [secret-bet-skips-the-play]}
  CA-39: {says: "Secret bets need no slot, so a creature can carry several.", rules: [bet_secretly, a-secret-bet-is-a-bet]}
  CA-40:
    says: A revealed bet's card is shown and discarded, and its token lies on the creature in no row.
    rules: [reveal_bet, expose]
  CA-41:
    says: A reveal takes the place of a bet, and the player still plays a card.
    rules: [reveal_bet, secret-bet-skips-the-play]
  CA-42: {says: "A reveal can give a creature a new backer at once.", rules: [expose, stake]}

  # Phase 2: playing a card
  CA-43: {says: "Whoever can play a card of any kind must do so.", rules: [play-if-you-can]}
  CA-44:
    says: A combat card covers its own creature's pile in the current row, even if it is weaker.
    rules: [play, fight]
  CA-45: {says: "Combat cards of an eliminated creature are not played.", rules: [no-combat-for-the-fallen]}
  CA-46:
    says: A spectator gives its strength to a living creature of the player's choice.
    rules: [play_spectator, spectators-join-the-living]
  CA-47: {says: "A spectator gives its player no power.", rules: [spectators-give-no-power]}
  CA-48: {says: "Nor does a combat card that lands on a spectator.", rules: [spectators-block-the-power]}
  CA-49:
    says: One player puts a spectator on the Magus, and its backer's next Magus card gives no power.
    rules: [spectators-block-the-power]
  CA-50: {says: "A referee is carried out first, and discarded afterwards.", rules: [officiate]}
  CA-51:
    says: The Magister reveals all secret bets on one living creature, which can change its backer.
    rules: [Magister]
  CA-52: {says: "A Prefect may bring the top combat card of a pile in any row to the hand.", rules: [Prefect]}
  CA-53:
    says: A player with no card to play passes, and shows the hand to all.
    rules: [pass, prove-a-pass, play-if-you-can]

  # Phase 3: discarding and drawing
  CA-54:
    says: Up to three combat cards of eliminated creatures may be discarded, in any order.
    rules: [discard-only-the-fallen, three-discards]
  CA-54a: {says: "A player who has passed may still choose to discard nothing.", rules: [discard-after-a-pass]}
  CA-55: {says: "Everyone sees each discard.", rules: [discard, shows_discards]}
  CA-56: {says: "After the discards, the hand is filled up to eight.", rules: [drawing, cards_to_draw]}
  CA-56a: {says: "A hand that is already full draws nothing.", rules: [cards_to_draw]}
  CA-57: {says: "The game stops as the last card is drawn, before any elimination.", rules: [last-card-ends-the-game]}

  # Phase 4: elimination
  CA-58: {says: "No creature falls until all the living have a card in the row.", rules: [fill-the-row-first]}
  CA-59: {says: "Once the row is full, its weakest creature falls.", rules: [elimination, weakest, eliminate]}
  CA-60: {says: "While two creatures tie for weakest, neither falls.", rules: [a-tie-spares-the-weakest]}
  CA-61: {says: "A creature falls only as a turn ends.", rules: [elimination]}
  CA-62: {says: "An elimination closes the round, and the next has an empty row.", rules: [elimination-ends-the-round]}

  # The end, and table talk
  CA-63: {says: "The game is over when the fifth creature falls and three are left.", rules: [last-round-ends-the-game]}
  CA-63a: {says: "More than three survive if the deck runs out.", rules: [last-card-ends-the-game]}
  CA-64: {says: "The end of the game reveals every secret bet.", rules: [finish]}
  CA-65: {says: "Only bets on surviving creatures pay.", rules: [gold]}
  CA-66: {says: "The most gold wins.", rules: [finish]}
  CA-67: {says: "Of players who tie for the most gold, the last to have had a turn wins.", rules: [turns_since, finish]}
  CA-68:
    says: Players may make deals, and need not keep them.
    untested: "A deal is talk, and changes nothing on the table."
  CA-69: {says: "A hand stays hidden until a rule shows it.", rules: [prove-a-pass]}
  CA-70: {says: "With the Amazon, Troll and Wyrm alive, green's 15 beats 12, 7, 6 and 2.", rules: [gold, finish]}

  # Powers
  CA-71:
    says: A backer who plays the creature's combat card chooses whether to use its power.
    rules: [playing-offers-the-power, offer_power]
  CA-72: {says: "Another player's card gives the power to nobody.", rules: [powers-are-for-the-backer]}
  CA-73: A card that a power moves or uncovers gives no power.
  CA-74: {says: "A power can do what a rule forbids.", rules: [Colossus, Daimon, Magus]}
  CA-75: {says: "The Amazon draws three cards.", rules: [Amazon]}
  CA-76: {says: "If the Amazon draws the last card, the game stops there.", rules: [Amazon, last-card-ends-the-game]}
  CA-77:
    says: The Colossus returns one of its backer's tokens, even from an eliminated creature.
    rules: [Colossus, take_back]
  CA-78: {says: "The card under a secret bet that the Colossus returns is discarded.", rules: [take_back_secret]}
  CA-79:
    says: The Cyclops sets aside a random half of an opponent's hand, rounded up, without seeing it.
    rules: [Cyclops, stun]
  CA-79a: Cards that are set aside cannot be bet, played or discarded.
  CA-80: {says: "They return between their holder's discards and draw.", rules: [stun-wears-off]}
  CA-81:
    says: The Daimon bets in an empty slot of any row so far, at that row's value.
    rules: [Daimon, no-bets-ahead]
  CA-81a: {says: "The Daimon's bet is never a secret one.", rules: [Daimon]}
  CA-82: {says: "In round 4, the Daimon's bet on the Unicorn in row 1 is worth 4.", rules: [Daimon, bet_value]}
  CA-83: {says: "The Ettin plays one more card.", rules: [Ettin]}
  CA-84: {says: "It does so only once in a turn.", rules: [Ettin]}
  CA-85: {says: "The Gorgon makes an opponent hand over a combat card of a named living creature.", rules: [Gorgon]}
  CA-86: {says: "An opponent who has none shows their hand to the Gorgon's backer alone.", rules: [Gorgon]}
  CA-86a: {says: "The backer keeps what they saw to themselves.", untested: "The game does not hear what players say."}
  CA-87: {says: "The Gorgon neither takes nor sees stunned cards.", rules: [Gorgon]}
  CA-88:
    says: The Magus lets this turn's three discards be combat cards of living creatures.
    rules: [Magus, three-discards]
  CA-89: {says: "Those discards form one stack, of which only the top shows.", rules: [Magus, a-stack-shows-its-top]}
  CA-90: {says: "The Seraphim uses the power of a creature that fell in this game.", rules: [Seraphim]}
  CA-91: {says: "With the Troll's power, the Seraphim picks up a Seraphim card.", rules: [Seraphim]}
  CA-92: {says: "The Titan looks at three cards from a hand of three or more, and keeps one.", rules: [Titan]}
  CA-93: {says: "The Titan does not reach stunned cards.", rules: [Titan]}
  CA-94: {says: "The Troll picks up a Troll card that shows in an earlier row.", rules: [Troll]}
  CA-95: {says: "The Unicorn swaps two showing combat cards of one creature, itself included.", rules: [Unicorn]}
  CA-96: {says: "Swapping the Wyrm's 4 with its 8 from the row before makes its strength 8.", rules: [Unicorn]}
  CA-97: {says: "The Wyrm discards another creature's top card, of either kind, from the current row.", rules: [Wyrm]}
  CA-98:
    says: The card beneath is unseen until the choice is made, and then gives the strength.
    rules: [Wyrm, combat_value]

  # The stalemate variant
  CA-99: Play goes on when the deck is empty, and hands get smaller.
  CA-100: {says: "It is a stalemate when nobody has a card to play.", rules: [nobody-can-play, can_go_on]}
  CA-100a:
    says: Anyone may declare a stalemate just before the round's opener moves.
    rules: [anyone-may-declare, declare_stalemate]
  CA-100b: {says: "One objection defeats the declaration.", rules: [anyone-may-object, object]}
  CA-101:
    says: The first stalemate shuffles row 1 into a deck, each player draws one, and play resumes.
    rules: [stalemate, stalemate_deal]
  CA-101a: {says: "The next stalemate uses the next row.", rules: [stalemate]}
  CA-102:
    says: After a stalemate a turn draws one card, though the Amazon still draws three.
    rules: [short-rations, stalemate_draw]

  # Rulings
  CA-R1:
    says: A turn has the four phases of the rules proper, and not the introduction's five.
    rules: [betting, playing, discarding, drawing, elimination]
  CA-R3:
    says: A tie for weakest lasts until a turn ends with one weakest creature.
    rules: [a-tie-spares-the-weakest]
  CA-R4:
    says: A new round is opened by the player after the one who closed the last.
    rules: [elimination-ends-the-round]
  CA-R5:
    says: A round that cannot be decided goes on until the deck runs out.
    rules: [a-tie-spares-the-weakest, last-card-ends-the-game]
  CA-R6:
    says: Once everyone has had an idle turn in a row, the next to pass must discard.
    rules: [discard-after-a-pass, count-idle-turns]
  CA-R7: {says: "A stalemate with no finished row to use ends the game.", rules: [no-row-to-recycle]}
  CA-R9: {says: "When the deck runs out, bets on every living creature pay in full.", rules: [gold]}
  CA-R10: {says: "Phase 1 has four choices, although the rulebook counts three.", rules: [betting, no_bet]}
  CA-R11: {says: "A bet worth nothing backs a creature that has no other.", rules: [bettors, backer]}
  CA-R12:
    says: A reveal counts for the card that is played in the same turn.
    rules: [powers-are-for-the-backer, expose]
  CA-R13: {says: "A turn with a secret bet keeps its draw and its elimination.", rules: [drawing, elimination]}
  CA-R14:
    says: A secret bet on an eliminated creature stays hidden, can be revealed, and pays nothing.
    rules: [reveal_bet, gold]
  CA-R15:
    says: The Magister may name any living creature, spares not even its player, and costs nobody a phase.
    rules: [Magister]
  CA-R16: {says: "A Prefect can pick up an eliminated creature's card, but not a spectator.", rules: [Prefect]}
  CA-R16a: {says: "A Prefect with nothing to pick up is still a card to play.", rules: [play-if-you-can]}
  CA-R17: {says: "When a top card is lifted, the one beneath counts again.", rules: [combat_value]}
  CA-R17a: {says: "When a creature's only card is lifted, the row is no longer full.", rules: [fill-the-row-first]}
  CA-R18: {says: "A spectator that has been covered blocks no power.", rules: [covers_a_spectator]}
  CA-R19: A hand may hold more than eight cards.
  CA-R20: {says: "The Amazon may be used on a short deck, and draws what is there.", rules: [Amazon]}
  CA-R21: {says: "A slot that the Colossus empties is open again.", rules: [take_back]}
  CA-R21a: {says: "The Colossus can return a revealed bet.", rules: [take_back_revealed]}
  CA-R21b:
    says: A secret bet that the Colossus returns in round 1 may be made again.
    rules: [take_back_secret, secret_bets]
  CA-R22: {says: "The Daimon's bet comes on top of the turn's own.", rules: [Daimon]}
  CA-R22a: {says: "The Daimon needs a token to place.", rules: [bets-need-a-token]}
  CA-R23: {says: "A second stun takes half of the cards that are still in the hand.", rules: [Cyclops]}
  CA-R23a:
    says: Stunned cards do not prevent a pass, and are not shown with it.
    rules: [play-if-you-can, prove-a-pass]
  CA-R24: {says: "The Ettin's second card may be any playable one, and may give another power.", rules: [Ettin]}
  CA-R24a: {says: "Using the Ettin with nothing to play is a pass.", rules: [Ettin, prove-a-pass]}
  CA-R25: {says: "The Gorgon's victim picks the card, and no third player sees it.", rules: [Gorgon]}
  CA-R26: {says: "Chance picks the Titan's three cards.", rules: [Titan]}
  CA-R26a: {says: "Stunned cards do not count toward the three that the Titan's victim must hold.", rules: [Titan]}
  CA-R27:
    says: The Magus discards no spectator or referee, and the last discard is the one that shows.
    rules: [Magus, a-stack-shows-its-top]
  CA-R28: {says: "In a borrowed power, the creature that it speaks of is the Seraphim.", rules: [Seraphim]}
  CA-R28a: {says: "The Ettin's power can be borrowed only once in a turn.", rules: [Seraphim]}
  CA-R29: {says: "The Unicorn can move the card just played, but no spectator.", rules: [Unicorn]}
  CA-R29a: {says: "Neither of the Unicorn's two cards need be in the current row.", rules: [Unicorn]}
  CA-R30:
    says: A card whose power has nothing to work on is played, and the power is not offered.
    rules: [offer_power]
  CA-R31: {says: "A turn that the end of the game cuts short is the latest turn.", rules: [turns_since, finish]}
  CA-R32:
    says: Limits on talk and on showing cards are for the players to keep.
    untested: "They change nothing on the table."
  CA-R33: {says: "The final example is laid out as any bets that give its five scores.", rules: [gold]}
  CA-R34: {says: "Chance fills whatever places the players have not agreed on.", rules: [line_up]}
  CA-R35: {says: "The Troll cannot pick up a spectator that lies in its column.", rules: [offer_power]}
  CA-R36: {says: "A stunned card that could be played holds off a stalemate.", rules: [can_go_on]}
