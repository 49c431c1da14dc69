"""Making, sharing and printing packs, with scripts off."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from games.packs import library
from games.packs.models import OwnPack
from games.players import limits
from games.players.registry import registered
from gofish_site.accounts import pruning
from gofish_site.accounts.erasing import erase
from tests.accounts.members import Member
from tests.languages.readers import reader

pytestmark = pytest.mark.django_db

WORDS = "frog newt duck reed snail toad pike moth leaf mud rain lily"
PAIRS = "☀️ sun, soleil\nrain, pluie\nwind, vent\nsnow, neige"


def maker(words=PAIRS, person=None, **fields):
    return (person or Member()).get("/packs/").submit("form#new-pack", words=words, **fields)


def sets_of(person):
    sets = person.page.select("[data-set]")
    return [[face["data-face"] for face in each.select("[data-face]")] for each in sets]


def key_of(person):
    return person.page.select_one("[data-pack]")["data-pack"]


def box_of(person):
    return person.page.select_one("textarea").text.removeprefix("\n")


def alert_of(person):
    return " ".join(each.text for each in person.page.select("main [role=alert]"))


def test_a_pasted_list_is_a_dealt_game_after_one_link_and_two_buttons():
    person = Member().get("/")
    assert person.page.select_one("a[href='/packs/']")
    assert sets_of(maker(WORDS, person)) == [[word] for word in WORDS.split()]
    assert [each.text for each in person.page.select("main .sun")] == ["Play"]
    key = key_of(person)
    assert person.submit("form#new-game").state.setup.pack.key == key
    assert person.hand


def test_a_refusal_names_the_lines_keeps_the_text_and_stores_nothing():
    text = "\n" + PAIRS + "\nsleet, neige"
    person = maker(text, title="Weather", question="Is there ___?", language="fr")
    assert person.status == 400
    assert alert_of(person) == "“neige” is on line 5 and line 6. Change one of them."
    assert box_of(person) == text
    assert person.page.select_one("[name=title]")["value"] == "Weather"
    assert person.page.select_one("[name=language] [selected]")["value"] == "fr"
    assert not OwnPack.objects.exists()


def test_without_a_preview_the_packs_page_says_what_was_dropped():
    person = maker("Weather:\n" + PAIRS + "\nrain, pluie")
    assert person.page.h1.text == "Weather"
    assert "Line 1: “Weather:” looks like a heading" in person.text
    assert "Line 6: “rain” is there already" in person.text


def test_one_button_gives_the_other_reading_and_saving_keeps_it():
    person = maker(preview="1")
    assert "The cards on each line go together." in person.text
    button = person.page.find("button", string="Make each word a card")
    person.submit("form#new-pack", words=PAIRS, **{button["name"]: button["value"]})
    assert "8 cards to match" in person.text
    assert not OwnPack.objects.exists()
    assert sets_of(person.submit("form#new-pack", words=PAIRS))[:2] == [["sun"], ["soleil"]]


def test_a_double_tap_makes_one_pack():
    person = Member().get("/packs/")
    action, fields = person._form("form#new-pack")
    links = {person.post(action, **fields, words=PAIRS).url for _ in range(2)}
    assert links == {OwnPack.objects.get().url}


@pytest.mark.parametrize("typed", ["Hai ___?", "Hai _?", "Hai ________?", "Hai ...?", "Hai …?"])
def test_a_pack_has_its_own_language_question_and_answers(typed):
    pack = library.find(key_of(maker(language="it", question=typed, yes=" Sì! ", no="No!")))
    assert (pack.language, pack.question, pack.yes, pack.no) == ("it", "Hai ___?", "Sì!", "No!")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"question": "Have you?"}, "Put ___ once"),
        ({"question": "___ or ___?"}, "Put ___ once"),
        ({"title": "x" * 61}, "too long"),
        ({"words": ""}, "at least four words"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(fields, cause):
    assert cause in alert_of(maker(**fields))


def test_a_pack_is_in_its_makers_language_unless_they_choose():
    assert library.find(key_of(maker(person=reader("de")))).language == "de"


def test_typed_words_stay_text():
    words = ["<script>x</script>", "{{ 7 }}", '"><img src=x>', "</textarea>"]
    person = maker("\n".join(words), title="<img src=y>")
    link = person.url
    assert sets_of(person) == [[word] for word in words]
    for page in ("", "print/", "list/", "edit/", "copy/", "delete/"):
        assert not person.get(link + page).page.select("main script, main img")


def test_anybody_with_the_link_can_copy_a_pack_but_only_its_maker_can_change_it():
    owner = maker(title="Weather")
    link, other = owner.url, maker(WORDS)
    assert len(owner.page.select("#edit, #delete")) == 2
    assert not other.get(link).page.select("#edit, #delete")
    for page in ("edit/", "delete/"):
        assert other.get(link + page).status == other.post(link + page, words=WORDS).status == 403
    assert "Weather" not in other.get("/packs/").text
    other.get(link + "copy/").submit("form#new-pack", words=box_of(other))
    assert other.url != link
    assert replace(library.find(key_of(other)), key=key_of(owner)) == library.find(key_of(owner))


def test_editing_keeps_the_link_and_deleting_ends_it_but_a_game_keeps_its_cards():
    person = maker()
    link = person.url
    table = person.submit("form#new-game").url
    dealt = person.state.setup.pack
    assert box_of(person.get(link + "edit/")) == PAIRS
    assert person.submit("form#edit-pack", words=WORDS).url == link
    assert len(sets_of(person)) == 12
    assert person.get(link + "delete/").submit("form#delete-pack").url == "/packs/"
    assert person.post(link + "delete/").url == "/packs/"
    assert person.get(link).status == 404
    assert person.get(table).state.setup.pack == dealt


def test_a_copy_of_a_built_in_pack_keeps_its_pictures():
    person = Member().get("/packs/happy-families.es/copy/")
    person.submit("form#new-pack", words=box_of(person))
    copied, original = library.find(key_of(person)), library.find("happy-families.es")
    assert (copied.sets, copied.language) == (original.sets, "es")


def test_a_link_survives_the_full_stop_after_it():
    link = maker().url
    assert Member().get(link + ".").url == link


def test_a_built_in_pack_links_to_its_other_languages():
    person = Member().get("/packs/make-ten/")
    assert ["3", "7"] in sets_of(person)
    assert key_of(person.get(person.page.find("a", string="Deutsch")["href"])) == "make-ten.de"


@pytest.mark.parametrize("key", ["numbers", "make-ten", "happy-families", "first-words-1"])
def test_the_printed_sheets_have_four_cards_of_every_set(key):
    person = Member().get(f"/packs/{key}/")
    sets = sets_of(person)
    rows = person.get(person.page.select_one("a#print")["href"]).page.select(".cut-row")
    assert [len(row.select(".cut-out")) for row in rows] == [4] * len(sets)
    for row, faces in zip(rows, sets, strict=True):
        printed = row.select(".loose-card > .face-words, .cut-index")
        assert [each.text for each in printed] == faces * (4 // len(faces))


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("el perro\nel gato\nla mariposa\nel sol", "el perro, el gato…"),
        ("abcdefghijklmnopqrstuvwxyz\nb\nc\nd", "abcdefghijklmnopqrstuvwx…"),
    ],
)
def test_a_pack_without_a_title_is_named_by_whole_cards_where_they_fit(words, title):
    assert library.find(key_of(maker(words))).title == title


@pytest.mark.parametrize(("words", "partners"), [(PAIRS, True), (WORDS, False)])
def test_the_first_tips_speak_of_partners_only_where_a_pair_is_not_alike(words, partners):
    person = maker(words)
    person.play_computer(pack=key_of(person))
    pick, watch, book = (
        str(person.page.select_one(f"[data-stock={tip}-tip]")) for tip in ("pick", "watch", "book")
    )
    assert ["partner" in pick, "goes with" in watch, "partners" in book] == [partners] * 3


def test_a_player_may_keep_fifty_packs():
    person = maker()
    pack, player = library.find(key_of(person)), person.player
    for _ in range(49):
        library.make(player, pack)
    assert "You can keep 50 packs" in alert_of(maker(WORDS, person))
    assert box_of(person) == WORDS


def test_an_address_may_make_only_so_many_packs():
    limits.NEW_PACKS.count("127.0.0.1", limits.NEW_PACKS.most)
    assert maker().status == 429


def test_packs_follow_their_maker_through_a_merge_a_download_and_erasure():
    first, second = maker(title="Weather"), maker(WORDS)
    registered["packs"].merge(first.player, second.player)
    packs = second.download()["packs"]
    assert (packs[0]["title"], packs[0]["link"]) == ("Weather", first.url)
    assert packs[0]["sets"][0]["faces"][0] == {"words": "sun", "emoji": "☀️"}
    erase(second.player)
    assert not OwnPack.objects.exists()


def test_pruning_a_player_deletes_their_packs(time_machine):
    key = maker().player.pk
    time_machine.move_to(timezone.now() + timedelta(days=402))
    assert pruning.remove_players([key]) == 1
    assert not OwnPack.objects.exists()


def test_seven_families_have_seven_colours_on_their_page_and_on_paper():
    for path in ("/packs/happy-families/", "/packs/happy-families/print/"):
        colours = [each["data-family"] for each in Member().get(path).page.select("[data-family]")]
        assert colours == list("1234567")
