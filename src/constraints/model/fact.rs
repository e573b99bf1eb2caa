//! What a sentence says about the input, once it is read.

use super::derived::{Derived, anchor};
use super::expr::{Bindings, Expr, Term};
use super::lists::Repeats;
use super::path::Path;
use super::pattern::TextPattern;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
}

/// What must differ between the items of a list.
#[derive(Clone, Debug, PartialEq)]
pub enum Uniqueness {
    Item,
    /// Every number of every row.
    Cells,
    Columns(Vec<usize>),
    /// The first two columns, either way round.
    Ends,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Texts without a space at either end.
    Trimmed,
    SingleSpaces,
    NotBlank,
    NoLeadingZero,
    Palindrome,
    /// Lists of edges.
    EdgeTree,
    /// Each edge leads from a parent to its child, and the lowest node is the root.
    RootedEdges,
    Connected,
    Acyclic,
    /// No node has more edges than this.
    FewEdges(usize),
    /// Lists of each node's neighbours: every link has one back, all are connected, or none
    /// leads into a cycle.
    Mutual,
    AllLinked,
    NoWayBack,
    /// A list of each node's parent, with -1 for the root.
    ParentTree,
    /// Binary trees. A search tree may hold equal values unless a `Distinct` says otherwise.
    SearchTree,
    CompleteTree,
    FullTree,
    /// No more levels than this.
    Shallow(usize),
    /// A sorted list that was then rotated.
    Rotated,
    /// It rises strictly, and then falls strictly.
    Mountain,
    Repeats(Repeats),
    /// The least and the greatest number of different values.
    Variety(usize, usize),
    /// A number, or each of a list's.
    Primes,
    SortedColumns,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Compare(Comparison),
    Derived(Box<Derived>),
    /// Numbers or character codes, ascending.
    OneOf(Path, Vec<i128>),
    OneOfTexts(Path, Vec<String>),
    Distinct(Path, Uniqueness),
    /// Each item, or one column of it, stands in `relation` to the next.
    Ordered {
        list: Path,
        column: Option<usize>,
        relation: Relation,
    },
    /// Every value at `item` is one of the values at `pool`.
    Among {
        item: Path,
        pool: Path,
    },
    /// No value at the one place is also at the other.
    Apart(Path, Path),
    /// Two texts or lists of one row.
    Differ(Path, Path),
    /// Two texts of one row, as numbers if they are digits.
    TextOrder(Path, Relation, Path),
    /// The characters of the first occur in the second, in their order.
    Subsequence(Path, Path),
    /// The second is a rearrangement of the first.
    SameItems(Path, Path),
    /// How often `number` occurs at `cells`.
    Count {
        cells: Path,
        number: i128,
        least: usize,
        most: usize,
    },
    Has(Path, Form),
    Matches(Path, Arc<TextPattern>),
    /// The edges name both the first node and the last, unless they are the same.
    Reaches {
        edges: Path,
        first: i128,
        last: Expr,
    },
    /// How often these methods are called in all.
    Calls {
        methods: Vec<usize>,
        least: usize,
        most: usize,
    },
    /// Each argument of one parameter stands in `relation` to every later one. It is restated
    /// as `Ordered` or `Distinct` before anything is checked.
    OverCalls {
        method: usize,
        param: usize,
        relation: Relation,
    },
    /// These methods are only called while `adders` were called more often than `removers`.
    NotEmpty {
        methods: Vec<usize>,
        adders: Vec<usize>,
        removers: Vec<usize>,
    },
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub fact: Fact,
    /// The sentence that states it. A rule without one is an assumption: generated inputs keep it
    /// because statements often mean it without saying so, unless an example breaks it.
    pub sentence: Option<usize>,
}

impl Relation {
    pub fn holds(self, a: i128, b: i128) -> bool {
        match self {
            Relation::Less => a < b,
            Relation::AtMost => a <= b,
            Relation::Equal => a == b,
            Relation::Unequal => a != b,
            Relation::AtLeast => a >= b,
            Relation::Greater => a > b,
        }
    }

    /// With its sides swapped.
    pub fn flipped(self) -> Relation {
        match self {
            Relation::Less => Relation::Greater,
            Relation::AtMost => Relation::AtLeast,
            Relation::AtLeast => Relation::AtMost,
            Relation::Greater => Relation::Less,
            symmetric => symmetric,
        }
    }

    pub fn denied(self) -> Relation {
        match self {
            Relation::Less => Relation::AtLeast,
            Relation::AtMost => Relation::Greater,
            Relation::Equal => Relation::Unequal,
            Relation::Unequal => Relation::Equal,
            Relation::AtLeast => Relation::Less,
            Relation::Greater => Relation::AtMost,
        }
    }

    pub fn mark(self) -> &'static str {
        match self {
            Relation::Less => "<",
            Relation::AtMost => "<=",
            Relation::Equal => "==",
            Relation::Unequal => "!=",
            Relation::AtLeast => ">=",
            Relation::Greater => ">",
        }
    }

    pub fn is_strict(self) -> bool {
        matches!(self, Relation::Less | Relation::Greater)
    }

    pub fn descends(self) -> bool {
        matches!(self, Relation::AtLeast | Relation::Greater)
    }
}

impl Comparison {
    pub fn terms(&self) -> Vec<&Term> {
        [self.left.terms(), self.right.terms()].concat()
    }

    pub fn indices(&self) -> Vec<usize> {
        [self.left.indices(), self.right.indices()].concat()
    }

    /// A term whose places give every index letter its values.
    pub fn anchor(&self) -> Option<&Term> {
        anchor(&[&self.left, &self.right])
    }

    /// Its two readings: as written, and with the sides swapped.
    pub fn sides(&self) -> [(&Expr, Relation, &Expr); 2] {
        [
            (&self.left, self.relation, &self.right),
            (&self.right, self.relation.flipped(), &self.left),
        ]
    }

    /// As `term relation bound`, where the term has many places and the bound is one number.
    pub fn as_bound(&self) -> Option<(&Term, Relation, &Expr)> {
        let (term, relation, bound) = match (&self.left, &self.right) {
            (Expr::Term(term), bound) if bound.is_single() => (term, self.relation, bound),
            (bound, Expr::Term(term)) if bound.is_single() => {
                (term, self.relation.flipped(), bound)
            }
            _ => return None,
        };
        (!term.is_single() && term.path.is_plain()).then_some((term, relation, bound))
    }

    /// It says nothing about places that do not exist.
    pub fn holds(&self, context: &Bindings) -> bool {
        match (self.left.evaluate(context), self.right.evaluate(context)) {
            (Some(a), Some(b)) => self.relation.holds(a, b),
            _ => true,
        }
    }
}

impl Fact {
    pub fn compare(left: Expr, relation: Relation, right: Expr) -> Fact {
        Fact::Compare(Comparison { left, relation, right })
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        if let Fact::Compare(comparison) = self { Some(comparison) } else { None }
    }

    pub fn paths_mut(&mut self) -> Vec<&mut Path> {
        match self {
            Fact::Derived(derived) => derived.paths_mut(),
            Fact::Compare(Comparison { left, right, .. }) => {
                let terms = left.terms_mut().into_iter().chain(right.terms_mut());
                terms.map(|term| &mut term.path).collect()
            }
            Fact::OneOf(path, _)
            | Fact::OneOfTexts(path, _)
            | Fact::Distinct(path, _)
            | Fact::Ordered { list: path, .. }
            | Fact::Count { cells: path, .. }
            | Fact::Matches(path, _)
            | Fact::Has(path, _) => vec![path],
            Fact::Reaches { edges, last, .. } => {
                last.terms_mut().into_iter().map(|term| &mut term.path).chain([edges]).collect()
            }
            Fact::Among { item: a, pool: b }
            | Fact::SameItems(a, b)
            | Fact::Differ(a, b)
            | Fact::TextOrder(a, _, b)
            | Fact::Subsequence(a, b)
            | Fact::Apart(a, b) => {
                vec![a, b]
            }
            Fact::Calls { .. } | Fact::OverCalls { .. } | Fact::NotEmpty { .. } => Vec::new(),
        }
    }

    pub fn paths(&self) -> Vec<Path> {
        self.clone().paths_mut().into_iter().map(|path| path.clone()).collect()
    }

    pub fn names(&self, variable: usize) -> bool {
        self.paths().iter().any(|path| path.variable == variable)
    }
}
