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
  contains: ["{deck:decks} contain(s)/include(s)/has/have/run(s)/play(s)/use(s) {what:stock}"]
  leader_is: ["{x:leader} is (a/an) {kind:nominal}"]

deck_demand:
  contains:
    - "{deck:decks} must/has_to/have_to/needs_to/need_to/should {v:contain} {what:stock}"
    - "{deck:decks} need(s)/require(s)/has/have/contain(s)/hold(s)/consist(s) (of) {what:stock}"
    - "{deck:decks} must_be/is/are {what:stock}"
  contains may:
    - "{deck:decks} may/can {v:contain} {what:stock}"
    - "{deck:decks} is/are limited/restricted to {what:stock}"
    - "{what:stock} (is_allowed/are_allowed/allowed) per/in_a/in_each/in_any deck"
    - "maximum/max/limit (of) {what:stock} (per_deck/in_a_deck)"
  contains may only: ["{deck:decks} may/can only {v:contain} {what:stock}"]
  contains least: ["minimum/min (of) {what:stock} (per_deck/in_a_deck)"]
  contains not:
    - "{deck:decks} {x:cannot} {v:contain} {what:stock}"
    - "{deck:decks} {x:cannot} exceed {what:excess}"
    - "no {deck:decks} may/can {v:contain} {what:stock}"
    - "{deck:decks} {x:cannot} be {what:excess}"
  contains not rare: ["{what:stock} {x:cannot} be included/in/put_in (in) {deck:decks}"]
  contains only:
    - "{deck:decks} must/may/can {v:contain} only {what:stock}"
    - "{deck:decks} must only {v:contain} {what:stock}"
  deck_size: ["(the) deck size is/must_be {q:quantity} (cards)"]
  deck_size least: ["(the) minimum deck size is {q:quantity} (cards)"]
  deck_size may: ["(the) maximum deck size is {q:quantity} (cards)"]
  banned:
    - "{what:cards} is/are (both/all) banned/illegal/forbidden/prohibited (in_this_event/from_decks/in_decks)"
    - "{what:cards} is_not/are_not/isn't/aren't allowed/legal/permitted (in_this_event/in_decks/in_a_deck/in_any_deck)"
    - "{what:cards} {x:cannot} be used/included (in_this_event)"
    - "no {what:bare_cards} (is/are) allowed/permitted (in_this_event/in_decks/in_a_deck)"
    - "ban {what:cards}"
    - "remove {what:cards} from the deck"
    - "{what:cards} is/are removed from the deck/game"
  banned only:
    - only {what:cards} is/are allowed/legal/permitted (in_this_event/in_decks)
    - only {what:cards} may/can be used/included (in_this_event/in_decks)
  limited:
    - "{what:cards} is/are limited/restricted to {q:quantity} (copy/copies) (each) (per_deck)"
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
    - "{what:cards} must be (a/an) {kind:nominal}"
  all_are such: ["{what:cards} must {p:predicate}"]
  all_are such not: ["no {what:bare_cards} in {deck:decks} may/can {p:predicate}"]
  total:
    - "{t:deck_total} must_be/is/may_be/can_be {q:comparison}"
  total capped: ["{t:deck_total} {x:cannot} exceed/be_more_than/be_above/be_higher_than/be_greater_than/be_over {n:amount}"]
  share_of: ["{part:fraction} of {deck:decks} must/may/can be {kind:nominal}", "{part:fraction} of the cards in {deck:decks} must/may/can be {kind:nominal}"]
  exempt:
    - "{what:cards} is/are exempt from (the) {r:limits} (rule)"
    - "(the) {r:limits} (rule) {x:do_not} apply to {what:cards}"
  exempt all: ["{what:cards} is/are exempt"]

decks:
  decks: ["(a/an/each/every/all/any/the/your/their) deck(s)", "a/each player 's deck"]
  decks section: ["(a/an/each/every/all/the/your) {section:section}"]
  decks holding: ["(a/any/each) deck(s) with/containing/that_contains/that_contain/that_includes {what:stock}"]
  decks builder rare: [you/it, players, a/each player]

contain:
  word: [contain/include/have/hold/run/use/consist_of]
  word playing: [play]

stock:
  stock: ["{x:cards} (combined/in_total/total) (in_a_deck/in_the_same_deck/in_your_deck/in_their_deck/in_their_decks/per_deck)"]
  stock beyond: ["{n:amount} {kind:nominal} {b:or_beyond}"]
  copies:
    - "{q:quantity} copy/copies of each/any/a/an/any_one/a_single/the_same/every {kind:nominal} (in_a_deck/per_deck)"
    - "{q:quantity} of each/any/any_one/the_same {kind:nominal}"
    - "{q:quantity} {kind:nominal} with/of the same name"
  copies plain: ["{q:quantity} copy/copies (per_card)"]
  every_value: ["{q:quantity} {kind:nominal} of each/every {a:trait}"]
  outnumber: ["{c:comparative} {a:nominal} than {b:nominal}"]
  outnumber level: ["(at_least) as many {a:nominal} as {b:nominal}"]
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
