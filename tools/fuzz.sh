# shellcheck shell=bash
# Sourced by ./run. Runs the programs of the `fuzz` preset. An input that fails is left in build/fuzz/findings/,
# and `build/fuzz/bin/TARGET FILE` replays it.

fuzz_targets() {
  basename -s .cpp tests/fuzz/*.cpp
}

# fuzz TARGET CORPUS [OPTION...]
fuzz() {
  local target=$1 corpus=$2 options=(-timeout=30 -print_final_stats=1)
  shift 2
  mkdir -p "$corpus" build/fuzz/findings
  case $target in
    world_*) cp tests/falling_sand/worlds/*.sand "$corpus" ;;
    script_*)
      cp tests/fuzz/seeds/scripts/* plugins/*.rhai "$corpus"
      options+=(-dict=tests/fuzz/rhai.dict)
      ;;
  esac
  UBSAN_OPTIONS=print_stacktrace=1 nice -n 19 "build/fuzz/bin/$target" "$corpus" "${options[@]}" \
    -artifact_prefix="build/fuzz/findings/$target-" "$@"
}

# fuzz_for [SECONDS] [TARGET]
# Each run goes on from the corpus that the last one left.
fuzz_for() {
  local seconds=${1:-300} target
  if [[ ! $seconds =~ ^[1-9][0-9]*$ || (-n ${2:-} && ! -f tests/fuzz/$2.cpp) ]]; then
    echo "Usage: ./run fuzz [SECONDS] [$(fuzz_targets | paste -sd '|' -)]" >&2
    return 2
  fi
  for target in ${2:-$(fuzz_targets)}; do
    fuzz "$target" "build/fuzz/corpus/$target" -max_total_time="$seconds"
  done
}

# A few seconds of each target, from its seeds alone. It prints a target's log only if it fails.
fuzz_briefly() {
  local target runs status=0
  rm -rf build/fuzz/brief
  mkdir -p build/fuzz/brief
  for target in $(fuzz_targets); do
    [[ $target == world_* ]] && runs=500 || runs=5000
    if fuzz "$target" "build/fuzz/brief/$target" -seed=1 -runs="$runs" >"build/fuzz/brief/$target.log" 2>&1; then
      echo "Fuzzed $target $runs times"
    else
      cat "build/fuzz/brief/$target.log"
      status=1
    fi
  done
  return "$status"
}
