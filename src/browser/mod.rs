//! Thin wrappers around web APIs. They compile natively too, where the build draws pages without them.

mod address;
#[cfg(target_arch = "wasm32")]
mod allocator;
mod boot;
mod clicks;
mod clipboard;
mod debounce;
mod files;
mod focus;
mod frame;
mod gesture;
mod page;
mod reader;
mod reading;
mod size;
mod snapshot;
mod storage;
mod visibility;

pub use address::{Address, absolute_link, open_tab, site_address};
pub use boot::{
    Asset, hand_over, has_dropped_file, keep_dropped_file, keeps_place, prefetch, resume,
    take_dropped_file,
};
pub use clicks::guard_clicks;
pub use clipboard::{can_copy, copy};
pub use debounce::Debounce;
pub use files::{blob, download, watch_drops};
pub use focus::{focus_heading_if_lost, focus_soon, keep_focus};
pub use frame::{report_to_host, source_file};
pub use gesture::{Drag, follow_drag, is_pointer_held};
pub use page::{apply_theme, effective_theme, mark_page, set_full_screen, set_title};
pub use reading::{file_of, keep_reading, prepare_reader};
pub use size::SizeWatch;
pub use snapshot::Snapshot;
pub use storage::Kept;
pub use visibility::VisibilityWatch;
