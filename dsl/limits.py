"""How large an author's input may be. Each limit is well above real use."""

FILE_BYTES = 5_000_000
RECORD_BYTES = 200_000_000
NESTING = 40  # lists and mappings in YAML, and brackets or blocks in code
CODE_DEPTH = 80  # operators applied to one another's results
ALIASED_NODES = 20_000
CARDS = 50_000
PLAYERS = 60
LARGEST_NUMBER = 2**63 - 1
LIST_ITEMS = 100_000
STEPS = 1_000_000  # loop turns and recursive calls between two decisions
SEARCH_STEPS = 200_000  # sets or payments tried for one decision
