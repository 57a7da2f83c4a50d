//! Finds nine numbers that make three equations across and three down.

use std::ops::RangeInclusive;

use rand::RngExt;
use verbal_figure::Operator::{self, Add, Div, Mul, Sub};
use verbal_figure::{Figure, Grid, Part};

use crate::random::{self, Random};
use crate::writer::{FigureWriter, Number, length};

/// The numbers that are tried for the start of the second row.
const SCAN: u128 = 1000;
/// The longest cell in cipher. A product of two still fits in any base.
const MAX_LENGTH: usize = 12;

#[derive(Clone, Copy)]
pub(crate) struct NumberGrid {
    pub cells: [[u128; 3]; 3],
    across: [Operator; 3],
    down: [Operator; 3],
}

impl NumberGrid {
    /// A grid as magazines print them, usually with both sums and products. Most draws give none.
    pub fn draw(random: &mut Random, base: u8, lengths: &RangeInclusive<usize>) -> Option<Self> {
        let shortest = *lengths.start().max(&1);
        let longest = *lengths.end().min(&MAX_LENGTH);
        if shortest > longest {
            return None;
        }
        // A product of long cells is too long, and the coincidence that it needs too rare.
        let choices =
            if shortest <= 2 && 2 * shortest <= longest + 1 { &[Add, Sub, Mul, Div][..] } else { &[Add, Sub] };
        let [across, down] = [(); 2].map(|()| [(); 3].map(|()| choices[random.random_range(0..choices.len())]));
        let mut operand = |is_added: bool| {
            let most = if is_added { longest.min(3) } else { longest.div_ceil(2) };
            let length = random.random_range(shortest..=most.max(shortest));
            random::number(random, base, length)
        };
        let x = operand(across[0].is_additive());
        let y = operand(across[0].is_additive());
        let first = match across[0] {
            Sub => x + y,
            Div => x * y,
            _ => x,
        };
        let middle = operand(across[1].is_additive() && down[1].is_additive());
        // Three corners seldom fit a fourth that is drawn, so a run of numbers is tried for it.
        let start = operand(true);
        let least = u128::from(base).pow(shortest as u32 - 1);
        let span = SCAN.min(u128::from(base).pow(longest as u32));
        let mut grids = (0..span)
            .map(|step| if shortest > 2 { start + step } else { least + (start + step) % span })
            .filter_map(|left| Self::complete([[first, y], [left, middle]], across, down));
        grids.find(|grid| grid.cells.as_flattened().iter().all(|&cell| lengths.contains(&length(cell, base))))
    }

    /// A grid of sums and differences whose top row is `left + right`. Most draws give none.
    pub fn draw_below(random: &mut Random, base: u8, [left, right]: [u128; 2]) -> Option<Self> {
        let [across, down] = [(); 2].map(|()| [(); 3].map(|()| if random.random() { Add } else { Sub }));
        let below = [left, right].map(|above| random::number(random, base, length(above, base)));
        Self::complete([[left, right], below], [Add, across[1], across[2]], down)
    }

    /// The grid with these four numbers at its top left, if both ways to its last cell agree.
    fn complete(corner: [[u128; 2]; 2], across: [Operator; 3], down: [Operator; 3]) -> Option<Self> {
        let row = |[left, right]: [u128; 2], at: usize| Some([left, right, apply(left, across[at], right)?]);
        let middle = row(corner[1], 1)?;
        let top = row(corner[0], 0)?;
        let below = |column: usize| apply(top[column], down[column], middle[column]);
        let bottom = row([below(0)?, below(1)?], 2).filter(|bottom| Some(bottom[2]) == below(2))?;
        let cells = [top, middle, bottom];
        // A 0, a 1 or a repeated number would give a whole equation away.
        let all = cells.as_flattened();
        (0..9).all(|at| all[at] > 1 && !all[..at].contains(&all[at])).then_some(Self { cells, across, down })
    }

    /// The figure, with `words` as its first cells.
    pub fn write(self, mut writer: FigureWriter<'_>, words: &[&str]) -> Option<Figure> {
        let numbers = self.cells.as_flattened().iter().enumerate();
        let cells = numbers.map(|(at, &value)| writer.spell(Number { value, word: words.get(at).copied() }));
        let cells = cells.collect::<Option<Vec<_>>>()?;
        let cells = cells.as_chunks().0.try_into().ok()?;
        writer.finish(Part::Grid(Box::new(Grid { cells, across: self.across, down: self.down })))
    }
}

/// The result, if it is a whole number.
fn apply(left: u128, operator: Operator, right: u128) -> Option<u128> {
    match operator {
        Add => left.checked_add(right),
        Sub => left.checked_sub(right),
        Mul => left.checked_mul(right),
        Div => left.checked_div(right).filter(|quotient| quotient * right == left),
        Operator::FloorDiv | Operator::Rem | Operator::Pow => None,
    }
}
