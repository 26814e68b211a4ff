//! The free MPS format, in the dialect that every solver reads alike.
//!
//! CBC needs `FREE` on the `NAME` line and an `RHS` header. Every bound is written, since solvers
//! disagree on the defaults of an integer column.

use std::io::{Result, Write};

use super::program::{Program, Sense, put};

pub fn write(program: &Program, out: &mut impl Write) -> Result<()> {
    program.comments().try_for_each(|line| writeln!(out, "* {line}"))?;
    out.write_all(b"NAME sudoku FREE\nROWS\n N obj\n")?;
    for row in &program.rows {
        let sense = match row.sense {
            Sense::AtMost => b" L ",
            Sense::Equal => b" E ",
            Sense::AtLeast => b" G ",
        };
        put(out, &[sense, program.name(&row.name), b"\n"])?;
    }
    out.write_all(b"COLUMNS\n")?;
    columns(program, out)?;
    out.write_all(b"RHS\n")?;
    for row in program.rows.iter().filter(|row| row.bound != 0) {
        line(b"RHS", program.name(&row.name), row.bound, out)?;
    }
    out.write_all(b"BOUNDS\n")?;
    for column in &program.columns {
        let (name, is_fixed) = (program.name(&column.name), column.low == column.high);
        if column.low != 0 && !is_fixed {
            line(b"LO BND", name, column.low, out)?;
        }
        line(if is_fixed { b"FX BND" } else { b"UP BND" }, name, column.high, out)?;
    }
    out.write_all(b"ENDATA\n")
}

#[inline]
fn line(first: &[u8], second: &[u8], number: i64, out: &mut impl Write) -> Result<()> {
    put(out, &[b" ", first, b" ", second])?;
    match number {
        1 => out.write_all(b" 1\n"),
        _ => put(out, &[b" ", itoa::Buffer::new().format(number).as_bytes(), b"\n"]),
    }
}

fn columns(program: &Program, out: &mut impl Write) -> Result<()> {
    let (entries, ends) = by_column(program);
    let mut objective = program.objective.iter().peekable();
    let (mut in_marker, mut start) = (false, 0);
    for (index, (column, end)) in program.columns.iter().zip(ends).enumerate() {
        if column.is_integer != in_marker {
            in_marker = column.is_integer;
            marker(in_marker, out)?;
        }
        let name = program.name(&column.name);
        let cost = objective.next_if(|term| term.0 as usize == index).map(|term| term.1);
        if cost.is_some() || index == 0 {
            line(name, b"obj", cost.unwrap_or(0), out)?;
        }
        for &(row, term) in &entries[start..end] {
            line(
                name,
                program.name(&program.rows[row as usize].name),
                program.terms[term as usize].1,
                out,
            )?;
        }
        start = end;
    }
    if in_marker { marker(false, out) } else { Ok(()) }
}

fn marker(opens: bool, out: &mut impl Write) -> Result<()> {
    put(out, &[b" MARKER 'MARKER' ", if opens { b"'INTORG'\n" } else { b"'INTEND'\n" }])
}

/// The row and the index of every term, sorted by column, and where each column's entries end.
fn by_column(program: &Program) -> (Vec<(u32, u32)>, Vec<usize>) {
    let mut next = vec![0; program.columns.len() + 1];
    program.terms.iter().for_each(|term| next[term.0 as usize + 1] += 1);
    (1..next.len()).for_each(|column| next[column] += next[column - 1]);
    let mut entries = vec![(0, 0); program.terms.len()];
    for (index, row) in (0..).zip(&program.rows) {
        for term in row.terms.clone() {
            let place = &mut next[program.terms[term as usize].0 as usize];
            entries[*place] = (index, term);
            *place += 1;
        }
    }
    (entries, next)
}
