# Numbers, conditions and times. `nouns.yaml` explains the notation.

amount:
  same: ["{x:number}", "{x:dice}", "{x:game_amount}", "{x:reckoning}"]
  one: [a/an, a single]
  nought rare: [no]
  x: [x]
  that_many: [that much/many, as many, the same number/amount of]
  negative: ["-/minus {n:number}"]
  twice that: [twice/double that/as much/many]
  twice: ["twice/double {n:reckoning}"]
  half: ["half (of) {n:reckoning} (,) (rounded_down)"]
  half up: ["half (of) {n:reckoning} (,) rounded up"]
  half that: [half that/as much/many]
  sum plus: ["{a:amount} plus/+ {b:term}"]
  sum minus: ["{a:amount} minus {b:term}"]
  sum times: ["{a:number} times {b:reckoning}"]
  sum floor: ["{a:amount} (,) to a minimum of {b:number}"]

term:
  same: ["{x:number}", "{x:dice}", "{x:reckoning}"]

reckoning:
  number_of: ["the (total) number of {c:counted}"]
  that_many: [the result/roll, that number/amount, the same number/amount, the damage/amount dealt/taken]
  stat_of: ["{whose:whose} (current/total) {s:stat} (total)", "{whose:cards_own} (current) {s:stat}"]
  stat_of total:
    - the (total/combined) {s:stat} of/on {of:some_cards}
    - the sum of the {s:stat} of {of:some_cards}
  stat_of highest: ["the highest/greatest {s:stat} among/of {of:some_cards}"]
  stat_of shared: ["(the) {s:figure}"]
  hand_size +hand: ["{whose:whose} hand size"]

counted:
  cards: ["{kind:nominal}", "(of) {whose:whose} {kind:nominal}", "of {x:pronoun}"]
  cards different: ["different/differently_named/distinct/unique {kind:nominal}"]
  people: ["{kind:people}", "{kind:people} you have"]
  points rare: ["(point_of/points_of) {s:stat}"]
  points:
    - "(point_of/points_of) {s:stat} (that) {of:subject} has/have"
    - "{s:stat} on {of:some_cards}"
  times: ["time(s) {who:subject} (has/have/'ve) {d:did} {p:period}"]
  cards rare: ["{x:some_cards}"]

exact:
  exactly: ["{n:number}"]

quantity:
  exactly: ["{n:amount}"]
  same: ["{x:bounds}"]
  at_least any: [any number of]
  at_least some: [some]
  at_most upto: ["up to {n:amount}"]
  exactly only: ["only/just {n:amount}"]

bounds:
  exactly strictly: ["exactly {n:amount}"]
  at_least all: ["all {n:number}"]
  at_least: ["at least {n:amount}", "{n:amount} or more", "no/not fewer/less than {n:amount}", "a minimum of {n:amount}"]
  at_most: ["at most {n:amount}", "{n:amount} or fewer/less", "no/not more than {n:amount}", "a maximum of {n:amount}"]
  more_than: ["more than {n:amount}", "over {n:amount}"]
  fewer_than: ["fewer/less than {n:amount}", "under {n:amount}"]
  between: ["between {n:amount} and {m:amount}", "(from) {n:number} to/- {m:number}"]
  between either: ["{n:number} or {m:number}"]

comparison:
  exactly: ["{n:amount}", "equal to {n:amount}"]
  same: ["{x:bounds}", "{x:parity}"]
  at_least: ["{n:amount} or/and higher/greater/above/over/up", "{n:number} +", "greater than or equal to {n:amount}"]
  at_most: ["{n:amount} or/and lower/below/under", "less than or equal to {n:amount}"]
  more_than: ["greater/higher/larger than {n:amount}", "above {n:amount}"]
  fewer_than: ["lower/smaller than {n:amount}", "below {n:amount}"]

parity:
  parity even: [even]
  parity odd: [odd]

or_beyond:
  at_least: [or more/higher/greater/above]
  at_most: [or less/fewer/lower/below]

extreme:
  extreme highest: [most/highest/greatest/largest/biggest]
  extreme lowest: [least/lowest/fewest/smallest]

height:
  extreme highest: [highest/strongest/biggest/most_powerful]
  extreme lowest: [lowest/weakest/smallest/least_powerful]

expense:
  extreme highest: [dearest/costliest/priciest/most_expensive]
  extreme lowest: [cheapest/least_expensive]

comparative:
  comparative more: [more/higher/greater, a higher/greater]
  comparative fewer: [less/fewer/lower, a lower]

gauge:
  same: ["{x:stat}"]
  cards: ["{kind:nominal}"]

# What follows "has" or "with".
holding:
  measured: ["{q:quantity} {s:stat} (left/remaining/on_it/on_them)", "(a/an) {s:stat} (total) (of) {q:comparison}"]
  measured beyond: ["{n:amount} {s:stat} {b:or_beyond} (left/remaining)"]
  measured any: ["(any) {s:stat} (on_it/on_them)"]
  has_cards rare: ["{x:cards} (left/remaining)"]
  has_cards beyond rare: ["{n:amount} {kind:nominal} {b:or_beyond}"]
  has_cards parity: ["an {q:parity} number of {kind:nominal}"]
  has_keyword: ["{k:keyword}"]
  empty_place: ["an empty {z:place}"]
  compared: ["{c:comparative} {g:gauge} than {other:subject} (do/does/has/have)"]
  compared level: ["as much/many {g:gauge} as {other:subject}"]
  compared level rare: ["the same (number_of/amount_of) {g:gauge} as {other:subject}"]
  best: ["(the) {e:extreme} {g:gauge} (total/left/remaining)"]
  best rare: ["(the) {c:comparative} {g:gauge} (total/left/remaining)"]

predicate:
  holding: ["has/have/'ve (got) {h:holding}"]
  holding not: ["{x:do_not} have {h:holding}"]
  holding control: ["control(s) {h:holding} (at_once/at_one_time/at_the_same_time)"]
  holding control not: ["{x:do_not} control {h:holding}"]
  holding hold: ["hold(s)/is_holding/are_holding/'re_holding {h:holding} (at_once/at_one_time/at_the_same_time)"]
  holding hold not: ["{x:do_not} hold {h:holding}"]
  holding own: ["own(s) {h:holding}"]
  holding own not: ["{x:do_not} own {h:holding}"]
  holding reach: ["reach/reaches/reached/has_reached/have_reached/is_at/are_at/'re_at {h:holding}"]
  holding fall: ["drop(s)/fall(s)/get(s)/go(es) (down) to {h:holding}", "is/are down/reduced to {h:holding}"]
  holding won: ["capture(s)/collect(s)/take(s)/took/win(s)/won/has_taken/have_taken/has_won/have_won {h:holding}"]
  empty_place: ["run(s)/ran out of cards in their/your {z:place}"]
  empty_place +deck: [run(s)/ran out of cards]
  being: ["is/are/'s/'re/was/were {q:quality}"]
  being not: ["is/are/'s/'re/was/were not {q:quality}", "isn't/aren't/wasn't/weren't {q:quality}"]
  measured +cost: ["cost(s) {q:comparison}"]
  same_as:
    - share(s) a/an/its {a:trait} with {x:some_cards}
    - has/have the same {a:trait} as {x:some_cards}
    - has/have the same {a:trait} and {b:trait} as {x:some_cards}
  same_as not: ["{no:do_not} share a/an/its {a:trait} with {x:some_cards}"]
  has_done: ["(has/have/'ve/had) (already) {d:did} {p:period}", "(has/have/'ve) {d:did} {q:times} {p:period}"]
  has_done not: ["{x:do_not} {d:deed} {p:period}", "hasn't/haven't/has_not/have_not {d:did} (yet) {p:period}"]
  has_done ever rare: ["has/have/'ve (already) {d:did}"]
  has_done ever not rare: ["hasn't/haven't/has_not/have_not (yet) {d:did} (yet)"]
  able: ["can/could/is_able_to/are_able_to {d:deed}"]
  able not: ["{x:cannot} {d:deed}", "is/are unable/not_able to {d:deed}"]

quality:
  same: ["{x:adjective}", "{x:state}"]
  of_kind: ["(a/an) {x:nominal}", "a/an {x:either_kind}"]
  measured: ["(of) {s:stat} {q:comparison}"]
  sole: ["the/your only {x:nominal}"]
  placed: ["(still) {z:whereabouts}", (still) in_play]

either_kind:
  any_kind: ["{a:core} or a/an {b:core}"]

condition:
  same: ["{x:fact}"]
  all_hold: ["{a:fact} and {b:conjunction}"]
  any_holds: ["{a:fact} or {b:disjunction}"]

conjunction:
  same: ["{x:fact}"]
  all_hold: ["{a:fact} and {b:conjunction}"]

disjunction:
  same: ["{x:fact}"]
  any_holds: ["{a:fact} or {b:disjunction}"]

fact:
  same: ["{x:game_condition}"]
  predicated: ["{who:subject} {p:predicate}"]
  predicated also: ["{who:subject} {p:predicate} and {other:predicate}"]
  predicated else: ["{who:subject} {p:predicate} or {other:predicate}"]
  comparing: ["{a:reckoning} is/are/was/reaches {q:comparison}", "you roll {q:comparison}"]
  comparing falling: ["{a:reckoning} drop(s)/fall(s)/go(es) (down) to {q:comparison}", "{a:reckoning} drop(s)/fall(s)/go(es) {q:comparison}"]
  comparing rare: ["{a:amount} is/are {q:comparison}"]
  there_are: ["there is/are/'s {x:cards}", "{z:owned_zone} has/holds/contains/includes {x:cards} (in_it)"]
  there_are own: ["{z:game_zone} has/holds/contains/includes {x:cards} (in_it)"]
  there_are not: ["{z:owned_zone} {no:do_not} have/hold/contain/include {x:cards}"]
  table: ["there are {q:quantity} players"]
  table left: ["there are {q:quantity} players left/remaining", "{q:quantity} players remain/are_left"]
  so_far: ["{x:so_many_cards} has/have been {v:participle}"]
  empty: ["{z:owned_zone} is empty", "{z:owned_zone} runs/has_run out (of_cards)"]
  empty not: ["{z:owned_zone} is_not/isn't empty"]
  it_is: ["it is/'s {s:span}"]
  it_is not: ["it is_not/isn't/'s_not {s:span}"]
  it_is onward: ["the game reaches {s:numbered_span}"]
  coin heads: [it is/'s/comes_up/lands heads, heads, you win the flip]
  coin tails: [it is/'s/comes_up/lands tails, tails, you lose the flip]

so_many_cards:
  described counted: ["{q:quantity} {kind:nominal}"]

cannot:
  word: [can't/cannot/can_not/may_not/must_not/mustn't/can_never/may_never/can_no_longer/may_no_longer]
  word long: [is/are not allowed/permitted to, isn't/aren't allowed/permitted to, is/are forbidden to]

# ---------------------------------------------------------------- times

span:
  span: ["(the/each/every/a/an/any) {p:phase}"]
  span owned: ["(each_of/every) {whose:whose} (own) {p:phase}"]
  span this: ["this {p:phase}", "the current {p:phase}"]
  span next: ["{whose:whose} next {p:phase}", "(the) next {p:phase}"]
  span game: [the/each/a game]
  span last: ["the last/final {p:phase}"]
  span phases: [each/every/a phase]
  same: ["{x:numbered_span}"]

numbered_span:
  span numbered:
    - the {nth:ordinal} {p:phase} (of_the_game)
    - "{whose:whose} {nth:ordinal} {p:phase} (of_the_game)"
    - "{p:phase} {nth:number}"
  span numbered early: ["the first {nth:number} {p:phase} (of_the_game)", "{whose:whose} first {nth:number} {p:phase}"]
  span numbered every: ["every {nth:ordinal} {p:phase}", "every {nth:number} {p:phase}"]

moment:
  moment start: ["at the start/beginning of {s:span}", "when/as {s:span} begins/starts", "before {s:plain_span}"]
  moment start rare: ["at {s:plain_span}"]
  moment start outset: ["before {s:outset}"]
  moment end: ["at (the) end of {s:span}", "when/as {s:span} ends", "after {s:plain_span}"]
  moment end elapsed: ["after {s:elapsed}", "after {s:numbered_span}"]
  moment end rare: ["at the end of {s:elapsed}"]

plain_span:
  span: ["the/each/every {p:phase}"]
  span owned: ["{whose:whose} {p:phase}"]

outset:
  span game: [the first turn (of_the_game), play begins/starts]

elapsed:
  span numbered: ["{nth:number} {p:phase}"]

# When a standing rule holds.
time:
  provided: ["while/as_long_as/so_long_as/if/when/whenever {c:condition}"]
  provided not: ["unless {c:condition}"]
  provided not until: ["until {c:condition}"]
  table: ["in (a/an) {q:comparison} player game(s)", "with {q:quantity} players", "in (a) game(s) of/with {q:quantity} players"]
  during: ["during/in/on {s:span}"]
  during not: ["outside (of) {s:span}", "except during/in/on {s:span}"]
  during before: ["before/until {s:numbered_span}"]
  during after: ["after {s:numbered_span}"]
  during onward: ["from {s:numbered_span} (on/onward/onwards)", "starting/beginning in/with/on/from {s:numbered_span}"]
  last_card +hand: [as your/their last/final card]
  during event: ["during/in a/an/the {v:happening}"]
  fresh: ["(on/during/in) the (same) turn (that/in_which/when) it/they {d:deed}", "(on/during/in) the (same) turn (that) it/they {d:did}"]

duration:
  same: ["{x:game_duration}"]
  until_end: ["this {p:phase}", "until (the) end of (the/this) {p:phase}", "for (the) (rest_of) the/this {p:phase}", "until the/this {p:phase} ends"]
  until_end owned: ["until (the) end of {whose:whose} {p:phase}"]
  until_start: ["until (the_start_of/the_beginning_of) {whose:whose} next {p:phase}", "until the next {p:phase}"]
  until_next: ["until (the) end of {whose:whose} next {p:phase}"]
  until_next only: ["(during/on/in) {whose:whose} next {p:phase}", "(during_the/in_the) next {p:phase}"]
  forever: [for the rest of the game, this game, permanently]

# The stretch of play over which something is counted.
period:
  period: ["(during/in) this/that {p:phase}", "during/in/on their/your/the {p:phase}"]
  period game: [(in/during) this game]

per:
  period: ["(in/during) each/every/a {p:phase}", "per {p:phase}", "in/during (any) one/a_single/the_same {p:phase}"]
  period own: ["on/during/in (each_of) their/your {p:phase}"]
  period game: [(in) each/per/a game]

times:
  times once: [once]
  times twice: [twice]
  times counted: ["{q:quantity} time(s)"]
  times once capped: [at_most/no_more_than/only/just once]
  times twice capped: [at_most/no_more_than/only twice]
  times twice upto: [up to twice]
  times once over: [more than once]
  times twice over: [more than twice]
  times more: [an additional/extra time, once more, one more/additional/extra time, again]
  times more counted: ["{n:number} more/additional/extra times"]
  times freely: [any number of times]
