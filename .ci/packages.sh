# shellcheck shell=bash disable=SC2034
# The Debian packages that the project needs, and how ./run and .ci/run install them.

play_packages=(g++ make cmake gettext libncurses-dev libfmt-dev libutf8proc-dev nlohmann-json3-dev
  pkg-config)
test_packages=(catch2 libvterm-dev locales)

# Their names on Debian, Fedora, Arch and Homebrew. A Mac needs none of those marked -.
other_names='
g++                 gcc-c++             gcc           -
make                make                make          -
cmake               cmake               cmake         cmake
gettext             gettext             gettext       gettext
libncurses-dev      ncurses-devel       ncurses       ncurses
libfmt-dev          fmt-devel           fmt           fmt
libutf8proc-dev     utf8proc-devel      libutf8proc   utf8proc
nlohmann-json3-dev  json-devel          nlohmann-json nlohmann-json
pkg-config          pkgconf-pkg-config  pkgconf       pkgconf
catch2              catch-devel         catch2        catch2
libvterm-dev        libvterm-devel      libvterm      libvterm
locales             glibc-locale-source glibc         -'

# Homebrew keeps some packages out of the usual paths, since macOS has older ones of its own.
brewed=''
if [[ $OSTYPE == darwin* ]] && command -v brew >/dev/null; then
  brewed=$(brew --prefix)
  export CMAKE_PREFIX_PATH=$brewed/opt/ncurses:$brewed/opt/gettext:$brewed${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
  export PATH=$PATH:$brewed/opt/gettext/bin
fi

# What is missing on a system without apt, to be said again if the build fails.
advice=''

say() { printf '%s\n' "$*" >&2; }

is_installed() { dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }

# Nothing is installed there: the player may have the same things from elsewhere.
advise_on_packages() {
  local debian fedora arch formula install='' missing=()
  while read -r debian fedora arch formula; do
    [[ $debian && " $* " == *" $debian "* ]] || continue
    if [[ $brewed ]]; then
      install='brew install'
      [[ $formula == - || -d $brewed/opt/$formula ]] || missing+=("$formula")
    elif command -v dnf >/dev/null; then
      install='dnf install'
      rpm -q --whatprovides "$fedora" &>/dev/null || missing+=("$fedora")
    elif command -v pacman >/dev/null; then
      install='pacman -S'
      pacman -T "$arch" &>/dev/null || missing+=("$arch")
    fi
  done <<<"$other_names"
  if [[ ! $install ]]; then
    advice="This system has no apt, dnf, pacman or Homebrew. It needs its equivalents of: $*"
  elif ((${#missing[@]})); then
    advice="Packages seem to be missing. As root, run: $install ${missing[*]}"
    [[ ! $brewed ]] || advice="Packages seem to be missing. Run: $install ${missing[*]}"
  fi
  [[ ! $advice ]] || say "$advice"
}

install_packages() {
  if [[ $brewed ]] || ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    advise_on_packages "$@"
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
