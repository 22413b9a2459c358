"""A private X screen on which a program is timed from outside, by what it shows."""
import mmap
import os
import statistics
import struct
import subprocess
import time
from pathlib import Path

now = time.perf_counter


class Desk:
    def __init__(self, folder, size):
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-fbdir", folder, "-screen", "0", size + "x24"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.env = {**os.environ, "DISPLAY": ":" + self.server.stdout.readline().strip(), "FYNE_SCALE": "1"}
        self.env.update(LC_ALL="C.UTF-8", LANGUAGE="")
        with open(Path(folder, "Xvfb_screen0"), "rb") as dump:
            self.memory = mmap.mmap(dump.fileno(), 0, access=mmap.ACCESS_READ)
        head = struct.unpack_from(">25I", self.memory)
        top, self.stride = head[0] + 12 * head[19], head[12]
        self.lines = [top + int(head[5] * tenth / 10) * self.stride for tenth in (2, 3.5, 4, 5, 6, 8)]
        self.app = None
        # With no window manager, keys go to the window under the pointer.
        self.xdotool("mousemove", "600", "1").wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close_app()
        self.server.terminate()
        self.server.wait()

    def close_app(self):
        if self.app:
            self.app.kill()
            self.app.wait()
            self.app = None
            time.sleep(0.2)

    def xdotool(self, *words):
        return subprocess.Popen(["xdotool", *words], env=self.env)

    def glance(self):
        return [self.memory[at + 4 * self.left:at + self.stride] for at in self.lines]

    def watch(self, act, quiet, longest=120):
        """Does something, and returns the milliseconds after it at which new frames appeared."""
        seen, start, frames = self.glance(), now(), []
        act()
        while now() - start < longest and not (frames and (now() - start) * 1000 - frames[-1] > quiet * 1000):
            if (shown := self.glance()) != seen:
                seen, at = shown, (now() - start) * 1000
                # The server copies a frame in from the top down, so a glance can catch half of one.
                if not frames or at - frames[-1] > 5:
                    frames.append(at)
            time.sleep(0.001)
        if not frames:
            raise RuntimeError("nothing changed on the screen")
        return frames

    def launch(self, command, quiet=1):
        def start():
            self.app = subprocess.Popen(command, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.close_app()
        self.left = 0  # the first column that is watched
        return self.watch(start, quiet)

    def press(self, key, quiet=0.6, longest=120):
        return self.watch(lambda: self.xdotool("key", key), quiet, longest)

    def do(self, *steps):
        """Presses keys, and types whatever begins with a colon, as slowly as a person."""
        for step in steps:
            self.xdotool(*(("type", "--", step[1:]) if step[0] == ":" else ("key", step))).wait()
            time.sleep(0.45)

    def proc(self, name, field):
        lines = Path(f"/proc/{self.app.pid}/{name}").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field))

    def megabytes(self):
        return round(self.proc("smaps_rollup", "Pss:") / 1024)

    def peak_megabytes(self):
        return round(self.proc("status", "VmHWM:") / 1024)

    def read_app_cpu_ms(self):
        """Returns the program's CPU time without the threads of software OpenGL, whose work a graphics card would do."""
        tasks = Path(f"/proc/{self.app.pid}/task").iterdir()
        return sum(int(task.joinpath("schedstat").read_text().split()[0]) for task in tasks
                   if not task.joinpath("comm").read_text().startswith("llvmpipe")) / 1e6

    def cpu_per_cent(self, seconds):
        def used():
            return sum(int(task.joinpath("schedstat").read_text().split()[0]) for task in Path(f"/proc/{self.app.pid}/task").iterdir())
        before = used()
        time.sleep(seconds)
        return round((used() - before) / 1e7 / seconds, 1)


def rate(frames):
    return round((len(frames) - 1) * 1000 / (frames[-1] - frames[0]))


def middle(measure, times=5):
    """The median of each figure over several runs."""
    runs = [measure() for _ in range(times)]
    return {name: statistics.median_low(run[name] for run in runs) for name in runs[0]}
