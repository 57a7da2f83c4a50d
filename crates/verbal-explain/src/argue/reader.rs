//! Reads clues, remembers what they told, and counts the work.
//!
//! An argument is replayed many times while it is trimmed, so most readings have been made before.

use alloc::{vec, vec::Vec};

use verbal_core::DigitSet;

use crate::board::Board;
use crate::clue::Finding;
use crate::evidence::Evidence;

/// The memory has 2 to this power of slots. A reading replaces whatever its slot held.
const SLOT_BITS: u32 = 12;
/// With this many sets of digits remembered, all is forgotten.
const MOST_SEEN: usize = 1 << 17;
/// The work between two looks at the clock.
const WORK_PER_LOOK: u64 = 20_000;

pub(crate) struct Reader<'a> {
    pub evidence: &'a Evidence<'a>,
    /// In units of about one look at the memory.
    pub work: u64,
    is_late: &'a dyn Fn() -> bool,
    next_look: u64,
    slots: Vec<Option<Reading>>,
    /// The digits that each reading saw, one reading after another.
    seen: Vec<DigitSet>,
    findings: Vec<Finding>,
}

#[derive(Clone, Copy)]
struct Reading {
    clue: u32,
    /// Where its digits start in `seen`.
    seen: u32,
    /// Its index in `findings`.
    finding: Option<u32>,
}

impl<'a> Reader<'a> {
    /// Once it `is_late`, no clue tells anything more, which soon ends any argument.
    pub fn new(evidence: &'a Evidence<'a>, is_late: &'a dyn Fn() -> bool) -> Self {
        let slots = vec![None; 1 << SLOT_BITS];
        Self { evidence, work: 0, is_late, next_look: 0, slots, seen: Vec::new(), findings: Vec::new() }
    }

    pub fn is_out_of_time(&mut self) -> bool {
        if self.work >= self.next_look && !(self.is_late)() {
            self.next_look = self.work + WORK_PER_LOOK;
        }
        self.work >= self.next_look
    }

    pub fn read(&mut self, clue: usize, board: &Board) -> Option<&Finding> {
        self.work += 1;
        if self.is_out_of_time() {
            return None;
        }
        let reads = &self.evidence.reads[clue];
        let now = || reads.iter().map(|&variable| board[variable]);
        let hash = now().fold(clue as u64 + 1, |hash, digits| hash.rotate_left(11) ^ digits.mask());
        let slot = (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOT_BITS)) as usize;
        let is_same = |reading: &Reading| {
            reading.clue as usize == clue && now().zip(&self.seen[reading.seen as usize..]).all(|(a, &b)| a == b)
        };
        let reading = match self.slots[slot].filter(is_same) {
            Some(reading) => reading,
            None => self.read_afresh(clue, board, slot),
        };
        self.findings.get(reading.finding? as usize)
    }

    fn read_afresh(&mut self, clue: usize, board: &Board, slot: usize) -> Reading {
        if self.seen.len() + self.findings.len() > MOST_SEEN {
            self.slots.fill(None);
            self.seen.clear();
            self.findings.clear();
        }
        let reads = &self.evidence.reads[clue];
        self.work += 1 + 2 * reads.len() as u64;
        let finding = self.evidence.clues[clue].read(&self.evidence.variables, board, &mut self.work);
        let index = finding.is_some().then_some(self.findings.len() as u32);
        let reading = Reading { clue: clue as u32, seen: self.seen.len() as u32, finding: index };
        self.findings.extend(finding);
        self.seen.extend(reads.iter().map(|&variable| board[variable]));
        self.slots[slot] = Some(reading);
        reading
    }
}
