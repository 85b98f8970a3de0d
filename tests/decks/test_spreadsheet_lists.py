"""A deck list that is a spreadsheet is read rightly, or refused with the cause."""

import io
import zipfile

import pytest

from pool import woods, workbook
from support import fault, faults, write

DECK = {"main_deck": {"Scout": 3, "Ranger": 2}}
WITH_SIDE = {**DECK, "sideboard": {"Ogre": 1}}


def check(content):
    return woods().check_deck(write("list", content))


def sections(content):
    return {name: cards for name, cards in check(content).sections.items() if cards}


def rewritten(data, old, new):
    source, result = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    with zipfile.ZipFile(result, "w") as copy:
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return result.getvalue()


@pytest.mark.parametrize(
    "heading",
    [
        "#",
        "No.",
        "Number",
        "Anzahl",
        "Card Count",
        "Qty.",
        "Amount",
        "Quantité",
        "枚数",
        "# of copies",
        "No. of cards",
        "x",
        "Copies in deck",
    ],
)
def test_a_count_column_by_any_usual_heading(heading):
    assert sections(f"{heading},Card Name\n3,Scout\n2,Ranger") == DECK


@pytest.mark.parametrize(
    "text",
    [
        "3,Scout\n2,Ranger",
        "Scout;3;\nRanger;2;",
        '"3","Scout","Core"\n"2","Ranger","Core"',
        "Qty,Name,Section\n３,Scout,Main.\n2,Ranger,main",
        "| Qty | Name |\n|---|---|\n| 3 | Scout |\n| 2 | Ranger |",
        "Qty,Name,Category\n3,Scout,Tokens\n2,Ranger,\n1,Wolf,Tokens",
        "Anzahl;Karte\n3;Scout\n2;Ranger",
        "Cantidad,Naipe\n3,Scout\n2,Ranger",
        "sep=;\nQty;Name\n3x;Scout\n2.0;Ranger",
        "Name\n3 Scout\n2x Ranger",
        "Name,Cost\nScout,1\nScout,1\nScout,1\nRanger,3\nRanger,3",
        "#,Name,Qty\n1,Scout,3\n2,Ranger,2\n3,Ogre,0",
        "Count,Tradelist Count,Name,Edition,Card Number\n3,0,Scout,Core,12\n2,1,Ranger,Core,13",
        "Name,Kim\nDeck name,Ogre\nTable,4\n\nQty,Card\n3,Scout\n\n2,Ranger\n5,Total",
        "Qty,Name\n,Units\n3,Scout\n2,Ranger\n5,\n\n,Printed on Friday",
        'Qty,Name,Notes\n3,Scout,Ogre\n2,Ranger,"good,\nreally"',
        "Qty,Name,Board\n3,Scout,main\n2,Ranger,main\n1,Ogre,maybeboard",
    ],
)
def test_other_shapes(text):
    assert sections(text) == DECK


@pytest.mark.parametrize(
    "content",
    [
        "Qty,Name,Section\n3,Scout,\n1,Ogre,Sideboard\n2,Ranger,",
        "Section,Qty,Name\nSideboard,1,Ogre\nMain,3,Scout\n,2,Ranger",
        "Qty,Name,Category\n3,Scout,Early\n2,Ranger,Late\n1,Ogre,Sideboard",
        "Qty,Name,Sideboard\n3,Scout,no\n2,Ranger,\n1,Ogre,yes",
        "amount,card_name,is_sideboard\n3,Scout,0\n2,Ranger,0\n1,Ogre,1",
        "Card Name,Quantity,Sideboarded\nScout,3,No\nRanger,2,No\nOgre,1,Yes",
        "Qty,Name,Main/Side\n3,Scout,Main\n2,Ranger,Main\n1,Ogre,Side",
        "Qty,Main Deck,,Qty,Sideboard\n3,Scout,,1,Ogre\n2,Ranger,,,",
        "Main,,,Sideboard,\n3,Scout,,1,Ogre\n2,Ranger,,,",
        "Main,Sideboard\n3 Scout,1 Ogre\n2 Ranger,",
        "Name,Main,Side\nScout,3,\nRanger,2,0\nOgre,,1",
        "Qty,Name\n3,Scout\n2,Ranger\nSideboard,\n1,Ogre",
        "Main deck,\nQty,Name\n3,Scout\n2,Ranger\n\nSideboard,\nName,Qty\nOgre,1",
        "Main deck,,,Sideboard,\nQty,Name,,Qty,Name\n3,Scout,,1,Ogre\n2,Ranger,,,",
        workbook(Main=[["Qty", "Name"], [3, "Scout"], [2, "Ranger"]], Notes=[["Fun"]], Sideboard=[[1, "Ogre"]]),
    ],
    ids=lambda content: content[:30] if isinstance(content, str) else "workbook",
)
def test_a_sideboard(content):
    assert sections(content) == WITH_SIDE


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Name,Qty\nScout,3\nRanger,", "one copy or none"),
        ("Name,Qty\nScout,three", "not a whole number"),
        ("Name,Qty\nScout,2.5", "not a whole number"),
        ("Name,Qty\nScout,#REF!", "A formula has failed"),
        ("Name,Qty\nScout,3\n,2", "names no card"),
        ("#,Name\n1,Scout\n2,Ranger", "`#` gives the number"),
        ("Name,Set,Number\nScout,Core,12", "`Number` gives the number"),
        ("Stuks,Name\n9,Scout", "`Stuks` gives the number"),
        ("Qty,Name,Copies\n3,Scout,9", "`Qty` or `Copies`"),
        ("Qty,Name,Sideboard\n3,Scout,2", "more copies"),
        ("9,Ogre\nQty,Name\n3,Scout", "above the header"),
        ("9,Ogrr\nQty,Name\n3,Scout", "above the header"),
        ("Qty,Name,,\n3,Scout,9,Ogre", "under no header"),
        ("Qty,Name,Sideboard\n3,Scout,9 Ogre", "outside the column"),
        ("Qty,Name,Notes\n3,Scout,\n,,Ogre", "outside the column"),
        ('Qty,Name,Notes\n3,Scout,"quick\n9,Ogre,slow', "not closed"),
        ('Qty,Name,Notes\n3,Scout,"quick\n9,Ogre,"slow"', "not closed"),
        ('Qty,Name,Notes\n3,Scout,"quick\n9,Ogre,slow"', "outside the column"),
        ("Player,Qty,Name\nKim,3,Scout\nLee,2,Ogre", "several decks"),
        ("3,Scout,1\n2,Ranger,3", "several numbers"),
        ("Qty,Name,Section\n3,Scout,Bench", "no section called `Bench`"),
        (workbook(One=[["Qty", "Name"], ["=3+6", "Scout"]]), "does not hold its result"),
        (workbook(One=[["Qty", "Name"], [3, "Scout"]], Two=[[9, "Ogre"]]), "Several sheets"),
        (workbook(One=[["Qty", "Name"], [3, "Scout"]], Two=[[9, "Ogrr"]]), "Several sheets"),
        (workbook(Main=[[3, "Scout"]], Sideboard=[["Qty", "Name"], [2, "Wyvern"]]), "no card called `Wyvern`"),
    ],
    ids=lambda content: content[:30] if isinstance(content, str) else "workbook",
)
def test_what_could_be_misread_is_refused(content, words):
    assert words in faults(check, content)[0].message


def test_a_formula_gives_its_stored_result_and_a_total_needs_none():
    data = workbook(One=[["Qty", "Name"], ["=1+2", "Scout"], [2, "Ranger"], ["=SUM(A2:A3)", "Total"]])
    assert sections(rewritten(data, b"<f>1+2</f><v />", b"<f>1+2</f><v>3</v>")) == DECK


def test_a_workbook_is_read_past_the_size_that_it_states():
    data = workbook(One=[["Qty", "Name"], [3, "Scout"], [2, "Ranger"]])
    assert sections(rewritten(data, b'ref="A1:B3"', b'ref="A1:A2"')) == DECK


def test_columns_that_are_not_read_are_named():
    assert check("Qty,Name,Price\n3,Scout,2").notes == ["Columns that are not read (line 1): “Price”."]


def test_an_error_gives_the_row():
    assert fault(check, workbook(One=[["Title"], [], ["Qty", "Name"], [3, "Scout"], [1, "Wyvern"]])).line == 5
