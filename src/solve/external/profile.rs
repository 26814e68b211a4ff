//! What differs between the solvers that are known by name, and the profiles of the MIP solvers.

use std::time::Duration;

use itertools::chain;

use super::process::whole_seconds;
use super::setting::Setting;
use crate::model::Format;

/// The file of settings in a job's folder. Gurobi goes by the extension.
pub const SETTINGS: &str = "settings.prm";

pub struct Profile {
    pub name: &'static str,
    /// Those that it reads, with the best first.
    pub formats: &'static [Format],
    pub program: Option<&'static str>,
    /// The program's arguments, for a model's file name.
    pub arguments: fn(&str, &[Setting]) -> Vec<String>,
    pub package: Option<Package>,
    /// The file that both write the solution to.
    pub solution: &'static str,
    pub install: &'static str,
    /// Settings that make it faster on these models.
    pub tuning: &'static [(&'static str, &'static str)],
    /// Settings for a model with an objective, in place of any of `tuning` with the same name. Under
    /// them, "optimal" means that no value is better.
    pub exact: &'static [(&'static str, &'static str)],
    /// Options that, like those of `tuning`, change only the order of the search, its threads or its
    /// log, whatever their value. No proof rests on a run with any other.
    pub harmless: &'static [&'static str],
    pub time_limit: fn(Duration) -> Setting,
    /// What its log says of an option that it does not take.
    pub complaints: &'static [&'static str],
    pub option_help: &'static str,
}

/// A pip package, which `package.py` drives.
pub struct Package {
    pub name: &'static str,
    /// A line of the solver's file of settings.
    pub line: fn(&Setting) -> String,
}

fn words<const N: usize>(words: [&str; N]) -> [String; N] {
    words.map(String::from)
}

pub const CBC: Profile = Profile {
    name: "CBC",
    formats: &[Format::Lp, Format::Mps],
    program: Some("cbc"),
    arguments: |model, settings| {
        let settings = settings.iter().flat_map(|setting| setting.arguments("-"));
        let solve = words(["-solve", "-solution", CBC.solution]);
        chain!(words([model, "-timeMode", "elapsed"]), settings, solve).collect()
    },
    package: None,
    solution: "solution.sol",
    install: "`apt install coinor-cbc`, `brew install cbc` or `conda install -c conda-forge coin-or-cbc`",
    tuning: &[],
    // The preprocessing of 2.10.8 can cut off the optimum.
    exact: &[("ratioGap", "0"), ("preprocess", "off")],
    harmless: &[
        "randomSeed",
        "randomCbcSeed",
        "threads",
        "log",
        "logLevel",
        "cuts",
        "cutsOnOff",
        "heuristics",
        "heuristicsOnOff",
        "nodeStrategy",
    ],
    time_limit: |limit| Setting::new("seconds", limit.as_secs_f64()),
    complaints: &[
        "No match for",
        "Short match for",
        "Multiple matches for",
        "is illegal for",
        "valid range is",
        "<Possible options for",
        // The development version.
        "Unrecognized parameter",
        "Illegal parameter value",
        "Illegal keyword",
        "Exiting because of the error in",
    ],
    option_help: "`cbc -?` lists its options",
};

pub const HIGHS: Profile = Profile {
    name: "HiGHS",
    formats: &[Format::Lp, Format::Mps],
    program: Some("highs"),
    arguments: |model, _| {
        words(["--options_file", SETTINGS, "--solution_file", HIGHS.solution, model]).into()
    },
    package: Some(Package { name: "highspy", line: |s| format!("{} = {}", s.name, s.value) }),
    solution: "solution.sol",
    install: "`pip install highspy` or `conda install -c conda-forge highs`",
    // Heuristics seldom hit a puzzle's one solution, and cuts cost more than the nodes they save.
    tuning: &[
        ("mip_heuristic_effort", "0"),
        ("mip_heuristic_run_feasibility_jump", "false"),
        ("mip_heuristic_run_rins", "false"),
        ("mip_heuristic_run_rens", "false"),
        ("mip_heuristic_run_root_reduced_cost", "false"),
        ("mip_pscost_minreliable", "0"),
        ("mip_allow_cut_separation_at_nodes", "false"),
        ("mip_pool_soft_limit", "1"),
        ("mip_pool_age_limit", "0"),
    ],
    exact: &[("mip_rel_gap", "0")],
    harmless: &["random_seed", "threads", "parallel", "presolve", "output_flag", "log_to_console"],
    time_limit: |limit| Setting::new("time_limit", limit.as_secs_f64()),
    complaints: &["getOptionIndex", "checkOptionValue", "ERROR:   Value", "Cannot read value"],
    option_help: "options are named as in a HiGHS options file, such as `random_seed=7`",
};

pub const SCIP: Profile = Profile {
    name: "SCIP",
    formats: &[Format::Lp, Format::Mps, Format::Opb],
    program: Some("scip"),
    arguments: |model, _| {
        let commands = format!("read {model} optimize write solution {} quit", SCIP.solution);
        words(["-s", SETTINGS, "-c", &commands]).into()
    },
    package: Some(Package {
        name: "pyscipopt",
        line: |Setting { name, value }| match name.as_str() {
            "emphasis" => format!("emphasis: {value}"),
            _ => format!("{name} = {value}"),
        },
    }),
    solution: "solution.sol",
    install: "`pip install pyscipopt` or `conda install -c conda-forge scip`",
    // Propagation and conflict learning, with no LP.
    tuning: &[("emphasis", "cpsolver")],
    // Without the LP's bounds, it proves almost no optimum.
    exact: &[("emphasis", "default")],
    harmless: &[
        "randomization/randomseedshift",
        "randomization/permutationseed",
        "randomization/lpseed",
        "lp/threads",
        "display/verblevel",
    ],
    time_limit: |limit| Setting::new("limits/time", limit.as_secs_f64()),
    complaints: &[
        "unknown parameter",
        "nvalid parameter value",
        "Invalid value",
        "emphasis parameter",
        "input error in file",
    ],
    option_help: "options are named as in a SCIP settings file, such as `limits/nodes=1000`",
};

pub const GLPK: Profile = Profile {
    name: "GLPK",
    formats: &[Format::Lp, Format::Mps],
    program: Some("glpsol"),
    arguments: |model, settings| {
        let format = if model.ends_with(".lp") { "--lp" } else { "--freemps" };
        let settings = settings.iter().flat_map(|setting| setting.arguments("--"));
        chain(words([format, model, "-o", GLPK.solution]), settings).collect()
    },
    package: None,
    solution: "solution.txt",
    install: "`apt install glpk-utils`, `brew install glpk` or `conda install -c conda-forge glpk`",
    // Depth first on the cells in order. The default rules go by an objective, and most have none.
    tuning: &[("first", ""), ("dfs", "")],
    exact: &[],
    harmless: &[
        "last", "mostf", "drtom", "pcost", "bfs", "bestp", "bestb", "cuts", "gomory", "mir",
        "cover", "clique", "fpump",
    ],
    time_limit: |limit| Setting::new("tmlim", whole_seconds(limit)),
    complaints: &["Invalid ", "Only one input problem file"],
    option_help: "`glpsol --help` lists its options; give a switch without a value, as in `cuts`",
};

pub const GUROBI: Profile = Profile {
    name: "Gurobi",
    formats: &[Format::Lp, Format::Mps, Format::Opb],
    program: Some("gurobi_cl"),
    arguments: |model, settings| {
        let settings = settings.iter().map(|Setting { name, value }| format!("{name}={value}"));
        chain(settings, [format!("ResultFile={}", GUROBI.solution), model.into()]).collect()
    },
    package: Some(Package { name: "gurobipy", line: |s| format!("{} {}", s.name, s.value) }),
    // Unlike `.sol`, this has a status and a bound.
    solution: "solution.json",
    install: "`pip install gurobipy`",
    tuning: &[],
    exact: &[("MIPGap", "0")],
    harmless: &[
        "Seed",
        "Threads",
        "MIPFocus",
        "Heuristics",
        "Cuts",
        "Presolve",
        "OutputFlag",
        "LogToConsole",
    ],
    time_limit: |limit| Setting::new("TimeLimit", limit.as_secs_f64()),
    complaints: &["nknown parameter", "Failed to set parameter", "Unable to set parameter"],
    option_help: "options are Gurobi's parameters, such as `Seed=7`",
};
