//! The edition with every view.

fn main() {
    metric_explainer::ui::Edition::FULL.mount();
}
