//! Text that outlasts a reload.

use gloo::utils::window;
use web_sys::Storage;

/// A sandboxed frame has neither, and nor has the build.
#[derive(Clone, Copy)]
pub enum Kept {
    UntilTabCloses,
    InThisBrowser,
}

impl Kept {
    fn storage(self) -> Option<Storage> {
        match self {
            _ if cfg!(not(target_arch = "wasm32")) => None,
            Self::UntilTabCloses => window().session_storage().ok()?,
            Self::InThisBrowser => window().local_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    pub fn set(self, key: &str, text: &str) {
        self.storage().map(|storage| storage.set_item(key, text));
    }

    pub fn remove(self, key: &str) {
        self.storage().map(|storage| storage.remove_item(key));
    }
}
