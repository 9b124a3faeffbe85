# shellcheck shell=bash
# Checks what the scripts cannot install for themselves, before any slow work starts.

LEAST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
LEAST_TRUNK=$(sed -n 's/^trunk-version = ">=\(.*\)"/\1/p' Trunk.toml)
LEAST_NODE=$(sed -n 's/^ *"node": ">=\(.*\)"/\1/p' package.json)
LEAST_PYTHON=3.11

# Prints nothing for a missing command.
version_of() {
  if [[ $("$1" --version 2>/dev/null) =~ [0-9]+(\.[0-9]+)* ]]; then
    echo "${BASH_REMATCH[0]}"
  fi
}

# has_version COMMAND LEAST
has_version() {
  local found
  found=$(version_of "$1")
  [ -n "$found" ] && printf '%s\n' "$2" "$found" | sort -c -V 2>/dev/null
}

conda_family() { command -v micromamba || command -v mamba || command -v conda; }
has_conda() { conda_family >/dev/null; }
has_rust() { has_version rustc "$LEAST_RUST"; }
has_trunk() { has_version trunk "$LEAST_TRUNK"; }
has_node() { has npm && has_version node "$LEAST_NODE"; }

# Debian ships Python without the module that fills a virtual environment.
has_python() { has_version python3 "$LEAST_PYTHON" && python3 -c "import ensurepip" 2>/dev/null; }

# lacking WHAT COMMAND
lacking() {
  local found
  found=$(version_of "$2")
  echo "  - $1${found:+ (found $found)}"
}

# Prints a line for each thing that the given jobs lack. A conda installer can supply most.
missing_for() {
  local job
  for job in "$@"; do
    case $job in
      build)
        has cc || lacking "A C linker, cc: build-essential, or Xcode's command line tools" cc
        has_conda || { has_rust && { has rustup || has_wasm_target; }; } ||
          lacking "Rust $LEAST_RUST or later from https://rustup.rs, or \`rustup update\`" rustc
        ;;
      node) has_conda || has_node || lacking "Node.js $LEAST_NODE or later, with npm" node ;;
      python) has_conda || has_python || lacking "Python $LEAST_PYTHON or later, with venv" python3 ;;
      pictures)
        has_conda || has rsvg-convert || can_apt || has brew ||
          lacking "rsvg-convert: librsvg2-bin on Debian or Ubuntu" rsvg-convert
        ;;
    esac
  done
}

# check_prerequisites JOB...: any of build, node, python and pictures.
check_prerequisites() {
  local missing
  missing=$(missing_for "$@")
  [ -z "$missing" ] || fail "Install these, then run this again:"$'\n'"$missing"
}
