//! `{{low.accuracy}}` in prose: a number computed from the state that `<!-- let low = … -->` names.

use std::collections::HashMap;

use crate::lesson::{Quantity, quantity};
use crate::state::{State, View};

pub fn fill_in(source: &str) -> Result<String, String> {
    let mut views = HashMap::new();
    let mut text = String::new();
    for line in source.lines() {
        let line = replace_numbers(line, &views)?;
        let definition = line
            .strip_prefix("<!-- let ")
            .and_then(|rest| rest.strip_suffix(" -->"));
        match definition.and_then(|definition| definition.split_once(" = ")) {
            Some((name, link)) => {
                let state = State::from_link(link).map_err(|error| format!("{link}: {error}"))?;
                views.insert(name.to_owned(), state.view);
            }
            None => text += &(line + "\n"),
        }
    }
    Ok(text)
}

fn replace_numbers(mut line: &str, views: &HashMap<String, View>) -> Result<String, String> {
    let mut filled = String::new();
    while let Some((before, rest)) = line.split_once("{{") {
        let (expression, after) = rest
            .split_once("}}")
            .ok_or(format!("unclosed {{{{ in: {line}"))?;
        let (quantity, value) = match expression.split_once(" - ") {
            Some((left, right)) => {
                let (quantity, value) = look_up(left, views)?;
                (quantity, value - look_up(right, views)?.1)
            }
            None => look_up(expression, views)?,
        };
        filled = filled + before + &(quantity.format)(value);
        line = after;
    }
    Ok(filled + line)
}

fn look_up(term: &str, views: &HashMap<String, View>) -> Result<(&'static Quantity, f64), String> {
    let (name, id) = term
        .trim()
        .split_once('.')
        .ok_or(format!("write {{{{name.quantity}}}}, not {term}"))?;
    let view = views
        .get(name)
        .ok_or(format!("no <!-- let {name} = … --> comes before {term}"))?;
    let quantity = quantity(id).ok_or(format!("there is no quantity “{id}”"))?;
    let value = quantity
        .of(view)
        .ok_or(format!("{term} is not measurable"))?;
    Ok((quantity, value))
}
