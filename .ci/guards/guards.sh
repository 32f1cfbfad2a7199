# shellcheck shell=bash disable=SC2154 # steps.sh sets work.
# The guards, which fail if today's tree breaks a release. planted.sh shows that each one can fail.

source .ci/guards/planted.sh

# No file here changes or goes once it is released. ffi/baseline/released.txt grows, and is left out.
RELEASED_PATHS=(golden/{frozen,plans.json,recipes,records,replays} presets 'ffi/baseline/*/*')
FEATURE_SETS=(all-features no-default-features)
SEMVER_CHECKS_VERSION=0.51.0

# Sets `releases` to the commits in releases.txt.
read_releases() {
    local commit
    mapfile -t releases < <(awk '/^[^#]/ { print $1 }' .ci/guards/releases.txt)
    [ "${#releases[@]}" != 0 ] || { echo ".ci/guards/releases.txt lists no release." >&2; return 1; }
    for commit in "${releases[@]}"; do
        git cat-file -e "$commit^{commit}" || { echo "This clone lacks the release $commit. Run git fetch --unshallow." >&2; return 1; }
    done
}

guard_released_files() {
    local releases commit status=0
    read_releases
    for commit in "${releases[@]}"; do
        # The filter leaves out the files that were added.
        git --no-pager diff --exit-code --name-status --no-renames --diff-filter=a "$commit" -- "${RELEASED_PATHS[@]}" || status=1
    done
    sha256sum --check --quiet --strict .ci/guards/first-release.sha256 || status=1
    if [ "$status" != 0 ]; then
        echo "These files are released. Restore them from git, and add new files beside them."
        return 1
    fi
    echo "no released file has changed"
}

# Builds what a user builds: the library, the command, the C library and `cargo pack`.
guard_rust_version() {
    local version
    version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
    # To Cargo, 1.89 means 1.89.0.
    [[ $version == *.*.* ]] || version+=.0
    need_rust "$version"
    [[ $(rustc --version) == "rustc $version "* ]]
    export CARGO_TARGET_DIR=$CARGO_TARGET_DIR/oldest-rust
    cargo_unoptimised build --locked --package cutfill --package cutfill-ffi
    cargo_unoptimised build --locked --package xtask --no-default-features
    echo "builds with Rust $version"
}

# Usage: relabel FOLDER LABEL
# Gives a copy of the repository a version of its own. It can then share our build folder, and so our
# compiled dependencies, without Cargo taking one tree's crates for the other's.
relabel() {
    sed -i "s/^version = \".*\"$/version = \"0.0.0-$2\"/" "$1/Cargo.toml"
    cargo update --quiet --workspace --manifest-path "$1/Cargo.toml"
}

# Usage: describe_api SOURCE_FOLDER OUTPUT_FOLDER
# Writes rustdoc's JSON for each set of features, and Cargo's list of the features.
describe_api() {
    local features manifest=$1/Cargo.toml written=$CARGO_TARGET_DIR/doc/cutfill.json
    mkdir -p "$2"
    cargo metadata --format-version 1 --no-deps --manifest-path "$manifest" >"$2/metadata.json"
    for features in "${FEATURE_SETS[@]}"; do
        # Every tree's JSON is written to this one path, so an old file must not pass for a new one.
        rm -f "$written"
        # The JSON is an unstable feature. Naming the crate unlocks it without rebuilding the others.
        RUSTC_BOOTSTRAP=cutfill cargo_unoptimised rustdoc --locked --manifest-path "$manifest" --lib "--$features" \
            -- -Zunstable-options --output-format json --document-private-items --document-hidden-items --cap-lints allow
        mv "$written" "$2/$features.json"
    done
}

# Usage: describe_release COMMIT. It sets `released_api` to the folder that describes that release.
describe_release() {
    released_api=$CARGO_TARGET_DIR/released-api/$1-$(rustc --version | cut -d' ' -f2)
    once "$released_api" describe_commit "$1" "$released_api"
}

describe_commit() {
    mkdir -p "$work/$1"
    git archive "$1" | tar -xC "$work/$1"
    relabel "$work/$1" "commit-$1"
    describe_api "$work/$1" "$2"
}

guard_rust_api() {
    local releases commit released_api released_apis=()
    read_releases
    describe_api . "$work/today"
    for commit in "${releases[@]}"; do
        describe_release "$commit"
        released_apis+=("$released_api")
    done
    node .ci/guards/api/compare.js "$work/today" "${released_apis[@]}"
}

# A second opinion on the Rust API. It takes too long to install for `.ci/run`, and does not see a
# changed type. Whatever the version number says, no release may break an earlier one.
guard_with_semver_checks() {
    local releases commit released_api features
    need_crate cargo-semver-checks "$SEMVER_CHECKS_VERSION"
    read_releases
    describe_api . "$work/today"
    for commit in "${releases[@]}"; do
        describe_release "$commit"
        for features in "${FEATURE_SETS[@]}"; do
            cargo-semver-checks semver-checks --release-type minor \
                --baseline-rustdoc "$released_api/$features.json" --current-rustdoc "$work/today/$features.json"
        done
    done
    echo "no break, with all features or with none"
}
