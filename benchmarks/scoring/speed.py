"""Times the debrief of a 50-minute session: python -m benchmarks.scoring.speed"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.scoring.recorded import TURN_MS, add_recording
from tests.scoring.scripts import BLUNT, SKILLED
from tests.server import Server

TURNS = 50 * 60_000 // TURN_MS
KEEP_AUDIO = "{const A = Audio; window.Audio = function () { return window.audio = new A(); };}"
SEEK = """index => new Promise(done => {
    const began = performance.now();
    audio.addEventListener("seeked", () => done([performance.now() - began, audio.currentTime]),
        {once: true});
    document.querySelector(`[data-turn="${index}"] button`).click();
})"""
OPEN = """() => document.querySelector(".debrief-waves > *")
    && document.querySelector("[data-turn]") && performance.now()"""


def main():
    with tempfile.TemporaryDirectory() as data, Server(Path(data), "tiny") as server:
        with server.client() as client:
            session = client.post("/api/sessions", json={"persona": "maya"}).json()["id"]
            url = f"/api/sessions/{session}"
            for text in (*SKILLED[:8], *BLUNT[1:5]):
                if (answer := client.post(f"{url}/turns", json={"text": text})).is_error:
                    print(f"A turn went unanswered: {answer.text}")
            add_recording(server.data, session, TURNS)
            began = time.perf_counter()
            client.post(f"{url}/end").raise_for_status()
            client.get(f"{url}/debrief").raise_for_status()
            print(f"{TURNS} turns, from the end to the scores: {time.perf_counter() - began:.2f} s")
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(base_url=server.url)
            page.add_init_script(KEEP_AUDIO)
            page.request.post("/api/signin", data={"code": server.link().split("#")[1]})
            for _ in range(3):
                page.goto(f"/sessions/{session}", wait_until="commit")
                print(f"The replay opens: {page.wait_for_function(OPEN).json_value():.0f} ms")
            page.wait_for_selector(f"[data-turn='{TURNS - 1}']", state="attached")
            page.wait_for_function("() => audio.readyState > 0")
            targets = [step * 233 % TURNS for step in range(1, 21)]
            waits, places = zip(*(page.evaluate(SEEK, index) for index in targets), strict=True)
            error = max(abs(s * 1000 - i * TURN_MS) for s, i in zip(places, targets, strict=True))
            print(f"Seeking: median {statistics.median(waits):.0f} ms, most {max(waits):.0f} ms")
            print(f"The player's position is off by at most {error:.0f} ms")


if __name__ == "__main__":
    main()
