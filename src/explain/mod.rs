//! Numbers turned into sentences and worked steps, as data for the page to draw.

pub mod crowd;
mod finding;
pub mod format;
mod money;
mod names;
mod prose;
mod range;
mod reading;
mod ruler;
mod shown;
mod threshold;
mod topic;
mod words;
mod working;

pub use finding::{Finding, findings};
pub use money::describe_profit;
pub use names::{kind_name, mention, metric_name, opening, why_unmeasurable};
pub use prose::{Prose, Span, Tone, fill, fill_plain, quoted, quoted_list};
pub use range::{range_text, score_range};
pub use reading::{false_alarm_warning, sentence, summary};
pub use ruler::Ruler;
pub use shown::{shown, shown_against};
pub use threshold::{Noun, Wording, describe_goal, describe_move, describe_rule};
pub use topic::Topic;
pub use words::Words;
pub use working::{
    CellRole, Cells, Term, WorkedLine, amount, decimal_term, fraction, one_over, rescaled,
    result_of, sum, working,
};
