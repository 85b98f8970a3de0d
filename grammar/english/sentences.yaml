# Effects and rules. `nouns.yaml` explains the notation.
#
# Levels fix the scope of each word. A sentence holds a sequence, and a sequence holds steps. So a leading "if" or "may"
# covers the rest of its sentence, and a trailing "if" or "for each" is read only where there is one step to cover.

effect:
  same: ["{x:sequence}"]
  then: ["then/also (,) {e:effect}"]
  conditional: ["if {c:condition} (,) {e:effect}", "{e:step} (,) if {c:condition}"]
  conditional otherwise: ["if {c:condition} , {e:sequence} ;/, otherwise (,) {other:sequence}"]
  conditional not: ["unless {c:condition} , {e:sequence}", "{e:step} (,) unless {c:condition}"]
  instead: ["if {c:condition} , {e:sequence} instead", "if {c:condition} , instead {e:sequence}"]
  or_if: ["{e:plain_step} , or {n:amount} (damage) (instead) if {c:condition}"]
  otherwise: ["otherwise/if_not (,) {e:effect}"]
  if_done: ["if/when you/they do/does/did (so) (,) {e:effect}", "if a/that player does (,) {e:effect}"]
  if_done not: ["if you/they {x:do_not} (,) {e:effect}", "if you/they can't/cannot , {e:effect}"]
  on_a_roll: ["on (a/an) (roll_of) (a) {q:comparison} , {e:effect}"]
  ransom: ["{e:step} unless {who:players} {price:deed}"]
  for_each: ["for each/every {c:counted} , {e:sequence}"]
  where_x: ["{e:sequence} (,) where x is {n:amount}", "{e:sequence} (,) where x is equal to {n:amount}"]
  modes: ["choose one :/- {m:modes}"]
  delayed: ["{m:moment} , {e:sequence}", "{e:step} {m:moment}"]
  lasting_rule: ["{d:duration} , {r:rule}"]
  lasting_trigger: ["when/whenever/each_time/every_time {h:occurrence} {d:duration} , {e:effect}"]
  lasting_trigger once: ["the next time {h:occurrence} {d:duration} , {e:effect}", "the next time {h:occurrence} , {e:effect}"]
  lasting_rule rare: ["{d:duration} , {r:game_rule}", "{r:game_rule} {d:duration}"]
  proviso once: ["activate/use/do this (ability/effect) only once {per:per}", "activate only once {per:per}"]
  proviso: ["activate/use this ability/effect only {t:time}", "activate only {t:time}"]

modes:
  modes: ["{a:sequence} ; (or) {b:modes}", "{a:sequence} (,) or {b:last_mode}", "{a:sequence} ; (or) {b:last_mode}"]

last_mode:
  modes: ["{a:sequence}"]

sequence:
  same: ["{x:step}", "{x:closing_step}"]
  steps: ["{a:step} {j:joiner} {b:later_steps}"]
  steps parted: ["{a:step} , (and) then {b:scaled_step}"]
  either_step rare: ["(either) {a:plain_step} or {b:plain_step}"]

later_steps:
  same: ["{x:plain_step}", "{x:closing_step}"]
  steps: ["{a:step} {j:joiner} {b:later_steps}"]
  steps parted: ["{a:step} , (and) then {b:scaled_step}"]
  conditional rare: ["if {c:condition} , {e:sequence}"]
  may: ["may {e:sequence}"]
  lasting: ["{p:properties} {d:duration}"]

joiner:
  word: [and (then), ", (and) (then)", then, ; (then)]

closing_step:
  may: ["{who:players} may/can (choose_to) {e:sequence}"]
  bargain: ["{price:price} to {e:sequence}"]

price:
  same: ["{x:plain_step}"]
  steps: ["{a:plain_step} and/, {b:price}"]

step:
  same: ["{x:plain_step}", "{x:scaled_step}"]

scaled_step:
  scaled: ["{e:plain_step} for each/every {c:counted}", "{e:plain_step} per {c:counted}"]
  scaled every: ["{e:plain_step} for every {size:number} {c:counted}"]
  repeated: ["{e:plain_step} {q:times}"]

plain_step:
  same: ["{x:game_effect}"]
  act:
    - (first/immediately) {d:deed} (anyway/as_well/too)
    - "{who:subject} (each/also/must/then/immediately/still/automatically/has_to/have_to) {d:deed} (anyway/as_well/too)"
  act caused: ["make(s)/force(s) {who:players} (to) {d:deed}"]
  tally: ["(the) {s:figure} increases/rises/goes_up by {n:amount}"]
  tally loss: ["(the) {s:figure} decreases/falls/goes_down by {n:amount}"]
  tally set: ["(the) {s:figure} becomes/resets_to {n:amount}"]
  act equal: ["{d:deed} equal to {n:amount}", "{who:subject} {d:deed} equal to {n:amount}"]
  bonus: ["+ {n:number} {s:stat}"]
  bonus cards +draw: ["+ {n:number} card(s)"]
  becomes: ["{whose:whose} {s:stat} (total) become(s) {n:amount}"]
  lasting: ["{who:subject} (each/all/also) {p:properties} {d:duration}", "{r:general_rule} {d:duration}"]
  lasting ordered: ["{r:ordered_change} {d:duration}"]
  lasting ordered rare: ["{r:ordered_change}"]
  loan +field: ["gain/take control of {what:cards} {d:duration}"]
  lasting given: ["give {who:subject} {p:boosts} {d:duration}"]
  lasting given rare: ["give {who:subject} {p:boosts}"]
  lasting rare: ["{who:subject} (each/all/also) {p:properties}"]
  next_deed against:
    - the next {v:happening} (made) against {whom:players} {p:properties}
    - the next {v:happening} (made) against {whom:players} {d:duration} {p:properties}
    - the next {v:happening} (made) against {whom:players} {p:properties} {d:duration}
  next_deed made:
    - the next {v:happening} (that) {whose:players} make(s) {p:properties}
    - the next {v:happening} (that) {whose:players} make(s) {d:duration} {p:properties}
  next_deed: ["{whose:whose} next {v:happening} {p:properties}", "{whose:whose} next {v:happening} {d:duration} {p:properties}"]
  next_deed last: ["{whose:whose} next {v:happening} {p:properties} {d:duration}"]
  lasting inner: ["{who:some_cards} {d:duration} {p:properties}"]
  ward +damage:
    - prevent the next {n:amount} damage {who:subject} would take {d:duration}
    - prevent the next {n:amount} damage (that_would_be) dealt to {who:subject} {d:duration}
  end_phase: ["your/their/the {p:phase} ends/is_over (immediately)"]
  game_ends drawn: [the game ends in a draw/tie, the game is a draw/tie, the game is drawn]
  game_ends: [the game ends/is_over (immediately)]
  reversal: [the turn order reverses/is_reversed, (the) order/direction of play reverses/is_reversed, play reverses]

ordered_change:
  stat_is:
    - "{c:scaling} {whose:cards_own} {s:stat}"
    - "{c:scaling} the {s:stat} of {who:some_cards}"
  stat_is set:
    - set/change {whose:cards_own} {s:stat} to {n:amount}
    - set/change the {s:stat} of {who:some_cards} to {n:amount}
  stat_is add:
    - increase/raise {whose:cards_own} {s:stat} by {n:amount}
    - increase/raise the {s:stat} of {who:some_cards} by {n:amount}
  stat_is subtract:
    - reduce/decrease/lower {whose:cards_own} {s:stat} by {n:amount}
    - reduce/decrease/lower the {s:stat} of {who:some_cards} by {n:amount}

scaling:
  change multiply double: [double]
  change multiply triple: [triple]
  change divide double: [halve]

# ---------------------------------------------------------------- standing rules

rule:
  same: ["{x:standing_rule}", "{x:deck_rule}", "{x:trigger}"]
  timed: ["{t:time} , {r:standing_rule}", "{r:standing_rule} (,) {t:time}"]
  timed trigger: ["{t:time} , {r:trigger}"]
  timed despite: ["{r:standing_rule} {t:time} (,) despite (the) {name:rule_name} (rule)"]
  alternative open rare: ["{who:players} may/can {e:sequence} instead_of/rather_than {other:doing}"]
  inverted: ["(the) {e:extreme} {g:stat} wins (,) instead_of/rather_than/not the lowest/highest"]
  time_limit: ["the/a/each game lasts (at_most/only/no_more_than/a_maximum_of/for) {s:elapsed}"]
  timed only: ["{r:standing_rule} only {t:time}"]
  timed rare: ["{t:time} , {r:game_rule}", "{r:game_rule} {t:time}"]
  replacing: ["{r:standing_rule} (,) instead/than_usual/rounded_down", "{r:standing_rule} (,) instead_of/rather_than/not (the_usual) {n:number}"]
  ability open: ["{price:price} : {e:effect}"]
  ability open limited:
    - "{q:times} {per:per} :/, {price:price} : {e:effect}"
    - "{q:times} {per:per} : {e:effect}"
  offer open:
    - "{q:times} {per:per} (,) {who:players} may/can {e:sequence}"
    - "{q:times} {per:per} (,) {t:time} , {who:players} may/can {e:sequence}"
    - "{t:time} , {who:players} may/can {e:sequence} {q:times} {per:per}"
  offer open rare:
    - "{who:players} may/can {e:closing_step} (,) {q:times} {per:per}"
    - "{who:players} may/can {e:closing_step}"
    - "{t:time} , {who:players} may/can {e:closing_step}"
  offer open rare elsewhere: ["{who:players} may/can {e:sequence}", "{t:time} , {who:players} may/can {e:sequence}"]
  offer open rare plain: ["{who:players} may/can {e:step} (,) {q:times} {per:per}"]
  state open: ["when/whenever/as_soon_as/once {c:condition} , {e:effect}", "{e:step} when/as_soon_as/once {c:condition}"]
  state open rare: ["after {c:condition} , {e:effect}", "{e:step} after {c:condition}"]
  doer first open rare: ["the first player/one to {d:deed} {e:consequence}"]
  at_time open: ["when time runs_out/is_up , {e:effect}"]
  when_played open rare: ["{what:cards} {e:played_effect}"]
  state open rare layer: ["if {c:condition} (,) {e:effect}", "{e:step} if {c:condition}"]
  standing open rare: ["{who:players} {e:consequence}"]
  race open: ["the first player/one to {p:predicate} {e:consequence}"]

played_effect:
  act: ["{d:deed}"]
  act caused: ["make(s)/force(s) {who:players} (to) {d:deed}"]
  steps: ["{a:played_effect} and {b:later_steps}"]

consequence:
  same: ["{x:sequence}"]
  lasting: ["{p:properties} {d:duration}"]
  may: ["may {e:sequence}"]
  must: ["must (then/also/immediately) {e:sequence}"]

trigger:
  on_event open: ["when/whenever/after/each_time/every_time/any_time {h:occurrence} , {e:effect}"]
  on_event open trailing: ["{e:step} when/whenever/after/each_time/every_time {h:occurrence}"]
  on_event open rare layer: ["if {h:occurrence} , {e:effect}"]
  on_event open before: ["before {h:occurrence} , {e:effect}"]
  on_event open counted:
    - the {nth:ordinal} time {h:occurrence} {per:per} , {e:effect}
    - the {nth:ordinal} time {per:per} (that) {h:occurrence} , {e:effect}
  on_event open once: ["once {per:per} , when/whenever/after {h:occurrence} , {e:effect}"]
  on_event open gerund: ["after/when/on {h:own_doing} , {e:effect}"]
  on_event open cause: ["{h:own_doing} {e:sequence}"]
  doer open rare: ["(a/any/each) player/players/anyone who {d:deed} {e:consequence}", "whoever {d:deed} {e:consequence}"]
  at_moment open: ["{m:moment} (,) {e:effect}", "{e:step} {m:moment}", "{who:players} {m:moment} {e:consequence}"]
  at_moment open provided: ["if/when {c:condition} {m:moment} , {e:effect}"]
  at_moment open closing: ["the game ends/is_over {m:moment} (,) and/;/, {e:sequence}"]
  each_taken open +winnings: ["each/every {kind:nominal} (that) {who:players} take(s)/win(s)/capture(s) {e:sequence}"]
  card_doer open rare: ["a/an/any/each {who:nominal} that/which {d:deed} {e:consequence}"]
  in_a_state open undone: ["if/when/whenever {who:players} {m:threshold} their/your/a {p:phase} without {d:doing} , {e:effect}"]
  at_moment open rare: ["{e:closing_step} {m:moment}"]
  in_a_state open:
    - if/when/whenever {who:players} {m:threshold} their/your/a {p:phase} with {h:holding} , {e:effect}
  in_a_state open those:
    - (a/any/each) player/players/anyone who {m:threshold} their/a {p:phase} with {h:holding} {e:consequence}
  every_nth open: ["every {nth:ordinal} {p:phase} , {e:effect}", "every {nth:number} {p:phase} , {e:effect}"]
  each_turn open rare: ["{per:per} , {e:effect}", "{e:step} {per:per}"]
  replacement open:
    - if/when/whenever {h:prospect} , {e:sequence} (instead)
    - if/when/whenever {h:prospect} , instead {e:sequence}
  replacement open once: ["the first time {h:prospect} {per:per} , {e:sequence} (instead)"]
  replacement open gerund: ["instead of {h:own_doing} , {e:sequence}"]
  diversion: ["{who:subject} {d:deed} instead_of/rather_than {other:doing}"]
  diversion relative:
    - a/an/any/each {who:nominal} that/which {cause:deed} {d:deed} instead_of/rather_than {other:doing}
    - a/an/any/each {who:nominal} that/which {cause:deed} {d:deed} instead_of/rather_than {v:verbed}
  diversion passive: ["{who:subject} {d:deed} instead_of/rather_than {v:verbed}"]
  rerouting:
    - "{v:participle} {kind:nominal} go(es)/is_put/are_put/is_sent/are_sent {to:destination} instead"
    - "{v:participle} {kind:nominal} go(es)/is_put/are_put/is_sent/are_sent {to:destination} instead_of/rather_than (to/into) {z:zone}"

tie:
  word:
    - in (the) case/event of a tie/draw
    - if there is/'s a tie
    - if the game ends in a tie/draw
    - if (the) players/scores/game is/are tied
    - on/in a tie

threshold:
  moment start: [start(s)/begin(s)]
  moment end: [end(s)/finish(es)]

occurrence:
  occurrence: ["{who:subject} (successfully) {d:deed}", "{who:subject} {d:deed} {t:time}"]
  occurrence either: ["{who:subject} {d:deed} or {other:deed}"]
  occurrence damage +damage: [damage is dealt, "damage is dealt to {who:subject}"]

prospect:
  occurrence: ["{who:subject} would {d:deed}", "{who:subject} would {d:deed} {t:time}"]
  occurrence damage +damage: [damage would be dealt, "damage would be dealt to {who:subject}"]

own_doing:
  occurrence: ["{d:doing}"]

standing_rule:
  same: ["{x:general_rule}"]
  having: ["{who:subject} (each/also/all) {p:properties}"]
  having rare: ["{p:properties}"]
  deeds_have: ["(all/each/every) {v:happening} {p:properties}", "{whose:whose} {v:happening} {p:properties}"]
  deeds_have against: ["(all/each/every) {v:happening} (made) against/on {whom:players} {p:properties}"]
  deeds_have first: ["the first {v:happening} (of) {per:per} {p:properties}", "{whose:whose} first {v:happening} (of) {per:per} {p:properties}"]
  deeds_have none: ["no (single) {v:happening} {p:properties}"]
  deeds_have with:
    - "{v:happening} (made) with/by {doer:cards} {p:properties}"
    - "{v:happening} that contain(s)/include(s)/use(s) {doer:cards} {p:properties}"
  setting verb: ["set/change (the) {s:setting} to {c:new_number}"]
  tie_break:
    - "{x:tie} , {who:players} win(s) (the_game)"
    - ties go to {who:players}
    - ties are won by {who:players}
    - "{who:players} win(s) (all) ties"
  tie_break gauged: ["ties are broken/decided by (the) {e:extreme} {g:gauge}"]
  only_those: ["only {who:subject} may/can {d:deed}"]
  nobody: ["nobody/no_one/no_player {d:deed}"]
  leads: ["{who:players} go(es)/play(s) first", "{who:players} take(s) the first turn"]
  leads always: ["{who:players} go(es)/play(s) first {per:per}"]
  dealing +hand: ["deal {what:cards} to {who:players}", "deal {who:players} {what:cards}"]
  target_score:
    - play (up) to {n:number} (point/points)
    - (the/a/each) game/match is/goes (played) (up) to {n:number} (point/points)
  opening_hand +hand: ["(the/your/each_player_'s) starting/opening hand(s) (size) is/are/has/have/contain(s) {n:amount} (cards)"]
  starting:
    - (the/each_player_'s/everyone_'s) starting {s:stat} (total/totals) is/are {n:amount}
    - (each_player_'s/everyone_'s/your) {s:stat} (total/totals) start(s)/begin(s) at {n:amount}
    - players/each_player/everyone has/have {n:amount} {s:stat} at the start/beginning of the game
  hand_limit +discard:
    - (the/your/each_player_'s) maximum_hand_size/hand_limit is {n:amount} (cards)
    - hands/hand_size is/are limited_to/capped_at {n:amount} (cards)
  hand_limit none +discard: [there is no maximum_hand_size/hand_limit, players have no maximum_hand_size/hand_limit]
  room: ["{z:owned_zone} may/can (only) hold/contain {what:cards}"]
  room not: ["{z:owned_zone} {x:cannot} hold/contain {what:cards}"]
  no_combination: ["{x:combination} (attack/attacks/hand/hands) is/are not_allowed/not_permitted/forbidden/banned"]
  exchanged: ["{who:cards} is/are {state:adjective} instead of {other:cards}", "{who:cards} is/are {state:noun} instead of {other:cards}"]
  hand_limit timed +discard:
    - nobody/no_one/no_player may/can hold/have/keep more than {n:amount} cards (in_hand) at the end of their/a/the turn
  surcharge:
    - as an additional cost to {d:deed} , {price:price}
    - "{who:players} must (first/also) {price:price} to/in_order_to {d:deed}"
    - to/in_order_to {d:deed} , {who:players} must (first/also) {price:price}
  toll: ["{d:doing} costs {n:amount} {s:stat}", "it costs {n:amount} {s:stat} to {d:deed}"]
  only_if: ["{v:verb} this (card) only {t:time}"]
  obligation:
    - "{who:subject} must {d:deed} (each_turn/every_turn) (,) if able/possible"
    - "{who:subject} must {d:deed} (each_turn/every_turn) if they/you/it can"
    - "{who:subject} must {d:deed} each/every turn"
  obligation rare: ["{who:subject} must {d:deed} during/in/on {s:span}"]
  echo: ["{which:effects} happen(s)/trigger(s)/resolve(s) {q:times}"]
  echo limited: ["{which:effects} (can/may) happen(s)/trigger(s)/resolve(s) {q:times} {per:per}"]
  echo never: ["{which:effects} {x:do_not} happen/trigger/resolve", "{which:effects} do/does nothing"]

general_rule:
  setting:
    - "(the/all/each) {s:setting} is/are/becomes {c:change}"
    - "{whose:whose} {s:setting} is/are/becomes {c:change}"
  setting named:
    - (a/an/the/all/each) {s:thing} deal(s)/do/does/has/have/cost(s)/is_worth/are_worth/score(s)/give(s) {n:amount} {unit:unit}
  setting named more rare:
    - (a/an/the/all/each) {s:thing} deal(s) {c:damage_change}
    - "{whose:whose} {s:thing} deal(s) {c:damage_change}"
    - (a/an/all/each) {s:thing} {v:happening} deal(s) {c:damage_change}
  settings: ["{a:thing} and {b:thing} (each/both) deal {c:damage_change}"]
  all_amounts: ["(all) {v:verbing} is {c:change}"]
  stat_is rare:
    - "{whose:whose} {s:stat} is/are {c:change}"
    - "{whose:cards_own} {s:stat} is/are/become(s) {c:change}"
    - the {s:stat} of {who:some_cards} is/are/become(s) {c:change}
  all_damage +damage:
    - (all) damage (dealt) by/from {by:subject} is {c:change}
    - (all) {by:core} damage is {c:change}
    - (all) damage (dealt) is {c:change}
    - (all) damage (dealt) to {who:subject} is {c:change}
    - (all) damage (that) {who:subject} take(s) is {c:change}
  all_damage prevented +damage:
    - prevent all damage (that_would_be_dealt/dealt)
    - prevent all damage (that_would_be) (dealt) to {who:subject}
    - prevent all damage (that) {who:subject} would take
  set_aside:
    - (the) {r:rule_name} (rule) {x:do_not} apply
    - (the) {r:rule_name} (rule) {x:do_not} apply to {who:subject}
    - ignore (the) {r:rule_name} (rule)
    - "{who:players} don't_have_to/doesn't_have_to/do_not_have_to/does_not_have_to/need_not/needn't {r:rule_name}"
    - "{who:players} no longer has/have/need(s) to {r:rule_name}"
    - there is no {r:rule_name} (rule)
    - "{who:subject} ignore(s) (the) {r:rule_name} (rule)"
  no_deeds:
    - (all) {v:happening} is/are not_allowed/not_permitted/forbidden/banned/prohibited
    - (there_is/there_are) no {v:happening} (is/are) (allowed/permitted)
    - no {v:happening} may/can be made/placed/declared/taken
    - "{v:happening} {x:cannot} be made/placed/declared/taken"
  no_deeds gerund: ["{d:doing} is not allowed/permitted", "{d:doing} is forbidden", "no {d:doing}"]

effects:
  effects keyword: ["(all/each/every) {k:keyword} (effect/effects/ability/abilities)", "{whose:whose} {k:keyword} (effect/effects/ability/abilities)"]
  effects triggered: [(all/each/every) triggered effect(s)/ability/abilities, (all/each/every) trigger(s)]
  effects death +destroy: [(all/each/every) death trigger(s)/effect(s)/ability/abilities]
  effects caused: ["(all/each/every) effect(s)/ability/abilities that trigger(s)/happen(s) when/whenever {h:occurrence}"]

properties:
  same: ["{x:property}"]
  both: ["{a:property} and/but/, {b:properties}"]

property:
  same: ["get(s)/has/have/gain(s) {x:boosts}"]
  same rare: ["give(s)/provide(s) {x:boosts}"]
  boost loss: ["lose(s) {b:amounts}"]
  boost set: ["has/have {b:amounts}", "has/have (a) {s:stat} (of) {n:amount}", "count(s) as {s:stat} {n:amount}"]
  boost gained: ["gain(s)/get(s) {b:amounts}"]
  boost set worth: ["is_worth/are_worth/count(s)/counts_as/count_as/score(s)/cost(s)/give(s) {n:amount} {s:stat} (each)"]
  boost equal: ["gain(s)/get(s) (extra/additional) {s:stat} equal to {n:amount}"]
  boost equal loss: ["lose(s) {s:stat} equal to {n:amount}"]
  boost set equal: ["has/have/is_worth/are_worth/score(s) {s:stat} equal to {n:amount}"]
  boost changed: ["is_worth/are_worth/count(s)/score(s)/has/have {c:multiple} {s:stat}"]
  boost worth_more: ["is_worth/are_worth/score(s) {n:amount} more/extra/additional {s:stat}"]
  worth +worth: ["is_worth/are_worth/count(s)/score(s) {n:amount} (each)", "is_worth/are_worth/count(s)/score(s) {c:multiple}"]
  worth +worth nothing: [is_worth/are_worth/count(s)/score(s) nothing]
  ranking +rank: [is/are/rank(s) low]
  ranking high +rank: [is/are/rank(s) high]
  allowance: ["get(s)/has/have/may_make/can_make/may_take/can_take {n:amount} {s:allowance} each/every/per/a turn"]
  allowance more:
    - get(s)/has/have/may_make/can_make/may_take/can_take {n:amount} more/extra/additional {s:allowance} each/every/per/a turn
  scaled: ["{p:property} for each/every {c:counted}"]
  cost +cost: ["cost(s) {c:price_change} (to_play/to_cast/to_summon/to_buy)"]
  cost free +cost: [is/are free (to_play/to_cast), cost(s) nothing (to_play/to_cast)]
  dealing +damage:
    - deal(s)/do/does/inflict(s) {c:damage_change}
    - deal(s)/do/does/inflict(s) {c:damage_change} to/against {whom:subject}
    - get(s) {c:damage_change} against {whom:subject}
  dealing capped +damage: ["{x:cannot} deal more than {n:amount} damage"]
  dealing capped positive +damage: ["can/may deal more than {n:amount} damage", "deal(s) more than {n:amount} damage"]
  taking +damage: ["take(s) {c:damage_change}", "take(s) {c:damage_change} from {by:subject}"]
  taking capped +damage: ["{x:cannot} take more than {n:amount} damage", "{x:cannot} take more than {n:amount} damage {y:at_once}"]
  taking capped positive likely +damage: ["can/may take more than {n:amount} damage", "can/may take more than {n:amount} damage {y:at_once}"]
  being: ["is/are (also) {state:adjective} (too/cards)", "is/are {state:state}"]
  being not: ["is_not/are_not/isn't/aren't/is_no_longer/are_no_longer {state:adjective}"]
  being not rare: ["is_not/are_not/isn't/aren't/is_no_longer/are_no_longer {kind:noun}"]
  untargetable: ["{x:cannot} be targeted/chosen", "{x:cannot} be targeted/chosen by {by:subject}", "{x:cannot} be the target of {by:subject}"]
  counts_as: ["is/are/count(s)/become(s) (also) (as) (a/an) {kind:noun} (too)"]
  silenced: [lose(s) all (its/their) abilities/effects/text, has/have no abilities/effect/effects/text]
  loses_keyword: ["lose(s) {k:keyword}"]

  forbid: ["{x:cannot} {d:deed}", "{x:cannot} {d:deed} or {other:deed}"]
  forbid plain rare: ["{x:do_not} {d:deed}"]
  how_often: ["{x:cannot} {d:deed} {per:per}", "{x:cannot} {d:deed} {q:times} {per:per}"]
  permit: ["may/can (also/always) {d:deed}", "may/can {d:deed} at any time"]
  permit even: ["may/can {d:deed} (,) even if/when/though {c:condition}"]
  permit rather: ["may/can {d:deed} instead_of/rather_than {other:doing}"]
  permit only: ["may/can only {d:deed}"]
  permit despite: ["may/can {d:deed} despite/ignoring/regardless_of (the) {r:rule_name} (rule)"]
  how_often positive:
    - may/can {d:deed} {per:per}
    - may/can {d:deed} {q:times} {per:per}
    - may/can {d:deed} {q:times}
  how_often positive only: ["may/can only {d:deed} {per:per}", "may/can only {d:deed} {q:times} {per:per}"]
  capacity: ["{x:cannot} have/hold/control {what:cards} (at_a_time/at_once)"]
  capacity positive: ["may/can (only) have/hold/control {what:cards} (at_a_time/at_once)"]
  ceiling: ["{x:cannot} have {q:bounds} {s:stat}", "{x:cannot} go above/over {n:amount} {s:stat}"]
  turn_draw +draw: ["draw(s) {what:cards} (instead_of_one/instead_of_1) {per:per}", "draw(s) {what:cards} at the start/beginning of their/your/each turn instead (of) (one/1)"]
  turn_draw none +draw: ["{x:do_not} draw (a_card) (at_the_start_of_their_turn/at_the_start_of_your_turn/each_turn)"]
  refill +draw:
    - draw(s) (back) up to {n:amount} (cards)
    - refill(s) (your_hand/their_hand/their_hands) (up) to {n:amount} (cards)
  turn_draw none counted rare +draw: ["skip(s) your/their {nth:ordinal} draw"]
  start_with:
    - start(s)/begin(s) (the_game/each_game/play) with {b:belongings}
  start_with given rare: ["get(s)/receive(s) {b:belongings}"]
  start_with dealt +hand: ["is_dealt/are_dealt {b:belongings}", "draw(s) an opening/starting hand of {b:belongings}"]
  enter_with: ["enter(s)/come(s) (play/into_play/the_field/the_battlefield) with {n:amount} (extra/additional/more) {s:stat} (on_it/on_them)"]
  enter_with marked: ["enter(s)/come(s) (play/into_play/the_field/the_battlefield) {state:adjective}"]
  skips: ["skip(s) your/their/the {p:phase}", "skip(s) your/their {nth:ordinal} {p:phase}"]

belongings:
  belonging: ["{n:amount} {s:stat}", "{n:amount} {setting:setting}", "a hand of {what:cards}"]
  belonging more: ["{n:amount} more/extra/additional {s:stat}"]
  belonging fewer: ["{n:amount} less/fewer {s:stat}", "{n:amount} less/fewer card(s)"]
  belonging cards: ["{what:cards}"]
  both: ["{a:belongings} and {b:belongings}"]

boosts:
  same: ["{x:boost}"]
  both: ["{a:boost} and/, (and) {b:boosts}"]

boost:
  boost: ["+ {n:amount} (to) (its/their) {s:stat}", "{n:amount} more/extra/additional (points_of) {s:stat}"]
  boost sorted: ["+ {n:amount} {s:stat} to/against {sort:noun} (damage)"]
  boost sorted more: ["{n:amount} more/extra {s:stat} to/against {sort:noun} (damage)"]
  boost sorted loss: ["{n:amount} less {s:stat} to/against {sort:noun} (damage)", "- {n:amount} {s:stat} to/against {sort:noun} (damage)"]
  boost damage rare +damage: ["+ {n:amount} damage"]
  boost damage loss rare +damage: ["- {n:amount} damage"]
  boost sorted rare: ["+ {n:amount} {sort:noun} {s:stat}"]
  boost loss: ["- {n:amount} (to) (its/their) {s:stat}", "{n:amount} less/fewer {s:stat}"]
  boost pair +pair: ["{a:signed} / {b:signed}"]
  granted: ["{text:text}", "{k:keyword}"]

signed:
  signed: ["+ {n:amount}"]
  signed loss: ["- {n:amount}"]

amounts:
  amounts: ["{n:amount} (to) {s:stat}", "{n:amount} {s:stat} and/, (and) {more:amounts}"]

change:
  same: ["{x:new_number}"]
  change add: ["increased/raised by {n:amount}", "{n:amount} higher/more/greater/larger"]
  change subtract: ["reduced/decreased/lowered by {n:amount}", "{n:amount} lower/less/smaller"]
  change multiply double: [doubled]
  change multiply triple: [tripled]
  change divide double: [halved]
  change at_most: ["capped at {n:amount}", "at most {n:amount}", "limited to {n:amount}"]
  change at_least: ["at least {n:amount}"]

new_number:
  change set: ["(equal_to/now) {n:amount} (card/cards/point/points)"]

multiple:
  change multiply double: [double/twice_as_much/twice_as_many/twice_the]
  change multiply triple: [triple]
  change divide double: [half]

damage_change:
  change add: ["+ {n:amount} damage", "{n:amount} more/extra/additional/bonus damage", "an extra/additional {n:amount} damage"]
  change subtract: ["- {n:amount} damage", "{n:amount} less/fewer damage"]
  change set: [no damage]
  change set fixed rare: ["{n:number} damage"]
  change at_most: ["at_most/no_more_than {n:amount} damage"]
  same: ["{x:multiple} damage"]

price_change:
  change add: ["{n:amount} more/extra", "{n:amount} more/extra {s:stat}", "{n:amount} {s:stat} more"]
  change subtract: ["{n:amount} less", "{n:amount} less/fewer {s:stat}", "{n:amount} {s:stat} less"]
  change set: ["{n:amount}", "{n:amount} {s:stat}"]
  same: ["{x:multiple}"]

# What earns a tournament's award. A deed counts each time, and anything else once in a game.
achievement:
  each_time: ["{h:occurrence}"]
  state rare: ["{c:condition}"]
  knockout likely: ["{who:players} eliminate/knock_out/defeat a/an/another player/opponent"]
  finish won likely:
    - "{who:players} win (the_game/a_game)"
    - "{who:players} win (the_game/a_game) {t:time}"
    - "{who:players} win (the_game/a_game) with {h:holding}"
    - "{who:players} win (the_game/a_game) without {d:doing}"
  finish won likely within: ["{who:players} win (the_game/a_game) within/in {nth:number} {p:phase} (or_fewer/or_less)"]
  finish won likely under: ["{who:players} win (the_game/a_game) in under/fewer_than/less_than {nth:number} {p:phase}"]
  finish won likely starting: ["{who:players} win (the_game/a_game) (when/after) going first"]
  finish won likely following: ["{who:players} win (the_game/a_game) (when/after) going second", "{who:players} win (the_game/a_game) without going first"]
  finish drawn likely: ["{who:players} draw/tie the_game/a_game"]
  finish lost likely:
    - "{who:players} lose (the_game/a_game)"
    - "{who:players} lose the_game/a_game with {h:holding}"
  finish likely:
    - "{who:players} end/finish the_game/a_game with {h:holding}"
    - "{who:players} end/finish the_game/a_game without {d:doing}"
