#!/usr/bin/env bash
# Builds both games with a recent compiler and recent libraries, from conda-forge, and with warnings
# as errors. It is a release build, since some warnings come only from the optimiser.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

packages=(gxx_linux-64=16.2.0 fmt=12.2.0 nlohmann_json=3.12.0 ncurses=6.6 libutf8proc=2.11.3)
build=$PWD/build-newest
tools=$build/tools

if [[ $(cat "$build/packages" 2>/dev/null) != "${packages[*]}" ]]; then
  rm -rf "$build"
  micromamba create --quiet --yes --prefix "$tools" --channel conda-forge "${packages[@]}"
  echo "${packages[*]}" >"$build/packages"
fi
cmake -B "$build" -DBUILD_TESTING=OFF -DCMAKE_CXX_FLAGS=-Werror -DCMAKE_PREFIX_PATH="$tools" \
  -DCMAKE_CXX_COMPILER="$tools/bin/x86_64-conda-linux-gnu-g++" >/dev/null
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target games >/dev/null
