//! From a name that is not a keyword to the rule that was meant.

use itertools::Itertools;

use super::list::RULES;
use crate::diagnostic::{Code, Error};

/// What setters and other programs call some statements, without spaces, and their keywords.
const OTHER_NAMES: &[(&str, &[&str])] = &[
    ("betweenline", &["between"]),
    ("difference", &["white"]),
    ("disjointgroups", &["disjoint"]),
    ("dutchwhisper", &["whisper 4"]),
    ("extraregion", &["distinct"]),
    ("fortress", &["local_maximum"]),
    ("germanwhisper", &["whisper"]),
    ("greaterthan", &["greater"]),
    ("hyper", &["windoku"]),
    ("jigsaw", &["regions"]),
    ("killercage", &["cage"]),
    ("kropki", &["white", "black"]),
    ("less", &["greater"]),
    ("max", &["maximize", "local_maximum"]),
    ("maximum", &["maximize", "local_maximum"]),
    ("min", &["minimize", "local_minimum"]),
    ("minimum", &["minimize", "local_minimum"]),
    ("quad", &["contains"]),
    ("quadruple", &["contains"]),
    ("ratio", &["black"]),
    ("regionsumline", &["region_sum"]),
    ("size", &["grid"]),
    ("thermometer", &["thermo"]),
    ("xv", &["x", "v"]),
];

/// The keywords that a name stands for, whatever its case, spaces, hyphens and plural.
pub(crate) fn meant_by(name: &str) -> Option<Vec<&'static str>> {
    let bare = |name: &str| {
        name.to_lowercase().replace([' ', '-', '_'], "").trim_end_matches('s').to_owned()
    };
    let name = bare(name);
    let rule = RULES.iter().find(|rule| bare(rule.keyword) == name);
    let other = || OTHER_NAMES.iter().find(|other| bare(other.0) == name);
    rule.map(|rule| vec![rule.keyword]).or_else(|| Some(other()?.1.to_vec()))
}

/// The error for a name that is no rule's. It suggests a keyword, or one of some `others`.
pub fn unknown<'a>(name: &str, others: impl IntoIterator<Item = &'a str>) -> Error {
    let error = Error::new(format!("there is no rule `{name}`")).with_code(Code::UnknownKeyword);
    if let Some(keywords) = meant_by(name) {
        return error.help(format!("did you mean `{}`?", keywords.iter().format("` or `")));
    }
    let known = others.into_iter().chain(RULES.iter().map(|rule| rule.keyword));
    error.suggest(&name.to_lowercase(), known)
}
