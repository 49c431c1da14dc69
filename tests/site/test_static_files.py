"""What is done to scripts and styles when they are collected."""

from django.core.files.base import ContentFile

from gofish_site.backends.staticfiles import HashedStorage, without_comments
from tests.server import ROOT

SOURCE = b"""// Why.
/**
 * @param {string} url
 */
/* a */ go("https://example.org/*"); /* b */
const all = /** @type {Set} */ (found); // Stays.
"""


def test_only_our_own_whole_lines_of_comment_go_and_no_line_moves(tmp_path):
    storage = HashedStorage(location=tmp_path)
    for name in ("js/ours.js", "vendor/theirs.js"):
        storage.save(name, ContentFile(SOURCE))
    assert (tmp_path / "vendor/theirs.js").read_bytes() == SOURCE
    kept = (tmp_path / "js/ours.js").read_bytes().splitlines()
    assert kept == [b""] * 4 + SOURCE.splitlines()[4:]


def test_no_script_has_a_string_of_several_lines_which_could_look_like_a_comment():
    scripts = list((ROOT / "gofish_site/static/js").rglob("*.js"))
    assert scripts
    for path in scripts:
        lines = without_comments(path.read_bytes()).splitlines()
        assert not [line for line in lines if line.count(b"`") % 2], path
