//! The build's native steps.
//!
//! With no arguments it is Trunk's last step. With `SITE FILE` it packs a built site into one file.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod pages;
#[cfg(not(target_arch = "wasm32"))]
mod preview;
#[cfg(not(target_arch = "wasm32"))]
mod shrink;
#[cfg(not(target_arch = "wasm32"))]
mod single_file;

#[cfg(not(target_arch = "wasm32"))]
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    {
        let arguments: Vec<std::path::PathBuf> =
            std::env::args_os().skip(1).map(Into::into).collect();
        let outcome = match &arguments[..] {
            [] => folder::finish(),
            [site, file] => single_file::write(site, file),
            _ => Err("usage: site [SITE FILE]".into()),
        };
        if let Err(error) = outcome {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
    }
}
