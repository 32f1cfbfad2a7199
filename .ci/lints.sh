# shellcheck shell=bash
# The formatters, linters and type checkers. C#'s analysers run when the matrix builds the C#.

lint_format() {
    need_clippy_and_rustfmt
    cargo fmt --all --check
    cargo fmt --manifest-path fuzz/Cargo.toml --check
    cargo fmt --manifest-path tests/rapier/Cargo.toml --check
    rustfmt --edition 2024 --check .ci/matrix/neighbour.rs .ci/guards/planted/*.rs
}

clippy() {
    need_clippy_and_rustfmt
    cargo_unoptimised clippy --locked "$@" -- -D warnings
}

# Code that is dead or missing only when features are off.
clippy_without_features() {
    clippy --no-default-features --features schema-source
    clippy --no-default-features --package cutfill-ffi
    clippy --no-default-features --package xtask
}

lint_rustdoc() {
    RUSTDOCFLAGS="-D warnings" cargo_unoptimised doc --locked --no-deps
}

# Usage: lint_npm FOLDER
lint_npm() {
    need_npm "$1"
    npm --prefix "$1" run --silent lint
    npm --prefix "$1" run --silent types
}

lint_scripts() {
    need_script_linters
    shellcheck --external-sources .ci/{quick,run,release,*.sh} .ci/*/*.sh .ci/matrix/{bench,wasm} fuzz/run examples/*/run
    actionlint
}

lint_python_and_gdscript() {
    need_python_linters
    gdlint examples/godot/rays.gd
    ruff check --quiet --no-cache benches
    mypy --strict --ignore-missing-imports --cache-dir=/dev/null benches/clothoids.py
}

lint_c_and_cpp() {
    need_debian clang clang-tidy g++
    clang-tidy --quiet examples/*.c fuzz/targets/calls.c ffi/{baseline/*,benches,tests/c}/*.c .ci/matrix/neighbour.c \
        -- -std=c99 -Iinclude -Iffi/tests/c
    clang-tidy --quiet --checks='-clang-analyzer-*' examples/{cmake,server}/*.cpp ffi/tests/cpp/*.cpp \
        unreal/tests/{core,cost}.cpp unreal/Cutfill/Source/Cutfill/Private/Core/*.cpp \
        -- -std=c++17 -Iinclude -Iffi/tests/cpp -Iunreal/Cutfill/Source/Cutfill/Private
}
