# The preferences of a bot that a designer teaches. `nouns.yaml` explains the notation.

preference:
  preference:
    - (otherwise/then/next/first/finally) (,) {w:wish}
    - (otherwise) (,) {w:wish} (,) {t:time}
    - (otherwise) (,) {t:time} , {w:wish}
    - with {h:holding} , {w:wish}
  preference only: ["{w:wish} (,) only {t:time}", "only {w:wish} {t:time}"]
  preference lacking: ["{w:wish} (,) if you {x:do_not} have one (yet)", "{w:wish} (,) unless you (already) have one"]
  preference lacking own: ["{w:wish} (,) if you {x:do_not} own one (yet)", "{w:wish} (,) unless you (already) own one"]
  preference likely: ["{w:wish} (,) if/when {alike:alike}", "if/when {alike:alike} , {w:wish}"]
  preference only likely: ["{w:wish} (,) only if/when {alike:alike}", "only {w:wish} if/when {alike:alike}"]
  preference except likely: ["{w:wish} (,) unless {alike:alike}"]
  preference except rare: ["{w:wish} (,) except {t:time}"]

alike:
  alike: ["you have/hold (at_least) {n:number} (or_more) {kind:nominal} of/with the same {a:trait} (in_hand/in_your_hand)"]

wish:
  wish:
    - (always/prefer_to/try_to) {d:wanted}
    - (always) {d:wanted} (,) {x:if_possible}
    - prefer {d:doing}
    - prefer {d:any_move}
  wish rare: ["(always) {d:wanted} or {other:wanted}"]
  wish never: ["never/don't/do_not {d:wanted}", "avoid {d:doing}", "avoid/save/hold_back {d:any_move}", "{d:nothing}"]
  wish never forced: ["{d:wanted} only if/when you must/have_to", "only {d:wanted} if/when you must/have_to"]
  wish never rare: ["never/don't/do_not {d:wanted} or {other:wanted}"]

any_move:
  any_move: ["{what:cards}"]

nothing:
  verb: ["{v:verb} nothing"]

if_possible:
  word:
    - (that/which) you can (afford)
    - if/when/whenever you can (afford_it/afford_one/afford_to)
    - if/when/whenever possible/able/offered
    - if/when/whenever you have one
    - first/possible

wanted:
  same: ["{x:deed}"]
  verb: ["{v:verb} (with) anything/something/everything", "{v:verb} (with) as many {what:nominal} as possible/you_can"]
  choose target: ["target {what:subject}"]
  option rare: ["choose (to) {d:deed}"]
  placed rare:
    - "{d:deed} in/into/to/on/at {slot:slot} {range:comparison}"
    - "{d:deed} in/into/to/on/at the {e:extreme} {slot:slot}"
    - "{d:deed} in/into/to/on/at (the) {word:member}"
    - "{d:deed} in/into/to/on/at the {word:member} {slot:slot}"
  label: ["(choose/say) {text:text}"]
  label rare: ["{word:plain_move}"]
  word likely:
    - "{v:verb} (on/for) (the) {word:member}"
    - "{v:verb} {whom:players} for {word:member}"
    - choose/pick/name/call {word:member}
  number: ["choose/pick/name {range:comparison}", "{v:verb} (by/to) {range:bounds}", "{v:verb} by/to {n:amount}"]
  number extreme:
    - "{v:verb} {e:utmost}"
    - choose/pick/name {e:utmost}

plain_move:
  word: [accept, decline, pass]
  word done: [stop (choosing/picking), be done]

utmost:
  extreme highest:
    - as much/many/high as possible/you_can
    - the most/maximum
    - the highest/largest/biggest (possible) number/amount
  extreme lowest:
    - as little/few/low as possible/you_can
    - the least/minimum
    - the lowest/smallest (possible) number/amount
