//! Boards as text, with borders around their boxes or regions.

use std::fmt::{self, Display};
use std::iter::repeat_n;

use super::cell::Cell;
use super::grid::Grid;
use super::layout::Board;

/// Indexed by which arms leave the corner: up 1, down 2, left 4, right 8.
const CORNERS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

impl Board {
    /// Lays out one text per cell, right-aligned, inside the borders of the boxes or regions.
    pub fn tabulate(&self, text: impl Fn(Cell) -> String) -> String {
        let texts: Vec<String> = self.cells().map(text).collect();
        let width = texts.iter().map(|text| text.chars().count()).max().unwrap_or(1);
        let blocks = self.block_of_each_cell();
        // Padded by one, so that the outside is a block of its own.
        let index = |r: usize, c: usize| {
            let cell = Cell::new(r.checked_sub(1)?, c.checked_sub(1)?);
            self.contains(cell).then(|| self.index(cell))
        };
        let padded = itertools::iproduct!(0..self.rows + 2, 0..self.columns + 2);
        let padded: Vec<_> = padded.map(|(r, c)| index(r, c).map(|index| blocks[index])).collect();
        let block = |r: usize, c: usize| padded[r * (self.columns + 2) + c];
        let wall = |r, c| block(r, c) != block(r, c + 1);
        let floor = |r, c| block(r, c) != block(r + 1, c);
        let walled: Vec<bool> =
            (0..=self.columns).map(|c| (1..=self.rows).any(|r| wall(r, c))).collect();

        let mut lines = Vec::new();
        for r in 0..=self.rows {
            let (mut cells, mut border) = (String::new(), String::new());
            for (c, &walled) in walled.iter().enumerate() {
                let stroke = if floor(r, c) { "─" } else { " " };
                if c > 0 {
                    let text = index(r, c).map_or("", |index| &texts[index]);
                    cells.extend(
                        repeat_n(' ', 1 + width - text.chars().count()).chain(text.chars()),
                    );
                    border.extend(repeat_n(stroke, width + 1));
                }
                if walled {
                    if c > 0 {
                        cells.push(' ');
                        border += stroke;
                    }
                    let arms = [wall(r, c), wall(r + 1, c), floor(r, c), floor(r, c + 1)];
                    cells.push(if arms[0] { '│' } else { ' ' });
                    border.push(CORNERS[arms.iter().rfold(0, |i, &arm| 2 * i + usize::from(arm))]);
                }
            }
            lines.extend((r > 0).then_some(cells));
            lines.extend((1..=self.columns).any(|c| floor(r, c)).then_some(border));
        }
        lines.join("\n")
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.board().tabulate(|cell| self[cell].to_string()))
    }
}
