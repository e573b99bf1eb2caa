//! What the builds and processes of one file say about it, apart from their answers.

use super::protocol::{self, Frame};
use crate::language::Launch;
use crate::model::message::Message;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub struct Said {
    pub notes: Vec<Message>,
    pub loaded: BTreeSet<PathBuf>,
}

/// Its clones share one record, which the threads that read a child's pipes fill.
#[derive(Clone, Default)]
pub struct Remarks(Arc<Mutex<Said>>);

impl Remarks {
    pub fn so_far(&self) -> MutexGuard<'_, Said> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add_build(&self, launch: &Launch) {
        launch.note.iter().for_each(|note| self.add_note(note.clone()));
        self.so_far().loaded.extend(launch.loaded.iter().cloned());
    }

    /// Keeps a note or a path, and gives any other frame back.
    pub(super) fn sift(&self, frame: Frame) -> Option<Frame> {
        match frame.kind {
            protocol::NOTE => self.add_note(Message::of_json(&frame.payload)),
            protocol::PATH => drop(self.so_far().loaded.insert(frame.payload.into())),
            _ => return Some(frame),
        }
        None
    }

    fn add_note(&self, note: Message) {
        let notes = &mut self.so_far().notes;
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
}
