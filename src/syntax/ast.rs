//! Statements as written. Every node keeps its slice of the source, which is also its place.

/// One statement.
#[derive(Clone, Debug)]
pub enum Statement<'a> {
    /// `keyword arguments: cells | cells`.
    Call(Call<'a>),
    /// `keyword { … }`.
    Block(Block<'a>),
}

/// The one shape that all rules and board statements share.
#[derive(Clone, Debug)]
pub struct Call<'a> {
    pub text: &'a str,
    pub keyword: &'a str,
    pub arguments: Vec<Item<'a>>,
    /// None of them is empty.
    pub groups: Vec<Vec<Item<'a>>>,
}

/// A picture of the board in braces.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    pub keyword: &'a str,
    pub body: &'a str,
}

/// One listed thing.
#[derive(Clone, Debug)]
pub struct Item<'a> {
    pub text: &'a str,
    pub kind: ItemKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ItemKind {
    Number(i64),
    /// `6x8`.
    Size(i64, i64),
    /// `0..8`.
    Range(i64, i64),
    Word,
    /// A string, without its quotes and escapes.
    Text(String),
    /// `(1 3)`.
    Tuple(Vec<i64>),
    Cells(Cells),
}

/// A way to name cells. The numbers count from 1, and may lie outside the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cells {
    /// `r2c5`.
    One(i64, i64),
    /// `r1c1..r1c9`: the row and column of each end.
    Run((i64, i64), (i64, i64)),
    /// `r1-3c4-6`: the first and last row, and the first and last column.
    Rectangle((i64, i64), (i64, i64)),
    Row(i64),
    Column(i64),
    Box(i64),
}
