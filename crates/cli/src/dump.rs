//! Reading register values, from arguments or from what a kernel or debugger printed.

use barepmu::{ControlRegister, Family, Model, Register};

use crate::output::{join, quote};
use crate::refusal::Refusal;

/// A hexadecimal number, with or without `0x`, in which `_` may group the digits.
pub fn hexadecimal(text: &str) -> Option<u64> {
    let text = text.trim().to_ascii_lowercase().replace('_', "");
    u64::from_str_radix(text.strip_prefix("0x").unwrap_or(&text), 16).ok()
}

/// The values of a model's control registers, in the order in which they were first met.
pub struct Dump<F: Family> {
    model: Model<F>,
    pub registers: Vec<ControlRegister>,
    /// Names that were given a value, and that look like a control register's but are none.
    pub unknown: Vec<String>,
}

impl<F: Family> Dump<F> {
    pub fn new(model: Model<F>) -> Self {
        Self {
            model,
            registers: Vec::new(),
            unknown: Vec::new(),
        }
    }

    /// Reads text in which every word is a register or its value.
    pub fn read_arguments(&mut self, text: &str) -> Result<(), Refusal> {
        let mut words = words(text);
        while let Some(name) = words.next() {
            let register = self.by_name(name).or_else(|| self.by_address(name));
            let register = register.ok_or_else(|| self.no_such_register(name))?;
            self.set(register, words.next())?;
        }
        Ok(())
    }

    /// Picks the control registers out of a line, which may say anything else besides.
    pub fn read_line(&mut self, line: &str) -> Result<(), Refusal> {
        let words: Vec<_> = words(line).collect();
        for (index, &word) in words.iter().enumerate() {
            let value = words.get(index + 1).copied();
            let has_value = value.and_then(hexadecimal).is_some();
            // Only at the start of a line is a number surely no other register's value.
            let address = || self.by_address(word).filter(|_| index == 0 && has_value);
            match self.by_name(word).or_else(address) {
                Some(register) => self.set(register, value)?,
                None if has_value && self.looks_like_control(word) => {
                    self.unknown.push(word.to_owned());
                }
                None => {}
            }
        }
        Ok(())
    }

    fn looks_like_control(&self, word: &str) -> bool {
        // The first letter keeps `PMC1`, which most dumps have, from looking like `MMCR1`.
        let initial = |name: &str| name.bytes().next().map(|it| it.to_ascii_lowercase());
        let names = self.names().filter(|name| initial(name) == initial(word));
        barepmu_advice::did_you_mean(word, names).is_some()
    }

    fn names(&self) -> impl Iterator<Item = &'static str> + use<F> {
        self.model.control_registers().map(|register| register.name)
    }

    fn by_name(&self, name: &str) -> Option<ControlRegister> {
        let mut registers = self.model.control_registers();
        registers.find(|register| register.name.eq_ignore_ascii_case(name))
    }

    /// An MSR in hexadecimal, an SPR in decimal, or a CP0 register and select such as `25.2`.
    fn by_address(&self, text: &str) -> Option<ControlRegister> {
        let cp0 = || {
            let (number, select) = text.split_once('.').unwrap_or((text, "0"));
            let (number, select) = (number.parse().ok()?, select.parse().ok()?);
            Some(Register::Cp0 { number, select })
        };
        let msr = hexadecimal(text).and_then(|it| it.try_into().ok());
        let addresses = [
            msr.map(Register::Msr),
            text.parse().ok().map(Register::Spr),
            cp0(),
        ];
        let mut addresses = addresses.into_iter().flatten();
        addresses.find_map(|address| self.model.control_register(address))
    }

    fn set(&mut self, mut register: ControlRegister, text: Option<&str>) -> Result<(), Refusal> {
        let name = register.name;
        let refuse = |fault: String| Refusal::invalid(format!("{name} {fault}"));
        let text = text.ok_or_else(|| refuse(format!("has no value: write {name}=0x…")))?;
        // A 64-bit MIPS extends the sign of a 32-bit register.
        let fits = |&value: &u64| {
            register.width == 64 || value >> 32 == 0 || i32::try_from(value as i64).is_ok()
        };
        let value = hexadecimal(text).filter(fits).ok_or_else(|| {
            let (width, text) = (register.width, quote(text));
            refuse(format!(
                "takes a hexadecimal number of {width} bits, not {text}"
            ))
        })?;
        register.value = value & u64::MAX >> (64 - register.width);
        match self.registers.iter().find(|known| known.name == name) {
            None => self.registers.push(register),
            Some(known) if known.value == register.value => {}
            Some(known) => {
                let fault = format!("is given as both {:#x} and {value:#x}", known.value);
                return Err(refuse(fault).help("decode one CPU's registers at a time".to_owned()));
            }
        }
        Ok(())
    }

    fn no_such_register(&self, name: &str) -> Refusal {
        let message = format!(
            "{} has no control register {}",
            self.model.id(),
            quote(name)
        );
        let help = barepmu_advice::did_you_mean(name, self.names());
        Refusal::invalid(message).help(help.unwrap_or_else(|| self.choices()))
    }

    pub fn choices(&self) -> String {
        format!("its control registers are {}", join(self.names(), ", "))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |it: char| it.is_whitespace() || "=:,;|\"'()[]{}".contains(it);
    text.split(separates).filter(|word| !word.is_empty())
}
