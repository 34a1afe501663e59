//! Reading a number as a spreadsheet's cell does.

/// A spreadsheet keeps this many digits, so that `5*1.1` is 5.5 and not 5.500000000000001.
const SIGNIFICANT_DIGITS: usize = 15;

/// Works out text such as `12`, `=5*1.1`, `15%` or `0.5 s`, where `unit` is the field's. Returns
/// `None` if the text is not a finite number.
pub fn evaluate(text: &str, unit: &str) -> Option<f64> {
    let text = text.trim().trim_start_matches('=');
    let text = text.strip_suffix(unit).unwrap_or(text);
    let text = text.replace('−', "-").replace('×', "*").replace('÷', "/");
    let calculate = || {
        // A comma could be meant as a decimal point or as a thousands separator.
        let result: f64 =
            exmex::eval_str(&with_fractions(&text)).ok().filter(|_| !text.contains(','))?;
        format!("{result:.*e}", SIGNIFICANT_DIGITS - 1).parse().ok()
    };
    text.replace(' ', "").parse().ok().or_else(calculate).filter(|number: &f64| number.is_finite())
}

/// Writes each percentage as a fraction.
fn with_fractions(text: &str) -> String {
    let parts = text.split_inclusive('%').map(|part| {
        let Some(part) = part.strip_suffix('%') else { return part.to_owned() };
        let is_in_number = |letter: char| letter.is_ascii_digit() || matches!(letter, '.' | ' ');
        let (before, number) = part.split_at(part.trim_end_matches(is_in_number).len());
        format!("{before}({number}/100)")
    });
    parts.collect()
}

#[cfg(test)]
mod tests {
    use super::evaluate;

    #[test]
    fn it_reads_numbers_sums_percentages_and_the_unit() {
        let cases = [
            ("0.123456789012345678", 0.123_456_789_012_345_68),
            ("1e-3", 0.001),
            ("1 000", 1000.0),
            ("5*1.1", 5.5),
            ("= (2 + 3) × −2", -10.0),
            ("1/4", 0.25),
            ("10-4-3", 3.0),
            ("8/4*2", 4.0),
            ("2^3", 8.0),
            ("15%", 0.15),
            ("1/50%", 2.0),
            ("0.5 s", 0.5),
        ];
        for (text, number) in cases {
            assert_eq!(evaluate(text, "s"), Some(number), "{text}");
        }
    }

    #[test]
    fn it_guesses_at_nothing_else() {
        let texts = [
            "", "=", "%", "five", "5*", "*2", "(1", "1)", "()", "1,5", "1/0", "NaN", "inf", "3 hp",
            "é", "1.2.3",
        ];
        for text in texts {
            assert_eq!(evaluate(text, "s"), None, "{text}");
        }
    }
}
