//! The keys of f-puzzles that stand for rules. The reader and the writer both go by this table.

use crate::rules::{self, Descriptor};

pub struct Key {
    pub name: &'static str,
    pub rule: &'static Descriptor,
    /// The rule's argument, if the key is for only one of its kinds.
    pub word: &'static str,
    pub form: Form,
    /// What the rules text says of it. For a line that is only its look, and the rule's help follows.
    pub legend: &'static str,
}

/// How an item of a key is written.
#[derive(Clone, Copy)]
pub enum Form {
    /// `true`, for a rule that holds everywhere.
    Switch,
    /// A `cell`.
    Cell,
    /// Some `cells`.
    Region,
    /// Some `cells`, which a coloured cage shows.
    Indexer(Drawing),
    /// Some `cells`, and perhaps their sum as the `value`.
    Cage,
    /// Two `cells`, and perhaps a number as the `value`.
    Dot,
    /// Two `cells`, and the rule's keyword as the `value`.
    Letter,
    /// Four `cells`, and the `values` that they hold.
    Quadruple,
    /// Some `cells`, and as many `cloneCells`.
    Clone,
    /// The `cells` of a pill, and `lines` that start in it.
    Arrow,
    /// Some `lines`, and perhaps a number as the `value`.
    Line(Option<Drawing>, Ends),
    /// Likewise, but a line that is drawn back over itself still holds each of its cells once.
    Set(Drawing),
    /// A `value` in a `cell` beside a row or column, which may have a character as its frame.
    Outside(Option<Drawing>),
    /// A `value` in a `cell` outside the grid, and a `direction`.
    Diagonal,
}

/// For a rule that the sites do not draw themselves: the name by which the solver's user script
/// knows its drawing, and the drawing's colour or character.
pub type Drawing = (&'static str, &'static str);

/// The circles that the drawing of a line needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Plain,
    Bulb,
    Rings,
}

const fn key(
    name: &'static str,
    rule: &'static Descriptor,
    form: Form,
    legend: &'static str,
) -> Key {
    Key { name, rule, word: "", form, legend }
}

const fn line(name: &'static str, colour: &'static str, ends: Ends) -> Form {
    Form::Line(Some((name, colour)), ends)
}

impl Key {
    const fn with(self, word: &'static str) -> Self {
        Self { word, ..self }
    }
}

const OWN_LINE: Form = Form::Line(None, Ends::Plain);
const DIAGONAL: &str = "No digit repeats on a marked diagonal.";
const XV: &str = "Digits beside an X sum to 10, and beside a V to 5.";

#[rustfmt::skip]
static KEYS: &[Key] = &[
    key("diagonal+", &rules::DIAGONAL, Form::Switch, DIAGONAL).with("anti"),
    key("diagonal-", &rules::DIAGONAL, Form::Switch, DIAGONAL).with("main"),
    key("antiknight", &rules::ANTIKNIGHT, Form::Switch, "Cells that are a knight's move apart differ."),
    key("antiking", &rules::ANTIKING, Form::Switch, "Cells that are a king's move apart differ."),
    key("disjointgroups", &rules::DISJOINT, Form::Switch, "Cells at the same position in their boxes differ."),

    key("odd", &rules::ODD, Form::Cell, "A grey circle holds an odd digit."),
    key("even", &rules::EVEN, Form::Cell, "A grey square holds an even digit."),
    key("minimum", &rules::LOCAL_MINIMUM, Form::Cell,
        "A cell with inward marks is lower than its neighbours without them."),
    key("maximum", &rules::LOCAL_MAXIMUM, Form::Cell,
        "A cell with outward marks is higher than its neighbours without them."),
    key("columnindexer", &rules::INDEX, Form::Indexer(("Column Indexer", "#C77C7C")),
        "If a red cell rRcC holds V, then rRcV holds C.").with("column"),
    key("rowindexer", &rules::INDEX, Form::Indexer(("Row Indexer", "#7CC77C")),
        "If a green cell rRcC holds V, then rVcC holds R.").with("row"),
    key("boxindexer", &rules::INDEX, Form::Indexer(("Box Indexer", "#7C7CC7")),
        "If a blue cell at place P of its box holds V, then place V holds P.").with("box"),

    key("extraregion", &rules::DISTINCT, Form::Region, "No digit repeats in a shaded region."),
    key("killercage", &rules::CAGE, Form::Cage,
        "No digit repeats in a cage, and a number in its corner is its sum."),
    key("quadruple", &rules::CONTAINS, Form::Quadruple,
        "The digits in a circle appear in the four cells around it."),
    key("clone", &rules::CLONE, Form::Clone, "These clones agree cell by cell"),

    key("difference", &rules::WHITE, Form::Dot,
        "Digits beside a white dot differ by 1, or by the number on it."),
    key("ratio", &rules::BLACK, Form::Dot,
        "Digits beside a black dot are in the ratio 1 to 2, or 1 to the number on it."),
    key("xv", &rules::X, Form::Letter, XV),
    key("xv", &rules::V, Form::Letter, XV),

    key("arrow", &rules::ARROW, Form::Arrow,
        "The digits along an arrow sum to the number in its circle or pill."),
    key("thermometer", &rules::THERMO, OWN_LINE, "Grey thermometer"),
    key("palindrome", &rules::PALINDROME, OWN_LINE, "Grey line"),
    key("betweenline", &rules::BETWEEN, OWN_LINE, "Grey line between circles"),
    key("slowthermometer", &rules::SLOW_THERMO, line("Slow Thermometer", "#6495ED", Ends::Bulb), "Blue thermometer"),
    key("renban", &rules::RENBAN, Form::Set(("Renban", "#F067F0")), "Pink line"),
    key("nabner", &rules::NABNER, Form::Set(("Nabner", "#C9C883")), "Yellow line"),
    key("whispers", &rules::WHISPER, line("German Whispers", "#67F067", Ends::Plain), "Green line"),
    key("regionsumline", &rules::REGION_SUM, line("Region Sum Line", "#2ECBFF", Ends::Plain), "Light blue line"),
    key("entropicline", &rules::ENTROPIC, line("Entropic Line", "#FFCCAA", Ends::Plain), "Peach line"),
    key("modularline", &rules::MODULAR, line("Modular Line", "#33BBBB", Ends::Plain), "Teal line"),
    key("zipperline", &rules::ZIPPER, line("Zipper Line", "#CDB1EC", Ends::Plain), "Lavender line"),
    key("doublearrow", &rules::DOUBLE_ARROW, line("Double Arrow", "#C54B8B", Ends::Rings), "Red line between circles"),
    key("lockout", &rules::LOCKOUT, line("Lockout", "#B08968", Ends::Rings), "Brown line between circles"),

    key("littlekillersum", &rules::LITTLE_KILLER, Form::Diagonal,
        "A number with an arrow is the sum of that diagonal, on which digits may repeat."),
    key("sandwichsum", &rules::SANDWICH, Form::Outside(None),
        "A bare number outside is the sum of the digits between the lowest and the highest."),
    key("xsum", &rules::XSUM, Form::Outside(Some(("X Sum", "◯"))),
        "A circled number outside is the sum of the first X digits, where X is the first."),
    key("skyscraper", &rules::SKYSCRAPER, Form::Outside(Some(("Skyscraper", "▯"))),
        "A boxed number outside counts the digits that are higher than all before them."),
];

/// The rows of a key. Only `xv` has more than one.
pub fn named(name: &str) -> impl Iterator<Item = &'static Key> {
    KEYS.iter().filter(move |key| key.name == name)
}

/// The keys of a rule with these words among its arguments. A bare `diagonal` has two.
pub fn of(rule: &Descriptor, words: &[&str]) -> impl Iterator<Item = &'static Key> {
    let fits = |key: &Key| key.word.is_empty() || words.iter().all(|&word| word == key.word);
    KEYS.iter().filter(move |key| key.rule == rule && fits(key))
}

/// The key of a rule that has just one.
pub fn only(rule: &Descriptor) -> &'static Key {
    of(rule, &[]).next().expect("the rule is in the table")
}
