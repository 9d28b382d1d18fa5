package org.tiltyard.runner.internal.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.sandbox.Runtimes;

class NeighboursTest {
  private static final String BYSTANDERS =
      "a.py b.py p/__init__.py p/c.py p/d.py a.js p/index.js package.json cases.json a.h a.cpp"
          + " b.cpp p/c.hpp A.java B.java p/C.java p/D.java q/E.java ../up.py ../up.h ../up.js";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve("work").resolve(name).normalize();
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static List<String> neighboursOf(Path file) throws IOException, Fault {
    Neighbours found = Neighbours.of(file);
    return found.files().stream()
        .skip(1)
        .map(each -> found.root().relativize(each).toString().replace('\\', '/'))
        .sorted()
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          m.py | import os, a as b  # b | a.py
          m.py | # import a | ~~
          m.py | def f(): from b import a | b.py
          m.py | import p.c | p/__init__.py p/c.py
          m.py | from p import (NEWLINE  c,  # oneNEWLINE  d as e) | p/__init__.py p/c.py p/d.py
          m.py | from .. import up | ~~
          m.ipynb | {"cells": [{"cell_type": "code", "source": "import a"}]} | a.py
          m.js | const a = require('./a'), p = require("./p"); | a.js p/index.js package.json
          m.mjs | import { f } from "./a.js"; | a.js package.json
          m.js | require("../up.js"); require("./cases.json"); require("a"); | package.json
          m.cpp | #include "a.h"NEWLINE#include "p/c.hpp" | a.cpp a.h p/c.hpp
          m.cpp | #include <a.h>NEWLINE#include "../up.h"NEWLINE#include "cases.json" | ~~
          M.java | class M { A a; String s = "B"; /* B */ } | A.java
          M.java | class M { A a; } class A {} | ~~
          M.java | import p.*; import static q.E.f; class M { C c; } | p/C.java q/E.java
          p/M.java | package p; import q.E; class M { D d; A a; } | p/D.java q/E.java
          """)
  void aFileBringsWhatItImportsAndNothingElse(String name, String text, String expected)
      throws Exception {
    for (String bystander : BYSTANDERS.split(" ", -1)) {
      write(bystander, "");
    }

    assertThat(String.join(" ", neighboursOf(write(name, text.replace("NEWLINE", "\n")))))
        .isEqualTo(expected);
  }

  @Test
  void importsAreFollowedThroughPackagesAndAroundCycles() throws Exception {
    write("p/c.py", "from . import d");
    write("p/d.py", "from .c import f\nimport m, a");
    write("a.py", "");

    assertThat(neighboursOf(write("m.py", "from p.c import f")))
        .containsExactly("a.py", "p/c.py", "p/d.py");
  }

  @Test
  void aLinkBringsNeitherAFileFromOutsideNorOneThatIsNoSource() throws Exception {
    assumeFalse(Runtimes.IS_WINDOWS);
    Path file = write("m.py", "import a, b");
    Files.createSymbolicLink(file.resolveSibling("a.py"), write("../up.py", ""));
    Files.createSymbolicLink(file.resolveSibling("b.py"), write("cases.json", ""));

    assertThat(neighboursOf(file)).isEmpty();
  }
}
