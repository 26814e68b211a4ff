//! The OPB format of the pseudo-Boolean competition: linear rows over numbered binaries.
//!
//! Every column becomes a binary. A flow loses nothing by that, since one path carries all of it.

use std::io::{Result, Write};

use super::program::{Program, Sense, Term, put};
use crate::bits;
use crate::constraint::System;
use crate::model::numbering::{self, Numbering};

pub fn write(program: &Program, system: &System, out: &mut impl Write) -> Result<()> {
    let numbering = Numbering::new(system);
    let (mut numbers, mut last) = (vec![0; program.columns.len()], numbering.last);
    // A value that has no column is impossible.
    let mut fixed = vec![Some(0); numbering.last];
    for &(var, values, first_column) in &program.binaries {
        let Some(first) = numbering.first[var] else { continue };
        for (value, column) in bits::ones(values).zip(first_column..) {
            numbers[column as usize] = first + value;
            fixed[first + value - 1] = None;
        }
    }
    let mut units = Vec::from_iter((1..).zip(fixed).filter_map(|(number, it)| Some((number, it?))));
    for (number, column) in numbers.iter_mut().zip(&program.columns) {
        if *number == 0 {
            last += 1;
            *number = last;
        }
        units.extend((column.low == column.high).then_some((*number, column.low)));
    }

    writeln!(out, "* #variable= {last} #constraint= {}", program.rows.len() + units.len())?;
    let legend = numbering.legend(&system.board, "x");
    let comments = program.header.iter().chain(&legend).map(String::as_str);
    comments.chain(program.remark).try_for_each(|line| writeln!(out, "* {line}"))?;
    numbering::show(numbering.last).try_for_each(|line| writeln!(out, "* {line}"))?;
    if !program.objective.is_empty() {
        out.write_all(b"min: ")?;
        sum(&program.objective, 1, &numbers, out)?;
        out.write_all(b";\n")?;
    }
    for row in &program.rows {
        // The format has no `<=`.
        let sign = if row.sense == Sense::AtMost { -1 } else { 1 };
        let sense: &[u8] = if row.sense == Sense::Equal { b"= " } else { b">= " };
        sum(program.terms(row), sign, &numbers, out)?;
        put(out, &[sense, itoa::Buffer::new().format(sign * row.bound).as_bytes(), b" ;\n"])?;
    }
    units.iter().try_for_each(|(number, value)| writeln!(out, "+1 x{number} = {value} ;"))
}

fn sum(terms: &[Term], sign: i64, numbers: &[usize], out: &mut impl Write) -> Result<()> {
    let (mut weight, mut number) = (itoa::Buffer::new(), itoa::Buffer::new());
    terms.iter().try_for_each(|&(column, coefficient)| {
        let plus: &[u8] = if sign * coefficient < 0 { b"" } else { b"+" };
        let (weight, number) =
            (weight.format(sign * coefficient), number.format(numbers[column as usize]));
        put(out, &[plus, weight.as_bytes(), b" x", number.as_bytes(), b" "])
    })
}
