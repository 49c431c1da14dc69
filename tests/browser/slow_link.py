"""A link on loopback that holds everything back for a while, in each direction."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread


class SlowLink:
    def __init__(self, port):
        self.far_port, self.delay = port, 0
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                far = socket.create_connection(("127.0.0.1", self.far_port))
                for source, sink in ((near, far), (far, near)):
                    on_its_way = SimpleQueue()
                    Thread(target=self._take, args=(source, on_its_way), daemon=True).start()
                    Thread(target=self._deliver, args=(on_its_way, sink), daemon=True).start()

    def _take(self, source, on_its_way):
        with suppress(OSError):
            while data := source.recv(65536):
                on_its_way.put((time.monotonic() + self.delay, data))
        on_its_way.put(None)

    def _deliver(self, on_its_way, sink):
        with suppress(OSError):
            for due, data in iter(on_its_way.get, None):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
