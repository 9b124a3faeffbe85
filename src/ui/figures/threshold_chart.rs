//! Histograms, slider and score curves on one axis.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::per_dataset;
use super::svg::{self, ABOVE, Anchor, BELOW};
use crate::browser::Drag;
use crate::chart::Scale;
use crate::datasets::Dataset;
use crate::explain::format::{count, exact};
use crate::explain::metric_name;
use crate::metrics::{Metric, Outcomes};
use crate::state::{Action, DataSource, Field, Part};
use crate::text::decimal;
use crate::ui::controls::Select;
use crate::ui::drag::drag_area;
use crate::ui::fields::{messages, text_field};
use crate::ui::stage::Stage;
use crate::ui::text::{class_name, class_tone, metric_tone};

const CURVES: [Metric; 2] = [Metric::Accuracy, Metric::Balanced];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub data: Rc<Dataset>,
    pub threshold: f64,
    pub pin: Option<f64>,
    /// Whether the curves are left for a panel.
    #[prop_or_default]
    pub is_calm: bool,
}

pub fn axis_labels(data: &Dataset) -> Html {
    let tick = |value| (data.axis.position(value), exact(value));
    let ticks = svg::ticks(data.axis.ticks(4).into_iter().map(tick));
    html! { <svg class="axis" aria-hidden="true">{ticks}</svg> }
}

pub fn threshold_drag(stage: &Stage, axis: Scale) -> Callback<Drag> {
    stage.dispatch.reform(move |drag: Drag| {
        Action::DragThreshold(axis.snap_to_pixel(axis.value(drag.x), drag.pixels))
    })
}

#[component]
pub fn ThresholdChart(props: &Props) -> Html {
    let Props { stage, data, .. } = props;
    let outlines = use_memo(Rc::clone(data), |data| {
        data.histograms().map(|pair| pair.map(AttrValue::from))
    });
    let on_drag = threshold_drag(stage, data.axis);
    let now = data.at(props.threshold);
    html! {
        <div class="threshold-chart">
            <div class="rule">
                <span>{"Predict “"}{class_name(&data.names, 1)}{"” when the score is "}{comparison(stage, data)}</span>
                {text_field(&stage.editor, Field::Threshold, "Threshold value".into())}
            </div>
            {messages(stage, &|field| field == Field::Threshold)}
            {stage.part(Part::Histogram, || drag_area("histogram", &on_drag, histogram(props, &outlines[usize::from(stage.state.weighs_classes)], &now)))}
            {stage.part(Part::Slider, || slider(stage, data, props.threshold))}
            if !props.is_calm { {stage.part(Part::Curves, || drag_area("curves", &on_drag, curves(props, &now)))} }
            {per_dataset(data, axis_labels)}
        </div>
    }
}

/// The two scores at every threshold, apart from the slider.
#[component]
pub fn ScoreCurves(props: &Props) -> Html {
    let Props {
        stage,
        data,
        threshold,
        ..
    } = props;
    let marks = curves(props, &data.at(*threshold));
    html! { <div>{drag_area("curves", &threshold_drag(stage, data.axis), marks)}{per_dataset(data, axis_labels)}</div> }
}

/// Tools differ on a score that equals the threshold, so imported data lets the reader choose.
fn comparison(stage: &Stage, data: &Dataset) -> Html {
    const RULES: [&str; 2] = ["at least", "above"];
    let source = stage.state.view.scores().map(|view| &view.source);
    if !matches!(source, Some(DataSource::Imported(_))) {
        return RULES[usize::from(data.is_strict)].into();
    }
    let on_choose = stage.dispatch.reform(|rule| Action::SetStrict(rule == 1));
    let options = Vec::from(RULES.map(AttrValue::Static));
    html! { <Select label="Comparison with the threshold" {options} chosen={usize::from(data.is_strict)} {on_choose} /> }
}

fn cursors(props: &Props) -> Html {
    let cursor = |class, threshold| svg::vertical(class, props.data.axis.position(threshold));
    html! {
        <>
            {props.pin.map(|pin| cursor("cursor dashed", pin))}
            {cursor("cursor", props.threshold)}
        </>
    }
}

fn histogram(props: &Props, outlines: &[AttrValue; 2], now: &Outcomes) -> Html {
    let wording = &props.data.wording;
    let x = props.data.axis.position(props.threshold);
    let [negative, positive] = &wording.groups;
    let alarms = wording.false_alarm.counted(now.false_positives, "");
    let (found, missed) = (count(now.true_positives), count(now.false_negatives));
    let captions = [
        format!("{negative}: {alarms}"),
        format!("{positive}: {found} found, {missed} missed"),
    ];
    let description = format!("Scores by class. {}. {}.", captions[1], captions[0]);
    let class = |class: usize| {
        let outline = &outlines[class];
        let bars = [
            svg::path("bars unflagged", outline),
            svg::path_right_of(x, "bars", outline),
        ];
        svg::group(class_tone(class), bars.into_iter().collect())
    };
    let marks = html! {
        <>
            {svg::rectangle("flagged", (x, 0.0), (1.0 - x, 1.0))}
            {class(0)}{class(1)}{cursors(props)}
        </>
    };
    // A crowd beside it gives the counts.
    let has_crowd = props.stage.shows(Part::Crowd) && props.stage.state.view.name() == "threshold";
    let [below, above] = if has_crowd {
        wording.groups.clone()
    } else {
        captions
    };
    let scale = if props.stage.state.weighs_classes {
        "both classes drawn with the same area"
    } else {
        "both classes on one scale"
    };
    html! {
        <>
            {svg::picture("chart", description, marks)}
            <div class="captions" aria-hidden="true">
                <b class="tone-1">{above}</b>
                <b class="tone-0">{below}</b>
                <span>{scale}</span>
            </div>
        </>
    }
}

fn curves(props: &Props, now: &Outcomes) -> Html {
    let x = props.data.axis.position(props.threshold);
    let tally = now.tally();
    let dots = CURVES.into_iter().filter_map(|metric| {
        let dot = svg::dot("dot", (x, 1.0 - metric.of(&tally).ok()?));
        Some(svg::group(metric_tone(metric), dot))
    });
    let marks = html! { <>{cursors(props)}{per_dataset(&props.data, curve_lines)}{for dots}</> };
    svg::picture(
        "chart",
        "Accuracy and balanced accuracy at every threshold",
        marks,
    )
}

fn curve_lines(data: &Dataset) -> Html {
    let curve = |metric: Metric| {
        let outline = data.score_curve(metric).into();
        // Each name goes under its line, unless the other line is there.
        let (x, other) = match metric {
            Metric::Accuracy => (0.74, Metric::Balanced),
            _ => (0.3, Metric::Accuracy),
        };
        let name = data.score_at(metric, x).map(|y| {
            let gap = data.score_at(other, x).map(|other| y - other);
            let is_crowded = y < 0.15 || gap.is_some_and(|gap| (0.0..0.2).contains(&gap));
            let drop = if is_crowded { ABOVE } else { "1.5em" };
            svg::label(metric_name(metric), (x, 1.0 - y), Anchor::Middle, drop)
        });
        svg::group(
            metric_tone(metric),
            html! { <>{svg::path("curve", &outline)}{name}</> },
        )
    };
    html! {
        <>
            {for [0.0, 0.5, 1.0].map(|y| svg::horizontal("guide", y))}
            {svg::label("100%", (1.0, 0.0), Anchor::End, "-0.25em")}
            {svg::label("50%", (1.0, 0.5), Anchor::End, BELOW)}
            {svg::label("0%", (1.0, 1.0), Anchor::End, ABOVE)}
            {for CURVES.map(curve)}
        </>
    }
}

fn slider(stage: &Stage, data: &Rc<Dataset>, threshold: f64) -> Html {
    let set = stage.dispatch.reform(Action::DragThreshold);
    let (axis, data) = (data.reach(), Rc::clone(data));
    // The input takes any value, so that it can hold a typed one. A script's is kept as it is.
    let oninput = set.reform(move |event: InputEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(chart) = input.parent_element().filter(|_| event.is_trusted()) {
            let pixels = f64::from(chart.client_width());
            input.set_value_as_number(axis.snap_to_pixel(input.value_as_number(), pixels));
        }
        input.value_as_number()
    });
    let latest = stage.latest.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        let stride = if event.shift_key() { 1.0 } else { 10.0 };
        let steps = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowRight" | "ArrowUp" => stride,
            "ArrowLeft" | "ArrowDown" => -stride,
            "PageUp" => 100.0,
            "PageDown" => -100.0,
            _ => return,
        };
        event.prevent_default();
        // On a busy page, a key can come before the last change is drawn.
        if let Some(view) = latest.emit(()).view().scores() {
            set.emit(data.stepped(view.threshold, steps));
        }
    });
    html! {
        <input type="range" aria-label="Decision threshold" step="any" {oninput} {onkeydown}
            min={decimal::text(axis.low)} max={decimal::text(axis.high)} value={decimal::text(threshold)} />
    }
}
