"""Drives headless Chromium on local pages, through its DevTools protocol over a pair of pipes."""

import base64
import fcntl
import json
import os
import select
import shutil
import subprocess
import tempfile
import time

PATIENCE = 120  # seconds
COMMAND_FD, REPLY_FD = 3, 4  # where --remote-debugging-pipe expects them
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--remote-debugging-pipe"]
SHIFT = 8
# Without its code, a key reaches the page's scripts but does nothing to a control.
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "End": 35, "Home": 36, "ArrowLeft": 37,
             "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}


class Chromium:
    """One tab. `events` holds what it has reported since the last `open`."""

    def __init__(self):
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        if not program:
            raise RuntimeError("these tests need chromium on PATH")
        self.profile = tempfile.TemporaryDirectory(prefix="rect-chromium-",
                                                   ignore_cleanup_errors=True)
        their_commands, self.commands = os.pipe()
        self.replies, their_replies = os.pipe()

        def place_pipes():
            spares = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, REPLY_FD + 1)
                      for end in (their_commands, their_replies)]
            os.dup2(spares[0], COMMAND_FD)
            os.dup2(spares[1], REPLY_FD)

        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(
            [program, *FLAGS, *sandbox, f"--user-data-dir={self.profile.name}", "about:blank"],
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
            preexec_fn=place_pipes, close_fds=False)
        os.close(their_commands)
        os.close(their_replies)

        self.unread, self.last_id, self.events, self.session = b"", 0, [], {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        os.close(self.commands)  # Chromium takes this as the word to quit
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            os.close(self.replies)
            self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            is_ready = select.select([self.replies], [], [], PATIENCE)[0]
            if not is_ready or not (chunk := os.read(self.replies, 1 << 20)):
                raise RuntimeError("Chromium does not answer")
            self.unread += chunk
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **parameters):
        self.last_id += 1
        request = {"id": self.last_id, "method": method, "params": parameters, **self.session}
        os.write(self.commands, json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.last_id:
            self.events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def reported(self, *methods):
        return [event["params"] for event in self.events if event.get("method") in methods]

    def complaints(self):
        """Everything in the console."""
        return self.reported("Runtime.exceptionThrown", "Runtime.consoleAPICalled",
                             "Log.entryAdded")

    def requests(self):
        return [sent["request"]["url"] for sent in self.reported("Network.requestWillBeSent")]

    def value(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{expression}: {reply['result']}")
        return reply["result"].get("value")

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.value(condition):
            if time.monotonic() > deadline or self.complaints():
                raise AssertionError(f"never true: {condition}; console: {self.complaints()}")
            time.sleep(0.02)

    def open(self, url, width=1280, height=900, is_phone=False, scheme="light"):
        """Starts afresh, with a blank page behind this one in the history."""
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=is_phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone)
        self.set_scheme(scheme)
        self.leave(lambda: self.call("Page.navigate", url="about:blank"))
        self.events.clear()
        self.leave(lambda: self.call("Page.navigate", url=url))

    def set_scheme(self, scheme):
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": scheme}])

    def leave(self, action):
        """Does something that leads to another page, and waits until its scripts have run."""
        seen = len(self.reported("Page.frameNavigated"))
        action()
        # A page that is on its way out cannot be asked anything.
        while len(self.reported("Page.frameNavigated")) == seen:
            self.events.append(self.receive())
        self.wait_for("""document.readyState === 'complete' && (
            !document.querySelector('script') || document.body.classList.contains('ready'))""")

    def follow(self, selector):
        self.leave(lambda: self.click(selector))

    def back(self):
        self.value("history.back()")

    def texts(self, selector):
        return self.value(
            f"[...document.querySelectorAll({json.dumps(selector)})].map(one => one.textContent)")

    def box(self, selector):
        """Scrolls to the element, and gives its x, y, width and height in the window."""
        element = f"document.querySelector({json.dumps(selector)})"
        self.value(f"{element}.scrollIntoView({{block: 'nearest'}})")
        return self.value(f"{element}.getBoundingClientRect().toJSON()")

    def spot(self, selector, across, down):
        box = self.box(selector)
        return {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}

    def hover(self, selector, across=0.5, down=0.5):
        self.call("Input.dispatchMouseEvent", type="mouseMoved",
                  **self.spot(selector, across, down))

    def click(self, selector, across=0.5, down=0.5, slip=(0, 0)):
        """With a `slip` in pixels, the mouse moves that far while its button is down."""
        start = self.spot(selector, across, down)
        end = {"x": start["x"] + slip[0], "y": start["y"] + slip[1]}
        button = {"button": "left", "clickCount": 1}
        self.call("Input.dispatchMouseEvent", type="mousePressed", **button, **start)
        if any(slip):
            self.call("Input.dispatchMouseEvent", type="mouseMoved", button="left", buttons=1,
                      **end)
        self.call("Input.dispatchMouseEvent", type="mouseReleased", **button, **end)

    def tap(self, selector, across=0.5, down=0.5):
        spot = self.spot(selector, across, down)
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[spot])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def press(self, key, modifiers=0):
        is_letter = len(key) == 1
        text = key if is_letter else "\r" if key == "Enter" else ""
        code = ord(key.upper()) if key == " " or key.isalnum() and is_letter else KEY_CODES.get(key)
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, modifiers=modifiers,
                      text=text if kind == "keyDown" else "", windowsVirtualKeyCode=code or 0)

    def choose(self, selector, label):
        """Picks from a list as a mouse would. Its pop-up is beyond the protocol's reach."""
        self.value(f"""{{
            const list = document.querySelector({json.dumps(selector)});
            list.dispatchEvent(new PointerEvent('pointerdown', {{bubbles: true}}));
            list.focus();
            list.value = [...list.options].find(one => one.text === {json.dumps(label)}).value;
            list.dispatchEvent(new Event('change', {{bubbles: true}}));
        }}""")

    def pdf(self):
        """A PDF file's bytes, printed with the browser's usual settings."""
        return base64.b64decode(self.call("Page.printToPDF")["data"])

    def screenshot(self):
        """A PNG file's bytes."""
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
