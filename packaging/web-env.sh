# shellcheck shell=bash
# What Cargo needs in order to build for a browser. packaging/web and the checks source this.

target=wasm32-unknown-unknown

# zstd is written in C, which neither gcc nor Apple's clang can compile for this target.
export CC_wasm32_unknown_unknown="${CC_wasm32_unknown_unknown:-clang}"
export AR_wasm32_unknown_unknown="${AR_wasm32_unknown_unknown:-llvm-ar}"

# SIMD gives the same bits sooner. The remapping keeps the builder's folders out of the site.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128 --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"

# The tool must be of the same version as the library.
bindgen_version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
