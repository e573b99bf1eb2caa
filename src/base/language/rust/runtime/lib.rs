//! The driver that every Rust solution is linked with. It is compiled once for each toolchain,
//! so whatever is not generic lives here and costs a learner no compile time.

mod channel;
pub mod debug;
mod decode;
mod encode;
#[cfg(all(unix, target_pointer_width = "64"))]
mod forks;
mod heap;
mod message;
mod meter;
mod nodes;
mod os;
mod panics;
mod prints;
mod rng;
mod serve;
mod stdin;

pub use decode::{Decode, Reader};
pub use encode::{Encode, Reply};
pub use heap::Heap;
pub use meter::{measure, measure_program};
pub use nodes::{Linked, Tree, encode_node_value, find_node};
#[cfg(windows)]
pub use os::handle_of;
pub use panics::reject;
pub use prints::print;
pub use rng::Rng;
pub use serve::{run_program, serve};
