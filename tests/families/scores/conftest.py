from tests.dailydeal.conftest import clock

__all__ = ["clock"]
