import pytest


@pytest.fixture
def admin(office):
    return office()
