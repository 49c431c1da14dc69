"""The Dockerfile's own commands, run in a clean folder. No image is built."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cluster.services import free_port, wait_until
from tests.cluster.visitors import Visitor
from tests.server import ROOT, environment_for


def instructions(moves=None):
    """Each keyword's arguments, in order, with the image's paths and port moved as given."""
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    if moves:
        text = re.sub("|".join(map(re.escape, moves)), lambda found: str(moves[found[0]]), text)
    found = {}
    for keyword, arguments in re.findall(r"^([A-Z]+) (.*)", text, re.M):
        found.setdefault(keyword, []).append(arguments)
    return found


def test_the_image_keeps_all_its_data_in_one_volume_and_does_not_run_as_root():
    image = instructions()
    [volume], [user] = image["VOLUME"], image["USER"]
    assert f"GOFISH_DATA_DIR={volume}" in image["ENV"][0].split()
    assert re.search(f"useradd --uid [1-9]\\d* {user} .* -o {user} .* {volume}$", image["RUN"][-1])


@pytest.mark.slow
def test_its_commands_install_a_site_that_serves_a_game_and_passes_its_health_check(tmp_path):
    source, port = tmp_path / "source", free_port()
    moves = {"/opt/": f"{tmp_path}/", "/data": tmp_path / "data", "8000": port}
    image = instructions(moves | {"0.0.0.0": "127.0.0.1"})
    source.mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M):
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, source / name)
    environment = environment_for(tmp_path / "unused")
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{environment['PATH']}"
    for command in image["RUN"][:-1]:
        subprocess.run(command, shell=True, cwd=source, env=environment, check=True)

    variables = image["ENV"][0].replace("$PATH", environment["PATH"]).split()
    environment |= dict(variable.split("=") for variable in variables)
    check = json.loads(image["HEALTHCHECK"][0].partition("CMD ")[2])

    def is_healthy():
        return subprocess.run(check, env=environment, capture_output=True).returncode == 0

    assert not is_healthy()
    with subprocess.Popen(json.loads(image["CMD"][0]), cwd=source, env=environment) as site:
        try:
            wait_until(is_healthy, seconds=90)
            Visitor(f"http://127.0.0.1:{port}").play_computer().finish().hang_up()
        finally:
            site.terminate()
    assert {"gofish.sqlite3", "secret-key"} <= {path.name for path in (tmp_path / "data").iterdir()}
