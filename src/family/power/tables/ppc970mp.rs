//! The events and groups of ppc970mp.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use super::{EventRow, GroupRow, Member};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static PRESETS: [Term; 17] = [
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
    Term::new(Preset::DtlbMisses, 1, 173, Masks::Named(0x0)), // PM_DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 451, Masks::Named(0x0)), // PM_ITLB_MISS
    Term::new(Preset::StalledCyclesFrontend, 1, 1, Masks::Named(0x0)), // PM_0INST_FETCH
    Term::new(Preset::FpOps, 1, 232, Masks::Named(0x0)), // PM_FPU0_FIN
    Term::new(Preset::FpOps, 1, 254, Masks::Named(0x0)), // PM_FPU1_FIN
    Term::new(Preset::FpOps, 1, 278, Masks::Named(0x0)), // PM_FPU_FMA
    Term::new(Preset::FpOps, -1, 300, Masks::Named(0x0)), // PM_FPU_STF
];

#[rustfmt::skip]
pub static EVENTS: [EventRow; 230] = [
    EventRow::of(1, 0x442d, 0x08, false, 0), // PM_0INST_FETCH
    EventRow::of(4, 0x5003, 0x10, false, 1), // PM_1PLUS_PPC_CMPL
    EventRow::of(17, 0x305, 0x33, false, 4), // PM_BRQ_FULL_CYC
    EventRow::of(19, 0x431, 0xcc, false, 4), // PM_BR_ISSUED
    EventRow::of(23, 0x432, 0xcc, false, 8), // PM_BR_MPRED_CR
    EventRow::of(26, 0x433, 0xcc, false, 11), // PM_BR_MPRED_TA
    EventRow::of(40, 0x50cb, 0x10, false, 15), // PM_CMPLU_STALL_DCACHE_MISS
    EventRow::of(42, 0x708b, 0x40, false, 16), // PM_CMPLU_STALL_DIV
    EventRow::of(44, 0x704c, 0x40, false, 17), // PM_CMPLU_STALL_ERAT_MISS
    EventRow::of(45, 0x504c, 0x10, false, 18), // PM_CMPLU_STALL_FDIV
    EventRow::of(46, 0x704b, 0x40, false, 19), // PM_CMPLU_STALL_FPU
    EventRow::of(47, 0x508b, 0x10, false, 20), // PM_CMPLU_STALL_FXU
    EventRow::of(48, 0x504b, 0x10, false, 21), // PM_CMPLU_STALL_LSU
    EventRow::of(49, 0x100b, 0x01, false, 22), // PM_CMPLU_STALL_OTHER
    EventRow::of(50, 0x70cb, 0x40, false, 23), // PM_CMPLU_STALL_REJECT
    EventRow::of(55, 0x311, 0xcc, false, 24), // PM_CRQ_FULL_CYC
    EventRow::of(56, 0x304, 0x33, false, 25), // PM_CR_MAP_FULL_CYC
    EventRow::of(57, 0x7, 0xff, false, 26), // PM_CYC
    EventRow::of(64, 0x1837, 0x01, false, 77), // PM_DATA_FROM_L2
    EventRow::of(69, 0x6837, 0x20, false, 80), // PM_DATA_FROM_L25_MOD
    EventRow::of(71, 0x5837, 0x10, false, 82), // PM_DATA_FROM_L25_SHR
    EventRow::of(91, 0x2837, 0x02, false, 84), // PM_DATA_FROM_MEM
    EventRow::of(103, 0x707, 0x33, false, 87), // PM_DATA_TABLEWALK_CYC
    EventRow::of(104, 0x817, 0xcc, false, 88), // PM_DC_INV_L2
    EventRow::of(107, 0x732, 0xcc, false, 92), // PM_DC_PREF_OUT_OF_STREAMS
    EventRow::of(109, 0x737, 0xcc, false, 92), // PM_DC_PREF_STREAM_ALLOC
    EventRow::of(172, 0x705, 0x33, false, 92), // PM_DSLB_MISS
    EventRow::of(173, 0x704, 0x33, false, 93), // PM_DTLB_MISS
    EventRow::of(183, 0x333, 0xcc, false, 96), // PM_EE_OFF
    EventRow::of(184, 0x337, 0xcc, false, 97), // PM_EE_OFF_EXT_INT
    EventRow::of(185, 0x8002, 0x80, false, 98), // PM_EXT_INT
    EventRow::of(212, 0x316, 0xcc, false, 99), // PM_FLUSH_BR_MPRED
    EventRow::of(221, 0x317, 0xcc, false, 100), // PM_FLUSH_LSU_BR_MPRED
    EventRow::of(225, 0x301, 0x33, false, 101), // PM_FPR_MAP_FULL_CYC
    EventRow::of(227, 0x103, 0x33, false, 101), // PM_FPU0_ALL
    EventRow::of(228, 0x120, 0x33, false, 102), // PM_FPU0_DENORM
    EventRow::of(230, 0x100, 0x33, false, 103), // PM_FPU0_FDIV
    EventRow::of(231, 0x112, 0xcc, false, 104), // PM_FPU0_FEST
    EventRow::of(232, 0x113, 0xcc, false, 105), // PM_FPU0_FIN
    EventRow::of(234, 0x101, 0x33, false, 108), // PM_FPU0_FMA
    EventRow::of(235, 0x110, 0xcc, false, 109), // PM_FPU0_FMOV_FEST
    EventRow::of(236, 0x130, 0xcc, false, 110), // PM_FPU0_FPSCR
    EventRow::of(238, 0x111, 0xcc, false, 111), // PM_FPU0_FRSP_FCONV
    EventRow::of(239, 0x102, 0x33, false, 112), // PM_FPU0_FSQRT
    EventRow::of(241, 0x303, 0x33, false, 113), // PM_FPU0_FULL_CYC
    EventRow::of(244, 0x123, 0x33, false, 114), // PM_FPU0_SINGLE
    EventRow::of(245, 0x121, 0x33, false, 114), // PM_FPU0_STALL3
    EventRow::of(246, 0x122, 0x33, false, 115), // PM_FPU0_STF
    EventRow::of(249, 0x107, 0x33, false, 115), // PM_FPU1_ALL
    EventRow::of(250, 0x124, 0x33, false, 116), // PM_FPU1_DENORM
    EventRow::of(252, 0x104, 0x33, false, 117), // PM_FPU1_FDIV
    EventRow::of(253, 0x116, 0xcc, false, 118), // PM_FPU1_FEST
    EventRow::of(254, 0x117, 0xcc, false, 119), // PM_FPU1_FIN
    EventRow::of(256, 0x105, 0x33, false, 122), // PM_FPU1_FMA
    EventRow::of(257, 0x114, 0xcc, false, 123), // PM_FPU1_FMOV_FEST
    EventRow::of(260, 0x115, 0xcc, false, 124), // PM_FPU1_FRSP_FCONV
    EventRow::of(261, 0x106, 0x33, false, 125), // PM_FPU1_FSQRT
    EventRow::of(263, 0x307, 0x33, false, 126), // PM_FPU1_FULL_CYC
    EventRow::of(266, 0x127, 0x33, false, 127), // PM_FPU1_SINGLE
    EventRow::of(267, 0x125, 0x33, false, 127), // PM_FPU1_STALL3
    EventRow::of(268, 0x126, 0x33, false, 128), // PM_FPU1_STF
    EventRow::of(271, 0x5100, 0x10, false, 128), // PM_FPU_ALL
    EventRow::of(272, 0x1120, 0x01, false, 129), // PM_FPU_DENORM
    EventRow::of(274, 0x1100, 0x01, false, 130), // PM_FPU_FDIV
    EventRow::of(275, 0x3110, 0x04, false, 134), // PM_FPU_FEST
    EventRow::of(276, 0x4110, 0x08, false, 135), // PM_FPU_FIN
    EventRow::of(278, 0x2100, 0x02, false, 138), // PM_FPU_FMA
    EventRow::of(279, 0x8110, 0x80, false, 142), // PM_FPU_FMOV_FEST
    EventRow::of(282, 0x7110, 0x40, false, 144), // PM_FPU_FRSP_FCONV
    EventRow::of(283, 0x6100, 0x20, false, 145), // PM_FPU_FSQRT
    EventRow::of(298, 0x5120, 0x10, false, 148), // PM_FPU_SINGLE
    EventRow::of(299, 0x2120, 0x02, false, 148), // PM_FPU_STALL3
    EventRow::of(300, 0x6120, 0x20, false, 149), // PM_FPU_STF
    EventRow::of(304, 0x310, 0xcc, false, 151), // PM_FXLS0_FULL_CYC
    EventRow::of(305, 0x314, 0xcc, false, 153), // PM_FXLS1_FULL_CYC
    EventRow::of(307, 0x7002, 0x40, false, 155), // PM_FXU0_BUSY_FXU1_IDLE
    EventRow::of(308, 0x332, 0xcc, false, 156), // PM_FXU0_FIN
    EventRow::of(309, 0x4002, 0x08, false, 158), // PM_FXU1_BUSY_FXU0_IDLE
    EventRow::of(310, 0x336, 0xcc, false, 159), // PM_FXU1_FIN
    EventRow::of(311, 0x6002, 0x20, false, 161), // PM_FXU_BUSY
    EventRow::of(312, 0x3330, 0x04, false, 164), // PM_FXU_FIN
    EventRow::of(313, 0x5002, 0x10, false, 167), // PM_FXU_IDLE
    EventRow::of(315, 0x708c, 0x40, false, 169), // PM_GCT_EMPTY_BR_MPRED
    EventRow::of(317, 0x1004, 0x01, false, 170), // PM_GCT_EMPTY_CYC
    EventRow::of(318, 0x508c, 0x10, false, 174), // PM_GCT_EMPTY_IC_MISS
    EventRow::of(319, 0x200b, 0x02, false, 175), // PM_GCT_EMPTY_SRQ_FULL
    EventRow::of(321, 0x300, 0x33, false, 176), // PM_GCT_FULL_CYC
    EventRow::of(335, 0x335, 0xcc, false, 176), // PM_GPR_MAP_FULL_CYC
    EventRow::of(336, 0x327, 0x33, false, 176), // PM_GRP_BR_MPRED
    EventRow::of(338, 0x326, 0x33, false, 176), // PM_GRP_BR_REDIR
    EventRow::of(340, 0x7003, 0x40, false, 176), // PM_GRP_CMPL
    EventRow::of(341, 0x2004, 0x02, false, 179), // PM_GRP_DISP
    EventRow::of(342, 0x331, 0xcc, false, 179), // PM_GRP_DISP_BLK_SB_CYC
    EventRow::of(343, 0x324, 0xb3, false, 180), // PM_GRP_DISP_REJECT
    EventRow::of(344, 0x5001, 0x10, false, 182), // PM_GRP_DISP_SUCCESS
    EventRow::of(345, 0x323, 0x33, false, 182), // PM_GRP_DISP_VALID
    EventRow::of(349, 0x5004, 0x10, true, 184), // PM_GRP_MRK
    EventRow::of(360, 0x3004, 0x04, false, 186), // PM_HV_CYC
    EventRow::of(374, 0x427, 0x33, false, 188), // PM_IC_PREF_INSTALL
    EventRow::of(375, 0x426, 0x33, false, 188), // PM_IC_PREF_REQ
    EventRow::of(387, 0x430, 0xcc, false, 188), // PM_IERAT_XLATE_WR
    EventRow::of(391, 0x1, 0xff, false, 189), // PM_INST_CMPL
    EventRow::of(392, 0x320, 0x33, false, 239), // PM_INST_DISP
    EventRow::of(395, 0x424, 0x33, false, 244), // PM_INST_FETCH_CYC
    EventRow::of(399, 0x142d, 0x01, false, 245), // PM_INST_FROM_L1
    EventRow::of(400, 0x1426, 0x01, false, 247), // PM_INST_FROM_L2
    EventRow::of(405, 0x6426, 0x20, false, 249), // PM_INST_FROM_L25_MOD
    EventRow::of(406, 0x5426, 0x10, false, 250), // PM_INST_FROM_L25_SHR
    EventRow::of(420, 0x2426, 0x02, false, 250), // PM_INST_FROM_MEM
    EventRow::of(422, 0x342d, 0x04, false, 253), // PM_INST_FROM_PREF
    EventRow::of(447, 0x1001, 0xe9, false, 255), // PM_IOPS_CMPL
    EventRow::of(450, 0x701, 0x33, false, 256), // PM_ISLB_MISS
    EventRow::of(451, 0x700, 0x33, false, 257), // PM_ITLB_MISS
    EventRow::of(453, 0x834, 0xcc, false, 259), // PM_L1_DCACHE_RELOAD_VALID
    EventRow::of(456, 0x731, 0xcc, false, 261), // PM_L1_PREF
    EventRow::of(457, 0x434, 0xcc, false, 262), // PM_L1_WRITE_CYC
    EventRow::of(554, 0x733, 0xcc, true, 263), // PM_L2_PREF
    EventRow::of(617, 0x727, 0x33, false, 264), // PM_LARX_LSU0
    EventRow::of(620, 0x3810, 0x04, false, 264), // PM_LD_MISS_L1
    EventRow::of(622, 0x812, 0xcc, false, 272), // PM_LD_MISS_L1_LSU0
    EventRow::of(623, 0x816, 0xcc, false, 274), // PM_LD_MISS_L1_LSU1
    EventRow::of(624, 0x8810, 0x80, false, 277), // PM_LD_REF_L1
    EventRow::of(626, 0x810, 0xcc, false, 287), // PM_LD_REF_L1_LSU0
    EventRow::of(627, 0x814, 0xcc, false, 288), // PM_LD_REF_L1_LSU1
    EventRow::of(631, 0x306, 0x33, false, 289), // PM_LR_CTR_MAP_FULL_CYC
    EventRow::of(632, 0x823, 0x33, false, 290), // PM_LSU0_BUSY
    EventRow::of(637, 0x702, 0x33, false, 294), // PM_LSU0_DERAT_MISS
    EventRow::of(638, 0x802, 0x33, false, 295), // PM_LSU0_FLUSH_LRQ
    EventRow::of(639, 0x803, 0x33, false, 296), // PM_LSU0_FLUSH_SRQ
    EventRow::of(640, 0x800, 0x33, false, 297), // PM_LSU0_FLUSH_ULD
    EventRow::of(641, 0x801, 0x33, false, 298), // PM_LSU0_FLUSH_UST
    EventRow::of(643, 0x730, 0xcc, false, 299), // PM_LSU0_LDF
    EventRow::of(650, 0x923, 0x33, false, 299), // PM_LSU0_REJECT_ERAT_MISS
    EventRow::of(655, 0x921, 0x33, false, 299), // PM_LSU0_REJECT_LMQ_FULL
    EventRow::of(658, 0x922, 0x33, false, 299), // PM_LSU0_REJECT_RELOAD_CDF
    EventRow::of(660, 0x920, 0x33, false, 299), // PM_LSU0_REJECT_SRQ
    EventRow::of(664, 0x820, 0x33, false, 299), // PM_LSU0_SRQ_STFWD
    EventRow::of(665, 0x827, 0x33, false, 300), // PM_LSU1_BUSY
    EventRow::of(670, 0x706, 0x33, false, 301), // PM_LSU1_DERAT_MISS
    EventRow::of(671, 0x806, 0x33, false, 302), // PM_LSU1_FLUSH_LRQ
    EventRow::of(672, 0x807, 0x33, false, 303), // PM_LSU1_FLUSH_SRQ
    EventRow::of(673, 0x804, 0x33, false, 304), // PM_LSU1_FLUSH_ULD
    EventRow::of(674, 0x805, 0x33, false, 305), // PM_LSU1_FLUSH_UST
    EventRow::of(676, 0x734, 0xcc, false, 306), // PM_LSU1_LDF
    EventRow::of(682, 0x927, 0x33, false, 306), // PM_LSU1_REJECT_ERAT_MISS
    EventRow::of(686, 0x925, 0x33, false, 306), // PM_LSU1_REJECT_LMQ_FULL
    EventRow::of(689, 0x926, 0x33, false, 306), // PM_LSU1_REJECT_RELOAD_CDF
    EventRow::of(691, 0x924, 0x33, false, 306), // PM_LSU1_REJECT_SRQ
    EventRow::of(695, 0x824, 0x33, false, 306), // PM_LSU1_SRQ_STFWD
    EventRow::of(702, 0x6700, 0x20, false, 307), // PM_LSU_DERAT_MISS
    EventRow::of(705, 0x315, 0xcc, false, 309), // PM_LSU_FLUSH
    EventRow::of(708, 0x6800, 0x20, false, 310), // PM_LSU_FLUSH_LRQ
    EventRow::of(710, 0x5800, 0x10, false, 311), // PM_LSU_FLUSH_SRQ
    EventRow::of(712, 0x1800, 0x01, false, 312), // PM_LSU_FLUSH_ULD
    EventRow::of(713, 0x2800, 0x02, false, 313), // PM_LSU_FLUSH_UST
    EventRow::of(715, 0x8730, 0x80, false, 314), // PM_LSU_LDF
    EventRow::of(718, 0x837, 0xcc, false, 316), // PM_LSU_LMQ_FULL_CYC
    EventRow::of(719, 0x935, 0xcc, false, 316), // PM_LSU_LMQ_LHR_MERGE
    EventRow::of(720, 0x836, 0xcc, false, 316), // PM_LSU_LMQ_S0_ALLOC
    EventRow::of(721, 0x835, 0xcc, false, 318), // PM_LSU_LMQ_S0_VALID
    EventRow::of(726, 0x2002, 0x06, false, 320), // PM_LSU_LMQ_SRQ_EMPTY_CYC
    EventRow::of(727, 0x312, 0xcc, false, 322), // PM_LSU_LRQ_FULL_CYC
    EventRow::of(728, 0x826, 0x33, false, 323), // PM_LSU_LRQ_S0_ALLOC
    EventRow::of(729, 0x822, 0x33, false, 324), // PM_LSU_LRQ_S0_VALID
    EventRow::of(735, 0x5920, 0x10, false, 325), // PM_LSU_REJECT_ERAT_MISS
    EventRow::of(741, 0x2920, 0x02, false, 325), // PM_LSU_REJECT_LMQ_FULL
    EventRow::of(744, 0x6920, 0x20, false, 325), // PM_LSU_REJECT_RELOAD_CDF
    EventRow::of(747, 0x1920, 0x01, false, 325), // PM_LSU_REJECT_SRQ
    EventRow::of(756, 0x4003, 0x08, false, 325), // PM_LSU_SRQ_EMPTY_CYC
    EventRow::of(757, 0x313, 0xcc, false, 325), // PM_LSU_SRQ_FULL_CYC
    EventRow::of(758, 0x825, 0x33, false, 326), // PM_LSU_SRQ_S0_ALLOC
    EventRow::of(759, 0x821, 0x33, false, 327), // PM_LSU_SRQ_S0_VALID
    EventRow::of(760, 0x1820, 0x01, false, 328), // PM_LSU_SRQ_STFWD
    EventRow::of(762, 0x735, 0xcc, false, 328), // PM_LSU_SRQ_SYNC_CYC
    EventRow::of(798, 0x2005, 0x02, true, 329), // PM_MRK_BRU_FIN
    EventRow::of(801, 0x4005, 0x08, true, 330), // PM_MRK_CRU_FIN
    EventRow::of(808, 0x1937, 0x01, true, 331), // PM_MRK_DATA_FROM_L2
    EventRow::of(814, 0x6937, 0x20, true, 332), // PM_MRK_DATA_FROM_L25_MOD
    EventRow::of(816, 0x5937, 0x10, true, 333), // PM_MRK_DATA_FROM_L25_SHR
    EventRow::of(842, 0x2937, 0x02, true, 334), // PM_MRK_DATA_FROM_MEM
    EventRow::of(874, 0x7004, 0x40, true, 335), // PM_MRK_FPU_FIN
    EventRow::of(875, 0x6004, 0x20, true, 336), // PM_MRK_FXU_FIN
    EventRow::of(877, 0x4004, 0x08, true, 337), // PM_MRK_GRP_CMPL
    EventRow::of(878, 0x1002, 0x01, true, 339), // PM_MRK_GRP_DISP
    EventRow::of(880, 0x6005, 0x20, true, 340), // PM_MRK_GRP_ISSUED
    EventRow::of(881, 0x5005, 0x10, true, 341), // PM_MRK_GRP_TIMEO
    EventRow::of(883, 0x722, 0x33, true, 342), // PM_MRK_IMR_RELOAD
    EventRow::of(885, 0x7005, 0x40, true, 343), // PM_MRK_INST_FIN
    EventRow::of(888, 0x934, 0xcc, true, 345), // PM_MRK_L1_RELOAD_VALID
    EventRow::of(891, 0x1720, 0x01, true, 346), // PM_MRK_LD_MISS_L1
    EventRow::of(893, 0x720, 0x33, true, 347), // PM_MRK_LD_MISS_L1_LSU0
    EventRow::of(894, 0x724, 0x33, true, 348), // PM_MRK_LD_MISS_L1_LSU1
    EventRow::of(895, 0x712, 0xcc, true, 349), // PM_MRK_LSU0_FLUSH_LRQ
    EventRow::of(896, 0x713, 0xcc, true, 350), // PM_MRK_LSU0_FLUSH_SRQ
    EventRow::of(897, 0x710, 0xcc, true, 351), // PM_MRK_LSU0_FLUSH_ULD
    EventRow::of(898, 0x711, 0xcc, true, 352), // PM_MRK_LSU0_FLUSH_UST
    EventRow::of(904, 0x716, 0xcc, true, 353), // PM_MRK_LSU1_FLUSH_LRQ
    EventRow::of(905, 0x717, 0xcc, true, 354), // PM_MRK_LSU1_FLUSH_SRQ
    EventRow::of(906, 0x714, 0xcc, true, 355), // PM_MRK_LSU1_FLUSH_ULD
    EventRow::of(907, 0x715, 0xcc, true, 356), // PM_MRK_LSU1_FLUSH_UST
    EventRow::of(913, 0x8004, 0x80, true, 357), // PM_MRK_LSU_FIN
    EventRow::of(925, 0x936, 0xcc, true, 358), // PM_MRK_LSU_SRQ_INST_VALID
    EventRow::of(949, 0x726, 0x33, true, 359), // PM_MRK_STCX_FAIL
    EventRow::of(950, 0x1003, 0x01, true, 359), // PM_MRK_ST_CMPL
    EventRow::of(951, 0x3003, 0x04, true, 360), // PM_MRK_ST_CMPL_INT
    EventRow::of(952, 0x6003, 0x20, true, 361), // PM_MRK_ST_GPS
    EventRow::of(953, 0x723, 0x33, true, 362), // PM_MRK_ST_MISS_L1
    EventRow::of(958, 0x3005, 0x04, true, 363), // PM_MRK_VMX_FIN
    EventRow::of(975, 0x200a, 0x02, false, 363), // PM_PMC1_OVERFLOW
    EventRow::of(976, 0x300a, 0x04, false, 363), // PM_PMC2_OVERFLOW
    EventRow::of(979, 0x400a, 0x08, false, 363), // PM_PMC3_OVERFLOW
    EventRow::of(980, 0x500a, 0x10, false, 363), // PM_PMC4_OVERFLOW
    EventRow::of(983, 0x600a, 0x20, false, 363), // PM_PMC5_OVERFLOW
    EventRow::of(984, 0x700a, 0x40, false, 363), // PM_PMC6_OVERFLOW
    EventRow::of(985, 0x800a, 0x80, false, 363), // PM_PMC7_OVERFLOW
    EventRow::of(986, 0x100a, 0x01, false, 363), // PM_PMC8_OVERFLOW
    EventRow::of(1019, 0x1005, 0x01, false, 363), // PM_RUN_CYC
    EventRow::of(1038, 0x703, 0x33, false, 365), // PM_SNOOP_TLBIE
    EventRow::of(1045, 0x721, 0x33, false, 365), // PM_STCX_FAIL
    EventRow::of(1046, 0x725, 0x33, false, 365), // PM_STCX_PASS
    EventRow::of(1047, 0x3001, 0x04, false, 365), // PM_STOP_COMPLETION
    EventRow::of(1050, 0x813, 0xcc, false, 367), // PM_ST_MISS_L1
    EventRow::of(1051, 0x7810, 0x40, false, 370), // PM_ST_REF_L1
    EventRow::of(1053, 0x811, 0xcc, false, 377), // PM_ST_REF_L1_LSU0
    EventRow::of(1054, 0x815, 0xcc, false, 379), // PM_ST_REF_L1_LSU1
    EventRow::of(1056, 0x0, 0xff, false, 381), // PM_SUSPENDED
    EventRow::of(1060, 0x8005, 0x80, false, 381), // PM_TB_BIT_TRANS
    EventRow::of(1099, 0x2003, 0x02, true, 382), // PM_THRESH_TIMEO
    EventRow::of(1187, 0x2001, 0x02, false, 383), // PM_WORK_HELD
    EventRow::of(1188, 0x302, 0x33, false, 384), // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static MEMBERS: [Member; 385] = [
    [40, 0x08], // PM_0INST_FETCH
    [0, 0x10], [19, 0x10], [48, 0x10], // PM_1PLUS_PPC_CMPL
    [24, 0x08], [25, 0x08], [26, 0x04], [47, 0x08], // PM_BR_ISSUED
    [24, 0x40], [26, 0x08], [47, 0x40], // PM_BR_MPRED_CR
    [24, 0x80], [26, 0x80], [45, 0x08], [47, 0x80], // PM_BR_MPRED_TA
    [42, 0x10], // PM_CMPLU_STALL_DCACHE_MISS
    [43, 0x40], // PM_CMPLU_STALL_DIV
    [41, 0x40], // PM_CMPLU_STALL_ERAT_MISS
    [44, 0x10], // PM_CMPLU_STALL_FDIV
    [44, 0x40], // PM_CMPLU_STALL_FPU
    [43, 0x10], // PM_CMPLU_STALL_FXU
    [41, 0x10], // PM_CMPLU_STALL_LSU
    [42, 0x01], // PM_CMPLU_STALL_OTHER
    [42, 0x40], // PM_CMPLU_STALL_REJECT
    [6, 0x04], // PM_CRQ_FULL_CYC
    [6, 0x02], // PM_CR_MAP_FULL_CYC
    [0, 0x22], [1, 0x03], [2, 0x02], [3, 0x04], [4, 0x10], [5, 0x04], [6, 0x80], [7, 0x10], // PM_CYC
    [8, 0x82], [9, 0x10], [10, 0x80], [11, 0x80], [12, 0x10], [13, 0x50], [14, 0x8c], [15, 0x10], // PM_CYC
    [16, 0x10], [17, 0xa0], [18, 0xac], [19, 0x08], [20, 0x10], [21, 0x10], [22, 0x10], [23, 0x10], // PM_CYC
    [24, 0x22], [25, 0x12], [26, 0x20], [27, 0x28], [28, 0x08], [29, 0x20], [30, 0x40], [31, 0xa8], // PM_CYC
    [32, 0x80], [33, 0x04], [34, 0x04], [35, 0x02], [36, 0x10], [37, 0x10], [38, 0x80], [39, 0x02], // PM_CYC
    [40, 0x40], [41, 0x80], [42, 0x08], [43, 0x80], [44, 0x80], [45, 0x20], [46, 0x0c], [47, 0x10], // PM_CYC
    [48, 0x20], [49, 0x08], [50, 0x08], // PM_CYC
    [27, 0x01], [48, 0x01], [49, 0x01], // PM_DATA_FROM_L2
    [46, 0x20], [49, 0x20], // PM_DATA_FROM_L25_MOD
    [46, 0x10], [49, 0x10], // PM_DATA_FROM_L25_SHR
    [27, 0x02], [48, 0x02], [49, 0x02], // PM_DATA_FROM_MEM
    [29, 0x10], // PM_DATA_TABLEWALK_CYC
    [1, 0x08], [2, 0x08], [16, 0x80], [29, 0x80], // PM_DC_INV_L2
    [26, 0x02], // PM_DSLB_MISS
    [21, 0x01], [22, 0x01], [28, 0x01], // PM_DTLB_MISS
    [9, 0x40], // PM_EE_OFF
    [9, 0x08], // PM_EE_OFF_EXT_INT
    [9, 0x80], // PM_EXT_INT
    [45, 0x04], // PM_FLUSH_BR_MPRED
    [41, 0x08], // PM_FLUSH_LSU_BR_MPRED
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
    [4, 0x01], [20, 0x01], [23, 0x01], [44, 0x01], // PM_FPU_FDIV
    [4, 0x04], // PM_FPU_FEST
    [4, 0x08], [20, 0x08], [43, 0x08], // PM_FPU_FIN
    [4, 0x02], [20, 0x02], [23, 0x02], [44, 0x02], // PM_FPU_FMA
    [4, 0x80], [20, 0x80], // PM_FPU_FMOV_FEST
    [5, 0x40], // PM_FPU_FRSP_FCONV
    [4, 0x20], [20, 0x20], [44, 0x20], // PM_FPU_FSQRT
    [5, 0x02], // PM_FPU_STALL3
    [5, 0x20], [23, 0x20], // PM_FPU_STF
    [7, 0x04], [39, 0x08], // PM_FXLS0_FULL_CYC
    [7, 0x08], [39, 0x04], // PM_FXLS1_FULL_CYC
    [38, 0x40], // PM_FXU0_BUSY_FXU1_IDLE
    [8, 0x04], [39, 0x40], // PM_FXU0_FIN
    [38, 0x08], // PM_FXU1_BUSY_FXU0_IDLE
    [8, 0x08], [39, 0x80], // PM_FXU1_FIN
    [38, 0x20], [39, 0x20], [43, 0x20], // PM_FXU_BUSY
    [20, 0x04], [38, 0x04], [43, 0x04], // PM_FXU_FIN
    [38, 0x10], [39, 0x10], // PM_FXU_IDLE
    [45, 0x40], // PM_GCT_EMPTY_BR_MPRED
    [9, 0x01], [19, 0x01], [32, 0x01], [45, 0x01], // PM_GCT_EMPTY_CYC
    [45, 0x10], // PM_GCT_EMPTY_IC_MISS
    [43, 0x02], // PM_GCT_EMPTY_SRQ_FULL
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
    [24, 0x01], [25, 0x01], [26, 0x40], [27, 0x14], [28, 0x04], [29, 0x08], [30, 0x30], [31, 0x52], // PM_INST_CMPL
    [32, 0x08], [33, 0x80], [35, 0x80], [36, 0x20], [37, 0x20], [38, 0x03], [39, 0x01], [40, 0x80], // PM_INST_CMPL
    [41, 0x20], [42, 0x02], [43, 0x01], [44, 0x04], [45, 0x02], [46, 0x03], [47, 0x20], [48, 0x04], // PM_INST_CMPL
    [49, 0x04], [50, 0x04], // PM_INST_CMPL
    [1, 0x10], [2, 0x10], [6, 0x20], [8, 0x01], [32, 0x10], // PM_INST_DISP
    [40, 0x10], // PM_INST_FETCH_CYC
    [31, 0x01], [40, 0x01], // PM_INST_FROM_L1
    [29, 0x01], [47, 0x01], // PM_INST_FROM_L2
    [40, 0x20], // PM_INST_FROM_L25_MOD
    [29, 0x02], [40, 0x02], [47, 0x02], // PM_INST_FROM_MEM
    [40, 0x04], [47, 0x04], // PM_INST_FROM_PREF
    [44, 0x08], // PM_IOPS_CMPL
    [26, 0x10], // PM_ISLB_MISS
    [21, 0x02], [28, 0x02], // PM_ITLB_MISS
    [18, 0x40], [32, 0x04], // PM_L1_DCACHE_RELOAD_VALID
    [28, 0x40], // PM_L1_PREF
    [45, 0x80], // PM_L1_WRITE_CYC
    [28, 0x80], // PM_L2_PREF
    [1, 0x04], [2, 0x04], [21, 0x04], [22, 0x04], [24, 0x04], [25, 0x04], [30, 0x04], [42, 0x04], // PM_LD_MISS_L1
    [15, 0x40], [48, 0x08], // PM_LD_MISS_L1_LSU0
    [15, 0x80], [48, 0x40], [49, 0x40], // PM_LD_MISS_L1_LSU1
    [1, 0x80], [2, 0x80], [3, 0x80], [21, 0x80], [22, 0x80], [25, 0x80], [30, 0x80], [42, 0x80], // PM_LD_REF_L1
    [48, 0x80], [49, 0x80], // PM_LD_REF_L1
    [15, 0x04], // PM_LD_REF_L1_LSU0
    [15, 0x08], // PM_LD_REF_L1_LSU1
    [6, 0x10], // PM_LR_CTR_MAP_FULL_CYC
    [17, 0x10], [24, 0x10], [25, 0x20], [41, 0x01], // PM_LSU0_BUSY
    [18, 0x01], // PM_LSU0_DERAT_MISS
    [14, 0x01], // PM_LSU0_FLUSH_LRQ
    [14, 0x10], // PM_LSU0_FLUSH_SRQ
    [15, 0x01], // PM_LSU0_FLUSH_ULD
    [16, 0x01], // PM_LSU0_FLUSH_UST
    [17, 0x01], // PM_LSU0_SRQ_STFWD
    [41, 0x02], // PM_LSU1_BUSY
    [18, 0x02], // PM_LSU1_DERAT_MISS
    [14, 0x02], // PM_LSU1_FLUSH_LRQ
    [14, 0x20], // PM_LSU1_FLUSH_SRQ
    [15, 0x02], // PM_LSU1_FLUSH_ULD
    [16, 0x02], // PM_LSU1_FLUSH_UST
    [17, 0x02], // PM_LSU1_SRQ_STFWD
    [32, 0x20], [42, 0x20], // PM_LSU_DERAT_MISS
    [41, 0x04], // PM_LSU_FLUSH
    [3, 0x20], // PM_LSU_FLUSH_LRQ
    [3, 0x10], // PM_LSU_FLUSH_SRQ
    [3, 0x01], // PM_LSU_FLUSH_ULD
    [3, 0x02], // PM_LSU_FLUSH_UST
    [5, 0x80], [23, 0x80], // PM_LSU_LDF
    [27, 0x40], [46, 0x40], // PM_LSU_LMQ_S0_ALLOC
    [27, 0x80], [46, 0x80], // PM_LSU_LMQ_S0_VALID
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
    [50, 0x01], // PM_MRK_DATA_FROM_L2
    [50, 0x20], // PM_MRK_DATA_FROM_L25_MOD
    [50, 0x10], // PM_MRK_DATA_FROM_L25_SHR
    [50, 0x02], // PM_MRK_DATA_FROM_MEM
    [34, 0x40], // PM_MRK_FPU_FIN
    [34, 0x20], // PM_MRK_FXU_FIN
    [33, 0x08], [35, 0x08], // PM_MRK_GRP_CMPL
    [34, 0x01], // PM_MRK_GRP_DISP
    [33, 0x20], // PM_MRK_GRP_ISSUED
    [35, 0x10], // PM_MRK_GRP_TIMEO
    [36, 0x02], // PM_MRK_IMR_RELOAD
    [33, 0x40], [50, 0x40], // PM_MRK_INST_FIN
    [50, 0x80], // PM_MRK_L1_RELOAD_VALID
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
    [16, 0x40], [21, 0x08], [22, 0x08], // PM_ST_MISS_L1
    [1, 0x40], [2, 0x40], [3, 0x40], [21, 0x40], [22, 0x40], [25, 0x40], [32, 0x40], // PM_ST_REF_L1
    [16, 0x04], [17, 0x04], // PM_ST_REF_L1_LSU0
    [16, 0x08], [17, 0x08], // PM_ST_REF_L1_LSU1
    [19, 0x80], // PM_TB_BIT_TRANS
    [33, 0x02], // PM_THRESH_TIMEO
    [9, 0x02], // PM_WORK_HELD
    [6, 0x01], // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static GROUPS: [GroupRow; 51] = [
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
    GroupRow::of(27, 1338, 0x70e, 0x300c4bd2ff74, 0x2000), // pm_data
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
    GroupRow::of(40, 3949, 0xd0c, 0x800000f06b7867a4, 0x2000), // pm_ifu
    GroupRow::of(41, 1228, 0x1b3e, 0x4000c0c0add6963d, 0x2000), // pm_cpi_stack1
    GroupRow::of(42, 1242, 0xb12, 0xb000003d60583, 0x2000), // pm_cpi_stack2
    GroupRow::of(43, 1256, 0x916, 0x10001002001625be, 0x2000), // pm_cpi_stack3
    GroupRow::of(44, 1270, 0x0, 0x485805bd, 0x2000), // pm_cpi_stack4
    GroupRow::of(45, 1284, 0x412, 0x90014009b6d8f672, 0x2000), // pm_cpi_stack5
    GroupRow::of(46, 1346, 0x912, 0x300c7bce7f74, 0x2000), // pm_data2
    GroupRow::of(47, 2887, 0x60c, 0x800000cd6e5e9d6c, 0x2000), // pm_fetch_branch
    GroupRow::of(48, 4300, 0x70e, 0x330004c86fb00, 0x2000), // pm_l1l2_miss
    GroupRow::of(49, 1355, 0x70e, 0x330004bce7b00, 0x2000), // pm_data_from
    GroupRow::of(50, 5238, 0x70e, 0x2030084bce72f0, 0x2001), // pm_mark_data_from
];

#[rustfmt::skip]
pub static PRESET_EVENTS: [EventRow; 16] = [
    EventRow::of(1, 0x442d, 0x08, false, 0), // PM_0INST_FETCH
    EventRow::of(19, 0x431, 0xcc, false, 1), // PM_BR_ISSUED
    EventRow::of(23, 0x432, 0xcc, false, 5), // PM_BR_MPRED_CR
    EventRow::of(26, 0x433, 0xcc, false, 8), // PM_BR_MPRED_TA
    EventRow::of(57, 0x7, 0xff, false, 12), // PM_CYC
    EventRow::of(173, 0x704, 0x33, false, 50), // PM_DTLB_MISS
    EventRow::of(232, 0x113, 0xcc, false, 52), // PM_FPU0_FIN
    EventRow::of(254, 0x117, 0xcc, false, 55), // PM_FPU1_FIN
    EventRow::of(278, 0x2100, 0x02, false, 58), // PM_FPU_FMA
    EventRow::of(300, 0x6120, 0x20, false, 61), // PM_FPU_STF
    EventRow::of(391, 0x1, 0xff, false, 63), // PM_INST_CMPL
    EventRow::of(451, 0x700, 0x33, false, 101), // PM_ITLB_MISS
    EventRow::of(620, 0x3810, 0x04, false, 103), // PM_LD_MISS_L1
    EventRow::of(624, 0x8810, 0x80, false, 110), // PM_LD_REF_L1
    EventRow::of(1019, 0x1005, 0x01, false, 119), // PM_RUN_CYC
    EventRow::of(1050, 0x813, 0xcc, false, 121), // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_MEMBERS: [Member; 123] = [
    [29, 0x08], // PM_0INST_FETCH
    [18, 0x08], [19, 0x08], [20, 0x04], [35, 0x08], // PM_BR_ISSUED
    [18, 0x40], [20, 0x08], [35, 0x40], // PM_BR_MPRED_CR
    [18, 0x80], [20, 0x80], [33, 0x08], [35, 0x80], // PM_BR_MPRED_TA
    [0, 0x22], [1, 0x03], [2, 0x02], [3, 0x04], [4, 0x10], [5, 0x04], [6, 0x80], [7, 0x10], // PM_CYC
    [8, 0x82], [9, 0x80], [10, 0x50], [11, 0x8c], [12, 0x10], [13, 0xa0], [14, 0xac], [15, 0x08], // PM_CYC
    [16, 0x10], [17, 0x10], [18, 0x22], [19, 0x12], [20, 0x20], [21, 0x28], [22, 0x08], [23, 0x40], // PM_CYC
    [24, 0xa8], [25, 0x80], [26, 0x04], [27, 0x02], [28, 0x80], [29, 0x40], [30, 0x80], [31, 0x08], // PM_CYC
    [32, 0x80], [33, 0x20], [34, 0x0c], [35, 0x10], [36, 0x20], [37, 0x08], // PM_CYC
    [16, 0x01], [22, 0x01], // PM_DTLB_MISS
    [9, 0x04], [10, 0x04], [17, 0x04], // PM_FPU0_FIN
    [9, 0x08], [10, 0x08], [17, 0x08], // PM_FPU1_FIN
    [4, 0x02], [17, 0x02], [32, 0x02], // PM_FPU_FMA
    [5, 0x20], [17, 0x20], // PM_FPU_STF
    [0, 0x08], [1, 0x20], [2, 0x21], [3, 0x08], [4, 0x40], [5, 0x08], [6, 0x40], [7, 0x20], // PM_INST_CMPL
    [8, 0x40], [9, 0x40], [10, 0x20], [11, 0x40], [12, 0x20], [13, 0x40], [14, 0x10], [15, 0x20], // PM_INST_CMPL
    [16, 0x20], [17, 0x40], [18, 0x01], [19, 0x01], [20, 0x40], [21, 0x14], [22, 0x04], [23, 0x30], // PM_INST_CMPL
    [24, 0x52], [25, 0x08], [26, 0x80], [27, 0x80], [28, 0x03], [29, 0x80], [30, 0x20], [31, 0x02], // PM_INST_CMPL
    [32, 0x04], [33, 0x02], [34, 0x03], [35, 0x20], [36, 0x04], [37, 0x04], // PM_INST_CMPL
    [16, 0x02], [22, 0x02], // PM_ITLB_MISS
    [1, 0x04], [2, 0x04], [16, 0x04], [18, 0x04], [19, 0x04], [23, 0x04], [31, 0x04], // PM_LD_MISS_L1
    [1, 0x80], [2, 0x80], [3, 0x80], [16, 0x80], [19, 0x80], [23, 0x80], [31, 0x80], [36, 0x80], // PM_LD_REF_L1
    [37, 0x80], // PM_LD_REF_L1
    [0, 0x01], [20, 0x01], // PM_RUN_CYC
    [12, 0x40], [16, 0x08], // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_GROUPS: [GroupRow; 38] = [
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
    GroupRow::of(27, 1338, 0x70e, 0x300c4bd2ff74, 0x2000), // pm_data
    GroupRow::of(28, 7538, 0x1420, 0x8e03c4bfdacec, 0x2000), // pm_tlb
    GroupRow::of(30, 7473, 0x1d32, 0x3e0c107529780, 0x2000), // pm_sync
    GroupRow::of(31, 3926, 0xd12, 0x80000082c3d2f4bc, 0x2000), // pm_ierat
    GroupRow::of(32, 1411, 0x436, 0x100b7052e274003c, 0x2000), // pm_derat
    GroupRow::of(33, 5202, 0x6, 0x8080790852a4, 0x2001), // pm_mark1
    GroupRow::of(35, 5220, 0x31e, 0x203004190a3f24, 0x2001), // pm_mark3
    GroupRow::of(38, 3368, 0x912, 0x100010020084213c, 0x2000), // pm_fxu1
    GroupRow::of(40, 3949, 0xd0c, 0x800000f06b7867a4, 0x2000), // pm_ifu
    GroupRow::of(41, 1228, 0x1b3e, 0x4000c0c0add6963d, 0x2000), // pm_cpi_stack1
    GroupRow::of(42, 1242, 0xb12, 0xb000003d60583, 0x2000), // pm_cpi_stack2
    GroupRow::of(44, 1270, 0x0, 0x485805bd, 0x2000), // pm_cpi_stack4
    GroupRow::of(45, 1284, 0x412, 0x90014009b6d8f672, 0x2000), // pm_cpi_stack5
    GroupRow::of(46, 1346, 0x912, 0x300c7bce7f74, 0x2000), // pm_data2
    GroupRow::of(47, 2887, 0x60c, 0x800000cd6e5e9d6c, 0x2000), // pm_fetch_branch
    GroupRow::of(48, 4300, 0x70e, 0x330004c86fb00, 0x2000), // pm_l1l2_miss
    GroupRow::of(49, 1355, 0x70e, 0x330004bce7b00, 0x2000), // pm_data_from
];
