# shellcheck shell=bash disable=SC2154 # steps.sh sets work.
# Plants breaks in a copy of the repository, and fails unless the guards name each one.

# Moves into a copy of the working tree that has the repository's history.
enter_copy() {
    git clone --quiet --shared --no-checkout . "$work/copy"
    copy_working_tree "$work/copy"
    cd "$work/copy" || return
    commit_all .
}

# Usage: must_fail GUARD TEXT... The guard must fail, and print each text.
must_fail() {
    local guard=$1 text
    shift
    # In the background, as `set -e` does not hold inside a command whose status is tested.
    "$guard" >"$work/complaint" 2>&1 &
    if wait $!; then
        echo "$guard passed a planted break."
        return 1
    fi
    cat "$work/complaint" >&2
    for text in "$@"; do
        grep --quiet --fixed-strings -- "$text" "$work/complaint" || { echo "$guard did not say: $text"; return 1; }
    done
}

planted_file_breaks() {
    local path file files=()
    enter_copy
    for path in "${RELEASED_PATHS[@]}"; do
        files+=("$(first_released_file "$path")")
    done

    echo '{}' >presets/planted.json
    commit_all .
    guard_released_files

    for file in "${files[@]}"; do
        echo >>"$file"
        must_fail guard_released_files "$file"
        rm "$file"
        must_fail guard_released_files "$file"
        git checkout --quiet -- "$file"
    done
    echo "an edit and a removal are caught in each of ${#files[@]} places, and an addition passes"
}

# Usage: first_released_file PATH. It prints a file of the first release that is in that path.
first_released_file() {
    local releases file
    read_releases
    while read -r file; do
        if git cat-file -e "${releases[0]}:$file" 2>/dev/null || grep --quiet " $file$" .ci/guards/first-release.sha256; then
            echo "$file"
            return
        fi
    done < <(git ls-files -- "$1")
    echo "No file in $1 is guarded." >&2
    return 1
}

# The copy releases planted/released.rs as a module, and then replaces it with planted/broken.rs.
planted_api_breaks() {
    local expected
    enter_copy
    relabel . planted
    echo 'pub mod planted;' >>src/lib.rs
    cp .ci/guards/planted/released.rs src/planted.rs
    sed -i 's/^\[features\]$/&\nplanted = []/' Cargo.toml
    commit_all .
    echo "$(git rev-parse HEAD) planted" >>.ci/guards/releases.txt

    cp .ci/guards/planted/broken.rs src/planted.rs
    sed -i '/^planted = \[\]$/d' Cargo.toml
    # And one break of the real releases.
    sed -i '/with_default_float_mode/s/^pub use/pub(crate) use/' src/lib.rs

    mapfile -t expected < <(sed -n 's|^ *// Caught: ||p' src/planted.rs)
    expected+=("feature planted" "fn with_default_float_mode")
    must_fail guard_rust_api "${expected[@]}"
    if grep 'planted::grown' "$work/complaint"; then
        echo "guard_rust_api refused these, which break nothing."
        return 1
    fi
    must_fail guard_with_semver_checks function_missing with_default_float_mode
    echo "${#expected[@]} breaks are caught, and additions pass"
}

# A changed default would give a recipe that leaves the key out another digest.
planted_schema_edit() {
    enter_copy
    relabel . planted
    sed -i '/Key("lacunarity"/s/2\.07/2.08/' src/recipe/rules/generated.rs
    must_fail frozen_digests "has moved"
    echo "a changed default is caught"
}

frozen_digests() {
    cargo_unoptimised test --locked --test ground frozen::every_released_recipe
}

planted_newer_rust() {
    enter_copy
    relabel . planted
    # Stable since Rust 1.91. Plant something newer when `rust-version` reaches that.
    echo 'const _: u32 = 1_u32.strict_add(1);' >>src/lib.rs
    must_fail guard_rust_version 'use of unstable library feature' strict_add
    echo "a function from a newer Rust is caught"
}
