# shellcheck shell=bash
# Every check begins by sourcing this.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Outside the checkout, so that a fresh clone reuses the tools and the built dependencies.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/voidbreaker"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"

# Cargo goes by the age of files, so it could take another checkout's builds for this one's, and pass
# code that it never compiled. Touching each lib.rs makes it build all of the project's crates again.
if [ "$(cat "$cache/last-checkout" 2>/dev/null)" != "$PWD" ]; then
    touch ./*/lib.rs ./*/src/lib.rs
    mkdir -p "$cache"
    echo "$PWD" >"$cache/last-checkout"
fi

fail() {
    echo "error: $*" >&2
    exit 1
}

# Installs those of the Debian packages that are missing. Other systems bring their own.
install_packages() {
    if command -v apt-get >/dev/null && ! dpkg -s "$@" >/dev/null 2>&1; then
        local as_root=()
        [ "$(id -u)" = 0 ] || as_root=(sudo)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "$@"
    fi
}
