//! ELF files and listings, right and wrong.

use object::write::elf::{FileHeader, ProgramHeader, SectionHeader, Sym, Writer};
use object::{Endianness, elf};

use crate::{FOLDED, LISTING, LOG, lines, report, report_with};

const TEXT: u64 = 0x8010_0000;
const CODE: [u8; 0x300] = [0; 0x300];
const FUNCTIONS: [&str; 3] = ["caller", "leaf", "barepmu_log_anchor"];

/// A MIPS executable with `functions` of 0x100 bytes each.
fn executable(endian: Endianness, is_64: bool, functions: &[&str]) -> Vec<u8> {
    with_text(endian, is_64, functions, elf::SHT_PROGBITS)
}

fn with_text(endian: Endianness, is_64: bool, functions: &[&str], sh_type: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = Writer::new(endian, is_64, &mut file);
    writer.reserve_file_header();
    writer.reserve_program_headers(1);
    let (offset, size) = (writer.reserve(CODE.len(), 1) as u64, CODE.len() as u64);
    let (text_name, text) = (
        writer.add_section_name(b".text"),
        writer.reserve_section_index(),
    );
    writer.reserve_null_symbol_index();
    let mut names = Vec::new();
    for function in functions {
        writer.reserve_symbol_index(Some(text));
        names.push(writer.add_string(function.as_bytes()));
    }
    writer.reserve_symtab_section_index();
    writer.reserve_symtab();
    writer.reserve_strtab_section_index();
    writer.reserve_strtab();
    writer.reserve_shstrtab_section_index();
    writer.reserve_shstrtab();
    writer.reserve_section_headers();

    let header = FileHeader {
        os_abi: 0,
        abi_version: 0,
        e_type: elf::ET_EXEC,
        e_machine: elf::EM_MIPS,
        e_entry: TEXT,
        e_flags: 0,
    };
    writer.write_file_header(&header).unwrap();
    writer.write_align_program_headers();
    writer.write_program_header(&ProgramHeader {
        p_type: elf::PT_LOAD,
        p_flags: elf::PF_X,
        p_offset: offset,
        p_vaddr: TEXT,
        p_paddr: TEXT,
        p_filesz: size,
        p_memsz: size,
        p_align: 1,
    });
    writer.write(&CODE);
    writer.write_null_symbol();
    for (name, st_value) in names.into_iter().zip((TEXT..).step_by(0x100)) {
        writer.write_symbol(&Sym {
            name: Some(name),
            section: Some(text),
            st_info: elf::STB_GLOBAL << 4 | elf::STT_FUNC,
            st_other: 0,
            st_shndx: 0,
            st_value,
            st_size: 0x100,
        });
    }
    writer.write_strtab();
    writer.write_shstrtab();
    writer.write_null_section_header();
    writer.write_section_header(&SectionHeader {
        name: Some(text_name),
        sh_type,
        sh_flags: (elf::SHF_ALLOC | elf::SHF_EXECINSTR).into(),
        sh_addr: TEXT,
        sh_offset: offset,
        sh_size: size,
        sh_link: 0,
        sh_info: 0,
        sh_addralign: 1,
        sh_entsize: 0,
    });
    writer.write_symtab_section_header(1);
    writer.write_strtab_section_header();
    writer.write_shstrtab_section_header();
    file
}

fn log(boot: &str) -> String {
    lines(&[&format!("1 boot {boot}"), "1 s t 0 0 k 1 80100110 l=-100"])
}

#[test]
fn a_file_of_debug_information_alone_names_functions() {
    let file = with_text(Endianness::Big, true, &FUNCTIONS, elf::SHT_NOBITS);
    let log = log("anchor=80100200 code=80100000,300,1234");
    let report = report_with(log, file, "--folded --elf symbols log");
    assert_eq!(report.says("but no code").out(), "caller;leaf 1\n");
}

#[test]
fn both_widths_and_byte_orders_work() {
    let boot = format!(
        "anchor=80100200 code=80100000,300,{:x}",
        crc32fast::hash(&CODE)
    );
    for endian in [Endianness::Little, Endianness::Big] {
        for is_64 in [false, true] {
            let file = executable(endian, is_64, &FUNCTIONS);
            let report = report_with(log(&boot), file, "--folded --elf symbols log");
            assert_eq!(report.out(), "caller;leaf 1\n");
        }
    }
}

#[test]
fn a_32_bit_kernel_may_sign_extend_its_addresses() {
    let log = lines(&["1 boot anchor=80100200", "1 s t 0 0 k 1 ffffffff80100110"]);
    let file = executable(Endianness::Big, false, &FUNCTIONS);
    assert_eq!(
        report_with(log, file, "--folded --elf symbols log").out(),
        "leaf 1\n"
    );
}

#[test]
fn a_wrong_file_gets_advice() {
    let file = |functions| executable(Endianness::Big, true, functions);
    let run = |boot, file: &[u8], options| {
        report_with(log(boot), file, &format!("--elf symbols log {options}"))
    };
    let good = file(&FUNCTIONS);
    run("", &file(&[]), "").fails_with("is stripped");
    run("", b"MZ and so on, for long enough", "").fails_with("--nm and --load-address");
    run("", &good[..100], "").fails_with("damaged ELF");
    run("anchor=80100210", &good, "").fails_with("does not match the kernel of boot 1");
    run("anchor=80100200 offset=1000", &good, "").fails_with("does not match");
    run("anchor=80100200 code=80100000,300,1", &good, "").fails_with("its code differs");
    run("anchor=80100200", &file(&FUNCTIONS[..1]), "").fails_with("no sample lies in");
    run("anchor=80100200", &file(&FUNCTIONS[..2]), "").says("may not match");
    run("", &good, "--lines").says("`debug = true`");
    assert!(
        run("anchor=80100210", &good, "--force")
            .out()
            .contains("leaf")
    );
}

#[test]
fn a_listing_takes_a_load_address() {
    let listing = "\r\nkernel.efi:\r\n0000000140001000 t .text\r\n0000000140001000 T efi_main\r\n\
                   0000000140001100 0000000000000020 T <a as b>::c\r\n";
    let samples = [
        "1 s t 0 0 k 1 3e5c1010",
        "1 s t 0 0 k 1 3e5c1110",
        "1 s t 0 0 k 1 3e5c1120",
    ];
    for options in ["0x3E5C_0000", "3e5c1000 --link-address 140001000"] {
        let arguments = format!("--folded --nm symbols log --load-address {options}");
        let report = report_with(lines(&samples), listing, &arguments);
        assert_eq!(report.out(), "<a as b>::c 1\n[unknown] 1\nefi_main 1\n");
    }
    report_with(lines(&samples), listing, "--nm symbols log").fails_with("--load-address");
    report_with(LOG, LOG, "--nm symbols log").fails_with("lists no functions");
    report(LOG, "--load-address 400000").fails_with("does not match");
}

#[test]
fn a_listing_may_be_in_any_order_and_names_what_it_skips() {
    let listing: String = LISTING
        .lines()
        .rev()
        .map(|it| format!(" {it} \n"))
        .collect();
    let report = report_with(LOG, listing + "junk here\n", "--folded --nm symbols log");
    assert_eq!(report.says("such as `junk here`").out(), FOLDED);
}

/// This very program stands in for a relocated kernel with debug information.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn inlined_functions_and_lines_come_from_the_debug_information() {
    use barepmu::sample::{Image, Interrupted, Log, Ring, Sampler};

    #[inline(always)]
    fn inner() -> (u64, u32) {
        let address;
        // SAFETY: it only reads the instruction pointer.
        unsafe { std::arch::asm!("lea {}, [rip]", "nop", out(reg) address) };
        (address, line!() - 1)
    }

    #[inline(never)]
    fn outer() -> (u64, u32) {
        inner()
    }

    let ((address, line), ring, mut text) = (outer(), Ring::<1>::new(), String::new());
    Sampler::new(ring.view()).timer(&Interrupted::at(address), 1);
    let mut log = Log::new(&mut text);
    log.boot(&Image::new()).unwrap();
    log.drain(ring.view()).unwrap();

    let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
    let run = |options| {
        report_with(&text, &program, &format!("--elf symbols log {options}"))
            .out()
            .to_owned()
    };
    let folded = run("--folded");
    assert!(
        folded.contains("::outer;") && folded.ends_with("inner 1\n"),
        "{folded}"
    );
    assert!(run("--folded --no-inline").ends_with("::outer 1\n"));
    let table = run("--lines");
    assert!(
        table.contains("100.00% inlined ") && table.ends_with(&format!("symbols.rs:{line}\n")),
        "{table}"
    );
}
