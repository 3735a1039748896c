//! The extra MSRs of each kind of core, with the bits that any of its events may set.

pub type Extras = &'static [(u32, u64)];

#[rustfmt::skip]
pub const NEHALEM: Extras = &[(0x1a6, 0xffff), (0x3f6, 0xffff)];
#[rustfmt::skip]
pub const WESTMERE: Extras = &[(0x1a6, 0xffff), (0x1a7, 0xffff), (0x3f6, 0xffff)];
#[rustfmt::skip]
pub const SANDYBRIDGE: Extras = &[(0x1a6, 0x3f_807f_8fff), (0x1a7, 0x3f_807f_8fff), (0x3f6, 0xffff)];
#[rustfmt::skip]
pub const SANDYBRIDGE_EP: Extras = &[(0x1a6, 0x3f_ffff_8fff), (0x1a7, 0x3f_ffff_8fff), (0x3f6, 0xffff)];
#[rustfmt::skip]
pub const SKYLAKE: Extras = &[(0x1a6, 0x3f_ffff_8fff), (0x1a7, 0x3f_ffff_8fff), (0x3f6, 0xffff), (0x3f7, 0x7f_ff17)];
#[rustfmt::skip]
pub const ICELAKE: Extras = &[(0x1a6, 0x3f_ffff_bfff), (0x1a7, 0x3f_ffff_bfff), (0x3f6, 0xffff), (0x3f7, 0x7f_ff17)];
#[rustfmt::skip]
pub const GOLDENCOVE: Extras = &[(0x1a6, 0x3f_ffff_ffff), (0x1a7, 0x3f_ffff_ffff), (0x3f6, 0xffff), (0x3f7, 0x7f_ff1f)];
#[rustfmt::skip]
pub const REDWOODCOVE: Extras = &[(0x1a6, 0x3f_ffff_ffff), (0x1a7, 0x3f_ffff_ffff), (0x3f6, 0xffff), (0x3f7, 0x7f_ff1f)];
#[rustfmt::skip]
pub const LIONCOVE: Extras = &[(0x1a6, 0xfff_ffff_ffff), (0x1a7, 0xfff_ffff_ffff), (0x3f6, 0xffff), (0x3f7, 0x7f_ff1f)];
#[rustfmt::skip]
pub const COYOTECOVE: Extras = &[(0x3e0, 0x40ff_ffff_0000_ffff), (0x3e1, 0x40ff_ffff_0000_ffff), (0x3e2, 0x40ff_ffff_0000_ffff), (0x3e3, 0x40ff_ffff_0000_ffff), (0x3f6, 0xffff), (0x3f7, 0x7f_ff1f)];
#[rustfmt::skip]
pub const SILVERMONT: Extras = &[(0x1a6, 0x76_8005_ffff), (0x1a7, 0x36_8005_ffff)];
#[rustfmt::skip]
pub const GOLDMONT: Extras = &[(0x1a6, 0x76_0005_ffbf), (0x1a7, 0x36_0005_ffbf)];
#[rustfmt::skip]
pub const TREMONT: Extras = &[(0x1a6, 0x800f_f0ff_ffff_9fff), (0x1a7, 0xf_f0ff_ffff_9fff)];
#[rustfmt::skip]
pub const GRACEMONT: Extras = &[(0x1a6, 0x3f_ffff_ffff), (0x1a7, 0x3f_ffff_ffff), (0x3f6, 0xffff)];
#[rustfmt::skip]
pub const CRESTMONT: Extras = &[(0x1a6, 0x800f_f3ff_ffff_ffff), (0x1a7, 0xf_f3ff_ffff_ffff), (0x3f6, 0xffff), (0x1328, 0xffff_ffff_ffff_ffff), (0x1329, 0xffff_ffff_ffff_ffff)];
#[rustfmt::skip]
pub const ARCTICWOLF: Extras = &[(0x3e0, 0xc0ff_ffff_ffff_ffff), (0x3e1, 0xc0ff_ffff_ffff_ffff), (0x3e2, 0xc0ff_ffff_ffff_ffff), (0x3e3, 0xc0ff_ffff_ffff_ffff), (0x3f6, 0xffff), (0x1328, 0xffff_ffff_ffff_ffff), (0x1329, 0xffff_ffff_ffff_ffff)];
