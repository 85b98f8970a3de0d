game: false-papers
players: 2
given:
  phase: turn
  zones:
    handbook: [Old Debt, Blackmail, Night Clerk, Keen Ear, Street Corner, Harbour Bar, Stakeout, Forger]
    archive: [Southern Doctor, Coastal Tailor]
    cover[0]: [Southern Baker, Southern Tailor]
    cover[1]: [Northern Sailor, Coastal Doctor]
    hand[0]: [Old Debt, Forger, Double Agent]
    hand[1]: [Tip-off, Shakedown, Eavesdrop, Stakeout]
scenarios:
  a lie that nobody challenges works, and stays hidden:
    covers: [FP-02]
    steps:
      - move: [claim Blackmail, lay down Old Debt, pass, target seat 1, pass]
      - expect: (p in seats by p.favours) == [4, 0]
      - expect: top(face_down).name == "Old Debt"

  a lie that is challenged fails, and the liar pays:
    covers: [FP-03]
    steps:
      - move: [claim Old Debt, lay down Forger, challenge]
      - expect: (p in seats by p.favours) == [0, 4]

  the truth that is challenged works, and the challenger pays:
    covers: [FP-03]
    steps:
      - move: [claim Old Debt, lay down Old Debt, challenge, pass]
      - expect: (p in seats by p.favours) == [7, 0]

  a retort cancels a ploy:
    covers: [FP-04, FP-05]
    steps:
      - move: [claim Old Debt, lay down Old Debt, pass]
      - {refused: respond with Stakeout, by: respond-with-a-response}
      - {refused: respond with Shakedown, by: response-must-fit}
      - move: [respond with Tip-off, pass, target Old Debt]
      - expect: ["favours[0] == 2", count(stack) == 0]

  a retort that is cancelled lets the ploy through:
    covers: [FP-04]
    steps:
      - move: [claim Old Debt, lay down Old Debt, pass, respond with Tip-off, respond with Double Agent]
      - expect: (c in stack by c.name) == ["Tip-off", "Double Agent"]
      - move: [pass, target Tip-off, pass]
      - expect: ["favours[0] == 5", count(discards) == 2]

  retorts that cancel nothing take effect before the ploy:
    given:
      counters: {"favours[0]": 4}
    steps:
      - move: [claim Old Debt, lay down Old Debt, pass, respond with Shakedown, target seat 0, pass]
      - move: [respond with Eavesdrop, pass]
      - expect: (p in seats by p.favours) == [2, 5]

  three ploys pay for what is in a cover:
    given:
      zones: {"hand[1]": []}
    steps:
      - move: [claim Harbour Bar, lay down Forger, pass, target seat 1]
      - expect: favours[0] == 2 + 4
      - do: scheme(seat(0), first(c in handbook where c.name == "Keen Ear"))
      - move: [pass, target seat 1]
      - do: scheme(seat(0), first(c in handbook where c.name == "Street Corner"))
      - move: [pass, target seat 1]
      - expect: favours[0] == 6 + 2 + 2

  the night clerk shows the archive to one player:
    steps:
      - move: [claim Night Clerk, lay down Forger, pass, pass]
      - {seat: 0, sees: [Southern Doctor, Coastal Tailor]}
      - {seat: 1, hidden: [Southern Doctor, Coastal Tailor]}

  a stakeout shows an alias, for a price:
    given:
      zones: {"cover[1]": [Northern Sailor]}
      counters: {"favours[0]": 3}
    steps:
      - move: [claim Stakeout, lay down Forger, pass, target seat 1, pass, accept]
      - {seat: 0, sees: [Northern Sailor]}
      - expect: favours[0] == 0

  a forger changes an alias:
    steps:
      - move: [claim Forger, lay down Forger, pass, pass, choose Southern Baker]
      - expect: (c in cover[0] by c.name) == ["Southern Tailor", "Coastal Tailor"]

  a right accusation takes the alias, and a wrong one only costs:
    covers: [FP-06]
    given:
      phase: accusing
      counters: {"favours[0]": 4, "favours[1]": 4}
    steps:
      - move: accuse seat 1 of being the Northern Sailor
      - expect:
          - only(dossier[0]).name == "Northern Sailor"
          - (c in cover[1] by c.name) == ["Coastal Doctor", "Coastal Tailor"]
      - move: [claim Night Clerk, lay down Stakeout, pass, pass, accuse seat 0 of being the Coastal Baker]
      - expect: ["count(dossier[1]) == 0", "(p in seats by p.favours) == [0, 0]"]

  the third alias wins:
    covers: [FP-07]
    given:
      phase: accusing
      zones: {"dossier[0]": [Northern Baker, Northern Doctor]}
      counters: {"favours[0]": 4}
    steps:
      - move: accuse seat 1 of being the Coastal Doctor
      - expect: winners == [seat(0)]

  when the deck runs out, an alias counts for more than favours:
    covers: [FP-08]
    given:
      phase: accusing
      zones: {deck: [], "dossier[1]": [Northern Baker]}
      counters: {"favours[0]": 9}
    steps:
      - move: wait
      - expect: winners == [seat(1)]
