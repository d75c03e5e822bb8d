name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.package }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          # A .deb needs the C library that it was built with, or a newer one. Pardus 23 has Debian 12's.
          - package: deb
            runner: ubuntu-latest
            container: rust:1.95-bookworm
          - package: windows
            runner: windows-latest
            # As scripts/package-windows sets it, so that the tests run what is shipped.
            rustflags: -C target-feature=+crt-static
          - package: macos
            runner: macos-latest
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4

      - name: Install the libraries and a virtual display
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends \
            dpkg-dev libasound2-dev pkg-config python3 \
            libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 mesa-vulkan-drivers \
            imagemagick openbox xauth xdotool xvfb

      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95

      - uses: Swatinem/rust-cache@v2

      - name: Test everything
        if: runner.os == 'Linux'
        run: scripts/test

      - name: Test everything that needs no window
        if: runner.os != 'Linux'
        run: cargo test --release --locked --no-default-features

      - name: Package
        env:
          PYTHON: ${{ runner.os == 'Windows' && 'python' || 'python3' }}
        run: |
          "$PYTHON" scripts/package-${{ matrix.package }}

      - name: Start the game that was packaged
        run: target/release/eyvan --version

      - uses: actions/upload-artifact@v4
        with:
          name: eyvan-${{ matrix.package }}
          path: |
            target/packages/*.deb
            target/packages/*.zip
          if-no-files-found: error
