"""How large an author's input may be. Each limit is well above real use."""

FILE_BYTES = 5_000_000
POOL_BYTES = 30_000_000  # a file of cards, or a folder of them
UNPACKED_BYTES = 100_000_000  # of a workbook
RECORD_BYTES = 200_000_000
PICTURE_BYTES = 30_000_000
PICTURE_PIXELS = 50_000_000
FONT_BYTES = 60_000_000
PDF_BYTES = 500_000_000  # of an earlier print
LINE_LENGTH = 20_000
DECK_LINE_LENGTH = 500
DECK_LINES = 50_000
DECK_CELLS = 500_000
UNREAD_LINES = 1_000  # of a deck list, that are neither cards nor headings
ROWS = 100_000
COLUMNS = 500
NESTING = 40  # lists and mappings in YAML, and brackets or blocks in code
CODE_DEPTH = 80  # operators applied to one another's results
LET_PARTS = 2_000  # of what a `let` in a value stands for, once those before it are spelt out
ALIASED_NODES = 20_000
ERRORS = 200  # in one run

SENTENCE_LENGTH = 600
SENTENCE_WORDS = 60
TEXT_LENGTH = 5_000  # of one card
OPTIONAL_PARTS = 8  # of one phrase
PHRASE_USES = 1_000  # in one rule of card text, counting those that phrases make of their holes
PREFERENCES = 200  # of one bot

ENTRANTS = 2_000  # of a tournament
NAME_LENGTH = 80  # of a player or a deck
ROUNDS = 100  # of one stage
MINUTES = 24 * 60  # of one round
GAMES_IN_A_MATCH = 25
DECKS_IN_A_LINEUP = 12
BOOSTERS = 50  # for each player

PLAYER_NAME_LENGTH = 30  # at the studio's table
NOTE_LENGTH = 1_000
NOTES = 200  # by one player in one game
GUEST_BYTES = 32_000  # of one request's body, or one message, from a seat's link
GUEST_MESSAGES = 400  # requests and messages together, in GUEST_SECONDS
GUEST_VISITS = 20  # pages opened and connections begun, in GUEST_SECONDS
GUEST_SECONDS = 10
GUEST_CONNECTIONS = 10  # at once
GUEST_DEALS = 50  # games in a row, by "play again"

CARDS = 50_000
PRINTED_CARDS = 5_000  # at a time, counting copies
PLAYERS = 60
PLACES = 100_000  # zones, or counters, that are not on cards
PLACES_ON_CARDS = 2_000_000  # both together, over all the cards in a game
LARGEST_NUMBER = 2**63 - 1
KINDS = 60  # of one family of combinations
COMBINED_CARDS = 60  # among which combinations are sought
LIST_ITEMS = 100_000
SUBSET_ITEMS = 62  # in a list whose subsets are gone through
STEPS = 1_000_000  # loop turns, calls and work on long lists, between two decisions
SEARCH_STEPS = 200_000  # sets or payments tried for one decision
