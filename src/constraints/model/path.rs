//! Places inside an input, such as `grid[i][0]`, and how to visit them.

use spar_values::shape::Parts;
use spar_values::types::{IntType, Type};
use spar_values::value::Value;

/// The values of `i`, `j` and the other index letters.
pub type Indices = [i64; 8];
/// The index that runs over a method's calls.
pub const CALL_INDEX: usize = 7;
/// Floats are compared and generated as whole multiples of one over this.
pub const FLOAT_UNIT: i128 = 100_000;

/// In the place of a value that only other kinds of query have. No rule says anything of it.
pub const ABSENT: Value = Value::Record(Vec::new());

pub fn is_absent(value: &Value) -> bool {
    matches!(value, Value::Record(_))
}

/// A parameter, the result, or the arguments that one parameter gets over all calls of a method.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub ty: Type,
    pub parts: Parts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Position `index + offset`, for every `index` from `from` on.
    Each {
        index: usize,
        offset: i64,
        from: i64,
        /// Only the rows that start with this number.
        kind: Option<i32>,
    },
    At(usize),
    Last,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub variable: usize,
    pub steps: Vec<Step>,
}

impl Variable {
    /// Statements keep that letter for the main size, such as the number of nodes.
    pub fn is_n(&self) -> bool {
        self.name.eq_ignore_ascii_case("n")
    }

    /// What sentences call it or its parts.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let Parts { columns, row_length } = &self.parts;
        let own = columns.is_empty().then_some(&self.name);
        own.into_iter().chain(columns).chain(row_length).map(String::as_str)
    }
}

impl Step {
    pub fn each(index: usize) -> Step {
        Step::Each { index, offset: 0, from: 0, kind: None }
    }

    pub fn index(self) -> Option<usize> {
        if let Step::Each { index, .. } = self { Some(index) } else { None }
    }

    pub fn kind(self) -> Option<i32> {
        if let Step::Each { kind, .. } = self { kind } else { None }
    }

    /// Whether this step reaches every position that `other` does.
    pub fn covers(self, other: Step) -> bool {
        match (self, other) {
            _ if self.kind().is_some() && self.kind() != other.kind() => false,
            (Step::Each { from, .. }, Step::Each { from: start, .. }) => from <= start,
            (Step::Each { from, .. }, Step::At(position)) => from <= position as i64,
            (Step::Each { from, .. }, Step::Last) => from == 0,
            _ => self == other,
        }
    }
}

/// A text holds characters, and a tree or linked list holds its nodes' values.
pub fn item_type(ty: &Type) -> Option<&Type> {
    match ty {
        Type::List(item) => Some(item),
        Type::Text => Some(&Type::Char),
        Type::Node(_) => Some(&Type::Int(IntType::I32)),
        _ => None,
    }
}

impl Path {
    pub fn whole(variable: usize) -> Path {
        Path { variable, steps: Vec::new() }
    }

    pub fn then(&self, step: Step) -> Path {
        let mut path = self.clone();
        path.steps.push(step);
        path
    }

    /// Every item of this list, under the first index letter that is free.
    pub fn each(&self) -> Path {
        let free = (0..CALL_INDEX).find(|index| !self.indices().any(|used| used == *index));
        self.then(Step::each(free.unwrap_or(CALL_INDEX - 1)))
    }

    pub fn prefix(&self, length: usize) -> Path {
        Path { variable: self.variable, steps: self.steps[..length].to_vec() }
    }

    pub fn parent(&self) -> Option<(Path, Step)> {
        Some((self.prefix(self.steps.len().checked_sub(1)?), *self.steps.last()?))
    }

    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter_map(|step| step.index())
    }

    pub fn is_single(&self) -> bool {
        !self.steps.iter().any(|step| matches!(step, Step::Each { .. }))
    }

    /// False for `a[i + 1]` and `a[i][i]`, which pass over some positions.
    pub fn is_plain(&self) -> bool {
        self.steps.iter().enumerate().all(|(depth, step)| match *step {
            Step::Each { index, offset, .. } => {
                offset == 0 && self.steps[..depth].iter().all(|step| step.index() != Some(index))
            }
            _ => true,
        })
    }

    /// The same places whatever the index letters are.
    pub fn canonical(&self) -> Path {
        let rename = |(depth, step): (usize, &Step)| match *step {
            Step::Each { from, kind, .. } => {
                Step::Each { index: depth.min(CALL_INDEX), offset: 0, from, kind }
            }
            fixed => fixed,
        };
        Path { variable: self.variable, steps: self.steps.iter().enumerate().map(rename).collect() }
    }

    pub fn covers(&self, other: &Path) -> bool {
        self.steps.len() == other.steps.len() && self.leads_through(other)
    }

    /// Whether this path, cut to the length of `other`, covers it.
    pub fn leads_through(&self, other: &Path) -> bool {
        self.variable == other.variable
            && self.steps.len() >= other.steps.len()
            && self.steps.iter().zip(&other.steps).all(|(step, other)| step.covers(*other))
    }

    pub fn ty<'a>(&self, variables: &'a [Variable]) -> &'a Type {
        let whole = &variables[self.variable].ty;
        self.steps.iter().fold(whole, |ty, _| item_type(ty).unwrap_or(ty))
    }

    /// The numbers or characters under this path.
    pub fn leaves(&self, variables: &[Variable]) -> Path {
        match item_type(self.ty(variables)) {
            Some(_) => self.each().leaves(variables),
            None => self.clone(),
        }
    }

    pub fn spell(&self, variables: &[Variable]) -> String {
        let Variable { name, parts: Parts { columns, .. }, .. } = &variables[self.variable];
        let mut text = match self.steps[..] {
            _ if columns.is_empty() => name.clone(),
            [Step::Each { .. }, Step::At(at)] if at < columns.len() => {
                return format!("{}[i]", columns[at]);
            }
            _ => format!("({})", columns.join(", ")),
        };
        for (depth, step) in self.steps.iter().enumerate() {
            match step {
                Step::Each { .. } => text += ["[i]", "[j]", "[k]"][depth.min(2)],
                Step::At(position) => text += &format!("[{position}]"),
                Step::Last => text += "[last]",
            }
        }
        text
    }

    /// Whether `test` holds for every value here. Characters of a text are not values.
    pub fn all(&self, input: &[Value], test: &mut dyn FnMut(&Value, &Indices) -> bool) -> bool {
        input.get(self.variable).is_none_or(|value| visit(value, &self.steps, &mut [0; 8], test))
    }

    /// The same for numbers, where a character is its code.
    pub fn all_numbers(&self, input: &[Value], test: &mut dyn FnMut(i128) -> bool) -> bool {
        input.get(self.variable).is_none_or(|value| visit_numbers(value, &self.steps, test))
    }

    pub fn get<'a>(&self, input: &'a [Value], indices: &Indices) -> Option<&'a Value> {
        let mut value = input.get(self.variable)?;
        for step in &self.steps {
            let Value::List(items) = value else { return None };
            let position = match *step {
                Step::Each { index, from, .. } if indices[index] < from => return None,
                Step::Each { index, offset, .. } => (indices[index] + offset) as usize,
                Step::At(position) => position,
                Step::Last => items.len().wrapping_sub(1),
            };
            if position >= items.len() || is_passed_over(step, &items[position]) {
                return None;
            }
            value = &items[position];
        }
        Some(value)
    }
}

pub fn number(value: &Value) -> Option<i128> {
    match value {
        Value::Int(number) => Some(*number),
        Value::Bool(flag) => Some(*flag as i128),
        Value::Float(real) => Some((real * FLOAT_UNIT as f64).round() as i128),
        Value::Text(text) => text.chars().next().map(|letter| letter as i128),
        _ => None,
    }
}

#[inline(always)]
fn is_passed_over(step: &Step, row: &Value) -> bool {
    let Step::Each { kind: Some(kind), .. } = step else { return false };
    !matches!(row.items(), [Value::Int(first), ..] if *first == *kind as i128)
}

fn positions(step: Step, length: usize) -> (usize, usize) {
    match step {
        Step::Each { offset, from, .. } => ((from + offset).max(0) as usize, length),
        Step::At(position) if position < length => (position, position + 1),
        Step::Last if length > 0 => (length - 1, length),
        _ => (0, 0),
    }
}

fn visit(
    value: &Value,
    steps: &[Step],
    indices: &mut Indices,
    test: &mut dyn FnMut(&Value, &Indices) -> bool,
) -> bool {
    let [step, rest @ ..] = steps else {
        return value.is_null() || is_absent(value) || test(value, indices);
    };
    let items = value.items();
    let (mut at, end) = positions(*step, items.len());
    while at < end {
        if let Step::Each { index, offset, .. } = *step {
            indices[index] = at as i64 - offset;
        }
        if !is_passed_over(step, &items[at]) && !visit(&items[at], rest, indices, test) {
            return false;
        }
        at += 1;
    }
    true
}

fn visit_numbers(value: &Value, steps: &[Step], test: &mut dyn FnMut(i128) -> bool) -> bool {
    match (value, steps) {
        (_, []) => number(value).is_none_or(test),
        (Value::Text(text), [step, ..]) if text.is_ascii() => {
            let bytes = text.as_bytes();
            let (mut at, end) = positions(*step, bytes.len());
            while at < end && test(bytes[at] as i128) {
                at += 1;
            }
            at >= end
        }
        (Value::Text(text), [step, ..]) => {
            let (start, end) = positions(*step, text.chars().count());
            text.chars().take(end).skip(start).all(|letter| test(letter as i128))
        }
        (_, [step, rest @ ..]) => {
            let items = value.items();
            let (mut at, end) = positions(*step, items.len());
            while at < end {
                let holds = match (&items[at], rest) {
                    (Value::Int(number), []) => test(*number),
                    (item, _) => is_passed_over(step, item) || visit_numbers(item, rest, test),
                };
                if !holds {
                    return false;
                }
                at += 1;
            }
            true
        }
    }
}
