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
          # The tools and builds of the `wasm`, `web` and `api` checks, which run on Linux only.
          cache-directories: ~/.cache/voidbreaker
      - run: .ci/run

  # This is no part of `.ci/run`, since it fetches the advisories and its answer changes with them.
  libraries:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: EmbarkStudios/cargo-deny-action@v2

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

  site:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: sudo apt-get update && sudo apt-get install -y clang llvm
      - run: . packaging/web-env.sh && cargo install "wasm-bindgen-cli@$bindgen_version"
      - run: packaging/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - id: publish
        uses: actions/deploy-pages@v4
