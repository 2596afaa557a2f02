"""Tests that must fail."""

import pytest

from cabinet import art


def test_a_wrong_number():
    assert pytest.approx((1, 2), abs=0.05) == (1.0, 2.1)


def test_an_error_that_does_not_come():
    with pytest.raises(KeyError):
        pass


def test_a_fault_in_shipped_code():
    art.gradient((1, 1), "no such colour")
