use crate::import::Account;
use crate::state::State;

/// A figure as its readers will get it.
#[derive(PartialEq)]
pub struct Published {
    /// What they see. Where a link can hold it, it is read back from that link.
    pub figure: State,
    /// For any page, and so with no file.
    pub link: Option<String>,
    /// For the element: the link, and all that it takes to import the file in the same way.
    pub state: String,
}

pub fn rows_set_aside(account: &Account) -> f64 {
    account
        .set_aside
        .iter()
        .map(|group| group.rows as f64)
        .sum()
}
