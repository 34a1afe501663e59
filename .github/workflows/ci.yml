# The tests verify the pinned replays, so passing on all three systems shows that they play alike.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"
  CARGO_TARGET_DIR: target

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
        with:
          # The tools and builds of the `wasm` and `api` checks, which run on Linux only.
          cache-directories: ~/.cache/voidbreaker
      - run: .ci/run

  archive:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        include:
          # Linked on Debian 12, the program starts there and on any newer system.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y libudev-dev
      - run: packaging/archive
      - uses: actions/upload-artifact@v4
        with:
          name: voidbreaker-${{ runner.os }}
          path: dist/*.tar.gz
