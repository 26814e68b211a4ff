//! Budgets, the handles that take them to other threads, and Ctrl-C.

use std::time::Duration;

use sudokuc::{
    Budget, Clues, Code, Engine, GenerateError, Generator, Level, Model, Options, Picture, Puzzle,
    Settings, Unrated,
};

/// A budget that has ended in each of the three ways, or does at its first guess.
fn ended() -> [Budget; 3] {
    let cancelled = Budget::UNLIMITED.cancelled_by(|| true);
    [Budget::work(0), Budget::time(Duration::ZERO), cancelled]
}

#[test]
fn handles_are_owned_and_may_go_to_other_threads() {
    fn is_handle<T: Clone + Send + Sync + 'static>() {}
    is_handle::<Budget>();
    is_handle::<Engine>();
    is_handle::<Generator>();
    is_handle::<Picture>();
    is_handle::<Puzzle>();
}

#[test]
fn all_the_searches_of_a_call_draw_on_one_count() {
    // Each of its many searches takes fewer guesses than the board has cells.
    let (puzzle, budget) = (Puzzle::parse("grid 9").unwrap(), Budget::work(100));
    let _ = Engine::new(&puzzle).candidates(budget.clone());
    assert!(budget.expired());
}

#[test]
fn a_budget_withholds_a_puzzle_and_never_changes_one() {
    let template = Puzzle::parse("grid 6").unwrap();
    for (clues, level) in
        [(Clues::Givens, Some(Level::Medium)), (Clues::Killer, None), (Clues::Kropki, None)]
    {
        let mut generator =
            Generator::new(&template, Settings { clues, level, ..Settings::default() });
        let whole = generator.clone().generate(3, 1).unwrap();
        for budget in ended() {
            assert_eq!(
                generator.generate_within(3, 1, budget).err(),
                Some(GenerateError::OutOfBudget)
            );
        }
        let mut budgets = (0..30).map(|power| Budget::work(1 << power));
        let made = budgets.find_map(|budget| generator.generate_within(3, 1, budget).ok());
        assert_eq!(made.unwrap().puzzle.source(), whole.puzzle.source());
    }
}

#[test]
fn a_budget_withholds_a_rating() {
    let settings = Settings { level: Some(Level::Expert), ..Settings::default() };
    let made = Generator::new(&Puzzle::parse("grid 9").unwrap(), settings).generate(1, 1).unwrap();
    for budget in ended() {
        assert_eq!(made.puzzle.rate(budget), Err(Unrated::OutOfBudget));
    }
}

#[test]
fn a_budget_withholds_a_model_and_never_changes_one() {
    let puzzle = Puzzle::parse("grid 4\ncage 5: r1c1 r1c2").unwrap();
    let options = Options { presolve: true, ..Options::default() };
    let compile = |budget| {
        Model::compile_for(&puzzle, &options, sudokuc::Format::Lp, budget).map(|m| m.summary())
    };
    for budget in ended() {
        assert_eq!(compile(budget).unwrap_err().code, Code::OutOfBudget);
    }
    assert_eq!(compile(Budget::work(10_000)), compile(Budget::UNLIMITED));
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command};

    use crate::support::Sandbox;

    /// Sends Ctrl-C twice in a row, as `timeout` does, and returns the rest of the output.
    fn interrupt(mut child: Child, mut out: impl Read) -> String {
        let script = format!("kill -INT {0}; kill -INT {0} 2>/dev/null", child.id());
        Command::new("sh").args(["-c", &script]).status().unwrap();
        let mut rest = String::new();
        out.read_to_string(&mut rest).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(2));
        rest
    }

    /// Starts the program, and waits for a line of its output.
    fn started(command: &mut Command, input: &str) -> (Child, String, impl Read + use<>) {
        let mut child = command.spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
        let (mut out, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        out.read_line(&mut line).unwrap();
        (child, line, out)
    }

    #[test]
    fn a_batch_keeps_its_answers_up_to_the_puzzle_that_was_cut_short() {
        let sandbox = Sandbox::new().with("a", "grid 4").with("b", "grid 9").with("c", "grid 2");
        for jobs in ["-j1", "-j3"] {
            let (child, first, out) =
                started(&mut sandbox.command(&["count", "a", "b", "c", jobs]), "");
            // With one job, Ctrl-C may come before the second puzzle is begun.
            let rest = interrupt(child, out);
            assert_eq!(first, "a: 288\n");
            let is_cut = rest.starts_with("b: at least ") && rest.lines().count() == 1;
            assert!(is_cut || rest.is_empty(), "{rest}");
        }
    }

    #[test]
    fn a_program_that_waits_for_input_ends() {
        let sandbox = Sandbox::new();
        let list = format!("{}\n", ".".repeat(36)).repeat(2);
        for jobs in ["-j1", "-j2"] {
            let mut command = sandbox.command(&["count", "-", "--limit", "2", jobs]);
            let (mut child, first, out) = started(&mut command, &list);
            let _still_open = child.stdin.take();
            assert_eq!(first, "at least 2\n");
            interrupt(child, out);
        }
    }

    #[test]
    fn generate_keeps_the_puzzles_so_far() {
        let sandbox = Sandbox::new().with("t.sudoku", "grid 6");
        let generate = |count: &str, output| {
            sandbox.command(&[
                "generate",
                "t.sudoku",
                "--to=line",
                "--seed=4",
                "-n",
                count,
                "-o",
                output,
            ])
        };
        // Nothing shows when the first puzzle is made, so each try waits longer.
        let kept = (6..14).find_map(|power| {
            let child = generate("1000000000", "many.txt").spawn().unwrap();
            std::thread::sleep(std::time::Duration::from_millis(1 << power));
            interrupt(child, std::io::empty());
            sandbox.path("many.txt").exists().then(|| sandbox.read("many.txt"))
        });
        let kept = kept.expect("some puzzles are kept");
        let again = generate(&kept.lines().count().to_string(), "-").output().unwrap();
        assert!(again.stdout == kept.as_bytes());
        assert_eq!(sandbox.files(), ["many.txt", "t.sudoku"]);
    }
}
