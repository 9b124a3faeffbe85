#![cfg(not(target_arch = "wasm32"))]

mod checking;
mod comparing;
mod crowd;
mod editing;
mod figures;
mod fitting;
mod handover;
mod import;
mod intervals;
mod labs;
mod lessons;
mod links;
mod properties;
mod publishing;
mod readings;
mod scikit_learn;
mod sentences;
mod session;
mod support;
mod tutorial;
