//! The embed page: pick a figure's parts, preview it, and take it away as a snippet or a picture.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::preview::Preview;
use crate::browser::{SizeWatch, Snapshot, absolute_link, download, site_address};
use crate::explain::format::capitalised;
use crate::state::{Action, LinkLoss, Part, Parts, State, Theme, View};
use crate::ui::controls::{CopyButton, Select, Shared, alert, button, toggle};
use crate::ui::stage::Stage;

const THEMES: [(&str, Option<Theme>); 3] = [
    ("follow the page", None),
    ("light", Some(Theme::Light)),
    ("dark", Some(Theme::Dark)),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub figure: Rc<State>,
}

#[component]
pub fn Embed(Props { stage, figure }: &Props) -> Html {
    let preview = use_node_ref();
    let height = use_state_eq(|| 400);
    let has_failed = use_state_eq(|| false);
    use_effect_with(preview.clone(), {
        let height = height.setter();
        move |preview| {
            let watch = preview.cast::<Element>().map(|preview| {
                SizeWatch::start(&preview.clone(), move || {
                    height.set(preview.scroll_height() + 40)
                })
            });
            move || drop(watch)
        }
    });
    let revise = stage
        .dispatch
        .reform(|figure| Action::Adjust(View::Embed(Rc::new(figure))));
    let save = |label: &'static str, is_png: bool| {
        let (preview, has_failed) = (preview.clone(), has_failed.setter());
        button(
            label,
            Callback::from(move |_| {
                let (preview, has_failed) = (preview.cast::<Element>(), has_failed.clone());
                yew::platform::spawn_local(async move {
                    has_failed.set(save_picture(preview, is_png).await.is_none())
                });
            }),
        )
    };
    let theme = match figure.theme {
        Some(Theme::Light) => "light",
        Some(Theme::Dark) => "dark",
        None => "",
    };
    html! {
        <div class="embedder">
            <div>
                {settings(figure, &revise)}
                <h2>{"For slides"}</h2>
                <div class="buttons">{save("Download SVG", false)}{save("Download PNG", true)}</div>
                if *has_failed { {alert("The browser could not make the picture. Try fewer parts.")} }
                {snippets(figure, *height)}
            </div>
            <div class={classes!("live", theme)} role="group" aria-label="Preview">
                <div ref={preview}><Preview figure={Rc::clone(figure)} on_change={revise} /></div>
            </div>
        </div>
    }
}

async fn save_picture(preview: Option<Element>, is_png: bool) -> Option<()> {
    let snapshot = Snapshot::of(&preview?).ok()?;
    if is_png {
        download("figure.png", &snapshot.png().await.ok()?)
    } else {
        download("figure.svg", &snapshot.svg().ok()?)
    }
}

fn part_name(part: Part) -> String {
    capitalised(match part {
        Part::Model => "model sliders",
        Part::Jumps => "shortcuts",
        Part::Roc => "ROC curves",
        Part::Lead => "first sentence",
        Part::Findings => "explanation",
        Part::Balanced => "balanced accuracy",
        Part::Adjusted => "adjusted score",
        Part::Boxes => "two boxes",
        Part::Working => "arithmetic",
        Part::Details => "more scores",
        Part::Why => "“Why?” links",
        Part::Rows => "first rows",
        Part::Samples => "test sets",
        Part::Dummies => "blind rules",
        Part::Section => "this section",
        Part::Lesson => "the rest of the lesson",
        Part::Input => "paste box",
        plain => plain.id(),
    })
}

fn settings(figure: &Rc<State>, revise: &Callback<State>) -> Html {
    let available = figure.view.parts();
    let choice = |&part: &Part| {
        let kept = available
            .iter()
            .copied()
            .filter(|&other| figure.shows(other) != (other == part));
        let show: Parts = kept.collect();
        // With no part left, the link would mean all of them.
        let revised = State {
            show: if show.is_empty() { figure.show } else { show },
            ..State::clone(figure)
        };
        toggle(
            part_name(part),
            figure.shows(part),
            revise.reform(move |_| revised.clone()),
        )
    };
    let current = Rc::clone(figure);
    let on_choose = revise.reform(move |index: usize| State {
        theme: THEMES[index].1,
        ..State::clone(&current)
    });
    let options = Vec::from(THEMES.map(|theme| AttrValue::Static(theme.0)));
    let chosen = THEMES
        .iter()
        .position(|theme| theme.1 == figure.theme)
        .unwrap_or(0);
    html! {
        <>
            if !available.is_empty() {
                <h2>{"Parts"}</h2>
                <div class="buttons" role="group" aria-label="Parts">{for available.iter().map(choice)}</div>
            }
            <div class="buttons"><Select label="Theme" {options} {chosen} {on_choose} /></div>
        </>
    }
}

fn snippets(figure: &State, height: i32) -> Html {
    let note = match (figure.view.link_loss(), site_address()) {
        (Some(LinkLoss::Everything), _) => {
            return alert(
                "This data is too large for a snippet. Host its file, and name it in the element’s src attribute.",
            );
        }
        (_, None) => Some(
            "This copy was opened from a disk. Put the hosted site’s address in place of “explainer/”.",
        ),
        (Some(LinkLoss::Rows), _) => Some(
            "A snippet carries the matrix, not your rows. To embed those, host their file and add src=\"its address\".",
        ),
        _ => None,
    };
    let site = site_address().unwrap_or_else(|| "explainer/".into());
    // Links hold no quotes or angle brackets. An ampersand could start a character reference.
    let attribute = |text: &str| text.replace('&', "&amp;");
    let (link, site) = (attribute(&figure.to_link()), attribute(&site));
    let framed = attribute(
        &State {
            embed: true,
            ..figure.clone()
        }
        .to_link(),
    );
    let fallback = attribute(&absolute_link(&figure.unfolded().to_link()));
    let element = format!(
        "<script defer src=\"{site}embed.js\"></script>\n<metric-explainer state=\"{link}\"><a href=\"{fallback}\">Open the figure</a></metric-explainer>"
    );
    let frame = format!(
        "<iframe src=\"{site}index.html#/{framed}\" title=\"Interactive figure\" width=\"100%\" height=\"{height}\" loading=\"lazy\"></iframe>"
    );
    let snippet = |title: &'static str, label: &'static str, code: String| {
        html! {
            <div class="snippet">
                <h2>{title}</h2>
                <pre>{&code}</pre>
                <CopyButton {label} text={move |()| Shared::from(code.clone())} />
            </div>
        }
    };
    html! {
        <>
            {note.map(|note| html! { <p class="notice">{note}</p> })}
            {snippet("For a docs page: it resizes, and follows the theme", "Copy the element", element)}
            {snippet("Where scripts are stripped", "Copy the iframe", frame)}
        </>
    }
}
