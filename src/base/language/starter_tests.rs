use super::*;
use crate::language::read_signature;
use crate::model::problem::{About, Compare, Limits, Site};
use crate::model::shape::Shape;
use crate::model::solution::Language;

const FUNCTION: &str = "fn count_tall(tree_tops: Vec<i32>, r#type: &str) -> i64";
const CLASS: &str = "impl Jar { fn new(size: i32) -> Self; fn add_coin(&self, worth: i32); }";

fn problem(signature: &str, site: Site) -> Problem {
    Problem {
        name: "sample".to_owned(),
        folder: "problems/sample".to_owned(),
        about: About::default(),
        site,
        shape: read_signature(signature).unwrap_or(Shape::Program),
        limits: Limits::default(),
        compare: Compare::Exact,
        tolerance: None,
        layout: Vec::new(),
        constraints: Vec::new(),
        ignored_constraints: Vec::new(),
        size: Vec::new(),
        checker: None,
        generator: None,
        interactor: None,
        adapters: Vec::new(),
        picture: None,
        loan: Default::default(),
    }
}

fn named(key: &str) -> Language {
    Language::named(key).unwrap()
}

fn starter(problem: &Problem, language: Language) -> String {
    language.backend().starter(problem)
}

fn untouched(problem: &Problem, language: Language, text: &str) -> bool {
    let (id, text) = ("solutions/sample/mine".to_owned(), text.to_owned());
    is_untouched(problem, &Source { id, language, text, helpers: Vec::new(), lent: None })
}

#[test]
fn every_starter_of_ours_is_untouched() {
    let tree = "fn flip(root: &mut Option<Rc<RefCell<TreeNode>>>, head: Option<Box<ListNode>>)";
    for signature in [FUNCTION, CLASS, tree, ""] {
        for site in [Site::LeetCode, Site::Programmers, Site::Other] {
            let problem = problem(signature, site);
            for language in Language::all()
                .filter(|language| super::why_unfit(&problem, *language, "").is_none())
            {
                let text = starter(&problem, language);
                assert!(untouched(&problem, language, &text), "{text}");
            }
        }
    }
}

#[test]
fn each_judge_gets_its_own_names() {
    let python = |site| starter(&problem(FUNCTION, site), named("python"));
    assert_eq!(
        python(Site::LeetCode),
        "class Solution:\n    def countTall(self, treeTops: List[int], type: str) -> int:\n        pass\n"
    );
    assert_eq!(
        python(Site::Programmers),
        "def solution(tree_tops, type):\n    answer = 0\n    return answer\n"
    );
    let acronym = problem("fn isFullDAG(r#type: i32) -> bool", Site::LeetCode);
    assert!(starter(&acronym, named("rust")).contains("pub fn is_full_dag(r#type: i32) -> bool {"));
    assert!(starter(&acronym, named("python")).contains("def isFullDAG("));
}

#[test]
fn the_real_judges_blank_bodies_are_untouched() {
    let (function, class) = (problem(FUNCTION, Site::LeetCode), problem(CLASS, Site::LeetCode));
    let rust = "impl Solution {\n    pub fn count_tall(a: Vec<i32>, b: String) -> i64 {\n  \n }\n}";
    assert!(untouched(&function, named("rust"), rust));
    let rust = "struct Jar {\n\n}\n/** A note. */\nimpl Jar {\n fn new(size: i32) -> Self {\n }\n \
                fn add_coin(&self, worth: i32) {\n }\n}\n/**\n * let obj = Jar::new(size);\n */";
    assert!(untouched(&class, named("rust"), rust));
    let python = "class Solution:\n    def countTall(self, a: List[int], b: str) -> int:\n        \
                  \"\"\"\n        A note.\n        \"\"\"\n        ";
    assert!(untouched(&function, named("python"), python));
}

#[test]
fn any_attempt_is_touched() {
    let (function, class) = (problem(FUNCTION, Site::Programmers), problem(CLASS, Site::LeetCode));
    for rust in [
        "",
        "fn count_tall() -> i64 { 0 }",
        "fn count_tall() -> i64 { todo!() }\nfn helper() -> i64 { 1 }",
        "fn count_tall() -> i64 { todo!() }\nconst LIMIT: i64 = 3;",
        "fn count_tall() -> i64 {",
        "fn main() {}\nmod inner { pub fn count_tall() -> i64 { 1 } }",
        "// @expect runtime-error\nfn count_tall() -> i64 { todo!() }",
    ] {
        assert!(!untouched(&function, named("rust"), rust), "{rust}");
    }
    let with_field = "struct Jar { coins: i32 }\nimpl Jar { fn new(size: i32) -> Self {} }";
    assert!(!untouched(&class, named("rust"), with_field));
    for python in [
        "",
        "def solution(a, b): return 0",
        "def solution(a, b):\n    return 0",
        "def solution(a, b):\n    answer = len(a)\n    return answer",
        "def solution(a, b):\n    while True:\n        pass",
        "def solution(a, b):\n    \"\"\"Counts # of tall ones.\"\"\"\n    return 1",
    ] {
        assert!(!untouched(&function, named("python"), python), "{python}");
    }
    let program = problem("", Site::Other);
    assert!(!untouched(&program, named("rust"), "fn main() {}"));
    assert!(!untouched(&program, named("python"), "pass"));
}
