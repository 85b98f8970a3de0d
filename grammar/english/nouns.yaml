# Cards, players and places.
#
# Each heading is a kind of hole. Under it, each key names a meaning, with any flags that vary it, and lists the
# patterns that have that meaning. They are written as a game's phrases are. `same` passes its one hole on.
# A pattern marked `rare` gives way to any other that reads the same words, and one marked `likely` wins over them.
# One marked `+deck` is left out of a game that has no deck. A hole such as `{p:game_cards}` takes the game's own
# phrases of that kind.

subject:
  same: ["{x:players}", "{x:cards}"]

# ---------------------------------------------------------------- cards

cards:
  same: ["{x:some_cards}"]
  both rare:
    - "{a:some_cards} and {b:cards}"
    - "{a:some_cards} , {b:card_list}"
    - both {a:some_cards} and {b:some_cards}
  either rare: ["(either) {a:some_cards} or {b:some_cards}"]

card_list:
  both: ["{a:some_cards} (,) and {b:some_cards}", "{a:some_cards} , {b:card_list}"]

some_cards:
  same: ["{x:game_card}", "{x:game_cards}"]
  same rare: ["{x:leader}"]
  this: [this (one), "this {kind:core}", itself]
  this placed: ["this (card) from {z:owned_zone}", "this {kind:noun} from {z:owned_zone}"]
  it: [it]
  it several: [them/they/those]
  it named: ["that {kind:core}", "the chosen/targeted/same {kind:core}"]
  it several named: ["those/these {kind:core}"]
  it named done: ["the {v:participle} {kind:core}"]
  the_rest: [the rest/others/other, the other/remaining card(s), the rest of them]
  role: ["the {r:card_role}", "{r:card_role}"]
  numbered rare +rank: ["a/an {n:number}"]
  combination: ["(a/an/any/each) {x:combination}"]
  narrowed rare: ["{by:modifier} {kind:one_card}"]
  described: ["{kind:nominal}"]
  described definite: ["the {kind:nominal}"]
  described every: ["all/each/every (of) (the) {kind:nominal}"]
  described any: ["any {kind:nominal}"]
  described owned: ["(all/each/every) (of) {whose:whose} (own) {kind:nominal}"]
  described counted: ["{q:quantity} {kind:nominal}"]
  described counted another: ["another {kind:nominal}", "{q:quantity} another {kind:nominal}"]
  described target: ["(a/an) target/chosen {kind:nominal}", "{q:quantity} target/chosen {kind:nominal}"]
  described target another: ["another target/chosen {kind:nominal}"]
  described random: ["{q:quantity} random {kind:nominal}"]
  described more: ["{q:quantity} additional/extra/more {kind:nominal}"]
  described different: ["{q:quantity} different/differently_named/distinct/unique {kind:nominal}"]
  described following: ["the next {kind:nominal}", "{whose:whose} next {kind:nominal}"]
  described opening:
    - the/each {nth:ordinal} {kind:nominal} {per:per}
    - "{whose:whose} {nth:ordinal} {kind:nominal} {per:per}"
  some_of: ["{q:quantity} of {x:some_cards}"]
  some_of random: ["{q:quantity} of {x:some_cards} at random"]
  some_of another: ["another of {x:some_cards}"]
  all_of: ["all/each/both of {x:pronoun}"]
  end top: ["the top card(s) of/from {z:zone}", "the top {n:amount} (cards/card) of/from {z:zone}"]
  end top counted: ["{n:amount} card(s) from/off the top of {z:zone}"]
  end top +deck: ["{whose:whose} top card", "the top card"]
  end bottom: ["the bottom card of/from {z:zone}", "the bottom {n:amount} cards of/from {z:zone}"]
  contents rare: ["{z:owned_zone}", "(all) {whose:whose} whole/entire {p:place}"]
  best: ["the {e:extreme} {s:stat} {kind:nominal}", "{whose:whose} {e:extreme} {s:stat} {kind:nominal}"]
  best +rank: ["the {e:height} {kind:nominal}", "{whose:whose} {e:height} {kind:nominal}"]
  best cost +cost: ["the {e:expense} {kind:nominal}", "{whose:whose} {e:expense} {kind:nominal}"]
  best power rare +power: ["the {e:height} {kind:nominal}", "{whose:whose} {e:height} {kind:nominal}"]
  related: ["{whose:cards_own} {r:card_relation}", "{whose:whose} {r:card_relation}"]

one_card:
  role: ["{r:card_role}"]
  narrowed: ["{by:modifier} {kind:one_card}"]

some_of_them:
  some_of: ["{q:quantity}"]

pronoun:
  it several: [them/those]

nominal:
  same: ["{x:sided}"]
  narrowed: ["{kind:nominal} {by:filter}"]

sided:
  same: ["{x:kinds}"]
  narrowed: ["{by:side} {kind:sided}"]

side:
  friendly: [friendly/allied]
  enemy: [enemy/opposing/hostile]
  other: [other]

kinds:
  same: ["{x:core}"]
  any_kind: ["{a:core} or/and/and_or {b:core}", "{a:core} , {b:kind_list}"]

kind_list:
  any_kind: ["{a:core} (,) or/and {b:core}", "{a:core} , {b:kind_list}"]

core:
  card: [card(s)]
  same: ["{x:noun}"]
  deeds rare: ["{v:happening}"]
  named rare: ["{name:name} (card/cards)"]
  named copies: ["copy/copies of {name:name}"]
  narrowed: ["{by:modifier} {kind:core}"]

modifier:
  same: ["{x:noun}", "{x:adjective}"]
  same rare: ["{x:side}"]
  has_keyword rare: ["{k:keyword}"]
  negated: ["non {x:noun}", "non {x:adjective}"]
  alternatives: ["{a:noun} or/and {b:noun}"]
  measured: ["{s:stat} {q:comparison}"]
  measured rare: ["{q:exact} {s:stat}"]
  doing: ["{v:verbing}"]
  fresh: [new/fresh]
  gone banish +exile: [banished/exiled]
  gone rare +discards: [discarded/destroyed]
  sort_of rare: ["{x:noun} {a:trait}"]

filter:
  placed: ["(that_is/that_are/left/remaining/still) {z:whereabouts}", "from {z:zone}", "(that_is/that_are) in_play"]
  placed worn rare: [equipped]
  controlled: ["(that/which) {who:players} control(s)/has/have", "controlled by {who:players}"]
  controlled chosen: ["of {whose:whose} choice/choosing"]
  controlled not: ["(that/which) {who:players} {x:do_not} control"]
  controlled owned: ["(that/which) {who:players} own(s)"]
  controlled played rare: ["(that/which) {who:players} play(s)/cast(s)/summon(s)/buy(s)"]
  named: ["named/called {name:name}"]
  name_part: ["with {part:text} in its/their name(s)"]
  same_as: ["with/of the same {a:trait} as {x:some_cards}", "that share(s) a/an/its {a:trait} with {x:some_cards}"]
  same_as subject: ["with/of the same {a:trait}", "with/of a different {a:trait}"]
  sort_of: ["from/in/of/with the {x:noun} {a:trait}", "with/of {a:trait} {x:noun}", "whose {a:trait} is {x:noun}"]
  holding: ["with {h:holding}"]
  holding not: ["without {h:holding}"]
  measured: ["of {s:stat} {q:comparison}", "whose {s:stat} is {q:comparison}"]
  measured +cost: ["costing {q:comparison}", "that cost(s) {q:comparison}"]
  in_deck rare: ["in {deck:decks}"]
  of_kind: ["of {x:noun}", "that deal(s) {x:noun} damage"]
  beyond more: ["above/over/higher_than/greater_than {s:stat} {n:number}"]
  beyond fewer: ["below/under/lower_than {s:stat} {n:number}"]
  beyond more +rank: ["above/higher_than {n:number}"]
  beyond fewer +rank: ["below/lower_than {n:number}"]
  outranking +rank: ["(that_is/that_are/which_is) {c:comparative} than {other:some_cards}"]
  such_that: ["that/which {p:predicate}"]
  usable: ["(that/which) {who:players} can/could {v:verb}"]
  except: ["(,) except/other_than/but/besides/except_for/apart_from {x:cards} (,)"]
  handled: ["{v:participle} (in) this way", "(that) {who:players} {v:participle} (in) this way"]
  history: ["{v:participle} {p:period}", "(that/which) {who:players} (have/has/'ve) {v:participle} {p:period}"]
  at_random: [at random, chosen at random]

# ---------------------------------------------------------------- players

players:
  same: ["{x:game_player}", "{x:game_players}"]
  you: [you/yourself]
  they: [they/them/he_or_she/him_or_her/themselves/themself, "that/the_same/the_chosen/those {kind:people}"]
  role: ["the {r:player_role}"]
  best rare: ["(the) {e:extreme} {g:stat}"]
  active: [the active/current/turn player, the player whose turn it is]
  starter: [the first/starting player, the player/one who goes/went first, the player going first, whoever goes first]
  starter second: [the second player, the player/one who goes/went second, the player going second]
  starter last: [the last player, the player/one who goes/went last, the player going last]
  party doer: ["the player who {v:verbed} it/them"]
  party attacker: [the attacking player]
  party defender: [the defending/attacked player]
  holder controller: ["{whose:cards_own} controller/caster/player", "the controller of {x:some_cards}"]
  holder owner: ["{whose:cards_own} owner(s)", "the owner of {x:some_cards}"]
  related: ["{whose:cards_own} {r:player_relation}", "the {r:player_relation} of {whose:some_cards}"]
  neighbour next: [the next player, the following player]
  neighbour previous: [the previous player]
  neighbour next of: ["the player/opponent on/to {whose:whose} left", "the player to the left of {who:players}"]
  neighbour previous of: ["the player/opponent on/to {whose:whose} right", "the player to the right of {who:players}"]
  rival: [the opponent/enemy, the other/opposing/enemy player, "{whose:whose} opponent/enemy"]
  people every: ["each/every/all/both (of) (the) {kind:people}", everyone/everybody]
  people every others: [everyone/everybody else, the other players]
  people every owned: ["(all/each) (of) {whose:whose} {kind:rivals}"]
  people generic: ["{kind:people}"]
  people some: ["a/an/any/one {kind:people}", someone/somebody/anyone/anybody]
  people some others: ["another {kind:people}"]
  people some chosen: ["a/an/any {kind:people} of your/their choice"]
  people some which: ["anyone/someone who {p:predicate}", "whoever {p:predicate}"]
  people some which holding: ["anyone/someone/anybody (still) holding/with {p:holding}"]
  people every which: ["everyone who {p:predicate}"]
  people definite: ["the {kind:particular_people}", the player]
  people target: ["(a/an) target/chosen {kind:people}"]
  people random: ["a random {kind:people}"]
  people none: ["no/neither (single) {kind:people}", nobody/no_one/noone]
  both rare: ["{a:yourself} and {b:players}"]

yourself:
  you: [you]

people:
  persons: [(remaining) player(s)]
  persons others: [other player(s)]
  persons opponents: [opponent(s), enemy/enemies, enemy/opposing player(s)]
  persons teammates: [teammate(s)]
  same: ["{x:particular_people}"]

particular_people:
  such_people: ["{kind:people} who/that {p:predicate}", "{kind:people} (still) with/holding {h:holding}"]
  such_people not: ["{kind:people} without {h:holding}"]
  such_people state: ["{state:state} {kind:people}"]
  such_people at: ["{kind:people} at {h:holding}"]
  such_people whose: ["{kind:people} whose {s:stat} is/reaches {q:comparison}"]
  such_people empty: ["{kind:people} whose {z:place} is empty"]

rivals:
  persons opponents: [opponents/enemies]
  persons teammates: [teammates]

whose:
  you: [your]
  they: [their/his_or_her]
  same: ["{x:players} 's/'"]

cards_own:
  it: [its]
  it several: [their]
  same: ["{x:some_cards} 's/'"]

# ---------------------------------------------------------------- places

zone:
  same: ["{x:game_zone}", "{x:owned_zone}"]
  place: ["{p:place}"]
  place any: ["a/an/any/all/each {p:place}"]
  there rare: [it/there, among them/those]

owned_zone:
  place owned: ["{whose:whose} (own) {p:place}"]
  place definite: ["the {p:place}"]

whereabouts:
  same: ["in/on {z:zone}"]

destination:
  onto: ["to/into/onto/in/on {z:zone}", "(back) on/onto/to (the) top of {z:zone}", "back to/into/in {z:zone}"]
  onto bottom: ["(back) on/onto/to/at (the) bottom of {z:zone}", "under/beneath {z:zone}"]
  onto bottom ordered: ["(back) on/onto/to/at (the) bottom of {z:zone} in any order"]
  onto ordered: ["(back) on/onto (the) top of {z:zone} in any order"]
  onto bottom +deck: [on/to the bottom]
  onto bottom ordered +deck: [on/to the bottom in any order]
  onto +deck: [back (on_top), on top]
  onto ordered +deck: [back/on_top/back_on_top in any order]
  onto play +field: [(back) into play]
  onto rare: ["(face_down) as a (new) {z:zone}"]

do_not:
  word: [do/does/did not, don't/doesn't/didn't]
