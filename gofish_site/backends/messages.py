from django.contrib.messages.storage.cookie import CookieStorage


class NoteStorage(CookieStorage):
    """Carries a sentence across a redirect without storing anything on the server."""

    cookie_name = "gofish_note"
