"""What every page must pass."""

import os
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 375, "height": 740}


def check_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    result = page.evaluate(
        "tags => axe.run({runOnly: tags, resultTypes: ['violations']})", WCAG_22_AA
    )
    problems = [
        f"{violation['id']}: {node['html']}: {node['failureSummary']}"
        for violation in result["violations"]
        for node in violation["nodes"]
    ]
    assert not problems, "\n".join(problems)


def check_page(page, name):
    """Once loaded, the page meets WCAG 2.2 AA as far as axe can tell, and fits a phone."""
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator(".loading")).to_have_count(0)
    check_accessible(page)
    before = page.viewport_size
    for device, size in (("laptop", LAPTOP), ("phone", PHONE)):
        page.set_viewport_size(size)
        if folder := os.environ.get("VOICESIM_SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}-{device}.png", full_page=True)
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= size["width"], f"{name} scrolls sideways on a {device}"
    page.set_viewport_size(before)
