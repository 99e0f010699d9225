//! Comparing names as people mistype them.

use crate::base::message::{Message, code, message, one_of};

/// Lower case, letters and digits only, and one spelling for British and American words.
pub fn fold(name: &str) -> String {
    let kept = name.chars().filter(|c| c.is_alphanumeric());
    let mut folded: String = kept.flat_map(char::to_lowercase).collect();
    for (variant, ours) in
        [("behavior", "behaviour"), ("neighbor", "neighbour"), ("center", "centre")]
    {
        if folded.contains(variant) {
            folded = folded.replace(variant, ours);
        }
    }
    folded
}

/// The candidate that `name` is most likely a misspelling of, if any is close.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if name.len() > 80 {
        return None;
    }
    let name = fold(name);
    let likeness = |candidate: &str| {
        let candidate = fold(candidate);
        let edits = strsim::osa_distance(&name, &candidate) as f64;
        let alike = 1.0 - edits / name.chars().count().max(candidate.chars().count()).max(1) as f64;
        let part = name.len().min(candidate.len()) >= 3
            && (candidate.contains(&name) || name.contains(&candidate));
        if part { alike.max(0.6 + alike / 10.0) } else { alike }
    };
    let scored = candidates.into_iter().map(|candidate| (likeness(candidate), candidate));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    (best.0 >= 0.55).then_some(best.1)
}

/// "did you mean `x`?", or else the list to choose from.
pub fn suggestion<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Message {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    match nearest(name, candidates.iter().copied()) {
        Some(near) => message!("did_you_mean", name = near),
        None if candidates.is_empty() => message!("remove_it"),
        None => message!("use_one_of", names = one_of(candidates.iter().map(code))),
    }
}
