# The tests and the lints; the selftest and the hosts' tests on real Windows, macOS and Linux; and
# the packages with every platform's library in them.
name: Platforms

on:
  push:
    branches: [main]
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
      - uses: actions/checkout@v4
        with:
          # The guards compare with the commits of the releases.
          fetch-depth: 0
      - uses: actions/setup-node@v4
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
          - { os: windows-2022, others: "" }
          - { os: macos-15, others: aarch64-apple-ios }
          - { os: macos-15-intel, others: "" }
          - { os: ubuntu-22.04, others: aarch64-linux-android wasm32-unknown-unknown }
          - { os: ubuntu-22.04-arm, others: "" }
    runs-on: ${{ matrix.os }}
    env:
      OTHERS: ${{ matrix.others }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - uses: actions/setup-node@v4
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

      - uses: actions/upload-artifact@v4
        with:
          name: built-${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/pack
            unity/Plugins*
            unreal/Cutfill/Source/ThirdParty/CutfillLibrary/include
            unreal/Cutfill/Source/ThirdParty/CutfillLibrary/lib
            js/cutfill.wasm

  packages:
    needs: native
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/download-artifact@v4
        with:
          pattern: built-*
          merge-multiple: true

      - name: Make the archives
        run: |
          npm ci
          mkdir packages
          for folder in js unity/Licenses~ unreal/Cutfill target/pack; do mkdir -p "$folder" && cp LICENSE-* "$folder"; done
          cp -r include target/pack
          PATH=$PWD/node_modules/.bin:$PATH npm pack --pack-destination packages ./js
          tar -czf packages/cutfill-unity.tgz --exclude='Tests~' --transform='s/^unity/package/' unity
          tar -czf packages/cutfill-unreal.tgz -C unreal Cutfill
          tar -czf packages/cutfill-c.tgz -C target --transform='s/^pack/cutfill/' pack

      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages
