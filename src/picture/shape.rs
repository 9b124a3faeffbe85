use super::Stretch;
use super::geometry::{Area, attributes};

pub enum Shape {
    /// With the radius of its corners.
    Rectangle(Area, f64),
    Ellipse(Area),
    Line((f64, f64), (f64, f64)),
    Path(String, Stretch),
}

impl Shape {
    pub(super) fn to_svg(&self, paint: &str) -> String {
        let (tag, geometry) = match *self {
            Self::Rectangle(area, radius) => {
                let (width, height) = (area.width(), area.height());
                let radius = radius.min(width.min(height) / 2.0);
                let corner = attributes(&[("x", area.left), ("y", area.top), ("rx", radius)]);
                (
                    "rect",
                    corner + &attributes(&[("width", width), ("height", height)]),
                )
            }
            Self::Ellipse(area) => {
                let ((x, y), across, down) =
                    (area.centre(), area.width() / 2.0, area.height() / 2.0);
                (
                    "ellipse",
                    attributes(&[("cx", x), ("cy", y), ("rx", across), ("ry", down)]),
                )
            }
            Self::Line((x1, y1), (x2, y2)) => (
                "line",
                attributes(&[("x1", x1), ("y1", y1), ("x2", x2), ("y2", y2)]),
            ),
            Self::Path(ref outline, stretch) => {
                ("path", format!(" d=\"{}\"", stretch.path(outline)))
            }
        };
        format!("<{tag}{geometry}{paint}/>\n")
    }
}
