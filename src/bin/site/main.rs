//! Trunk's last step: adds the compiled lessons to the site, and names every asset by its content.

#[cfg(not(target_arch = "wasm32"))]
mod finish;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    if let Err(error) = finish::run() {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}
