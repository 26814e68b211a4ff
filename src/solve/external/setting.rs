//! One of a solver's own options.

use std::str::FromStr;

/// An option in the solver's own spelling, parsed from `NAME=VALUE`, or from the name of a switch.
#[derive(Clone, Debug)]
pub struct Setting {
    pub(super) name: String,
    pub(super) value: String,
}

impl Setting {
    pub(super) fn new(name: &str, value: impl ToString) -> Self {
        Self { name: name.into(), value: value.to_string() }
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Whether its value is a plain word or number, and so cannot bring a second option with it.
    pub(super) fn is_one_word(&self) -> bool {
        self.value.chars().all(|c| c.is_ascii_alphanumeric() || "+-._".contains(c))
    }

    /// As arguments of a program whose options start with `dashes`.
    pub(super) fn arguments(&self, dashes: &str) -> impl Iterator<Item = String> {
        [format!("{dashes}{}", self.name), self.value.clone()].into_iter().filter(|a| !a.is_empty())
    }
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let name = name.trim().trim_start_matches('-');
        // Each setting becomes one line of a file.
        if name.is_empty() || name.contains(char::is_whitespace) || value.contains(char::is_control)
        {
            return Err("expected NAME=VALUE, such as `random_seed=7`");
        }
        Ok(Self::new(name, value.trim()))
    }
}
