//! Relations between two variables.

use itertools::Itertools;

use super::state::Strong;
use crate::bits;
use crate::constraint::{Relation, Var, image, transpose};

impl Strong<'_, '_> {
    /// Draw the allowed pairs as a bipartite graph. Both values lie in one of its components, so each
    /// component A ∪ B gives `x[a,A] = x[b,B]`: for a sum of k, that is `x[a,d] = x[b,k−d]`.
    /// The pairs that are banned within a component get clique rows.
    pub(super) fn pair(&mut self, [a, b]: [Var; 2], relation: &Relation) {
        let (left, right) = (self.builder.domain(a), self.builder.domain(b));
        let back = transpose(relation, self.builder.system.variables[b].count());
        let (mut live_left, mut live_right) = (0, 0);
        for value in bits::ones(left) {
            if live_left >> value & 1 == 1 || relation[value] & right == 0 {
                continue;
            }
            let (mut lefts, mut rights) = (1 << value, 0);
            while rights != image(lefts, relation) & right {
                rights = image(lefts, relation) & right;
                lefts = image(rights, &back) & left;
            }
            if (lefts, rights) != (left, right) {
                let terms =
                    self.builder.holds(a, lefts, 1).chain(self.builder.holds(b, rights, -1));
                self.builder.equal(terms, 0);
            }
            self.banned_pairs([a, b], [lefts, rights], [relation, &back]);
            (live_left, live_right) = (live_left | lefts, live_right | rights);
        }
        let dead =
            self.builder.holds(a, !live_left, 1).chain(self.builder.holds(b, !live_right, 1));
        self.builder.equal(dead, 0);
    }

    /// For each maximal A × B of banned pairs that one value generates, `x[a,A] + x[b,B] <= 1`.
    /// For `a < b`, these are the cumulative rows `x[a,>=d] + x[b,<=d] <= 1`.
    fn banned_pairs(
        &mut self,
        [a, b]: [Var; 2],
        [left, right]: [u64; 2],
        [relation, back]: [&Relation; 2],
    ) {
        let banned_right = |lefts| right & !image(lefts, relation);
        let banned_left = |rights| left & !image(rights, back);
        let from_a = bits::ones(left).map(|value| banned_right(1 << value));
        let from_b = bits::ones(right).map(|value| banned_right(banned_left(1 << value)));
        let distinct = self.share_a_clique(&[a, b]);
        for rights in from_a.chain(from_b).sorted().dedup() {
            let lefts = banned_left(rights);
            let is_house_row = distinct && lefts == rights && bits::settled(lefts);
            if lefts != 0 && rights != 0 && !is_house_row {
                let terms = self.builder.holds(a, lefts, 1).chain(self.builder.holds(b, rights, 1));
                self.builder.at_most(terms, 1);
            }
        }
    }
}
