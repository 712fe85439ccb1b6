"""Runs the Windows and Linux builds side by side, for `wine_checks.py`."""

from __future__ import annotations

import fcntl
import json
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

# Only a hung check waits this long.
PATIENCE_SECONDS = 90
ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Ladder:
    """One build of `ladder`, run in a folder whose name has spaces and non-ASCII letters."""

    def __init__(self, program: str, work: Path) -> None:
        is_windows = program.endswith(".exe")
        self.command = ["wine", program] if is_windows else [program]
        self.folder = work / "Zoë's 练习 folder"
        self.folder.mkdir(exist_ok=True)
        own = f"Z:{self.folder}/windows" if is_windows else f"{self.folder}/linux"
        self.environment = {
            **os.environ,
            "LADDER_CACHE_DIR": f"{own}/cache",
            "LADDER_DATA_DIR": f"{own}/data",
            "TERM": "xterm",
        }
        for chosen_on_linux in ("LADDER_PYTHON", "LADDER_NODE", "NO_COLOR"):
            self.environment.pop(chosen_on_linux, None)

    def write(self, name: str, text: str) -> str:
        """Saves a file as a Windows editor would."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.replace("\n", "\r\n").encode())
        return name

    def run(self, *arguments: str, command: list[str] | None = None, **environment: str) -> str:
        """Gives both outputs, followed by the exit status."""
        finished = subprocess.run(
            [*(self.command if command is None else command), *arguments],
            cwd=self.folder,
            env={**self.environment, **environment},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        output = (finished.stdout + finished.stderr).decode(errors="replace")
        return f"{output}exit status {finished.returncode}"

    def judge(self, *arguments: str, **environment: str) -> Any:
        output = self.run("judge", "--json", *arguments, command=None, **environment)
        assert output.startswith("{"), output
        return json.JSONDecoder().raw_decode(output)[0]


class Terminal:
    """A command in a pseudo-terminal, which Wine presents as a console."""

    def __init__(self, ladder: Ladder, *arguments: str) -> None:
        self.keyboard, console = pty.openpty()
        fcntl.ioctl(console, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 100, 0, 0))
        # Linux would otherwise keep Ctrl-Z for itself.
        settings = termios.tcgetattr(console)
        settings[6][termios.VSUSP] = b"\0"
        termios.tcsetattr(console, termios.TCSANOW, settings)
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "--wait", *ladder.command, *arguments],
            cwd=ladder.folder,
            env=ladder.environment,
            stdin=console,
            stdout=console,
            stderr=console,
        )
        os.close(console)
        self.shown = b""

    def __enter__(self) -> Terminal:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def is_raw(self) -> bool:
        return not termios.tcgetattr(self.keyboard)[3] & termios.ICANON

    def press(self, keys: str) -> None:
        os.write(self.keyboard, keys.encode())

    def wait_for(self, text: str) -> str:
        """Gives all that was shown since the last wait. Wine often moves the cursor for a space."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            shown = self.shown.decode(errors="replace")
            if "".join(text.split()) in "".join(ESCAPES.sub("", shown).split()):
                self.shown = b""
                return shown
            assert time.monotonic() < deadline and self.read(), f"no {text!r} in {shown!r}"

    def exit_status(self) -> int:
        eventually("it ends", lambda: not self.read() or self.process.poll() is not None)
        return self.process.wait(PATIENCE_SECONDS)

    def read(self) -> bool:
        """False once the terminal has closed."""
        try:
            if select.select([self.keyboard], [], [], 0.1)[0]:
                self.shown += os.read(self.keyboard, 1 << 16)
        except OSError:
            return False
        return True


def eventually(what: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline, f"still waiting until {what}"
        time.sleep(0.05)


def assert_has(text: str, *parts: str) -> None:
    for part in parts:
        assert part in text, f"no {part!r} in:\n{text}"
