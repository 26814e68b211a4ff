//! The rules that a statement may use: the built-in ones, and those that the puzzle defines.

use itertools::{Either, Itertools};
use rustc_hash::FxHashMap;

use crate::diagnostic::{Code, Error, Span, shorten};
use crate::limits;
use crate::rules::{self, Clause, Descriptor, Group, Own, Value};
use crate::syntax::ast::Definition;
use crate::syntax::{KEYWORDS, names_cells};

pub fn same_name(a: &str, b: &str) -> bool {
    a == b || a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// Whether a word is one that a built-in rule takes as it stands, like `row` in `index row:`.
pub fn is_word_of(rule: Option<&Descriptor>, word: &str) -> bool {
    rule.is_some_and(|rule| rule.signature.words().any(|known| same_name(known, word)))
}

/// How a use of the rule is written.
pub fn usage(rule: &Definition) -> String {
    let names = |names: &Vec<&str>| names.iter().map(|name| shorten(name).to_uppercase()).join(" ");
    let colon = if rule.arguments.is_empty() || rule.groups.is_empty() { "" } else { ":" };
    let parts = [
        shorten(rule.name),
        names(&rule.arguments) + colon,
        rule.groups.iter().map(names).join(" | "),
    ];
    parts.iter().filter(|part| !part.is_empty()).join(" ")
}

/// The rule that a statement uses.
#[derive(Clone, Copy)]
pub enum Callee<'a> {
    BuiltIn(&'static Descriptor),
    Defined(&'a Definition<'a>),
}

impl Callee<'_> {
    /// The clause of a statement, or one for each of its groups if `|` repeats the rule. `name` is
    /// the rule's, as the statement spells it.
    pub fn clauses(
        self,
        name: &str,
        arguments: Vec<(Value, Span)>,
        groups: Vec<Group>,
        span: Span,
    ) -> impl Iterator<Item = Clause> + use<> {
        let (keyword, own, takes_one_group) = match self {
            Self::BuiltIn(rule) => (rule.keyword, None, !rule.compares_groups()),
            Self::Defined(rule) => ("rule", Some(Own::Rule(name.into())), rule.groups.len() == 1),
        };
        let mut clause = Clause { keyword, arguments, groups, span, own };
        if clause.groups.len() < 2 || !takes_one_group {
            return Either::Left(std::iter::once(clause));
        }
        Either::Right(std::mem::take(&mut clause.groups).into_iter().map(move |group| {
            let span = group.spans.iter().copied().reduce(Span::to).unwrap_or(span);
            Clause { groups: vec![group], span, ..clause.clone() }
        }))
    }
}

/// The rules that a puzzle defines.
pub struct Definitions<'a> {
    pub(super) source: &'a str,
    /// The keywords of the statements that are not rules, and so stand only at the top.
    pub(super) others: &'a [&'a str],
    /// By name in lower case: the name as written, and the definition unless it has errors.
    pub(super) rules: FxHashMap<String, (&'a str, Option<&'a Definition<'a>>)>,
}

impl<'a> Definitions<'a> {
    pub(super) fn declare(&mut self, name: &'a str) -> Result<(), Error> {
        let (span, shown) = (Span::of(name, self.source), shorten(name));
        if rules::find(name).is_some() || self.is_other(name) {
            let error = Error::at(span, format!("`{shown}` is already a part of the language"))
                .with_code(Code::Repeated);
            return Err(error.help(format!("give the rule another name, such as `my_{shown}`")));
        }
        if let Some((first, _)) = self.rules.get(&name.to_lowercase()) {
            let first = Span::of(first, self.source);
            return Err(Error::twice(first, span, format!("`{shown}` is defined twice")));
        }
        self.rules.insert(name.to_lowercase(), (name, None));
        Ok(())
    }

    /// Whether a keyword starts a statement that is not a rule.
    pub fn is_other(&self, keyword: &str) -> bool {
        self.others.iter().chain(&KEYWORDS).any(|known| known.eq_ignore_ascii_case(keyword))
    }

    /// Whether a rule is built in or defined, even with errors.
    pub fn knows(&self, name: &str) -> bool {
        rules::find(name).is_some() || self.rules.contains_key(&name.to_lowercase())
    }

    /// The rule with this name, unless its definition has errors.
    pub fn callee(&self, name: &str) -> Option<Callee<'a>> {
        let defined = || self.rules.get(&name.to_lowercase())?.1.map(Callee::Defined);
        rules::find(name).map(Callee::BuiltIn).or_else(defined)
    }

    /// The error for a keyword, a slice of the source, that is not known.
    pub fn unknown(&self, keyword: &str) -> Error {
        let name = self.spelled_apart(keyword).unwrap_or(keyword);
        let span = Span::of(name, self.source);
        if names_cells(keyword) {
            let line = self.source[span.end..].split(['\n', '\r', '#']).next().unwrap_or("");
            let help = if line.contains(['=', '<', '>']) {
                "a condition starts with `require`"
            } else {
                "to go on with the line before, end that line with a comma"
            };
            return Error::at(span, "a statement starts with a keyword")
                .with_code(Code::Syntax)
                .help(help);
        }
        let defined = self.rules.keys().map(String::as_str).filter(|name| !name.is_empty());
        let others =
            itertools::chain!(KEYWORDS, self.others.iter().copied(), defined.take(limits::NAMES));
        rules::unknown(&shorten(&name.to_lowercase()), others).label(span, "")
    }

    /// The name of a rule in two or three words, such as `anti-knight`, that starts with a keyword.
    pub fn spelled_apart(&self, keyword: &str) -> Option<&str> {
        let text = &self.source[Span::of(keyword, self.source).start..];
        let ends = text.match_indices(|c: char| !c.is_alphanumeric()).map(|(end, _)| end);
        let names = ends.chain([text.len()]).take(3).map(|end| &text[..end]);
        let longer = names.filter(|name| name.len() > keyword.len());
        longer
            .filter(|name| name.ends_with(char::is_alphabetic) && rules::meant_by(name).is_some())
            .last()
    }
}
