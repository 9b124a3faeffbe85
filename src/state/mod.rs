//! The one state, the actions that change it, and its text form: a link's fragment.

mod action;
mod attempt;
mod check;
mod compare;
mod counts_link;
mod editing;
mod embedding;
mod import;
mod job;
mod labs;
mod learn;
mod link;
mod matrix;
mod params;
mod parts;
mod publishing;
mod session;
mod table_link;
mod threshold;
mod view;
mod words_link;

pub use action::Action;
pub use attempt::{Attempt, Status};
pub use check::{CheckView, Lack, Results};
pub use compare::CompareView;
pub use editing::{Edit, Editor, Field, Message, is_block};
pub use job::{Job, Provenance};
pub use learn::LearnView;
pub use matrix::{MAX_EDITABLE_CLASSES, MatrixView};
pub use params::LinkError;
pub use parts::{Part, Parts};
pub use publishing::{Delivery, HostedFigure, Published, Site, Snippets};
pub use session::Session;
pub use table_link::KINDS;
pub use threshold::{DataSource, ThresholdView};
pub use view::{LinkLoss, State, Theme, View};
