# shellcheck shell=bash
# Installs what the matrix needs, on Debian 12 for x86-64. What is there already is left alone.

DEBIAN_PACKAGES=(
    chromium clang clang-tidy cmake g++ g++-mingw-w64-x86-64-win32 gcc-aarch64-linux-gnu
    gcc-arm-linux-gnueabihf gcc-mingw-w64-x86-64-win32 gcc-s390x-linux-gnu godot3-server
    libc6-dev-arm64-cross libc6-dev-armhf-cross libc6-dev-s390x-cross libjavascriptcoregtk-4.0-bin
    gdal-bin llvm make mariadb-client-core mariadb-server-core mono-devel pkg-config qemu-user valgrind wine wine64
)
CONDA_PACKAGES=(dotnet-sdk=8.0.408 actionlint shellcheck)

tools=${CUTFILL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/cutfill}
export DOTNET_ROOT=$tools/conda/lib/dotnet DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
export PATH=$PATH:$DOTNET_ROOT:$tools/conda/bin:$tools/cargo/bin:$tools/python/bin

conda_create() {
    command -v micromamba >/dev/null || { echo "Install micromamba: some tools come from conda-forge." >&2; return 1; }
    micromamba create --quiet --yes --channel conda-forge --prefix "$@"
}

# One at a time, as CI's two halves both call it.
install_tools() {
    mkdir -p "$tools"
    (flock 9; install_missing) 9>"$tools/lock"
}

install_missing() {
    local root=()
    [ "$(id -u)" = 0 ] || root=(sudo)
    if [ "$(dpkg-query -Wf '${Status}\n' "${DEBIAN_PACKAGES[@]}" 2>/dev/null | grep -c ' installed$')" != "${#DEBIAN_PACKAGES[@]}" ]; then
        "${root[@]}" apt-get update -qq
        "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${DEBIAN_PACKAGES[@]}" >/dev/null
    fi
    [ -x "$DOTNET_ROOT/dotnet" ] || conda_create "$tools/conda" "${CONDA_PACKAGES[@]}"
    [ -d node_modules/playwright-core ] || npm ci --loglevel=error
}

# Gives Cargo the standard library for each target. If rustup cannot fetch them, they are built from
# conda-forge's copy of their source, in a copy of the toolchain.
install_targets() {
    [ -z "${CUTFILL_BUILD_STD:-}" ] && rustup --quiet target add "$@" && return
    local version sysroot own
    own=$(rustc --print sysroot)
    version=$(rustc --version | cut -d' ' -f2)
    sysroot=$tools/rust-$version
    if [ ! -f "$sysroot/ready" ]; then
        rm -rf "$sysroot"
        conda_create "$tools/rust-src-$version" --no-deps "rust-src=$version"
        mkdir -p "$sysroot/lib/rustlib"
        cp -a "$own/bin" "$sysroot"
        cp -a "$own"/lib/*.so* "$sysroot/lib"
        cp -a "$own/lib/rustlib/$(rustc --print host-tuple)" "$sysroot/lib/rustlib"
        cp -a "$tools/rust-src-$version/lib/rustlib/src" "$sysroot/lib/rustlib"
        touch "$sysroot/ready"
    fi
    # shellcheck disable=SC2034 # `build` uses it.
    cross_cargo=(RUSTC_BOOTSTRAP=1 "RUSTC=$sysroot/bin/rustc" "CARGO_UNSTABLE_BUILD_STD=std,panic_abort")
}
