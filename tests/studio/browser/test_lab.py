"""The lab compares a game with its variants."""

import re

from studio_support import expect, pick, press


def test_the_lab_reports_and_can_be_cancelled(page, studio):
    studio.write("idle.yaml", "layer: auxiliary\ngame: leduc-poker\n")
    page.goto("/lab?game=leduc-poker")
    expect(page.locator(".q-field", has_text="Players")).to_contain_text("2")
    pick(page, "Variants", "idle.yaml")
    page.get_by_label("Games").fill("90000000")
    press(page, "Compare")
    expect(page.get_by_text(re.compile(r"^[1-9][\d,]{2,} of 90,000,000 games"))).to_be_visible()
    press(page, "Cancel")
    expect(page.frame_locator("iframe").locator("main")).to_contain_text(
        "With “Idle”, every game went exactly as in the baseline."
    )
    expect(page.get_by_text("Stopped after")).to_be_visible()
