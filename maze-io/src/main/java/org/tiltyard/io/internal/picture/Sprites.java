package org.tiltyard.io.internal.picture;

/** The figures and the marks, each drawn around the origin to fill a unit cell. */
final class Sprites {
  private Sprites() {}

  static void start(Svg svg) {
    svg.empty(
        "circle",
        "r",
        0.27,
        "fill",
        "none",
        "stroke",
        "#1b7f8e",
        "stroke-width",
        0.09,
        "stroke-dasharray",
        ".15 .062");
  }

  static void goal(Svg svg) {
    svg.empty("circle", "r", 0.35, "fill", "#f6fff4", "stroke", "#2fa35d", "stroke-width", 0.14)
        .empty("circle", "r", 0.15, "fill", "#17603a");
  }

  static void figure(Svg svg, Scene.Figure figure) {
    svg.open(
        "g",
        "transform",
        "translate(-.5 -.5) scale(.01)",
        "stroke-width",
        4,
        "stroke-linejoin",
        "round");
    switch (figure) {
      case BALL ->
          svg.empty("circle", "cx", 50, "cy", 50, "r", 28, "fill", "#f07d1e", "stroke", "#8f3d05")
              .empty("circle", "cx", 41, "cy", 40, "r", 7, "fill", "#ffe2c2");
      case PONY ->
          svg.empty(
                  "path", "d", "M20 50c-16 -4 -20 14 -16 30c8 -4 12 -12 18 -18z", "fill", "#8d5bd0")
              .empty(
                  "path",
                  "d",
                  "M18 60q0 -14 16 -14h16l8 -28l4 -14l9 11q12 3 25 21q3 13 -10 13l-11 -4l-3"
                      + " 22v27h-14v-19h-24v19h-15z",
                  "fill",
                  "#f7b6d9",
                  "stroke",
                  "#4d2a7a")
              .empty(
                  "path",
                  "d",
                  "M63 11c-19 1 -25 20 -21 37c11 -5 16 -14 18 -22c6 -3 9 -8 3 -15z",
                  "fill",
                  "#8d5bd0")
              .empty("circle", "cx", 76, "cy", 28, "r", 4, "fill", "#2b2440");
      case DOMOKUN ->
          svg.empty(
                  "path",
                  "d",
                  "M8 93v-48q0 -14 10 -23l-4 -17l18 9q18 -6 36 0l18 -9l-4 17q10 9 10 23v48l-14"
                      + " -9l-14 9l-14 -9l-14 9l-14 -9z",
                  "fill",
                  "#3f9d8f",
                  "stroke",
                  "#17453f")
              .empty(
                  "path",
                  "d",
                  "M34 38v1M66 38v1",
                  "stroke",
                  "#ffe98a",
                  "stroke-width",
                  20,
                  "stroke-linecap",
                  "round")
              .empty(
                  "path",
                  "d",
                  "M32 36h8v8h-8zM60 36h8v8h-8zM24 56h6l6 12l6 -12h16l6 12l6 -12h6q-4 20 -26 20t-26"
                      + " -20z",
                  "fill",
                  "#1d1a30");
    }
    svg.close("g");
  }
}
