//! Parses finite numbers.

/// `text` as a finite number.
#[inline]
pub fn parse_number(text: &str) -> Option<f64> {
    // The first character rules out most names, and also `inf` and `NaN`.
    if !text.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first)) {
        return None;
    }
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

#[inline]
pub fn is_number(text: &str) -> bool {
    // A short integer needs no conversion.
    (matches!(text.len(), 1..20) && text.bytes().all(|byte| byte.is_ascii_digit()))
        || parse_number(text).is_some()
}
