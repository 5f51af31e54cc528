"""What `grade` does to save time changes no mark."""

import os
import unittest
from pathlib import Path
from unittest import mock

from classroom import COMMAND, RIGHT, Classroom, read_rows, starting_with

SPIN = "for (clock_t end = clock() + {} * CLOCKS_PER_SEC; clock() < end;) {{}}"
# A Clang that says, among its warnings, which headers it was given precompiled.
TELLING_CLANG = """#!/bin/sh
for word; do
  case $word in */host.pch) [ -f "$word" ] && cat "${{word%/*}}/includes.cu" >&2 ;; esac
done
exec '{}' "$@"
"""


class Shortcuts(Classroom):
    def scores(self, files, *words):
        self.hand_in(files)
        self.grade(*words)
        return {row["student"]: row["score"] for row in read_rows(self.folder / "hw-grades")}

    def feedback(self, student):
        return (self.folder / "hw-grades/students" / student / "feedback.txt").read_text()

    def telling_clang(self):
        clang = self.output_of(Path(COMMAND).with_name("warpwise-cc"), "--print-clang").strip()
        telling = self.folder / "tools/bin/clang++"
        telling.parent.mkdir(parents=True)
        telling.write_text(TELLING_CLANG.format(clang))
        telling.chmod(0o755)
        # The sandbox shows these folders beside a compiler, so the real one is in reach.
        for link, real in (("lib", "lib"), ("libexec", "bin")):
            (self.folder / "tools" / link).symlink_to(Path(clang).resolve().parents[1] / real)
        return str(telling)

    def test_only_leading_includes_are_precompiled(self):
        uses_map = "std::map<int, int> unused;"
        without_map = starting_with(uses_map, "cassert")
        names = ("map", "set", "cassert", "warpwise/launch.hpp")
        more = "".join(f"#include <{name}>\n" for name in names)
        files = {
            "plain.cu": starting_with(uses_map, "map cassert"),
            "turned.cu": "\ufeff" + starting_with(uses_map, "cassert map").replace("\n", "\r\n"),
            "parts/hw.cu": '/* Mine. */ #include "own.cuh"\n' + without_map,
            "parts/own.cuh": "#pragma once\n#  include <map>  // For later.\n",
            "more/hw.cu": '#include "own.h"\n' + starting_with(uses_map, ""),
            "more/own.h": "#ifndef OWN_H_\n#define OWN_H_\n" + more + "#endif\n",
            "misuse.cu": starting_with("std::map<int, void> none; none[0];", "map cassert"),
            "macro.cu": "#define NDEBUG\n" + starting_with("assert(n < 0);", "map cassert"),
            "comment.cu": "// #include <map>\n" + without_map,
            "joined.cu": "// C:\\hw\\\n#include <map>\n" + without_map,
            "skipped.cu": "#if 0\n#include <map>\n#endif\n" + without_map,
        }
        with mock.patch.dict(os.environ, WARPWISE_CLANG=self.telling_clang()):
            scores = self.scores(files)
        precompiled = ["plain", "turned", "parts", "more"]
        right = dict.fromkeys([*precompiled, "macro"], "100")
        wrong = dict.fromkeys(["misuse", "comment", "joined", "skipped"], "0")
        self.assertEqual(scores, right | wrong)
        for student in precompiled:
            self.assertIn("<cassert>\n#include <map>\n#include <warpwise/", self.feedback(student))
        self.assertIn("In file included from misuse.cu:1:", self.feedback("misuse"))
        self.assertNotIn("includes.cu", self.feedback("misuse"))

    def test_precompiled_headers_hide_no_macro_and_add_no_name(self):
        bare = RIGHT.replace("#include <warpwise/launch.hpp>", "")
        bare = bare.replace("warpwise::check_launch();", "")
        files = {
            "ann.cu": "#define NDEBUG\n" + starting_with("assert(n < 0);", "cassert"),
            "bo.cu": "int vector, string;\nnamespace warpwise { int check_launch; }\n" + bare,
            "cy.cu": RIGHT.replace("<<<", "<< <").replace(">>>", ">> >"),
            "di.cu": '#include "cuda_runtime.h"\nstatic_assert(__COUNTER__ == 0);\n' + RIGHT,
        }
        self.assertEqual(self.scores(files), dict.fromkeys(["ann", "bo", "cy", "di"], "100"))

    def test_only_an_endless_answer_gets_less_time(self):
        # The first case has 1025 elements, the second 2 to 31, and the smallest 1.
        slow = "while (n == 1025) clock(); if (n > 1 && n < 32) " + SPIN.format(1.2)
        files = {
            "slow.cu": starting_with(slow, "ctime"),
            "endless.cu": starting_with("for (;;) clock();", "ctime"),
        }
        self.assertEqual(self.scores(files, "--time-limit", "3"), {"slow": "90", "endless": "0"})
        self.assertEqual(self.feedback("endless").count("time limit of 3 s"), 1)


if __name__ == "__main__":
    unittest.main()
