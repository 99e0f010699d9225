//! What to tell a teacher whose operation cannot take its parts.

use super::syntax::Operation;
use super::types::Type;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, all_of, message};
use crate::base::names::suggestion;
use crate::engine::math::Function;

/// A word that is compared with a choice, or looked up in a table, that never has it: a typo.
pub fn never_equal(operation: &Operation, parts: &[Type]) -> Option<Diagnostic> {
    let (many, few) = match (operation, parts) {
        (Operation::Item, [Type::Table(names, _), name]) => (names.clone(), name.words()?),
        (Operation::Compare(_), [a, b]) => match (a.words()?, b.words()?) {
            (a, b) if a.len() < b.len() => (b, a),
            both => both,
        },
        _ => return None,
    };
    let word = few.first().filter(|_| !few.iter().any(|word| many.contains(word)))?;
    let hint = suggestion(word, many.iter().map(|name| &**name));
    Some(Diagnostic::error(message!("formula_no_such_choice", word = &**word)).hint(hint))
}

pub fn mismatch(operation: &Operation, parts: &[Type]) -> Diagnostic {
    let found = all_of(parts.iter().map(Type::described));
    let is_matrix = |at: usize| matches!(parts.get(at), Some(Type::Matrix(..)));
    let (sign, hint) = match operation {
        Operation::Compare(_) => {
            return Diagnostic::error(message!("formula_incomparable", found = found))
                .hint(message!("formula_numbers_only"));
        }
        Operation::Call(function) => (function.name(), hint_for(*function, parts)),
        Operation::Negative | Operation::Difference => ("-", message!("formula_add_alike")),
        Operation::Sum => ("+", message!("formula_add_alike")),
        Operation::Product => ("*", hint_for_product(parts)),
        Operation::Quotient if is_matrix(1) => ("/", message!("formula_matrix_algebra")),
        Operation::Power if is_matrix(0) => ("^", message!("formula_matrix_algebra")),
        Operation::Quotient => ("/", message!("formula_divide")),
        Operation::Power => ("^", message!("formula_numbers_only")),
        Operation::Not => ("not", message!("formula_conditions_only")),
        Operation::And => ("and", message!("formula_conditions_only")),
        Operation::Or => ("or", message!("formula_conditions_only")),
        Operation::If => ("if", message!("formula_if_parts")),
        Operation::Tuple => ("[…]", message!("formula_tuple_parts")),
        Operation::Component(axis) => {
            ([".x", ".y", ".z", ".w"][*axis], message!("formula_no_component_fix"))
        }
        Operation::Item => ("[i]", message!("formula_item_parts")),
        Operation::Each { .. } | Operation::Rounds | Operation::UnknownCall(_) => {
            ("", message!("remove_it"))
        }
    };
    let has_list = parts.iter().any(|part| part.variable().is_some());
    let is_arithmetic = ["+", "-", "*", "/", "^"].contains(&sign);
    let problem = Diagnostic::error(message!("formula_mismatch", operation = sign, found = found))
        .hint(if has_list && is_arithmetic { message!("formula_list_arithmetic") } else { hint });
    let takes_matrix = ["*", "det", "inverse", "transpose", "homogeneous"].contains(&sign);
    match takes_matrix && parts.iter().any(is_list_of_vectors) {
        true => problem.hint(message!("formula_make_matrix")),
        false => problem,
    }
}

fn is_list_of_vectors(found: &Type) -> bool {
    matches!(found, Type::List(item, _) if matches!(**item, Type::Vector(_)))
}

fn hint_for_product(parts: &[Type]) -> Message {
    match parts {
        [Type::Matrix(..), _] | [_, Type::Matrix(..)] => message!("formula_matrix_sizes"),
        [Type::Quaternion, _] | [_, Type::Quaternion] => {
            message!("write_it_like", example = "rotate(v, q)")
        }
        _ => message!("formula_multiply"),
    }
}

fn hint_for(function: Function, arguments: &[Type]) -> Message {
    use Function::{Abs, ArgMax, ArgMin, Count, Det, Homogeneous, Inverse, Max, Mean, Min, Sum};
    match (function, arguments) {
        (Abs, _) => message!("formula_numbers_only"),
        (Sum | Mean | Count | Min | Max | ArgMin | ArgMax, [Type::Vector(_)])
        | (Sum | Mean | Count | ArgMin | ArgMax, [_, _, ..]) => {
            message!("formula_make_list", function = function.name())
        }
        (Det | Inverse | Homogeneous, [Type::Matrix(..)]) => message!("formula_square_only"),
        _ => message!("write_it_like", example = function.usage()),
    }
}
