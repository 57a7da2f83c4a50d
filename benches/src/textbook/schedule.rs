//! Lists the steps of the textbook method for one puzzle.

use verbal_syntax::{Condition, Op, Operator, Place, Relation, Statement};

pub(super) enum Step {
    Try {
        variable: usize,
    },
    /// Takes the one digit that, added with this sign to the carry and the rest of the column, balances it.
    Compute {
        variable: usize,
        sign: i64,
        others: Column,
    },
    /// Checks a column of a sum, and carries.
    Carry(Column),
    NoCarry,
    /// Checks that both sides are the same in the lowest columns.
    Agree {
        condition: Condition,
        columns: usize,
    },
    Verify(Condition),
}

/// One column of a sum, with the right-hand side negated.
#[derive(Clone, Default)]
pub(super) struct Column {
    printed: i64,
    /// Each variable, and how often it is added.
    terms: Vec<(usize, i64)>,
}

impl Column {
    pub fn total(&self, digits: &[u8]) -> i64 {
        self.terms.iter().fold(self.printed, |total, &(variable, times)| total + times * i64::from(digits[variable]))
    }

    fn add(&mut self, place: Place, sign: i64) {
        match place {
            Place::Digit(digit) => self.printed += sign * i64::from(digit),
            Place::Variable(variable) => match self.terms.iter_mut().find(|term| term.0 == usize::from(variable)) {
                Some(term) => term.1 += sign,
                None => self.terms.push((variable.into(), sign)),
            },
        }
    }
}

pub(super) fn steps(statement: &Statement) -> Vec<Step> {
    columns_of_a_sum(statement).map_or_else(|| any_puzzle(statement), |columns| sum(statement, columns))
}

fn sum(statement: &Statement, columns: Vec<Column>) -> Vec<Step> {
    let (mut steps, mut is_known) = (Vec::new(), vec![false; statement.domains.len()]);
    for column in columns {
        let mut new = column.terms.clone();
        new.retain(|&(variable, _)| !std::mem::replace(&mut is_known[variable], true));
        let computed = new.iter().rposition(|(_, times)| times.abs() == 1).map(|at| new.remove(at));
        steps.extend(new.iter().map(|&(variable, _)| Step::Try { variable }));
        if let Some((variable, sign)) = computed {
            let mut others = column.clone();
            others.terms.retain(|term| term.0 != variable);
            steps.push(Step::Compute { variable, sign, others });
        }
        steps.push(Step::Carry(column));
    }
    steps.push(Step::NoCarry);
    steps
}

/// From the right, if the puzzle is one equation that only adds and subtracts words.
fn columns_of_a_sum(statement: &Statement) -> Option<Vec<Column>> {
    let [Condition { left, relation: Relation::Equal, right }] = &statement.conditions[..] else { return None };
    let mut columns = Vec::new();
    for (side, sign) in [(left, 1), (right, -1)] {
        // Backwards, each operator comes before its operands.
        let mut signs = vec![sign];
        for op in statement.ops[side.clone()].iter().rev() {
            let sign = signs.pop()?;
            match op {
                Op::Negate => signs.push(-sign),
                Op::Apply(Operator::Add) => signs.extend([sign, sign]),
                Op::Apply(Operator::Sub) => signs.extend([sign, -sign]),
                Op::Word(word) => {
                    columns.resize(columns.len().max(word.len()), Column::default());
                    let places = statement.places[word.clone()].iter().rev();
                    columns.iter_mut().zip(places).for_each(|(column, &place)| column.add(place, sign));
                }
                Op::Decimal(_) | Op::Apply(_) => return None,
            }
        }
    }
    Some(columns)
}

fn any_puzzle(statement: &Statement) -> Vec<Step> {
    let (mut steps, mut is_known) = (Vec::new(), vec![false; statement.domains.len()]);
    let mut open: Vec<&Condition> = statement.conditions.iter().collect();
    for column in 0.. {
        open.retain(|&condition| {
            let ops = || statement.ops[condition.left.clone()].iter().chain(&statement.ops[condition.right.clone()]);
            let words = || {
                ops()
                    .filter_map(|op| if let Op::Word(word) = op { Some(&statement.places[word.clone()]) } else { None })
            };
            for place in words().filter_map(|word| word.iter().nth_back(column)) {
                if let Place::Variable(variable) = *place
                    && !std::mem::replace(&mut is_known[usize::from(variable)], true)
                {
                    steps.push(Step::Try { variable: variable.into() });
                }
            }
            let is_digit_known = |place: &Place| !matches!(*place, Place::Variable(v) if !is_known[usize::from(v)]);
            let is_decided = words().flatten().all(is_digit_known);
            let has_columns = condition.relation == Relation::Equal
                && ops().all(
                    |op| !matches!(op, Op::Apply(o) if ![Operator::Add, Operator::Sub, Operator::Mul].contains(o)),
                );
            if has_columns {
                steps.push(Step::Agree { condition: condition.clone(), columns: column + 1 });
            }
            if is_decided {
                steps.push(Step::Verify(condition.clone()));
            }
            !is_decided
        });
        if open.is_empty() {
            break;
        }
    }
    // The rules alone may settle a digit of a layout, which is then in no condition.
    steps.extend((0..is_known.len()).filter(|&variable| !is_known[variable]).map(|variable| Step::Try { variable }));
    steps
}
