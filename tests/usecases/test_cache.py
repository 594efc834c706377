import time
from concurrent.futures import ThreadPoolExecutor

from kernelsvm.serving.caches import ByteCache


def misses(limit_bytes, requests):
    cache, made = ByteCache(limit_bytes), []
    for key, size_bytes in requests:
        cache.get(key, lambda key=key, size_bytes=size_bytes: (made.append(key), size_bytes))
    return "".join(made)


def test_the_least_recently_used_value_goes_first():
    assert misses(100, [(key, 40) for key in "abacab"]) == "abcb"


def test_a_value_over_the_limit_stays_until_another_comes():
    assert misses(100, [("a", 10), ("b", 500), ("b", 500), ("a", 10), ("b", 500)]) == "abab"


def test_a_burst_of_requests_makes_the_value_once():
    def make():
        time.sleep(0.05)
        return object(), 1

    cache = ByteCache(100)
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: cache.get("a", make), range(8)))) == 1
