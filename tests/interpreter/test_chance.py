"""Records depend on every bit of the generator, so these vectors must never change."""

from collections import Counter
from types import SimpleNamespace

from goldenrule.interpreter.runtime import chance


def test_the_generator_is_splitmix64():
    generator = SimpleNamespace(chance=1234567)  # the published sequence for this seed
    assert [chance.next_word(generator) for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_stream_starts_from_the_matching_output_of_its_seed():
    assert [chance.derive(1234567, stream) for stream in range(2)] == [6457827717110365317, 3203168211198807973]
    assert chance.derive(1234567, 1, 0) == chance.derive(3203168211198807973, 0)


def test_the_shuffle_reads_one_draw_as_digits():
    # 6457827717110365317 is 117 modulo 5!, and 117 = 2 + 5 * (3 + 4 * (2 + 3 * 1)): so swap 4 with 2, and no others.
    items = list("abcde")
    chance.shuffle_list(SimpleNamespace(chance=1234567), items)
    assert "".join(items) == "abedc"


def test_a_long_shuffle_draws_again_when_a_draw_is_used_up():
    assert [len(sizes) for _, sizes in chance._batches(52)] == [10, 11, 12, 18]  # 52!/42! and so on fit 2**58


def test_every_order_is_about_as_likely():
    stream, orders = chance.Stream(1), Counter()
    for _ in range(24_000):
        items = [0, 1, 2, 3]
        chance.shuffle_list(stream, items)
        orders[tuple(items)] += 1
    assert sum((seen - 1000) ** 2 / 1000 for seen in orders.values()) < 49.7  # chi-squared, 23 degrees, p = 0.001
    assert len(orders) == 24
