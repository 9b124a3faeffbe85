//! What the words in a heading say about a column or an axis.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Actual,
    Predicted,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Actual => Self::Predicted,
            Self::Predicted => Self::Actual,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Side(Side),
    /// Such as `label`: the actual class, unless another column is more plainly that.
    Label,
    Score,
    /// The model's belief in whichever class it predicted, which is no score of one class.
    Confidence,
    Count,
    Weight,
    /// Names the model, fold or task that a row belongs to.
    Group,
    /// Derived from the others, such as `is_correct`, or a row's id.
    Ignored,
    Unknown,
}

const ACTUAL: &str = "actual actuals act true truth truths groundtruth gt gold golds reference references ref observed obs real expected labeled labelled ytrue ytest truelabel";
const PREDICTED: &str = "pred preds predicted prediction predictions predict ypred yhat fitted got estimate estimated response guess classified inferred predlabel scored forecast output outputs";
/// These name the prediction only when nothing else in the heading names a side.
const WEAKLY_PREDICTED: &str = "response output outputs";
const LABEL: &str = "label labels class classes target targets y outcome";
const SCORE: &str = "score scores prob probs proba probas probability probabilities logit logits logprob logprobs likelihood p";
const GROUP: &str = "model classifier algorithm estimator method fold folds kfold cv resample split run seed task dataset experiment epoch subset set repeat phase partition llm train";
const IGNORED: &str = "correct incorrect match matches error wrong hit misclassified residual index id idx row unnamed";
const FILLER: &str = "id idx index name value values ground is of test val column code str text";

pub fn is_among(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}

/// Lower-case words, split at punctuation, at capitals and between letters and digits.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for c in text.chars() {
        if (c.is_uppercase() && last.is_lowercase()) || c.is_numeric() != last.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        last = c;
    }
    spaced
        .to_lowercase()
        .replace("y hat", "yhat")
        .split_whitespace()
        .map(String::from)
        .collect()
}

pub fn side_of_word(word: &str) -> Option<Side> {
    if is_among(word, ACTUAL) {
        Some(Side::Actual)
    } else {
        is_among(word, PREDICTED).then_some(Side::Predicted)
    }
}

/// The sides that an axis's name mentions, in order: `label_prediction` gives both.
pub fn sides(text: &str) -> Vec<Side> {
    let words = words(text);
    let names_actual = words
        .iter()
        .any(|word| side_of_word(word) == Some(Side::Actual));
    let mut sides = Vec::new();
    for word in &words {
        // “Predicted label” is one axis, and “label, prediction” two.
        let is_label =
            is_among(word, "label labels target ytest") && !names_actual && sides.is_empty();
        let side = side_of_word(word).or(is_label.then_some(Side::Actual));
        sides.extend(side.filter(|side| !sides.contains(side)));
    }
    sides
}

/// Whether any word of a text is in a list.
pub fn mentions(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| is_among(word, list))
}

pub fn names_a_model(heading: &str) -> bool {
    role(heading) == Role::Group
        && mentions(heading, "model classifier algorithm estimator method llm")
}

pub fn names_a_case(heading: &str) -> bool {
    role(heading) == Role::Ignored && mentions(heading, "id idx index row")
}

pub fn is_statistic(label: &str) -> bool {
    let statistics = "accuracy precision recall sensitivity specificity support error errors err rate kappa avg f";
    label.contains('%') || mentions(label, statistics)
}

pub fn role(heading: &str) -> Role {
    if !heading.contains(char::is_alphabetic) {
        return if heading.contains(char::is_numeric) {
            Role::Unknown
        } else {
            Role::Ignored
        };
    }
    let words = words(heading);
    let has = |list| words.iter().any(|word| is_among(word, list));
    let only = |list| {
        !words.is_empty()
            && words
                .iter()
                .all(|word| is_among(word, list) || is_among(word, FILLER))
    };
    let is_target_split = words.first().is_some_and(|word| word == "y") && has("test val valid");
    let is_plainly_predicted = words
        .iter()
        .any(|word| is_among(word, PREDICTED) && !is_among(word, WEAKLY_PREDICTED));
    let is_actual = has(ACTUAL) || (is_target_split && !is_plainly_predicted);
    let is_predicted =
        is_plainly_predicted || (has(WEAKLY_PREDICTED) && !is_actual && !has("target"));
    match (is_actual, is_predicted) {
        // A pivot table's heading names the column whose rows it counted.
        _ if heading.starts_with("Count of ") => Role::Count,
        _ if has("time date timestamp latency duration ms seconds")
            && words.len() > 1
            && (is_actual || is_predicted)
            && !has("label class") =>
        {
            Role::Unknown
        }
        _ if has("confidence conf") || (has(SCORE) && has("max top")) => Role::Confidence,
        // The probability of each row's own class is no score of one class either.
        _ if has(SCORE) && has("true actual gold correct") && has("class label") => {
            Role::Confidence
        }
        _ if has(SCORE) || words == ["decision", "function"] => Role::Score,
        _ if has("correct") && has("label class answer") => Role::Side(Side::Actual),
        (true, true) => Role::Unknown,
        _ if has("correct incorrect match") => Role::Ignored,
        (true, _) => Role::Side(Side::Actual),
        (_, true) => Role::Side(Side::Predicted),
        _ if has(LABEL) => Role::Label,
        _ if has("count counts n freq frequency cnt cases records")
            && only("count counts n freq frequency cnt cases star 1 num number rows records") =>
        {
            Role::Count
        }
        _ if has("weight weights") && only("weight weights sample case") => Role::Weight,
        _ if has(GROUP) && only(&format!("{GROUP} k number no type version")) => Role::Group,
        _ if has(IGNORED) => Role::Ignored,
        _ => Role::Unknown,
    }
}

/// Whether a heading names the actual classes, the predicted ones or a score.
pub fn is_telling(heading: &str) -> bool {
    matches!(role(heading), Role::Side(_) | Role::Label | Role::Score)
}

/// What is left of a heading without its role: `intent` for both `gold_intent` and `pred_intent`.
pub fn subject(heading: &str) -> Vec<String> {
    let is_role = |word: &String| {
        [ACTUAL, PREDICTED, LABEL, SCORE, FILLER]
            .iter()
            .any(|list| is_among(word, list))
    };
    words(heading)
        .into_iter()
        .filter(|word| !is_role(word))
        .collect()
}

/// Whether a heading's word for the actual class has everyday uses too, as in `obs` or `is_true`.
pub fn is_loosely_actual(heading: &str) -> bool {
    mentions(heading, "is act obs ref reference real expected")
}

pub fn is_weakly_predicted(heading: &str) -> bool {
    is_among(&heading.to_lowercase(), WEAKLY_PREDICTED)
}

/// What a score's heading says beyond being a score: `no` for `prob_no`, `true` for `P(True)`.
pub fn scored_class(heading: &str) -> Vec<String> {
    let is_role = |word: &String| {
        [PREDICTED, LABEL, SCORE, "of is"]
            .iter()
            .any(|list| is_among(word, list))
    };
    let mut words = words(heading);
    let leading = words.iter().take_while(|word| is_role(word)).count();
    let trailing = words[leading..]
        .iter()
        .rev()
        .take_while(|word| is_role(word))
        .count();
    words.truncate(words.len() - trailing);
    words.split_off(leading)
}

/// Splits `Actual 0` or `spam (pred)` into its side and its class.
pub fn strip_side(label: &str) -> (Option<Side>, &str) {
    let is_break = |c: char| !c.is_alphanumeric();
    let side_of = |word: &str| side_of_word(&word.to_lowercase());
    let end = label.find(|c: char| !c.is_alphabetic()).unwrap_or(0);
    let rest = label[end..].trim_start_matches([' ', '_', ':', '=', '.']);
    let bracketed = rest
        .strip_prefix('(')
        .and_then(|inside| inside.strip_suffix(')'));
    let rest = bracketed.or(rest.strip_prefix("as ")).unwrap_or(rest);
    if let Some(side) = side_of(&label[..end]).filter(|_| !rest.is_empty()) {
        return (Some(side), rest);
    }
    match label.trim_end_matches(is_break).rsplit_once(is_break) {
        Some((class, word)) if side_of(word).is_some() => {
            (side_of(word), class.trim_end_matches(is_break))
        }
        _ => (None, label),
    }
}
