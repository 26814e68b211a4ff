//! The cells, the houses, the fog, and the rules that hold everywhere.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::writer::{Writer, names};
use crate::board::{Board, Cell};
use crate::formats::expressing::Written;
use crate::formats::fpuzzles::keys;
use crate::rules::{self, Clause, Descriptor};

const FOG: &str = "A correct digit clears the fog around it.";

pub fn board(writer: &mut Writer) {
    let (board, blocks) = (writer.board, writer.board.block_of_each_cell());
    let is_default = board.box_shape.is_some() && board.box_shape == Board::default_box(board.rows);
    let cell =
        |block: &Option<usize>| if is_default { json!({}) } else { json!({ "region": block }) };
    writer.json["grid"] =
        blocks.chunks(board.columns).map(|row| Json::from_iter(row.iter().map(cell))).collect();
    writer.say(match (board.boxes.is_empty(), board.regions.is_empty()) {
        (false, _) => "Normal sudoku rules apply.",
        (true, false) => "No digit repeats in a row, a column or a region.",
        (true, true) => "No digit repeats in a row or a column.",
    });
    if !board.boxes.is_empty() {
        extra_regions(writer, &board.regions);
    }
    if let Some(lit) = &writer.puzzle.fog {
        writer.json["foglight"] = names(lit).into();
        // A setter's text is left to explain the fog, unless it is from an earlier export.
        if writer.puzzle.rules.as_ref().is_none_or(|text| text.contains(FOG)) {
            writer.say(FOG);
        }
    }
}

fn extra_regions(writer: &mut Writer, regions: &[Vec<Cell>]) {
    let key = keys::only(&rules::DISTINCT);
    regions.iter().for_each(|cells| writer.add(key, json!({ "cells": names(cells) })));
}

pub fn windoku(writer: &mut Writer, _: &Clause) -> Written {
    extra_regions(writer, &writer.board.windows());
    Ok(())
}

pub fn given(writer: &mut Writer, clause: &Clause) -> Written {
    let digit = clause.numbers()[0];
    for cell in clause.cells() {
        let fields = &mut writer.json["grid"][cell.row][cell.column];
        if fields.get("value").is_some_and(|other| *other != digit) {
            return Err("its cell has another given");
        }
        fields["value"] = digit.into();
        fields["given"] = true.into();
    }
    Ok(())
}

pub fn candidates(writer: &mut Writer, clause: &Clause) -> Written {
    let digits = clause.numbers();
    for cell in clause.cells() {
        let fields = &mut writer.json["grid"][cell.row][cell.column];
        let earlier = fields.get("givenPencilMarks").and_then(Json::as_array);
        let is_left = |digit: &&i64| earlier.is_none_or(|marks| marks.contains(&(**digit).into()));
        let left = digits.iter().filter(is_left).sorted().dedup().collect_vec();
        if left.is_empty() {
            return Err("it leaves its cell no digit");
        }
        fields["givenPencilMarks"] = json!(left);
        fields["centerPencilMarks"] = json!(left);
        if (2..writer.board.digits.count()).contains(&left.len()) {
            writer.say("A cell with small digits holds one of them.");
        }
    }
    Ok(())
}

fn clauses<'a>(
    writer: &Writer<'a>,
    rule: &'a Descriptor,
) -> impl Iterator<Item = &'a Clause> + use<'a> {
    writer.puzzle.clues().iter().filter(|clue| clue.is(rule)).map(|clue| &clue.clause)
}

fn has_dots(writer: &Writer) -> bool {
    clauses(writer, &rules::WHITE).chain(clauses(writer, &rules::BLACK)).next().is_some()
}

pub fn nonconsecutive(writer: &mut Writer, _: &Clause) -> Written {
    if has_dots(writer) {
        return Err("there, a dot is an exception to this rule, as with `negative white`");
    }
    negative_white(writer);
    Ok(())
}

fn negative_white(writer: &mut Writer) {
    writer.json["nonconsecutive"] = true.into();
    writer.say(match has_dots(writer) {
        true => "Neighbours with no dot between them are not consecutive.",
        false => "Cells that share an edge are not consecutive.",
    });
}

pub fn negative(writer: &mut Writer, clause: &Clause) -> Written {
    let names = |clause: &Clause, mark: &Descriptor| clause.words().contains(&mark.keyword);
    if names(clause, &rules::WHITE) {
        negative_white(writer);
    }
    if names(clause, &rules::BLACK) {
        if clauses(writer, &rules::BLACK).flat_map(Clause::numbers).any(|ratio| ratio != 2) {
            return Err("there, it would rule out the other ratios that dots have too");
        }
        let sentence = "Of neighbours with no dot between them, neither is twice the other.";
        add_negative(writer, &rules::BLACK, sentence);
    }
    if names(clause, &rules::X) || names(clause, &rules::V) {
        let is_named = |mark| clauses(writer, &rules::NEGATIVE).any(|other| names(other, mark));
        if !is_named(&rules::X) || !is_named(&rules::V) {
            return Err("it has this rule only for X and V together");
        }
        let sentence = "Neighbours with no X or V between them do not sum to 10 or 5.";
        add_negative(writer, &rules::X, sentence);
    }
    Ok(())
}

/// A negative goes by the name of its mark's key.
fn add_negative(writer: &mut Writer, mark: &Descriptor, sentence: &str) {
    let name = Json::from(keys::only(mark).name);
    if !writer.json["negative"].as_array().is_some_and(|names| names.contains(&name)) {
        writer.push("negative", name);
    }
    writer.say(sentence);
}
