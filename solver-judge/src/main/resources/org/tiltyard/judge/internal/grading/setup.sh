#!/bin/sh
# Gradescope runs this once, as root, when it builds the image.
set -eu
command -v apt-get >/dev/null || {
  echo "tiltyard: this autograder needs an Ubuntu base image; choose one in its settings" >&2
  exit 1
}
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
  openjdk-17-jdk-headless python3 nodejs util-linux g++ make
