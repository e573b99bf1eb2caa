//! LeetCode: a question's JSON, a saved page, pasted text, or an address.

mod comparison;
mod definitions;
mod examples;
pub mod fetch;
mod foot;
pub mod json;
pub mod page;
mod promises;
mod qualities;
mod refusal;
mod renames;
mod sections;
mod signature;

use super::draft::{Constraint, Draft, Provenance};
use super::supplement::Supplement;
use super::{html, powers, prose};
use crate::model::message::Message;
use crate::model::names::same_identifier;
use crate::model::names::snake_case;
use crate::model::naming::link_in;
use crate::model::problem::{About, Compare, Site};
use crate::model::shape::Shape;
use crate::model::solution::Language;
use crate::model::sorting::Sorting;
use crate::model::types::Type;
use crate::model::value::clip;
use crate::model::words::words;

/// What every form of a LeetCode problem comes down to.
#[derive(Clone, Default)]
struct Question {
    slug: Option<String>,
    about: About,
    /// The statement's plain lines.
    text: String,
    markdown: String,
    /// Whether `text` was copied from a browser, which flattens powers.
    is_copied: bool,
    code: Vec<(Language, String)>,
    /// The examples' inputs as bare values, where the site gives them apart from the statement.
    inputs: String,
}

/// Of a statement with no starter. The signature is that of the solution whose names the statement has.
pub fn with_solutions(
    html: &str,
    about: &About,
    solutions: &[(Language, String)],
) -> Result<Draft, Message> {
    let mut solutions =
        Vec::from_iter(solutions.iter().filter(|(it, _)| it.backend().pasted_code().is_some()));
    solutions.order_by_key(|(it, _)| {
        (it.backend().pasted_code().and_then(|code| code.guessed_types()).is_some(), *it)
    });
    let slug = about.source.as_deref().and_then(link_in).map(|(_, slug)| slug.to_owned());
    let mut question = Question { slug, about: about.clone(), ..Question::default() };
    question.set_html(html);
    let is_named = |draft: &Draft| {
        let mut params = draft.shape.functions().into_iter().flat_map(|function| &function.params);
        params.all(|param| words(&question.text).any(|word| same_identifier(word, &param.name)))
    };
    let mut best =
        Question { code: Vec::new(), ..question.clone() }.into_draft().map_err(|cause| match cause
            .kind()
        {
            "import.no-starter" => say!("library.no-signature"),
            _ => cause,
        });
    // Only a supplement gives a signature without any code.
    solutions.retain(|_| best.is_err());
    for (at, solution) in solutions.into_iter().enumerate() {
        // The solution must not become the learner's starter.
        match (Question { code: vec![solution.clone()], ..question.clone() }).into_draft() {
            Ok(draft) if is_named(&draft) => return Ok(Draft { code: Vec::new(), ..draft }),
            Ok(draft) if best.is_err() => best = Ok(Draft { code: Vec::new(), ..draft }),
            Err(cause) if at == 0 => best = Err(cause),
            _ => {}
        }
    }
    best
}

impl Question {
    fn set_html(&mut self, content: &str) {
        (self.text, self.markdown) = (html::text(content), html::markdown(content));
    }

    fn into_draft(self) -> Result<Draft, Message> {
        let sections = sections::split(&self.text);
        let supplement = Supplement::find(Site::LeetCode, &self.about, self.slug.as_deref());
        let mut draft = match supplement {
            Some(supplement) => {
                let mut draft = self.draft_of(supplement.problem.shape.clone());
                examples::read_what_fits(&mut draft, &sections.examples);
                draft
            }
            None => self.read(&sections)?,
        };
        self.add_constraints(&mut draft, &sections);
        supplement.inspect(|supplement| supplement.complete(&mut draft));
        for (language, code) in &self.code {
            signature::keep_capitals(&mut draft.shape, *language, code);
        }
        (draft.about, draft.code) = (self.about, self.code);
        draft.statement = Some(self.markdown);
        Ok(draft)
    }

    fn draft_of(&self, shape: Shape) -> Draft {
        let name = self.slug.as_ref().or(self.about.title.as_ref());
        Draft::new(&name.cloned().unwrap_or_else(|| shape_name(&shape)), Site::LeetCode, shape)
    }

    /// The signature, the examples and the comparison, from the starter and the statement alone.
    fn read(&self, sections: &sections::Sections) -> Result<Draft, Message> {
        let all_code: Vec<&str> = self.code.iter().map(|(_, code)| code.as_str()).collect();
        let starter = (self.code.first()).map(|(language, code)| {
            (language, signature::entry_point(*language, code, &self.text))
        });
        let entry_point = starter.as_ref().and_then(|(_, entry_point)| entry_point.as_deref().ok());
        let all_code = all_code.join("\n");
        if let Some(kind) = refusal::kind(&self.text, &all_code, entry_point.unwrap_or_default()) {
            return Err(kind);
        }
        let readable =
            Language::all().filter(|language| language.backend().pasted_code().is_some());
        let languages: Vec<&str> = readable.map(|language| language.name).collect();
        let (language, entry_point) =
            starter.ok_or_else(|| say!("import.no-starter", languages))?;
        let shape = (entry_point.and_then(|text| crate::language::read_signature(&text)))
            .map_err(|cause| say!("import.bad-starter", cause))?;
        let mut draft = self.draft_of(shape);
        let spare_inputs = self.spare_inputs(&draft.shape);
        let guessed = language.backend().pasted_code().and_then(|code| code.guessed_types());
        if guessed.is_some() {
            examples::find_fractions(&mut draft.shape, &sections.examples);
        }
        examples::read(&mut draft, &sections.examples, &spare_inputs)?;
        if let Some(note) = guessed {
            draft.notes.push(note);
            examples::find_characters(&mut draft);
        }
        if let Some((compare, sentence)) = comparison::infer(&draft, sections) {
            draft.compare = Some(compare);
            draft.notes.push(explain(compare, &sentence));
        }
        Ok(draft)
    }

    fn spare_inputs(&self, shape: &Shape) -> Vec<String> {
        let lines: Vec<&str> = self.inputs.lines().collect();
        let per_example = if let Shape::Function(it) = shape { it.params.len().max(1) } else { 2 };
        lines.chunks(per_example).map(|example| example.join("\n")).collect()
    }

    fn add_constraints(&self, draft: &mut Draft, sections: &sections::Sections) {
        let listed = sections.constraints.iter().map(|it| Constraint::new(it, Provenance::Listed));
        let mut listed: Vec<Constraint> = listed.collect();
        let defined = definitions::find(&sections.body, &draft.shape, &listed);
        listed.retain(|it| !definitions::are_repeated(&defined, &it.text));
        let has_lists = draft
            .shape
            .functions()
            .iter()
            .flat_map(|it| &it.params)
            .any(|it| !matches!(it.ty, Type::Int(_)));
        // It then only names the size of what the task builds.
        listed.retain(|it| {
            has_lists || !(it.text.starts_with("n == ") && it.text.ends_with(".length"))
        });
        // A guard may stand on a line of its own, above its formula.
        let is_guard = |it: &Constraint| it.text.starts_with("For all 1") && it.text.ends_with(':');
        if let Some(at) = listed.iter().position(is_guard).filter(|at| at + 1 < listed.len()) {
            listed[at].text = format!("{} {}", listed.remove(at).text, listed[at].text);
        }
        renames::restore(&mut listed, &sections.body, &draft.shape, &defined);
        let promises = promises::find(&sections.body, &draft.shape, &listed);
        draft.constraints = definitions::find(&sections.body, &draft.shape, &listed);
        draft.constraints.extend(listed.into_iter().chain(promises));
        if prose::has(&self.text, "输入") {
            let gap = "The statement is in Chinese, so the promises in its body were not found.";
            draft.constraints.push(Constraint::new(gap, Provenance::Quoted));
        }
        if self.is_copied {
            powers::restore_all(draft);
        }
    }
}

fn shape_name(shape: &Shape) -> String {
    match shape {
        Shape::Function(function) => function.name.clone(),
        Shape::Class(class) => snake_case(&class.name),
        Shape::Program => String::new(),
    }
}

fn explain(compare: Compare, sentence: &str) -> Message {
    let finding = match compare {
        Compare::AnyOrder => say!("import.any-order"),
        Compare::AnyOrderDeep => say!("import.any-order-deep"),
        _ => say!("import.several-answers"),
    };
    say!("import.since-it-says", finding, sentence = clip(sentence, 160))
}
