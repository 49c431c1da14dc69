"""The languages that somebody's own pack may be in. One picks the voice and the direction."""

from games.players.language_names import LANGUAGES

OTHERS = {
    "af": "Afrikaans", "id": "Bahasa Indonesia", "ms": "Bahasa Melayu", "ca": "Català",
    "cs": "Čeština", "cy": "Cymraeg", "da": "Dansk", "et": "Eesti", "eu": "Euskara",
    "fil": "Filipino", "ga": "Gaeilge", "gd": "Gàidhlig", "gl": "Galego", "hr": "Hrvatski",
    "zu": "isiZulu", "is": "Íslenska", "it": "Italiano", "sw": "Kiswahili",
    "ht": "Kreyòl ayisyen", "la": "Latina", "lv": "Latviešu", "lt": "Lietuvių",
    "hu": "Magyar", "mi": "Māori", "nl": "Nederlands", "nb": "Norsk", "haw": "ʻŌlelo Hawaiʻi",
    "pl": "Polski", "pt-pt": "Português (Portugal)", "ro": "Română", "sq": "Shqip",
    "sk": "Slovenčina", "sl": "Slovenščina", "so": "Soomaali", "fi": "Suomi", "sv": "Svenska",
    "vi": "Tiếng Việt", "tr": "Türkçe", "yo": "Yorùbá", "el": "Ελληνικά", "bg": "Български",
    "ru": "Русский", "sr": "Српски", "uk": "Українська", "hy": "Հայերեն", "he": "עברית",
    "ur": "اردو", "fa": "فارسی", "am": "አማርኛ", "ne": "नेपाली", "mr": "मराठी", "hi": "हिन्दी",
    "bn": "বাংলা", "pa": "ਪੰਜਾਬੀ", "gu": "ગુજરાતી", "ta": "தமிழ்", "te": "తెలుగు", "th": "ไทย",
    "ko": "한국어", "ja": "日本語", "zh-hant": "繁體中文",
}  # fmt: skip
PACK_LANGUAGES = LANGUAGES | OTHERS
"""Each under its own name, with those of our menus first."""
