//! The rows that long division and worked roots share: a few that head the figure, then product, rest and so on.

use alloc::vec::Vec;

use verbal_figure::{Operator, Word};

use super::row::{Row, Sign};
use crate::builder::Builder;
use crate::error::Result;
use crate::glyph::Glyph;

pub(super) struct Working {
    pub rows: Vec<Row>,
    pub words: Vec<Word>,
    head: usize,
}

impl Working {
    /// Reads `lines`, of which the first `head` come before the first product.
    pub fn read(lines: &[impl AsRef<[Glyph]>], head: usize, builder: &mut Builder) -> Result<Self> {
        let rows = lines.iter().map(|line| Row::read(line.as_ref(), true)).collect::<Result<Vec<_>>>()?;
        for (at, row) in rows.iter().enumerate() {
            let is_product = at >= head && (at - head).is_multiple_of(2);
            let is_subtracted = is_product && row.before == Some(Sign::Operator(Operator::Sub));
            if row.after.is_some() || row.before.is_some() && !is_subtracted {
                return Err(row.fault("in a long division or a root, the only operator is a `-` before a product row"));
            }
        }
        let words = rows.iter().map(|row| builder.word(&row.places)).collect::<Result<_>>()?;
        Ok(Self { rows, words, head })
    }

    /// The places of the product rows, from the bottom.
    pub fn products(&self) -> Vec<&[Glyph]> {
        self.rows[self.head..].iter().step_by(2).rev().map(|row| &row.places[..]).collect()
    }
}
