"""A tunnel on loopback that answers for itself while the computer behind it sleeps."""

import socket
from contextlib import suppress
from threading import Thread


class SleepyTunnel:
    def __init__(self, port):
        self.far_port, self.own_answer, self.carried = port, None, []
        self.answered = []
        """The first line of each request that it has answered for itself."""
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.listener.close()
        self._cut()

    def sleep(self, status=404, content_type="text/html", body="<h1>Tunnel offline</h1>"):
        self.own_answer = (
            f"HTTP/1.1 {status} Tunnel\r\nContent-Type: {content_type}\r\n"
            f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n{body}"
        ).encode()
        self._cut()

    def wake(self):
        self.own_answer = None

    def _cut(self):
        while self.carried:
            with suppress(OSError):
                self.carried.pop().shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                Thread(target=self._serve, args=(self.listener.accept()[0],), daemon=True).start()

    def _serve(self, near):
        with suppress(OSError), near:
            request = near.recv(65536)
            if answer := self.own_answer:
                near.sendall(answer)
                self.answered.append(request.partition(b"\r\n")[0].decode())
                # Closing with some of the request unread would lose the answer.
                while near.recv(65536):
                    pass
                return
            with socket.create_connection(("127.0.0.1", self.far_port)) as far:
                self.carried += [near, far]
                far.sendall(request)
                Thread(target=_carry, args=(near, far), daemon=True).start()
                _carry(far, near)


def _carry(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
