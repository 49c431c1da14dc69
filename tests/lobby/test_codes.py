from datetime import timedelta
from itertools import chain, product, repeat

import pytest
import time_machine
from django.utils import timezone

from games.lobby import codes, letters
from games.lobby.models import Code
from games.tables.models import Table
from tests.people import Person
from tests.tables.helpers import all_at_once

pytestmark = pytest.mark.django_db


def code_of(person):
    return person.page.select_one("[data-code]").text


def offer(monkeypatch, *offered):
    supply = chain(offered, repeat(offered[-1]))
    monkeypatch.setattr(codes, "random_letters", lambda: next(supply))


def test_no_possible_code_has_a_vowel_or_an_unkind_look():
    every = ["".join(four) for four in product(letters.WORDS, repeat=4)]
    fit = {code for code in every if letters.is_fit(code)}
    assert (len(every), set("".join(fit)) & set("AEIOUY")) == (160_000, set())
    assert len(fit) > 150_000
    for rude in (
        "FCK",
        "FVCK",
        "SHT",
        "CNT",
        "KKK",
        "NGR",
        "FGT",
        "DCK",
        "TWT",
        "BTCH",
        "HTLR",
        "WNK",
    ):
        assert not [code for code in fit if rude in code]


def test_an_unkind_draw_is_thrown_back(monkeypatch):
    draws = iter("FCKRFKRT")
    monkeypatch.setattr(letters.secrets, "choice", lambda options: next(draws))
    assert letters.random_letters() == "FKRT"


def test_every_letter_has_a_word_that_begins_with_it():
    assert all(str(word).startswith(letter) for letter, word in letters.WORDS.items())


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "FKRT",
            "fkrt",
            " f k r t ",
            "FK-RT",
            "f–k—r‑t.",
            "ＦＫＲＴ",
            "\ufeffFK\u00a0RT\r\n",
            "“FKRT”",
            "f'k'r't",
            "\u200f\u2068fish.example/FKRT/\u2069",
        ),
        *(
            "https://fish.example/FKRT",
            "fish.example/fkrt/?from=chat",
            "http://10.0.0.2:8000{link}",
        ),
        "Come and play! https://fish.example{link}?x=1",
    ],
)
def test_a_code_is_accepted_however_it_is_typed(typed, monkeypatch):
    offer(monkeypatch, "FKRT")
    link = Person().host().url
    for page in ("/friends/join/", "/friends/"):
        assert Person().get(page).submit("form#join", code=typed.format(link=link)).url == link


@pytest.mark.parametrize("path", ["/FKRT", "/fkrt", "/Fk-Rt/", "/ｆｋｒｔ"])
def test_a_code_after_the_address_leads_to_its_table(path, monkeypatch):
    offer(monkeypatch, "FKRT")
    assert Person().host().url == Person().get(path).url


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("bb-cd", "No table has the code BBCD"),
        ('"><b>x', "A code is four letters"),
        ("/t/gone/", "does not lead to a table"),
    ],
)
def test_a_wrong_code_says_so_and_keeps_what_was_typed(typed, complaint):
    person = Person().get("/friends/join/").submit("form#join", code=typed)
    assert complaint in person.text
    assert person.page.select_one("[name=code]")["value"] == typed


@pytest.mark.django_db(transaction=True)
def test_tables_that_draw_the_same_letters_at_once_get_different_codes(monkeypatch):
    tables = [Table.objects.create(token=f"t{n}").pk for n in range(4)]
    offer(monkeypatch, *["FKRT"] * 8, *(f"BC{a}{b}" for a in "DGLM" for b in "DGLM"))
    given = all_at_once([lambda table=table: codes.code_for(table) for table in tables * 2])
    assert (given[:4] == given[4:], len(set(given)), Code.objects.count()) == (True, 4, 4)


def test_a_code_is_released_after_a_days_quiet_and_the_link_stays(monkeypatch):
    offer(monkeypatch, "FKRT", "FKRT", "BCDG")
    first, start = Person().host(), timezone.now()
    with time_machine.travel(start + timedelta(hours=23)):
        assert Person().get("/FKRT").url == first.url
    with time_machine.travel(start + timedelta(hours=46)):
        assert codes.path_for("FKRT") == f"/t/{first.token}/"
    with time_machine.travel(start + timedelta(hours=48)):
        assert Person().get("/FKRT").status == 404
        second = Person().host()
        assert (code_of(second), code_of(first.reload())) == ("FKRT", "BCDG")
        assert Person().get("/FKRT").url == second.url != first.url


def test_play_keeps_a_code_alive_without_any_page_being_opened():
    host, start = Person().host(), timezone.now()
    Table.objects.update(changed_at=start + timedelta(hours=20))
    with time_machine.travel(start + timedelta(hours=30)):
        assert codes.path_for(code_of(host)) == f"/t/{host.token}/"


def test_a_code_is_sent_by_get_so_that_a_busy_refusal_loads_itself_again():
    assert Person().get("/friends/join/").page.select_one("form#join").get("method", "get") == "get"
