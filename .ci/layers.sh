#!/usr/bin/env bash
# Fails on an include that runs against the order: support, play, extras, and then either game.
# A game's two-player part may not include an extra, not even one of its own.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../src"

status=0
# usage: forbid INCLUDED_FOLDERS FILES...
forbid() {
  if grep -rnE --include='*.[ch]pp' "^#include [\"<]($1)" "${@:2}"; then status=1; fi
}

forbid '(play|extras|othello|onitama)/' support
forbid '(extras|othello|onitama)/' play
forbid '(othello|onitama)/' extras
forbid 'onitama/' othello
forbid 'othello/' onitama
forbid '(support|play)/' {othello,onitama}/rules ../include
forbid 'extras/|(othello|onitama)/(analysis|computer|study|practice|records|cli|extras)' \
  {othello,onitama}/{rules,view} onitama/decks othello/othello.?pp onitama/onitama.?pp ../include

((status == 0)) || echo 'These includes run against the order in docs/architecture.md.' >&2
exit "$status"
