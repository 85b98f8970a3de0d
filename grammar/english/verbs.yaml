# What players and cards do. `nouns.yaml` explains the notation.
#
# A deed begins with its verb, which is written once and read in every form. So one line serves a command, a trigger,
# a restriction and a question about the past. With `be`, the subject is what the deed is done to.

deed:
  verb:
    - "{v:verb}"
    - "{v:verb} {what:cards}"
    - "{v:verb} (to/on/against) {whom:players}"
    - "{v:verb} {what:cards} on/to/against/at/from {whom:players}"
    - "{v:verb} {what:cards} on/onto/to/over/on_top_of {host:cards}"
    - "{v:verb} with/using {doer:cards}"
    - "{v:verb} {whom:players} with/using {doer:cards}"
    - "{v:verb} {what:cards} with/using {doer:cards}"
    - "{v:verb} {n:amount} {s:stat}"
    - "{v:verb} {whom:players} (for/by) {n:amount} {s:stat}"
    - "{v:verb} {n:amount} {s:stat} to {whom:players}"
    - "{v:verb} {s:stat}"
    - "{v:verb} {what:cards} (for/by) {n:number}"
  verb rare:
    - "{v:verb} on/with {what:cards}"
    - "{v:verb} (for) {n:amount}"
    - "{v:verb} {whom:players} (for/by) {n:amount}"
  verb so_many: ["make/place/declare/take {q:quantity} {v:happening}"]
  verb so_many more: ["make/place/declare/take {q:quantity} additional/extra/more {v:happening}"]
  verb passive:
    - be/get/become {v:verbed}
    - be/get {v:verbed} by {by:subject}
    - be/get {v:verbed} from {from:zone}
    - be {v:verbed} on/onto/over/on_top_of {host:cards}
    - suffer/receive a/an {v:happening}

  draw +draw: ["draw {what:cards}", draw]
  draw rare +draw: ["draw/pick_up {n:amount}", "pick up {what:cards}"]
  draw empty +draw: [draw (a_card) from an empty deck, try to draw (a_card) from an empty deck]
  draw passive +draw: [be drawn]
  draw_up +draw:
    - draw cards/back/cards_back up to {n:amount} (cards) (in_hand)
    - draw up to {n:amount} (cards) in hand
    - draw (cards) until you/they have/hold {n:amount} (cards) (in_hand/in_your_hand/in_their_hand)
    - refill your/their hand(s) to {n:amount} (cards)
  draw_up bare likely +draw: ["draw up to {n:amount} (card/cards)"]
  discard +discard: ["discard {what:cards}", discard]
  discard rare +discard: ["discard {n:amount}"]
  discard passive +discard: [be discarded]
  discard_down +discard:
    - discard (cards) down to {n:amount} (cards) (in_hand)
    - discard (cards) until you/they have/hold {n:amount} (cards) (left/in_hand/in_your_hand/in_their_hand)
  discard picked +discard: ["choose/pick {what:cards} for {whom:players} to discard"]
  discard own +discard: ["choose and discard(s) {what:cards}"]
  mill +mill: ["mill {what:cards}"]
  mill rare +mill: ["mill {n:amount}"]
  destroy +destroy: ["destroy/kill {what:cards}"]
  destroy own +destroy: ["sacrifice {what:cards}"]
  destroy passive +destroy: [be destroyed/killed/sacrificed, die, "be destroyed/killed by {by:subject}"]
  banish +banish: ["banish/exile {what:cards}", "remove {what:cards} from (the) game/play"]
  banish passive +banish: [be banished/exiled, be removed from the game]

  move: ["put/place/send/return/move/add {what:cards} {to:destination}"]
  move rare: ["put/place/send/return/move/add {what:some_of_them} {to:destination}"]
  move twofold:
    - put/place/send/return/add {what:cards} {to:destination} (,) and {rest:cards} {elsewhere:destination}
    - put/place/send/return/add {what:some_of_them} {to:destination} (,) and {rest:cards} {elsewhere:destination}
  move shuffled: ["shuffle {what:cards} (back) into {z:zone}"]
  move anew: ["shuffle/reshuffle {what:cards} to_form/to_make/into/as a new {p:place}"]
  move passive: ["be put/placed/sent/returned/moved/added {to:destination} ", "go {to:destination}"]
  move passive from: ["be put/sent/returned/moved {to:destination} from {from:zone}"]
  move passive arriving +field: [enter (play), come into play]
  move passive entering: ["enter {z:owned_zone}"]
  move passive leaving: ["leave {from:zone}"]
  move passive leaving +field: [leave play]
  give +hand: ["give/pass/hand {what:cards} to {whom:players}", "give {whom:players} {what:cards}"]
  give left +hand: ["pass {what:cards} (to_the) left"]
  give right +hand: ["pass {what:cards} (to_the) right"]
  take rare +hand: ["take/steal/keep {what:cards}", "take/steal {what:cards} from {whom:players}"]
  deal +draw: ["deal {what:cards} to {whom:players}", "deal {whom:players} {what:cards}"]
  draw dealt +draw: ["be dealt {what:cards}"]
  swap +hand: ["swap/exchange/trade/switch hands with {whom:players}"]
  control +field: ["gain/take control of {what:cards}"]
  shuffle: ["shuffle {z:zone}"]
  shuffle +deck: [shuffle]
  search: ["search {z:zone} for {what:cards}"]
  reveal: ["reveal/show {what:cards}", "reveal/show {what:cards} to {whom:players}", "show {whom:players} {what:cards}"]
  look: ["look at {what:cards}"]
  choose: ["choose/pick/select {what:subject}"]
  create: ["create {what:cards}", "create {what:cards} {to:destination}"]
  create copied:
    - create {n:amount} copy/copies of {what:cards}
    - create/add/put/shuffle {n:amount} copy/copies of {what:cards} {to:destination}
  create rare: ["summon/gain {what:cards}"]
  repeat: ["copy/repeat the effect(s) of {what:cards}", "copy {what:cards}"]
  repeat owned: ["copy/repeat {what:cards_own} effect(s)"]

  gain:
    - gain/get/receive/regain/recover/restore/score/earn {n:amount} (extra/additional/more/bonus) {s:stat}
    - gain/get/receive/regain/score/earn an extra/additional {n:amount} {s:stat}
    - gain/get/regain/score/earn {s:stat}
    - give {whom:subject} {n:amount} {s:stat}
    - put/place/add {n:amount} {s:stat} on/onto/to {whom:subject}
    - restore/give {n:amount} {s:stat} to {whom:subject}
  gain rare: ["heal/take/add {n:amount} {s:stat}", "get/gain + {n:amount} {s:stat}"]
  gain scored: ["add {n:amount} (point/points) to {whose:whose} {s:stat}", "increase {whose:whose} {s:stat} by {n:amount}"]
  gain loss: ["lose {n:amount} {s:stat}", "lose {s:stat}", "remove {n:amount} {s:stat} from {whom:subject}"]
  gain loss all: ["lose all (of) (your/their/its) {s:stat}", "remove all {s:stat} from {whom:subject}"]
  gain loss half: ["lose half (of) your/their {s:stat} (,) (rounded_down)"]
  gain loss half up: ["lose half (of) your/their {s:stat} (,) rounded up"]
  gain twofold: ["gain/get/receive {n:amount} {s:stat} and {m:amount} {other:stat}"]
  gain twofold loss: ["lose {n:amount} {s:stat} and {m:amount} {other:stat}"]
  transfer: ["pay {n:amount} {s:stat} to {whom:players}", "pay {whom:players} {n:amount} {s:stat}"]
  gain loss scored:
    - subtract/deduct/take/remove {n:amount} (point/points) from/off {whose:whose} (own) {s:stat}
    - reduce/decrease {whose:whose} {s:stat} by {n:amount}
  tally:
    - add {n:amount} to (the) {s:figure}
    - increase/raise (the) {s:figure} by {n:amount}
  tally loss:
    - subtract/remove {n:amount} from (the) {s:figure}
    - decrease/reduce/lower (the) {s:figure} by {n:amount}
  tally set: ["set/reset (the) {s:figure} to {n:amount}"]
  forfeit rare: ["lose {what:cards}"]
  steal: ["steal/take/drain {n:amount} {s:stat} from {whom:players}"]
  pay: ["pay/spend {n:amount} {s:stat}", "pay/spend {s:stat}"]
  set: ["set {whose:whose} {s:stat} (total) to {n:amount}"]
  set doubled: ["double {whose:whose} {s:stat} (total)"]
  swap_totals: ["swap/exchange/switch {s:stat} (totals) with {whom:players}"]
  mark: ["become {state:adjective}", "become {state:state}", "turn/make {what:cards} {state:adjective}"]
  mark rare: ["be {state:state}"]

  damage +damage:
    - deal/inflict/do {n:amount} (points_of) damage to {whom:subject}
    - hit/strike {whom:subject} for {n:amount} damage
    - deal {whom:subject} {n:amount} damage
    - deal/inflict {n:amount} damage
    - deal damage
    - deal damage to {whom:subject}
    - deal damage equal to {n:amount} to {whom:subject}
  damage further +damage: ["deal {n:amount} more/additional/extra (damage)", "deal an additional/extra {n:amount} (damage)"]
  damage rare +damage: ["deal {n:amount}", "deal {n:amount} to {whom:subject}"]
  damage anything +damage: ["deal {n:amount} damage to any target"]
  damage twofold +damage: ["deal {n:amount} damage to {whom:subject} and {m:amount} (damage) to {other:subject}"]
  damage passive +damage:
    - take/suffer/receive {n:amount} (points_of) damage
    - take/suffer/receive (any) damage
    - take damage from {by:subject}
    - be dealt {n:amount} damage
    - be dealt damage
    - be damaged
  damage passive that +damage: [take/suffer that/the damage]
  damage passive sized +damage: ["take/suffer {q:bounds} damage", "take/suffer {q:bounds} damage {x:at_once}"]
  damage sized +damage: ["deal {q:bounds} damage", "deal {q:bounds} damage {x:at_once}"]
  damage passive rare +damage: ["take {n:amount}"]
  prevent: [prevent it/that, prevent (all_of) that/the damage, "prevent {n:amount} (of_it/of_that_damage/damage)"]
  prevent reduced: ["reduce it/that_damage/the_damage by {n:amount}"]
  cancel: ["cancel/negate/counter/stop it/that", "cancel/negate/counter/stop that/the/an/a/target {v:happening}"]
  cancel card rare: ["cancel/negate/counter {what:cards}"]

  win: [win (the_game) (immediately)]
  win lost: [lose (the_game) (immediately), be eliminated (from_the_game), be knocked out, be out (of_the_game)]
  oust rare: ["eliminate/defeat/knock_out {whom:players}"]
  skip: ["skip/lose/miss your/their/a/the (next) {p:phase}"]
  skip other: ["skip {whom:players}", "skip {whom:players} 's (next) {p:phase}"]
  skip counted: ["skip/lose/miss your/their {nth:ordinal} {p:phase}"]
  skip draw +draw: [skip your/their/the (next) draw, "skip your/their {nth:ordinal} draw"]
  extra_turn: ["take/get {n:amount} extra/additional turn(s) (after_this_one)", take/get another turn, go/play again]
  extra_turn bounded: ["take/get {q:bounds} extra/additional turn(s)", take/get extra/additional turns]
  end_phase: ["end the/your/their/this {p:phase}"]
  reverse: [reverse the turn order, reverse (the) order/direction of play, reverse direction]
  roll: ["roll (a/an) {d:dice}", roll a die/dice, "roll a/an {sides:number} sided die/dice"]
  flip: [flip/toss a coin]
  another_rule: ["add/draw another/an_additional/a_second/an_extra {r:drawn_rule}"]

at_once:
  word: [at once, at a time, from/in/with one/a/a_single/any_one attack/hit/blow/source]
