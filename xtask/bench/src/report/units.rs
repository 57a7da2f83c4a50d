//! Numbers and text as a table shows them.

use unicode_width::UnicodeWidthChar;

pub fn geometric_mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let logarithms: Vec<f64> = values.into_iter().filter(|&value| value > 0.0).map(f64::ln).collect();
    (!logarithms.is_empty()).then(|| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
}

/// The unit that suits `seconds`, and how many of it they are.
pub fn in_unit(seconds: f64) -> (f64, &'static str) {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size * 0.9995).unwrap_or((1e-9, "ns"));
    (seconds / size, unit)
}

pub fn time(seconds: f64) -> String {
    let (amount, unit) = in_unit(seconds);
    format!("{} {unit}", three_digits(amount))
}

pub fn ratio(ratio: f64) -> String {
    three_digits(ratio) + "×"
}

pub fn whole(number: f64) -> String {
    let digits = format!("{number:.0}");
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}

fn three_digits(number: f64) -> String {
    match number {
        ..9.995 => format!("{number:.2}"),
        9.995..99.95 => format!("{number:.1}"),
        _ => whole(number),
    }
}

/// A puzzle on one short line.
pub fn one_line(puzzle: &str) -> String {
    let rows = puzzle.lines().map(str::trim).filter(|row| !row.starts_with("--"));
    abridged(&rows.collect::<Vec<_>>().join(" | "), 36)
}

/// As much of `text` as fits in so many cells of a terminal.
pub fn abridged(text: &str, cells: usize) -> String {
    let mut used = 0;
    let cut = text.char_indices().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used >= cells
    });
    cut.map_or(text.into(), |(at, _)| format!("{}…", &text[..at]))
}

#[test]
fn times_have_three_digits_and_a_unit() {
    assert_eq!([4.2e-8, 9.9996e-7, 0.012_34, 1234.0].map(time), ["42.0 ns", "1.00 µs", "12.3 ms", "1,234 s"]);
}
