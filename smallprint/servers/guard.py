"""Keeping strangers out of the three servers, a web page open in the user's own browser among them."""

import binascii
import secrets
from base64 import b64decode
from contextlib import suppress
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.strip("[]")).is_loopback
    return host.lower() == "localhost"


class Guard:
    """ASGI middleware.

    Without a password, a request must be addressed to a loopback name: a site that points its own name at
    127.0.0.1 still sends that name. With one, it must carry the password, unless the app `asks_itself`.
    Either way, another site's page may only link here.
    """

    def __init__(self, app: ASGIApp, password: str | None, asks_itself: bool = False) -> None:
        self.app, self.password, self.asks_itself = app, password, asks_itself

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_unframed(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["X-Frame-Options"] = "SAMEORIGIN"
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        if not refusal:
            await self.app(scope, receive, send_unframed)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await refusal(scope, receive, send)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        name = host if host.endswith("]") else host.rsplit(":", 1)[0]
        if not self.password and not is_loopback(name):
            return PlainTextResponse("Use 127.0.0.1 or localhost, or set a password.", 403)
        foreign = headers.get("origin", f"://{host}").partition("://")[2] != host
        foreign |= headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if foreign and not (scope.get("method") == "GET" and headers.get("sec-fetch-dest") == "document"):
            return PlainTextResponse("Requests from other sites' pages are refused.", 403)
        if self.password and not self.asks_itself and not _carries(headers, self.password):
            challenge = {"WWW-Authenticate": 'Basic realm="smallprint", charset="UTF-8"'}
            return PlainTextResponse("The password is needed.", 401, challenge)
        return None


def _carries(headers: Headers, password: str) -> bool:
    """As a bearer token, or as Basic credentials with any user name."""
    scheme, _, value = headers.get("authorization", "").partition(" ")
    try:
        given = b64decode(value).partition(b":")[2] if scheme.lower() == "basic" else value.encode("latin-1")
    except (binascii.Error, ValueError):
        return False
    return secrets.compare_digest(given, password.encode())
