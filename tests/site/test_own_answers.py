import pytest
from django.test import Client

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("method", "path", "host", "status"),
    [
        ("GET", "/", "testserver", 200),
        ("GET", "/reachable/", "testserver", 204),
        ("GET", "/daily", "testserver", 301),
        ("GET", "/", "not a host", 400),
        ("POST", "/settings/", "testserver", 403),
        ("GET", "/t/gone/news/", "testserver", 404),
    ],
)
def test_every_answer_is_marked_as_ours(method, path, host, status):
    response = Client(enforce_csrf_checks=True).generic(method, path, headers={"host": host})
    assert (response.status_code, response["Go-Fish"]) == (status, "1")
