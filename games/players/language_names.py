"""The languages that a reader can choose."""

LANGUAGES: dict[str, str] = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt-br": "Português",
    "zh-hans": "简体中文",
    "ar": "العربية",
}
"""Each under its own name."""
