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

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 150
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs need the C library that they were built with, or a newer one. Pardus 23 has Debian 12's.
          - name: linux
            runner: ubuntu-latest
            container: rust:1.95-bookworm
          - name: windows
            runner: windows-latest
            # As scripts/package-windows sets it, so that the tests run what is shipped.
            rustflags: -C target-feature=+crt-static
          - name: macos-arm
            runner: macos-latest
          - name: macos-intel
            runner: macos-15-intel
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v7

      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal
          rustup default 1.95

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

      - uses: Swatinem/rust-cache@v2

      - name: Test everything, in a real window too
        if: runner.os == 'Linux'
        run: scripts/test

      # The tests in a real window are compiled only for Linux.
      - name: Test everything, the game without a window
        if: runner.os != 'Linux'
        run: cargo test --release --locked --features tools --no-fail-fast

      - name: Install cargo-about
        run: cargo install --locked cargo-about@0.9.3 --features cli

      - name: Package for Linux
        if: runner.os == 'Linux'
        env:
          DEBEMAIL: ${{ vars.DEBEMAIL }}
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends dpkg-dev lintian python3
          cargo install --locked cargo-deb@3.8.0
          scripts/package-deb
          scripts/package-linux
          lintian --fail-on error target/packages/*.deb
          apt-get install --yes --no-install-recommends ./target/packages/*.deb
          /usr/games/eyvan --version
          tar -xf target/packages/*.tar.xz -C "$RUNNER_TEMP"
          "$RUNNER_TEMP/Eyvan/start.sh" --version

      - name: Package for Windows
        if: runner.os == 'Windows'
        run: |
          python scripts/package-windows
          python -m zipfile --extract target/packages/*.zip target/unpacked
          target/unpacked/Eyvan/eyvan.exe --version

      - name: Package for macOS
        if: runner.os == 'macOS'
        run: |
          python3 scripts/package-macos
          ditto -x -k target/packages/*.zip "$RUNNER_TEMP"
          codesign --verify --deep --strict "$RUNNER_TEMP/Eyvan.app"
          "$RUNNER_TEMP/Eyvan.app/Contents/MacOS/eyvan" --version

      - uses: actions/upload-artifact@v7
        with:
          name: eyvan-${{ matrix.name }}
          path: target/packages/eyvan*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: eyvan-*
          merge-multiple: true

      - name: Publish the packages as a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum eyvan* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes eyvan* SHA256SUMS
