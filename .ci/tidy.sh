#!/usr/bin/env bash
# Runs clang-tidy on all code. usage: tidy.sh BUILD_FOLDER [GROUP...]
# Parsing the standard headers is slow, so the files are joined into a few groups.
set -euo pipefail
out=$1/tidy
shift
rm -rf "$out"
mkdir -p "$out"

# A header that an earlier file included is blanked, so that only a true duplicate is reported.
join_files() {
  awk 'FNR == 1 { printf "#line 1 \"%s\"\n", FILENAME }
       /^#include/ { if ($2 in first && first[$2] != FILENAME) $0 = ""; else first[$2] = FILENAME }
       { print }' "$@"
}

git ls-files '*.cpp' | while read -r file; do
  case $file in
    # These bring macros or a main function of their own.
    */curses_terminal.cpp | tests/harness/main.cpp) group=$(basename "$file" .cpp) ;;
    tests/bare/*) group=shared ;;
    src/onitama/main.cpp) group=programs ;;
    docs/example/*) group=example ;;
    tests/bench/* | tests/fuzz/* | tests/harness/oracle.cpp) group=bench ;;
    src/othello/analysis/train/* | src/othello/analysis/engine/*) group=engine ;;
    src/onitama/analysis/train/* | src/onitama/analysis/engine/*) group=onitama_engine ;;
    src/othello/*) group=othello ;;
    src/*) group=shared ;;
    tests/onitama/* | tests/e2e/* | tests/harness/*) group=programs ;;
    *) group=tests ;;
  esac
  echo "$group $file"
done | awk '{ files[$1] = files[$1] " " $2 } END { for (f in files) print f files[f] }' |
  while read -r -a group; do
    if (($# == 0)) || [[ " $* " == *" ${group[0]} "* ]]; then
      join_files "${group[@]:1}" >"$out/${group[0]}.cpp"
    fi
  done

definitions=(-DNCURSES_NOMACROS -DNCURSES_WIDECHAR=1)
for name in VERSION INSTALLED_LOCALE SOURCE_DIR BINARY_DIR CMAKE_PROGRAM CXX_COMPILER WEIGHTS_FILE; do
  definitions+=("-D$name=\"$name\"")
done
# The analyser gets fewer paths a function than by default, which a test of many lines uses up.
# The largest first, so that no core is left with a long one at the end.
stat -c '%s %n' "$out"/*.cpp | sort -rn | cut -d ' ' -f 2- |
  xargs -P "$(nproc)" -I {} clang-tidy-22 --quiet --config-file=.clang-tidy {} -- -std=c++20 \
    -Xclang -analyzer-config -Xclang max-nodes=15000 \
    -I"$PWD/include" -I"$PWD/src" -I"$PWD/tests" "${definitions[@]}" 2>&1 |
  { grep -v 'warnings\? generated' || true; }
