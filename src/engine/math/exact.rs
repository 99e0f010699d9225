//! Sums of square roots over one denominator, such as (3√6 − √2)/4.
//!
//! Every operation returns `None` when its result does not fit.

use std::cmp::Ordering;
use std::num::NonZeroI64;

const MOST_TERMS: usize = 4;

/// In lowest terms, with square-free radicands in rising order, so equal numbers are equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exact {
    factors: [i64; MOST_TERMS],
    radicands: [u32; MOST_TERMS],
    denominator: NonZeroI64,
}

/// A numerator under construction: factor and radicand of each term.
struct Terms {
    terms: [(i128, u64); MOST_TERMS * MOST_TERMS],
    count: usize,
}

impl Terms {
    fn new() -> Self {
        Self { terms: [(0, 0); MOST_TERMS * MOST_TERMS], count: 0 }
    }

    fn add(&mut self, factor: i128, radicand: u64) -> Option<()> {
        match self.terms[..self.count].iter_mut().find(|term| term.1 == radicand) {
            Some(term) => term.0 = term.0.checked_add(factor)?,
            None => {
                self.terms[self.count] = (factor, radicand);
                self.count += 1;
            }
        }
        Some(())
    }

    fn over(mut self, denominator: i128) -> Option<Exact> {
        let terms = &mut self.terms[..self.count];
        terms.sort_unstable_by_key(|term| term.1);
        let common =
            terms.iter().fold(denominator.unsigned_abs(), |g, t| gcd(g, t.0.unsigned_abs()));
        let common = i128::try_from(common).ok()? * denominator.signum();
        let mut exact = Exact::ZERO;
        exact.denominator = NonZeroI64::new(narrow(denominator.checked_div(common)?)?)?;
        for (at, term) in terms.iter().filter(|term| term.0 != 0).enumerate() {
            *exact.factors.get_mut(at)? = narrow(term.0 / common)?;
            exact.radicands[at] = u32::try_from(term.1).ok()?;
        }
        Some(exact)
    }
}

/// `i64::MIN` is left out, so that negation cannot overflow.
fn narrow(wide: i128) -> Option<i64> {
    i64::try_from(wide).ok().filter(|&n| n != i64::MIN)
}

fn gcd(mut a: u128, mut b: u128) -> u128 {
    while b != 0 {
        if let (Ok(mut a), Ok(mut b)) = (u64::try_from(a), u64::try_from(b)) {
            while b != 0 {
                (a, b) = (b, a % b);
            }
            return a.into();
        }
        (a, b) = (b, a % b);
    }
    a
}

/// `n` as outside² · inside, with `inside` square-free. Factors are sought only as far as a
/// radicand of 32 bits needs.
fn split_square(n: u64) -> Option<(u64, u64)> {
    const CUBE_ROOT_OF_LARGEST: u64 = 1626;
    let (mut outside, mut inside, mut rest) = (1, 1, n);
    let mut divisor = 2;
    while divisor <= CUBE_ROOT_OF_LARGEST && divisor * divisor * divisor <= rest {
        while rest % (divisor * divisor) == 0 {
            (rest, outside) = (rest / (divisor * divisor), outside * divisor);
        }
        if rest % divisor == 0 {
            (rest, inside) = (rest / divisor, inside * divisor);
        }
        divisor += if divisor == 2 { 1 } else { 2 };
    }
    // What is left has at most two prime factors: it is a square, or square-free.
    match rest.isqrt() {
        root if root * root == rest => Some((outside * root, inside)),
        _ => u32::try_from(rest).ok().map(|_| (outside, inside * rest)),
    }
}

impl Exact {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(n: i64) -> Self {
        let radicand = if n == 0 { 0 } else { 1 };
        Self {
            factors: [n, 0, 0, 0],
            radicands: [radicand, 0, 0, 0],
            denominator: NonZeroI64::new(1).unwrap(),
        }
    }

    pub fn ratio(numerator: i128, denominator: i128) -> Option<Self> {
        // Dividing 128 bits is slow, and seldom needed.
        if let (Some(above), Some(below @ 1..)) = (narrow(numerator), narrow(denominator)) {
            let common = gcd(above.unsigned_abs().into(), below.unsigned_abs().into()) as i64;
            let denominator = NonZeroI64::new(below / common)?;
            return Some(Self { denominator, ..Self::whole(above / common) });
        }
        let common =
            i128::try_from(gcd(numerator.unsigned_abs(), denominator.unsigned_abs())).ok()?;
        let common = common * denominator.signum();
        let mut exact = Self::whole(narrow(numerator.checked_div(common)?)?);
        exact.denominator = NonZeroI64::new(narrow(denominator / common)?)?;
        Some(exact)
    }

    /// Factor and radicand of each term of the numerator; none for zero.
    pub fn terms(&self) -> impl Iterator<Item = (i64, u32)> + use<> {
        self.factors.into_iter().zip(self.radicands).take_while(|&(factor, _)| factor != 0)
    }

    pub fn denominator(&self) -> i64 {
        self.denominator.get()
    }

    /// Numerator and denominator, if there is no root.
    pub fn fraction(&self) -> Option<(i64, i64)> {
        (self.radicands[0] <= 1 && self.factors[1] == 0)
            .then(|| (self.factors[0], self.denominator()))
    }

    fn wide_fraction(&self) -> Option<(i128, i128)> {
        self.fraction().map(|(above, below)| (above.into(), below.into()))
    }

    pub fn to_f64(self) -> f64 {
        if let Some((above, below)) = self.fraction() {
            return above as f64 / below as f64;
        }
        let term = |(factor, radicand): (i64, u32)| factor as f64 * f64::from(radicand).sqrt();
        let mut sum = self.terms().map(term).fold(0.0, |sum, term| sum + term);
        if self.factors[1] != 0 && self.terms().any(|each| term(each).abs() > 4.0 * sum.abs()) {
            sum = self.sum_with_care();
        }
        sum / self.denominator() as f64
    }

    /// The numerator where its terms all but cancel: what each rounding loses is added back.
    fn sum_with_care(&self) -> f64 {
        let (mut sum, mut lost) = (0.0, 0.0);
        for (factor, radicand) in self.terms() {
            let (scale, root) = (factor as f64, f64::from(radicand).sqrt());
            let scale_lost = (i128::from(factor) - scale as i128) as f64;
            let root_lost = root.mul_add(-root, radicand.into()) / (2.0 * root);
            let term = scale * root;
            lost += scale.mul_add(root, -term) + scale * root_lost + scale_lost * root;

            let next: f64 = sum + term;
            let added = next - sum;
            lost += (sum - (next - added)) + (term - added);
            sum = next;
        }
        sum + lost
    }

    pub fn negated(mut self) -> Self {
        self.factors = self.factors.map(|factor| -factor);
        self
    }

    pub fn plus(&self, other: &Self) -> Option<Self> {
        if let (Some((a, b)), Some((c, d))) = (self.wide_fraction(), other.wide_fraction()) {
            return Self::ratio(a * d + c * b, b * d);
        }
        let mut sum = Terms::new();
        for (one, scale) in [(self, other.denominator()), (other, self.denominator())] {
            for (factor, radicand) in one.terms() {
                sum.add(i128::from(factor) * i128::from(scale), radicand.into())?;
            }
        }
        sum.over(i128::from(self.denominator()) * i128::from(other.denominator()))
    }

    pub fn times(&self, other: &Self) -> Option<Self> {
        if let (Some((a, b)), Some((c, d))) = (self.wide_fraction(), other.wide_fraction()) {
            return Self::ratio(a * c, b * d);
        }
        let mut product = Terms::new();
        for (a, r) in self.terms() {
            for (b, s) in other.terms() {
                let shared = gcd(r.into(), s.into()) as u64;
                let factor = (i128::from(a) * i128::from(b)).checked_mul(shared.into())?;
                product.add(factor, (u64::from(r) / shared) * (u64::from(s) / shared))?;
            }
        }
        product.over(i128::from(self.denominator()) * i128::from(other.denominator()))
    }

    /// This number as a + b, where only b holds the root of some g. The conjugate is a − b.
    fn split(&self) -> Option<(Self, Self)> {
        let roots = self.terms().map(|term| u128::from(term.1)).filter(|&radicand| radicand > 1);
        let g = roots.reduce(|g, next| Some(gcd(g, next)).filter(|&h| h > 1).unwrap_or(g))?;
        let (mut a, mut b) = (Terms::new(), Terms::new());
        for (factor, radicand) in self.terms() {
            let part = if u128::from(radicand) % g == 0 { &mut b } else { &mut a };
            part.add(factor.into(), radicand.into())?;
        }
        a.over(self.denominator().into()).zip(b.over(self.denominator().into()))
    }

    pub fn inverse(&self) -> Option<Self> {
        if let Some((above, below)) = self.wide_fraction() {
            return Self::ratio(below, above);
        }
        let (a, b) = self.split()?;
        let conjugate = a.plus(&b.negated())?;
        conjugate.times(&self.times(&conjugate)?.inverse()?)
    }

    pub fn sqrt(&self) -> Option<Self> {
        let (above, below) = self.fraction()?;
        if above == 0 {
            return Some(Self::ZERO);
        }
        let (a, r) = split_square(u64::try_from(above).ok()?)?;
        let (b, s) = split_square(below.unsigned_abs())?;
        let mut root = Terms::new();
        root.add(a.into(), r.checked_mul(s)?)?;
        root.over(i128::from(b) * i128::from(s))
    }

    /// How this compares with zero.
    pub fn sign(&self) -> Option<Ordering> {
        if self.factors[1] == 0 {
            return Some(self.factors[0].cmp(&0));
        }
        let (a, b) = self.split()?;
        if a == Self::ZERO {
            // Every term holds the same root, and multiplying by it removes it.
            let shared = self.terms().fold(0, |g, term| gcd(g, term.1.into()));
            return self.times(&Self::whole(shared as i64).sqrt()?)?.sign();
        }
        let (of_a, of_b) = (a.sign()?, b.sign()?);
        if of_a == of_b {
            return Some(of_a);
        }
        let a_is_larger = a.times(&a)?.plus(&b.times(&b)?.negated())?.sign()?.is_gt();
        Some(if a_is_larger { of_a } else { of_b })
    }
}
