import pytest

from games.tables.scheduling import dealing
from tests.support.clubs import ClubRig
from tests.support.tables import fixed_seeds


@pytest.fixture
def rig(guest, clock, broker, monkeypatch, settings):
    settings.BOWANG_PACE = 0
    settings.BOWANG_SIGNUPS_PER_HOUR = 1000
    monkeypatch.setattr(dealing, "new_seed", fixed_seeds())
    return ClubRig(guest, clock, broker)
