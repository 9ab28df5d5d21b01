"""Encrypt what is stored for a short while and must not be readable from the database alone."""

import json
from base64 import urlsafe_b64encode
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac


def seal(value: object, *, key: str) -> str:
    """Opening it takes both `key` and the hall's secret key."""
    return _cipher(key).encrypt(json.dumps(value).encode()).decode()


def unseal(sealed: str, *, key: str) -> Any:
    """None if either key has changed."""
    try:
        return json.loads(_cipher(key).decrypt(sealed))
    except InvalidToken:
        return None


def _cipher(key: str) -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("sealing", key, algorithm="sha256").digest()))
