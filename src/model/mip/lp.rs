//! The CPLEX LP format, in the dialect that every solver reads alike.
//!
//! Terms stand on the left and one constant on the right. Section names are spelled out, since CBC
//! takes `bin` for a variable, and `Bounds` comes before the integer sections, as GLPK requires.

use std::io::{Result, Write};

use super::program::{Column, Program, Sense, Term, put};

/// The column after which a line is broken.
const WIDTH: usize = 88;

pub fn write(program: &Program, out: &mut impl Write) -> Result<()> {
    program.comments().try_for_each(|line| writeln!(out, "\\ {line}"))?;
    out.write_all(b"Minimize\n")?;
    // GLPK refuses an objective with no terms.
    let objective = if program.objective.is_empty() { &[(0, 0)] } else { &program.objective[..] };
    expression(program, b"obj", objective, out)?;
    out.write_all(b"\nSubject To\n")?;
    for row in &program.rows {
        expression(program, program.name(&row.name), program.terms(row), out)?;
        let sense: &[u8] = match row.sense {
            Sense::AtMost => b" <= ",
            Sense::Equal => b" = ",
            Sense::AtLeast => b" >= ",
        };
        put(out, &[sense, itoa::Buffer::new().format(row.bound).as_bytes(), b"\n"])?;
    }
    bounds(program, out)?;
    list(program, "Binaries", Column::is_binary, out)?;
    list(program, "Generals", |column| column.is_integer && !column.is_binary(), out)?;
    out.write_all(b"End\n")
}

fn expression(program: &Program, name: &[u8], terms: &[Term], out: &mut impl Write) -> Result<()> {
    put(out, &[b" ", name, b":"])?;
    let mut width = name.len() + 2;
    for (i, &(column, coefficient)) in terms.iter().enumerate() {
        if width > WIDTH {
            out.write_all(b"\n   ")?;
            width = 3;
        }
        out.write_all(if coefficient < 0 {
            b" - "
        } else if i > 0 {
            b" + "
        } else {
            b" "
        })?;
        if coefficient.abs() != 1 {
            put(out, &[itoa::Buffer::new().format(coefficient.abs()).as_bytes(), b" "])?;
            width += 3;
        }
        let name = program.name(&program.columns[column as usize].name);
        out.write_all(name)?;
        width += name.len() + 3;
    }
    Ok(())
}

fn bounds(program: &Program, out: &mut impl Write) -> Result<()> {
    for (i, column) in program.columns.iter().filter(|column| !column.is_binary()).enumerate() {
        if i == 0 {
            out.write_all(b"Bounds\n")?;
        }
        let (mut low, mut high) = (itoa::Buffer::new(), itoa::Buffer::new());
        let (low, high) = (low.format(column.low).as_bytes(), high.format(column.high).as_bytes());
        if column.low == column.high {
            put(out, &[b" ", program.name(&column.name), b" = ", low, b"\n"])?;
        } else {
            put(out, &[b" ", low, b" <= ", program.name(&column.name), b" <= ", high, b"\n"])?;
        }
    }
    Ok(())
}

fn list(
    program: &Program,
    title: &str,
    is_listed: fn(&Column) -> bool,
    out: &mut impl Write,
) -> Result<()> {
    let mut width = None;
    for column in program.columns.iter().filter(|column| is_listed(column)) {
        if width.is_none() {
            out.write_all(title.as_bytes())?;
        }
        let name = program.name(&column.name);
        let used = width.filter(|&width| width <= WIDTH);
        put(out, &[if used.is_some() { b" " } else { b"\n " }, name])?;
        width = Some(used.unwrap_or(0) + name.len() + 1);
    }
    out.write_all(if width.is_some() { b"\n" } else { b"" })
}
