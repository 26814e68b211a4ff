//! The colours, and which kind of clue has which.

use crate::rules::shape::Colour;

pub const PAPER: &str = "#fff";
pub const INK: &str = "#1c1c1e";
/// For text that matters less.
pub const FADED: &str = "#5c5f66";
/// For the digits of a solution.
pub const SOLVED: &str = "#1a5fd0";

/// In the order in which they are handed out.
pub const COLOURS: [Colour; 10] = {
    use Colour::{Blue, Brown, Green, Grey, Lavender, Orange, Pink, Red, Teal, Yellow};
    [Grey, Blue, Orange, Green, Pink, Yellow, Teal, Lavender, Red, Brown]
};

/// One colour at three strengths.
pub struct Tones {
    /// For whole cells.
    pub tint: &'static str,
    /// For broad lines. Digits stay readable on it.
    pub broad: &'static str,
    /// For thin lines and text.
    pub thin: &'static str,
}

pub fn tones(colour: Colour) -> Tones {
    let (tint, broad, thin) = match colour {
        Colour::Grey => ("#e6e6e8", "#c9c9cd", "#8c8c92"),
        Colour::Blue => ("#d6e9fb", "#8cc8f5", "#2f86d0"),
        Colour::Orange => ("#fde3c8", "#fbb877", "#d9761a"),
        Colour::Green => ("#d9f2d0", "#8fe08a", "#349a3c"),
        Colour::Pink => ("#fadcf5", "#f0a3ea", "#c44cb8"),
        Colour::Yellow => ("#fcf5bd", "#f3dc5c", "#a88d00"),
        Colour::Teal => ("#cbf1ec", "#74d6cb", "#1a998c"),
        Colour::Lavender => ("#e3ddfa", "#c3b5f5", "#7a62d6"),
        Colour::Red => ("#fbd6d6", "#f59a9a", "#d64545"),
        Colour::Brown => ("#e6d8c8", "#cdae8c", "#8f6a42"),
    };
    Tones { tint, broad, thin }
}

/// Gives each owner a colour that no other has.
pub struct Palette<Owner>(Vec<(Owner, Colour)>);

impl<Owner> Default for Palette<Owner> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Owner: PartialEq> Palette<Owner> {
    /// The owner's colour: the one wished for if it is free. `None` once all are taken.
    pub fn colour(&mut self, owner: Owner, wish: Colour) -> Option<Colour> {
        if let Some(&(_, colour)) = self.0.iter().find(|taken| taken.0 == owner) {
            return Some(colour);
        }
        // The last colours are the least likely to be wished for later.
        let mut spare = COLOURS.to_vec();
        if wish != Colour::Grey {
            spare.reverse();
        }
        let mut choices = [wish].into_iter().chain(spare);
        let colour = choices.find(|&colour| self.0.iter().all(|taken| taken.1 != colour))?;
        self.0.push((owner, colour));
        Some(colour)
    }
}
