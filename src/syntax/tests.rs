//! Keeps `grammar/sudoku.ebnf` true to the parser: both must accept the same texts.

use std::collections::{BTreeSet, HashMap, HashSet};

use fastrand::Rng;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_until, take_while1};
use nom::character::complete::multispace1;
use nom::combinator::{all_consuming, opt};
use nom::multi::{many0, many1, separated_list1};
use nom::sequence::{delimited, preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use super::ast::Statement;
use super::recover::pieces;
use super::token::{after_space, is_newline, is_space, is_word};

type Text = &'static str;

enum Rule {
    Literal(Text),
    Class(Text),
    Named(Text),
    Sequence(Vec<Rule>),
    Choice(Vec<Rule>),
    Optional(Box<Rule>),
    Repeated(Box<Rule>),
    Except(Box<Rule>, Box<Rule>),
}

fn gap(input: Text) -> IResult<Text, Vec<Text>> {
    many0(alt((multispace1, delimited(tag("(*"), take_until("*)"), tag("*)"))))).parse(input)
}

fn sign(text: Text) -> impl Parser<Text, Output = Text, Error = nom::error::Error<Text>> {
    terminated(tag(text), gap)
}

fn name(input: Text) -> IResult<Text, Text> {
    terminated(take_while1(is_word), gap).parse(input)
}

fn factor(input: Text) -> IResult<Text, Rule> {
    let quoted = |quote| delimited(tag(quote), take_until(quote), sign(quote));
    alt((
        alt((quoted("\""), quoted("'"))).map(Rule::Literal),
        quoted("?").map(|class: Text| Rule::Class(class.trim())),
        name.map(Rule::Named),
        delimited(sign("("), choice, sign(")")),
        delimited(sign("["), choice, sign("]")).map(|rule| Rule::Optional(rule.into())),
        delimited(sign("{"), choice, sign("}")).map(|rule| Rule::Repeated(rule.into())),
    ))
    .parse(input)
}

fn choice(input: Text) -> IResult<Text, Rule> {
    let term = (factor, opt(preceded(sign("-"), factor))).map(|(rule, except)| match except {
        Some(except) => Rule::Except(rule.into(), except.into()),
        None => rule,
    });
    separated_list1(sign("|"), many1(term).map(Rule::Sequence)).map(Rule::Choice).parse(input)
}

struct Grammar(HashMap<Text, Rule>);

fn is_token(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

fn is_in_class(class: &str, c: char) -> bool {
    match class {
        "letter" => c.is_alphabetic(),
        "digit" => c.is_ascii_digit(),
        "space" => is_space(c),
        "line end" => is_newline(c),
        "any" => true,
        _ => panic!("there is no class `{class}`"),
    }
}

impl Grammar {
    fn read() -> Self {
        let rule = terminated(separated_pair(name, sign("="), choice), sign(";"));
        let text = include_str!("../../grammar/sudoku.ebnf");
        Self(all_consuming(preceded(gap, many1(rule))).parse(text).unwrap().1.into_iter().collect())
    }

    fn accepts(&self, text: &str) -> bool {
        let mut matcher = Matcher::new(self, text);
        let ends = matcher.ends(&self.0["file"], 0, false);
        ends.into_iter().any(|end| matcher.skip(end) == text.len())
    }

    /// Adds the tokens of a random sentence, or the characters of one token. Once there are many,
    /// it takes the shortest way out: no options, and the first of each choice.
    fn write(&self, rule: &Rule, rng: &mut Rng, out: &mut Vec<String>) {
        let has_room = out.len() < 24;
        let one_in = |rng: &mut Rng, odds| has_room && rng.u8(..odds) == 0;
        match rule {
            Rule::Literal(text) => {
                out.push(if rng.bool() { text.to_uppercase() } else { text.to_string() })
            }
            Rule::Class(class) => {
                let samples = "aeqxé0172 \t\n.".chars().filter(|&c| is_in_class(class, c));
                out.extend(rng.choice(samples.collect::<Vec<_>>()).map(String::from));
            }
            Rule::Named(name) if is_token(name) => {
                let mut characters = Vec::new();
                self.write(&self.0[name], rng, &mut characters);
                out.push(characters.concat());
            }
            Rule::Named(name) => self.write(&self.0[name], rng, out),
            Rule::Sequence(rules) => rules.iter().for_each(|rule| self.write(rule, rng, out)),
            Rule::Choice(rules) => {
                let end = if one_in(rng, 2) { rules.len() } else { 1 };
                self.write(&rules[rng.usize(..end)], rng, out);
            }
            Rule::Optional(rule) if one_in(rng, 2) => self.write(rule, rng, out),
            Rule::Optional(_) => {}
            Rule::Repeated(rule) => {
                for _ in 0..(0..3).take_while(|_| one_in(rng, 6)).count() {
                    self.write(rule, rng, out);
                }
            }
            Rule::Except(rule, except) => loop {
                let mut tried = Vec::new();
                self.write(rule, rng, &mut tried);
                let text = tried.concat();
                if !Matcher::new(self, &text).ends(except, 0, true).contains(&text.len()) {
                    break out.push(text);
                }
            },
        }
    }
}

/// Finds every way in which a rule matches, so it needs none of the parser's choices.
struct Matcher<'a> {
    grammar: &'a Grammar,
    text: &'a str,
    /// The line ends that count as spaces.
    soft: HashSet<usize>,
    known: HashMap<(Text, usize), BTreeSet<usize>>,
}

impl<'a> Matcher<'a> {
    fn new(grammar: &'a Grammar, text: &'a str) -> Self {
        let (mut soft, mut depth, mut last) = (HashSet::new(), 0, "");
        for (at, piece) in pieces(text).filter(|piece| !piece.1.starts_with(is_space)) {
            match piece {
                "\n" | "\r" => soft.extend((depth > 0 || matches!(last, "," | "|")).then_some(at)),
                "(" | "[" => depth += 1,
                ")" | "]" => depth -= 1,
                "{" | "}" => depth = 0,
                _ => {}
            }
            last = if piece.starts_with(is_newline) { last } else { piece };
        }
        Self { grammar, text, soft, known: HashMap::new() }
    }

    fn skip(&self, at: usize) -> usize {
        let end = self.text.len() - after_space(&self.text[at..]).len();
        if self.soft.contains(&end) { self.skip(end + 1) } else { end }
    }

    fn after(&mut self, rule: &Rule, starts: &BTreeSet<usize>, in_token: bool) -> BTreeSet<usize> {
        starts.iter().flat_map(|&start| self.ends(rule, start, in_token)).collect()
    }

    fn ends(&mut self, rule: &Rule, at: usize, in_token: bool) -> BTreeSet<usize> {
        let (text, rest) = (self.text, &self.text[at..]);
        match rule {
            Rule::Named(name) if in_token || !is_token(name) => {
                if !self.known.contains_key(&(*name, at)) {
                    let ends = self.ends(&self.grammar.0[name], at, in_token);
                    self.known.insert((name, at), ends);
                }
                self.known[&(*name, at)].clone()
            }
            Rule::Named(_) | Rule::Literal(_) if !in_token => {
                let splits_word =
                    |end: usize| text[..end].ends_with(is_word) && text[end..].starts_with(is_word);
                self.ends(rule, self.skip(at), true)
                    .into_iter()
                    .filter(|&end| !splits_word(end))
                    .collect()
            }
            Rule::Named(_) => unreachable!(),
            Rule::Literal(literal) => {
                let found =
                    rest.get(..literal.len()).filter(|found| found.eq_ignore_ascii_case(literal));
                found.map(|found| at + found.len()).into_iter().collect()
            }
            Rule::Class(class) => {
                let found = rest.chars().next().filter(|&c| is_in_class(class, c));
                found.map(|c| at + c.len_utf8()).into_iter().collect()
            }
            Rule::Sequence(rules) => {
                rules.iter().fold([at].into(), |ends, rule| self.after(rule, &ends, in_token))
            }
            Rule::Choice(rules) => {
                rules.iter().flat_map(|rule| self.ends(rule, at, in_token)).collect()
            }
            Rule::Optional(rule) => &self.ends(rule, at, in_token) | &[at].into(),
            Rule::Repeated(rule) => {
                let (mut all, mut new) = (BTreeSet::from([at]), BTreeSet::from([at]));
                while !new.is_empty() {
                    new = &self.after(rule, &new, in_token) - &all;
                    all.extend(&new);
                }
                all
            }
            Rule::Except(rule, except) => {
                &self.ends(rule, at, in_token) - &self.ends(except, at, in_token)
            }
        }
    }
}

fn parses(text: &str) -> bool {
    !super::parse(text).iter().any(|statement| matches!(statement, Statement::Unreadable(_)))
}

fn sentence(grammar: &Grammar, rng: &mut Rng) -> Vec<String> {
    let mut tokens = Vec::new();
    grammar.write(&grammar.0["statement"], rng, &mut tokens);
    tokens
}

#[test]
fn every_sentence_of_the_grammar_parses() {
    let (grammar, rng) = (Grammar::read(), &mut Rng::with_seed(1));
    let sentences: Vec<_> = (0..3000).map(|_| sentence(&grammar, rng).join(" ")).collect();
    // A line end that is written after a comma turns into a space, and may spoil its sentence.
    let sound: Vec<_> = sentences.iter().filter(|text| grammar.accepts(text)).collect();
    assert!(sound.len() > 2900, "{}", sound.len());
    sound.into_iter().for_each(|text| assert!(parses(text), "{text}"));
}

#[test]
fn the_parser_and_the_grammar_agree_on_damaged_sentences() {
    let (grammar, rng) = (Grammar::read(), &mut Rng::with_seed(2));
    let mut accepted = 0;
    for _ in 0..10_000 {
        let (mut tokens, other) = (sentence(&grammar, rng), sentence(&grammar, rng));
        let (at, stray) = (rng.usize(..tokens.len()), other[rng.usize(..other.len())].clone());
        match rng.u8(..4) {
            0 => drop(tokens.remove(at)),
            1 => tokens[at] = stray,
            2 => tokens.insert(at + 1, stray),
            _ => tokens.insert(at + 1, "\n".into()),
        }
        let text = tokens.join(" ");
        assert_eq!(parses(&text), grammar.accepts(&text), "{text}");
        accepted += usize::from(parses(&text));
    }
    assert!((1000..9000).contains(&accepted), "{accepted}");
}

#[test]
fn the_grammar_accepts_the_examples() {
    let grammar = Grammar::read();
    let mut open = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples")];
    let mut count = 0;
    while let Some(path) = open.pop() {
        if path.is_dir() {
            open.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "sudoku") {
            assert!(grammar.accepts(&std::fs::read_to_string(&path).unwrap()), "{path:?}");
            count += 1;
        }
    }
    assert!(count > 10);
}
