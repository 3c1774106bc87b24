import html
import json
import os
import re
import shutil
import subprocess
import unittest

from support import CliTest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or ""
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync"]

# Uses the page as a reader would, and leaves what it saw in the title.
READER = """<script>
const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.firstChild.textContent);
const click = (selector, text) =>
  [...document.querySelectorAll(selector)].find((node) => node.textContent === text).click();
addEventListener("load", () => {
  const seen = { widths: [...document.images].map((image) => image.naturalWidth), parts: texts(".side") };
  document.querySelector("[value=rows]").click();
  click("th button", "Depth or gap");
  seen.sorted = texts(".rows td:nth-child(4)").map((text) => 10 * Math.round(parseFloat(text) / 10));
  click("#matrix button", "1");
  seen.cell = texts(".rows td:nth-child(6)");
  click("button", "Clear");
  const search = document.querySelector("[type=search]");
  search.value = "TRAY";
  search.dispatchEvent(new Event("input", { bubbles: true }));
  seen.found = texts(".rows td:nth-child(6)");
  document.title = JSON.stringify(seen);
});
</script>"""


@unittest.skipUnless(CHROMIUM, "install Chromium to run this")
class Browser(CliTest):
    def test_the_page_shows_sorts_and_filters(self) -> None:
        markup = "<img src=x>"
        self.check(self.cubes("a.obj", {"Beam": 0, markup: 0.7, "Wall": 5, "Tray": 5.91, "Post": 9}),
                   self.cubes("b.obj", {"风管": 9.8}), "-o", "r.html")
        page = self.folder / "r.html"
        page.write_text(page.read_text(encoding="utf-8").replace("</body>", READER), encoding="utf-8")
        as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        profile = f"--user-data-dir={self.folder / 'profile'}"
        done = subprocess.run([CHROMIUM, *FLAGS, *as_root, profile, "--dump-dom", page.as_uri()],
                              capture_output=True, encoding="utf-8", timeout=300, check=True)
        (title,) = re.findall("<title>(.*)</title>", done.stdout)
        self.assertEqual(json.loads(html.unescape(title)), {
            "widths": [480, 480, 480],
            "parts": ["Beam", markup, "Post", "风管", "Wall", "Tray"],
            "sorted": [90, 200, 300],
            "cell": ["风管"],
            "found": ["Tray"],
        })
