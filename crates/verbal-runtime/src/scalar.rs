//! Interprets a general program, one assignment at a time.

use alloc::{vec, vec::Vec};

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use verbal_core::steps::{Digits, Integer, Residue};
use verbal_core::{Flow, Run};
use verbal_plan::Big;
use verbal_plan::general::{Level, Operand, Program, Step, Width};

/// A program, with its constants in the integers that it runs in.
pub(crate) struct Loaded {
    program: Program,
    constants: Constants,
    /// For each run of steps, its congruences in order, solved ahead of time.
    residues: Vec<Vec<Residue>>,
}

enum Constants {
    I64(Vec<i64>),
    I128(Vec<i128>),
    Big(Vec<Big>),
}

/// One loop in progress.
#[derive(Clone)]
struct Frame {
    untried: Digits,
    /// The digits of the letters outside it.
    letters: u64,
    /// The digits of the unknown digits outside it.
    unknowns: u64,
}

impl Loaded {
    pub fn new(mut program: Program) -> Self {
        let values = core::mem::take(&mut program.constants).into_iter();
        let narrow = |value: BigInt| value.to_i128().expect("the planner has bounded every constant");
        let constants = match program.width {
            Width::I64 => Constants::I64(values.map(|value| narrow(value) as i64).collect()),
            Width::I128 => Constants::I128(values.map(narrow).collect()),
            Width::Big => Constants::Big(values.map(Big).collect()),
        };
        let solve = |step: &Step| match *step {
            Step::Cancel { weight, period, .. } => Some(Residue::new(weight.into(), period)),
            _ => None,
        };
        let runs = [&program.opening].into_iter().chain(program.levels.iter().map(|level| &level.steps));
        let residues = runs.map(|steps| steps.iter().filter_map(solve).collect()).collect();
        Self { program, constants, residues }
    }

    pub fn order(&self) -> Vec<u16> {
        self.program.levels.iter().map(|level| level.variable).collect()
    }

    pub fn search(&self, run: &mut Run<'_>) -> Flow {
        if self.program.is_impossible {
            return Flow::Continue(());
        }
        run.set_step_cost(self.program.step_cost);
        match &self.constants {
            Constants::I64(constants) => self.search_in(constants, run),
            Constants::I128(constants) => self.search_in(constants, run),
            Constants::Big(constants) => self.search_in(constants, run),
        }
    }

    fn search_in<N: Integer>(&self, constants: &[N], run: &mut Run<'_>) -> Flow {
        let levels = &self.program.levels;
        let mut machine = Machine { constants, registers: vec![N::from(0); self.program.registers] };
        let mut digits = vec![0; levels.len()];
        let mut frames = vec![Frame { untried: Digits::of(0), letters: 0, unknowns: 0 }; levels.len()];
        let open = if levels.is_empty() { 1 } else { run.allowed(0) };
        match (machine.run(&self.program.opening, &self.residues[0], open), frames.first_mut()) {
            (0, _) => return Flow::Continue(()),
            (_, None) => return run.found(&[]),
            (open, Some(frame)) => frame.untried = Digits::of(open),
        }
        let mut depth = 0;
        loop {
            let Some(digit) = frames[depth].untried.next() else {
                let Some(outer) = depth.checked_sub(1) else { return Flow::Continue(()) };
                depth = outer;
                continue;
            };
            run.spend(1)?;
            let level = &levels[depth];
            digits[depth] = digit;
            machine.registers[level.digit as usize] = digit.into();
            let inner = frames[depth].with(level, digit);
            let open = levels.get(depth + 1).map_or(1, |next| run.allowed(depth + 1) & !inner.taken_for(next));
            match machine.run(&level.steps, &self.residues[depth + 1], open) {
                0 => {}
                _ if depth + 1 == levels.len() => run.found(&digits)?,
                open => {
                    depth += 1;
                    frames[depth] = Frame { untried: Digits::of(open), ..inner };
                }
            }
        }
    }
}

impl Frame {
    fn with(&self, level: &Level, digit: u8) -> Self {
        let (letter, unknown) = if level.is_letter { (1 << digit, 0) } else { (0, 1 << digit) };
        Self { untried: Digits::of(0), letters: self.letters | letter, unknowns: self.unknowns | unknown }
    }

    fn taken_for(&self, level: &Level) -> u64 {
        (if level.avoids_letters { self.letters } else { 0 }) | if level.avoids_unknowns { self.unknowns } else { 0 }
    }
}

struct Machine<'a, N> {
    constants: &'a [N],
    registers: Vec<N>,
}

impl<N: Integer> Machine<'_, N> {
    /// Those of the `open` digits of the next loop that the steps leave.
    #[inline]
    fn run(&mut self, steps: &[Step], residues: &[Residue], open: u64) -> u64 {
        let (mut open, mut congruences) = (Digits::of(open), 0);
        for step in steps {
            match *step {
                _ if open.mask() == 0 => break,
                Step::Set { register, arithmetic, a, b } => {
                    self.registers[register as usize] = arithmetic.apply(self.read(a), self.read(b));
                }
                Step::Require { value, test } if !test.passes(self.read(value)) => return 0,
                Step::Require { .. } => {}
                Step::AtLeast { weight, least } => open = open.at_least(self.read(weight), self.read(least)),
                Step::Below { weight, limit } => open = open.below(self.read(weight), self.read(limit)),
                Step::Cancel { total, .. } => {
                    open = open.cancelling(self.read(total), residues[congruences]);
                    congruences += 1;
                }
            }
        }
        open.mask()
    }

    #[inline]
    fn read(&self, operand: Operand) -> &N {
        match operand {
            Operand::Register(at) => &self.registers[at as usize],
            Operand::Constant(at) => &self.constants[at as usize],
        }
    }
}
