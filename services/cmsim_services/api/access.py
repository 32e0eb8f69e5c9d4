"""Who may use the server: this machine, or whoever has the token; and never another site's page."""

import hmac
import ipaddress
from typing import Annotated
from urllib.parse import quote, urlsplit

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cmsim_services.api.errors import problem

_COOKIE = "cmsim_login"
_OPEN_PATHS = ("/api/v1/health", "/login", "/logout")
_SAFE_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"x-frame-options", b"DENY")]
_LOGIN_SECONDS = 30 * 24 * 3600
_TEMPLATES = Environment(loader=PackageLoader("cmsim_services.api", ""), autoescape=True)
_LOGIN_PAGE = _TEMPLATES.get_template("login.html")

router = APIRouter(include_in_schema=False)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _same(given: str, wanted: str) -> bool:
    """Whether two secrets match, in a time that does not tell where they differ."""
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())


def _cookie_value(token: str) -> str:
    """The login cookie. It is derived from the token, so that the browser does not keep the token itself."""
    return hmac.new(token.encode(), b"login", "sha256").hexdigest()


def _from_another_site(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    if origin is None:
        return False
    origin_host = origin.partition("://")[2]
    return origin_host.lower() != request.headers.get("host", "").lower()


def _host(request: Request) -> str:
    try:
        return urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    except ValueError:
        return ""


def _has_token(request: Request, token: str) -> bool:
    """Whether the request carries the token, or the cookie that logging in gives."""
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and _same(bearer.strip(), token):
        return True
    return _same(request.cookies.get(_COOKIE, ""), _cookie_value(token))


def _redirect_to_login(request: Request) -> Response:
    path = request.scope["path"]
    query = request.scope["query_string"].decode("latin-1")
    destination = f"{path}?{query}" if query else path
    return RedirectResponse(f"/login?next={quote(destination, safe='')}", 303)


class Access:
    """Middleware that refuses a request which may not be served, and adds safety headers to responses."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_SAFE_HEADERS]
            await send(message)

        refusal = self._refusal(Request(scope)) if scope["type"] == "http" else None
        responder = refusal or self._app
        await responder(scope, receive, send_safely)

    def _refusal(self, request: Request) -> Response | None:
        path = request.scope["path"]
        if request.method not in ("GET", "HEAD", "OPTIONS") and _from_another_site(request):
            return problem(403, "a page on another site cannot change anything here")
        if not self._token:
            # Another site can point its own name at 127.0.0.1, and would then count as the same origin.
            return None if is_loopback(_host(request)) else problem(403, "without CMSIM_TOKEN, use localhost")
        if path in _OPEN_PATHS or _has_token(request, self._token):
            return None
        if not path.startswith("/api/") and "text/html" in request.headers.get("accept", ""):
            return _redirect_to_login(request)
        detail = "this server needs its token: set CMSIM_TOKEN, or send Authorization: Bearer TOKEN"
        return problem(401, detail, headers={"WWW-Authenticate": "Bearer"})


@router.get("/login")
def login_page() -> Response:
    return HTMLResponse(_LOGIN_PAGE.render(wrong=False))


@router.post("/login")
def log_in(request: Request, token: Annotated[str, Form()] = "", next: str = "/") -> Response:
    wanted = request.app.state.service.config.token
    if wanted and not _same(token.strip(), wanted):
        return HTMLResponse(_LOGIN_PAGE.render(wrong=True), 401)
    destination = next if next.startswith(("/ui/", "/docs")) else "/"  # never another site
    response = RedirectResponse(destination, 303)
    if wanted:
        secure = request.url.scheme == "https"
        response.set_cookie(
            _COOKIE,
            _cookie_value(wanted),
            max_age=_LOGIN_SECONDS,
            httponly=True,
            samesite="lax",
            secure=secure,
        )
    return response


@router.post("/logout")
def log_out(request: Request) -> Response:
    response = RedirectResponse("/login", 303)
    response.delete_cookie(_COOKIE, httponly=True, samesite="lax", secure=request.url.scheme == "https")
    return response
