# shellcheck shell=bash
# For the scripts that need another Rust than the machine's own.

# use_rust TOOLS VERSION [TARGET...] puts that Rust first on PATH, with clippy and the targets'
# standard libraries. Where it cannot be had, the script ends: skipped, or under CI failed.
use_rust() {
  local prefix="$1/rust-$2" version=$2
  shift 2
  local packages=("rust=$version")
  local target
  for target in "$@"; do
    packages+=("rust-std-$target=$version")
    prefix+="-${target%%-*}"
  done

  if [ ! -x "$prefix/bin/rustc" ] &&
    ! micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${packages[@]}"; then
    echo "Nothing was checked: micromamba could not install Rust $version $*" >&2
    [ -z "${CI:-}" ] || exit 1
    exit 0
  fi
  export PATH="$prefix/bin:$PATH" RUSTC="$prefix/bin/rustc"
  rustc --version
}
