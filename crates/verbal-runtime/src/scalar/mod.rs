//! Interprets a general program: one assignment at a time, or by `blocks` of them if the search is long.

mod blocks;
mod code;
mod elastic;
mod machine;
mod memo;

use alloc::{boxed::Box, vec::Vec};

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use verbal_core::{Flow, Run};
use verbal_plan::general::{Program, Width};

use self::blocks::BlockProgram;
use self::elastic::Elastic;
pub(crate) use self::machine::Checks;
use self::machine::{Code, Machine};
use crate::loaded::LoadedPlan;

/// Readies `program` for a whole search.
pub(crate) fn load(mut program: Program) -> Box<dyn LoadedPlan> {
    match BlockProgram::new(&mut program) {
        Some(by_blocks) => Box::new(by_blocks),
        None => Box::new(LoadedProgram::new(program)),
    }
}

/// A program, with its constants in the integers that it runs in.
pub(crate) struct LoadedProgram {
    code: Code,
    slots: Slots,
    order: Vec<u16>,
    step_cost: u64,
}

/// What the slots hold at the start.
enum Slots {
    I64(Vec<i64>),
    I128(Vec<i128>),
    Big(Vec<BigInt>),
}

impl LoadedProgram {
    pub fn new(mut program: Program) -> Self {
        let (code, values) = Code::new(&mut program);
        let narrow = |value: &BigInt| value.to_i128().expect("the planner has bounded every constant");
        let slots = match program.width {
            Width::I64 => Slots::I64(values.iter().map(|value| narrow(value) as i64).collect()),
            Width::I128 => Slots::I128(values.iter().map(narrow).collect()),
            Width::Big => Slots::Big(values),
        };
        let order = program.levels.iter().map(|level| level.variable).collect();
        Self { code, slots, order, step_cost: program.step_cost }
    }

    pub fn order(&self) -> Vec<u16> {
        self.order.clone()
    }

    pub fn search(&self, run: &mut Run<'_>) -> Flow {
        run.set_step_cost(self.step_cost);
        match &self.slots {
            Slots::I64(slots) => Machine::new(&self.code, slots.clone()).search(run),
            Slots::I128(slots) => Machine::new(&self.code, slots.clone()).search(run),
            Slots::Big(slots) => Machine::new(&self.code, elastic(slots)).search(run),
        }
    }

    pub fn checks(&self) -> Box<dyn Checks + '_> {
        match &self.slots {
            Slots::I64(slots) => Box::new(Machine::new(&self.code, slots.clone())),
            Slots::I128(slots) => Box::new(Machine::new(&self.code, slots.clone())),
            Slots::Big(slots) => Box::new(Machine::new(&self.code, elastic(slots))),
        }
    }
}

fn elastic(numbers: &[BigInt]) -> Vec<Elastic> {
    numbers.iter().cloned().map(Elastic::from).collect()
}
