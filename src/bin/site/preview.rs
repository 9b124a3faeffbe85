//! The picture that stands for a page where its link is shared: a crowd of dots, as a PNG.

use metric_explainer::chart::{DOT_RADIUS, HALF_WIDTH};
use metric_explainer::explain::crowd::{bands, layout};
use metric_explainer::state::State;
use regex_lite::Regex;
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::Outcome;

/// The size that Open Graph's readers ask for.
const WIDTH: f32 = 1200.0;
const HEIGHT: f32 = 630.0;
const MARGIN: f32 = 30.0;

/// A colour of the light theme.
fn paint(name: &str) -> Outcome<Paint<'static>> {
    let declared = Regex::new(&format!(r"--{name}: light-dark\(#(\w{{6}})"))?;
    let styles = include_str!("../../../static/styles/base.css");
    let hex = &declared
        .captures(styles)
        .ok_or(format!("base.css has no --{name}"))?[1];
    let [_, red, green, blue] = u32::from_str_radix(hex, 16)?.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, u8::MAX));
    Ok(paint)
}

pub fn png(link: &str) -> Outcome<Vec<u8>> {
    let state = State::from_link(link)?;
    let table = state
        .view
        .table()
        .ok_or(format!("{link} has no matrix to draw"))?;
    let mut picture = Pixmap::new(WIDTH as u32, HEIGHT as u32).ok_or("no size")?;
    let middle = WIDTH / 2.0;
    for (colour, left, right) in [
        ("paper", 0.0, middle),
        ("well", middle, WIDTH),
        ("ink", middle - 2.0, middle + 2.0),
    ] {
        let area = Rect::from_ltrb(left, 0.0, right, HEIGHT).ok_or("no size")?;
        picture.fill_rect(area, &paint(colour)?, Transform::identity(), None);
    }
    let (crowd, room) = (layout(&table), (HEIGHT - MARGIN) / table.size() as f32);
    let zoom = ((middle - MARGIN) / HALF_WIDTH as f32).min((room - MARGIN) / crowd.height as f32);
    let outline = Stroke {
        width: 2.5,
        ..Stroke::default()
    };
    for (row, band) in bands(&table, &table.tally()).into_iter().enumerate() {
        let (pile, [left, right]) = (crowd.piles[band.class], band.sides);
        let scale = zoom * pile.scales[usize::from(state.weighs_classes)] as f32;
        let foot = (row + 1) as f32 * room - (room - MARGIN - zoom * crowd.height as f32) / 2.0;
        let placed = Transform::from_scale(scale, scale).post_translate(middle, foot);
        let colour = paint(&format!("class-{}", band.class % 5))?;
        for dot in 0..pile.dots {
            let is_left = dot < pile.left_of_line(left.cases, right.cases);
            let (x, y) = pile.place(dot, is_left);
            let circle =
                PathBuilder::from_circle(x as f32, y as f32, DOT_RADIUS as f32).ok_or("no size")?;
            picture.stroke_path(&circle, &colour, &outline, placed, None);
            if is_left == left.is_right_answer {
                picture.fill_path(&circle, &colour, FillRule::Winding, placed, None);
            }
        }
    }
    Ok(picture.encode_png()?)
}
