//! The worked arithmetic, in MathML. Each term is its own formula, so that long sums wrap.

use yew::prelude::*;

use super::Subject;
use crate::explain::{Cells, Term, WorkedLine, metric_name, working};
use crate::ui::text::{class_name, metric_tone, toned};

pub fn arithmetic(subject: &Subject) -> Html {
    let lines = working(&subject.tally);
    html! {
        <>
            <h2>{"The arithmetic"}</h2>
            <p class="caption">
                {if lines.is_empty() {
                    "There is nothing to work out."
                } else {
                    "Point at a boxed fraction, or tab to it, to see its cells in the matrix."
                }}
            </p>
            {for lines.iter().map(|line| worked_line(line, subject))}
        </>
    }
}

fn worked_line(line: &WorkedLine, subject: &Subject) -> Html {
    let tone = metric_tone(line.metric);
    html! {
        <div class="worked">
            <p>{toned(tone, metric_name(line.metric))}{" is "}{line.in_words}</p>
            {formula(line.terms.iter().map(|term| outer_term(term, subject)).collect(), line.relation, tone, &line.result)}
        </div>
    }
}

pub fn formula(terms: Html, relation: &'static str, tone: &'static str, result: &str) -> Html {
    html! { <div class="formula">{terms}<span class="result">{relation}{" "}{toned(tone, result)}</span></div> }
}

pub fn plain_term(term: &Term) -> Html {
    html! { <math displaystyle="true">{math(term)}</math> }
}

fn outer_term(term: &Term, subject: &Subject) -> Html {
    let formula = plain_term(term);
    let &Term::Counted(cells, _) = term else {
        return formula;
    };
    let names = &subject.names;
    let (description, caption) = match cells {
        Cells::Accuracy => ("Correct over all".to_owned(), None),
        Cells::Recall(class) => (
            format!("Recall of {}", names[class]),
            Some(class_name(names, class)),
        ),
    };
    let light = &subject.on_light;
    html! {
        <span class="term" tabindex="0" role="group" aria-label={description}
            onmouseenter={light.reform(move |_| Some(cells))} onmouseleave={light.reform(|_| None)}
            onfocus={light.reform(move |_| Some(cells))} onblur={light.reform(|_| None)}>
            {formula}{caption}
        </span>
    }
}

fn math(term: &Term) -> Html {
    let row = |terms: &[Term]| html! { <mrow>{for terms.iter().map(math)}</mrow> };
    match term {
        Term::Number(digits) => html! { <mn>{digits}</mn> },
        Term::Operator(sign) => html! { <mo>{*sign}</mo> },
        Term::Fraction(top, bottom) => html! { <mfrac>{row(top)}{row(bottom)}</mfrac> },
        // A power, because a root sign needs a maths font to stretch.
        Term::Root(degree, terms) => html! {
            <msup><mrow><mo>{"("}</mo>{row(terms)}<mo>{")"}</mo></mrow><mn>{format!("1/{degree}")}</mn></msup>
        },
        Term::Counted(_, fraction) => math(fraction),
    }
}
