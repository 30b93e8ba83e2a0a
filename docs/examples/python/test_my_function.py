import pytest
from segcircle import suite

from engine import hits  # Yours goes here.


@pytest.mark.parametrize("case", suite.load(), ids=lambda case: case.id)
def test_hits(case):
    assert hits(*case.inputs) == case.hit or case.gap_ulps <= 16
