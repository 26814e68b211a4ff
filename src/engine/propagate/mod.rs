//! One propagator for each kind of constraint. Each removes values that no solution has, and fails
//! if all its variables are settled and break it.

mod count;
mod matching;
mod pair;
mod path;
mod sets;
mod sum;

pub use count::Count;
pub use matching::Matching;
pub use pair::Links;
pub use path::Path;
pub use sets::Sets;
pub use sum::Sum;

use super::store::{Propagation, Store};

pub enum Propagator {
    Links(Links),
    Sets(Sets),
    Sum(Sum),
    Count(Count),
    Path(Path),
    Matching(Box<Matching>),
}

impl Propagator {
    #[inline]
    pub fn run(&mut self, store: &mut Store) -> Propagation {
        match self {
            Self::Links(links) => links.run(store),
            Self::Sets(sets) => sets.run(store),
            Self::Sum(sum) => sum.run(store),
            Self::Count(count) => count.run(store),
            Self::Path(path) => path.run(store),
            Self::Matching(matching) => matching.run(store),
        }
    }
}
