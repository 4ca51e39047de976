"""The page's own files. Nothing else is ever served."""

from base64 import b64encode
from pathlib import Path

from game.paths import ASSETS
from game.resources.fonts import font_path

_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_FILMS = ("awake.mp4", "awake.webm")


def page_files() -> dict[str, tuple[str, bytes]]:
    """Maps each path that a phone may ask for to the kind of content, and the content."""
    files = {f"/{file.name}": file for file in (ASSETS / "phone").iterdir() if file.suffix in _KINDS}
    files |= {"/": files.pop("/index.html"), "/font.ttf": font_path(), "/icon.png": ASSETS / "icon.png"}
    return {path: (_KINDS[file.suffix], _content_of(file)) for path, file in files.items()}


def _content_of(file: Path) -> bytes:
    """Safari asks for a film in parts, which this server does not give. So the films go inside the page."""
    content = file.read_bytes()
    for film in map(file.with_name, _FILMS) if file.suffix == ".html" else ():
        address = f"data:video/{film.suffix[1:]};base64,{b64encode(film.read_bytes()).decode()}"
        content = content.replace(f'src="{film.name}"'.encode(), f'src="{address}"'.encode())
    return content


def headers(host: str, kind: str, length: int) -> dict[str, str]:
    """The browser is told to load nothing from elsewhere, and to run no text as a script."""
    allowed = "script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; media-src data:"
    forbidden = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    return {
        "Content-Type": kind,
        "Content-Length": str(length),
        "Content-Security-Policy": f"default-src 'none'; {allowed}; connect-src ws://{host}; {forbidden}",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Connection": "close",
    }
