# shellcheck shell=bash disable=SC2154 # steps.sh sets work.
# Builds the libraries that the matrix tests, into target/pack/TARGET and the hosts' packages.

HOST=x86_64-unknown-linux-gnu
libraries=$PWD/target/pack
archives=$PWD/target/archives
packer=$PWD/target/packer

# Usage: pack PROFILE TARGET [OPTION...]
# This is `cargo pack` in two parts. The packer has a build folder of its own, as Cargo locks
# target/debug while it compiles the tests. It is built first, as `need_target` may change the compiler.
pack() {
    build_packer
    [ "$2" = "$HOST" ] || need_target "$2"
    "$packer/debug/xtask" pack --profile "$@"
    echo "profile $1"
}

# The libraries that the workspace's C tests run, which Cargo need not compile again. The arguments
# are those in ffi/tests/from_c.rs.
take_tested_libraries() {
    cargo build --locked --workspace --lib --example=faulty
    mkdir -p "$libraries/$HOST"
    cp "$CARGO_TARGET_DIR"/debug/libcutfill.{a,so} "$libraries/$HOST"
    echo "profile dev"
}

build_packer() {
    cargo build --locked --package xtask --no-default-features --features archives --target-dir "$packer"
}

make_archives() {
    build_packer
    need_npm .
    rm -rf "$archives"
    "$packer/debug/xtask" archives --built >&2
    du -ch "$archives"/* | awk 'END { print NR - 1 " archives, " $1 }'
}

# Usage: unpack KIND. It unpacks that archive into $work, which is outside the checkout.
unpack() {
    local archive=("$archives/cutfill-$1"-*)
    if [ "$1" = unity ]; then
        tar -xf "${archive[0]}" -C "$work"
    else
        python3 -m zipfile --extract "${archive[0]}" "$work"
    fi
}

pack_for_windows() {
    need_debian gcc-mingw-w64-x86-64-win32
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=x86_64-w64-mingw32-gcc pack dist x86_64-pc-windows-gnu
}

# Usage: in_second_folder COMMAND...
# A `dist` build mostly uses one core, and locks its folder. So half of them are made in another.
in_second_folder() {
    export CARGO_TARGET_DIR=$PWD/target/second
    mkdir -p "$libraries" "$CARGO_TARGET_DIR"
    ln -sfn ../pack "$CARGO_TARGET_DIR/pack"
    "$@"
}
