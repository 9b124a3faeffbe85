//! The ROC and precision-recall curves, with the present threshold marked on each.

use std::rc::Rc;

use yew::prelude::*;

use super::svg::{self, Anchor, BELOW, Point};
use crate::chart::line;
use crate::datasets::Dataset;
use crate::explain::format;
use crate::ui::text::measure;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub data: Rc<Dataset>,
    pub threshold: f64,
}

struct Plot {
    id: &'static str,
    title: &'static str,
    area_name: &'static str,
    /// Horizontal, then vertical.
    axes: [&'static str; 2],
}

const PLOTS: [Plot; 2] = [
    Plot {
        id: "roc-auc",
        title: "ROC",
        area_name: "area",
        axes: ["false-alarm rate", "recall"],
    },
    Plot {
        id: "average-precision",
        title: "Precision–recall",
        area_name: "area (AP)",
        axes: ["recall", "precision"],
    },
];

#[component]
pub fn RocCurves(Props { data, threshold }: &Props) -> Html {
    let outlines = use_memo(Rc::clone(data), |data| {
        let curves = data.curves()?.each_ref();
        Some(curves.map(|curve| (AttrValue::from(line(&curve.points)), curve.area)))
    });
    let Some([roc, precision_recall]) = &*outlines else {
        return html! { <p class="caption">{"These curves need cases of both classes."}</p> };
    };
    let now = data.at(*threshold);
    let blind_precision = now.tally().prevalence(1).unwrap_or_default();
    html! {
        <>
            <div class="plots">
                {plot(&PLOTS[0], roc, Some(now.roc_point()), [0.0, 1.0])}
                {plot(&PLOTS[1], precision_recall, now.precision_recall_point(), [blind_precision; 2])}
            </div>
            <p class="caption">
                {"Each curve runs through every threshold, and the dot is yours. The dashed line is blind guessing. AP is average precision."}
            </p>
        </>
    }
}

fn plot(
    plot: &Plot,
    (outline, area): &(AttrValue, f64),
    now: Option<Point>,
    blind: [f64; 2],
) -> Html {
    let [across, up] = plot.axes;
    let place = now.map_or_else(
        || "Nothing is flagged, so there is no precision.".into(),
        |(x, y)| {
            format!(
                "Now: {across} {}, {up} {}",
                format::percent(x),
                format::percent(y)
            )
        },
    );
    let marks = html! {
        <>
            {svg::rectangle("frame", (0.0, 0.0), (1.0, 1.0))}
            {svg::segment("guide dashed", (0.0, 1.0 - blind[0]), (1.0, 1.0 - blind[1]))}
            {svg::path("curve", outline)}
            {now.map(|(x, y)| svg::dot("dot", (x, 1.0 - y)))}
            {svg::label(format!("↑ {up}, 0 to 100%"), (0.0, 0.0), Anchor::Start, svg::ABOVE)}
            {svg::label(format!("{across}, 0 to 100% →"), (1.0, 1.0), Anchor::End, BELOW)}
        </>
    };
    html! {
        <figure class="tone-ink">
            <figcaption>
                <b>{plot.title}</b>{format!(", {} ", plot.area_name)}
                {measure(plot.id, &Ok(*area), &format::index)}
            </figcaption>
            {svg::picture("plot", format!("Curve of {up} against {across}"), marks)}
            <p class="caption">{place}</p>
        </figure>
    }
}
