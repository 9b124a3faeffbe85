//! The edition for the check view, until it is given a file or a list of cases.

fn main() {
    metric_explainer::ui::Edition::CHECKER.mount();
}
