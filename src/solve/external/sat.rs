//! The profiles of the solvers that learn clauses.

use itertools::chain;

use super::process::{LOG, whole_seconds};
use super::profile::{Package, Profile};
use super::setting::Setting;
use crate::model::Format;

/// CaDiCaL and Kissat take `--name=value` or `--name`, and `-t 60` if the name is one letter.
fn arguments(model: &str, settings: &[Setting]) -> Vec<String> {
    let spell = |setting: &Setting| match (&setting.name, &setting.value) {
        (name, _) if name.len() == 1 => setting.arguments("-").collect(),
        (name, value) if value.is_empty() => vec![format!("--{name}")],
        (name, value) => vec![format!("--{name}={value}")],
    };
    chain(settings.iter().flat_map(spell), [model.into()]).collect()
}

pub const CADICAL: Profile = Profile {
    name: "CaDiCaL",
    formats: &[Format::Cnf],
    program: Some("cadical"),
    arguments,
    package: None,
    solution: LOG,
    install: "`apt install cadical`, `brew install cadical` or `conda install -c conda-forge cadical`",
    // No other mode, phase or amount of simplifying is clearly better than the defaults.
    tuning: &[],
    exact: &[],
    harmless: &[
        "seed",
        "phase",
        "stabilize",
        "default",
        "plain",
        "sat",
        "unsat",
        "quiet",
        "verbose",
    ],
    time_limit: |limit| Setting::new("t", whole_seconds(limit)),
    complaints: &["cadical: error:"],
    option_help: "`cadical --help` lists its options; give a switch without a value, as in `unsat`",
};

pub const KISSAT: Profile = Profile {
    name: "Kissat",
    formats: &[Format::Cnf],
    program: Some("kissat"),
    arguments,
    package: None,
    solution: LOG,
    install: "`brew install kissat`, or take a program from https://github.com/arminbiere/kissat/releases",
    // On most puzzles, simplifying the clauses takes longer than the search.
    tuning: &[("plain", "")],
    exact: &[],
    harmless: &["seed", "phase", "stable", "default", "sat", "unsat", "quiet", "verbose"],
    time_limit: |limit| Setting::new("time", whole_seconds(limit).max(1)),
    complaints: &["kissat: error:"],
    option_help: "`kissat --help` lists its options; give a switch without a value, as in `unsat`",
};

pub const CP_SAT: Profile = Profile {
    name: "CP-SAT",
    formats: &[Format::Cnf, Format::Opb],
    program: None,
    arguments: |_, _| Vec::new(),
    package: Some(Package { name: "ortools", line: |s| format!("{}: {}", s.name, s.value) }),
    solution: "response.txt",
    install: "`pip install 'ortools>=9.15'`",
    // One search that learns clauses, with no LP and little preparation.
    tuning: &[
        ("num_workers", "1"),
        ("linearization_level", "0"),
        ("cp_model_probing_level", "0"),
        ("symmetry_level", "0"),
        ("log_search_progress", "true"),
    ],
    // Bounds come from an LP, and only at this level does it have all the rows.
    exact: &[("linearization_level", "2")],
    harmless: &["random_seed", "cp_model_presolve", "search_branching", "optimize_with_core"],
    time_limit: |limit| Setting::new("max_time_in_seconds", limit.as_secs_f64()),
    complaints: &["sat.SatParameters:", "MODEL_INVALID: parameter"],
    option_help: "options are the fields of CP-SAT's `SatParameters`, such as `num_workers=8`",
};
