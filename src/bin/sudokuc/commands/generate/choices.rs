//! The options that say what kind of puzzle to make.

use sudokuc::Settings;

#[derive(Clone, Copy, clap::Args)]
pub struct Choices {
    /// The kind of clue to add
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true, default_value = "givens")]
    clues: Clues,
    /// The symmetry of the givens and cages
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true, default_value = "none")]
    symmetry: Symmetry,
    /// Make puzzles that `rate` gives this level [default: any, with minimal givens]
    #[arg(long, value_enum, ignore_case = true)]
    level: Option<Level>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Clues {
    /// Digits in cells
    Givens,
    /// Cages over the whole grid, with no givens where possible
    Killer,
    /// All white and black dots, with the negative rule
    Kropki,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Symmetry {
    /// Any pattern
    None,
    /// The same after a half turn
    Rotate,
    /// The same with left and right swapped
    Mirror,
    /// The same with rows and columns swapped
    Diagonal,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Choices {
    pub fn settings(self) -> Settings {
        let clues = match self.clues {
            Clues::Givens => sudokuc::Clues::Givens,
            Clues::Killer => sudokuc::Clues::Killer,
            Clues::Kropki => sudokuc::Clues::Kropki,
        };
        let symmetry = match self.symmetry {
            Symmetry::None => sudokuc::Symmetry::None,
            Symmetry::Rotate => sudokuc::Symmetry::Rotate,
            Symmetry::Mirror => sudokuc::Symmetry::Mirror,
            Symmetry::Diagonal => sudokuc::Symmetry::Diagonal,
        };
        let level = self.level.map(|level| match level {
            Level::Easy => sudokuc::Level::Easy,
            Level::Medium => sudokuc::Level::Medium,
            Level::Hard => sudokuc::Level::Hard,
            Level::Expert => sudokuc::Level::Expert,
            Level::Extreme => sudokuc::Level::Extreme,
        });
        Settings { clues, symmetry, level }
    }
}
