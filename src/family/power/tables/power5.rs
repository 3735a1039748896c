//! The events and groups of power5.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use super::{EventRow, GroupRow, Member};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static PRESETS: [Term; 14] = [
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
];

#[rustfmt::skip]
pub static EVENTS: [EventRow; 474] = [
    EventRow::of(0, 0x400c0, 0x03, false, 0), // PM_0INST_CLB_CYC
    EventRow::of(1, 0x42208d, 0x08, false, 2), // PM_0INST_FETCH
    EventRow::of(3, 0x400c1, 0x03, false, 4), // PM_1INST_CLB_CYC
    EventRow::of(4, 0x100013, 0x01, false, 5), // PM_1PLUS_PPC_CMPL
    EventRow::of(6, 0x400c2, 0x03, false, 6), // PM_2INST_CLB_CYC
    EventRow::of(7, 0x400c3, 0x03, false, 7), // PM_3INST_CLB_CYC
    EventRow::of(8, 0x400c4, 0x03, false, 8), // PM_4INST_CLB_CYC
    EventRow::of(9, 0x400c5, 0x03, false, 9), // PM_5INST_CLB_CYC
    EventRow::of(10, 0x400c6, 0x03, false, 10), // PM_6INST_CLB_CYC
    EventRow::of(17, 0x100c5, 0x03, false, 11), // PM_BRQ_FULL_CYC
    EventRow::of(19, 0x230e4, 0x0c, false, 12), // PM_BR_ISSUED
    EventRow::of(23, 0x230e5, 0x0c, false, 15), // PM_BR_MPRED_CR
    EventRow::of(26, 0x230e6, 0x0c, false, 16), // PM_BR_MPRED_TA
    EventRow::of(29, 0x230e2, 0x0c, false, 17), // PM_BR_PRED_CR
    EventRow::of(30, 0x423087, 0x08, false, 19), // PM_BR_PRED_CR_TA
    EventRow::of(32, 0x230e3, 0x0e, false, 20), // PM_BR_PRED_TA
    EventRow::of(34, 0x123087, 0x01, false, 22), // PM_BR_UNCOND
    EventRow::of(37, 0x410c6, 0x0c, false, 24), // PM_CLB_EMPTY_CYC
    EventRow::of(38, 0x220e5, 0x03, false, 25), // PM_CLB_FULL_CYC
    EventRow::of(40, 0x21109a, 0x02, false, 26), // PM_CMPLU_STALL_DCACHE_MISS
    EventRow::of(42, 0x411099, 0x08, false, 27), // PM_CMPLU_STALL_DIV
    EventRow::of(44, 0x41109b, 0x08, false, 28), // PM_CMPLU_STALL_ERAT_MISS
    EventRow::of(45, 0x21109b, 0x02, false, 29), // PM_CMPLU_STALL_FDIV
    EventRow::of(46, 0x411098, 0x08, false, 30), // PM_CMPLU_STALL_FPU
    EventRow::of(47, 0x211099, 0x02, false, 31), // PM_CMPLU_STALL_FXU
    EventRow::of(48, 0x211098, 0x02, false, 32), // PM_CMPLU_STALL_LSU
    EventRow::of(50, 0x41109a, 0x08, false, 33), // PM_CMPLU_STALL_REJECT
    EventRow::of(55, 0x110c1, 0x0c, false, 34), // PM_CRQ_FULL_CYC
    EventRow::of(56, 0x100c4, 0x03, false, 35), // PM_CR_MAP_FULL_CYC
    EventRow::of(57, 0xf, 0x0f, false, 36), // PM_CYC
    EventRow::of(64, 0x1c3087, 0x01, false, 46), // PM_DATA_FROM_L2
    EventRow::of(69, 0x2c3097, 0x06, false, 48), // PM_DATA_FROM_L25_MOD
    EventRow::of(71, 0x1c3097, 0x01, false, 49), // PM_DATA_FROM_L25_SHR
    EventRow::of(73, 0x1c30a3, 0x09, false, 50), // PM_DATA_FROM_L275_MOD
    EventRow::of(74, 0x3c3097, 0x04, false, 51), // PM_DATA_FROM_L275_SHR
    EventRow::of(75, 0x3c309b, 0x04, false, 52), // PM_DATA_FROM_L2MISS
    EventRow::of(77, 0x1c308e, 0x05, false, 53), // PM_DATA_FROM_L3
    EventRow::of(81, 0x2c309e, 0x06, false, 57), // PM_DATA_FROM_L35_MOD
    EventRow::of(83, 0x1c309e, 0x01, false, 58), // PM_DATA_FROM_L35_SHR
    EventRow::of(85, 0x1c30a7, 0x09, false, 59), // PM_DATA_FROM_L375_MOD
    EventRow::of(86, 0x3c309e, 0x04, false, 60), // PM_DATA_FROM_L375_SHR
    EventRow::of(89, 0x2c3087, 0x06, false, 61), // PM_DATA_FROM_LMEM
    EventRow::of(98, 0x1c30a1, 0x09, false, 65), // PM_DATA_FROM_RMEM
    EventRow::of(103, 0x800c7, 0x03, false, 66), // PM_DATA_TABLEWALK_CYC
    EventRow::of(104, 0xc10c7, 0x0c, false, 67), // PM_DC_INV_L2
    EventRow::of(105, 0x830e6, 0x0c, false, 69), // PM_DC_PREF_DST
    EventRow::of(107, 0xc50c2, 0x0c, false, 70), // PM_DC_PREF_OUT_OF_STREAMS
    EventRow::of(109, 0x830e7, 0x0c, false, 71), // PM_DC_PREF_STREAM_ALLOC
    EventRow::of(172, 0x800c5, 0x03, false, 72), // PM_DSLB_MISS
    EventRow::of(173, 0x800c4, 0x03, false, 73), // PM_DTLB_MISS
    EventRow::of(175, 0xc40c4, 0x03, false, 75), // PM_DTLB_MISS_16M
    EventRow::of(176, 0xc40c0, 0x03, false, 76), // PM_DTLB_MISS_4K
    EventRow::of(178, 0x2c4090, 0x02, false, 77), // PM_DTLB_REF
    EventRow::of(180, 0xc40c6, 0x03, false, 77), // PM_DTLB_REF_16M
    EventRow::of(181, 0xc40c2, 0x03, false, 78), // PM_DTLB_REF_4K
    EventRow::of(183, 0x130e3, 0x0c, false, 79), // PM_EE_OFF
    EventRow::of(184, 0x130e7, 0x0c, false, 80), // PM_EE_OFF_EXT_INT
    EventRow::of(185, 0x400003, 0x08, false, 81), // PM_EXT_INT
    EventRow::of(187, 0x700c7, 0x03, false, 82), // PM_FAB_CMD_ISSUED
    EventRow::of(188, 0x710c7, 0x0c, false, 83), // PM_FAB_CMD_RETRIED
    EventRow::of(190, 0x720e7, 0x03, false, 84), // PM_FAB_DCLAIM_ISSUED
    EventRow::of(191, 0x730e7, 0x0c, false, 85), // PM_FAB_DCLAIM_RETRIED
    EventRow::of(193, 0x722e7, 0x03, false, 86), // PM_FAB_HOLDtoNN_EMPTY
    EventRow::of(194, 0x721e7, 0x03, false, 87), // PM_FAB_HOLDtoVN_EMPTY
    EventRow::of(195, 0x702c7, 0x03, false, 88), // PM_FAB_M1toP1_SIDECAR_EMPTY
    EventRow::of(196, 0x712c7, 0x0c, false, 89), // PM_FAB_M1toVNorNN_SIDECAR_EMPTY
    EventRow::of(199, 0x701c7, 0x03, false, 90), // PM_FAB_P1toM1_SIDECAR_EMPTY
    EventRow::of(200, 0x711c7, 0x0c, false, 91), // PM_FAB_P1toVNorNN_SIDECAR_EMPTY
    EventRow::of(201, 0x703c7, 0x03, false, 92), // PM_FAB_PNtoNN_DIRECT
    EventRow::of(202, 0x713c7, 0x0c, false, 93), // PM_FAB_PNtoNN_SIDECAR
    EventRow::of(203, 0x723e7, 0x03, false, 94), // PM_FAB_PNtoVN_DIRECT
    EventRow::of(204, 0x733e7, 0x0c, false, 95), // PM_FAB_PNtoVN_SIDECAR
    EventRow::of(208, 0x731e7, 0x0c, false, 96), // PM_FAB_VBYPASS_EMPTY
    EventRow::of(210, 0x110c7, 0x0c, false, 97), // PM_FLUSH
    EventRow::of(212, 0x110c6, 0x0c, false, 99), // PM_FLUSH_BR_MPRED
    EventRow::of(220, 0x330e3, 0x0c, false, 100), // PM_FLUSH_IMBAL
    EventRow::of(223, 0x330e2, 0x0c, false, 102), // PM_FLUSH_SB
    EventRow::of(224, 0x330e1, 0x0c, false, 103), // PM_FLUSH_SYNC
    EventRow::of(225, 0x100c1, 0x03, false, 104), // PM_FPR_MAP_FULL_CYC
    EventRow::of(226, 0xc3, 0x03, false, 105), // PM_FPU0_1FLOP
    EventRow::of(228, 0x20e0, 0x03, false, 107), // PM_FPU0_DENORM
    EventRow::of(230, 0xc0, 0x03, false, 108), // PM_FPU0_FDIV
    EventRow::of(231, 0x10c2, 0x0c, false, 109), // PM_FPU0_FEST
    EventRow::of(232, 0x10c3, 0x0c, false, 110), // PM_FPU0_FIN
    EventRow::of(234, 0xc1, 0x03, false, 115), // PM_FPU0_FMA
    EventRow::of(235, 0x10c0, 0x0c, false, 117), // PM_FPU0_FMOV_FEST
    EventRow::of(236, 0x30e0, 0x0c, false, 118), // PM_FPU0_FPSCR
    EventRow::of(238, 0x10c1, 0x0c, false, 120), // PM_FPU0_FRSP_FCONV
    EventRow::of(239, 0xc2, 0x03, false, 122), // PM_FPU0_FSQRT
    EventRow::of(241, 0x100c3, 0x03, false, 123), // PM_FPU0_FULL_CYC
    EventRow::of(244, 0x20e3, 0x03, false, 124), // PM_FPU0_SINGLE
    EventRow::of(245, 0x20e1, 0x03, false, 125), // PM_FPU0_STALL3
    EventRow::of(246, 0x20e2, 0x03, false, 127), // PM_FPU0_STF
    EventRow::of(248, 0xc7, 0x03, false, 128), // PM_FPU1_1FLOP
    EventRow::of(250, 0x20e4, 0x03, false, 130), // PM_FPU1_DENORM
    EventRow::of(252, 0xc4, 0x03, false, 131), // PM_FPU1_FDIV
    EventRow::of(253, 0x10c6, 0x0c, false, 132), // PM_FPU1_FEST
    EventRow::of(254, 0x10c7, 0x0c, false, 133), // PM_FPU1_FIN
    EventRow::of(256, 0xc5, 0x03, false, 136), // PM_FPU1_FMA
    EventRow::of(257, 0x10c4, 0x0c, false, 138), // PM_FPU1_FMOV_FEST
    EventRow::of(260, 0x10c5, 0x0c, false, 139), // PM_FPU1_FRSP_FCONV
    EventRow::of(261, 0xc6, 0x03, false, 142), // PM_FPU1_FSQRT
    EventRow::of(263, 0x100c7, 0x03, false, 143), // PM_FPU1_FULL_CYC
    EventRow::of(266, 0x20e7, 0x03, false, 144), // PM_FPU1_SINGLE
    EventRow::of(267, 0x20e5, 0x03, false, 145), // PM_FPU1_STALL3
    EventRow::of(268, 0x20e6, 0x03, false, 147), // PM_FPU1_STF
    EventRow::of(270, 0x100090, 0x01, false, 148), // PM_FPU_1FLOP
    EventRow::of(272, 0x102088, 0x01, false, 151), // PM_FPU_DENORM
    EventRow::of(274, 0x100088, 0x01, false, 152), // PM_FPU_FDIV
    EventRow::of(275, 0x401090, 0x08, false, 154), // PM_FPU_FEST
    EventRow::of(276, 0x401088, 0x08, false, 155), // PM_FPU_FIN
    EventRow::of(278, 0x200088, 0x02, false, 159), // PM_FPU_FMA
    EventRow::of(279, 0x301088, 0x04, false, 162), // PM_FPU_FMOV_FEST
    EventRow::of(282, 0x301090, 0x04, false, 163), // PM_FPU_FRSP_FCONV
    EventRow::of(283, 0x200090, 0x02, false, 165), // PM_FPU_FSQRT
    EventRow::of(285, 0x110090, 0x01, false, 167), // PM_FPU_FULL_CYC
    EventRow::of(298, 0x102090, 0x01, false, 168), // PM_FPU_SINGLE
    EventRow::of(299, 0x202088, 0x02, false, 170), // PM_FPU_STALL3
    EventRow::of(300, 0x202090, 0x02, false, 171), // PM_FPU_STF
    EventRow::of(304, 0x110c0, 0x0c, false, 174), // PM_FXLS0_FULL_CYC
    EventRow::of(305, 0x110c4, 0x0c, false, 175), // PM_FXLS1_FULL_CYC
    EventRow::of(306, 0x411090, 0x08, false, 176), // PM_FXLS_FULL_CYC
    EventRow::of(307, 0x300012, 0x04, false, 177), // PM_FXU0_BUSY_FXU1_IDLE
    EventRow::of(308, 0x130e2, 0x0c, false, 178), // PM_FXU0_FIN
    EventRow::of(309, 0x400012, 0x08, false, 179), // PM_FXU1_BUSY_FXU0_IDLE
    EventRow::of(310, 0x130e6, 0x0c, false, 180), // PM_FXU1_FIN
    EventRow::of(311, 0x200012, 0x02, false, 181), // PM_FXU_BUSY
    EventRow::of(312, 0x313088, 0x04, false, 182), // PM_FXU_FIN
    EventRow::of(313, 0x100012, 0x01, false, 183), // PM_FXU_IDLE
    EventRow::of(317, 0x200004, 0x02, false, 184), // PM_GCT_EMPTY_CYC
    EventRow::of(321, 0x100c0, 0x0b, false, 185), // PM_GCT_FULL_CYC
    EventRow::of(322, 0x41009c, 0x08, false, 186), // PM_GCT_NOSLOT_BR_MPRED
    EventRow::of(325, 0x100004, 0x01, false, 187), // PM_GCT_NOSLOT_CYC
    EventRow::of(326, 0x21009c, 0x02, false, 188), // PM_GCT_NOSLOT_IC_MISS
    EventRow::of(327, 0x310084, 0x04, false, 189), // PM_GCT_NOSLOT_SRQ_FULL
    EventRow::of(328, 0x10001f, 0x01, false, 190), // PM_GCT_USAGE_00to59_CYC
    EventRow::of(330, 0x20001f, 0x02, false, 191), // PM_GCT_USAGE_60to79_CYC
    EventRow::of(331, 0x30001f, 0x04, false, 192), // PM_GCT_USAGE_80to99_CYC
    EventRow::of(335, 0x130e5, 0x0c, false, 193), // PM_GPR_MAP_FULL_CYC
    EventRow::of(338, 0x120e6, 0x03, false, 194), // PM_GRP_BR_REDIR
    EventRow::of(339, 0x112091, 0x01, false, 195), // PM_GRP_BR_REDIR_NONSPEC
    EventRow::of(340, 0x300013, 0x04, false, 196), // PM_GRP_CMPL
    EventRow::of(341, 0x200002, 0x02, false, 197), // PM_GRP_DISP
    EventRow::of(342, 0x130e1, 0x0c, false, 198), // PM_GRP_DISP_BLK_SB_CYC
    EventRow::of(343, 0x120e4, 0x0b, false, 199), // PM_GRP_DISP_REJECT
    EventRow::of(344, 0x300002, 0x04, false, 200), // PM_GRP_DISP_SUCCESS
    EventRow::of(345, 0x120e3, 0x03, false, 201), // PM_GRP_DISP_VALID
    EventRow::of(346, 0x120e7, 0x03, false, 202), // PM_GRP_IC_MISS
    EventRow::of(347, 0x120e5, 0x03, false, 203), // PM_GRP_IC_MISS_BR_REDIR_NONSPEC
    EventRow::of(348, 0x112099, 0x01, false, 204), // PM_GRP_IC_MISS_NONSPEC
    EventRow::of(349, 0x100014, 0x01, true, 205), // PM_GRP_MRK
    EventRow::of(360, 0x20000b, 0x02, false, 206), // PM_HV_CYC
    EventRow::of(365, 0x230e0, 0x0c, false, 207), // PM_IC_DEMAND_L2_BHT_REDIRECT
    EventRow::of(367, 0x230e1, 0x0c, false, 208), // PM_IC_DEMAND_L2_BR_REDIRECT
    EventRow::of(374, 0x210c7, 0x0c, false, 209), // PM_IC_PREF_INSTALL
    EventRow::of(375, 0x220e6, 0x03, false, 211), // PM_IC_PREF_REQ
    EventRow::of(387, 0x220e7, 0x03, false, 213), // PM_IERAT_XLATE_WR
    EventRow::of(391, 0x100009, 0x13, false, 214), // PM_INST_CMPL
    EventRow::of(392, 0x300009, 0x0c, false, 359), // PM_INST_DISP
    EventRow::of(393, 0x120e1, 0x03, false, 362), // PM_INST_DISP_ATTEMPT
    EventRow::of(395, 0x220e4, 0x03, false, 363), // PM_INST_FETCH_CYC
    EventRow::of(399, 0x22208d, 0x02, false, 364), // PM_INST_FROM_L1
    EventRow::of(400, 0x122086, 0x01, false, 366), // PM_INST_FROM_L2
    EventRow::of(405, 0x222096, 0x02, false, 367), // PM_INST_FROM_L25_MOD
    EventRow::of(406, 0x122096, 0x01, false, 368), // PM_INST_FROM_L25_SHR
    EventRow::of(407, 0x422096, 0x08, false, 369), // PM_INST_FROM_L275_MOD
    EventRow::of(408, 0x322096, 0x04, false, 370), // PM_INST_FROM_L275_SHR
    EventRow::of(409, 0x12209b, 0x01, false, 371), // PM_INST_FROM_L2MISS
    EventRow::of(410, 0x12208d, 0x01, false, 372), // PM_INST_FROM_L3
    EventRow::of(414, 0x22209d, 0x02, false, 373), // PM_INST_FROM_L35_MOD
    EventRow::of(415, 0x12209d, 0x01, false, 374), // PM_INST_FROM_L35_SHR
    EventRow::of(416, 0x42209d, 0x08, false, 375), // PM_INST_FROM_L375_MOD
    EventRow::of(417, 0x32209d, 0x04, false, 376), // PM_INST_FROM_L375_SHR
    EventRow::of(419, 0x222086, 0x02, false, 377), // PM_INST_FROM_LMEM
    EventRow::of(422, 0x32208d, 0x04, false, 378), // PM_INST_FROM_PREF
    EventRow::of(425, 0x422086, 0x08, false, 379), // PM_INST_FROM_RMEM
    EventRow::of(447, 0x1, 0x0f, true, 380), // PM_IOPS_CMPL
    EventRow::of(450, 0x800c1, 0x03, false, 423), // PM_ISLB_MISS
    EventRow::of(451, 0x800c0, 0x03, false, 424), // PM_ITLB_MISS
    EventRow::of(453, 0xc30e4, 0x0c, false, 426), // PM_L1_DCACHE_RELOAD_VALID
    EventRow::of(456, 0xc70e7, 0x0c, false, 427), // PM_L1_PREF
    EventRow::of(457, 0x230e7, 0x0c, false, 429), // PM_L1_WRITE_CYC
    EventRow::of(469, 0x730e0, 0x0c, false, 430), // PM_L2SA_MOD_INV
    EventRow::of(470, 0x720e0, 0x03, false, 431), // PM_L2SA_MOD_TAG
    EventRow::of(471, 0x701c0, 0x03, false, 432), // PM_L2SA_RCLD_DISP
    EventRow::of(472, 0x711c0, 0x0c, false, 433), // PM_L2SA_RCLD_DISP_FAIL_ADDR
    EventRow::of(473, 0x731e0, 0x0c, false, 434), // PM_L2SA_RCLD_DISP_FAIL_OTHER
    EventRow::of(474, 0x721e0, 0x03, false, 435), // PM_L2SA_RCLD_DISP_FAIL_RC_FULL
    EventRow::of(475, 0x702c0, 0x03, false, 436), // PM_L2SA_RCST_DISP
    EventRow::of(476, 0x712c0, 0x0c, false, 437), // PM_L2SA_RCST_DISP_FAIL_ADDR
    EventRow::of(477, 0x732e0, 0x0c, false, 438), // PM_L2SA_RCST_DISP_FAIL_OTHER
    EventRow::of(478, 0x722e0, 0x03, false, 439), // PM_L2SA_RCST_DISP_FAIL_RC_FULL
    EventRow::of(479, 0x703c0, 0x03, false, 440), // PM_L2SA_RC_DISP_FAIL_CO_BUSY
    EventRow::of(480, 0x713c0, 0x0c, false, 441), // PM_L2SA_RC_DISP_FAIL_CO_BUSY_ALL
    EventRow::of(481, 0x710c0, 0x0c, false, 442), // PM_L2SA_SHR_INV
    EventRow::of(482, 0x700c0, 0x03, false, 443), // PM_L2SA_SHR_MOD
    EventRow::of(483, 0x733e0, 0x0c, false, 444), // PM_L2SA_ST_HIT
    EventRow::of(485, 0x723e0, 0x03, false, 445), // PM_L2SA_ST_REQ
    EventRow::of(497, 0x730e1, 0x0c, false, 446), // PM_L2SB_MOD_INV
    EventRow::of(498, 0x720e1, 0x03, false, 447), // PM_L2SB_MOD_TAG
    EventRow::of(499, 0x701c1, 0x03, false, 448), // PM_L2SB_RCLD_DISP
    EventRow::of(500, 0x711c1, 0x0c, false, 449), // PM_L2SB_RCLD_DISP_FAIL_ADDR
    EventRow::of(501, 0x731e1, 0x0c, false, 450), // PM_L2SB_RCLD_DISP_FAIL_OTHER
    EventRow::of(502, 0x721e1, 0x03, false, 451), // PM_L2SB_RCLD_DISP_FAIL_RC_FULL
    EventRow::of(503, 0x702c1, 0x03, false, 452), // PM_L2SB_RCST_DISP
    EventRow::of(504, 0x712c1, 0x0c, false, 453), // PM_L2SB_RCST_DISP_FAIL_ADDR
    EventRow::of(505, 0x732e1, 0x0c, false, 454), // PM_L2SB_RCST_DISP_FAIL_OTHER
    EventRow::of(506, 0x722e1, 0x03, false, 455), // PM_L2SB_RCST_DISP_FAIL_RC_FULL
    EventRow::of(507, 0x703c1, 0x03, false, 456), // PM_L2SB_RC_DISP_FAIL_CO_BUSY
    EventRow::of(508, 0x713c1, 0x0c, false, 457), // PM_L2SB_RC_DISP_FAIL_CO_BUSY_ALL
    EventRow::of(509, 0x710c1, 0x0c, false, 458), // PM_L2SB_SHR_INV
    EventRow::of(510, 0x700c1, 0x03, false, 459), // PM_L2SB_SHR_MOD
    EventRow::of(511, 0x733e1, 0x0c, false, 460), // PM_L2SB_ST_HIT
    EventRow::of(513, 0x723e1, 0x03, false, 461), // PM_L2SB_ST_REQ
    EventRow::of(514, 0x730e2, 0x0c, false, 462), // PM_L2SC_MOD_INV
    EventRow::of(515, 0x720e2, 0x03, false, 463), // PM_L2SC_MOD_TAG
    EventRow::of(516, 0x701c2, 0x03, false, 464), // PM_L2SC_RCLD_DISP
    EventRow::of(517, 0x711c2, 0x0c, false, 465), // PM_L2SC_RCLD_DISP_FAIL_ADDR
    EventRow::of(518, 0x731e2, 0x0c, false, 466), // PM_L2SC_RCLD_DISP_FAIL_OTHER
    EventRow::of(519, 0x721e2, 0x03, false, 467), // PM_L2SC_RCLD_DISP_FAIL_RC_FULL
    EventRow::of(520, 0x702c2, 0x03, false, 468), // PM_L2SC_RCST_DISP
    EventRow::of(521, 0x712c2, 0x0c, false, 469), // PM_L2SC_RCST_DISP_FAIL_ADDR
    EventRow::of(522, 0x732e2, 0x0c, false, 470), // PM_L2SC_RCST_DISP_FAIL_OTHER
    EventRow::of(523, 0x722e2, 0x03, false, 471), // PM_L2SC_RCST_DISP_FAIL_RC_FULL
    EventRow::of(524, 0x703c2, 0x03, false, 472), // PM_L2SC_RC_DISP_FAIL_CO_BUSY
    EventRow::of(525, 0x713c2, 0x0c, false, 473), // PM_L2SC_RC_DISP_FAIL_CO_BUSY_ALL
    EventRow::of(526, 0x710c2, 0x0c, false, 474), // PM_L2SC_SHR_INV
    EventRow::of(527, 0x700c2, 0x03, false, 475), // PM_L2SC_SHR_MOD
    EventRow::of(528, 0x733e2, 0x0c, false, 476), // PM_L2SC_ST_HIT
    EventRow::of(529, 0x723e2, 0x03, false, 477), // PM_L2SC_ST_REQ
    EventRow::of(554, 0xc50c3, 0x0c, false, 478), // PM_L2_PREF
    EventRow::of(580, 0x721e3, 0x03, false, 481), // PM_L3SA_ALL_BUSY
    EventRow::of(581, 0x711c3, 0x0c, false, 482), // PM_L3SA_HIT
    EventRow::of(583, 0x730e3, 0x0c, false, 483), // PM_L3SA_MOD_INV
    EventRow::of(584, 0x720e3, 0x03, false, 484), // PM_L3SA_MOD_TAG
    EventRow::of(585, 0x701c3, 0x03, false, 485), // PM_L3SA_REF
    EventRow::of(586, 0x710c3, 0x0c, false, 486), // PM_L3SA_SHR_INV
    EventRow::of(587, 0x731e3, 0x0c, false, 487), // PM_L3SA_SNOOP_RETRY
    EventRow::of(588, 0x721e4, 0x03, false, 488), // PM_L3SB_ALL_BUSY
    EventRow::of(589, 0x711c4, 0x0c, false, 489), // PM_L3SB_HIT
    EventRow::of(591, 0x730e4, 0x0c, false, 490), // PM_L3SB_MOD_INV
    EventRow::of(592, 0x720e4, 0x03, false, 491), // PM_L3SB_MOD_TAG
    EventRow::of(593, 0x701c4, 0x03, false, 492), // PM_L3SB_REF
    EventRow::of(594, 0x710c4, 0x0c, false, 493), // PM_L3SB_SHR_INV
    EventRow::of(595, 0x731e4, 0x0c, false, 494), // PM_L3SB_SNOOP_RETRY
    EventRow::of(596, 0x721e5, 0x03, false, 495), // PM_L3SC_ALL_BUSY
    EventRow::of(597, 0x711c5, 0x0c, false, 496), // PM_L3SC_HIT
    EventRow::of(598, 0x730e5, 0x0c, false, 497), // PM_L3SC_MOD_INV
    EventRow::of(599, 0x720e5, 0x03, false, 498), // PM_L3SC_MOD_TAG
    EventRow::of(600, 0x701c5, 0x03, false, 499), // PM_L3SC_REF
    EventRow::of(601, 0x710c5, 0x0c, false, 500), // PM_L3SC_SHR_INV
    EventRow::of(602, 0x731e5, 0x0c, false, 501), // PM_L3SC_SNOOP_RETRY
    EventRow::of(617, 0x820e7, 0x03, false, 502), // PM_LARX_LSU0
    EventRow::of(620, 0x3c1088, 0x04, false, 503), // PM_LD_MISS_L1
    EventRow::of(622, 0xc10c2, 0x0c, false, 506), // PM_LD_MISS_L1_LSU0
    EventRow::of(623, 0xc10c6, 0x0c, false, 507), // PM_LD_MISS_L1_LSU1
    EventRow::of(624, 0x4c1090, 0x08, false, 508), // PM_LD_REF_L1
    EventRow::of(626, 0xc10c0, 0x0c, false, 514), // PM_LD_REF_L1_LSU0
    EventRow::of(627, 0xc10c4, 0x0c, false, 515), // PM_LD_REF_L1_LSU1
    EventRow::of(631, 0x100c6, 0x03, false, 516), // PM_LR_CTR_MAP_FULL_CYC
    EventRow::of(633, 0xc20e3, 0x03, false, 517), // PM_LSU0_BUSY_REJECT
    EventRow::of(637, 0x800c2, 0x03, false, 518), // PM_LSU0_DERAT_MISS
    EventRow::of(638, 0xc00c2, 0x03, false, 518), // PM_LSU0_FLUSH_LRQ
    EventRow::of(639, 0xc00c3, 0x03, false, 519), // PM_LSU0_FLUSH_SRQ
    EventRow::of(640, 0xc00c0, 0x03, false, 520), // PM_LSU0_FLUSH_ULD
    EventRow::of(641, 0xc00c1, 0x03, false, 521), // PM_LSU0_FLUSH_UST
    EventRow::of(643, 0xc50c0, 0x0c, false, 522), // PM_LSU0_LDF
    EventRow::of(646, 0xc50c1, 0x0c, false, 524), // PM_LSU0_NCLD
    EventRow::of(650, 0xc60e3, 0x03, false, 525), // PM_LSU0_REJECT_ERAT_MISS
    EventRow::of(655, 0xc60e1, 0x03, false, 526), // PM_LSU0_REJECT_LMQ_FULL
    EventRow::of(658, 0xc60e2, 0x03, false, 527), // PM_LSU0_REJECT_RELOAD_CDF
    EventRow::of(660, 0xc60e0, 0x03, false, 528), // PM_LSU0_REJECT_SRQ
    EventRow::of(664, 0xc20e0, 0x03, false, 529), // PM_LSU0_SRQ_STFWD
    EventRow::of(666, 0xc20e7, 0x03, false, 529), // PM_LSU1_BUSY_REJECT
    EventRow::of(670, 0x800c6, 0x03, false, 530), // PM_LSU1_DERAT_MISS
    EventRow::of(671, 0xc00c6, 0x03, false, 530), // PM_LSU1_FLUSH_LRQ
    EventRow::of(672, 0xc00c7, 0x03, false, 531), // PM_LSU1_FLUSH_SRQ
    EventRow::of(673, 0xc00c4, 0x03, false, 532), // PM_LSU1_FLUSH_ULD
    EventRow::of(674, 0xc00c5, 0x03, false, 533), // PM_LSU1_FLUSH_UST
    EventRow::of(676, 0xc50c4, 0x0c, false, 534), // PM_LSU1_LDF
    EventRow::of(679, 0xc50c5, 0x0c, false, 535), // PM_LSU1_NCLD
    EventRow::of(682, 0xc60e7, 0x03, false, 536), // PM_LSU1_REJECT_ERAT_MISS
    EventRow::of(686, 0xc60e5, 0x03, false, 537), // PM_LSU1_REJECT_LMQ_FULL
    EventRow::of(689, 0xc60e6, 0x03, false, 538), // PM_LSU1_REJECT_RELOAD_CDF
    EventRow::of(691, 0xc60e4, 0x03, false, 539), // PM_LSU1_REJECT_SRQ
    EventRow::of(695, 0xc20e4, 0x03, false, 540), // PM_LSU1_SRQ_STFWD
    EventRow::of(698, 0x1c2090, 0x01, false, 540), // PM_LSU_BUSY_REJECT
    EventRow::of(702, 0x280090, 0x02, false, 541), // PM_LSU_DERAT_MISS
    EventRow::of(705, 0x110c5, 0x0c, false, 542), // PM_LSU_FLUSH
    EventRow::of(708, 0x2c0090, 0x02, false, 548), // PM_LSU_FLUSH_LRQ
    EventRow::of(709, 0x320e7, 0x03, false, 549), // PM_LSU_FLUSH_LRQ_FULL
    EventRow::of(710, 0x1c0090, 0x01, false, 550), // PM_LSU_FLUSH_SRQ
    EventRow::of(711, 0x330e0, 0x0c, false, 551), // PM_LSU_FLUSH_SRQ_FULL
    EventRow::of(712, 0x1c0088, 0x01, false, 552), // PM_LSU_FLUSH_ULD
    EventRow::of(713, 0x2c0088, 0x02, false, 553), // PM_LSU_FLUSH_UST
    EventRow::of(715, 0x4c5090, 0x08, false, 555), // PM_LSU_LDF
    EventRow::of(718, 0xc30e7, 0x0c, false, 557), // PM_LSU_LMQ_FULL_CYC
    EventRow::of(719, 0xc70e5, 0x0c, false, 558), // PM_LSU_LMQ_LHR_MERGE
    EventRow::of(720, 0xc30e6, 0x0c, false, 559), // PM_LSU_LMQ_S0_ALLOC
    EventRow::of(721, 0xc30e5, 0x0c, false, 560), // PM_LSU_LMQ_S0_VALID
    EventRow::of(726, 0x200015, 0x06, false, 561), // PM_LSU_LMQ_SRQ_EMPTY_CYC
    EventRow::of(727, 0x110c2, 0x0c, false, 562), // PM_LSU_LRQ_FULL_CYC
    EventRow::of(728, 0xc20e6, 0x03, false, 563), // PM_LSU_LRQ_S0_ALLOC
    EventRow::of(729, 0xc20e2, 0x03, false, 564), // PM_LSU_LRQ_S0_VALID
    EventRow::of(735, 0x1c6090, 0x01, false, 565), // PM_LSU_REJECT_ERAT_MISS
    EventRow::of(741, 0x2c6088, 0x02, false, 566), // PM_LSU_REJECT_LMQ_FULL
    EventRow::of(744, 0x2c6090, 0x02, false, 567), // PM_LSU_REJECT_RELOAD_CDF
    EventRow::of(747, 0x1c6088, 0x01, false, 568), // PM_LSU_REJECT_SRQ
    EventRow::of(756, 0x400015, 0x08, false, 569), // PM_LSU_SRQ_EMPTY_CYC
    EventRow::of(757, 0x110c3, 0x0c, false, 570), // PM_LSU_SRQ_FULL_CYC
    EventRow::of(758, 0xc20e5, 0x03, false, 571), // PM_LSU_SRQ_S0_ALLOC
    EventRow::of(759, 0xc20e1, 0x03, false, 572), // PM_LSU_SRQ_S0_VALID
    EventRow::of(760, 0x1c2088, 0x01, false, 573), // PM_LSU_SRQ_STFWD
    EventRow::of(762, 0x830e5, 0x0c, false, 574), // PM_LSU_SRQ_SYNC_CYC
    EventRow::of(766, 0x130e0, 0x0c, false, 575), // PM_LWSYNC_HELD
    EventRow::of(779, 0x713e6, 0x0c, false, 576), // PM_MEM_FAST_PATH_RD_DISP
    EventRow::of(780, 0x726e6, 0x03, false, 576), // PM_MEM_HI_PRIO_WR_CMPL
    EventRow::of(781, 0x736e6, 0x0c, false, 577), // PM_MEM_LO_PRIO_WR_CMPL
    EventRow::of(782, 0x711c6, 0x0c, false, 578), // PM_MEM_NONSPEC_RD_CANCEL
    EventRow::of(783, 0x704c6, 0x03, false, 579), // PM_MEM_PWQ_DISP
    EventRow::of(784, 0x734e6, 0x0c, false, 580), // PM_MEM_PWQ_DISP_Q2or3
    EventRow::of(785, 0x724e6, 0x03, false, 581), // PM_MEM_PW_CMPL
    EventRow::of(786, 0x714c6, 0x0c, false, 582), // PM_MEM_PW_GATH
    EventRow::of(787, 0x701c6, 0x03, false, 583), // PM_MEM_RQ_DISP
    EventRow::of(788, 0x702c6, 0x03, false, 584), // PM_MEM_RQ_DISP_Q0to3
    EventRow::of(789, 0x732e6, 0x0c, false, 585), // PM_MEM_RQ_DISP_Q12to15
    EventRow::of(790, 0x727e6, 0x03, false, 586), // PM_MEM_RQ_DISP_Q16to19
    EventRow::of(791, 0x712c6, 0x0c, false, 587), // PM_MEM_RQ_DISP_Q4to7
    EventRow::of(792, 0x722e6, 0x03, false, 588), // PM_MEM_RQ_DISP_Q8to11
    EventRow::of(793, 0x721e6, 0x03, false, 589), // PM_MEM_SPEC_RD_CANCEL
    EventRow::of(794, 0x713c6, 0x0c, false, 590), // PM_MEM_WQ_DISP_DCLAIM
    EventRow::of(795, 0x723e6, 0x03, false, 591), // PM_MEM_WQ_DISP_Q0to7
    EventRow::of(796, 0x733e6, 0x0c, false, 592), // PM_MEM_WQ_DISP_Q8to15
    EventRow::of(797, 0x703c6, 0x03, false, 593), // PM_MEM_WQ_DISP_WRITE
    EventRow::of(798, 0x200005, 0x02, true, 594), // PM_MRK_BRU_FIN
    EventRow::of(801, 0x400005, 0x08, true, 595), // PM_MRK_CRU_FIN
    EventRow::of(808, 0x1c7087, 0x01, true, 596), // PM_MRK_DATA_FROM_L2
    EventRow::of(814, 0x2c7097, 0x06, true, 597), // PM_MRK_DATA_FROM_L25_MOD
    EventRow::of(815, 0x4c70a2, 0x08, true, 598), // PM_MRK_DATA_FROM_L25_MOD_CYC
    EventRow::of(816, 0x1c7097, 0x01, true, 599), // PM_MRK_DATA_FROM_L25_SHR
    EventRow::of(817, 0x2c70a2, 0x02, true, 600), // PM_MRK_DATA_FROM_L25_SHR_CYC
    EventRow::of(818, 0x1c70a3, 0x09, true, 601), // PM_MRK_DATA_FROM_L275_MOD
    EventRow::of(819, 0x4c70a3, 0x08, true, 602), // PM_MRK_DATA_FROM_L275_MOD_CYC
    EventRow::of(820, 0x3c7097, 0x04, true, 603), // PM_MRK_DATA_FROM_L275_SHR
    EventRow::of(821, 0x2c70a3, 0x02, true, 604), // PM_MRK_DATA_FROM_L275_SHR_CYC
    EventRow::of(822, 0x3c709b, 0x04, true, 606), // PM_MRK_DATA_FROM_L2MISS
    EventRow::of(823, 0x2c70a0, 0x02, true, 607), // PM_MRK_DATA_FROM_L2_CYC
    EventRow::of(824, 0x1c708e, 0x01, true, 608), // PM_MRK_DATA_FROM_L3
    EventRow::of(830, 0x2c709e, 0x06, true, 609), // PM_MRK_DATA_FROM_L35_MOD
    EventRow::of(831, 0x4c70a6, 0x08, true, 610), // PM_MRK_DATA_FROM_L35_MOD_CYC
    EventRow::of(832, 0x1c709e, 0x01, true, 612), // PM_MRK_DATA_FROM_L35_SHR
    EventRow::of(833, 0x2c70a6, 0x02, true, 613), // PM_MRK_DATA_FROM_L35_SHR_CYC
    EventRow::of(834, 0x1c70a7, 0x09, true, 614), // PM_MRK_DATA_FROM_L375_MOD
    EventRow::of(835, 0x4c70a7, 0x08, true, 615), // PM_MRK_DATA_FROM_L375_MOD_CYC
    EventRow::of(836, 0x3c709e, 0x04, true, 616), // PM_MRK_DATA_FROM_L375_SHR
    EventRow::of(837, 0x2c70a7, 0x02, true, 617), // PM_MRK_DATA_FROM_L375_SHR_CYC
    EventRow::of(839, 0x2c70a4, 0x02, true, 618), // PM_MRK_DATA_FROM_L3_CYC
    EventRow::of(840, 0x2c7087, 0x06, true, 619), // PM_MRK_DATA_FROM_LMEM
    EventRow::of(841, 0x4c70a0, 0x08, true, 620), // PM_MRK_DATA_FROM_LMEM_CYC
    EventRow::of(848, 0x1c70a1, 0x09, true, 621), // PM_MRK_DATA_FROM_RMEM
    EventRow::of(849, 0x4c70a1, 0x08, true, 622), // PM_MRK_DATA_FROM_RMEM_CYC
    EventRow::of(859, 0xc50c7, 0x0c, true, 623), // PM_MRK_DSLB_MISS
    EventRow::of(860, 0xc50c6, 0x0c, true, 625), // PM_MRK_DTLB_MISS
    EventRow::of(862, 0xc40c5, 0x03, true, 626), // PM_MRK_DTLB_MISS_16M
    EventRow::of(863, 0xc40c1, 0x03, true, 627), // PM_MRK_DTLB_MISS_4K
    EventRow::of(865, 0x1c4090, 0x01, true, 628), // PM_MRK_DTLB_REF
    EventRow::of(867, 0xc40c7, 0x03, true, 628), // PM_MRK_DTLB_REF_16M
    EventRow::of(868, 0xc40c3, 0x03, true, 629), // PM_MRK_DTLB_REF_4K
    EventRow::of(874, 0x300014, 0x04, true, 630), // PM_MRK_FPU_FIN
    EventRow::of(875, 0x200014, 0x02, true, 631), // PM_MRK_FXU_FIN
    EventRow::of(876, 0x212091, 0x02, true, 632), // PM_MRK_GRP_BR_REDIR
    EventRow::of(877, 0x400013, 0x08, true, 633), // PM_MRK_GRP_CMPL
    EventRow::of(878, 0x100002, 0x01, true, 634), // PM_MRK_GRP_DISP
    EventRow::of(879, 0x412091, 0x08, true, 637), // PM_MRK_GRP_IC_MISS
    EventRow::of(880, 0x100015, 0x01, true, 638), // PM_MRK_GRP_ISSUED
    EventRow::of(881, 0x40000b, 0x08, true, 639), // PM_MRK_GRP_TIMEO
    EventRow::of(883, 0x820e2, 0x03, true, 640), // PM_MRK_IMR_RELOAD
    EventRow::of(885, 0x300005, 0x04, true, 641), // PM_MRK_INST_FIN
    EventRow::of(888, 0xc70e4, 0x0c, true, 642), // PM_MRK_L1_RELOAD_VALID
    EventRow::of(891, 0x182088, 0x01, true, 643), // PM_MRK_LD_MISS_L1
    EventRow::of(893, 0x820e0, 0x03, true, 644), // PM_MRK_LD_MISS_L1_LSU0
    EventRow::of(894, 0x820e4, 0x03, true, 644), // PM_MRK_LD_MISS_L1_LSU1
    EventRow::of(895, 0x810c2, 0x0c, true, 644), // PM_MRK_LSU0_FLUSH_LRQ
    EventRow::of(896, 0x810c3, 0x0c, true, 644), // PM_MRK_LSU0_FLUSH_SRQ
    EventRow::of(897, 0x810c0, 0x0c, true, 644), // PM_MRK_LSU0_FLUSH_ULD
    EventRow::of(898, 0x810c1, 0x0c, true, 644), // PM_MRK_LSU0_FLUSH_UST
    EventRow::of(904, 0x810c6, 0x0c, true, 644), // PM_MRK_LSU1_FLUSH_LRQ
    EventRow::of(905, 0x810c7, 0x0c, true, 644), // PM_MRK_LSU1_FLUSH_SRQ
    EventRow::of(906, 0x810c4, 0x0c, true, 644), // PM_MRK_LSU1_FLUSH_ULD
    EventRow::of(907, 0x810c5, 0x0c, true, 644), // PM_MRK_LSU1_FLUSH_UST
    EventRow::of(913, 0x400014, 0x08, true, 644), // PM_MRK_LSU_FIN
    EventRow::of(915, 0x381088, 0x04, true, 645), // PM_MRK_LSU_FLUSH_LRQ
    EventRow::of(916, 0x481088, 0x08, true, 646), // PM_MRK_LSU_FLUSH_SRQ
    EventRow::of(917, 0x481090, 0x08, true, 647), // PM_MRK_LSU_FLUSH_ULD
    EventRow::of(918, 0x381090, 0x04, true, 648), // PM_MRK_LSU_FLUSH_UST
    EventRow::of(925, 0xc70e6, 0x0c, true, 649), // PM_MRK_LSU_SRQ_INST_VALID
    EventRow::of(949, 0x820e6, 0x03, true, 650), // PM_MRK_STCX_FAIL
    EventRow::of(950, 0x100003, 0x01, true, 651), // PM_MRK_ST_CMPL
    EventRow::of(951, 0x300003, 0x04, true, 652), // PM_MRK_ST_CMPL_INT
    EventRow::of(952, 0x200003, 0x02, true, 653), // PM_MRK_ST_GPS
    EventRow::of(953, 0x820e3, 0x03, true, 654), // PM_MRK_ST_MISS_L1
    EventRow::of(975, 0x20000a, 0x02, false, 656), // PM_PMC1_OVERFLOW
    EventRow::of(976, 0x30000a, 0x04, false, 656), // PM_PMC2_OVERFLOW
    EventRow::of(979, 0x40000a, 0x08, false, 656), // PM_PMC3_OVERFLOW
    EventRow::of(980, 0x10000a, 0x01, false, 656), // PM_PMC4_OVERFLOW
    EventRow::of(983, 0x10001a, 0x01, false, 656), // PM_PMC5_OVERFLOW
    EventRow::of(984, 0x30001a, 0x04, false, 656), // PM_PMC6_OVERFLOW
    EventRow::of(994, 0x183087, 0x01, false, 656), // PM_PTEG_FROM_L2
    EventRow::of(998, 0x283097, 0x06, false, 657), // PM_PTEG_FROM_L25_MOD
    EventRow::of(999, 0x183097, 0x01, false, 658), // PM_PTEG_FROM_L25_SHR
    EventRow::of(1000, 0x1830a3, 0x09, false, 659), // PM_PTEG_FROM_L275_MOD
    EventRow::of(1001, 0x383097, 0x04, false, 660), // PM_PTEG_FROM_L275_SHR
    EventRow::of(1002, 0x38309b, 0x04, false, 661), // PM_PTEG_FROM_L2MISS
    EventRow::of(1003, 0x18308e, 0x01, false, 662), // PM_PTEG_FROM_L3
    EventRow::of(1006, 0x28309e, 0x06, false, 663), // PM_PTEG_FROM_L35_MOD
    EventRow::of(1007, 0x18309e, 0x01, false, 664), // PM_PTEG_FROM_L35_SHR
    EventRow::of(1008, 0x1830a7, 0x09, false, 665), // PM_PTEG_FROM_L375_MOD
    EventRow::of(1009, 0x38309e, 0x04, false, 666), // PM_PTEG_FROM_L375_SHR
    EventRow::of(1011, 0x283087, 0x06, false, 667), // PM_PTEG_FROM_LMEM
    EventRow::of(1015, 0x1830a1, 0x09, false, 668), // PM_PTEG_FROM_RMEM
    EventRow::of(1016, 0x830e4, 0x0c, false, 669), // PM_PTEG_RELOAD_VALID
    EventRow::of(1019, 0x100005, 0x21, false, 669), // PM_RUN_CYC
    EventRow::of(1028, 0x280088, 0x02, false, 814), // PM_SLB_MISS
    EventRow::of(1029, 0x720e6, 0x03, false, 815), // PM_SNOOP_DCLAIM_RETRY_QFULL
    EventRow::of(1030, 0x730e6, 0x0c, false, 816), // PM_SNOOP_PARTIAL_RTRY_QFULL
    EventRow::of(1031, 0x707c6, 0x0b, false, 817), // PM_SNOOP_PW_RETRY_RQ
    EventRow::of(1032, 0x717c6, 0x0c, false, 818), // PM_SNOOP_PW_RETRY_WQ_PWQ
    EventRow::of(1033, 0x700c6, 0x03, false, 819), // PM_SNOOP_RD_RETRY_QFULL
    EventRow::of(1034, 0x705c6, 0x03, false, 820), // PM_SNOOP_RD_RETRY_RQ
    EventRow::of(1035, 0x715c6, 0x0c, false, 821), // PM_SNOOP_RD_RETRY_WQ
    EventRow::of(1036, 0x725e6, 0x03, false, 822), // PM_SNOOP_RETRY_1AHEAD
    EventRow::of(1037, 0x735e6, 0x08, false, 823), // PM_SNOOP_RETRY_AB_COLLISION
    EventRow::of(1038, 0x800c3, 0x03, false, 823), // PM_SNOOP_TLBIE
    EventRow::of(1039, 0x710c6, 0x0c, false, 824), // PM_SNOOP_WR_RETRY_QFULL
    EventRow::of(1040, 0x706c6, 0x03, false, 825), // PM_SNOOP_WR_RETRY_RQ
    EventRow::of(1041, 0x716c6, 0x0c, false, 826), // PM_SNOOP_WR_RETRY_WQ
    EventRow::of(1045, 0x820e1, 0x03, false, 827), // PM_STCX_FAIL
    EventRow::of(1046, 0x820e5, 0x03, false, 828), // PM_STCX_PASS
    EventRow::of(1047, 0x300018, 0x04, false, 829), // PM_STOP_COMPLETION
    EventRow::of(1050, 0xc10c3, 0x0c, false, 829), // PM_ST_MISS_L1
    EventRow::of(1051, 0x3c1090, 0x04, false, 832), // PM_ST_REF_L1
    EventRow::of(1053, 0xc10c1, 0x0c, false, 838), // PM_ST_REF_L1_LSU0
    EventRow::of(1054, 0xc10c5, 0x0c, false, 839), // PM_ST_REF_L1_LSU1
    EventRow::of(1056, 0x0, 0x0f, false, 840), // PM_SUSPENDED
    EventRow::of(1060, 0x100018, 0x01, false, 840), // PM_TB_BIT_TRANS
    EventRow::of(1067, 0x200013, 0x02, false, 840), // PM_THRD_GRP_CMPL_BOTH_CYC
    EventRow::of(1069, 0x410c7, 0x0c, false, 841), // PM_THRD_L2MISS_BOTH_CYC
    EventRow::of(1072, 0x10000b, 0x01, false, 842), // PM_THRD_ONE_RUN_CYC
    EventRow::of(1075, 0x420e0, 0x03, false, 843), // PM_THRD_PRIO_1_CYC
    EventRow::of(1077, 0x420e1, 0x03, false, 844), // PM_THRD_PRIO_2_CYC
    EventRow::of(1078, 0x420e2, 0x03, false, 845), // PM_THRD_PRIO_3_CYC
    EventRow::of(1080, 0x420e3, 0x03, false, 846), // PM_THRD_PRIO_4_CYC
    EventRow::of(1081, 0x420e4, 0x03, false, 847), // PM_THRD_PRIO_5_CYC
    EventRow::of(1083, 0x420e5, 0x03, false, 848), // PM_THRD_PRIO_6_CYC
    EventRow::of(1084, 0x420e6, 0x03, false, 849), // PM_THRD_PRIO_7_CYC
    EventRow::of(1085, 0x430e3, 0x0c, false, 850), // PM_THRD_PRIO_DIFF_0_CYC
    EventRow::of(1086, 0x430e4, 0x0c, false, 851), // PM_THRD_PRIO_DIFF_1or2_CYC
    EventRow::of(1087, 0x430e5, 0x0c, false, 852), // PM_THRD_PRIO_DIFF_3or4_CYC
    EventRow::of(1088, 0x430e6, 0x0c, false, 853), // PM_THRD_PRIO_DIFF_5or6_CYC
    EventRow::of(1089, 0x430e2, 0x0c, false, 854), // PM_THRD_PRIO_DIFF_minus1or2_CYC
    EventRow::of(1090, 0x430e1, 0x0c, false, 855), // PM_THRD_PRIO_DIFF_minus3or4_CYC
    EventRow::of(1091, 0x430e0, 0x0c, false, 856), // PM_THRD_PRIO_DIFF_minus5or6_CYC
    EventRow::of(1092, 0x410c2, 0x0c, false, 857), // PM_THRD_SEL_OVER_CLB_EMPTY
    EventRow::of(1093, 0x410c4, 0x0c, false, 858), // PM_THRD_SEL_OVER_GCT_IMBAL
    EventRow::of(1094, 0x410c5, 0x0c, false, 859), // PM_THRD_SEL_OVER_ISU_HOLD
    EventRow::of(1095, 0x410c3, 0x0c, false, 860), // PM_THRD_SEL_OVER_L2MISS
    EventRow::of(1096, 0x410c0, 0x0c, false, 861), // PM_THRD_SEL_T0
    EventRow::of(1097, 0x410c1, 0x0c, false, 862), // PM_THRD_SEL_T1
    EventRow::of(1098, 0x330e7, 0x0c, false, 863), // PM_THRD_SMT_HANG
    EventRow::of(1099, 0x30000b, 0x04, true, 863), // PM_THRESH_TIMEO
    EventRow::of(1100, 0x130e4, 0x0c, false, 864), // PM_TLBIE_HELD
    EventRow::of(1101, 0x180088, 0x01, false, 865), // PM_TLB_MISS
    EventRow::of(1187, 0x40000c, 0x08, false, 867), // PM_WORK_HELD
    EventRow::of(1188, 0x100c2, 0x03, false, 867), // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static MEMBERS: [Member; 868] = [
    [3, 0x01], [99, 0x02], // PM_0INST_CLB_CYC
    [38, 0x08], [53, 0x08], // PM_0INST_FETCH
    [12, 0x02], // PM_1INST_CLB_CYC
    [1, 0x01], // PM_1PLUS_PPC_CMPL
    [3, 0x02], // PM_2INST_CLB_CYC
    [92, 0x01], // PM_3INST_CLB_CYC
    [92, 0x02], // PM_4INST_CLB_CYC
    [4, 0x01], // PM_5INST_CLB_CYC
    [4, 0x02], // PM_6INST_CLB_CYC
    [32, 0x02], // PM_BRQ_FULL_CYC
    [17, 0x08], [24, 0x04], [133, 0x08], // PM_BR_ISSUED
    [40, 0x04], // PM_BR_MPRED_CR
    [40, 0x08], // PM_BR_MPRED_TA
    [41, 0x04], [133, 0x04], // PM_BR_PRED_CR
    [41, 0x08], // PM_BR_PRED_CR_TA
    [41, 0x02], [133, 0x02], // PM_BR_PRED_TA
    [41, 0x01], [133, 0x01], // PM_BR_UNCOND
    [3, 0x04], // PM_CLB_EMPTY_CYC
    [11, 0x02], // PM_CLB_FULL_CYC
    [29, 0x02], // PM_CMPLU_STALL_DCACHE_MISS
    [30, 0x08], // PM_CMPLU_STALL_DIV
    [29, 0x08], // PM_CMPLU_STALL_ERAT_MISS
    [31, 0x02], // PM_CMPLU_STALL_FDIV
    [31, 0x08], // PM_CMPLU_STALL_FPU
    [30, 0x02], // PM_CMPLU_STALL_FXU
    [28, 0x02], // PM_CMPLU_STALL_LSU
    [28, 0x08], // PM_CMPLU_STALL_REJECT
    [34, 0x08], // PM_CRQ_FULL_CYC
    [34, 0x01], // PM_CR_MAP_FULL_CYC
    [0, 0x08], [1, 0x08], [29, 0x04], [100, 0x02], [132, 0x01], [140, 0x05], [141, 0x01], [142, 0x01], // PM_CYC
    [143, 0x02], [144, 0x04], // PM_CYC
    [44, 0x01], [128, 0x01], // PM_DATA_FROM_L2
    [50, 0x02], // PM_DATA_FROM_L25_MOD
    [50, 0x01], // PM_DATA_FROM_L25_SHR
    [50, 0x08], // PM_DATA_FROM_L275_MOD
    [50, 0x04], // PM_DATA_FROM_L275_SHR
    [49, 0x04], // PM_DATA_FROM_L2MISS
    [48, 0x01], [49, 0x01], [129, 0x01], [131, 0x01], // PM_DATA_FROM_L3
    [51, 0x02], // PM_DATA_FROM_L35_MOD
    [51, 0x01], // PM_DATA_FROM_L35_SHR
    [51, 0x08], // PM_DATA_FROM_L375_MOD
    [51, 0x04], // PM_DATA_FROM_L375_SHR
    [48, 0x02], [49, 0x02], [129, 0x02], [131, 0x02], // PM_DATA_FROM_LMEM
    [49, 0x08], // PM_DATA_FROM_RMEM
    [43, 0x01], // PM_DATA_TABLEWALK_CYC
    [19, 0x08], [59, 0x08], // PM_DC_INV_L2
    [13, 0x04], // PM_DC_PREF_DST
    [10, 0x04], // PM_DC_PREF_OUT_OF_STREAMS
    [10, 0x08], // PM_DC_PREF_STREAM_ALLOC
    [45, 0x01], // PM_DSLB_MISS
    [43, 0x02], [130, 0x02], // PM_DTLB_MISS
    [47, 0x02], // PM_DTLB_MISS_16M
    [46, 0x02], // PM_DTLB_MISS_4K
    [47, 0x01], // PM_DTLB_REF_16M
    [46, 0x01], // PM_DTLB_REF_4K
    [104, 0x04], // PM_EE_OFF
    [109, 0x08], // PM_EE_OFF_EXT_INT
    [110, 0x08], // PM_EXT_INT
    [101, 0x01], // PM_FAB_CMD_ISSUED
    [101, 0x04], // PM_FAB_CMD_RETRIED
    [101, 0x02], // PM_FAB_DCLAIM_ISSUED
    [101, 0x08], // PM_FAB_DCLAIM_RETRIED
    [104, 0x02], // PM_FAB_HOLDtoNN_EMPTY
    [102, 0x02], // PM_FAB_HOLDtoVN_EMPTY
    [104, 0x01], // PM_FAB_M1toP1_SIDECAR_EMPTY
    [104, 0x08], // PM_FAB_M1toVNorNN_SIDECAR_EMPTY
    [102, 0x01], // PM_FAB_P1toM1_SIDECAR_EMPTY
    [102, 0x04], // PM_FAB_P1toVNorNN_SIDECAR_EMPTY
    [103, 0x01], // PM_FAB_PNtoNN_DIRECT
    [103, 0x04], // PM_FAB_PNtoNN_SIDECAR
    [103, 0x02], // PM_FAB_PNtoVN_DIRECT
    [103, 0x08], // PM_FAB_PNtoVN_SIDECAR
    [102, 0x08], // PM_FAB_VBYPASS_EMPTY
    [18, 0x08], [48, 0x04], // PM_FLUSH
    [42, 0x04], // PM_FLUSH_BR_MPRED
    [14, 0x04], [19, 0x04], // PM_FLUSH_IMBAL
    [20, 0x04], // PM_FLUSH_SB
    [20, 0x08], // PM_FLUSH_SYNC
    [35, 0x01], // PM_FPR_MAP_FULL_CYC
    [88, 0x01], [136, 0x01], // PM_FPU0_1FLOP
    [83, 0x01], // PM_FPU0_DENORM
    [84, 0x01], // PM_FPU0_FDIV
    [82, 0x04], // PM_FPU0_FEST
    [80, 0x04], [88, 0x04], [134, 0x04], [136, 0x04], [138, 0x04], // PM_FPU0_FIN
    [87, 0x01], [135, 0x01], // PM_FPU0_FMA
    [83, 0x04], // PM_FPU0_FMOV_FEST
    [85, 0x08], [134, 0x08], // PM_FPU0_FPSCR
    [84, 0x04], [135, 0x04], // PM_FPU0_FRSP_FCONV
    [82, 0x01], // PM_FPU0_FSQRT
    [33, 0x01], // PM_FPU0_FULL_CYC
    [86, 0x01], // PM_FPU0_SINGLE
    [85, 0x01], [134, 0x01], // PM_FPU0_STALL3
    [89, 0x01], // PM_FPU0_STF
    [88, 0x02], [136, 0x02], // PM_FPU1_1FLOP
    [83, 0x02], // PM_FPU1_DENORM
    [84, 0x02], // PM_FPU1_FDIV
    [82, 0x08], // PM_FPU1_FEST
    [80, 0x08], [136, 0x08], [138, 0x08], // PM_FPU1_FIN
    [87, 0x02], [135, 0x02], // PM_FPU1_FMA
    [83, 0x08], // PM_FPU1_FMOV_FEST
    [84, 0x08], [87, 0x08], [135, 0x08], // PM_FPU1_FRSP_FCONV
    [82, 0x02], // PM_FPU1_FSQRT
    [33, 0x02], // PM_FPU1_FULL_CYC
    [86, 0x02], // PM_FPU1_SINGLE
    [85, 0x02], [134, 0x02], // PM_FPU1_STALL3
    [89, 0x02], // PM_FPU1_STF
    [79, 0x01], [137, 0x01], [144, 0x01], // PM_FPU_1FLOP
    [80, 0x01], // PM_FPU_DENORM
    [78, 0x01], [139, 0x01], // PM_FPU_FDIV
    [78, 0x08], // PM_FPU_FEST
    [79, 0x08], [117, 0x08], [139, 0x08], [140, 0x08], // PM_FPU_FIN
    [78, 0x02], [137, 0x02], [144, 0x02], // PM_FPU_FMA
    [78, 0x04], // PM_FPU_FMOV_FEST
    [79, 0x04], [139, 0x04], // PM_FPU_FRSP_FCONV
    [79, 0x02], [139, 0x02], // PM_FPU_FSQRT
    [31, 0x01], // PM_FPU_FULL_CYC
    [81, 0x01], [138, 0x01], // PM_FPU_SINGLE
    [80, 0x02], // PM_FPU_STALL3
    [81, 0x02], [138, 0x02], [141, 0x02], // PM_FPU_STF
    [33, 0x04], // PM_FXLS0_FULL_CYC
    [33, 0x08], // PM_FXLS1_FULL_CYC
    [91, 0x08], // PM_FXLS_FULL_CYC
    [90, 0x04], // PM_FXU0_BUSY_FXU1_IDLE
    [92, 0x04], // PM_FXU0_FIN
    [90, 0x08], // PM_FXU1_BUSY_FXU0_IDLE
    [92, 0x08], // PM_FXU1_FIN
    [90, 0x02], // PM_FXU_BUSY
    [91, 0x04], // PM_FXU_FIN
    [90, 0x01], // PM_FXU_IDLE
    [1, 0x02], // PM_GCT_EMPTY_CYC
    [6, 0x08], // PM_GCT_FULL_CYC
    [5, 0x08], // PM_GCT_NOSLOT_BR_MPRED
    [5, 0x01], // PM_GCT_NOSLOT_CYC
    [5, 0x02], // PM_GCT_NOSLOT_IC_MISS
    [5, 0x04], // PM_GCT_NOSLOT_SRQ_FULL
    [6, 0x01], // PM_GCT_USAGE_00to59_CYC
    [6, 0x02], // PM_GCT_USAGE_60to79_CYC
    [6, 0x04], // PM_GCT_USAGE_80to99_CYC
    [34, 0x04], // PM_GPR_MAP_FULL_CYC
    [42, 0x02], // PM_GRP_BR_REDIR
    [42, 0x01], // PM_GRP_BR_REDIR_NONSPEC
    [1, 0x04], // PM_GRP_CMPL
    [59, 0x02], // PM_GRP_DISP
    [2, 0x04], // PM_GRP_DISP_BLK_SB_CYC
    [2, 0x02], // PM_GRP_DISP_REJECT
    [59, 0x04], // PM_GRP_DISP_SUCCESS
    [2, 0x01], // PM_GRP_DISP_VALID
    [39, 0x02], // PM_GRP_IC_MISS
    [30, 0x01], // PM_GRP_IC_MISS_BR_REDIR_NONSPEC
    [39, 0x01], // PM_GRP_IC_MISS_NONSPEC
    [28, 0x01], // PM_GRP_MRK
    [96, 0x02], // PM_HV_CYC
    [37, 0x04], // PM_IC_DEMAND_L2_BHT_REDIRECT
    [37, 0x08], // PM_IC_DEMAND_L2_BR_REDIRECT
    [11, 0x08], [38, 0x04], // PM_IC_PREF_INSTALL
    [38, 0x02], [132, 0x02], // PM_IC_PREF_REQ
    [38, 0x01], // PM_IERAT_XLATE_WR
    [0, 0x10], [1, 0x10], [2, 0x10], [3, 0x10], [4, 0x10], [5, 0x10], [6, 0x10], [7, 0x10], // PM_INST_CMPL
    [8, 0x10], [9, 0x10], [10, 0x10], [11, 0x10], [12, 0x10], [13, 0x10], [14, 0x10], [15, 0x10], // PM_INST_CMPL
    [16, 0x10], [17, 0x10], [18, 0x10], [19, 0x10], [20, 0x10], [21, 0x10], [22, 0x10], [23, 0x10], // PM_INST_CMPL
    [24, 0x10], [25, 0x10], [26, 0x10], [27, 0x10], [28, 0x10], [29, 0x10], [30, 0x10], [31, 0x10], // PM_INST_CMPL
    [32, 0x10], [33, 0x10], [34, 0x10], [35, 0x10], [36, 0x10], [37, 0x10], [38, 0x10], [39, 0x10], // PM_INST_CMPL
    [40, 0x10], [41, 0x10], [42, 0x10], [43, 0x10], [44, 0x10], [45, 0x10], [46, 0x10], [47, 0x10], // PM_INST_CMPL
    [48, 0x10], [49, 0x10], [50, 0x10], [51, 0x10], [52, 0x10], [53, 0x10], [54, 0x10], [55, 0x10], // PM_INST_CMPL
    [56, 0x10], [57, 0x10], [58, 0x10], [59, 0x10], [60, 0x10], [61, 0x10], [62, 0x10], [63, 0x10], // PM_INST_CMPL
    [64, 0x10], [65, 0x10], [66, 0x10], [67, 0x10], [68, 0x10], [69, 0x10], [70, 0x10], [71, 0x10], // PM_INST_CMPL
    [72, 0x10], [73, 0x10], [74, 0x10], [75, 0x10], [76, 0x10], [77, 0x10], [78, 0x10], [79, 0x10], // PM_INST_CMPL
    [80, 0x10], [81, 0x10], [82, 0x10], [83, 0x10], [84, 0x10], [85, 0x10], [86, 0x10], [87, 0x10], // PM_INST_CMPL
    [88, 0x10], [89, 0x10], [90, 0x10], [91, 0x10], [92, 0x10], [93, 0x10], [94, 0x10], [95, 0x10], // PM_INST_CMPL
    [96, 0x10], [97, 0x10], [98, 0x10], [99, 0x10], [100, 0x10], [101, 0x10], [102, 0x10], [103, 0x10], // PM_INST_CMPL
    [104, 0x10], [105, 0x10], [106, 0x10], [107, 0x10], [108, 0x10], [109, 0x10], [110, 0x10], [111, 0x10], // PM_INST_CMPL
    [112, 0x10], [113, 0x10], [114, 0x10], [115, 0x10], [116, 0x10], [117, 0x10], [118, 0x10], [119, 0x10], // PM_INST_CMPL
    [120, 0x10], [121, 0x10], [122, 0x10], [123, 0x10], [124, 0x10], [125, 0x10], [126, 0x10], [127, 0x10], // PM_INST_CMPL
    [128, 0x10], [129, 0x10], [130, 0x10], [131, 0x10], [132, 0x10], [133, 0x10], [134, 0x10], [135, 0x10], // PM_INST_CMPL
    [136, 0x10], [137, 0x10], [138, 0x10], [139, 0x10], [140, 0x10], [141, 0x10], [142, 0x10], [143, 0x10], // PM_INST_CMPL
    [144, 0x10], // PM_INST_CMPL
    [0, 0x04], [2, 0x08], [141, 0x04], // PM_INST_DISP
    [142, 0x02], // PM_INST_DISP_ATTEMPT
    [10, 0x02], // PM_INST_FETCH_CYC
    [52, 0x02], [128, 0x02], // PM_INST_FROM_L1
    [53, 0x01], // PM_INST_FROM_L2
    [54, 0x02], // PM_INST_FROM_L25_MOD
    [54, 0x01], // PM_INST_FROM_L25_SHR
    [54, 0x08], // PM_INST_FROM_L275_MOD
    [54, 0x04], // PM_INST_FROM_L275_SHR
    [10, 0x01], // PM_INST_FROM_L2MISS
    [52, 0x01], // PM_INST_FROM_L3
    [55, 0x02], // PM_INST_FROM_L35_MOD
    [55, 0x01], // PM_INST_FROM_L35_SHR
    [55, 0x08], // PM_INST_FROM_L375_MOD
    [55, 0x04], // PM_INST_FROM_L375_SHR
    [53, 0x02], // PM_INST_FROM_LMEM
    [52, 0x04], // PM_INST_FROM_PREF
    [52, 0x08], // PM_INST_FROM_RMEM
    [0, 0x02], [4, 0x08], [11, 0x01], [12, 0x08], [15, 0x04], [17, 0x04], [19, 0x01], [20, 0x02], // PM_IOPS_CMPL
    [21, 0x04], [22, 0x08], [23, 0x04], [24, 0x08], [25, 0x08], [26, 0x04], [27, 0x02], [28, 0x04], // PM_IOPS_CMPL
    [29, 0x01], [30, 0x04], [31, 0x04], [35, 0x08], [39, 0x08], [42, 0x08], [48, 0x08], [53, 0x04], // PM_IOPS_CMPL
    [69, 0x02], [70, 0x01], [71, 0x01], [81, 0x04], [85, 0x04], [87, 0x04], [88, 0x08], [89, 0x08], // PM_IOPS_CMPL
    [96, 0x08], [97, 0x04], [98, 0x02], [99, 0x01], [100, 0x01], [106, 0x08], [117, 0x04], [121, 0x04], // PM_IOPS_CMPL
    [124, 0x04], [125, 0x02], [144, 0x08], // PM_IOPS_CMPL
    [45, 0x02], // PM_ISLB_MISS
    [20, 0x01], [130, 0x01], // PM_ITLB_MISS
    [39, 0x04], // PM_L1_DCACHE_RELOAD_VALID
    [11, 0x04], [132, 0x04], // PM_L1_PREF
    [15, 0x08], // PM_L1_WRITE_CYC
    [72, 0x04], // PM_L2SA_MOD_INV
    [72, 0x01], // PM_L2SA_MOD_TAG
    [60, 0x01], // PM_L2SA_RCLD_DISP
    [60, 0x04], // PM_L2SA_RCLD_DISP_FAIL_ADDR
    [60, 0x08], // PM_L2SA_RCLD_DISP_FAIL_OTHER
    [60, 0x02], // PM_L2SA_RCLD_DISP_FAIL_RC_FULL
    [61, 0x01], // PM_L2SA_RCST_DISP
    [61, 0x04], // PM_L2SA_RCST_DISP_FAIL_ADDR
    [61, 0x08], // PM_L2SA_RCST_DISP_FAIL_OTHER
    [61, 0x02], // PM_L2SA_RCST_DISP_FAIL_RC_FULL
    [62, 0x01], // PM_L2SA_RC_DISP_FAIL_CO_BUSY
    [62, 0x04], // PM_L2SA_RC_DISP_FAIL_CO_BUSY_ALL
    [72, 0x08], // PM_L2SA_SHR_INV
    [72, 0x02], // PM_L2SA_SHR_MOD
    [62, 0x08], // PM_L2SA_ST_HIT
    [62, 0x02], // PM_L2SA_ST_REQ
    [73, 0x04], // PM_L2SB_MOD_INV
    [73, 0x01], // PM_L2SB_MOD_TAG
    [63, 0x01], // PM_L2SB_RCLD_DISP
    [63, 0x04], // PM_L2SB_RCLD_DISP_FAIL_ADDR
    [63, 0x08], // PM_L2SB_RCLD_DISP_FAIL_OTHER
    [63, 0x02], // PM_L2SB_RCLD_DISP_FAIL_RC_FULL
    [64, 0x01], // PM_L2SB_RCST_DISP
    [64, 0x04], // PM_L2SB_RCST_DISP_FAIL_ADDR
    [64, 0x08], // PM_L2SB_RCST_DISP_FAIL_OTHER
    [64, 0x02], // PM_L2SB_RCST_DISP_FAIL_RC_FULL
    [65, 0x01], // PM_L2SB_RC_DISP_FAIL_CO_BUSY
    [65, 0x04], // PM_L2SB_RC_DISP_FAIL_CO_BUSY_ALL
    [73, 0x08], // PM_L2SB_SHR_INV
    [73, 0x02], // PM_L2SB_SHR_MOD
    [65, 0x08], // PM_L2SB_ST_HIT
    [65, 0x02], // PM_L2SB_ST_REQ
    [74, 0x04], // PM_L2SC_MOD_INV
    [74, 0x01], // PM_L2SC_MOD_TAG
    [66, 0x01], // PM_L2SC_RCLD_DISP
    [66, 0x04], // PM_L2SC_RCLD_DISP_FAIL_ADDR
    [66, 0x08], // PM_L2SC_RCLD_DISP_FAIL_OTHER
    [66, 0x02], // PM_L2SC_RCLD_DISP_FAIL_RC_FULL
    [67, 0x01], // PM_L2SC_RCST_DISP
    [67, 0x04], // PM_L2SC_RCST_DISP_FAIL_ADDR
    [67, 0x08], // PM_L2SC_RCST_DISP_FAIL_OTHER
    [67, 0x02], // PM_L2SC_RCST_DISP_FAIL_RC_FULL
    [68, 0x01], // PM_L2SC_RC_DISP_FAIL_CO_BUSY
    [68, 0x04], // PM_L2SC_RC_DISP_FAIL_CO_BUSY_ALL
    [74, 0x08], // PM_L2SC_SHR_INV
    [74, 0x02], // PM_L2SC_SHR_MOD
    [68, 0x08], // PM_L2SC_ST_HIT
    [68, 0x02], // PM_L2SC_ST_REQ
    [12, 0x04], [13, 0x08], [132, 0x08], // PM_L2_PREF
    [75, 0x01], // PM_L3SA_ALL_BUSY
    [76, 0x04], // PM_L3SA_HIT
    [69, 0x04], // PM_L3SA_MOD_INV
    [69, 0x01], // PM_L3SA_MOD_TAG
    [76, 0x01], // PM_L3SA_REF
    [69, 0x08], // PM_L3SA_SHR_INV
    [75, 0x04], // PM_L3SA_SNOOP_RETRY
    [75, 0x02], // PM_L3SB_ALL_BUSY
    [76, 0x08], // PM_L3SB_HIT
    [70, 0x04], // PM_L3SB_MOD_INV
    [70, 0x02], // PM_L3SB_MOD_TAG
    [76, 0x02], // PM_L3SB_REF
    [70, 0x08], // PM_L3SB_SHR_INV
    [75, 0x08], // PM_L3SB_SNOOP_RETRY
    [77, 0x01], // PM_L3SC_ALL_BUSY
    [77, 0x08], // PM_L3SC_HIT
    [71, 0x04], // PM_L3SC_MOD_INV
    [71, 0x02], // PM_L3SC_MOD_TAG
    [77, 0x02], // PM_L3SC_REF
    [71, 0x08], // PM_L3SC_SHR_INV
    [77, 0x04], // PM_L3SC_SNOOP_RETRY
    [32, 0x01], // PM_LARX_LSU0
    [43, 0x04], [131, 0x04], [142, 0x04], // PM_LD_MISS_L1
    [45, 0x04], // PM_LD_MISS_L1_LSU0
    [45, 0x08], // PM_LD_MISS_L1_LSU1
    [43, 0x08], [128, 0x08], [129, 0x08], [130, 0x08], [137, 0x08], [143, 0x08], // PM_LD_REF_L1
    [46, 0x04], // PM_LD_REF_L1_LSU0
    [46, 0x08], // PM_LD_REF_L1_LSU1
    [34, 0x02], // PM_LR_CTR_MAP_FULL_CYC
    [37, 0x01], // PM_LSU0_BUSY_REJECT
    [22, 0x01], // PM_LSU0_FLUSH_LRQ
    [23, 0x01], // PM_LSU0_FLUSH_SRQ
    [25, 0x01], // PM_LSU0_FLUSH_ULD
    [26, 0x01], // PM_LSU0_FLUSH_UST
    [86, 0x04], [89, 0x04], // PM_LSU0_LDF
    [36, 0x04], // PM_LSU0_NCLD
    [16, 0x01], // PM_LSU0_REJECT_ERAT_MISS
    [17, 0x01], // PM_LSU0_REJECT_LMQ_FULL
    [15, 0x01], // PM_LSU0_REJECT_RELOAD_CDF
    [13, 0x01], // PM_LSU0_REJECT_SRQ
    [37, 0x02], // PM_LSU1_BUSY_REJECT
    [22, 0x02], // PM_LSU1_FLUSH_LRQ
    [23, 0x02], // PM_LSU1_FLUSH_SRQ
    [25, 0x02], // PM_LSU1_FLUSH_ULD
    [26, 0x02], // PM_LSU1_FLUSH_UST
    [86, 0x08], // PM_LSU1_LDF
    [36, 0x08], // PM_LSU1_NCLD
    [16, 0x02], // PM_LSU1_REJECT_ERAT_MISS
    [17, 0x02], // PM_LSU1_REJECT_LMQ_FULL
    [15, 0x02], // PM_LSU1_REJECT_RELOAD_CDF
    [13, 0x02], // PM_LSU1_REJECT_SRQ
    [12, 0x01], // PM_LSU_BUSY_REJECT
    [44, 0x02], // PM_LSU_DERAT_MISS
    [18, 0x04], [21, 0x08], [22, 0x04], [23, 0x08], [25, 0x04], [26, 0x08], // PM_LSU_FLUSH
    [21, 0x02], // PM_LSU_FLUSH_LRQ
    [27, 0x01], // PM_LSU_FLUSH_LRQ_FULL
    [21, 0x01], // PM_LSU_FLUSH_SRQ
    [27, 0x08], // PM_LSU_FLUSH_SRQ_FULL
    [24, 0x01], // PM_LSU_FLUSH_ULD
    [19, 0x02], [24, 0x02], // PM_LSU_FLUSH_UST
    [81, 0x08], [141, 0x08], // PM_LSU_LDF
    [32, 0x08], // PM_LSU_LMQ_FULL_CYC
    [9, 0x04], // PM_LSU_LMQ_LHR_MERGE
    [7, 0x04], // PM_LSU_LMQ_S0_ALLOC
    [7, 0x08], // PM_LSU_LMQ_S0_VALID
    [9, 0x02], // PM_LSU_LMQ_SRQ_EMPTY_CYC
    [32, 0x04], // PM_LSU_LRQ_FULL_CYC
    [7, 0x01], // PM_LSU_LRQ_S0_ALLOC
    [7, 0x02], // PM_LSU_LRQ_S0_VALID
    [14, 0x01], // PM_LSU_REJECT_ERAT_MISS
    [14, 0x02], // PM_LSU_REJECT_LMQ_FULL
    [18, 0x02], // PM_LSU_REJECT_RELOAD_CDF
    [18, 0x01], // PM_LSU_REJECT_SRQ
    [9, 0x08], // PM_LSU_SRQ_EMPTY_CYC
    [8, 0x08], // PM_LSU_SRQ_FULL_CYC
    [8, 0x01], // PM_LSU_SRQ_S0_ALLOC
    [8, 0x02], // PM_LSU_SRQ_S0_VALID
    [9, 0x01], // PM_LSU_SRQ_STFWD
    [8, 0x04], // PM_LSU_SRQ_SYNC_CYC
    [16, 0x04], // PM_LWSYNC_HELD
    [107, 0x02], // PM_MEM_HI_PRIO_WR_CMPL
    [107, 0x08], // PM_MEM_LO_PRIO_WR_CMPL
    [109, 0x04], // PM_MEM_NONSPEC_RD_CANCEL
    [112, 0x01], // PM_MEM_PWQ_DISP
    [112, 0x08], // PM_MEM_PWQ_DISP_Q2or3
    [112, 0x02], // PM_MEM_PW_CMPL
    [112, 0x04], // PM_MEM_PW_GATH
    [109, 0x01], // PM_MEM_RQ_DISP
    [110, 0x01], // PM_MEM_RQ_DISP_Q0to3
    [108, 0x08], // PM_MEM_RQ_DISP_Q12to15
    [108, 0x02], // PM_MEM_RQ_DISP_Q16to19
    [110, 0x04], // PM_MEM_RQ_DISP_Q4to7
    [110, 0x02], // PM_MEM_RQ_DISP_Q8to11
    [109, 0x02], // PM_MEM_SPEC_RD_CANCEL
    [111, 0x04], // PM_MEM_WQ_DISP_DCLAIM
    [111, 0x02], // PM_MEM_WQ_DISP_Q0to7
    [111, 0x08], // PM_MEM_WQ_DISP_Q8to15
    [111, 0x01], // PM_MEM_WQ_DISP_WRITE
    [115, 0x02], // PM_MRK_BRU_FIN
    [125, 0x08], // PM_MRK_CRU_FIN
    [116, 0x01], // PM_MRK_DATA_FROM_L2
    [116, 0x04], // PM_MRK_DATA_FROM_L25_MOD
    [116, 0x08], // PM_MRK_DATA_FROM_L25_MOD_CYC
    [117, 0x01], // PM_MRK_DATA_FROM_L25_SHR
    [117, 0x02], // PM_MRK_DATA_FROM_L25_SHR_CYC
    [121, 0x01], // PM_MRK_DATA_FROM_L275_MOD
    [121, 0x08], // PM_MRK_DATA_FROM_L275_MOD_CYC
    [119, 0x04], // PM_MRK_DATA_FROM_L275_SHR
    [119, 0x02], [121, 0x02], // PM_MRK_DATA_FROM_L275_SHR_CYC
    [35, 0x04], // PM_MRK_DATA_FROM_L2MISS
    [116, 0x02], // PM_MRK_DATA_FROM_L2_CYC
    [118, 0x01], // PM_MRK_DATA_FROM_L3
    [118, 0x04], // PM_MRK_DATA_FROM_L35_MOD
    [3, 0x08], [118, 0x08], // PM_MRK_DATA_FROM_L35_MOD_CYC
    [120, 0x01], // PM_MRK_DATA_FROM_L35_SHR
    [120, 0x02], // PM_MRK_DATA_FROM_L35_SHR_CYC
    [122, 0x01], // PM_MRK_DATA_FROM_L375_MOD
    [122, 0x08], // PM_MRK_DATA_FROM_L375_MOD_CYC
    [122, 0x04], // PM_MRK_DATA_FROM_L375_SHR
    [122, 0x02], // PM_MRK_DATA_FROM_L375_SHR_CYC
    [118, 0x02], // PM_MRK_DATA_FROM_L3_CYC
    [120, 0x04], // PM_MRK_DATA_FROM_LMEM
    [120, 0x08], // PM_MRK_DATA_FROM_LMEM_CYC
    [119, 0x01], // PM_MRK_DATA_FROM_RMEM
    [119, 0x08], // PM_MRK_DATA_FROM_RMEM_CYC
    [123, 0x08], [124, 0x08], // PM_MRK_DSLB_MISS
    [123, 0x04], // PM_MRK_DTLB_MISS
    [123, 0x02], // PM_MRK_DTLB_MISS_16M
    [123, 0x01], // PM_MRK_DTLB_MISS_4K
    [124, 0x02], // PM_MRK_DTLB_REF_16M
    [124, 0x01], // PM_MRK_DTLB_REF_4K
    [127, 0x04], // PM_MRK_FPU_FIN
    [140, 0x02], // PM_MRK_FXU_FIN
    [91, 0x02], // PM_MRK_GRP_BR_REDIR
    [114, 0x08], // PM_MRK_GRP_CMPL
    [91, 0x01], [113, 0x01], [114, 0x01], // PM_MRK_GRP_DISP
    [115, 0x08], // PM_MRK_GRP_IC_MISS
    [115, 0x01], // PM_MRK_GRP_ISSUED
    [127, 0x08], // PM_MRK_GRP_TIMEO
    [113, 0x02], // PM_MRK_IMR_RELOAD
    [114, 0x04], // PM_MRK_INST_FIN
    [115, 0x04], // PM_MRK_L1_RELOAD_VALID
    [125, 0x01], // PM_MRK_LD_MISS_L1
    [113, 0x08], // PM_MRK_LSU_FIN
    [27, 0x04], // PM_MRK_LSU_FLUSH_LRQ
    [14, 0x08], // PM_MRK_LSU_FLUSH_SRQ
    [126, 0x08], // PM_MRK_LSU_FLUSH_ULD
    [126, 0x04], // PM_MRK_LSU_FLUSH_UST
    [4, 0x04], // PM_MRK_LSU_SRQ_INST_VALID
    [127, 0x01], // PM_MRK_STCX_FAIL
    [126, 0x01], // PM_MRK_ST_CMPL
    [125, 0x04], // PM_MRK_ST_CMPL_INT
    [127, 0x02], // PM_MRK_ST_GPS
    [114, 0x02], [126, 0x02], // PM_MRK_ST_MISS_L1
    [58, 0x01], // PM_PTEG_FROM_L2
    [56, 0x02], // PM_PTEG_FROM_L25_MOD
    [56, 0x01], // PM_PTEG_FROM_L25_SHR
    [56, 0x08], // PM_PTEG_FROM_L275_MOD
    [56, 0x04], // PM_PTEG_FROM_L275_SHR
    [58, 0x04], // PM_PTEG_FROM_L2MISS
    [59, 0x01], // PM_PTEG_FROM_L3
    [57, 0x02], // PM_PTEG_FROM_L35_MOD
    [57, 0x01], // PM_PTEG_FROM_L35_SHR
    [57, 0x08], // PM_PTEG_FROM_L375_MOD
    [57, 0x04], // PM_PTEG_FROM_L375_SHR
    [58, 0x02], // PM_PTEG_FROM_LMEM
    [58, 0x08], // PM_PTEG_FROM_RMEM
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
    [144, 0x20], // PM_RUN_CYC
    [40, 0x02], // PM_SLB_MISS
    [105, 0x02], // PM_SNOOP_DCLAIM_RETRY_QFULL
    [105, 0x08], // PM_SNOOP_PARTIAL_RTRY_QFULL
    [108, 0x01], // PM_SNOOP_PW_RETRY_RQ
    [108, 0x04], // PM_SNOOP_PW_RETRY_WQ_PWQ
    [105, 0x01], // PM_SNOOP_RD_RETRY_QFULL
    [106, 0x01], // PM_SNOOP_RD_RETRY_RQ
    [106, 0x04], // PM_SNOOP_RD_RETRY_WQ
    [106, 0x02], // PM_SNOOP_RETRY_1AHEAD
    [98, 0x01], // PM_SNOOP_TLBIE
    [105, 0x04], // PM_SNOOP_WR_RETRY_QFULL
    [107, 0x01], // PM_SNOOP_WR_RETRY_RQ
    [107, 0x04], // PM_SNOOP_WR_RETRY_WQ
    [36, 0x01], // PM_STCX_FAIL
    [36, 0x02], // PM_STCX_PASS
    [44, 0x08], [131, 0x08], [142, 0x08], // PM_ST_MISS_L1
    [44, 0x04], [128, 0x04], [129, 0x04], [130, 0x04], [137, 0x04], [143, 0x04], // PM_ST_REF_L1
    [47, 0x04], // PM_ST_REF_L1_LSU0
    [47, 0x08], // PM_ST_REF_L1_LSU1
    [97, 0x02], // PM_THRD_GRP_CMPL_BOTH_CYC
    [97, 0x08], // PM_THRD_L2MISS_BOTH_CYC
    [97, 0x01], // PM_THRD_ONE_RUN_CYC
    [96, 0x01], // PM_THRD_PRIO_1_CYC
    [95, 0x01], // PM_THRD_PRIO_2_CYC
    [94, 0x01], // PM_THRD_PRIO_3_CYC
    [93, 0x01], // PM_THRD_PRIO_4_CYC
    [95, 0x02], // PM_THRD_PRIO_5_CYC
    [94, 0x02], // PM_THRD_PRIO_6_CYC
    [93, 0x02], // PM_THRD_PRIO_7_CYC
    [93, 0x04], // PM_THRD_PRIO_DIFF_0_CYC
    [93, 0x08], // PM_THRD_PRIO_DIFF_1or2_CYC
    [94, 0x04], // PM_THRD_PRIO_DIFF_3or4_CYC
    [94, 0x08], // PM_THRD_PRIO_DIFF_5or6_CYC
    [95, 0x04], // PM_THRD_PRIO_DIFF_minus1or2_CYC
    [95, 0x08], // PM_THRD_PRIO_DIFF_minus3or4_CYC
    [96, 0x04], // PM_THRD_PRIO_DIFF_minus5or6_CYC
    [99, 0x04], // PM_THRD_SEL_OVER_CLB_EMPTY
    [99, 0x08], // PM_THRD_SEL_OVER_GCT_IMBAL
    [100, 0x04], // PM_THRD_SEL_OVER_ISU_HOLD
    [100, 0x08], // PM_THRD_SEL_OVER_L2MISS
    [98, 0x04], // PM_THRD_SEL_T0
    [98, 0x08], // PM_THRD_SEL_T1
    [113, 0x04], // PM_THRESH_TIMEO
    [16, 0x08], // PM_TLBIE_HELD
    [40, 0x01], [143, 0x01], // PM_TLB_MISS
    [35, 0x02], // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static GROUPS: [GroupRow; 145] = [
    GroupRow::of(0, 7577, 0x0, 0xa02121e, 0x0), // pm_utilization
    GroupRow::of(1, 1214, 0x0, 0x2608261e, 0x0), // pm_completion
    GroupRow::of(2, 3584, 0x0, 0x4000000ec6c8c212, 0x0), // pm_group_dispatch
    GroupRow::of(3, 949, 0x0, 0x15b000180848c4c, 0x1), // pm_clb1
    GroupRow::of(4, 957, 0x0, 0x14300028a8ccc02, 0x1), // pm_clb2
    GroupRow::of(5, 3448, 0x0, 0x4000000008380838, 0x0), // pm_gct_empty
    GroupRow::of(6, 3461, 0x0, 0x3e3e3e3e, 0x0), // pm_gct_usage
    GroupRow::of(7, 4593, 0x0, 0xf000fccc4ccca, 0x0), // pm_lsu1
    GroupRow::of(8, 4601, 0x0, 0x400e000ecac2ca86, 0x0), // pm_lsu2
    GroupRow::of(9, 4609, 0x0, 0x10f000a102aca2a, 0x0), // pm_lsu3
    GroupRow::of(10, 6667, 0x0, 0x8432000d36c884ce, 0x0), // pm_prefetch1
    GroupRow::of(11, 6680, 0x0, 0x8103000602cace8e, 0x1), // pm_prefetch2
    GroupRow::of(12, 6693, 0x0, 0x47c000820828602, 0x1), // pm_prefetch3
    GroupRow::of(13, 6706, 0x0, 0x63e000ec0c8cc86, 0x0), // pm_prefetch4
    GroupRow::of(14, 4987, 0x0, 0xc22c000e2010c610, 0x1), // pm_lsu_reject1
    GroupRow::of(15, 5002, 0x0, 0x820c000dc4cc02ce, 0x1), // pm_lsu_reject2
    GroupRow::of(16, 3506, 0x0, 0x420c000fc6cec0c8, 0x0), // pm_group16
    GroupRow::of(17, 5017, 0x0, 0x820c000dc2ca02c8, 0x1), // pm_lsu_reject4
    GroupRow::of(18, 5032, 0x0, 0x420c000c10208a8e, 0x0), // pm_lsu_reject5
    GroupRow::of(19, 2928, 0x0, 0xc0f000020210c68e, 0x1), // pm_flush1
    GroupRow::of(20, 2938, 0x0, 0xc08000038002c4c2, 0x1), // pm_flush2
    GroupRow::of(21, 4792, 0x0, 0x40c000002020028a, 0x1), // pm_lsu_flush_srq_lrq
    GroupRow::of(22, 4758, 0x0, 0x40c00000848c8a02, 0x1), // pm_lsu_flush_lrq
    GroupRow::of(23, 4775, 0x0, 0x40c00000868e028a, 0x1), // pm_lsu_flush_srq
    GroupRow::of(24, 4830, 0x0, 0x80c000021010c802, 0x1), // pm_lsu_flush_unaligned
    GroupRow::of(25, 4813, 0x0, 0x40c0000080888a02, 0x1), // pm_lsu_flush_uld
    GroupRow::of(26, 4853, 0x0, 0x40c00000828a028a, 0x1), // pm_lsu_flush_ust
    GroupRow::of(27, 4740, 0x0, 0xc0200009ce0210c0, 0x1), // pm_lsu_flush_full
    GroupRow::of(28, 5103, 0x0, 0x4000000028300234, 0x1), // pm_lsu_stall1
    GroupRow::of(29, 5117, 0x0, 0x4000000002341e36, 0x1), // pm_lsu_stall2
    GroupRow::of(30, 3400, 0x0, 0x40000008ca320232, 0x1), // pm_fxu_stall
    GroupRow::of(31, 3309, 0x0, 0x4000000020360230, 0x1), // pm_fpu_stall
    GroupRow::of(32, 6923, 0x0, 0x400b0009ce8a84ce, 0x0), // pm_queue_full
    GroupRow::of(33, 4181, 0x0, 0x40000000868e8088, 0x0), // pm_issueq_full
    GroupRow::of(34, 5170, 0x0, 0x40000002888cca82, 0x0), // pm_mapper_full1
    GroupRow::of(35, 5186, 0x0, 0x4103000282843602, 0x1), // pm_mapper_full2
    GroupRow::of(36, 5538, 0x0, 0x438000cc2ca828a, 0x1), // pm_misc_load
    GroupRow::of(37, 3817, 0x0, 0x800c000fc6cec0c2, 0x0), // pm_ic_demand
    GroupRow::of(38, 3841, 0x0, 0x8000000ccecc8e1a, 0x0), // pm_ic_pref
    GroupRow::of(39, 3830, 0x0, 0x4003000e32cec802, 0x1), // pm_ic_miss
    GroupRow::of(40, 3551, 0x0, 0x808000031010cacc, 0x0), // pm_group40
    GroupRow::of(41, 831, 0x0, 0x800000030e0e0e0e, 0x0), // pm_branch1
    GroupRow::of(42, 842, 0x0, 0x4000000c22cc8c02, 0x1), // pm_branch2
    GroupRow::of(43, 151, 0x0, 0xb000008e881020, 0x0), // pm_L1_tlbmiss
    GroupRow::of(44, 27, 0x0, 0xb300000e202086, 0x0), // pm_L1_DERAT_miss
    GroupRow::of(45, 137, 0x0, 0xb000008a82848c, 0x0), // pm_L1_slbmiss
    GroupRow::of(46, 63, 0x0, 0x8f0000084808088, 0x0), // pm_L1_dtlbmiss_4K
    GroupRow::of(47, 44, 0x0, 0x8f000008c88828a, 0x0), // pm_L1_dtlbmiss_16M
    GroupRow::of(48, 1911, 0x0, 0x400300001c0e8e02, 0x1), // pm_dsource1
    GroupRow::of(49, 2001, 0x0, 0x300031c0e360e, 0x0), // pm_dsource2
    GroupRow::of(50, 2097, 0x0, 0x300032e2e2e2e, 0x0), // pm_dsource_L2
    GroupRow::of(51, 2111, 0x0, 0x300033c3c3c3c, 0x0), // pm_dsource_L3
    GroupRow::of(52, 3993, 0x0, 0x8000000c1a1a1a0c, 0x0), // pm_isource1
    GroupRow::of(53, 4057, 0x0, 0x8000000c0c0c021a, 0x1), // pm_isource2
    GroupRow::of(54, 4153, 0x0, 0x8000000c2c2c2c2c, 0x0), // pm_isource_L2
    GroupRow::of(55, 4167, 0x0, 0x8000000c3a3a3a3a, 0x0), // pm_isource_L3
    GroupRow::of(56, 6851, 0x0, 0x200032e2e2e2e, 0x0), // pm_pteg_source1
    GroupRow::of(57, 6867, 0x0, 0x200033c3c3c3c, 0x0), // pm_pteg_source2
    GroupRow::of(58, 6883, 0x0, 0x200030e0e360e, 0x0), // pm_pteg_source3
    GroupRow::of(59, 6899, 0x0, 0x3200001c04048e, 0x0), // pm_pteg_source4
    GroupRow::of(60, 165, 0x0, 0x3055400580c080c0, 0x0), // pm_L2SA_ld
    GroupRow::of(61, 176, 0x0, 0x3055800580c080c0, 0x0), // pm_L2SA_st
    GroupRow::of(62, 187, 0x0, 0x3055c00580c080c0, 0x0), // pm_L2SA_st2
    GroupRow::of(63, 213, 0x0, 0x3055400582c282c2, 0x0), // pm_L2SB_ld
    GroupRow::of(64, 224, 0x0, 0x3055800582c282c2, 0x0), // pm_L2SB_st
    GroupRow::of(65, 235, 0x0, 0x3055c00582c282c2, 0x0), // pm_L2SB_st2
    GroupRow::of(66, 213, 0x0, 0x3055400584c484c4, 0x0), // pm_L2SB_ld
    GroupRow::of(67, 224, 0x0, 0x3055800584c484c4, 0x0), // pm_L2SB_st
    GroupRow::of(68, 235, 0x0, 0x3055c00584c484c4, 0x0), // pm_L2SB_st2
    GroupRow::of(69, 717, 0x0, 0x3015000ac602c686, 0x1), // pm_L3SA_trans
    GroupRow::of(70, 731, 0x0, 0x3015000602c8c888, 0x1), // pm_L3SB_trans
    GroupRow::of(71, 763, 0x0, 0x3015000602caca8a, 0x1), // pm_L3SC_trans
    GroupRow::of(72, 199, 0x0, 0x3055000ac080c080, 0x0), // pm_L2SA_trans
    GroupRow::of(73, 247, 0x0, 0x3055000ac282c282, 0x0), // pm_L2SB_trans
    GroupRow::of(74, 295, 0x0, 0x3055000ac484c484, 0x0), // pm_L2SC_trans
    GroupRow::of(75, 702, 0x0, 0x3005100fc6c8c6c8, 0x0), // pm_L3SAB_retry
    GroupRow::of(76, 689, 0x0, 0x3050100086888688, 0x0), // pm_L3SAB_hit
    GroupRow::of(77, 745, 0x0, 0x3055100aca8aca8a, 0x0), // pm_L3SC_retry_hit
    GroupRow::of(78, 3002, 0x0, 0x10101020, 0x0), // pm_fpu1
    GroupRow::of(79, 3091, 0x0, 0x20202010, 0x0), // pm_fpu2
    GroupRow::of(80, 3099, 0x0, 0xc1010868e, 0x0), // pm_fpu3
    GroupRow::of(81, 3107, 0x0, 0x430000c20200220, 0x1), // pm_fpu4
    GroupRow::of(82, 3115, 0x0, 0x848c848c, 0x0), // pm_fpu5
    GroupRow::of(83, 3123, 0x0, 0xcc0c88088, 0x0), // pm_fpu6
    GroupRow::of(84, 3131, 0x0, 0x8088828a, 0x0), // pm_fpu7
    GroupRow::of(85, 3139, 0x0, 0xdc2ca02c0, 0x1), // pm_fpu8
    GroupRow::of(86, 3147, 0x0, 0x430000cc6ce8088, 0x0), // pm_fpu9
    GroupRow::of(87, 3010, 0x0, 0x828a028a, 0x1), // pm_fpu10
    GroupRow::of(88, 3019, 0x0, 0x868e8602, 0x1), // pm_fpu11
    GroupRow::of(89, 3028, 0x0, 0x430000cc4cc8002, 0x1), // pm_fpu12
    GroupRow::of(90, 3368, 0x0, 0x24242424, 0x0), // pm_fxu1
    GroupRow::of(91, 3376, 0x0, 0x4000000604221020, 0x1), // pm_fxu2
    GroupRow::of(92, 3384, 0x0, 0x404000038688c4cc, 0x0), // pm_fxu3
    GroupRow::of(93, 7236, 0x0, 0x5000fc6ccc6c8, 0x0), // pm_smt_priorities1
    GroupRow::of(94, 7255, 0x0, 0x5000fc4cacacc, 0x0), // pm_smt_priorities2
    GroupRow::of(95, 7274, 0x0, 0x5000fc2c8c4c2, 0x0), // pm_smt_priorities3
    GroupRow::of(96, 7293, 0x0, 0x5000ac016c002, 0x1), // pm_smt_priorities4
    GroupRow::of(97, 7206, 0x0, 0x10000016260208, 0x1), // pm_smt_both
    GroupRow::of(98, 7312, 0x0, 0x90000086028082, 0x1), // pm_smt_selection
    GroupRow::of(99, 7329, 0x0, 0x50000002808488, 0x1), // pm_smt_selectover1
    GroupRow::of(100, 7348, 0x0, 0x100000021e8a86, 0x1), // pm_smt_selectover2
    GroupRow::of(101, 2843, 0x0, 0x305500058ece8ece, 0x0), // pm_fabric1
    GroupRow::of(102, 2854, 0x0, 0x305500858ece8ece, 0x0), // pm_fabric2
    GroupRow::of(103, 2865, 0x0, 0x305501858ece8ece, 0x0), // pm_fabric3
    GroupRow::of(104, 2876, 0x0, 0x705401068ecec68e, 0x0), // pm_fabric4
    GroupRow::of(105, 7367, 0x0, 0x305500058ccc8ccc, 0x0), // pm_snoop1
    GroupRow::of(106, 7377, 0x0, 0x30540a048ccc8c02, 0x1), // pm_snoop2
    GroupRow::of(107, 7387, 0x0, 0x30550c058ccc8ccc, 0x0), // pm_snoop3
    GroupRow::of(108, 7397, 0x0, 0x30550e058ccc8ccc, 0x0), // pm_snoop4
    GroupRow::of(109, 5376, 0x0, 0x705402058ccc8cce, 0x0), // pm_mem_rq
    GroupRow::of(110, 5364, 0x0, 0x305404048ccc8c06, 0x0), // pm_mem_read
    GroupRow::of(111, 5386, 0x0, 0x305506058ccc8ccc, 0x0), // pm_mem_wq
    GroupRow::of(112, 5353, 0x0, 0x305508058ccc8ccc, 0x0), // pm_mem_pwq
    GroupRow::of(113, 7525, 0x0, 0x8000404c41628, 0x1), // pm_threshold
    GroupRow::of(114, 6024, 0x0, 0x8000404c60a26, 0x1), // pm_mrk_grp1
    GroupRow::of(115, 6036, 0x0, 0x410300022a0ac822, 0x1), // pm_mrk_grp2
    GroupRow::of(116, 5737, 0x0, 0x10b00030e404444, 0x1), // pm_mrk_dsource1
    GroupRow::of(117, 5787, 0x0, 0x10b00002e440210, 0x1), // pm_mrk_dsource2
    GroupRow::of(118, 5803, 0x0, 0x10b00031c484c4c, 0x1), // pm_mrk_dsource3
    GroupRow::of(119, 5819, 0x0, 0x10b000342462e42, 0x1), // pm_mrk_dsource4
    GroupRow::of(120, 5835, 0x0, 0x10b00033c4c4040, 0x1), // pm_mrk_dsource5
    GroupRow::of(121, 5851, 0x0, 0x10b000146460246, 0x1), // pm_mrk_dsource6
    GroupRow::of(122, 5867, 0x0, 0x10b00034e4e3c4e, 0x1), // pm_mrk_dsource7
    GroupRow::of(123, 6060, 0x0, 0xcf00000828a8c8e, 0x1), // pm_mrk_lbmiss
    GroupRow::of(124, 6074, 0x0, 0xcf00000868e028e, 0x1), // pm_mrk_lbref
    GroupRow::of(125, 6087, 0x0, 0x800081002060a, 0x1), // pm_mrk_lsmiss
    GroupRow::of(126, 6417, 0x0, 0x28000406c62020, 0x1), // pm_mrk_ulsflush
    GroupRow::of(127, 6137, 0x0, 0x80008cc062816, 0x1), // pm_mrk_misc
    GroupRow::of(128, 4557, 0x0, 0x803300040e1a2020, 0x0), // pm_lsref_L1
    GroupRow::of(129, 3482, 0x0, 0x3300001c0e2020, 0x0), // pm_group129
    GroupRow::of(130, 4569, 0x0, 0xb0000080882020, 0x0), // pm_lsref_tlbmiss
    GroupRow::of(131, 18, 0x0, 0x3300001c0e1086, 0x0), // pm_Dmiss
    GroupRow::of(132, 6719, 0x0, 0x853300061eccce86, 0x0), // pm_prefetchX
    GroupRow::of(133, 930, 0x0, 0x800000030e0e0ec8, 0x0), // pm_branchX
    GroupRow::of(134, 3155, 0x0, 0xdc2ca86c0, 0x0), // pm_fpuX1
    GroupRow::of(135, 3164, 0x0, 0x828a828a, 0x0), // pm_fpuX2
    GroupRow::of(136, 3173, 0x0, 0x868e868e, 0x0), // pm_fpuX3
    GroupRow::of(137, 3182, 0x0, 0x30000020102020, 0x0), // pm_fpuX4
    GroupRow::of(138, 3191, 0x0, 0xc2020868e, 0x0), // pm_fpuX5
    GroupRow::of(139, 3200, 0x0, 0x10202010, 0x0), // pm_fpuX6
    GroupRow::of(140, 3707, 0x0, 0x1e281e10, 0x0), // pm_hpmcount1
    GroupRow::of(141, 3720, 0x0, 0x43000041e201220, 0x0), // pm_hpmcount2
    GroupRow::of(142, 3733, 0x0, 0x403000041ec21086, 0x0), // pm_hpmcount3
    GroupRow::of(143, 3746, 0x0, 0xb00000101e2020, 0x0), // pm_hpmcount4
    GroupRow::of(144, 0, 0x0, 0x20101e02, 0x0), // pm_1flop_with_fma
];

#[rustfmt::skip]
pub static PRESET_EVENTS: [EventRow; 13] = [
    EventRow::of(1, 0x42208d, 0x08, false, 0), // PM_0INST_FETCH
    EventRow::of(19, 0x230e4, 0x0c, false, 1), // PM_BR_ISSUED
    EventRow::of(23, 0x230e5, 0x0c, false, 3), // PM_BR_MPRED_CR
    EventRow::of(57, 0xf, 0x0f, false, 4), // PM_CYC
    EventRow::of(173, 0x800c4, 0x03, false, 12), // PM_DTLB_MISS
    EventRow::of(270, 0x100090, 0x01, false, 14), // PM_FPU_1FLOP
    EventRow::of(278, 0x200088, 0x02, false, 17), // PM_FPU_FMA
    EventRow::of(391, 0x100009, 0x13, false, 20), // PM_INST_CMPL
    EventRow::of(451, 0x800c0, 0x03, false, 40), // PM_ITLB_MISS
    EventRow::of(620, 0x3c1088, 0x04, false, 42), // PM_LD_MISS_L1
    EventRow::of(624, 0x4c1090, 0x08, false, 45), // PM_LD_REF_L1
    EventRow::of(1019, 0x100005, 0x21, false, 49), // PM_RUN_CYC
    EventRow::of(1050, 0xc10c3, 0x0c, false, 69), // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_MEMBERS: [Member; 72] = [
    [5, 0x08], // PM_0INST_FETCH
    [1, 0x08], [3, 0x04], // PM_BR_ISSUED
    [6, 0x04], // PM_BR_MPRED_CR
    [0, 0x08], [4, 0x04], [11, 0x02], [14, 0x01], [16, 0x05], [17, 0x01], [18, 0x02], [19, 0x04], // PM_CYC
    [7, 0x02], [12, 0x02], // PM_DTLB_MISS
    [10, 0x01], [15, 0x01], [19, 0x01], // PM_FPU_1FLOP
    [9, 0x02], [15, 0x02], [19, 0x02], // PM_FPU_FMA
    [0, 0x10], [1, 0x10], [2, 0x10], [3, 0x10], [4, 0x10], [5, 0x10], [6, 0x10], [7, 0x10], // PM_INST_CMPL
    [8, 0x10], [9, 0x10], [10, 0x10], [11, 0x10], [12, 0x10], [13, 0x10], [14, 0x10], [15, 0x10], // PM_INST_CMPL
    [16, 0x10], [17, 0x10], [18, 0x10], [19, 0x10], // PM_INST_CMPL
    [2, 0x01], [12, 0x01], // PM_ITLB_MISS
    [7, 0x04], [13, 0x04], [17, 0x04], // PM_LD_MISS_L1
    [7, 0x08], [12, 0x08], [15, 0x08], [18, 0x08], // PM_LD_REF_L1
    [0, 0x21], [1, 0x20], [2, 0x20], [3, 0x20], [4, 0x20], [5, 0x20], [6, 0x20], [7, 0x20], // PM_RUN_CYC
    [8, 0x20], [9, 0x20], [10, 0x20], [11, 0x20], [12, 0x20], [13, 0x20], [14, 0x20], [15, 0x20], // PM_RUN_CYC
    [16, 0x20], [17, 0x20], [18, 0x20], [19, 0x20], // PM_RUN_CYC
    [8, 0x08], [13, 0x08], [17, 0x08], // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_GROUPS: [GroupRow; 20] = [
    GroupRow::of(0, 7577, 0x0, 0xa02121e, 0x0), // pm_utilization
    GroupRow::of(17, 5017, 0x0, 0x820c000dc2ca02c8, 0x1), // pm_lsu_reject4
    GroupRow::of(20, 2938, 0x0, 0xc08000038002c4c2, 0x1), // pm_flush2
    GroupRow::of(24, 4830, 0x0, 0x80c000021010c802, 0x1), // pm_lsu_flush_unaligned
    GroupRow::of(29, 5117, 0x0, 0x4000000002341e36, 0x1), // pm_lsu_stall2
    GroupRow::of(38, 3841, 0x0, 0x8000000ccecc8e1a, 0x0), // pm_ic_pref
    GroupRow::of(40, 3551, 0x0, 0x808000031010cacc, 0x0), // pm_group40
    GroupRow::of(43, 151, 0x0, 0xb000008e881020, 0x0), // pm_L1_tlbmiss
    GroupRow::of(44, 27, 0x0, 0xb300000e202086, 0x0), // pm_L1_DERAT_miss
    GroupRow::of(78, 3002, 0x0, 0x10101020, 0x0), // pm_fpu1
    GroupRow::of(79, 3091, 0x0, 0x20202010, 0x0), // pm_fpu2
    GroupRow::of(100, 7348, 0x0, 0x100000021e8a86, 0x1), // pm_smt_selectover2
    GroupRow::of(130, 4569, 0x0, 0xb0000080882020, 0x0), // pm_lsref_tlbmiss
    GroupRow::of(131, 18, 0x0, 0x3300001c0e1086, 0x0), // pm_Dmiss
    GroupRow::of(132, 6719, 0x0, 0x853300061eccce86, 0x0), // pm_prefetchX
    GroupRow::of(137, 3182, 0x0, 0x30000020102020, 0x0), // pm_fpuX4
    GroupRow::of(140, 3707, 0x0, 0x1e281e10, 0x0), // pm_hpmcount1
    GroupRow::of(142, 3733, 0x0, 0x403000041ec21086, 0x0), // pm_hpmcount3
    GroupRow::of(143, 3746, 0x0, 0xb00000101e2020, 0x0), // pm_hpmcount4
    GroupRow::of(144, 0, 0x0, 0x20101e02, 0x0), // pm_1flop_with_fma
];
