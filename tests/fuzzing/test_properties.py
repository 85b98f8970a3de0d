"""What holds of any input. Every case comes from a seed, and GOLDENRULE_SEEDS=20 tries twenty times as many."""

import os
import random
import re
from contextlib import suppress
from itertools import permutations

import pytest

import goldenrule
from fuzzing import generating, targets
from goldenrule.app.publish.rulebook import fingerprint
from goldenrule.dsl import limits
from support import layer, play_out, tiny, write

MORE = int(os.environ.get("GOLDENRULE_SEEDS", "1"))


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 20_000)


def course(game, seed, log, is_reopened=False):
    """All that is seen in a random game, up to its end or its failure."""
    chance, seen = random.Random(seed), []
    try:
        state = game.start(2 + seed % 2, seed, log=log)
        while state.result is None and len(seen) < 60:
            seen.append((state.to_act, state.moves(), state.view(None), state.view(0)))
            state = game.restore(state.dump()) if is_reopened and len(seen) % 7 == 0 else state.clone()
            state.apply(chance.choice(state.moves()))
        return seen, state.result
    except goldenrule.GameError as error:
        return seen, error.diagnostics[0].code


@pytest.mark.parametrize("seed", range(25 * MORE))
def test_generated_rules_compile_and_play_alike_in_every_mode(seed):
    game = goldenrule.load(write("made.yaml", generating.game(random.Random(seed))))
    plain = course(game, seed, log=False)
    assert course(game, seed, log=True) == plain
    assert course(game, seed, log=False, is_reopened=True) == plain


def mutated(data, others, chance):
    """Changed as a hand or a program might: by the value, the line, the word or the byte."""
    if chance.random() < 0.3 and (values := list(re.finditer(rb"(?<=: )[^,}\n]+", data))):
        value = chance.choice(values)
        return (
            data[: value.start()]
            + chance.choice([b"", b"[]", b"{}", b"[[]]", b"[a, b]", b"{a: }", b"1.0"])
            + data[value.end() :]
        )
    pattern = chance.choice([rb"[^\n]*\n?", rb"\w+|\W", rb"\w+|\W", rb"(?s)."])
    pieces, spare = re.findall(pattern, data), re.findall(pattern, chance.choice(others))
    spare += [
        b"",
        b"none",
        b"-1",
        b"0",
        b"9" * 30,
        b"[]",
        b"{}",
        b'""',
        b"\xff",
        b"\0",
        b"&a ",
        b"*a",
        b"  ",
        b": ",
        b"true",
    ]
    for _ in range(chance.choice([1, 1, 2, 4])):
        at = chance.randrange(len(pieces) + 1)
        pieces[at : at + chance.choice([0, 1, 1, 2])] = chance.sample(spare, chance.randint(0, 1))
    return b"".join(pieces)


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(MORE))
@pytest.mark.parametrize("target", targets.SEEDS, ids=lambda target: target.__name__)
def test_a_mutated_file_works_or_gets_a_diagnostic(target, batch):
    chance, seeds, refused = random.Random(batch), targets.SEEDS[target](), 0
    for _ in range(40):
        data = mutated(chance.choice(seeds), seeds, chance)
        try:
            target(data)
        except goldenrule.RuleError as error:
            refused += 1
            assert error.diagnostics, data
            assert all(each.file and each.line and each.help and str(each) for each in error.diagnostics), data
        except Exception as error:
            error.add_note(repr(data))
            raise
    assert refused


@pytest.mark.parametrize("seed", range(4 * MORE))
def test_the_order_of_layer_flags_changes_nothing(seed):
    chance, outcomes = random.Random(seed), []
    effects = [
        "{after: pass, do: note(#)}",
        "{value: toll, add: #}",
        "{value: toll, multiply: #}",
        "{instead: note, do: note(n * #)}",
        "{value: toll, set: #}",
    ]
    layers = [
        layer(
            name,
            chance.choice(["auxiliary", "event"]),
            "rules:\n"
            + "".join(
                f"  {name}{n}: {effect.replace('#', str(number))}\n"
                for n, effect in enumerate(chance.sample(effects, 3))
            ),
        )
        for number, name in enumerate("abc", 2)
    ]
    for order in permutations(layers):
        outcomes.append("refused")
        with suppress(goldenrule.RuleError):
            game = tiny(
                "{values: {toll: 1}, actions: {pass: note(toll)}, phases: {turn: {until: count(notes) > 8}}}", order
            )
            state = play_out(game.start())
            outcomes[-1] = fingerprint(game), state.log(None), state.record()
    assert outcomes == outcomes[:1] * 6


@pytest.mark.parametrize("seed", range(6 * MORE))
def test_a_sample_of_any_game_with_hidden_counters_looks_the_same_and_replays(seed):
    rules = generating.game(random.Random(seed)).replace("starts: 9}", "starts: 9, visible: owner}")
    game = goldenrule.load(write("made.yaml", rules.replace("kept_in: field}", "kept_in: field, visible: owner}")))
    chance = random.Random(seed)
    with suppress(goldenrule.GameError):
        state = game.start(2 + seed % 2, seed)
        while state.result is None and len(state.history) < 25:
            seat = chance.randrange(state.players)
            twin = state.sample(seat, seed)
            assert twin.view(seat) == state.view(seat)
            state = twin if len(state.history) == 8 else state
            state.apply(chance.choice(state.moves()))
        assert goldenrule.replay(state.record()).view(None) == state.view(None)
