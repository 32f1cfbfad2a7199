# shellcheck shell=bash disable=SC2154 # steps.sh and build.sh set work, scratch and libraries.
# The steps that run the whole selftest, and the other C tests, on each platform.

C_FLAGS=(-std=c99 -pedantic -Wall -Wextra -Werror -Iinclude -Iffi/tests/c)
SYSTEM=(-lm -lpthread -ldl)
WINDOWS_SYSTEM=(-ladvapi32 -ldbghelp -lntdll -luserenv -lws2_32)

# Usage: c_tests LEVEL TARGET COMPILER "TEST..." [RUNNER...]
# Each test runs on a stack of 256 KB. The selftest must have run on that instruction set.
c_tests() {
    local level=$1 target=$2 compiler=$3 tests=$4 test found
    shift 4
    for test in $tests selftest; do
        "$compiler" "${C_FLAGS[@]}" -Dmain=guest_main ffi/tests/c/{"$test",small_stack}.c \
            "$libraries/$target/libcutfill.a" "${SYSTEM[@]}" -o "$work/test"
        found=$("$@" "$work/test")
    done
    [ "$found" = "$level" ]
    echo "selftest on $found${tests:+, $tests}"
}

native_level() {
    local level=sse2 flags
    flags=$(grep -m1 ^flags /proc/cpuinfo)
    [[ $flags != *" avx2"* ]] || level=avx2
    # The features of Ice Lake and Zen 4, which are what the AVX-512 path takes.
    [[ $flags != *" avx512_vbmi2"* ]] || level=avx512
    echo "$level"
}

native() {
    c_tests "$(native_level)" "$HOST" cc "api routes lines changes server meshes refusals threads float_mode" env
}

# This CPU runs it without an emulator, in seconds where qemu takes minutes.
native_32_bit() {
    need_debian gcc-i686-linux-gnu libc6-dev-i386-cross
    local system=/usr/i686-linux-gnu/lib
    c_tests "$(native_level)" i686-unknown-linux-gnu i686-linux-gnu-gcc "" "$system/ld-linux.so.2" --library-path "$system"
}

# Usage: older_x86 LEVEL QEMU_CPU
older_x86() {
    need_debian qemu-user
    c_tests "$1" "$HOST" cc "" qemu-x86_64 -cpu "$2"
}

# Usage: emulated LEVEL TARGET GNU_SYSTEM DEBIAN_ARCHITECTURE "TEST..."
emulated() {
    local level=$1 target=$2 system=$3 architecture=$4 tests=$5
    need_debian qemu-user "gcc-$system" "libc6-dev-$architecture-cross"
    c_tests "$level" "$target" "$system-gcc" "$tests" "qemu-${system%%-*}" -L "/usr/$system"
}

windows() {
    need_debian gcc-mingw-w64-x86-64-win32 wine wine64
    local built=$libraries/x86_64-pc-windows-gnu cc=x86_64-w64-mingw32-gcc test
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
    trap 'wineserver --kill || true' EXIT
    $cc -shared .ci/matrix/prng.c -ladvapi32 -o "$work/bcryptprimitives.dll"
    cp "$built/cutfill.dll" "$work"
    for test in api routes lines changes server meshes refusals float_mode; do
        $cc "${C_FLAGS[@]}" "ffi/tests/c/$test.c" "$built/libcutfill.dll.a" -o "$work/$test.exe"
        wine "$work/$test.exe"
    done
    $cc "${C_FLAGS[@]}" ffi/tests/c/selftest.c "$built/libcutfill.a" "${WINDOWS_SYSTEM[@]}" -o "$work/selftest.exe"
    test=$(wine "$work/selftest.exe")
    echo "selftest on $test, api routes lines changes server meshes refusals float_mode"
}

# Installs the package's archive once, as a user would.
npm_project() {
    project=$scratch/npm
    [ ! -d "$project/node_modules/cutfill" ] || return 0
    need_npm .
    mkdir -p "$project"
    echo '{ "type": "module" }' >"$project/package.json"
    npm install --silent --offline --no-audit --prefix "$project" "$archives"/cutfill-[0-9]*.tgz
}

wasm_in_node() {
    npm_project
    cd "$project" || return
    node --input-type=module --eval "import { load } from 'cutfill';
        const cutfill = await load();
        cutfill.selftest();
        console.log('selftest on', cutfill.simdLevel);" | grep simd128
}

wasm_in_chromium() {
    need_debian chromium
    npm_project
    node .ci/matrix/chromium.js "$project/node_modules/cutfill" | sed 's/^/selftest on /' | grep simd128
}

npm_package() {
    local repository=$PWD
    npm_project
    cp js/test/* "$project"
    cd "$project" || return
    "$repository/node_modules/.bin/tsc" --noEmit --strict --target es2022 --module nodenext types.ts
    CUTFILL_REPOSITORY=$repository node --test package.test.js >&2
    echo "its tests and its types, from the archive"
}

# Usage: archive TARGET FORMAT. Nothing here can link or run these.
archive() {
    need_debian llvm
    local library=$libraries/$1/libcutfill.a
    llvm-readobj --file-headers "$library" | sed -n 's/^Format: //p' | sort -u | diff - <(echo "$2")
    diff <(declared) <(llvm-nm --defined-only --extern-only --no-llvm-bc "$library" | grep -oE ' _?cutfill_[a-z0-9_]+$' | sed 's/^ _\?//' | sort)
    echo "built, with every function; not run"
}

declared() {
    grep -v '^ *//' include/cutfill.h | grep -oE 'cutfill_[a-z0-9_]+\(' | tr -d '(' | sort
}

prototype_in_javascriptcore() {
    need_debian libjavascriptcoregtk-4.0-bin
    jsc -m .ci/matrix/jsc.js -- presets/*.json golden/recipes/*.json
}

# What `.ci/run` and `.ci/release` both run, each on the libraries that it has built.
main_platforms() {
    step platform-x86-64 native
    step platform-aarch64 emulated neon aarch64-unknown-linux-gnu aarch64-linux-gnu arm64 float_mode
    step platform-wasm-node wasm_in_node
    step platform-wasm-chromium wasm_in_chromium
    # In this lane, as it shares an installed package with the two steps above.
    step host-npm npm_package
}

# What `.ci/release` alone runs.
other_platforms() {
    step platform-avx2 older_x86 avx2 Haswell-v4
    step platform-sse2 older_x86 sse2 qemu64
    step platform-armv7 emulated scalar armv7-unknown-linux-gnueabihf arm-linux-gnueabihf armhf "meshes refusals"
    step platform-s390x emulated scalar s390x-unknown-linux-gnu s390x-linux-gnu s390x ""
    step platform-windows windows
    step platform-android archive aarch64-linux-android elf64-littleaarch64
    step platform-ios archive aarch64-apple-ios "Mach-O arm64"
    step platform-macos archive aarch64-apple-darwin "Mach-O arm64"
    step prototype-jsc prototype_in_javascriptcore
}
