"""Refuses a request body that is too large, before reading all of it."""

from fastapi import HTTPException
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cmsim_services.api.errors import problem

_MAX_OTHER_BODY = 1 << 20


class BodyLimit:
    def __init__(self, app: ASGIApp, max_upload: int) -> None:
        self._app = app
        self._max_upload = max_upload

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        is_upload = scope["path"].rstrip("/").endswith("/api/v1/traces")
        limit = self._max_upload if is_upload else _MAX_OTHER_BODY
        what = "an upload (CMSIM_MAX_UPLOAD)" if is_upload else "a request"
        refusal = f"this is larger than the limit of {limit:,} bytes for {what}"
        if int(Headers(scope=scope).get("content-length", 0)) > limit:
            return await problem(413, refusal)(scope, receive, send)
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:  # a chunked body announces no length
                raise HTTPException(413, refusal)
            return message

        return await self._app(scope, receive_within_limit, send)
