//! From a finished reading to the action that brings its results in.

use std::rc::Rc;

use super::{Action, Attempt, CompareView, Job, Provenance, Results, Status, ThresholdView};
use crate::datasets::Dataset;
use crate::import::{Data, Interpretation, Stop};

impl Attempt {
    /// What a finished reading does to the session.
    pub fn finish(job: Rc<Job>, Interpretation { outcome, account }: Interpretation) -> Action {
        let (account, mut shifts) = (Rc::new(account), Vec::new());
        let stopped = |status| Self {
            job: Rc::clone(&job),
            status,
            account: Rc::clone(&account),
        };
        let results = match outcome {
            Err(Stop::Question) => return Action::Report(stopped(Status::Asking), None),
            Err(Stop::Needs(reach)) => return Action::Report(stopped(Status::Needs(reach)), None),
            Err(Stop::Refusal(reason)) => {
                return Action::Report(stopped(Status::Refused(reason.to_string().into())), None);
            }
            Ok(Data::Several { tables, relation }) => {
                let provenance = Provenance {
                    job: Rc::clone(&job),
                    account: Rc::clone(&account),
                    shifts,
                };
                let view = CompareView {
                    entries: tables.into_iter().map(Rc::new).collect(),
                    relation,
                    pair: None,
                    provenance: Some(Rc::new(provenance)),
                };
                let import = Action::ImportSeveral { view, opens: true };
                return Action::Report(stopped(Status::Compared), Some(Box::new(import)));
            }
            Ok(Data::Matrix(table, shifted)) => {
                shifts = shifted;
                Results::Matrix(Rc::new(table))
            }
            Ok(Data::Report(report)) => Results::Report(Rc::new(report)),
            Ok(Data::Figures(figures)) => Results::Figures(figures),
            Ok(Data::Scores(scores)) => {
                let mut data = Dataset::new(scores.cases, scores.names, scores.axis, scores.start);
                data.file.clone_from(&job.name);
                let provenance = Provenance {
                    job: Rc::clone(&job),
                    account: Rc::clone(&account),
                    ..Provenance::default()
                };
                Results::Scores(ThresholdView {
                    provenance: Some(Rc::new(provenance)),
                    ..ThresholdView::imported(data)
                })
            }
        };
        let done = stopped(Status::Done);
        let import = Action::Import(
            results,
            Provenance {
                job,
                account,
                shifts,
            },
        );
        Action::Report(done, Some(Box::new(import)))
    }
}
