"""A small game for checking decks, whose names have all the awkward shapes."""

import io

import openpyxl

import goldenrule
from support import layer, write

CARDS = """\
name,type,cost,traits
Scout,Unit,1,Wood Elf
Ranger,Unit,3,Wood Elf
Ogre,Unit,6,
Ogre 2,Unit,7,
Meadow,Site,,
Ebb // Flow,Trick,2,
Rise,Trick,1,
Fall,Trick,1,
Hours,Trick,1,
12 Hours,Trick,2,
"Mira, the Bold",Captain,4,
Ward: Red,Trick,1,
Old Map,Trick,1,
Old Map [5],Trick,5,
"""
GAME = """
layer: main
title: Woods
sheets: [cards.csv]
components:
  enums: {Type: [Unit, Site, Trick, Captain]}
  attributes: {type: Type, cost: number, traits: list of text}
decks:
  sections:
    captain: {holds: card.type == Captain}
    main_deck: {}
    sideboard: {}
values: {smallest: 3, most_copies: 4}
rules:
  size:
    says: A deck holds at least {smallest} card(s).
    deck: count(main_deck) >= smallest
  copy-limit:
    says: A deck holds at most {most_copies} cop(y/ies) of a card.
    each: card
    deck: card.type == Site or copies(card) <= most_copies
"""


def woods(*layers, more="", **scope):
    write("woods/cards.csv", CARDS)
    write("woods/main.yaml", GAME + more)
    return goldenrule.load("woods", layers, **scope)


def event(name, text):
    return layer(name, "event", text)


def problems(game, deck):
    return [each.message for each in game.check_deck(deck).problems]


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()
