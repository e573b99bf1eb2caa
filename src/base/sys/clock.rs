//! The time where the learner is.

use crate::model::calendar::Moment;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

/// Stops the clock at this RFC 3339 moment, for a test or a script.
const STOPPED_AT: &str = "SPAR_NOW";

pub fn now() -> Moment {
    let stopped = std::env::var(STOPPED_AT).ok().and_then(|text| Moment::parse(&text));
    stopped.unwrap_or_else(|| local(SystemTime::now()))
}

/// When the file was last written.
pub fn saved(path: &Path) -> Option<Moment> {
    path.metadata().and_then(|facts| facts.modified()).ok().map(local)
}

fn local(time: SystemTime) -> Moment {
    let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64;
    Moment { seconds, offset: offset(seconds) }
}

#[cfg(unix)]
fn offset(seconds: i64) -> i64 {
    // SAFETY: `tm` is plain data, which the call only fills. spar never changes its environment.
    unsafe {
        let mut parts: libc::tm = std::mem::zeroed();
        libc::localtime_r(&(seconds as _), &mut parts);
        (parts.tm_gmtoff as i32).into()
    }
}

/// Today's offset, whatever the instant.
#[cfg(windows)]
fn offset(_: i64) -> i64 {
    use windows_sys::Win32::System::Time::{GetTimeZoneInformation, TIME_ZONE_INFORMATION};
    const STANDARD: u32 = 1;
    const DAYLIGHT: u32 = 2;
    let mut zone = TIME_ZONE_INFORMATION::default();
    // SAFETY: the call only fills `zone`.
    let season = match unsafe { GetTimeZoneInformation(&mut zone) } {
        STANDARD => zone.StandardBias,
        DAYLIGHT => zone.DaylightBias,
        _ => 0,
    };
    -60 * i64::from(zone.Bias + season)
}
