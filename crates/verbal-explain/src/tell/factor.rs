//! The reason for a step that bounds a whole number, such as the divisor.

use alloc::{format, string::ToString, vec};

use verbal_figure::Place;

use super::prose::{Prose, follows, plain, read, working};
use super::reason::{Leaves, Reason};
use super::scene::{Scene, bounded};
use crate::clue::factor::{Factor, Limit, Multiple};
use crate::clue::product::extreme;
use crate::end::End;
use crate::fact::{Predicate, Quantity};
use crate::rule::Rule;

impl Scene<'_> {
    pub(super) fn factor(self, factor: &Factor, leaves: &Leaves) -> Reason {
        let variables = &self.evidence.variables;
        let limits = End::BOTH.map(|end| factor.limit(variables, self.board, end));
        let own = End::BOTH.map(|end| Limit { value: self.extreme(&factor.word, end), shown_by: None });
        let suffices = |limits: &[Limit<'_>; 2]| {
            let range = limits.map(|limit| limit.value);
            if leaves.is_empty() || range[0] > range[1] {
                return range[0] > range[1];
            }
            let possible = factor.possible(variables, self.board, range);
            leaves.iter().all(|&(at, left)| {
                possible.iter().any(|&(it, digits)| it == at && (digits & self.board[at]).is_within(left))
            })
        };
        let used = [[own[0], limits[1]], [limits[0], own[1]]].into_iter().find(suffices).unwrap_or(limits);
        let range = used.map(|limit| limit.value);
        let is_crossed = range[0] > range[1];
        // If the bounds leave room, a contradiction lies in some place that has no digit to suit them.
        let stuck = (leaves.is_empty() && !is_crossed).then(|| factor.possible(variables, self.board, range));
        let stuck = stuck.into_iter().flatten().find(|&(at, digits)| (digits & self.board[at]).is_empty());

        let mut argument = Prose::default();
        for (limit, end) in used.into_iter().zip(End::BOTH).rev() {
            let bound = || bounded(end, self.numeral(limit.value));
            argument = argument.then(
                match limit.shown_by {
                    Some(multiple) => {
                        self.multiple(factor, multiple, end) + ", so " + follows(self.titled(&factor.word), bound())
                    }
                    None if is_crossed => Prose::from("But ") + plain(self.titled(&factor.word), bound()),
                    None if leaves.is_empty() => plain(self.titled(&factor.word), bound()),
                    None => Prose::default(),
                }
                .sentence(),
            );
        }
        let narrowed = if leaves.is_empty() { stuck.as_slice() } else { leaves };
        for multiple in &factor.multiples {
            argument = argument.then(self.times(multiple, range, narrowed));
        }
        if let Some((at, _)) = stuck {
            let verdict = if self.board[at].is_open() { ": no choice fits" } else { ", which does not fit" };
            argument = argument.then((self.choices([at]) + verdict).sentence());
        } else if is_crossed && used.iter().all(|limit| limit.shown_by.is_some()) {
            argument = argument.then("It cannot be both.".into());
        }
        let is_one = |multiple: &Multiple| {
            let product = Quantity::Product(vec![self.word(&factor.word), self.word(&multiple.times)]);
            read(product, Predicate::Equals(self.word(&multiple.row))).unsaid()
        };
        let place = self.titled(&factor.word).to_string();
        Reason {
            seen: Prose::list(factor.multiples.iter().map(is_one), ""),
            nudge: Some(format!("The products are multiples of {place}").into()),
            source: place,
            argument,
            ..Reason::new(Rule::Range, "How large can it be, and how small?")
        }
    }

    fn extreme(self, word: &[Place], end: End) -> u128 {
        extreme(&self.evidence.variables, self.board, word, None, end)
    }

    /// Such as "the 2nd product is 8 × the divisor, and is at most 999".
    fn multiple(self, factor: &Factor, Multiple { times, row }: &Multiple, end: End) -> Prose {
        let so_many =
            Quantity::Product(vec![self.numeral(self.extreme(times, end.other())), self.titled(&factor.word)]);
        let is_known = self.word(times).value().is_some();
        follows(self.titled(row), if is_known { Predicate::Is(so_many) } else { bounded(end.other(), so_many) })
            + " and "
            + plain(self.word(row).called(""), bounded(end, self.numeral(self.extreme(row, end))))
    }

    /// Why the digit that makes a row cannot be as small or as large as it might have been.
    fn times(self, Multiple { times, row }: &Multiple, range: [u128; 2], leaves: &Leaves) -> Prose {
        let [Place::Variable(digit)] = times[..] else { return Prose::default() };
        let digits = self.board[digit.into()];
        if !leaves.iter().any(|&(variable, _)| variable == digit.into()) {
            return Prose::default();
        }
        let misses = |end: End| {
            let limit = self.extreme(row, end);
            let factor = range[end.other() as usize];
            let digit = match end {
                End::Least => digits.iter().filter(|&digit| u128::from(digit) * factor < limit).last(),
                End::Most => digits.iter().find(|&digit| u128::from(digit) * factor > limit),
            };
            let product = Quantity::Product(vec![self.numeral(digit?.into()), self.numeral(factor)]);
            let bound = plain(self.titled(row), bounded(end, self.numeral(limit)));
            Some((bound + ", but " + working(product, self.evidence.variables.base)).sentence())
        };
        End::BOTH.into_iter().filter_map(misses).fold(Prose::default(), Prose::then)
    }
}
