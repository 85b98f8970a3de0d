"""The Lab runs each kind of study, which outlasts its page and the studio."""

import json
import re

import pytest

import goldenrule
from studio_support import MARKUP, PHONE, Studio, close_with, downloaded, expect, pick, press

HAUL = """\
title: Haul
players: 2
components:
  attributes: {gold: number}
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
    haul: {per: player, visible: everyone}
  counters:
    luck: {per: player}
cards:
  Cup: {gold: 3, copies: 4}
  Ring: {gold: 4, copies: 4}
  Pearl: {gold: 4, copies: 4}
  Idol: {gold: 4, copies: 4}
  Crown: {gold: 20}
values:
  head_start: 0
  score(player): sum(c in player.haul by c.gold) + player.luck + (head_start if player.seat == 0 else 2)
actions:
  play(card in player.hand): |
    move card to player.haul
    player.luck += 1d6
phases:
  deal:
    do: |
      shuffle deck
      for p in players:
        move top(deck, 3) to p.hand
  turn: {each: player, times: 2, actions: [play]}
  count_up: {do: win by highest player.score}
bots:
  big-spender: [Play the card with the highest gold.]
"""
DUEL = """\
players: 2
components:
  attributes: {rank: number}
  zones: {hand: {per: player, visible: owner}}
decks: {sections: {main: {zone: hand}}}
cards: {Two: {rank: 2}, Nine: {rank: 9}}
phases:
  show: {do: win by highest sum(c in player.hand by c.rank)}
"""
VARIANTS = {
    "rich": f"title: Rich cups {MARKUP}\nerrata: {{Cup: {{gold: 6}}}}",
    "idle": "title: Idle",
    "unseen": "title: New card\ncards: {Sceptre: {gold: 100, copies: 0}}",
    "broken": "title: Broken\nrules: {oops: {after: play, do: player.luck += 1 / (player.luck - player.luck)}}",
}
ENDLESS = "900000000"


@pytest.fixture(scope="module")
def studio(tmp_path_factory, has_nicegui):
    """It has no compiler, and nothing in its cache."""
    outside = tmp_path_factory.mktemp("outside")
    running = Studio(outside / "club", CC="no-such-compiler", GOLDENRULE_CACHE=str(outside / "cache"))
    running.write("duel/main.yaml", DUEL)
    for name, card in ("low-cards", "Two"), ("high-cards", "Nine"):
        running.write(f"{name}.txt", f"1 {card}\n")
    running.write("haul/main.yaml", HAUL)
    for name, text in VARIANTS.items():
        running.write(f"{name}.yaml", f"layer: auxiliary\ngame: haul/main.yaml\n{text}\n")
    yield running
    running.stop()


def ask(page, kind, games, bot="Random", game="haul/main.yaml"):
    page.goto(f"/lab?game={game}")
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_enabled()
    page.get_by_role("radio", name=kind).click()
    if bot:
        pick(page, "Bots", bot)
    page.get_by_label("Games").fill(str(games))


def start(page):
    press(page, "Start")
    page.wait_for_url("**/lab/*")


def headlines(page):
    return page.locator(".headlines")


def row(page, name):
    return page.locator(".estimate", has_text=name).first


def is_cut_off(page):
    return page.evaluate("""() => [document.documentElement, ...document.querySelectorAll('.estimate > :not(.axis)')]
        .some(each => each.scrollWidth > each.clientWidth + 1)""")


def test_what_is_missing_from_the_form_is_refused(page):
    ask(page, "Compare variants", "", bot=None)
    for games in "", "0", "2.5":
        page.get_by_label("Games").fill(games)
        press(page, "Start")
        expect(page.locator(".diagnostic:visible")).to_have_text(
            "“Games” needs a whole number from 1 to 1,000,000,000."
        )
    page.get_by_label("Games").fill("40")
    press(page, "Start")
    expect(page.locator(".diagnostic:visible")).to_have_text("Choose at least one variant to compare.")
    page.get_by_role("radio", name="Try several values").click()
    page.get_by_label("Values", exact=True).fill("3")
    press(page, "Start")
    expect(page.locator(".diagnostic:visible")).to_contain_text("At least two different values are needed.")


def test_a_comparison_shows_scores_and_length_and_says_why_a_variant_has_no_verdict(page):
    ask(page, "Compare variants", 60)
    for title in "Rich cups", "Idle", "New card":
        pick(page, "Variants", title)
    start(page)
    expect(headlines(page)).to_contain_text(f"With “Rich cups {MARKUP}”, players score")
    expect(headlines(page)).to_contain_text("With “Idle”, every game went exactly as in the baseline.")
    expect(headlines(page)).to_contain_text("never came into play. Sceptre is in no deck.")
    expect(row(page, "first player's score")).to_contain_text("higher")
    for name in "first player's score", "decisions in a game":
        expect(row(page, name).locator(".dot")).to_be_visible()
    assert not is_cut_off(page)
    page.set_viewport_size(PHONE)
    assert not is_cut_off(page)
    assert page.evaluate("window.ran") is None
    sheet = downloaded(page, page.get_by_role("button", name="Save as a spreadsheet"))[1].decode("utf-8-sig")
    assert "With “Idle”,first player wins" in sheet
    assert not re.search(r"\.yaml|seat 0", sheet + page.locator(".study").text_content())
    name, saved = downloaded(page, page.get_by_role("button", name="Save as a page"))
    assert name.endswith(".html")
    assert "Sceptre is in no deck" in saved.decode()


def test_a_variant_that_always_fails_has_no_verdict_but_a_record(page, studio):
    ask(page, "Compare variants", 30)
    pick(page, "Variants", "Broken")
    start(page)
    expect(headlines(page)).to_contain_text("With “Broken”, every game failed on an error in the rules.")
    expect(page.locator(".diagnostic:visible")).to_contain_text("This divides by zero.")
    expect(page.get_by_role("link", name="Mend it in Broken")).to_be_visible()
    assert "error[" not in page.locator(".study").inner_text()
    press(page, "Save its record")
    close_with(page, "Write the file")
    assert "oops" in json.dumps(json.loads(studio.read("failed-game.json")))


def test_a_cards_number_is_swept_and_the_form_comes_back_as_it_was(page):
    ask(page, "Try several values", 60, "Taught bot: big spender")
    pick(page, "Vary", "A card's number")
    pick(page, "Card", "Cup")
    expect(page.get_by_text("It is now 3.")).to_be_visible()
    page.get_by_label("Values", exact=True).fill("3, 9")
    start(page)
    expect(headlines(page)).to_contain_text("With Cup's gold at 9, players score")
    expect(page.get_by_text("Bots: big spender.")).to_be_visible()
    press(page, "Change and run again")
    expect(page.get_by_text("It is now 3.")).to_be_visible()
    expect(page.get_by_label("Values", exact=True)).to_have_value("3, 9")
    expect(page.locator(".q-field", has_text="Bots")).to_contain_text("big spender")


def test_the_card_that_is_too_strong_is_found(page):
    ask(page, "Find cards that are too strong", 800)
    start(page)
    expect(headlines(page)).to_contain_text("Crown is too strong")


def test_a_tuned_setting_is_kept_as_a_variant(page, studio):
    ask(page, "Tune a number", 100)
    expect(page.locator(".q-field", has_text="Head start")).to_be_visible()
    expect(page.locator(".q-field", has_text="Aim for")).to_contain_text("First player wins")
    pick(page, "Aim for", "First player's edge")
    for label, number in ("From", "2"), ("To", "9"), ("To be", "0"):
        page.get_by_label(label, exact=True).fill(number)
    start(page)
    expect(headlines(page)).to_contain_text("Set head start to 2.")  # which is the second player's bonus
    expect(page.locator(".study")).not_to_contain_text("head_start")
    press(page, "Keep this value as a variant")
    expect(page.get_by_text("Saved as the variant “Head start at 2”.")).to_be_visible()
    assert goldenrule.load(studio.folder / "head-start-at-2.yaml").start().evaluate("head_start") == 2


def test_a_game_is_simulated_with_chosen_decks(page):
    ask(page, "See how it plays", 30, game="duel/main.yaml")
    for deck in "Low cards", "High cards":
        pick(page, "Decks", deck)
    start(page)
    by_deck = page.locator(".estimates", has_text="Wins by deck").locator(".estimate")
    expect(by_deck).to_have_text([re.compile(r"high cards\s+100.0%"), re.compile(r"low cards\s+0.0%")])


def test_a_study_outlasts_its_page_and_the_studio(page, studio):
    under_way = re.compile(r"^Playing: [1-9][\d,]{2,} of 900,000,000 games")
    ask(page, "See how it plays", ENDLESS)
    start(page)
    address = page.url
    page.get_by_role("link", name="All studies").click()
    expect(page.locator(".listed-study").first.get_by_text(under_way)).to_be_visible()
    page.goto("about:blank")
    studio.stop()
    studio.start()
    page.goto(address)
    expect(page.get_by_text(re.compile(r"^Stopped after [1-9][\d,]+ games"))).to_be_visible()
    expect(page.locator(".estimates", has_text="Endings")).to_contain_text("count up")
    page.get_by_role("link", name="All studies").click()
    stopped = page.locator(".listed-study", has_text="Stopped after")
    stopped.get_by_role("button", name="Remove").click()
    close_with(page, "Delete it")
    expect(stopped).to_have_count(0)


def test_training_is_shown_with_the_lack_of_a_compiler_and_can_be_stopped(page):
    ask(page, "See how it plays", ENDLESS, bot=None)
    start(page)
    expect(page.get_by_text(re.compile(r"^The bot is learning the game: [1-9]"))).to_be_visible()
    expect(page.locator(".diagnostic:visible")).to_contain_text("install a C compiler")
    press(page, "Stop")
    expect(page.get_by_text("Stopped after 0 games.")).to_be_visible()
