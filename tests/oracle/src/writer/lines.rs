//! A figure on one line.

use super::figures::{Figure, Step};
use super::{Writer, Written};

/// What may stand before and after a puzzle.
const WRAPPERS: [(&str, &str); 14] = [
    ("", ""),
    ("", ""),
    ("1) ", ""),
    ("12. ", "."),
    ("(II) ", ""),
    ("C-3. ", ""),
    ("“", "”"),
    ("【", "。】"),
    ("`", "`"),
    ("$", "$"),
    ("```\n", "\n```"),
    ("", "  # easy"),
    ("", " ← easy"),
    ("• ", ""),
];

impl Writer {
    pub(super) fn on_a_line(&mut self, figure: &Figure) -> Written {
        let working = |steps: &[Step]| -> String {
            steps.iter().flat_map(|step| ["; - ", &step.product.0, " = ", &step.rest]).collect()
        };
        let mut text = match figure {
            Figure::Multiplication { factors: [a, b], rows, total } => {
                let later: String = rows[1..].iter().flat_map(|(row, _)| [" + ", row]).collect();
                format!("{a} * {b} = {};{later} = {total}", rows[0].0)
            }
            Figure::Division([whole, divisor, quotient], steps) => {
                format!("{whole} / {divisor} = {quotient}{}", working(steps))
            }
            Figure::Root(degree, [radicand, root], steps) => match (degree, self.one_in(2)) {
                (2, true) => format!("√{radicand} = {root}{}", working(steps)),
                (2, false) => format!("{radicand} gives square root {root}{}", working(steps)),
                (_, true) => format!("∛{radicand} = {root}{}", working(steps)),
                (_, false) => format!("{radicand} gives cube root {root}{}", working(steps)),
            },
            _ => figure.meaning().concat(),
        };
        for (plain, others) in [("*", &["*", "×", "·", "x"][..]), ("/", &["/", "÷", ":"]), ("-", &["-", "−", "–"])]
        {
            text = text.replace(plain, self.one_of(others));
        }
        let has_keyword = text.contains(" x ") || text.contains("gives");
        text = match self.below(4) {
            0 if !has_keyword => text.replace(' ', ""),
            1 if !has_keyword => super::columns::spaced(&text.replace(' ', "")),
            2 => text.chars().map(full_width).collect(),
            _ => text,
        };
        let may_warn = matches!(figure, Figure::Calculation(..)) && self.one_in(8);
        let (before, after) = if may_warn { ("- ", "") } else { self.one_of(&WRAPPERS) };
        Written {
            text: [before, &text, after].concat(),
            meaning: figure.meaning(),
            may_warn,
            needs_two_empty_lines: false,
        }
    }
}

fn full_width(c: char) -> char {
    if c.is_ascii_graphic() && c != '?' { char::from_u32(u32::from(c) + 0xFEE0).unwrap_or(c) } else { c }
}
