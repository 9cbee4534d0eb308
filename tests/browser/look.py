"""Usage: look.py PAGE WIDTH STEP...

Opens a page in Chromium. A step is a key (Tab, Enter or Escape), or a JavaScript expression, whose
value is printed.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27}


class Browser:
    """Speaks the DevTools protocol through two pipes, so no port is opened."""

    def __init__(self, profile: str) -> None:
        start = 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1 </dev/null'
        options = ["--headless", "--no-sandbox", "--remote-debugging-pipe", "--no-first-run"]
        offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        self.process = subprocess.Popen(
            ["sh", "-c", start, "sh", *options, *offline, f"--user-data-dir={profile}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env={**os.environ, "TMPDIR": profile, "HOME": profile},
        )
        self.unread = b""
        self.session: dict[str, str] = {}
        target = self.ask("Target.createTarget", url="about:blank")
        self.session = self.ask("Target.attachToTarget", flatten=True, **target)

    def ask(self, method: str, **params: Any) -> Any:
        assert self.process.stdin
        request = {"id": 1, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        return self.await_message("id", 1)["result"]

    def await_message(self, key: str, value: object) -> Any:
        assert self.process.stdout
        while True:
            while b"\0" not in self.unread:
                more = self.process.stdout.read(65536)
                if not more:
                    sys.exit("the browser has ended")
                self.unread += more
            text, _, self.unread = self.unread.partition(b"\0")
            if (message := json.loads(text)).get(key) == value:
                return message

    def open(self, page: str, width: int) -> None:
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": width < 500}
        self.ask("Emulation.setDeviceMetricsOverride", **size)
        self.ask("Emulation.setFocusEmulationEnabled", enabled=True)
        self.ask("Page.enable")
        self.ask("Page.navigate", url=Path(page).resolve().as_uri())
        self.await_message("method", "Page.loadEventFired")

    def press(self, key: str) -> None:
        text = "\r" if key == "Enter" else ""
        code = KEY_CODES[key]
        for kind in ("keyDown", "keyUp"):
            self.ask("Input.dispatchKeyEvent", type=kind, key=key, text=text, windowsVirtualKeyCode=code)

    def close(self) -> None:
        self.session = {}
        self.ask("Browser.close")
        self.process.wait()


def main(page: str, width: str, *steps: str) -> None:
    with tempfile.TemporaryDirectory() as profile:
        browser = Browser(profile)
        browser.open(page, int(width))
        for step in steps:
            if step in KEY_CODES:
                browser.press(step)
            else:
                result = browser.ask("Runtime.evaluate", expression=step)["result"]
                print(result.get("value", result.get("description")))
        browser.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
