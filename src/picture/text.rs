//! How wide text is, and where it breaks.
//!
//! The viewer chooses the font, so the widths are generous estimates, in units of the font size.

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
        let plain = match (character, character.width().unwrap_or(1)) {
            (_, 0) => return 0.0,
            (_, 2..) => return 1.25,
            _ if self == Self::Code => return 0.61,
            (
                ' ' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' | 'f' | 'i' | 'j' | 'l' | 't' | 'I',
                _,
            ) => 0.28,
            ('r' | '-' | '(' | ')' | '{' | '}', _) => 0.34,
            ('m' | 'w' | 'M' | 'W' | '@' | '%' | '—' | '…', _) => 0.98,
            _ if character.is_uppercase() || character == '&' => 0.76,
            _ if character.is_ascii() => 0.56,
            _ => 0.7,
        };
        if self == Self::Bold { 1.1 * plain } else { plain }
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

#[cfg(test)]
mod tests {
    use super::Font;

    #[test]
    fn lines_break_between_words_where_they_can() {
        let five_letters = Font::Code.width("abcde") + 0.1;
        assert_eq!(
            Font::Code.wrap(" a bc\tde fghijkl m", five_letters),
            ["a bc", "de", "fghij", "kl m"]
        );
    }
}
