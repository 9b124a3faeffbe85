//! The number that a dashboard shows, with the precision that it shows it to.

use super::decimal;

/// What single precision can lose from a score, as PyTorch computes it.
const FLOAT32_NOISE: f64 = 2e-7;
const FLOAT64_NOISE: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reported {
    /// A fraction, even if a percentage was typed.
    pub value: f64,
    /// Decimals of the fraction: `76.2%` has three.
    pub decimals: usize,
    pub significant_digits: usize,
    pub is_percent: bool,
}

/// The number in `tensor(0.75, device='cuda:0')`, `np.float64(0.75)` or `array([0.75])`.
fn unwrapped(text: &str) -> Option<&str> {
    let (name, call) = text.trim().split_once(['('])?;
    let is_name =
        name.as_bytes().first()?.is_ascii_alphabetic() && !name.as_bytes().contains(&b' ');
    let mut arguments = call.strip_suffix(")")?.split([',']);
    let number = arguments.next()?.trim_start_matches(['[', ' ']);
    // Named arguments may follow the number, but a second number may not.
    let is_alone = arguments.all(|argument| argument.split_once(['=']).is_some());
    (is_name && is_alone).then(|| number.trim_end_matches([']', ' ']))
}

impl Reported {
    /// A comma is a decimal mark, and a bare number is a percentage only above 1.
    pub fn read(text: &str) -> Option<Self> {
        let is_kept = |c: &char| !c.is_whitespace();
        let text: String = unwrapped(text)
            .unwrap_or(text)
            .chars()
            .filter(is_kept)
            .map(|c| match c {
                ',' => '.',
                '−' | '–' => '-',
                other => other.to_ascii_lowercase(),
            })
            .collect();
        let number = text.strip_suffix(['%', '％']).unwrap_or(&text);
        let (mantissa, exponent) = number.split_once(['e']).unwrap_or((number, "0"));
        let is_percent = number.len() < text.len() || decimal::parse(number)?.abs() > 1.0;
        let exponent =
            exponent.parse::<i16>().ok().map(i32::from)? - if is_percent { 2 } else { 0 };
        let written_decimals = mantissa
            .split_once(['.'])
            .map_or(0, |(_, fraction)| fraction.len());
        let decimals = (written_decimals as i32 - exponent).clamp(0, 17) as usize;
        let value = decimal::parse(&format!("{mantissa}e{exponent}"))?;
        let digits = mantissa
            .bytes()
            .filter(u8::is_ascii_digit)
            .skip_while(|&digit| digit == b'0')
            .count();
        Some(Self {
            value,
            decimals,
            // A zero is as precise as its decimals: 0.000 says more than 0.
            significant_digits: if value == 0.0 { decimals } else { digits },
            is_percent,
        })
    }

    /// With one digit, nearly any score would pass.
    pub fn is_too_coarse(&self) -> bool {
        self.significant_digits < 2
    }

    /// How far a value may be from the number and still be shown as it.
    pub fn tolerance(&self) -> f64 {
        let may_be_float32 = matches!(self.decimals, 7..=9)
            || (self.decimals > 9 && f64::from(self.value as f32) == self.value);
        0.5 / 10_f64.powi(self.decimals as i32)
            + if may_be_float32 {
                FLOAT32_NOISE
            } else {
                FLOAT64_NOISE
            }
    }
}
