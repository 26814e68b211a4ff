//! Times the main library calls, warm and in one process.
//!
//! ```text
//! cargo bench --bench library -- [FOLDER] [--check] [--limit SECONDS] [--peer PROGRAM]
//! ```
//!
//! `--check` times only the way from text to a proof of uniqueness. `--peer` sets another solver
//! beside that: a program that reads a puzzle's name on each line, and answers with its seconds.

use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use clap::Parser;
use sudokuc::{Budget, Engine, Format, Model, Options, Puzzle, Verdict};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Arguments {
    #[arg(default_value = "examples")]
    folder: PathBuf,
    #[arg(long)]
    check: bool,
    #[arg(long, default_value_t = 10.0)]
    limit: f64,
    #[arg(long)]
    peer: Option<PathBuf>,
}

/// The least time of as many calls as fit in 50 ms.
fn seconds<T>(mut call: impl FnMut() -> T) -> f64 {
    let (begun, mut least) = (Instant::now(), f64::MAX);
    while begun.elapsed() < Duration::from_millis(50) {
        let start = Instant::now();
        black_box(call());
        least = least.min(start.elapsed().as_secs_f64());
    }
    least
}

fn ask(peer: &mut Child, name: &str) -> Result<f64> {
    writeln!(peer.stdin.as_mut().ok_or("no pipe")?, "{name}")?;
    let mut answer = String::new();
    BufReader::new(peer.stdout.as_mut().ok_or("no pipe")?).read_line(&mut answer)?;
    Ok(answer.trim().parse()?)
}

/// The family of each puzzle, if an `expected.tsv` beside them has that in its third column.
fn families(folder: &Path) -> BTreeMap<String, String> {
    let listing = fs::read_to_string(folder.join("expected.tsv")).unwrap_or_default();
    let fields = listing.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    fields.filter_map(|fields| Some((fields[0].into(), (*fields.get(2)?).into()))).collect()
}

fn other_calls(text: &str, verdict: &Verdict) -> Result<Vec<f64>> {
    let (puzzle, presolve) =
        (Puzzle::parse(text)?, Options { presolve: true, ..Options::default() });
    let model = Model::compile(&puzzle, &Options::default())?;
    let mut times = vec![
        seconds(|| Puzzle::parse(text)),
        seconds(|| Model::compile(&puzzle, &Options::default())),
        seconds(|| Model::compile(&puzzle, &presolve)),
        seconds(|| model.write(Format::Lp, io::sink())),
        seconds(|| model.write(Format::Mps, io::sink())),
    ];
    if let Verdict::Unique(grid) | Verdict::Multiple(grid, _) = verdict {
        let value = |cell: sudokuc::Cell| {
            format!("x_{}_{}_{} 1\n", cell.row + 1, cell.column + 1, grid[cell])
        };
        let solution: String = puzzle.board().cells().map(value).collect();
        times.push(seconds(|| puzzle.decode(&solution, None)));
    }
    Ok(times)
}

fn main() -> Result<()> {
    let arguments = Arguments::parse_from(env::args().filter(|word| word != "--bench"));
    let spawn =
        |program| Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut peer = arguments.peer.as_ref().map(spawn).transpose()?;
    let (families, limit) = (families(&arguments.folder), arguments.limit);
    let mut paths: Vec<PathBuf> =
        fs::read_dir(&arguments.folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "sudoku"));
    paths.sort();

    let only_check = arguments.check || peer.is_some();
    let later = if only_check { "peer" } else { "parse\tcompile\tpresolve\tLP\tMPS\tdecode" };
    println!("{:48}\tcheck\t{later}", "milliseconds");
    let mut ratios: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    for path in paths {
        let (name, text) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), fs::read_to_string(&path)?);
        let mut verdict = Verdict::OutOfBudget(None);
        let ours = seconds(|| {
            let budget = Budget::time(Duration::from_secs_f64(limit));
            Puzzle::parse(&text).map(|puzzle| verdict = Engine::new(&puzzle).check(budget))
        });
        let mut times = vec![ours];
        if let Some(peer) = &mut peer {
            let theirs = ask(peer, &name)?.min(limit);
            let band = match theirs {
                ..0.002 => "peer under 2 ms",
                ..0.1 => "peer from 2 to 100 ms",
                _ => "peer over 100 ms",
            };
            for group in ["all", band].into_iter().chain(families.get(&*name).map(String::as_str)) {
                ratios.entry(group).or_default().push(theirs / ours.min(limit));
            }
            times.push(theirs);
        } else if !only_check {
            times.extend(other_calls(&text, &verdict)?);
        }
        let times: Vec<String> = times.iter().map(|time| format!("{:.3}", 1000.0 * time)).collect();
        println!("{name:48}\t{}", times.join("\t"));
    }
    for (group, ratios) in ratios {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let slower = ratios.iter().filter(|&&ratio| ratio < 1.0).count();
        println!("{group}: {mean:.1}x on {}, slower on {slower}", ratios.len());
    }
    Ok(())
}
