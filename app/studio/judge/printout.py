"""A ruling as a page to print, with the rules and the position that it is for."""

from __future__ import annotations

from collections.abc import Iterator

from ....dsl.wording import counted
from ...publish.pages import render
from ...rules_words import Caption, notices
from ...story.words import capital, player, title
from .hearing import Hearing
from .plan import Plan, Total
from .position import Card, Position, Written

_TOP_CARDS = 3


def caption_of(plan: Plan) -> Caption:
    return Caption.of(plan.game, "No stage chosen")


def cautions(plan: Plan, hearing: Hearing) -> list[str]:
    """What the ruling leaves out or makes up."""
    dice = ["Some dice fell at random here. Give the next dice to choose what they show."]
    return [*notices(plan.game), *dice * hearing.has_random_dice]


def ruling_page(plan: Plan, position: Position, hearing: Hearing, search: str) -> str:
    """`search` is what the judge has narrowed the moves to."""
    return render(
        "ruling.html",
        caption=caption_of(plan),
        notices=cautions(plan, hearing),
        position=list(_position_lines(plan, position)),
        hearing=hearing,
        decision=hearing.decision and hearing.decision.about(search),
        search=search,
    )


def _position_lines(plan: Plan, position: Position) -> Iterator[tuple[str, str]]:
    turn = f"{player(position.active)} of {position.players}, in “{title(position.phase)}”"
    yield "Whose turn", turn + ". Play goes the other way round" * position.is_reversed
    for seat in (*range(position.players), None):
        for key in (key for keys in plan.families(seat).values() for key in keys if position.zones[key]):
            yield capital(plan.words.place(key)), _pile_words(key, position.zones[key], plan)
        for total in (each for each in plan.totals.values() if each.seat == seat):
            if position.phase not in total.resets and (total.key in position.counters or not total.is_minor):
                value = position.counters.get(total.key, total.first)
                yield capital(plan.words.place(total.key)), value_words(total, value, plan)
    if position.rolls:
        yield "The next dice", ", ".join(position.rolls)


def is_a_stock(key: str, cards: list[Card], plan: Plan) -> bool:
    """Such as a deck, of which only the size and the top matter."""
    return plan.places[key].family.visible == "nobody" and len(cards) > 1


def _pile_words(key: str, cards: list[Card], plan: Plan) -> str:
    if is_a_stock(key, cards, plan):
        top = _names(cards[::-1][:_TOP_CARDS], plan) + "…" * (len(cards) > _TOP_CARDS)
        return f"{counted(len(cards), 'card')}. From the top: {top}"
    return _names(cards, plan)


def _names(cards: list[Card], plan: Plan) -> str:
    return ", ".join(f"{card.name} ({more})" if (more := details(card, plan)) else card.name for card in cards)


def details(card: Card, plan: Plan) -> str:
    """Its marks, and what is attached to it."""
    marks = [
        title(key) if value == "true" else f"{title(key)}: {value_words(plan.marks[key], value, plan)}"
        for key, value in card.marks.items()
    ]
    attached = [f"{title(key)}: {_names(cards, plan)}" for key, cards in card.attached.items() if cards]
    return "; ".join([*marks, *attached])


def value_words(total: Total, value: Written, plan: Plan) -> str:
    if isinstance(value, list):
        return ", ".join(value_words(total, each, plan) for each in value) or "none"
    kind = (total.kind.item or total.kind).kind
    if kind == "player":
        return "nobody" if value == "none" else player(int(value))
    return {"true": "yes", "false": "no", "none": "none"}.get(value) or plan.words.text(value)
