//! The fenced blocks of `key: value` lines that place figures and exercises.

use super::markdown::Renderer;
use crate::lesson::{Aside, Condition, Exercise, Figure, Operator, Task, quantity};
use crate::state::{State, View};
use crate::text::decimal;

const KEYS: [&str; 10] = [
    "state",
    "origin",
    "caption",
    "question",
    "option",
    "answer",
    "goal",
    "solution",
    "hint",
    "explanation",
];

struct Fields(Vec<(String, String)>);

impl Fields {
    /// An indented line continues the one before.
    fn parse(body: &str) -> Result<Self, String> {
        let body = body.replace("\n  ", " ");
        let field = |line: &str| match line.split_once(": ") {
            Some((key, value)) if KEYS.contains(&key) => Ok((key.into(), value.trim().into())),
            _ => Err(format!(
                "“{line}” does not start with one of: {}",
                KEYS.join(", ")
            )),
        };
        body.lines().map(field).collect::<Result<_, _>>().map(Self)
    }

    fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        let matching = self.0.iter().filter(move |(name, _)| name == key);
        matching.map(|(_, value)| value.as_str())
    }

    fn get(&self, key: &str) -> Result<&str, String> {
        self.all(key).next().ok_or(format!("“{key}:” is missing"))
    }

    fn view(&self, key: &str) -> Result<View, String> {
        let link = self.get(key)?;
        let state = State::from_link(link).map_err(|error| format!("{link}: {error}"))?;
        Ok(state.view)
    }
}

pub fn read(kind: &str, body: &str, renderer: &mut Renderer) -> Result<Aside, String> {
    let fields = Fields::parse(body)?;
    let task = match kind {
        "figure" => return Ok(Aside::Figure(figure(&fields, renderer)?)),
        "guess" => guess(&fields, renderer)?,
        _ => reach(&fields, renderer)?,
    };
    Ok(Aside::Exercise(Exercise {
        question_html: renderer.html(fields.get("question")?)?,
        hint_html: renderer.html(fields.get("hint")?)?,
        explanation_html: renderer.html(fields.get("explanation")?)?,
        task,
    }))
}

fn figure(fields: &Fields, renderer: &mut Renderer) -> Result<Figure, String> {
    if let View::Learn(_) = fields.view("state")? {
        return Err("a lesson cannot be a figure".into());
    }
    let is_measured = match fields.get("origin")? {
        "measured" => true,
        "constructed" => false,
        other => {
            return Err(format!(
                "“origin:” is “{other}”, not measured or constructed"
            ));
        }
    };
    Ok(Figure {
        link: fields.get("state")?.into(),
        is_measured,
        caption_html: renderer.inline_html(fields.get("caption")?)?,
    })
}

fn guess(fields: &Fields, renderer: &mut Renderer) -> Result<Task, String> {
    let options: Vec<String> = fields.all("option").map(String::from).collect();
    let right = fields.get("answer")?;
    let answer = options.iter().position(|option| option == right);
    let reveal = fields.get("state").ok().map(|_| figure(fields, renderer));
    Ok(Task::Guess {
        answer: answer.ok_or(format!("the answer “{right}” is not one of the options"))?,
        options,
        reveal: reveal.transpose()?,
    })
}

fn reach(fields: &Fields, renderer: &mut Renderer) -> Result<Task, String> {
    let goal = fields
        .all("goal")
        .map(condition)
        .collect::<Result<Vec<_>, _>>()?;
    let is_met = |view: View| goal.iter().all(|condition| condition.holds(&view));
    if is_met(fields.view("state")?) {
        return Err("the exercise starts out solved".into());
    }
    if !is_met(fields.view("solution")?) {
        return Err("the solution does not meet the goal".into());
    }
    let figure = figure(fields, renderer)?;
    Ok(Task::Reach { figure, goal })
}

/// `accuracy > 0.95 | Accuracy over 95%`
fn condition(line: &str) -> Result<Condition, String> {
    let malformed = || format!("write a goal as “accuracy > 0.95 | its wording”, not “{line}”");
    let (test, wording) = line.split_once(" | ").ok_or_else(malformed)?;
    let [id, sign, target] = test.split(' ').collect::<Vec<_>>()[..] else {
        return Err(malformed());
    };
    quantity(id).ok_or(format!("there is no quantity “{id}”"))?;
    let (top, bottom) = target.split_once('/').unwrap_or((target, "1"));
    let target = decimal::parse(top)
        .zip(decimal::parse(bottom))
        .map(|(top, bottom)| top / bottom);
    Ok(Condition {
        quantity: id.into(),
        comparison: match sign {
            ">" => Operator::Above,
            "<" => Operator::Below,
            "=" => Operator::Equal,
            _ => return Err(malformed()),
        },
        target: target.ok_or_else(malformed)?,
        wording: wording.into(),
    })
}
