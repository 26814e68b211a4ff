//! How wide text is, and where it breaks.
//!
//! The viewer chooses the font, so each width is an upper bound, in units of the font size. It is
//! set by the wide fonts that stand in for Helvetica, such as DejaVu Sans.

use unicode_width::UnicodeWidthChar;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Plain,
    Bold,
    Code,
}

impl Font {
    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    fn advance(self, character: char) -> f64 {
        let plain = match (character.width(), self) {
            (Some(0), _) => return 0.0,
            (Some(2..), _) => return 1.25,
            (_, Self::Code) if character.is_ascii() => return 0.61,
            _ => widest(character),
        };
        if self == Self::Bold { 1.18 * plain } else { plain }
    }

    /// The largest size up to `size` at which the text fits in `room`.
    pub fn fit(self, text: &str, size: f64, room: f64) -> f64 {
        size.min(room / self.width(text))
    }

    /// Breaks text into lines of at most `room`: between words, or inside one that is too long.
    pub fn wrap(self, text: &str, room: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let (mut line, mut used) = (String::new(), 0.0);
        for word in text.split_whitespace() {
            if !line.is_empty() {
                used += self.advance(' ');
                if used + self.width(word) > room {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                } else {
                    line.push(' ');
                }
            }
            for character in word.chars() {
                if used + self.advance(character) > room && !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                line.push(character);
                used += self.advance(character);
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }
}

/// The most that a character takes in a usual sans-serif font of normal weight.
fn widest(character: char) -> f64 {
    match character {
        'i' | 'j' | 'l' | '\'' => 0.3,
        ' ' | '.' | ',' | 'f' => 0.38,
        'r' | 't' | 'I' | 'J' | ':' | ';' | '!' | '-' | '(' | ')' | '[' | ']' | '/' | '|' => 0.46,
        'm' | 'W' | '%' | '@' => 1.0,
        'w' | 'M' | '#' | '+' | '<' | '=' | '>' | '^' | '~' | '&' => 0.87,
        'A'..='Z' => 0.79,
        ' '..='~' => 0.64,
        _ if "ÆŒĦŴЊЉШЩЖЮЫæœŵωώмыюфњљжшщ".contains(character) => 1.13,
        _ if character.is_uppercase() => 0.87,
        _ if character.is_lowercase() => 0.72,
        _ => 1.25,
    }
}

#[cfg(test)]
mod tests {
    use super::Font;

    #[test]
    fn no_width_is_below_that_in_dejavu_sans() {
        // The greatest width of each group, in the plain and in the bold font.
        for (characters, plain, bold) in [
            ("'ijl", 0.28, 0.35),
            (" ,.f", 0.36, 0.44),
            ("IJ/:;|-()[]t!r", 0.42, 0.5),
            ("abcdeghknopqsuvxyz0123456789{}*?", 0.64, 0.72),
            ("ABCDEFGHKLNOPQRSTUVXYZ", 0.79, 0.86),
            ("wM#+<=>^~&", 0.87, 1.0),
            ("mW%@", 1.0, 1.11),
            ("éßαд", 0.7, 0.81),
            ("ÖΩФ", 0.87, 1.0),
            ("œщŒЖЩ—…", 1.1, 1.33),
        ] {
            for character in characters.chars() {
                assert!(Font::Plain.advance(character) >= plain, "{character}");
                assert!(Font::Bold.advance(character) >= bold, "{character}");
            }
        }
    }

    #[test]
    fn lines_break_between_words_where_they_can() {
        let five_letters = Font::Code.width("abcde") + 0.1;
        assert_eq!(
            Font::Code.wrap(" a bc\tde fghijkl m", five_letters),
            ["a bc", "de", "fghij", "kl m"]
        );
    }
}
