# The tests and the lints; the selftest and the hosts' tests on real Windows, macOS and Linux; and
# the archives with every platform's library in them, which a tag attaches to its release.
name: Platforms

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        steps: [tests reference-javascript prototype, lint guard]
    runs-on: ubuntu-24.04
    env:
      STEPS: ${{ matrix.steps }}
    steps:
      - uses: actions/checkout@v6
        with:
          # The guards compare with the commits of the releases.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: |
          read -ra steps <<<"$STEPS"
          .ci/run "${steps[@]}"

  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, others: "" }
          - { os: macos-15, others: aarch64-apple-ios }
          - { os: macos-15-intel, others: "" }
          # A library needs a glibc as new as the one that it was linked with. This image has 2.28.
          - { os: ubuntu-24.04, container: "almalinux:8", others: aarch64-linux-android wasm32-unknown-unknown }
          - { os: ubuntu-24.04-arm, container: "almalinux:8", others: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      OTHERS: ${{ matrix.others }}
    steps:
      - if: matrix.container
        run: dnf install --assumeyes cmake gcc gcc-c++ git gzip libicu make tar
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/checkout@v6
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.0.x
      - uses: actions/setup-node@v6
        with:
          node-version: 20

      - name: Build the libraries
        run: |
          read -ra targets <<<"$(rustc --print host-tuple) $OTHERS"
          rustup target add "${targets[@]}"
          cargo pack "${targets[@]}"

      - name: The selftest and the C tests, through CMake, static and shared
        run: |
          cmake -S ffi/tests -B target/c-tests -DCUTFILL_CARGO_FOLDER="$GITHUB_WORKSPACE/target"
          cmake --build target/c-tests --config Release
          ctest --test-dir target/c-tests --build-config Release --output-on-failure --no-tests=error

      - name: C# against the goldens
        run: |
          dotnet build --configuration Release unity/Tests~/Core
          built=target/dotnet/bin/Cutfill.Tests/release
          cp "target/pack/$(rustc --print host-tuple)"/* "$built"
          dotnet "$built/Cutfill.Tests.dll"

      - name: The prototype gives its records
        run: node golden/record.js --check

      - uses: actions/upload-artifact@v7
        with:
          name: built-${{ matrix.os }}
          if-no-files-found: error
          path: target/pack

  archives:
    needs: [checks, native]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: actions/download-artifact@v8
        with:
          pattern: built-*
          merge-multiple: true
          path: target/pack

      - run: cargo archives --built

      - uses: actions/upload-artifact@v7
        with:
          name: archives
          path: target/archives

      - name: Attach them to the tag's release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes-from-tag
          gh release upload "$GITHUB_REF_NAME" target/archives/* --clobber
