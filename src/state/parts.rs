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
    Gap,
    Goals,
    Alarms,
    Section,
    Lesson,
    Crowd,
    Profit,
    Precision,
    Recall,
    Specificity,
    F1,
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
    ("gap", Part::Gap),
    ("goals", Part::Goals),
    ("alarms", Part::Alarms),
    ("section", Part::Section),
    ("lesson", Part::Lesson),
    ("crowd", Part::Crowd),
    ("profit", Part::Profit),
    ("precision", Part::Precision),
    ("recall", Part::Recall),
    ("specificity", Part::Specificity),
    ("f1", Part::F1),
];

impl Part {
    /// These are drawn only where `show` names them.
    pub const RATES: [Self; 4] = [Self::Precision, Self::Recall, Self::Specificity, Self::F1];

    /// Of the threshold and matrix views, only the full edition draws these.
    pub const LATE: [Self; 11] = [
        Self::Details,
        Self::Roc,
        Self::Money,
        Self::Boxes,
        Self::Jumps,
        Self::Goals,
        Self::Profit,
        Self::Precision,
        Self::Recall,
        Self::Specificity,
        Self::F1,
    ];

    pub fn id(self) -> &'static str {
        PARTS
            .iter()
            .find(|part| part.1 == self)
            .map_or("", |part| part.0)
    }

    pub fn is_panel(self) -> bool {
        matches!(
            self,
            Self::Details | Self::Roc | Self::Money | Self::Definitions
        )
    }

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
pub struct Parts(u64);

const _: () = assert!(PARTS.len() <= u64::BITS as usize, "each part needs a bit");

impl FromIterator<Part> for Parts {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        Self(
            parts
                .into_iter()
                .fold(0, |bits, part| bits | 1 << part as u32),
        )
    }
}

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
        let panels: Self = PARTS
            .iter()
            .map(|part| part.1)
            .filter(|part| part.is_panel())
            .collect();
        Self(self.0 | other.0 & panels.0)
    }

    pub fn set(&mut self, part: Part, is_in: bool) {
        if self.contains(part) != is_in {
            self.toggle(part);
        }
    }

    pub fn toggle(&mut self, part: Part) {
        self.0 ^= 1 << part as u32;
    }

    pub(super) fn read(params: &Params, key: &str) -> Result<Self, LinkError> {
        let ids = params.get(key).unwrap_or("").split([',']).map(str::trim);
        ids.filter(|id| !id.is_empty())
            .map(|id| choose(key, id, PARTS))
            .collect()
    }

    pub(super) fn write(self, query: &mut Query, key: &str) {
        let chosen = PARTS.iter().filter(|&&(_, part)| self.contains(part));
        let ids: Vec<&str> = chosen.map(|&(id, _)| id).collect();
        if !ids.is_empty() {
            query.literal(key, &ids.join(","));
        }
    }
}
