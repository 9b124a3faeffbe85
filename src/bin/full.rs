//! The edition with every view. It takes over from the explorer when another view is opened.

fn main() {
    #[cfg(target_arch = "wasm32")]
    metric_explainer::ui::mount(
        |stage| {
            (
                metric_explainer::ui::all_views(stage).unwrap_or_default(),
                true,
            )
        },
        metric_explainer::state::Session::from_handover,
    );
}
