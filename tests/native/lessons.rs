use std::path::Path;

use metric_explainer::lesson::compile::{Course, read_sources};
use metric_explainer::lesson::{Aside, Lesson};

fn sources() -> Vec<(String, String)> {
    read_sources(Path::new("static/lessons")).unwrap()
}

/// The shipped lessons, and one more.
fn compile_with(body: &str) -> Result<Lesson, String> {
    let mut sources = sources();
    let source =
        format!("<!-- let low = threshold?t=0.15 -->\n# Title\n\n## One {{#one}}\n\n{body}\n");
    sources.push(("extra".into(), source));
    Course::compile(&sources).map(|mut course| course.lessons.pop().unwrap())
}

#[test]
fn both_lessons_have_their_figures_and_exercises() {
    for lesson in &Course::compile(&sources()).unwrap().lessons[..2] {
        let beats = lesson.sections.iter().flat_map(|section| &section.beats);
        let asides = beats.filter_map(|beat| beat.aside.as_ref());
        let (figures, exercises): (Vec<_>, Vec<_>) =
            asides.partition(|aside| matches!(aside, Aside::Figure(_)));
        assert!(figures.len() >= 5 && exercises.len() >= 3);
    }
}

#[test]
fn the_prose_quotes_the_published_figures() {
    let text = format!("{:?}", Course::compile(&sources()).unwrap().lessons[0]);
    for figure in [
        "finds 244 of the 928",
        "610 more wasted calls",
        "from 90.3% to 87.0%",
        "from 62.4% to 76.2%",
        "7.9 non-subscribers",
        "22,605",
        "51,380",
        "56,215",
        "51,610",
        "0.18% of payments",
        "99.93%",
        "86.0%",
    ] {
        assert!(text.contains(figure), "{figure}");
    }
}

#[test]
fn the_class_plan_links_to_sections_that_exist() {
    let course = Course::compile(&sources()).unwrap();
    let links: Vec<&str> = include_str!("../../docs/class-plan.md")
        .split("/#/")
        .skip(1)
        .collect();
    assert!(links.len() > 8);
    for link in links {
        course.check_link(link.split(')').next().unwrap()).unwrap();
    }
}

#[test]
fn a_new_lesson_needs_only_markdown() {
    let lesson = compile_with("It finds {{low.found}}.").unwrap();
    assert_eq!(lesson.sections[0].beats[0].html, "<p>It finds 579.</p>\n");
}

#[test]
fn a_mistake_in_a_lesson_fails_the_build() {
    let exercise = |goal| {
        format!(
            "```exercise\nstate: matrix?m=1,1;1,1\nsolution: matrix?m=3,1;1,3\ngoal: {goal} | Go\n```"
        )
    };
    for (body, expected) in [
        ("{{low.luck}}".into(), "no quantity “luck”"),
        ("{{high.found}}".into(), "no <!-- let high"),
        ("[x](term:nothing)".into(), "not in the glossary"),
        (
            "[x](#/learn/extra?section=two)".into(),
            "no such lesson or section",
        ),
        (
            "```figure\nstate: matrix?m=1\n```".into(),
            "needs 2 to 20 rows",
        ),
        (
            "```figure\nstate: matrix\n```".into(),
            "“origin:” is missing",
        ),
        (exercise("accuracy > 0.9"), "does not meet the goal"),
        (exercise("accuracy > 0.1"), "starts out solved"),
    ] {
        let error = compile_with(&body).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
