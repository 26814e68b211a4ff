//! One of a solver's own options.

use std::str::FromStr;

/// An option's name and value, in the solver's own spelling. A switch has an empty value.
#[derive(Clone)]
pub struct Setting {
    pub name: String,
    pub value: String,
}

impl Setting {
    pub fn new(name: &str, value: impl ToString) -> Self {
        Self { name: name.into(), value: value.to_string() }
    }

    /// Whether it may let the solver call a solution optimal that is not.
    pub fn is_gap(&self) -> bool {
        self.name.to_lowercase().contains("gap")
    }

    /// As arguments of a program whose options start with `dashes`.
    pub fn arguments(&self, dashes: &str) -> impl Iterator<Item = String> {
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
