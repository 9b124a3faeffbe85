use crate::metrics::MAX_TOTAL;
use crate::text::read_number;

/// Commas may separate the sizes, or thousands: the number of classes tells which.
pub fn read_sizes(text: &str, classes: usize) -> Option<Vec<f64>> {
    [&[' ', ';'][..], &[' ', ';', ',']]
        .into_iter()
        .find_map(|separators| {
            let pieces = text
                .split(separators)
                .map(|piece| piece.trim_end_matches(','))
                .filter(|piece| !piece.is_empty());
            let whole = |piece| {
                read_number(piece).and_then(|size| {
                    [size.value]
                        .into_iter()
                        .chain(size.alternative)
                        .find(|&size| size >= 0.0 && size.fract() == 0.0)
                })
            };
            let sizes: Vec<f64> = pieces.map(whole).collect::<Option<_>>()?;
            (sizes.len() == classes && sizes.iter().sum::<f64>() <= MAX_TOTAL).then_some(sizes)
        })
}
