//! Control registers with their fields, as `encode` and `decode` print them.

use std::io::{self, Write};

use barepmu::{ControlRegister, Family, Model};
use serde_json::{Value, json};

use crate::output::hex;

const FIELDS_IN_A_LINE: usize = 4;

/// The bits that are set, but in no field.
fn other_bits<F: Family>(model: Model<F>, register: &ControlRegister) -> u64 {
    let fields = model.fields(register.address, register.value);
    fields.fold(register.value, |bits, field| bits & !field.mask)
}

/// Writes `NAME = VALUE`, which `decode -` reads back, the address and the fields that are not 0.
pub fn write<F: Family>(
    model: Model<F>,
    registers: &[ControlRegister],
    out: &mut dyn Write,
) -> io::Result<()> {
    for register in registers {
        let (name, value, address) = (register.name, register.value, register.address);
        let width = 2 + usize::from(register.width / 4);
        writeln!(out, "{name} = {value:#0width$x}  ({address})")?;
        let set = model.fields(address, value).filter(|it| it.value != 0);
        let mut fields: Vec<_> = set
            .map(|field| match field.mask.is_power_of_two() {
                true => field.name.to_owned(),
                false => field.to_string(),
            })
            .collect();
        match other_bits(model, register) {
            0 => {}
            bits => fields.push(format!("other_bits={bits:#x}")),
        }
        for line in fields.chunks(FIELDS_IN_A_LINE) {
            writeln!(out, "    {}", line.join("  "))?;
        }
    }
    Ok(())
}

pub fn to_json<F: Family>(model: Model<F>, registers: &[ControlRegister]) -> Value {
    let details = registers.iter().map(|register| {
        let fields = model.fields(register.address, register.value);
        json!({
            "name": register.name,
            "address": register.address.to_string(),
            "value": hex(register.value),
            "fields": fields.map(|it| (it.name, it.value)).collect::<Value>(),
            "other_bits": hex(other_bits(model, register)),
        })
    });
    details.collect()
}
