from itertools import combinations

import pytest

from games.computers.companies import CAST, company_of, computer_names, is_company


def test_any_computers_that_are_picked_sit_down():
    for count in range(1, 6):
        for picked in combinations(CAST, count):
            company = company_of(picked)
            assert is_company(company)
            assert computer_names(company, count) == picked
            assert sorted(computer_names(company, len(CAST))) == sorted(CAST)


@pytest.mark.parametrize("company", ["", "pirates", "WW", "WX", "w"])
def test_nothing_else_is_a_company(company):
    assert not is_company(company)
