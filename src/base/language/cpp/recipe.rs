//! The flags of each flavor of build.

use super::compiler::Facts;
use super::support;
use crate::language::contract::Contract;
use crate::language::launch::Flavor;

/// It is in every key, so that no build outlives the flags that made it.
pub const TEXT: &str = include_str!("recipe.rs");

/// The driver has its own handler for each of these, so they need no library.
const CHECKS: &str = "-fsanitize=signed-integer-overflow,integer-divide-by-zero,null,bounds,\
    shift-exponent,return,vla-bound,bool,float-cast-overflow,builtin";

/// The judges run on x86. On ARM a division by zero gives 0, a product is not rounded before it is
/// added, and under Linux a `char` has no sign.
const AS_ON_X86: [&str; 3] =
    ["-fsanitize=integer-divide-by-zero", "-ffp-contract=off", "-fsigned-char"];

/// Leaks are no error, the driver handles signals, and a wider margin finds `rows[-1]`.
pub const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:\
    use_sigaltstack=0:detect_stack_use_after_return=0:detect_odr_violation=0:symbolize=0:\
    verify_asan_link_order=0:malloc_context_size=0:quarantine_size_mb=16:redzone=32";

/// A fixed address lets the driver's frames be looked up as they are.
pub const LINKING: &[&str] = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => &["-static", "-Wl,--image-base=0x400000"],
    (_, true) => &[],
    _ => &["-no-pie", "-pthread", "-ldl"],
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recipe {
    Checked { sanitizes: bool },
    Lenient,
    Hasty,
    Debug,
}

impl Recipe {
    pub fn new(flavor: Flavor, sanitizes: impl FnOnce() -> bool) -> Recipe {
        match flavor {
            Flavor { debug: true, .. } => Recipe::Debug,
            Flavor { hasty: true, .. } => Recipe::Hasty,
            Flavor { lenient: true, .. } => Recipe::Lenient,
            _ => Recipe::Checked { sanitizes: sanitizes() },
        }
    }

    pub fn is_checked(self) -> bool {
        matches!(self, Recipe::Checked { .. })
    }

    /// A precompiled header needs the same flags as the file.
    pub fn compiling(self, facts: &Facts) -> Vec<&'static str> {
        let mut flags = vec!["-pipe", "-gdwarf-4"];
        flags.extend(match self {
            // With checks, gcc takes a third longer at -O1, and its code is no quicker.
            Recipe::Checked { .. } => {
                &["-Og", "-g1", "-fno-optimize-sibling-calls", "-DSPAR_CHECKED", CHECKS][..]
            }
            Recipe::Lenient => &["-O2", "-g1"],
            Recipe::Hasty if facts.is_clang() => &["-O0", "-g0"],
            // gcc then drops the unused functions of a header such as testlib's, which -O0 keeps.
            Recipe::Hasty => &["-Og", "-g0", "-fwhole-program"],
            Recipe::Debug => &["-O0", "-g"],
        });
        if self == (Recipe::Checked { sanitizes: true }) {
            flags.extend(["-fsanitize=address", "-fsanitize-recover=address"]);
        }
        if facts.value("__aarch64__").is_some() {
            flags.extend(AS_ON_X86);
        }
        // Otherwise an endless loop may be dropped, and read as some other fault.
        flags.extend(facts.is_at_least(10, 13).then_some("-fno-finite-loops"));
        flags
    }

    pub fn linking(self, contract: &Contract) -> Vec<String> {
        let mut flags: Vec<String> = LINKING.iter().map(|flag| flag.to_string()).collect();
        if self == (Recipe::Checked { sanitizes: true }) {
            flags.push("-fsanitize=address".to_owned());
        }
        if cfg!(target_os = "linux") {
            flags.extend(support::hooks().map(|name| format!("-Wl,--wrap={name}")));
        }
        let stack = self.stack_bytes(contract);
        flags.extend(cfg!(windows).then(|| format!("-Wl,--stack,{stack}")));
        flags.extend(cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{stack:#x}")));
        flags
    }

    /// Endless recursion must overflow the stack before it meets the memory limit, of which a
    /// sanitizer takes a part.
    pub fn stack_bytes(self, contract: &Contract) -> u64 {
        let quarters = if self.is_checked() { 2 } else { 3 };
        ((contract.memory_bytes / 4 * quarters) >> 20).clamp(1, 256) << 20
    }
}
