"""A poor static host, on a free loopback port: no compression, no caching, few media types."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

MEDIA = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
# A page for a site's in-browser.js alone, which it leaves in `engine`, and each update in `apply`.
BARE_PAGE = {
    "index.html": '<!doctype html><meta name="engine" content="server"><title>Bare</title>'
    '<link rel="icon" href="icon-app.svg"><script type="module" src="bare.js"></script>',
    "bare.js": 'import * as engine from "./in-browser.js";\n'
    "engine.start((apply) => (window.apply = apply));\nwindow.engine = engine;\n",
}


class Host:
    """Serves a folder at `url`, which ends in `path`. `folders` may be given more, or other ones.

    `sent` lists each path with the bytes sent. Files whose names are in `cut` break off half-way.
    """

    def __init__(self, folder, path="/some/where/", port=0):
        self.folders, self.sent, self.cut = {path: Path(folder)}, [], set()
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                with suppress(ConnectionError):
                    host._answer(self)

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
        self.port = self.server.server_address[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + path
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def _answer(self, handler):
        path = urlsplit(handler.path).path
        above, _, name = path.rpartition("/")
        folder = self.folders.get(f"{above}/")
        file = folder and folder / (name or "index.html")
        if not file or not file.is_file():
            handler.send_error(404)
            return
        content = file.read_bytes()
        handler.send_response(200)
        handler.send_header("Content-Type", MEDIA.get(file.suffix, "text/plain"))
        handler.send_header("Content-Length", str(len(content)))
        handler.send_header("Cache-Control", "no-store")
        handler.end_headers()
        content = content[: len(content) // 2] if name in self.cut else content
        self.sent.append((path, len(content)))
        handler.wfile.write(content)

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
