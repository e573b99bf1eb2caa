//! Writes a text that has a pattern's form, and about a wanted length.

use super::PartialInput;
use super::dice::Dice;
use super::domain::letter;
use super::style::{Goal, Pattern, Spread, Style};
use crate::model::pattern::{Kind, Letters, Piece};
use crate::model::plan::PartPlan;
use spar_values::value::Value;

/// What is still to be written. A list of these stands in for recursion, since brackets nest deeply.
enum Task<'p> {
    Close(char),
    Write { piece: &'p Piece, repeats: usize, room: Room },
}

/// Both are lengths of the whole text, so that a piece makes up for those before it.
#[derive(Clone, Copy)]
struct Room {
    goal: usize,
    limit: usize,
}

struct Writer<'p, 'a, 'd> {
    root: &'p Piece,
    /// What the other rules allow.
    alphabet: &'a [char],
    style: Style,
    dice: &'a mut Dice<'d>,
    /// The length matters more than variety.
    is_tight: bool,
    text: Vec<char>,
    tasks: Vec<Task<'p>>,
    /// The characters that each class draws from.
    palettes: Vec<(&'p Letters, Vec<char>)>,
}

impl PartialInput<'_, '_> {
    pub(super) fn fill_pattern(&mut self, node: &PartPlan) -> Option<()> {
        let (item, root) = (node.item.as_deref()?, &node.patterns.first()?.root);
        let codes = self.ranges[item.slot];
        let listed = item.choices.clone().unwrap_or_else(|| (32..127).collect());
        let is_allowed = |code: &i128| codes.clamp(*code) == *code && !item.holes.contains(code);
        let alphabet: Vec<char> = listed.into_iter().filter(is_allowed).map(letter).collect();
        let mut range = self.share(node, self.linked_range(node, self.ranges[node.slot]));
        range.restrict(root.shortest as i128, root.longest as i128);
        let is_row = !node.path.steps.is_empty();
        let rows = self.ranges[self.space.plan[node.path.variable].slot].low.max(1);
        let wish = match self.style.goal {
            _ if self.style.is_large() => self.budget / if is_row { rows } else { 1 },
            Goal::Small if is_row => range.low + self.dice.int(0, 1 + self.style.salt as i128 % 8),
            Goal::Small => range.low + self.dice.int(0, 2 * self.style.size as i128),
            _ => range.low + self.dice.int(0, self.style.size as i128),
        };
        let goal = range.clamp(wish);
        (!range.is_empty() && goal <= self.allowance).then_some(())?;
        let room = Room { goal: goal as usize, limit: range.clamp(2 * goal + 64) as usize };
        let attempts = match self.style.goal {
            Goal::Every => 1,
            _ => (20_000 / (goal + 1)).clamp(2, 12),
        };
        let text = (0..attempts).find_map(|attempt| {
            let (style, dice, is_tight) = (self.style, &mut *self.dice, attempt > 0);
            let (text, tasks, palettes) = Default::default();
            let alphabet = &alphabet;
            let writer = Writer { root, alphabet, style, dice, is_tight, text, tasks, palettes };
            let text = writer.write(room)?;
            let fits = range.clamp(text.len() as i128) == text.len() as i128;
            let text: String = fits.then(|| text.into_iter().collect())?;
            node.patterns[1..].iter().all(|other| other.matches(&text)).then_some(text)
        })?;
        let length = text.chars().count() as i128;
        self.allowance -= length;
        self.count_towards_sum(node, length);
        *self.place(node) = Value::Text(text);
        (is_row || self.pin(node.slot, length)? == length).then_some(())
    }
}

impl<'p> Writer<'p, '_, '_> {
    fn write(mut self, room: Room) -> Option<Vec<char>> {
        self.plan(self.root, room);
        // Pieces that may be empty could go on without writing anything.
        let mut steps = 40 * room.limit + 200;
        while let Some(task) = self.tasks.pop() {
            steps = steps.checked_sub(1)?;
            match task {
                Task::Close(bracket) => self.text.push(bracket),
                Task::Write { piece, repeats, room } => self.piece(piece, repeats, room)?,
            }
        }
        Some(self.text)
    }

    fn plan(&mut self, piece: &'p Piece, room: Room) {
        self.tasks.push(Task::Write { piece, repeats: 0, room });
    }

    fn between(&mut self, low: usize, high: usize) -> usize {
        self.dice.int(low as i128, high as i128) as usize
    }

    fn piece(&mut self, piece: &'p Piece, repeats: usize, room: Room) -> Option<()> {
        let at = self.text.len();
        let (wanted, most) = (room.goal.saturating_sub(at), room.limit.checked_sub(at)?);
        match &piece.kind {
            Kind::Letter(letters) => self.letters(letters, 1)?,
            Kind::Number { low, high, width } => {
                let number = self.number(*low, *high, wanted, most)?;
                self.text.extend(format!("{number:0width$}").chars());
            }
            Kind::Nested(open, close) => {
                self.text.push(*open);
                self.tasks.push(Task::Close(*close));
                self.plan(self.root, room.less(1));
            }
            Kind::Sequence(parts) => {
                self.sequence(parts, wanted.saturating_sub(piece.shortest), room)
            }
            Kind::Choice(options) => {
                let fits = |option: &&Piece| {
                    option.shortest <= if option.nests { wanted.max(piece.shortest) } else { most }
                };
                let mut options: Vec<&Piece> = options.iter().filter(fits).collect();
                let reach = options.iter().map(|option| option.longest).max()?.min(wanted);
                if self.is_tight || reach > 12 {
                    options.retain(|option| option.longest >= reach);
                }
                let option = options[self.dice.below(options.len())];
                self.plan(option, room);
            }
            Kind::Repeat { body, least, most } => match &body.kind {
                Kind::Letter(letters) => self.letters(letters, wanted.clamp(*least, *most))?,
                _ if repeats >= *least && (repeats == *most || wanted < body.shortest.max(1)) => {}
                _ => {
                    let own = room.less(least.saturating_sub(repeats + 1) * body.shortest);
                    let left = own.goal.saturating_sub(at);
                    let share = self.share(body, left).max(left / (most - repeats));
                    self.tasks.push(Task::Write { piece, repeats: repeats + 1, room });
                    self.plan(body, Room { goal: at + share, ..own });
                }
            },
        }
        Some(())
    }

    /// Shares out the `spare` length, from the last part to the first.
    fn sequence(&mut self, parts: &'p [Piece], mut spare: usize, mut room: Room) {
        let slack = |part: &Piece| part.longest - part.shortest;
        let mut before: usize = parts.iter().map(slack).sum();
        for part in parts.iter().rev() {
            before -= slack(part);
            let (least, most) = (spare.saturating_sub(before), spare.min(slack(part)));
            let is_list = matches!(&part.kind, Kind::Repeat { body, .. } if body.longest > 1);
            let extra = match self.between(least.min(most), most) {
                // The first word of a long text is a word like any other.
                _ if is_list && most > 24 && !self.goes_deep() => {
                    most - self.between(0, 8).min(most - least.min(most))
                }
                extra => extra,
            };
            self.plan(part, room);
            spare -= extra;
            room = Room {
                goal: room.goal.saturating_sub(part.shortest + extra),
                ..room.less(part.shortest)
            };
        }
    }

    /// Whether one repeat takes all that it can: a long word, or the deepest brackets.
    fn goes_deep(&self) -> bool {
        matches!(self.style.pattern, Pattern::Sorted | Pattern::Chain)
    }

    /// How much of what is `left` one repeat gets.
    fn share(&mut self, body: &Piece, left: usize) -> usize {
        let most = left.min(body.longest);
        match self.style.pattern {
            _ if self.goes_deep() => most,
            Pattern::AllEqual | Pattern::Star => body.shortest.max(1),
            _ if body.nests && self.dice.one_in(3) => self.between(body.shortest.max(1), most),
            _ => {
                let reach = if self.style.is_large() { 9 } else { 3 };
                self.between(body.shortest.max(1), most.min(body.shortest + reach))
            }
        }
    }

    fn letters(&mut self, letters: &'p Letters, count: usize) -> Option<()> {
        if let ([only], false, 1) = (&*letters.listed, letters.negated, count) {
            self.text.push(*only);
            return Some(());
        }
        let known = self.palettes.iter().position(|(known, _)| std::ptr::eq(*known, letters));
        let at = known.unwrap_or_else(|| {
            self.palettes.push((letters, self.palette(letters)));
            self.palettes.len() - 1
        });
        for _ in 0..count {
            let palette = &self.palettes[at].1;
            self.text.push(*palette.get(self.dice.below(palette.len()))?);
        }
        Some(())
    }

    /// A narrow style keeps a few of each kind, so that words repeat and a space is as common as `a`.
    fn palette(&self, letters: &Letters) -> Vec<char> {
        let all: Vec<char> = self.alphabet.iter().copied().filter(|it| letters.has(*it)).collect();
        let kind =
            |it: &char| if it.is_ascii_alphanumeric() { *it as u32 / 32 } else { *it as u32 };
        let kinds = all.chunk_by(|a, b| kind(a) == kind(b));
        match self.style.spread {
            Spread::Narrow(width) => {
                kinds.flat_map(|kind| &kind[..kind.len().min(width as usize)]).copied().collect()
            }
            Spread::Top(width) => all[all.len().saturating_sub(width as usize)..].to_vec(),
            Spread::Extreme => kinds.flat_map(|kind| [kind[0], kind[kind.len() - 1]]).collect(),
            _ => all,
        }
    }

    fn number(&mut self, low: i128, high: i128, wanted: usize, most: usize) -> Option<i128> {
        let highest = |length: usize| 10i128.pow(length.min(32) as u32) - 1;
        let (mut low, high) = (low.max(-highest(most.checked_sub(1)?)), high.min(highest(most)));
        if self.is_tight && wanted > 1 && highest(wanted - 1) < high {
            low = low.max(highest(wanted - 1) + 1);
        }
        let origin = (low <= high).then(|| 0.clamp(low, high))?;
        let (from, to) = match self.style.spread {
            Spread::Narrow(width) => (origin - width / 2, origin + width - 1),
            Spread::Top(width) => (high - width + 1, high),
            Spread::Extreme if self.dice.one_in(2) => (low, low + 1),
            Spread::Extreme => (high - 1, high),
            Spread::Magnitudes => {
                let reach = 1 << self.dice.int(1, 128 - (high - low).leading_zeros() as i128);
                (origin - reach, origin + reach)
            }
            _ => (low, high),
        };
        Some(self.dice.int(from.max(low), to.min(high)))
    }
}

impl Room {
    fn less(self, length: usize) -> Room {
        Room { goal: self.goal.saturating_sub(length), limit: self.limit.saturating_sub(length) }
    }
}
