# The preferences of a bot that a designer teaches. `nouns.yaml` explains the notation.

preference:
  preference:
    - (otherwise/then/next/first/finally) (,) {w:wish}
    - (otherwise) (,) {w:wish} (,) (only) {t:time}
    - (otherwise) (,) {t:time} , {w:wish}
    - only {w:wish} {t:time}
  preference except rare: ["{w:wish} (,) except {t:time}"]

wish:
  wish:
    - (always/prefer_to/try_to) {d:wanted}
    - (always) {d:wanted} (,) {x:if_possible}
    - prefer {d:doing}
  wish never: ["never/don't/do_not {d:wanted}", "avoid {d:doing}"]

if_possible:
  word:
    - (that/which) you can (afford)
    - if/when/whenever you can (afford_it/afford_one/afford_to)
    - if/when/whenever possible/able/offered
    - first

wanted:
  same: ["{x:deed}"]
  anything: ["{v:verb} anything/something"]
  choose target: ["target {what:subject}"]
  option rare: ["choose (to) {d:deed}"]
  label: ["(choose/say) {text:text}"]
  label rare: ["{word:plain_move}"]
  word likely: ["{v:verb} {word:member}", "choose/pick/name/call {word:member}"]
  number: ["choose/pick/name {n:amount}"]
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
