//! Evaluates what each sentence says, with arithmetic of its own.
//!
//! A step keeps the typed facts that its text is printed from. Each is checked against every choice of the digits that
//! the earlier steps have left. Apart from that, every equation of numbers in the printed text must be true.

use std::collections::BTreeMap;

use verbal::Puzzle;
use verbal::explain::__fact::{Fact, Ground, Predicate, Quantity};
use verbal::explain::{Explanation, Name, Outcome, Step};

/// A fact with more choices of digits than this is passed over.
const MOST_CHOICES: usize = 500;
/// Once a line of the argument has had this many facts evaluated, its later cases are passed over.
const ENOUGH_FACTS: usize = 60;

type Choice = BTreeMap<Name, u128>;

/// What the steps so far have left.
#[derive(Clone)]
pub struct Left {
    digits: BTreeMap<Name, Vec<u128>>,
    base: u128,
    /// Whether two variables must differ, going by the rules: letters, a letter and an unknown digit, unknown digits.
    differ: [bool; 3],
}

fn value(quantity: &Quantity, choice: &Choice) -> u128 {
    match quantity {
        Quantity::Number(number) => *number,
        Quantity::Variable(name, _) => choice[name],
        Quantity::Word(base, digits) => {
            digits.iter().fold(0, |all, digit| all * u128::from(*base) + value(digit, choice))
        }
        Quantity::Sum(parts) => parts.iter().map(|part| value(part, choice)).sum(),
        Quantity::Product(parts) => parts.iter().map(|part| value(part, choice)).product(),
        Quantity::Called(_, inner) => value(inner, choice),
        Quantity::Worked(working, result) => {
            assert_eq!(value(working, choice), value(result, choice), "{quantity}");
            value(result, choice)
        }
    }
}

fn add_names(quantity: &Quantity, names: &mut Vec<Name>) {
    match quantity {
        Quantity::Number(_) => {}
        Quantity::Variable(name, _) => names.extend(Some(name).filter(|name| !names.contains(name))),
        Quantity::Word(_, parts) | Quantity::Sum(parts) | Quantity::Product(parts) => {
            for part in parts {
                add_names(part, names);
            }
        }
        Quantity::Called(_, inner) | Quantity::Worked(inner, _) => add_names(inner, names),
    }
}

fn names_in<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> Vec<Name> {
    use Predicate::{AtLeast, AtMost, EndsIn, EndsOtherwise, Equals, Is, LessThan, MoreThan, Not};
    let mut names = Vec::new();
    for fact in facts {
        add_names(&fact.subject, &mut names);
        if let Equals(it)
        | Is(it)
        | Not(it)
        | AtMost(it)
        | AtLeast(it)
        | LessThan(it)
        | MoreThan(it)
        | EndsIn(it, _)
        | EndsOtherwise(it, _) = &fact.predicate
        {
            add_names(it, &mut names);
        }
        for &(name, _) in &fact.supposing {
            add_names(&Quantity::Variable(name, String::new()), &mut names);
        }
    }
    names
}

fn holds(fact: &Fact, choice: &Choice) -> bool {
    let subject = value(&fact.subject, choice);
    let of = |other| value(other, choice);
    let is_true = match &fact.predicate {
        Predicate::Equals(other) | Predicate::Is(other) => subject == of(other),
        Predicate::Not(other) => subject != of(other),
        Predicate::AtMost(other) => subject <= of(other),
        Predicate::AtLeast(other) => subject >= of(other),
        Predicate::LessThan(other) => subject < of(other),
        Predicate::MoreThan(other) => subject > of(other),
        Predicate::EndsIn(other, modulus) => subject % modulus == of(other) % modulus,
        Predicate::EndsOtherwise(other, modulus) => subject % modulus != of(other) % modulus,
        Predicate::OneOf(numbers) | Predicate::Carries(numbers) | Predicate::WouldBe(numbers) => {
            numbers.contains(&subject)
        }
        Predicate::NoneOf(numbers) | Predicate::Taken(numbers) => !numbers.contains(&subject),
        Predicate::Even => subject.is_multiple_of(2),
        Predicate::Odd => subject % 2 == 1,
    };
    is_true || fact.supposing.iter().any(|(name, digit)| choice[name] != u128::from(*digit))
}

impl Left {
    pub fn at_the_start(puzzle: &Puzzle, explanation: &Explanation) -> Self {
        let rules = &verbal_runtime::figure_of(puzzle).rules;
        let base = u128::from(rules.base);
        let digits =
            explanation.__start().iter().map(|it| (it.name(), it.digits().map(u128::from).collect())).collect();
        let mut left = Self { digits, base, differ: [rules.distinct, rules.exclusive, rules.distinct_unknowns] };
        for name in super::names(puzzle) {
            left.take(name);
        }
        left
    }

    fn must_differ(&self, a: Name, b: Name) -> bool {
        let unknowns = [a, b].iter().filter(|name| matches!(name, Name::Unknown(_))).count();
        a != b && ![a, b].iter().any(|name| matches!(name, Name::Carry { .. })) && self.differ[unknowns]
    }

    fn narrow(&mut self, name: Name, keep: &dyn Fn(u128) -> bool) {
        let digits = self.digits.get_mut(&name).unwrap();
        let before = digits.len();
        digits.retain(|&digit| keep(digit));
        if digits.len() < before {
            self.take(name);
        }
    }

    fn take(&mut self, name: Name) {
        if let [taken] = self.digits[&name][..] {
            let rivals: Vec<Name> =
                self.digits.keys().copied().filter(|&other| self.must_differ(name, other)).collect();
            for rival in rivals {
                self.narrow(rival, &|digit| digit != taken);
            }
        }
    }

    /// Every choice of digits for `names`, unless there are too many. A `free` one may have any digit at all.
    fn choices(&self, names: &[Name], free: Option<Name>) -> Option<Vec<Choice>> {
        names.iter().try_fold(vec![Choice::new()], |choices, &name| {
            let digits = if Some(name) == free { (0..self.base).collect() } else { self.digits[&name].clone() };
            let clashes = |choice: &Choice, digit| {
                choice.iter().any(|(&other, &its)| {
                    its == digit && self.must_differ(name, other) && free.is_none_or(|it| it != name && it != other)
                })
            };
            (choices.len() * digits.len() <= MOST_CHOICES).then_some(())?;
            let longer = choices.iter().flat_map(|choice| {
                let open = digits.iter().filter(move |&&digit| !clashes(choice, digit));
                open.map(move |&digit| choice.clone().into_iter().chain([(name, digit)]).collect())
            });
            Some(longer.collect())
        })
    }

    /// It gives how many facts it has evaluated.
    fn check(&self, step: &Step) -> usize {
        let read: Vec<&Fact> = step.__facts().iter().filter(|fact| fact.ground == Ground::Read).collect();
        let check = |fact: &&Fact| {
            if let Predicate::Taken(digits) = &fact.predicate {
                assert!(
                    digits.iter().all(|digit| self.digits.values().any(|left| *left == [*digit])),
                    "{fact:?}: {step}"
                );
            }
            let premises = if fact.ground == Ground::Plain { &[][..] } else { &read };
            let free = names_in([*fact]).first().copied().filter(|_| fact.ground == Ground::Needed);
            let Some(choices) = self.choices(&names_in(premises.iter().copied().chain([*fact])), free) else {
                return false;
            };
            for choice in choices.iter().filter(|choice| premises.iter().all(|premise| holds(premise, choice))) {
                assert!(holds(fact, choice), "{} {} is false for {choice:?}: {step}", fact.subject, fact.predicate);
            }
            true
        };
        step.__facts().iter().filter(|fact| fact.ground != Ground::Read).filter(check).count()
    }

    /// Checks each step, and gives how many facts that has evaluated.
    pub fn follow(mut self, steps: &[Step]) -> usize {
        let mut checked = 0;
        for step in steps {
            checked += self.check(step);
            match step.outcome() {
                Outcome::Leaves(leaves) => {
                    for left in leaves {
                        self.narrow(left.name(), &|it| left.digits().any(|digit| it == digit.into()));
                    }
                }
                Outcome::Cases(cases) => {
                    for case in cases {
                        let is_supposed = |it| case.suppose().digits().any(|digit| it == u128::from(digit));
                        let mut within = self.clone();
                        within.narrow(case.suppose().name(), &is_supposed);
                        if checked < ENOUGH_FACTS {
                            checked += within.follow(case.steps());
                        }
                    }
                    let is_left =
                        |it| cases.iter().all(|case| case.suppose().digits().all(|digit| it != u128::from(digit)));
                    self.narrow(cases[0].suppose().name(), &is_left);
                }
                _ => {}
            }
        }
        checked
    }
}

/// The equations in a text that have only numbers, such as `8 + carry 1 = 9`, and are false.
pub fn false_equations(text: &str) -> Vec<String> {
    let text = text.replace("carry ", "");
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_sign = |word: &str| ["+", "-", "×", "*", "/", "=", "%", "^", "//"].contains(&word);
    let runs = words.chunk_by(|a, b| is_sign(a) || is_sign(b)).map(|run| run.join(" "));
    let side = |side: &str| {
        let product =
            |term: &str| term.split(" × ").map(|number| number.parse::<u128>().ok()).product::<Option<u128>>();
        side.split(" + ").map(product).sum::<Option<u128>>()
    };
    let is_false = |run: &String| {
        let sides = run.trim_end_matches(['.', ',', ';', ':']).split(" = ").map(side).collect::<Option<Vec<_>>>();
        sides.is_some_and(|sides| sides.iter().any(|side| *side != sides[0]))
    };
    runs.filter(is_false).collect()
}

#[test]
fn a_false_equation_is_found() {
    assert_eq!(false_equations("So A + 5 + 5 = 15, but 5 + carry 1 = 7 and 2 × 3 + 1 = 7."), ["5 + 1 = 7"]);
}
