import secrets
from base64 import b32encode


def new_token() -> str:
    """120 bits, in letters and digits that survive being pasted into a chat."""
    return b32encode(secrets.token_bytes(15)).decode().lower()
