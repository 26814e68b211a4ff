//! Claims about written models, which one HiGHS process then judges.

use std::fs::File;
use std::process::Command;

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};
use sudokuc::{Format, Formulation, Grid, Model, Options, Puzzle};

use super::instances::Instance;
use crate::support::{Run, Sandbox};

pub struct Claims {
    folder: Sandbox,
    claims: Vec<Value>,
}

/// Every formulation, with and without presolve.
pub fn every_model() -> impl Iterator<Item = Options> {
    let formulations = [Formulation::Strong, Formulation::Textbook, Formulation::Integer];
    iproduct!(formulations, [false, true]).map(|(formulation, presolve)| Options {
        formulation,
        presolve,
        exclude: vec![],
    })
}

fn rows(grids: &[Grid]) -> Value {
    grids.iter().map(|grid| Value::from_iter(grid.rows())).collect()
}

impl Claims {
    pub fn new() -> Self {
        Self { folder: Sandbox::new(), claims: Vec::new() }
    }

    /// Every model admits each solution, and nothing once they are all excluded.
    pub fn exactly(&mut self, Instance { puzzle, solutions, .. }: &Instance) {
        for options in every_model() {
            self.decides(puzzle, &options, solutions, &[]);
            let options = Options { exclude: solutions.clone(), ..options };
            self.add(puzzle, &options, json!({ "infeasible": true }));
        }
    }

    /// The model is feasible with its cells fixed to each of some grids, and to none of others.
    pub fn decides(
        &mut self,
        puzzle: &Puzzle,
        options: &Options,
        admits: &[Grid],
        refuses: &[Grid],
    ) {
        self.add(puzzle, options, json!({ "admits": rows(admits), "refuses": rows(refuses) }));
    }

    /// The optimum of every model is one of the instance's best grids.
    pub fn optimum(&mut self, instance: &Instance) {
        let (puzzle, best) = (&instance.puzzle, Some(instance.best()));
        let grids = instance.solutions.iter().filter(|grid| puzzle.objective(grid) == best);
        let best = rows(&grids.cloned().collect_vec());
        every_model().for_each(|options| self.add(puzzle, &options, json!({ "best": best })));
    }

    fn add(&mut self, puzzle: &Puzzle, options: &Options, mut claim: Value) {
        // A period that is odd, so that each kind of claim and of model meets both formats.
        let number = self.claims.len();
        let (format, extension) =
            if number % 5 < 3 { (Format::Lp, "lp") } else { (Format::Mps, "mps") };
        let name = format!("{number}.{extension}");
        let file = File::create(self.folder.path(&name)).unwrap();
        Model::compile(puzzle, options).unwrap().write(format, file).unwrap();
        let Options { formulation, presolve, .. } = options;
        claim["model"] = name.into();
        claim["about"] =
            format!("{formulation:?}, presolve {presolve}:\n{}", puzzle.source()).into();
        self.claims.push(claim);
    }

    pub fn assert_all(self) {
        self.folder.write("claims.json", json!(self.claims).to_string());
        let mut python = Command::new("python3");
        python.args(["-c", include_str!("judge.py")]).current_dir(self.folder.path(""));
        let run = Run::from(python.output().unwrap()).exits(0);
        assert_eq!(run.out.trim(), format!("{} claims hold", self.claims.len()));
    }
}
