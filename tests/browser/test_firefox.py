"""A smoke test in an ordinary Firefox, which Playwright cannot drive. It speaks WebDriver BiDi."""

import json
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

from browser.reader import shows

VISIT = """(async () => {
    const find = (selector) => document.querySelector(selector);
    const settled = async () => {
        do await new Promise((done) => setTimeout(done, 50));
        while (document.body.ariaBusy !== "false");
    };
    await settled();
    find("select[name=metric]").value = "absolute:Items per order";
    find("select[name=metric]").dispatchEvent(new Event("change", { bubbles: true }));
    find("#search input").value = "instalments";
    find("#search input").dispatchEvent(new Event("input"));
    await settled();
    find("#timeline .chart").dispatchEvent(new KeyboardEvent("keydown", { key: "End" }));
    const seen = ["#impact", "#timeline .tip", "#search tbody"].map((s) => find(s).innerText);
    return JSON.stringify([...seen, find("#timeline svg").textContent, find("#loading").hidden]);
})()"""


@pytest.fixture
def firefox(tmp_path):
    """Sends a command, and gives its result."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "The browser tests need `firefox-esr` or `firefox` on the PATH."
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);')
    options = ["--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0"]

    def send(method, **params):
        socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(socket.recv(timeout=60))
        assert reply["type"] == "success", reply
        return reply["result"]

    with subprocess.Popen([program, *options], stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stderr if "BiDi listening" in line).split()[-1]
            with connect(f"{address}/session", proxy=None) as socket:
                send("session.new", capabilities={})
                yield send
        finally:
            process.terminate()


def test_firefox_draws_the_report_and_follows_a_choice(firefox, draw, demo):
    tab = firefox("browsingContext.create", type="tab")["context"]
    firefox("browsingContext.navigate", context=tab, url=draw(demo), wait="complete")
    visit = firefox("script.evaluate", expression=VISIT, target={"context": tab}, awaitPromise=True)
    assert visit["type"] == "success", visit
    impact, tip, found, axes, has_no_error = json.loads(visit["result"]["value"])
    assert shows(impact, demo.total("Items per order", "global").cumulative_impact)
    assert impact in tip
    assert "Pay in instalments" in found
    assert "2026" in axes
    assert has_no_error
