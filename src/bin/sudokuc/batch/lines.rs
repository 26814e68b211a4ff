//! The lines of a stream, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

/// The most that is kept of one line. The largest puzzle on one line has 1,225 characters.
const LINE_BYTES: usize = 1 << 14;

/// Reads lines that end in LF, CRLF or CR.
pub struct Lines {
    reader: BufReader<Box<dyn Read + Send>>,
    after_cr: bool,
}

impl Lines {
    pub fn new(reader: impl Read + Send + 'static) -> Self {
        Self { reader: BufReader::new(Box::new(reader)), after_cr: false }
    }

    /// Up to `most` lines, each ending in LF, and their number. It waits for the first line only,
    /// so that a slow producer gets its answers. There are none only at the end of the stream.
    pub fn take(&mut self, most: usize) -> io::Result<(String, usize)> {
        let (mut bytes, mut count) = (Vec::new(), 0);
        while count < most && (count == 0 || self.has_line()) && self.line(&mut bytes)? {
            bytes.push(b'\n');
            count += 1;
        }
        Ok((String::from_utf8_lossy(&bytes).into_owned(), count))
    }

    fn has_line(&self) -> bool {
        self.reader.buffer().iter().skip(usize::from(self.after_cr)).any(is_break)
    }

    /// Appends the next line without its break, if there is one.
    fn line(&mut self, into: &mut Vec<u8>) -> io::Result<bool> {
        let start = into.len();
        loop {
            let buffer = self.reader.fill_buf()?;
            let Some(&first) = buffer.first() else { return Ok(into.len() > start) };
            if mem::take(&mut self.after_cr) && first == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(is_break);
            let length = end.unwrap_or(buffer.len());
            into.extend(&buffer[..length.min(start + LINE_BYTES - into.len())]);
            self.after_cr = buffer.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

fn is_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
