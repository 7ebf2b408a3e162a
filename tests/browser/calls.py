"""Steps and measurements for tests that hold a call."""

from playwright.sync_api import expect

# The browser finds the test's own server under this name too, and does not trust it as localhost.
ANOTHER_HOST = "classroom.test"

# Counts the time for which any stream that the page plays is louder than -40 dBFS.
MEASURE_SOUND = """
window.heardMs = 0;
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  if (this.srcObject) {
    const context = new AudioContext();
    const analyser = new AnalyserNode(context);
    context.createMediaStreamSource(this.srcObject).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      if (Math.hypot(...samples) / Math.sqrt(samples.length) > 0.01) window.heardMs += 40;
    }, 40);
  }
  return play.call(this);
};
"""

# Lets a test reach the page's connections, to see which is used and to cut it.
KEEP_LINKS = """
window.links = [];
for (const name of ["RTCPeerConnection", "WebSocket"]) {
  window[name] = class extends window[name] {
    constructor(...given) { super(...given); links.push(this); }
  };
}
"""


def new_session(page, persona="maya"):
    """Opens the mic check of a new session, with the page's sound measured, and gives its id."""
    page.add_init_script(MEASURE_SOUND + KEEP_LINKS)
    session = page.request.post("/api/sessions", data={"persona": persona}).json()["id"]
    page.goto(f"/sessions/{session}/call")
    return session


def lines(page, speaker):
    """The stored turns among the captions."""
    return page.get_by_role("log").locator(f"[data-speaker={speaker}]")


def heard_ms(page):
    return page.evaluate("heardMs")


def expect_sound(page, since_ms=0):
    page.wait_for_function("least => heardMs >= least", arg=since_ms + 200, polling=100)


def expect_status(page, words):
    expect(page.locator(".call-bar")).to_contain_text(words)


def stop(page):
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("link", name="See the replay and debrief")).to_be_visible()
