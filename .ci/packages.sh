# shellcheck shell=bash disable=SC2034
# The Debian packages that the project needs, and how ./run and .ci/run install them.

play_packages=(g++ make cmake gettext libncurses-dev libfmt-dev libutf8proc-dev nlohmann-json3-dev
  pkg-config)
test_packages=(catch2 libvterm-dev locales)

say() { printf '%s\n' "$*" >&2; }

is_installed() { dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }

install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "This system has no apt. If the build fails, install its equivalents of: $*"
    return
  fi
  local package log missing=() as_root=()
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    as_root=(sudo)
    if ! command -v sudo >/dev/null; then
      say "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
      exit 1
    fi
  fi
  say "Installing${as_root[*]:+ with sudo}: ${missing[*]}"
  # One unreachable source should not stop the packages that the others have.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  if ! log=$("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null 2>&1); then
    say "$log"
    say "Could not install them. As root, run: apt-get install ${missing[*]}"
    exit 1
  fi
}
