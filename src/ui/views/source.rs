//! Choosing the threshold view's data, and shaping the simulated model.

use yew::prelude::*;

use crate::datasets::Simulation;
use crate::explain::format::{clipped, count, exact, reference_percent};
use crate::state::{Action, DataSource, ThresholdView, View};
use crate::ui::controls::{stepper, toggle};
use crate::ui::slider::{RARITIES, evenly, slider};
use crate::ui::stage::Stage;

const SIZES: &[f64] = &[20.0, 50.0, 100.0, 200.0, 500.0, 1e3, 2e3, 5e3, 1e4, 2e4];

pub fn picker(stage: &Stage, view: &ThresholdView) -> Html {
    let choice = |label: &'static str, is_on, source| {
        toggle(label, is_on, stage.on_click(Action::SwitchData(source)))
    };
    let is_simulated = matches!(view.source, DataSource::Simulated(_));
    html! {
        <div class="buttons sources" role="group" aria-label="Data">
            {choice("Bank calls", view.source == DataSource::Bank, DataSource::Bank)}
            {choice("Make a model", is_simulated, DataSource::Simulated(Simulation::default()))}
            if let Some(own) = &stage.own_scores {
                {toggle(own_label(own), own.source == view.source, stage.on_click(Action::SwitchData(own.source.clone())))}
            } else {
                {stage.exit("Use my data", Action::SwitchTo("check"))}
            }
        </div>
    }
}

fn own_label(own: &ThresholdView) -> String {
    let file = &own.source.dataset().file;
    (file.as_ref()).map_or("Your scores".into(), |file| {
        format!("Yours: {}", clipped(file, 20))
    })
}

pub fn settings(stage: &Stage, view: &ThresholdView) -> Html {
    let DataSource::Simulated(now) = view.source else {
        return Html::default();
    };
    let set = |change: fn(&mut Simulation, f64)| {
        let view = view.clone();
        let send = move |simulation| {
            Action::Adjust(View::Threshold(ThresholdView {
                source: DataSource::Simulated(simulation),
                ..view.clone()
            }))
        };
        stage.on_change(&now, send, change)
    };
    let share = now.share();
    // Few cases cannot hold a small share, so each stop is one that they can.
    let held = |&rarity: &f64| Simulation { rarity, ..now }.share().min(0.5);
    let mut shares: Vec<f64> = RARITIES.iter().map(held).collect();
    shares.dedup();
    let mut names = ["no", "yes"].map(String::from);
    stage.state.words.rename(&mut names);
    let positive = clipped(&names[1], 16);
    let separations = evenly(0, 50, 5.0);
    let redraw = set(|model, _| model.seed += 1.0).reform(|_| 0.0);
    html! {
        <div class="sliders">
            {slider(format!("Share of “{positive}”"), reference_percent(share, share), &shares, share, set(|model, to| model.rarity = to))}
            {slider("Separation", exact(now.separation), &separations, now.separation, set(|model, to| model.separation = to))}
            {slider("Cases", count(now.size), SIZES, now.size, set(|model, to| model.size = to))}
            {stepper(true, "Draw again", redraw)}
        </div>
    }
}

pub fn credit(stage: &Stage, source: &DataSource) -> Html {
    html! {
        <p class="credit">
            if *source == DataSource::Bank {
                {"Measured on held-out calls from "}
                <a href="https://archive.ics.uci.edu/dataset/222/bank+marketing" target="_blank" rel="noreferrer">
                    {"UCI Bank Marketing"}
                </a>
                {" (Moro, Cortez and Rita, 2014; CC BY 4.0)."}
            } else if matches!(source, DataSource::Simulated(_)) {
                {"Constructed: simulated cases, not a trained model."}
            } else if matches!(source, DataSource::Counted(_)) {
                {"From counts in the link. They are exact at each stop of the slider, and every shortcut picks one of those stops."}
            } else if let DataSource::Imported(data) = source && stage.can_leave() && let Some(file) = &data.file {
                {"Your scores, from "}<bdi>{file}</bdi>{"."}
            }
        </p>
    }
}
