//! The edition that loads first: the threshold and matrix views only, to keep that load small.

fn main() {
    #[cfg(target_arch = "wasm32")]
    metric_explainer::ui::mount(metric_explainer::ui::explorer_views, |_, link| {
        metric_explainer::state::Session::at(link)
    });
}
