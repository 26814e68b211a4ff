//! A line whose digits spell a word of a regular language.

use std::sync::Arc;

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag};
use nom::character::complete::{anychar, char, one_of, u16};
use nom::combinator::{map_opt, recognize, value, verify};
use nom::sequence::delimited;
use nom::{IResult, Parser};
use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::nfa::thompson::{self, NFA, pikevm::PikeVM};
use regex_automata::util::{start, syntax};
use regex_automata::{Anchored, Input};

use super::args::Args;
use super::descriptor::{Descriptor, Family, Reading, Rule, example};
use super::shape::{Colour, Shape};
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Digits, Grid};
use crate::constraint::{Constraints, Diagram};
use crate::diagnostic::{Code, Error, shorten};
use crate::limits;

pub const REGEX: Descriptor = Descriptor {
    keyword: "regex",
    family: Family::Line,
    signature: Signature::new(&[Parameter::Pattern], Cells::line(1)),
    help: "The digits, in order, match the whole pattern. It may use `.`, `[…]`, `[^…]`, `(…)`, \
           `|`, `?`, `*`, `+` and `{m,n}`, and spaces mean nothing. A digit above 9 is a letter, \
           from A = 10, or a number in angle brackets, as in `<12>`.",
    example: example("regex \"[1-3]+ 9 .*\": r1c1..r1c4", "r1c1..r1c4", "2 1 9 5", "2 4 9 5"),
    read: Regex::read,
};

/// The byte that stands for a number in the automata. The ends of a range such as `[0-9]` need
/// not be digits, so one byte stands for all lower numbers, and one for all higher.
fn byte(number: i64, digits: Digits) -> u8 {
    (0x81 + (number - digits.low).clamp(-1, digits.count() as i64)) as u8
}

/// One piece of a pattern.
#[derive(Clone)]
enum Piece<'a> {
    Number(i64),
    /// It goes to the regex library as it is.
    Syntax(&'a str),
}

fn piece(input: &str, in_class: bool) -> IResult<&str, Piece<'_>, ()> {
    let symbol = recognize(one_of(if in_class { "]^-" } else { ".|()?*+^$[" }));
    let count = recognize((char('{'), is_a("0123456789,"), char('}')));
    let operator = verify(alt((tag("(?:"), count)), |_: &str| !in_class);
    alt((
        alt((operator, symbol)).map(Piece::Syntax),
        value(Piece::Syntax(r"[\x80-\xFF]"), tag(r"\d")),
        value(Piece::Syntax(""), verify(char(','), |_| in_class)),
        delimited(char('<'), u16, char('>')).map(|number| Piece::Number(number.into())),
        map_opt(anychar, |c| c.to_digit(36)).map(|number| Piece::Number(number.into())),
    ))
    .parse(input)
}

/// The pattern in the syntax of the regex library, with a [`byte`] for each digit.
fn translate(pattern: &str, digits: Digits) -> Result<String, Error> {
    let pattern = pattern.replace(char::is_whitespace, "");
    let (mut input, mut out, mut in_class) = (pattern.as_str(), String::new(), false);
    while !input.is_empty() {
        let (rest, piece) = piece(input, in_class).map_err(|_| {
            Error::new(format!("cannot be read from `{}` on", shorten(input)))
                .help("a pattern has digits, `<12>` or `C` above 9, and `. […] (…) | ? * + {m,n}`")
        })?;
        match piece {
            Piece::Number(number) if in_class || digits.contains(number) => {
                out += &format!(r"\x{:02X}", byte(number, digits));
            }
            Piece::Number(number) => {
                let error =
                    Error::new(format!("has {number}, which is not a digit of this puzzle"))
                        .with_code(Code::NotADigit);
                return Err(
                    error.help(format!("the digits are {digits}; 10 is written `A` or `<10>`"))
                );
            }
            Piece::Syntax(text) => {
                in_class = text == "[" || in_class && text != "]";
                out += text;
            }
        }
        input = rest;
    }
    Ok(out)
}

fn too_large() -> Error {
    Error::new("is too large to turn into an automaton")
        .with_code(Code::Limit)
        .help("split it into several patterns")
}

/// The automaton of the words that match all of the pattern.
fn compile(pattern: &str) -> Result<NFA, Error> {
    let syntax =
        syntax::Config::new().unicode(false).utf8(false).nest_limit(2 * limits::NESTING as u32);
    // By itself first, since `1)|(2` would pass between the brackets.
    syntax::parse_with(pattern, &syntax).map_err(|error| {
        let text = error.to_string();
        let reason = text.rsplit("error: ").next().unwrap_or(&text);
        Error::new(format!("cannot be read: {reason}"))
    })?;
    let config = thompson::Config::new().utf8(false).nfa_size_limit(Some(limits::REGEX_BYTES));
    let whole = format!("^(?:{pattern})$");
    NFA::compiler()
        .syntax(syntax.nest_limit(3 * limits::NESTING as u32))
        .configure(config)
        .build(&whole)
        .map_err(|_| too_large())
}

/// The words of a length that the automaton accepts, and the work of finding them.
fn unroll(nfa: &NFA, length: usize, digits: Digits) -> Option<(Diagram, usize)> {
    let most = Some(limits::REGEX_BYTES);
    let config = dense::Config::new().start_kind(StartKind::Anchored).accelerate(false);
    let config = config.dfa_size_limit(most).determinize_size_limit(most);
    let dfa = dense::Builder::new().configure(config).build_from_nfa(nfa).ok()?;
    let first = dfa.start_state(&start::Config::new().anchored(Anchored::Yes)).ok()?;
    let mut steps = 0;
    let step = |_, &state: &_, digit| {
        steps += 1;
        Some(dfa.next_state(state, byte(digit, digits))).filter(|&next| !dfa.is_dead_state(next))
    };
    let accepts = |&state: &_| dfa.is_match_state(dfa.next_eoi_state(state));
    let diagram =
        Diagram::unroll_values(&vec![digits; length], first, step, accepts, limits::REGEX_EDGES)?;
    Some((diagram.reduced(), 16 * (steps + dfa.memory_usage() + nfa.memory_usage())))
}

#[derive(Debug)]
struct Regex {
    /// It follows all paths of the nondeterministic automaton, and so checks the diagram.
    matcher: PikeVM,
    diagram: Arc<Diagram>,
    cells: Vec<Cell>,
}

impl Regex {
    fn read(args: &Args) -> Reading {
        let (pattern, span) = args.pattern;
        let (cells, digits) = (args.cells(), args.board.digits);
        args.spend(1000 + 100 * pattern.len())?;
        let made = translate(pattern, digits).and_then(|pattern| {
            let nfa = compile(&pattern)?;
            let unrolled = unroll(&nfa, cells.len(), digits).ok_or_else(too_large)?;
            Ok((PikeVM::new_from_nfa(nfa).map_err(|_| too_large())?, unrolled))
        });
        let (matcher, (diagram, work)) = made.map_err(|error| {
            // The longest tries count too, but their own error says more than the limit's.
            let _ = args.spend(if error == too_large() { limits::RULE_STEPS / 4 } else { 0 });
            Error { message: format!("this pattern {}", error.message), ..error }.label(span, "")
        })?;
        args.spend(work)?;
        Ok(Box::new(Self { matcher, diagram: Arc::new(diagram), cells }))
    }
}

impl Rule for Regex {
    fn holds(&self, grid: &Grid) -> bool {
        let word: Vec<u8> =
            self.cells.iter().map(|&cell| byte(grid[cell], grid.board().digits)).collect();
        self.matcher
            .is_match(&mut self.matcher.create_cache(), Input::new(&word).anchored(Anchored::Yes))
    }

    fn lower(&self, into: &mut Constraints) {
        into.path(into.vars(&self.cells), Some(self.diagram.clone()));
    }

    fn draw(&self) -> Vec<Shape> {
        let legend =
            Shape::legend("Pattern", "the digits on the line match its regular expression.");
        vec![Shape::Line(self.cells.clone(), Colour::Brown), legend, Shape::Caption]
    }
}
