//! The language that the user reads.

use std::env;

/// A code such as `ko`, from the usual variables or else from Windows' display language.
pub fn language() -> Option<String> {
    let value = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(value);
    // As in gettext, LANGUAGE comes first unless the locale is plain C.
    let is_plain = matches!(locale.as_deref().map(code).as_deref(), Some("c" | "posix"));
    let preferred = value("LANGUAGE").filter(|_| !is_plain).or(locale);
    preferred.map(|locale| code(&locale)).or_else(display_language)
}

/// `ko` for `ko_KR.UTF-8`, `ko-KR` or `ko:en`.
pub fn code(locale: &str) -> String {
    locale.split(['_', '-', '.', ':', '@']).next().unwrap_or_default().to_lowercase()
}

#[cfg(windows)]
fn display_language() -> Option<String> {
    const PRIMARY_LANGUAGE: u16 = 0x3ff;
    const KOREAN: u16 = 0x12;
    // SAFETY: the call takes no arguments.
    let language = unsafe { windows_sys::Win32::Globalization::GetUserDefaultUILanguage() };
    (language & PRIMARY_LANGUAGE == KOREAN).then(|| "ko".to_owned())
}

#[cfg(not(windows))]
fn display_language() -> Option<String> {
    None
}
