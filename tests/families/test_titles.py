import pytest

from tests.families.relatives import Relative

pytestmark = pytest.mark.django_db


def speaking(language):
    person = Relative()
    person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return person


def test_a_title_that_nobody_typed_is_in_each_readers_language():
    ana = speaking("es").start_family("Ana", title="Nuestra familia")
    bo = speaking("en").join(ana.link, "Bo")
    ana.visit("rename/").submit("form#rename-family", picture="K")
    ana.sit_down(), bo.sit_down()
    for page in (ana.link, f"{ana.link}people/", "/", "/me/"):
        assert "Nuestra familia" in ana.get(page).text
        assert "Our family" in bo.get(page).text
        assert "Nuestra" not in bo.text
    ana.visit("rename/").submit("form#rename-family", title="Los Peces")
    assert all("Los Peces" in bo.get(page).text for page in ("/", "/me/"))
