# These rules are locked in. Locking them in again rewrites each line that has `{snapshot: rules`.
game: ../cup.yaml
scenarios:
  the rules in the swiss stage: {snapshot: rules, scope: {stage: swiss}}
  the rules in the final stage: {snapshot: rules, scope: {stage: final}}
