//! From statements to a puzzle, gathering every error on the way.

use std::sync::Arc;

use super::clue::Clue;
use super::condition::Objective;
use super::expand::Definitions;
use super::flatten::Flattener;
use super::for_players::{self, ForPlayers};
use super::handle::Puzzle;
use super::header::{self, Header};
use super::maps;
use crate::board::Board;
use crate::constraint::expression::Lowering;
use crate::constraint::{Constraints, Origin, System};
use crate::diagnostic::{Code, Error, Errors, Span};
use crate::rules::{self, Descriptor};
use crate::syntax::ast::Statement;
use crate::syntax::width::Narrowed;
use crate::{limits, syntax};

/// The keywords of the header and of the maps.
pub const NOT_RULES: [&str; 8] =
    ["title", "author", "grid", "digits", "box", "regions", "givens", "killer"];

/// Every word that starts a statement, except the names of a puzzle's own rules.
pub(crate) fn keywords() -> impl Iterator<Item = &'static str> {
    let rules = crate::rules::RULES.iter().map(|rule| rule.keyword);
    itertools::chain!(NOT_RULES, crate::syntax::KEYWORDS, rules)
}

impl Puzzle {
    /// Reads the text of a `.sudoku` file.
    ///
    /// ```
    /// let puzzle = sudokuc::Puzzle::parse("grid 4\ncage 3: r1c1 r1c2")?;
    /// assert_eq!(puzzle.board().size(), 16);
    /// # Ok::<(), sudokuc::Errors>(())
    /// ```
    pub fn parse(source: &str) -> Result<Self, Errors> {
        let narrowed = Narrowed::code(source);
        let restore =
            |errors: Errors| Errors(errors.0.into_iter().map(|e| narrowed.restore(e)).collect());
        puzzle(&narrowed.text, Lowering::default()).map_err(restore)
    }
}

pub fn puzzle(source: &str, lowering: Lowering) -> Result<Puzzle, Errors> {
    if source.len() > limits::SOURCE_BYTES {
        let most = limits::SOURCE_BYTES >> 20;
        return Err(Error::new(format!("a puzzle's text may be at most {most} MiB"))
            .with_code(Code::Limit)
            .into());
    }
    let statements = syntax::parse(source);
    if statements.is_empty() {
        let error = Error::new("the puzzle is empty")
            .with_code(Code::Syntax)
            .help("an empty 9x9 is written `grid 9`");
        return Err(error.into());
    }
    let mut errors = Vec::new();
    let definitions = Definitions::new(&statements, &NOT_RULES, source, &mut errors);
    let mut header = Header::default();
    let mut board_is_known = true;
    let mut sound = Vec::with_capacity(statements.len());
    let mut shown = Vec::new();
    for statement in &statements {
        if errors.len() >= limits::ERRORS {
            return Err(sorted(errors));
        }
        if let Statement::Call(call) = statement
            && for_players::usage(call.keyword).is_some()
            && !definitions.knows(call.keyword)
        {
            shown.push(call);
            continue;
        }
        match keyword(statement, &definitions, source).and_then(|()| header.read(statement, source))
        {
            Ok(()) if header::owns(statement) => {}
            Ok(()) => sound.extend(definitions.check(statement, &mut errors).then_some(statement)),
            Err(error) => {
                board_is_known &= !shapes_board(statement);
                errors.push(error);
            }
        }
    }
    // Without the board that was meant, any error about a cell or digit could be a false one.
    let board = board_is_known
        .then(|| header.board(source).map_err(|e| errors.push(e.or_code(Code::Board))).ok());
    let Some(board) = board.flatten().map(Arc::new) else { return Err(sorted(errors)) };

    let mut for_players = ForPlayers::default();
    errors.extend(shown.iter().filter_map(|call| for_players.read(call, source, &board).err()));
    let (rules, fog) = for_players.finish();

    let mut flattener = Flattener::new(source, &board, &definitions, errors);
    sound.into_iter().for_each(|statement| flattener.statement(statement));
    let (clues, objective, mut warnings) = flattener.finish().map_err(sorted)?;
    warnings.extend(definitions.unused(&statements));
    warnings.extend(statements.iter().filter_map(|statement| maps::mixed_case(statement, source)));
    let system = lower(&board, &clues, objective.as_ref(), lowering)?;
    let text = |stated: Option<(String, Span)>| stated.map(|(text, _)| text);
    let defined = statements.iter().filter_map(|statement| match statement {
        Statement::Definition(it) => Some((it.name.to_lowercase(), format!("rule{}", it.text))),
        _ => None,
    });
    Ok(Puzzle {
        title: text(header.title),
        author: text(header.author),
        rules,
        fog,
        unread: vec![],
        source: source.into(),
        lines: Default::default(),
        clues: clues.into(),
        definitions: defined.collect(),
        objective: objective.map(Arc::new),
        warnings: sorted(warnings).0.into(),
        system: Arc::new(system),
    })
}

/// Lowers the clues and the objective, once for all the back ends.
fn lower(
    board: &Arc<Board>,
    clues: &[Clue],
    objective: Option<&Objective>,
    mut lowering: Lowering,
) -> Result<System, Error> {
    let checked = |lowered: Result<(), Error>, into: &Constraints, span| {
        if lowered.is_ok() && into.overflowed() {
            let message = "the rules up to here expand to more constraints than can be handled";
            return Err(Error::at(span, message).with_code(Code::Limit));
        }
        lowered.map_err(|error| error.label(span, "").or_code(Code::Expression))
    };
    let mut into = Constraints::new(board);
    for (index, clue) in clues.iter().enumerate() {
        into.begin(Origin::Clue(index));
        checked(clue.lower(&mut lowering, &mut into), &into, clue.clause.span)?;
    }
    if let Some(objective) = objective {
        let cost = (objective.value, if objective.maximize { -1 } else { 1 });
        checked(lowering.objective(&objective.ground, cost, &mut into), &into, objective.span)?;
    }
    Ok(into.finish())
}

/// Whether a statement with an error may have been meant to shape the board.
fn shapes_board(statement: &Statement) -> bool {
    let keyword = match statement {
        Statement::Call(call) => call.keyword,
        Statement::Block(block) => block.keyword,
        Statement::Unreadable(unreadable) => unreadable.keyword,
        _ => return false,
    };
    let keyword = crate::diagnostic::shorten(keyword).to_lowercase();
    let is_near = |known: &&str| strsim::osa_distance(&keyword, known) <= 1;
    matches!(statement, Statement::Unreadable(_)) && maps::KEYWORDS.contains(&&*keyword)
        || ["grid", "digits", "box", "regions"].iter().any(is_near)
}

fn sorted(mut errors: Vec<Error>) -> Errors {
    errors.sort_by_key(|error| error.labels.last().map(|label| label.0));
    errors.dedup();
    errors.truncate(limits::ERRORS);
    Errors(errors)
}

/// Checks that a statement could be read, and that its keyword is known in that shape.
fn keyword(statement: &Statement, definitions: &Definitions, source: &str) -> Result<(), Error> {
    let is_map = |word: &str| maps::KEYWORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
    let is_known = |word: &str| {
        definitions.knows(word) || definitions.is_other(word) || for_players::usage(word).is_some()
    };
    let at = |word: &str, predicate: &str| {
        let message = format!("`{}` {predicate}", crate::diagnostic::shorten(&word.to_lowercase()));
        Error::at(Span::of(word, source), message).with_code(Code::Usage)
    };
    Err(match statement {
        Statement::Call(call) if !is_known(call.keyword) => definitions.unknown(call.keyword),
        Statement::Call(call) if is_map(call.keyword) => {
            let fix = format!("write `{} {{ … }}`", call.keyword.to_lowercase());
            let is_killer = call.keyword.eq_ignore_ascii_case("killer");
            let or = if is_killer { ", or one cage as `cage 7: r1c1 r1c2`" } else { "" };
            at(call.keyword, "needs a map").help(fix + or)
        }
        Statement::Block(block) if !is_map(block.keyword) => {
            at(block.keyword, "does not take a map")
                .help("the maps are `givens`, `regions` and `killer`")
                .suggest(&block.keyword.to_lowercase(), maps::KEYWORDS)
        }
        // A misspelled `require` is read as a rule, and fails further on for that reason alone.
        Statement::Unreadable(it)
            if !it.keyword.is_empty()
                && (!is_known(it.keyword) || definitions.spelled_apart(it.keyword).is_some()) =>
        {
            definitions.unknown(it.keyword)
        }
        Statement::Unreadable(it) => {
            let help = it.error.help.clone().or_else(|| how_to_write(it.keyword));
            Error { help, ..it.error.clone() }.or_code(Code::Syntax)
        }
        _ => return Ok(()),
    })
}

/// The form of a built-in rule or of a statement of the header.
fn how_to_write(keyword: &str) -> Option<String> {
    let usage = header::usage(keyword).or_else(|| for_players::usage(keyword));
    let of_header = || usage.map(|(_, usage)| format!("write {usage}"));
    rules::find(keyword).map(Descriptor::how_to_write).or_else(of_header)
}
