//! The parts of a view, which a link can pick (`show`) or unfold (`open`).

use super::params::{Choices, LinkError, Params, Query, choose};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Chart,
    Histogram,
    Slider,
    Curves,
    Jumps,
    Tools,
    Matrix,
    Scores,
    Accuracy,
    Balanced,
    Adjusted,
    Reading,
    Boxes,
    Working,
    Details,
    Roc,
    Money,
    Source,
    Model,
    Lead,
    Findings,
    Why,
    Rows,
    Samples,
    Dummies,
    Input,
    Verdict,
    Definitions,
    Report,
    Ranking,
}

const PARTS: &Choices<Part> = &[
    ("chart", Part::Chart),
    ("histogram", Part::Histogram),
    ("slider", Part::Slider),
    ("curves", Part::Curves),
    ("jumps", Part::Jumps),
    ("tools", Part::Tools),
    ("matrix", Part::Matrix),
    ("scores", Part::Scores),
    ("accuracy", Part::Accuracy),
    ("balanced", Part::Balanced),
    ("adjusted", Part::Adjusted),
    ("reading", Part::Reading),
    ("boxes", Part::Boxes),
    ("working", Part::Working),
    ("details", Part::Details),
    ("roc", Part::Roc),
    ("money", Part::Money),
    ("source", Part::Source),
    ("model", Part::Model),
    ("lead", Part::Lead),
    ("findings", Part::Findings),
    ("why", Part::Why),
    ("rows", Part::Rows),
    ("samples", Part::Samples),
    ("dummies", Part::Dummies),
    ("input", Part::Input),
    ("verdict", Part::Verdict),
    ("definitions", Part::Definitions),
    ("report", Part::Report),
    ("ranking", Part::Ranking),
];

impl Part {
    fn group(self) -> Option<Self> {
        match self {
            Self::Histogram | Self::Slider | Self::Curves => Some(Self::Chart),
            Self::Accuracy | Self::Balanced | Self::Adjusted => Some(Self::Scores),
            Self::Lead | Self::Findings => Some(Self::Reading),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Parts(u32);

impl Parts {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, part: Part) -> bool {
        self.0 & (1 << part as u32) != 0
    }

    /// Whether the part is here itself or through its group.
    pub fn covers(self, part: Part) -> bool {
        self.contains(part) || part.group().is_some_and(|group| self.contains(group))
    }

    pub fn with_panels_of(self, other: Self) -> Self {
        let panels = [Part::Details, Part::Roc, Part::Money, Part::Definitions];
        let panels: u32 = panels.iter().map(|&panel| 1 << panel as u32).sum();
        Self(self.0 | other.0 & panels)
    }

    pub fn toggle(&mut self, part: Part) {
        self.0 ^= 1 << part as u32;
    }

    pub(super) fn read(params: &Params, key: &str) -> Result<Self, LinkError> {
        let ids = params.get(key).unwrap_or("").split([',']).map(str::trim);
        ids.filter(|id| !id.is_empty())
            .try_fold(Self(0), |parts, id| {
                Ok(Self(parts.0 | 1 << choose(key, id, PARTS)? as u32))
            })
    }

    pub(super) fn write(self, query: &mut Query, key: &str) {
        let chosen = PARTS.iter().filter(|&&(_, part)| self.contains(part));
        let ids: Vec<&str> = chosen.map(|&(id, _)| id).collect();
        if !ids.is_empty() {
            query.literal(key, &ids.join(","));
        }
    }
}
