//! Tests of the language that need to see inside the library.

mod editor;
mod expressions;
mod tightness;

use fastrand::Rng;

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
