//! The functions of formulas, built-in and a teacher's alike. `apply.rs` works them out.

use super::Number;

/// Makes the enum, and the list of each function with a call of it.
macro_rules! functions {
    ($($(#[$doc:meta])* $function:ident $usage:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Function {
            $($(#[$doc])* $function,)*
        }

        const USAGES: &[(Function, &str)] = &[$((Function::$function, $usage),)*];
    };
}

functions! {
    Abs "abs(x)",
    Sign "sign(x)",
    Sqrt "sqrt(x)",
    Exp "exp(x)",
    Ln "ln(x)",
    Log2 "log2(x)",
    Floor "floor(x)",
    Ceil "ceil(x)",
    Round "round(x, decimals)",
    Mod "mod(a, b)",
    Min "min(a, b)",
    Max "max(a, b)",
    Clamp "clamp(x, low, high)",
    Lerp "lerp(a, b, t)",
    Whole "whole(x)",
    Sin "sin(degrees)",
    Cos "cos(degrees)",
    Tan "tan(degrees)",
    Asin "asin(x)",
    Acos "acos(x)",
    Atan "atan(x)",
    Atan2 "atan2(y, x)",
    Wrap "wrap(degrees)",
    Length "length(vector)",
    Unit "unit(vector)",
    Clip "clip(vector, most)",
    Dot "dot(vector, vector)",
    Cross "cross(vector, vector)",
    Rotate "rotate([x, y], degrees)",
    Heading "heading(degrees)",
    Angle "angle([x, y])",
    /// A vector, in the frame whose x axis is the unit vector `forward`.
    InFrame "in_frame(vector, forward)",
    Sum "sum(list)",
    Mean "mean(list)",
    Count "count(list)",
    List "list(a, b, c)",
    Range "range(1, 5)",
    Set "set(names)",
    /// The set of the places, from 1, of the conditions that hold.
    Which "which(condition, condition)",
    ArgMin "argmin(table)",
    ArgMax "argmax(table)",
    Matrix "matrix([1, 0], [0, 1])",
    Transpose "transpose(matrix)",
    Det "det(matrix)",
    Inverse "inverse(matrix)",
    Rotation "rotation([x, y, z], degrees)",
    Scaling "scaling(vector)",
    Translation "translation(vector)",
    Homogeneous "homogeneous(matrix)",
    Quaternion "quaternion([x, y, z], degrees)",
    Conjugate "conjugate(quaternion)",
    Slerp "slerp(quaternion, quaternion, t)",
}

/// What courses differ in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    /// Angles are in radians, and not in degrees.
    pub radians: bool,
    /// Vectors are rows, which stand to the left of a matrix.
    pub rows: bool,
}

impl Conventions {
    pub fn to_degrees(self, angle: Number) -> Number {
        if self.radians { angle.to_degrees() } else { angle }
    }

    pub fn angle(self, degrees: Number) -> Number {
        if self.radians { degrees.to_radians() } else { degrees }
    }
}

impl Function {
    /// Those that a teacher or a student may call.
    pub fn all() -> impl Iterator<Item = Self> {
        let all = USAGES.iter().map(|&(function, _)| function);
        all.filter(|function| !matches!(function, Self::InFrame | Self::Which))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|function| function.name() == name)
    }

    pub fn usage(self) -> &'static str {
        USAGES[self as usize].1
    }

    pub fn name(self) -> &'static str {
        self.usage().split('(').next().unwrap_or_default()
    }

    /// Whether its last argument is an angle, if that is a number.
    pub fn takes_angle(self) -> bool {
        self.usage().ends_with("degrees)")
    }

    pub fn gives_angle(self) -> bool {
        use Function::{Acos, Angle, Asin, Atan, Atan2, Wrap};
        matches!(self, Asin | Acos | Atan | Atan2 | Angle | Wrap)
    }

    pub fn builds_transform(self) -> bool {
        matches!(self, Self::Rotation | Self::Scaling | Self::Translation | Self::Homogeneous)
    }

    /// Whether a student is likely to round its result.
    pub fn needs_calculator(self) -> bool {
        use Function::{Exp, Length, Ln, Log2, Rotate, Slerp, Sqrt, Unit, Wrap};
        let is_trigonometric = self.takes_angle() || self.gives_angle();
        matches!(self, Sqrt | Exp | Ln | Log2 | Length | Unit | Slerp)
            || (is_trigonometric && !matches!(self, Wrap | Rotate))
    }
}
