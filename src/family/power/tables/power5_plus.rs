//! The events and groups of power5+.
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
    Term::new(Preset::Branches, 1, 19, Masks::Named(0x0)), // PM_BR_ISSUED
    Term::new(Preset::BranchMisses, 1, 23, Masks::Named(0x0)), // PM_BR_MPRED_CR
    Term::new(Preset::CacheReferences, 1, 624, Masks::Named(0x0)), // PM_LD_REF_L1
    Term::new(Preset::CacheMisses, 1, 620, Masks::Named(0x0)), // PM_LD_MISS_L1
    Term::new(Preset::L1dMisses, 1, 620, Masks::Named(0x0)), // PM_LD_MISS_L1
    Term::new(Preset::L1dStoreMisses, 1, 1050, Masks::Named(0x0)), // PM_ST_MISS_L1
    Term::new(Preset::DtlbMisses, 1, 173, Masks::Named(0x0)), // PM_DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 451, Masks::Named(0x0)), // PM_ITLB_MISS
    Term::new(Preset::StalledCyclesFrontend, 1, 1, Masks::Named(0x0)), // PM_0INST_FETCH
    Term::new(Preset::FpOps, 1, 270, Masks::Named(0x0)), // PM_FPU_1FLOP
    Term::new(Preset::FpOps, 2, 278, Masks::Named(0x0)), // PM_FPU_FMA
    Term::new(Preset::FpOps, 4, 283, Masks::Named(0x0)), // PM_FPU_FSQRT
    Term::new(Preset::FpOps, 4, 274, Masks::Named(0x0)), // PM_FPU_FDIV
];

#[rustfmt::skip]
pub static EVENTS: [EventRow; 483] = [
    EventRow::of(0, 0x400c0, 0x0f, false, 0), // PM_0INST_CLB_CYC
    EventRow::of(1, 0x42208d, 0x08, false, 2), // PM_0INST_FETCH
    EventRow::of(3, 0x400c1, 0x0f, false, 4), // PM_1INST_CLB_CYC
    EventRow::of(4, 0x100013, 0x01, false, 5), // PM_1PLUS_PPC_CMPL
    EventRow::of(6, 0x400c2, 0x0f, false, 6), // PM_2INST_CLB_CYC
    EventRow::of(7, 0x400c3, 0x0f, false, 7), // PM_3INST_CLB_CYC
    EventRow::of(8, 0x400c4, 0x0f, false, 8), // PM_4INST_CLB_CYC
    EventRow::of(9, 0x400c5, 0x0f, false, 9), // PM_5INST_CLB_CYC
    EventRow::of(10, 0x400c6, 0x0f, false, 10), // PM_6INST_CLB_CYC
    EventRow::of(17, 0x100c5, 0x0f, false, 11), // PM_BRQ_FULL_CYC
    EventRow::of(19, 0x230e4, 0x0f, false, 12), // PM_BR_ISSUED
    EventRow::of(23, 0x230e5, 0x0f, false, 15), // PM_BR_MPRED_CR
    EventRow::of(26, 0x230e6, 0x0f, false, 16), // PM_BR_MPRED_TA
    EventRow::of(29, 0x230e2, 0x0f, false, 17), // PM_BR_PRED_CR
    EventRow::of(30, 0x423087, 0x08, false, 19), // PM_BR_PRED_CR_TA
    EventRow::of(32, 0x230e3, 0x0f, false, 20), // PM_BR_PRED_TA
    EventRow::of(34, 0x123087, 0x01, false, 22), // PM_BR_UNCOND
    EventRow::of(37, 0x410c6, 0x0f, false, 24), // PM_CLB_EMPTY_CYC
    EventRow::of(38, 0x220e5, 0x0f, false, 25), // PM_CLB_FULL_CYC
    EventRow::of(40, 0x21109a, 0x02, false, 26), // PM_CMPLU_STALL_DCACHE_MISS
    EventRow::of(42, 0x411099, 0x08, false, 27), // PM_CMPLU_STALL_DIV
    EventRow::of(44, 0x41109b, 0x08, false, 28), // PM_CMPLU_STALL_ERAT_MISS
    EventRow::of(45, 0x21109b, 0x02, false, 29), // PM_CMPLU_STALL_FDIV
    EventRow::of(46, 0x411098, 0x08, false, 30), // PM_CMPLU_STALL_FPU
    EventRow::of(47, 0x211099, 0x02, false, 31), // PM_CMPLU_STALL_FXU
    EventRow::of(48, 0x211098, 0x02, false, 32), // PM_CMPLU_STALL_LSU
    EventRow::of(50, 0x41109a, 0x08, false, 33), // PM_CMPLU_STALL_REJECT
    EventRow::of(55, 0x110c1, 0x0f, false, 34), // PM_CRQ_FULL_CYC
    EventRow::of(56, 0x100c4, 0x0f, false, 35), // PM_CR_MAP_FULL_CYC
    EventRow::of(57, 0xf, 0x0f, false, 36), // PM_CYC
    EventRow::of(64, 0x1c3087, 0x01, false, 51), // PM_DATA_FROM_L2
    EventRow::of(69, 0x2c3097, 0x06, false, 53), // PM_DATA_FROM_L25_MOD
    EventRow::of(71, 0x1c3097, 0x01, false, 54), // PM_DATA_FROM_L25_SHR
    EventRow::of(73, 0x1c30a3, 0x09, false, 55), // PM_DATA_FROM_L275_MOD
    EventRow::of(74, 0x3c3097, 0x04, false, 56), // PM_DATA_FROM_L275_SHR
    EventRow::of(75, 0x3c309b, 0x04, false, 57), // PM_DATA_FROM_L2MISS
    EventRow::of(77, 0x1c308e, 0x05, false, 58), // PM_DATA_FROM_L3
    EventRow::of(81, 0x2c309e, 0x06, false, 62), // PM_DATA_FROM_L35_MOD
    EventRow::of(83, 0x1c309e, 0x01, false, 63), // PM_DATA_FROM_L35_SHR
    EventRow::of(85, 0x1c30a7, 0x09, false, 64), // PM_DATA_FROM_L375_MOD
    EventRow::of(86, 0x3c309e, 0x04, false, 65), // PM_DATA_FROM_L375_SHR
    EventRow::of(89, 0x2c3087, 0x06, false, 66), // PM_DATA_FROM_LMEM
    EventRow::of(98, 0x1c30a1, 0x09, false, 71), // PM_DATA_FROM_RMEM
    EventRow::of(103, 0x800c7, 0x0f, false, 73), // PM_DATA_TABLEWALK_CYC
    EventRow::of(104, 0xc10c7, 0x0f, false, 74), // PM_DC_INV_L2
    EventRow::of(105, 0x830e6, 0x0f, false, 77), // PM_DC_PREF_DST
    EventRow::of(107, 0xc50c2, 0x0f, false, 78), // PM_DC_PREF_OUT_OF_STREAMS
    EventRow::of(109, 0x830e7, 0x0f, false, 79), // PM_DC_PREF_STREAM_ALLOC
    EventRow::of(172, 0x800c5, 0x0f, false, 80), // PM_DSLB_MISS
    EventRow::of(173, 0x800c4, 0x0f, false, 81), // PM_DTLB_MISS
    EventRow::of(174, 0x4c208d, 0x08, false, 85), // PM_DTLB_MISS_16G
    EventRow::of(175, 0x3c208d, 0x04, false, 86), // PM_DTLB_MISS_16M
    EventRow::of(176, 0x1c208d, 0x01, false, 87), // PM_DTLB_MISS_4K
    EventRow::of(177, 0x2c208d, 0x02, false, 88), // PM_DTLB_MISS_64K
    EventRow::of(178, 0xc20e4, 0x0f, false, 89), // PM_DTLB_REF
    EventRow::of(179, 0x4c2086, 0x08, false, 90), // PM_DTLB_REF_16G
    EventRow::of(180, 0x3c2086, 0x04, false, 91), // PM_DTLB_REF_16M
    EventRow::of(181, 0x1c2086, 0x01, false, 92), // PM_DTLB_REF_4K
    EventRow::of(182, 0x2c2086, 0x02, false, 93), // PM_DTLB_REF_64K
    EventRow::of(183, 0x130e3, 0x0f, false, 94), // PM_EE_OFF
    EventRow::of(184, 0x130e7, 0x0f, false, 95), // PM_EE_OFF_EXT_INT
    EventRow::of(185, 0x400003, 0x08, false, 96), // PM_EXT_INT
    EventRow::of(187, 0x700c7, 0x0f, false, 97), // PM_FAB_CMD_ISSUED
    EventRow::of(188, 0x710c7, 0x0f, false, 98), // PM_FAB_CMD_RETRIED
    EventRow::of(190, 0x720e7, 0x0f, false, 99), // PM_FAB_DCLAIM_ISSUED
    EventRow::of(191, 0x730e7, 0x0f, false, 100), // PM_FAB_DCLAIM_RETRIED
    EventRow::of(193, 0x722e7, 0x0f, false, 101), // PM_FAB_HOLDtoNN_EMPTY
    EventRow::of(194, 0x721e7, 0x0f, false, 102), // PM_FAB_HOLDtoVN_EMPTY
    EventRow::of(195, 0x702c7, 0x0f, false, 103), // PM_FAB_M1toP1_SIDECAR_EMPTY
    EventRow::of(196, 0x712c7, 0x0f, false, 104), // PM_FAB_M1toVNorNN_SIDECAR_EMPTY
    EventRow::of(199, 0x701c7, 0x0f, false, 105), // PM_FAB_P1toM1_SIDECAR_EMPTY
    EventRow::of(200, 0x711c7, 0x0f, false, 106), // PM_FAB_P1toVNorNN_SIDECAR_EMPTY
    EventRow::of(201, 0x703c7, 0x0f, false, 107), // PM_FAB_PNtoNN_DIRECT
    EventRow::of(202, 0x713c7, 0x0f, false, 108), // PM_FAB_PNtoNN_SIDECAR
    EventRow::of(203, 0x723e7, 0x0f, false, 109), // PM_FAB_PNtoVN_DIRECT
    EventRow::of(204, 0x733e7, 0x0f, false, 110), // PM_FAB_PNtoVN_SIDECAR
    EventRow::of(208, 0x731e7, 0x0f, false, 111), // PM_FAB_VBYPASS_EMPTY
    EventRow::of(210, 0x110c7, 0x0f, false, 112), // PM_FLUSH
    EventRow::of(212, 0x110c6, 0x0f, false, 114), // PM_FLUSH_BR_MPRED
    EventRow::of(220, 0x330e3, 0x0f, false, 115), // PM_FLUSH_IMBAL
    EventRow::of(223, 0x330e2, 0x0f, false, 117), // PM_FLUSH_SB
    EventRow::of(224, 0x330e1, 0x0f, false, 118), // PM_FLUSH_SYNC
    EventRow::of(225, 0x100c1, 0x0f, false, 119), // PM_FPR_MAP_FULL_CYC
    EventRow::of(226, 0xc3, 0x0f, false, 120), // PM_FPU0_1FLOP
    EventRow::of(228, 0x20e0, 0x0f, false, 122), // PM_FPU0_DENORM
    EventRow::of(230, 0xc0, 0x0f, false, 123), // PM_FPU0_FDIV
    EventRow::of(231, 0x10c2, 0x0f, false, 124), // PM_FPU0_FEST
    EventRow::of(232, 0x10c3, 0x0f, false, 125), // PM_FPU0_FIN
    EventRow::of(234, 0xc1, 0x0f, false, 130), // PM_FPU0_FMA
    EventRow::of(235, 0x10c0, 0x0f, false, 132), // PM_FPU0_FMOV_FEST
    EventRow::of(236, 0x30e0, 0x0f, false, 133), // PM_FPU0_FPSCR
    EventRow::of(238, 0x10c1, 0x0f, false, 135), // PM_FPU0_FRSP_FCONV
    EventRow::of(239, 0xc2, 0x0f, false, 137), // PM_FPU0_FSQRT
    EventRow::of(241, 0x100c3, 0x0f, false, 138), // PM_FPU0_FULL_CYC
    EventRow::of(244, 0x20e3, 0x0f, false, 139), // PM_FPU0_SINGLE
    EventRow::of(245, 0x20e1, 0x0f, false, 140), // PM_FPU0_STALL3
    EventRow::of(246, 0x20e2, 0x0f, false, 142), // PM_FPU0_STF
    EventRow::of(248, 0xc7, 0x0f, false, 143), // PM_FPU1_1FLOP
    EventRow::of(250, 0x20e4, 0x0f, false, 145), // PM_FPU1_DENORM
    EventRow::of(252, 0xc4, 0x0f, false, 146), // PM_FPU1_FDIV
    EventRow::of(253, 0x10c6, 0x0f, false, 147), // PM_FPU1_FEST
    EventRow::of(254, 0x10c7, 0x0f, false, 148), // PM_FPU1_FIN
    EventRow::of(256, 0xc5, 0x0f, false, 151), // PM_FPU1_FMA
    EventRow::of(257, 0x10c4, 0x0f, false, 153), // PM_FPU1_FMOV_FEST
    EventRow::of(260, 0x10c5, 0x0f, false, 154), // PM_FPU1_FRSP_FCONV
    EventRow::of(261, 0xc6, 0x0f, false, 157), // PM_FPU1_FSQRT
    EventRow::of(263, 0x100c7, 0x0f, false, 158), // PM_FPU1_FULL_CYC
    EventRow::of(266, 0x20e7, 0x0f, false, 159), // PM_FPU1_SINGLE
    EventRow::of(267, 0x20e5, 0x0f, false, 160), // PM_FPU1_STALL3
    EventRow::of(268, 0x20e6, 0x0f, false, 162), // PM_FPU1_STF
    EventRow::of(270, 0x100090, 0x09, false, 163), // PM_FPU_1FLOP
    EventRow::of(272, 0x102088, 0x01, false, 167), // PM_FPU_DENORM
    EventRow::of(274, 0x100088, 0x01, false, 168), // PM_FPU_FDIV
    EventRow::of(275, 0x1010a8, 0x09, false, 171), // PM_FPU_FEST
    EventRow::of(276, 0x401088, 0x08, false, 172), // PM_FPU_FIN
    EventRow::of(278, 0x200088, 0x02, false, 179), // PM_FPU_FMA
    EventRow::of(279, 0x301088, 0x04, false, 184), // PM_FPU_FMOV_FEST
    EventRow::of(282, 0x2010a8, 0x06, false, 185), // PM_FPU_FRSP_FCONV
    EventRow::of(283, 0x200090, 0x06, false, 187), // PM_FPU_FSQRT
    EventRow::of(285, 0x110090, 0x09, false, 190), // PM_FPU_FULL_CYC
    EventRow::of(298, 0x102090, 0x09, false, 191), // PM_FPU_SINGLE
    EventRow::of(299, 0x202088, 0x02, false, 193), // PM_FPU_STALL3
    EventRow::of(300, 0x202090, 0x06, false, 194), // PM_FPU_STF
    EventRow::of(304, 0x110c0, 0x0f, false, 199), // PM_FXLS0_FULL_CYC
    EventRow::of(305, 0x110c4, 0x0f, false, 200), // PM_FXLS1_FULL_CYC
    EventRow::of(306, 0x1110a8, 0x09, false, 201), // PM_FXLS_FULL_CYC
    EventRow::of(307, 0x300012, 0x04, false, 202), // PM_FXU0_BUSY_FXU1_IDLE
    EventRow::of(308, 0x130e2, 0x0f, false, 203), // PM_FXU0_FIN
    EventRow::of(309, 0x400012, 0x08, false, 204), // PM_FXU1_BUSY_FXU0_IDLE
    EventRow::of(310, 0x130e6, 0x0f, false, 205), // PM_FXU1_FIN
    EventRow::of(311, 0x200012, 0x02, false, 206), // PM_FXU_BUSY
    EventRow::of(312, 0x313088, 0x04, false, 207), // PM_FXU_FIN
    EventRow::of(313, 0x100012, 0x01, false, 208), // PM_FXU_IDLE
    EventRow::of(317, 0x200004, 0x02, false, 209), // PM_GCT_EMPTY_CYC
    EventRow::of(321, 0x100c0, 0x0f, false, 210), // PM_GCT_FULL_CYC
    EventRow::of(322, 0x41009c, 0x08, false, 211), // PM_GCT_NOSLOT_BR_MPRED
    EventRow::of(325, 0x100004, 0x01, false, 212), // PM_GCT_NOSLOT_CYC
    EventRow::of(326, 0x21009c, 0x02, false, 213), // PM_GCT_NOSLOT_IC_MISS
    EventRow::of(327, 0x310084, 0x04, false, 214), // PM_GCT_NOSLOT_SRQ_FULL
    EventRow::of(328, 0x10001f, 0x01, false, 215), // PM_GCT_USAGE_00to59_CYC
    EventRow::of(330, 0x20001f, 0x02, false, 216), // PM_GCT_USAGE_60to79_CYC
    EventRow::of(331, 0x30001f, 0x04, false, 217), // PM_GCT_USAGE_80to99_CYC
    EventRow::of(335, 0x130e5, 0x0f, false, 218), // PM_GPR_MAP_FULL_CYC
    EventRow::of(338, 0x120e6, 0x0f, false, 219), // PM_GRP_BR_REDIR
    EventRow::of(339, 0x112091, 0x01, false, 220), // PM_GRP_BR_REDIR_NONSPEC
    EventRow::of(340, 0x300013, 0x04, false, 221), // PM_GRP_CMPL
    EventRow::of(341, 0x200002, 0x02, false, 222), // PM_GRP_DISP
    EventRow::of(342, 0x130e1, 0x0f, false, 223), // PM_GRP_DISP_BLK_SB_CYC
    EventRow::of(343, 0x120e4, 0x0f, false, 224), // PM_GRP_DISP_REJECT
    EventRow::of(344, 0x300002, 0x04, false, 225), // PM_GRP_DISP_SUCCESS
    EventRow::of(345, 0x120e3, 0x0f, false, 226), // PM_GRP_DISP_VALID
    EventRow::of(346, 0x120e7, 0x0f, false, 227), // PM_GRP_IC_MISS
    EventRow::of(347, 0x120e5, 0x0f, false, 228), // PM_GRP_IC_MISS_BR_REDIR_NONSPEC
    EventRow::of(348, 0x112099, 0x01, false, 229), // PM_GRP_IC_MISS_NONSPEC
    EventRow::of(349, 0x100014, 0x01, true, 230), // PM_GRP_MRK
    EventRow::of(360, 0x20000b, 0x02, false, 231), // PM_HV_CYC
    EventRow::of(365, 0x230e0, 0x0f, false, 232), // PM_IC_DEMAND_L2_BHT_REDIRECT
    EventRow::of(367, 0x230e1, 0x0f, false, 233), // PM_IC_DEMAND_L2_BR_REDIRECT
    EventRow::of(374, 0x210c7, 0x0f, false, 234), // PM_IC_PREF_INSTALL
    EventRow::of(375, 0x220e6, 0x0f, false, 236), // PM_IC_PREF_REQ
    EventRow::of(387, 0x220e7, 0x0f, false, 238), // PM_IERAT_XLATE_WR
    EventRow::of(389, 0x210c6, 0x0f, false, 239), // PM_IERAT_XLATE_WR_LP
    EventRow::of(391, 0x100009, 0x03, false, 239), // PM_INST_CMPL
    EventRow::of(392, 0x300009, 0x0c, false, 276), // PM_INST_DISP
    EventRow::of(393, 0x120e1, 0x0f, false, 280), // PM_INST_DISP_ATTEMPT
    EventRow::of(395, 0x220e4, 0x0f, false, 281), // PM_INST_FETCH_CYC
    EventRow::of(399, 0x22208d, 0x02, false, 282), // PM_INST_FROM_L1
    EventRow::of(400, 0x122086, 0x01, false, 284), // PM_INST_FROM_L2
    EventRow::of(405, 0x222096, 0x02, false, 285), // PM_INST_FROM_L25_MOD
    EventRow::of(406, 0x122096, 0x01, false, 286), // PM_INST_FROM_L25_SHR
    EventRow::of(407, 0x422096, 0x08, false, 287), // PM_INST_FROM_L275_MOD
    EventRow::of(408, 0x322096, 0x04, false, 288), // PM_INST_FROM_L275_SHR
    EventRow::of(409, 0x12209b, 0x01, false, 289), // PM_INST_FROM_L2MISS
    EventRow::of(410, 0x12208d, 0x05, false, 290), // PM_INST_FROM_L3
    EventRow::of(414, 0x22209d, 0x02, false, 291), // PM_INST_FROM_L35_MOD
    EventRow::of(415, 0x12209d, 0x01, false, 292), // PM_INST_FROM_L35_SHR
    EventRow::of(416, 0x42209d, 0x08, false, 293), // PM_INST_FROM_L375_MOD
    EventRow::of(417, 0x32209d, 0x04, false, 294), // PM_INST_FROM_L375_SHR
    EventRow::of(419, 0x222086, 0x02, false, 295), // PM_INST_FROM_LMEM
    EventRow::of(422, 0x32208d, 0x04, false, 296), // PM_INST_FROM_PREF
    EventRow::of(425, 0x422086, 0x08, false, 297), // PM_INST_FROM_RMEM
    EventRow::of(447, 0x1, 0x0f, true, 298), // PM_IOPS_CMPL
    EventRow::of(450, 0x800c1, 0x0f, false, 341), // PM_ISLB_MISS
    EventRow::of(451, 0x800c0, 0x0f, false, 342), // PM_ITLB_MISS
    EventRow::of(453, 0xc30e4, 0x0f, false, 344), // PM_L1_DCACHE_RELOAD_VALID
    EventRow::of(456, 0xc70e7, 0x0f, false, 345), // PM_L1_PREF
    EventRow::of(457, 0x230e7, 0x0f, false, 347), // PM_L1_WRITE_CYC
    EventRow::of(469, 0x730e0, 0x0f, false, 348), // PM_L2SA_MOD_INV
    EventRow::of(470, 0x720e0, 0x0f, false, 349), // PM_L2SA_MOD_TAG
    EventRow::of(471, 0x701c0, 0x0f, false, 350), // PM_L2SA_RCLD_DISP
    EventRow::of(472, 0x711c0, 0x0f, false, 351), // PM_L2SA_RCLD_DISP_FAIL_ADDR
    EventRow::of(473, 0x731e0, 0x0f, false, 352), // PM_L2SA_RCLD_DISP_FAIL_OTHER
    EventRow::of(474, 0x721e0, 0x0f, false, 353), // PM_L2SA_RCLD_DISP_FAIL_RC_FULL
    EventRow::of(475, 0x702c0, 0x0f, false, 354), // PM_L2SA_RCST_DISP
    EventRow::of(476, 0x712c0, 0x0f, false, 355), // PM_L2SA_RCST_DISP_FAIL_ADDR
    EventRow::of(477, 0x732e0, 0x0f, false, 356), // PM_L2SA_RCST_DISP_FAIL_OTHER
    EventRow::of(478, 0x722e0, 0x0f, false, 357), // PM_L2SA_RCST_DISP_FAIL_RC_FULL
    EventRow::of(479, 0x703c0, 0x0f, false, 358), // PM_L2SA_RC_DISP_FAIL_CO_BUSY
    EventRow::of(480, 0x713c0, 0x0f, false, 359), // PM_L2SA_RC_DISP_FAIL_CO_BUSY_ALL
    EventRow::of(481, 0x710c0, 0x0f, false, 360), // PM_L2SA_SHR_INV
    EventRow::of(482, 0x700c0, 0x0f, false, 361), // PM_L2SA_SHR_MOD
    EventRow::of(483, 0x733e0, 0x0f, false, 362), // PM_L2SA_ST_HIT
    EventRow::of(485, 0x723e0, 0x0f, false, 363), // PM_L2SA_ST_REQ
    EventRow::of(497, 0x730e1, 0x0f, false, 364), // PM_L2SB_MOD_INV
    EventRow::of(498, 0x720e1, 0x0f, false, 365), // PM_L2SB_MOD_TAG
    EventRow::of(499, 0x701c1, 0x0f, false, 366), // PM_L2SB_RCLD_DISP
    EventRow::of(500, 0x711c1, 0x0f, false, 367), // PM_L2SB_RCLD_DISP_FAIL_ADDR
    EventRow::of(501, 0x731e1, 0x0f, false, 368), // PM_L2SB_RCLD_DISP_FAIL_OTHER
    EventRow::of(502, 0x721e1, 0x0f, false, 369), // PM_L2SB_RCLD_DISP_FAIL_RC_FULL
    EventRow::of(503, 0x702c1, 0x0f, false, 370), // PM_L2SB_RCST_DISP
    EventRow::of(504, 0x712c1, 0x0f, false, 371), // PM_L2SB_RCST_DISP_FAIL_ADDR
    EventRow::of(505, 0x732e1, 0x0f, false, 372), // PM_L2SB_RCST_DISP_FAIL_OTHER
    EventRow::of(506, 0x722e2, 0x0f, false, 373), // PM_L2SB_RCST_DISP_FAIL_RC_FULL
    EventRow::of(507, 0x703c1, 0x0f, false, 374), // PM_L2SB_RC_DISP_FAIL_CO_BUSY
    EventRow::of(508, 0x713c1, 0x0f, false, 375), // PM_L2SB_RC_DISP_FAIL_CO_BUSY_ALL
    EventRow::of(509, 0x710c1, 0x0f, false, 376), // PM_L2SB_SHR_INV
    EventRow::of(510, 0x700c1, 0x0f, false, 377), // PM_L2SB_SHR_MOD
    EventRow::of(511, 0x733e1, 0x0f, false, 378), // PM_L2SB_ST_HIT
    EventRow::of(513, 0x723e1, 0x0f, false, 379), // PM_L2SB_ST_REQ
    EventRow::of(514, 0x730e2, 0x0f, false, 380), // PM_L2SC_MOD_INV
    EventRow::of(515, 0x720e2, 0x0f, false, 381), // PM_L2SC_MOD_TAG
    EventRow::of(516, 0x701c2, 0x0f, false, 382), // PM_L2SC_RCLD_DISP
    EventRow::of(517, 0x711c2, 0x0f, false, 383), // PM_L2SC_RCLD_DISP_FAIL_ADDR
    EventRow::of(518, 0x731e2, 0x0f, false, 384), // PM_L2SC_RCLD_DISP_FAIL_OTHER
    EventRow::of(519, 0x721e2, 0x0f, false, 385), // PM_L2SC_RCLD_DISP_FAIL_RC_FULL
    EventRow::of(520, 0x702c2, 0x0f, false, 386), // PM_L2SC_RCST_DISP
    EventRow::of(521, 0x712c2, 0x0f, false, 387), // PM_L2SC_RCST_DISP_FAIL_ADDR
    EventRow::of(522, 0x732e2, 0x0f, false, 388), // PM_L2SC_RCST_DISP_FAIL_OTHER
    EventRow::of(523, 0x722e1, 0x0f, false, 389), // PM_L2SC_RCST_DISP_FAIL_RC_FULL
    EventRow::of(524, 0x703c2, 0x0f, false, 390), // PM_L2SC_RC_DISP_FAIL_CO_BUSY
    EventRow::of(525, 0x713c2, 0x0f, false, 391), // PM_L2SC_RC_DISP_FAIL_CO_BUSY_ALL
    EventRow::of(526, 0x710c2, 0x0f, false, 392), // PM_L2SC_SHR_INV
    EventRow::of(527, 0x700c2, 0x0f, false, 393), // PM_L2SC_SHR_MOD
    EventRow::of(528, 0x733e2, 0x0f, false, 394), // PM_L2SC_ST_HIT
    EventRow::of(529, 0x723e2, 0x0f, false, 395), // PM_L2SC_ST_REQ
    EventRow::of(554, 0xc50c3, 0x0f, false, 396), // PM_L2_PREF
    EventRow::of(580, 0x721e3, 0x0f, false, 399), // PM_L3SA_ALL_BUSY
    EventRow::of(581, 0x711c3, 0x0f, false, 400), // PM_L3SA_HIT
    EventRow::of(583, 0x730e3, 0x0f, false, 401), // PM_L3SA_MOD_INV
    EventRow::of(584, 0x720e3, 0x0f, false, 402), // PM_L3SA_MOD_TAG
    EventRow::of(585, 0x701c3, 0x0f, false, 403), // PM_L3SA_REF
    EventRow::of(586, 0x710c3, 0x0f, false, 404), // PM_L3SA_SHR_INV
    EventRow::of(587, 0x731e3, 0x0f, false, 405), // PM_L3SA_SNOOP_RETRY
    EventRow::of(588, 0x721e4, 0x0f, false, 406), // PM_L3SB_ALL_BUSY
    EventRow::of(589, 0x711c4, 0x0f, false, 407), // PM_L3SB_HIT
    EventRow::of(591, 0x730e4, 0x0f, false, 408), // PM_L3SB_MOD_INV
    EventRow::of(592, 0x720e4, 0x0f, false, 409), // PM_L3SB_MOD_TAG
    EventRow::of(593, 0x701c4, 0x0f, false, 410), // PM_L3SB_REF
    EventRow::of(594, 0x710c4, 0x0f, false, 411), // PM_L3SB_SHR_INV
    EventRow::of(595, 0x731e4, 0x0f, false, 412), // PM_L3SB_SNOOP_RETRY
    EventRow::of(596, 0x721e5, 0x0f, false, 413), // PM_L3SC_ALL_BUSY
    EventRow::of(597, 0x711c5, 0x0f, false, 414), // PM_L3SC_HIT
    EventRow::of(598, 0x730e5, 0x0f, false, 415), // PM_L3SC_MOD_INV
    EventRow::of(599, 0x720e5, 0x0f, false, 416), // PM_L3SC_MOD_TAG
    EventRow::of(600, 0x701c5, 0x0f, false, 417), // PM_L3SC_REF
    EventRow::of(601, 0x710c5, 0x0f, false, 418), // PM_L3SC_SHR_INV
    EventRow::of(602, 0x731e5, 0x0f, false, 419), // PM_L3SC_SNOOP_RETRY
    EventRow::of(617, 0x820e7, 0x0f, false, 420), // PM_LARX_LSU0
    EventRow::of(620, 0x3c1088, 0x04, false, 421), // PM_LD_MISS_L1
    EventRow::of(622, 0xc10c2, 0x0f, false, 427), // PM_LD_MISS_L1_LSU0
    EventRow::of(623, 0xc10c5, 0x0f, false, 428), // PM_LD_MISS_L1_LSU1
    EventRow::of(624, 0x1c10a8, 0x09, false, 428), // PM_LD_REF_L1
    EventRow::of(626, 0xc10c0, 0x0f, false, 437), // PM_LD_REF_L1_LSU0
    EventRow::of(631, 0x100c6, 0x0f, false, 437), // PM_LR_CTR_MAP_FULL_CYC
    EventRow::of(633, 0xc20e1, 0x0f, false, 438), // PM_LSU0_BUSY_REJECT
    EventRow::of(637, 0x800c2, 0x0f, false, 439), // PM_LSU0_DERAT_MISS
    EventRow::of(638, 0xc00c2, 0x0f, false, 439), // PM_LSU0_FLUSH_LRQ
    EventRow::of(639, 0xc00c3, 0x0f, false, 440), // PM_LSU0_FLUSH_SRQ
    EventRow::of(640, 0xc00c0, 0x0f, false, 441), // PM_LSU0_FLUSH_ULD
    EventRow::of(641, 0xc00c1, 0x0f, false, 442), // PM_LSU0_FLUSH_UST
    EventRow::of(643, 0xc50c0, 0x0f, false, 443), // PM_LSU0_LDF
    EventRow::of(646, 0xc50c1, 0x0f, false, 445), // PM_LSU0_NCLD
    EventRow::of(650, 0xc40c3, 0x0f, false, 446), // PM_LSU0_REJECT_ERAT_MISS
    EventRow::of(655, 0xc40c1, 0x0f, false, 447), // PM_LSU0_REJECT_LMQ_FULL
    EventRow::of(658, 0xc40c2, 0x0f, false, 448), // PM_LSU0_REJECT_RELOAD_CDF
    EventRow::of(660, 0xc40c0, 0x0f, false, 449), // PM_LSU0_REJECT_SRQ
    EventRow::of(664, 0xc60e1, 0x0f, false, 450), // PM_LSU0_SRQ_STFWD
    EventRow::of(666, 0xc20e5, 0x0f, false, 450), // PM_LSU1_BUSY_REJECT
    EventRow::of(670, 0x800c6, 0x0f, false, 451), // PM_LSU1_DERAT_MISS
    EventRow::of(671, 0xc00c6, 0x0f, false, 451), // PM_LSU1_FLUSH_LRQ
    EventRow::of(672, 0xc00c7, 0x0f, false, 452), // PM_LSU1_FLUSH_SRQ
    EventRow::of(673, 0xc00c4, 0x0f, false, 453), // PM_LSU1_FLUSH_ULD
    EventRow::of(674, 0xc00c5, 0x0f, false, 454), // PM_LSU1_FLUSH_UST
    EventRow::of(676, 0xc50c4, 0x0f, false, 455), // PM_LSU1_LDF
    EventRow::of(679, 0xc50c5, 0x0f, false, 456), // PM_LSU1_NCLD
    EventRow::of(682, 0xc40c7, 0x0f, false, 457), // PM_LSU1_REJECT_ERAT_MISS
    EventRow::of(686, 0xc40c5, 0x0f, false, 458), // PM_LSU1_REJECT_LMQ_FULL
    EventRow::of(689, 0xc40c6, 0x0f, false, 459), // PM_LSU1_REJECT_RELOAD_CDF
    EventRow::of(691, 0xc40c4, 0x0f, false, 460), // PM_LSU1_REJECT_SRQ
    EventRow::of(695, 0xc60e5, 0x0f, false, 461), // PM_LSU1_SRQ_STFWD
    EventRow::of(698, 0x2c2088, 0x02, false, 461), // PM_LSU_BUSY_REJECT
    EventRow::of(702, 0x280090, 0x06, false, 462), // PM_LSU_DERAT_MISS
    EventRow::of(705, 0x110c5, 0x0f, false, 463), // PM_LSU_FLUSH
    EventRow::of(708, 0x2c0090, 0x06, false, 469), // PM_LSU_FLUSH_LRQ
    EventRow::of(709, 0x320e7, 0x0f, false, 470), // PM_LSU_FLUSH_LRQ_FULL
    EventRow::of(710, 0x1c0090, 0x09, false, 471), // PM_LSU_FLUSH_SRQ
    EventRow::of(711, 0x330e0, 0x0f, false, 472), // PM_LSU_FLUSH_SRQ_FULL
    EventRow::of(712, 0x1c0088, 0x01, false, 473), // PM_LSU_FLUSH_ULD
    EventRow::of(713, 0x2c0088, 0x02, false, 474), // PM_LSU_FLUSH_UST
    EventRow::of(715, 0x1c50a8, 0x09, false, 476), // PM_LSU_LDF
    EventRow::of(718, 0xc30e7, 0x0f, false, 478), // PM_LSU_LMQ_FULL_CYC
    EventRow::of(719, 0xc70e5, 0x0f, false, 480), // PM_LSU_LMQ_LHR_MERGE
    EventRow::of(720, 0xc30e6, 0x0f, false, 481), // PM_LSU_LMQ_S0_ALLOC
    EventRow::of(721, 0xc30e5, 0x0f, false, 482), // PM_LSU_LMQ_S0_VALID
    EventRow::of(726, 0x200015, 0x06, false, 483), // PM_LSU_LMQ_SRQ_EMPTY_CYC
    EventRow::of(727, 0x110c2, 0x0f, false, 485), // PM_LSU_LRQ_FULL_CYC
    EventRow::of(728, 0xc60e7, 0x0f, false, 486), // PM_LSU_LRQ_S0_ALLOC
    EventRow::of(729, 0xc60e6, 0x0f, false, 487), // PM_LSU_LRQ_S0_VALID
    EventRow::of(735, 0x1c4090, 0x09, false, 488), // PM_LSU_REJECT_ERAT_MISS
    EventRow::of(741, 0x2c4088, 0x02, false, 489), // PM_LSU_REJECT_LMQ_FULL
    EventRow::of(744, 0x2c4090, 0x06, false, 490), // PM_LSU_REJECT_RELOAD_CDF
    EventRow::of(747, 0x1c4088, 0x01, false, 491), // PM_LSU_REJECT_SRQ
    EventRow::of(756, 0x400015, 0x08, false, 492), // PM_LSU_SRQ_EMPTY_CYC
    EventRow::of(757, 0x110c3, 0x0f, false, 494), // PM_LSU_SRQ_FULL_CYC
    EventRow::of(758, 0xc20e7, 0x0f, false, 496), // PM_LSU_SRQ_S0_ALLOC
    EventRow::of(759, 0xc20e6, 0x0f, false, 497), // PM_LSU_SRQ_S0_VALID
    EventRow::of(760, 0x2c6088, 0x02, false, 498), // PM_LSU_SRQ_STFWD
    EventRow::of(762, 0x830e5, 0x0f, false, 499), // PM_LSU_SRQ_SYNC_CYC
    EventRow::of(766, 0x130e0, 0x0f, false, 500), // PM_LWSYNC_HELD
    EventRow::of(779, 0x731e6, 0x0f, false, 501), // PM_MEM_FAST_PATH_RD_DISP
    EventRow::of(780, 0x726e6, 0x0f, false, 501), // PM_MEM_HI_PRIO_WR_CMPL
    EventRow::of(781, 0x736e6, 0x0f, false, 502), // PM_MEM_LO_PRIO_WR_CMPL
    EventRow::of(782, 0x711c6, 0x0f, false, 503), // PM_MEM_NONSPEC_RD_CANCEL
    EventRow::of(783, 0x704c6, 0x0f, false, 504), // PM_MEM_PWQ_DISP
    EventRow::of(784, 0x734e6, 0x0f, false, 505), // PM_MEM_PWQ_DISP_Q2or3
    EventRow::of(785, 0x724e6, 0x0f, false, 506), // PM_MEM_PW_CMPL
    EventRow::of(786, 0x714c6, 0x0f, false, 507), // PM_MEM_PW_GATH
    EventRow::of(787, 0x701c6, 0x0f, false, 508), // PM_MEM_RQ_DISP
    EventRow::of(788, 0x702c6, 0x0f, false, 509), // PM_MEM_RQ_DISP_Q0to3
    EventRow::of(789, 0x732e6, 0x0f, false, 510), // PM_MEM_RQ_DISP_Q12to15
    EventRow::of(790, 0x727e6, 0x0f, false, 510), // PM_MEM_RQ_DISP_Q16to19
    EventRow::of(791, 0x712c6, 0x0f, false, 511), // PM_MEM_RQ_DISP_Q4to7
    EventRow::of(792, 0x722e6, 0x0f, false, 512), // PM_MEM_RQ_DISP_Q8to11
    EventRow::of(793, 0x721e6, 0x0f, false, 513), // PM_MEM_SPEC_RD_CANCEL
    EventRow::of(794, 0x713c6, 0x0f, false, 514), // PM_MEM_WQ_DISP_DCLAIM
    EventRow::of(795, 0x723e6, 0x0f, false, 515), // PM_MEM_WQ_DISP_Q0to7
    EventRow::of(796, 0x733e6, 0x0f, false, 516), // PM_MEM_WQ_DISP_Q8to15
    EventRow::of(797, 0x703c6, 0x0f, false, 517), // PM_MEM_WQ_DISP_WRITE
    EventRow::of(798, 0x200005, 0x02, true, 518), // PM_MRK_BRU_FIN
    EventRow::of(801, 0x400005, 0x08, true, 521), // PM_MRK_CRU_FIN
    EventRow::of(808, 0x1c7087, 0x01, true, 523), // PM_MRK_DATA_FROM_L2
    EventRow::of(814, 0x2c7097, 0x06, true, 526), // PM_MRK_DATA_FROM_L25_MOD
    EventRow::of(815, 0x4c70a2, 0x08, true, 529), // PM_MRK_DATA_FROM_L25_MOD_CYC
    EventRow::of(816, 0x1c7097, 0x01, true, 531), // PM_MRK_DATA_FROM_L25_SHR
    EventRow::of(817, 0x2c70a2, 0x02, true, 533), // PM_MRK_DATA_FROM_L25_SHR_CYC
    EventRow::of(818, 0x1c70a3, 0x09, true, 535), // PM_MRK_DATA_FROM_L275_MOD
    EventRow::of(819, 0x4c70a3, 0x08, true, 537), // PM_MRK_DATA_FROM_L275_MOD_CYC
    EventRow::of(820, 0x3c7097, 0x04, true, 539), // PM_MRK_DATA_FROM_L275_SHR
    EventRow::of(821, 0x2c70a3, 0x02, true, 541), // PM_MRK_DATA_FROM_L275_SHR_CYC
    EventRow::of(822, 0x3c709b, 0x04, true, 545), // PM_MRK_DATA_FROM_L2MISS
    EventRow::of(823, 0x2c70a0, 0x02, true, 547), // PM_MRK_DATA_FROM_L2_CYC
    EventRow::of(824, 0x1c708e, 0x05, true, 549), // PM_MRK_DATA_FROM_L3
    EventRow::of(830, 0x2c709e, 0x06, true, 551), // PM_MRK_DATA_FROM_L35_MOD
    EventRow::of(831, 0x4c70a6, 0x08, true, 553), // PM_MRK_DATA_FROM_L35_MOD_CYC
    EventRow::of(832, 0x1c709e, 0x01, true, 556), // PM_MRK_DATA_FROM_L35_SHR
    EventRow::of(833, 0x2c70a6, 0x02, true, 558), // PM_MRK_DATA_FROM_L35_SHR_CYC
    EventRow::of(834, 0x1c70a7, 0x09, true, 560), // PM_MRK_DATA_FROM_L375_MOD
    EventRow::of(835, 0x4c70a7, 0x08, true, 562), // PM_MRK_DATA_FROM_L375_MOD_CYC
    EventRow::of(836, 0x3c709e, 0x04, true, 564), // PM_MRK_DATA_FROM_L375_SHR
    EventRow::of(837, 0x2c70a7, 0x02, true, 566), // PM_MRK_DATA_FROM_L375_SHR_CYC
    EventRow::of(839, 0x2c70a4, 0x02, true, 568), // PM_MRK_DATA_FROM_L3_CYC
    EventRow::of(840, 0x2c7087, 0x06, true, 570), // PM_MRK_DATA_FROM_LMEM
    EventRow::of(841, 0x4c70a0, 0x08, true, 572), // PM_MRK_DATA_FROM_LMEM_CYC
    EventRow::of(848, 0x1c70a1, 0x09, true, 574), // PM_MRK_DATA_FROM_RMEM
    EventRow::of(849, 0x4c70a1, 0x08, true, 576), // PM_MRK_DATA_FROM_RMEM_CYC
    EventRow::of(859, 0xc50c7, 0x0f, true, 578), // PM_MRK_DSLB_MISS
    EventRow::of(860, 0xc50c6, 0x0f, true, 581), // PM_MRK_DTLB_MISS
    EventRow::of(861, 0x4c608d, 0x08, true, 583), // PM_MRK_DTLB_MISS_16G
    EventRow::of(862, 0x3c608d, 0x04, true, 586), // PM_MRK_DTLB_MISS_16M
    EventRow::of(863, 0x1c608d, 0x01, true, 589), // PM_MRK_DTLB_MISS_4K
    EventRow::of(864, 0x2c608d, 0x02, true, 592), // PM_MRK_DTLB_MISS_64K
    EventRow::of(865, 0xc60e4, 0x0f, true, 595), // PM_MRK_DTLB_REF
    EventRow::of(866, 0x4c6086, 0x08, true, 597), // PM_MRK_DTLB_REF_16G
    EventRow::of(867, 0x3c6086, 0x04, true, 599), // PM_MRK_DTLB_REF_16M
    EventRow::of(868, 0x1c6086, 0x01, true, 603), // PM_MRK_DTLB_REF_4K
    EventRow::of(869, 0x2c6086, 0x02, true, 607), // PM_MRK_DTLB_REF_64K
    EventRow::of(874, 0x300014, 0x04, true, 609), // PM_MRK_FPU_FIN
    EventRow::of(875, 0x200014, 0x02, true, 612), // PM_MRK_FXU_FIN
    EventRow::of(876, 0x212091, 0x02, true, 614), // PM_MRK_GRP_BR_REDIR
    EventRow::of(877, 0x400013, 0x08, true, 616), // PM_MRK_GRP_CMPL
    EventRow::of(878, 0x100002, 0x01, true, 619), // PM_MRK_GRP_DISP
    EventRow::of(879, 0x412091, 0x08, true, 624), // PM_MRK_GRP_IC_MISS
    EventRow::of(880, 0x100015, 0x01, true, 626), // PM_MRK_GRP_ISSUED
    EventRow::of(881, 0x40000b, 0x08, true, 628), // PM_MRK_GRP_TIMEO
    EventRow::of(883, 0x820e2, 0x0f, true, 630), // PM_MRK_IMR_RELOAD
    EventRow::of(885, 0x300005, 0x04, true, 633), // PM_MRK_INST_FIN
    EventRow::of(888, 0xc70e4, 0x0f, true, 636), // PM_MRK_L1_RELOAD_VALID
    EventRow::of(891, 0x182088, 0x01, true, 638), // PM_MRK_LD_MISS_L1
    EventRow::of(893, 0x820e0, 0x0f, true, 640), // PM_MRK_LD_MISS_L1_LSU0
    EventRow::of(894, 0x820e4, 0x0f, true, 641), // PM_MRK_LD_MISS_L1_LSU1
    EventRow::of(895, 0x810c2, 0x0f, true, 642), // PM_MRK_LSU0_FLUSH_LRQ
    EventRow::of(896, 0x810c3, 0x0f, true, 643), // PM_MRK_LSU0_FLUSH_SRQ
    EventRow::of(897, 0x810c1, 0x0f, true, 645), // PM_MRK_LSU0_FLUSH_ULD
    EventRow::of(898, 0x810c0, 0x0f, true, 646), // PM_MRK_LSU0_FLUSH_UST
    EventRow::of(904, 0x810c6, 0x0f, true, 647), // PM_MRK_LSU1_FLUSH_LRQ
    EventRow::of(905, 0x810c7, 0x0f, true, 648), // PM_MRK_LSU1_FLUSH_SRQ
    EventRow::of(906, 0x810c4, 0x0f, true, 649), // PM_MRK_LSU1_FLUSH_ULD
    EventRow::of(907, 0x810c5, 0x0f, true, 650), // PM_MRK_LSU1_FLUSH_UST
    EventRow::of(913, 0x400014, 0x08, true, 651), // PM_MRK_LSU_FIN
    EventRow::of(915, 0x381088, 0x04, true, 654), // PM_MRK_LSU_FLUSH_LRQ
    EventRow::of(916, 0x481088, 0x08, true, 656), // PM_MRK_LSU_FLUSH_SRQ
    EventRow::of(917, 0x1810a8, 0x09, true, 658), // PM_MRK_LSU_FLUSH_ULD
    EventRow::of(918, 0x2810a8, 0x06, true, 660), // PM_MRK_LSU_FLUSH_UST
    EventRow::of(925, 0xc70e6, 0x0f, true, 663), // PM_MRK_LSU_SRQ_INST_VALID
    EventRow::of(949, 0x820e6, 0x0f, true, 665), // PM_MRK_STCX_FAIL
    EventRow::of(950, 0x100003, 0x01, true, 667), // PM_MRK_ST_CMPL
    EventRow::of(951, 0x300003, 0x04, true, 669), // PM_MRK_ST_CMPL_INT
    EventRow::of(952, 0x200003, 0x02, true, 671), // PM_MRK_ST_GPS
    EventRow::of(953, 0x820e3, 0x0f, true, 673), // PM_MRK_ST_MISS_L1
    EventRow::of(975, 0x20000a, 0x02, false, 676), // PM_PMC1_OVERFLOW
    EventRow::of(976, 0x30000a, 0x04, false, 676), // PM_PMC2_OVERFLOW
    EventRow::of(979, 0x40000a, 0x08, false, 676), // PM_PMC3_OVERFLOW
    EventRow::of(980, 0x10000a, 0x01, false, 676), // PM_PMC4_OVERFLOW
    EventRow::of(983, 0x10001a, 0x01, false, 676), // PM_PMC5_OVERFLOW
    EventRow::of(984, 0x30001a, 0x04, false, 676), // PM_PMC6_OVERFLOW
    EventRow::of(994, 0x183087, 0x01, false, 676), // PM_PTEG_FROM_L2
    EventRow::of(998, 0x283097, 0x06, false, 677), // PM_PTEG_FROM_L25_MOD
    EventRow::of(999, 0x183097, 0x01, false, 678), // PM_PTEG_FROM_L25_SHR
    EventRow::of(1000, 0x1830a3, 0x09, false, 679), // PM_PTEG_FROM_L275_MOD
    EventRow::of(1001, 0x383097, 0x04, false, 680), // PM_PTEG_FROM_L275_SHR
    EventRow::of(1002, 0x38309b, 0x04, false, 681), // PM_PTEG_FROM_L2MISS
    EventRow::of(1003, 0x18308e, 0x05, false, 682), // PM_PTEG_FROM_L3
    EventRow::of(1006, 0x28309e, 0x06, false, 683), // PM_PTEG_FROM_L35_MOD
    EventRow::of(1007, 0x18309e, 0x01, false, 684), // PM_PTEG_FROM_L35_SHR
    EventRow::of(1008, 0x1830a7, 0x09, false, 685), // PM_PTEG_FROM_L375_MOD
    EventRow::of(1009, 0x38309e, 0x04, false, 686), // PM_PTEG_FROM_L375_SHR
    EventRow::of(1011, 0x283087, 0x06, false, 687), // PM_PTEG_FROM_LMEM
    EventRow::of(1015, 0x1830a1, 0x09, false, 688), // PM_PTEG_FROM_RMEM
    EventRow::of(1016, 0x830e4, 0x0f, false, 689), // PM_PTEG_RELOAD_VALID
    EventRow::of(1019, 0x100005, 0x21, false, 689), // PM_RUN_CYC
    EventRow::of(1020, 0x500009, 0x10, false, 877), // PM_RUN_INST_CMPL
    EventRow::of(1028, 0x280088, 0x02, false, 1065), // PM_SLB_MISS
    EventRow::of(1029, 0x720e6, 0x0f, false, 1066), // PM_SNOOP_DCLAIM_RETRY_QFULL
    EventRow::of(1030, 0x730e6, 0x0f, false, 1067), // PM_SNOOP_PARTIAL_RTRY_QFULL
    EventRow::of(1031, 0x707c6, 0x0f, false, 1068), // PM_SNOOP_PW_RETRY_RQ
    EventRow::of(1032, 0x717c6, 0x0f, false, 1069), // PM_SNOOP_PW_RETRY_WQ_PWQ
    EventRow::of(1033, 0x700c6, 0x0f, false, 1070), // PM_SNOOP_RD_RETRY_QFULL
    EventRow::of(1034, 0x705c6, 0x0f, false, 1071), // PM_SNOOP_RD_RETRY_RQ
    EventRow::of(1035, 0x715c6, 0x0f, false, 1072), // PM_SNOOP_RD_RETRY_WQ
    EventRow::of(1036, 0x725e6, 0x0f, false, 1073), // PM_SNOOP_RETRY_1AHEAD
    EventRow::of(1037, 0x735e6, 0x0f, false, 1074), // PM_SNOOP_RETRY_AB_COLLISION
    EventRow::of(1038, 0x800c3, 0x0f, false, 1074), // PM_SNOOP_TLBIE
    EventRow::of(1039, 0x710c6, 0x0f, false, 1075), // PM_SNOOP_WR_RETRY_QFULL
    EventRow::of(1040, 0x706c6, 0x0f, false, 1076), // PM_SNOOP_WR_RETRY_RQ
    EventRow::of(1041, 0x716c6, 0x0f, false, 1077), // PM_SNOOP_WR_RETRY_WQ
    EventRow::of(1045, 0x820e1, 0x0f, false, 1078), // PM_STCX_FAIL
    EventRow::of(1046, 0x820e5, 0x0f, false, 1079), // PM_STCX_PASS
    EventRow::of(1047, 0x300018, 0x04, false, 1080), // PM_STOP_COMPLETION
    EventRow::of(1050, 0xc10c3, 0x0f, false, 1080), // PM_ST_MISS_L1
    EventRow::of(1051, 0x2c10a8, 0x06, false, 1085), // PM_ST_REF_L1
    EventRow::of(1053, 0xc10c1, 0x0f, false, 1094), // PM_ST_REF_L1_LSU0
    EventRow::of(1054, 0xc10c4, 0x0f, false, 1094), // PM_ST_REF_L1_LSU1
    EventRow::of(1056, 0x0, 0x0f, false, 1094), // PM_SUSPENDED
    EventRow::of(1060, 0x100018, 0x01, false, 1094), // PM_TB_BIT_TRANS
    EventRow::of(1067, 0x200013, 0x02, false, 1094), // PM_THRD_GRP_CMPL_BOTH_CYC
    EventRow::of(1069, 0x410c7, 0x0f, false, 1095), // PM_THRD_L2MISS_BOTH_CYC
    EventRow::of(1072, 0x10000b, 0x01, false, 1096), // PM_THRD_ONE_RUN_CYC
    EventRow::of(1075, 0x420e0, 0x0f, false, 1097), // PM_THRD_PRIO_1_CYC
    EventRow::of(1077, 0x420e1, 0x0f, false, 1098), // PM_THRD_PRIO_2_CYC
    EventRow::of(1078, 0x420e2, 0x0f, false, 1099), // PM_THRD_PRIO_3_CYC
    EventRow::of(1080, 0x420e3, 0x0f, false, 1100), // PM_THRD_PRIO_4_CYC
    EventRow::of(1081, 0x420e4, 0x0f, false, 1101), // PM_THRD_PRIO_5_CYC
    EventRow::of(1083, 0x420e5, 0x0f, false, 1102), // PM_THRD_PRIO_6_CYC
    EventRow::of(1084, 0x420e6, 0x0f, false, 1103), // PM_THRD_PRIO_7_CYC
    EventRow::of(1085, 0x430e3, 0x0f, false, 1104), // PM_THRD_PRIO_DIFF_0_CYC
    EventRow::of(1086, 0x430e4, 0x0f, false, 1105), // PM_THRD_PRIO_DIFF_1or2_CYC
    EventRow::of(1087, 0x430e5, 0x0f, false, 1106), // PM_THRD_PRIO_DIFF_3or4_CYC
    EventRow::of(1088, 0x430e6, 0x0f, false, 1107), // PM_THRD_PRIO_DIFF_5or6_CYC
    EventRow::of(1089, 0x430e2, 0x0f, false, 1108), // PM_THRD_PRIO_DIFF_minus1or2_CYC
    EventRow::of(1090, 0x430e1, 0x0f, false, 1109), // PM_THRD_PRIO_DIFF_minus3or4_CYC
    EventRow::of(1091, 0x430e0, 0x0f, false, 1110), // PM_THRD_PRIO_DIFF_minus5or6_CYC
    EventRow::of(1092, 0x410c2, 0x0f, false, 1111), // PM_THRD_SEL_OVER_CLB_EMPTY
    EventRow::of(1093, 0x410c4, 0x0f, false, 1112), // PM_THRD_SEL_OVER_GCT_IMBAL
    EventRow::of(1094, 0x410c5, 0x0f, false, 1113), // PM_THRD_SEL_OVER_ISU_HOLD
    EventRow::of(1095, 0x410c3, 0x0f, false, 1114), // PM_THRD_SEL_OVER_L2MISS
    EventRow::of(1096, 0x410c0, 0x0f, false, 1115), // PM_THRD_SEL_T0
    EventRow::of(1097, 0x410c1, 0x0f, false, 1116), // PM_THRD_SEL_T1
    EventRow::of(1098, 0x330e7, 0x0f, false, 1117), // PM_THRD_SMT_HANG
    EventRow::of(1099, 0x30000b, 0x04, true, 1117), // PM_THRESH_TIMEO
    EventRow::of(1100, 0x130e4, 0x0f, false, 1119), // PM_TLBIE_HELD
    EventRow::of(1101, 0x180088, 0x01, false, 1120), // PM_TLB_MISS
    EventRow::of(1187, 0x40000c, 0x08, false, 1122), // PM_WORK_HELD
    EventRow::of(1188, 0x100c2, 0x0f, false, 1122), // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static MEMBERS: [Member; 1123] = [
    [3, 0x01], [102, 0x02], // PM_0INST_CLB_CYC
    [39, 0x08], [56, 0x08], // PM_0INST_FETCH
    [13, 0x01], // PM_1INST_CLB_CYC
    [1, 0x01], // PM_1PLUS_PPC_CMPL
    [3, 0x02], // PM_2INST_CLB_CYC
    [95, 0x01], // PM_3INST_CLB_CYC
    [95, 0x02], // PM_4INST_CLB_CYC
    [4, 0x01], // PM_5INST_CLB_CYC
    [4, 0x02], // PM_6INST_CLB_CYC
    [33, 0x02], // PM_BRQ_FULL_CYC
    [18, 0x08], [25, 0x04], [138, 0x08], // PM_BR_ISSUED
    [41, 0x04], // PM_BR_MPRED_CR
    [41, 0x08], // PM_BR_MPRED_TA
    [42, 0x04], [138, 0x04], // PM_BR_PRED_CR
    [42, 0x08], // PM_BR_PRED_CR_TA
    [42, 0x02], [138, 0x02], // PM_BR_PRED_TA
    [42, 0x01], [138, 0x01], // PM_BR_UNCOND
    [3, 0x04], // PM_CLB_EMPTY_CYC
    [12, 0x02], // PM_CLB_FULL_CYC
    [30, 0x02], // PM_CMPLU_STALL_DCACHE_MISS
    [31, 0x08], // PM_CMPLU_STALL_DIV
    [30, 0x08], // PM_CMPLU_STALL_ERAT_MISS
    [32, 0x02], // PM_CMPLU_STALL_FDIV
    [32, 0x08], // PM_CMPLU_STALL_FPU
    [31, 0x02], // PM_CMPLU_STALL_FXU
    [29, 0x02], // PM_CMPLU_STALL_LSU
    [29, 0x08], // PM_CMPLU_STALL_REJECT
    [35, 0x08], // PM_CRQ_FULL_CYC
    [35, 0x01], // PM_CR_MAP_FULL_CYC
    [0, 0x08], [1, 0x08], [30, 0x04], [49, 0x0c], [103, 0x02], [128, 0x08], [137, 0x01], [146, 0x05], // PM_CYC
    [148, 0x01], [149, 0x02], [151, 0x02], [153, 0x01], [154, 0x01], [155, 0x01], [156, 0x04], // PM_CYC
    [45, 0x01], [133, 0x01], // PM_DATA_FROM_L2
    [53, 0x02], // PM_DATA_FROM_L25_MOD
    [53, 0x01], // PM_DATA_FROM_L25_SHR
    [53, 0x08], // PM_DATA_FROM_L275_MOD
    [53, 0x04], // PM_DATA_FROM_L275_SHR
    [52, 0x04], // PM_DATA_FROM_L2MISS
    [51, 0x01], [52, 0x01], [134, 0x01], [136, 0x01], // PM_DATA_FROM_L3
    [54, 0x02], // PM_DATA_FROM_L35_MOD
    [54, 0x01], // PM_DATA_FROM_L35_SHR
    [54, 0x08], // PM_DATA_FROM_L375_MOD
    [54, 0x04], // PM_DATA_FROM_L375_SHR
    [51, 0x02], [52, 0x02], [134, 0x02], [136, 0x02], [156, 0x02], // PM_DATA_FROM_LMEM
    [52, 0x08], [156, 0x08], // PM_DATA_FROM_RMEM
    [44, 0x01], // PM_DATA_TABLEWALK_CYC
    [20, 0x08], [62, 0x08], [151, 0x08], // PM_DC_INV_L2
    [14, 0x04], // PM_DC_PREF_DST
    [11, 0x04], // PM_DC_PREF_OUT_OF_STREAMS
    [11, 0x08], // PM_DC_PREF_STREAM_ALLOC
    [46, 0x01], // PM_DSLB_MISS
    [44, 0x02], [49, 0x02], [135, 0x02], [154, 0x02], // PM_DTLB_MISS
    [48, 0x08], // PM_DTLB_MISS_16G
    [48, 0x04], // PM_DTLB_MISS_16M
    [48, 0x01], // PM_DTLB_MISS_4K
    [48, 0x02], // PM_DTLB_MISS_64K
    [49, 0x01], // PM_DTLB_REF
    [47, 0x08], // PM_DTLB_REF_16G
    [47, 0x04], // PM_DTLB_REF_16M
    [47, 0x01], // PM_DTLB_REF_4K
    [47, 0x02], // PM_DTLB_REF_64K
    [107, 0x04], // PM_EE_OFF
    [112, 0x08], // PM_EE_OFF_EXT_INT
    [113, 0x08], // PM_EXT_INT
    [104, 0x01], // PM_FAB_CMD_ISSUED
    [104, 0x04], // PM_FAB_CMD_RETRIED
    [104, 0x02], // PM_FAB_DCLAIM_ISSUED
    [104, 0x08], // PM_FAB_DCLAIM_RETRIED
    [107, 0x02], // PM_FAB_HOLDtoNN_EMPTY
    [105, 0x02], // PM_FAB_HOLDtoVN_EMPTY
    [107, 0x01], // PM_FAB_M1toP1_SIDECAR_EMPTY
    [107, 0x08], // PM_FAB_M1toVNorNN_SIDECAR_EMPTY
    [105, 0x01], // PM_FAB_P1toM1_SIDECAR_EMPTY
    [105, 0x04], // PM_FAB_P1toVNorNN_SIDECAR_EMPTY
    [106, 0x01], // PM_FAB_PNtoNN_DIRECT
    [106, 0x04], // PM_FAB_PNtoNN_SIDECAR
    [106, 0x02], // PM_FAB_PNtoVN_DIRECT
    [106, 0x08], // PM_FAB_PNtoVN_SIDECAR
    [105, 0x08], // PM_FAB_VBYPASS_EMPTY
    [19, 0x08], [51, 0x04], // PM_FLUSH
    [43, 0x04], // PM_FLUSH_BR_MPRED
    [15, 0x04], [20, 0x04], // PM_FLUSH_IMBAL
    [21, 0x04], // PM_FLUSH_SB
    [21, 0x08], // PM_FLUSH_SYNC
    [36, 0x01], // PM_FPR_MAP_FULL_CYC
    [91, 0x01], [141, 0x01], // PM_FPU0_1FLOP
    [86, 0x01], // PM_FPU0_DENORM
    [87, 0x01], // PM_FPU0_FDIV
    [85, 0x04], // PM_FPU0_FEST
    [83, 0x04], [91, 0x04], [139, 0x04], [141, 0x04], [143, 0x04], // PM_FPU0_FIN
    [90, 0x01], [140, 0x01], // PM_FPU0_FMA
    [86, 0x04], // PM_FPU0_FMOV_FEST
    [88, 0x08], [139, 0x08], // PM_FPU0_FPSCR
    [87, 0x04], [140, 0x04], // PM_FPU0_FRSP_FCONV
    [85, 0x01], // PM_FPU0_FSQRT
    [34, 0x01], // PM_FPU0_FULL_CYC
    [89, 0x01], // PM_FPU0_SINGLE
    [88, 0x01], [139, 0x01], // PM_FPU0_STALL3
    [92, 0x01], // PM_FPU0_STF
    [91, 0x02], [141, 0x02], // PM_FPU1_1FLOP
    [86, 0x02], // PM_FPU1_DENORM
    [87, 0x02], // PM_FPU1_FDIV
    [85, 0x08], // PM_FPU1_FEST
    [83, 0x08], [141, 0x08], [143, 0x08], // PM_FPU1_FIN
    [90, 0x02], [140, 0x02], // PM_FPU1_FMA
    [86, 0x08], // PM_FPU1_FMOV_FEST
    [87, 0x08], [90, 0x08], [140, 0x08], // PM_FPU1_FRSP_FCONV
    [85, 0x02], // PM_FPU1_FSQRT
    [34, 0x02], // PM_FPU1_FULL_CYC
    [89, 0x02], // PM_FPU1_SINGLE
    [88, 0x02], [139, 0x02], // PM_FPU1_STALL3
    [92, 0x02], // PM_FPU1_STF
    [82, 0x01], [142, 0x01], [145, 0x01], [150, 0x08], // PM_FPU_1FLOP
    [83, 0x01], // PM_FPU_DENORM
    [81, 0x01], [144, 0x01], [150, 0x01], // PM_FPU_FDIV
    [81, 0x08], // PM_FPU_FEST
    [82, 0x08], [120, 0x08], [144, 0x08], [145, 0x08], [146, 0x08], [153, 0x08], [161, 0x08], // PM_FPU_FIN
    [81, 0x02], [142, 0x02], [145, 0x02], [150, 0x02], [153, 0x02], // PM_FPU_FMA
    [81, 0x04], // PM_FPU_FMOV_FEST
    [82, 0x04], [144, 0x04], // PM_FPU_FRSP_FCONV
    [82, 0x02], [144, 0x02], [150, 0x04], // PM_FPU_FSQRT
    [32, 0x01], // PM_FPU_FULL_CYC
    [84, 0x01], [143, 0x01], // PM_FPU_SINGLE
    [83, 0x02], // PM_FPU_STALL3
    [84, 0x02], [143, 0x02], [145, 0x04], [147, 0x02], [153, 0x04], // PM_FPU_STF
    [34, 0x04], // PM_FXLS0_FULL_CYC
    [34, 0x08], // PM_FXLS1_FULL_CYC
    [94, 0x08], // PM_FXLS_FULL_CYC
    [93, 0x04], // PM_FXU0_BUSY_FXU1_IDLE
    [95, 0x04], // PM_FXU0_FIN
    [93, 0x08], // PM_FXU1_BUSY_FXU0_IDLE
    [95, 0x08], // PM_FXU1_FIN
    [93, 0x02], // PM_FXU_BUSY
    [94, 0x04], // PM_FXU_FIN
    [93, 0x01], // PM_FXU_IDLE
    [1, 0x02], // PM_GCT_EMPTY_CYC
    [6, 0x08], // PM_GCT_FULL_CYC
    [5, 0x08], // PM_GCT_NOSLOT_BR_MPRED
    [5, 0x01], // PM_GCT_NOSLOT_CYC
    [5, 0x02], // PM_GCT_NOSLOT_IC_MISS
    [5, 0x04], // PM_GCT_NOSLOT_SRQ_FULL
    [6, 0x01], // PM_GCT_USAGE_00to59_CYC
    [6, 0x02], // PM_GCT_USAGE_60to79_CYC
    [6, 0x04], // PM_GCT_USAGE_80to99_CYC
    [35, 0x04], // PM_GPR_MAP_FULL_CYC
    [43, 0x02], // PM_GRP_BR_REDIR
    [43, 0x01], // PM_GRP_BR_REDIR_NONSPEC
    [1, 0x04], // PM_GRP_CMPL
    [62, 0x02], // PM_GRP_DISP
    [2, 0x04], // PM_GRP_DISP_BLK_SB_CYC
    [2, 0x02], // PM_GRP_DISP_REJECT
    [62, 0x04], // PM_GRP_DISP_SUCCESS
    [2, 0x01], // PM_GRP_DISP_VALID
    [40, 0x02], // PM_GRP_IC_MISS
    [31, 0x01], // PM_GRP_IC_MISS_BR_REDIR_NONSPEC
    [40, 0x01], // PM_GRP_IC_MISS_NONSPEC
    [29, 0x01], // PM_GRP_MRK
    [99, 0x02], // PM_HV_CYC
    [38, 0x04], // PM_IC_DEMAND_L2_BHT_REDIRECT
    [38, 0x08], // PM_IC_DEMAND_L2_BR_REDIRECT
    [12, 0x08], [39, 0x04], // PM_IC_PREF_INSTALL
    [39, 0x02], [137, 0x02], // PM_IC_PREF_REQ
    [39, 0x01], // PM_IERAT_XLATE_WR
    [0, 0x02], [147, 0x01], [151, 0x01], [152, 0x01], [155, 0x02], [156, 0x01], [157, 0x02], [158, 0x02], // PM_INST_CMPL
    [159, 0x02], [160, 0x02], [161, 0x02], [162, 0x01], [163, 0x01], [164, 0x02], [165, 0x01], [166, 0x01], // PM_INST_CMPL
    [167, 0x01], [168, 0x01], [169, 0x01], [170, 0x02], [171, 0x02], [172, 0x02], [173, 0x01], [174, 0x01], // PM_INST_CMPL
    [175, 0x01], [176, 0x02], [177, 0x02], [178, 0x02], [179, 0x01], [180, 0x01], [181, 0x01], [182, 0x01], // PM_INST_CMPL
    [183, 0x01], [184, 0x01], [185, 0x02], [186, 0x01], [187, 0x01], // PM_INST_CMPL
    [0, 0x04], [2, 0x08], [147, 0x04], [152, 0x04], // PM_INST_DISP
    [148, 0x02], // PM_INST_DISP_ATTEMPT
    [11, 0x02], // PM_INST_FETCH_CYC
    [55, 0x02], [133, 0x02], // PM_INST_FROM_L1
    [56, 0x01], // PM_INST_FROM_L2
    [57, 0x02], // PM_INST_FROM_L25_MOD
    [57, 0x01], // PM_INST_FROM_L25_SHR
    [57, 0x08], // PM_INST_FROM_L275_MOD
    [57, 0x04], // PM_INST_FROM_L275_SHR
    [11, 0x01], // PM_INST_FROM_L2MISS
    [55, 0x01], // PM_INST_FROM_L3
    [58, 0x02], // PM_INST_FROM_L35_MOD
    [58, 0x01], // PM_INST_FROM_L35_SHR
    [58, 0x08], // PM_INST_FROM_L375_MOD
    [58, 0x04], // PM_INST_FROM_L375_SHR
    [56, 0x02], // PM_INST_FROM_LMEM
    [55, 0x04], // PM_INST_FROM_PREF
    [55, 0x08], // PM_INST_FROM_RMEM
    [4, 0x08], [12, 0x01], [13, 0x08], [16, 0x04], [18, 0x04], [20, 0x01], [21, 0x02], [22, 0x04], // PM_IOPS_CMPL
    [23, 0x08], [24, 0x04], [25, 0x08], [26, 0x08], [27, 0x04], [28, 0x02], [29, 0x04], [30, 0x01], // PM_IOPS_CMPL
    [31, 0x04], [32, 0x04], [36, 0x08], [40, 0x08], [43, 0x08], [51, 0x08], [56, 0x04], [72, 0x02], // PM_IOPS_CMPL
    [73, 0x01], [74, 0x01], [84, 0x04], [88, 0x04], [90, 0x04], [91, 0x08], [92, 0x08], [99, 0x08], // PM_IOPS_CMPL
    [100, 0x04], [101, 0x02], [102, 0x01], [103, 0x01], [109, 0x08], [120, 0x04], [124, 0x04], [129, 0x02], // PM_IOPS_CMPL
    [130, 0x02], [165, 0x04], [177, 0x04], // PM_IOPS_CMPL
    [46, 0x02], // PM_ISLB_MISS
    [21, 0x01], [135, 0x01], // PM_ITLB_MISS
    [40, 0x04], // PM_L1_DCACHE_RELOAD_VALID
    [12, 0x04], [137, 0x04], // PM_L1_PREF
    [16, 0x08], // PM_L1_WRITE_CYC
    [75, 0x04], // PM_L2SA_MOD_INV
    [75, 0x01], // PM_L2SA_MOD_TAG
    [63, 0x01], // PM_L2SA_RCLD_DISP
    [63, 0x04], // PM_L2SA_RCLD_DISP_FAIL_ADDR
    [63, 0x08], // PM_L2SA_RCLD_DISP_FAIL_OTHER
    [63, 0x02], // PM_L2SA_RCLD_DISP_FAIL_RC_FULL
    [64, 0x01], // PM_L2SA_RCST_DISP
    [64, 0x04], // PM_L2SA_RCST_DISP_FAIL_ADDR
    [64, 0x08], // PM_L2SA_RCST_DISP_FAIL_OTHER
    [64, 0x02], // PM_L2SA_RCST_DISP_FAIL_RC_FULL
    [65, 0x01], // PM_L2SA_RC_DISP_FAIL_CO_BUSY
    [65, 0x04], // PM_L2SA_RC_DISP_FAIL_CO_BUSY_ALL
    [75, 0x08], // PM_L2SA_SHR_INV
    [75, 0x02], // PM_L2SA_SHR_MOD
    [65, 0x08], // PM_L2SA_ST_HIT
    [65, 0x02], // PM_L2SA_ST_REQ
    [76, 0x04], // PM_L2SB_MOD_INV
    [76, 0x01], // PM_L2SB_MOD_TAG
    [66, 0x01], // PM_L2SB_RCLD_DISP
    [66, 0x04], // PM_L2SB_RCLD_DISP_FAIL_ADDR
    [66, 0x08], // PM_L2SB_RCLD_DISP_FAIL_OTHER
    [66, 0x02], // PM_L2SB_RCLD_DISP_FAIL_RC_FULL
    [67, 0x01], // PM_L2SB_RCST_DISP
    [67, 0x04], // PM_L2SB_RCST_DISP_FAIL_ADDR
    [67, 0x08], // PM_L2SB_RCST_DISP_FAIL_OTHER
    [67, 0x02], // PM_L2SB_RCST_DISP_FAIL_RC_FULL
    [68, 0x01], // PM_L2SB_RC_DISP_FAIL_CO_BUSY
    [68, 0x04], // PM_L2SB_RC_DISP_FAIL_CO_BUSY_ALL
    [76, 0x08], // PM_L2SB_SHR_INV
    [76, 0x02], // PM_L2SB_SHR_MOD
    [68, 0x08], // PM_L2SB_ST_HIT
    [68, 0x02], // PM_L2SB_ST_REQ
    [77, 0x04], // PM_L2SC_MOD_INV
    [77, 0x01], // PM_L2SC_MOD_TAG
    [69, 0x01], // PM_L2SC_RCLD_DISP
    [69, 0x04], // PM_L2SC_RCLD_DISP_FAIL_ADDR
    [69, 0x08], // PM_L2SC_RCLD_DISP_FAIL_OTHER
    [69, 0x02], // PM_L2SC_RCLD_DISP_FAIL_RC_FULL
    [70, 0x01], // PM_L2SC_RCST_DISP
    [70, 0x04], // PM_L2SC_RCST_DISP_FAIL_ADDR
    [70, 0x08], // PM_L2SC_RCST_DISP_FAIL_OTHER
    [70, 0x02], // PM_L2SC_RCST_DISP_FAIL_RC_FULL
    [71, 0x01], // PM_L2SC_RC_DISP_FAIL_CO_BUSY
    [71, 0x04], // PM_L2SC_RC_DISP_FAIL_CO_BUSY_ALL
    [77, 0x08], // PM_L2SC_SHR_INV
    [77, 0x02], // PM_L2SC_SHR_MOD
    [71, 0x08], // PM_L2SC_ST_HIT
    [71, 0x02], // PM_L2SC_ST_REQ
    [13, 0x04], [14, 0x08], [137, 0x08], // PM_L2_PREF
    [78, 0x01], // PM_L3SA_ALL_BUSY
    [79, 0x04], // PM_L3SA_HIT
    [72, 0x04], // PM_L3SA_MOD_INV
    [72, 0x01], // PM_L3SA_MOD_TAG
    [79, 0x01], // PM_L3SA_REF
    [72, 0x08], // PM_L3SA_SHR_INV
    [78, 0x04], // PM_L3SA_SNOOP_RETRY
    [78, 0x02], // PM_L3SB_ALL_BUSY
    [79, 0x08], // PM_L3SB_HIT
    [73, 0x04], // PM_L3SB_MOD_INV
    [73, 0x02], // PM_L3SB_MOD_TAG
    [79, 0x02], // PM_L3SB_REF
    [73, 0x08], // PM_L3SB_SHR_INV
    [78, 0x08], // PM_L3SB_SNOOP_RETRY
    [80, 0x01], // PM_L3SC_ALL_BUSY
    [80, 0x08], // PM_L3SC_HIT
    [74, 0x04], // PM_L3SC_MOD_INV
    [74, 0x02], // PM_L3SC_MOD_TAG
    [80, 0x02], // PM_L3SC_REF
    [74, 0x08], // PM_L3SC_SHR_INV
    [80, 0x04], // PM_L3SC_SNOOP_RETRY
    [33, 0x01], // PM_LARX_LSU0
    [44, 0x04], [50, 0x04], [136, 0x04], [148, 0x04], [151, 0x04], [154, 0x04], // PM_LD_MISS_L1
    [46, 0x04], // PM_LD_MISS_L1_LSU0
    [44, 0x08], [50, 0x01], [133, 0x08], [134, 0x08], [135, 0x08], [142, 0x08], [149, 0x08], [152, 0x08], // PM_LD_REF_L1
    [154, 0x08], // PM_LD_REF_L1
    [35, 0x02], // PM_LR_CTR_MAP_FULL_CYC
    [38, 0x01], // PM_LSU0_BUSY_REJECT
    [23, 0x01], // PM_LSU0_FLUSH_LRQ
    [24, 0x01], // PM_LSU0_FLUSH_SRQ
    [26, 0x01], // PM_LSU0_FLUSH_ULD
    [27, 0x01], // PM_LSU0_FLUSH_UST
    [89, 0x04], [92, 0x04], // PM_LSU0_LDF
    [37, 0x04], // PM_LSU0_NCLD
    [17, 0x01], // PM_LSU0_REJECT_ERAT_MISS
    [18, 0x01], // PM_LSU0_REJECT_LMQ_FULL
    [16, 0x01], // PM_LSU0_REJECT_RELOAD_CDF
    [14, 0x01], // PM_LSU0_REJECT_SRQ
    [38, 0x02], // PM_LSU1_BUSY_REJECT
    [23, 0x02], // PM_LSU1_FLUSH_LRQ
    [24, 0x02], // PM_LSU1_FLUSH_SRQ
    [26, 0x02], // PM_LSU1_FLUSH_ULD
    [27, 0x02], // PM_LSU1_FLUSH_UST
    [89, 0x08], // PM_LSU1_LDF
    [37, 0x08], // PM_LSU1_NCLD
    [17, 0x02], // PM_LSU1_REJECT_ERAT_MISS
    [18, 0x02], // PM_LSU1_REJECT_LMQ_FULL
    [16, 0x02], // PM_LSU1_REJECT_RELOAD_CDF
    [14, 0x02], // PM_LSU1_REJECT_SRQ
    [13, 0x02], // PM_LSU_BUSY_REJECT
    [45, 0x02], // PM_LSU_DERAT_MISS
    [19, 0x04], [22, 0x08], [23, 0x04], [24, 0x08], [26, 0x04], [27, 0x08], // PM_LSU_FLUSH
    [22, 0x02], // PM_LSU_FLUSH_LRQ
    [28, 0x01], // PM_LSU_FLUSH_LRQ_FULL
    [22, 0x01], // PM_LSU_FLUSH_SRQ
    [28, 0x08], // PM_LSU_FLUSH_SRQ_FULL
    [25, 0x01], // PM_LSU_FLUSH_ULD
    [20, 0x02], [25, 0x02], // PM_LSU_FLUSH_UST
    [84, 0x08], [147, 0x08], // PM_LSU_LDF
    [10, 0x01], [33, 0x08], // PM_LSU_LMQ_FULL_CYC
    [9, 0x01], // PM_LSU_LMQ_LHR_MERGE
    [7, 0x04], // PM_LSU_LMQ_S0_ALLOC
    [7, 0x08], // PM_LSU_LMQ_S0_VALID
    [9, 0x04], [10, 0x04], // PM_LSU_LMQ_SRQ_EMPTY_CYC
    [33, 0x04], // PM_LSU_LRQ_FULL_CYC
    [7, 0x01], // PM_LSU_LRQ_S0_ALLOC
    [7, 0x02], // PM_LSU_LRQ_S0_VALID
    [15, 0x01], // PM_LSU_REJECT_ERAT_MISS
    [15, 0x02], // PM_LSU_REJECT_LMQ_FULL
    [19, 0x02], // PM_LSU_REJECT_RELOAD_CDF
    [19, 0x01], // PM_LSU_REJECT_SRQ
    [9, 0x08], [10, 0x08], // PM_LSU_SRQ_EMPTY_CYC
    [8, 0x08], [10, 0x02], // PM_LSU_SRQ_FULL_CYC
    [8, 0x01], // PM_LSU_SRQ_S0_ALLOC
    [8, 0x02], // PM_LSU_SRQ_S0_VALID
    [9, 0x02], // PM_LSU_SRQ_STFWD
    [8, 0x04], // PM_LSU_SRQ_SYNC_CYC
    [17, 0x04], // PM_LWSYNC_HELD
    [110, 0x02], // PM_MEM_HI_PRIO_WR_CMPL
    [110, 0x08], // PM_MEM_LO_PRIO_WR_CMPL
    [112, 0x04], // PM_MEM_NONSPEC_RD_CANCEL
    [115, 0x01], // PM_MEM_PWQ_DISP
    [115, 0x08], // PM_MEM_PWQ_DISP_Q2or3
    [115, 0x02], // PM_MEM_PW_CMPL
    [115, 0x04], // PM_MEM_PW_GATH
    [112, 0x01], // PM_MEM_RQ_DISP
    [113, 0x01], // PM_MEM_RQ_DISP_Q0to3
    [111, 0x02], // PM_MEM_RQ_DISP_Q16to19
    [113, 0x04], // PM_MEM_RQ_DISP_Q4to7
    [113, 0x02], // PM_MEM_RQ_DISP_Q8to11
    [112, 0x02], // PM_MEM_SPEC_RD_CANCEL
    [114, 0x04], // PM_MEM_WQ_DISP_DCLAIM
    [114, 0x02], // PM_MEM_WQ_DISP_Q0to7
    [114, 0x08], // PM_MEM_WQ_DISP_Q8to15
    [114, 0x01], // PM_MEM_WQ_DISP_WRITE
    [118, 0x02], [180, 0x02], [183, 0x02], // PM_MRK_BRU_FIN
    [130, 0x08], [171, 0x08], // PM_MRK_CRU_FIN
    [119, 0x01], [160, 0x01], [185, 0x01], // PM_MRK_DATA_FROM_L2
    [119, 0x04], [160, 0x04], [183, 0x04], // PM_MRK_DATA_FROM_L25_MOD
    [119, 0x08], [160, 0x08], // PM_MRK_DATA_FROM_L25_MOD_CYC
    [120, 0x01], [161, 0x01], // PM_MRK_DATA_FROM_L25_SHR
    [120, 0x02], [174, 0x02], // PM_MRK_DATA_FROM_L25_SHR_CYC
    [124, 0x01], [176, 0x08], // PM_MRK_DATA_FROM_L275_MOD
    [124, 0x08], [165, 0x08], // PM_MRK_DATA_FROM_L275_MOD_CYC
    [122, 0x04], [163, 0x04], // PM_MRK_DATA_FROM_L275_SHR
    [122, 0x02], [124, 0x02], [163, 0x02], [165, 0x02], // PM_MRK_DATA_FROM_L275_SHR_CYC
    [36, 0x04], [185, 0x04], // PM_MRK_DATA_FROM_L2MISS
    [119, 0x02], [179, 0x02], // PM_MRK_DATA_FROM_L2_CYC
    [121, 0x01], [174, 0x04], // PM_MRK_DATA_FROM_L3
    [121, 0x04], [162, 0x04], // PM_MRK_DATA_FROM_L35_MOD
    [3, 0x08], [121, 0x08], [162, 0x08], // PM_MRK_DATA_FROM_L35_MOD_CYC
    [123, 0x01], [164, 0x01], // PM_MRK_DATA_FROM_L35_SHR
    [123, 0x02], [175, 0x02], // PM_MRK_DATA_FROM_L35_SHR_CYC
    [125, 0x01], [183, 0x08], // PM_MRK_DATA_FROM_L375_MOD
    [125, 0x08], [166, 0x08], // PM_MRK_DATA_FROM_L375_MOD_CYC
    [125, 0x04], [166, 0x04], // PM_MRK_DATA_FROM_L375_SHR
    [125, 0x02], [166, 0x02], // PM_MRK_DATA_FROM_L375_SHR_CYC
    [121, 0x02], [162, 0x02], // PM_MRK_DATA_FROM_L3_CYC
    [123, 0x04], [164, 0x04], // PM_MRK_DATA_FROM_LMEM
    [123, 0x08], [164, 0x08], // PM_MRK_DATA_FROM_LMEM_CYC
    [122, 0x01], [175, 0x08], // PM_MRK_DATA_FROM_RMEM
    [122, 0x08], [163, 0x08], // PM_MRK_DATA_FROM_RMEM_CYC
    [128, 0x04], [129, 0x08], [170, 0x08], // PM_MRK_DSLB_MISS
    [128, 0x02], [175, 0x04], // PM_MRK_DTLB_MISS
    [127, 0x08], [167, 0x08], [169, 0x08], // PM_MRK_DTLB_MISS_16G
    [127, 0x04], [167, 0x04], [169, 0x04], // PM_MRK_DTLB_MISS_16M
    [127, 0x01], [176, 0x01], [178, 0x01], // PM_MRK_DTLB_MISS_4K
    [127, 0x02], [167, 0x02], [169, 0x02], // PM_MRK_DTLB_MISS_64K
    [128, 0x01], [176, 0x04], // PM_MRK_DTLB_REF
    [126, 0x08], [168, 0x08], // PM_MRK_DTLB_REF_16G
    [126, 0x04], [129, 0x04], [168, 0x04], [170, 0x04], // PM_MRK_DTLB_REF_16M
    [126, 0x01], [129, 0x01], [170, 0x01], [177, 0x01], // PM_MRK_DTLB_REF_4K
    [126, 0x02], [168, 0x02], // PM_MRK_DTLB_REF_64K
    [132, 0x04], [173, 0x04], [186, 0x04], // PM_MRK_FPU_FIN
    [146, 0x02], [186, 0x02], // PM_MRK_FXU_FIN
    [94, 0x02], [187, 0x02], // PM_MRK_GRP_BR_REDIR
    [117, 0x08], [158, 0x08], [187, 0x08], // PM_MRK_GRP_CMPL
    [94, 0x01], [116, 0x01], [117, 0x01], [157, 0x01], [158, 0x01], // PM_MRK_GRP_DISP
    [118, 0x08], [159, 0x08], // PM_MRK_GRP_IC_MISS
    [118, 0x01], [159, 0x01], // PM_MRK_GRP_ISSUED
    [132, 0x08], [173, 0x08], // PM_MRK_GRP_TIMEO
    [116, 0x02], [161, 0x04], [174, 0x08], // PM_MRK_IMR_RELOAD
    [117, 0x04], [158, 0x04], [187, 0x04], // PM_MRK_INST_FIN
    [118, 0x04], [159, 0x04], // PM_MRK_L1_RELOAD_VALID
    [130, 0x01], [171, 0x01], // PM_MRK_LD_MISS_L1
    [182, 0x02], // PM_MRK_LD_MISS_L1_LSU0
    [182, 0x04], // PM_MRK_LD_MISS_L1_LSU1
    [180, 0x04], // PM_MRK_LSU0_FLUSH_LRQ
    [177, 0x08], [180, 0x08], // PM_MRK_LSU0_FLUSH_SRQ
    [179, 0x04], // PM_MRK_LSU0_FLUSH_ULD
    [179, 0x08], // PM_MRK_LSU0_FLUSH_UST
    [181, 0x02], // PM_MRK_LSU1_FLUSH_LRQ
    [181, 0x04], // PM_MRK_LSU1_FLUSH_SRQ
    [178, 0x04], // PM_MRK_LSU1_FLUSH_ULD
    [178, 0x08], // PM_MRK_LSU1_FLUSH_UST
    [116, 0x08], [157, 0x08], [186, 0x08], // PM_MRK_LSU_FIN
    [28, 0x04], [184, 0x04], // PM_MRK_LSU_FLUSH_LRQ
    [15, 0x08], [184, 0x08], // PM_MRK_LSU_FLUSH_SRQ
    [131, 0x08], [172, 0x08], // PM_MRK_LSU_FLUSH_ULD
    [131, 0x04], [172, 0x04], [184, 0x02], // PM_MRK_LSU_FLUSH_UST
    [4, 0x04], [185, 0x08], // PM_MRK_LSU_SRQ_INST_VALID
    [132, 0x01], [181, 0x08], // PM_MRK_STCX_FAIL
    [131, 0x01], [172, 0x01], // PM_MRK_ST_CMPL
    [130, 0x04], [171, 0x04], // PM_MRK_ST_CMPL_INT
    [132, 0x02], [173, 0x02], // PM_MRK_ST_GPS
    [117, 0x02], [131, 0x02], [182, 0x08], // PM_MRK_ST_MISS_L1
    [61, 0x01], // PM_PTEG_FROM_L2
    [59, 0x02], // PM_PTEG_FROM_L25_MOD
    [59, 0x01], // PM_PTEG_FROM_L25_SHR
    [59, 0x08], // PM_PTEG_FROM_L275_MOD
    [59, 0x04], // PM_PTEG_FROM_L275_SHR
    [61, 0x04], // PM_PTEG_FROM_L2MISS
    [62, 0x01], // PM_PTEG_FROM_L3
    [60, 0x02], // PM_PTEG_FROM_L35_MOD
    [60, 0x01], // PM_PTEG_FROM_L35_SHR
    [60, 0x08], // PM_PTEG_FROM_L375_MOD
    [60, 0x04], // PM_PTEG_FROM_L375_SHR
    [61, 0x02], // PM_PTEG_FROM_LMEM
    [61, 0x08], // PM_PTEG_FROM_RMEM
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
    [128, 0x20], [129, 0x20], [130, 0x20], [131, 0x20], [132, 0x20], [133, 0x20], [134, 0x20], [135, 0x20], // PM_RUN_CYC
    [136, 0x20], [137, 0x20], [138, 0x20], [139, 0x20], [140, 0x20], [141, 0x20], [142, 0x20], [143, 0x20], // PM_RUN_CYC
    [144, 0x20], [145, 0x20], [146, 0x20], [147, 0x20], [148, 0x20], [149, 0x20], [150, 0x20], [151, 0x20], // PM_RUN_CYC
    [152, 0x20], [153, 0x20], [154, 0x20], [155, 0x20], [156, 0x20], [157, 0x20], [158, 0x20], [159, 0x20], // PM_RUN_CYC
    [160, 0x20], [161, 0x20], [162, 0x20], [163, 0x20], [164, 0x20], [165, 0x20], [166, 0x20], [167, 0x20], // PM_RUN_CYC
    [168, 0x20], [169, 0x20], [170, 0x20], [171, 0x20], [172, 0x20], [173, 0x20], [174, 0x20], [175, 0x20], // PM_RUN_CYC
    [176, 0x20], [177, 0x20], [178, 0x20], [179, 0x20], [180, 0x20], [181, 0x20], [182, 0x20], [183, 0x20], // PM_RUN_CYC
    [184, 0x20], [185, 0x20], [186, 0x20], [187, 0x20], // PM_RUN_CYC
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
    [184, 0x10], [185, 0x10], [186, 0x10], [187, 0x10], // PM_RUN_INST_CMPL
    [41, 0x02], // PM_SLB_MISS
    [108, 0x02], // PM_SNOOP_DCLAIM_RETRY_QFULL
    [108, 0x08], // PM_SNOOP_PARTIAL_RTRY_QFULL
    [111, 0x09], // PM_SNOOP_PW_RETRY_RQ
    [111, 0x04], // PM_SNOOP_PW_RETRY_WQ_PWQ
    [108, 0x01], // PM_SNOOP_RD_RETRY_QFULL
    [109, 0x01], // PM_SNOOP_RD_RETRY_RQ
    [109, 0x04], // PM_SNOOP_RD_RETRY_WQ
    [109, 0x02], // PM_SNOOP_RETRY_1AHEAD
    [101, 0x01], // PM_SNOOP_TLBIE
    [108, 0x04], // PM_SNOOP_WR_RETRY_QFULL
    [110, 0x01], // PM_SNOOP_WR_RETRY_RQ
    [110, 0x04], // PM_SNOOP_WR_RETRY_WQ
    [37, 0x01], // PM_STCX_FAIL
    [37, 0x02], // PM_STCX_PASS
    [45, 0x08], [50, 0x08], [136, 0x08], [148, 0x08], [155, 0x08], // PM_ST_MISS_L1
    [45, 0x04], [50, 0x02], [133, 0x04], [134, 0x04], [135, 0x04], [142, 0x04], [149, 0x04], [152, 0x02], // PM_ST_REF_L1
    [155, 0x04], // PM_ST_REF_L1
    [100, 0x02], // PM_THRD_GRP_CMPL_BOTH_CYC
    [100, 0x08], // PM_THRD_L2MISS_BOTH_CYC
    [100, 0x01], // PM_THRD_ONE_RUN_CYC
    [99, 0x01], // PM_THRD_PRIO_1_CYC
    [98, 0x01], // PM_THRD_PRIO_2_CYC
    [97, 0x01], // PM_THRD_PRIO_3_CYC
    [96, 0x01], // PM_THRD_PRIO_4_CYC
    [98, 0x02], // PM_THRD_PRIO_5_CYC
    [97, 0x02], // PM_THRD_PRIO_6_CYC
    [96, 0x02], // PM_THRD_PRIO_7_CYC
    [96, 0x04], // PM_THRD_PRIO_DIFF_0_CYC
    [96, 0x08], // PM_THRD_PRIO_DIFF_1or2_CYC
    [97, 0x04], // PM_THRD_PRIO_DIFF_3or4_CYC
    [97, 0x08], // PM_THRD_PRIO_DIFF_5or6_CYC
    [98, 0x04], // PM_THRD_PRIO_DIFF_minus1or2_CYC
    [98, 0x08], // PM_THRD_PRIO_DIFF_minus3or4_CYC
    [99, 0x04], // PM_THRD_PRIO_DIFF_minus5or6_CYC
    [102, 0x04], // PM_THRD_SEL_OVER_CLB_EMPTY
    [102, 0x08], // PM_THRD_SEL_OVER_GCT_IMBAL
    [103, 0x04], // PM_THRD_SEL_OVER_ISU_HOLD
    [103, 0x08], // PM_THRD_SEL_OVER_L2MISS
    [101, 0x04], // PM_THRD_SEL_T0
    [101, 0x08], // PM_THRD_SEL_T1
    [116, 0x04], [157, 0x04], // PM_THRESH_TIMEO
    [17, 0x08], // PM_TLBIE_HELD
    [41, 0x01], [149, 0x01], // PM_TLB_MISS
    [36, 0x02], // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static GROUPS: [GroupRow; 188] = [
    GroupRow::of(0, 7577, 0x0, 0xa12121e, 0x0), // pm_utilization
    GroupRow::of(1, 1214, 0x0, 0x2608261e, 0x0), // pm_completion
    GroupRow::of(2, 3584, 0x0, 0x4000000ec6c8c212, 0x0), // pm_group_dispatch
    GroupRow::of(3, 949, 0x0, 0x15b000180848c4c, 0x1), // pm_clb1
    GroupRow::of(4, 957, 0x0, 0x14300028a8ccc02, 0x1), // pm_clb2
    GroupRow::of(5, 3448, 0x0, 0x4000000008380838, 0x0), // pm_gct_empty
    GroupRow::of(6, 3461, 0x0, 0x3e3e3e3e, 0x0), // pm_gct_usage
    GroupRow::of(7, 4593, 0x0, 0x20f000fceccccca, 0x0), // pm_lsu1
    GroupRow::of(8, 4601, 0x0, 0x400e000ececcca86, 0x0), // pm_lsu2
    GroupRow::of(9, 4609, 0x0, 0x30f0004ea102a2a, 0x0), // pm_lsu3
    GroupRow::of(10, 4617, 0x0, 0x40030000eea62a2a, 0x0), // pm_lsu4
    GroupRow::of(11, 6667, 0x0, 0x8432000d36c884ce, 0x0), // pm_prefetch1
    GroupRow::of(12, 6680, 0x0, 0x8103000602cace8e, 0x1), // pm_prefetch2
    GroupRow::of(13, 6693, 0x0, 0x47c000482108602, 0x1), // pm_prefetch3
    GroupRow::of(14, 6706, 0x0, 0xcf200028088cc86, 0x0), // pm_prefetch4
    GroupRow::of(15, 4987, 0x0, 0xc8e000022010c610, 0x1), // pm_lsu_reject1
    GroupRow::of(16, 5002, 0x0, 0x88c00001848c02ce, 0x1), // pm_lsu_reject2
    GroupRow::of(17, 3517, 0x0, 0x48c00003868ec0c8, 0x0), // pm_group17
    GroupRow::of(18, 5017, 0x0, 0x88c00001828a02c8, 0x1), // pm_lsu_reject4
    GroupRow::of(19, 5032, 0x0, 0x48c0000010208a8e, 0x0), // pm_lsu_reject5
    GroupRow::of(20, 2928, 0x0, 0xc0f000020210c68e, 0x1), // pm_flush1
    GroupRow::of(21, 2938, 0x0, 0xc08000038002c4c2, 0x1), // pm_flush2
    GroupRow::of(22, 4792, 0x0, 0x40c000002020028a, 0x1), // pm_lsu_flush_srq_lrq
    GroupRow::of(23, 4758, 0x0, 0x40c00000848c8a02, 0x1), // pm_lsu_flush_lrq
    GroupRow::of(24, 4775, 0x0, 0x40c00000868e028a, 0x1), // pm_lsu_flush_srq
    GroupRow::of(25, 4830, 0x0, 0x80c000021010c802, 0x1), // pm_lsu_flush_unaligned
    GroupRow::of(26, 4813, 0x0, 0x40c0000080888a02, 0x1), // pm_lsu_flush_uld
    GroupRow::of(27, 4853, 0x0, 0x40c00000828a028a, 0x1), // pm_lsu_flush_ust
    GroupRow::of(28, 4740, 0x0, 0xc0200009ce0210c0, 0x1), // pm_lsu_flush_full
    GroupRow::of(29, 5103, 0x0, 0x4000000028300234, 0x1), // pm_lsu_stall1
    GroupRow::of(30, 5117, 0x0, 0x4000000002341e36, 0x1), // pm_lsu_stall2
    GroupRow::of(31, 3400, 0x0, 0x40000008ca320232, 0x1), // pm_fxu_stall
    GroupRow::of(32, 3309, 0x0, 0x4000000020360230, 0x1), // pm_fpu_stall
    GroupRow::of(33, 6923, 0x0, 0x400b0009ce8a84ce, 0x0), // pm_queue_full
    GroupRow::of(34, 4181, 0x0, 0x40000000868e8088, 0x0), // pm_issueq_full
    GroupRow::of(35, 5170, 0x0, 0x40000002888cca82, 0x0), // pm_mapper_full1
    GroupRow::of(36, 5186, 0x0, 0x4103000282843602, 0x1), // pm_mapper_full2
    GroupRow::of(37, 5538, 0x0, 0x438000cc2ca828a, 0x1), // pm_misc_load
    GroupRow::of(38, 3817, 0x0, 0x800c000fc2cac0c2, 0x0), // pm_ic_demand
    GroupRow::of(39, 3841, 0x0, 0x8000000dcecc8e1a, 0x0), // pm_ic_pref
    GroupRow::of(40, 3830, 0x0, 0x4003000e32cec802, 0x1), // pm_ic_miss
    GroupRow::of(41, 3562, 0x0, 0x808000031010cacc, 0x0), // pm_group41
    GroupRow::of(42, 831, 0x0, 0x8000000f0e0e0e0e, 0x0), // pm_branch1
    GroupRow::of(43, 842, 0x0, 0x4000000c22cc8c02, 0x1), // pm_branch2
    GroupRow::of(44, 151, 0x0, 0xb000008e881020, 0x0), // pm_L1_tlbmiss
    GroupRow::of(45, 27, 0x0, 0xb300080e202086, 0x0), // pm_L1_DERAT_miss
    GroupRow::of(46, 137, 0x0, 0xb000008a82848c, 0x0), // pm_L1_slbmiss
    GroupRow::of(47, 2158, 0x0, 0xc000f0c0c0c0c, 0x0), // pm_dtlbref
    GroupRow::of(48, 2146, 0x0, 0xc000f1a1a1a1a, 0x0), // pm_dtlbmiss
    GroupRow::of(49, 2125, 0x0, 0x8c0008c8881e1e, 0x0), // pm_dtlb
    GroupRow::of(50, 123, 0x0, 0x30000050501086, 0x0), // pm_L1_refmiss
    GroupRow::of(51, 1911, 0x0, 0x4003000c1c0e8e02, 0x1), // pm_dsource1
    GroupRow::of(52, 2001, 0x0, 0x3000f1c0e360e, 0x0), // pm_dsource2
    GroupRow::of(53, 2097, 0x0, 0x3000f2e2e2e2e, 0x0), // pm_dsource_L2
    GroupRow::of(54, 2111, 0x0, 0x3000f3c3c3c3c, 0x0), // pm_dsource_L3
    GroupRow::of(55, 3993, 0x0, 0x8000000f1a1a1a0c, 0x0), // pm_isource1
    GroupRow::of(56, 4057, 0x0, 0x8000000d0c0c021a, 0x1), // pm_isource2
    GroupRow::of(57, 4153, 0x0, 0x8000000f2c2c2c2c, 0x0), // pm_isource_L2
    GroupRow::of(58, 4167, 0x0, 0x8000000f3a3a3a3a, 0x0), // pm_isource_L3
    GroupRow::of(59, 6851, 0x0, 0x2000f2e2e2e2e, 0x0), // pm_pteg_source1
    GroupRow::of(60, 6867, 0x0, 0x2000f3c3c3c3c, 0x0), // pm_pteg_source2
    GroupRow::of(61, 6883, 0x0, 0x2000f0e0e360e, 0x0), // pm_pteg_source3
    GroupRow::of(62, 6899, 0x0, 0x3200081c04048e, 0x0), // pm_pteg_source4
    GroupRow::of(63, 165, 0x0, 0x3055400580c080c0, 0x0), // pm_L2SA_ld
    GroupRow::of(64, 176, 0x0, 0x3055800580c080c0, 0x0), // pm_L2SA_st
    GroupRow::of(65, 187, 0x0, 0x3055c00580c080c0, 0x0), // pm_L2SA_st2
    GroupRow::of(66, 213, 0x0, 0x3055400582c282c2, 0x0), // pm_L2SB_ld
    GroupRow::of(67, 224, 0x0, 0x3055800582c482c2, 0x0), // pm_L2SB_st
    GroupRow::of(68, 235, 0x0, 0x3055c00582c282c2, 0x0), // pm_L2SB_st2
    GroupRow::of(69, 261, 0x0, 0x3055400584c484c4, 0x0), // pm_L2SC_ld
    GroupRow::of(70, 272, 0x0, 0x3055800584c284c4, 0x0), // pm_L2SC_st
    GroupRow::of(71, 283, 0x0, 0x3055c00584c484c4, 0x0), // pm_L2SC_st2
    GroupRow::of(72, 717, 0x0, 0x3015000ac602c686, 0x1), // pm_L3SA_trans
    GroupRow::of(73, 731, 0x0, 0x3015000602c8c888, 0x1), // pm_L3SB_trans
    GroupRow::of(74, 763, 0x0, 0x3015000602caca8a, 0x1), // pm_L3SC_trans
    GroupRow::of(75, 199, 0x0, 0x3055000ac080c080, 0x0), // pm_L2SA_trans
    GroupRow::of(76, 247, 0x0, 0x3055000ac282c282, 0x0), // pm_L2SB_trans
    GroupRow::of(77, 295, 0x0, 0x3055000ac484c484, 0x0), // pm_L2SC_trans
    GroupRow::of(78, 702, 0x0, 0x3005100fc6c8c6c8, 0x0), // pm_L3SAB_retry
    GroupRow::of(79, 689, 0x0, 0x3050100086888688, 0x0), // pm_L3SAB_hit
    GroupRow::of(80, 745, 0x0, 0x3055100aca8aca8a, 0x0), // pm_L3SC_retry_hit
    GroupRow::of(81, 3002, 0x0, 0x10101020, 0x0), // pm_fpu1
    GroupRow::of(82, 3091, 0x0, 0x20202010, 0x0), // pm_fpu2
    GroupRow::of(83, 3099, 0x0, 0xc1010868e, 0x0), // pm_fpu3
    GroupRow::of(84, 3107, 0x0, 0x430000c20200220, 0x1), // pm_fpu4
    GroupRow::of(85, 3115, 0x0, 0x848c848c, 0x0), // pm_fpu5
    GroupRow::of(86, 3123, 0x0, 0xcc0c88088, 0x0), // pm_fpu6
    GroupRow::of(87, 3131, 0x0, 0x8088828a, 0x0), // pm_fpu7
    GroupRow::of(88, 3139, 0x0, 0xdc2ca02c0, 0x1), // pm_fpu8
    GroupRow::of(89, 3147, 0x0, 0x430000cc6ce8088, 0x0), // pm_fpu9
    GroupRow::of(90, 3010, 0x0, 0x828a028a, 0x1), // pm_fpu10
    GroupRow::of(91, 3019, 0x0, 0x868e8602, 0x1), // pm_fpu11
    GroupRow::of(92, 3028, 0x0, 0x430000cc4cc8002, 0x1), // pm_fpu12
    GroupRow::of(93, 3368, 0x0, 0x24242424, 0x0), // pm_fxu1
    GroupRow::of(94, 3376, 0x0, 0x4000000604221020, 0x1), // pm_fxu2
    GroupRow::of(95, 3384, 0x0, 0x404000038688c4cc, 0x0), // pm_fxu3
    GroupRow::of(96, 7236, 0x0, 0x5000fc6ccc6c8, 0x0), // pm_smt_priorities1
    GroupRow::of(97, 7255, 0x0, 0x5000fc4cacacc, 0x0), // pm_smt_priorities2
    GroupRow::of(98, 7274, 0x0, 0x5000fc2c8c4c2, 0x0), // pm_smt_priorities3
    GroupRow::of(99, 7293, 0x0, 0x5000ac016c002, 0x1), // pm_smt_priorities4
    GroupRow::of(100, 7206, 0x0, 0x10000016260208, 0x1), // pm_smt_both
    GroupRow::of(101, 7312, 0x0, 0x90000086028082, 0x1), // pm_smt_selection
    GroupRow::of(102, 7329, 0x0, 0x50000002808488, 0x1), // pm_smt_selectover1
    GroupRow::of(103, 7348, 0x0, 0x100000021e8a86, 0x1), // pm_smt_selectover2
    GroupRow::of(104, 2843, 0x0, 0x305500058ece8ece, 0x0), // pm_fabric1
    GroupRow::of(105, 2854, 0x0, 0x305500858ece8ece, 0x0), // pm_fabric2
    GroupRow::of(106, 2865, 0x0, 0x305501858ece8ece, 0x0), // pm_fabric3
    GroupRow::of(107, 2876, 0x0, 0x705401068ecec68e, 0x0), // pm_fabric4
    GroupRow::of(108, 7367, 0x0, 0x305500058ccc8ccc, 0x0), // pm_snoop1
    GroupRow::of(109, 7377, 0x0, 0x30540a048ccc8c02, 0x1), // pm_snoop2
    GroupRow::of(110, 7387, 0x0, 0x30550c058ccc8ccc, 0x0), // pm_snoop3
    GroupRow::of(111, 7397, 0x0, 0x30540e048ccc8cac, 0x0), // pm_snoop4
    GroupRow::of(112, 5376, 0x0, 0x705402058ccc8cce, 0x0), // pm_mem_rq
    GroupRow::of(113, 5364, 0x0, 0x305404048ccc8c06, 0x0), // pm_mem_read
    GroupRow::of(114, 5386, 0x0, 0x305506058ccc8ccc, 0x0), // pm_mem_wq
    GroupRow::of(115, 5353, 0x0, 0x305508058ccc8ccc, 0x0), // pm_mem_pwq
    GroupRow::of(116, 7525, 0x0, 0x8000404c41628, 0x1), // pm_threshold
    GroupRow::of(117, 6024, 0x0, 0x8000404c60a26, 0x1), // pm_mrk_grp1
    GroupRow::of(118, 6036, 0x0, 0x410300032a0ac822, 0x1), // pm_mrk_grp2
    GroupRow::of(119, 5737, 0x0, 0x10b000f0e404444, 0x1), // pm_mrk_dsource1
    GroupRow::of(120, 5787, 0x0, 0x10b000c2e440210, 0x1), // pm_mrk_dsource2
    GroupRow::of(121, 5803, 0x0, 0x10b000f1c484c4c, 0x1), // pm_mrk_dsource3
    GroupRow::of(122, 5819, 0x0, 0x10b000f42462e42, 0x1), // pm_mrk_dsource4
    GroupRow::of(123, 5835, 0x0, 0x10b000f3c4c4040, 0x1), // pm_mrk_dsource5
    GroupRow::of(124, 5851, 0x0, 0x10b000d46460246, 0x1), // pm_mrk_dsource6
    GroupRow::of(125, 5867, 0x0, 0x10b000f4e4e3c4e, 0x1), // pm_mrk_dsource7
    GroupRow::of(126, 5984, 0x0, 0x20c000f0c0c0c0c, 0x1), // pm_mrk_dtlbref
    GroupRow::of(127, 5968, 0x0, 0x20c000f1a1a1a1a, 0x1), // pm_mrk_dtlbmiss
    GroupRow::of(128, 5915, 0x0, 0x63c0008c8ac8e1e, 0x1), // pm_mrk_dtlb_dslb
    GroupRow::of(129, 6074, 0x0, 0x63c000a0c020c8e, 0x1), // pm_mrk_lbref
    GroupRow::of(130, 6087, 0x0, 0x800081002060a, 0x1), // pm_mrk_lsmiss
    GroupRow::of(131, 6417, 0x0, 0x28000406c62020, 0x1), // pm_mrk_ulsflush
    GroupRow::of(132, 6137, 0x0, 0x80008cc062816, 0x1), // pm_mrk_misc
    GroupRow::of(133, 4557, 0x0, 0x8033000c0e1a2020, 0x0), // pm_lsref_L1
    GroupRow::of(134, 3494, 0x0, 0x33000c1c0e2020, 0x0), // pm_group134
    GroupRow::of(135, 4569, 0x0, 0xb0000080882020, 0x0), // pm_lsref_tlbmiss
    GroupRow::of(136, 18, 0x0, 0x33000c1c0e1086, 0x0), // pm_Dmiss
    GroupRow::of(137, 6719, 0x0, 0x853300061eccce86, 0x0), // pm_prefetchX
    GroupRow::of(138, 930, 0x0, 0x8000000f0e0e0ec8, 0x0), // pm_branchX
    GroupRow::of(139, 3155, 0x0, 0xdc2ca86c0, 0x0), // pm_fpuX1
    GroupRow::of(140, 3164, 0x0, 0x828a828a, 0x0), // pm_fpuX2
    GroupRow::of(141, 3173, 0x0, 0x868e868e, 0x0), // pm_fpuX3
    GroupRow::of(142, 3182, 0x0, 0x30000020102020, 0x0), // pm_fpuX4
    GroupRow::of(143, 3191, 0x0, 0xc2020868e, 0x0), // pm_fpuX5
    GroupRow::of(144, 3200, 0x0, 0x10202010, 0x0), // pm_fpuX6
    GroupRow::of(145, 3209, 0x0, 0x220105010, 0x0), // pm_fpuX7
    GroupRow::of(146, 3798, 0x0, 0x1e281e10, 0x0), // pm_hpmcount8
    GroupRow::of(147, 3720, 0x0, 0x430000412201220, 0x0), // pm_hpmcount2
    GroupRow::of(148, 3733, 0x0, 0x403000041ec21086, 0x0), // pm_hpmcount3
    GroupRow::of(149, 3746, 0x0, 0xb00000101e2020, 0x0), // pm_hpmcount4
    GroupRow::of(150, 2911, 0x0, 0x10105050, 0x0), // pm_flop
    GroupRow::of(151, 2800, 0x0, 0x300000121e108e, 0x0), // pm_eprof1
    GroupRow::of(152, 2810, 0x0, 0x30000012501220, 0x0), // pm_eprof2
    GroupRow::of(153, 2903, 0x0, 0x21e105010, 0x0), // pm_flip
    GroupRow::of(154, 3759, 0x0, 0xb000001e881020, 0x0), // pm_hpmcount5
    GroupRow::of(155, 3772, 0x0, 0x3000001e122086, 0x0), // pm_hpmcount6
    GroupRow::of(156, 3785, 0x0, 0x30005120e1e0e, 0x0), // pm_hpmcount7
    GroupRow::of(157, 2775, 0x0, 0x4121628, 0x1), // pm_ep_threshold
    GroupRow::of(158, 2430, 0x0, 0x4120a26, 0x1), // pm_ep_mrk_grp1
    GroupRow::of(159, 2445, 0x0, 0x410300032a12c822, 0x1), // pm_ep_mrk_grp2
    GroupRow::of(160, 2260, 0x0, 0x10b000b0e124444, 0x1), // pm_ep_mrk_dsource1
    GroupRow::of(161, 2279, 0x0, 0x10b00082e12e410, 0x1), // pm_ep_mrk_dsource2
    GroupRow::of(162, 2298, 0x0, 0x10b000712484c4c, 0x1), // pm_ep_mrk_dsource3
    GroupRow::of(163, 2317, 0x0, 0x10b000712462e42, 0x1), // pm_ep_mrk_dsource4
    GroupRow::of(164, 2336, 0x0, 0x10b000b3c124040, 0x1), // pm_ep_mrk_dsource5
    GroupRow::of(165, 2355, 0x0, 0x10b000512460246, 0x1), // pm_ep_mrk_dsource6
    GroupRow::of(166, 2374, 0x0, 0x10b0007124e3c4e, 0x1), // pm_ep_mrk_dsource7
    GroupRow::of(167, 2460, 0x0, 0x20c0007121a1a1a, 0x1), // pm_ep_mrk_lbmiss
    GroupRow::of(168, 2412, 0x0, 0x20c0007120c0c0c, 0x1), // pm_ep_mrk_dtlbref
    GroupRow::of(169, 2393, 0x0, 0x20c0007121a1a1a, 0x1), // pm_ep_mrk_dtlbmiss
    GroupRow::of(170, 2477, 0x0, 0x63c000a0c120c8e, 0x1), // pm_ep_mrk_lbref
    GroupRow::of(171, 2493, 0x0, 0x800081012060a, 0x1), // pm_ep_mrk_lsmiss
    GroupRow::of(172, 2756, 0x0, 0x20000006122020, 0x1), // pm_ep_mrk_ulsflush
    GroupRow::of(173, 2510, 0x0, 0x12062816, 0x1), // pm_ep_mrk_misc1
    GroupRow::of(174, 2628, 0x0, 0x10b000612445ee4, 0x1), // pm_ep_mrk_misc2
    GroupRow::of(175, 2644, 0x0, 0x53b0005124c8c0e, 0x1), // pm_ep_mrk_misc3
    GroupRow::of(176, 2660, 0x0, 0x30f00091a12e82e, 0x1), // pm_ep_mrk_misc4
    GroupRow::of(177, 2676, 0x0, 0x22c00080c120286, 0x1), // pm_ep_mrk_misc5
    GroupRow::of(178, 2692, 0x0, 0x22c00081a12888a, 0x1), // pm_ep_mrk_misc6
    GroupRow::of(179, 2708, 0x0, 0x12b000412408280, 0x1), // pm_ep_mrk_misc7
    GroupRow::of(180, 2724, 0x0, 0x200000120a8486, 0x1), // pm_ep_mrk_misc8
    GroupRow::of(181, 2740, 0x0, 0x28000012ac8eec, 0x1), // pm_ep_mrk_misc9
    GroupRow::of(182, 2526, 0x0, 0x8000412c0e8e6, 0x1), // pm_ep_mrk_misc10
    GroupRow::of(183, 2543, 0x0, 0x1030003120a443c, 0x1), // pm_ep_mrk_misc11
    GroupRow::of(184, 2560, 0x0, 0x20000012501010, 0x1), // pm_ep_mrk_misc12
    GroupRow::of(185, 2577, 0x0, 0x103000b0e1236cc, 0x1), // pm_ep_mrk_misc13
    GroupRow::of(186, 2594, 0x0, 0x12282828, 0x1), // pm_ep_mrk_misc14
    GroupRow::of(187, 2611, 0x0, 0x4000000412220a26, 0x1), // pm_ep_mrk_misc15
];

#[rustfmt::skip]
pub static PRESET_EVENTS: [EventRow; 15] = [
    EventRow::of(1, 0x42208d, 0x08, false, 0), // PM_0INST_FETCH
    EventRow::of(19, 0x230e4, 0x0f, false, 1), // PM_BR_ISSUED
    EventRow::of(23, 0x230e5, 0x0f, false, 3), // PM_BR_MPRED_CR
    EventRow::of(57, 0xf, 0x0f, false, 4), // PM_CYC
    EventRow::of(173, 0x800c4, 0x0f, false, 17), // PM_DTLB_MISS
    EventRow::of(270, 0x100090, 0x09, false, 21), // PM_FPU_1FLOP
    EventRow::of(274, 0x100088, 0x01, false, 24), // PM_FPU_FDIV
    EventRow::of(278, 0x200088, 0x02, false, 27), // PM_FPU_FMA
    EventRow::of(283, 0x200090, 0x06, false, 31), // PM_FPU_FSQRT
    EventRow::of(391, 0x100009, 0x03, false, 34), // PM_INST_CMPL
    EventRow::of(451, 0x800c0, 0x0f, false, 40), // PM_ITLB_MISS
    EventRow::of(620, 0x3c1088, 0x04, false, 42), // PM_LD_MISS_L1
    EventRow::of(624, 0x1c10a8, 0x09, false, 47), // PM_LD_REF_L1
    EventRow::of(1019, 0x100005, 0x21, false, 54), // PM_RUN_CYC
    EventRow::of(1050, 0xc10c3, 0x0f, false, 83), // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_MEMBERS: [Member; 87] = [
    [5, 0x08], // PM_0INST_FETCH
    [1, 0x08], [3, 0x04], // PM_BR_ISSUED
    [6, 0x04], // PM_BR_MPRED_CR
    [0, 0x08], [4, 0x04], [9, 0x0c], [13, 0x02], [15, 0x01], [18, 0x05], [20, 0x01], [21, 0x02], // PM_CYC
    [23, 0x02], [25, 0x01], [26, 0x01], [27, 0x01], [28, 0x04], // PM_CYC
    [7, 0x02], [9, 0x02], [14, 0x02], [26, 0x02], // PM_DTLB_MISS
    [12, 0x01], [16, 0x01], [22, 0x08], // PM_FPU_1FLOP
    [11, 0x01], [17, 0x01], [22, 0x01], // PM_FPU_FDIV
    [11, 0x02], [16, 0x02], [22, 0x02], [25, 0x02], // PM_FPU_FMA
    [12, 0x02], [17, 0x02], [22, 0x04], // PM_FPU_FSQRT
    [0, 0x02], [19, 0x01], [23, 0x01], [24, 0x01], [27, 0x02], [28, 0x01], // PM_INST_CMPL
    [2, 0x01], [14, 0x01], // PM_ITLB_MISS
    [7, 0x04], [10, 0x04], [20, 0x04], [23, 0x04], [26, 0x04], // PM_LD_MISS_L1
    [7, 0x08], [10, 0x01], [14, 0x08], [16, 0x08], [21, 0x08], [24, 0x08], [26, 0x08], // PM_LD_REF_L1
    [0, 0x21], [1, 0x20], [2, 0x20], [3, 0x20], [4, 0x20], [5, 0x20], [6, 0x20], [7, 0x20], // PM_RUN_CYC
    [8, 0x20], [9, 0x20], [10, 0x20], [11, 0x20], [12, 0x20], [13, 0x20], [14, 0x20], [15, 0x20], // PM_RUN_CYC
    [16, 0x20], [17, 0x20], [18, 0x20], [19, 0x20], [20, 0x20], [21, 0x20], [22, 0x20], [23, 0x20], // PM_RUN_CYC
    [24, 0x20], [25, 0x20], [26, 0x20], [27, 0x20], [28, 0x20], // PM_RUN_CYC
    [8, 0x08], [10, 0x08], [20, 0x08], [27, 0x08], // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_GROUPS: [GroupRow; 29] = [
    GroupRow::of(0, 7577, 0x0, 0xa12121e, 0x0), // pm_utilization
    GroupRow::of(18, 5017, 0x0, 0x88c00001828a02c8, 0x1), // pm_lsu_reject4
    GroupRow::of(21, 2938, 0x0, 0xc08000038002c4c2, 0x1), // pm_flush2
    GroupRow::of(25, 4830, 0x0, 0x80c000021010c802, 0x1), // pm_lsu_flush_unaligned
    GroupRow::of(30, 5117, 0x0, 0x4000000002341e36, 0x1), // pm_lsu_stall2
    GroupRow::of(39, 3841, 0x0, 0x8000000dcecc8e1a, 0x0), // pm_ic_pref
    GroupRow::of(41, 3562, 0x0, 0x808000031010cacc, 0x0), // pm_group41
    GroupRow::of(44, 151, 0x0, 0xb000008e881020, 0x0), // pm_L1_tlbmiss
    GroupRow::of(45, 27, 0x0, 0xb300080e202086, 0x0), // pm_L1_DERAT_miss
    GroupRow::of(49, 2125, 0x0, 0x8c0008c8881e1e, 0x0), // pm_dtlb
    GroupRow::of(50, 123, 0x0, 0x30000050501086, 0x0), // pm_L1_refmiss
    GroupRow::of(81, 3002, 0x0, 0x10101020, 0x0), // pm_fpu1
    GroupRow::of(82, 3091, 0x0, 0x20202010, 0x0), // pm_fpu2
    GroupRow::of(103, 7348, 0x0, 0x100000021e8a86, 0x1), // pm_smt_selectover2
    GroupRow::of(135, 4569, 0x0, 0xb0000080882020, 0x0), // pm_lsref_tlbmiss
    GroupRow::of(137, 6719, 0x0, 0x853300061eccce86, 0x0), // pm_prefetchX
    GroupRow::of(142, 3182, 0x0, 0x30000020102020, 0x0), // pm_fpuX4
    GroupRow::of(144, 3200, 0x0, 0x10202010, 0x0), // pm_fpuX6
    GroupRow::of(146, 3798, 0x0, 0x1e281e10, 0x0), // pm_hpmcount8
    GroupRow::of(147, 3720, 0x0, 0x430000412201220, 0x0), // pm_hpmcount2
    GroupRow::of(148, 3733, 0x0, 0x403000041ec21086, 0x0), // pm_hpmcount3
    GroupRow::of(149, 3746, 0x0, 0xb00000101e2020, 0x0), // pm_hpmcount4
    GroupRow::of(150, 2911, 0x0, 0x10105050, 0x0), // pm_flop
    GroupRow::of(151, 2800, 0x0, 0x300000121e108e, 0x0), // pm_eprof1
    GroupRow::of(152, 2810, 0x0, 0x30000012501220, 0x0), // pm_eprof2
    GroupRow::of(153, 2903, 0x0, 0x21e105010, 0x0), // pm_flip
    GroupRow::of(154, 3759, 0x0, 0xb000001e881020, 0x0), // pm_hpmcount5
    GroupRow::of(155, 3772, 0x0, 0x3000001e122086, 0x0), // pm_hpmcount6
    GroupRow::of(156, 3785, 0x0, 0x30005120e1e0e, 0x0), // pm_hpmcount7
];
