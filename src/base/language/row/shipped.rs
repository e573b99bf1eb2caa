//! The rows that come with spar. One of the same key in `spar.toml` takes their place.

use super::Row;
use crate::language::backend::Profile;
use crate::language::braces;
use crate::language::syntax::Syntax;
use crate::language::tool::install_command;

pub static C: Row = Row {
    profile: &Profile {
        name: "C",
        key: "c",
        extensions: &["c"],
        syntax: Syntax {
            keywords: "break case const continue default do else enum for goto if return sizeof \
                static struct switch typedef union while",
            types: "char double float int long short unsigned void",
            ..braces::SYNTAX
        },
        ..Profile::PLAIN
    },
    build: &[
        if cfg!(windows) { "gcc" } else { "cc" },
        "-O2",
        "-std=gnu11",
        "-w",
        // A new compiler refuses these, where the judges' older ones only warn.
        "-Wno-implicit",
        "-Wno-int-conversion",
        "-Wno-return-mismatch",
        "-Wno-incompatible-pointer-types",
        "-DONLINE_JUDGE",
        "-o",
        "{program}",
        "{source}",
        "-lm",
        if cfg!(windows) { "-Wl,--stack,201326592" } else { "-pthread" },
    ],
    run: &["{program}"],
    install: Some(install_command(
        "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        "xcode-select --install",
        "sudo apt install gcc",
    )),
    starter: "#include <stdio.h>\n\nint main(void) {\n\n    return 0;\n}\n",
};

pub static GO: Row = Row {
    profile: &Profile {
        name: "Go",
        key: "go",
        extensions: &["go"],
        syntax: Syntax {
            raw_texts: &[("`", "`")],
            keywords: "break case chan const continue default defer else false for func go if \
                import interface map nil package range return struct switch true type var",
            types: "bool byte float64 int int32 int64 rune string uint64",
            ..braces::SYNTAX
        },
        ..Profile::PLAIN
    },
    build: &["go", "build", "-o", "{program}", "{source}"],
    run: &["{program}"],
    install: Some(install_command(
        "winget install GoLang.Go",
        "brew install go",
        "sudo apt install golang-go",
    )),
    starter: "package main\n\nfunc main() {\n\n}\n",
};
