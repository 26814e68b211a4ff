//! Clauses over numbered variables, and the DIMACS file that holds them.

use std::io::{Result, Write};

use itertools::Itertools;

use crate::limits;
use crate::model::numbering;

/// A variable's number, or minus that for its negation.
pub type Lit = i32;

/// A literal that always holds. It never reaches a file, and nor does its negation.
pub const TRUE: Lit = Lit::MAX;
pub const FALSE: Lit = -TRUE;

#[derive(Debug, Default)]
pub struct Formula {
    /// Comment lines.
    pub header: Vec<String>,
    /// The variables up to this one make a solution.
    pub shown: usize,
    /// The literals of all clauses, with a 0 after each clause.
    literals: Vec<Lit>,
    pub clauses: usize,
    /// For each variable, `TRUE` or `FALSE` if a unit clause has fixed it, and else its number.
    values: Vec<Lit>,
}

impl Formula {
    pub fn variables(&self) -> usize {
        self.values.len()
    }

    /// Whether it has outgrown [`limits::MODEL_LITERALS`], and so takes no more clauses.
    pub fn overflowed(&self) -> bool {
        self.literals.len() - self.clauses > limits::MODEL_LITERALS
    }

    pub fn variable(&mut self) -> Lit {
        self.values.push(self.values.len() as Lit + 1);
        self.values.len() as Lit
    }

    /// `TRUE` or `FALSE` if the literal is fixed, and else the literal.
    #[inline]
    pub fn value(&self, literal: Lit) -> Lit {
        let value = self.values.get(literal.unsigned_abs() as usize - 1);
        value.map_or(literal, |value| value * literal.signum())
    }

    /// One of the literals holds. Those that earlier unit clauses have fixed are left out.
    #[inline]
    pub fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        if self.overflowed() {
            return;
        }
        let start = self.literals.len();
        for literal in literals {
            match self.value(literal) {
                TRUE => return self.literals.truncate(start),
                FALSE => {}
                _ => self.literals.push(literal),
            }
        }
        if let [only] = self.literals[start..] {
            self.values[only.unsigned_abs() as usize - 1] = only.signum() * TRUE;
        }
        self.literals.push(0);
        self.clauses += 1;
    }

    /// If `premise` holds, one of the literals does.
    #[inline]
    pub fn implies(&mut self, premise: Lit, literals: impl IntoIterator<Item = Lit>) {
        self.clause([-premise].into_iter().chain(literals));
    }

    /// A literal that holds just when one of some literals does.
    pub fn any(&mut self, literals: impl IntoIterator<Item = Lit>) -> Lit {
        let open =
            literals.into_iter().map(|it| self.value(it)).filter(|&it| it != FALSE).collect_vec();
        match open[..] {
            [] => FALSE,
            [only] => only,
            _ if open.contains(&TRUE) => TRUE,
            _ => {
                let any = self.variable();
                open.iter().for_each(|&literal| self.clause([-literal, any]));
                self.implies(any, open);
                any
            }
        }
    }

    pub fn write(&self, out: &mut impl Write) -> Result<()> {
        // CaDiCaL takes whatever follows a hyphen in these lines for an option.
        self.header.iter().try_for_each(|line| writeln!(out, "c {}", line.replace('-', "_")))?;
        writeln!(out, "p cnf {} {}", self.variables(), self.clauses)?;
        numbering::show(self.shown).try_for_each(|line| writeln!(out, "c {line}"))?;
        // Spelling each variable once, and copying a fixed width, is much faster than formatting.
        let spellings = (0..=self.variables()).map(spell).collect_vec();
        let mut text = Vec::new();
        for some in self.literals.chunks(1 << 13) {
            for &literal in some {
                let (bytes, length) = &spellings[literal.unsigned_abs() as usize];
                if literal < 0 {
                    text.push(b'-');
                }
                let end = text.len() + usize::from(*length);
                text.extend_from_slice(bytes);
                text.truncate(end);
            }
            out.write_all(&text)?;
            text.clear();
        }
        Ok(())
    }
}

/// A variable's number and a space, or the 0 that ends a clause and its line, and the length of that.
fn spell(variable: usize) -> ([u8; 11], u8) {
    let (mut bytes, mut number) =
        ([if variable == 0 { b'\n' } else { b' ' }; 11], itoa::Buffer::new());
    let digits = number.format(variable).as_bytes();
    bytes[..digits.len()].copy_from_slice(digits);
    (bytes, digits.len() as u8 + 1)
}
