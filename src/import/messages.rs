//! Every refusal and question, and its words.

use serde::{Deserialize, Serialize};

use crate::explain::format::{clipped, exact, percent};
use crate::explain::kind_name;
use crate::fit::Statistic;
use crate::metrics::Kind;

/// The key of the choice that an assumption's "swap" changes.
pub const ORIENTATION: &str = "orientation";
/// The key of the choice of a column to split by.
pub const SPLIT: &str = "split";
pub(super) const ALL_OF_THEM: &str = "All of them, side by side";
const AS_CSV: &str = "Save the actual and predicted columns as CSV, and open that.";
const AGGREGATE: &str = "Count the rows with GROUP BY first, and open the counts.";

/// A number before a name is the line that it stands on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("There is nothing to read: the input is empty.")]
    Empty,
    #[error(
        "No matrix or predictions were found. Paste a square table of counts, rows with an actual and a predicted column, or figures by name, such as “accuracy 0.91, recall 0.26”."
    )]
    NothingFound,
    #[error("The file could not be read: {0}")]
    Unreadable(String),
    #[error("This is {0}, which cannot be read here. {AS_CSV}")]
    OtherFormat(String),
    #[error(
        "This is {0}, which cannot be read here. Paste the matrix as text, or type it into the matrix view."
    )]
    Picture(String),
    #[error(
        "This is a zip archive, or a workbook that is damaged or cut short. Unpack it, or save the sheet again as .xlsx or CSV."
    )]
    DamagedWorkbook,
    #[error(
        "The formulas from row {0} on have no results stored. Open the workbook in a spreadsheet program, save it, and open it here again."
    )]
    UncalculatedFormulas(u64),

    #[error("This is over the limit of 2 GB. {AGGREGATE}")]
    TooLarge,
    #[error(
        "This is over the limit of 50 MB for a workbook, a JSON document or a printout. Save it as CSV or JSON Lines, which may be 2 GB."
    )]
    DocumentTooLarge,
    #[error("This sheet has more than the limit of 20 million cells. {AS_CSV}")]
    TooManyCells,
    #[error("This has more than the limit of 50 million scored rows. {AGGREGATE}")]
    TooManyScores,
    #[error(
        "This has more than the limit of 1,000 classes. If the values are amounts or ids, they are not classes."
    )]
    TooManyClasses,
    #[error(
        "This has more than the limit of 10,000 columns. Save only the actual and predicted ones."
    )]
    TooManyColumns,
    #[error("{} has more than the limit of 100 values to split by. Put its values into bands first, or choose another column.", quote(.0))]
    TooManyParts(String),
    #[error("Line {0} has a field over the limit of 1 MB.")]
    FieldTooLong(u64),
    #[error("Line {0} nests lists or objects past the limit of 64 levels.")]
    TooDeep(u64),
    #[error("The counts add up to more than the limit of 10¹⁵.")]
    TotalTooLarge,
    #[error("A score is beyond ±10¹⁵⁰, which is too large to draw. Take logarithms first.")]
    ScoreTooLarge,

    #[error(
        "A quote on line {0} is never closed, or its field is over the limit of 1 MB. Close or remove the quote."
    )]
    UnclosedQuote(u64),
    #[error("The list on line {0} is never closed. Part of it may not have been copied.")]
    UnclosedList(u64),
    #[error("What starts on line {0} is not valid JSON, or is cut short.")]
    BrokenJson(u64),
    #[error(
        "This printout is abbreviated, so some of its numbers are missing. Save it as CSV, or print it in full. In NumPy, use np.set_printoptions(threshold=sys.maxsize). In R, raise max.print, or print a tibble with n = Inf, width = Inf and a data.table with nrows = Inf."
    )]
    Abbreviated,
    #[error("Spark has shown only the top rows. Print them all, with show(1000, False).")]
    TopRowsOnly,
    #[error(
        "This table goes on in another block of columns, which is missing or does not fit. Paste all of it, or save it as CSV."
    )]
    MissingBlock,
    #[error(
        "This is a stack of matrices, such as multilabel_confusion_matrix gives. Paste one matrix: the output of confusion_matrix."
    )]
    Stack,
    #[error(
        "This is one flat list, which does not say how it folds into rows. Paste the matrix with a row on each line."
    )]
    FlatList,
    #[error(
        "The list on line {0} is worked out by code, which is not run here. Print it, and paste the result."
    )]
    ComputedList(u64),
    #[error("The first list has {0} values and the second has {1}. They must be equally long.")]
    UnequalLists(usize, usize),
    #[error(
        "These factors cannot be cut into their labels. Paste the output of table(actual, predicted)."
    )]
    UncutFactors,

    #[error(
        "This has {0} rows and {1} columns. A confusion matrix is square, unless labels say which classes are left out."
    )]
    NotSquare(usize, usize),
    #[error("Line {line} has {found} numbers, and the first row has {wanted}.")]
    RaggedLine {
        line: u64,
        found: usize,
        wanted: usize,
    },
    #[error("Row {row} of the matrix has {found} numbers, and the first has {wanted}.")]
    RaggedRow {
        row: usize,
        found: usize,
        wanted: usize,
    },
    #[error("Line {}, {}, does not have one number for each column.", .0, quote(.1))]
    BrokenRow(u64, String),
    #[error("{} holds {}, which is not a count or a weight.", if *.0 == 0 { "The text".into() } else { format!("Line {}", .0) }, quote(.1))]
    NotACount(u64, String),
    #[error("Two rows or two columns of this matrix have the same label.")]
    RepeatedLabel,
    #[error(
        "The columns are in another order than the rows, and their labels cannot be told apart. Save the table as CSV."
    )]
    UncutHeader,
    #[error(
        "This has rates beside a column of counts, as a per-class table does. Paste it with its header."
    )]
    RatesBesideCounts,
    #[error("This holds fewer than two classes.")]
    TooFewClasses,
    #[error("{0} is missing. All four of TP, FP, FN and TN are needed.")]
    MissingCount(String),
    #[error("TP, FP, FN and TN are not given equally often. Paste one set of the four.")]
    UnevenCounts,
    #[error(
        "This report is for a multi-label problem, where a case has several classes. The scores here need one class a case."
    )]
    MultiLabel,
    #[error(
        "This gives each class’s hits, but not how often it was predicted. Add a column “predicted” or “FP”, or paste the confusion matrix."
    )]
    NoPredictedCounts,
    #[error("The row {} needs a precision and a recall from 0 to 1, and a number for any support.", quote(.0))]
    BadReportRow(String),
    #[error("The supports add up to {}, but the report’s total is {}. A class is missing, or a number is wrong.", exact(*.0), exact(*.1))]
    SupportsDisagree(f64, f64),

    #[error("The {} is given as {}, but it must be {}.", .0.name(), quote(.1), .0.scale())]
    ImpossibleFigure(Statistic, String),

    #[error("There is a header, but no rows under it.")]
    NoRows,
    #[error(
        "Line {0} is the header again, with its columns in another order. Put them in one order, or open the parts one at a time."
    )]
    ReorderedHeader(u64),
    #[error("No row could be used. Line {0}, for one, {1}.")]
    NoUsableRow(u64, String),
    #[error("Most rows cannot be used. Line {0}, for one, {1}.")]
    FewUsableRows(u64, String),
    #[error(
        "Line {0} does not have a word for each heading, so its columns cannot be told apart. Save the table as CSV, and open that."
    )]
    UncutRow(u64),
    #[error(
        "No column holds the actual classes, and predictions cannot be scored without them. Add a column named “actual”."
    )]
    NoActualColumn,
    #[error(
        "This has counts beside one column of classes. It needs the actual and the predicted classes apart: in a pivot table, move one of them to Columns."
    )]
    NoPredictedColumn,
    #[error("The actual and the predicted classes must be in different columns.")]
    SameColumn,
    #[error("{} holds amounts, not classes, so this looks like a regression. Accuracy needs classes: cut the amounts into bands first.", quote(.0))]
    Regression(String),
    #[error("One score can separate two classes, and there are {}: {}. Add a column of predicted classes, or a probability for each class.", .0.len(), quote_some(.0))]
    ScoreOfManyClasses(Vec<String>),
    #[error("Those rows hold no case with an actual class, a prediction and a count above 0.")]
    NoCases,
}

/// What a label may be, if it is no class.
#[derive(Clone, Copy)]
pub(super) enum NonClass {
    Missing,
    Totals,
    CutShort,
}

/// Lists of names are the options, in order.
pub(super) enum Question<'a> {
    Sheet(Vec<String>),
    Table(Vec<String>),
    Orientation,
    /// The same, of numbers found in a layout that is not known.
    BlockOrientation(u64),
    FirstList,
    MatrixOrLists,
    Masks,
    Thousands(&'a str, [f64; 2]),
    Blanks,
    Kind,
    Margin(&'a str),
    UnnamedMargins,
    ColumnOrder(&'a [&'a String], usize),
    OtherClasses(&'a [&'a String]),
    LastColumns(usize, usize),
    Disagreement(&'a str, f64),
    RowsAreClasses(&'a [String]),
    UnlistedClasses,
    SwappedReport(&'a str),
    Actual(Vec<String>),
    Predicted(usize, Vec<String>, Rivals),
    Weight(Vec<String>),
    /// The number is that of a column which would be among these, but is split by.
    Group(&'a [&'a str], Vec<String>, Option<usize>),
    Split(Vec<String>),
    Positive(&'a str, [&'a str; 2]),
    Scale([f64; 3]),
    Codes(&'a [String], &'a [String], Vec<String>),
    /// A label's key, then its spelling.
    Label(&'a str, &'a str, NonClass),
    Spellings(&'a str, &'a [&'a str]),
    Combinations(&'a str),
    Coverage(&'a [&'a String]),
    Unsummed(u64),
    Ditto(u64),
    AnotherTable(u64),
    Amounts,
    LateScores,
    LateKey(u64, &'a str, bool),
}

#[derive(Clone, Copy)]
pub(super) enum Rivals {
    None,
    Confidence,
    Several,
}

impl Question<'_> {
    /// Its key, its prompt and its options. A settled choice has a short label for a prompt.
    pub fn words(self, is_settled: bool) -> (String, String, Vec<String>) {
        let fixed = |options: &[&str]| options.iter().map(|&option| option.into()).collect();
        let label = |short: &str, long: &str| String::from(if is_settled { short } else { long });
        let sides = || fixed(&["actual classes", "predicted classes"]);
        let plus = |options: Vec<String>, more: &[&str]| [options, fixed(more)].concat();
        let (key, prompt, options): (&str, String, Vec<String>) = match self {
            Self::Sheet(names) => ("sheet", "The workbook has several sheets. Which one?".into(), names),
            Self::Table(names) => ("table", "This holds several results. Which one?".into(), names),
            Self::Orientation => (ORIENTATION, "The rows are".into(), sides()),
            Self::BlockOrientation(line) => (ORIENTATION, format!("The numbers below were found from line {line} on. Their rows are"), sides()),
            Self::FirstList => (ORIENTATION, "The first list is".into(), fixed(&["actual classes", "predictions"])),
            Self::MatrixOrLists => ("shape", "Is this a matrix, or two lists of labels?".into(), fixed(&["A matrix of counts", "Two lists: actual and predicted classes"])),
            Self::Masks => ("masks", "Both sides are tables of labels. If a row is one case with several labels, it cannot be scored here.".into(), fixed(&["They are masks: each entry is a case"])),
            Self::Thousands(text, [whole, decimal]) => ("thousands", format!("{} is", quote(text)), vec![format!("the whole number {}", exact(whole)), format!("the decimal {}", exact(decimal))]),
            Self::Blanks => ("blanks", "A blank cell means".into(), fixed(&["no cases"])),
            Self::Kind => ("kind", "The cells hold".into(), fixed(&Kind::ALL.map(kind_name))),
            Self::Margin(name) => (&format!("margin {name}"), format!("The numbers do not show whether {} is a class. What is it?", quote(name)), fixed(&["A total or a statistic: leave it out", "A class"])),
            Self::UnnamedMargins => ("margins", "The last row and column are sums of the others. What are they?".into(), fixed(&["Totals: leave them out", "A class"])),
            Self::ColumnOrder(names, size) => ("pairing", format!("No row is labelled {}. How do the columns match the rows?", quote_some(names)), fixed(&["In the same order", "By label: those are other classes", "In the opposite order"][..2 + usize::from(size == 2)])),
            Self::OtherClasses(names) => ("other classes", format!("No row is labelled {}, and some rows have no column. Check the table as it was read.", quote_some(names)), fixed(&["It is right: they are all classes"])),
            Self::LastColumns(height, width) => ("last columns", format!("There are {height} rows, and columns for only the first {width}. If the table was wrapped, paste all its blocks."), fixed(&["It is whole: the other classes are never predicted"])),
            Self::Disagreement(said, found) => ("disagreement", format!("The text says {}, but the table as read gives {}. Check that all of it was copied.", quote(said), percent(found)), fixed(&["It is right: score the table"])),
            Self::RowsAreClasses(names) => ("rows", format!("Are {} the classes of one model? Rows of rival models cannot be scored.", quote_some(names)), fixed(&["They are its classes"])),
            Self::SwappedReport(call) => ("swapped", format!("{} seems to give the predictions first. If so, the report’s recalls are really precisions: make it again with the actual classes first.", quote(call)), fixed(&["The actual classes are first: score it"])),
            Self::UnlistedClasses => ("unlisted", "These precisions and recalls do not add up to one prediction for each case. Some classes are left out, or a case can have several, which cannot be scored here.".into(), fixed(&["Some classes are left out: score those listed"])),
            Self::Actual(columns) => ("actual", label("Actual", "Which column holds the actual classes?"), columns),
            Self::Predicted(actual, columns, rivals) => {
                let prompt = match rivals {
                    Rivals::None => "Which column holds the predictions?",
                    Rivals::Confidence => "A confidence is usually that of the predicted class, and cannot be cut at a threshold. Pick this one only if it is always the same class’s score.",
                    Rivals::Several => "Several columns could hold the predictions. Which model should be scored?",
                };
                (&format!("predicted for {actual}"), label("Predicted", prompt), columns)
            }
            Self::Weight(columns) => ("weight", label("Count or weight", "Does a column say how many cases each row stands for?"), plus(columns, &["none: each row is one case"])),
            Self::Split(columns) => (SPLIT, "Split by".into(), [fixed(&["nothing"]), columns].concat()),
            Self::Group(columns, groups, split) => (&split.map_or("group".into(), |column| format!("group without {column}")), format!("The rows differ in {}. Which should be scored?", quote_some(columns)), plus(groups, &[ALL_OF_THEM, "Every row together"])),
            Self::Positive(heading, names) => ("positive", label("A high score means", &format!("Which class does a high {} stand for?", quote(heading))), fixed(&names)),
            Self::Scale(numbers) => {
                let [low, high, middle] = numbers.map(exact);
                let other = format!("Another scale: start in the middle, at {middle}");
                ("scale", format!("The scores run from {low} to {high}, not 0 to 1. What are they?"), fixed(&["Percentages: start at 50", "Logits or margins: start at 0", &other]))
            }
            Self::Codes(actual, predicted, pairings) => ("pairing", format!("The actual classes are {}, but the predictions are {}. How do they pair up?", quote_some(actual), quote_some(predicted)), plus(pairings, &["Take the labels as written"])),
            Self::Label(key, text, other_meaning) => {
                let other = match other_meaning {
                    NonClass::Missing => "A missing value: set its rows aside",
                    NonClass::Totals => "Totals or types: set its rows aside",
                    NonClass::CutShort => "Cut short where the file ends: set its row aside",
                };
                (&format!("label {key}"), format!("What is {}?", quote(text)), fixed(&[other, "A class"]))
            }
            Self::Spellings(key, texts) => (&format!("spelling {key}"), format!("{} each recur in both columns. What are they?", quote_some(texts)), fixed(&["One class", "Different classes"])),
            Self::Combinations(text) => ("combinations", format!("Some cells hold several labels, such as {}. These scores need one class a case.", quote(text)), fixed(&["Count each combination as a class of its own"])),
            Self::Coverage(names) => ("coverage", format!("No probability column was found for {}.", quote_some(names)), fixed(&["The model never predicts them: score it"])),
            Self::Unsummed(line) => ("unsummed", format!("The probabilities on line {line} do not add up to 1. If the columns are different models, pick one under “Predicted”."), fixed(&["They are one model’s classes: take the highest"])),
            Self::Ditto(line) => ("ditto", format!("Line {line} has a count, but its first label is blank. What does that mean?"), fixed(&["The same as the label above", "A missing value: set such rows aside"])),
            Self::AnotherTable(line) => ("another table", format!("Another table starts on line {line}, under a title of its own. If it is another model’s, open the tables one at a time."), fixed(&["They are parts of one test: score them together"])),
            Self::Amounts => ("amounts", "These numbers look like amounts from a regression, where a near miss is no error. Accuracy counts only exact matches.".into(), fixed(&["They are classes: score them"])),
            Self::LateScores => ("late scores", "Further down, the predictions hold fractions. What are they?".into(), fixed(&["Scores", "Classes"])),
            Self::LateKey(line, name, is_weight) => {
                let options = ["Leave it out", "Use it: a row without it counts once"];
                (&format!("late {name}"), format!("The key {} first appears on line {line}.", quote(name)), fixed(&options[..=usize::from(is_weight)]))
            }
        };
        (key.into(), prompt, options)
    }
}

/// A value from the input, quoted and cut to fit in a sentence.
pub(super) fn quote(text: &str) -> String {
    format!("“{}”", clipped(text, 40))
}

pub(super) fn quote_some(texts: &[impl AsRef<str>]) -> String {
    let shown = texts.iter().take(4).map(|text| quote(text.as_ref()));
    let more = (texts.len() > 4).then(|| "…".into());
    shown.chain(more).collect::<Vec<_>>().join(", ")
}
