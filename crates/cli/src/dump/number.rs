//! Hexadecimal numbers, and what their spelling says about them.

/// A hexadecimal number, with or without `0x`, in which `_` may group the digits.
pub fn hexadecimal(text: &str) -> Option<u64> {
    Number::parse(text.trim()).map(|it| it.value)
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u64,
    pub digits: usize,
    /// How many of the digits are `a` to `f`.
    pub letters: usize,
    pub has_prefix: bool,
}

impl Number {
    pub fn parse(text: &str) -> Option<Self> {
        let (has_prefix, digits) = match text.as_bytes() {
            [b'0', b'x' | b'X', ..] => (true, text[2..].trim_end_matches(['u', 'U', 'l', 'L'])),
            _ => (false, text),
        };
        let mut number = Self {
            value: 0,
            digits: 0,
            letters: 0,
            has_prefix,
        };
        for &byte in digits.as_bytes() {
            if byte != b'_' {
                let digit = char::from(byte).to_digit(16)?;
                number.value = number.value.checked_mul(16)? | u64::from(digit);
                number.digits += 1;
                number.letters += usize::from(digit > 9);
            }
        }
        (number.digits > 0).then_some(number)
    }

    /// The 64 bits of which `self` is the upper half, if both can be halves.
    pub fn above(self, low: Self) -> Option<Self> {
        let are_halves = self.digits <= 8 && (low.digits == 8 || low.has_prefix && low.digits < 8);
        are_halves.then_some(Self {
            value: self.value << 32 | low.value,
            digits: 16,
            ..self
        })
    }

    pub fn is_padded(self) -> bool {
        self.digits > (self.value.max(1).ilog2() / 4 + 1) as usize
    }

    /// Whether it could be a word, such as `bad` or `FC`.
    pub fn is_wordlike(self) -> bool {
        !self.has_prefix && self.letters == self.digits && self.digits < 8
    }

    /// Whether no sentence would have it as a count or a word.
    pub fn is_unmistakable(self) -> bool {
        self.has_prefix
            || self.digits >= 16
            || self.digits >= 8 && self.is_padded()
            || self.digits >= 6 && self.letters > 0 && !self.is_wordlike()
    }

    /// Why the writer may have meant another value.
    pub fn doubt(self) -> Option<&'static str> {
        // C counts the `0x` in the width of `%#016lx`.
        let is_usual = |digits| matches!(digits, 2 | 4 | 8 | 16);
        if self.is_padded() {
            let is_whole = is_usual(self.digits) || self.has_prefix && is_usual(self.digits + 2);
            return (!is_whole).then_some("may have been cut short");
        }
        let is_decimal = self.letters == 0 && self.value > 9 && !matches!(self.digits, 8 | 16);
        (!self.has_prefix && is_decimal || self.is_wordlike()).then_some("is read as hexadecimal")
    }
}

/// A number as C writes it: in decimal, unless it has `0x`.
pub fn c_integer(text: &str) -> Option<u64> {
    match Number::parse(text) {
        Some(number) if number.has_prefix => Some(number.value),
        // That would be octal.
        Some(number) if number.is_padded() => None,
        _ => text.parse().ok(),
    }
}
