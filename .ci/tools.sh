# shellcheck shell=bash
# Installs tools on Debian 12 for x86-64. Each step asks for what it needs, so a depth installs
# nothing else. What is there already is left alone.

DOTNET_VERSION=8.0.408
PYTHON_LINTERS=(gdtoolkit==3.6.0 "setuptools<81" ruff mypy)

tools=${CUTFILL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/cutfill}
export DOTNET_ROOT=$tools/dotnet-$DOTNET_VERSION/lib/dotnet
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

# Usage: alone LOCK COMMAND...
# Steps run side by side, and no package manager may run twice at once.
alone() {
    mkdir -p "$tools"
    (
        flock 9
        "${@:2}" >&2 9>&-
    ) 9>"$tools/$1.lock"
}

# Usage: once FOLDER COMMAND...
# Runs the command, which fills the folder, unless an earlier run of it has finished.
once() {
    [ ! -f "$1/.ready" ] || return 0
    rm -rf "$1"
    "${@:2}"
    touch "$1/.ready"
}

# Usage: need_debian PACKAGE...
need_debian() {
    has_debian "$@" || alone apt install_debian "$@"
}

has_debian() {
    [ "$(dpkg-query -Wf '${Status}\n' "$@" 2>/dev/null | grep -c ' installed$')" = $# ]
}

install_debian() {
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

# Usage: need_conda NAME PACKAGE... It installs them into `$tools/NAME`.
need_conda() {
    alone conda once "$tools/$1" install_conda "$tools/$1" "${@:2}"
}

install_conda() {
    command -v micromamba >/dev/null || { echo "Install micromamba: some tools come from conda-forge."; return 1; }
    micromamba create --quiet --yes --channel conda-forge --prefix "$@"
}

need_dotnet() {
    need_conda "dotnet-$DOTNET_VERSION" "dotnet-sdk=$DOTNET_VERSION"
    PATH=$DOTNET_ROOT:$PATH
}

need_script_linters() {
    need_conda script-linters actionlint shellcheck
    PATH=$tools/script-linters/bin:$PATH
}

need_python_linters() {
    alone pip once "$tools/python-linters" install_python_linters
    PATH=$tools/python-linters/bin:$PATH
}

install_python_linters() {
    python3 -m venv "$tools/python-linters"
    "$tools/python-linters/bin/pip" install --quiet "${PYTHON_LINTERS[@]}"
}

# Usage: need_npm FOLDER. It installs the packages of that folder's lock file.
need_npm() {
    alone npm install_npm "$1"
}

install_npm() {
    local installed=$1/node_modules/.installed-lock.json
    ! cmp --silent "$1/package-lock.json" "$installed" || return 0
    npm --prefix "$1" ci --loglevel=error
    cp "$1/package-lock.json" "$installed"
}

need_clippy_and_rustfmt() {
    { cargo clippy --version && cargo fmt --version; } >&2 || alone rustup rustup component add clippy rustfmt
}

# Usage: cargo_unoptimised VERB ARGUMENT...
# For work that runs no tests. With one profile for all of it, whatever a manifest says, each
# dependency is checked once.
cargo_unoptimised() {
    local profile=(opt-level=0 debug=false codegen-units=6 'lto="off"' 'package."*".'{opt-level=0,codegen-units=1,debug-assertions=false,overflow-checks=false})
    cargo "$1" "${profile[@]/#/--config=profile.dev.}" "${@:2}"
}

# Usage: need_crate NAME VERSION. The program is not optimised, as that takes longer than it saves.
need_crate() {
    local folder=$tools/$1-$2
    alone "$1" once "$folder" cargo_unoptimised install --debug --locked --no-default-features \
        --root "$folder" --target-dir "$folder/build" "$1@$2"
    rm -rf "$folder/build"
    PATH=$folder/bin:$PATH
}

# Usage: need_rust VERSION. It puts that toolchain first on the path.
need_rust() {
    need_conda "toolchain-$1" --no-deps "rust=$1" "rust-std-x86_64-unknown-linux-gnu=$1"
    PATH=$tools/toolchain-$1/bin:$PATH
}

# Usage: need_target TARGET
# Gives Cargo the standard library for a target. If rustup cannot fetch it, Cargo builds it from
# conda-forge's copy of its source.
need_target() {
    if [ -z "${CUTFILL_BUILD_STD:-}" ] && alone rustup rustup --quiet target add "$1"; then
        return
    fi
    local version sysroot
    version=$(rustc --version | cut -d' ' -f2)
    sysroot=$tools/rust-with-source-$version
    need_conda "rust-src-$version" --no-deps "rust-src=$version"
    alone rustup once "$sysroot" copy_toolchain "$sysroot" "$tools/rust-src-$version"
    export RUSTC_BOOTSTRAP=1 RUSTC=$sysroot/bin/rustc CARGO_UNSTABLE_BUILD_STD=std,panic_abort
}

# Usage: copy_toolchain FOLDER SOURCE
# Cargo looks for the source inside the toolchain, and the user's own toolchain is not ours to change.
copy_toolchain() {
    local original
    original=$(rustc --print sysroot)
    mkdir -p "$1/lib/rustlib"
    cp -a "$original/bin" "$1"
    cp -a "$original"/lib/*.so* "$1/lib"
    cp -a "$original/lib/rustlib/$(rustc --print host-tuple)" "$2/lib/rustlib/src" "$1/lib/rustlib"
}
