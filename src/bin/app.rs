fn main() {
    #[cfg(target_arch = "wasm32")]
    metric_explainer::ui::mount();
}
