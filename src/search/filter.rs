//! Which notes a list or a search covers.

use super::{
    Doc, Index,
    index::{Label, NO_TIME, Row},
};
use jiff::Timestamp;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    Everything,
    /// This project, if any, and the global notes.
    Within(Option<String>),
}

#[derive(Default)]
pub struct Filter {
    pub scope: Scope,
    /// In lower case. A note must have them all.
    pub tags: Vec<String>,
    pub since: Option<Timestamp>,
    pub until: Option<Timestamp>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Admitted,
    /// It passes the filter, but belongs to another project.
    Elsewhere,
    Rejected,
}

impl Filter {
    /// The tags in a text such as `cache, perf`. One that was stored whole matches by these too.
    pub fn tags_in(text: &str) -> impl Iterator<Item = &str> {
        text.split([',', '，', '、']).map(str::trim).filter(|tag| !tag.is_empty())
    }

    fn judge(&self, label: &Label) -> Verdict {
        if !self
            .tags
            .iter()
            .all(|wanted| label.tags.iter().flat_map(|tag| Self::tags_in(tag)).any(|tag| tag.to_lowercase() == *wanted))
        {
            return Verdict::Rejected;
        }
        match &self.scope {
            Scope::Within(project) if label.project.is_some() && label.project != *project => Verdict::Elsewhere,
            _ => Verdict::Admitted,
        }
    }
}

/// A filter, prepared for one index.
pub struct Selection<'a> {
    pub(super) index: &'a Index,
    /// Per layer and label.
    verdicts: Vec<Vec<Verdict>>,
    since: i64,
    until: Option<i64>,
}

impl<'a> Selection<'a> {
    pub fn new(index: &'a Index, filter: &Filter) -> Self {
        let judge_all = |labels: &[Label]| labels.iter().map(|label| filter.judge(label)).collect();
        Self {
            index,
            verdicts: index.layers.iter().map(|layer| judge_all(&layer.segment.labels)).collect(),
            since: filter.since.map_or(NO_TIME, |time| time.as_millisecond()),
            until: filter.until.map(|time| time.as_millisecond()),
        }
    }

    #[inline]
    fn judge(&self, layer: usize, doc: Doc, row: &Row) -> Verdict {
        let in_time =
            row.changed >= self.since && self.until.is_none_or(|until| (NO_TIME + 1..=until).contains(&row.time));
        if in_time && !self.index.is_hidden(doc) { self.verdicts[layer][row.label as usize] } else { Verdict::Rejected }
    }

    pub fn admits(&self, doc: Doc) -> bool {
        let part = self.index.part_of(doc);
        self.judge(part.layer, doc, &part.rows()[doc - part.first]) == Verdict::Admitted
    }

    /// The notes with this verdict, in file order.
    pub fn docs(&self, verdict: Verdict) -> impl DoubleEndedIterator<Item = Doc> {
        let parts = self.index.parts.iter().filter(move |part| self.verdicts[part.layer].contains(&verdict));
        parts.flat_map(move |part| {
            let rows = part.docs().zip(part.rows());
            rows.filter(move |(doc, row)| self.judge(part.layer, *doc, row) == verdict).map(|(doc, _)| doc)
        })
    }
}
