//! Reads clues, remembers what they told, and counts the work.

use alloc::{vec, vec::Vec};

use crate::board::Board;
use crate::clue::{Clue, Finding};
use crate::digits::Digits;
use crate::model::Model;

pub(crate) struct Reader<'a> {
    pub model: &'a Model<'a>,
    /// In units of about one look at the memory.
    pub work: u64,
    /// For each clue, the digits that it last saw, and what it made of them.
    memory: Vec<Option<(Vec<Digits>, Option<Finding>)>>,
}

impl<'a> Reader<'a> {
    pub fn new(model: &'a Model<'a>) -> Self {
        Self { model, work: 0, memory: vec![None; model.clues.len()] }
    }

    pub fn read(&mut self, clue: usize, board: &Board) -> Option<&Finding> {
        let (reads, memory) = (&self.model.reads[clue], &mut self.memory[clue]);
        let now = || reads.iter().map(|&variable| board[variable]);
        self.work += 1;
        if !memory.as_ref().is_some_and(|(seen, _)| now().eq(seen.iter().copied())) {
            let (clue, (seen, finding)) = (&self.model.clues[clue], memory.get_or_insert_default());
            seen.clear();
            seen.extend(now());
            *finding = clue.read(&self.model.cast, board);
            self.work += 1 + reads.len() as u64 * if matches!(clue, Clue::Condition(_)) { 600 } else { 5 };
        }
        memory.as_ref()?.1.as_ref()
    }
}
