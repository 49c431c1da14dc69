import re
from urllib.parse import urljoin

from tests.cluster.visitors import Visitor
from tests.languages.readers import catalogue_of
from tests.wheel import installed_server

REFERENCE = re.compile(r"""(?:url\(|from |import )["'](\.?[\w./-]+\.\w+)["']""")


def test_an_installed_wheel_serves_a_whole_game_with_its_styles(tmp_path):
    with installed_server(tmp_path) as server:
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
