//! Finds where conditions and lists end.
//!
//! A comma or `and` may separate conditions or the items of a list: `A is divisible by 2 and 3, B and C are odd`. A
//! *clause* is what stands between two such joints outside any brackets. One that is only a value must be an item.

use alloc::vec::Vec;

use verbal_figure::limits::NESTING;

use super::kind::{Joint, Kind, Token};

/// Those of `tokens` that are in no brackets of their own, with their indices, up to a bracket that closes unopened.
///
/// It also stops where brackets nest deeper than the grammar will go, so that no line takes quadratic time.
pub(crate) fn outermost(tokens: &[Token]) -> impl Iterator<Item = (usize, &Token)> {
    let mut depth = 0_usize;
    let with_depths = tokens.iter().enumerate().map_while(move |(at, token)| {
        depth = (depth + usize::from(token.kind == Kind::Open)).checked_sub(usize::from(token.kind == Kind::Close))?;
        (depth <= NESTING + 1).then_some((depth == 0).then_some((at, token)))
    });
    with_depths.flatten()
}

/// The clause that `tokens` start with.
pub(crate) fn clause(tokens: &[Token]) -> &[Token] {
    let last = outermost(tokens).take_while(|(_, token)| token.kind != Kind::And).last();
    &tokens[..last.map_or(0, |(at, _)| at + 1)]
}

/// What follows the first value of a list at the end of a condition, as in `find A, B and C`.
pub(crate) struct LaterItems {
    /// The tokens of the clauses in a row that are only values, with the joint before each.
    pub len: usize,
    /// They run on into an `are`, and so may be what that is about.
    pub lead_to_a_verb: bool,
}

/// The items that `rest` starts with, each after its joint.
pub(crate) fn later_items(rest: &[Token]) -> LaterItems {
    let mut items = LaterItems { len: 0, lead_to_a_verb: false };
    while rest.get(items.len).is_some_and(Token::joins_items) {
        let next = clause(&rest[items.len + 1..]);
        let ends_value = |token: &Token| token.states_a_condition() || matches!(token.kind, Kind::Goal(_) | Kind::Or);
        match outermost(next).find(|(_, token)| ends_value(token)) {
            None if !next.is_empty() && !opens_conditions(next) => items.len += 1 + next.len(),
            end => {
                items.lead_to_a_verb = end.and_then(|(_, token)| token.verb()).is_some_and(|verb| verb.is_plural);
                break;
            }
        }
    }
    items
}

/// How many of the tokens that `rest` starts with are later items of the list before it, and not of one before `are`.
///
/// The items that `are_its_own` cannot start that second list. There is no answer if the two could part in several places.
pub(crate) fn own_len(rest: &[Token], are_its_own: impl Fn(&[Token]) -> bool) -> Option<usize> {
    let later = later_items(rest);
    if !later.lead_to_a_verb {
        return Some(later.len);
    }
    let joints = outermost(&rest[..later.len]).filter(|(_, token)| token.joins_items());
    let joints: Vec<usize> = joints.map(|(at, _)| at).collect();
    let first = joints.iter().take_while(|&&at| are_its_own(clause(&rest[at + 1..]))).count();
    let is = |nth: usize, joint| rest[joints[nth]].joint == Some(joint);
    let mut breaks = (first..joints.len()).filter(|&nth| is(nth, Joint::CommaAnd));
    match (&joints[first..], breaks.next(), breaks.next()) {
        ([], ..) => Some(later.len),
        (&[only], ..) => Some(only),
        // In `A, B, and C, D and E are odd`, the `, and` may only lead to the last item of the first list.
        (_, Some(nth), None) if nth == 0 || is(nth - 1, Joint::And) || nth + 1 == joints.len() => Some(joints[nth]),
        _ => None,
    }
}

/// The number of tokens in the goal that `tokens` start with, with all its values.
pub(crate) fn goal_len(tokens: &[Token]) -> usize {
    let first = clause(tokens).len();
    first + own_len(&tokens[first..], |_| false).unwrap_or_default()
}

/// Whether `tokens` start with brackets that hold conditions, and not just a value.
pub(crate) fn opens_conditions(tokens: &[Token]) -> bool {
    let mut depth = 0;
    // The depth outside the count that is being passed over. A count is a value, whatever it holds.
    let mut count_ends_at = None;
    for token in tokens {
        depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        match count_ends_at {
            _ if depth <= 0 => break,
            Some(outside) if depth <= outside => count_ends_at = None,
            None if token.kind == Kind::Count => count_ends_at = Some(depth),
            None if token.states_a_condition() => return true,
            Some(_) | None => {}
        }
    }
    false
}
