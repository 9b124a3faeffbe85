//! Thin wrappers around web APIs.

mod address;
mod boot;
mod clipboard;
mod files;
mod page;
mod reader;
mod settle;
mod sight;

pub use address::{Address, absolute_link};
pub use boot::{
    AssetError, asset, hand_over, inherited_links, keep_dropped_file, take_dropped_file,
};
pub use clipboard::copy;
pub use files::{blob, download, watch_drops};
pub use page::{apply_theme, effective_theme, focus_within, set_title};
pub use reader::{Reader, ReaderEvent};
pub use settle::Settle;
pub use sight::Sight;
