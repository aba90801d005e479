"""Tokens and links that only this service can have made."""

import hmac
import time
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import jwt

LINK_LIFE_S = 3600
_ALGORITHM = "HS256"


def is_same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


class Signer:
    def __init__(self, secret: str) -> None:
        self._token_key = hmac.digest(secret.encode(), b"tokens", "sha256")
        self._mark_key = hmac.digest(secret.encode(), b"marks", "sha256")

    def mark(self, *parts: object) -> str:
        digest = hmac.digest(self._mark_key, ascii(parts).encode(), "sha256")
        return urlsafe_b64encode(digest[:18]).decode()

    def token(self, purpose: str, life_s: float, **claims: object) -> str:
        now = int(time.time())
        return jwt.encode({"aud": purpose, "exp": now + int(life_s), **claims}, self._token_key, _ALGORITHM)

    def claims(self, purpose: str, token: str) -> dict[str, Any] | None:
        """None unless it is ours, for this purpose, and has not expired."""
        try:
            return jwt.decode(token.encode(errors="replace"), self._token_key, [_ALGORITHM], audience=purpose)
        except jwt.InvalidTokenError:
            return None

    def link(self, path: str, life_s: int = LINK_LIFE_S) -> str:
        expires = str(int(time.time()) + life_s)
        return f"{quote(path)}?expires={expires}&signature={self.mark('link', path, expires)}"

    def opens(self, path: str, query: Mapping[str, str]) -> bool:
        expires = query.get("expires", "")
        is_ours = is_same(query.get("signature", ""), self.mark("link", path, expires))
        return is_ours and int(expires) > time.time()
