"""Time taps on the table page in Chromium: `python benchmarks/page.py`.

A tap is timed in the page, from the click to the frame after its answer is drawn. The baseline
is the least that a tap could take: fetching the page's icon, and waiting for a frame.
"""

import re
import shutil
import subprocess
import sys
from statistics import median

from playwright.sync_api import Page, sync_playwright
from speed import SIX_EXPANSIONS, random_game

from carcassonne_rules import Board, Game, dumps

TIMED = """async (cell) => {
  const started = performance.now();
  if (!cell) await fetch("icon.svg");
  else await new Promise((done) => {
    const tile = document.querySelector(`[data-at="${cell}"]`);
    tile.dispatchEvent(new Event("click", {bubbles: true}));
    new MutationObserver((_, watch) => (watch.disconnect(), done()))
      .observe(document.body, {attributeFilter: ["aria-busy"]});
  });
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - started;
}"""


def report(page: Page, name: str, table: Game | Board) -> None:
    page.click("#tab-file")
    content = dumps(table).encode()
    page.set_input_files("#file", {"name": "t.yaml", "mimeType": "text/plain", "buffer": content})
    page.wait_for_selector("#tab-tile[aria-selected=true]")
    cells = page.locator("[data-at]").evaluate_all("cells => cells.map(cell => cell.dataset.at)")
    times = [(page.evaluate(TIMED, cell), page.evaluate(TIMED, None)) for cell in cells]
    taps, baseline = sorted(tap for tap, _ in times), median(base for _, base in times)
    print(
        f"{name:<30}{len(taps):>4} taps: median {median(taps):.0f} ms"
        f" ({median(taps) / baseline:.1f} x), 95% within {taps[len(taps) * 95 // 100]:.0f} ms"
    )


def main() -> None:
    command = [sys.executable, "-m", "carcassonne_rules", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"),
                    args=["--disable-background-networking", "--disable-component-update"],
                )
                page = browser.new_page(viewport={"width": 360, "height": 740})
                page.goto(re.findall(r"http://[\d.:]+/", server.stdout.readline())[0])
                report(page, "board of the base game", random_game(1).board)
                report(page, "game of the base game", random_game(1))
                report(page, "board with six expansions", random_game(1, SIX_EXPANSIONS).board)
                report(page, "game with six expansions", random_game(1, SIX_EXPANSIONS))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
