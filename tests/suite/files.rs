//! Inputs and outputs that are awkward, missing, full or hostile.

use crate::support::Sandbox;

const PUZZLE: &str = "grid 4\ncage 3: r1c1 r1c2\n";

fn sandbox() -> Sandbox {
    Sandbox::new().with("p.sudoku", PUZZLE)
}

fn model() -> String {
    sandbox().run(&["compile", "p.sudoku"]).exits(0).out
}

#[test]
fn names_may_have_spaces_or_a_leading_dash() {
    let sandbox = Sandbox::new().with("my puzzle.sudoku", PUZZLE).with("-p.sudoku", PUZZLE);
    sandbox.run(&["compile", "my puzzle.sudoku", "-o", "my model.lp"]).exits(0);
    sandbox.run(&["compile", "--output=-m.lp", "--", "-p.sudoku"]).exits(0);
    assert_eq!([sandbox.read("my model.lp"), sandbox.read("-m.lp")], [model(), model()]);
    assert_eq!(sandbox.run(&["count", "./-p.sudoku"]).exits(0).out, "48\n");
}

#[test]
fn a_dash_is_a_standard_stream() {
    assert_eq!(sandbox().pipe(PUZZLE, &["compile", "-", "-o", "-"]).exits(0).out, model());
}

#[test]
fn text_is_read_however_it_was_saved() {
    let utf16 = format!("\u{feff}{PUZZLE}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [format!("\u{feff}{PUZZLE}").replace('\n', "\r\n").into_bytes(), utf16] {
        assert_eq!(sandbox().with("p.sudoku", bytes).run(&["count", "p.sudoku"]).out, "48\n");
    }
}

#[test]
fn an_input_that_cannot_be_read_is_named() {
    let sandbox = Sandbox::new().with("huge.txt", " ".repeat(sudokuc::limits::SOURCE_BYTES + 1));
    for command in ["compile", "solve"] {
        sandbox.run(&[command, "missing.sudoku"]).exits(2).says("cannot read missing.sudoku");
        sandbox.run(&[command, "."]).exits(2).says("cannot read .");
        sandbox.run(&[command, "huge.txt"]).exits(2).says("huge.txt is larger than 4 MiB");
        sandbox.run(&[command, "-"]).exits(2).says("empty");
    }
}

#[test]
fn an_output_may_not_be_an_input() {
    let sandbox = Sandbox::new().with("p.lp", PUZZLE).with("s.lp", "1234 3412 2143 4321");
    std::fs::hard_link(sandbox.path("p.lp"), sandbox.path("link.lp")).unwrap();
    for output in ["p.lp", "./p.lp", "link.lp", "s.lp"] {
        let run = sandbox.run(&["compile", "p.lp", "--exclude", "s.lp", "-o", output]);
        run.exits(2).says("is also an input");
    }
    let mut redirected = sandbox.command(&["compile", "-", "-o", "p.lp"]);
    redirected.stdin(std::fs::File::open(sandbox.path("p.lp")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(sandbox.read("p.lp"), PUZZLE);
}

#[test]
fn a_typed_puzzle_is_replaced_only_by_force_and_never_by_another_format() {
    let grid = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n";
    for (name, text) in [
        ("mine.sudoku", "a draft that does not parse yet"),
        ("MINE.Sudoku", "grid 6\n"),
        ("mine.txt", "grid 6\r\ndiagonal\r\n"),
        ("mine", grid),
        ("two.txt", &format!("{grid}\n{grid}")),
        ("list.csv", "name,puzzle\nAnn,1.....2..3.....4\nBob,2.....1..3.....4\n"),
    ] {
        let sandbox = sandbox().with(name, text);
        let run = |line: &str| sandbox.run(&[line.split(' ').collect(), vec![name]].concat());
        for line in [
            "compile p.sudoku --format lp -o",
            "convert p.sudoku --to sudokupad -o",
            "convert p.sudoku --to fpuzzles --force -o",
            "generate -n 2 --force -o",
            "render p.sudoku -o",
            "solve p.sudoku --picture",
        ] {
            run(line).exits(2).says("another format may not replace");
        }
        run("convert p.sudoku -o").exits(2).says("`--force`");
        run("generate p.sudoku -o").exits(2).says("`--force`");
        assert_eq!(sandbox.read(name), text);
        run("generate p.sudoku --force -o").exits(0);
        assert!(sandbox.read(name).contains("of seed"));
        run("convert p.sudoku --force -o").exits(0);
        assert_eq!(sandbox.read(name), PUZZLE);
    }
}

#[test]
fn what_can_be_made_again_is_replaced() {
    let sandbox = sandbox().with("empty.sudoku", "");
    sandbox.run(&["convert", "p.sudoku", "-o", "empty.sudoku"]).exits(0);
    for line in [
        "compile p.sudoku -o m.lp",
        "compile p.sudoku --format mps -o model",
        "render p.sudoku -o picture",
        "convert p.sudoku --to sudokupad -o link.txt",
        "generate -n 9 -o nine.txt",
        "generate --to line -o one.txt",
    ] {
        (0..2).for_each(|_| _ = sandbox.run(&line.split(' ').collect::<Vec<_>>()).exits(0));
    }
}

#[test]
fn a_folder_of_puzzles_is_left_whole_if_any_name_is_taken() {
    for (format, taken) in [("sudoku", "5-2.sudoku"), ("sudokupad", "5-2.txt")] {
        let sandbox = sandbox().with(taken, "mine");
        let run = |more: &[&str]| {
            sandbox
                .run(&[&["generate", "p.sudoku", "--to", format, "-n3", "-o", "."], more].concat())
        };
        run(&["--seed", "5"]).exits(2).says(&format!("{taken} exists already"));
        assert_eq!(sandbox.files(), [taken, "p.sudoku"]);
        run(&["--seed", "55"]).exits(0);
        assert_eq!(sandbox.read(taken), "mine");
        run(&["--seed", "5", "--force"]).exits(0);
        assert_ne!(sandbox.read(taken), "mine");
    }
}

#[test]
fn a_name_that_promises_compression_is_refused() {
    let sandbox = sandbox();
    for line in [
        "compile p.sudoku --format mps -o m.mps.gz",
        "compile p.sudoku -o m.lp.BZ2",
        "convert p.sudoku -o p.sudoku.xz",
        "generate -n 2 -o many.zip",
        "render p.sudoku -o p.svgz",
    ] {
        sandbox.run(&line.split(' ').collect::<Vec<_>>()).exits(2).says("would not be compressed");
    }
    assert_eq!(sandbox.files(), ["p.sudoku"]);
}

#[test]
fn an_unwritable_output_leaves_nothing_behind() {
    let sandbox = sandbox();
    std::fs::create_dir(sandbox.path("folder.lp")).unwrap();
    for output in ["missing/m.lp", "p.sudoku/m.lp", "folder.lp"] {
        let run = sandbox.run(&["compile", "p.sudoku", "-o", output]);
        assert!(!run.exits(2).says(&format!("cannot write {output}")).err.contains(".sudokuc-"));
    }
    assert_eq!(sandbox.files(), ["folder.lp", "p.sudoku"]);
}

#[test]
fn a_hostile_title_stays_a_comment() {
    let title = "title \"End \u{b}End\u{c}\u{85}ENDATA\u{2028}<script>\u{1b}[2J\"\n";
    for (format, comment) in [("lp", '\\'), ("mps", '*')] {
        let compile = |text: String| {
            let out = sandbox().pipe(&text, &["compile", "-", "--format", format]).exits(0).out;
            assert!(!out.contains(|c: char| c != '\n' && (c.is_control() || c == '\u{2028}')));
            out.lines().filter(|line| !line.starts_with(comment)).collect::<String>()
        };
        assert_eq!(compile(format!("{title}{PUZZLE}")), compile(format!("\n{PUZZLE}")));
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::{model, sandbox};
    use crate::support::{Run, Sandbox};

    /// Runs a script in the sandbox, with the program as `$0`.
    fn shell(sandbox: &Sandbox, script: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_sudokuc")]).current_dir(sandbox.path(""));
        shell.output().unwrap().into()
    }

    #[test]
    fn control_characters_never_reach_the_terminal() {
        let name = "\u{1b}]0;name\u{7}\n.sudoku";
        let text = "title \"\u{1b}[2J\u{9b}\u{202e}\" # \u{8}\n\u{1b}[31m r1c1";
        let run = sandbox().with(name, text).run(&["check", name, "p.sudoku", "no\u{1b}"]).exits(2);
        let all = run.out + &run.err;
        assert!(
            !all.contains(|c: char| c != '\n' && (c.is_control() || c == '\u{202e}')),
            "{all:?}"
        );
    }

    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        let sandbox = sandbox();
        let mode = || fs::metadata(sandbox.path("m.lp")).unwrap().permissions().mode() & 0o777;
        shell(&sandbox, "umask 027; \"$0\" compile p.sudoku -o m.lp").exits(0);
        assert_eq!(mode(), 0o640);
        fs::set_permissions(sandbox.path("m.lp"), Permissions::from_mode(0o604)).unwrap();
        sandbox.run(&["compile", "p.sudoku", "-o", "m.lp"]).exits(0);
        assert_eq!(mode(), 0o604);
    }

    #[test]
    fn a_link_is_written_through() {
        let sandbox = sandbox().with("old.lp", "old");
        for (link, target) in [("a.lp", "old.lp"), ("b.lp", "new.lp")] {
            symlink(target, sandbox.path(link)).unwrap();
            sandbox.run(&["compile", "p.sudoku", "-o", link]).exits(0);
            assert!(sandbox.path(link).is_symlink());
            assert_eq!(sandbox.read(target), model());
        }
        symlink("p.sudoku", sandbox.path("p.lp")).unwrap();
        sandbox.pipe("grid 4", &["compile", "-", "-o", "p.lp"]).exits(2).says("is a puzzle");
        symlink("loop.lp", sandbox.path("loop.lp")).unwrap();
        sandbox.run(&["compile", "p.sudoku", "-o", "loop.lp"]).exits(2).says("cannot write");
    }

    #[test]
    fn devices_and_pipes_are_written_in_place() {
        let sandbox = sandbox().with("log", "before\n");
        assert_eq!(sandbox.run(&["compile", "p.sudoku", "-o", "/dev/null"]).exits(0).out, "");
        shell(&sandbox, "\"$0\" compile p.sudoku -o /dev/stdout >> log").exits(0);
        assert_eq!(sandbox.read("log"), format!("before\n{}", model()));
        let script = "mkfifo pipe.lp; \"$0\" compile p.sudoku -o pipe.lp & cat pipe.lp; wait $!";
        assert_eq!(shell(&sandbox, script).exits(0).out, model());
    }

    #[test]
    fn a_write_that_fails_midway_keeps_the_old_file() {
        let sandbox = sandbox().with("m.lp", "old");
        let run = shell(&sandbox, "trap '' XFSZ; ulimit -f 1; \"$0\" compile p.sudoku -o m.lp");
        run.exits(2).says("cannot write m.lp");
        assert_eq!(sandbox.read("m.lp"), "old");
        assert_eq!(sandbox.files(), ["m.lp", "p.sudoku"]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_device_is_an_error() {
        let sandbox = sandbox();
        sandbox.run(&["compile", "p.sudoku", "-o", "/dev/full"]).exits(2).says("No space left");
        for line in
            ["compile p.sudoku", "solve p.sudoku", "count p.sudoku p.sudoku", "rules", "manual"]
        {
            let mut command = sandbox.command(&line.split(' ').collect::<Vec<_>>());
            let full = File::options().write(true).open("/dev/full").unwrap();
            let run = Run::from(command.stdout(full).output().unwrap());
            run.exits(2).says("cannot write standard output");
        }
    }
}
