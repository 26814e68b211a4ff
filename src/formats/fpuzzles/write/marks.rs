//! Clues in cells, between them, around them, and outside the grid.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::keys::{self, CELLS, INDEXERS, OUTSIDE};
use super::{NO_SUCH_RULE, Writer, names, with_value};
use crate::board::{Cell, DIAGONAL, ORTHOGONAL};
use crate::formats::export::Written;
use crate::rules::Clause;

impl Writer<'_> {
    pub(super) fn given(&mut self, cell: Cell, digit: i64) -> Written {
        let fields = &mut self.json["grid"][cell.row][cell.column];
        if fields.get("value").is_some_and(|other| *other != digit) {
            return Err("its cell has another given");
        }
        fields["value"] = digit.into();
        fields["given"] = true.into();
        Ok(())
    }

    pub(super) fn candidates(&mut self, cell: Cell, digits: &[i64]) -> Written {
        let fields = &mut self.json["grid"][cell.row][cell.column];
        let earlier = fields.get("givenPencilMarks").and_then(Json::as_array);
        let is_left = |digit: &&i64| earlier.is_none_or(|marks| marks.contains(&(**digit).into()));
        let left = digits.iter().filter(is_left).sorted().dedup().collect_vec();
        if left.is_empty() {
            return Err("it leaves its cell no digit");
        }
        fields["givenPencilMarks"] = json!(left);
        fields["centerPencilMarks"] = json!(left);
        if (2..self.board.digits.count()).contains(&left.len()) {
            self.say("A cell with small digits holds one of them.");
        }
        Ok(())
    }

    pub(super) fn symbols(&mut self, keyword: &str, cells: &[Cell]) -> Written {
        let key = keys::key(&CELLS, keyword).ok_or(NO_SUCH_RULE)?;
        names(cells).iter().for_each(|cell| self.push(key, json!({ "cell": cell })));
        self.say(match keyword {
            "odd" => "A grey circle holds an odd digit.",
            "even" => "A grey square holds an even digit.",
            "local_minimum" => {
                "A cell with inward marks is lower than its neighbours without them."
            }
            _ => "A cell with outward marks is higher than its neighbours without them.",
        });
        Ok(())
    }

    pub(super) fn extra_region(&mut self, cells: &[Cell]) {
        self.push("extraregion", json!({ "cells": names(cells) }));
        self.say("No digit repeats in a shaded region.");
    }

    /// A sum whose digits may repeat is a little killer, or a cage if the board makes them differ.
    pub(super) fn sum(&mut self, keyword: &str, total: Option<i64>, cells: &[Cell]) -> Written {
        let holds_all = |house: &[Cell]| cells.iter().all(|cell| house.contains(cell));
        let differ =
            || cells.iter().all_unique() && self.board.houses().any(|house| holds_all(house.1));
        if let Some((clue, (down, right))) =
            self.entry(cells, DIAGONAL).filter(|_| keyword != "cage")
        {
            let direction =
                [if down < 0 { "U" } else { "D" }, if right < 0 { "L" } else { "R" }].concat();
            let item = json!({ "cell": clue, "cells": names(cells), "direction": direction });
            self.push("littlekillersum", with_value(item, total));
            self.say(
                "A number with an arrow is the sum of that diagonal, on which digits may repeat.",
            );
        } else if total != Some(0) && (keyword == "cage" || differ()) {
            self.push("killercage", with_value(json!({ "cells": names(cells) }), total));
            self.say("No digit repeats in a cage, and a number in its corner is its sum.");
        } else {
            return Err(
                "it has sums only in cages, whose digits differ, and along whole diagonals",
            );
        }
        Ok(())
    }

    /// If the cells cross the board by one of the steps, forwards or backwards: the place outside
    /// that they start from, and the step.
    fn entry(&self, cells: &[Cell], steps: &[(isize, isize)]) -> Option<(String, (isize, isize))> {
        let (board, first) = (self.board, *cells.first()?);
        let crosses = |&(down, right): &(isize, isize)| {
            board.step(first, (-down, -right)).is_none() && board.ray(first, (down, right)) == cells
        };
        let (down, right) = steps
            .iter()
            .flat_map(|&(down, right)| [(down, right), (-down, -right)])
            .find(crosses)?;
        let (row, column) = (first.row as isize + 1 - down, first.column as isize + 1 - right);
        Some((format!("R{row}C{column}"), (down, right)))
    }

    pub(super) fn outside(&mut self, keyword: &str, numbers: &[i64], cells: &[Cell]) -> Written {
        let (clue, _) = self
            .entry(cells, ORTHOGONAL)
            .ok_or("it has this clue only for a whole row or column")?;
        if !numbers[1..].iter().all(|&crust| crust == 1 || crust == self.board.digits.high) {
            return Err("its crusts are always the lowest and the highest digit");
        }
        let value = numbers[0].to_string();
        self.push(
            keys::key(&OUTSIDE, keyword).ok_or(NO_SUCH_RULE)?,
            json!({ "cell": clue, "value": value }),
        );
        let (frame, sentence) = match keyword {
            "sandwich" => (
                None,
                "A bare number outside is the sum of the digits between the lowest and the highest.",
            ),
            "xsum" => (
                Some(("X Sum", "◯")),
                "A circled number outside is the sum of the first X digits, where X is the first.",
            ),
            _ => (
                Some(("Skyscraper", "▯")),
                "A boxed number outside counts the digits that are higher than all before them.",
            ),
        };
        if let Some((name, frame)) = frame {
            for (text, size) in [(frame, 1.2), (&value, 0.7)] {
                let item = json!({ "cells": [clue], "fontC": "#000000", "size": size, "fromConstraint": name });
                self.push("text", with_value(item, Some(text)));
            }
        }
        self.say(sentence);
        Ok(())
    }

    pub(super) fn dot(&mut self, keyword: &str, number: Option<i64>, cells: &[Cell]) -> Written {
        if !cells[0].borders(cells[1]) {
            return Err("it has this mark only between cells that share an edge");
        }
        let item = json!({ "cells": names(cells) });
        match keyword {
            "white" => self.push("difference", with_value(item, number)),
            "black" => self.push("ratio", with_value(item, number)),
            _ => self.push("xv", with_value(item, Some(keyword.to_uppercase()))),
        }
        self.say(match keyword {
            "white" => "Digits beside a white dot differ by 1, or by the number on it.",
            "black" => {
                "Digits beside a black dot are in the ratio 1 to 2, or 1 to the number on it."
            }
            _ => "Digits beside an X sum to 10, and beside a V to 5.",
        });
        Ok(())
    }

    pub(super) fn quadruple(&mut self, digits: &[i64], cells: &[Cell]) -> Written {
        let cells = cells.iter().copied().sorted().collect_vec();
        if digits.len() > 4 || self.board.square(cells[0]).as_ref() != Some(&cells) {
            return Err("it has this rule only for up to four digits on a 2x2 square");
        }
        self.push("quadruple", json!({ "cells": names(&cells), "values": digits }));
        self.say("The digits in a circle appear in the four cells around it.");
        Ok(())
    }

    pub(super) fn clones(&mut self, clause: &Clause) -> Written {
        if clause.keyword == "same" && clause.cells().len() > 1 {
            return Err(NO_SUCH_RULE);
        }
        for copy in &clause.groups[1..] {
            self.push(
                "clone",
                json!({ "cells": names(clause.cells()), "cloneCells": names(&copy.cells) }),
            );
            // The sites shade all clones alike, so only words can say which cells go together.
            let pair = [clause.cells(), &copy.cells].map(|cells| cells.iter().join(" ")).join("; ");
            self.say(&format!("These clones agree cell by cell: {pair}."));
        }
        Ok(())
    }

    pub(super) fn index(&mut self, kind: &str, cells: &[Cell]) -> Written {
        let (name, colour, sentence) = match kind {
            "column" => {
                ("Column Indexer", "#C77C7C", "If a red cell rRcC holds V, then rRcV holds C.")
            }
            "row" => ("Row Indexer", "#7CC77C", "If a green cell rRcC holds V, then rVcC holds R."),
            _ => (
                "Box Indexer",
                "#7C7CC7",
                "If a blue cell at place P of its box holds V, then place V holds P.",
            ),
        };
        let cells = names(cells);
        self.push(keys::key(&INDEXERS, kind).ok_or(NO_SUCH_RULE)?, json!({ "cells": cells }));
        self.push("cage", json!({ "cells": cells, "outlineC": colour, "fontC": "#000000", "fromConstraint": name }));
        self.say(sentence);
        Ok(())
    }
}
