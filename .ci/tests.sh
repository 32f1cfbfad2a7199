# shellcheck shell=bash disable=SC2154 # steps.sh sets work and scratch.
# The steps that test the Rust crates, the command, the prototype and the viewer on this machine.

# Usage: rust_tests ARGUMENT... It fails if no test ran, as when a filter matches none.
rust_tests() {
    cargo test --locked "$@" | tee "$work/results"
    awk '/^test result: ok/ { count += $4 } END { print count + 0 " tests"; exit !count }' "$work/results"
}

# Usage: against_reference VARIABLE FOLDER PROGRAM FILTER
# Runs the ignored tests that read other people's files. Those are not distributed with cutfill.
against_reference() {
    local variable=$1
    local folder=${!variable:-$PWD/../shared/reference/$2}
    if [ ! -d "$folder" ]; then
        echo "Left out: $variable names no folder."
        return
    fi
    export "$variable=$folder"
    rust_tests --workspace --test "$3" "$4" -- --ignored
}

against_gdal() {
    need_debian gdal-bin
    rust_tests --workspace --test files import::gdal -- --ignored
}

# Makes target/debug/cutfill as the workspace's tests do, so that nothing is compiled after those.
# Once a run is enough. After the API's guard, Cargo would compile every dependency again.
build_command() {
    [ -f "$scratch/has-command" ] || cargo test --locked --workspace --test files --no-run
    touch "$scratch/has-command"
}

# Splines are compared with three.js, scenes go to Khronos's validator, and the schema to another.
against_javascript_peers() {
    need_npm .
    build_command
    npm test --silent
    echo "splines, glTF and the schema"
}

from_database() {
    need_debian mariadb-client-core mariadb-server-core
    build_command
    examples/database/run "$CARGO_TARGET_DIR/debug/cutfill"
    echo "a line from MariaDB has the digest of its file"
}

prototype_in_v8() {
    npm run --silent goldens | tee "$work/records"
    local count
    count=$(grep -c unchanged "$work/records")
    echo "$count records"
}

# The records take minutes, and depend on these files and on Node.js alone.
prototype_if_changed() {
    local files passed
    files=$(find golden/{prototype,recipes,records,*.js} presets -type f -print0 | sort -z | xargs -0 sha256sum)
    passed=$CARGO_TARGET_DIR/prototype/$({ echo "$files" && node --version; } | sha256sum | cut -c1-32)
    if [ -f "$passed" ]; then
        echo "unchanged since it last passed"
        return
    fi
    prototype_in_v8
    mkdir -p "$(dirname "$passed")"
    touch "$passed"
}

# It takes the wasm module that the matrix has built. `npm run build` would build another.
viewer_in_chromium() {
    need_debian chromium
    need_npm viewer
    build_command
    cd viewer || return
    node_modules/.bin/vite build
    npm test
    echo "built, and driven in Chromium"
}

viewer_as_shipped() {
    need_npm viewer
    npm --prefix viewer run --silent build
    [ -s viewer/dist/index.html ]
}

# Usage: copy_working_tree FOLDER. It copies the files that git tracks or would track.
copy_working_tree() {
    mkdir -p "$1"
    git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -cT - | tar -xC "$1"
}

# Usage: commit_all REPOSITORY
commit_all() {
    git -C "$1" add --all
    git -C "$1" -c user.name=ci -c user.email=ci@invalid commit --quiet --allow-empty -m snapshot
}

# Unoptimised and in one build folder, as only the packaging is in question.
cargo_installs() {
    local origin
    export CARGO_TARGET_DIR=$work/build
    copy_working_tree "$work/repository"
    git -C "$work/repository" init --quiet
    commit_all "$work/repository"
    cargo_unoptimised install --debug --locked --git "file://$work/repository" --root "$work/from-git" cutfill

    cargo package --locked --allow-dirty --no-verify -p cutfill
    mkdir "$work/archive"
    tar -xf "$CARGO_TARGET_DIR"/package/cutfill-*.crate -C "$work/archive" --strip-components=1
    # Unoptimised, the selftest takes minutes. The matrix runs it on these same records.
    diff -r golden/records "$work/archive/golden/records"
    cargo_unoptimised install --debug --locked --path "$work/archive" --root "$work/from-archive"

    for origin in git archive; do
        "$work/from-$origin/bin/cutfill" golden check golden/records/peak.json
        "$work/from-$origin/bin/cutfill" tile --seed 424242 --size 65 --threads 1 -o "$work/$origin.png"
    done
    cmp "$work/git.png" "$work/archive.png"
    echo "from a git URL and from the package archive"
}

against_rapier() {
    CARGO_TARGET_DIR=$CARGO_TARGET_DIR/rapier cargo test --locked --manifest-path tests/rapier/Cargo.toml
}

fuzz_briefly() {
    need_debian g++
    need_crate cargo-fuzz 0.13.2
    CARGO_TARGET_DIR=$CARGO_TARGET_DIR/fuzz fuzz/run -seed=1 -runs=3000 -max_total_time=60
}
