//! The names and addresses under which a model's control registers are printed.

use barepmu::{ControlRegister, Family, Model, Register};
use foldhash::{HashMap, HashSet};

use super::words::Words;
use crate::output::join;

/// A register that some words stand for.
#[derive(Clone, Copy)]
pub struct Mention {
    /// `None` if only other models of the family have it.
    pub register: Option<ControlRegister>,
    pub form: Form,
    /// The index of the word after it.
    pub end: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A name, or an address behind a word such as `SPR`.
    Named,
    /// An MSR's address alone, which could also be a pointer or another register's value.
    LongAddress,
    /// An SPR's, CSR's, CP0 register's or short MSR's alone, which could be any number at all.
    ShortAddress,
}

/// It asks the model once, since every word of a log is looked up here.
pub struct Names {
    pub model: &'static str,
    own: Vec<ControlRegister>,
    by_key: HashMap<String, Option<ControlRegister>>,
    by_address: HashMap<Register, Option<ControlRegister>>,
    /// The first letters of the keys, which spare most words a closer look.
    initials: u32,
}

impl Names {
    pub fn of<F: Family>(model: Model<F>) -> Self {
        let own: Vec<_> = model.control_registers().collect();
        let family = Model::<F>::all().flat_map(|it| it.control_registers());
        let family: HashSet<_> = family.map(|it| (it.name, it.address)).collect();
        let (mut by_key, mut by_address) = (HashMap::default(), HashMap::default());
        for (name, address) in family {
            let register = own.iter().copied().find(|it| it.name == name);
            by_key.extend(keys(name, address).into_iter().map(|key| (key, register)));
            by_address.insert(address, model.control_register(address));
            // User mode reads POWER's registers 16 below their privileged numbers.
            if let Register::Spr(number) = address {
                let address = Register::Spr(number.wrapping_sub(16));
                by_address.insert(address, model.control_register(address));
            }
            // A short number is taken for an SPR's, and no family has both kinds.
            let short = match address {
                Register::Csr(number) => Some(number),
                Register::Msr(number) => number.try_into().ok(),
                _ => None,
            };
            if let Some(number) = short {
                by_address.insert(Register::Spr(number), model.control_register(address));
            }
        }
        Self {
            model: model.id(),
            initials: by_key.keys().fold(0, |all, key| all | initial(key)),
            own,
            by_key,
            by_address,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &'static str> {
        self.own.iter().map(|register| register.name)
    }

    pub fn choices(&self) -> String {
        if self.own.is_empty() {
            return "it has no control registers to decode: name the hart's own model".to_owned();
        }
        format!("its control registers are {}", join(self.all(), ", "))
    }

    /// The register that the words from `at` on stand for.
    pub fn mention(&self, words: &Words, at: usize) -> Option<Mention> {
        let text = words.text(at);
        let mention = |register, form, length| Mention {
            register,
            form,
            end: at + length,
        };
        if self.initials & initial(text) != 0 {
            let mut key = key(text);
            // Linux's sysrq-p prints a `ctrl`, a `count` and a `left` for each counter.
            let length = 1 + usize::from(key.starts_with("gen-pmc"));
            if length == 2 {
                key += &words.text(at + 1).to_ascii_lowercase();
            }
            if let Some(&register) = self.by_key.get(&key) {
                return Some(mention(register, Form::Named, length));
            }
        }
        let (address, form, length) = match labelled_address(words, at) {
            Some((address, length)) => (address, Form::Named, length),
            None => match bare_address(words, at)? {
                address @ Register::Msr(_) => (address, Form::LongAddress, 1),
                address => (address, Form::ShortAddress, 1),
            },
        };
        Some(mention(*self.by_address.get(&address)?, form, length))
    }

    pub fn msr(&self, address: u64) -> Option<ControlRegister> {
        *(self.by_address).get(&Register::Msr(address.try_into().ok()?))?
    }

    /// Whether a word that is no register's name has one in it, or is one misspelt.
    pub fn resembles(&self, word: &str) -> bool {
        let word = key(word);
        let contains = |key: &String| word.len() > key.len() && word.contains(key);
        // The first letter keeps `PMC1`, which most dumps have, from looking like `MMCR1`. The
        // rest spares most words the search for a misspelling, which is slow.
        let letters = |text: &str| text.bytes().fold(0, |all, it| all | letter(it));
        let near = self.all().filter(|name| {
            initial(&word) == initial(name)
                && word.len().abs_diff(name.len()) <= 3
                && (letters(&word) ^ letters(name)).count_ones() <= 2
        });
        self.by_key.keys().any(contains) || barepmu_advice::did_you_mean(&word, near).is_some()
    }
}

/// A name without its case and underscores.
fn key(name: &str) -> String {
    let mut key = name.to_ascii_lowercase();
    key.retain(|it| it != '_');
    key
}

/// The keys of a register's name, and of those that Linux and the vendors' manuals give it.
/// One of Arm's also goes without its level, and by the generic name that assemblers take.
fn keys(name: &str, address: Register) -> Vec<String> {
    let mut keys = vec![key(name)];
    if let Some(bare) = name.strip_suffix("_EL0") {
        keys.extend([key(bare), key(&address.to_string())]);
    }
    if let Some(counter) = name.strip_prefix("PerfEvtSel") {
        keys.push(format!("perfctl{counter}"));
        keys.push(format!("gen-pmc{counter}ctrl"));
    }
    if let Some(counter) = name.strip_prefix("PERFEVTSEL") {
        keys.push(format!("gen-pmc{counter}ctrl"));
    }
    if matches!(address, Register::Msr(..0x1_0000)) {
        keys.extend(["ia32", "msr"].map(|prefix| format!("{prefix}{}", key(name))));
    }
    keys
}

fn letter(byte: u8) -> u32 {
    u32::from(byte.is_ascii_alphabetic()) << (byte % 32)
}

fn initial(text: &str) -> u32 {
    text.as_bytes().first().map_or(0, |&it| letter(it))
}

/// An address that says what it is, and the number of its words.
fn labelled_address(words: &Words, at: usize) -> Option<(Register, usize)> {
    let text = words.text(at);
    // AMD's manuals write `MSRC001_0200`.
    if text.len() > 3 && text.as_bytes()[..3].eq_ignore_ascii_case(b"msr") {
        let address = super::hexadecimal(&text[3..])?;
        return Some((Register::Msr(address.try_into().ok()?), 1));
    }
    let address = match words.number(at + 1) {
        // Intel's MSRs have short addresses, which are hexadecimal like AMD's.
        Some(it) if words.is(at, &["msr", "rdmsr", "wrmsr"]) => {
            Register::Msr(it.value.try_into().ok()?)
        }
        _ => bare_address(words, at + 1)?,
    };
    let is_labelled = match address {
        // The program `wrmsr` takes a value without `0x` to be decimal.
        Register::Msr(_) if words.is(at, &["wrmsr"]) => words.number(at + 2)?.has_prefix,
        Register::Msr(_) => words.is(at, &["msr", "rdmsr"]),
        _ => words.is(at, &["spr", "cp0", "csr"]),
    };
    if !is_labelled {
        return None;
    }
    let Register::Cp0 { number, select: 0 } = address else {
        return Some((address, 2));
    };
    let length = match words.text(at + 3).parse::<u8>() {
        Ok(_) if words.is(at + 2, &["select", "sel"]) => 4,
        _ if words.text(at + 2).len() == 1 && words.gap(at + 2).trim() == "," => 3,
        _ => return Some((address, 2)),
    };
    let select = words.text(at + length - 1).parse().ok()?;
    Some((Register::Cp0 { number, select }, length))
}

/// An MSR in hexadecimal, an SPR in decimal or with `0x`, or CP0's `25` with a select as in `25.2`.
fn bare_address(words: &Words, at: usize) -> Option<Register> {
    let cp0 = |select| Some(Register::Cp0 { number: 25, select });
    let text = words.text(at);
    match (text.as_bytes(), words.number(at)) {
        (b"25", _) => cp0(0),
        (&[b'2', b'5', b'.', select @ b'0'..=b'7'], _) => cp0(select - b'0'),
        (_, Some(it)) if it.digits >= 8 => it.value.try_into().ok().map(Register::Msr),
        (_, Some(it)) if it.has_prefix => it.value.try_into().ok().map(Register::Spr),
        (_, Some(_)) => text.parse().ok().map(Register::Spr),
        (_, None) => None,
    }
}
