"""Which voice says which words, and what no voice is given."""

import json

import pytest
from playwright.sync_api import expect

from games.packs.pack import CardSet, Face, Pack
from tests.browser.test_friends import host_table
from tests.browser.test_layout import staged

pytestmark = pytest.mark.slow

VOICES = """{
  const voices = %s.map(([name, lang]) => ({name, lang, voiceURI: name, localService: true}));
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => voices,
    cancel() {},
    speak(words) {
      if (words.volume === 0) return;
      spoken.push(`${words.voice.name}: ${words.text}`);
      words.onstart();
      setTimeout(() => words.onend());
    },
  }});
}"""
ENGLISH, SPANISH = ("Kate", "en-GB"), ("Paulina", "es-MX")
ANIMALS = Pack(
    "own", "Animals", "es", tuple(CardSet((Face(w),)) for w in ("gato", "pez", "oso", "vaca"))
)
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36"


def listening(screen, *voices, **options):
    person = screen(steps="watched", locale="en-GB", **options)
    person.context.add_init_script(VOICES % json.dumps(voices))
    return person.prefer(read_aloud=1, pace="fast")


def with_animals(person, server):
    [url] = staged(person, server, [(ANIMALS.to_text(),)], "with_pack").values()
    return person.open(url).at_table()


def called(person, module, call, argument):
    """One of the page's own scripts, whose address has a hash."""
    return person.page.evaluate(
        f"""async ([name, given]) => {{
          const loaded = performance.getEntriesByType("resource").map(each => each.name);
          const module = await import(loaded.find(url => url.includes(name)));
          return {call};
        }}""",
        [module, argument],
    )


def said(person, html):
    call = 'module.phrasesOf([document.createRange().createContextualFragment(given)], "en")'
    return [(each["language"], each["words"]) for each in called(person, "/phrases.", call, html)]


def test_a_packs_question_and_answer_are_spoken_by_a_voice_of_its_language(screen, server):
    person = with_animals(listening(screen, ENGLISH, SPANISH), server)
    person.move()
    spoken = " ".join(person.page.evaluate("spoken"))
    assert any(
        f"Paulina: Wren, ¿tienes {word}?" in spoken for word in ("gato", "pez", "oso", "vaca")
    )
    assert "Kate: Wren, ¿" not in spoken
    assert said(person, 'You drew “<bdi class="called" lang="es">pez</bdi>”.') == [
        ("en", "You drew"),
        ("es", "pez"),
    ]


def test_without_the_packs_voice_the_table_says_so_and_play_goes_on(screen, server):
    person = with_animals(listening(screen, ENGLISH), server)
    expect(person.page.locator("#toast")).to_contain_text("language of these cards")
    person.move()
    assert "tienes" not in " ".join(person.page.evaluate("spoken"))
    line = 'You drew “<bdi class="called" lang="es">pez</bdi>”.'
    assert said(person, line) == [("en", "You drew this card.")]


def test_a_voice_is_given_only_what_it_can_say(screen):
    person = listening(screen, ENGLISH).play_computer()
    for written, spoken in {
        "Any 7s? ★ 👨‍👩‍👧 1️⃣ →": "Any sevens? 1",
        'Pass to <bdi class="name">Mia🦄✨</bdi>': "Pass to Mia",
        'Pass to <bdi class="name">🦄</bdi>': "Pass to Someone",
        'Pass to <bdi class="name">نور</bdi>': "Pass to Someone",
        '<bdi class="name">Bo</bdi>… 3 + 4 = 7?': "Bo, 3 + 4 = 7?",
        'Got <bdi class="called" data-say="this card">🐱</bdi>?': "Got this card?",
    }.items():
        assert said(person, written) == [("en", spoken)]
    assert said(person, "🎉 !") == []


@pytest.mark.parametrize(
    ("voice", "options", "spoken"),
    [
        (ENGLISH, {}, True),
        (ENGLISH, {"user_agent": ANDROID}, False),
        (("Kate", "en_GB"), {}, False),
    ],
)
def test_a_typed_name_is_not_given_to_a_voice_that_may_use_the_network(
    screen, voice, options, spoken
):
    person = listening(screen, voice, **options)
    host_table(person, "Zebedee", players=2)
    page = person.tap("Start the game").at_table().page
    assert page.text_content("[data-you] [data-name]") == "Zebedee"
    page.mouse.click(100, 100)
    page.wait_for_function("spoken.join().includes('You are')")
    person.move()
    heard = " ".join(page.evaluate("spoken"))
    assert ("Zebedee" in heard, "Someone" in heard, ", do you" in heard) == (
        spoken,
        False,
        True,
    )


@pytest.mark.parametrize("order", [1, -1])
def test_a_natural_voice_is_preferred_whatever_the_order(screen, order):
    voices = [("eSpeak English", "en-GB"), ("Zarvox", "en-GB"), ("Ava", "en-US")]
    voices += [("eSpeak Spanish", "es-ES"), ("Grandma", "es-ES")]
    voices += [("Hedda", "de-DE"), ("Katja (Natural)", "de-DE")]
    person = listening(screen, *voices[::order]).play_computer()
    chosen = called(
        person, "/voices.", "given.map(tag => module.chosenVoice(tag).name)", ["en", "es", "de"]
    )
    assert chosen == ["Ava", "eSpeak Spanish", "Katja (Natural)"]
