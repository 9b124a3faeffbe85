//! The smallest edition: only the first screen.

fn main() {
    metric_explainer::ui::Edition::OPENING.mount();
}
