//! Relations between two variables.

use itertools::Itertools;

use super::encoder::Encoder;
use super::formula::knob;
use crate::bits;
use crate::constraint::{Relation, Var, image, transpose};

impl Encoder<'_> {
    /// Each value of one variable needs a partner in the other.
    pub fn pair(&mut self, [a, b]: [Var; 2], relation: &Relation) {
        let back = transpose(relation, self.system.variables[b].count());
        for (from, to, relation, back) in [(a, b, relation, &back[..]), (b, a, &back[..], relation)]
        {
            let (own, other) = (self.domain(from), self.domain(to));
            let mode = knob("pair", 0);
            if mode == 1 {
                for partners in bits::ones(own).map(|v| relation[v] & other).sorted().dedup() {
                    let needing = own & !image(other & !partners, back);
                    let (p, q) = (self.test(from, needing), self.test(to, partners));
                    self.formula.clause([-p, q]);
                }
                continue;
            }
            for value in bits::ones(own) {
                let (partners, banned) = (other & relation[value], other & !relation[value]);
                let is = self.is(from, value);
                if bits::size(banned) <= knob("banned", 2) as usize {
                    bits::ones(banned)
                        .filter(|&o| {
                            from == a || bits::size(own & !back[o]) > knob("banned", 2) as usize
                        })
                        .for_each(|o| self.formula.clause([-is, -self.is(to, o)]));
                } else {
                    self.formula.implies(is, self.values(to, partners));
                }
            }
        }
    }
}
