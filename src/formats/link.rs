//! Links: which site's they are, and where in them the puzzle is.

use std::iter;

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::draft::{Draft, Drafts};
use super::lz::Expander;
use super::plain::words::{self, content};
use super::plain::{Options, Record, prose};
use super::{fpuzzles, iss, sudokumaker, sudokupad};
use crate::diagnostic::{Error, Span};

/// Words that the address of each known site has.
const SITES: [&str; 6] =
    ["f-puzzles.", "sudokupad.", "crackingthecryptic.", "sudokumaker.", "sigh.github.io", "?load="];

/// The longest id that a server could have made. A real payload is far longer.
const SHORT_ID: usize = 40;

/// The link in a line, which may have words before it and brackets or quotes around it.
pub fn find(line: &str) -> Option<&str> {
    let line = line.split(" #").next()?.split("\t#").next()?;
    let is_link = |word: &&str| {
        SITES.iter().any(|site| word.contains(site)) && word.contains('/') || is_bare_payload(word)
    };
    let is_wrapping = |c| matches!(c, '<' | '>' | '(' | ')' | '[' | ']' | '"' | '`');
    let first = line.split(|c: char| c.is_whitespace() || is_wrapping(c)).find(is_link)?;
    // It goes on past spaces, since a `+` may have become one.
    let link = &line[nom::Offset::offset(line, first)..];
    Some(link.split(is_wrapping).next()?.trim_end_matches([' ', '\t', '\'', ',', ';']))
}

/// Whether a word is a SudokuPad id or an f-puzzles payload, without its site.
fn is_bare_payload(word: &str) -> bool {
    // Every JSON object compresses to something that starts with `N4`.
    let payload = ["fpuzzles", "fpuz", "scl", "ctc", ""].iter().find_map(|p| word.strip_prefix(p));
    payload.is_some_and(|payload| payload.starts_with("N4"))
        && word.len() > SHORT_ID
        && !word.contains('.')
        && word.contains(char::is_lowercase)
}

/// The puzzles of a text that has links, and perhaps classics on lines of their own.
///
/// A link that an editor or a mail program has wrapped is joined again.
pub fn all(text: &str, options: Options) -> impl Iterator<Item = Result<Draft, Error>> {
    let is_classic = move |line: &str| Record::new(line, line).classic(options.first_digit).is_ok();
    let has_grid = move |line: &str| is_classic(line) || words::has_code(line, words::SURE_CODE);
    let goes_on = move |line: &&str| {
        let is_payload = line.chars().all(|c| c.is_ascii_alphanumeric() || "+/=%-".contains(c));
        is_payload && find(line).is_none() && !is_classic(line)
    };
    let mut expander = Expander::default();
    let is_puzzle = move |line: &&str| find(line).is_some() || has_grid(line);
    let lines = content(text).peekable().batching(move |lines| {
        // Words go with the puzzle below them, and those at the end with the last.
        let mut words = lines.peeking_take_while(|line| !is_puzzle(line)).collect_vec();
        let line = lines.next()?;
        let drafts: Drafts = match find(line) {
            Some(link) => {
                let Span { start, end } = Span::of(link, line);
                words.extend([&line[..start], &line[end..]]);
                let whole = iter::once(link).chain(lines.peeking_take_while(goes_on)).join("");
                Box::new(iter::once(read(&whole, &mut expander)))
            }
            None => Box::new(Record::new(line, text).drafts(options.first_digit)),
        };
        if !lines.clone().any(|line| is_puzzle(&line)) {
            words.extend(lines);
        }
        Some(with_aside(drafts, words))
    });
    lines.flatten()
}

/// Gives the puzzles those of some lines that may be rules.
fn with_aside<'a>(
    drafts: impl Iterator<Item = Result<Draft, Error>>,
    lines: impl IntoIterator<Item = &'a str>,
) -> impl Iterator<Item = Result<Draft, Error>> {
    let aside = lines.into_iter().filter(|line| prose::may_be_rules(line)).join("\n");
    drafts.map_ok(move |mut draft| {
        draft.aside.clone_from(&aside);
        draft
    })
}

/// The puzzles of a text in which JSON objects, or a list of them, run from `start` to the end.
pub fn documents(
    text: &str,
    start: usize,
    options: Options,
) -> impl Iterator<Item = Result<Draft, Error>> {
    let (above, text) =
        (&text[..start], text[start..].trim_end().trim_end_matches(['`', '~', ',']));
    let mut stream = serde_json::Deserializer::from_str(text).into_iter();
    let documents = iter::from_fn(move || {
        let start = stream.byte_offset();
        Some((stream.next()?, &text[start..stream.byte_offset()]))
    });
    let drafts = documents.flat_map(move |(document, source)| -> Drafts {
        match document {
            Ok(Value::Array(list)) => Box::new(
                list.into_iter().flat_map(move |it| puzzles(&it, &it.to_string(), options)),
            ),
            Ok(json) => Box::new(puzzles(&json, source, options).into_iter()),
            Err(cause) => {
                Box::new(iter::once(Err(Error::new(format!("this JSON cannot be read: {cause}")))))
            }
        }
    });
    all(above, options)
        .chain(with_aside(drafts, content(above).filter(|line| find(line).is_none())))
}

fn read(link: &str, expander: &mut Expander) -> Result<Draft, Error> {
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let parameter = |name: &str| {
        let mut pairs = query.split(['&', '#']).filter_map(|pair| pair.split_once('='));
        pairs.find(|pair| pair.0 == name).map(|pair| decoded(pair.1))
    };
    if let Some(payload) = parameter("load") {
        fpuzzles::read(&expander.json(&payload)?)
    } else if let Some(payload) = parameter("puzzle") {
        sudokumaker::read(&expander.json(&payload)?)
    } else if let Some(string) = parameter("q") {
        iss::read(&string.replace('+', " "))
    } else if let Some(id) = parameter("puzzleid") {
        sudokupad_id(&id, expander)
    } else if address.starts_with("N4") {
        from_json(&expander.json(&decoded(address))?)
    } else if is_bare_payload(address) {
        sudokupad_id(&decoded(address), expander)
    } else if address.contains("sudokupad.") || address.contains("crackingthecryptic.") {
        let after_scheme = address.split_once("://").map_or(address, |parts| parts.1);
        let path = after_scheme.split_once('/').map_or("", |parts| parts.1);
        let id = ["sudoku/", "puzzle/"].iter().find_map(|folder| path.strip_prefix(folder));
        sudokupad_id(&decoded(id.unwrap_or(path)), expander)
    } else if parameter("id").is_some() {
        Err(on_a_server(
            "open it, choose Export and then Open With Link, and copy the long link, which has `?load=`",
        ))
    } else {
        Err(Error::new("this link has no puzzle in it").help("copy the whole link again"))
    }
}

type ReadJson = fn(&Value) -> Result<Draft, Error>;

/// The reader of the site that a JSON document is from.
fn site(json: &Value) -> Option<ReadJson> {
    let has = |key| json.get(key).is_some();
    if (has("puzzle") || has("sudoku")) && has("formatVersion") {
        Some(sudokumaker::read)
    } else if has("grid") && has("size") {
        Some(fpuzzles::read)
    } else if has("cells") {
        Some(if has("constraints") { sudokumaker::read } else { sudokupad::read })
    } else {
        None
    }
}

fn from_json(json: &Value) -> Result<Draft, Error> {
    let unknown = || Error::new("this JSON is not a puzzle of f-puzzles, SudokuPad or SudokuMaker");
    site(json).ok_or_else(unknown)?(json)
}

/// The puzzles of a document with this text. If it is from no site, it is read like a row of a list.
fn puzzles(json: &Value, source: &str, options: Options) -> Vec<Result<Draft, Error>> {
    if site(json).is_some() || !is_flat(json) || !words::has_code(source, words::SMALL_CODE) {
        return vec![from_json(json)];
    }
    // The places in errors are places in `source`, and not in the whole text.
    let drafts = Record::new(source, source).drafts(options.first_digit);
    drafts.map(|draft| draft.map_err(|error| Error { labels: vec![], ..error })).collect()
}

/// Whether its lists hold only strings. Any other list may be the real grid or the cells of a rule.
fn is_flat(json: &Value) -> bool {
    match json {
        Value::Array(items) => items.iter().all(|item| item.is_string() || item.is_null()),
        Value::Object(fields) => fields.values().all(is_flat),
        _ => true,
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

fn sudokupad_id(id: &str, expander: &mut Expander) -> Result<Draft, Error> {
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    let is_long = |payload: &&str| payload.len() > SHORT_ID;
    if let Some(payload) = after(&["fpuzzles", "fpuz"]).filter(is_long) {
        fpuzzles::read(&expander.json(payload)?)
    } else if let Some(payload) = after(&["scl", "ctc"]).filter(is_long) {
        sudokupad::read(&expander.expand(payload, sudokupad::compact::parse)?)
    } else if let Some(code) = after(&["scf"]).filter(|code| code.len() >= sudokupad::SHORTEST_SCF)
    {
        sudokupad::read_scf(code)
    } else {
        Err(on_a_server(
            "ask the setter for the link from f-puzzles or SudokuMaker, or for the long SudokuPad \
             link, whose id starts with `fpuz` or `scl`",
        ))
    }
}

fn on_a_server(help: &str) -> Error {
    Error::new(
        "this link has only a short id: the puzzle is on the site's server, and nothing is fetched",
    )
    .help(help)
}
