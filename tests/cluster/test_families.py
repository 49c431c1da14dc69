import json

import pytest

from tests.cluster.visitors import Visitor


def test_home_hears_of_someone_who_sits_down_at_another_process(start, shared):
    ann, bo = (Visitor(server.url) for server in start(2, **shared))
    ann.get("/family/").submit("form#new-family", title="Otters", name="Ann")
    bo.get(ann.path).submit("form#join-family", name="Bo")
    ann.table = "/families/"
    # It sends no heartbeat, so only a broadcast can tell it.
    with ann.open_socket() as socket:
        with pytest.raises(TimeoutError):
            socket.recv(1.5)
        bo.submit("form#family-play")
        assert json.loads(socket.recv(10)) == {"changed": True}
    assert "Bo is waiting" in ann.get("/").page.get_text()
