//! Thin wrappers around web APIs.

mod address;
mod boot;
mod clipboard;
mod page;
mod settle;
mod sight;

pub use address::{Address, absolute_link};
pub use boot::{AssetError, asset, hand_over, inherited_links};
pub use clipboard::copy;
pub use page::{apply_theme, effective_theme, focus_within, set_title};
pub use settle::Settle;
pub use sight::Sight;
