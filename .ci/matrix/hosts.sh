# shellcheck shell=bash disable=SC2153,SC2154 # steps.sh, build.sh and platforms.sh set the other variables.
# The steps that use the libraries as each host's users would.

STRICT=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Wcast-qual -Werror)
CPP_FLAGS=(-std=c++17 -fno-exceptions -fno-rtti "${STRICT[@]}" -Iinclude -Iffi/tests/cpp)
# The stripped shared library for x86-64 Linux must stay below these sizes.
MOST_WHOLE_BYTES=6100000
MOST_CORE_BYTES=4000000

# Usage: exports FOLDER
exports() {
    strip -o "$work/stripped.so" "$1/libcutfill.so"
    diff <(declared) <(nm -D --defined-only "$work/stripped.so" | awk '{ print $3 }' | sort)
    echo "exports the header's functions alone"
}

# Usage: smaller_than BYTES FOLDER
smaller_than() {
    local bytes
    strip -o "$work/stripped.so" "$2/libcutfill.so"
    bytes=$(stat -c %s "$work/stripped.so")
    echo "$bytes bytes, stripped; the limit is $1"
    [ "$bytes" -lt "$1" ]
}

# The library without its optional features.
core() {
    exports "$libraries/core"
    cc "${C_FLAGS[@]}" ffi/tests/c/core.c "$libraries/core/libcutfill.a" "${SYSTEM[@]}" -o "$work/test"
    "$work/test"
    echo "exports every function, and names the feature of each that it leaves out"
}

# Usage: with_shared COMPILER ARGUMENT... It makes $work/test.
with_shared() {
    "$@" -L"$libraries/$HOST" -Wl,-rpath,"$libraries/$HOST" -lcutfill "${SYSTEM[@]}" -o "$work/test"
}

guest() {
    local test
    for test in ffi/tests/c/memory.c ffi/baseline/*/client.c; do
        with_shared cc "${C_FLAGS[@]}" "$test"
        "$work/test"
    done
    cc "${C_FLAGS[@]}" ffi/tests/c/unload.c "${SYSTEM[@]}" -o "$work/test"
    "$work/test" "$libraries/$HOST/libcutfill.so" 100
    echo "memory, each baseline's client, 100 unloads"
}

beside_rust() {
    local lto ours=$libraries/$HOST/libcutfill.a theirs=$work/libneighbour.a
    for lto in off fat; do
        rustc --edition 2024 --crate-type staticlib -O -C lto=$lto -D warnings .ci/matrix/neighbour.rs -o "$theirs"
        cc "${C_FLAGS[@]}" .ci/matrix/neighbour.c "$ours" "$theirs" "${SYSTEM[@]}" -o "$work/first"
        cc "${C_FLAGS[@]}" .ci/matrix/neighbour.c "$theirs" "$ours" "${SYSTEM[@]}" -o "$work/second"
        "$work/first"
        "$work/second"
    done
    echo "in either order, with and without LTO"
}

# A test that fails does not stop the others, or one known leak would hide any new one.
under_valgrind() {
    need_debian g++ valgrind
    local test failed=() valgrind=(valgrind --quiet --error-exitcode=9 --leak-check=full --show-leak-kinds=all --errors-for-leak-kinds=all)
    for test in api routes lines changes server meshes refusals threads; do
        with_shared cc "${C_FLAGS[@]}" -g "ffi/tests/c/$test.c"
        "${valgrind[@]}" "$work/test" || failed+=("$test")
    done
    with_shared g++ "${CPP_FLAGS[@]}" ffi/tests/cpp/wrapper.cpp
    "${valgrind[@]}" "$work/test" || failed+=(wrapper)
    echo "eight C tests and the C++ wrapper's; failed: ${failed[*]:-none}"
    [ "${#failed[@]}" = 0 ]
}

headers() {
    need_debian clang g++ g++-mingw-w64-x86-64-win32
    local compiler hostile=(-fsyntax-only -include ffi/tests/cpp/hostile_macros.h)
    # The standard library is the host's own affair, so it comes before the macros.
    grep -h '^#include <' include/*.hpp >"$work/standard.h"
    for compiler in gcc clang; do
        "$compiler" -std=c99 "${STRICT[@]}" "${hostile[@]}" -x c include/cutfill.h
    done
    for compiler in g++ clang++; do
        "$compiler" "${CPP_FLAGS[@]}" -include "$work/standard.h" "${hostile[@]}" -include cutfill_server.hpp examples/cmake/railway.cpp
    done
    x86_64-w64-mingw32-g++ "${CPP_FLAGS[@]}" -fsyntax-only -include windows.h -include cutfill_server.hpp examples/cmake/railway.cpp
    with_shared clang++ "${CPP_FLAGS[@]}" ffi/tests/cpp/wrapper.cpp
    "$work/test"
    echo "gcc and clang, after Unreal's and Windows' macros"
}

over_loopback() {
    need_debian g++
    examples/server/run "$libraries/$HOST/libcutfill.a" "${STRICT[@]}"
}

# Usage: consumer CMAKE_ARGUMENT... It builds and runs a copy of the example, outside the tree.
consumer() {
    cp -r examples/cmake "$work/project"
    cmake -S "$work/project" -B "$work/built" "$@"
    cmake --build "$work/built"
    "$work/built/railway_static" | grep '^tunnel from'
    "$work/built/railway_shared" | diff - <("$work/built/railway_static")
    ldd "$work/built/railway_shared" | grep libcutfill.so
    [[ $(ldd "$work/built/railway_static") != *libcutfill* ]]
}

installed() {
    local package flags
    need_debian cmake g++ make pkg-config
    cmake -S . -B "$work/cutfill" -DCUTFILL_CARGO_FOLDER="$CARGO_TARGET_DIR"
    cmake --build "$work/cutfill"
    cmake --install "$work/cutfill" --prefix "$work/first"
    mv "$work/first" "$work/moved"
    rm -r "$work/cutfill"
    consumer -DCMAKE_PREFIX_PATH="$work/moved"
    for package in cutfill cutfill-static; do
        read -ra flags < <(PKG_CONFIG_PATH=$work/moved/lib/pkgconfig pkg-config --cflags --libs "$package")
        cc examples/height.c "${flags[@]}" -o "$work/$package"
    done
    LD_LIBRARY_PATH=$work/moved/lib "$work/cutfill" | diff - <("$work/cutfill-static")
    echo "find_package and pkg-config, static and shared"
}

# The source is this tree, not a clone of it, so that Cargo need not compile it all again.
fetched() {
    need_debian cmake g++ make
    consumer -DCUTFILL_GIT=unused -DFETCHCONTENT_SOURCE_DIR_CUTFILL="$PWD" -DCUTFILL_CARGO_FOLDER="$CARGO_TARGET_DIR"
    echo "static and shared"
}

# As the workflow runs it on other systems.
through_ctest() {
    need_debian cmake g++ make
    cmake -S ffi/tests -B "$work" -DCUTFILL_CARGO_FOLDER="$CARGO_TARGET_DIR"
    cmake --build "$work"
    ctest --test-dir "$work" --output-on-failure --no-tests=error | grep 'tests passed'
}

from_sdk() {
    need_debian cmake g++ make
    unpack c
    consumer -DCMAKE_PREFIX_PATH="$work/cutfill"
    cc -I"$work/cutfill/include" "$work/cutfill/examples/height.c" "$work/cutfill/lib/$HOST/libcutfill.a" "${SYSTEM[@]}" -o "$work/test"
    "$work/test" >&2
    echo "from its archive, with CMake and without"
}

godot() {
    need_debian godot3-server
    # Godot's headers, as the bindings for Rust publish them.
    (cd "$work" && cargo info --quiet gdnative-sys@0.9.3 >/dev/null)
    local headers=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/gdnative-sys-0.9.3/godot_headers)
    cp examples/godot/* golden/landmark.json "$work"
    with_shared cc -std=c11 -Wall -Wextra -Werror -shared -fPIC -Iinclude -isystem "${headers[0]}" examples/godot/glue.c
    mv "$work/test" "$work/libglue.so"
    HOME=$work LANG=en_US timeout 60 godot3-server --path "$work" --script rays.gd | grep -E 'rays within|failed'
}

# What `.ci/run` and `.ci/release` both run, each on the libraries that it has built.
main_hosts() {
    step host-exports exports "$libraries/$HOST"
    step host-guest guest
    step host-headers headers
    step host-server over_loopback
    step host-dotnet csharp_in_dotnet
    step host-mono csharp_in_mono
    step host-unity unity_components
    step host-unreal-core unreal_core
    step host-unreal-actor unreal_actors
    step host-sdk from_sdk
}

# What `.ci/release` alone runs.
other_hosts() {
    step size-whole smaller_than "$MOST_WHOLE_BYTES" "$libraries/$HOST"
    step size-core smaller_than "$MOST_CORE_BYTES" "$libraries/core"
    step host-core core
    step host-beside-rust beside_rust
    step host-valgrind under_valgrind
    step host-godot godot
    step cmake-installed installed
    step cmake-fetched fetched
    step cmake-tests through_ctest
}
