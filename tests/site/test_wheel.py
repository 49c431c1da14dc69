import re
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path
from urllib.parse import urljoin

from tests.cluster.visitors import Visitor
from tests.languages.readers import catalogue_of
from tests.server import ROOT, Server

REFERENCE = re.compile(r"""(?:url\(|from |import )["'](\.?[\w./-]+\.\w+)["']""")


def lend_locked_packages(site_packages):
    """Only those that running needs, and with no download."""
    # `make test-lowest` has pins of its own, and older versions need other packages.
    lowest = Path(sys.prefix, "pins.txt")
    pins = lowest if lowest.exists() else ROOT / "requirements" / "run.txt"
    locked = re.findall(r"^([\w-]+)==", pins.read_text(), re.M)
    ours = Path(sysconfig.get_path("purelib"))
    for package in (found for name in locked for found in metadata.distributions(name=name)):
        for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (site_packages / top).exists():
                (site_packages / top).symlink_to(ours / top)


def test_an_installed_wheel_serves_a_whole_game_with_its_styles(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel], home = tmp_path.glob("*.whl"), tmp_path / "venv"
    venv.create(home, symlinks=True)
    lend_locked_packages(next(home.glob("lib/*/site-packages")))
    pip = [sys.executable, "-m", "pip", "--python", home / "bin" / "python"]
    subprocess.run([*pip, "install", "--no-index", wheel], check=True, capture_output=True)

    with Server(tmp_path / "data", command=[home / "bin" / "gofish"], PYTHONPATH="") as server:
        visitor = Visitor(server.url).play_computer().finish()
        visitor.hang_up()
        assert visitor.get(visitor.record_url()).response.json()["asks"]
        page = visitor.get(visitor.table).page
        waiting = {tag.get("href") or tag["src"] for tag in page.select("link, script[src], use")}
        fetched = set()
        while waiting:
            fetched.add(url := waiting.pop())
            response = visitor.http.get(server.url + url)
            assert response.status_code == 200, url
            if url.endswith((".css", ".js")):
                assert "immutable" in response.headers["Cache-Control"], url
                waiting |= {urljoin(url, to) for to in REFERENCE.findall(response.text)} - fetched
        assert {"css", "js", "woff2"} <= {url.rpartition(".")[2] for url in fetched}
        spanish = visitor.http.get(server.url, headers={"Accept-Language": "es"})
        assert catalogue_of("es").find("How to play").msgstr in spanish.text
        assert "How to play" not in spanish.text
        assert server.log == ""
