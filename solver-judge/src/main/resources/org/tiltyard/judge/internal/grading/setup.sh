#!/bin/sh
# Gradescope runs this once, as root, when it builds the image.
set -eu
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
  openjdk-17-jdk-headless python3 util-linux
