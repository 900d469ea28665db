"""Weigh and time the static site in Chromium: `python benchmarks/site.py [--pyodide DIR]`.

All goes through `call` in in-browser.js and the route `view`, from a bare page. The baselines are
Pyodide as published, starting in a worker from the same kind of cache, and `carcassonne serve`.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from statistics import median
from unittest.mock import patch

from playwright.sync_api import BrowserContext, Playwright, sync_playwright
from speed import random_game

from carcassonne_rules import to_data
from carcassonne_rules.web.site import building, runtime
from carcassonne_rules.web.site.building import build

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from hosting import BARE_PAGE, Host
from serving import CHROMIUM, QUIET, Server

ROUNDS = 5
VISIT = """async () => {
  const engine = await import("./in-browser.js");
  await engine.call("rules", {q: "none such"});
  return engine.isOffline();
}"""
FIRST_VIEW = """
engine.call("view", {}, localStorage.table).then(({status}) => {
  if (status === 200) window.took = performance.now();
});
"""
BARE_PYODIDE = {
    "index.html": '<!doctype html><script type="module" src="page.js"></script>',
    "page.js": """new Worker("worker.js", {type: "module"}).onmessage = () => {
        window.took = performance.now();
    };""",
    "worker.js": 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0);',
    "keep.js": """
        const types = {mjs: "text/javascript", wasm: "application/wasm"};
        const keep = async (name) => {
          const got = await fetch(name), type = types[name.split(".").pop()];
          const headers = {"Content-Type": type};
          const kept = type ? new Response(await got.blob(), {headers}) : got;
          await (await caches.open("bare")).put(name, kept);
        };
        oninstall = (event) => event.waitUntil(Promise.all(NAMES.map(keep)));
        onfetch = (event) => event.respondWith(caches.match(event.request));""",
}
TAP = """async ([body, served]) => {
  const started = performance.now();
  const text = served
    ? await (await fetch("api/view", {method: "POST", body})).text()
    : (await engine.call("view", {}, body)).text;
  if (!JSON.parse(text).valid) throw new Error(text);
  return performance.now() - started;
}"""


def write_bare_pyodide(folder: Path, named: str | None) -> None:
    files = runtime.from_folder(named) if named else runtime.from_npm()
    names = json.dumps(["./", "page.js", "worker.js", *files])
    files |= {name: text.replace("NAMES", names).encode() for name, text in BARE_PYODIDE.items()}
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)


def browser(playwright: Playwright, profile: Path) -> BrowserContext:
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, args=QUIET
    )


def later_visit(playwright: Playwright, profile: Path, url: str) -> float:
    """Return the milliseconds from navigation to readiness, in a browser that has just started."""
    with browser(playwright, profile) as context:
        page = context.new_page()
        page.wait_for_timeout(1000)  # for the browser's own start to end
        page.goto(url)
        while not (took := page.evaluate("window.took")):
            page.wait_for_timeout(100)
        return float(took)


def report_taps(context: BrowserContext, url: str, name: str, table: object, cells: list) -> None:
    server = Server()
    try:
        ours, served = context.new_page(), context.new_page()
        ours.goto(url)
        served.route("**/blank", lambda route: route.fulfill(body="", content_type="text/html"))
        served.goto(f"{server.url}blank")  # a page of that origin with no script and no policy
        served.unroute_all()
        ours.evaluate("engine.call('rules', {q: 'none such'})")
        bodies = [json.dumps({"document": table, "at": at}) for at in cells]
        times = [(ours.evaluate(TAP, [b, False]), served.evaluate(TAP, [b, True])) for b in bodies]
        tap, baseline = map(median, zip(*times, strict=True))
        print(f"a tap, {name}: {tap / baseline:.2f} x ({tap:.0f} ms, serve {baseline:.0f} ms)")
        ours.close()
    finally:
        server.stop()


def main(scratch: Path, pyodide: str | None) -> None:
    game = random_game(1)
    cells = [tile.at for tile in game.tiles]
    write_bare_pyodide(scratch / "pyodide", pyodide)
    build(str(scratch / "site"), pyodide)
    page = BARE_PAGE | {"bare.js": BARE_PAGE["bare.js"] + FIRST_VIEW}
    with patch.object(building, "page_files", lambda: {n: t.encode() for n, t in page.items()}):
        build(str(scratch / "bare"), pyodide)
    with sync_playwright() as playwright:
        with Host(scratch / "site") as host, browser(playwright, scratch / "first") as context:
            first = context.new_page()
            first.goto(host.url)
            assert first.evaluate(VISIT)
            print(f"first visit: {sum(size for _, size in host.sent) / 1e6:.2f} MB")
        with (
            Host(scratch / "bare") as ours,
            Host(scratch / "pyodide") as theirs,
            browser(playwright, scratch / "later") as context,
        ):
            first = context.new_page()
            first.goto(ours.url)
            assert first.evaluate("engine.isOffline()")
            stored = json.dumps({"document": to_data(game.board)})
            first.evaluate("(table) => { localStorage.table = table; }", stored)
            report_taps(context, ours.url, "full base board", to_data(game.board), cells)
            report_taps(context, ours.url, "full base game", to_data(game), cells)
            first.goto(theirs.url)
            first.evaluate("navigator.serviceWorker.register('keep.js').then(() => 0)")
            first.evaluate("navigator.serviceWorker.ready.then(() => 0)")
        times = [
            [later_visit(playwright, scratch / "later", host.url) for host in (ours, theirs)]
            for _ in range(ROUNDS)
        ]
        visit, baseline = map(median, zip(*times, strict=True))
        print(
            f"later visit, offline: {visit / baseline:.2f} x"
            f" ({visit:.0f} ms, bare Pyodide {baseline:.0f} ms)"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pyodide", metavar="DIR")
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), parser.parse_args().pyodide)
