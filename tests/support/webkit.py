"""A phone in WebKit, the engine of Safari. Playwright cannot drive Debian's build, so this speaks WebDriver."""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import closing, contextmanager, suppress

import pytest

from support.browser import PATIENCE, SCREEN, eventually

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_NOT_YET = ("element click intercepted", "element not interactable", "stale element reference")

# As Playwright finds things: by the name that a screen reader would say, among what a thumb can reach.
_FIND = """
const [selector, name, exact] = arguments;
const tidy = (text) => text.replace(/\\s+/g, " ").trim();
const spoken = (node) =>
    node.nodeType === Node.TEXT_NODE ? node.data
    : node.getAttribute("aria-label") ?? [...(node.matches("input, textarea") ? node.labels[0].firstChild : node)
        .childNodes].map(spoken).join(" ");
const front = document.querySelector(".sheet, .frame:not([inert])");
return [...(front?.querySelectorAll(selector) ?? [])].find((one) =>
    !one.closest("[inert], :disabled") && (exact ? tidy(spoken(one)) === name : tidy(spoken(one)).includes(name)));
"""

# WebDriver aims, then clicks. If the page has shifted in between, the click is swallowed, to be made again.
_AIM = """
window.aim = arguments[0];
aim.scrollIntoView({ block: "nearest" });
window.catchMiss ??= (event) => {
    if (aim && !aim.contains(event.target)) {
        event.preventDefault();
        event.stopImmediatePropagation();
    } else aim = null;
};
addEventListener("click", catchMiss, { capture: true });
"""


class NotYet(Exception):
    pass


class WebKit:
    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self.ask("", capabilities={})["sessionId"]
        self.ask("/window/rect", width=SCREEN["width"], height=SCREEN["height"] + 100)

    def ask(self, path, method="POST", **fields):
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=4 * PATIENCE)) as connection:
            connection.request(method, self._path + path, json.dumps(fields) if method == "POST" else None)
            response = connection.getresponse()
            value = json.loads(response.read())["value"]
        if response.status != 200:
            raise (NotYet if value["error"] in _NOT_YET else AssertionError)(value)
        return value

    def run(self, script, *args):
        return self.ask("/execute/sync", script=script, args=args)

    def close(self):
        self.ask("", "DELETE")


@contextmanager
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("WebKit needs the packages webkit2gtk-driver and xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = subprocess.Popen(
        ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
        env=os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "no_proxy": "127.0.0.1"},
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        eventually(lambda: _listens(port))
        with closing(WebKit(port)) as browser:
            yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class WebKitPhone:
    """The verbs of `support.browser.Phone` that need nothing of Playwright."""

    def __init__(self, browser, link):
        self._browser = browser
        browser.ask("/url", url=link)
        self._watch()

    @property
    def faults(self):
        return self.evaluate("window.faults ?? []")

    def evaluate(self, expression):
        return self._browser.run(f"return {expression}")

    def tap(self, *names, exact=True):
        for name in names:
            self._click("button", name, exact)

    def tab(self, name):
        self._click("nav button", name)

    def face(self, face, sides=6):
        self._click(".faces button, .pad button", f"{face} on a d{sides}", exact=False)

    def type(self, label, text):
        field = self._find("input, textarea", label)
        for step in ("focus", "select"):
            self._browser.run(f"arguments[0].{step}()", field)
        keys = [{"type": move, "value": key} for key in text for move in ("keyDown", "keyUp")]
        self._browser.ask("/actions", actions=[{"type": "key", "id": "keyboard", "actions": keys}])

    def value(self, label):
        return self._browser.run("return arguments[0].value", self._find("input, textarea", label))

    def sees(self, text):
        front = "return document.querySelector('.sheet, .frame:not([inert])')?.textContent ?? ''"
        eventually(lambda: text in self._browser.run(front))

    def sees_stock(self, karma, pearls):
        self._find("button", f"Karma: {karma}. Correct")
        self._find("button", f"Pearls: {pearls}. Correct")

    def save(self, label="Save"):
        self.tap(label)
        eventually(lambda: self.evaluate("!document.querySelector('.sheet')"))

    def reload(self):
        self._browser.ask("/refresh")
        self._watch()

    def close(self):
        self._browser.ask("/url", url="about:blank")

    def _watch(self):
        self._browser.run("""
            window.faults = [];
            console.error = (text) => faults.push(text);
            addEventListener("error", ({ message }) => faults.push(message));
            addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
        """)

    def _find(self, selector, name, exact=True):
        return eventually(lambda: self._browser.run(_FIND, selector, name, exact))

    def _click(self, selector, name, exact=True):
        def attempt():
            with suppress(NotYet):
                element = self._find(selector, name, exact)
                self._browser.run(_AIM, element)
                self._browser.ask(f"/element/{element[_ELEMENT]}/click")
                return self.evaluate("!window.aim")

        eventually(attempt)
