//! Numbers as text. Rounding never claims a perfect score, a zero or a tie that is not there.

use crate::metrics::{Interval, Metric, TIE, compare};
use crate::text::decimal;

/// Rounds to a whole number of the last decimal place, halves away from zero as by hand.
pub fn in_last_place(value: f64, decimals: usize) -> f64 {
    let scaled = value * 10_f64.powi(decimals as i32);
    // The nudge lifts halves such as 0.1235, which binary stores as 0.12349999…
    let nudge = (scaled.abs() * 4.0 * f64::EPSILON).min(0.01);
    (scaled + nudge.copysign(scaled)).round()
}

/// A fixed number of decimals, with a true minus sign and never "−0".
pub fn fixed(value: f64, decimals: usize) -> String {
    let units = in_last_place(value, decimals);
    let digits = decimal::text(units.abs());
    let mut text = "0".repeat((decimals + 1).saturating_sub(digits.len())) + &digits;
    if decimals > 0 {
        text.insert(text.len() - decimals, '.');
    }
    if units < 0.0 {
        text.insert(0, '−');
    }
    text
}

/// At most this many decimals, without trailing zeros.
pub fn trimmed(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if decimals == 0 {
        return text;
    }
    text.trim_end_matches(['0']).trim_end_matches(['.']).into()
}

fn grouped(mut plain: String) -> String {
    let mut end = plain.bytes().take_while(u8::is_ascii_digit).count();
    while end > 3 {
        end -= 3;
        plain.insert(end, ',');
    }
    plain
}

/// A cell exactly as it is held, with thousands separators.
pub fn cell(value: f64) -> String {
    grouped(decimal::text(value))
}

/// A sum of cells, without the noise that adding decimals leaves (0.1 + 0.2 is 0.3).
pub fn count(value: f64) -> String {
    if value.fract() == 0.0 {
        return cell(value);
    }
    let decimals = 12.0 - value.log10().floor();
    grouped(trimmed(value, decimals.max(1.0) as usize))
}

/// An amount of no particular currency. It has two decimals if any, or as many more as keep it
/// off zero and `other`.
pub fn money_beside(value: f64, other: f64) -> String {
    // Adding decimals leaves noise in proportion to the amounts.
    let noise = TIE * value.abs().max(other.abs()).max(1.0);
    let is_apart = |decimals: &usize| {
        let differs = |from: f64| in_last_place(value, *decimals) != in_last_place(from, *decimals);
        [0.0, other]
            .iter()
            .all(|&from| (value - from).abs() <= noise || differs(from))
    };
    let decimals = match (value - value.round()).abs() <= noise {
        true => 0,
        false => (2..12).find(is_apart).unwrap_or(12),
    };
    let sign = if in_last_place(value, decimals) < 0.0 {
        "−"
    } else {
        ""
    };
    format!("{sign}{}", grouped(fixed(value.abs(), decimals)))
}

pub fn money(value: f64) -> String {
    money_beside(value, value)
}

/// A difference between counts: `+335`, `−12` or `0`.
pub fn change(value: f64) -> String {
    let sign = match value {
        _ if value > 0.0 => "+",
        _ if value < 0.0 => "−",
        _ => "",
    };
    format!("{sign}{}", count(value.abs()))
}

/// The fewest decimals, from `least` up, at which the value does not round onto a landmark.
fn decimals_apart(value: f64, landmarks: &[f64], least: usize) -> usize {
    let is_apart = |decimals| {
        landmarks.iter().all(|&landmark| {
            compare(value, landmark).is_eq()
                || in_last_place(value, decimals) != in_last_place(landmark, decimals)
        })
    };
    (least..12).find(|&d| is_apart(d)).unwrap_or(12)
}

/// One decimal, or as many more as it takes not to read as 0%, 100% or either of `others`.
fn percent_among(value: f64, [one, another]: [f64; 2]) -> String {
    match value {
        _ if value < 1.0 && value > 0.999_999 => ">99.9999%".into(),
        _ if value > 0.0 && value < 0.000_001 => "<0.0001%".into(),
        _ => {
            fixed(
                value * 100.0,
                decimals_apart(value, &[0.0, 1.0, one, another], 3) - 2,
            ) + "%"
        }
    }
}

pub fn percent_beside(value: f64, other: f64) -> String {
    percent_among(value, [other; 2])
}

pub fn percent(value: f64) -> String {
    percent_beside(value, value)
}

/// Like [`percent_beside`], but an exact `50%` needs no decimal.
pub fn reference_percent(value: f64, other: f64) -> String {
    if compare(value, in_last_place(value, 2) / 100.0).is_eq() && value > 0.001 && value < 0.999 {
        fixed(value * 100.0, 0) + "%"
    } else {
        percent_beside(value, other)
    }
}

/// A score from −1 to 1, with `least` decimals or as many more as keep it off 0, ±1 and `other`.
pub fn index_beside(value: f64, other: f64, least: usize) -> String {
    if value < 1.0 && value > 0.999_999 {
        return ">0.999999".into();
    }
    fixed(
        value,
        decimals_apart(value, &[-1.0, 0.0, 1.0, other], least),
    )
}

pub fn index(value: f64) -> String {
    index_beside(value, value, 3)
}

/// A score in its usual form, told apart from its reference point and from `other`.
pub(super) fn score_among(metric: Metric, value: f64, reference: f64, other: f64) -> String {
    match metric {
        Metric::Accuracy | Metric::Balanced | Metric::BalancedOverPresent => {
            percent_among(value, [reference, other])
        }
        _ => index_beside(value, other, 3),
    }
}

pub fn score_beside(metric: Metric, value: f64, other: f64) -> String {
    score_among(metric, value, value, other)
}

pub fn score(metric: Metric, value: f64) -> String {
    score_beside(metric, value, value)
}

pub fn interval(metric: Metric, Interval { low, high }: Interval) -> String {
    let (from, to) = (
        score_beside(metric, low, high),
        score_beside(metric, high, low),
    );
    format!("{from} to {to}")
}

/// A threshold or an axis tick: every digit, and a true minus sign.
pub fn exact(value: f64) -> String {
    let sign = if value < 0.0 { "−" } else { "" };
    format!("{sign}{}", decimal::text(value.abs()))
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Shortens a class name for a tight space.
pub fn clipped(name: &str, most: usize) -> String {
    if name.chars().nth(most).is_none() {
        return name.into();
    }
    name.chars()
        .take(most.saturating_sub(1))
        .chain(['…'])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_imperfect_score_never_reads_as_perfect() {
        assert_eq!(percent(1.0), "100.0%");
        assert_eq!(percent(0.9994), "99.9%");
        assert_eq!(percent(0.9996), "99.96%");
        assert_eq!(percent(0.999_999), "99.9999%");
        assert_eq!(percent(1.0_f64.next_down()), ">99.9999%");
        assert_eq!(index(0.9996), "0.9996");
        assert_eq!(index(1.0_f64.next_down()), ">0.999999");
    }

    #[test]
    fn zero_has_no_sign_and_nothing_else_reads_as_zero() {
        assert_eq!(index(-0.0), "0.000");
        assert_eq!(index(-1e-17), "0.000");
        assert_eq!(index(-0.0002), "−0.0002");
        assert_eq!(percent(0.0), "0.0%");
        assert_eq!(percent(0.0003), "0.03%");
        assert_eq!(percent(1e-15), "<0.0001%");
    }

    #[test]
    fn different_scores_side_by_side_look_different() {
        assert_eq!(percent_beside(0.88721, 0.88735), "88.72%");
        assert_eq!(percent_beside(0.88735, 0.88721), "88.74%");
        assert_eq!(percent_beside(0.5, 0.5 + 1e-14), "50.0%");
        assert_eq!(reference_percent(0.5, 0.7), "50%");
        assert_eq!(reference_percent(1.0 / 3.0, 0.3332), "33.33%");
    }

    #[test]
    fn halves_round_up_as_by_hand() {
        assert_eq!(percent(1.0 / 16.0), "6.3%");
        assert_eq!(percent(247.0 / 2000.0), "12.4%");
        assert_eq!(index(-0.0625), "−0.063");
    }

    #[test]
    fn counts_are_grouped_and_free_of_noise() {
        assert_eq!(count(1e15), "1,000,000,000,000,000");
        assert_eq!(count(0.1 + 0.2), "0.3");
        assert_eq!(count(1234.5), "1,234.5");
        assert_eq!(cell(0.1234), "0.1234");
        assert_eq!(change(-1200.0), "−1,200");
        assert_eq!(trimmed(100.0, 3), "100");
    }
}
