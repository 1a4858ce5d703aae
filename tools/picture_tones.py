"""Evens out the light of the roles' pictures on a held card: `python -m tools.picture_tones`. It needs Chromium.

It draws each picture, measures how much of it is lit, and writes the opacity that makes up for it into the file as
`data-tone`.
"""

import io
import re
from pathlib import Path
from shutil import which

from PIL import Image, ImageStat
from playwright.sync_api import Page, sync_playwright

PICTURES = Path(__file__).parents[1] / "static" / "roles"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
LIT = 0.3  # The share of its square that a picture lights once it is toned. No picture may be darker than this.


def lit_share(page: Page, svg: str) -> float:
    in_white = svg.replace("#0d1017", "#000").replace("#eeb24f", "#fff").replace("#ebe8df", "#fff")
    page.set_content(f'<body style="margin: 0; background: #000">{in_white}')
    return ImageStat.Stat(Image.open(io.BytesIO(page.screenshot())).convert("L")).mean[0] / 255


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=next(filter(None, map(which, BROWSERS)), None))
        page = browser.new_page(viewport={"width": 100, "height": 100}, device_scale_factor=2)
        for path in sorted(PICTURES.glob("*.svg")):
            svg = re.sub(r' data-tone="[^"]*"', "", path.read_text(encoding="utf-8"))
            tone = LIT / lit_share(page, svg)
            print(f"{path.stem}: {tone:.2f}{' (too dark: light more of its disc)' if tone > 1 else ''}")
            path.write_text(svg.replace(">", f' data-tone="{min(tone, 1):.2f}">', 1), encoding="utf-8")


if __name__ == "__main__":
    main()
