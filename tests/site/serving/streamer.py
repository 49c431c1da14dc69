"""The site's server, around an application that only sends long replies."""

import socket

from django import setup

PIECE = b"x" * 64 * 1024
PIECES = 1000
made = []


async def application(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    if scope["path"] != "/made":
        for number in range(PIECES):
            made.append(number)
            await send({"type": "http.response.body", "body": PIECE, "more_body": True})
            if scope["path"] == "/broken":
                raise OSError("half way")
    await send({"type": "http.response.body", "body": b"%04d" % len(made)})


if __name__ == "__main__":
    setup()
    from gofish_site.serving import server

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setblocking(False)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    server.run(application, listener, lambda: print(address, flush=True))
