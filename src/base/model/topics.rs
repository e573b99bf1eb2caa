//! The topics that a Korean page gives a problem.

/// From BaekjoonHub's list under `분류`, or from Programmers' `코딩테스트 연습 > 해시 > TITLE`.
pub fn in_head(head: &str) -> Vec<String> {
    let head = head.replace(|letter: char| letter.is_whitespace() && letter != '\n', " ");
    let first = |text: &str| {
        let part = text.split(['\n', '>']).map(str::trim).find(|part| !part.is_empty());
        part.filter(|part| !part.starts_with('#')).unwrap_or_default().to_owned()
    };
    let listed = head.split_once("### 분류").map(|(_, rest)| first(rest));
    let trail = head.rsplit_once("코딩테스트 연습").map(|(_, rest)| rest.trim_start_matches(' '));
    let trail = trail.filter(|rest| rest.starts_with(['\n', '>'])).map(first);
    let topics = listed.or(trail).unwrap_or_default();
    let is_topic = |it: &&str| !["", "Empty", "연습문제", "문제 설명"].contains(it);
    topics.split(", ").filter(is_topic).map(str::to_owned).collect()
}
