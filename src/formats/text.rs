//! Bytes to text: UTF-8, or UTF-16 after a byte-order mark. No other encoding is guessed.

use std::io::{self, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use crate::diagnostic::{Code, Error};
use crate::limits;
use crate::syntax::map;

/// Stands for bytes that are not text, so that one bad line need not end a list. No text has it.
pub const NOT_TEXT: char = '\0';

const BLOCK_BYTES: usize = 1 << 16;

/// How some files that are not text start, what they are, and how to get the text out.
const BINARIES: [(&[u8], &str, &str); 8] = [
    (b"PK\x03\x04", "a workbook or a zip archive", "save the sheet as CSV, or unpack the archive"),
    (b"\xd0\xcf\x11\xe0", "a workbook or a document", "save it as CSV or as text"),
    (b"\x1f\x8b", "compressed with gzip", "unpack it first"),
    (b"\xfd7zXZ", "compressed with xz", "unpack it first"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd", "unpack it first"),
    (b"%PDF-", "a PDF document", "type or paste the puzzle as text"),
    (b"\x89PNG", "a picture", "type the puzzle as text"),
    (b"\xff\xd8\xff", "a picture", "type the puzzle as text"),
];

/// All the text of an input that may have at most `limit` bytes. Errors call it `name`.
///
/// It is UTF-8, or UTF-16 with a byte-order mark. Anything else is refused, and never quoted.
pub fn read_text(name: &str, input: impl Read, limit: usize) -> Result<String, Error> {
    Text::new(name, input).all(limit)
}

/// The text of an input, as far as it has arrived.
pub struct Text<R> {
    name: String,
    input: R,
    decoder: Decoder,
    block: Vec<u8>,
    decoded: String,
    /// The bytes of `decoded` that were handed out.
    taken: usize,
    /// Whether the last line that was handed out ended in CR, which an LF may follow.
    after_cr: bool,
    has_started: bool,
    pub has_ended: bool,
}

impl<R: Read> Text<R> {
    pub fn new(name: &str, input: R) -> Self {
        Self {
            name: name.into(),
            input,
            decoder: UTF_8.new_decoder(),
            block: vec![0; BLOCK_BYTES],
            decoded: String::new(),
            taken: 0,
            after_cr: false,
            has_started: false,
            has_ended: false,
        }
    }

    /// What has arrived, and has not been handed out.
    pub fn waiting(&self) -> &str {
        &self.decoded[self.taken..]
    }

    /// Waits for more bytes, or for the end.
    pub fn fill(&mut self) -> Result<(), Error> {
        let length = match self.input.read(&mut self.block) {
            Ok(length) => length,
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(cause) => {
                return Err(
                    Error::new(format!("cannot read {}: {cause}", self.name)).with_code(Code::Io)
                );
            }
        };
        let mut bytes = &self.block[..length];
        if !std::mem::replace(&mut self.has_started, true)
            && let Some((_, kind, help)) = BINARIES.iter().find(|kind| bytes.starts_with(kind.0))
        {
            return Err(Error::new(format!("{} is {kind}, not text", self.name))
                .help(*help)
                .with_code(Code::NotText));
        }
        self.decoded.drain(..std::mem::take(&mut self.taken));
        self.has_ended = length == 0;
        loop {
            self.decoded.reserve(bytes.len() + 16);
            let (result, read) = self.decoder.decode_to_string_without_replacement(
                bytes,
                &mut self.decoded,
                length == 0,
            );
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => return Ok(()),
                DecoderResult::Malformed(..) => self.decoded.push(NOT_TEXT),
                DecoderResult::OutputFull => {}
            }
        }
    }

    /// The whole text, if no line has been handed out.
    pub fn all(&mut self, limit: usize) -> Result<String, Error> {
        while !self.has_ended && self.decoded.len() <= limit {
            self.fill()?;
        }
        if let Some(at) = self.decoded.find(NOT_TEXT) {
            let line = map::split_lines(&self.decoded[..=at]).count();
            return Err(not_text(&format!("line {line} of {}", self.name)));
        } else if self.decoded.len() > limit {
            return Err(too_large(&self.name, limit));
        }
        Ok(std::mem::take(&mut self.decoded))
    }

    /// Up to `most` lines, each ending in LF, and their number. There are none only at the end.
    ///
    /// It waits for the first line only, so that a slow producer gets its answers.
    pub fn lines(&mut self, most: usize) -> Result<(String, usize), Error> {
        let (mut lines, mut count, mut searched) = (String::new(), 0, 0);
        while count < most {
            if !self.waiting().is_empty() && std::mem::take(&mut self.after_cr) {
                self.taken += usize::from(self.waiting().starts_with('\n'));
            }
            let waiting = &self.decoded[self.taken..];
            let end = waiting.bytes().skip(searched).position(|c| matches!(c, b'\n' | b'\r'));
            let last = (self.has_ended && !waiting.is_empty()).then_some(waiting.len());
            if let Some(end) = end.map(|end| searched + end).or(last) {
                lines.extend([&waiting[..end], "\n"]);
                self.after_cr = waiting[end..].starts_with('\r');
                self.taken += waiting.len().min(end + 1);
                (count, searched) = (count + 1, 0);
            } else if count > 0 || self.has_ended {
                break;
            } else {
                // Of an endless line, enough is kept to tell that it is too long.
                let is_enough = |&at: &usize| waiting.is_char_boundary(at);
                searched = (limits::SOURCE_BYTES + 1..waiting.len())
                    .find(is_enough)
                    .unwrap_or(waiting.len());
                self.decoded.truncate(self.taken + searched);
                self.fill()?;
            }
        }
        Ok((lines, count))
    }
}

pub fn not_text(what: &str) -> Error {
    Error::new(format!("{what} is not UTF-8 text"))
        .help("if it is text, save it as UTF-8")
        .with_code(Code::NotText)
}

pub fn too_large(what: &str, limit: usize) -> Error {
    Error::new(format!("{what} is larger than {} MiB", limit >> 20)).with_code(Code::Limit)
}
