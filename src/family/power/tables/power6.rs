//! The events and groups of power6.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use super::{EventRow, GroupRow, Member};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static PRESETS: [Term; 16] = [
    Term::new(Preset::Cycles, 1, 57, Masks::Named(0x0)), // PM_CYC
    Term::new(Preset::RunCycles, 1, 1019, Masks::Named(0x0)), // PM_RUN_CYC
    Term::new(Preset::Instructions, 1, 391, Masks::Named(0x0)), // PM_INST_CMPL
    Term::new(Preset::Branches, 1, 27, Masks::Named(0x0)), // PM_BR_PRED
    Term::new(Preset::BranchMisses, 1, 20, Masks::Named(0x0)), // PM_BR_MPRED
    Term::new(Preset::CacheReferences, 1, 624, Masks::Named(0x0)), // PM_LD_REF_L1
    Term::new(Preset::CacheMisses, 1, 620, Masks::Named(0x0)), // PM_LD_MISS_L1
    Term::new(Preset::L1dMisses, 1, 620, Masks::Named(0x0)), // PM_LD_MISS_L1
    Term::new(Preset::L1dStoreMisses, 1, 1050, Masks::Named(0x0)), // PM_ST_MISS_L1
    Term::new(Preset::L1iMisses, 1, 455, Masks::Named(0x0)), // PM_L1_ICACHE_MISS
    Term::new(Preset::DtlbMisses, 1, 702, Masks::Named(0x0)), // PM_LSU_DERAT_MISS
    Term::new(Preset::ItlbMisses, 1, 381, Masks::Named(0x0)), // PM_IERAT_MISS
    Term::new(Preset::StalledCyclesFrontend, 1, 1, Masks::Named(0x0)), // PM_0INST_FETCH
    Term::new(Preset::FpOps, 3, 284, Masks::Named(0x0)), // PM_FPU_FSQRT_FDIV
    Term::new(Preset::FpOps, 1, 277, Masks::Named(0x0)), // PM_FPU_FLOP
    Term::new(Preset::FpOps, 1, 278, Masks::Named(0x0)), // PM_FPU_FMA
];

#[rustfmt::skip]
pub static EVENTS: [EventRow; 553] = [
    EventRow::of(1, 0x40080, 0x0f, false, 0), // PM_0INST_FETCH
    EventRow::of(2, 0x40081, 0x0f, false, 2), // PM_0INST_FETCH_COUNT
    EventRow::of(4, 0x100004, 0x01, false, 3), // PM_1PLUS_PPC_CMPL
    EventRow::of(5, 0x100012, 0x09, false, 4), // PM_1PLUS_PPC_DISP
    EventRow::of(18, 0x430e6, 0x0f, false, 5), // PM_BRU_FIN
    EventRow::of(20, 0x400052, 0x08, false, 6), // PM_BR_MPRED
    EventRow::of(21, 0x410ae, 0x0f, false, 7), // PM_BR_MPRED_CCACHE
    EventRow::of(22, 0x410aa, 0x0f, false, 9), // PM_BR_MPRED_COUNT
    EventRow::of(23, 0x410a8, 0x0f, false, 11), // PM_BR_MPRED_CR
    EventRow::of(26, 0x410ac, 0x0f, false, 13), // PM_BR_MPRED_TA
    EventRow::of(27, 0x410a0, 0x0f, false, 15), // PM_BR_PRED
    EventRow::of(28, 0x410a4, 0x0f, false, 18), // PM_BR_PRED_CCACHE
    EventRow::of(29, 0x410a2, 0x0f, false, 20), // PM_BR_PRED_CR
    EventRow::of(31, 0x410a6, 0x0f, false, 22), // PM_BR_PRED_LSTACK
    EventRow::of(33, 0x200052, 0x02, false, 24), // PM_BR_TAKEN
    EventRow::of(57, 0x1e, 0x0f, false, 25), // PM_CYC
    EventRow::of(58, 0x40005c, 0x08, false, 44), // PM_DATA_FROM_DL2L3_MOD
    EventRow::of(59, 0x40002a, 0x08, false, 45), // PM_DATA_FROM_DL2L3_MOD_CYC
    EventRow::of(60, 0x30005c, 0x04, false, 46), // PM_DATA_FROM_DL2L3_SHR
    EventRow::of(61, 0x20002a, 0x02, false, 48), // PM_DATA_FROM_DL2L3_SHR_CYC
    EventRow::of(62, 0x20005e, 0x02, false, 49), // PM_DATA_FROM_DMEM
    EventRow::of(63, 0x20002e, 0x02, false, 50), // PM_DATA_FROM_DMEM_CYC
    EventRow::of(64, 0x100058, 0x01, false, 51), // PM_DATA_FROM_L2
    EventRow::of(65, 0x200058, 0x02, false, 54), // PM_DATA_FROM_L21
    EventRow::of(66, 0x400020, 0x08, false, 57), // PM_DATA_FROM_L21_CYC
    EventRow::of(69, 0x30005a, 0x04, false, 58), // PM_DATA_FROM_L25_MOD
    EventRow::of(70, 0x400024, 0x08, false, 61), // PM_DATA_FROM_L25_MOD_CYC
    EventRow::of(71, 0x40005a, 0x08, false, 62), // PM_DATA_FROM_L25_SHR
    EventRow::of(72, 0x200024, 0x02, false, 64), // PM_DATA_FROM_L25_SHR_CYC
    EventRow::of(75, 0x2000fe, 0x06, false, 65), // PM_DATA_FROM_L2MISS
    EventRow::of(76, 0x200020, 0x02, false, 67), // PM_DATA_FROM_L2_CYC
    EventRow::of(77, 0x300058, 0x04, false, 68), // PM_DATA_FROM_L3
    EventRow::of(81, 0x10005a, 0x01, false, 73), // PM_DATA_FROM_L35_MOD
    EventRow::of(82, 0x400026, 0x08, false, 78), // PM_DATA_FROM_L35_MOD_CYC
    EventRow::of(83, 0x20005a, 0x02, false, 80), // PM_DATA_FROM_L35_SHR
    EventRow::of(84, 0x200026, 0x02, false, 83), // PM_DATA_FROM_L35_SHR_CYC
    EventRow::of(87, 0x3000fe, 0x0c, false, 84), // PM_DATA_FROM_L3MISS
    EventRow::of(88, 0x200022, 0x02, false, 87), // PM_DATA_FROM_L3_CYC
    EventRow::of(89, 0x40005e, 0x08, false, 88), // PM_DATA_FROM_LMEM
    EventRow::of(90, 0x20002c, 0x02, false, 90), // PM_DATA_FROM_LMEM_CYC
    EventRow::of(92, 0x10005e, 0x01, false, 92), // PM_DATA_FROM_MEM_DP
    EventRow::of(93, 0x40002e, 0x08, false, 94), // PM_DATA_FROM_MEM_DP_CYC
    EventRow::of(94, 0x10005c, 0x01, false, 95), // PM_DATA_FROM_RL2L3_MOD
    EventRow::of(95, 0x400028, 0x08, false, 97), // PM_DATA_FROM_RL2L3_MOD_CYC
    EventRow::of(96, 0x20005c, 0x02, false, 98), // PM_DATA_FROM_RL2L3_SHR
    EventRow::of(97, 0x200028, 0x02, false, 99), // PM_DATA_FROM_RL2L3_SHR_CYC
    EventRow::of(98, 0x30005e, 0x04, false, 100), // PM_DATA_FROM_RMEM
    EventRow::of(99, 0x40002c, 0x08, false, 102), // PM_DATA_FROM_RMEM_CYC
    EventRow::of(100, 0x910a0, 0x0f, false, 103), // PM_DATA_PTEG_1ST_HALF
    EventRow::of(101, 0x910a2, 0x0f, false, 104), // PM_DATA_PTEG_2ND_HALF
    EventRow::of(102, 0x910a4, 0x0f, false, 105), // PM_DATA_PTEG_SECONDARY
    EventRow::of(104, 0x150632, 0x09, false, 106), // PM_DC_INV_L2
    EventRow::of(107, 0x810a0, 0x0f, false, 107), // PM_DC_PREF_OUT_OF_STREAMS
    EventRow::of(109, 0x810a2, 0x0f, false, 108), // PM_DC_PREF_STREAM_ALLOC
    EventRow::of(110, 0x492070, 0x08, false, 109), // PM_DERAT_MISS_16G
    EventRow::of(111, 0x392070, 0x04, false, 110), // PM_DERAT_MISS_16M
    EventRow::of(112, 0x192070, 0x01, false, 111), // PM_DERAT_MISS_4K
    EventRow::of(113, 0x292070, 0x02, false, 112), // PM_DERAT_MISS_64K
    EventRow::of(114, 0x482070, 0x08, false, 113), // PM_DERAT_REF_16G
    EventRow::of(115, 0x382070, 0x04, false, 114), // PM_DERAT_REF_16M
    EventRow::of(116, 0x182070, 0x01, false, 115), // PM_DERAT_REF_4K
    EventRow::of(117, 0x282070, 0x02, false, 116), // PM_DERAT_REF_64K
    EventRow::of(118, 0xe008c, 0x0f, false, 117), // PM_DFU_ADD
    EventRow::of(119, 0xe0088, 0x0f, false, 118), // PM_DFU_ADD_SHIFTED_BOTH
    EventRow::of(120, 0xe0082, 0x0f, false, 119), // PM_DFU_BACK2BACK
    EventRow::of(121, 0xe008e, 0x0f, false, 120), // PM_DFU_CONV
    EventRow::of(122, 0xe008a, 0x0f, false, 121), // PM_DFU_ENC_BCD_DPD
    EventRow::of(123, 0xe0084, 0x0f, false, 122), // PM_DFU_EXP_EQ
    EventRow::of(124, 0xe0080, 0x0f, false, 123), // PM_DFU_FIN
    EventRow::of(125, 0xe0086, 0x0f, false, 124), // PM_DFU_SUBNORM
    EventRow::of(135, 0x200004, 0x02, false, 125), // PM_DPU_HELD
    EventRow::of(136, 0x210ac, 0x0f, false, 127), // PM_DPU_HELD_COMPLETION
    EventRow::of(137, 0x200005, 0x02, false, 131), // PM_DPU_HELD_COUNT
    EventRow::of(138, 0x3008e, 0x0f, false, 132), // PM_DPU_HELD_CR_LOGICAL
    EventRow::of(139, 0x20084, 0x0f, false, 135), // PM_DPU_HELD_CW
    EventRow::of(140, 0x20086, 0x0f, false, 136), // PM_DPU_HELD_FPQ
    EventRow::of(141, 0x210a0, 0x0f, false, 137), // PM_DPU_HELD_FPU_CR
    EventRow::of(142, 0x210a8, 0x0f, false, 140), // PM_DPU_HELD_FP_FX_MULT
    EventRow::of(143, 0x210a6, 0x0f, false, 141), // PM_DPU_HELD_FXU_MULTI
    EventRow::of(144, 0x30088, 0x0f, false, 142), // PM_DPU_HELD_FXU_SOPS
    EventRow::of(145, 0x20080, 0x0f, false, 143), // PM_DPU_HELD_GPR
    EventRow::of(146, 0x310a8, 0x0f, false, 145), // PM_DPU_HELD_INT
    EventRow::of(147, 0x2008a, 0x0f, false, 146), // PM_DPU_HELD_ISYNC
    EventRow::of(148, 0x210a4, 0x0f, false, 149), // PM_DPU_HELD_ITLB_ISLB
    EventRow::of(149, 0x30084, 0x0f, false, 150), // PM_DPU_HELD_LLA_END
    EventRow::of(150, 0x210a2, 0x0f, false, 152), // PM_DPU_HELD_LSU
    EventRow::of(151, 0x30080, 0x0f, false, 153), // PM_DPU_HELD_LSU_SOPS
    EventRow::of(152, 0x210aa, 0x0f, false, 154), // PM_DPU_HELD_MULT_GPR
    EventRow::of(153, 0x20003c, 0x02, false, 156), // PM_DPU_HELD_POWER
    EventRow::of(154, 0x20003d, 0x02, false, 159), // PM_DPU_HELD_POWER_COUNT
    EventRow::of(155, 0x30086, 0x0f, false, 161), // PM_DPU_HELD_RESTART
    EventRow::of(156, 0x2008e, 0x0f, false, 162), // PM_DPU_HELD_RU_WQ
    EventRow::of(157, 0x20082, 0x0f, false, 164), // PM_DPU_HELD_SMT
    EventRow::of(158, 0x3008c, 0x0f, false, 165), // PM_DPU_HELD_SPR
    EventRow::of(159, 0x2008c, 0x0f, false, 166), // PM_DPU_HELD_STCX_CR
    EventRow::of(160, 0x10002a, 0x01, false, 168), // PM_DPU_HELD_THERMAL
    EventRow::of(161, 0x10002b, 0x01, false, 171), // PM_DPU_HELD_THERMAL_COUNT
    EventRow::of(162, 0x3008a, 0x0f, false, 173), // PM_DPU_HELD_THRD_PRIO
    EventRow::of(163, 0x20088, 0x0f, false, 174), // PM_DPU_HELD_XER
    EventRow::of(164, 0x30082, 0x0f, false, 175), // PM_DPU_HELD_XTHRD
    EventRow::of(165, 0x300004, 0x04, false, 176), // PM_DPU_WT
    EventRow::of(166, 0x40000c, 0x08, false, 178), // PM_DPU_WT_BR_MPRED
    EventRow::of(167, 0x40000d, 0x08, false, 180), // PM_DPU_WT_BR_MPRED_COUNT
    EventRow::of(168, 0x300005, 0x04, false, 182), // PM_DPU_WT_COUNT
    EventRow::of(169, 0x20000c, 0x02, false, 184), // PM_DPU_WT_IC_MISS
    EventRow::of(170, 0x20000d, 0x02, false, 186), // PM_DPU_WT_IC_MISS_COUNT
    EventRow::of(172, 0x830e8, 0x0f, false, 188), // PM_DSLB_MISS
    EventRow::of(184, 0x230ee, 0x0f, false, 190), // PM_EE_OFF_EXT_INT
    EventRow::of(185, 0x2000f8, 0x06, false, 191), // PM_EXT_INT
    EventRow::of(186, 0x5018e, 0x0f, false, 192), // PM_FAB_ADDR_COLLISION
    EventRow::of(187, 0x150130, 0x01, false, 193), // PM_FAB_CMD_ISSUED
    EventRow::of(188, 0x250130, 0x02, false, 195), // PM_FAB_CMD_RETRIED
    EventRow::of(189, 0x50184, 0x0f, false, 197), // PM_FAB_DCLAIM
    EventRow::of(192, 0x5018c, 0x0f, false, 198), // PM_FAB_DMA
    EventRow::of(197, 0x50186, 0x0f, false, 199), // PM_FAB_MMIO
    EventRow::of(198, 0x50188, 0x0f, false, 200), // PM_FAB_NODE_PUMP
    EventRow::of(205, 0x5018a, 0x0f, false, 201), // PM_FAB_RETRY_NODE_PUMP
    EventRow::of(206, 0x50182, 0x0f, false, 202), // PM_FAB_RETRY_SYS_PUMP
    EventRow::of(207, 0x50180, 0x0f, false, 203), // PM_FAB_SYS_PUMP
    EventRow::of(210, 0x100010, 0x09, false, 204), // PM_FLUSH
    EventRow::of(211, 0x220ca, 0x0f, false, 206), // PM_FLUSH_ASYNC
    EventRow::of(218, 0x230ec, 0x0f, false, 207), // PM_FLUSH_FPU
    EventRow::of(219, 0x230ea, 0x0f, false, 208), // PM_FLUSH_FXU
    EventRow::of(226, 0xc0080, 0x0f, false, 209), // PM_FPU0_1FLOP
    EventRow::of(228, 0xc10a2, 0x0f, false, 210), // PM_FPU0_DENORM
    EventRow::of(229, 0xd10a0, 0x0f, false, 211), // PM_FPU0_FCONV
    EventRow::of(231, 0xd10a6, 0x0f, false, 212), // PM_FPU0_FEST
    EventRow::of(232, 0xd0080, 0x0f, false, 214), // PM_FPU0_FIN
    EventRow::of(233, 0xc0086, 0x0f, false, 215), // PM_FPU0_FLOP
    EventRow::of(234, 0xc0082, 0x0f, false, 216), // PM_FPU0_FMA
    EventRow::of(236, 0xd0084, 0x0f, false, 217), // PM_FPU0_FPSCR
    EventRow::of(237, 0xd10a2, 0x0f, false, 218), // PM_FPU0_FRSP
    EventRow::of(240, 0xc0084, 0x0f, false, 219), // PM_FPU0_FSQRT_FDIV
    EventRow::of(242, 0xc10a0, 0x0f, false, 220), // PM_FPU0_FXDIV
    EventRow::of(243, 0xd0086, 0x0f, false, 221), // PM_FPU0_FXMULT
    EventRow::of(244, 0xc10a6, 0x0f, false, 222), // PM_FPU0_SINGLE
    EventRow::of(246, 0xc10a4, 0x0f, false, 223), // PM_FPU0_STF
    EventRow::of(247, 0xd10a4, 0x0f, false, 224), // PM_FPU0_ST_FOLDED
    EventRow::of(248, 0xc0088, 0x0f, false, 225), // PM_FPU1_1FLOP
    EventRow::of(250, 0xc10aa, 0x0f, false, 226), // PM_FPU1_DENORM
    EventRow::of(251, 0xd10a8, 0x0f, false, 227), // PM_FPU1_FCONV
    EventRow::of(253, 0xd10ae, 0x0f, false, 228), // PM_FPU1_FEST
    EventRow::of(254, 0xd0088, 0x0f, false, 230), // PM_FPU1_FIN
    EventRow::of(255, 0xc008e, 0x0f, false, 231), // PM_FPU1_FLOP
    EventRow::of(256, 0xc008a, 0x0f, false, 232), // PM_FPU1_FMA
    EventRow::of(258, 0xd008c, 0x0f, false, 233), // PM_FPU1_FPSCR
    EventRow::of(259, 0xd10aa, 0x0f, false, 234), // PM_FPU1_FRSP
    EventRow::of(262, 0xc008c, 0x0f, false, 235), // PM_FPU1_FSQRT_FDIV
    EventRow::of(264, 0xc10a8, 0x0f, false, 236), // PM_FPU1_FXDIV
    EventRow::of(265, 0xd008e, 0x0f, false, 237), // PM_FPU1_FXMULT
    EventRow::of(266, 0xc10ae, 0x0f, false, 238), // PM_FPU1_SINGLE
    EventRow::of(268, 0xc10ac, 0x0f, false, 239), // PM_FPU1_STF
    EventRow::of(269, 0xd10ac, 0x0f, false, 240), // PM_FPU1_ST_FOLDED
    EventRow::of(270, 0x1c0030, 0x01, false, 241), // PM_FPU_1FLOP
    EventRow::of(272, 0x2c1034, 0x06, false, 244), // PM_FPU_DENORM
    EventRow::of(273, 0x1d1034, 0x09, false, 245), // PM_FPU_FCONV
    EventRow::of(275, 0x4d1030, 0x08, false, 246), // PM_FPU_FEST
    EventRow::of(276, 0x1d0030, 0x01, false, 247), // PM_FPU_FIN
    EventRow::of(277, 0x1c0032, 0x09, false, 249), // PM_FPU_FLOP
    EventRow::of(278, 0x2c0030, 0x02, false, 250), // PM_FPU_FMA
    EventRow::of(280, 0x2d0032, 0x06, false, 253), // PM_FPU_FPSCR
    EventRow::of(281, 0x2d1034, 0x06, false, 254), // PM_FPU_FRSP
    EventRow::of(284, 0x2c0032, 0x06, false, 256), // PM_FPU_FSQRT_FDIV
    EventRow::of(286, 0x1c1034, 0x09, false, 258), // PM_FPU_FXDIV
    EventRow::of(287, 0x1d0032, 0x09, false, 259), // PM_FPU_FXMULT
    EventRow::of(288, 0x320c6, 0x0f, false, 260), // PM_FPU_ISSUE_0
    EventRow::of(289, 0x320c8, 0x0f, false, 261), // PM_FPU_ISSUE_1
    EventRow::of(290, 0x320ca, 0x0f, false, 262), // PM_FPU_ISSUE_2
    EventRow::of(291, 0x320cc, 0x0f, false, 263), // PM_FPU_ISSUE_DIV_SQRT_OVERLAP
    EventRow::of(292, 0x320c0, 0x0f, false, 265), // PM_FPU_ISSUE_OOO
    EventRow::of(293, 0x330e2, 0x0f, false, 266), // PM_FPU_ISSUE_STALL_FPR
    EventRow::of(294, 0x320ce, 0x0f, false, 267), // PM_FPU_ISSUE_STALL_ST
    EventRow::of(295, 0x330e0, 0x0f, false, 269), // PM_FPU_ISSUE_STALL_THRD
    EventRow::of(296, 0x320c4, 0x0f, false, 270), // PM_FPU_ISSUE_STEERING
    EventRow::of(297, 0x320c2, 0x0f, false, 271), // PM_FPU_ISSUE_ST_FOLDED
    EventRow::of(298, 0x4c1030, 0x08, false, 272), // PM_FPU_SINGLE
    EventRow::of(300, 0x3c1030, 0x04, false, 273), // PM_FPU_STF
    EventRow::of(301, 0x3d1030, 0x04, false, 276), // PM_FPU_ST_FOLDED
    EventRow::of(302, 0x30003c, 0x04, false, 277), // PM_FREQ_DOWN
    EventRow::of(303, 0x40003c, 0x08, false, 279), // PM_FREQ_UP
    EventRow::of(307, 0x300050, 0x04, false, 281), // PM_FXU0_BUSY_FXU1_IDLE
    EventRow::of(308, 0x300016, 0x04, false, 282), // PM_FXU0_FIN
    EventRow::of(309, 0x400050, 0x08, false, 284), // PM_FXU1_BUSY_FXU0_IDLE
    EventRow::of(310, 0x400016, 0x08, false, 285), // PM_FXU1_FIN
    EventRow::of(311, 0x200050, 0x02, false, 287), // PM_FXU_BUSY
    EventRow::of(313, 0x100050, 0x01, false, 288), // PM_FXU_IDLE
    EventRow::of(314, 0x210ae, 0x0f, false, 289), // PM_FXU_PIPELINED_MULT_DIV
    EventRow::of(316, 0x200009, 0x02, false, 290), // PM_GCT_EMPTY_COUNT
    EventRow::of(317, 0x1000f8, 0x03, false, 292), // PM_GCT_EMPTY_CYC
    EventRow::of(320, 0x40087, 0x0f, false, 294), // PM_GCT_FULL_COUNT
    EventRow::of(321, 0x40086, 0x0f, false, 296), // PM_GCT_FULL_CYC
    EventRow::of(324, 0x100009, 0x01, false, 298), // PM_GCT_NOSLOT_COUNT
    EventRow::of(325, 0x100008, 0x01, false, 300), // PM_GCT_NOSLOT_CYC
    EventRow::of(351, 0x50388, 0x0f, false, 302), // PM_GXI_ADDR_CYC_BUSY
    EventRow::of(352, 0x50386, 0x0f, false, 303), // PM_GXI_CYC_BUSY
    EventRow::of(353, 0x5038a, 0x0f, false, 306), // PM_GXI_DATA_CYC_BUSY
    EventRow::of(354, 0x50382, 0x0f, false, 307), // PM_GXO_ADDR_CYC_BUSY
    EventRow::of(355, 0x50380, 0x0f, false, 308), // PM_GXO_CYC_BUSY
    EventRow::of(356, 0x50384, 0x0f, false, 311), // PM_GXO_DATA_CYC_BUSY
    EventRow::of(357, 0x5038c, 0x0f, false, 312), // PM_GX_DMA_READ
    EventRow::of(358, 0x5038e, 0x0f, false, 313), // PM_GX_DMA_WRITE
    EventRow::of(359, 0x200017, 0x02, false, 314), // PM_HV_COUNT
    EventRow::of(360, 0x200016, 0x02, false, 315), // PM_HV_CYC
    EventRow::of(361, 0x40085, 0x0f, false, 317), // PM_IBUF_FULL_COUNT
    EventRow::of(362, 0x40084, 0x0f, false, 318), // PM_IBUF_FULL_CYC
    EventRow::of(365, 0x420ca, 0x0f, false, 320), // PM_IC_DEMAND_L2_BHT_REDIRECT
    EventRow::of(367, 0x420cc, 0x0f, false, 321), // PM_IC_DEMAND_L2_BR_REDIRECT
    EventRow::of(369, 0x250632, 0x06, false, 322), // PM_IC_INV_L2
    EventRow::of(375, 0x4008c, 0x0f, false, 323), // PM_IC_PREF_REQ
    EventRow::of(376, 0x430e0, 0x0f, false, 324), // PM_IC_PREF_WRITE
    EventRow::of(377, 0x4008e, 0x0f, false, 325), // PM_IC_RELOAD_SHR
    EventRow::of(378, 0x4008a, 0x0f, false, 326), // PM_IC_REQ
    EventRow::of(381, 0x420ce, 0x0f, false, 327), // PM_IERAT_MISS
    EventRow::of(382, 0x192076, 0x01, false, 328), // PM_IERAT_MISS_16G
    EventRow::of(383, 0x292076, 0x02, false, 329), // PM_IERAT_MISS_16M
    EventRow::of(384, 0x492076, 0x08, false, 330), // PM_IERAT_MISS_4K
    EventRow::of(385, 0x392076, 0x04, false, 331), // PM_IERAT_MISS_64K
    EventRow::of(390, 0x430e4, 0x0f, false, 332), // PM_IFU_FIN
    EventRow::of(391, 0x2, 0x0f, false, 333), // PM_INST_CMPL
    EventRow::of(392, 0x200012, 0x06, false, 374), // PM_INST_DISP
    EventRow::of(394, 0x310a2, 0x0f, false, 379), // PM_INST_DISP_LLA
    EventRow::of(395, 0x420c8, 0x0f, false, 380), // PM_INST_FETCH_CYC
    EventRow::of(396, 0x442044, 0x08, false, 382), // PM_INST_FROM_DL2L3_MOD
    EventRow::of(397, 0x342044, 0x04, false, 383), // PM_INST_FROM_DL2L3_SHR
    EventRow::of(398, 0x242042, 0x02, false, 384), // PM_INST_FROM_DMEM
    EventRow::of(399, 0x40082, 0x0f, false, 385), // PM_INST_FROM_L1
    EventRow::of(400, 0x142040, 0x01, false, 386), // PM_INST_FROM_L2
    EventRow::of(401, 0x242040, 0x02, false, 388), // PM_INST_FROM_L21
    EventRow::of(405, 0x342046, 0x04, false, 390), // PM_INST_FROM_L25_MOD
    EventRow::of(406, 0x442046, 0x08, false, 391), // PM_INST_FROM_L25_SHR
    EventRow::of(409, 0x442054, 0x08, false, 392), // PM_INST_FROM_L2MISS
    EventRow::of(410, 0x342040, 0x04, false, 394), // PM_INST_FROM_L3
    EventRow::of(414, 0x142046, 0x01, false, 395), // PM_INST_FROM_L35_MOD
    EventRow::of(415, 0x242046, 0x02, false, 396), // PM_INST_FROM_L35_SHR
    EventRow::of(418, 0x342054, 0x04, false, 397), // PM_INST_FROM_L3MISS
    EventRow::of(419, 0x442042, 0x08, false, 399), // PM_INST_FROM_LMEM
    EventRow::of(421, 0x142042, 0x01, false, 400), // PM_INST_FROM_MEM_DP
    EventRow::of(423, 0x142044, 0x01, false, 401), // PM_INST_FROM_RL2L3_MOD
    EventRow::of(424, 0x242044, 0x02, false, 402), // PM_INST_FROM_RL2L3_SHR
    EventRow::of(425, 0x342042, 0x04, false, 403), // PM_INST_FROM_RMEM
    EventRow::of(426, 0x1000f0, 0x09, false, 404), // PM_INST_IMC_MATCH_CMPL
    EventRow::of(428, 0x910a8, 0x0f, false, 405), // PM_INST_PTEG_1ST_HALF
    EventRow::of(429, 0x910aa, 0x0f, false, 406), // PM_INST_PTEG_2ND_HALF
    EventRow::of(444, 0x910ac, 0x0f, false, 407), // PM_INST_PTEG_SECONDARY
    EventRow::of(445, 0x920cb, 0x0f, false, 408), // PM_INST_TABLEWALK_COUNT
    EventRow::of(446, 0x920ca, 0x0f, false, 409), // PM_INST_TABLEWALK_CYC
    EventRow::of(450, 0x830e0, 0x0f, false, 411), // PM_ISLB_MISS
    EventRow::of(452, 0x920c2, 0x0f, false, 413), // PM_ITLB_REF
    EventRow::of(453, 0x3000f6, 0x0c, false, 414), // PM_L1_DCACHE_RELOAD_VALID
    EventRow::of(455, 0x100056, 0x03, false, 415), // PM_L1_ICACHE_MISS
    EventRow::of(456, 0x810a4, 0x0f, false, 417), // PM_L1_PREF
    EventRow::of(457, 0x430e2, 0x0f, false, 418), // PM_L1_WRITE_CYC
    EventRow::of(458, 0x50680, 0x0f, false, 419), // PM_L2SA_CASTOUT_MOD
    EventRow::of(459, 0x50682, 0x0f, false, 420), // PM_L2SA_CASTOUT_SHR
    EventRow::of(460, 0x50686, 0x0f, false, 421), // PM_L2SA_DC_INV
    EventRow::of(461, 0x50684, 0x0f, false, 422), // PM_L2SA_IC_INV
    EventRow::of(462, 0x50782, 0x0f, false, 423), // PM_L2SA_LD_HIT
    EventRow::of(463, 0x50482, 0x0f, false, 424), // PM_L2SA_LD_MISS_DATA
    EventRow::of(464, 0x50582, 0x0f, false, 425), // PM_L2SA_LD_MISS_INST
    EventRow::of(465, 0x50780, 0x0f, false, 426), // PM_L2SA_LD_REQ
    EventRow::of(466, 0x50480, 0x0f, false, 427), // PM_L2SA_LD_REQ_DATA
    EventRow::of(467, 0x50580, 0x0f, false, 428), // PM_L2SA_LD_REQ_INST
    EventRow::of(468, 0x50584, 0x0f, false, 429), // PM_L2SA_MISS
    EventRow::of(483, 0x50786, 0x0f, false, 430), // PM_L2SA_ST_HIT
    EventRow::of(484, 0x50486, 0x0f, false, 431), // PM_L2SA_ST_MISS
    EventRow::of(485, 0x50484, 0x0f, false, 432), // PM_L2SA_ST_REQ
    EventRow::of(486, 0x50688, 0x0f, false, 434), // PM_L2SB_CASTOUT_MOD
    EventRow::of(487, 0x5068a, 0x0f, false, 435), // PM_L2SB_CASTOUT_SHR
    EventRow::of(488, 0x5068e, 0x0f, false, 436), // PM_L2SB_DC_INV
    EventRow::of(489, 0x5068c, 0x0f, false, 437), // PM_L2SB_IC_INV
    EventRow::of(490, 0x5078a, 0x0f, false, 438), // PM_L2SB_LD_HIT
    EventRow::of(491, 0x5048a, 0x0f, false, 439), // PM_L2SB_LD_MISS_DATA
    EventRow::of(492, 0x5058a, 0x0f, false, 440), // PM_L2SB_LD_MISS_INST
    EventRow::of(493, 0x50788, 0x0f, false, 441), // PM_L2SB_LD_REQ
    EventRow::of(494, 0x50488, 0x0f, false, 442), // PM_L2SB_LD_REQ_DATA
    EventRow::of(495, 0x50588, 0x0f, false, 443), // PM_L2SB_LD_REQ_INST
    EventRow::of(496, 0x5058c, 0x0f, false, 444), // PM_L2SB_MISS
    EventRow::of(511, 0x5078e, 0x0f, false, 445), // PM_L2SB_ST_HIT
    EventRow::of(512, 0x5048e, 0x0f, false, 446), // PM_L2SB_ST_MISS
    EventRow::of(513, 0x5048c, 0x0f, false, 447), // PM_L2SB_ST_REQ
    EventRow::of(530, 0x150630, 0x01, false, 449), // PM_L2_CASTOUT_MOD
    EventRow::of(531, 0x250630, 0x02, false, 450), // PM_L2_CASTOUT_SHR
    EventRow::of(546, 0x250430, 0x02, false, 451), // PM_L2_LD_MISS_DATA
    EventRow::of(547, 0x250530, 0x02, false, 452), // PM_L2_LD_MISS_INST
    EventRow::of(548, 0x150430, 0x01, false, 453), // PM_L2_LD_REQ_DATA
    EventRow::of(549, 0x150530, 0x01, false, 454), // PM_L2_LD_REQ_INST
    EventRow::of(552, 0x250532, 0x06, false, 455), // PM_L2_MISS
    EventRow::of(555, 0x810a6, 0x0f, false, 458), // PM_L2_PREF_LD
    EventRow::of(556, 0x810a8, 0x0f, false, 460), // PM_L2_PREF_ST
    EventRow::of(573, 0x150432, 0x09, false, 461), // PM_L2_ST_MISS_DATA
    EventRow::of(574, 0x250432, 0x06, false, 462), // PM_L2_ST_REQ_DATA
    EventRow::of(581, 0x50082, 0x0f, false, 463), // PM_L3SA_HIT
    EventRow::of(582, 0x50084, 0x0f, false, 464), // PM_L3SA_MISS
    EventRow::of(585, 0x50080, 0x0f, false, 465), // PM_L3SA_REF
    EventRow::of(589, 0x5008a, 0x0f, false, 466), // PM_L3SB_HIT
    EventRow::of(590, 0x5008c, 0x0f, false, 467), // PM_L3SB_MISS
    EventRow::of(593, 0x50088, 0x0f, false, 468), // PM_L3SB_REF
    EventRow::of(614, 0x830ea, 0x0f, false, 469), // PM_LARX
    EventRow::of(615, 0x830e2, 0x0f, false, 471), // PM_LARX_L1HIT
    EventRow::of(619, 0x250730, 0x02, false, 472), // PM_LD_HIT_L2
    EventRow::of(620, 0x80080, 0x0f, false, 473), // PM_LD_MISS_L1
    EventRow::of(621, 0x10000c, 0x03, false, 481), // PM_LD_MISS_L1_CYC
    EventRow::of(624, 0x80082, 0x0f, false, 483), // PM_LD_REF_L1
    EventRow::of(625, 0x180036, 0x01, false, 487), // PM_LD_REF_L1_BOTH
    EventRow::of(628, 0x150730, 0x01, false, 488), // PM_LD_REQ_L2
    EventRow::of(629, 0xc01f, 0x0f, false, 489), // PM_LLA_COUNT
    EventRow::of(630, 0xc01e, 0x0f, false, 490), // PM_LLA_CYC
    EventRow::of(637, 0x910a6, 0x0f, false, 491), // PM_LSU0_DERAT_MISS
    EventRow::of(643, 0x80084, 0x0f, false, 493), // PM_LSU0_LDF
    EventRow::of(646, 0x820ca, 0x0f, false, 494), // PM_LSU0_NCLD
    EventRow::of(647, 0x820cc, 0x0f, false, 495), // PM_LSU0_NCST
    EventRow::of(648, 0xa10a6, 0x0f, false, 496), // PM_LSU0_REJECT
    EventRow::of(649, 0xa0082, 0x0f, false, 498), // PM_LSU0_REJECT_DERAT_MPRED
    EventRow::of(651, 0xa10a4, 0x0f, false, 500), // PM_LSU0_REJECT_EXTERN
    EventRow::of(652, 0x90084, 0x0f, false, 501), // PM_LSU0_REJECT_L2MISS
    EventRow::of(653, 0xa10a0, 0x0f, false, 503), // PM_LSU0_REJECT_L2_CORR
    EventRow::of(654, 0x90086, 0x0f, false, 504), // PM_LSU0_REJECT_LHS
    EventRow::of(656, 0xa10a2, 0x0f, false, 505), // PM_LSU0_REJECT_NO_SCRATCH
    EventRow::of(657, 0xa0086, 0x0f, false, 506), // PM_LSU0_REJECT_PARTIAL_SECTOR
    EventRow::of(659, 0xa0084, 0x0f, false, 507), // PM_LSU0_REJECT_SET_MPRED
    EventRow::of(661, 0xa0080, 0x0f, false, 508), // PM_LSU0_REJECT_STQ_FULL
    EventRow::of(662, 0x90080, 0x0f, false, 509), // PM_LSU0_REJECT_ULD
    EventRow::of(663, 0x90082, 0x0f, false, 511), // PM_LSU0_REJECT_UST
    EventRow::of(670, 0x910ae, 0x0f, false, 513), // PM_LSU1_DERAT_MISS
    EventRow::of(676, 0x8008c, 0x0f, false, 515), // PM_LSU1_LDF
    EventRow::of(680, 0xa10ae, 0x0f, false, 516), // PM_LSU1_REJECT
    EventRow::of(681, 0xa008a, 0x0f, false, 518), // PM_LSU1_REJECT_DERAT_MPRED
    EventRow::of(683, 0xa10ac, 0x0f, false, 519), // PM_LSU1_REJECT_EXTERN
    EventRow::of(684, 0xa10a8, 0x0f, false, 520), // PM_LSU1_REJECT_L2_CORR
    EventRow::of(685, 0x9008e, 0x0f, false, 521), // PM_LSU1_REJECT_LHS
    EventRow::of(687, 0xa10aa, 0x0f, false, 522), // PM_LSU1_REJECT_NO_SCRATCH
    EventRow::of(688, 0xa008e, 0x0f, false, 524), // PM_LSU1_REJECT_PARTIAL_SECTOR
    EventRow::of(690, 0xa008c, 0x0f, false, 525), // PM_LSU1_REJECT_SET_MPRED
    EventRow::of(692, 0xa0088, 0x0f, false, 526), // PM_LSU1_REJECT_STQ_FULL
    EventRow::of(693, 0x90088, 0x0f, false, 527), // PM_LSU1_REJECT_ULD
    EventRow::of(694, 0x9008a, 0x0f, false, 529), // PM_LSU1_REJECT_UST
    EventRow::of(696, 0x810aa, 0x0f, false, 531), // PM_LSU_BOTH_BUS
    EventRow::of(702, 0x20000e, 0x0a, false, 532), // PM_LSU_DERAT_MISS
    EventRow::of(703, 0x1000fc, 0x09, false, 536), // PM_LSU_DERAT_MISS_CYC
    EventRow::of(706, 0x220cc, 0x0f, false, 539), // PM_LSU_FLUSH_ALIGN
    EventRow::of(707, 0x220ce, 0x0f, false, 540), // PM_LSU_FLUSH_DSI
    EventRow::of(715, 0x280032, 0x06, false, 541), // PM_LSU_LDF
    EventRow::of(716, 0x180038, 0x05, false, 544), // PM_LSU_LDF_BOTH
    EventRow::of(718, 0x810ac, 0x0f, false, 545), // PM_LSU_LMQ_FULL_CYC
    EventRow::of(723, 0x30001d, 0x04, false, 547), // PM_LSU_LMQ_SRQ_EMPTY_BOTH_COUNT
    EventRow::of(724, 0x30001c, 0x04, false, 549), // PM_LSU_LMQ_SRQ_EMPTY_BOTH_CYC
    EventRow::of(725, 0x20001d, 0x02, false, 551), // PM_LSU_LMQ_SRQ_EMPTY_COUNT
    EventRow::of(726, 0x20001c, 0x02, false, 553), // PM_LSU_LMQ_SRQ_EMPTY_CYC
    EventRow::of(733, 0x4a1030, 0x08, false, 555), // PM_LSU_REJECT
    EventRow::of(734, 0x2a0030, 0x02, false, 556), // PM_LSU_REJECT_DERAT_MPRED
    EventRow::of(736, 0x3a1030, 0x04, false, 557), // PM_LSU_REJECT_EXTERN
    EventRow::of(737, 0x30003e, 0x04, false, 558), // PM_LSU_REJECT_FAST
    EventRow::of(738, 0x1a1034, 0x09, false, 559), // PM_LSU_REJECT_L2_CORR
    EventRow::of(739, 0x190032, 0x09, false, 560), // PM_LSU_REJECT_LHS
    EventRow::of(740, 0x290038, 0x0a, false, 561), // PM_LSU_REJECT_LHS_BOTH
    EventRow::of(742, 0x2a1034, 0x06, false, 562), // PM_LSU_REJECT_NO_SCRATCH
    EventRow::of(743, 0x1a0032, 0x09, false, 563), // PM_LSU_REJECT_PARTIAL_SECTOR
    EventRow::of(745, 0x2a0032, 0x06, false, 564), // PM_LSU_REJECT_SET_MPRED
    EventRow::of(746, 0x20003e, 0x02, false, 565), // PM_LSU_REJECT_SLOW
    EventRow::of(748, 0x9008c, 0x0f, false, 566), // PM_LSU_REJECT_STEAL
    EventRow::of(749, 0x1a0030, 0x01, false, 567), // PM_LSU_REJECT_STQ_FULL
    EventRow::of(750, 0x190030, 0x01, false, 568), // PM_LSU_REJECT_ULD
    EventRow::of(751, 0x290036, 0x02, false, 569), // PM_LSU_REJECT_ULD_BOTH
    EventRow::of(752, 0x290030, 0x02, false, 570), // PM_LSU_REJECT_UST
    EventRow::of(753, 0x190036, 0x01, false, 571), // PM_LSU_REJECT_UST_BOTH
    EventRow::of(755, 0x40001d, 0x08, false, 572), // PM_LSU_SRQ_EMPTY_COUNT
    EventRow::of(756, 0x40001c, 0x08, false, 573), // PM_LSU_SRQ_EMPTY_CYC
    EventRow::of(763, 0x820ce, 0x0f, false, 575), // PM_LSU_ST_CHAINED
    EventRow::of(765, 0x810ae, 0x0f, false, 576), // PM_LWSYNC
    EventRow::of(767, 0x50284, 0x0f, false, 577), // PM_MEM0_DP_CL_WR_GLOB
    EventRow::of(768, 0x50286, 0x0f, false, 578), // PM_MEM0_DP_CL_WR_LOC
    EventRow::of(769, 0x50280, 0x0f, false, 579), // PM_MEM0_DP_RQ_GLOB_LOC
    EventRow::of(770, 0x50282, 0x0f, false, 580), // PM_MEM0_DP_RQ_LOC_GLOB
    EventRow::of(771, 0x5028c, 0x0f, false, 581), // PM_MEM1_DP_CL_WR_GLOB
    EventRow::of(772, 0x5028e, 0x0f, false, 582), // PM_MEM1_DP_CL_WR_LOC
    EventRow::of(773, 0x50288, 0x0f, false, 583), // PM_MEM1_DP_RQ_GLOB_LOC
    EventRow::of(774, 0x5028a, 0x0f, false, 584), // PM_MEM1_DP_RQ_LOC_GLOB
    EventRow::of(775, 0x250232, 0x06, false, 585), // PM_MEM_DP_CL_WR_GLOB
    EventRow::of(776, 0x150232, 0x09, false, 586), // PM_MEM_DP_CL_WR_LOC
    EventRow::of(777, 0x150230, 0x01, false, 587), // PM_MEM_DP_RQ_GLOB_LOC
    EventRow::of(778, 0x250230, 0x02, false, 588), // PM_MEM_DP_RQ_LOC_GLOB
    EventRow::of(799, 0x300052, 0x04, true, 589), // PM_MRK_BR_MPRED
    EventRow::of(800, 0x100052, 0x01, true, 590), // PM_MRK_BR_TAKEN
    EventRow::of(802, 0x40304c, 0x08, true, 591), // PM_MRK_DATA_FROM_DL2L3_MOD
    EventRow::of(803, 0x30304c, 0x04, true, 592), // PM_MRK_DATA_FROM_DL2L3_SHR
    EventRow::of(805, 0x20304a, 0x02, true, 593), // PM_MRK_DATA_FROM_DMEM
    EventRow::of(808, 0x103048, 0x01, true, 594), // PM_MRK_DATA_FROM_L2
    EventRow::of(809, 0x203048, 0x02, true, 595), // PM_MRK_DATA_FROM_L21
    EventRow::of(814, 0x30304e, 0x04, true, 596), // PM_MRK_DATA_FROM_L25_MOD
    EventRow::of(816, 0x40304e, 0x08, true, 597), // PM_MRK_DATA_FROM_L25_SHR
    EventRow::of(822, 0x103028, 0x01, true, 598), // PM_MRK_DATA_FROM_L2MISS
    EventRow::of(824, 0x303048, 0x04, true, 599), // PM_MRK_DATA_FROM_L3
    EventRow::of(830, 0x10304e, 0x01, true, 600), // PM_MRK_DATA_FROM_L35_MOD
    EventRow::of(832, 0x20304e, 0x02, true, 601), // PM_MRK_DATA_FROM_L35_SHR
    EventRow::of(838, 0x303028, 0x04, true, 602), // PM_MRK_DATA_FROM_L3MISS
    EventRow::of(840, 0x40304a, 0x08, true, 603), // PM_MRK_DATA_FROM_LMEM
    EventRow::of(843, 0x10304a, 0x01, true, 604), // PM_MRK_DATA_FROM_MEM_DP
    EventRow::of(844, 0x10304c, 0x01, true, 605), // PM_MRK_DATA_FROM_RL2L3_MOD
    EventRow::of(846, 0x20304c, 0x02, true, 606), // PM_MRK_DATA_FROM_RL2L3_SHR
    EventRow::of(848, 0x30304a, 0x04, true, 608), // PM_MRK_DATA_FROM_RMEM
    EventRow::of(850, 0x492044, 0x08, true, 609), // PM_MRK_DERAT_MISS_16G
    EventRow::of(851, 0x392044, 0x04, true, 610), // PM_MRK_DERAT_MISS_16M
    EventRow::of(852, 0x292044, 0x02, true, 611), // PM_MRK_DERAT_MISS_4K
    EventRow::of(853, 0x192044, 0x01, true, 613), // PM_MRK_DERAT_MISS_64K
    EventRow::of(854, 0x482044, 0x08, true, 615), // PM_MRK_DERAT_REF_16G
    EventRow::of(855, 0x382044, 0x04, true, 616), // PM_MRK_DERAT_REF_16M
    EventRow::of(856, 0x282044, 0x02, true, 617), // PM_MRK_DERAT_REF_4K
    EventRow::of(857, 0x182044, 0x01, true, 619), // PM_MRK_DERAT_REF_64K
    EventRow::of(858, 0x300008, 0x04, true, 621), // PM_MRK_DFU_FIN
    EventRow::of(865, 0x920c0, 0x0f, true, 622), // PM_MRK_DTLB_REF
    EventRow::of(872, 0xd0082, 0x0f, true, 623), // PM_MRK_FPU0_FIN
    EventRow::of(873, 0xd008a, 0x0f, true, 625), // PM_MRK_FPU1_FIN
    EventRow::of(874, 0x2d0030, 0x06, true, 627), // PM_MRK_FPU_FIN
    EventRow::of(875, 0x20001a, 0x02, true, 629), // PM_MRK_FXU_FIN
    EventRow::of(882, 0x20000a, 0x02, true, 630), // PM_MRK_IFU_FIN
    EventRow::of(884, 0x10001a, 0x03, true, 631), // PM_MRK_INST_DISP
    EventRow::of(885, 0x30000a, 0x0c, true, 632), // PM_MRK_INST_FIN
    EventRow::of(886, 0x10001c, 0x01, true, 633), // PM_MRK_INST_ISSUED
    EventRow::of(887, 0x40003e, 0x08, true, 634), // PM_MRK_INST_TIMEO
    EventRow::of(891, 0x200056, 0x02, true, 635), // PM_MRK_LD_MISS_L1
    EventRow::of(900, 0x930e4, 0x0f, true, 636), // PM_MRK_LSU0_REJECT_L2MISS
    EventRow::of(901, 0x930e6, 0x0f, true, 637), // PM_MRK_LSU0_REJECT_LHS
    EventRow::of(902, 0x930e0, 0x0f, true, 638), // PM_MRK_LSU0_REJECT_ULD
    EventRow::of(903, 0x930e2, 0x0f, true, 639), // PM_MRK_LSU0_REJECT_UST
    EventRow::of(909, 0x930ee, 0x0f, true, 640), // PM_MRK_LSU1_REJECT_LHS
    EventRow::of(910, 0x930e8, 0x0f, true, 641), // PM_MRK_LSU1_REJECT_ULD
    EventRow::of(911, 0x930ea, 0x0f, true, 642), // PM_MRK_LSU1_REJECT_UST
    EventRow::of(912, 0x400012, 0x08, true, 643), // PM_MRK_LSU_DERAT_MISS
    EventRow::of(913, 0x40001a, 0x08, true, 644), // PM_MRK_LSU_FIN
    EventRow::of(922, 0x493030, 0x08, true, 645), // PM_MRK_LSU_REJECT_LHS
    EventRow::of(923, 0x193034, 0x09, true, 646), // PM_MRK_LSU_REJECT_ULD
    EventRow::of(924, 0x293034, 0x06, true, 648), // PM_MRK_LSU_REJECT_UST
    EventRow::of(926, 0x412044, 0x08, true, 649), // PM_MRK_PTEG_FROM_DL2L3_MOD
    EventRow::of(927, 0x312044, 0x04, true, 650), // PM_MRK_PTEG_FROM_DL2L3_SHR
    EventRow::of(928, 0x212042, 0x02, true, 651), // PM_MRK_PTEG_FROM_DMEM
    EventRow::of(929, 0x112040, 0x01, true, 652), // PM_MRK_PTEG_FROM_L2
    EventRow::of(930, 0x212040, 0x02, true, 653), // PM_MRK_PTEG_FROM_L21
    EventRow::of(933, 0x312046, 0x04, true, 654), // PM_MRK_PTEG_FROM_L25_MOD
    EventRow::of(934, 0x412046, 0x08, true, 655), // PM_MRK_PTEG_FROM_L25_SHR
    EventRow::of(935, 0x412054, 0x08, true, 656), // PM_MRK_PTEG_FROM_L2MISS
    EventRow::of(936, 0x312040, 0x04, true, 657), // PM_MRK_PTEG_FROM_L3
    EventRow::of(939, 0x112046, 0x01, true, 658), // PM_MRK_PTEG_FROM_L35_MOD
    EventRow::of(940, 0x212046, 0x02, true, 659), // PM_MRK_PTEG_FROM_L35_SHR
    EventRow::of(941, 0x312054, 0x04, true, 660), // PM_MRK_PTEG_FROM_L3MISS
    EventRow::of(942, 0x412042, 0x08, true, 661), // PM_MRK_PTEG_FROM_LMEM
    EventRow::of(943, 0x112042, 0x01, true, 662), // PM_MRK_PTEG_FROM_MEM_DP
    EventRow::of(944, 0x112044, 0x01, true, 663), // PM_MRK_PTEG_FROM_RL2L3_MOD
    EventRow::of(945, 0x212044, 0x02, true, 664), // PM_MRK_PTEG_FROM_RL2L3_SHR
    EventRow::of(946, 0x312042, 0x04, true, 665), // PM_MRK_PTEG_FROM_RMEM
    EventRow::of(949, 0x830e4, 0x0f, true, 666), // PM_MRK_STCX_FAIL
    EventRow::of(950, 0x100006, 0x01, true, 667), // PM_MRK_ST_CMPL
    EventRow::of(951, 0x300006, 0x04, true, 668), // PM_MRK_ST_CMPL_INT
    EventRow::of(952, 0x200006, 0x02, true, 669), // PM_MRK_ST_GPS
    EventRow::of(955, 0x60086, 0x0f, true, 670), // PM_MRK_VMX0_LD_WRBACK
    EventRow::of(956, 0x6008e, 0x0f, true, 671), // PM_MRK_VMX1_LD_WRBACK
    EventRow::of(957, 0x7008c, 0x0f, true, 672), // PM_MRK_VMX_COMPLEX_ISSUED
    EventRow::of(959, 0x70088, 0x0f, false, 673), // PM_MRK_VMX_FLOAT_ISSUED
    EventRow::of(960, 0x7008e, 0x0f, true, 674), // PM_MRK_VMX_PERMUTE_ISSUED
    EventRow::of(961, 0x7008a, 0x0f, false, 675), // PM_MRK_VMX_SIMPLE_ISSUED
    EventRow::of(962, 0xb0088, 0x0f, true, 676), // PM_MRK_VMX_ST_ISSUED
    EventRow::of(972, 0x401e, 0x0f, false, 677), // PM_NOT_LLA_CYC
    EventRow::of(973, 0x40089, 0x0f, false, 677), // PM_NO_ITAG_COUNT
    EventRow::of(974, 0x40088, 0x0f, false, 678), // PM_NO_ITAG_CYC
    EventRow::of(975, 0x200014, 0x02, false, 680), // PM_PMC1_OVERFLOW
    EventRow::of(976, 0x300014, 0x04, false, 680), // PM_PMC2_OVERFLOW
    EventRow::of(977, 0x300020, 0x04, false, 680), // PM_PMC2_REWIND
    EventRow::of(978, 0x100022, 0x01, false, 680), // PM_PMC2_SAVED
    EventRow::of(979, 0x400014, 0x08, false, 680), // PM_PMC3_OVERFLOW
    EventRow::of(980, 0x100014, 0x01, false, 680), // PM_PMC4_OVERFLOW
    EventRow::of(981, 0x100020, 0x01, false, 680), // PM_PMC4_REWIND
    EventRow::of(982, 0x300022, 0x04, false, 680), // PM_PMC4_SAVED
    EventRow::of(983, 0x100024, 0x01, false, 680), // PM_PMC5_OVERFLOW
    EventRow::of(984, 0x300024, 0x04, false, 680), // PM_PMC6_OVERFLOW
    EventRow::of(991, 0x41304c, 0x08, false, 680), // PM_PTEG_FROM_DL2L3_MOD
    EventRow::of(992, 0x31304c, 0x04, false, 681), // PM_PTEG_FROM_DL2L3_SHR
    EventRow::of(993, 0x21304a, 0x02, false, 682), // PM_PTEG_FROM_DMEM
    EventRow::of(994, 0x113048, 0x01, false, 683), // PM_PTEG_FROM_L2
    EventRow::of(995, 0x213048, 0x02, false, 684), // PM_PTEG_FROM_L21
    EventRow::of(998, 0x31304e, 0x04, false, 686), // PM_PTEG_FROM_L25_MOD
    EventRow::of(999, 0x41304e, 0x08, false, 687), // PM_PTEG_FROM_L25_SHR
    EventRow::of(1002, 0x113028, 0x01, false, 688), // PM_PTEG_FROM_L2MISS
    EventRow::of(1003, 0x313048, 0x04, false, 689), // PM_PTEG_FROM_L3
    EventRow::of(1006, 0x11304e, 0x01, false, 690), // PM_PTEG_FROM_L35_MOD
    EventRow::of(1007, 0x21304e, 0x02, false, 691), // PM_PTEG_FROM_L35_SHR
    EventRow::of(1010, 0x313028, 0x04, false, 692), // PM_PTEG_FROM_L3MISS
    EventRow::of(1011, 0x41304a, 0x08, false, 693), // PM_PTEG_FROM_LMEM
    EventRow::of(1012, 0x11304a, 0x01, false, 695), // PM_PTEG_FROM_MEM_DP
    EventRow::of(1013, 0x11304c, 0x01, false, 696), // PM_PTEG_FROM_RL2L3_MOD
    EventRow::of(1014, 0x21304c, 0x02, false, 697), // PM_PTEG_FROM_RL2L3_SHR
    EventRow::of(1015, 0x31304a, 0x04, false, 698), // PM_PTEG_FROM_RMEM
    EventRow::of(1016, 0x130e8, 0x0f, false, 699), // PM_PTEG_RELOAD_VALID
    EventRow::of(1017, 0x10000e, 0x09, false, 700), // PM_PURR
    EventRow::of(1018, 0x10000b, 0x03, false, 701), // PM_RUN_COUNT
    EventRow::of(1019, 0x10000a, 0x23, false, 702), // PM_RUN_CYC
    EventRow::of(1020, 0x500009, 0x10, false, 900), // PM_RUN_INST_CMPL
    EventRow::of(1021, 0x4000f4, 0x08, false, 1098), // PM_RUN_PURR
    EventRow::of(1028, 0x183034, 0x09, false, 1099), // PM_SLB_MISS
    EventRow::of(1042, 0x830e6, 0x0f, false, 1100), // PM_STCX
    EventRow::of(1043, 0x830ec, 0x0f, false, 1102), // PM_STCX_CANCEL
    EventRow::of(1045, 0x830ee, 0x0f, false, 1103), // PM_STCX_FAIL
    EventRow::of(1048, 0x100054, 0x03, false, 1105), // PM_ST_FIN
    EventRow::of(1049, 0x150732, 0x09, false, 1106), // PM_ST_HIT_L2
    EventRow::of(1050, 0x80088, 0x0f, false, 1107), // PM_ST_MISS_L1
    EventRow::of(1051, 0x80086, 0x0f, false, 1111), // PM_ST_REF_L1
    EventRow::of(1052, 0x280038, 0x0a, false, 1114), // PM_ST_REF_L1_BOTH
    EventRow::of(1055, 0x250732, 0x06, false, 1115), // PM_ST_REQ_L2
    EventRow::of(1056, 0x0, 0x0f, false, 1116), // PM_SUSPENDED
    EventRow::of(1057, 0x920cd, 0x0f, false, 1117), // PM_SYNC_COUNT
    EventRow::of(1058, 0x920cc, 0x0f, false, 1121), // PM_SYNC_CYC
    EventRow::of(1060, 0x100026, 0x05, false, 1127), // PM_TB_BIT_TRANS
    EventRow::of(1061, 0x30002a, 0x04, false, 1128), // PM_THERMAL_MAX
    EventRow::of(1064, 0x400005, 0x08, false, 1129), // PM_THRD_BOTH_RUN_COUNT
    EventRow::of(1065, 0x400004, 0x08, false, 1130), // PM_THRD_BOTH_RUN_CYC
    EventRow::of(1066, 0x300026, 0x04, false, 1132), // PM_THRD_CONC_RUN_INST
    EventRow::of(1067, 0x200018, 0x02, false, 1134), // PM_THRD_GRP_CMPL_BOTH_CYC
    EventRow::of(1068, 0x310a0, 0x0f, false, 1135), // PM_THRD_L2MISS
    EventRow::of(1070, 0x400008, 0x08, false, 1136), // PM_THRD_LLA_BOTH_CYC
    EventRow::of(1071, 0x1000fb, 0x01, false, 1138), // PM_THRD_ONE_RUN_COUNT
    EventRow::of(1072, 0x100016, 0x01, false, 1139), // PM_THRD_ONE_RUN_CYC
    EventRow::of(1074, 0x122040, 0x01, false, 1142), // PM_THRD_PRIO_0_CYC
    EventRow::of(1075, 0x222040, 0x02, false, 1143), // PM_THRD_PRIO_1_CYC
    EventRow::of(1077, 0x322040, 0x04, false, 1144), // PM_THRD_PRIO_2_CYC
    EventRow::of(1078, 0x422040, 0x08, false, 1145), // PM_THRD_PRIO_3_CYC
    EventRow::of(1080, 0x422046, 0x08, false, 1146), // PM_THRD_PRIO_4_CYC
    EventRow::of(1081, 0x322046, 0x04, false, 1147), // PM_THRD_PRIO_5_CYC
    EventRow::of(1083, 0x222046, 0x02, false, 1148), // PM_THRD_PRIO_6_CYC
    EventRow::of(1084, 0x122046, 0x01, false, 1149), // PM_THRD_PRIO_7_CYC
    EventRow::of(1085, 0x123040, 0x01, false, 1150), // PM_THRD_PRIO_DIFF_0_CYC
    EventRow::of(1086, 0x223040, 0x02, false, 1151), // PM_THRD_PRIO_DIFF_1or2_CYC
    EventRow::of(1087, 0x323040, 0x04, false, 1152), // PM_THRD_PRIO_DIFF_3or4_CYC
    EventRow::of(1088, 0x423040, 0x08, false, 1153), // PM_THRD_PRIO_DIFF_5or6_CYC
    EventRow::of(1089, 0x223046, 0x02, false, 1154), // PM_THRD_PRIO_DIFF_minus1or2_CYC
    EventRow::of(1090, 0x323046, 0x04, false, 1155), // PM_THRD_PRIO_DIFF_minus3or4_CYC
    EventRow::of(1091, 0x423046, 0x08, false, 1156), // PM_THRD_PRIO_DIFF_minus5or6_CYC
    EventRow::of(1096, 0x310a6, 0x0f, false, 1157), // PM_THRD_SEL_T0
    EventRow::of(1099, 0x300018, 0x04, true, 1158), // PM_THRESH_TIMEO
    EventRow::of(1102, 0x920c8, 0x0f, false, 1159), // PM_TLB_REF
    EventRow::of(1103, 0x60080, 0x0f, false, 1161), // PM_VMX0_INST_ISSUED
    EventRow::of(1104, 0x60082, 0x0f, false, 1162), // PM_VMX0_LD_ISSUED
    EventRow::of(1105, 0x60084, 0x0f, false, 1164), // PM_VMX0_LD_WRBACK
    EventRow::of(1106, 0xb0084, 0x0f, false, 1165), // PM_VMX0_STALL
    EventRow::of(1107, 0x60088, 0x0f, false, 1166), // PM_VMX1_INST_ISSUED
    EventRow::of(1108, 0x6008a, 0x0f, false, 1167), // PM_VMX1_LD_ISSUED
    EventRow::of(1109, 0x6008c, 0x0f, false, 1169), // PM_VMX1_LD_WRBACK
    EventRow::of(1110, 0xb008c, 0x0f, false, 1170), // PM_VMX1_STALL
    EventRow::of(1111, 0x70084, 0x0f, false, 1171), // PM_VMX_COMPLEX_ISSUED
    EventRow::of(1112, 0x70080, 0x0f, false, 1172), // PM_VMX_FLOAT_ISSUED
    EventRow::of(1113, 0xb0082, 0x0f, false, 1173), // PM_VMX_FLOAT_MULTICYCLE
    EventRow::of(1114, 0x70086, 0x0f, false, 1175), // PM_VMX_PERMUTE_ISSUED
    EventRow::of(1115, 0xb008e, 0x0f, false, 1176), // PM_VMX_RESULT_SAT_0_1
    EventRow::of(1116, 0xb0086, 0x0f, false, 1177), // PM_VMX_RESULT_SAT_1
    EventRow::of(1117, 0x70082, 0x0f, false, 1178), // PM_VMX_SIMPLE_ISSUED
    EventRow::of(1118, 0xb0080, 0x0f, false, 1180), // PM_VMX_ST_ISSUED
];

#[rustfmt::skip]
pub static MEMBERS: [Member; 1182] = [
    [55, 0x08], [172, 0x02], // PM_0INST_FETCH
    [172, 0x01], // PM_0INST_FETCH_COUNT
    [54, 0x01], // PM_1PLUS_PPC_CMPL
    [20, 0x01], // PM_1PLUS_PPC_DISP
    [6, 0x04], // PM_BRU_FIN
    [6, 0x08], // PM_BR_MPRED
    [3, 0x04], [5, 0x08], // PM_BR_MPRED_CCACHE
    [2, 0x08], [5, 0x02], // PM_BR_MPRED_COUNT
    [2, 0x02], [5, 0x01], // PM_BR_MPRED_CR
    [3, 0x08], [5, 0x04], // PM_BR_MPRED_TA
    [2, 0x04], [4, 0x01], [6, 0x01], // PM_BR_PRED
    [3, 0x01], [4, 0x04], // PM_BR_PRED_CCACHE
    [2, 0x01], [4, 0x02], // PM_BR_PRED_CR
    [3, 0x02], [4, 0x08], // PM_BR_PRED_LSTACK
    [6, 0x02], // PM_BR_TAKEN
    [0, 0x08], [1, 0x02], [12, 0x04], [13, 0x04], [19, 0x04], [21, 0x04], [45, 0x02], [56, 0x04], // PM_CYC
    [131, 0x04], [132, 0x02], [152, 0x03], [159, 0x01], [162, 0x04], [186, 0x08], [187, 0x08], [188, 0x01], // PM_CYC
    [190, 0x02], [192, 0x08], [194, 0x02], // PM_CYC
    [10, 0x08], // PM_DATA_FROM_DL2L3_MOD
    [13, 0x08], // PM_DATA_FROM_DL2L3_MOD_CYC
    [10, 0x04], [15, 0x04], // PM_DATA_FROM_DL2L3_SHR
    [15, 0x02], // PM_DATA_FROM_DL2L3_SHR_CYC
    [11, 0x02], // PM_DATA_FROM_DMEM
    [14, 0x02], // PM_DATA_FROM_DMEM_CYC
    [7, 0x01], [18, 0x01], [191, 0x01], // PM_DATA_FROM_L2
    [7, 0x02], [19, 0x02], [191, 0x02], // PM_DATA_FROM_L21
    [19, 0x08], // PM_DATA_FROM_L21_CYC
    [9, 0x04], [17, 0x04], [191, 0x04], // PM_DATA_FROM_L25_MOD
    [12, 0x08], // PM_DATA_FROM_L25_MOD_CYC
    [9, 0x08], [191, 0x08], // PM_DATA_FROM_L25_SHR
    [17, 0x02], // PM_DATA_FROM_L25_SHR_CYC
    [7, 0x04], [108, 0x04], // PM_DATA_FROM_L2MISS
    [18, 0x02], // PM_DATA_FROM_L2_CYC
    [8, 0x04], [16, 0x04], [114, 0x04], [115, 0x04], [192, 0x04], // PM_DATA_FROM_L3
    [8, 0x01], [9, 0x01], [15, 0x01], [21, 0x01], [192, 0x01], // PM_DATA_FROM_L35_MOD
    [15, 0x08], [21, 0x08], // PM_DATA_FROM_L35_MOD_CYC
    [8, 0x02], [9, 0x02], [192, 0x02], // PM_DATA_FROM_L35_SHR
    [21, 0x02], // PM_DATA_FROM_L35_SHR_CYC
    [7, 0x08], [8, 0x08], [195, 0x08], // PM_DATA_FROM_L3MISS
    [16, 0x02], // PM_DATA_FROM_L3_CYC
    [11, 0x08], [20, 0x08], // PM_DATA_FROM_LMEM
    [13, 0x02], [20, 0x02], // PM_DATA_FROM_LMEM_CYC
    [11, 0x01], [17, 0x01], // PM_DATA_FROM_MEM_DP
    [17, 0x08], // PM_DATA_FROM_MEM_DP_CYC
    [10, 0x01], [16, 0x01], // PM_DATA_FROM_RL2L3_MOD
    [16, 0x08], // PM_DATA_FROM_RL2L3_MOD_CYC
    [10, 0x02], // PM_DATA_FROM_RL2L3_SHR
    [12, 0x02], // PM_DATA_FROM_RL2L3_SHR_CYC
    [11, 0x04], [14, 0x04], // PM_DATA_FROM_RMEM
    [14, 0x08], // PM_DATA_FROM_RMEM_CYC
    [32, 0x01], // PM_DATA_PTEG_1ST_HALF
    [32, 0x02], // PM_DATA_PTEG_2ND_HALF
    [32, 0x04], // PM_DATA_PTEG_SECONDARY
    [103, 0x08], // PM_DC_INV_L2
    [48, 0x01], // PM_DC_PREF_OUT_OF_STREAMS
    [48, 0x02], // PM_DC_PREF_STREAM_ALLOC
    [134, 0x08], // PM_DERAT_MISS_16G
    [134, 0x04], // PM_DERAT_MISS_16M
    [134, 0x01], // PM_DERAT_MISS_4K
    [134, 0x02], // PM_DERAT_MISS_64K
    [135, 0x08], // PM_DERAT_REF_16G
    [135, 0x04], // PM_DERAT_REF_16M
    [135, 0x01], // PM_DERAT_REF_4K
    [135, 0x02], // PM_DERAT_REF_64K
    [89, 0x01], // PM_DFU_ADD
    [89, 0x02], // PM_DFU_ADD_SHIFTED_BOTH
    [89, 0x04], // PM_DFU_BACK2BACK
    [89, 0x08], // PM_DFU_CONV
    [90, 0x01], // PM_DFU_ENC_BCD_DPD
    [90, 0x02], // PM_DFU_EXP_EQ
    [90, 0x04], // PM_DFU_FIN
    [90, 0x08], // PM_DFU_SUBNORM
    [37, 0x02], [178, 0x02], // PM_DPU_HELD
    [40, 0x04], [44, 0x08], [184, 0x01], [185, 0x01], // PM_DPU_HELD_COMPLETION
    [177, 0x02], // PM_DPU_HELD_COUNT
    [42, 0x08], [184, 0x04], [185, 0x04], // PM_DPU_HELD_CR_LOGICAL
    [37, 0x04], // PM_DPU_HELD_CW
    [37, 0x08], // PM_DPU_HELD_FPQ
    [39, 0x01], [43, 0x08], [44, 0x02], // PM_DPU_HELD_FPU_CR
    [40, 0x01], // PM_DPU_HELD_FP_FX_MULT
    [39, 0x08], // PM_DPU_HELD_FXU_MULTI
    [42, 0x01], // PM_DPU_HELD_FXU_SOPS
    [37, 0x01], [40, 0x08], // PM_DPU_HELD_GPR
    [41, 0x01], // PM_DPU_HELD_INT
    [38, 0x02], [43, 0x01], [44, 0x01], // PM_DPU_HELD_ISYNC
    [39, 0x04], // PM_DPU_HELD_ITLB_ISLB
    [41, 0x04], [76, 0x02], // PM_DPU_HELD_LLA_END
    [39, 0x02], // PM_DPU_HELD_LSU
    [45, 0x08], // PM_DPU_HELD_LSU_SOPS
    [40, 0x02], [44, 0x04], // PM_DPU_HELD_MULT_GPR
    [34, 0x02], [36, 0x02], [185, 0x02], // PM_DPU_HELD_POWER
    [169, 0x02], [184, 0x02], // PM_DPU_HELD_POWER_COUNT
    [41, 0x08], // PM_DPU_HELD_RESTART
    [38, 0x08], [43, 0x04], // PM_DPU_HELD_RU_WQ
    [36, 0x08], // PM_DPU_HELD_SMT
    [42, 0x04], // PM_DPU_HELD_SPR
    [38, 0x04], [43, 0x02], // PM_DPU_HELD_STCX_CR
    [34, 0x01], [36, 0x01], [178, 0x01], // PM_DPU_HELD_THERMAL
    [169, 0x01], [177, 0x01], // PM_DPU_HELD_THERMAL_COUNT
    [42, 0x02], // PM_DPU_HELD_THRD_PRIO
    [38, 0x01], // PM_DPU_HELD_XER
    [41, 0x02], // PM_DPU_HELD_XTHRD
    [35, 0x04], [178, 0x04], // PM_DPU_WT
    [35, 0x08], [178, 0x08], // PM_DPU_WT_BR_MPRED
    [170, 0x08], [177, 0x08], // PM_DPU_WT_BR_MPRED_COUNT
    [170, 0x04], [177, 0x04], // PM_DPU_WT_COUNT
    [35, 0x02], [171, 0x02], // PM_DPU_WT_IC_MISS
    [170, 0x02], [183, 0x02], // PM_DPU_WT_IC_MISS_COUNT
    [57, 0x02], [58, 0x02], // PM_DSLB_MISS
    [55, 0x01], // PM_EE_OFF_EXT_INT
    [55, 0x02], // PM_EXT_INT
    [93, 0x04], // PM_FAB_ADDR_COLLISION
    [91, 0x01], [93, 0x01], // PM_FAB_CMD_ISSUED
    [91, 0x02], [93, 0x02], // PM_FAB_CMD_RETRIED
    [91, 0x04], // PM_FAB_DCLAIM
    [91, 0x08], // PM_FAB_DMA
    [93, 0x08], // PM_FAB_MMIO
    [92, 0x01], // PM_FAB_NODE_PUMP
    [92, 0x02], // PM_FAB_RETRY_NODE_PUMP
    [92, 0x04], // PM_FAB_RETRY_SYS_PUMP
    [92, 0x08], // PM_FAB_SYS_PUMP
    [19, 0x01], [49, 0x01], // PM_FLUSH
    [49, 0x02], // PM_FLUSH_ASYNC
    [49, 0x04], // PM_FLUSH_FPU
    [49, 0x08], // PM_FLUSH_FXU
    [119, 0x01], // PM_FPU0_1FLOP
    [120, 0x04], // PM_FPU0_DENORM
    [122, 0x01], // PM_FPU0_FCONV
    [121, 0x02], [122, 0x08], // PM_FPU0_FEST
    [121, 0x01], // PM_FPU0_FIN
    [120, 0x01], // PM_FPU0_FLOP
    [119, 0x02], // PM_FPU0_FMA
    [121, 0x04], // PM_FPU0_FPSCR
    [122, 0x02], // PM_FPU0_FRSP
    [119, 0x04], // PM_FPU0_FSQRT_FDIV
    [120, 0x02], // PM_FPU0_FXDIV
    [121, 0x08], // PM_FPU0_FXMULT
    [120, 0x08], // PM_FPU0_SINGLE
    [119, 0x08], // PM_FPU0_STF
    [122, 0x04], // PM_FPU0_ST_FOLDED
    [123, 0x01], // PM_FPU1_1FLOP
    [124, 0x04], // PM_FPU1_DENORM
    [126, 0x01], // PM_FPU1_FCONV
    [125, 0x02], [126, 0x08], // PM_FPU1_FEST
    [125, 0x01], // PM_FPU1_FIN
    [124, 0x01], // PM_FPU1_FLOP
    [123, 0x02], // PM_FPU1_FMA
    [125, 0x04], // PM_FPU1_FPSCR
    [126, 0x02], // PM_FPU1_FRSP
    [123, 0x04], // PM_FPU1_FSQRT_FDIV
    [124, 0x02], // PM_FPU1_FXDIV
    [125, 0x08], // PM_FPU1_FXMULT
    [124, 0x08], // PM_FPU1_SINGLE
    [123, 0x08], // PM_FPU1_STF
    [126, 0x04], // PM_FPU1_ST_FOLDED
    [127, 0x01], [186, 0x01], [193, 0x01], // PM_FPU_1FLOP
    [129, 0x02], // PM_FPU_DENORM
    [130, 0x01], // PM_FPU_FCONV
    [130, 0x08], // PM_FPU_FEST
    [128, 0x01], [190, 0x01], // PM_FPU_FIN
    [127, 0x08], // PM_FPU_FLOP
    [127, 0x02], [186, 0x02], [193, 0x02], // PM_FPU_FMA
    [128, 0x04], // PM_FPU_FPSCR
    [128, 0x02], [130, 0x02], // PM_FPU_FRSP
    [127, 0x04], [186, 0x04], // PM_FPU_FSQRT_FDIV
    [129, 0x01], // PM_FPU_FXDIV
    [128, 0x08], // PM_FPU_FXMULT
    [116, 0x01], // PM_FPU_ISSUE_0
    [116, 0x02], // PM_FPU_ISSUE_1
    [116, 0x04], // PM_FPU_ISSUE_2
    [117, 0x04], [118, 0x04], // PM_FPU_ISSUE_DIV_SQRT_OVERLAP
    [117, 0x01], // PM_FPU_ISSUE_OOO
    [118, 0x02], // PM_FPU_ISSUE_STALL_FPR
    [117, 0x08], [118, 0x08], // PM_FPU_ISSUE_STALL_ST
    [118, 0x01], // PM_FPU_ISSUE_STALL_THRD
    [116, 0x08], // PM_FPU_ISSUE_STEERING
    [117, 0x02], // PM_FPU_ISSUE_ST_FOLDED
    [129, 0x08], // PM_FPU_SINGLE
    [129, 0x04], [187, 0x04], [193, 0x04], // PM_FPU_STF
    [130, 0x04], // PM_FPU_ST_FOLDED
    [34, 0x04], [169, 0x04], // PM_FREQ_DOWN
    [34, 0x08], [169, 0x08], // PM_FREQ_UP
    [82, 0x04], // PM_FXU0_BUSY_FXU1_IDLE
    [83, 0x04], [190, 0x04], // PM_FXU0_FIN
    [82, 0x08], // PM_FXU1_BUSY_FXU0_IDLE
    [83, 0x08], [190, 0x08], // PM_FXU1_FIN
    [82, 0x02], // PM_FXU_BUSY
    [82, 0x01], // PM_FXU_IDLE
    [83, 0x01], // PM_FXU_PIPELINED_MULT_DIV
    [168, 0x02], [179, 0x02], // PM_GCT_EMPTY_COUNT
    [77, 0x02], [180, 0x02], // PM_GCT_EMPTY_CYC
    [168, 0x04], [174, 0x01], // PM_GCT_FULL_COUNT
    [77, 0x04], [174, 0x02], // PM_GCT_FULL_CYC
    [168, 0x01], [179, 0x01], // PM_GCT_NOSLOT_COUNT
    [77, 0x01], [180, 0x01], // PM_GCT_NOSLOT_CYC
    [98, 0x02], // PM_GXI_ADDR_CYC_BUSY
    [97, 0x08], [98, 0x01], [99, 0x02], // PM_GXI_CYC_BUSY
    [98, 0x04], // PM_GXI_DATA_CYC_BUSY
    [97, 0x02], // PM_GXO_ADDR_CYC_BUSY
    [97, 0x01], [98, 0x08], [99, 0x01], // PM_GXO_CYC_BUSY
    [97, 0x04], // PM_GXO_DATA_CYC_BUSY
    [99, 0x04], // PM_GX_DMA_READ
    [99, 0x08], // PM_GX_DMA_WRITE
    [175, 0x02], // PM_HV_COUNT
    [54, 0x02], [176, 0x02], // PM_HV_CYC
    [172, 0x04], // PM_IBUF_FULL_COUNT
    [48, 0x08], [172, 0x08], // PM_IBUF_FULL_CYC
    [113, 0x01], // PM_IC_DEMAND_L2_BHT_REDIRECT
    [113, 0x02], // PM_IC_DEMAND_L2_BR_REDIRECT
    [103, 0x04], // PM_IC_INV_L2
    [50, 0x02], // PM_IC_PREF_REQ
    [50, 0x08], // PM_IC_PREF_WRITE
    [50, 0x04], // PM_IC_RELOAD_SHR
    [50, 0x01], // PM_IC_REQ
    [58, 0x04], // PM_IERAT_MISS
    [136, 0x01], // PM_IERAT_MISS_16G
    [136, 0x02], // PM_IERAT_MISS_16M
    [136, 0x08], // PM_IERAT_MISS_4K
    [136, 0x04], // PM_IERAT_MISS_64K
    [83, 0x02], // PM_IFU_FIN
    [0, 0x02], [13, 0x01], [14, 0x01], [56, 0x08], [131, 0x08], [132, 0x08], [137, 0x08], [138, 0x01], // PM_INST_CMPL
    [139, 0x08], [140, 0x02], [141, 0x08], [142, 0x04], [143, 0x08], [144, 0x04], [145, 0x08], [146, 0x08], // PM_INST_CMPL
    [147, 0x08], [148, 0x08], [149, 0x08], [150, 0x04], [151, 0x04], [152, 0x04], [153, 0x08], [154, 0x08], // PM_INST_CMPL
    [155, 0x01], [156, 0x04], [157, 0x02], [158, 0x02], [159, 0x08], [160, 0x08], [161, 0x08], [162, 0x08], // PM_INST_CMPL
    [163, 0x08], [164, 0x08], [165, 0x08], [187, 0x01], [188, 0x08], [189, 0x01], [195, 0x01], [196, 0x04], // PM_INST_CMPL
    [197, 0x04], // PM_INST_CMPL
    [0, 0x04], [18, 0x04], [20, 0x04], [76, 0x04], [189, 0x02], // PM_INST_DISP
    [76, 0x01], // PM_INST_DISP_LLA
    [77, 0x08], [168, 0x08], // PM_INST_FETCH_CYC
    [24, 0x08], // PM_INST_FROM_DL2L3_MOD
    [24, 0x04], // PM_INST_FROM_DL2L3_SHR
    [25, 0x02], // PM_INST_FROM_DMEM
    [100, 0x01], // PM_INST_FROM_L1
    [22, 0x01], [26, 0x01], // PM_INST_FROM_L2
    [22, 0x02], [26, 0x02], // PM_INST_FROM_L21
    [22, 0x04], // PM_INST_FROM_L25_MOD
    [23, 0x08], // PM_INST_FROM_L25_SHR
    [22, 0x08], [26, 0x08], // PM_INST_FROM_L2MISS
    [23, 0x04], // PM_INST_FROM_L3
    [23, 0x01], // PM_INST_FROM_L35_MOD
    [23, 0x02], // PM_INST_FROM_L35_SHR
    [26, 0x04], [195, 0x04], // PM_INST_FROM_L3MISS
    [25, 0x08], // PM_INST_FROM_LMEM
    [25, 0x01], // PM_INST_FROM_MEM_DP
    [24, 0x01], // PM_INST_FROM_RL2L3_MOD
    [24, 0x02], // PM_INST_FROM_RL2L3_SHR
    [25, 0x04], // PM_INST_FROM_RMEM
    [100, 0x08], // PM_INST_IMC_MATCH_CMPL
    [33, 0x01], // PM_INST_PTEG_1ST_HALF
    [33, 0x02], // PM_INST_PTEG_2ND_HALF
    [33, 0x04], // PM_INST_PTEG_SECONDARY
    [173, 0x04], // PM_INST_TABLEWALK_COUNT
    [33, 0x08], [173, 0x08], // PM_INST_TABLEWALK_CYC
    [57, 0x01], [58, 0x01], // PM_ISLB_MISS
    [57, 0x08], // PM_ITLB_REF
    [18, 0x08], // PM_L1_DCACHE_RELOAD_VALID
    [35, 0x01], [170, 0x01], // PM_L1_ICACHE_MISS
    [48, 0x04], // PM_L1_PREF
    [100, 0x02], // PM_L1_WRITE_CYC
    [109, 0x01], // PM_L2SA_CASTOUT_MOD
    [109, 0x02], // PM_L2SA_CASTOUT_SHR
    [110, 0x02], // PM_L2SA_DC_INV
    [110, 0x01], // PM_L2SA_IC_INV
    [111, 0x02], // PM_L2SA_LD_HIT
    [105, 0x02], // PM_L2SA_LD_MISS_DATA
    [106, 0x02], // PM_L2SA_LD_MISS_INST
    [111, 0x01], // PM_L2SA_LD_REQ
    [105, 0x01], // PM_L2SA_LD_REQ_DATA
    [106, 0x01], // PM_L2SA_LD_REQ_INST
    [108, 0x01], // PM_L2SA_MISS
    [112, 0x02], // PM_L2SA_ST_HIT
    [107, 0x02], // PM_L2SA_ST_MISS
    [107, 0x01], [112, 0x01], // PM_L2SA_ST_REQ
    [109, 0x04], // PM_L2SB_CASTOUT_MOD
    [109, 0x08], // PM_L2SB_CASTOUT_SHR
    [110, 0x08], // PM_L2SB_DC_INV
    [110, 0x04], // PM_L2SB_IC_INV
    [111, 0x08], // PM_L2SB_LD_HIT
    [105, 0x08], // PM_L2SB_LD_MISS_DATA
    [106, 0x08], // PM_L2SB_LD_MISS_INST
    [111, 0x04], // PM_L2SB_LD_REQ
    [105, 0x04], // PM_L2SB_LD_REQ_DATA
    [106, 0x04], // PM_L2SB_LD_REQ_INST
    [108, 0x08], // PM_L2SB_MISS
    [112, 0x08], // PM_L2SB_ST_HIT
    [107, 0x08], // PM_L2SB_ST_MISS
    [107, 0x04], [112, 0x04], // PM_L2SB_ST_REQ
    [103, 0x01], // PM_L2_CASTOUT_MOD
    [103, 0x02], // PM_L2_CASTOUT_SHR
    [101, 0x02], // PM_L2_LD_MISS_DATA
    [102, 0x02], // PM_L2_LD_MISS_INST
    [101, 0x01], // PM_L2_LD_REQ_DATA
    [102, 0x01], // PM_L2_LD_REQ_INST
    [102, 0x04], [108, 0x02], [195, 0x02], // PM_L2_MISS
    [102, 0x08], [113, 0x08], // PM_L2_PREF_LD
    [113, 0x04], // PM_L2_PREF_ST
    [101, 0x08], // PM_L2_ST_MISS_DATA
    [101, 0x04], // PM_L2_ST_REQ_DATA
    [114, 0x02], // PM_L3SA_HIT
    [114, 0x08], // PM_L3SA_MISS
    [114, 0x01], // PM_L3SA_REF
    [115, 0x02], // PM_L3SB_HIT
    [115, 0x08], // PM_L3SB_MISS
    [115, 0x01], // PM_L3SB_REF
    [51, 0x08], [52, 0x01], // PM_LARX
    [52, 0x02], // PM_LARX_L1HIT
    [104, 0x02], // PM_LD_HIT_L2
    [47, 0x08], [133, 0x04], [166, 0x05], [171, 0x01], [183, 0x04], [188, 0x02], [193, 0x08], [194, 0x01], // PM_LD_MISS_L1
    [12, 0x01], [133, 0x01], // PM_LD_MISS_L1_CYC
    [46, 0x02], [47, 0x02], [183, 0x08], [189, 0x04], // PM_LD_REF_L1
    [46, 0x01], // PM_LD_REF_L1_BOTH
    [104, 0x01], // PM_LD_REQ_L2
    [171, 0x04], // PM_LLA_COUNT
    [171, 0x08], // PM_LLA_CYC
    [69, 0x02], [71, 0x02], // PM_LSU0_DERAT_MISS
    [72, 0x04], // PM_LSU0_LDF
    [73, 0x01], // PM_LSU0_NCLD
    [73, 0x02], // PM_LSU0_NCST
    [66, 0x01], [70, 0x02], // PM_LSU0_REJECT
    [66, 0x02], [71, 0x01], // PM_LSU0_REJECT_DERAT_MPRED
    [67, 0x01], // PM_LSU0_REJECT_EXTERN
    [74, 0x08], [167, 0x08], // PM_LSU0_REJECT_L2MISS
    [67, 0x02], // PM_LSU0_REJECT_L2_CORR
    [69, 0x01], // PM_LSU0_REJECT_LHS
    [68, 0x01], // PM_LSU0_REJECT_NO_SCRATCH
    [68, 0x02], // PM_LSU0_REJECT_PARTIAL_SECTOR
    [64, 0x01], // PM_LSU0_REJECT_SET_MPRED
    [70, 0x01], // PM_LSU0_REJECT_STQ_FULL
    [63, 0x04], [65, 0x01], // PM_LSU0_REJECT_ULD
    [62, 0x04], [65, 0x04], // PM_LSU0_REJECT_UST
    [69, 0x08], [71, 0x08], // PM_LSU1_DERAT_MISS
    [72, 0x08], // PM_LSU1_LDF
    [66, 0x04], [70, 0x08], // PM_LSU1_REJECT
    [71, 0x04], // PM_LSU1_REJECT_DERAT_MPRED
    [67, 0x04], // PM_LSU1_REJECT_EXTERN
    [67, 0x08], // PM_LSU1_REJECT_L2_CORR
    [69, 0x04], // PM_LSU1_REJECT_LHS
    [66, 0x08], [68, 0x04], // PM_LSU1_REJECT_NO_SCRATCH
    [68, 0x08], // PM_LSU1_REJECT_PARTIAL_SECTOR
    [64, 0x02], // PM_LSU1_REJECT_SET_MPRED
    [70, 0x04], // PM_LSU1_REJECT_STQ_FULL
    [63, 0x08], [65, 0x08], // PM_LSU1_REJECT_ULD
    [62, 0x08], [65, 0x02], // PM_LSU1_REJECT_UST
    [73, 0x08], // PM_LSU_BOTH_BUS
    [75, 0x02], [133, 0x02], [166, 0x0a], [181, 0x08], // PM_LSU_DERAT_MISS
    [75, 0x01], [133, 0x08], [182, 0x08], // PM_LSU_DERAT_MISS_CYC
    [75, 0x04], // PM_LSU_FLUSH_ALIGN
    [75, 0x08], // PM_LSU_FLUSH_DSI
    [72, 0x02], [187, 0x02], [194, 0x04], // PM_LSU_LDF
    [72, 0x01], // PM_LSU_LDF_BOTH
    [74, 0x01], [167, 0x01], // PM_LSU_LMQ_FULL_CYC
    [167, 0x04], [179, 0x04], // PM_LSU_LMQ_SRQ_EMPTY_BOTH_COUNT
    [74, 0x04], [180, 0x04], // PM_LSU_LMQ_SRQ_EMPTY_BOTH_CYC
    [167, 0x02], [181, 0x02], // PM_LSU_LMQ_SRQ_EMPTY_COUNT
    [74, 0x02], [182, 0x02], // PM_LSU_LMQ_SRQ_EMPTY_CYC
    [59, 0x08], // PM_LSU_REJECT
    [59, 0x02], // PM_LSU_REJECT_DERAT_MPRED
    [60, 0x04], // PM_LSU_REJECT_EXTERN
    [59, 0x04], // PM_LSU_REJECT_FAST
    [59, 0x01], // PM_LSU_REJECT_L2_CORR
    [60, 0x01], // PM_LSU_REJECT_LHS
    [60, 0x02], // PM_LSU_REJECT_LHS_BOTH
    [61, 0x04], // PM_LSU_REJECT_NO_SCRATCH
    [61, 0x08], // PM_LSU_REJECT_PARTIAL_SECTOR
    [64, 0x04], // PM_LSU_REJECT_SET_MPRED
    [61, 0x02], // PM_LSU_REJECT_SLOW
    [60, 0x08], // PM_LSU_REJECT_STEAL
    [61, 0x01], // PM_LSU_REJECT_STQ_FULL
    [63, 0x01], // PM_LSU_REJECT_ULD
    [63, 0x02], // PM_LSU_REJECT_ULD_BOTH
    [62, 0x02], // PM_LSU_REJECT_UST
    [62, 0x01], // PM_LSU_REJECT_UST_BOTH
    [179, 0x08], // PM_LSU_SRQ_EMPTY_COUNT
    [64, 0x08], [180, 0x08], // PM_LSU_SRQ_EMPTY_CYC
    [73, 0x04], // PM_LSU_ST_CHAINED
    [45, 0x01], // PM_LWSYNC
    [95, 0x04], // PM_MEM0_DP_CL_WR_GLOB
    [95, 0x08], // PM_MEM0_DP_CL_WR_LOC
    [95, 0x01], // PM_MEM0_DP_RQ_GLOB_LOC
    [95, 0x02], // PM_MEM0_DP_RQ_LOC_GLOB
    [96, 0x04], // PM_MEM1_DP_CL_WR_GLOB
    [96, 0x08], // PM_MEM1_DP_CL_WR_LOC
    [96, 0x01], // PM_MEM1_DP_RQ_GLOB_LOC
    [96, 0x02], // PM_MEM1_DP_RQ_LOC_GLOB
    [94, 0x04], // PM_MEM_DP_CL_WR_GLOB
    [94, 0x08], // PM_MEM_DP_CL_WR_LOC
    [94, 0x01], // PM_MEM_DP_RQ_GLOB_LOC
    [94, 0x02], // PM_MEM_DP_RQ_LOC_GLOB
    [137, 0x04], // PM_MRK_BR_MPRED
    [137, 0x01], // PM_MRK_BR_TAKEN
    [138, 0x08], // PM_MRK_DATA_FROM_DL2L3_MOD
    [138, 0x04], // PM_MRK_DATA_FROM_DL2L3_SHR
    [138, 0x02], // PM_MRK_DATA_FROM_DMEM
    [139, 0x01], // PM_MRK_DATA_FROM_L2
    [139, 0x02], // PM_MRK_DATA_FROM_L21
    [139, 0x04], // PM_MRK_DATA_FROM_L25_MOD
    [140, 0x08], // PM_MRK_DATA_FROM_L25_SHR
    [140, 0x01], // PM_MRK_DATA_FROM_L2MISS
    [140, 0x04], // PM_MRK_DATA_FROM_L3
    [141, 0x01], // PM_MRK_DATA_FROM_L35_MOD
    [141, 0x02], // PM_MRK_DATA_FROM_L35_SHR
    [141, 0x04], // PM_MRK_DATA_FROM_L3MISS
    [142, 0x08], // PM_MRK_DATA_FROM_LMEM
    [142, 0x01], // PM_MRK_DATA_FROM_MEM_DP
    [143, 0x01], // PM_MRK_DATA_FROM_RL2L3_MOD
    [142, 0x02], [143, 0x02], // PM_MRK_DATA_FROM_RL2L3_SHR
    [143, 0x04], // PM_MRK_DATA_FROM_RMEM
    [197, 0x08], // PM_MRK_DERAT_MISS_16G
    [165, 0x04], // PM_MRK_DERAT_MISS_16M
    [165, 0x02], [197, 0x02], // PM_MRK_DERAT_MISS_4K
    [165, 0x01], [197, 0x01], // PM_MRK_DERAT_MISS_64K
    [196, 0x08], // PM_MRK_DERAT_REF_16G
    [164, 0x04], // PM_MRK_DERAT_REF_16M
    [164, 0x02], [196, 0x02], // PM_MRK_DERAT_REF_4K
    [164, 0x01], [196, 0x01], // PM_MRK_DERAT_REF_64K
    [149, 0x04], // PM_MRK_DFU_FIN
    [161, 0x04], // PM_MRK_DTLB_REF
    [148, 0x01], [163, 0x01], // PM_MRK_FPU0_FIN
    [148, 0x02], [163, 0x04], // PM_MRK_FPU1_FIN
    [148, 0x04], [163, 0x02], // PM_MRK_FPU_FIN
    [149, 0x02], // PM_MRK_FXU_FIN
    [150, 0x02], // PM_MRK_IFU_FIN
    [147, 0x02], // PM_MRK_INST_DISP
    [147, 0x04], // PM_MRK_INST_FIN
    [147, 0x01], // PM_MRK_INST_ISSUED
    [150, 0x08], // PM_MRK_INST_TIMEO
    [137, 0x02], // PM_MRK_LD_MISS_L1
    [151, 0x02], // PM_MRK_LSU0_REJECT_L2MISS
    [145, 0x01], // PM_MRK_LSU0_REJECT_LHS
    [145, 0x02], // PM_MRK_LSU0_REJECT_ULD
    [145, 0x04], // PM_MRK_LSU0_REJECT_UST
    [146, 0x01], // PM_MRK_LSU1_REJECT_LHS
    [146, 0x02], // PM_MRK_LSU1_REJECT_ULD
    [146, 0x04], // PM_MRK_LSU1_REJECT_UST
    [151, 0x08], // PM_MRK_LSU_DERAT_MISS
    [152, 0x08], // PM_MRK_LSU_FIN
    [144, 0x08], // PM_MRK_LSU_REJECT_LHS
    [144, 0x01], [149, 0x01], // PM_MRK_LSU_REJECT_ULD
    [144, 0x02], // PM_MRK_LSU_REJECT_UST
    [155, 0x08], // PM_MRK_PTEG_FROM_DL2L3_MOD
    [154, 0x04], // PM_MRK_PTEG_FROM_DL2L3_SHR
    [154, 0x02], // PM_MRK_PTEG_FROM_DMEM
    [154, 0x01], // PM_MRK_PTEG_FROM_L2
    [155, 0x02], // PM_MRK_PTEG_FROM_L21
    [155, 0x04], // PM_MRK_PTEG_FROM_L25_MOD
    [156, 0x08], // PM_MRK_PTEG_FROM_L25_SHR
    [157, 0x08], // PM_MRK_PTEG_FROM_L2MISS
    [157, 0x04], // PM_MRK_PTEG_FROM_L3
    [156, 0x01], // PM_MRK_PTEG_FROM_L35_MOD
    [156, 0x02], // PM_MRK_PTEG_FROM_L35_SHR
    [158, 0x04], // PM_MRK_PTEG_FROM_L3MISS
    [158, 0x08], // PM_MRK_PTEG_FROM_LMEM
    [157, 0x01], // PM_MRK_PTEG_FROM_MEM_DP
    [158, 0x01], // PM_MRK_PTEG_FROM_RL2L3_MOD
    [159, 0x02], // PM_MRK_PTEG_FROM_RL2L3_SHR
    [159, 0x04], // PM_MRK_PTEG_FROM_RMEM
    [150, 0x01], // PM_MRK_STCX_FAIL
    [153, 0x01], // PM_MRK_ST_CMPL
    [153, 0x04], // PM_MRK_ST_CMPL_INT
    [153, 0x02], // PM_MRK_ST_GPS
    [161, 0x01], // PM_MRK_VMX0_LD_WRBACK
    [161, 0x02], // PM_MRK_VMX1_LD_WRBACK
    [160, 0x01], // PM_MRK_VMX_COMPLEX_ISSUED
    [160, 0x02], // PM_MRK_VMX_FLOAT_ISSUED
    [160, 0x04], // PM_MRK_VMX_PERMUTE_ISSUED
    [162, 0x01], // PM_MRK_VMX_SIMPLE_ISSUED
    [151, 0x01], // PM_MRK_VMX_ST_ISSUED
    [174, 0x04], // PM_NO_ITAG_COUNT
    [100, 0x04], [174, 0x08], // PM_NO_ITAG_CYC
    [28, 0x08], // PM_PTEG_FROM_DL2L3_MOD
    [31, 0x04], // PM_PTEG_FROM_DL2L3_SHR
    [30, 0x02], // PM_PTEG_FROM_DMEM
    [27, 0x01], // PM_PTEG_FROM_L2
    [27, 0x02], [28, 0x02], // PM_PTEG_FROM_L21
    [27, 0x04], // PM_PTEG_FROM_L25_MOD
    [27, 0x08], // PM_PTEG_FROM_L25_SHR
    [28, 0x01], // PM_PTEG_FROM_L2MISS
    [28, 0x04], // PM_PTEG_FROM_L3
    [29, 0x01], // PM_PTEG_FROM_L35_MOD
    [29, 0x02], // PM_PTEG_FROM_L35_SHR
    [29, 0x04], // PM_PTEG_FROM_L3MISS
    [29, 0x08], [30, 0x08], // PM_PTEG_FROM_LMEM
    [30, 0x01], // PM_PTEG_FROM_MEM_DP
    [31, 0x01], // PM_PTEG_FROM_RL2L3_MOD
    [31, 0x02], // PM_PTEG_FROM_RL2L3_SHR
    [30, 0x04], // PM_PTEG_FROM_RMEM
    [31, 0x08], // PM_PTEG_RELOAD_VALID
    [131, 0x01], // PM_PURR
    [173, 0x01], // PM_RUN_COUNT
    [0, 0x21], [1, 0x20], [2, 0x20], [3, 0x20], [4, 0x20], [5, 0x20], [6, 0x20], [7, 0x20], // PM_RUN_CYC
    [8, 0x20], [9, 0x20], [10, 0x20], [11, 0x20], [12, 0x20], [13, 0x20], [14, 0x20], [15, 0x20], // PM_RUN_CYC
    [16, 0x20], [17, 0x20], [18, 0x20], [19, 0x20], [20, 0x20], [21, 0x20], [22, 0x20], [23, 0x20], // PM_RUN_CYC
    [24, 0x20], [25, 0x20], [26, 0x20], [27, 0x20], [28, 0x20], [29, 0x20], [30, 0x20], [31, 0x20], // PM_RUN_CYC
    [32, 0x20], [33, 0x20], [34, 0x20], [35, 0x20], [36, 0x20], [37, 0x20], [38, 0x20], [39, 0x20], // PM_RUN_CYC
    [40, 0x20], [41, 0x20], [42, 0x20], [43, 0x20], [44, 0x20], [45, 0x20], [46, 0x20], [47, 0x20], // PM_RUN_CYC
    [48, 0x20], [49, 0x20], [50, 0x20], [51, 0x20], [52, 0x20], [53, 0x20], [54, 0x20], [55, 0x20], // PM_RUN_CYC
    [56, 0x20], [57, 0x20], [58, 0x20], [59, 0x20], [60, 0x20], [61, 0x20], [62, 0x20], [63, 0x20], // PM_RUN_CYC
    [64, 0x20], [65, 0x20], [66, 0x20], [67, 0x20], [68, 0x20], [69, 0x20], [70, 0x20], [71, 0x20], // PM_RUN_CYC
    [72, 0x20], [73, 0x20], [74, 0x20], [75, 0x20], [76, 0x20], [77, 0x20], [78, 0x20], [79, 0x20], // PM_RUN_CYC
    [80, 0x20], [81, 0x20], [82, 0x20], [83, 0x20], [84, 0x20], [85, 0x20], [86, 0x20], [87, 0x20], // PM_RUN_CYC
    [88, 0x20], [89, 0x20], [90, 0x20], [91, 0x20], [92, 0x20], [93, 0x20], [94, 0x20], [95, 0x20], // PM_RUN_CYC
    [96, 0x20], [97, 0x20], [98, 0x20], [99, 0x20], [100, 0x20], [101, 0x20], [102, 0x20], [103, 0x20], // PM_RUN_CYC
    [104, 0x20], [105, 0x20], [106, 0x20], [107, 0x20], [108, 0x20], [109, 0x20], [110, 0x20], [111, 0x20], // PM_RUN_CYC
    [112, 0x20], [113, 0x20], [114, 0x20], [115, 0x20], [116, 0x20], [117, 0x20], [118, 0x20], [119, 0x20], // PM_RUN_CYC
    [120, 0x20], [121, 0x20], [122, 0x20], [123, 0x20], [124, 0x20], [125, 0x20], [126, 0x20], [127, 0x20], // PM_RUN_CYC
    [128, 0x20], [129, 0x20], [130, 0x20], [131, 0x22], [132, 0x20], [133, 0x20], [134, 0x20], [135, 0x20], // PM_RUN_CYC
    [136, 0x20], [137, 0x20], [138, 0x20], [139, 0x20], [140, 0x20], [141, 0x20], [142, 0x20], [143, 0x20], // PM_RUN_CYC
    [144, 0x20], [145, 0x20], [146, 0x20], [147, 0x20], [148, 0x20], [149, 0x20], [150, 0x20], [151, 0x20], // PM_RUN_CYC
    [152, 0x20], [153, 0x20], [154, 0x20], [155, 0x20], [156, 0x20], [157, 0x20], [158, 0x20], [159, 0x20], // PM_RUN_CYC
    [160, 0x20], [161, 0x20], [162, 0x20], [163, 0x20], [164, 0x20], [165, 0x20], [166, 0x20], [167, 0x20], // PM_RUN_CYC
    [168, 0x20], [169, 0x20], [170, 0x20], [171, 0x20], [172, 0x20], [173, 0x22], [174, 0x20], [175, 0x20], // PM_RUN_CYC
    [176, 0x20], [177, 0x20], [178, 0x20], [179, 0x20], [180, 0x20], [181, 0x20], [182, 0x20], [183, 0x20], // PM_RUN_CYC
    [184, 0x20], [185, 0x20], [186, 0x20], [187, 0x20], [188, 0x20], [189, 0x20], [190, 0x20], [191, 0x20], // PM_RUN_CYC
    [192, 0x20], [193, 0x20], [194, 0x20], [195, 0x20], [196, 0x20], [197, 0x20], // PM_RUN_CYC
    [0, 0x10], [1, 0x10], [2, 0x10], [3, 0x10], [4, 0x10], [5, 0x10], [6, 0x10], [7, 0x10], // PM_RUN_INST_CMPL
    [8, 0x10], [9, 0x10], [10, 0x10], [11, 0x10], [12, 0x10], [13, 0x10], [14, 0x10], [15, 0x10], // PM_RUN_INST_CMPL
    [16, 0x10], [17, 0x10], [18, 0x10], [19, 0x10], [20, 0x10], [21, 0x10], [22, 0x10], [23, 0x10], // PM_RUN_INST_CMPL
    [24, 0x10], [25, 0x10], [26, 0x10], [27, 0x10], [28, 0x10], [29, 0x10], [30, 0x10], [31, 0x10], // PM_RUN_INST_CMPL
    [32, 0x10], [33, 0x10], [34, 0x10], [35, 0x10], [36, 0x10], [37, 0x10], [38, 0x10], [39, 0x10], // PM_RUN_INST_CMPL
    [40, 0x10], [41, 0x10], [42, 0x10], [43, 0x10], [44, 0x10], [45, 0x10], [46, 0x10], [47, 0x10], // PM_RUN_INST_CMPL
    [48, 0x10], [49, 0x10], [50, 0x10], [51, 0x10], [52, 0x10], [53, 0x10], [54, 0x10], [55, 0x10], // PM_RUN_INST_CMPL
    [56, 0x10], [57, 0x10], [58, 0x10], [59, 0x10], [60, 0x10], [61, 0x10], [62, 0x10], [63, 0x10], // PM_RUN_INST_CMPL
    [64, 0x10], [65, 0x10], [66, 0x10], [67, 0x10], [68, 0x10], [69, 0x10], [70, 0x10], [71, 0x10], // PM_RUN_INST_CMPL
    [72, 0x10], [73, 0x10], [74, 0x10], [75, 0x10], [76, 0x10], [77, 0x10], [78, 0x10], [79, 0x10], // PM_RUN_INST_CMPL
    [80, 0x10], [81, 0x10], [82, 0x10], [83, 0x10], [84, 0x10], [85, 0x10], [86, 0x10], [87, 0x10], // PM_RUN_INST_CMPL
    [88, 0x10], [89, 0x10], [90, 0x10], [91, 0x10], [92, 0x10], [93, 0x10], [94, 0x10], [95, 0x10], // PM_RUN_INST_CMPL
    [96, 0x10], [97, 0x10], [98, 0x10], [99, 0x10], [100, 0x10], [101, 0x10], [102, 0x10], [103, 0x10], // PM_RUN_INST_CMPL
    [104, 0x10], [105, 0x10], [106, 0x10], [107, 0x10], [108, 0x10], [109, 0x10], [110, 0x10], [111, 0x10], // PM_RUN_INST_CMPL
    [112, 0x10], [113, 0x10], [114, 0x10], [115, 0x10], [116, 0x10], [117, 0x10], [118, 0x10], [119, 0x10], // PM_RUN_INST_CMPL
    [120, 0x10], [121, 0x10], [122, 0x10], [123, 0x10], [124, 0x10], [125, 0x10], [126, 0x10], [127, 0x10], // PM_RUN_INST_CMPL
    [128, 0x10], [129, 0x10], [130, 0x10], [131, 0x10], [132, 0x10], [133, 0x10], [134, 0x10], [135, 0x10], // PM_RUN_INST_CMPL
    [136, 0x10], [137, 0x10], [138, 0x10], [139, 0x10], [140, 0x10], [141, 0x10], [142, 0x10], [143, 0x10], // PM_RUN_INST_CMPL
    [144, 0x10], [145, 0x10], [146, 0x10], [147, 0x10], [148, 0x10], [149, 0x10], [150, 0x10], [151, 0x10], // PM_RUN_INST_CMPL
    [152, 0x10], [153, 0x10], [154, 0x10], [155, 0x10], [156, 0x10], [157, 0x10], [158, 0x10], [159, 0x10], // PM_RUN_INST_CMPL
    [160, 0x10], [161, 0x10], [162, 0x10], [163, 0x10], [164, 0x10], [165, 0x10], [166, 0x10], [167, 0x10], // PM_RUN_INST_CMPL
    [168, 0x10], [169, 0x10], [170, 0x10], [171, 0x10], [172, 0x10], [173, 0x10], [174, 0x10], [175, 0x10], // PM_RUN_INST_CMPL
    [176, 0x10], [177, 0x10], [178, 0x10], [179, 0x10], [180, 0x10], [181, 0x10], [182, 0x10], [183, 0x10], // PM_RUN_INST_CMPL
    [184, 0x10], [185, 0x10], [186, 0x10], [187, 0x10], [188, 0x10], [189, 0x10], [190, 0x10], [191, 0x10], // PM_RUN_INST_CMPL
    [192, 0x10], [193, 0x10], [194, 0x10], [195, 0x10], [196, 0x10], [197, 0x10], // PM_RUN_INST_CMPL
    [1, 0x08], // PM_RUN_PURR
    [58, 0x08], // PM_SLB_MISS
    [51, 0x01], [52, 0x04], // PM_STCX
    [51, 0x02], // PM_STCX_CANCEL
    [51, 0x04], [52, 0x08], // PM_STCX_FAIL
    [56, 0x01], // PM_ST_FIN
    [104, 0x08], // PM_ST_HIT_L2
    [47, 0x04], [183, 0x01], [188, 0x04], [194, 0x08], // PM_ST_MISS_L1
    [46, 0x04], [47, 0x01], [189, 0x08], // PM_ST_REF_L1
    [46, 0x08], // PM_ST_REF_L1_BOTH
    [104, 0x04], // PM_ST_REQ_L2
    [132, 0x01], // PM_SUSPENDED
    [175, 0x04], [176, 0x04], [181, 0x01], [182, 0x04], // PM_SYNC_COUNT
    [45, 0x04], [132, 0x04], [175, 0x08], [176, 0x08], [181, 0x04], [182, 0x01], // PM_SYNC_CYC
    [55, 0x04], // PM_TB_BIT_TRANS
    [36, 0x04], // PM_THERMAL_MAX
    [184, 0x08], // PM_THRD_BOTH_RUN_COUNT
    [53, 0x08], [185, 0x08], // PM_THRD_BOTH_RUN_CYC
    [1, 0x04], [53, 0x04], // PM_THRD_CONC_RUN_INST
    [53, 0x02], // PM_THRD_GRP_CMPL_BOTH_CYC
    [56, 0x02], // PM_THRD_L2MISS
    [54, 0x08], [76, 0x08], // PM_THRD_LLA_BOTH_CYC
    [175, 0x01], // PM_THRD_ONE_RUN_COUNT
    [1, 0x01], [53, 0x01], [176, 0x01], // PM_THRD_ONE_RUN_CYC
    [78, 0x01], // PM_THRD_PRIO_0_CYC
    [78, 0x02], // PM_THRD_PRIO_1_CYC
    [78, 0x04], // PM_THRD_PRIO_2_CYC
    [78, 0x08], // PM_THRD_PRIO_3_CYC
    [79, 0x08], // PM_THRD_PRIO_4_CYC
    [79, 0x04], // PM_THRD_PRIO_5_CYC
    [79, 0x02], // PM_THRD_PRIO_6_CYC
    [79, 0x01], // PM_THRD_PRIO_7_CYC
    [80, 0x01], // PM_THRD_PRIO_DIFF_0_CYC
    [80, 0x02], // PM_THRD_PRIO_DIFF_1or2_CYC
    [80, 0x04], // PM_THRD_PRIO_DIFF_3or4_CYC
    [80, 0x08], // PM_THRD_PRIO_DIFF_5or6_CYC
    [81, 0x02], // PM_THRD_PRIO_DIFF_minus1or2_CYC
    [81, 0x04], // PM_THRD_PRIO_DIFF_minus3or4_CYC
    [81, 0x08], // PM_THRD_PRIO_DIFF_minus5or6_CYC
    [81, 0x01], // PM_THRD_SEL_T0
    [54, 0x04], // PM_THRESH_TIMEO
    [32, 0x08], [57, 0x04], // PM_TLB_REF
    [85, 0x01], // PM_VMX0_INST_ISSUED
    [85, 0x04], [86, 0x01], // PM_VMX0_LD_ISSUED
    [86, 0x02], // PM_VMX0_LD_WRBACK
    [88, 0x02], // PM_VMX0_STALL
    [85, 0x02], // PM_VMX1_INST_ISSUED
    [85, 0x08], [86, 0x04], // PM_VMX1_LD_ISSUED
    [86, 0x08], // PM_VMX1_LD_WRBACK
    [88, 0x04], // PM_VMX1_STALL
    [84, 0x01], // PM_VMX_COMPLEX_ISSUED
    [84, 0x02], // PM_VMX_FLOAT_ISSUED
    [87, 0x01], [88, 0x08], // PM_VMX_FLOAT_MULTICYCLE
    [84, 0x08], // PM_VMX_PERMUTE_ISSUED
    [87, 0x02], // PM_VMX_RESULT_SAT_0_1
    [87, 0x04], // PM_VMX_RESULT_SAT_1
    [84, 0x04], [162, 0x02], // PM_VMX_SIMPLE_ISSUED
    [87, 0x08], [88, 0x01], // PM_VMX_ST_ISSUED
];

#[rustfmt::skip]
pub static GROUPS: [GroupRow; 198] = [
    GroupRow::of(0, 7577, 0x0, 0xa02121e, 0x0), // pm_utilization
    GroupRow::of(1, 7592, 0x0, 0xfa1ef4f4, 0x0), // pm_utilization_capacity
    GroupRow::of(2, 821, 0x0, 0x4000000a2a8808a, 0x0), // pm_branch
    GroupRow::of(3, 842, 0x0, 0x4000000a4a68e8c, 0x0), // pm_branch2
    GroupRow::of(4, 853, 0x0, 0x4000000a0a28486, 0x0), // pm_branch3
    GroupRow::of(5, 864, 0x0, 0x4000000a8aa8c8e, 0x0), // pm_branch4
    GroupRow::of(6, 875, 0x0, 0x4040000a052c652, 0x0), // pm_branch5
    GroupRow::of(7, 1900, 0x0, 0x58585656, 0x0), // pm_dsource
    GroupRow::of(8, 2001, 0x0, 0x5a5a5856, 0x0), // pm_dsource2
    GroupRow::of(9, 2013, 0x0, 0x5a5a5a5a, 0x0), // pm_dsource3
    GroupRow::of(10, 2025, 0x0, 0x5c5c5c5c, 0x0), // pm_dsource4
    GroupRow::of(11, 2037, 0x0, 0x5e5e5e5e, 0x0), // pm_dsource5
    GroupRow::of(12, 1717, 0x0, 0xc281e24, 0x0), // pm_dlatencies
    GroupRow::of(13, 1762, 0x0, 0x22c1e2a, 0x0), // pm_dlatencies2
    GroupRow::of(14, 1777, 0x0, 0x22e5e2c, 0x0), // pm_dlatencies3
    GroupRow::of(15, 1792, 0x0, 0x5a2a5c26, 0x0), // pm_dlatencies4
    GroupRow::of(16, 1807, 0x0, 0x5c225828, 0x0), // pm_dlatencies5
    GroupRow::of(17, 1822, 0x0, 0x5e245a2e, 0x0), // pm_dlatencies6
    GroupRow::of(18, 1837, 0x0, 0x5820120e, 0x0), // pm_dlatencies7
    GroupRow::of(19, 1852, 0x0, 0x10581e20, 0x0), // pm_dlatencies8
    GroupRow::of(20, 1867, 0x0, 0x122c125e, 0x0), // pm_dlatencies9
    GroupRow::of(21, 1746, 0x0, 0x5a261e26, 0x0), // pm_dlatencies10
    GroupRow::of(22, 3982, 0x0, 0x40000040404654, 0x0), // pm_isource
    GroupRow::of(23, 4057, 0x0, 0x40000046464046, 0x0), // pm_isource2
    GroupRow::of(24, 4069, 0x0, 0x40000044444444, 0x0), // pm_isource3
    GroupRow::of(25, 4081, 0x0, 0x40000042424242, 0x0), // pm_isource4
    GroupRow::of(26, 4093, 0x0, 0x40000040405454, 0x0), // pm_isource5
    GroupRow::of(27, 6732, 0x0, 0x1000048484e4e, 0x0), // pm_pteg
    GroupRow::of(28, 6779, 0x0, 0x100002848484c, 0x0), // pm_pteg2
    GroupRow::of(29, 6788, 0x0, 0x100004e4e284a, 0x0), // pm_pteg3
    GroupRow::of(30, 6797, 0x0, 0x100004a4a4a4a, 0x0), // pm_pteg4
    GroupRow::of(31, 6806, 0x0, 0x100004c4c4cc8, 0x0), // pm_pteg5
    GroupRow::of(32, 1368, 0x0, 0x9900000a0a284e8, 0x0), // pm_data_tablewalk
    GroupRow::of(33, 3956, 0x0, 0x9900000a8aa8cea, 0x0), // pm_inst_tablewalk
    GroupRow::of(34, 3322, 0x0, 0x2a3c3c3c, 0x0), // pm_freq
    GroupRow::of(35, 1660, 0x0, 0x560c040c, 0x0), // pm_disp_wait
    GroupRow::of(36, 1521, 0x0, 0x200000002a3c2aa2, 0x0), // pm_disp_held
    GroupRow::of(37, 1548, 0x0, 0x200000008004a4a6, 0x0), // pm_disp_held2
    GroupRow::of(38, 1562, 0x0, 0x20000000888aacae, 0x0), // pm_disp_held3
    GroupRow::of(39, 1576, 0x0, 0x2000000a0a28486, 0x0), // pm_disp_held4
    GroupRow::of(40, 1590, 0x0, 0x22000000a8aa8ca0, 0x0), // pm_disp_held5
    GroupRow::of(41, 1604, 0x0, 0x33000000a882a4a6, 0x0), // pm_disp_held6
    GroupRow::of(42, 1618, 0x0, 0x30000000888aacae, 0x0), // pm_disp_held7
    GroupRow::of(43, 1632, 0x0, 0x220000008a8cae80, 0x0), // pm_disp_held8
    GroupRow::of(44, 1646, 0x0, 0x220000008aa08a8c, 0x0), // pm_disp_held9
    GroupRow::of(45, 7473, 0x0, 0x38900000ae1eeca0, 0x0), // pm_sync
    GroupRow::of(46, 113, 0x0, 0x80000000368aa63a, 0x0), // pm_L1_ref
    GroupRow::of(47, 91, 0x0, 0x800000003230a8a0, 0x0), // pm_L1_ldst
    GroupRow::of(48, 7415, 0x0, 0x48000000a0a284a4, 0x0), // pm_streams
    GroupRow::of(49, 2919, 0x0, 0x22000010caccca, 0x0), // pm_flush
    GroupRow::of(50, 6655, 0x0, 0x400400008a8caec0, 0x0), // pm_prefetch
    GroupRow::of(51, 7407, 0x0, 0x80000e6ecceca, 0x0), // pm_stcx
    GroupRow::of(52, 4473, 0x0, 0x80000eae2c6ce, 0x0), // pm_larx
    GroupRow::of(53, 7481, 0x0, 0x16182604, 0x0), // pm_thread_cyc
    GroupRow::of(54, 5396, 0x0, 0x4161808, 0x1), // pm_misc
    GroupRow::of(55, 5433, 0x0, 0x40020000eef8f8a0, 0x0), // pm_misc2
    GroupRow::of(56, 5442, 0x0, 0x300000054a01e02, 0x0), // pm_misc3
    GroupRow::of(57, 7557, 0x0, 0x980000e0e8e8e2, 0x0), // pm_tlb_slb
    GroupRow::of(58, 7184, 0x0, 0x480001e0e8ee32, 0x0), // pm_slb_miss
    GroupRow::of(59, 6937, 0x0, 0xaa00000034303e30, 0x0), // pm_rejects
    GroupRow::of(60, 6960, 0x0, 0x9a000000323830ac, 0x0), // pm_rejects2
    GroupRow::of(61, 6972, 0x0, 0xaa000000303e3234, 0x0), // pm_rejects3
    GroupRow::of(62, 6984, 0x0, 0x900000003630a2aa, 0x0), // pm_rejects4
    GroupRow::of(63, 6996, 0x0, 0x900000003036a0a8, 0x0), // pm_rejects5
    GroupRow::of(64, 7008, 0x0, 0xa0000000848c341c, 0x0), // pm_rejects6
    GroupRow::of(65, 7020, 0x0, 0x90000000808aa2a8, 0x0), // pm_rejects_unit
    GroupRow::of(66, 7036, 0x0, 0xaa000000a6828e8a, 0x0), // pm_rejects_unit2
    GroupRow::of(67, 7053, 0x0, 0xa000000a4a08c88, 0x0), // pm_rejects_unit3
    GroupRow::of(68, 7070, 0x0, 0xaa000000a2868aae, 0x0), // pm_rejects_unit4
    GroupRow::of(69, 7087, 0x0, 0x9900000086a6ae8e, 0x0), // pm_rejects_unit5
    GroupRow::of(70, 7104, 0x0, 0xaa00000080a6a88e, 0x0), // pm_rejects_unit6
    GroupRow::of(71, 7121, 0x0, 0xa900000082a6aa8e, 0x0), // pm_rejects_unit7
    GroupRow::of(72, 4481, 0x0, 0x800000003832a4ac, 0x0), // pm_ldf
    GroupRow::of(73, 4949, 0x0, 0x8800000caccee8a, 0x0), // pm_lsu_misc
    GroupRow::of(74, 4870, 0x0, 0x98000000ac1c1ca4, 0x0), // pm_lsu_lmq
    GroupRow::of(75, 4716, 0x0, 0x200000fc0eecee, 0x0), // pm_lsu_flush_derat_miss
    GroupRow::of(76, 4495, 0x0, 0x33000000a2841208, 0x0), // pm_lla
    GroupRow::of(77, 3413, 0x0, 0x404000000808a6e8, 0x0), // pm_gct
    GroupRow::of(78, 7218, 0x0, 0x20000040404040, 0x0), // pm_smt_priorities
    GroupRow::of(79, 7255, 0x0, 0x20000046464646, 0x0), // pm_smt_priorities2
    GroupRow::of(80, 7274, 0x0, 0x2000040404040, 0x0), // pm_smt_priorities3
    GroupRow::of(81, 7293, 0x0, 0x3020000a6464646, 0x0), // pm_smt_priorities4
    GroupRow::of(82, 3361, 0x0, 0x50505050, 0x0), // pm_fxu
    GroupRow::of(83, 3376, 0x0, 0x2040000aee41616, 0x0), // pm_fxu2
    GroupRow::of(84, 7616, 0x0, 0x700000008480a2a6, 0x0), // pm_vmx
    GroupRow::of(85, 7623, 0x0, 0x600000008088a2aa, 0x0), // pm_vmx2
    GroupRow::of(86, 7631, 0x0, 0x600000008284aaac, 0x0), // pm_vmx3
    GroupRow::of(87, 7639, 0x0, 0xb0000000828ea6a0, 0x0), // pm_vmx4
    GroupRow::of(88, 7647, 0x0, 0xb00000008084aca2, 0x0), // pm_vmx5
    GroupRow::of(89, 1477, 0x0, 0xe00000008c88a2ae, 0x0), // pm_dfu
    GroupRow::of(90, 1484, 0x0, 0xe00000008a84a0a6, 0x0), // pm_dfu2
    GroupRow::of(91, 2820, 0x0, 0x500020003030a4ac, 0x0), // pm_fab
    GroupRow::of(92, 2827, 0x0, 0x50002000888aa2a0, 0x0), // pm_fab2
    GroupRow::of(93, 2835, 0x0, 0x500020003030aea6, 0x0), // pm_fab3
    GroupRow::of(94, 5338, 0x0, 0x5000400030303434, 0x0), // pm_mem_dblpump
    GroupRow::of(95, 5306, 0x0, 0x500040008082a4a6, 0x0), // pm_mem0_dblpump
    GroupRow::of(96, 5322, 0x0, 0x50004000888aacae, 0x0), // pm_mem1_dblpump
    GroupRow::of(97, 3619, 0x0, 0x500060008082a4a6, 0x0), // pm_gxo
    GroupRow::of(98, 3612, 0x0, 0x500060008688aaa0, 0x0), // pm_gxi
    GroupRow::of(99, 3602, 0x0, 0x500060008086acae, 0x0), // pm_gx_dma
    GroupRow::of(100, 102, 0x0, 0x4004000082e2a80a, 0x0), // pm_L1_misc
    GroupRow::of(101, 452, 0x0, 0x5000800030303434, 0x0), // pm_L2_data
    GroupRow::of(102, 506, 0x0, 0x5800a00030303486, 0x0), // pm_L2_ld_inst
    GroupRow::of(103, 353, 0x0, 0x5000c00030303434, 0x0), // pm_L2_castout_invalidate
    GroupRow::of(104, 601, 0x0, 0x5000e00030303434, 0x0), // pm_L2_ldst_reqhit
    GroupRow::of(105, 486, 0x0, 0x500080008082a8aa, 0x0), // pm_L2_ld_data_slice
    GroupRow::of(106, 520, 0x0, 0x5000a0008082a8aa, 0x0), // pm_L2_ld_inst_slice
    GroupRow::of(107, 658, 0x0, 0x500080008486acae, 0x0), // pm_L2_st_slice
    GroupRow::of(108, 673, 0x0, 0x5000a000843256ac, 0x0), // pm_L2miss_slice
    GroupRow::of(109, 432, 0x0, 0x5000c0008082a8aa, 0x0), // pm_L2_castout_slice
    GroupRow::of(110, 463, 0x0, 0x5000c0008486acae, 0x0), // pm_L2_invalidate_slice
    GroupRow::of(111, 540, 0x0, 0x5000e0008082a8aa, 0x0), // pm_L2_ld_reqhit_slice
    GroupRow::of(112, 636, 0x0, 0x5000e0008486acae, 0x0), // pm_L2_st_reqhit_slice
    GroupRow::of(113, 619, 0x0, 0x8400000cacc8886, 0x0), // pm_L2_redir_pref
    GroupRow::of(114, 777, 0x0, 0x50000000303058a4, 0x0), // pm_L3_SliceA
    GroupRow::of(115, 790, 0x0, 0x50000000888a58ac, 0x0), // pm_L3_SliceB
    GroupRow::of(116, 3230, 0x0, 0x300000c6c8eae4, 0x0), // pm_fpu_issue
    GroupRow::of(117, 3243, 0x0, 0x300000c0c2ecee, 0x0), // pm_fpu_issue2
    GroupRow::of(118, 3257, 0x0, 0x330000e0e2ecee, 0x0), // pm_fpu_issue3
    GroupRow::of(119, 2948, 0x0, 0xcc0000008082a484, 0x0), // pm_fpu0_flop
    GroupRow::of(120, 2961, 0x0, 0xcc00000086a08286, 0x0), // pm_fpu0_misc
    GroupRow::of(121, 2974, 0x0, 0xdd00000080a6a4a6, 0x0), // pm_fpu0_misc2
    GroupRow::of(122, 2988, 0x0, 0xd000000a0a28486, 0x0), // pm_fpu0_misc3
    GroupRow::of(123, 3037, 0x0, 0xcc000000888aac8c, 0x0), // pm_fpu1_flop
    GroupRow::of(124, 3050, 0x0, 0xcc0000008ea88a8e, 0x0), // pm_fpu1_misc
    GroupRow::of(125, 3063, 0x0, 0xdd00000088aeacae, 0x0), // pm_fpu1_misc2
    GroupRow::of(126, 3077, 0x0, 0xd000000a8aa8c8e, 0x0), // pm_fpu1_misc3
    GroupRow::of(127, 3218, 0x0, 0xc000000030303434, 0x0), // pm_fpu_flop
    GroupRow::of(128, 3271, 0x0, 0xdd00000030343434, 0x0), // pm_fpu_misc
    GroupRow::of(129, 3283, 0x0, 0xc00000034343030, 0x0), // pm_fpu_misc2
    GroupRow::of(130, 3296, 0x0, 0xd00000034343030, 0x0), // pm_fpu_misc3
    GroupRow::of(131, 6915, 0x0, 0xef41e02, 0x0), // pm_purr
    GroupRow::of(132, 7462, 0x0, 0x900000001eec02, 0x0), // pm_suspend
    GroupRow::of(133, 1386, 0x0, 0xc0e0c06, 0x0), // pm_dcache
    GroupRow::of(134, 1420, 0x0, 0x90000f40404040, 0x0), // pm_derat_miss
    GroupRow::of(135, 1464, 0x0, 0x80000f40404040, 0x0), // pm_derat_ref
    GroupRow::of(136, 3935, 0x0, 0x90000f46464646, 0x0), // pm_ierat_miss
    GroupRow::of(137, 5621, 0x0, 0x52565202, 0x1), // pm_mrk_br
    GroupRow::of(138, 5722, 0x0, 0x24a4c4c, 0x1), // pm_mrk_dsource
    GroupRow::of(139, 5787, 0x0, 0x48484e02, 0x1), // pm_mrk_dsource2
    GroupRow::of(140, 5803, 0x0, 0x2802484e, 0x1), // pm_mrk_dsource3
    GroupRow::of(141, 5819, 0x0, 0x4e4e2802, 0x1), // pm_mrk_dsource4
    GroupRow::of(142, 5835, 0x0, 0x4a4c024a, 0x1), // pm_mrk_dsource5
    GroupRow::of(143, 5851, 0x0, 0x4c4c4a02, 0x1), // pm_mrk_dsource6
    GroupRow::of(144, 6360, 0x0, 0x9000d34340230, 0x1), // pm_mrk_rejects
    GroupRow::of(145, 6375, 0x0, 0x90000e6e0c202, 0x1), // pm_mrk_rejects2
    GroupRow::of(146, 6391, 0x0, 0x90000eee8ca02, 0x1), // pm_mrk_rejects3
    GroupRow::of(147, 6048, 0x0, 0x1c100a02, 0x1), // pm_mrk_inst
    GroupRow::of(148, 6009, 0x0, 0xd0000000828a1a02, 0x1), // pm_mrk_fpu_fin
    GroupRow::of(149, 6137, 0x0, 0x90008341a0802, 0x1), // pm_mrk_misc
    GroupRow::of(150, 6162, 0x0, 0x80000e40a023e, 0x1), // pm_mrk_misc2
    GroupRow::of(151, 6175, 0x0, 0xb009000088e40212, 0x1), // pm_mrk_misc3
    GroupRow::of(152, 6188, 0x0, 0x1e1e021a, 0x1), // pm_mrk_misc4
    GroupRow::of(153, 6407, 0x0, 0x6060602, 0x1), // pm_mrk_st
    GroupRow::of(154, 6270, 0x0, 0x10000040424402, 0x1), // pm_mrk_pteg
    GroupRow::of(155, 6295, 0x0, 0x10000002404644, 0x1), // pm_mrk_pteg2
    GroupRow::of(156, 6308, 0x0, 0x10000046460246, 0x1), // pm_mrk_pteg3
    GroupRow::of(157, 6321, 0x0, 0x10000042024054, 0x1), // pm_mrk_pteg4
    GroupRow::of(158, 6334, 0x0, 0x10000044025442, 0x1), // pm_mrk_pteg5
    GroupRow::of(159, 6347, 0x0, 0x1000001e444202, 0x1), // pm_mrk_pteg6
    GroupRow::of(160, 6433, 0x0, 0x700000008c88ae02, 0x1), // pm_mrk_vmx
    GroupRow::of(161, 6444, 0x0, 0x60900000868ee002, 0x1), // pm_mrk_vmx2
    GroupRow::of(162, 6456, 0x0, 0x700000008a821e02, 0x1), // pm_mrk_vmx3
    GroupRow::of(163, 5999, 0x0, 0xd00000008230aa02, 0x1), // pm_mrk_fp
    GroupRow::of(164, 5687, 0x0, 0x80000044444402, 0x1), // pm_mrk_derat_ref
    GroupRow::of(165, 5631, 0x0, 0x90000044444402, 0x1), // pm_mrk_derat_miss
    GroupRow::of(166, 1396, 0x0, 0xd0e0c07, 0x0), // pm_dcache_edge
    GroupRow::of(167, 4881, 0x0, 0x98000000ac1d1da4, 0x0), // pm_lsu_lmq_edge
    GroupRow::of(168, 3436, 0x0, 0x404000000909a7e8, 0x0), // pm_gct_edge
    GroupRow::of(169, 3348, 0x0, 0x2b3d3c3c, 0x0), // pm_freq_edge
    GroupRow::of(170, 1673, 0x0, 0x560d050d, 0x0), // pm_disp_wait_edge
    GroupRow::of(171, 2169, 0x0, 0x6300d0c1f1e, 0x0), // pm_edge1
    GroupRow::of(172, 2188, 0x0, 0x400000008180a5a4, 0x0), // pm_edge2
    GroupRow::of(173, 2197, 0x0, 0x9000000bf4ebea, 0x0), // pm_edge3
    GroupRow::of(174, 2206, 0x0, 0x400000008786a9a8, 0x0), // pm_edge4
    GroupRow::of(175, 2215, 0x0, 0x900000fb17edec, 0x0), // pm_edge5
    GroupRow::of(176, 6498, 0x0, 0x900000fa16edec, 0x0), // pm_noedge5
    GroupRow::of(177, 2224, 0x0, 0x2b05050d, 0x0), // pm_edge6
    GroupRow::of(178, 6509, 0x0, 0x2a04040c, 0x0), // pm_noedge6
    GroupRow::of(179, 2233, 0x0, 0x9091d1d, 0x0), // pm_edge7
    GroupRow::of(180, 6520, 0x0, 0x8081c1c, 0x0), // pm_noedge7
    GroupRow::of(181, 2242, 0x0, 0x900000cd1dec07, 0x0), // pm_edge8
    GroupRow::of(182, 6531, 0x0, 0x900000cc1ced06, 0x0), // pm_noedge8
    GroupRow::of(183, 2251, 0x0, 0x80000000880d0ca2, 0x0), // pm_edge9
    GroupRow::of(184, 2178, 0x0, 0x32000000ac3dae05, 0x0), // pm_edge10
    GroupRow::of(185, 6486, 0x0, 0x32000000ac3cae04, 0x0), // pm_noedge10
    GroupRow::of(186, 3626, 0x0, 0xc00000003030341e, 0x0), // pm_hpm1
    GroupRow::of(187, 3643, 0x0, 0x8c0000000232301e, 0x0), // pm_hpm2
    GroupRow::of(188, 3651, 0x0, 0x800000001e80f002, 0x0), // pm_hpm3
    GroupRow::of(189, 3659, 0x0, 0x800000000212a234, 0x0), // pm_hpm4
    GroupRow::of(190, 3667, 0x0, 0xd0000000301e1616, 0x0), // pm_hpm5
    GroupRow::of(191, 3675, 0x0, 0x58585a5a, 0x0), // pm_hpm6
    GroupRow::of(192, 3683, 0x0, 0x5a5a581e, 0x0), // pm_hpm7
    GroupRow::of(193, 3691, 0x0, 0xcc000000303030f0, 0x0), // pm_hpm8
    GroupRow::of(194, 3699, 0x0, 0x80000000801e34a8, 0x0), // pm_hpm9
    GroupRow::of(195, 3634, 0x0, 0x5040a00002325456, 0x0), // pm_hpm10
    GroupRow::of(196, 5704, 0x0, 0x80000044440244, 0x1), // pm_mrk_derat_ref2
    GroupRow::of(197, 5668, 0x0, 0x90000044440244, 0x1), // pm_mrk_derat_miss2
];

#[rustfmt::skip]
pub static PRESET_EVENTS: [EventRow; 15] = [
    EventRow::of(1, 0x40080, 0x0f, false, 0), // PM_0INST_FETCH
    EventRow::of(20, 0x400052, 0x08, false, 2), // PM_BR_MPRED
    EventRow::of(27, 0x410a0, 0x0f, false, 3), // PM_BR_PRED
    EventRow::of(57, 0x1e, 0x0f, false, 6), // PM_CYC
    EventRow::of(277, 0x1c0032, 0x09, false, 19), // PM_FPU_FLOP
    EventRow::of(278, 0x2c0030, 0x02, false, 20), // PM_FPU_FMA
    EventRow::of(284, 0x2c0032, 0x06, false, 23), // PM_FPU_FSQRT_FDIV
    EventRow::of(381, 0x420ce, 0x0f, false, 25), // PM_IERAT_MISS
    EventRow::of(391, 0x2, 0x0f, false, 26), // PM_INST_CMPL
    EventRow::of(455, 0x100056, 0x03, false, 37), // PM_L1_ICACHE_MISS
    EventRow::of(620, 0x80080, 0x0f, false, 38), // PM_LD_MISS_L1
    EventRow::of(624, 0x80082, 0x0f, false, 45), // PM_LD_REF_L1
    EventRow::of(702, 0x20000e, 0x0a, false, 49), // PM_LSU_DERAT_MISS
    EventRow::of(1019, 0x10000a, 0x23, false, 52), // PM_RUN_CYC
    EventRow::of(1050, 0x80088, 0x0f, false, 82), // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_MEMBERS: [Member; 86] = [
    [10, 0x08], [22, 0x02], // PM_0INST_FETCH
    [4, 0x08], // PM_BR_MPRED
    [2, 0x04], [3, 0x01], [4, 0x01], // PM_BR_PRED
    [0, 0x08], [1, 0x02], [5, 0x04], [6, 0x04], [11, 0x04], [15, 0x04], [16, 0x02], [19, 0x03], // PM_CYC
    [20, 0x01], [24, 0x08], [25, 0x08], [26, 0x01], [29, 0x02], // PM_CYC
    [14, 0x08], // PM_FPU_FLOP
    [14, 0x02], [24, 0x02], [28, 0x02], // PM_FPU_FMA
    [14, 0x04], [24, 0x04], // PM_FPU_FSQRT_FDIV
    [12, 0x04], // PM_IERAT_MISS
    [0, 0x02], [6, 0x01], [11, 0x08], [15, 0x08], [16, 0x08], [18, 0x04], [19, 0x04], [20, 0x08], // PM_INST_CMPL
    [25, 0x01], [26, 0x08], [27, 0x01], // PM_INST_CMPL
    [7, 0x01], // PM_L1_ICACHE_MISS
    [9, 0x08], [17, 0x04], [21, 0x05], [23, 0x04], [26, 0x02], [28, 0x08], [29, 0x01], // PM_LD_MISS_L1
    [8, 0x02], [9, 0x02], [23, 0x08], [27, 0x04], // PM_LD_REF_L1
    [13, 0x02], [17, 0x02], [21, 0x0a], // PM_LSU_DERAT_MISS
    [0, 0x21], [1, 0x20], [2, 0x20], [3, 0x20], [4, 0x20], [5, 0x20], [6, 0x20], [7, 0x20], // PM_RUN_CYC
    [8, 0x20], [9, 0x20], [10, 0x20], [11, 0x20], [12, 0x20], [13, 0x20], [14, 0x20], [15, 0x22], // PM_RUN_CYC
    [16, 0x20], [17, 0x20], [18, 0x20], [19, 0x20], [20, 0x20], [21, 0x20], [22, 0x20], [23, 0x20], // PM_RUN_CYC
    [24, 0x20], [25, 0x20], [26, 0x20], [27, 0x20], [28, 0x20], [29, 0x20], // PM_RUN_CYC
    [9, 0x04], [23, 0x01], [26, 0x04], [29, 0x08], // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_GROUPS: [GroupRow; 30] = [
    GroupRow::of(0, 7577, 0x0, 0xa02121e, 0x0), // pm_utilization
    GroupRow::of(1, 7592, 0x0, 0xfa1ef4f4, 0x0), // pm_utilization_capacity
    GroupRow::of(2, 821, 0x0, 0x4000000a2a8808a, 0x0), // pm_branch
    GroupRow::of(4, 853, 0x0, 0x4000000a0a28486, 0x0), // pm_branch3
    GroupRow::of(6, 875, 0x0, 0x4040000a052c652, 0x0), // pm_branch5
    GroupRow::of(12, 1717, 0x0, 0xc281e24, 0x0), // pm_dlatencies
    GroupRow::of(13, 1762, 0x0, 0x22c1e2a, 0x0), // pm_dlatencies2
    GroupRow::of(35, 1660, 0x0, 0x560c040c, 0x0), // pm_disp_wait
    GroupRow::of(46, 113, 0x0, 0x80000000368aa63a, 0x0), // pm_L1_ref
    GroupRow::of(47, 91, 0x0, 0x800000003230a8a0, 0x0), // pm_L1_ldst
    GroupRow::of(55, 5433, 0x0, 0x40020000eef8f8a0, 0x0), // pm_misc2
    GroupRow::of(56, 5442, 0x0, 0x300000054a01e02, 0x0), // pm_misc3
    GroupRow::of(58, 7184, 0x0, 0x480001e0e8ee32, 0x0), // pm_slb_miss
    GroupRow::of(75, 4716, 0x0, 0x200000fc0eecee, 0x0), // pm_lsu_flush_derat_miss
    GroupRow::of(127, 3218, 0x0, 0xc000000030303434, 0x0), // pm_fpu_flop
    GroupRow::of(131, 6915, 0x0, 0xef41e02, 0x0), // pm_purr
    GroupRow::of(132, 7462, 0x0, 0x900000001eec02, 0x0), // pm_suspend
    GroupRow::of(133, 1386, 0x0, 0xc0e0c06, 0x0), // pm_dcache
    GroupRow::of(142, 5835, 0x0, 0x4a4c024a, 0x1), // pm_mrk_dsource5
    GroupRow::of(152, 6188, 0x0, 0x1e1e021a, 0x1), // pm_mrk_misc4
    GroupRow::of(159, 6347, 0x0, 0x1000001e444202, 0x1), // pm_mrk_pteg6
    GroupRow::of(166, 1396, 0x0, 0xd0e0c07, 0x0), // pm_dcache_edge
    GroupRow::of(172, 2188, 0x0, 0x400000008180a5a4, 0x0), // pm_edge2
    GroupRow::of(183, 2251, 0x0, 0x80000000880d0ca2, 0x0), // pm_edge9
    GroupRow::of(186, 3626, 0x0, 0xc00000003030341e, 0x0), // pm_hpm1
    GroupRow::of(187, 3643, 0x0, 0x8c0000000232301e, 0x0), // pm_hpm2
    GroupRow::of(188, 3651, 0x0, 0x800000001e80f002, 0x0), // pm_hpm3
    GroupRow::of(189, 3659, 0x0, 0x800000000212a234, 0x0), // pm_hpm4
    GroupRow::of(193, 3691, 0x0, 0xcc000000303030f0, 0x0), // pm_hpm8
    GroupRow::of(194, 3699, 0x0, 0x80000000801e34a8, 0x0), // pm_hpm9
];
