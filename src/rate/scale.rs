//! Techniques, the scores that they lead to, and the levels that scores fall in.

use std::fmt::{self, Display};

/// A word for a range of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Level {
    /// A score below 2.
    Easy,
    /// From 2.
    Medium,
    /// From 3.
    Hard,
    /// From 4.
    Expert,
    /// From 5.
    Extreme,
}

impl Level {
    pub(super) fn of(score: f64) -> Self {
        match score {
            ..2.0 => Self::Easy,
            ..3.0 => Self::Medium,
            ..4.0 => Self::Hard,
            ..5.0 => Self::Expert,
            _ => Self::Extreme,
        }
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        })
    }
}

/// A way to make progress, simplest first. Each is used together with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// A cell has one digit left.
    NakedSingles,
    /// A digit has one place left in a house.
    HiddenSingles,
    /// What one clue allows, such as the combinations of a cage.
    Rules,
    /// A digit that a house or cage needs leaves the cells that see all its places.
    LockedCandidates,
    /// Sums and counts that follow from several clues and houses, such as innies and outies.
    DerivedSums,
    /// Naked and hidden pairs, triples and so on.
    Subsets,
    /// In a puzzle with sums: subsets, or derived sums of many cells.
    SubsetsOrSums,
    /// A candidate is supposed, and leads to a contradiction.
    Contradiction {
        /// The deductions in the longest proof that is needed.
        steps: u32,
    },
    /// A contradiction whose steps include locked candidates or subsets.
    CompoundContradiction,
    /// A supposition inside another.
    Search,
}

impl Technique {
    /// A score in the technique's band, in its middle for an `amount` of 1.
    pub(super) fn score(self, amount: f64) -> f64 {
        let (low, high) = match self {
            Self::NakedSingles => (100.0, 130.0),
            Self::HiddenSingles => (130.0, 170.0),
            Self::Rules => (170.0, 230.0),
            Self::LockedCandidates => (230.0, 260.0),
            Self::DerivedSums => (260.0, 300.0),
            Self::Subsets | Self::SubsetsOrSums => (300.0, 320.0),
            Self::Contradiction { .. } => (320.0, 680.0),
            Self::CompoundContradiction => (680.0, 700.0),
            Self::Search => (700.0, 800.0),
        };
        let square = amount * amount;
        (low + (high - low) * square / (square + 1.0)).floor() / 100.0
    }
}

impl Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NakedSingles => "only naked singles",
            Self::HiddenSingles => "hidden singles",
            Self::Rules => "each clue's own logic",
            Self::LockedCandidates => "locked candidates",
            Self::DerivedSums => "derived sums, such as innies and outies",
            Self::Subsets => "naked or hidden subsets",
            Self::SubsetsOrSums => "subsets or long derived sums",
            Self::CompoundContradiction => "a contradiction through locked candidates or subsets",
            Self::Search => "search",
            Self::Contradiction { steps } => {
                let article = if matches!(steps, 8 | 11 | 18 | 80..90) { "an" } else { "a" };
                return write!(f, "{article} {steps}-step contradiction");
            }
        })
    }
}
