"""`let` in a value, lookup tables, groups, subsets and points by rank."""

import pytest

import goldenrule
from support import begin, fault, run, tiny, tiny_file


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("all_lowest(n in [3, 1, 2, 1] by n)", [1, 1]),
        ("largest_group(n in [1, 2, 4, 3] by n % 2)", [1, 3]),
        ("largest_group(n in 1..3 where n > 5 by n)", []),
        ("groups_of(2, c in deck where c.power > 0 by c.colour) == [card('Ant'), card('Dog')]", True),
        ("count(any of 1..10 as part)", 1024),
        ("count(2 of 1..52 as pair)", 1326),
        ("first(3 of 1..2 as part)", []),
        ("n in 1..4 by award(n, [9, 4, 1], m in 1..4 by min(m, 3))", [0, 1, 6, 6]),
        ("let a = (1 +\n  2)  # three\nlet b = a * a\nb +\n a", 12),
        ("let nothing_there = top(grave).power\n0 if count(grave) == 0 else nothing_there", 0),
    ],
)
def test_what_an_expression_gives(code, expected):
    assert begin(tiny()).evaluate(code) == expected


def test_a_long_table_finds_every_row():
    rows = ", ".join(f"{2 * n}..{2 * n + 1}: {n}" for n in range(300))
    state = begin(tiny(f"values: {{half(n): {{cases: {{{rows}}}, is: -1}}}}"))
    assert state.evaluate("n in 0..600 by half(n)") == [*(n // 2 for n in range(600)), -1]


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ("f(n): {cases: {1: 2}}", "missing-key"),
        ("f(n): {cases: {1..3: 2, 3: 1}, is: 0}", "duplicate"),
        ("f(n): {cases: {many: 2}, is: 0}", "bad-value"),
        ("f(card): {cases: {Emu: 2}, is: 0}", "unknown-name"),
        ("f(player): {cases: {1: 2}, is: 0}", "misplaced"),
        ("f(n): {by: n, is: 0}", "misplaced"),
        ("f: let a = 1", "syntax"),
        ("f: largest_group(deck)", "type"),
        ("f: sum(2 of 1..3 as pair)", "type"),
        ('f: "let a = life[0]\\n' + "let a = a + a\\n" * 30 + 'a"', "limit"),
    ],
)
def test_a_mistake_is_refused(value, code):
    assert fault(tiny, f"values:\n  {value}").code == code


def test_too_many_sets_are_refused():
    with pytest.raises(goldenrule.RuleError, match="too many sets"):
        begin(tiny()).evaluate("count(any of 1..40 as part)")


def test_the_rulebook_words_them():
    game = """
    values:
      worth(card): {by: card.power, cases: {1..2: 5, 4: 9}, is: 0}
    rules:
      pairs:
        forbid: pass
        if: any(2 of player.hand as pair such that sum(c in pair by c.worth) == 10)
    """
    book = run("rulebook", tiny_file(game)).stdout
    assert "there is a way to choose 2 cards in the player's hand" in book
    assert "depends on the card's power: 5 for 1 to 2; 9 for 4; otherwise 0." in book
