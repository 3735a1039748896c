//! The events and groups of ppc970.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use super::{EventRow, GroupRow, Member};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static PRESETS: [Term; 21] = [
    Term::new(Preset::Cycles, 1, 57, Masks::Named(0x0)), // PM_CYC
    Term::new(Preset::RunCycles, 1, 1019, Masks::Named(0x0)), // PM_RUN_CYC
    Term::new(Preset::Instructions, 1, 391, Masks::Named(0x0)), // PM_INST_CMPL
    Term::new(Preset::Branches, 1, 19, Masks::Named(0x0)), // PM_BR_ISSUED
    Term::new(Preset::BranchMisses, 1, 23, Masks::Named(0x0)), // PM_BR_MPRED_CR
    Term::new(Preset::BranchMisses, 1, 26, Masks::Named(0x0)), // PM_BR_MPRED_TA
    Term::new(Preset::CacheReferences, 1, 624, Masks::Named(0x0)), // PM_LD_REF_L1
    Term::new(Preset::CacheMisses, 1, 620, Masks::Named(0x0)), // PM_LD_MISS_L1
    Term::new(Preset::L1dMisses, 1, 620, Masks::Named(0x0)), // PM_LD_MISS_L1
    Term::new(Preset::L1dStoreMisses, 1, 1050, Masks::Named(0x0)), // PM_ST_MISS_L1
    Term::new(Preset::L1iMisses, 1, 400, Masks::Named(0x0)), // PM_INST_FROM_L2
    Term::new(Preset::L1iMisses, 1, 406, Masks::Named(0x0)), // PM_INST_FROM_L25_SHR
    Term::new(Preset::L1iMisses, 1, 405, Masks::Named(0x0)), // PM_INST_FROM_L25_MOD
    Term::new(Preset::L1iMisses, 1, 420, Masks::Named(0x0)), // PM_INST_FROM_MEM
    Term::new(Preset::DtlbMisses, 1, 173, Masks::Named(0x0)), // PM_DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 451, Masks::Named(0x0)), // PM_ITLB_MISS
    Term::new(Preset::StalledCyclesFrontend, 1, 1, Masks::Named(0x0)), // PM_0INST_FETCH
    Term::new(Preset::FpOps, 1, 232, Masks::Named(0x0)), // PM_FPU0_FIN
    Term::new(Preset::FpOps, 1, 254, Masks::Named(0x0)), // PM_FPU1_FIN
    Term::new(Preset::FpOps, 1, 278, Masks::Named(0x0)), // PM_FPU_FMA
    Term::new(Preset::FpOps, -1, 300, Masks::Named(0x0)), // PM_FPU_STF
];

#[rustfmt::skip]
pub static EVENTS: [EventRow; 215] = [
    EventRow::of(1, 0x442d, 0x08, false, 0), // PM_0INST_FETCH
    EventRow::of(4, 0x5003, 0x10, false, 2), // PM_1PLUS_PPC_CMPL
    EventRow::of(17, 0x305, 0x33, false, 4), // PM_BRQ_FULL_CYC
    EventRow::of(19, 0x431, 0xcc, false, 4), // PM_BR_ISSUED
    EventRow::of(23, 0x432, 0xcc, false, 7), // PM_BR_MPRED_CR
    EventRow::of(26, 0x433, 0xcc, false, 9), // PM_BR_MPRED_TA
    EventRow::of(55, 0x311, 0xcc, false, 11), // PM_CRQ_FULL_CYC
    EventRow::of(56, 0x304, 0x33, false, 12), // PM_CR_MAP_FULL_CYC
    EventRow::of(57, 0x7, 0xff, false, 13), // PM_CYC
    EventRow::of(64, 0x1837, 0x01, false, 55), // PM_DATA_FROM_L2
    EventRow::of(69, 0x383d, 0x20, false, 56), // PM_DATA_FROM_L25_MOD
    EventRow::of(71, 0x183d, 0x10, false, 57), // PM_DATA_FROM_L25_SHR
    EventRow::of(91, 0x3837, 0x04, false, 58), // PM_DATA_FROM_MEM
    EventRow::of(103, 0x707, 0x33, false, 59), // PM_DATA_TABLEWALK_CYC
    EventRow::of(104, 0x817, 0xcc, false, 60), // PM_DC_INV_L2
    EventRow::of(107, 0x732, 0xcc, false, 64), // PM_DC_PREF_OUT_OF_STREAMS
    EventRow::of(109, 0x737, 0xcc, false, 64), // PM_DC_PREF_STREAM_ALLOC
    EventRow::of(172, 0x705, 0x33, false, 64), // PM_DSLB_MISS
    EventRow::of(173, 0x704, 0x33, false, 65), // PM_DTLB_MISS
    EventRow::of(183, 0x333, 0xcc, false, 68), // PM_EE_OFF
    EventRow::of(184, 0x337, 0xcc, false, 69), // PM_EE_OFF_EXT_INT
    EventRow::of(185, 0x8002, 0x80, false, 70), // PM_EXT_INT
    EventRow::of(212, 0x316, 0xcc, false, 71), // PM_FLUSH_BR_MPRED
    EventRow::of(221, 0x317, 0xcc, false, 71), // PM_FLUSH_LSU_BR_MPRED
    EventRow::of(225, 0x301, 0x33, false, 71), // PM_FPR_MAP_FULL_CYC
    EventRow::of(227, 0x103, 0x33, false, 71), // PM_FPU0_ALL
    EventRow::of(228, 0x120, 0x33, false, 72), // PM_FPU0_DENORM
    EventRow::of(230, 0x100, 0x33, false, 73), // PM_FPU0_FDIV
    EventRow::of(231, 0x112, 0xcc, false, 74), // PM_FPU0_FEST
    EventRow::of(232, 0x113, 0xcc, false, 75), // PM_FPU0_FIN
    EventRow::of(234, 0x101, 0x33, false, 78), // PM_FPU0_FMA
    EventRow::of(235, 0x110, 0xcc, false, 79), // PM_FPU0_FMOV_FEST
    EventRow::of(236, 0x130, 0xcc, false, 80), // PM_FPU0_FPSCR
    EventRow::of(238, 0x111, 0xcc, false, 81), // PM_FPU0_FRSP_FCONV
    EventRow::of(239, 0x102, 0x33, false, 82), // PM_FPU0_FSQRT
    EventRow::of(241, 0x303, 0x33, false, 83), // PM_FPU0_FULL_CYC
    EventRow::of(244, 0x123, 0x33, false, 84), // PM_FPU0_SINGLE
    EventRow::of(245, 0x121, 0x33, false, 84), // PM_FPU0_STALL3
    EventRow::of(246, 0x122, 0x33, false, 85), // PM_FPU0_STF
    EventRow::of(249, 0x107, 0x33, false, 85), // PM_FPU1_ALL
    EventRow::of(250, 0x124, 0x33, false, 86), // PM_FPU1_DENORM
    EventRow::of(252, 0x104, 0x33, false, 87), // PM_FPU1_FDIV
    EventRow::of(253, 0x116, 0xcc, false, 88), // PM_FPU1_FEST
    EventRow::of(254, 0x117, 0xcc, false, 89), // PM_FPU1_FIN
    EventRow::of(256, 0x105, 0x33, false, 92), // PM_FPU1_FMA
    EventRow::of(257, 0x114, 0xcc, false, 93), // PM_FPU1_FMOV_FEST
    EventRow::of(260, 0x115, 0xcc, false, 94), // PM_FPU1_FRSP_FCONV
    EventRow::of(261, 0x106, 0x33, false, 95), // PM_FPU1_FSQRT
    EventRow::of(263, 0x307, 0x33, false, 96), // PM_FPU1_FULL_CYC
    EventRow::of(266, 0x127, 0x33, false, 97), // PM_FPU1_SINGLE
    EventRow::of(267, 0x125, 0x33, false, 97), // PM_FPU1_STALL3
    EventRow::of(268, 0x126, 0x33, false, 98), // PM_FPU1_STF
    EventRow::of(271, 0x5100, 0x10, false, 98), // PM_FPU_ALL
    EventRow::of(272, 0x1120, 0x01, false, 99), // PM_FPU_DENORM
    EventRow::of(274, 0x1100, 0x01, false, 100), // PM_FPU_FDIV
    EventRow::of(275, 0x3110, 0x04, false, 103), // PM_FPU_FEST
    EventRow::of(276, 0x4110, 0x08, false, 104), // PM_FPU_FIN
    EventRow::of(278, 0x2100, 0x02, false, 106), // PM_FPU_FMA
    EventRow::of(279, 0x8110, 0x80, false, 109), // PM_FPU_FMOV_FEST
    EventRow::of(282, 0x7110, 0x40, false, 111), // PM_FPU_FRSP_FCONV
    EventRow::of(283, 0x6100, 0x20, false, 112), // PM_FPU_FSQRT
    EventRow::of(298, 0x5120, 0x10, false, 114), // PM_FPU_SINGLE
    EventRow::of(299, 0x2120, 0x02, false, 114), // PM_FPU_STALL3
    EventRow::of(300, 0x6120, 0x20, false, 115), // PM_FPU_STF
    EventRow::of(304, 0x310, 0xcc, false, 117), // PM_FXLS0_FULL_CYC
    EventRow::of(305, 0x314, 0xcc, false, 119), // PM_FXLS1_FULL_CYC
    EventRow::of(307, 0x7002, 0x40, false, 121), // PM_FXU0_BUSY_FXU1_IDLE
    EventRow::of(308, 0x332, 0xcc, false, 122), // PM_FXU0_FIN
    EventRow::of(309, 0x4002, 0x08, false, 124), // PM_FXU1_BUSY_FXU0_IDLE
    EventRow::of(310, 0x336, 0xcc, false, 125), // PM_FXU1_FIN
    EventRow::of(311, 0x6002, 0x20, false, 127), // PM_FXU_BUSY
    EventRow::of(312, 0x3330, 0x04, false, 129), // PM_FXU_FIN
    EventRow::of(313, 0x5002, 0x10, false, 131), // PM_FXU_IDLE
    EventRow::of(317, 0x1004, 0x01, false, 133), // PM_GCT_EMPTY_CYC
    EventRow::of(319, 0x200b, 0x02, false, 136), // PM_GCT_EMPTY_SRQ_FULL
    EventRow::of(321, 0x300, 0x33, false, 136), // PM_GCT_FULL_CYC
    EventRow::of(335, 0x335, 0xcc, false, 136), // PM_GPR_MAP_FULL_CYC
    EventRow::of(336, 0x327, 0x33, false, 136), // PM_GRP_BR_MPRED
    EventRow::of(338, 0x326, 0x33, false, 136), // PM_GRP_BR_REDIR
    EventRow::of(340, 0x7003, 0x40, false, 136), // PM_GRP_CMPL
    EventRow::of(341, 0x2004, 0x02, false, 139), // PM_GRP_DISP
    EventRow::of(342, 0x331, 0xcc, false, 139), // PM_GRP_DISP_BLK_SB_CYC
    EventRow::of(343, 0x324, 0xb3, false, 140), // PM_GRP_DISP_REJECT
    EventRow::of(344, 0x5001, 0x10, false, 142), // PM_GRP_DISP_SUCCESS
    EventRow::of(345, 0x323, 0x33, false, 142), // PM_GRP_DISP_VALID
    EventRow::of(349, 0x5004, 0x10, true, 144), // PM_GRP_MRK
    EventRow::of(360, 0x3004, 0x04, false, 146), // PM_HV_CYC
    EventRow::of(374, 0x427, 0x33, false, 148), // PM_IC_PREF_INSTALL
    EventRow::of(375, 0x426, 0x33, false, 148), // PM_IC_PREF_REQ
    EventRow::of(387, 0x430, 0xcc, false, 148), // PM_IERAT_XLATE_WR
    EventRow::of(391, 0x1, 0xff, false, 149), // PM_INST_CMPL
    EventRow::of(392, 0x320, 0x33, false, 190), // PM_INST_DISP
    EventRow::of(399, 0x142d, 0x01, false, 195), // PM_INST_FROM_L1
    EventRow::of(400, 0x1426, 0x01, false, 197), // PM_INST_FROM_L2
    EventRow::of(405, 0x6426, 0x20, false, 199), // PM_INST_FROM_L25_MOD
    EventRow::of(406, 0x5426, 0x10, false, 200), // PM_INST_FROM_L25_SHR
    EventRow::of(420, 0x2426, 0x02, false, 201), // PM_INST_FROM_MEM
    EventRow::of(422, 0x342d, 0x04, false, 204), // PM_INST_FROM_PREF
    EventRow::of(450, 0x701, 0x33, false, 206), // PM_ISLB_MISS
    EventRow::of(451, 0x700, 0x33, false, 207), // PM_ITLB_MISS
    EventRow::of(453, 0x834, 0xcc, false, 209), // PM_L1_DCACHE_RELOAD_VALID
    EventRow::of(456, 0x731, 0xcc, false, 211), // PM_L1_PREF
    EventRow::of(457, 0x434, 0xcc, false, 212), // PM_L1_WRITE_CYC
    EventRow::of(554, 0x733, 0xcc, true, 212), // PM_L2_PREF
    EventRow::of(617, 0x727, 0x33, false, 213), // PM_LARX_LSU0
    EventRow::of(620, 0x3810, 0x04, false, 213), // PM_LD_MISS_L1
    EventRow::of(622, 0x812, 0xcc, false, 220), // PM_LD_MISS_L1_LSU0
    EventRow::of(623, 0x816, 0xcc, false, 221), // PM_LD_MISS_L1_LSU1
    EventRow::of(624, 0x8810, 0x80, false, 222), // PM_LD_REF_L1
    EventRow::of(626, 0x810, 0xcc, false, 229), // PM_LD_REF_L1_LSU0
    EventRow::of(627, 0x814, 0xcc, false, 230), // PM_LD_REF_L1_LSU1
    EventRow::of(631, 0x306, 0x33, false, 231), // PM_LR_CTR_MAP_FULL_CYC
    EventRow::of(637, 0x702, 0x33, false, 232), // PM_LSU0_DERAT_MISS
    EventRow::of(638, 0x802, 0x33, false, 233), // PM_LSU0_FLUSH_LRQ
    EventRow::of(639, 0x803, 0x33, false, 234), // PM_LSU0_FLUSH_SRQ
    EventRow::of(640, 0x800, 0x33, false, 235), // PM_LSU0_FLUSH_ULD
    EventRow::of(641, 0x801, 0x33, false, 236), // PM_LSU0_FLUSH_UST
    EventRow::of(643, 0x730, 0xcc, false, 237), // PM_LSU0_LDF
    EventRow::of(650, 0x923, 0x33, false, 237), // PM_LSU0_REJECT_ERAT_MISS
    EventRow::of(655, 0x921, 0x33, false, 237), // PM_LSU0_REJECT_LMQ_FULL
    EventRow::of(658, 0x922, 0x33, false, 237), // PM_LSU0_REJECT_RELOAD_CDF
    EventRow::of(660, 0x920, 0x33, false, 237), // PM_LSU0_REJECT_SRQ
    EventRow::of(664, 0x820, 0x33, false, 237), // PM_LSU0_SRQ_STFWD
    EventRow::of(670, 0x706, 0x33, false, 238), // PM_LSU1_DERAT_MISS
    EventRow::of(671, 0x806, 0x33, false, 239), // PM_LSU1_FLUSH_LRQ
    EventRow::of(672, 0x807, 0x33, false, 240), // PM_LSU1_FLUSH_SRQ
    EventRow::of(673, 0x804, 0x33, false, 241), // PM_LSU1_FLUSH_ULD
    EventRow::of(674, 0x805, 0x33, false, 242), // PM_LSU1_FLUSH_UST
    EventRow::of(676, 0x734, 0xcc, false, 243), // PM_LSU1_LDF
    EventRow::of(682, 0x927, 0x33, false, 243), // PM_LSU1_REJECT_ERAT_MISS
    EventRow::of(686, 0x925, 0x33, false, 243), // PM_LSU1_REJECT_LMQ_FULL
    EventRow::of(689, 0x926, 0x33, false, 243), // PM_LSU1_REJECT_RELOAD_CDF
    EventRow::of(691, 0x924, 0x33, false, 243), // PM_LSU1_REJECT_SRQ
    EventRow::of(695, 0x824, 0x33, false, 243), // PM_LSU1_SRQ_STFWD
    EventRow::of(702, 0x6700, 0x20, false, 244), // PM_LSU_DERAT_MISS
    EventRow::of(705, 0x315, 0xcc, false, 245), // PM_LSU_FLUSH
    EventRow::of(708, 0x6800, 0x20, false, 245), // PM_LSU_FLUSH_LRQ
    EventRow::of(710, 0x5800, 0x10, false, 246), // PM_LSU_FLUSH_SRQ
    EventRow::of(712, 0x1800, 0x01, false, 247), // PM_LSU_FLUSH_ULD
    EventRow::of(713, 0x2800, 0x02, false, 248), // PM_LSU_FLUSH_UST
    EventRow::of(715, 0x8730, 0x80, false, 249), // PM_LSU_LDF
    EventRow::of(718, 0x837, 0xcc, false, 251), // PM_LSU_LMQ_FULL_CYC
    EventRow::of(719, 0x935, 0xcc, false, 251), // PM_LSU_LMQ_LHR_MERGE
    EventRow::of(720, 0x836, 0xcc, false, 251), // PM_LSU_LMQ_S0_ALLOC
    EventRow::of(721, 0x835, 0xcc, false, 252), // PM_LSU_LMQ_S0_VALID
    EventRow::of(726, 0x2002, 0x06, false, 253), // PM_LSU_LMQ_SRQ_EMPTY_CYC
    EventRow::of(727, 0x312, 0xcc, false, 255), // PM_LSU_LRQ_FULL_CYC
    EventRow::of(728, 0x826, 0x33, false, 256), // PM_LSU_LRQ_S0_ALLOC
    EventRow::of(729, 0x822, 0x33, false, 257), // PM_LSU_LRQ_S0_VALID
    EventRow::of(735, 0x5920, 0x10, false, 258), // PM_LSU_REJECT_ERAT_MISS
    EventRow::of(741, 0x2920, 0x02, false, 258), // PM_LSU_REJECT_LMQ_FULL
    EventRow::of(744, 0x6920, 0x20, false, 258), // PM_LSU_REJECT_RELOAD_CDF
    EventRow::of(747, 0x1920, 0x01, false, 258), // PM_LSU_REJECT_SRQ
    EventRow::of(756, 0x4003, 0x08, false, 258), // PM_LSU_SRQ_EMPTY_CYC
    EventRow::of(757, 0x313, 0xcc, false, 258), // PM_LSU_SRQ_FULL_CYC
    EventRow::of(758, 0x825, 0x33, false, 259), // PM_LSU_SRQ_S0_ALLOC
    EventRow::of(759, 0x821, 0x33, false, 260), // PM_LSU_SRQ_S0_VALID
    EventRow::of(760, 0x1820, 0x01, false, 261), // PM_LSU_SRQ_STFWD
    EventRow::of(762, 0x735, 0xcc, false, 261), // PM_LSU_SRQ_SYNC_CYC
    EventRow::of(798, 0x2005, 0x02, true, 262), // PM_MRK_BRU_FIN
    EventRow::of(801, 0x4005, 0x08, true, 263), // PM_MRK_CRU_FIN
    EventRow::of(808, 0x1937, 0x01, true, 264), // PM_MRK_DATA_FROM_L2
    EventRow::of(814, 0x393d, 0x20, true, 264), // PM_MRK_DATA_FROM_L25_MOD
    EventRow::of(816, 0x193d, 0x10, true, 264), // PM_MRK_DATA_FROM_L25_SHR
    EventRow::of(842, 0x3937, 0x04, true, 264), // PM_MRK_DATA_FROM_MEM
    EventRow::of(874, 0x7004, 0x40, true, 264), // PM_MRK_FPU_FIN
    EventRow::of(875, 0x6004, 0x20, true, 265), // PM_MRK_FXU_FIN
    EventRow::of(877, 0x4004, 0x08, true, 266), // PM_MRK_GRP_CMPL
    EventRow::of(878, 0x1002, 0x01, true, 268), // PM_MRK_GRP_DISP
    EventRow::of(880, 0x6005, 0x20, true, 269), // PM_MRK_GRP_ISSUED
    EventRow::of(881, 0x5005, 0x10, true, 270), // PM_MRK_GRP_TIMEO
    EventRow::of(883, 0x722, 0x33, true, 271), // PM_MRK_IMR_RELOAD
    EventRow::of(885, 0x7005, 0x40, true, 272), // PM_MRK_INST_FIN
    EventRow::of(888, 0x934, 0xcc, true, 273), // PM_MRK_L1_RELOAD_VALID
    EventRow::of(891, 0x1720, 0x01, true, 273), // PM_MRK_LD_MISS_L1
    EventRow::of(893, 0x720, 0x33, true, 274), // PM_MRK_LD_MISS_L1_LSU0
    EventRow::of(894, 0x724, 0x33, true, 275), // PM_MRK_LD_MISS_L1_LSU1
    EventRow::of(895, 0x712, 0xcc, true, 276), // PM_MRK_LSU0_FLUSH_LRQ
    EventRow::of(896, 0x713, 0xcc, true, 277), // PM_MRK_LSU0_FLUSH_SRQ
    EventRow::of(897, 0x710, 0xcc, true, 278), // PM_MRK_LSU0_FLUSH_ULD
    EventRow::of(898, 0x711, 0xcc, true, 279), // PM_MRK_LSU0_FLUSH_UST
    EventRow::of(904, 0x716, 0xcc, true, 280), // PM_MRK_LSU1_FLUSH_LRQ
    EventRow::of(905, 0x717, 0xcc, true, 281), // PM_MRK_LSU1_FLUSH_SRQ
    EventRow::of(906, 0x714, 0xcc, true, 282), // PM_MRK_LSU1_FLUSH_ULD
    EventRow::of(907, 0x715, 0xcc, true, 283), // PM_MRK_LSU1_FLUSH_UST
    EventRow::of(913, 0x8004, 0x80, true, 284), // PM_MRK_LSU_FIN
    EventRow::of(925, 0x936, 0xcc, true, 285), // PM_MRK_LSU_SRQ_INST_VALID
    EventRow::of(949, 0x726, 0x33, true, 286), // PM_MRK_STCX_FAIL
    EventRow::of(950, 0x1003, 0x01, true, 286), // PM_MRK_ST_CMPL
    EventRow::of(951, 0x3003, 0x04, true, 287), // PM_MRK_ST_CMPL_INT
    EventRow::of(952, 0x6003, 0x20, true, 288), // PM_MRK_ST_GPS
    EventRow::of(953, 0x723, 0x33, true, 289), // PM_MRK_ST_MISS_L1
    EventRow::of(958, 0x3005, 0x04, true, 290), // PM_MRK_VMX_FIN
    EventRow::of(975, 0x200a, 0x02, false, 290), // PM_PMC1_OVERFLOW
    EventRow::of(976, 0x300a, 0x04, false, 290), // PM_PMC2_OVERFLOW
    EventRow::of(979, 0x400a, 0x08, false, 290), // PM_PMC3_OVERFLOW
    EventRow::of(980, 0x500a, 0x10, false, 290), // PM_PMC4_OVERFLOW
    EventRow::of(983, 0x600a, 0x20, false, 290), // PM_PMC5_OVERFLOW
    EventRow::of(984, 0x700a, 0x40, false, 290), // PM_PMC6_OVERFLOW
    EventRow::of(985, 0x800a, 0x80, false, 290), // PM_PMC7_OVERFLOW
    EventRow::of(986, 0x100a, 0x01, false, 290), // PM_PMC8_OVERFLOW
    EventRow::of(1019, 0x1005, 0x01, false, 290), // PM_RUN_CYC
    EventRow::of(1038, 0x703, 0x33, false, 292), // PM_SNOOP_TLBIE
    EventRow::of(1045, 0x721, 0x33, false, 292), // PM_STCX_FAIL
    EventRow::of(1046, 0x725, 0x33, false, 292), // PM_STCX_PASS
    EventRow::of(1047, 0x3001, 0x04, false, 292), // PM_STOP_COMPLETION
    EventRow::of(1050, 0x813, 0xff, false, 294), // PM_ST_MISS_L1
    EventRow::of(1051, 0x7810, 0x40, false, 300), // PM_ST_REF_L1
    EventRow::of(1053, 0x811, 0xcc, false, 307), // PM_ST_REF_L1_LSU0
    EventRow::of(1054, 0x815, 0xcc, false, 309), // PM_ST_REF_L1_LSU1
    EventRow::of(1056, 0x0, 0xff, false, 311), // PM_SUSPENDED
    EventRow::of(1060, 0x8005, 0x80, false, 311), // PM_TB_BIT_TRANS
    EventRow::of(1099, 0x2003, 0x02, true, 312), // PM_THRESH_TIMEO
    EventRow::of(1187, 0x2001, 0x02, false, 313), // PM_WORK_HELD
    EventRow::of(1188, 0x302, 0x33, false, 314), // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static MEMBERS: [Member; 315] = [
    [40, 0x08], [41, 0x08], // PM_0INST_FETCH
    [0, 0x10], [19, 0x10], // PM_1PLUS_PPC_CMPL
    [24, 0x08], [25, 0x08], [26, 0x04], // PM_BR_ISSUED
    [24, 0x40], [26, 0x08], // PM_BR_MPRED_CR
    [24, 0x80], [26, 0x80], // PM_BR_MPRED_TA
    [6, 0x04], // PM_CRQ_FULL_CYC
    [6, 0x02], // PM_CR_MAP_FULL_CYC
    [0, 0x22], [1, 0x03], [2, 0x02], [3, 0x04], [4, 0x10], [5, 0x04], [6, 0x80], [7, 0x10], // PM_CYC
    [8, 0x82], [9, 0x10], [10, 0x80], [11, 0x80], [12, 0x10], [13, 0x50], [14, 0x8c], [15, 0x10], // PM_CYC
    [16, 0x10], [17, 0xa0], [18, 0xac], [19, 0x08], [20, 0x10], [21, 0x10], [22, 0x10], [23, 0x10], // PM_CYC
    [24, 0x22], [25, 0x12], [26, 0x20], [27, 0x08], [28, 0x08], [29, 0x20], [30, 0x40], [31, 0xa8], // PM_CYC
    [32, 0x80], [33, 0x04], [34, 0x04], [35, 0x02], [36, 0x10], [37, 0x10], [38, 0x80], [39, 0x02], // PM_CYC
    [40, 0x60], [41, 0x40], // PM_CYC
    [27, 0x01], // PM_DATA_FROM_L2
    [27, 0x20], // PM_DATA_FROM_L25_MOD
    [27, 0x10], // PM_DATA_FROM_L25_SHR
    [27, 0x04], // PM_DATA_FROM_MEM
    [29, 0x10], // PM_DATA_TABLEWALK_CYC
    [1, 0x08], [2, 0x08], [16, 0x80], [29, 0x80], // PM_DC_INV_L2
    [26, 0x02], // PM_DSLB_MISS
    [21, 0x01], [22, 0x01], [28, 0x01], // PM_DTLB_MISS
    [9, 0x40], // PM_EE_OFF
    [9, 0x08], // PM_EE_OFF_EXT_INT
    [9, 0x80], // PM_EXT_INT
    [11, 0x10], // PM_FPU0_ALL
    [12, 0x01], // PM_FPU0_DENORM
    [10, 0x01], // PM_FPU0_FDIV
    [12, 0x40], // PM_FPU0_FEST
    [11, 0x04], [13, 0x04], [23, 0x04], // PM_FPU0_FIN
    [10, 0x10], // PM_FPU0_FMA
    [12, 0x04], // PM_FPU0_FMOV_FEST
    [13, 0x80], // PM_FPU0_FPSCR
    [10, 0x04], // PM_FPU0_FRSP_FCONV
    [11, 0x01], // PM_FPU0_FSQRT
    [7, 0x01], // PM_FPU0_FULL_CYC
    [13, 0x01], // PM_FPU0_STALL3
    [11, 0x20], // PM_FPU1_ALL
    [12, 0x02], // PM_FPU1_DENORM
    [10, 0x02], // PM_FPU1_FDIV
    [12, 0x80], // PM_FPU1_FEST
    [11, 0x08], [13, 0x08], [23, 0x08], // PM_FPU1_FIN
    [10, 0x20], // PM_FPU1_FMA
    [12, 0x08], // PM_FPU1_FMOV_FEST
    [10, 0x08], // PM_FPU1_FRSP_FCONV
    [11, 0x02], // PM_FPU1_FSQRT
    [7, 0x02], // PM_FPU1_FULL_CYC
    [13, 0x02], // PM_FPU1_STALL3
    [5, 0x10], // PM_FPU_ALL
    [5, 0x01], // PM_FPU_DENORM
    [4, 0x01], [20, 0x01], [23, 0x01], // PM_FPU_FDIV
    [4, 0x04], // PM_FPU_FEST
    [4, 0x08], [20, 0x08], // PM_FPU_FIN
    [4, 0x02], [20, 0x02], [23, 0x02], // PM_FPU_FMA
    [4, 0x80], [20, 0x80], // PM_FPU_FMOV_FEST
    [5, 0x40], // PM_FPU_FRSP_FCONV
    [4, 0x20], [20, 0x20], // PM_FPU_FSQRT
    [5, 0x02], // PM_FPU_STALL3
    [5, 0x20], [23, 0x20], // PM_FPU_STF
    [7, 0x04], [39, 0x08], // PM_FXLS0_FULL_CYC
    [7, 0x08], [39, 0x04], // PM_FXLS1_FULL_CYC
    [38, 0x40], // PM_FXU0_BUSY_FXU1_IDLE
    [8, 0x04], [39, 0x40], // PM_FXU0_FIN
    [38, 0x08], // PM_FXU1_BUSY_FXU0_IDLE
    [8, 0x08], [39, 0x80], // PM_FXU1_FIN
    [38, 0x20], [39, 0x20], // PM_FXU_BUSY
    [20, 0x04], [38, 0x04], // PM_FXU_FIN
    [38, 0x10], [39, 0x10], // PM_FXU_IDLE
    [9, 0x01], [19, 0x01], [32, 0x01], // PM_GCT_EMPTY_CYC
    [0, 0x40], [19, 0x40], [29, 0x40], // PM_GRP_CMPL
    [6, 0x08], // PM_GRP_DISP_BLK_SB_CYC
    [0, 0x80], [8, 0x20], // PM_GRP_DISP_REJECT
    [8, 0x10], [32, 0x02], // PM_GRP_DISP_VALID
    [33, 0x10], [34, 0x10], // PM_GRP_MRK
    [19, 0x04], [29, 0x04], // PM_HV_CYC
    [31, 0x04], // PM_IERAT_XLATE_WR
    [0, 0x08], [1, 0x20], [2, 0x21], [3, 0x08], [4, 0x40], [5, 0x08], [6, 0x40], [7, 0x20], // PM_INST_CMPL
    [8, 0x40], [9, 0x20], [10, 0x40], [11, 0x40], [12, 0x20], [13, 0x20], [14, 0x40], [15, 0x20], // PM_INST_CMPL
    [16, 0x20], [17, 0x40], [18, 0x10], [19, 0x20], [20, 0x40], [21, 0x20], [22, 0x20], [23, 0x40], // PM_INST_CMPL
    [24, 0x01], [25, 0x01], [26, 0x40], [27, 0x02], [28, 0x04], [29, 0x08], [30, 0x30], [31, 0x52], // PM_INST_CMPL
    [32, 0x08], [33, 0x80], [35, 0x80], [36, 0x20], [37, 0x20], [38, 0x03], [39, 0x01], [40, 0x90], // PM_INST_CMPL
    [41, 0x80], // PM_INST_CMPL
    [1, 0x10], [2, 0x10], [6, 0x20], [8, 0x01], [32, 0x10], // PM_INST_DISP
    [31, 0x01], [40, 0x01], // PM_INST_FROM_L1
    [29, 0x01], [41, 0x01], // PM_INST_FROM_L2
    [41, 0x20], // PM_INST_FROM_L25_MOD
    [41, 0x10], // PM_INST_FROM_L25_SHR
    [29, 0x02], [40, 0x02], [41, 0x02], // PM_INST_FROM_MEM
    [40, 0x04], [41, 0x04], // PM_INST_FROM_PREF
    [26, 0x10], // PM_ISLB_MISS
    [21, 0x02], [28, 0x02], // PM_ITLB_MISS
    [18, 0x40], [32, 0x04], // PM_L1_DCACHE_RELOAD_VALID
    [28, 0x40], // PM_L1_PREF
    [28, 0x80], // PM_L2_PREF
    [1, 0x04], [2, 0x04], [21, 0x04], [22, 0x04], [24, 0x04], [25, 0x04], [30, 0x04], // PM_LD_MISS_L1
    [15, 0x40], // PM_LD_MISS_L1_LSU0
    [15, 0x80], // PM_LD_MISS_L1_LSU1
    [1, 0x80], [2, 0x80], [3, 0x80], [21, 0x80], [22, 0x80], [25, 0x80], [30, 0x80], // PM_LD_REF_L1
    [15, 0x04], // PM_LD_REF_L1_LSU0
    [15, 0x08], // PM_LD_REF_L1_LSU1
    [6, 0x10], // PM_LR_CTR_MAP_FULL_CYC
    [18, 0x01], // PM_LSU0_DERAT_MISS
    [14, 0x01], // PM_LSU0_FLUSH_LRQ
    [14, 0x10], // PM_LSU0_FLUSH_SRQ
    [15, 0x01], // PM_LSU0_FLUSH_ULD
    [16, 0x01], // PM_LSU0_FLUSH_UST
    [17, 0x01], // PM_LSU0_SRQ_STFWD
    [18, 0x02], // PM_LSU1_DERAT_MISS
    [14, 0x02], // PM_LSU1_FLUSH_LRQ
    [14, 0x20], // PM_LSU1_FLUSH_SRQ
    [15, 0x02], // PM_LSU1_FLUSH_ULD
    [16, 0x02], // PM_LSU1_FLUSH_UST
    [17, 0x02], // PM_LSU1_SRQ_STFWD
    [32, 0x20], // PM_LSU_DERAT_MISS
    [3, 0x20], // PM_LSU_FLUSH_LRQ
    [3, 0x10], // PM_LSU_FLUSH_SRQ
    [3, 0x01], // PM_LSU_FLUSH_ULD
    [3, 0x02], // PM_LSU_FLUSH_UST
    [5, 0x80], [23, 0x80], // PM_LSU_LDF
    [27, 0x40], // PM_LSU_LMQ_S0_ALLOC
    [27, 0x80], // PM_LSU_LMQ_S0_VALID
    [19, 0x02], [22, 0x02], // PM_LSU_LMQ_SRQ_EMPTY_CYC
    [7, 0x40], // PM_LSU_LRQ_FULL_CYC
    [28, 0x10], // PM_LSU_LRQ_S0_ALLOC
    [28, 0x20], // PM_LSU_LRQ_S0_VALID
    [7, 0x80], // PM_LSU_SRQ_FULL_CYC
    [30, 0x01], // PM_LSU_SRQ_S0_ALLOC
    [30, 0x02], // PM_LSU_SRQ_S0_VALID
    [30, 0x08], // PM_LSU_SRQ_SYNC_CYC
    [34, 0x02], // PM_MRK_BRU_FIN
    [34, 0x08], // PM_MRK_CRU_FIN
    [34, 0x40], // PM_MRK_FPU_FIN
    [34, 0x20], // PM_MRK_FXU_FIN
    [33, 0x08], [35, 0x08], // PM_MRK_GRP_CMPL
    [34, 0x01], // PM_MRK_GRP_DISP
    [33, 0x20], // PM_MRK_GRP_ISSUED
    [35, 0x10], // PM_MRK_GRP_TIMEO
    [36, 0x02], // PM_MRK_IMR_RELOAD
    [33, 0x40], // PM_MRK_INST_FIN
    [33, 0x01], // PM_MRK_LD_MISS_L1
    [37, 0x01], // PM_MRK_LD_MISS_L1_LSU0
    [37, 0x02], // PM_MRK_LD_MISS_L1_LSU1
    [37, 0x04], // PM_MRK_LSU0_FLUSH_LRQ
    [37, 0x40], // PM_MRK_LSU0_FLUSH_SRQ
    [36, 0x40], // PM_MRK_LSU0_FLUSH_ULD
    [36, 0x04], // PM_MRK_LSU0_FLUSH_UST
    [37, 0x08], // PM_MRK_LSU1_FLUSH_LRQ
    [37, 0x80], // PM_MRK_LSU1_FLUSH_SRQ
    [36, 0x80], // PM_MRK_LSU1_FLUSH_ULD
    [36, 0x08], // PM_MRK_LSU1_FLUSH_UST
    [34, 0x80], // PM_MRK_LSU_FIN
    [35, 0x40], // PM_MRK_LSU_SRQ_INST_VALID
    [35, 0x01], // PM_MRK_ST_CMPL
    [35, 0x04], // PM_MRK_ST_CMPL_INT
    [35, 0x20], // PM_MRK_ST_GPS
    [36, 0x01], // PM_MRK_ST_MISS_L1
    [0, 0x01], [26, 0x01], // PM_RUN_CYC
    [0, 0x04], [9, 0x04], // PM_STOP_COMPLETION
    [16, 0x40], [17, 0x10], [21, 0x08], [22, 0x08], [24, 0x10], [25, 0x20], // PM_ST_MISS_L1
    [1, 0x40], [2, 0x40], [3, 0x40], [21, 0x40], [22, 0x40], [25, 0x40], [32, 0x40], // PM_ST_REF_L1
    [16, 0x04], [17, 0x04], // PM_ST_REF_L1_LSU0
    [16, 0x08], [17, 0x08], // PM_ST_REF_L1_LSU1
    [19, 0x80], // PM_TB_BIT_TRANS
    [33, 0x02], // PM_THRESH_TIMEO
    [9, 0x02], // PM_WORK_HELD
    [6, 0x01], // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static GROUPS: [GroupRow; 42] = [
    GroupRow::of(0, 7196, 0x51e, 0xa46f18c, 0x2000), // pm_slice0
    GroupRow::of(1, 2791, 0xf1e, 0x4003001005f09000, 0x2000), // pm_eprof
    GroupRow::of(2, 803, 0x91e, 0x4003001005f09000, 0x2000), // pm_basic
    GroupRow::of(3, 4586, 0x0, 0xf00007a400000, 0x2000), // pm_lsu
    GroupRow::of(4, 3002, 0x0, 0x1e0480, 0x2000), // pm_fpu1
    GroupRow::of(5, 3091, 0x0, 0x20e87a400000, 0x2000), // pm_fpu2
    GroupRow::of(6, 4230, 0x1228, 0x400000218e6d84bc, 0x2000), // pm_isu_rename
    GroupRow::of(7, 4215, 0x132e, 0x40000000851e994c, 0x2000), // pm_isu_queues1
    GroupRow::of(8, 4203, 0x181e, 0x400000b3d7b7c4bc, 0x2000), // pm_isu_flow
    GroupRow::of(9, 4244, 0x402, 0x400000050fde9d88, 0x2000), // pm_isu_work
    GroupRow::of(10, 3099, 0x1028, 0x8d6354bc, 0x2000), // pm_fpu3
    GroupRow::of(11, 3107, 0x122c, 0x9de774bc, 0x2000), // pm_fpu4
    GroupRow::of(12, 3115, 0x1838, 0xc0851e9958, 0x2000), // pm_fpu5
    GroupRow::of(13, 3131, 0x193a, 0xc89dde97e0, 0x2000), // pm_fpu7
    GroupRow::of(14, 4633, 0x122c, 0xc00007be774bc, 0x2000), // pm_lsu_flush
    GroupRow::of(15, 4897, 0x1028, 0xf0000851e9958, 0x2000), // pm_lsu_load1
    GroupRow::of(16, 5131, 0x112a, 0xf00008d5e99dc, 0x2000), // pm_lsu_store1
    GroupRow::of(17, 5145, 0x1838, 0x3c0d08d76f4bc, 0x2000), // pm_lsu_store2
    GroupRow::of(18, 4625, 0x122c, 0x830047bd2fe3c, 0x2000), // pm_lsu7
    GroupRow::of(19, 5396, 0x404, 0x23c69194, 0x2000), // pm_misc
    GroupRow::of(20, 6568, 0x0, 0x10001002001e0480, 0x2000), // pm_pe_bench1
    GroupRow::of(21, 6607, 0x1420, 0xb000004de9000, 0x2000), // pm_pe_bench4
    GroupRow::of(22, 3707, 0x1404, 0xb000004de9000, 0x2000), // pm_hpmcount1
    GroupRow::of(23, 3720, 0x0, 0x20289dde0480, 0x2000), // pm_hpmcount2
    GroupRow::of(24, 4289, 0x91e, 0x8003c01d0676fd6c, 0x2000), // pm_l1andbr
    GroupRow::of(25, 3540, 0x91e, 0x8003c021065fb000, 0x2000), // pm_group25
    GroupRow::of(26, 821, 0x52a, 0x8008000bcea2f4ec, 0x2000), // pm_branch
    GroupRow::of(27, 1338, 0x712, 0x300e3bce7f74, 0x2000), // pm_data
    GroupRow::of(28, 7538, 0x1420, 0x8e03c4bfdacec, 0x2000), // pm_tlb
    GroupRow::of(29, 3982, 0x60c, 0x800b00c0226ef1dc, 0x2000), // pm_isource
    GroupRow::of(30, 7473, 0x1d32, 0x3e0c107529780, 0x2000), // pm_sync
    GroupRow::of(31, 3926, 0xd12, 0x80000082c3d2f4bc, 0x2000), // pm_ierat
    GroupRow::of(32, 1411, 0x436, 0x100b7052e274003c, 0x2000), // pm_derat
    GroupRow::of(33, 5202, 0x6, 0x8080790852a4, 0x2001), // pm_mark1
    GroupRow::of(34, 5211, 0x20a, 0x79484210, 0x2001), // pm_mark2
    GroupRow::of(35, 5220, 0x31e, 0x203004190a3f24, 0x2001), // pm_mark3
    GroupRow::of(36, 4910, 0x1b34, 0x280c08d5e9850, 0x2001), // pm_lsu_mark1
    GroupRow::of(37, 4923, 0x1838, 0x280c0959e99dc, 0x2001), // pm_lsu_mark2
    GroupRow::of(38, 3368, 0x912, 0x100010020084213c, 0x2000), // pm_fxu1
    GroupRow::of(39, 3376, 0x91e, 0x4000000ca4042d78, 0x2000), // pm_fxu2
    GroupRow::of(40, 3949, 0xd0c, 0x800000c06b52f7a4, 0x2000), // pm_ifu
    GroupRow::of(41, 81, 0x60c, 0x800000f06b4c67a4, 0x2000), // pm_L1_icm
];

#[rustfmt::skip]
pub static PRESET_EVENTS: [EventRow; 20] = [
    EventRow::of(1, 0x442d, 0x08, false, 0), // PM_0INST_FETCH
    EventRow::of(19, 0x431, 0xcc, false, 2), // PM_BR_ISSUED
    EventRow::of(23, 0x432, 0xcc, false, 5), // PM_BR_MPRED_CR
    EventRow::of(26, 0x433, 0xcc, false, 7), // PM_BR_MPRED_TA
    EventRow::of(57, 0x7, 0xff, false, 9), // PM_CYC
    EventRow::of(173, 0x704, 0x33, false, 41), // PM_DTLB_MISS
    EventRow::of(232, 0x113, 0xcc, false, 43), // PM_FPU0_FIN
    EventRow::of(254, 0x117, 0xcc, false, 46), // PM_FPU1_FIN
    EventRow::of(278, 0x2100, 0x02, false, 49), // PM_FPU_FMA
    EventRow::of(300, 0x6120, 0x20, false, 51), // PM_FPU_STF
    EventRow::of(391, 0x1, 0xff, false, 53), // PM_INST_CMPL
    EventRow::of(400, 0x1426, 0x01, false, 85), // PM_INST_FROM_L2
    EventRow::of(405, 0x6426, 0x20, false, 87), // PM_INST_FROM_L25_MOD
    EventRow::of(406, 0x5426, 0x10, false, 88), // PM_INST_FROM_L25_SHR
    EventRow::of(420, 0x2426, 0x02, false, 89), // PM_INST_FROM_MEM
    EventRow::of(451, 0x700, 0x33, false, 92), // PM_ITLB_MISS
    EventRow::of(620, 0x3810, 0x04, false, 94), // PM_LD_MISS_L1
    EventRow::of(624, 0x8810, 0x80, false, 100), // PM_LD_REF_L1
    EventRow::of(1019, 0x1005, 0x01, false, 106), // PM_RUN_CYC
    EventRow::of(1050, 0x813, 0xff, false, 108), // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_MEMBERS: [Member; 113] = [
    [30, 0x08], [31, 0x08], // PM_0INST_FETCH
    [18, 0x08], [19, 0x08], [20, 0x04], // PM_BR_ISSUED
    [18, 0x40], [20, 0x08], // PM_BR_MPRED_CR
    [18, 0x80], [20, 0x80], // PM_BR_MPRED_TA
    [0, 0x22], [1, 0x03], [2, 0x02], [3, 0x04], [4, 0x10], [5, 0x04], [6, 0x80], [7, 0x10], // PM_CYC
    [8, 0x82], [9, 0x80], [10, 0x50], [11, 0x8c], [12, 0x10], [13, 0xa0], [14, 0xac], [15, 0x08], // PM_CYC
    [16, 0x10], [17, 0x10], [18, 0x22], [19, 0x12], [20, 0x20], [21, 0x08], [22, 0x08], [23, 0x20], // PM_CYC
    [24, 0x40], [25, 0xa8], [26, 0x80], [27, 0x04], [28, 0x02], [29, 0x80], [30, 0x60], [31, 0x40], // PM_CYC
    [16, 0x01], [22, 0x01], // PM_DTLB_MISS
    [9, 0x04], [10, 0x04], [17, 0x04], // PM_FPU0_FIN
    [9, 0x08], [10, 0x08], [17, 0x08], // PM_FPU1_FIN
    [4, 0x02], [17, 0x02], // PM_FPU_FMA
    [5, 0x20], [17, 0x20], // PM_FPU_STF
    [0, 0x08], [1, 0x20], [2, 0x21], [3, 0x08], [4, 0x40], [5, 0x08], [6, 0x40], [7, 0x20], // PM_INST_CMPL
    [8, 0x40], [9, 0x40], [10, 0x20], [11, 0x40], [12, 0x20], [13, 0x40], [14, 0x10], [15, 0x20], // PM_INST_CMPL
    [16, 0x20], [17, 0x40], [18, 0x01], [19, 0x01], [20, 0x40], [21, 0x02], [22, 0x04], [23, 0x08], // PM_INST_CMPL
    [24, 0x30], [25, 0x52], [26, 0x08], [27, 0x80], [28, 0x80], [29, 0x03], [30, 0x90], [31, 0x80], // PM_INST_CMPL
    [23, 0x01], [31, 0x01], // PM_INST_FROM_L2
    [31, 0x20], // PM_INST_FROM_L25_MOD
    [31, 0x10], // PM_INST_FROM_L25_SHR
    [23, 0x02], [30, 0x02], [31, 0x02], // PM_INST_FROM_MEM
    [16, 0x02], [22, 0x02], // PM_ITLB_MISS
    [1, 0x04], [2, 0x04], [16, 0x04], [18, 0x04], [19, 0x04], [24, 0x04], // PM_LD_MISS_L1
    [1, 0x80], [2, 0x80], [3, 0x80], [16, 0x80], [19, 0x80], [24, 0x80], // PM_LD_REF_L1
    [0, 0x01], [20, 0x01], // PM_RUN_CYC
    [12, 0x40], [13, 0x10], [16, 0x08], [18, 0x10], [19, 0x20], // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_GROUPS: [GroupRow; 32] = [
    GroupRow::of(0, 7196, 0x51e, 0xa46f18c, 0x2000), // pm_slice0
    GroupRow::of(1, 2791, 0xf1e, 0x4003001005f09000, 0x2000), // pm_eprof
    GroupRow::of(2, 803, 0x91e, 0x4003001005f09000, 0x2000), // pm_basic
    GroupRow::of(3, 4586, 0x0, 0xf00007a400000, 0x2000), // pm_lsu
    GroupRow::of(4, 3002, 0x0, 0x1e0480, 0x2000), // pm_fpu1
    GroupRow::of(5, 3091, 0x0, 0x20e87a400000, 0x2000), // pm_fpu2
    GroupRow::of(6, 4230, 0x1228, 0x400000218e6d84bc, 0x2000), // pm_isu_rename
    GroupRow::of(7, 4215, 0x132e, 0x40000000851e994c, 0x2000), // pm_isu_queues1
    GroupRow::of(8, 4203, 0x181e, 0x400000b3d7b7c4bc, 0x2000), // pm_isu_flow
    GroupRow::of(11, 3107, 0x122c, 0x9de774bc, 0x2000), // pm_fpu4
    GroupRow::of(13, 3131, 0x193a, 0xc89dde97e0, 0x2000), // pm_fpu7
    GroupRow::of(14, 4633, 0x122c, 0xc00007be774bc, 0x2000), // pm_lsu_flush
    GroupRow::of(16, 5131, 0x112a, 0xf00008d5e99dc, 0x2000), // pm_lsu_store1
    GroupRow::of(17, 5145, 0x1838, 0x3c0d08d76f4bc, 0x2000), // pm_lsu_store2
    GroupRow::of(18, 4625, 0x122c, 0x830047bd2fe3c, 0x2000), // pm_lsu7
    GroupRow::of(19, 5396, 0x404, 0x23c69194, 0x2000), // pm_misc
    GroupRow::of(21, 6607, 0x1420, 0xb000004de9000, 0x2000), // pm_pe_bench4
    GroupRow::of(23, 3720, 0x0, 0x20289dde0480, 0x2000), // pm_hpmcount2
    GroupRow::of(24, 4289, 0x91e, 0x8003c01d0676fd6c, 0x2000), // pm_l1andbr
    GroupRow::of(25, 3540, 0x91e, 0x8003c021065fb000, 0x2000), // pm_group25
    GroupRow::of(26, 821, 0x52a, 0x8008000bcea2f4ec, 0x2000), // pm_branch
    GroupRow::of(27, 1338, 0x712, 0x300e3bce7f74, 0x2000), // pm_data
    GroupRow::of(28, 7538, 0x1420, 0x8e03c4bfdacec, 0x2000), // pm_tlb
    GroupRow::of(29, 3982, 0x60c, 0x800b00c0226ef1dc, 0x2000), // pm_isource
    GroupRow::of(30, 7473, 0x1d32, 0x3e0c107529780, 0x2000), // pm_sync
    GroupRow::of(31, 3926, 0xd12, 0x80000082c3d2f4bc, 0x2000), // pm_ierat
    GroupRow::of(32, 1411, 0x436, 0x100b7052e274003c, 0x2000), // pm_derat
    GroupRow::of(33, 5202, 0x6, 0x8080790852a4, 0x2001), // pm_mark1
    GroupRow::of(35, 5220, 0x31e, 0x203004190a3f24, 0x2001), // pm_mark3
    GroupRow::of(38, 3368, 0x912, 0x100010020084213c, 0x2000), // pm_fxu1
    GroupRow::of(40, 3949, 0xd0c, 0x800000c06b52f7a4, 0x2000), // pm_ifu
    GroupRow::of(41, 81, 0x60c, 0x800000f06b4c67a4, 0x2000), // pm_L1_icm
];
