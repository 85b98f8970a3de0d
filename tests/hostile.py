"""Layers on the tiny game that go past a limit, each with the words that its refusal must have."""


def _do(code):
    return "rules:\n  r:\n    before: turn\n    do: |\n" + "".join(f"      {line}\n" for line in code.split("\n"))


def _each(line, count, start=1):
    return "".join(
        line.replace("$-", str(number - 1)).replace("$", str(number)) + "\n" for number in range(start, count)
    )


def _text(phrases, text):
    return f"keywords: {{Go: {{before: turn}}}}\nphrases:\n  x: {{do: note(1)}}\n  {phrases}\nrules: {{r: {{text: '[Go] {text}.'}}}}"


STEPS = "steps may pass"
LAYERS = {
    "a large file": ("# padding\n" * 600_000, "5,000,000 bytes"),
    "a long line": ("says: a" + " " * 1_000_000 + "b", "20,000 characters"),
    "aliases of aliases": ("a0: &a0 [x, x, x]\n" + _each("a$: &a$ [*a$-, *a$-, *a$-]", 30), "20,000 values"),
    "nested brackets": ("ban: " + "[" * 600 + "]" * 600, "40 deep"),
    "a long sum": (_do("note(" + "1+" * 5000 + "1)"), "80 steps deep"),
    "nested loops": (
        _do("".join(f"{' ' * n}for a{n} in [1]:\n" for n in range(38)) + " " * 38 + "nothing"),
        "too deeply",
    ),
    "a chain of values": ("values:\n" + _each("  v$-: v$ + 1", 200) + "  v199: 0", "60 deep"),
    "thousands of errors": ("ban:\n" + _each("  - Card number $", 5000), "after 200 errors"),
    "players": ("players: 99999", "60 players"),
    "copies": ("cards: {Z: {copies: 999999999999}}", "50,000 cards"),
    "zones": (
        "components:\n  enums: {A: 1..316}\n  zones:\n" + _each("    z$: {per: [A, A], visible: nobody}", 300),
        "100,000 zones",
    ),
    "zones on cards": (
        "cards: {Z: {copies: 49000}}\ncomponents: {enums: {A: 1..999}, zones: {z: {per: [card, A], visible: nobody}}}",
        "2,000,000",
    ),
    "a number squared": ("values:\n  v0: 99\n" + _each("  v$: v$- * v$-", 45) + _do("note(v44)"), "64 bits"),
    "a list doubled": (_do("let all = [1]\nwhile true:\n  all += all"), "100,000 items"),
    "dice": (_do("note(999999999d6)"), "100,000 dice"),
    "moves": ("actions:\n  a(a in 1..999, b in 1..999, c in 1..999): {during: turn}", "100,000 moves"),
    "values that fan out": (
        "values:\n  v0(n): n\n" + _each("  v$(n): v$-(n) + v$-(n + 1)", 40) + _do("note(v39(1))"),
        STEPS,
    ),
    "events that fan out": ("events:\n  e0: nothing\n" + _each('  e$: "e$-\\ne$-"', 40) + _do("e39"), STEPS),
    "loops": (_do("for a in 1..90000:\n  for b in 1..90000:\n    nothing"), STEPS),
    "a loop over a long list": (_do("let big = 1..99999\nwhile true:\n  life[0] = sum(big)"), STEPS),
    "a search of a long list": (_do("let big = 1..99999\nlife[0] = count(a in big where life[1] + a in big)"), STEPS),
    "creating": (_do('while true:\n  create "Ant" in grave'), STEPS),
    "shuffling": (_do('for a in 1..500:\n  create "Ant" in grave\nwhile true:\n  shuffle grave'), STEPS),
    "a phase repeated": ("phases: {p: {before: turn, times: 999999999999}}", STEPS),
    "sets": (_do("player chooses some of 1..90000 as xs such that sum(xs) % 1000003 == 999999"), "that were tried"),
    "a long text": (_text("y: {do: nothing}", "x. " * 3000), "5,000 characters"),
    "a long sentence": (_text("'{a:effect} {b:effect}': {do: a}", "x " * 280), "60 words"),
    "effects doubled": (_text("'twice {e:effect}': {do: \"e\\ne\"}", "twice " * 40 + "x"), "1,000 phrases"),
    "optional words": (_text("y" + " (z)" * 30 + ": {do: nothing}", "x"), "8 optional parts"),
    "a phrase of itself": (_text("'{a:effect}': {do: a}", "x"), "its own hole"),
}
