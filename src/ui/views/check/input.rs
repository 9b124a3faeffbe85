//! The paste box and file picker, with what was understood and what needs an answer.

use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::importer::{Importer, Status, change};
use crate::browser::blob;
use crate::explain::Noun;
use crate::explain::format::count;
use crate::import::{Account, Choice, ORIENTATION, SetAside};
use crate::state::Action;
use crate::ui::asset::failure;
use crate::ui::controls::{Select, alert, button};
use crate::ui::stage::Stage;

const EXAMPLES: [(&str, &str); 4] = [
    ("NumPy", "[[7195  115]\n [ 684  244]]"),
    (
        "R",
        "          Truth\nPrediction cat dog fox\n       cat  28  10  15\n       dog  60  12   4\n       fox  12  28   6",
    ),
    ("Four counts", "TP=579 FP=725 FN=349 TN=6585"),
    (
        "Scores",
        "actual,score\nyes,0.91\nno,0.62\nyes,0.44\nno,0.35\nno,0.2\nno,0.08",
    ),
];
const MOST_BUTTONS: usize = 12;

fn paste(importer: &mut Importer, text: String) {
    match blob(&text, "text/plain").filter(|_| !text.trim().is_empty()) {
        Some(input) => importer.open(input, None),
        None => importer.stop(Status::Idle),
    }
    importer.text = text;
}

pub fn open_file(file: File) {
    change(|importer| importer.open(file.clone().into(), Some(file.name())));
}

fn on_click(apply: impl Fn(&mut Importer) + 'static) -> Callback<MouseEvent> {
    Callback::from(move |_| change(&apply))
}

/// `shown` is the number of the job that gave the results on screen.
pub fn draw(stage: &Stage, importer: &Importer, shown: Option<u32>) -> Html {
    let is_current = shown == Some(importer.job.number);
    let oninput = |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        change(|importer| paste(importer, text));
    };
    let onchange = |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        picker
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(open_file);
        // Choosing the same file again, perhaps after editing it, must read it again.
        picker.set_value("");
    };
    let warm_up = Callback::from(|_: FocusEvent| change(Importer::warm_up));
    let example = |(name, text): (&'static str, &'static str)| {
        button(name, on_click(move |importer| paste(importer, text.into())))
    };
    let earlier = importer
        .earlier
        .as_ref()
        .filter(|job| shown == Some(job.number));
    let still_earlier = html! {
        <p class="caption">
            {"The results shown are still the earlier ones"}
            if let Some(name) = earlier.and_then(|job| job.file_name.as_ref()) { {", from "}<bdi>{name}</bdi> }
            {"."}
        </p>
    };
    let status = match &importer.status {
        Status::Idle => Html::default(),
        Status::Read if !is_current => Html::default(),
        Status::Reading(share) => progress(*share),
        Status::Read => understood(importer),
        Status::Compared => {
            html! { <>{understood(importer)}<div class="buttons">{stage.exit("See them side by side", Action::SwitchTo("compare"))}{keep_earlier()}</div></> }
        }
        Status::Asking => question(&importer.job.account, keep_earlier()),
        Status::Refused(reason) => {
            html! { <>{alert(reason.clone())}{still_earlier}{details(&importer.job.account, true)}if earlier.is_some() { {keep_earlier()} }</> }
        }
        Status::Failed(cause) => html! { <>{reader_failure(cause)}{still_earlier}</> },
        Status::Cancelled => {
            html! { <><p class="notice" role="status">{"Cancelled."}</p>{still_earlier}if is_current { {understood(importer)} }</> }
        }
    };
    html! {
        <div class="input">
            <div class="buttons">
                <h2>{"Paste a matrix or predictions"}</h2>
                <label class="file">{"Open a file"}<input type="file" {onchange} onfocus={&warm_up} /></label>
            </div>
            <textarea aria-label="Paste a matrix or predictions" rows="5" wrap="off" spellcheck="false"
                placeholder="A printout from Python or R, spreadsheet cells, or rows of actual and predicted. Or drop a file."
                value={importer.text.clone()} {oninput} onfocus={&warm_up} />
            if importer.text.is_empty() && importer.status == Status::Idle || EXAMPLES.iter().any(|example| example.1 == importer.text) {
                <div class="buttons examples"><span class="caption">{"Try"}</span>{for EXAMPLES.map(example)}</div>
            }
            {status}
        </div>
    }
}

/// The question or the refusal that a reading has stopped at, if it has.
pub fn obstacle(importer: &Importer) -> Option<Html> {
    match &importer.status {
        Status::Asking => Some(question(&importer.job.account, Html::default())),
        Status::Refused(reason) => Some(alert(reason.clone())),
        Status::Failed(cause) => Some(reader_failure(cause)),
        _ => None,
    }
}

fn reader_failure(cause: &str) -> Html {
    failure(cause.into(), on_click(Importer::begin))
}

fn keep_earlier() -> Html {
    button(
        "Back to the earlier data",
        on_click(|importer| importer.go_back(Status::Read)),
    )
}

fn progress(share: f64) -> Html {
    html! {
        <div class="buttons progress" aria-busy="true">
            <progress aria-label="Reading" max="100" value={count((100.0 * share).round())} />
            {button("Cancel", on_click(|importer| importer.go_back(Status::Cancelled)))}
        </div>
    }
}

fn understood(importer: &Importer) -> Html {
    let account = &importer.job.account;
    let source = importer
        .job
        .file_name
        .as_ref()
        .map(|name| html! { <><b><bdi>{name}</bdi></b>{": "}</> });
    html! {
        <>
            <p class="understood" role="status">{source}{account.notes.join(" ")}</p>
            if let Some(assumption) = &account.assumption {
                <p class="notice">
                    <b>{assumption}</b>{" "}{button("Swap them", on_click(|importer| importer.answer(ORIENTATION, 1)))}
                </p>
            }
            {for account.set_aside.iter().map(set_aside)}
            {details(account, false)}
        </>
    }
}

fn set_aside(group: &SetAside) -> Html {
    let lines: Vec<String> = group.lines.iter().map(|&line| line.to_string()).collect();
    let (label, subject) = if group.rows == 1 {
        ("line", "it")
    } else {
        ("lines", "each")
    };
    let more = if group.rows > lines.len() as u64 {
        ", …"
    } else {
        ""
    };
    let rows = Noun::regular("row").counted(group.rows as f64, "");
    html! { <p class="notice">{format!("Set aside {rows}: {subject} {} ({label} {}{more}).", group.reason, lines.join(", "))}</p> }
}

fn menu(choice: &Choice, label: &str) -> Html {
    let mut options: Vec<AttrValue> = choice
        .options
        .iter()
        .map(|option| option.clone().into())
        .collect();
    let (key, count) = (choice.key.clone(), options.len());
    if choice.chosen.is_none() {
        options.push("choose…".into());
    }
    let on_choose = move |option| {
        if option < count {
            change(|importer| importer.answer(&key, option));
        }
    };
    html! { <Select label={label.to_owned()} {options} chosen={choice.chosen.unwrap_or(count)} {on_choose} /> }
}

fn question(account: &Account, way_out: Html) -> Html {
    let Some(choice) = account.choices.last() else {
        return Html::default();
    };
    let likely = &choice.likely[..choice.likely.len().min(MOST_BUTTONS)];
    let option = |&option: &usize| {
        let key = choice.key.clone();
        button(
            choice.options[option].clone(),
            on_click(move |importer| importer.answer(&key, option)),
        )
    };
    html! {
        <>
            <div class="card asking" data-question={choice.key.clone()}>
                <p role="status"><b>{&choice.prompt}</b></p>
                <div class="buttons">
                    {for likely.iter().map(option)}
                    if likely.len() < choice.options.len() { {menu(choice, "From the full list")} }
                </div>
                {way_out}
            </div>
            {details(account, true)}
        </>
    }
}

/// The choices made so far, and the first rows.
fn details(account: &Account, is_open: bool) -> Html {
    let made = account
        .choices
        .iter()
        .filter(|choice| choice.chosen.is_some());
    html! {
        <>
            <div class="buttons choices">{for made.map(|choice| menu(choice, &choice.prompt))}</div>
            if let [headings, rows @ ..] = &account.preview[..] {
                <details class="panel preview" open={is_open}>
                    <summary>{"The first rows"}</summary>
                    <div class="scroller" role="group" aria-label="The first rows" tabindex="0">
                        <table class="listing">
                            <thead><tr>for heading in headings { <th scope="col">{heading}</th> }</tr></thead>
                            <tbody>for row in rows { <tr>for cell in row { <td>{cell}</td> }</tr> }</tbody>
                        </table>
                    </div>
                </details>
            }
        </>
    }
}
