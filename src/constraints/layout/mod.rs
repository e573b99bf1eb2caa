//! The form of a program's stdin, as the `layout` key describes it.
//!
//! A layout turns a text into the arguments of a function and back. So the sentences about a
//! program are read, and its inputs generated and shrunk, just as a function's are.

mod clauses;
mod count;
mod parse;
mod reader;
mod several;
mod signature;
mod stdin;
mod tokens;
mod writer;

pub use signature::is_layout;
pub use stdin::Stdin;

use count::Count;
use spar_values::fault::Sentence;
use spar_values::shape::Param;

#[derive(Clone)]
pub struct Layout {
    /// As written. The other parts name their line by its place here.
    lines: Vec<Sentence>,
    names: Vec<Name>,
    /// One test, which is the whole input unless there are `tests`.
    body: Vec<Item>,
    tests: Option<Tests>,
    /// By name: where the function's arguments keep it.
    homes: Vec<Home>,
    params: Vec<Param>,
}

/// Several tests in one input.
#[derive(Clone)]
struct Tests {
    name: String,
    /// Without one, the first line gives their number.
    end: Option<End>,
    line: usize,
}

#[derive(Clone, PartialEq)]
enum End {
    OfInput,
    Sentinel(Vec<String>),
}

#[derive(Clone)]
enum Item {
    Line(Line),
    Repeat(Repeat),
}

#[derive(Clone)]
struct Line {
    /// One for each kind of query, and else only one.
    forms: Vec<Vec<Field>>,
    /// The name that holds which form a line has, where there are several.
    selector: Option<usize>,
    line: usize,
}

#[derive(Clone, PartialEq)]
enum Field {
    Literal(String),
    Name(usize),
}

#[derive(Clone)]
struct Repeat {
    count: Count,
    /// With one, the input does not give the count, which is then a name of its own.
    end: Option<End>,
    body: Vec<Item>,
    /// Those that the body introduces.
    names: std::ops::Range<usize>,
    line: usize,
}

#[derive(Clone)]
struct Name {
    text: String,
    mark: Mark,
    amount: Amount,
    /// The counts of the repeats around it, outermost first.
    within: Vec<Count>,
    line: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Integer,
    Float,
    Word,
    /// The rest of the line, spaces included.
    Line,
}

#[derive(Clone, PartialEq)]
enum Amount {
    One,
    Counted(Count),
    /// As many as the line has.
    Rest,
}

#[derive(Clone, Copy, PartialEq)]
enum Home {
    Argument(usize),
    /// The integers of a repeated line share a table, so that they can be a graph's edges.
    Column(usize, usize),
    /// The `k` of `n * k a[k]`, which so follows `a` when that shrinks.
    LengthOf(usize),
}

impl Home {
    fn argument(self) -> usize {
        let (Home::Argument(at) | Home::Column(at, _) | Home::LengthOf(at)) = self;
        at
    }
}
