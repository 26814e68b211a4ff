//! The lowering of all the conditions of a puzzle, and of its objective.

use super::ground::{Ground, Operand};
use super::tabulate::Tables;
use super::term::Terms;
use super::translate::Partial;
use super::writer::Writer;
use crate::constraint::{Constraints, Origin};
use crate::diagnostic::Error;

/// What the statements of one puzzle share: terms, tables, and the limit on the work.
#[derive(Default)]
pub struct Lowering {
    terms: Terms,
    tables: Tables,
}

impl Lowering {
    /// One that gives up on diagrams early, and so uses helpers where it need not.
    #[cfg(test)]
    pub fn with_most_edges(most_edges: usize) -> Self {
        let mut this = Self::default();
        this.tables.most_edges = most_edges;
        this
    }

    /// States that each condition holds. The errors have no place yet.
    pub fn conditions(
        &mut self,
        ground: &Ground,
        conditions: &[Operand],
        into: &mut Constraints,
    ) -> Result<(), Error> {
        let mut writer = Writer::new(&mut self.terms, &mut self.tables, into);
        conditions.iter().for_each(|&condition| writer.requirement(ground, condition));
        writer.flush();
        writer.finish()
    }

    /// Asks for the least `sign · value`.
    pub fn objective(
        &mut self,
        ground: &Ground,
        (value, sign): (Operand, i64),
        into: &mut Constraints,
    ) -> Result<(), Error> {
        into.begin(Origin::Objective);
        let mut writer = Writer::new(&mut self.terms, &mut self.tables, into);
        let Partial { value, exists } = writer.translate(ground, &[value])[0];
        if !writer.always(exists) {
            writer.finish()?;
            return Err(Error::new("this objective may have no value").help(
                "it must not divide by 0 or look off the board; give those cases a value with \
                 `if … then … else …`",
            ));
        }
        let cost = writer.terms.linear([(value, sign)], 0);
        writer.minimize(cost);
        writer.finish()
    }
}
