//! What each view is called, and which tab it belongs under.

use crate::state::{DataSource, View};

/// The name of the view whose tab is lit while this one shows.
pub fn tab_of(view: &View) -> &'static str {
    match view {
        View::Rarity(_) | View::Scale(_) | View::Luck(_) | View::Break(_) => "learn",
        other => other.name(),
    }
}

/// A title and an introduction. A lesson brings its own.
pub fn heading(view: &View) -> Option<(&'static str, &'static str)> {
    Some(match view {
        View::Threshold(view) => match view.source {
            DataSource::Bank => (
                "One model, two verdicts",
                "A model scored 8,238 real sales calls by a bank; 928 won a subscriber. Drag the threshold to decide who gets a call.",
            ),
            DataSource::Imported(_) => (
                "Your model at every threshold",
                "Every case counts: nothing is binned or sampled. The data stays in this tab.",
            ),
            DataSource::Counted(_) => (
                "A model at every threshold",
                "Someone has shared this model’s results. Drag the threshold, and see the scores move.",
            ),
            DataSource::Simulated(_) => (
                "A model of your own making",
                "Set how rare the outcome is and how well the model tells the classes apart. The link shows everyone the same cases.",
            ),
        },
        View::Matrix(_) => (
            "Change a cell, see the scores move",
            "Rows are what really happened, and columns are what was predicted. Your numbers stay in this tab.",
        ),
        View::Check(_) => (
            "Check a number",
            "Bring a dashboard’s figures, a matrix or your predictions. Nothing leaves this tab.",
        ),
        View::Compare(_) => (
            "Compare models, groups or folds",
            "How large a gap is, whether it is real, and where it came from. Add a matrix from any other view, or open a file and split it by a column.",
        ),
        View::Rarity(_) => (
            "Same model, rarer outcome",
            "Hold both recalls and shrink one class. The counts are constructed, out of 100,000 cases.",
        ),
        View::Scale(_) => (
            "The adjusted scale",
            "Change the number of classes, and watch chance and the floor move. The counts are constructed.",
        ),
        View::Luck(_) => (
            "How far luck goes",
            "A simulated guesser picks each class with equal probability, on test set after test set.",
        ),
        View::Break(_) => (
            "Break a good model",
            "Each mistake in handling predictions leaves its own mark in the matrix. The 300 cases are constructed.",
        ),
        View::Learn(view) if view.lesson.is_empty() => (
            "Learn",
            "Short lessons with figures that you can drag. You need percentages, and nothing more.",
        ),
        View::Embed(_) => (
            "Take this figure with you",
            "Pick its parts and set it as it should open. Then paste it into any page, or save it as a picture.",
        ),
        View::Learn(_) | View::Hosted(_) => return None,
    })
}
