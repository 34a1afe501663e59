//! Arithmetic on a designer's numbers, with the result that they would get on paper.

/// Any decimal number of this many digits survives being read as an `f64` and written again.
const SIGNIFICANT_DIGITS: usize = 15;

/// A way to work out a number from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arithmetic {
    /// Multiplies it by this factor.
    Multiply(f64),
    /// Adds this amount, which may be negative.
    Add(f64),
}

impl Arithmetic {
    /// The new number, or `None` if it is not finite. If it must be whole, it is the nearest whole
    /// number, and a half rounds away from zero.
    pub(super) fn result(self, old: f64, is_whole: bool) -> Option<f64> {
        // The true result has no more decimals than this, so any further ones are binary noise.
        // Counting significant digits alone would leave that of 100.1 - 100.
        let (noisy, decimals) = match self {
            Self::Multiply(factor) => (old * factor, decimals(old) + decimals(factor)),
            Self::Add(amount) => (old + amount, decimals(old).max(decimals(amount))),
        };
        if noisy == old {
            return Some(old);
        }
        let exact: f64 = format!("{noisy:.decimals$}").parse().ok()?;
        let short: f64 = format!("{exact:.*e}", SIGNIFICANT_DIGITS - 1).parse().ok()?;
        let new = if is_whole { short.round() } else { short };
        // Adding zero turns -0 into 0.
        new.is_finite().then_some(new + 0.0)
    }
}

/// How many digits follow the point in the shortest spelling of a number.
fn decimals(number: f64) -> usize {
    number.to_string().split_once('.').map_or(0, |(_, digits)| digits.len())
}
