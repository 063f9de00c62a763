"""The real table in a real window under Xvfb, worked with real key presses, clicks and drags."""

import contextlib
import os
import queue
import subprocess
import sys
import threading

WIDTH = 800
SCALE = WIDTH / 1920


class Window:
    def __init__(self, environment, folder):
        self.environment, self.targets, self.log = environment, {}, []
        self._lines = queue.Queue()
        command = [sys.executable, "-m", "moontable", "--size", f"{WIDTH}x450", "--state-dir", str(folder)]
        self.process = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)
        threading.Thread(target=lambda: list(map(self._lines.put, self.process.stderr)), daemon=True).start()

    def expect(self, beginning, timeout=30):
        """Read the table's log as far as a line that begins so."""
        while True:
            line = self._lines.get(timeout=timeout).strip()
            self.log.append(line)
            if line.startswith("targets"):
                self.targets = dict(target.split("@") for target in line.split()[1:])
            if line.startswith(beginning):
                return line

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def key(self, seat):
        # A release and the next press within one slow frame would be taken for a bounce.
        self.xdotool("sleep", 0.4, "key", "--delay", 150, seat)

    def spot(self, target):
        """Where it is in the window, once it is there."""
        while target not in self.targets:
            self.expect("targets")
        return [round(int(length) * SCALE) for length in self.targets[target].split(",")]

    def click(self, target):
        self.xdotool("mousemove", *self.spot(target), "sleep", 0.2, "click", 1)

    def drag(self, start, end):
        path = ([a + (b - a) * step // 6 for a, b in zip(start, end, strict=True)] for step in range(1, 7))
        moves = (word for at in path for word in ("sleep", 0.04, "mousemove", *at))
        self.xdotool("mousemove", *start, "sleep", 0.1, "mousedown", 1, *moves, "sleep", 0.05, "mouseup", 1)

    def close(self):
        self.process.kill()
        self.process.wait()


@contextlib.contextmanager
def desktop(folder):
    """Gives the environment of a desktop with nothing on it, and no sound card."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x512x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield {
                **{
                    name: value
                    for name, value in os.environ.items()
                    if not name.startswith(("SDL", "WAYLAND"))
                },
                "DISPLAY": f":{xvfb.stdout.readline().strip()}",
                "MOONTABLE_LOG": "debug",
                "SDL_RENDER_DRIVER": "software",
                "XDG_CACHE_HOME": str(folder),
                "XDG_CONFIG_HOME": str(folder),
            }
        finally:
            xvfb.terminate()
