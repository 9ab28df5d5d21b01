import hashlib
import hmac
from collections import Counter
from itertools import permutations

from games.rules.chance import Chance, commitment

SEED = "ab" * 32


def test_the_stream_is_the_documented_one():
    key = hmac.new(bytes.fromhex(SEED), b"bowang/1/01,ff", "sha256").digest()
    blocks = b"".join(hmac.new(key, f"wall:{counter}".encode(), "sha256").digest() for counter in (0, 1))
    words = [int.from_bytes(blocks[start : start + 4], "big") for start in range(0, 64, 4)]
    stream = Chance.mix(SEED, ["01", "ff"]).stream("wall")
    assert [stream.below(256) for _ in words] == [word % 256 for word in words]
    assert commitment(SEED) == hashlib.sha256(b"\xab" * 32).hexdigest()


def test_the_seed_each_seat_and_the_label_all_change_the_draws():
    cases = [
        (SEED, ["01", ""], "a"),
        ("cd" * 32, ["01", ""], "a"),
        (SEED, ["", "01"], "a"),
        (SEED, ["01", ""], "b"),
    ]
    orders = {
        tuple(Chance.mix(seed, bytes_).stream(label).shuffled(range(30))) for seed, bytes_, label in cases
    }
    assert len(orders) == len(cases)


def test_every_order_is_equally_likely():
    stream = Chance.mix(SEED, []).stream("shuffle")
    counts = Counter(tuple(stream.shuffled("abcd")) for _ in range(24_000))
    chi_squared = sum((counts[order] - 1000) ** 2 / 1000 for order in permutations("abcd"))
    assert chi_squared < 49.7  # 23 degrees of freedom, p = 0.001
