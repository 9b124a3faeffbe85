//! Thin wrappers around web APIs.

mod address;
mod boot;
mod clipboard;
mod files;
mod frame;
mod memory;
mod page;
mod reader;
mod settle;
mod sight;
mod snapshot;

pub use address::{Address, absolute_link, site_address};
pub use boot::{
    AssetError, asset, hand_over, inherited_links, keep_dropped_file, take_dropped_file,
};
pub use clipboard::copy;
pub use files::{blob, download, watch_drops};
pub use frame::{report_to_host, source_file};
pub use memory::free;
pub use page::{apply_theme, effective_theme, focus_within, rescue_focus, set_title};
pub use reader::{Reader, ReaderEvent};
pub use settle::Settle;
pub use sight::Sight;
pub use snapshot::Snapshot;
