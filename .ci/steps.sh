# shellcheck shell=bash
# What the three depths share: how a step is chosen, run, timed and reported.
# A depth sources this file from the repository's root, lists its steps, and ends with `main`.

shopt -s inherit_errexit
source .ci/tools.sh
source .ci/tests.sh
source .ci/lints.sh
source .ci/guards/guards.sh
source .ci/matrix/build.sh
source .ci/matrix/platforms.sh
source .ci/matrix/hosts.sh
source .ci/matrix/engines.sh

FAILED_LOG_LINES=150

export CARGO_TARGET_DIR=$PWD/target
logs=$CARGO_TARGET_DIR/logs/$(basename "$0")

# `lint` names the step `lint`, and every step whose name begins with `lint-`.
names_step() {
    [[ $2 == "$1" || $2 == "$1"-* ]]
}

is_chosen() {
    local word
    for word in "${chosen[@]}"; do
        ! names_step "$word" "$1" || return 0
    done
    [ "${#chosen[@]}" = 0 ]
}

# Usage: step NAME COMMAND...
# Runs the command with an empty folder in `$work`, and prints one line: the verdict, the times, and
# the last line that the command wrote to its standard output. A failure does not stop later steps.
step() {
    local name=$1 verdict=ok wall user system
    shift
    if [ -n "$listing" ]; then
        echo "$name"
        return
    fi
    is_chosen "$name" || return 0

    local work=$scratch/steps/$name log=$logs/$name.log TIMEFORMAT='%0R %0U %0S'
    mkdir -p "$work"
    : >"$log"
    # In the background, as `set -e` does not hold inside a command whose status is tested.
    { time logged "$@"; } 2>"$work.time" &
    wait $! || verdict=FAILED
    read -r wall user system <"$work.time"

    echo "$verdict $name $((user + system))" >>"$scratch/verdicts"
    local report
    report=$(printf '%-6s %-22s %5d s %5d s %5d s  %s' "$verdict" "$name" "$wall" $((user + system)) "$SECONDS" "$(tail -n 1 "$work.output")")
    [ "$verdict" = ok ] || report+=$'\n'$(tail -n "$FAILED_LOG_LINES" "$log" | sed 's/^/    /')
    echo "$report"
}

# Runs a step's command. All that it prints goes to `$log`, and its standard output to a second file.
logged() {
    interruptible "$@" </dev/null 2>>"$log" | tee "$work.output" >>"$log" &
    wait $! || return
}

# Bash makes a background job ignore Ctrl-C, unless the job sets a trap.
interruptible() {
    trap 'exit 130' INT
    "$@"
}

# Usage: together LANE...
# A lane is a function that runs steps one after another. This runs the lanes side by side.
together() {
    local lane job jobs=()
    for lane in "$@"; do
        if [ -n "$listing" ]; then
            "$lane"
        else
            interruptible "$lane" &
            jobs+=($!)
        fi
    done
    for job in "${jobs[@]}"; do
        wait "$job"
    done
}

# The rest of this lane gets the time that the other lanes leave.
give_way() {
    [ -n "$listing" ] || renice --priority 19 --pid "$BASHPID" >/dev/null
}

# Ends the script if a word on the command line names none of the steps.
refuse_unknown_steps() {
    local word name
    for word in "${chosen[@]}"; do
        for name in "$@"; do
            ! names_step "$word" "$name" || continue 2
        done
        echo "No step is called $word. See $0 --list." >&2
        exit 2
    done
}

# Usage: main PLAN [--list | STEP...], where PLAN is the function that runs the depth's steps.
main() {
    local plan=$1 chosen=("${@:2}") listing=yes names
    if [ "${chosen[*]}" = --list ]; then
        "$plan"
        return
    fi
    mapfile -t names < <("$plan")
    refuse_unknown_steps "${names[@]}"
    listing=

    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    mkdir -p "$logs"
    printf '%-29s %7s %7s %7s\n' "" wall CPU "ends at"
    "$plan"

    awk -v seconds="$SECONDS" -v logs="${logs#"$PWD"/}" '
        { cpu += $3 }
        $1 == "ok" { passed++ }
        $1 != "ok" { failed++; print "Failed: " $2 }
        END {
            printf "%d s on the clock, %d s of CPU time. The logs are in %s.\n", seconds, cpu, logs
            printf "%d passed, %d failed\n", passed, failed
            exit failed || !passed
        }' "$scratch/verdicts"
}
