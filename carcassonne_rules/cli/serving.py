"""`serve`."""

import io
import socket
from importlib.util import find_spec
from ipaddress import ip_address
from typing import Annotated

import typer

from .. import Finding
from . import inputs
from .console import Console, refusal
from .options import Lang, Tileset


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise refusal(
            "usage.listen", host=host, port=port, reason=reason.partition(" (")[0]
        ) from None
    # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def reachable(bound: str) -> list[str]:
    """Return the addresses at which other devices can reach a server bound to this one."""
    if not ip_address(bound).is_unspecified:
        return [bound]
    import ifaddr

    found = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [a for a in found if not ip_address(a).is_loopback and not ip_address(a).is_link_local]
    # Home networks first: containers and tunnels mostly take the other private ranges.
    return sorted(usable, key=lambda address: not address.startswith("192.168.")) or ["127.0.0.1"]


def announcement(console: Console, bound: str, port: int) -> list[str]:
    urls = [f"http://{f'[{host}]' if ':' in host else host}:{port}/" for host in reachable(bound)]
    lines = [console.say("serve.open", urls=urls)]
    if ip_address(bound).is_loopback:
        return [*lines, console.say("serve.phones")]
    import segno

    code = io.StringIO()
    segno.make(urls[0], micro=False).terminal(code, compact=True)
    return [*lines, console.say("serve.scan"), code.getvalue()]


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets the phones on your network in.")
    ] = "127.0.0.1",
    tileset: Tileset = None,
    lang: Lang = None,
) -> None:
    """Start the table page: enter a physical table by tapping."""
    console = Console(False, lang)
    if not all(map(find_spec, ("starlette", "uvicorn", "segno", "ifaddr"))):
        console.stop("", [Finding("usage.web")])
    import uvicorn

    from ..web.server import application

    with console.refusing():
        app = application(inputs.tilesets(console, tileset), console.lang if lang else None)
        listener = _listening(host, port)
    print("\n".join(announcement(console, *listener.getsockname()[:2])), flush=True)
    config = uvicorn.Config(
        app, log_level="warning", server_header=False, timeout_graceful_shutdown=1
    )
    uvicorn.Server(config).run([listener])
