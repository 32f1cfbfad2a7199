# shellcheck shell=bash disable=SC2153,SC2154 # steps.sh, build.sh, platforms.sh and hosts.sh set the other variables.
# The steps that test the packages for Unity and Unreal, from their archives. Stand-ins take the engines' places.

# Usage: dotnet_build PROJECT [OPTION...]
dotnet_build() {
    need_dotnet
    dotnet build --disable-build-servers --nologo --verbosity quiet --configuration Release "$@" >&2
}

csharp_in_dotnet() {
    need_dotnet
    csharp dotnet
}

csharp_in_mono() {
    need_debian mono-devel
    csharp mono
}

# Usage: csharp RUNTIME
csharp() {
    [ -e "$scratch/dotnet" ] || dotnet_build unity/Tests~/Core
    touch "$scratch/dotnet"
    LD_LIBRARY_PATH=$libraries/$HOST "$1" target/dotnet/bin/Cutfill.Tests/release/Cutfill.Tests.dll
}

unity_components() {
    local asset
    unpack unity
    # Unity ignores an asset without a .meta file, in a package that it cannot write to.
    while read -r asset; do
        [ -f "$asset.meta" ] || { echo "$asset has no .meta file"; return 1; }
    done < <(find "$work/package" -mindepth 1 -name '*~' -prune -o ! -name '*.meta' -print)
    dotnet_build unity/Tests~/Engine -p:Package="$work/package"
    LD_LIBRARY_PATH=$work/package/Plugins/Linux dotnet target/dotnet/bin/Cutfill.Engine.Tests/release/Cutfill.Engine.Tests.dll
}

# Unpacks the plugin, and sets `plugin` to its runtime module and `unreal_flags` to those that compile it.
unreal_plugin() {
    need_debian clang g++
    unpack unreal
    plugin=$work/Cutfill/Source/Cutfill
    unreal_flags=(-std=c++20 -fno-exceptions -Wall -Wshadow -Werror -Iffi/tests/cpp -I"$plugin"/{Private,Public,../ThirdParty/CutfillLibrary/include})
}

# Usage: unreal_libraries Modular|Monolithic
# Sets `linked` to what the plugin's build rules give a game's module on Linux.
unreal_libraries() {
    local lines
    need_dotnet
    [ -e "$scratch/rules" ] || dotnet_build unreal/tests/rules --artifacts-path target/dotnet
    touch "$scratch/rules"
    lines=$(dotnet target/dotnet/bin/Rules/release/Rules.dll "$work/Cutfill" Linux "$1")
    mapfile -t linked <<<"$lines"
}

unreal_core() {
    unreal_plugin
    unreal_libraries Monolithic
    clang++ "${unreal_flags[@]}" "${STRICT[@]}" -fno-rtti unreal/tests/core.cpp "$plugin"/Private/Core/*.cpp "${linked[@]}" "${SYSTEM[@]}" -o "$work/test"
    "$work/test"
    echo "axes, splines, rings, tiles and Landscapes"
}

# Does the header tool's job: each of the engine's headers becomes the stand-in, and each class learns its parent.
unreal_headers() {
    local header
    while read -r header; do
        mkdir -p "$(dirname "$work/engine/$header")"
        echo '#include "engine.h"' >"$work/engine/$header"
    done < <(grep -rhoP '^#include "\K[^"]+' "$plugin" "${plugin}Editor" | sort -u)
    find "$plugin" "${plugin}Editor" -name '*.h' -exec perl -0pi -e 's/class (?:CUTFILL_API )?(\w+) : public (\w+).*\n\{\n\t\KGENERATED_BODY\(\)/CLASS_BODY($1, $2)/g' {} +
    # The plugin's own headers are found first.
    unreal_flags+=(-I"$plugin/Private/Core" -I"${plugin}Editor/Private" -I"$work/engine" -Iunreal/tests/stand_in)
}

unreal_actors() {
    local minor
    unreal_plugin
    unreal_headers
    # As one unit, as Unreal compiles a module.
    printf '#include "%s"\n' "$plugin"/Private/{,Core/,Editor/}*.cpp >"$work/module.cpp"
    for minor in 1 6; do
        clang++ "${unreal_flags[@]}" -fsyntax-only -DWITH_EDITOR=1 -DENGINE_MINOR_VERSION=$minor "$work/module.cpp" "${plugin}Editor"/Private/*.cpp
    done

    unreal_libraries Modular
    local link=(-DWITH_EDITOR=0 -O1 -pthread "-Wl,--no-undefined,-rpath,$work,-rpath,$(dirname "${linked[0]}")")
    clang++ "${unreal_flags[@]}" "${link[@]}" -shared -fPIC -fvisibility=hidden "$work/module.cpp" "${linked[@]}" -o "$work/libCutfill.so"
    clang++ "${unreal_flags[@]}" "${link[@]}" unreal/tests/game.cpp -L"$work" -lCutfill "${linked[@]}" -o "$work/game"
    "$work/game"
    echo "a game's module links, and runs the actors in a stand-in"
}
