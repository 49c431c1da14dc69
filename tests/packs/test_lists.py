"""Lists as people type and paste them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.packs import built_in
from games.packs.lists.cells import face_of, text_of
from games.packs.lists.layouts import Way
from games.packs.lists.reading import Choices, Kind, read
from games.packs.lists.writing import write
from games.packs.pack import CardSet, Face
from games.players.language_names import LANGUAGES

WORDS = ["frog", "newt", "duck", "reed", "snail"]
PAIRS = [("sun", "soleil"), ("rain", "pluie"), ("north wind", "bise"), ("snow", "neige")]
FAMILIES = {
    "Sea": ["cod", "eel", "crab", "seal"],
    "Sky": ["owl", "bat", "bee", "moth"],
    "Wood": ["oak", "ash", "elm", "yew"],
    "Tea": ["cup", "pot", "bun", "jam"],
}


def cards(text, **choices):
    reading = read(text, Choices(**choices))
    assert reading.problems == []
    return [[text_of(face) for face in each.faces] for each in reading.sets]


def singly(words):
    return [[word] for word in words]


def lines(pattern, rows, between="\n"):
    return between.join(
        pattern.format(*([row] if isinstance(row, str) else row), n=n, a="abcde"[n - 1])
        for n, row in enumerate(rows, start=1)
    )


def remarks(found):
    return [(each.kind, each.line) for each in found]


@pytest.mark.parametrize(
    "pattern",
    [
        *("{}", " {} ", "{},", "{}\t", "\t{}", "\ufeff{}", "\u200b{}\u00a0", "\u200f{}\u200d"),
        *("{n}. {}", "{n}.{}", "{n}) {}", "({n}) {}", "[{n}] {}", "{n}、{}", "{n}.\t{}", "{n} {}"),
        *(
            "{a}) {}",
            "({a}) {}",
            "{a}. {}",
            "- {}",
            "* {}",
            "– {}",
            "•{}",
            "\uf0b7\t{}",
            "- [ ] {}",
        ),
        *('"{}"', "“{}”", "« {} »", "**{}**", "| {} |", "#{n} {}"),
        *("o\t{}", "§\t{}", "\tØ\t{}"),
    ],
)
def test_a_word_a_line_is_read_whatever_is_around_it(pattern):
    for between in ("\n", "\r\n", "\r", "\n\n", "\u2028", "\v"):
        assert cards(lines(pattern, WORDS, between)) == singly(WORDS)


@pytest.mark.parametrize(
    "text",
    [
        *(
            each.join(WORDS)
            for each in (",", ", ", "; ", "，", "、", "، ", "\t", " ", " | ", " - ")
        ),
        "frog, newt, duck,\nreed, snail.",
        "frog, newt; duck, reed, snail",
        "frog newt duck\nreed snail",
        "frog, newt, duck, reed,\nsnail, frog, newt, duck",
        "/".join(WORDS),
        " • ".join(WORDS),
        "Spelling words - Week 3\n" + lines("{}", WORDS),
        "Pond words: frog, newt, duck, reed, snail",
        "Pond words:\nfrog, newt, duck, reed, snail",
        lines("{n}. {}", WORDS, " "),
        lines("• {}", WORDS, " "),
        "Week 3 spellings\n" + lines("{}", WORDS),
        "Pond life\n\n" + lines("{}", WORDS),
        "Pond\n" + lines("{n}. {}", WORDS),
        "Word\n" + lines("{}", WORDS),
        "Monday:\nfrog\nnewt\nTuesday:\nduck\nreed\nsnail",
    ],
)
def test_single_words_are_found_in_any_layout(text):
    assert cards(text) == singly(WORDS)


@pytest.mark.parametrize(
    "pattern",
    [
        *(f"{{}}{each}{{}}" for each in ("\t", ",", " , ", ";", "|", "=", " = ", ":", ": ", "：")),
        *(f"{{}}{each}{{}}" for each in (" - ", " – ", "–", " — ", "- ", "，", "، ", "؛", " → ")),
        *(
            f"{{}}{each}{{}}"
            for each in (" -> ", " => ", " / ", "/", "-", "   ", "\t\t", "\u00a0-\u00a0")
        ),
        *(
            '"{}","{}"',
            "“{}”, “{}”",
            "{n}. {} - {}",
            "{n}\t{}\t{}",
            "\t{}\t{}\t",
            "{},{},,",
            "| {} | {} |",
        ),
        "{}\n{}\n",
    ],
)
def test_pairs_are_read_with_any_separator(pattern):
    assert cards(lines(pattern, PAIRS)) == [list(pair) for pair in PAIRS]


@pytest.mark.parametrize(
    "text",
    [
        lines("{},{}", PAIRS, ";"),
        lines("{} = {}", PAIRS, ", "),
        "sun - soleil\nrain = pluie\nnorth wind, bise\nsnow: neige",
        'sun\tsoleil\nrain\tpluie\n"north\nwind"\tbise\nsnow\tneige',
        "sep=;\n" + lines("{};{}", PAIRS),
        "English\tFrench\n" + lines("{}\t{}", PAIRS),
        "Weather\n\nWord,Meaning\n" + lines("{},{}", PAIRS),
        "# Saved: 1 May\n# From: Class 2\nTerm,Definition\n" + lines("{},{}", PAIRS),
        "Weather,\n,\n" + lines("{},{}", PAIRS),
        "| ours | theirs |\n|:--|--:|\n" + lines("| {} | {} |", PAIRS),
        "#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\n"
        + lines("x{n};<b>{}</b>[sound:a.mp3];<div>{}</div>;unit::{n}", PAIRS),
    ],
)
def test_pairs_are_found_in_what_other_programs_export(text):
    assert cards(text) == [list(pair) for pair in PAIRS]


@pytest.mark.parametrize(
    "pattern",
    [
        *("{}: {}, {}, {}, {}", "{} - {}; {}; {}; {}", "{}\t{}, {}, {}, {}", "{}：{}、{}、{}、{}"),
        *(
            "{}\t{}\t{}\t{}\t{}",
            "{n}. {}: {},{},{},{}",
            "{}:\n{}\n{}\n{}\n{}",
            "## {}\n- {}\n- {}\n- {}\n- {}",
        ),
    ],
)
def test_a_family_may_have_a_name(pattern):
    text = lines(pattern, [(name, *family) for name, family in FAMILIES.items()])
    assert cards(text) == list(FAMILIES.values())
    assert [each.name for each in read(text).sets] == list(FAMILIES)


def test_a_spreadsheet_with_a_set_in_each_column_is_one_tap_away():
    families = lines("{}\t{}\t{}\t{}", [FAMILIES, *zip(*FAMILIES.values(), strict=True)])
    assert Way.COLUMNS in read(families).other_ways
    reading = read(families, Choices(way="columns"))
    assert ([each.name for each in reading.sets], reading.notes) == (list(FAMILIES), [])
    assert cards(families, way="columns") == list(FAMILIES.values())
    pairs = lines("{}\t{}\t{}\t{}", zip(*PAIRS, strict=True))
    assert cards(pairs, way="columns") == [list(pair) for pair in PAIRS]


@pytest.mark.parametrize(
    "words",
    [
        ["1.5", "-3", "2.25", "+7"],
        ["8 - 1", "7 - 3", "9 – 6", "2 - 2"],
        ["1 + 4", "2 + 4", "3 + 4", "4 + 4"],
        ["3:15", "4:30", "1/2", "3/4"],
        ["-ing", "-ed", "-ly", "-ful"],
        ["twenty-one", "twenty-two", "thirty-one", "forty-six"],
        ["J. Alfred", "e.g.", "T-shirt", "and/or"],
        ["ice cream", "hot dog", "fish finger", "jam tart"],
        ["<i>x</i>", "{0}", "%(n)d", "&amp;"],
        ["word", "back", "front", "name"],
        ["Monday", "red", "blue", "green"],
        ["a", "A", "I", "i"],
        ["می\u200cروم", "ب\u200d", "é", "ñ"],
    ],
)
def test_signs_and_spaces_that_belong_to_a_card_stay(words):
    assert cards("\n".join(words)) == singly(words)


@pytest.mark.parametrize(
    ("pattern", "pairs"),
    [
        ("{} = {}", [("8 - 1", "7"), ("2 × 3", "6"), ("1 - 4", "-3"), ("3 ÷ 2", "1.5")]),
        ("{}, {}", [("8 - 1", "7"), ("1,000", "10³"), ("1 - 4", "-3"), ("3:30", "half past")]),
        ("{},{}", [("1", "9"), ("2", "8"), ("3", "7"), ("4", "6")]),
        ("{} - {}", [("1", "un"), ("2", "deux"), ("3", "trois"), ("4", "quatre")]),
        (
            "{} - {}",
            [("no, thanks", "non, merci"), ("six", "6"), ("7", "sept"), ("x-ray", "radio")],
        ),
        ("{}\t{}", [("o", "O"), ("v", "V"), ("ü", "Ü"), ("b", "B")]),
        ("{}, {}", [("front", "back"), ("question", "answer"), ("up", "down"), ("in", "out")]),
    ],
)
def test_a_separator_is_told_from_a_sign(pattern, pairs):
    assert cards(lines(pattern, pairs)) == [list(pair) for pair in pairs]


@pytest.mark.parametrize("emoji", ["🐸", "👩🏽‍🚒", "🇰🇪", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "7️⃣", "☀️", "☂", "🍒🍒🍒"])
def test_emoji_at_either_end_are_the_picture(emoji):
    for text in (f"{emoji} it", f"{emoji}it", f"it {emoji}"):
        assert read(text + "\na\nb\nc").sets[0].faces == (Face("it", emoji),)
    assert read(f"{emoji}, it").sets[0].faces == (Face("", emoji), Face("it"))


def test_other_emoji_and_signs_are_words():
    for text in ("🍒 + 🍒", "I ❤️ you", "© 7", "#1"):
        assert face_of(text) == Face(text)


def test_emoji_in_one_line_are_cards():
    assert cards("🐸🦆🇰🇪7️⃣") == singly(["🐸", "🦆", "🇰🇪", "7️⃣"])
    four = ["🐸 frog", "🦆 duck", "🐌 snail", "🐟 fish"]
    assert cards(" ".join(four)) == cards("frog 🐸 duck 🦆 snail 🐌 fish 🐟") == singly(four)


def test_a_card_that_looks_like_an_earlier_one_is_kept_once_and_mentioned():
    reading = read("café\ndon't\ntea\ncafe\u0301\ndon’t\nmilk")
    assert len(reading.sets) == 4
    assert remarks(reading.notes) == [(Kind.REPEAT, 4), (Kind.REPEAT, 5)]
    assert remarks(read(lines("{}, {}", PAIRS) + "\nneige, snow").notes) == [(Kind.REPEAT, 5)]


def test_the_same_words_are_two_cards_only_with_two_pictures():
    assert cards("🦇 bat\n🏏 bat\nbat\nowl\n🦉 owl\nbee") == singly(
        ["🦇 bat", "🏏 bat", "owl", "bee"]
    )


def test_one_word_among_pairs_matches_itself():
    text = "taxi\n" + lines("{}, {}", PAIRS) + "\nradio, radio"
    assert cards(text) == [["taxi"], *map(list, PAIRS), ["radio"]]
    assert remarks(read(text).notes) == [(Kind.ALIKE, 1)]


def test_whatever_is_left_out_is_mentioned_and_a_title_is_kept():
    reading = read("Weather:\nTerm, Definition\n" + lines("{n}. {}, {}", PAIRS))
    assert remarks(reading.notes) == [(Kind.MARKERS, 0), (Kind.HEADING, 1), (Kind.HEADING, 2)]
    assert reading.title == "Weather"
    assert remarks(read("Pond: frog, newt, duck, reed, snail").notes)[0] == (Kind.HEADING, 1)


@pytest.mark.parametrize(
    ("text", "choice", "first"),
    [
        (lines("{}, {}", PAIRS), {"way": Way.WORDS}, ["sun"]),
        (lines("{}, {}", PAIRS), {"way": Way.LINES}, ["sun, soleil"]),
        ("red rouge\nblue bleu\ngreen vert\npink rose", {"way": Way.SETS}, ["red", "rouge"]),
        (lines("{}\t{}\tnoun {n}", PAIRS), {"way": Way.FIRST_TWO}, ["sun", "soleil"]),
        ("Front, Back\n" + lines("{}, {}", PAIRS), {"drop_heading": False}, ["Front", "Back"]),
        ("Home, Away\n" + lines("{}, {}", PAIRS), {"drop_heading": True}, ["sun", "soleil"]),
        ("1. Mai\n3. Juni\n9. Juli\n4. März", {"drop_markers": False}, ["1. Mai"]),
        (lines("{n}\t{}", WORDS), {"drop_markers": True}, ["frog"]),
        (lines("-{}", WORDS), {"drop_markers": True}, ["frog"]),
    ],
)
def test_a_list_that_can_be_read_two_ways_can_be_read_the_other(text, choice, first):
    assert cards(text, **choice)[0] == first
    assert read(text).sets != read(text, Choices(**choice)).sets


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", (Kind.TOO_FEW, 0, 4)),
        ("sun, soleil\nrain, pluie", (Kind.TOO_FEW, 0, 2)),
        (lines("{}, {}", PAIRS) + "\n\nsleet, neige", (Kind.IN_TWO_SETS, 6, 4)),
        (lines("{}, {}", PAIRS) + "\nfog, brume, brouillard", (Kind.NOT_A_PAIR, 5, 3)),
        (lines("{}, {}, {}, {}", FAMILIES.values()) + "\nx, y", (Kind.NOT_A_FAMILY, 5, 2)),
        (lines("{}, {}, {}, {}", FAMILIES.values()) + "\nx, y, z, x", (Kind.TWICE_IN_A_SET, 5, 0)),
        (lines("{}\t{}\tnoun {n}", PAIRS), (Kind.NO_SET, 1, 3)),
        ("a\nb\nc\n" + "x" * 41, (Kind.TOO_LONG, 4, 0)),
        ("\n".join(f"w{n}" for n in range(201)), (Kind.TOO_MANY, 201, 0)),
        ("\n".join(f"w{n}" for n in range(9000)), (Kind.TOO_MANY, 201, 0)),
    ],
    ids=lambda value: value[0].name if isinstance(value, tuple) else "",
)
def test_a_refusal_names_its_line(text, problem):
    found = read(text).problems[0]
    assert (found.kind, found.line, found.number) == problem


def test_the_limits_count_letters_as_a_reader_does():
    assert len(cards("\n".join(f"{n:03}" + "कि" * 37 for n in range(200)))) == 200


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_pack_can_be_copied_out_as_a_plain_list(language):
    for pack in built_in.offered(language)[2:]:
        text = write(pack.sets)
        assert '"' not in text
        assert cards(text) == [[text_of(face) for face in each.faces] for each in pack.sets]


def test_no_line_of_a_copied_list_is_a_formula():
    text = write([CardSet((Face(words),)) for words in ("=1+1", "@home", "+a1", "-b2")])
    assert all(line[0] not in "=+-@" for line in text.splitlines())


PIECES = [*'ab1 ,;:=|-–."“”#*•/()🐸、', "Term", "1. ", " - ", "**", "---", "sep=", "#html:", "\t"]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.data(), st.sampled_from([1, 2, 4]))
def test_any_pack_copied_out_and_pasted_back_is_the_same(data, width):
    faces = st.lists(
        TEXTS.map(face_of).filter(text_of),
        min_size=4 * width,
        max_size=4 * width,
        unique_by=lambda face: face.words or face.emoji,
    )
    drawn = data.draw(faces)
    names = [text_of(face) if width == 4 and len(face.words) % 2 else "" for face in drawn]
    sets = [CardSet(tuple(drawn[at::4]), names[at]) for at in range(4)]
    sets.insert(data.draw(st.integers(0, 4)), CardSet((Face("Alone"),)))
    reading = read(write(sets))
    assert (reading.sets, reading.problems) == (sets, [])


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(TEXTS, max_size=8).map("\n".join), st.sampled_from(["", *Way]))
def test_any_text_gives_a_playable_pack_or_a_problem(text, way):
    reading = read(text, Choices(way))
    widths = {len(each.faces) for each in reading.sets} - {1}
    assert reading.problems or (len(reading.sets) >= 4 and widths in (set(), {2}, {4}))
