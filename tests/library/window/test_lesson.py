"""Runs lesson 10 on the current display, and compares its window with lesson 09's picture.

Usage: test_lesson.py LESSON_09 LESSON_10 [SUITE]
"""

import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "support"))
from windows import InFolder, picture_in, run, skip_all, try_out

STILL, WINDOW = (str(Path(program).resolve()) for program in sys.argv[1:3])
SMALL = ["--size", "24", "--width", "131", "--height", "77"]
STATUS_BAR_HEIGHT = 53


class LessonTest(InFolder):
    def setUp(self):
        super().setUp()
        self.shown = self.folder / "shown.png"

    def assert_shown_is(self, *flags):
        """Both lessons use one PNG writer, so equal pixels give equal bytes."""
        still = self.folder / "still.png"
        run(STILL, *flags, "--output", still)
        self.assertTrue(picture_in(self.shown) == picture_in(still), f"differs from {flags}")


class SamePicture(LessonTest):
    def show(self, *flags):
        printed = run(WINDOW, *flags, "--frames", "2", "--output", self.shown)
        self.assertRegex(printed, r"2 frames at [\d.]+ frames per second, on \w[^(\n]*\n")
        return printed

    def test_default_transfer(self):
        self.assertRegex(self.show(*SMALL), "transfer: (interop|host copy)")
        self.assert_shown_is(*SMALL)

    def test_host_copy_with_other_settings(self):
        flags = [*SMALL, "--yaw", "-70", "--palette", "ember", "--nearest", "--density", "2"]
        self.assertIn("transfer: host copy", self.show(*flags, "--host-copy"))
        self.assert_shown_is(*flags)

    def test_a_file(self):
        volume = self.folder / "ramp_8x4x7_uint8.raw"
        volume.write_bytes(bytes(range(8 * 4 * 7)))
        self.show(*SMALL, volume)
        self.assert_shown_is(*SMALL, volume)

    def test_no_display_writes_a_picture(self):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        self.assertIn("no window: ", run(WINDOW, *SMALL, env=environment, cwd=self.folder))
        self.shown = self.folder / "volume.png"
        self.assert_shown_is(*SMALL)


class Controls(LessonTest):
    def drive(self, actions, quit_key="q"):
        """Sends real X events. WINDOW in the actions stands for the window's id."""
        command = [WINDOW, *SMALL, "--output", self.shown]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as lesson:
            try:
                self.assertTrue(any("q: quit" in line for line in lesson.stdout))
                window = run("xdotool", "search", "--sync", "--name", "^warpwise$").strip()
                start = "windowfocus --sync WINDOW mousemove --window WINDOW 20 20"
                for step in (start, *actions, f"key {quit_key}"):
                    run("xdotool", *step.replace("WINDOW", window).split())
                self.assertEqual(lesson.wait(timeout=60), 0)
            finally:
                lesson.kill()

    def test_keys(self):
        self.drive(["key D D d b t f l plus Left Down Down Up"])
        look = "--density 1.25 --brightness 0.8 --palette ivory --nearest --unlit"
        view = "--zoom 1.25 --yaw 35 --pitch 25"
        self.assert_shown_is(*SMALL, *look.split(), *view.split())

    def test_drag_and_wheel(self):
        drag = "mousedown 1 mousemove --window WINDOW 100 50 mouseup 1"
        self.drive([drag, "mousemove --window WINDOW 50 30", "click 4"])
        self.assert_shown_is(*SMALL, "--yaw", "-15", "--pitch", "30", "--zoom", "1.25")

    def test_resize(self):
        self.drive(["windowsize --sync WINDOW 40 30", "windowsize --sync WINDOW 203 150"])
        height = str(150 - STATUS_BAR_HEIGHT)
        self.assert_shown_is(*SMALL, "--width", "203", "--height", height)

    def test_reset_and_escape(self):
        self.drive(["key t D Left r"], quit_key="Escape")
        self.assert_shown_is(*SMALL)


if __name__ == "__main__":
    if "Controls" in sys.argv and not shutil.which("xdotool"):
        skip_all("there is no xdotool")
    try_out(STILL, *SMALL)
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
