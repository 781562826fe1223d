import pytest

from support.running import write

SQUAD = """Acentos
1 GO D'Ávila (HA 5, CE 4, PC 10)
2 ZG João Pé (HA 3, CE 3, PC 10)
3 ME R$100 (HA 4, CE 3, PC 10)
4 AT Łukasz (HA 4, CE 3, PC 10)
"""


@pytest.fixture
def sheets():
    for name in ("times/são.txt", "meus times/união.txt", "d'oeste/a,b.txt", "d’el/$1.txt"):
        write(name, SQUAD)
