//! The smallest edition: only the first screen.

fn main() {
    #[cfg(target_arch = "wasm32")]
    metric_explainer::ui::mount(metric_explainer::ui::opening_views, |_, link| {
        metric_explainer::state::Session::at(link)
    });
}
