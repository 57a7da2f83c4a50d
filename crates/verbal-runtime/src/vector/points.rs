//! A lattice, point by point.

use verbal_core::lanes::Lanes;
use verbal_core::steps::{Packing, PointStorage, point_columns};
use verbal_core::{Flow, Kernel, Run, dispatch};
use verbal_plan::lattice::{Lattice, MAX_DIRECTIONS};

use super::SAVES_STACK;

const MAX_WORDS: usize = Packing::MAX_DIGITS / Packing::DIGITS;

pub(crate) fn search_lattice(lattice: &Lattice, run: &mut Run<'_>) -> Flow {
    if SAVES_STACK && lattice.directions.len() <= 8 && lattice.origin.packed.len() <= 2 {
        dispatch(&Walk::<9, { point_columns(8, 2) }>(lattice), run)
    } else {
        dispatch(&Walk::<{ MAX_DIRECTIONS + 1 }, { point_columns(MAX_DIRECTIONS, MAX_WORDS) }>(lattice), run)
    }
}

/// A search with room for so many blocks and columns.
struct Walk<'a, const BLOCKS: usize, const COLUMNS: usize>(&'a Lattice);

impl<const BLOCKS: usize, const COLUMNS: usize> Kernel for Walk<'_, BLOCKS, COLUMNS> {
    #[inline(always)]
    fn search<L: Lanes>(&self, lanes: L, run: &mut Run<'_>) -> Flow {
        let Lattice { directions, origin, surface, .. } = self.0;
        let mut room = PointStorage::<L, COLUMNS>::new(lanes);
        let blocks = &mut room.split::<BLOCKS>(lanes, directions.len(), origin.packed.len())[..=directions.len()];
        blocks[0].start(run, &self.0.ball());
        let mut level = 0;
        loop {
            let has_stepped = match (&mut blocks[level..], *surface) {
                ([block, points], Some(slack)) => block.step_to_surface(points, &directions[level].direction(), slack),
                ([block, next, ..], _) => block.step(next, run, &directions[level].direction())?,
                ([points], _) => points.finish(run).map_continue(|()| false)?,
                ([], _) => false,
            };
            let Some(next) = (if has_stepped { Some(level + 1) } else { level.checked_sub(1) }) else {
                return Flow::Continue(());
            };
            level = next;
        }
    }
}
