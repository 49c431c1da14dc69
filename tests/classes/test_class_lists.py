import pytest

from games.classes.class_lists import names_in
from games.classes.exceptions import ClassError

FULL = ["Mia Smith", "Leo O’Neill", "Noor Al-Amin", "Zoë van Dijk"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff Mia  Smith\r\n\r\nLeo\xa0O’Neill\r\nNoor Al-Amin \r\nZoe\u0308 van Dijk\r\n",
        "Class 3B\n1. Mia Smith\n2. Leo O’Neill\n3) Noor Al-Amin\n4. Zoë van Dijk",
        "1 Mia Smith\n2 Leo O’Neill\n3 Noor Al-Amin\n4 Zoë van Dijk",
        "Otters:\n• Mia Smith\n• Leo O’Neill\n• Noor Al-Amin\n• Zoë van Dijk",
        "Smith, Mia\nO’Neill, Leo\nAl-Amin, Noor\nvan Dijk, Zoë",
        'Name\n"Smith, Mia"\n"O’Neill, Leo"\n"Al-Amin, Noor"\n"van Dijk, Zoë"',
        "Mia Smith, Leo O’Neill, Noor Al-Amin and Zoë van Dijk",
        "Mia Smith, Leo O’Neill, Noor Al-Amin,\nZoë van Dijk",
        "Smith, Mia; O’Neill, Leo; Al-Amin, Noor; van Dijk, Zoë",
        "Mia\tSmith\tF\t3B\nLeo\tO’Neill\tM\t3B\nNoor\tAl-Amin\tF\t3B\nZoë\tvan Dijk\tF\t3B",
        "Mia Smith\tRed\nLeo O’Neill\tRed\nNoor Al-Amin\tBlue\nZoë van Dijk\tBlue",
        "Register\nID,Surname,First name,Email\n7,Smith,Mia,m@x.org\n8,O’Neill,Leo,\n"
        "9,Al-Amin,Noor,\n10,van Dijk,Zoë,",
        "Nom;Prénom\nSmith;Mia\nO’Neill;Leo\nAl-Amin;Noor\nvan Dijk;Zoë",
        "Apellidos\tNombre\nSmith\tMia\nO’Neill\tLeo\nAl-Amin\tNoor\nvan Dijk\tZoë",
    ],
)
def test_a_list_reads_the_same_however_it_is_laid_out(text):
    assert names_in(text) == FULL


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", []),
        ("Ann Bob Cy Di", ["Ann", "Bob", "Cy", "Di"]),
        ("Ann, Bob", ["Ann", "Bob"]),
        ("Mia\nMia\n=1+1", ["Mia", "Mia", "=1+1"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("Leo,3B\nMia 2,3B\nAva,3B", ["Leo", "Mia 2", "Ava"]),
        ("Alexandria Featherstone ✅", ["Alexandria F."]),
        ("Mia 2\nLeo\nAva", ["Mia 2", "Leo", "Ava"]),
        ("Ava\nSmith, Mia\nJones, Leo", ["Ava", "Mia Smith", "Leo Jones"]),
        ("王小明、李华、张伟", ["王小明", "李华", "张伟"]),
        ("الاسم\nعبد الله\nنور", ["عبد الله", "نور"]),
        ("Featherstonehaugh, Alexandria\nLi, Bo", ["Alexandria F.", "Bo Li"]),
    ],
)
def test_no_name_is_lost_or_run_together(text, names):
    assert names_in(text) == names


def test_a_word_that_no_seat_could_show_is_named_in_the_refusal():
    with pytest.raises(ClassError, match="Aaaaa"):
        names_in("Ann\n" + "A" + "a" * 30)
