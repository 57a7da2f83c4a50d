//! The last touches to an argument that is about to be told.

use alloc::vec::Vec;

use super::deduce::{Care, deduce};
use super::line::{Ending, Line, Move};
use super::reader::Reader;
use super::trim::{drop_moves, effort_of};
use crate::board::Board;

/// Has each move, in the line and its cases, tell only of the variables that are used, and no sooner than they are.
pub(crate) fn polish(reader: &mut Reader<'_>, line: &mut Line, board: &Board) {
    let mut plainer = Line { moves: deduce(reader, board.clone(), Care::Hasty).moves, end: line.end.clone() };
    if tighten(reader, &mut plainer, board) < tighten(reader, line, board) {
        *line = plainer;
    }
    let (cast, mut board) = (&reader.model.cast, board.clone());
    let is_sound = line.moves.iter().all(|step| step.make(reader, &mut board));
    if let (Ending::Split(variable, cases), true) = (&mut line.end, is_sound) {
        for (digits, line) in cases {
            let mut board = board.clone();
            if board.narrow(cast, [(*variable, *digits)]).is_ok() {
                polish(reader, line, &board);
            }
        }
    }
}

/// It gives the effort that is left.
fn tighten(reader: &mut Reader<'_>, line: &mut Line, board: &Board) -> u32 {
    if drop_moves(reader, line, board) < u32::MAX {
        drop_targets(reader, line, board);
        put_off(reader, line, board);
        join_repeats(reader, line, board);
        drop_targets(reader, line, board);
    }
    drop_moves(reader, line, board)
}

fn drop_targets(reader: &mut Reader<'_>, line: &mut Line, board: &Board) {
    let mut effort = effort_of(reader, line, board);
    for at in (0..line.moves.len()).rev() {
        for target in (0..line.moves[at].targets.len()).rev() {
            let dropped = line.moves[at].targets.remove(target);
            match effort_of(reader, line, board) {
                less if less <= effort => effort = less,
                _ => line.moves[at].targets.insert(target, dropped),
            }
        }
    }
}

/// Has a move do the work of the next one too, where both read the same clue.
fn join_repeats(reader: &mut Reader<'_>, line: &mut Line, board: &Board) {
    for at in (1..line.moves.len()).rev() {
        if line.moves[at - 1].clue == line.moves[at].clue {
            let mut joined = line.clone();
            let later = joined.moves.remove(at);
            joined.moves[at - 1].targets.extend(later.targets);
            if effort_of(reader, &joined, board) <= effort_of(reader, line, board) {
                *line = joined;
            }
        }
    }
}

/// Makes each move that fixes nothing as late as it can be, and so next to the move that uses it.
fn put_off(reader: &mut Reader<'_>, line: &mut Line, board: &Board) {
    let mut now = board.clone();
    let mut is_slight = |step: &Move| step.make(reader, &mut now) && step.targets.iter().all(|&at| now[at].is_open());
    let slight: Vec<usize> = (0..line.moves.len()).filter(|&at| is_slight(&line.moves[at])).collect();
    let mut effort = effort_of(reader, line, board);
    for first in slight.into_iter().rev() {
        for at in first + 1..line.moves.len() {
            line.moves.swap(at - 1, at);
            match effort_of(reader, line, board) {
                less if less <= effort => effort = less,
                _ => {
                    line.moves.swap(at - 1, at);
                    break;
                }
            }
        }
    }
}
