//! Sees to it that a figure prints as text which is read with no guess.
//!
//! The printer's spacing and signs leave no room for most guesses: it writes `-A`, `A != B` and `A * B`. The rest are
//! about the letters and the words themselves, which no spelling can settle. Such a figure gets the rule `literal`, as
//! in `5▢▢ - 178 = 364 [literal = true]`, under which any text stands.

use alloc::string::ToString;

use verbal_figure::{Claim, Figure, Part, Settings};

use super::{Verdict, attempt, decide, letters};

/// `figure`, with a capital `X` if a small one would pass for the times sign, or else as [`as_typed`] leaves it.
pub(crate) fn canonical(figure: Figure) -> Figure {
    if !needs_a_guess(&figure) {
        return figure;
    }
    let mut capitalized = figure.clone();
    for sign in capitalized.letters.iter_mut().chain(&mut capitalized.unknowns) {
        *sign = match *sign {
            'x' => 'X',
            'х' => 'Х',
            other => other,
        };
    }
    if figure.rules.case_sensitive || needs_a_guess(&capitalized) { literal(figure) } else { capitalized }
}

/// `figure`, under the rule `literal` if its text needs that.
pub(super) fn as_typed(figure: Figure) -> Figure {
    if needs_a_guess(&figure) { literal(figure) } else { figure }
}

fn literal(mut figure: Figure) -> Figure {
    figure.rules.literal = true;
    figure
}

fn needs_a_guess(figure: &Figure) -> bool {
    if figure.rules.literal || is_beyond_doubt(figure) {
        return false;
    }
    let text = figure.to_string();
    let no_rules = Settings::default();
    match decide(&text, attempt(&text, &no_rules), &no_rules, true) {
        Verdict::Stands(Ok(again), offers) => !offers.is_empty() || again.to_string() != text,
        Verdict::Stands(Err(_), _) | Verdict::Yields(..) => true,
    }
}

/// Whether it has none of the things that a guess could be about. That spares most figures a second reading.
fn is_beyond_doubt(figure: &Figure) -> bool {
    let is_plain = |part: &Part| match part {
        Part::Claim(Claim::Chain(_, links)) => links.len() == 1,
        Part::Multiplication(_) | Part::Division(_) | Part::Root(_) => false,
        _ => true,
    };
    figure.letters.iter().chain(&figure.unknowns).all(|&sign| sign.is_ascii() && sign != 'x')
        && figure.parts.iter().all(is_plain)
        && letters::in_most_places(figure).is_none()
}
