//! The lz-string payloads of links, expanded under a cap.
//!
//! k codes can expand to k²/2 characters, and the library has no cap of its own. So the codes are
//! first walked for the *lengths* of their strings alone, which takes one number per code, and the
//! library sees only payloads that are known to end well and to fit.

use serde_json::Value;

use crate::diagnostic::{Code, Error};
use crate::limits;

/// The character that sites fold when it is doubled.
const SLASH: u8 = 63;

/// A lost slash lies shortly before the first bad code: this many of the last ones are suspects.
const SUSPECTS: usize = 4;

/// Characters that one repair may walk and expand, over all its attempts.
const REPAIR_WORK: usize = 8_000_000;

/// Expands the payloads of one file, which share a cap.
#[derive(Default)]
pub struct Expander {
    /// Characters walked and expanded so far.
    spent: usize,
}

impl Expander {
    /// What `parse` makes of a payload's text. Slashes that were folded on the way are put back.
    pub fn expand<T>(
        &mut self,
        payload: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Error> {
        if self.spent > limits::LINK_BYTES {
            let most = limits::LINK_BYTES >> 20;
            let error =
                Error::new(format!("the links above this one expand to more than {most} MiB"))
                    .with_code(Code::Limit);
            return Err(error.help("split the file"));
        }
        let sextets: Vec<u8> = payload
            .trim_end_matches('=')
            .chars()
            .map(sextet)
            .collect::<Option<_>>()
            .ok_or_else(damaged)?;
        if matches!(walk(&sextets), Walk::TooLong) {
            let most = limits::SOURCE_BYTES >> 20;
            return Err(Error::new(format!("this link expands to more than {most} MiB"))
                .with_code(Code::Limit));
        }
        let mut work = REPAIR_WORK;
        let parsed = repair(&sextets, 0, &mut work, &parse);
        self.spent += REPAIR_WORK - work;
        parsed.ok_or_else(damaged)
    }

    pub fn json(&mut self, payload: &str) -> Result<Value, Error> {
        self.expand(payload, |text| serde_json::from_str(text).ok())
    }
}

fn damaged() -> Error {
    Error::new("this link is damaged or cut short").help("copy the whole link again")
}

/// Both alphabets at once. A space is a `+` that was taken for one.
fn sextet(c: char) -> Option<u8> {
    Some(match c {
        'A'..='Z' => c as u8 - b'A',
        'a'..='z' => c as u8 - b'a' + 26,
        '0'..='9' => c as u8 - b'0' + 52,
        '+' | ' ' => 62,
        '/' | '-' => SLASH,
        _ => return None,
    })
}

/// Reads the payload as it is, or else with a slash doubled at or after `from`, and so on.
fn repair<T>(
    sextets: &[u8],
    from: usize,
    work: &mut usize,
    parse: &impl Fn(&str) -> Option<T>,
) -> Option<T> {
    *work = work.checked_sub(sextets.len())?;
    let stop = match walk(sextets) {
        Walk::TooLong => return None,
        Walk::Broken { at } => at,
        Walk::Ended { at, length } => {
            *work = work.saturating_sub(length);
            // The library reads one character past the last that it needs.
            let input = sextets.iter().map(|&sextet| u16::from(sextet)).chain([0]);
            let units = lz_str::decompress_internal(input, 6)?;
            match parse(&String::from_utf16_lossy(&units)) {
                Some(parsed) => return Some(parsed),
                None => at,
            }
        }
    };
    let mut suspects = (from..stop).rev().filter(|&at| sextets[at] == SLASH).take(SUSPECTS);
    suspects.find_map(|at| repair(&[&sextets[..=at], &sextets[at..]].concat(), at + 2, work, parse))
}

/// How a walk over the codes ends, and after how many characters of the payload.
enum Walk {
    Ended { at: usize, length: usize },
    Broken { at: usize },
    TooLong,
}

fn walk(sextets: &[u8]) -> Walk {
    let mut bits = Bits { sextets, taken: 0 };
    // The length of each dictionary entry. The first three are the codes that are not strings.
    let mut lengths = vec![0; 3];
    let (mut previous, mut length) = (0, 0);
    while length <= limits::SOURCE_BYTES {
        // A code is wide enough to name the next free entry.
        let current = match bits.take(lengths.len().ilog2() + 1) {
            Some(kind @ (0 | 1)) if bits.take(8 << kind).is_some() => {
                lengths.push(1);
                1
            }
            Some(2) => return Walk::Ended { at: bits.taken.div_ceil(6), length },
            Some(code @ 3..) if code < lengths.len() => lengths[code],
            Some(code) if code == lengths.len() && previous > 0 => previous + 1,
            _ => return Walk::Broken { at: bits.taken.div_ceil(6) },
        };
        if previous > 0 {
            lengths.push(previous + 1);
        }
        (previous, length) = (current, length + current);
    }
    Walk::TooLong
}

struct Bits<'a> {
    sextets: &'a [u8],
    taken: usize,
}

impl Bits<'_> {
    /// A character gives its high bit first, and a number takes its low bit first.
    fn take(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |number, place| {
            let bit = self.sextets.get(self.taken / 6)? >> (5 - self.taken % 6) & 1;
            self.taken += 1;
            Some(number | usize::from(bit) << place)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_walk_finds_the_length_that_the_library_expands_to() {
        let mut text = String::new();
        for k in 0..600u32 {
            text.extend(char::from_u32([97 + k * k % 7, 0x3b1 + k % 3, 97][k as usize % 3]));
            let payload = lz_str::compress_to_base64(text.as_str());
            let sextets: Vec<u8> = payload.chars().filter_map(sextet).collect();
            let Walk::Ended { length, .. } = walk(&sextets) else { panic!("{text} has no end") };
            assert_eq!(length, text.chars().count());
        }
    }
}
