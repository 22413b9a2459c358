# scripts/package fills in the variables.
name: spinoff
arch: ${ARCH}
version: ${VERSION}
release: ${BUILD}
section: games
maintainer: The Spinoff authors
description: |
  ${COMMENT}
  Spinoff is an offline desktop app for lessons, parties and raffles.
depends:
  - libc6 (>= ${GLIBC})
  - libasound2t64 | libasound2
  - libgl1
  - libwayland-client0
  # GLFW loads the rest at run time, so ldd does not show them.
  - libx11-6
  - libx11-xcb1
  - libxcursor1
  - libxext6
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
  - libxxf86vm1
  - libegl1
  - libwayland-cursor0
  - libwayland-egl1
  - libxkbcommon0
recommends:
  # A title bar on GNOME's Wayland.
  - libdecor-0-0
  # Names in other scripts.
  - fonts-noto-core
  - fonts-noto-cjk
  - fonts-noto-color-emoji
contents:
  - src: ${TREE}
    dst: /usr
    type: tree
    expand: true
