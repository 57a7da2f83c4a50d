//! Writes random numbers with a letter for each digit.
//!
//! With the key `BLACK HORSE`, for example, `B` is 0 and `E` is 9, so 12 + 34 = 46 would be `LA + CK = KO`.

use rand::seq::SliceRandom;
use verbal_core::DigitSet;
use verbal_figure::Figure;

use crate::examiner::Examiner;
use crate::findings::Cost;
use crate::job::Job;
use crate::numbers::Numbers;
use crate::phrase::{Phrase, capital};
use crate::random::Random;
use crate::writer::{Alphabet, FigureWriter};

/// The sets of numbers that one draw may try, to find one that has all the letters that it needs.
const TRIES: u64 = 200;
/// About as many steps as one such try takes.
const TRYING: u64 = 4000;
/// The letters of a cipher with no key. Those that look like a digit or a sign come last, for the largest bases.
const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWYZIOXΓΔΘΛΞΠΣΦΨΩ";

/// A figure that shows all the letters of any key or secret. It may have several solutions.
pub(crate) fn figure(job: &Job, examiner: &Examiner, random: &mut Random, cost: &mut Cost) -> Option<Figure> {
    let Examiner { rules, key, secret, .. } = examiner;
    let alphabet = alphabet(examiner, random);
    let needed = key.as_ref().or(secret.as_ref());
    let has_letters = |figure: &Figure| {
        needed.is_none_or(|phrase| {
            let held = figure.letters.iter().filter(|&&letter| phrase.position(letter).is_some());
            held.count() == phrase.different_letters().count()
        })
    };
    (0..TRIES).find_map(|_| {
        cost.work += TRYING;
        let figure = Numbers::draw(job, examiner, random)?.write(FigureWriter::in_letters(rules, &alphabet))?;
        (has_letters(&figure) && examiner.is_worth_solving(&figure, cost)).then_some(figure)
    })
}

/// The key; or else the secret's letters, and as many others as it takes, in a random order.
fn alphabet(Examiner { rules, key, secret, .. }: &Examiner, random: &mut Random) -> Alphabet {
    let mut letters: Vec<char> = key.iter().flat_map(Phrase::letters).collect();
    if key.is_none() {
        let is_spare = |&letter: &char| secret.as_ref().is_none_or(|secret| secret.position(letter).is_none());
        let own = secret.iter().flat_map(Phrase::different_letters);
        let own = own.map(|letter| if rules.case_sensitive { letter } else { capital(letter) });
        let mut spare: Vec<char> = LETTERS.chars().filter(is_spare).collect();
        if secret.is_some() {
            // Among letters in sequence, the secret's would stand out.
            let plain = spare.iter().take_while(|letter| !"IOXΓ".contains(**letter)).count();
            spare[..plain].shuffle(random);
        }
        letters.extend(own.chain(spare).take(rules.digits.count_ones() as usize));
        letters.shuffle(random);
    }
    let mut alphabet = [None; 36];
    for (digit, letter) in DigitSet::of(rules.digits).iter().zip(letters) {
        alphabet[usize::from(digit)] = Some(letter);
    }
    alphabet
}
