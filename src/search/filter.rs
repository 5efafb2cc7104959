//! Which notes a list or a search covers.

use super::{
    Catalog, Doc,
    catalog::Part,
    segment::{Label, NO_TIME, Row},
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

/// A filter, prepared for one catalog.
pub struct Sieve<'a> {
    pub(super) catalog: &'a Catalog,
    /// Per part and label.
    verdicts: Vec<Vec<Verdict>>,
    since: i64,
    until: Option<i64>,
}

impl<'a> Sieve<'a> {
    pub fn new(catalog: &'a Catalog, filter: &Filter) -> Self {
        let judge_all = |labels: &[Label]| labels.iter().map(|label| filter.judge(label)).collect();
        Self {
            catalog,
            verdicts: catalog.parts.iter().map(|part| judge_all(&part.segment.labels)).collect(),
            since: filter.since.map_or(NO_TIME, |time| time.as_millisecond()),
            until: filter.until.map(|time| time.as_millisecond()),
        }
    }

    #[inline]
    fn judge(&self, part: usize, doc: Doc, row: &Row) -> Verdict {
        let in_time =
            row.changed >= self.since && self.until.is_none_or(|until| (NO_TIME + 1..=until).contains(&row.time));
        if in_time && !self.catalog.is_hidden(doc) {
            self.verdicts[part][row.label as usize]
        } else {
            Verdict::Rejected
        }
    }

    pub fn admits(&self, doc: Doc) -> bool {
        let part = self.catalog.parts.partition_point(|part| part.first <= doc) - 1;
        let Part { segment, first, .. } = &self.catalog.parts[part];
        self.judge(part, doc, &segment.rows()[doc - first]) == Verdict::Admitted
    }

    /// The notes with this verdict, in file order.
    pub fn docs(&self, verdict: Verdict) -> impl DoubleEndedIterator<Item = Doc> {
        let parts = self.catalog.parts.iter().enumerate();
        parts.filter(move |(index, _)| self.verdicts[*index].contains(&verdict)).flat_map(move |(index, part)| {
            let rows = part.docs().zip(part.segment.rows());
            rows.filter(move |(doc, row)| self.judge(index, *doc, row) == verdict).map(|(doc, _)| doc)
        })
    }
}
