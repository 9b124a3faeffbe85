//! The edition for the matrix view and for most embeds.

fn main() {
    metric_explainer::ui::Edition::EXPLORER.mount();
}
