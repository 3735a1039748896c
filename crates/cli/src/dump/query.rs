//! Commands in a transcript that ask for a register, and whose answer is on the next line.

use barepmu::ControlRegister;

use super::entry::Line;
use super::number::{c_integer, hexadecimal};
use super::value::with_value;

pub struct Query {
    register: ControlRegister,
    program: Program,
    answers: u16,
}

#[derive(Clone, Copy)]
enum Program {
    /// Without a CPU it answers for each in turn.
    Rdmsr {
        cpu: Option<u16>,
        decimal: bool,
    },
    Gdb,
}

impl Query {
    /// `None` also for a command that prints only part of the register, or prints it in another
    /// base, or whose output goes through another.
    pub fn parse(text: &str, line: Line) -> Option<Self> {
        let (register, program) = rdmsr(text, line).or_else(|| gdb(line))?;
        Some(Self {
            register,
            program,
            answers: 0,
        })
    }

    /// The register with the value that a line gives it, and its CPU if the command tells.
    pub fn answer(&mut self, text: &str) -> Option<(ControlRegister, Option<u16>)> {
        let (value, cpu) = match self.program {
            Program::Rdmsr { cpu, decimal } => {
                let value = match decimal {
                    true => text.parse().ok(),
                    false => hexadecimal(text),
                };
                (value?, cpu.or(Some(self.answers)))
            }
            Program::Gdb if self.answers == 0 => {
                let (_, value) = text.strip_prefix('$')?.split_once('=')?;
                (c_integer(value.trim())?, None)
            }
            Program::Gdb => return None,
        };
        let register = with_value(self.register, value)?;
        self.answers = self.answers.saturating_add(1);
        Some((register, cpu))
    }

    /// The register's name, if no line has given its value.
    pub fn unanswered(&self) -> Option<&'static str> {
        (self.answers == 0).then_some(self.register.name)
    }
}

/// The `rdmsr` of msr-tools, behind any prompt.
fn rdmsr(text: &str, line: Line) -> Option<(ControlRegister, Program)> {
    let (_, arguments) = text.split_once("rdmsr")?;
    let mut arguments = arguments.split_whitespace();
    let (mut address, mut cpu, mut decimal) = (None, Some(0), false);
    while let Some(argument) = arguments.next() {
        match argument {
            "--all" => cpu = None,
            "--decimal" | "--unsigned-decimal" => decimal = true,
            "--hexadecimal" | "--capital-hex" | "--c-language" | "--zero-pad" => {}
            "--processor" | "--cpu" => cpu = Some(arguments.next()?.parse().ok()?),
            _ if argument.starts_with('#') => break,
            _ if argument.starts_with('-') => {
                let (flags, processor) =
                    argument.split_at(argument.find('p').unwrap_or(argument.len()));
                for flag in flags[1..].chars() {
                    match flag {
                        'a' => cpu = None,
                        'd' | 'u' => decimal = true,
                        'x' | 'X' => decimal = false,
                        'c' | '0' => {}
                        _ => return None,
                    }
                }
                match processor {
                    "" => {}
                    "p" => cpu = Some(arguments.next()?.parse().ok()?),
                    _ => cpu = Some(processor[1..].parse().ok()?),
                }
            }
            _ if address.is_none() => address = Some(c_integer(argument)?),
            _ => return None,
        }
    }
    Some((line.names.msr(address?)?, Program::Rdmsr { cpu, decimal }))
}

/// `p $mmcr0` or `print/x $mmcr0`, behind any prompt.
fn gdb(Line { names, words }: Line) -> Option<(ControlRegister, Program)> {
    let last = words.count().checked_sub(1)?;
    if words.gap(last).trim() != "$" {
        return None;
    }
    let mut command = last.checked_sub(1)?;
    if words.gap(command).ends_with('/') && words.is(command, &["x", "z", "d", "u"]) {
        command = command.checked_sub(1)?;
    }
    let register = names.mention(words, last)?.register?;
    (words.is(command, &["p", "print"])).then_some((register, Program::Gdb))
}
