from collections import defaultdict

from django.urls import get_resolver


def patterns_in(resolver):
    for each in resolver.url_patterns:
        yield from patterns_in(each) if hasattr(each, "url_patterns") else [each]


def test_no_two_modules_give_their_views_one_name():
    """Or one app's links would lead to the other's page."""
    views = defaultdict(set)
    for pattern in patterns_in(get_resolver()):
        views[pattern.name].add(pattern.lookup_str.rpartition(".")[0])
    assert {name: found for name, found in views.items() if name and len(found) > 1} == {}
