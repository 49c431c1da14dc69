import re

from benchmarks.rig import page
from tests.server import ROOT


def test_the_benchmarks_pages_wait_as_long_as_real_ones():
    scripts = ("connection.js", "socket.js", "table/connection/moves.js")
    source = "".join((ROOT / "gofish_site/static/js" / name).read_text() for name in scripts)
    real = {name: int(ms) / 1000 for name, ms in re.findall(r"const (\w+) = (\d+);", source)}
    copied = {
        name: value
        for name, value in vars(page).items()
        if name.isupper() and isinstance(value, int | float)
    }
    assert len(copied) > 10
    assert copied == {name: real.get(name) for name in copied}
