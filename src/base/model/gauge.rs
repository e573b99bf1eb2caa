//! The two things that `spar bench` measures.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gauge {
    Time,
    Space,
}

impl Gauge {
    pub const BOTH: [Gauge; 2] = [Gauge::Time, Gauge::Space];

    /// Also the name of its tag.
    pub fn name(self) -> &'static str {
        match self {
            Gauge::Time => "time",
            Gauge::Space => "space",
        }
    }
}
