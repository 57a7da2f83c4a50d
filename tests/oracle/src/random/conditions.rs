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
        let claims =
            prop::collection::vec(claim(&value(&prop_oneof![8 => place(&rules, 3), 1 => unknown].boxed())), 1..=2);
        claims.prop_map(move |claims| Case { claims, ..Case::new(Vec::new(), rules.clone()) })
    };
    (rules(2..=10_u8), any::<bool>(), class).prop_flat_map(with_claims).prop_filter("too many assignments", is_small)
}

/// The same, or no condition at all, with `maximize` or `minimize`.
pub fn objectives() -> impl Strategy<Value = Case> {
    let with_objective = |mut case: Case| {
        let objective = (select(&["maximize", "minimize"][..]), value(&place(&case.rules, 4)));
        case.claims.pop();
        objective.prop_map(move |goal| Case { goal: Some(goal), ..case.clone() })
    };
    conditions().prop_flat_map(with_objective).prop_filter("too many assignments", is_small)
}

/// Conditions with `find`.
pub fn questions() -> impl Strategy<Value = Case> {
    conditions().prop_flat_map(|case| {
        let sought = value(&select([case.letters(), vec!['1']].concat()).boxed());
        sought.prop_map(move |sought| Case { goal: Some(("find", sought)), ..case.clone() })
    })
}

fn claim(value: &BoxedStrategy<Expression>) -> BoxedStrategy<Claim> {
    let compare = |first, relation, second| Claim::Chain(Chain { first, links: vec![(relation, second)] });
    let property = select(&["prime", "square", "cube", "triangular", "odd", "even"][..]);
    let leaf = prop_oneof![
        5 => (value.clone(), property, any::<[bool; 2]>())
            .prop_map(|(value, property, [holds, as_call])| Claim::Is { value, property, holds, as_call }),
        3 => (value.clone(), select(&["=", "!=", "<", ">="][..]), value.clone())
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

/// An expression that is small enough to test by trial division.
fn value(place: &BoxedStrategy<char>) -> BoxedStrategy<Expression> {
    let word = |places| prop::collection::vec(place.clone(), 1..=places).prop_map(spelled);
    let apply = |(left, operator, right): (Expression, _, _)| left.apply(operator, right);
    let call = |function| move |inner| Expression::Called(function, Box::new(inner));
    let small = prop_oneof![word(1), (word(1), select(&["-", "/"][..]), word(1)).prop_map(apply)];
    let term = prop_oneof![
        6 => word(3),
        1 => small.prop_map(call("!")),
        1 => word(2).prop_map(|inner| Expression::Negated(Box::new(inner))),
        1 => (word(1), Just("^"), (0..4_u8).prop_map(|times| Expression::Quoted(times.to_string()))).prop_map(apply),
    ]
    .boxed();
    let applied = (term.clone(), select(&["+", "-", "-", "*", "/", "//", "%"][..]), word(2)).prop_map(apply).boxed();
    prop_oneof![3 => term, 3 => applied.clone(), 1 => applied.prop_map(call("digitsum"))].boxed()
}
