import time

import time_machine
from django.core.cache import cache

from gofish_site.backends.cache import SWEEP_EVERY


def test_what_has_expired_leaves_memory_though_nobody_reads_it():
    cache.set_many({f"brief-{number}": 1 for number in range(100)}, 5)
    cache.set("lasting", 1, 1000)
    with time_machine.travel(time.time() + SWEEP_EVERY + 1):
        cache.set("new", 1)
        assert [key for key in cache._cache if "brief" in key] == []
        assert cache.get("lasting") == 1
