//! Statements as written. Every node keeps its slice of the source, which is also its place.

use crate::diagnostic::Error;

/// One statement.
#[derive(Clone, Debug)]
pub enum Statement<'a> {
    /// `keyword arguments: cells | cells`.
    Call(Call<'a>),
    /// `keyword { … }`.
    Block(Block<'a>),
    /// `require …` or `for …`.
    Step(Box<Step<'a>>),
    Definition(Box<Definition<'a>>),
    Objective(Box<Objective<'a>>),
    Unreadable(Box<Unreadable<'a>>),
}

/// A statement with a mistake in its syntax. Its first words, which may be empty, tell what is
/// missing from the puzzle without it.
#[derive(Clone, Debug)]
pub struct Unreadable<'a> {
    pub keyword: &'a str,
    pub name: &'a str,
    pub error: Error,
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
    pub kind: ItemKind<'a>,
}

#[derive(Clone, Debug)]
pub enum ItemKind<'a> {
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
    /// `(n + 1)`, `line[2]` or `above(c)`. Only a [`Step`] has these, and it has no tuples.
    Expression(Box<Expression<'a>>),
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

/// `rule name(arguments: cells | cells) { … }`. Each list of names is a pattern: one name takes
/// all that is there, and several take one thing each.
#[derive(Clone, Debug)]
pub struct Definition<'a> {
    /// All that follows `rule`.
    pub text: &'a str,
    pub name: &'a str,
    pub arguments: Vec<&'a str>,
    pub groups: Vec<Vec<&'a str>>,
    pub body: Vec<Step<'a>>,
}

/// `minimize …` or `maximize …`.
#[derive(Clone, Debug)]
pub struct Objective<'a> {
    pub text: &'a str,
    pub maximize: bool,
    pub expression: Expression<'a>,
}

/// A statement that may stand in a `for` or a `rule`.
#[derive(Clone, Debug)]
pub struct Step<'a> {
    pub text: &'a str,
    pub kind: StepKind<'a>,
}

#[derive(Clone, Debug)]
pub enum StepKind<'a> {
    Require(Expression<'a>),
    For(Loop<'a>, Vec<Step<'a>>),
    Let(&'a str, Expression<'a>),
    /// Without a colon, only the values of its items can tell arguments from cells, so the items
    /// of a lone group are listed as arguments.
    Call(Call<'a>),
}

/// `for a, b in list if filter`.
#[derive(Clone, Debug)]
pub struct Loop<'a> {
    pub names: Vec<&'a str>,
    pub list: Expression<'a>,
    pub filter: Option<Expression<'a>>,
}

#[derive(Clone, Debug)]
pub struct Expression<'a> {
    pub text: &'a str,
    pub form: Form<'a>,
}

type Inner<'a> = Box<Expression<'a>>;

#[derive(Clone, Debug)]
pub enum Form<'a> {
    Number(i64),
    Cells(Cells),
    Name(&'a str),
    /// A function and its arguments.
    Apply(&'a str, Vec<Expression<'a>>),
    /// `(a, b)`, which joins the lists among them end to end.
    List(Vec<Expression<'a>>),
    /// `(a b | c d)`: a list of lists.
    Groups(Vec<Vec<Expression<'a>>>),
    /// `(element for … for …)`.
    Comprehension(Inner<'a>, Vec<Loop<'a>>),
    /// `list[place]`.
    Index(Inner<'a>, Inner<'a>),
    Negate(Inner<'a>),
    Not(Inner<'a>),
    /// `if … then … else …`.
    Choice(Box<[Expression<'a>; 3]>),
    /// Operands joined by operators of one [`Level`]. However long, it is one node of the tree.
    Chain(Inner<'a>, Vec<(Operator, Expression<'a>)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equivalent,
    Implies,
    Or,
    And,
    Compare(Comparison),
    In,
    NotIn,
    To,
    Plus,
    Minus,
    Times,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Looser than any operator.
    Whole,
    Equivalence,
    Implication,
    Or,
    And,
    Comparison,
    Range,
    Sum,
    Product,
}

impl Operator {
    pub fn level(self) -> Level {
        match self {
            Self::Equivalent => Level::Equivalence,
            Self::Implies => Level::Implication,
            Self::Or => Level::Or,
            Self::And => Level::And,
            Self::Compare(_) | Self::In | Self::NotIn => Level::Comparison,
            Self::To => Level::Range,
            Self::Plus | Self::Minus => Level::Sum,
            Self::Times | Self::Divide | Self::Remainder => Level::Product,
        }
    }
}
