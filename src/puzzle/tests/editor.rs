//! `grammar/sudoku.tmLanguage.json` is sound, and knows every word of the language.

use regex_automata::nfa::thompson::{self, pikevm::PikeVM};
use regex_automata::util::syntax;
use serde_json::Value;

use crate::puzzle::expand::{FUNCTIONS, LISTS};
use crate::puzzle::read::NOT_RULES;
use crate::rules::RULES;
use crate::syntax::{KEYWORDS, RESERVED};

fn grammar() -> Value {
    serde_json::from_str(include_str!("../../../grammar/sudoku.tmLanguage.json")).unwrap()
}

/// The grammar keeps to the syntax that Oniguruma shares with this library.
fn compile(pattern: &Value) -> PikeVM {
    let mut builder = PikeVM::builder();
    builder.syntax(syntax::Config::new().unicode(false).utf8(false));
    builder.thompson(thompson::Config::new().utf8(false)).build(pattern.as_str().unwrap()).unwrap()
}

fn check(rule: &Value, repository: &Value) {
    for (key, value) in rule.as_object().unwrap() {
        match key.as_str() {
            "match" | "end" => drop(compile(value)),
            "begin" => drop((compile(value), compile(&rule["end"]))),
            "include" => assert!(repository[&value.as_str().unwrap()[1..]].is_object(), "{value}"),
            "name" => assert!(value.as_str().unwrap().ends_with(".sudoku"), "{value}"),
            "patterns" => {
                value.as_array().unwrap().iter().for_each(|inner| check(inner, repository))
            }
            "captures" | "beginCaptures" => {
                value.as_object().unwrap().values().for_each(|inner| check(inner, repository));
            }
            _ => panic!("a rule has no key `{key}`"),
        }
    }
}

#[test]
fn every_pattern_compiles_and_is_used() {
    let grammar = grammar();
    let (used, repository) = (grammar["patterns"].as_array().unwrap(), &grammar["repository"]);
    assert_eq!(grammar["scopeName"], "source.sudoku");
    assert_eq!(used.len(), repository.as_object().unwrap().len());
    let rules = used.iter().chain(repository.as_object().unwrap().values());
    rules.for_each(|rule| check(rule, repository));
}

#[test]
fn every_word_is_known() {
    let grammar = grammar();
    let knows = |rules: &[&str], text: &str| {
        rules.iter().map(|rule| &grammar["repository"][rule]).any(|rule| {
            let pattern = compile(rule.get("match").unwrap_or(&rule["begin"]));
            pattern.find(&mut pattern.create_cache(), text).is_some_and(|m| m.len() == text.len())
        })
    };
    let sections: [(&[&str], Vec<String>); 5] = [
        (&["rule"], RULES.iter().map(|rule| rule.keyword.into()).collect()),
        (&["board", "map"], NOT_RULES.map(String::from).into()),
        (
            &["control", "logic", "definition"],
            KEYWORDS.iter().chain(&RESERVED).map(|w| w.to_string()).collect(),
        ),
        (&["function"], FUNCTIONS.iter().map(|function| format!("{}(", function.0)).collect()),
        (&["list"], LISTS.iter().map(|list| list.0.into()).collect()),
    ];
    for (rules, words) in sections {
        for word in words {
            assert!(
                knows(rules, &word) && knows(rules, &word.to_uppercase()),
                "`{word}` is not in {rules:?}"
            );
            assert!(!knows(rules, &format!("un{word}")));
        }
    }
}

#[test]
fn the_manual_names_every_function_and_list() {
    let manual = include_str!("../../../docs/language.md");
    let functions = FUNCTIONS.iter().map(|function| format!("`{}(", function.0));
    for word in functions.chain(LISTS.iter().map(|list| format!("`{}`", list.0))) {
        assert!(manual.contains(&word), "{word}");
    }
}
