// Runs the set-up scripts on make-believe machines, whose tools only log how they were called.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const BASICS = ["bash", "dirname", "sed", "sort", "rm", "cat", "find", "cksum"];

/** `tools` maps each installed tool to what it answers to `--version`. */
function run(script, tools, environment = {}) {
  const home = mkdtempSync(join(tmpdir(), "setup-"));
  const [bin, log] = [join(home, "bin"), join(home, "log")];
  mkdirSync(bin);
  writeFileSync(log, "");
  for (const name of BASICS) {
    const path = execFileSync("bash", ["-c", `type -P ${name}`], { encoding: "utf8" });
    symlinkSync(path.trim(), join(bin, name));
  }
  for (const [name, version] of Object.entries(tools)) {
    const body = `#!/bin/sh
      case $1 in
        --version) echo "${version}" ;;
        --print) echo "$WASM_LIBRARY" ;;
        build) echo "${name} $* (offline=$TRUNK_OFFLINE, no-color=$NO_COLOR)" >>"${log}" ;;
        *) echo "${name} $*" >>"${log}" ;;
      esac`;
    writeFileSync(join(bin, name), body, { mode: 0o755 });
  }
  const env = { PATH: bin, HOME: home, CARGO_TARGET_DIR: home, WASM_LIBRARY: home, ...environment };
  const { status, stderr } = spawnSync(script, { env, encoding: "utf8" });
  const calls = readFileSync(log, "utf8");
  rmSync(home, { recursive: true });
  return { status, stderr, calls };
}

const WITH_RUSTUP = {
  cc: "cc (Ubuntu 13.2.0) 13.2.0",
  rustup: "rustup 1.28.2",
  rustc: "rustc 1.100.0 (abc 2026-12-01)",
  cargo: "cargo 1.100.0",
  trunk: "trunk 0.21.14",
};

test("everything that is missing or too old is named at once, before any work", () => {
  const old = {
    rustup: "1.28",
    rustc: "rustc 1.75.0",
    node: "v20.9.0",
    npm: "9",
    python3: "3.9.6",
  };
  const { status, stderr, calls } = run("scripts/test", old);
  assert.equal(status, 1);
  assert.match(stderr, /C linker/);
  assert.match(stderr, /Rust 1.95 or later.*found 1.75.0/);
  assert.match(stderr, /Node.js 20.19 or later.*found 20.9.0/);
  assert.match(stderr, /Python 3.11 or later.*found 3.9.6/);
  assert.equal(calls, "");
});

test("with rustup, Trunk downloads its tools, even beside an old wasm-opt", () => {
  const tools = { ...WITH_RUSTUP, "wasm-opt": "wasm-opt version 108" };
  const { status, calls } = run("scripts/build", tools);
  assert.equal(status, 0);
  assert.doesNotMatch(calls, /cargo install/);
  assert.match(calls, /trunk build .*offline=,/);
});

test("the wasm target is added, and an old Trunk is replaced", () => {
  const tools = { ...WITH_RUSTUP, trunk: "trunk 0.17.5" };
  const { calls } = run("scripts/build", tools, { WASM_LIBRARY: "" });
  assert.match(calls, /rustup target add wasm32-unknown-unknown/);
  assert.match(calls, /cargo install trunk/);
});

test("a conda installer stands in for an old Rust", () => {
  const tools = { ...WITH_RUSTUP, rustc: "rustc 1.75.0", micromamba: "2.3.0" };
  const { status, calls } = run("scripts/build", tools);
  assert.equal(status, 0);
  assert.match(calls, /micromamba create .* rust=.* binaryen=121/);
});

test("with the pinned wasm-opt, nothing comes from outside a package registry", () => {
  const { calls } = run("scripts/build", { ...WITH_RUSTUP, "wasm-opt": "wasm-opt version 121" });
  assert.match(calls, /cargo install wasm-bindgen-cli/);
  assert.match(calls, /offline=true/);
});

test("NO_COLOR reaches Trunk in the one form that it accepts", () => {
  assert.match(run("scripts/build", WITH_RUSTUP, { NO_COLOR: "1" }).calls, /no-color=true/);
});
