# Rules for building decks. `nouns.yaml` explains the notation.

deck_rule:
  same: ["{x:deck_demand}"]
  excepting: ["{r:deck_demand} (,) except/except_for/other_than/apart_from/excluding/not_counting {x:cards}"]
  excepting first: ["except_for/other_than/apart_from {x:cards} , {r:deck_demand}"]
  deck_if: ["if {c:deck_fact} , {r:deck_demand}", "{r:deck_demand} if {c:deck_fact}"]
  deck_if not: ["{r:deck_demand} unless {c:deck_fact}"]
  deck_scaled: ["for each/every {kind:nominal} in {deck:decks} , {r:deck_demand}"]
  usual: ["{r:deck_demand} (,) instead_of/rather_than (the_usual) {n:number}"]

deck_fact:
  contains: ["{deck:decks} (also) contain(s)/include(s)/has/have/run(s)/play(s)/use(s) {what:stock}"]
  leader_is: ["{x:leader} is (a/an) {kind:nominal}"]

deck_demand:
  contains:
    - "{deck:decks} must/has_to/have_to/needs_to/need_to/should (also) {v:contain} {what:stock}"
    - "{deck:decks} need(s)/require(s)/has/have/contain(s)/hold(s)/consist(s) (of) {what:stock}"
    - "{deck:decks} must_be/is/are/has_to_be/have_to_be/needs_to_be {what:stock}"
  contains may:
    - "{deck:decks} may/can {v:contain} {what:stock}"
    - "{deck:decks} is/are limited_to/restricted_to/capped_at {what:stock}"
    - "{what:stock} (is_allowed/are_allowed/allowed) per/in_a/in_each/in_any deck"
    - "{what:bounded_stock} is/are allowed/permitted"
    - "maximum/max/limit (of) {what:stock} (per_deck/in_a_deck)"
  contains may rare: ["{what:stock} may/can be included (in_a_deck/in_each_deck)"]
  contains rare: ["{what:stock} must be included (in_a_deck/in_each_deck/in_every_deck)"]
  contains bare rare: ["{what:stock}", "{v:contain} {what:stock}", "bring/use/build/play a deck of/with {what:stock}"]
  contains bare not rare: ["don't/do_not/never {v:contain} {what:stock}"]
  contains illegal not: ["(a/any) deck(s) with/containing/that_contain(s)/of {what:stock} {x:barred}"]
  emptiness: ["{deck:decks} must be empty", "{deck:decks} {x:cannot} have/use a/an {section:section}"]
  contains may only: ["{deck:decks} may/can only {v:contain} {what:stock}"]
  contains least: ["minimum/min (of) {what:stock} (per_deck/in_a_deck)"]
  contains not:
    - "{deck:decks} {x:cannot} {v:contain} {what:stock}"
    - "{deck:decks} {x:cannot} exceed {what:excess}"
    - "no {deck:decks} may/can {v:contain} {what:stock}"
    - "{deck:decks} {x:cannot} be {what:excess}"
    - "no {deck:decks} may/can be/exceed {what:excess}"
    - "{who:builder} {x:cannot} put {what:stock} in/into {deck:decks}"
    - don't/do_not/never put/include/use/play {what:stock} in/into {deck:decks}
  contains not rare: ["{what:stock} {x:cannot} be in {deck:decks}"]
  contains not barred: ["{what:stock} {x:barred} in/from {deck:particular_decks}"]
  contains outnumbering: ["{a:nominal} must outnumber {b:nominal} (in_every_deck/in_each_deck/in_a_deck/in_your_deck)"]
  appearing: ["each/a/any/every {kind:nominal} may/can (only) appear {q:times} {x:in_a_deck}"]
  appearing not:
    - no {kind:nominal} may/can appear {q:times}
    - no {kind:nominal} may/can appear {q:times} {x:in_a_deck}
    - no {kind:nominal} may/can have {q:bounds} copies {x:in_a_deck}
  appearing none: ["no duplicate {kind:nominal} (is/are) (allowed/permitted)"]
  contains only rare:
    - "{deck:decks} must/may/can {v:contain} only {what:stock}"
    - "{deck:decks} must only {v:contain} {what:stock}"
  deck_size: ["(the) deck size is/must_be {q:quantity} (cards)"]
  deck_size least: ["(the) minimum deck size is {q:quantity} (cards)"]
  deck_size may: ["(the) maximum deck size is {q:quantity} (cards)"]
  banned:
    - "{what:cards} {x:barred}"
    - "{what:cards} {x:barred} {where:here}"
    - "{what:cards} {x:cannot} be played/run/put {where:here}"
    - "no {what:bare_cards} (is/are) allowed/permitted"
    - "no {what:bare_cards} (is/are) allowed/permitted {where:here}"
    - "ban {what:cards}"
    - "the following/these cards {x:barred} : {what:cards}"
    - "banned (cards) : {what:cards}"
    - "remove {what:cards} from the deck/game"
    - "remove {what:cards} from the deck/game {where:beforehand}"
    - "take/leave {what:cards} out of the deck/game"
    - "take/leave {what:cards} out of the deck/game {where:beforehand}"
    - "play without {what:cards}"
  banned only:
    - only {what:cards} is_allowed/are_allowed/is_legal/are_legal/are_permitted/may_be_used/can_be_used/may_be_included
    - only {what:cards} is/are/may_be/can_be allowed/legal/permitted/used/included/played {where:here}
  apart:
    - "{deck:decks} {x:cannot} mix/combine {a:core} and/with {b:last_kind}"
    - "{a:nominal} and {b:nominal} {x:cannot} be (used/played/included) in the same deck"
    - "{deck:decks} may/can {v:contain} (either) {a:nominal} or {b:nominal} (,) but not both"
  apart shared: ["{deck:decks} {x:cannot} mix/combine {a:noun} and/with {b:noun} {kind:core}"]
  number_in_deck:
    - the (total) number of {kind:nominal} must_be/may_be/is {q:comparison}
    - the (total) number of {kind:nominal} {x:cannot} exceed/be_more_than/be_greater_than {n:amount}
  number_in_deck together: ["{kind:nominal} together/combined {x:cannot} exceed/total_more_than/be_more_than {n:amount} (cards)"]
  limited:
    - "{what:cards} is/are (each/both/all) limited/restricted to {q:quantity} (copy/copies) (each) (per_deck)"
  limited one: ["{what:cards} is/are restricted"]
  singleton:
    - no two {kind:nominal} may/can have/share the same {a:trait}
    - no two {kind:nominal} may/can have/share the same {a:trait} and {b:trait}
    - no two {kind:nominal} may/can share a/an {a:trait}
    - all/each/every {kind:nominal} must have (a) different/unique {a:trait}
  singleton plain: ["{deck:decks} is/are/must_be singleton", "{deck:decks} {x:cannot} {v:contain} duplicates", no duplicates (are) (allowed)]
  sharing:
    - "{what:cards} must (all) share (a/an/one/the_same/a_single) {a:trait}"
    - "{what:cards} must (all) have/be/be_of the_same/one/a_single {a:trait}"
  sharing rare: ["{what:cards} (all) share(s) a/an/one/the_same {a:trait}"]
  sharing deck: ["{deck:decks} must/may/can use/contain/have/be only/just (one/a_single) {a:trait}", "{deck:decks} must be (of) one/a_single {a:trait}"]
  sharing leader:
    - "{what:cards} must share a/an/its/their {a:trait} with {x:leader}"
    - "{what:cards} must have/be_of the same {a:trait} as {x:leader}"
    - "{what:cards} must match the {a:trait} of {x:leader}"
    - "{what:cards} must match {x:leader} 's {a:trait}"
  all_are:
    - "{what:cards} must/has_to/have_to be (a/an) {kind:nominal}"
  all_are rare: ["{what:cards} must/has_to/have_to be {q:quality}"]
  all_are such rare: ["{what:cards} must {p:predicate}"]
  all_are such not: ["no {what:bare_cards} in {deck:decks} may/can {p:predicate}"]
  total:
    - "{t:deck_total} must_be/is/may_be/can_be {q:comparison}"
  total capped: ["{t:deck_total} {x:cannot} exceed/be_more_than/be_above/be_higher_than/be_greater_than/be_over {n:amount}"]
  share_of:
    - "{part:fraction} of (the_cards_in) {deck:decks} must/may/can be {kind:nominal}"
    - "{part:fraction} of your/the cards must/may/can be {kind:nominal}"
  share_of active: ["{kind:nominal} must/may/can make_up/be {part:fraction} of {deck:decks}"]
  exempt:
    - "{what:cards} is/are exempt from (the) {r:limits} (rule)"
    - "(the) {r:limits} (rule) {x:do_not} apply to {what:cards}"
  exempt all: ["{what:cards} is/are exempt"]

last_kind:
  same rare: ["{x:core}"]

barred:
  word:
    - is/are (both/all) banned/illegal/forbidden/prohibited
    - is_not/are_not/isn't/aren't allowed/legal/permitted/used
    - can't/cannot/may_not/must_not be used/included
    - is/are removed from the deck/game

beforehand:
  word: [before dealing/play/playing/shuffling, before the deal/game (starts/begins), during setup]

here:
  word:
    - in/at/for/from this/the event/tournament/format/league/season
    - in/from decks
    - in/from a/any/your deck

decks:
  decks: ["(a/an/each/every/all/any/the/your/their) (legal/tournament/registered) deck(s)", "a/each player 's deck"]
  decks section: ["(a/an/each/every/all/the/your) {section:section}"]
  decks section both: ["(a/each/the/your) {section:section} and {other:section} (together/combined)"]
  same: ["{x:particular_decks}"]
  decks builder rare: [you/it, players, a/each player]

particular_decks:
  decks holding:
    - (a/any/each) deck(s) with/containing/including/running/using {what:stock}
    - (a/any/each) deck(s) that/which (also) contain(s)/include(s)/run(s)/use(s)/has/have {what:stock}

builder:
  word: [you/players]

in_a_deck:
  word: [in a/any/your deck, per deck]

bounded_stock:
  copies: ["{q:quantity} copy/copies of each/any/any_one {kind:nominal}"]

contain:
  word: [contain/include/have/hold/run/use/bring/consist_of]
  word playing: [play]

stock:
  stock: ["{x:cards} (combined/in_total/total) (in_a_deck/in_the_same_deck/in_your_deck/in_their_deck/in_their_decks/per_deck)"]
  stock whole: ["{x:cards} (in_all/in_total) (,) including/counting its/the/your {section:section}"]
  stock beyond: ["{n:amount} {kind:nominal} {b:or_beyond}"]
  copies:
    - "{q:quantity} copy/copies of each/any/a/an/any_one/a_single/the_same/every {kind:nominal} (with_the_same_name) (in_a_deck/per_deck)"
    - "{q:quantity} of each/any/any_one/the_same {kind:nominal}"
    - "{q:quantity} {kind:nominal} with/of the same name"
  copies plain: ["{q:quantity} copy/copies (per_card)"]
  every_value: ["{q:quantity} {kind:nominal} of each/every {a:trait}"]
  outnumber: ["{c:comparative} {a:nominal} than {b:nominal}"]
  outnumber level: ["(at_least) as many {a:nominal} as {b:nominal}"]
  outnumber level equal: ["the same number of {a:core} and/as {b:core}", "(an) equal number(s) of {a:core} and {b:core}"]
  stock ranged: ["at_least/a_minimum_of {n:amount} {kind:nominal} and/but at_most/a_maximum_of/no_more_than {m:amount}"]
  variety:
    - "{kind:nominal} of/from {q:quantity} (different) {a:trait}"
    - "{q:quantity} (different) (card) {a:trait}"
  outnumber level twice: ["(at_least) twice as many {a:nominal} as {b:nominal}"]
  spending: ["{q:quantity} (total) {s:stat} (in_total/total)", "a total {s:stat} of {q:comparison}"]

excess:
  stock excess: ["(larger_than/bigger_than) {n:amount} cards"]
  stock shortfall: ["smaller than {n:amount} cards"]

bare_cards:
  described: ["{kind:nominal}"]

deck_total:
  deck_total: ["the total/combined {s:stat} of {of:cards}", "(the) total/combined {s:stat} (of/in) {deck:decks}"]
  deck_total own: ["{deck:decks} 's total/combined {s:stat}"]
  deck_total average: ["the average {s:stat} of {of:cards}"]

fraction:
  fraction half: ["(at_least) half"]
  fraction half most: [at_most/no_more_than half]
  fraction third: [(at_least) a/one third]
  fraction third most: [at_most/no_more_than a/one third]
  fraction quarter: [(at_least) a/one quarter]
  fraction quarter most: [at_most/no_more_than a/one quarter]
  fraction percent: ["(at_least) {n:number} %"]
  fraction percent most: ["at_most/no_more_than {n:number} %"]

limits:
  same: ["{x:rule_name}"]
  copy_limits rare: [copy/singleton limit(s), limit on copies, singleton]

leader:
  leader: ["your/the/its/their {section:section}", "the deck 's {section:section}"]
