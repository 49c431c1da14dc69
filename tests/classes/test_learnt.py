import csv
import json
from collections import Counter
from dataclasses import replace
from io import StringIO
from random import Random

import pytest
from django.utils import translation

from games.classes.learnt import muddles, spreadsheet
from games.classes.learnt.observing import Deed, Observation, card_of, cards_dealt, observations
from games.classes.learnt.report import Report, Topic
from games.classes.models import Pupil
from games.engine.events import Asked, Booked
from games.engine.game import deal
from games.engine.moves import Ask, Draw
from games.engine.rules import Rules
from games.packs import built_in
from games.packs.handfuls import handful
from games.packs.models import OwnPack
from games.packs.pack import CREATURES, NUMBERS, CardSet, Face, Pack
from games.players.models import Player
from games.tables.play import turns
from games.tables.play.state import Options, SeatState, Setup, TableState
from tests.classes.school import Teacher, key_of, under_way
from tests.classes.test_first_taps import question, tap
from tests.people import Person

pytestmark = pytest.mark.django_db
ANN, BOB = 11, 22
WORDS = Pack("words", "Words", "en", tuple(CardSet((Face(word),)) for word in "abcdef"))


def table(top, pack=NUMBERS, rules=Rules(book_size=2, ranks=4)):  # noqa: B008
    """Ann and Bob, with five cards each. `top` is dealt in turn, and is then the pond's top."""
    deck = (*top.split(), *(card for card in rules.pack if card not in top.split()))
    seats = SeatState(0, "Ann", "fox", ANN), SeatState(1, "Bob", "cat", BOB)
    setup = Setup(2, rules, pack=pack)
    game = deal(deck, 2, rules)
    return TableState(1, "t", 1, ANN, Options(), 1, 1, setup, seats, deck=deck, game=game)


def seen(state, takeovers=None, taps=None):
    return [
        (each.player, each.deed, each.card.text, each.instead and each.instead.text)
        for each in observations(state, takeovers or {}, taps or {})
    ]


# Each is dealt a pair of aces. Ann keeps 2C 3C 4C, and Bob 2D, beside a dealt pair of 3s.
DEAL = "AC AH AD AS 2C 2D 3C 3D 4C 3H 4D"


def test_a_pupil_is_credited_with_their_own_questions_and_books_but_not_with_dealt_ones():
    state = turns.played(table(DEAL), Ask(0, 1, "4"))
    state = turns.played(turns.played(state, Draw(0)), Ask(0, 1, "2"))
    assert seen(state) == [
        (ANN, Deed.ASKED, "4", None),
        (ANN, Deed.MATCHED, "4", None),
        (ANN, Deed.ASKED, "2", None),
        (ANN, Deed.MATCHED, "2", None),
    ]
    assert seen(state, takeovers={0: 2}) == seen(state)[2:]


def test_a_stand_ins_moves_are_not_the_pupils():
    state = turns.played(table(DEAL), Ask(0, 1, "4"))
    state = turns.played(state, Draw(0), by_computer=True)
    state = turns.played(state, Ask(0, 1, "2"), by_computer=True)
    assert seen(state) == [(ANN, Deed.ASKED, "4", None)]


@pytest.mark.parametrize(
    ("asked", "tapped", "deed", "instead"),
    [
        ("2", "2D", Deed.RIGHT, None),
        ("2", "", Deed.WRONG, None),
        ("4", "", Deed.RIGHT, None),
        ("4", "2D", Deed.WRONG, "2"),
    ],
)
def test_a_first_tap_is_judged_by_what_was_handed_over(asked, tapped, deed, instead):
    state = turns.played(table(DEAL), Ask(0, 1, asked))
    assert (BOB, deed, asked, instead) in seen(state, taps={1: (BOB, tapped)})


@pytest.mark.parametrize("pack", built_in.offered("en"), ids=lambda pack: pack.key)
def test_a_whole_game_of_any_pack_adds_up_and_its_muddles_make_a_playable_pack(pack):
    setup = Setup() if pack.standard else Setup().with_pack(handful(pack, chance=Random(1)))
    setup = replace(setup, pack=pack) if pack.standard else setup
    state = table(" ".join(setup.rules.shuffled_pack(Random(1))), setup.pack, setup.rules)
    dealt = len(state.game.log)
    state = turns.played_out(replace(state, secret="s"))
    state = replace(state, moves=tuple(f"p{entry[1:]}" for entry in state.moves))
    events = state.game.log[dealt:]
    first = next(event for event in events if isinstance(event, Asked))
    wrong = "" if first.given else state.deck[1]
    found = list(observations(state, {}, {1: (BOB, wrong)}))
    faces = [set(map(setup.rules.face_of, e.cards)) for e in events if isinstance(e, Booked)]
    assert Counter(each.deed for each in found) == {
        Deed.ASKED: sum(isinstance(event, Asked) for event in events),
        Deed.MATCHED: sum(map(len, faces)),
        Deed.WRONG: 1,
    }
    made = muddles.pack_of(Topic("", setup.pack, dict.fromkeys(cards_dealt(setup)), found), "Again")
    assert made.sets[0] == card_of(first.face, setup).of_set
    assert made.rules().ranks == len(set(made.sets)) == 4


def topic_with(*muddled, pack=WORDS):
    cards = {card.text: card for card in cards_dealt(Setup().with_pack(pack))}
    wrong = [Observation(ANN, Deed.WRONG, cards[a], cards.get(b)) for a, b in muddled]
    return Topic("", pack, dict.fromkeys(cards.values()), wrong)


def test_enough_muddled_cards_are_the_whole_pack_with_the_most_muddled_first():
    pack = muddles.pack_of(topic_with("fe", "bf", "d-", "cf"), "Again")
    assert [each.faces[0].words for each in pack.sets] == ["f", "b", "c", "d", "e"]
    assert muddles.pack_of(topic_with(), "Again") is None


@pytest.mark.parametrize(("language", "comma"), [("en", ","), ("de", ";"), ("zh-hans", ",")])
def test_the_spreadsheet_keeps_every_name_and_card_as_text(language, comma):
    words = ["1/2", "007", "-ing", "10", 'قط; "猫", x']
    pack = Pack("own", "@home", "en", tuple(CardSet((Face(word),)) for word in words))
    topic = topic_with(*((word, "1/2") for word in words), pack=pack)
    pupil = Pupil(player=Player(pk=ANN, typed_name="=1+1"))
    with translation.override(language):
        data = spreadsheet.as_csv(Report([pupil], [topic], 0))
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(StringIO(data.decode("utf-8-sig")), delimiter=comma))[-5:]
    assert rows[0][:7] == ["'=1+1", "'@home", "'1/2", "0", "0", "0", "1"]
    assert [row[2] for row in rows[1:]] == ["'007", "'-ing", "10", words[-1]]


def muddle(*tablets):
    """One wrong first tap. Gives the asker's name."""
    asker, asked, step, hand = question(*tablets)
    given = asker.state.game.view(None).questions[-1].given
    assert tap(asked, step, "" if given else hand[0]) is True
    return asker.state.seats[asker.state.game.view(None).questions[-1].seat].name


def end(teacher):
    teacher.post(teacher.home + "end/")


def test_a_game_is_left_out_until_it_can_no_longer_be_played():
    teacher, *tablets = under_way()
    muddle(*tablets)
    for page in ("learnt/", "learnt/?pupils"):
        assert "Tables still playing: 1" in teacher.look(page).text
        assert not teacher.page.select(".pack-chip")
    link = teacher.look().page.select_one("a#class-report")["href"]
    assert len(teacher.client.get(link).content.splitlines()) == 1
    teacher.post(teacher.home + "learnt/1/pack/", topic=NUMBERS.key)
    assert not OwnPack.objects.exists()
    teacher.start()
    assert len(teacher.look("learnt/").page.select(".muddles li")) == 1


def test_the_classes_page_names_nobody_and_each_pupil_has_their_own_cards():
    teacher, *tablets = under_way()
    asker = muddle(*tablets)
    end(teacher)
    assert not {"Ann", "Bob"} & set(teacher.look("learnt/").text.split())
    parts = teacher.look("learnt/?pupils").page.select("[data-learnt-by]")
    muddled = {part.h2.text.strip(): bool(part.select(".muddles")) for part in parts}
    assert muddled == {name: name != asker for name in ("Ann", "Bob")}


@pytest.mark.parametrize(("meanwhile", "questions"), [("", 1), ("Cy", 0)])
def test_undoing_a_removal_keeps_the_pupils_questions_if_nobody_else_had_the_hand(
    meanwhile, questions
):
    teacher, ann, _bob = under_way()
    ann.move()
    teacher.change("Ann", do="remove")
    if meanwhile:
        teacher.tablet(meanwhile)
        teacher.admit().change(meanwhile, do="remove")
    teacher.tap(f"form#put-back-{key_of('Ann')}", "pupils/")
    end(teacher)
    seen = [each for topic in Report.of(teacher.lesson).topics for each in topic.seen]
    assert sum(each.deed is Deed.ASKED for each in seen) == questions


def test_the_teacher_is_told_that_pupils_who_share_a_tablet_muddle_no_cards():
    told = "Pupils who share a tablet are not asked to answer"
    teacher = Teacher().open_class(answer_self="1")
    assert told in teacher.look("settings/").text
    shared = teacher.tablet("Ann", "Bob")
    teacher.start()
    shared.reload().submit("form#reveal").move()
    end(teacher)
    assert told in teacher.look("learnt/").text
    answered = Report([], [topic_with("ab")], 0)
    assert not answered.lacks_first_taps


def test_muddled_creatures_become_one_pack_however_often_it_is_tapped_and_it_can_be_played():
    teacher, *tablets = under_way(pack=CREATURES.key)
    muddle(*tablets)
    end(teacher)
    for _ in range(2):
        assert "we added some others" in teacher.tap("[data-make-pack]", "learnt/").text
    own = OwnPack.objects.get(maker=teacher.player)
    assert teacher.url == own.url
    assert teacher.post("/new/", pack=own.token).state.pack.sets == own.pack.sets
    assert teacher.page.select("#hand use[href*='sprite.svg#rank-'], .catch .pack-chip")


def test_earlier_lessons_stay_and_only_the_teacher_opens_them():
    teacher, *tablets = under_way()
    muddle(*tablets)
    end(teacher)
    teacher.tap("form#next-lesson")
    assert teacher.get(teacher.look().page.select_one("#to-learnt")["href"]).page.select(".muddles")
    pupil = teacher.tablet("Ann")
    teacher.start()
    assert not teacher.look("learnt/").page.select(".muddles")
    assert teacher.look("learnt/1/").page.select(".muddles")
    assert teacher.look("learnt/3/").status == 404
    for other in (pupil, Person(), Teacher().open_class()):
        for page in ("learnt/", "learnt/1/csv/", "demonstration/1/0/"):
            assert other.get(teacher.home + page).status == 404
    [stored] = json.loads(teacher.client.get("/me/download/").content)["classes"]
    assert stored["lessons"][0]["learnt"][1][0] == "The whole class"
