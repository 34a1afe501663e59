# shellcheck shell=bash
# Gets what builds WebAssembly. A check sources this after prelude.sh.
. packaging/web-env.sh

# conda-forge's Rust, for a machine whose own cannot get the target.
fallback_version=1.96.0

has_target() {
    [ -d "$(rustc --print target-libdir --target "$target")" ]
}

use_fallback_toolchain() {
    local toolchain="$cache/rust-$fallback_version"
    if [ ! -d "$toolchain/lib/rustlib/$target" ]; then
        command -v micromamba >/dev/null ||
            fail "Rust has no $target target. Install rustup or micromamba, and this check adds it."
        micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
            "rust=$fallback_version" "rust-std-$target=$fallback_version"
    fi
    PATH="$toolchain/bin:$PATH"
}

has_target || rustup target add "$target" || use_fallback_toolchain
command -v node >/dev/null || install_packages nodejs npm
install_packages clang llvm
