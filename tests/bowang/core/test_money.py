import pytest

from bowang.core import money


@pytest.mark.parametrize(
    ("typed", "minor"),
    [
        (" ", None),
        ("0", 0),
        ("￥２９。９ ", 29_90),
        ("1,000元", 1000_00),
        ("−0.05", -5),
        ("＋1，029.90", 1029_90),
    ],
)
def test_an_amount_is_read_as_people_type_it(typed, minor):
    assert money.hundredths(typed) == minor


@pytest.mark.parametrize("typed", ["1.234", "1,00", "1e3", "nan", "9" * 10, "--1"])
def test_what_could_be_misread_is_refused(typed):
    with pytest.raises(ValueError, match=typed):
        money.hundredths(typed)
