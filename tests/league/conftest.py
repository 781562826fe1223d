import pytest


@pytest.fixture
def league(narrador):
    """Four teams, home and away."""
    narrador.ok("league new Taça aurora cometa trovoada veteranos --system double --in-order")
    return narrador
