#![cfg(not(target_arch = "wasm32"))]

mod editor;
mod import;
mod intervals;
mod labs;
mod lessons;
mod links;
mod properties;
mod readings;
mod scikit_learn;
mod support;
mod tutorial;
