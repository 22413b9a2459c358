# shellcheck shell=bash
# What the scripts share. Source it; it leaves the working directory alone.
set -euo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

case $(uname -s) in
Darwin) host=macos ;;
MINGW* | MSYS* | CYGWIN*) host=windows ;;
*) host=linux ;;
esac

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
has_apt() { has apt-get && has dpkg-query; }

die() {
	say "$*"
	exit 1
}

# tool NAME ARGS... runs a pinned tool. Each has a module file of its own, so that none moves the
# versions of the app or of another tool.
tool() { go tool -modfile="$root/scripts/tools/$1.mod" "$@"; }

# apt_install PURPOSE PACKAGE... installs those that are missing.
apt_install() {
	local purpose=$1 package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
	shift
	for package; do
		[[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
	done
	((${#missing[@]})) || return 0
	if ((EUID != 0)); then
		has sudo || die "To $purpose, run this as root first: apt-get install ${missing[*]}"
		as_root=(sudo "${as_root[@]}")
	fi
	say "To $purpose, installing with apt-get: ${missing[*]}"
	# One dead source fails the update, yet the others may well hold the packages. Standard input
	# and output belong to the command that scripts/run was given.
	"${as_root[@]}" apt-get update -qq </dev/null >&2 || true
	"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# need PURPOSE COMMAND:PACKAGE... sees to programs, by their Debian packages where it can.
need() {
	local purpose=$1 pair missing=()
	shift
	if has_apt; then
		apt_install "$purpose" "${@#*:}"
		return
	fi
	for pair; do
		has "${pair%:*}" || missing+=("${pair%:*}")
	done
	((${#missing[@]} == 0)) || die "To $purpose, install: ${missing[*]}"
}

need_go() {
	# Go's own archive unpacks here without joining the PATH.
	has go || PATH=$PATH:/usr/local/go/bin
	# An older Go passes if it can fetch the toolchain that go.mod names.
	has go && go -C "$root" list -m >/dev/null && return
	die "Spinoff needs Go $(sed -n 's/^go //p' "$root/go.mod") or later: https://go.dev/dl/"
}

# need_build sees to everything that builds and opens the app on this system.
need_build() {
	need_go
	# Go would turn this off by itself for want of a compiler, and fail obscurely.
	export CGO_ENABLED=1
	case $host in
	macos) xcode-select -p >/dev/null 2>&1 || die "To build Spinoff, install Apple's command line tools: xcode-select --install" ;;
	windows) has "$(go env CC)" || die "To build Spinoff, put a MinGW-w64 gcc on the PATH. In MSYS2: pacman -S mingw-w64-ucrt-x86_64-gcc" ;;
	linux)
		if has_apt; then
			apt_install "build Spinoff" gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libxkbcommon-dev libwayland-dev libasound2-dev
		elif ! has "$(go env CC)" || ! has pkg-config ||
			! pkg-config --exists gl x11 xcursor xi xinerama xrandr xxf86vm xkbcommon wayland-client wayland-cursor wayland-egl alsa; then
			die "To build Spinoff, install gcc, pkg-config and the development files of OpenGL, X11 (with Xcursor, Xi,
Xinerama, Xrandr and Xxf86vm), xkbcommon, Wayland and ALSA."
		fi
		;;
	esac
}
