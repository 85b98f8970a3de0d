"""Card text that is read by a game's own keywords and phrases."""

import io

import openpyxl
import pytest

from support import begin, do, fault, in_play, layer, play, tiny, write

PHRASES = """
components:
  counters: {charges: {per: card, starts: 3}}
keywords:
  Hurt: {after: damage, if: target == you}
  Desperate: {if: you.life < 10}
  Flying:
  "{cost:effect}": {ability: activated, cost: cost}
  x:
    ability: activated
    cost: "you choose x in 1..this.charges\\npay x from this.charges"
phrases:
  x: {amount: x}
  twice {n:amount}: {amount: 2 * n}
  it: {card: it}
  the power of {c:card}: {amount: c.power}
  target {colour:Colour} card: {cost: you choose c in field where c.colour == colour, card: c}
  note {n:amount}: {do: note(n)}
  note {n:amount} and again: {do: "note(n)\\nnote(n)"}
  pay {n:number} life: {do: pay n from you.life}
  bury {c:card}: {do: move c to grave}
  you may {e:effect}: {do: 'you may "do it": e'}
actions:
  use(card in player.field): {if: 'can resolve(card, player, "activated")', do: 'resolve(card, player, "activated")'}
  cast(card in player.field): {if: "can resolve(card, player)", do: "resolve(card, player)"}
phases:
  turn: {actions: [use, cast], ends_with: pass}
"""


def game(text):
    quoted = text.replace("\n", "\\n")
    return tiny(PHRASES + f'cards: {{Ant: {{text: "{quoted}"}}}}')


def table(text, *others):
    return begin(game(text), in_play("Ant", *others))


def test_phrases_nest_and_reminders_are_skipped():
    assert play(table("Note twice twice three. (That is twelve.) NOTE 1."), "cast Ant").evaluate("notes") == [12, 1]


def test_dice_are_rolled_once():
    first, second = play(table("Note 1d1000 and again."), "cast Ant").evaluate("notes")
    assert first == second


def test_a_target_is_part_of_the_cost_and_is_it_afterwards():
    text = "Bury target blue card. Note the power of it."
    assert "cast Ant" not in table(text, "Bee").moves()
    state = play(table(text, "Bee", "Cat"), "cast Ant")
    assert state.moves() == ["choose Cat"]
    assert play(state, "choose Cat").evaluate("notes + count(grave)") == [3, 1]


def test_keywords_combine_and_a_line_break_ends_their_reach():
    state = do(table("[Flying] [Desperate] [Hurt] Note 1. Note 2.\nNote 3."), "damage(active, 1)", "damage(active, 10)")
    assert play(state, "cast Ant").evaluate("notes") == [1, 2, 3]
    assert state.evaluate('c in field where c.has("Flying") by c.name') == ["Ant"]


def test_a_cost_can_be_text_and_can_choose_a_number():
    state = play(table("Pay 15 life: Note 1.\n[x] Note twice x."), "use Ant")
    assert state.moves() == ["use Pay 15 life: Note 1", "use [x] Note twice x"]
    play(state, "use Pay 15 life: Note 1", "use Ant")
    assert state.moves() == ["use [x] Note twice x"]
    assert play(state, "use [x] Note twice x", "choose 2").evaluate('notes + card("Ant").charges') == [1, 4, 1]


def test_an_effect_can_be_optional():
    assert play(table("You may note 1. Note 2."), "cast Ant", "decline").evaluate("notes") == [2]


def test_unknown_text_is_an_error_with_the_nearest_sentence():
    found = fault(game, "Note 1. Burry target blue card.")
    assert (found.code, found.span.text) == ("unknown-text", "Burry")
    assert found.suggestions[0] == "Bury target blue card."


def test_text_with_two_readings_is_an_error():
    found = fault(
        tiny,
        PHRASES.replace("  bury", "  note twice {n:amount}: {do: note(0)}\n  bury")
        + "cards: {Ant: {text: Note twice 2.}}",
    )
    assert found.code == "ambiguous-text"
    assert len(found.notes) == 2


def test_a_keyword_with_nothing_after_it_is_an_error():
    assert fault(game, "[Hurt]").span.text == "Hurt"


def test_a_phrase_that_does_not_fit_its_card_shows_both():
    found = fault(game, "[Hurt] Note x.")
    assert (found.code, found.notes[0][1].text) == ("unknown-name", "Hurt] Note x")


def test_an_erratum_rewrites_text_and_replaces_a_cards_own_rules():
    rules = PHRASES + "cards: {Ant: {rules: {own: {after: damage, do: note(1)}}}}"
    erratum = layer("e", "event", 'errata: {Ant: {text: "[Hurt] Note 2."}}')
    assert begin(tiny(rules, [erratum]), in_play("Ant"), "damage(active, 1)").evaluate("notes") == [2]


def test_a_draft_warns_and_stays_out_of_play():
    rules = tiny(PHRASES + "cards: {Ant: {draft: true, text: Something not yet phrased.}}")
    assert "draft" in rules.warnings[0].message
    assert begin(rules).evaluate("count(cards)") == 3


def workbook(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    "sheet",
    [
        b"```csv\nname,colour,power,qty,text\nElk,red,3,2,Note 5.\n```\n",
        "\ufeffMy cards;;\r\n\r\nName;Colour;POWER;Copies;Text;Art\r\nElk;Red;3.0;2;Note 5.;elk.png\r\n;;;;;\r\n".encode(),
        "Card Name\tColour\tPower\tCount\tText\nElk\tred\t3\t2\tNote 5.\n".encode("utf-16"),
        workbook(
            [["My cards"], [], ["Name", "Colour", "Power", "Quantity", "Text"], ["Elk", "red", 3.0, 2, "Note 5."]]
        ),
    ],
    ids=["plain", "semicolons", "tabs", "workbook"],
)
def test_sheets(sheet):
    write("tiny/cards.sheet", sheet)
    state = begin(tiny(PHRASES + "sheets: [cards.sheet]"), in_play("Elk"))
    assert play(state, "cast Elk").evaluate('notes + card("Elk").power + count(cards)') == [5, 3, 6]


@pytest.mark.parametrize(
    ("sheet", "line"),
    [
        ("name,power,Power\nElk,1,2", 1),
        ("name,power\nElk,1\nname,power", 3),
        ("name,power\n,1", 2),
        ("name,power\nElk,1\nTotal,1", 3),
        ("name,text\nElk,Note 1, twice", 2),
    ],
)
def test_a_faulty_sheet_names_its_row(sheet, line):
    write("tiny/cards.csv", sheet)
    found = fault(tiny, PHRASES + "sheets: [cards.csv]")
    assert (found.code, found.file, found.line) == ("bad-sheet", "tiny/cards.csv", line)


def test_a_layers_sheet_patches_and_adds():
    write("more.csv", "name,power,colour\nAnt,9,\nElk,5,blue")
    state = begin(tiny("", [layer("a", "auxiliary", "sheets: [more.csv]")]))
    assert state.evaluate("c in cards where c.power > 4 by c.colour") == ["red", "blue"]


MORE = PHRASES.replace(
    "  bury",
    """  this: {card: this}
  tally {those:cards}: {do: note(count(those))}
  drain {c:card}: {cost: pay c.power * 7 from you.life, do: note(c.power)}
  fetch {n:name}: {do: note(card(n).power)}
  bury""",
)


def test_one_card_fills_a_hole_for_several():
    assert play(begin(tiny(MORE + "cards: {Ant: {text: Tally this.}}"), in_play("Ant")), "cast Ant").evaluate(
        "notes"
    ) == [1]


def test_a_cost_can_read_its_target():
    state = play(begin(tiny(MORE + "cards: {Ant: {text: Drain target red card.}}"), in_play("Ant", "Dog")), "cast Ant")
    assert state.moves() == ["choose Ant"]
    assert play(state, "choose Ant").evaluate("notes + life[0]") == [1, 13]


def test_a_full_stop_in_a_cards_name_ends_no_sentence():
    rules = tiny(MORE + "cards: {Ant: {text: Fetch Dr. Elk. Note 1.}, Dr. Elk: {power: 8}}")
    assert play(begin(rules, in_play("Ant")), "cast Ant").evaluate("notes") == [8, 1]


def test_in_a_trigger_a_cost_that_fails_skips_its_sentence():
    rules = tiny(MORE + 'cards: {Cat: {text: "[Hurt] Drain this. Bury target red card. Note 5."}}')
    assert begin(rules, in_play("Cat"), "damage(active, 1)").evaluate("notes + life[0]") == [5, 19]
