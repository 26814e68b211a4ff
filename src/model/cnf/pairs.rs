//! Relations between two variables.

use super::encoder::Encoder;
use crate::bits;
use crate::constraint::{Relation, Var, transpose};

/// The most values that one value may ban with a clause for each, as in a negative rule.
const MOST_BANNED: usize = 2;

impl Encoder<'_> {
    /// Each value of either variable needs a partner in the other. Where it bans only a few, short
    /// clauses say the same.
    pub fn pair(&mut self, [a, b]: [Var; 2], relation: &Relation) {
        let back = &transpose(relation, self.system.variables[b].count())[..];
        let (left, right) = (self.domain(a), self.domain(b));
        let mut bans = Vec::new();
        for (from, to, own, other, relation) in
            [(a, b, left, right, relation), (b, a, right, left, back)]
        {
            for value in bits::ones(own) {
                let (held, banned) = (self.is(from, value), other & !relation[value]);
                if bits::size(banned) <= MOST_BANNED {
                    bans.extend(self.values(to, banned).map(|it| [-held.min(it), -held.max(it)]));
                } else {
                    self.formula.implies(held, self.values(to, other & !banned));
                }
            }
        }
        bans.sort_unstable();
        bans.dedup();
        bans.into_iter().for_each(|ban| self.formula.clause(ban));
    }
}
