//! The choices that are left to the user of a reader.

use super::alphabet::FirstDigit;
use super::triples::TripleOrder;

/// What a text cannot say for itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Go on without the rules that cannot be read, and list them in comments and notes.
    pub ignore_unknown: bool,
    /// The alphabet of a plain grid, where its characters fit more than one.
    pub first_digit: Option<FirstDigit>,
    /// The order of the numbers, if the givens are listed as triples.
    pub triples: Option<TripleOrder>,
}
