//! The stages by which the practice page checks each pick of an answer as it is made.

use std::collections::BTreeMap;

use serde_json::json;

use super::answers::Answers;
use crate::base::message::Language;
use crate::engine::sheet::Task;
use crate::engine::sorts::Sort;
use crate::engine::working::Stage;

/// For the asked key at this place, as assets/stages.js reads them.
pub fn stages(task: &Task, at: usize, language: Language) -> Option<serde_json::Value> {
    let asked = &task.main().asked[at];
    let examiner = task.main().step(asked).latitude.examiner.as_ref()?;
    let stages = examiner.stages(matches!(asked.key.sort()?, Sort::Trace(_)));
    let margin = task.rules.tolerance.margin(1, &asked.key);
    let written = |Stage { next, optional, why, list, is_end }: &Stage| {
        json!({
            "next": BTreeMap::from_iter(next.iter().map(|(name, place)| (&**name, place))),
            "optional": optional.as_deref(),
            "why": why.worded(language),
            "list": list.as_ref().map(|list| Answers::by_entries(&asked.key, list, &margin)),
            "isEnd": is_end,
        })
    };
    (!stages.is_empty()).then(|| stages.iter().map(written).collect())
}
