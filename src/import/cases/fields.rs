//! A field's bytes as a score, a list of scores or a weight.

use crate::import::number::read_score;
use crate::metrics::MIN_WEIGHT;
use crate::text::read_with_decimal_mark;

/// Adding zero turns −0 into 0, which would otherwise sort apart from it.
#[inline(always)]
pub fn plain_score(bytes: &[u8]) -> Option<f64> {
    let score: f64 = fast_float2::parse(bytes).ok()?;
    score.is_finite().then_some(score + 0.0)
}

#[inline(never)]
pub fn unusual_score(bytes: &[u8], mark: char) -> Option<f64> {
    // Whole files are saved with padding or decimal commas, so those cases must not allocate.
    let mut pointed = [0; 32];
    let copy = pointed.get_mut(..bytes.len()).map(|copy| {
        let as_point = |byte: u8| if byte == mark as u8 { b'.' } else { byte };
        copy.iter_mut()
            .zip(bytes)
            .for_each(|(to, &from)| *to = as_point(from));
        &*copy
    });
    copy.and_then(plain_score)
        .or_else(|| second_of_two(bytes))
        .or_else(|| read_score(str::from_utf8(bytes).ok()?, mark))
}

/// Two classes' probabilities in one cell come with the positive class's second.
fn second_of_two(bytes: &[u8]) -> Option<f64> {
    let mut entries = entries(bytes).skip(1);
    entries.next()?.filter(|_| entries.next().is_none())
}

/// The numbers in a cell such as `[0.2, 0.8]` or `tensor([0.2 0.8])`.
pub fn entries(bytes: &[u8]) -> impl Iterator<Item = Option<f64>> {
    let list = bytes
        .split(|byte| b"[]".contains(byte))
        .nth(1)
        .or_else(|| bytes.strip_prefix(b"("))
        .unwrap_or_default();
    let pieces = list.split(|byte| *byte == b',' || byte.is_ascii_whitespace());
    // NumPy 2 prints `np.float32(0.2)`.
    let number = |piece: &[u8]| {
        plain_score(
            piece
                .rsplit(|byte| b"()".contains(byte))
                .find(|part| !part.is_empty())?,
        )
    };
    pieces.filter(|piece| !piece.is_empty()).map(number)
}

/// The first of the highest scores, if every one could be read.
pub fn position_of_highest(scores: impl Iterator<Item = Option<f64>>) -> Option<usize> {
    let mut best: Option<(usize, f64)> = None;
    for (position, score) in scores.enumerate() {
        let score = score?;
        if best.is_none_or(|best| score > best.1) {
            best = Some((position, score));
        }
    }
    Some(best?.0)
}

/// With no known decimal mark, only a whole number in plain digits can be read.
#[inline]
pub fn read_weight(bytes: &[u8], mark: Option<char>) -> Option<f64> {
    let is_plain = mark == Some('.') || bytes.iter().all(u8::is_ascii_digit);
    let plain = fast_float2::parse::<f64, _>(bytes)
        .ok()
        .filter(|_| is_plain);
    let weight =
        plain.or_else(|| read_with_decimal_mark(str::from_utf8(bytes).ok()?.trim(), mark?))?;
    (weight == 0.0 || (weight >= MIN_WEIGHT && weight.is_finite())).then_some(weight)
}

/// Whether this many rounded probabilities or percentages make a whole.
pub fn is_whole_probability(sum: f64, classes: usize) -> bool {
    let slack = (0.01 + 0.005 * classes as f64).min(0.1);
    (sum - 1.0).abs() <= slack || (sum / 100.0 - 1.0).abs() <= slack
}

/// The position of the 1 in a list that is otherwise zeros.
pub fn hot_position(bytes: &[u8]) -> Option<usize> {
    let list: Vec<f64> = entries(bytes).collect::<Option<_>>()?;
    let zeros = list.iter().filter(|&&entry| entry == 0.0).count();
    list.iter()
        .position(|&entry| entry == 1.0)
        .filter(|_| zeros > 0 && zeros + 1 == list.len())
}
