//! Moving a path's points, where a transform would stretch its stroke too.

use super::geometry::{Area, number};
use crate::text::decimal;

/// From a drawing's own units to the page's pixels. Each pair is across, then down.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub scale: [f64; 2],
    pub offset: [f64; 2],
}

impl Stretch {
    pub fn point(self, x: f64, y: f64) -> (f64, f64) {
        let moved = |axis: usize, value: f64| value * self.scale[axis] + self.offset[axis];
        (moved(0, x), moved(1, y))
    }

    pub fn area(self, area: Area) -> Area {
        let ((left, top), (right, bottom)) = (
            self.point(area.left, area.top),
            self.point(area.right, area.bottom),
        );
        Area {
            left,
            top,
            right,
            bottom,
        }
    }

    pub(super) fn path(self, outline: &str) -> String {
        let mut moved = String::new();
        let mut rest = outline.trim_start();
        while let Some(command) = rest.chars().next() {
            let end = rest[1..]
                .find(char::is_alphabetic)
                .map_or(rest.len(), |end| end + 1);
            let numbers = rest[1..end].replace('-', " -");
            // A path's first point is absolute, in either case.
            let is_absolute = command.is_uppercase() || moved.is_empty();
            let values = numbers
                .split([' ', ','])
                .filter_map(decimal::parse)
                .enumerate();
            let values = values
                .map(|(place, value)| number(self.argument(command, place, value, is_absolute)));
            moved += &format!("{command}{}", values.collect::<Vec<_>>().join(" "));
            rest = &rest[end..];
        }
        moved
    }

    fn argument(self, command: char, place: usize, value: f64, is_absolute: bool) -> f64 {
        let (axis, is_position) = match (command.to_ascii_lowercase(), place % 7) {
            ('h', _) => (0, true),
            ('v', _) => (1, true),
            // An arc has two radii, an angle, two flags and its end.
            ('a', radius @ 0..2) => (radius, false),
            ('a', 2..5) => return value,
            ('a', end) => (end - 5, true),
            _ => (place % 2, true),
        };
        let offset = if is_position && is_absolute {
            self.offset[axis]
        } else {
            0.0
        };
        value * self.scale[axis] + offset
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_move_and_steps_only_stretch() {
        let stretch = Stretch {
            scale: [2.0, 0.5],
            offset: [100.0, 10.0],
        };
        assert_eq!(
            stretch.path("M1 4L3 8v-6h5H0z"),
            "M102 12L106 14v-3h10H100z"
        );
        assert_eq!(
            stretch.path("m1,4a3 4 0 1 0 6-2"),
            "m102 12a6 2 0 1 0 12 -1"
        );
    }
}
