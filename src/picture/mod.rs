//! A figure as an SVG file that any program draws alike.
//!
//! Slide programs and librsvg lack `vector-effect`, `paint-order` and modern colours, and differ on
//! nested viewports and relative lengths. So every mark is written flat, in pixels.

mod geometry;
mod outline;
mod paint;
mod shape;
mod text;

pub use outline::Stretch;
pub use paint::{Colour, Paint, Stroke};
pub use text::{Anchor, Run, Type};

use crate::text::escaped;
pub use geometry::Area;
use geometry::number;
pub use shape::Shape;

const MARGIN: f64 = 16.0;
/// The first two have the same widths, and nearly every system has one of them. `check.css` has the same list.
const FONTS: &str = "Arial, 'Liberation Sans', Helvetica, sans-serif";

pub struct Picture {
    /// All that has been drawn.
    extent: Area,
    paper: Option<Colour>,
    shapes: String,
    clips: usize,
    runs: Vec<Run>,
}

impl Picture {
    pub fn new(extent: Area, paper: Option<Colour>) -> Self {
        Self {
            extent,
            paper,
            shapes: String::new(),
            clips: 0,
            runs: Vec::new(),
        }
    }

    pub fn add_shape(&mut self, shape: &Shape, paint: &Paint, clip: Option<Area>) {
        if paint.fill.is_none() && paint.stroke.is_none() {
            return;
        }
        let mut paint = paint.to_svg();
        if let Some(clip) = clip {
            self.clips += 1;
            let (id, window) = (self.clips, Shape::Rectangle(clip, 0.0).to_svg(""));
            self.shapes += &format!("<clipPath id=\"clip{id}\">{window}</clipPath>");
            paint += &format!(" clip-path=\"url(#clip{id})\"");
        } else if let Shape::Rectangle(area, _) = shape {
            self.extent = self.extent.joined(*area);
        }
        self.shapes += &shape.to_svg(&paint);
    }

    /// Text goes over every shape.
    pub fn add_text(&mut self, run: Run) {
        self.extent = self.extent.joined(run.area);
        self.runs.push(run);
    }

    /// The width and the height.
    pub fn size(&self) -> (f64, f64) {
        let whole = |length: f64| (length + 2.0 * MARGIN).ceil();
        (whole(self.extent.width()), whole(self.extent.height()))
    }

    pub fn to_svg(&self, description: &str) -> String {
        let (width, height) = self.size();
        let sheet = Area {
            left: 0.0,
            top: 0.0,
            right: width,
            bottom: height,
        };
        let paper = Shape::Rectangle(sheet, 0.0).to_svg(&Paint::filled(self.paper).to_svg());
        let [width, height, x, y] = [
            width,
            height,
            MARGIN - self.extent.left,
            MARGIN - self.extent.top,
        ]
        .map(number);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>{}</title>\n{paper}\
             <g transform=\"translate({x} {y})\" font-family=\"{FONTS}\">\n{}{}</g>\n</svg>\n",
            escaped::markup(description),
            self.shapes,
            text::to_svg(&self.runs),
        )
    }
}
