//! Text that can be read in two ways, and the one rule that chooses between them.
//!
//! Text is first read as it stands. Wherever that took a guess, a [`Guess`] has the edits that give the other reading,
//! and the [`Odds`] on it. In `H x C = G#`, the `#` was read as a comment, and the other reading has `□` in its place.
//!
//! | Odds | If the text is refused | If its words' lengths rule it out | Otherwise |
//! |---|---|---|---|
//! | `Faint` | The other is taken, if lengths allow it | The same | The text stands |
//! | `Possible` | The refusal names both | A warning offers the other | The same |
//! | `Even` | The refusal names both | The same | The same |
//! | `Likely` | The other is taken | The same | A warning offers the other |
//! | `Strong` | The other is taken | The same | The same, and a warning offers the text as it stands |
//! | `Certain` | The other is taken | The same | The same |
//!
//! Under the rule `literal` there are no guesses, and the text stands.

mod canonical;
mod data;
mod lengths;
mod letters;
mod padding;
mod pasted;
mod signs;
mod worded;
mod worked;

use alloc::{boxed::Box, format, string::String, string::ToString, vec::Vec};
use core::ops::Range;

use verbal_figure::{Figure, Settings};

pub(crate) use self::canonical::canonical;
pub(crate) use self::data::{Guess, Odds};
pub(crate) use self::letters::fills_most_places;
pub(crate) use self::pasted::bullets;
pub(crate) use self::signs::final_question_mark;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::read::Reading;
use crate::rewritten::Rewritten;
use crate::system::{self, Attempt};
use crate::warning::Warning;

/// Each rewrite takes away its own cause, so this only bounds the work on text that is made to be slow.
const MAX_REWRITES: usize = 8;

/// Looks at a text, and at its figure if it was read.
type TextCheck = fn(&str, Option<&Figure>) -> Option<Guess>;

/// The guesses that show in the text, whether or not it was read.
const ABOUT_A_TEXT: [TextCheck; 4] = [signs::hashes, pasted::notes, pasted::mixed_numbers, signs::stars];

/// The guesses that show in what was read. Those that may give rise to others come first.
const ABOUT_A_FIGURE: [fn(&str, &Figure) -> Option<Guess>; 9] = [
    signs::factorial,
    letters::times,
    worked::semicolons,
    padding::padded,
    letters::lookalikes,
    letters::other_forms,
    letters::blanks,
    worded::values,
    worded::negation,
];

/// The puzzle that `text` is taken for, and the doubts that remain.
pub(crate) fn settle(text: &str, outer: &Settings) -> Result<Reading> {
    let (mut figure, offers) = settle_within(text, attempt(text, outer), outer, MAX_REWRITES)?;
    figure = if offers.is_empty() { canonical(figure) } else { canonical::as_typed(figure) };
    let warning = |Offer { message, span, figure }| Warning { message, span, reading: canonical(figure).to_string() };
    Ok(Reading { figure, warnings: offers.into_iter().map(warning).collect() })
}

/// The refusal that `guesses` call for whatever the text is read as.
pub(crate) fn refuse_even_odds(guesses: &[Guess]) -> Result<()> {
    let even = guesses.iter().find(|guess| guess.odds == Odds::Even);
    even.map_or(Ok(()), |guess| Err(Fault::ambiguous(guess.span.clone(), &guess.message)))
}

/// A reading that was not taken, and that a warning offers.
struct Offer {
    message: String,
    span: Range<usize>,
    figure: Figure,
}

#[expect(clippy::large_enum_variant, reason = "the large one is the usual one, and is never stored")]
enum Verdict {
    Stands(Result<Figure>, Vec<Offer>),
    /// The text gives way to a rewritten one, and may itself be offered.
    Yields(Rewritten, Box<Attempt>, Option<Box<Offer>>),
}

fn settle_within(text: &str, first: Attempt, outer: &Settings, rewrites: usize) -> Result<(Figure, Vec<Offer>)> {
    match decide(text, first, outer, rewrites > 0) {
        Verdict::Stands(figure, offers) => Ok((figure?, offers)),
        Verdict::Yields(rewritten, other, offer) => {
            let settled = settle_within(rewritten.text(), *other, outer, rewrites - 1);
            let (mut figure, mut offers) = settled.map_err(|fault| fault.moved(|span| rewritten.origin(span)))?;
            rewritten.restore(&mut figure);
            for offer in &mut offers {
                offer.span = rewritten.origin(offer.span.clone());
            }
            offers.extend(offer.map(|offer| *offer));
            Ok((figure, offers))
        }
    }
}

/// Reads `text` as it stands, unless that takes a guess at even odds.
fn attempt(text: &str, outer: &Settings) -> Attempt {
    let mut attempt = system::read(text, outer, |_| {});
    if !attempt.is_literal {
        attempt.figure = refuse_even_odds(&attempt.guesses).and(attempt.figure);
    }
    attempt
}

/// Applies the module's table.
fn decide(text: &str, first: Attempt, outer: &Settings, may_yield: bool) -> Verdict {
    let (mut read, guesses) = all_guesses(text, first, outer);
    let is_ruled_out = !guesses.is_empty() && !read.as_ref().is_ok_and(lengths::allow_a_solution);
    let mut offers = Vec::new();
    for Guess { message, span, edits, odds } in guesses {
        if odds == Odds::Even || odds == Odds::Faint && !is_ruled_out {
            continue;
        }
        let rewritten = Rewritten::edited(text, edits);
        let other = attempt(rewritten.text(), outer);
        let is_viable = other.figure.as_ref().is_ok_and(lengths::allow_a_solution);
        let is_taken = match odds {
            Odds::Faint => is_viable,
            Odds::Possible | Odds::Even => false,
            Odds::Likely => is_ruled_out && other.figure.is_ok(),
            Odds::Strong | Odds::Certain => true,
        };
        if is_taken && may_yield {
            let as_it_stands = read.ok().filter(|_| odds == Odds::Strong && !is_ruled_out);
            let offer = as_it_stands.map(|figure| Box::new(Offer { message, span, figure }));
            return Verdict::Yields(rewritten, Box::new(other), offer);
        }
        match other.figure {
            Ok(figure) if is_viable && read.as_ref().is_ok_and(|read| *read != figure) => {
                offers.push(Offer { message, span, figure });
            }
            Ok(figure) if read.is_err() && odds == Odds::Possible => read = Err(both_readings(message, span, figure)),
            _ => {}
        }
    }
    Verdict::Stands(read, offers)
}

fn both_readings(message: String, span: Range<usize>, other: Figure) -> Fault {
    /// A longer reading would bury the message.
    const MAX_QUOTED_BYTES: usize = 120;
    let other = canonical(other).text();
    let is_short = other.len() <= MAX_QUOTED_BYTES && !other.contains('\n');
    Fault::ambiguous(span, if is_short { format!("{message}, as in `{other}`") } else { message })
}

/// What the attempt read, with its own guesses and those that only show afterwards.
fn all_guesses(text: &str, attempt: Attempt, outer: &Settings) -> (Result<Figure>, Vec<Guess>) {
    let Attempt { figure: read, mut guesses, is_literal } = attempt;
    if is_literal {
        // The rule `worked` asks for this rewrite, so it is no guess.
        let worked = read.as_ref().ok().filter(|figure| figure.rules.worked);
        let asked = worked.and_then(|figure| worked::semicolons(text, figure));
        return (read, Vec::from_iter(asked));
    }
    // One letter too many may be the very one in doubt.
    let is_crowded = read.as_ref().is_err_and(|fault| fault.kind() == ParseErrorKind::TooManyLetters);
    let relaxed = (is_crowded && !text.is_ascii()).then(|| system::read(text, outer, |rules| rules.distinct = false));
    let figure = read.as_ref().ok().or(relaxed.as_ref().and_then(|relaxed| relaxed.figure.as_ref().ok()));
    guesses.extend(ABOUT_A_TEXT.iter().filter_map(|find| find(text, read.as_ref().ok())));
    guesses.extend(ABOUT_A_FIGURE.iter().filter_map(|find| find(text, figure?)));
    (read, guesses)
}
