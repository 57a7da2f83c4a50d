//! Random puzzles with properties, alternatives, functions, classes and goals.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{is_small, place, rules, spelled};
use crate::model::CLASS;
use crate::{Case, Chain, Claim, Expression, Rules};

/// Every kind of condition and rule, with no goal.
pub fn conditions() -> impl Strategy<Value = Case> {
    let class = prop::option::weighted(0.2, any::<[Index; 2]>());
    let with_claims = |(rules, distinct_unknowns, class): (Rules, bool, Option<[Index; 2]>)| {
        let ends = class.map(|ends| ends.map(|end| end.index(rules.base.into()) as u8));
        let rules = Rules { distinct_unknowns, class: ends.map(|[a, b]| (a.min(b), a.max(b))), ..rules };
        let unknown = select(if class.is_some() { &['?', CLASS, CLASS][..] } else { &['?'] });
        let value = value(&prop_oneof![8 => place(&rules, 3), 1 => unknown].boxed(), rules.base);
        let claims = prop::collection::vec(claim(&prop_oneof![20 => value.clone(), 1 => count(&value)].boxed()), 1..=2);
        claims.prop_map(move |claims| Case { claims, ..Case::new(Vec::new(), rules.clone()) })
    };
    (rules(2..=10_u8), any::<bool>(), class).prop_flat_map(with_claims).prop_filter("too many assignments", is_small)
}

/// The same, or no condition at all, with `maximize` or `minimize`.
pub fn objectives() -> impl Strategy<Value = Case> {
    let with_objective = |mut case: Case| {
        let objective = (select(&["maximize", "minimize"][..]), value(&place(&case.rules, 4), case.rules.base));
        case.claims.pop();
        objective.prop_map(move |goal| Case { goal: Some(goal), ..case.clone() })
    };
    conditions().prop_flat_map(with_objective).prop_filter("too many assignments", is_small)
}

/// Conditions with `find`.
pub fn questions() -> impl Strategy<Value = Case> {
    conditions().prop_flat_map(|case| {
        let value = value(&select([case.letters(), vec!['1']].concat()).boxed(), case.rules.base);
        let root = (select(&["sqrt", "cbrt"][..]), value.clone())
            .prop_map(|(root, inner)| Expression::Called(root, Box::new(inner)));
        let item = prop_oneof![4 => value.clone(), 1 => root, 1 => count(&value)].boxed();
        let several = prop::collection::vec(item.clone(), 2..=3).prop_map(|items| Expression::Listed("", items));
        let sought = prop_oneof![2 => item, 1 => several];
        sought.prop_map(move |sought| Case { goal: Some(("find", sought)), ..case.clone() })
    })
}

fn claim(value: &BoxedStrategy<Expression>) -> BoxedStrategy<Claim> {
    let compare = |first, relation, second| Claim::Chain(Chain { first, links: vec![(relation, second)] });
    let property = select(&["prime", "square", "cube", "triangular", "odd", "even", "palindrome"][..]);
    let values = |counts| prop::collection::vec(value.clone(), counts);
    let leaf = prop_oneof![
        5 => (value.clone(), property.clone(), any::<[bool; 2]>())
            .prop_map(|(value, property, [holds, as_call])| Claim::Is { value, property, holds, as_call }),
        1 => (values(2..=3), property, any::<bool>())
            .prop_map(|(values, property, holds)| Claim::Are { values, property, holds }),
        2 => (values(1..=2), select(&["divisible by", "a multiple of"][..]), value.clone().prop_map(Box::new), any::<bool>())
            .prop_map(|(values, phrase, divisor, holds)| Claim::Divisible { values, phrase, divisor, holds }),
        1 => (prop::array::uniform3(value.clone()).prop_map(Box::new), any::<bool>())
            .prop_map(|(operands, holds)| Claim::Congruent { operands, holds }),
        4 => (value.clone(), select(&["=", "!=", "<", ">="][..]), value.clone())
            .prop_map(move |(left, relation, right)| compare(left, relation, right)),
        1 => (select(&["sqrt", "cbrt"][..]), value.clone(), value.clone())
            .prop_map(move |(root, left, right)| compare(Expression::Called(root, Box::new(left)), "=", right)),
    ];
    let joined = |inner| {
        let joint = select(&["or", "or", "and"][..]);
        (joint, prop::collection::vec(inner, 2..=3)).prop_map(|(joint, claims)| Claim::Joined(joint, claims))
    };
    leaf.prop_recursive(2, 4, 2, joined).boxed()
}

fn count(value: &BoxedStrategy<Expression>) -> BoxedStrategy<Expression> {
    prop::collection::vec(claim(value), 1..=2).prop_map(Expression::Count).boxed()
}

/// An expression that is small enough to test by trial division.
fn value(place: &BoxedStrategy<char>, base: u8) -> BoxedStrategy<Expression> {
    let word = |places| prop::collection::vec(place.clone(), 1..=places).prop_map(spelled);
    let apply = |(left, operator, right): (Expression, _, _)| left.apply(operator, right);
    let call = |function| move |inner| Expression::Called(function, Box::new(inner));
    let small = prop_oneof![word(1), (word(1), select(&["-", "/"][..]), word(1)).prop_map(apply)].boxed();
    let term = prop_oneof![
        6 => word(3),
        1 => small.clone().prop_map(call("!")),
        1 => word(2).prop_map(|inner| Expression::Negated(Box::new(inner))),
        1 => (word(1), Just("^"), (0..4_u8).prop_map(|times| Expression::Quoted(times.to_string()))).prop_map(apply),
    ]
    .boxed();
    let applied = (term.clone(), select(&["+", "-", "-", "*", "/", "//", "%", "mod"][..]), word(2)).prop_map(apply);
    let point = (select(&["0.5", "1.2", "2.25", "3.0"][..]).prop_map(Expression::Point), Just("*"), word(2));
    let plain = prop_oneof![6 => term, 6 => applied].boxed();
    let plain = if base == 10 { prop_oneof![3 => plain, 1 => point.prop_map(apply)].boxed() } else { plain };
    let called = (select(&["digitsum", "digitsum", "reverse", "reverse", "abs", "|"][..]), plain.clone())
        .prop_map(|(function, inner)| Expression::Called(function, Box::new(inner)));
    let items = (plain.clone(), prop::collection::vec(prop_oneof![2 => word(2), 1 => small], 1..=2));
    let listed = (select(&["min", "max", "gcd", "lcm"][..]), items)
        .prop_map(|(function, (first, later))| Expression::Listed(function, [vec![first], later].concat()));
    prop_oneof![6 => plain, 2 => called, 2 => listed].boxed()
}
