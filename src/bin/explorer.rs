//! The edition for the matrix view and for most embeds: the threshold and matrix views, without their panels.

fn main() {
    #[cfg(target_arch = "wasm32")]
    metric_explainer::ui::mount(metric_explainer::ui::explorer_views, |_, link| {
        metric_explainer::state::Session::at(link)
    });
}
