"""The real server, on a free loopback port, and a hand that taps its page."""

import json
import re
import shutil
import subprocess
import sys
import time
import urllib.error
import urllib.request

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


class Server:
    def __init__(self, port=0):
        command = [
            sys.executable,
            "-m",
            "carcassonne_rules",
            "serve",
            "--port",
            str(port),
            "--lang",
            "en",
        ]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        self.url, self.port = found[0], int(found[1])

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def ask(self, path, body=None):
        content = json.dumps(body).encode() if isinstance(body, dict) else body
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            response = opener.open(self.url + path, content, timeout=30)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read(), response.headers


# Finds a point on the screen at which a finger would hit an element, as near its middle as can be.
AIM = """(element) => {
  const box = element.getBoundingClientRect(), points = [];
  for (let i = 1; i < 16; i++) for (let j = 1; j < 16; j++) points.push([i / 16, j / 16]);
  points.sort((a, b) => Math.hypot(a[0] - .5, a[1] - .5) - Math.hypot(b[0] - .5, b[1] - .5));
  const hits = ([x, y]) => [[0, 0], [2, 0], [-2, 0], [0, 2], [0, -2]].every(
    ([dx, dy]) => element.contains(document.elementFromPoint(x + dx, y + dy)));
  return points.map(([i, j]) => [box.x + i * box.width, box.y + j * box.height]).find(hits);
}"""


class Hand:
    """Taps only what is on the screen, and counts the taps, and the swipes that bring it there."""

    def __init__(self, page, touch):
        self.page, self.touch, self.taps, self.swipes = page, touch, 0, 0

    def wait(self):
        self.page.wait_for_selector("body[aria-busy=false]")

    def aim(self, selector):
        return self.page.locator(selector).first.evaluate(AIM)

    def tap(self, selector):
        if not self.aim(selector):
            self.swipes += 1
            self.page.locator(selector).first.scroll_into_view_if_needed()
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.aim(selector))
        self.taps += 1
        time.sleep(0.02)  # the click follows the touch
        self.wait()

    def cell(self, at):
        """Return a cell's selector, after dragging the table until it can be tapped."""
        selector = f'[data-at="{at[0]},{at[1]}"]'
        while not self.aim(selector):
            table, cell = (self.page.locator(s).bounding_box() for s in ("#table", selector))
            middle = [
                table[a] + table[b] / 2 - gap
                for a, b, gap in (("x", "width", 25), ("y", "height", 0))
            ]
            way = [max(-240, min(240, middle[i] - cell[axis])) / 2 for i, axis in enumerate("xy")]
            self.page.mouse.move(middle[0] - way[0], middle[1] - way[1])
            self.page.mouse.down()
            self.page.mouse.move(middle[0] + way[0], middle[1] + way[1], steps=3)
            self.page.mouse.up()
            self.swipes += 1
        return selector

    def lay(self, tile, at, rotation, first=False):
        if not first:  # an empty table asks for its first tile at once
            self.tap(self.cell(at))
        self.tap(f'[data-tile="{tile}/{rotation}"]')

    def put(self, player, kind, at, spot):
        part = f'{self.cell(at)} [data-spot="{spot}"]'
        self.tap(part if self.aim(part) else self.cell(at))
        if self.page.get_attribute(f'[data-part="{spot}"]', "aria-pressed") != "true":
            self.tap(f'[data-part="{spot}"]')
        self.tap(f'[data-put="{player} {kind}"]')

    def choose(self, keys):
        self.tap(f"[data-keys='{json.dumps(keys, separators=(',', ':'))}']")

    def set(self, selector, value):
        control = self.page.locator(selector)
        if control.evaluate("element => element.tagName") == "SELECT":
            control.select_option(value)
        else:
            control.fill(value)
            control.press("Enter")
        self.wait()

    def scores(self, when):
        return self.page.locator(f"#scores .{when}").all_inner_texts()
