# shellcheck shell=bash
# Finds each tool on PATH, or installs it once into a cache outside the checkout.
# Source this from the repository's root.

TOOLS=${METRIC_EXPLAINER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/metric-explainer}
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
LIBRSVG_VERSION=2.62.3
WASM_TARGET=wasm32-unknown-unknown

export PATH="$TOOLS/rust/bin:$TOOLS/node/bin:$TOOLS/python/bin:$TOOLS/bin:$PATH"

has() { command -v "$1" >/dev/null; }
say() { printf '==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

source scripts/lib/prerequisites.sh

# conda_install FOLDER PACKAGE...
conda_install() {
  local prefix=$TOOLS/$1
  shift
  say "Installing $* from conda-forge into $prefix"
  rm -rf "$prefix"
  "$(conda_family)" create --yes --quiet --prefix "$prefix" \
    --override-channels --channel conda-forge "$@" >&2
  hash -r
}

can_apt() { has apt-get && [ "$(id -u)" = 0 ]; }

apt_install() {
  say "Installing $* with apt-get"
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

need_rust() {
  if has_rust && has_wasm_target && has_trunk; then
    return
  elif has_conda; then
    conda_install rust "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" \
      "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
    return
  fi
  if ! has_wasm_target; then
    say "Adding the $WASM_TARGET target with rustup"
    rustup target add "$WASM_TARGET"
  fi
  if ! has_trunk; then
    say "Building Trunk $TRUNK_VERSION into $TOOLS (some minutes, once)"
    cargo install trunk --locked --version "$TRUNK_VERSION" --root "$TOOLS"
    hash -r
  fi
}

# The command must be the very version of the library in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  local root=$TOOLS/wasm-bindgen-$version
  export PATH="$root/bin:$PATH"
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    say "Building wasm-bindgen $version into $root (some minutes, once)"
    cargo install wasm-bindgen-cli --quiet --locked --version "$version" \
      --bin wasm-bindgen --root "$root"
    hash -r
  fi
}

need_build_tools() {
  check_prerequisites build
  need_rust
  cargo fetch --locked --quiet
  # Keeps this machine's folder names out of the panic messages in the site.
  local registry flags=
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    [[ $registry == *" "* ]] || flags+=" --remap-path-prefix=$registry="
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags
  # Trunk accepts only "true" where the convention is any value.
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
  if [ "$(version_of wasm-opt)" = "$BINARYEN_VERSION" ]; then
    # Tools from a package registry suggest a network that reaches nothing else.
    need_wasm_bindgen
    export TRUNK_OFFLINE=true
  else
    say "Trunk downloads wasm-bindgen and wasm-opt, once"
  fi
}

# Trunk links the programs one at a time, each on one core. Cargo links them side by side.
link_programs() {
  local build=(cargo build --locked --target "$WASM_TARGET")
  "${build[@]}" --release --bin opening --bin explorer --bin checker --bin full --bin printouts
  "${build[@]}" --profile reader --bin text --bin workbooks
}

need_node_packages() {
  check_prerequisites node
  has_node || conda_install node "nodejs>=$LEAST_NODE"
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the test packages into node_modules"
    npm ci --silent
  fi
}

# Sets CHROMIUM to a browser's path, unless Playwright's own is to be used.
need_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v google-chrome || true)}
  if [ -z "$CHROMIUM" ] && can_apt && grep -qx 'ID=debian' /etc/os-release; then
    apt_install chromium
    CHROMIUM=$(command -v chromium)
  elif [ -z "$CHROMIUM" ]; then
    say "Using Playwright's Chromium, which it downloads once"
    npx playwright install chromium
  fi
  export CHROMIUM
}

# need_python_packages NAME: installs scripts/python/NAME.txt, and puts it first on PATH.
need_python_packages() {
  local list=scripts/python/$1.txt environment=$TOOLS/python-$1
  if ! cmp -s "$list" "$environment/installed.txt"; then
    check_prerequisites python
    has_python || conda_install python "python>=$LEAST_PYTHON"
    say "Installing $list into $environment"
    python3 -m venv --clear "$environment"
    "$environment/bin/pip" install --quiet --disable-pip-version-check -r "$list"
    cp "$list" "$environment/installed.txt"
  fi
  export PATH="$environment/bin:$PATH"
}

# need_program NAME: for a program that has the same name as its package.
need_program() {
  export PATH="$PATH:$TOOLS/$1/bin"
  if has "$1"; then
    return
  elif has_conda; then
    conda_install "$1" "$1"
  elif has brew; then
    say "Installing $1 with Homebrew"
    brew install "$1"
  elif [ "$1" = mdbook ] || [ "$1" = geckodriver ]; then
    say "Building $1 into $TOOLS (some minutes, once)"
    cargo install "$1" --locked --root "$TOOLS"
  elif [ "$1" = actionlint ] && has go; then
    say "Building $1 into $TOOLS"
    GOBIN=$TOOLS/bin go install github.com/rhysd/actionlint/cmd/actionlint@latest
  elif [ "$1" = shellcheck ] && can_apt; then
    apt_install "$1"
  else
    fail "Install $1, or micromamba to have it installed for you, then run this again."
  fi
}

# librsvg, to draw exported pictures with something that is not a browser.
need_rsvg_convert() {
  export PATH="$PATH:$TOOLS/librsvg/bin"
  if has rsvg-convert; then
    return
  elif can_apt; then
    apt_install librsvg2-bin fonts-liberation
  elif has_conda; then
    conda_install librsvg "librsvg=$LIBRSVG_VERSION"
  else
    say "Installing librsvg with Homebrew"
    brew install librsvg
  fi
}
