"""What the browser does about a language: its voice, its direction and its letters."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE
from tests.browser.test_layout import staged
from tests.browser.test_voice import WITH_HERS, heard
from tests.cluster.visitors import Visitor

# Each voice is named for its language. Like a real device, it reads anything in whatever it has.
VOICES = """{
  window.installed = %s;
  window.spoken = [];
  window.voices = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", {value: Object.assign(new EventTarget(), {
    getVoices: () => installed.map(lang => ({lang, name: lang, localService: true})),
    cancel() {},
    speak(words) {
      if (words.volume === 0) return;
      spoken.push(words.text);
      voices.push(words.voice?.name ?? "the device's own");
      words.onstart();
      setTimeout(() => words.onend());
    },
  })});
}"""
CHOSEN = """async cases => {
  const {chosenVoice} = await import("/static/js/voices.js");
  return cases.map(([page, browser, voices]) => {
    Object.defineProperty(navigator, "languages", {value: browser.split(" "), configurable: true});
    window.installed = voices.split(" ");
    return chosenVoice(page)?.name ?? null;
  });
}"""
CHOICES = {
    ("es", "es-MX", "en-US es-ES es-MX"): "es-MX",
    ("es", "es-ES", "es-MX es-ES"): "es-ES",
    ("es", "es-AR es", "es-ES es-US"): "es-US",
    ("fr", "en-CA", "fr-FR fr-CA"): "fr-CA",
    ("fr", "fr", "fr-CA fr-FR"): "fr-FR",
    ("de", "de-AT", "en-US deu-DEU"): "deu-DEU",
    ("pt-BR", "en-US", "pt-PT pt_BR"): "pt_BR",
    ("pt-BR", "pt-PT", "pt-BR pt-PT"): "pt-PT",
    ("zh-Hans", "zh-HK", "zh-HK yue-HK zh-TW zh_CN_#Hans"): "zh_CN_#Hans",
    ("zh-Hans", "zh-CN", "zh-HK cmn-Hans-CN"): "cmn-Hans-CN",
    ("zh-Hans", "zh-CN", "zh-HK zh_HK_#Hant zh-Hant-MO zh-yue yue-CN ja-JP"): None,
    ("ar", "ar-EG", "en-US ar-001"): "ar-001",
    ("ar", "ar-EG", "en-US fa-IR"): None,
}
MIDDLES = "all => all.map(each => each.getBoundingClientRect()).map(box => box.x + box.width / 2)"


def with_voices(person, *languages):
    person.context.add_init_script(VOICES % json.dumps(languages))
    return person


def listening(person, server):
    [url] = staged(person, server, [WITH_HERS], "dealt_as").values()
    return person.prefer(read_aloud=1).open(url).at_table()


def test_the_voice_is_of_the_language_and_the_nearest_region_or_there_is_none(screen):
    page = with_voices(screen()).open().page
    chosen = page.evaluate(CHOSEN, [list(case) for case in CHOICES])
    assert dict(zip(CHOICES, chosen, strict=True)) == CHOICES


def test_ranks_are_said_as_words_and_the_voice_follows_a_change_of_language(screen, server):
    person = listening(with_voices(screen(), "de-DE", "en-US"), server)
    page = person.page
    person.press("#rank-7")
    heard(person, "do you have any sevens")
    expect(page.locator(".ask")).to_contain_text("7s")
    assert set(page.evaluate("voices")) == {"en-US"}

    page.evaluate("voices = []; document.documentElement.lang = 'de'")
    person.press("#rank-4")
    page.wait_for_function("() => voices.length")
    page.evaluate("document.documentElement.lang = 'ar'")
    expect(page.locator("#toast")).to_contain_text("no voice for this language")
    person.press("#rank-7")
    expect(page.locator(".ask")).to_contain_text("7s")
    assert page.evaluate("voices") == ["de-DE"]


@pytest.mark.slow
def test_until_voices_are_listed_no_other_language_is_risked(screen, server):
    person = listening(with_voices(screen(locale="es-MX")), server)
    person.press("#rank-7")
    expect(person.page.locator("html.voiceless")).to_have_count(1)
    assert person.page.evaluate("spoken") == []
    person.page.evaluate(
        "installed = ['en-US', 'es-MX']; speechSynthesis.dispatchEvent(new Event('voiceschanged'))"
    )
    expect(person.page.locator("html.voiceless")).to_have_count(0)
    person.press("#rank-4")
    person.page.wait_for_function("() => voices.length")
    assert set(person.page.evaluate("voices")) == {"es-MX"}


def test_seats_cards_and_arrow_keys_turn_with_the_page_and_indexes_do_not(screen, server):
    person = screen(reduced_motion="reduce")
    [url] = staged(person, server, [("early", 3)]).values()
    page = person.resize((1024, 768)).open(url).at_table().page
    for direction, onwards in (("ltr", "ArrowRight"), ("rtl", "ArrowLeft")):
        page.evaluate("direction => document.dir = direction", direction)
        for row in (".stack", ".seat"):
            middles = page.locator(row).evaluate_all(MIDDLES)
            assert middles == sorted(middles, reverse=direction == "rtl")
        index, suit = page.locator("#rank-2 .index, #rank-2 .suit").evaluate_all(MIDDLES)
        assert index < suit
        for key in ("2", onwards):
            page.keyboard.press(key)
        expect(page.locator("#pick-3")).to_be_checked()
        for key in ("Enter", onwards):
            page.keyboard.press(key)
        expect(page.locator("#seat-2")).to_be_focused()


def test_the_letter_pad_types_a_code_in_place(screen, server):
    host = Visitor(server.url).get("/friends/").submit("form#new-table")
    code = host.page.select_one("[data-code]")["data-code"]
    person = screen(SMALL_PHONE, locale="ar").open("/friends/join/")
    for key in (*(f"[data-letter={letter}]" for letter in code[:3] + "Z"), ".rub-out"):
        person.page.click(key)
    person.page.click(f"[data-letter={code[3]}]")
    assert person.page.url.endswith("/friends/join/")
    assert person.layout_faults(may_scroll=True) == []
    person.page.click("#join .sun")
    person.page.wait_for_url(f"**{host.path}")


@pytest.mark.slow
def test_fredoka_has_every_letter_of_the_four_latin_languages(screen):
    person = screen().open()
    letters = "áéíóúüñàâæçèêëîïôœùûäöãõ"
    words = letters + letters.upper() + "ßÿ¿¡ªº«»„“”’…–·"
    person.page.locator("#play").evaluate("(play, words) => play.textContent = words", words)
    person.layout_faults()
    devtools = person.context.new_cdp_session(person.page)
    for domain in ("DOM", "CSS"):
        devtools.send(f"{domain}.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    play = devtools.send("DOM.querySelector", {"nodeId": root, "selector": "#play"})
    fonts = devtools.send("CSS.getPlatformFontsForNode", play)["fonts"]
    assert [font["isCustomFont"] for font in fonts] == [True]
