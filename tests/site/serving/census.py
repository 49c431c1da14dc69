"""`gofish`, with no garbage collection. On SIGUSR1 it logs how much it holds for sockets."""

import gc
import signal
import sys

from gofish_site.cli import main


def is_of_a_socket(thing):
    if type(thing).__name__ == "BoundedRequest":
        return getattr(thing, "uri", b"").endswith(b"/socket/")
    return type(thing).__name__ in ("BoundedSocket", "TableConsumer")


def log_count(*details):
    count = sum(map(is_of_a_socket, gc.get_objects()))
    print(count, file=sys.stderr, flush=True)


if __name__ == "__main__":
    gc.disable()
    signal.signal(signal.SIGUSR1, log_count)
    main()
