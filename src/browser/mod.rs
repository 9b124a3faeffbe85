//! Thin wrappers around web APIs.

mod address;
mod allocator;
mod boot;
mod clicks;
mod clipboard;
mod debounce;
mod files;
mod focus;
mod frame;
mod page;
mod reader;
mod size;
mod snapshot;
mod storage;
mod visibility;

pub use address::{Address, absolute_link, site_address};
pub use boot::{Asset, handover, keep_dropped_file, take_dropped_file};
pub use clicks::guard_clicks;
pub use clipboard::{can_copy, copy};
pub use debounce::Debounce;
pub use files::{blob, download, watch_drops};
pub use focus::{focus_heading_if_lost, focus_open_panel, focus_soon, keep_focus};
pub use frame::{report_to_host, source_file};
pub use page::{apply_theme, effective_theme, set_full_screen, set_title};
pub use reader::{Reader, ReaderEvent};
pub use size::SizeWatch;
pub use snapshot::Snapshot;
pub use storage::Kept;
pub use visibility::VisibilityWatch;
