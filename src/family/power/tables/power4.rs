//! The events and groups of power4.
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
    Term::new(Preset::FpOps, 1, 232, Masks::Named(0x0)), // PM_FPU0_FIN
    Term::new(Preset::FpOps, 1, 254, Masks::Named(0x0)), // PM_FPU1_FIN
    Term::new(Preset::FpOps, 1, 278, Masks::Named(0x0)), // PM_FPU_FMA
    Term::new(Preset::FpOps, -1, 300, Masks::Named(0x0)), // PM_FPU_STF
];

#[rustfmt::skip]
pub static EVENTS: [EventRow; 244] = [
    EventRow::of(1, 0x8327, 0x80, false, 0), // PM_0INST_FETCH
    EventRow::of(3, 0x450, 0xcc, false, 2), // PM_1INST_CLB_CYC
    EventRow::of(4, 0x5003, 0x10, false, 3), // PM_1PLUS_PPC_CMPL
    EventRow::of(6, 0x451, 0xcc, false, 7), // PM_2INST_CLB_CYC
    EventRow::of(7, 0x452, 0xcc, false, 8), // PM_3INST_CLB_CYC
    EventRow::of(8, 0x453, 0xcc, false, 9), // PM_4INST_CLB_CYC
    EventRow::of(9, 0x454, 0xcc, false, 10), // PM_5INST_CLB_CYC
    EventRow::of(10, 0x455, 0xcc, false, 11), // PM_6INST_CLB_CYC
    EventRow::of(11, 0x456, 0xcc, false, 12), // PM_7INST_CLB_CYC
    EventRow::of(12, 0x457, 0xcc, false, 13), // PM_8INST_CLB_CYC
    EventRow::of(16, 0x324, 0x33, false, 14), // PM_BIQ_IDU_FULL_CYC
    EventRow::of(17, 0x205, 0x33, false, 16), // PM_BRQ_FULL_CYC
    EventRow::of(19, 0x330, 0xcc, false, 18), // PM_BR_ISSUED
    EventRow::of(23, 0x331, 0xcc, false, 22), // PM_BR_MPRED_CR
    EventRow::of(26, 0x332, 0xcc, false, 25), // PM_BR_MPRED_TA
    EventRow::of(55, 0x211, 0xcc, false, 28), // PM_CRQ_FULL_CYC
    EventRow::of(56, 0x204, 0x33, false, 29), // PM_CR_MAP_FULL_CYC
    EventRow::of(57, 0x7, 0xff, false, 30), // PM_CYC
    EventRow::of(64, 0x4c66, 0x08, false, 90), // PM_DATA_FROM_L2
    EventRow::of(69, 0x8c66, 0x80, false, 95), // PM_DATA_FROM_L25_MOD
    EventRow::of(71, 0x5c66, 0x10, false, 99), // PM_DATA_FROM_L25_SHR
    EventRow::of(73, 0x7c66, 0x40, false, 103), // PM_DATA_FROM_L275_MOD
    EventRow::of(74, 0x6c66, 0x20, false, 107), // PM_DATA_FROM_L275_SHR
    EventRow::of(77, 0x1c66, 0x01, false, 110), // PM_DATA_FROM_L3
    EventRow::of(80, 0x3c66, 0x04, false, 113), // PM_DATA_FROM_L35
    EventRow::of(91, 0x2c66, 0x02, false, 117), // PM_DATA_FROM_MEM
    EventRow::of(103, 0x936, 0xcc, false, 120), // PM_DATA_TABLEWALK_CYC
    EventRow::of(104, 0xc17, 0xcc, false, 122), // PM_DC_INV_L2
    EventRow::of(106, 0xc27, 0x33, false, 125), // PM_DC_PREF_L2_CLONE_L3
    EventRow::of(108, 0xc36, 0xcc, false, 126), // PM_DC_PREF_OUT_STREAMS
    EventRow::of(109, 0x907, 0x33, false, 127), // PM_DC_PREF_STREAM_ALLOC
    EventRow::of(172, 0x905, 0x33, false, 128), // PM_DSLB_MISS
    EventRow::of(173, 0x904, 0x33, false, 129), // PM_DTLB_MISS
    EventRow::of(183, 0x233, 0xcc, false, 132), // PM_EE_OFF
    EventRow::of(184, 0x237, 0xcc, false, 133), // PM_EE_OFF_EXT_INT
    EventRow::of(185, 0x8002, 0x80, false, 134), // PM_EXT_INT
    EventRow::of(187, 0xf16, 0xcc, false, 135), // PM_FAB_CMD_ISSUED
    EventRow::of(188, 0xf17, 0xcc, false, 136), // PM_FAB_CMD_RETRIED
    EventRow::of(225, 0x201, 0x33, false, 137), // PM_FPR_MAP_FULL_CYC
    EventRow::of(227, 0x103, 0x33, false, 138), // PM_FPU0_ALL
    EventRow::of(228, 0x120, 0x33, false, 139), // PM_FPU0_DENORM
    EventRow::of(230, 0x100, 0x33, false, 140), // PM_FPU0_FDIV
    EventRow::of(231, 0x112, 0xcc, false, 141), // PM_FPU0_FEST
    EventRow::of(232, 0x113, 0xcc, false, 142), // PM_FPU0_FIN
    EventRow::of(234, 0x101, 0x33, false, 146), // PM_FPU0_FMA
    EventRow::of(235, 0x110, 0xcc, false, 147), // PM_FPU0_FMOV_FEST
    EventRow::of(236, 0x130, 0xcc, false, 148), // PM_FPU0_FPSCR
    EventRow::of(238, 0x111, 0xcc, false, 149), // PM_FPU0_FRSP_FCONV
    EventRow::of(239, 0x102, 0x33, false, 150), // PM_FPU0_FSQRT
    EventRow::of(241, 0x203, 0x33, false, 151), // PM_FPU0_FULL_CYC
    EventRow::of(244, 0x123, 0x33, false, 152), // PM_FPU0_SINGLE
    EventRow::of(245, 0x121, 0x33, false, 153), // PM_FPU0_STALL3
    EventRow::of(246, 0x122, 0x33, false, 154), // PM_FPU0_STF
    EventRow::of(249, 0x107, 0x33, false, 155), // PM_FPU1_ALL
    EventRow::of(250, 0x124, 0x33, false, 156), // PM_FPU1_DENORM
    EventRow::of(252, 0x104, 0x33, false, 157), // PM_FPU1_FDIV
    EventRow::of(253, 0x116, 0xcc, false, 158), // PM_FPU1_FEST
    EventRow::of(254, 0x117, 0xcc, false, 159), // PM_FPU1_FIN
    EventRow::of(256, 0x105, 0x33, false, 163), // PM_FPU1_FMA
    EventRow::of(257, 0x114, 0xcc, false, 164), // PM_FPU1_FMOV_FEST
    EventRow::of(260, 0x115, 0xcc, false, 165), // PM_FPU1_FRSP_FCONV
    EventRow::of(261, 0x106, 0x33, false, 166), // PM_FPU1_FSQRT
    EventRow::of(263, 0x207, 0x33, false, 167), // PM_FPU1_FULL_CYC
    EventRow::of(266, 0x127, 0x33, false, 168), // PM_FPU1_SINGLE
    EventRow::of(267, 0x125, 0x33, false, 169), // PM_FPU1_STALL3
    EventRow::of(268, 0x126, 0x33, false, 170), // PM_FPU1_STF
    EventRow::of(271, 0x5100, 0x10, false, 171), // PM_FPU_ALL
    EventRow::of(272, 0x1120, 0x01, false, 172), // PM_FPU_DENORM
    EventRow::of(274, 0x1100, 0x01, false, 173), // PM_FPU_FDIV
    EventRow::of(275, 0x3110, 0x04, false, 176), // PM_FPU_FEST
    EventRow::of(276, 0x4110, 0x08, false, 177), // PM_FPU_FIN
    EventRow::of(278, 0x2100, 0x02, false, 179), // PM_FPU_FMA
    EventRow::of(279, 0x8110, 0x80, false, 182), // PM_FPU_FMOV_FEST
    EventRow::of(282, 0x7110, 0x40, false, 184), // PM_FPU_FRSP_FCONV
    EventRow::of(283, 0x6100, 0x20, false, 185), // PM_FPU_FSQRT
    EventRow::of(285, 0x5200, 0x10, false, 187), // PM_FPU_FULL_CYC
    EventRow::of(298, 0x5120, 0x10, false, 189), // PM_FPU_SINGLE
    EventRow::of(299, 0x2120, 0x02, false, 189), // PM_FPU_STALL3
    EventRow::of(300, 0x6120, 0x20, false, 191), // PM_FPU_STF
    EventRow::of(304, 0x210, 0xcc, false, 194), // PM_FXLS0_FULL_CYC
    EventRow::of(305, 0x214, 0xcc, false, 195), // PM_FXLS1_FULL_CYC
    EventRow::of(306, 0x8210, 0x80, false, 195), // PM_FXLS_FULL_CYC
    EventRow::of(307, 0x7002, 0x40, false, 197), // PM_FXU0_BUSY_FXU1_IDLE
    EventRow::of(308, 0x232, 0xcc, false, 198), // PM_FXU0_FIN
    EventRow::of(309, 0x4002, 0x08, false, 199), // PM_FXU1_BUSY_FXU0_IDLE
    EventRow::of(310, 0x236, 0xcc, false, 200), // PM_FXU1_FIN
    EventRow::of(311, 0x6002, 0x20, false, 201), // PM_FXU_BUSY
    EventRow::of(312, 0x3230, 0x04, false, 202), // PM_FXU_FIN
    EventRow::of(313, 0x5002, 0x10, false, 203), // PM_FXU_IDLE
    EventRow::of(317, 0x1004, 0x01, false, 204), // PM_GCT_EMPTY_CYC
    EventRow::of(321, 0x200, 0x33, false, 206), // PM_GCT_FULL_CYC
    EventRow::of(335, 0x235, 0xcc, false, 207), // PM_GPR_MAP_FULL_CYC
    EventRow::of(340, 0x7003, 0x40, false, 208), // PM_GRP_CMPL
    EventRow::of(341, 0x2004, 0x02, false, 211), // PM_GRP_DISP
    EventRow::of(342, 0x231, 0xcc, false, 211), // PM_GRP_DISP_BLK_SB_CYC
    EventRow::of(343, 0x8003, 0xb3, false, 212), // PM_GRP_DISP_REJECT
    EventRow::of(344, 0x5001, 0x10, false, 214), // PM_GRP_DISP_SUCCESS
    EventRow::of(345, 0x223, 0x33, false, 215), // PM_GRP_DISP_VALID
    EventRow::of(349, 0x5004, 0x10, true, 216), // PM_GRP_MRK
    EventRow::of(360, 0x3004, 0x04, false, 218), // PM_HV_CYC
    EventRow::of(374, 0x325, 0x33, false, 219), // PM_IC_PREF_INSTALL
    EventRow::of(375, 0x326, 0x33, false, 219), // PM_IC_PREF_REQ
    EventRow::of(387, 0x327, 0x33, false, 219), // PM_IERAT_XLATE_WR
    EventRow::of(391, 0x8001, 0xe9, false, 221), // PM_INST_CMPL
    EventRow::of(392, 0x221, 0x33, false, 280), // PM_INST_DISP
    EventRow::of(395, 0x323, 0x33, false, 284), // PM_INST_FETCH_CYC
    EventRow::of(399, 0x6327, 0x20, false, 285), // PM_INST_FROM_L1
    EventRow::of(400, 0x3327, 0x04, false, 288), // PM_INST_FROM_L2
    EventRow::of(404, 0x2327, 0x02, false, 291), // PM_INST_FROM_L25_L275
    EventRow::of(410, 0x5327, 0x10, false, 293), // PM_INST_FROM_L3
    EventRow::of(413, 0x4327, 0x08, false, 296), // PM_INST_FROM_L35
    EventRow::of(420, 0x1327, 0x01, false, 299), // PM_INST_FROM_MEM
    EventRow::of(422, 0x7327, 0x40, false, 301), // PM_INST_FROM_PREF
    EventRow::of(450, 0x901, 0x33, false, 303), // PM_ISLB_MISS
    EventRow::of(451, 0x900, 0x33, false, 304), // PM_ITLB_MISS
    EventRow::of(453, 0xc64, 0x33, false, 306), // PM_L1_DCACHE_RELOAD_VALID
    EventRow::of(456, 0xc35, 0xcc, false, 309), // PM_L1_PREF
    EventRow::of(457, 0x333, 0xcc, false, 310), // PM_L1_WRITE_CYC
    EventRow::of(469, 0xf07, 0x33, false, 312), // PM_L2SA_MOD_INV
    EventRow::of(470, 0xf06, 0x33, false, 313), // PM_L2SA_MOD_TAG
    EventRow::of(481, 0xf05, 0x33, false, 314), // PM_L2SA_SHR_INV
    EventRow::of(482, 0xf04, 0x33, false, 315), // PM_L2SA_SHR_MOD
    EventRow::of(483, 0xf11, 0xcc, false, 316), // PM_L2SA_ST_HIT
    EventRow::of(485, 0xf10, 0xcc, false, 317), // PM_L2SA_ST_REQ
    EventRow::of(497, 0xf23, 0x33, false, 318), // PM_L2SB_MOD_INV
    EventRow::of(498, 0xf22, 0x33, false, 319), // PM_L2SB_MOD_TAG
    EventRow::of(509, 0xf21, 0x33, false, 320), // PM_L2SB_SHR_INV
    EventRow::of(510, 0xf20, 0x33, false, 321), // PM_L2SB_SHR_MOD
    EventRow::of(511, 0xf13, 0xcc, false, 322), // PM_L2SB_ST_HIT
    EventRow::of(513, 0xf12, 0xcc, false, 323), // PM_L2SB_ST_REQ
    EventRow::of(514, 0xf27, 0x33, false, 324), // PM_L2SC_MOD_INV
    EventRow::of(515, 0xf26, 0x33, false, 325), // PM_L2SC_MOD_TAG
    EventRow::of(526, 0xf25, 0x33, false, 326), // PM_L2SC_SHR_INV
    EventRow::of(527, 0xf24, 0x33, false, 327), // PM_L2SC_SHR_MOD
    EventRow::of(528, 0xf15, 0xcc, false, 328), // PM_L2SC_ST_HIT
    EventRow::of(529, 0xf14, 0xcc, false, 329), // PM_L2SC_ST_REQ
    EventRow::of(554, 0xc34, 0xcc, false, 330), // PM_L2_PREF
    EventRow::of(576, 0xf01, 0x33, false, 331), // PM_L3B0_DIR_MIS
    EventRow::of(577, 0xf00, 0x33, false, 332), // PM_L3B0_DIR_REF
    EventRow::of(578, 0xf03, 0x33, false, 333), // PM_L3B1_DIR_MIS
    EventRow::of(579, 0xf02, 0x33, false, 334), // PM_L3B1_DIR_REF
    EventRow::of(614, 0x4c70, 0x08, false, 335), // PM_LARX
    EventRow::of(617, 0xc73, 0xcc, false, 335), // PM_LARX_LSU0
    EventRow::of(618, 0xc77, 0xcc, false, 336), // PM_LARX_LSU1
    EventRow::of(620, 0x3c10, 0x04, false, 337), // PM_LD_MISS_L1
    EventRow::of(622, 0xc12, 0xcc, false, 343), // PM_LD_MISS_L1_LSU0
    EventRow::of(623, 0xc16, 0xcc, false, 344), // PM_LD_MISS_L1_LSU1
    EventRow::of(624, 0x8c10, 0x80, false, 345), // PM_LD_REF_L1
    EventRow::of(626, 0xc10, 0xcc, false, 351), // PM_LD_REF_L1_LSU0
    EventRow::of(627, 0xc14, 0xcc, false, 352), // PM_LD_REF_L1_LSU1
    EventRow::of(631, 0x206, 0x33, false, 353), // PM_LR_CTR_MAP_FULL_CYC
    EventRow::of(632, 0xc33, 0xcc, false, 354), // PM_LSU0_BUSY
    EventRow::of(637, 0x902, 0x33, false, 355), // PM_LSU0_DERAT_MISS
    EventRow::of(638, 0xc02, 0x33, false, 356), // PM_LSU0_FLUSH_LRQ
    EventRow::of(639, 0xc03, 0x33, false, 357), // PM_LSU0_FLUSH_SRQ
    EventRow::of(640, 0xc00, 0x33, false, 358), // PM_LSU0_FLUSH_ULD
    EventRow::of(641, 0xc01, 0x33, false, 359), // PM_LSU0_FLUSH_UST
    EventRow::of(643, 0x930, 0xcc, false, 360), // PM_LSU0_LDF
    EventRow::of(664, 0xc20, 0x33, false, 361), // PM_LSU0_SRQ_STFWD
    EventRow::of(665, 0xc37, 0xcc, false, 362), // PM_LSU1_BUSY
    EventRow::of(670, 0x906, 0x33, false, 363), // PM_LSU1_DERAT_MISS
    EventRow::of(671, 0xc06, 0x33, false, 364), // PM_LSU1_FLUSH_LRQ
    EventRow::of(672, 0xc07, 0x33, false, 365), // PM_LSU1_FLUSH_SRQ
    EventRow::of(673, 0xc04, 0x33, false, 366), // PM_LSU1_FLUSH_ULD
    EventRow::of(674, 0xc05, 0x33, false, 367), // PM_LSU1_FLUSH_UST
    EventRow::of(676, 0x934, 0xcc, false, 368), // PM_LSU1_LDF
    EventRow::of(695, 0xc24, 0x33, false, 369), // PM_LSU1_SRQ_STFWD
    EventRow::of(697, 0x4c30, 0x08, false, 370), // PM_LSU_BUSY
    EventRow::of(702, 0x6900, 0x20, false, 370), // PM_LSU_DERAT_MISS
    EventRow::of(708, 0x6c00, 0x20, false, 372), // PM_LSU_FLUSH_LRQ
    EventRow::of(710, 0x5c00, 0x10, false, 373), // PM_LSU_FLUSH_SRQ
    EventRow::of(712, 0x1c00, 0x01, false, 374), // PM_LSU_FLUSH_ULD
    EventRow::of(713, 0x2c00, 0x02, false, 375), // PM_LSU_FLUSH_UST
    EventRow::of(715, 0x8930, 0x80, false, 376), // PM_LSU_LDF
    EventRow::of(718, 0x927, 0x33, false, 379), // PM_LSU_LMQ_FULL_CYC
    EventRow::of(719, 0x926, 0x33, false, 380), // PM_LSU_LMQ_LHR_MERGE
    EventRow::of(720, 0x935, 0xcc, false, 382), // PM_LSU_LMQ_S0_ALLOC
    EventRow::of(721, 0x931, 0xcc, false, 385), // PM_LSU_LMQ_S0_VALID
    EventRow::of(726, 0x2002, 0x02, false, 388), // PM_LSU_LMQ_SRQ_EMPTY_CYC
    EventRow::of(727, 0x212, 0xcc, false, 390), // PM_LSU_LRQ_FULL_CYC
    EventRow::of(728, 0xc26, 0x33, false, 391), // PM_LSU_LRQ_S0_ALLOC
    EventRow::of(729, 0xc22, 0x33, false, 392), // PM_LSU_LRQ_S0_VALID
    EventRow::of(756, 0x4003, 0x08, false, 393), // PM_LSU_SRQ_EMPTY_CYC
    EventRow::of(757, 0x213, 0xcc, false, 393), // PM_LSU_SRQ_FULL_CYC
    EventRow::of(758, 0xc25, 0x33, false, 394), // PM_LSU_SRQ_S0_ALLOC
    EventRow::of(759, 0xc21, 0x33, false, 395), // PM_LSU_SRQ_S0_VALID
    EventRow::of(760, 0x1c20, 0x01, false, 396), // PM_LSU_SRQ_STFWD
    EventRow::of(762, 0x932, 0xcc, false, 396), // PM_LSU_SRQ_SYNC_CYC
    EventRow::of(798, 0x2005, 0x02, true, 398), // PM_MRK_BRU_FIN
    EventRow::of(801, 0x4005, 0x08, true, 399), // PM_MRK_CRU_FIN
    EventRow::of(808, 0x4c76, 0x08, true, 400), // PM_MRK_DATA_FROM_L2
    EventRow::of(814, 0x8c76, 0x80, true, 403), // PM_MRK_DATA_FROM_L25_MOD
    EventRow::of(816, 0x5c76, 0x10, true, 405), // PM_MRK_DATA_FROM_L25_SHR
    EventRow::of(818, 0x7c76, 0x40, true, 407), // PM_MRK_DATA_FROM_L275_MOD
    EventRow::of(820, 0x6c76, 0x20, true, 410), // PM_MRK_DATA_FROM_L275_SHR
    EventRow::of(824, 0x1c76, 0x01, true, 412), // PM_MRK_DATA_FROM_L3
    EventRow::of(829, 0x3c76, 0x04, true, 414), // PM_MRK_DATA_FROM_L35
    EventRow::of(842, 0x2c76, 0x02, true, 416), // PM_MRK_DATA_FROM_MEM
    EventRow::of(874, 0x7004, 0x40, true, 418), // PM_MRK_FPU_FIN
    EventRow::of(875, 0x6004, 0x20, true, 419), // PM_MRK_FXU_FIN
    EventRow::of(877, 0x4004, 0x08, true, 420), // PM_MRK_GRP_CMPL
    EventRow::of(878, 0x1002, 0x01, true, 422), // PM_MRK_GRP_DISP
    EventRow::of(880, 0x6005, 0x20, true, 423), // PM_MRK_GRP_ISSUED
    EventRow::of(881, 0x5005, 0x10, true, 427), // PM_MRK_GRP_TIMEO
    EventRow::of(883, 0x922, 0x33, true, 429), // PM_MRK_IMR_RELOAD
    EventRow::of(885, 0x7005, 0x40, true, 430), // PM_MRK_INST_FIN
    EventRow::of(888, 0xc74, 0xcc, true, 432), // PM_MRK_L1_RELOAD_VALID
    EventRow::of(891, 0x1920, 0x01, true, 434), // PM_MRK_LD_MISS_L1
    EventRow::of(893, 0x920, 0x33, true, 436), // PM_MRK_LD_MISS_L1_LSU0
    EventRow::of(894, 0x924, 0x33, true, 437), // PM_MRK_LD_MISS_L1_LSU1
    EventRow::of(895, 0x912, 0xcc, true, 438), // PM_MRK_LSU0_FLUSH_LRQ
    EventRow::of(896, 0x913, 0xcc, true, 439), // PM_MRK_LSU0_FLUSH_SRQ
    EventRow::of(897, 0x910, 0xcc, true, 440), // PM_MRK_LSU0_FLUSH_ULD
    EventRow::of(898, 0x911, 0xcc, true, 441), // PM_MRK_LSU0_FLUSH_UST
    EventRow::of(899, 0xc31, 0xcc, true, 442), // PM_MRK_LSU0_INST_FIN
    EventRow::of(904, 0x916, 0xcc, true, 443), // PM_MRK_LSU1_FLUSH_LRQ
    EventRow::of(905, 0x917, 0xcc, true, 444), // PM_MRK_LSU1_FLUSH_SRQ
    EventRow::of(906, 0x914, 0xcc, true, 445), // PM_MRK_LSU1_FLUSH_ULD
    EventRow::of(907, 0x915, 0xcc, true, 446), // PM_MRK_LSU1_FLUSH_UST
    EventRow::of(908, 0xc32, 0xcc, true, 447), // PM_MRK_LSU1_INST_FIN
    EventRow::of(913, 0x8004, 0x80, true, 448), // PM_MRK_LSU_FIN
    EventRow::of(915, 0x3910, 0x04, true, 449), // PM_MRK_LSU_FLUSH_LRQ
    EventRow::of(916, 0x4910, 0x08, true, 450), // PM_MRK_LSU_FLUSH_SRQ
    EventRow::of(917, 0x8910, 0x80, true, 451), // PM_MRK_LSU_FLUSH_ULD
    EventRow::of(918, 0x7910, 0x40, true, 452), // PM_MRK_LSU_FLUSH_UST
    EventRow::of(925, 0x933, 0xcc, true, 452), // PM_MRK_LSU_SRQ_INST_VALID
    EventRow::of(949, 0x925, 0x33, true, 453), // PM_MRK_STCX_FAIL
    EventRow::of(950, 0x1003, 0x01, true, 454), // PM_MRK_ST_CMPL
    EventRow::of(951, 0x3003, 0x04, true, 455), // PM_MRK_ST_CMPL_INT
    EventRow::of(952, 0x6003, 0x20, true, 456), // PM_MRK_ST_GPS
    EventRow::of(953, 0x923, 0x33, true, 457), // PM_MRK_ST_MISS_L1
    EventRow::of(1019, 0x1005, 0x01, false, 458), // PM_RUN_CYC
    EventRow::of(1038, 0x903, 0x33, false, 459), // PM_SNOOP_TLBIE
    EventRow::of(1045, 0x921, 0x33, false, 460), // PM_STCX_FAIL
    EventRow::of(1046, 0xc75, 0xcc, false, 461), // PM_STCX_PASS
    EventRow::of(1047, 0x3001, 0x04, false, 462), // PM_STOP_COMPLETION
    EventRow::of(1050, 0xc23, 0xff, false, 464), // PM_ST_MISS_L1
    EventRow::of(1051, 0x7c10, 0x40, false, 470), // PM_ST_REF_L1
    EventRow::of(1053, 0xc11, 0xcc, false, 476), // PM_ST_REF_L1_LSU0
    EventRow::of(1054, 0xc15, 0xcc, false, 478), // PM_ST_REF_L1_LSU1
    EventRow::of(1060, 0x8005, 0x80, false, 480), // PM_TB_BIT_TRANS
    EventRow::of(1099, 0x2003, 0x02, true, 481), // PM_THRESH_TIMEO
    EventRow::of(1187, 0x2001, 0x02, false, 483), // PM_WORK_HELD
    EventRow::of(1188, 0x202, 0x33, false, 484), // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static MEMBERS: [Member; 485] = [
    [6, 0x80], [26, 0x80], // PM_0INST_FETCH
    [16, 0x04], // PM_1INST_CLB_CYC
    [0, 0x10], [16, 0x10], [22, 0x10], [41, 0x10], // PM_1PLUS_PPC_CMPL
    [16, 0x08], // PM_2INST_CLB_CYC
    [16, 0x40], // PM_3INST_CLB_CYC
    [16, 0x80], // PM_4INST_CLB_CYC
    [17, 0x04], // PM_5INST_CLB_CYC
    [17, 0x08], // PM_6INST_CLB_CYC
    [17, 0x40], // PM_7INST_CLB_CYC
    [17, 0x80], // PM_8INST_CLB_CYC
    [3, 0x02], [55, 0x02], // PM_BIQ_IDU_FULL_CYC
    [4, 0x02], [55, 0x10], // PM_BRQ_FULL_CYC
    [3, 0x04], [55, 0x04], [61, 0x08], [62, 0x08], // PM_BR_ISSUED
    [3, 0x08], [55, 0x08], [61, 0x40], // PM_BR_MPRED_CR
    [3, 0x40], [55, 0x40], [61, 0x80], // PM_BR_MPRED_TA
    [18, 0x04], // PM_CRQ_FULL_CYC
    [18, 0x02], // PM_CR_MAP_FULL_CYC
    [0, 0x22], [1, 0x03], [2, 0x02], [3, 0x20], [4, 0x40], [7, 0x04], [8, 0x80], [9, 0x80], // PM_CYC
    [10, 0x80], [11, 0x80], [12, 0x80], [13, 0x80], [14, 0x10], [15, 0x04], [16, 0x22], [17, 0x22], // PM_CYC
    [18, 0x80], [19, 0x10], [20, 0x82], [21, 0x10], [22, 0x08], [23, 0x80], [24, 0x04], [25, 0x20], // PM_CYC
    [26, 0x02], [27, 0x40], [28, 0x80], [29, 0x80], [30, 0x10], [31, 0x40], [32, 0x50], [33, 0x02], // PM_CYC
    [34, 0x10], [35, 0x8c], [36, 0x10], [37, 0x10], [38, 0xa0], [39, 0xac], [40, 0x50], [41, 0x08], // PM_CYC
    [42, 0x04], [43, 0x04], [44, 0x02], [45, 0x02], [47, 0x02], [48, 0x10], [49, 0x10], [50, 0x10], // PM_CYC
    [51, 0x12], [52, 0x10], [53, 0x10], [54, 0x01], [55, 0x20], [56, 0x10], [57, 0x02], [58, 0x20], // PM_CYC
    [59, 0x10], [60, 0x10], [61, 0x22], [62, 0x12], // PM_CYC
    [5, 0x08], [24, 0x08], [25, 0x08], [57, 0x08], [58, 0x08], // PM_DATA_FROM_L2
    [5, 0x80], [24, 0x80], [57, 0x80], [58, 0x80], // PM_DATA_FROM_L25_MOD
    [5, 0x10], [24, 0x10], [57, 0x10], [58, 0x10], // PM_DATA_FROM_L25_SHR
    [5, 0x40], [24, 0x40], [25, 0x40], [57, 0x40], // PM_DATA_FROM_L275_MOD
    [5, 0x20], [24, 0x20], [57, 0x20], // PM_DATA_FROM_L275_SHR
    [5, 0x01], [25, 0x01], [58, 0x01], // PM_DATA_FROM_L3
    [5, 0x04], [25, 0x04], [57, 0x04], [58, 0x04], // PM_DATA_FROM_L35
    [5, 0x02], [25, 0x02], [58, 0x02], // PM_DATA_FROM_MEM
    [8, 0x04], [34, 0x80], // PM_DATA_TABLEWALK_CYC
    [1, 0x08], [2, 0x08], [37, 0x80], // PM_DC_INV_L2
    [40, 0x02], // PM_DC_PREF_L2_CLONE_L3
    [40, 0x80], // PM_DC_PREF_OUT_STREAMS
    [40, 0x01], // PM_DC_PREF_STREAM_ALLOC
    [9, 0x02], // PM_DSLB_MISS
    [8, 0x02], [56, 0x01], [59, 0x01], // PM_DTLB_MISS
    [21, 0x40], // PM_EE_OFF
    [21, 0x08], // PM_EE_OFF_EXT_INT
    [21, 0x80], // PM_EXT_INT
    [10, 0x04], // PM_FAB_CMD_ISSUED
    [10, 0x08], // PM_FAB_CMD_RETRIED
    [4, 0x01], // PM_FPR_MAP_FULL_CYC
    [29, 0x10], // PM_FPU0_ALL
    [30, 0x01], // PM_FPU0_DENORM
    [28, 0x01], // PM_FPU0_FDIV
    [30, 0x40], // PM_FPU0_FEST
    [29, 0x04], [32, 0x04], [54, 0x04], [60, 0x04], // PM_FPU0_FIN
    [28, 0x10], // PM_FPU0_FMA
    [30, 0x04], // PM_FPU0_FMOV_FEST
    [32, 0x80], // PM_FPU0_FPSCR
    [28, 0x04], // PM_FPU0_FRSP_FCONV
    [29, 0x01], // PM_FPU0_FSQRT
    [19, 0x01], // PM_FPU0_FULL_CYC
    [31, 0x01], // PM_FPU0_SINGLE
    [32, 0x01], // PM_FPU0_STALL3
    [31, 0x10], // PM_FPU0_STF
    [29, 0x20], // PM_FPU1_ALL
    [30, 0x02], // PM_FPU1_DENORM
    [28, 0x02], // PM_FPU1_FDIV
    [30, 0x80], // PM_FPU1_FEST
    [29, 0x08], [32, 0x08], [54, 0x40], [60, 0x08], // PM_FPU1_FIN
    [28, 0x20], // PM_FPU1_FMA
    [30, 0x08], // PM_FPU1_FMOV_FEST
    [28, 0x08], // PM_FPU1_FRSP_FCONV
    [29, 0x02], // PM_FPU1_FSQRT
    [19, 0x02], // PM_FPU1_FULL_CYC
    [31, 0x02], // PM_FPU1_SINGLE
    [32, 0x02], // PM_FPU1_STALL3
    [31, 0x20], // PM_FPU1_STF
    [15, 0x10], // PM_FPU_ALL
    [15, 0x01], // PM_FPU_DENORM
    [14, 0x01], [53, 0x01], [60, 0x01], // PM_FPU_FDIV
    [14, 0x04], // PM_FPU_FEST
    [14, 0x08], [53, 0x08], // PM_FPU_FIN
    [14, 0x02], [53, 0x02], [60, 0x02], // PM_FPU_FMA
    [14, 0x80], [53, 0x80], // PM_FPU_FMOV_FEST
    [15, 0x40], // PM_FPU_FRSP_FCONV
    [14, 0x20], [53, 0x20], // PM_FPU_FSQRT
    [4, 0x10], [54, 0x10], // PM_FPU_FULL_CYC
    [15, 0x02], [54, 0x02], // PM_FPU_STALL3
    [15, 0x20], [54, 0x20], [60, 0x20], // PM_FPU_STF
    [19, 0x0c], // PM_FXLS0_FULL_CYC
    [4, 0x80], [33, 0x80], // PM_FXLS_FULL_CYC
    [33, 0x40], // PM_FXU0_BUSY_FXU1_IDLE
    [20, 0x04], // PM_FXU0_FIN
    [33, 0x08], // PM_FXU1_BUSY_FXU0_IDLE
    [20, 0x08], // PM_FXU1_FIN
    [33, 0x20], // PM_FXU_BUSY
    [53, 0x04], // PM_FXU_FIN
    [33, 0x10], // PM_FXU_IDLE
    [21, 0x01], [41, 0x01], // PM_GCT_EMPTY_CYC
    [4, 0x20], // PM_GCT_FULL_CYC
    [4, 0x04], // PM_GPR_MAP_FULL_CYC
    [0, 0x40], [41, 0x40], [52, 0x40], // PM_GRP_CMPL
    [18, 0x08], // PM_GRP_DISP_BLK_SB_CYC
    [0, 0x80], [20, 0x20], // PM_GRP_DISP_REJECT
    [17, 0x10], // PM_GRP_DISP_SUCCESS
    [20, 0x10], // PM_GRP_DISP_VALID
    [42, 0x10], [43, 0x10], // PM_GRP_MRK
    [41, 0x04], // PM_HV_CYC
    [8, 0x10], [9, 0x10], // PM_IERAT_XLATE_WR
    [0, 0x08], [1, 0x20], [2, 0x21], [3, 0x01], [4, 0x08], [7, 0x08], [8, 0x40], [9, 0x40], // PM_INST_CMPL
    [10, 0x40], [11, 0x40], [12, 0x40], [13, 0x40], [14, 0x40], [15, 0x08], [16, 0x01], [17, 0x01], // PM_INST_CMPL
    [18, 0x40], [19, 0x20], [20, 0x40], [21, 0x20], [22, 0x20], [23, 0x40], [24, 0x01], [25, 0x80], // PM_INST_CMPL
    [26, 0x01], [27, 0x80], [28, 0x40], [29, 0x40], [30, 0x20], [31, 0x80], [32, 0x20], [33, 0x01], // PM_INST_CMPL
    [34, 0x20], [35, 0x40], [36, 0x20], [37, 0x20], [38, 0x40], [39, 0x40], [40, 0x20], [41, 0x20], // PM_INST_CMPL
    [42, 0x80], [44, 0x80], [45, 0x40], [47, 0x01], [48, 0x20], [49, 0x20], [50, 0x20], [51, 0x80], // PM_INST_CMPL
    [52, 0x08], [53, 0x40], [54, 0x08], [55, 0x01], [56, 0x20], [57, 0x01], [58, 0x40], [59, 0x20], // PM_INST_CMPL
    [60, 0x40], [61, 0x01], [62, 0x01], // PM_INST_CMPL
    [1, 0x10], [2, 0x10], [18, 0x20], [20, 0x01], // PM_INST_DISP
    [3, 0x10], // PM_INST_FETCH_CYC
    [6, 0x20], [26, 0x20], [27, 0x20], // PM_INST_FROM_L1
    [6, 0x04], [26, 0x04], [27, 0x04], // PM_INST_FROM_L2
    [6, 0x02], [27, 0x02], // PM_INST_FROM_L25_L275
    [6, 0x10], [26, 0x10], [27, 0x10], // PM_INST_FROM_L3
    [6, 0x08], [26, 0x08], [27, 0x08], // PM_INST_FROM_L35
    [6, 0x01], [27, 0x01], // PM_INST_FROM_MEM
    [6, 0x40], [26, 0x40], // PM_INST_FROM_PREF
    [9, 0x01], // PM_ISLB_MISS
    [8, 0x01], [56, 0x02], // PM_ITLB_MISS
    [24, 0x02], [25, 0x10], [39, 0x10], // PM_L1_DCACHE_RELOAD_VALID
    [40, 0x08], // PM_L1_PREF
    [3, 0x80], [55, 0x80], // PM_L1_WRITE_CYC
    [11, 0x20], // PM_L2SA_MOD_INV
    [11, 0x01], // PM_L2SA_MOD_TAG
    [11, 0x02], // PM_L2SA_SHR_INV
    [11, 0x10], // PM_L2SA_SHR_MOD
    [11, 0x08], // PM_L2SA_ST_HIT
    [11, 0x04], // PM_L2SA_ST_REQ
    [12, 0x20], // PM_L2SB_MOD_INV
    [12, 0x01], // PM_L2SB_MOD_TAG
    [12, 0x02], // PM_L2SB_SHR_INV
    [12, 0x10], // PM_L2SB_SHR_MOD
    [12, 0x08], // PM_L2SB_ST_HIT
    [12, 0x04], // PM_L2SB_ST_REQ
    [13, 0x20], // PM_L2SC_MOD_INV
    [13, 0x01], // PM_L2SC_MOD_TAG
    [13, 0x02], // PM_L2SC_SHR_INV
    [13, 0x10], // PM_L2SC_SHR_MOD
    [13, 0x08], // PM_L2SC_ST_HIT
    [13, 0x04], // PM_L2SC_ST_REQ
    [40, 0x04], // PM_L2_PREF
    [10, 0x02], // PM_L3B0_DIR_MIS
    [10, 0x01], // PM_L3B0_DIR_REF
    [10, 0x20], // PM_L3B1_DIR_MIS
    [10, 0x10], // PM_L3B1_DIR_REF
    [22, 0x40], // PM_LARX_LSU0
    [22, 0x80], // PM_LARX_LSU1
    [1, 0x04], [2, 0x04], [56, 0x04], [59, 0x04], [61, 0x04], [62, 0x04], // PM_LD_MISS_L1
    [36, 0x40], // PM_LD_MISS_L1_LSU0
    [36, 0x80], // PM_LD_MISS_L1_LSU1
    [1, 0x80], [2, 0x80], [7, 0x80], [56, 0x80], [59, 0x80], [62, 0x80], // PM_LD_REF_L1
    [36, 0x04], // PM_LD_REF_L1_LSU0
    [36, 0x08], // PM_LD_REF_L1_LSU1
    [18, 0x10], // PM_LR_CTR_MAP_FULL_CYC
    [23, 0x04], // PM_LSU0_BUSY
    [39, 0x01], // PM_LSU0_DERAT_MISS
    [35, 0x01], // PM_LSU0_FLUSH_LRQ
    [35, 0x10], // PM_LSU0_FLUSH_SRQ
    [36, 0x01], // PM_LSU0_FLUSH_ULD
    [37, 0x01], // PM_LSU0_FLUSH_UST
    [31, 0x04], // PM_LSU0_LDF
    [38, 0x01], // PM_LSU0_SRQ_STFWD
    [23, 0x08], // PM_LSU1_BUSY
    [39, 0x02], // PM_LSU1_DERAT_MISS
    [35, 0x02], // PM_LSU1_FLUSH_LRQ
    [35, 0x20], // PM_LSU1_FLUSH_SRQ
    [36, 0x02], // PM_LSU1_FLUSH_ULD
    [37, 0x02], // PM_LSU1_FLUSH_UST
    [31, 0x08], // PM_LSU1_LDF
    [38, 0x02], // PM_LSU1_SRQ_STFWD
    [8, 0x20], [9, 0x20], // PM_LSU_DERAT_MISS
    [7, 0x20], // PM_LSU_FLUSH_LRQ
    [7, 0x10], // PM_LSU_FLUSH_SRQ
    [7, 0x01], // PM_LSU_FLUSH_ULD
    [7, 0x02], // PM_LSU_FLUSH_UST
    [15, 0x80], [54, 0x80], [60, 0x80], // PM_LSU_LDF
    [34, 0x02], // PM_LSU_LMQ_FULL_CYC
    [34, 0x01], [52, 0x01], // PM_LSU_LMQ_LHR_MERGE
    [9, 0x08], [34, 0x04], [52, 0x80], // PM_LSU_LMQ_S0_ALLOC
    [8, 0x08], [34, 0x08], [52, 0x04], // PM_LSU_LMQ_S0_VALID
    [41, 0x02], [59, 0x02], // PM_LSU_LMQ_SRQ_EMPTY_CYC
    [19, 0x40], // PM_LSU_LRQ_FULL_CYC
    [23, 0x20], // PM_LSU_LRQ_S0_ALLOC
    [23, 0x10], // PM_LSU_LRQ_S0_VALID
    [19, 0x80], // PM_LSU_SRQ_FULL_CYC
    [23, 0x02], // PM_LSU_SRQ_S0_ALLOC
    [23, 0x01], // PM_LSU_SRQ_S0_VALID
    [9, 0x04], [34, 0x40], // PM_LSU_SRQ_SYNC_CYC
    [43, 0x02], // PM_MRK_BRU_FIN
    [43, 0x08], // PM_MRK_CRU_FIN
    [46, 0x08], [47, 0x08], [48, 0x08], // PM_MRK_DATA_FROM_L2
    [46, 0x80], [47, 0x80], // PM_MRK_DATA_FROM_L25_MOD
    [46, 0x10], [47, 0x10], // PM_MRK_DATA_FROM_L25_SHR
    [46, 0x40], [47, 0x40], [48, 0x40], // PM_MRK_DATA_FROM_L275_MOD
    [46, 0x20], [47, 0x20], // PM_MRK_DATA_FROM_L275_SHR
    [46, 0x01], [48, 0x01], // PM_MRK_DATA_FROM_L3
    [46, 0x04], [48, 0x04], // PM_MRK_DATA_FROM_L35
    [46, 0x02], [48, 0x02], // PM_MRK_DATA_FROM_MEM
    [43, 0x40], // PM_MRK_FPU_FIN
    [43, 0x20], // PM_MRK_FXU_FIN
    [42, 0x08], [44, 0x08], // PM_MRK_GRP_CMPL
    [43, 0x01], // PM_MRK_GRP_DISP
    [42, 0x20], [45, 0x20], [51, 0x20], [52, 0x20], // PM_MRK_GRP_ISSUED
    [44, 0x10], [45, 0x10], // PM_MRK_GRP_TIMEO
    [49, 0x02], // PM_MRK_IMR_RELOAD
    [42, 0x40], [51, 0x40], // PM_MRK_INST_FIN
    [47, 0x04], [48, 0x80], // PM_MRK_L1_RELOAD_VALID
    [42, 0x01], [45, 0x01], // PM_MRK_LD_MISS_L1
    [50, 0x01], // PM_MRK_LD_MISS_L1_LSU0
    [50, 0x02], // PM_MRK_LD_MISS_L1_LSU1
    [50, 0x04], // PM_MRK_LSU0_FLUSH_LRQ
    [50, 0x40], // PM_MRK_LSU0_FLUSH_SRQ
    [49, 0x04], // PM_MRK_LSU0_FLUSH_ULD
    [49, 0x40], // PM_MRK_LSU0_FLUSH_UST
    [51, 0x04], // PM_MRK_LSU0_INST_FIN
    [50, 0x08], // PM_MRK_LSU1_FLUSH_LRQ
    [50, 0x80], // PM_MRK_LSU1_FLUSH_SRQ
    [49, 0x08], // PM_MRK_LSU1_FLUSH_ULD
    [49, 0x80], // PM_MRK_LSU1_FLUSH_UST
    [51, 0x08], // PM_MRK_LSU1_INST_FIN
    [43, 0x80], // PM_MRK_LSU_FIN
    [45, 0x04], // PM_MRK_LSU_FLUSH_LRQ
    [45, 0x08], // PM_MRK_LSU_FLUSH_SRQ
    [45, 0x80], // PM_MRK_LSU_FLUSH_ULD
    [44, 0x40], // PM_MRK_LSU_SRQ_INST_VALID
    [51, 0x01], // PM_MRK_STCX_FAIL
    [44, 0x01], // PM_MRK_ST_CMPL
    [44, 0x04], // PM_MRK_ST_CMPL_INT
    [44, 0x20], // PM_MRK_ST_GPS
    [49, 0x01], // PM_MRK_ST_MISS_L1
    [0, 0x01], // PM_RUN_CYC
    [22, 0x01], // PM_SNOOP_TLBIE
    [22, 0x02], // PM_STCX_FAIL
    [22, 0x04], // PM_STCX_PASS
    [0, 0x04], [21, 0x04], // PM_STOP_COMPLETION
    [37, 0x40], [38, 0x10], [56, 0x08], [59, 0x08], [61, 0x10], [62, 0x20], // PM_ST_MISS_L1
    [1, 0x40], [2, 0x40], [7, 0x40], [56, 0x40], [59, 0x40], [62, 0x40], // PM_ST_REF_L1
    [37, 0x04], [38, 0x04], // PM_ST_REF_L1_LSU0
    [37, 0x08], [38, 0x08], // PM_ST_REF_L1_LSU1
    [41, 0x80], // PM_TB_BIT_TRANS
    [42, 0x02], [52, 0x02], // PM_THRESH_TIMEO
    [21, 0x02], // PM_WORK_HELD
    [18, 0x01], // PM_XER_MAP_FULL_CYC
];

#[rustfmt::skip]
pub static GROUPS: [GroupRow; 63] = [
    GroupRow::of(0, 7196, 0xd0e, 0x4a5675ac, 0x22000), // pm_slice0
    GroupRow::of(1, 2791, 0x70e, 0x1003400045f29420, 0x2001), // pm_eprof
    GroupRow::of(2, 803, 0x90e, 0x1003400045f29420, 0x2000), // pm_basic
    GroupRow::of(3, 3949, 0x938, 0x80000000c6767d6c, 0x22000), // pm_ifu
    GroupRow::of(4, 4196, 0x112a, 0x50041000ea5103a0, 0x2000), // pm_isu
    GroupRow::of(5, 4522, 0xe1c, 0x10c000739ce738, 0x2000), // pm_lsource
    GroupRow::of(6, 3982, 0xf1e, 0x800000007bdef7bc, 0x22000), // pm_isource
    GroupRow::of(7, 4586, 0x810, 0xf00003a508420, 0x2000), // pm_lsu
    GroupRow::of(8, 7879, 0x1028, 0x81082000f67e849c, 0x22000), // pm_xlate1
    GroupRow::of(9, 7889, 0x112a, 0x81082000d77e849c, 0x22000), // pm_xlate2
    GroupRow::of(10, 3474, 0x1022, 0xc00b5e5349c, 0x22000), // pm_gps1
    GroupRow::of(11, 4425, 0x162a, 0xc008469749c, 0x22000), // pm_l2a
    GroupRow::of(12, 4432, 0x1a32, 0x60094f1b49c, 0x22000), // pm_l2b
    GroupRow::of(13, 4439, 0x1e3a, 0x600a579f49c, 0x22000), // pm_l2c
    GroupRow::of(14, 3002, 0x810, 0x420e84a0, 0x2000), // pm_fpu1
    GroupRow::of(15, 3091, 0x810, 0x10020e83a508420, 0x2000), // pm_fpu2
    GroupRow::of(16, 3910, 0x90e, 0x40100008456794c, 0x22000), // pm_idu1
    GroupRow::of(17, 3918, 0x90e, 0x4010000a5527b5c, 0x22000), // pm_idu2
    GroupRow::of(18, 4230, 0x1228, 0x100550008e6d949c, 0x22000), // pm_isu_rename
    GroupRow::of(19, 4215, 0x132e, 0x10050000850e994c, 0x22000), // pm_isu_queues1
    GroupRow::of(20, 4203, 0x190e, 0x10005000d7b7c49c, 0x22000), // pm_isu_flow
    GroupRow::of(21, 4244, 0xc12, 0x100010004fce9da8, 0x2000), // pm_isu_work
    GroupRow::of(22, 7164, 0x1332, 0x118b000e9d69dfc, 0x22000), // pm_serialize
    GroupRow::of(23, 5159, 0x193a, 0xf000dff5e49c, 0x22000), // pm_lsubusy
    GroupRow::of(24, 4533, 0x938, 0x10c0003b9ce738, 0x2000), // pm_lsource2
    GroupRow::of(25, 4545, 0xe1c, 0x10c00073b87724, 0x22000), // pm_lsource3
    GroupRow::of(26, 4057, 0x90e, 0x800000007bdef7bc, 0x22000), // pm_isource2
    GroupRow::of(27, 4069, 0xf1e, 0x800000007bdef3a4, 0x22000), // pm_isource3
    GroupRow::of(28, 3099, 0x1028, 0x8d63549c, 0x22000), // pm_fpu3
    GroupRow::of(29, 3107, 0x122c, 0x9de7749c, 0x22000), // pm_fpu4
    GroupRow::of(30, 3115, 0x1838, 0x850e9958, 0x2000), // pm_fpu5
    GroupRow::of(31, 3123, 0x1b3e, 0x1002000c735e3a4, 0x22000), // pm_fpu6
    GroupRow::of(32, 3131, 0x193a, 0x9dce93e0, 0x2000), // pm_fpu7
    GroupRow::of(33, 3361, 0x90e, 0x400000024294a520, 0x2000), // pm_fxu
    GroupRow::of(34, 4870, 0x1e3e, 0x100a000ee4e9d78, 0x2000), // pm_lsu_lmq
    GroupRow::of(35, 4633, 0x122c, 0xc000039e7749c, 0x22000), // pm_lsu_flush
    GroupRow::of(36, 4897, 0x1028, 0xf0000850e9958, 0x2000), // pm_lsu_load1
    GroupRow::of(37, 5131, 0x112a, 0xf00008d4e99dc, 0x22000), // pm_lsu_store1
    GroupRow::of(38, 5145, 0x1838, 0x3c0008d76749c, 0x22000), // pm_lsu_store2
    GroupRow::of(39, 4625, 0x122c, 0x118c00039f8749c, 0x22000), // pm_lsu7
    GroupRow::of(40, 1882, 0x173e, 0x108f000e74e93f8, 0x2000), // pm_dpfetch
    GroupRow::of(41, 5396, 0xc14, 0x61d695b4, 0x22000), // pm_misc
    GroupRow::of(42, 5202, 0x816, 0x10080803b18d6a4, 0x722001), // pm_mark1
    GroupRow::of(43, 5211, 0xa1a, 0x3b58c630, 0x2001), // pm_mark2
    GroupRow::of(44, 5220, 0xb0e, 0x10020005b1abda4, 0x22001), // pm_mark3
    GroupRow::of(45, 5229, 0x80e, 0x1028080421ad4a0, 0x2001), // pm_mark4
    GroupRow::of(46, 5256, 0xe1c, 0x103000739ce738, 0x2001), // pm_mark_lsource
    GroupRow::of(47, 5272, 0x90e, 0x103000e39ce738, 0x2001), // pm_mark_lsource2
    GroupRow::of(48, 5289, 0xe1c, 0x103000738e9770, 0x2001), // pm_mark_lsource3
    GroupRow::of(49, 4910, 0x1b34, 0x1028000850e98d4, 0x22001), // pm_lsu_mark1
    GroupRow::of(50, 4923, 0x1838, 0x1028000958e99dc, 0x22001), // pm_lsu_mark2
    GroupRow::of(51, 4936, 0x1d0e, 0x100b000ce8ed6a4, 0x22001), // pm_lsu_mark3
    GroupRow::of(52, 7525, 0x1e16, 0x100a000ca4ed5f4, 0x722001), // pm_threshold
    GroupRow::of(53, 6568, 0x810, 0x10001002420e84a0, 0x2000), // pm_pe_bench1
    GroupRow::of(54, 6581, 0x710, 0x110420689a508ba0, 0x2000), // pm_pe_bench2
    GroupRow::of(55, 6594, 0x938, 0x90040000c66a7d6c, 0x22000), // pm_pe_bench3
    GroupRow::of(56, 6607, 0x1420, 0x10b000044ce9420, 0x2000), // pm_pe_bench4
    GroupRow::of(57, 6620, 0x90e, 0x10c000739ce738, 0x2000), // pm_pe_bench5
    GroupRow::of(58, 6633, 0xe1c, 0x10c000739c74b8, 0x2000), // pm_pe_bench6
    GroupRow::of(59, 3707, 0x1414, 0x10b000044ce9420, 0x2000), // pm_hpmcount1
    GroupRow::of(60, 3720, 0x810, 0x10020289dce84a0, 0x2000), // pm_hpmcount2
    GroupRow::of(61, 4289, 0x90e, 0x8003c00046367ce8, 0x2000), // pm_l1andbr
    GroupRow::of(62, 3573, 0x90e, 0x8003c000460fb420, 0x2000), // pm_group62
];

#[rustfmt::skip]
pub static PRESET_EVENTS: [EventRow; 15] = [
    EventRow::of(1, 0x8327, 0x80, false, 0), // PM_0INST_FETCH
    EventRow::of(19, 0x330, 0xcc, false, 2), // PM_BR_ISSUED
    EventRow::of(23, 0x331, 0xcc, false, 5), // PM_BR_MPRED_CR
    EventRow::of(57, 0x7, 0xff, false, 7), // PM_CYC
    EventRow::of(173, 0x904, 0x33, false, 39), // PM_DTLB_MISS
    EventRow::of(232, 0x113, 0xcc, false, 41), // PM_FPU0_FIN
    EventRow::of(254, 0x117, 0xcc, false, 45), // PM_FPU1_FIN
    EventRow::of(278, 0x2100, 0x02, false, 49), // PM_FPU_FMA
    EventRow::of(300, 0x6120, 0x20, false, 51), // PM_FPU_STF
    EventRow::of(391, 0x8001, 0xe9, false, 54), // PM_INST_CMPL
    EventRow::of(451, 0x900, 0x33, false, 86), // PM_ITLB_MISS
    EventRow::of(620, 0x3c10, 0x04, false, 88), // PM_LD_MISS_L1
    EventRow::of(624, 0x8c10, 0x80, false, 93), // PM_LD_REF_L1
    EventRow::of(1019, 0x1005, 0x01, false, 98), // PM_RUN_CYC
    EventRow::of(1050, 0xc23, 0xff, false, 99), // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_MEMBERS: [Member; 104] = [
    [5, 0x80], [16, 0x80], // PM_0INST_FETCH
    [3, 0x04], [31, 0x08], [32, 0x08], // PM_BR_ISSUED
    [3, 0x08], [31, 0x40], // PM_BR_MPRED_CR
    [0, 0x22], [1, 0x03], [2, 0x02], [3, 0x20], [4, 0x40], [6, 0x04], [7, 0x80], [8, 0x10], // PM_CYC
    [9, 0x04], [10, 0x22], [11, 0x10], [12, 0x82], [13, 0x08], [14, 0x04], [15, 0x20], [16, 0x02], // PM_CYC
    [17, 0x40], [18, 0x80], [19, 0x50], [20, 0x8c], [21, 0x10], [22, 0xa0], [23, 0xac], [24, 0x04], // PM_CYC
    [25, 0x02], [26, 0x12], [27, 0x10], [28, 0x01], [29, 0x10], [30, 0x10], [31, 0x22], [32, 0x12], // PM_CYC
    [7, 0x02], [29, 0x01], // PM_DTLB_MISS
    [18, 0x04], [19, 0x04], [28, 0x04], [30, 0x04], // PM_FPU0_FIN
    [18, 0x08], [19, 0x08], [28, 0x40], [30, 0x08], // PM_FPU1_FIN
    [8, 0x02], [30, 0x02], // PM_FPU_FMA
    [9, 0x20], [28, 0x20], [30, 0x20], // PM_FPU_STF
    [0, 0x08], [1, 0x20], [2, 0x21], [3, 0x01], [4, 0x08], [6, 0x08], [7, 0x40], [8, 0x40], // PM_INST_CMPL
    [9, 0x08], [10, 0x01], [11, 0x20], [12, 0x40], [13, 0x20], [14, 0x01], [15, 0x80], [16, 0x01], // PM_INST_CMPL
    [17, 0x80], [18, 0x40], [19, 0x20], [20, 0x40], [21, 0x20], [22, 0x40], [23, 0x40], [24, 0x80], // PM_INST_CMPL
    [25, 0x80], [26, 0x80], [27, 0x08], [28, 0x08], [29, 0x20], [30, 0x40], [31, 0x01], [32, 0x01], // PM_INST_CMPL
    [7, 0x01], [29, 0x02], // PM_ITLB_MISS
    [1, 0x04], [2, 0x04], [29, 0x04], [31, 0x04], [32, 0x04], // PM_LD_MISS_L1
    [1, 0x80], [2, 0x80], [6, 0x80], [29, 0x80], [32, 0x80], // PM_LD_REF_L1
    [0, 0x01], // PM_RUN_CYC
    [21, 0x40], [22, 0x10], [29, 0x08], [31, 0x10], [32, 0x20], // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_GROUPS: [GroupRow; 33] = [
    GroupRow::of(0, 7196, 0xd0e, 0x4a5675ac, 0x22000), // pm_slice0
    GroupRow::of(1, 2791, 0x70e, 0x1003400045f29420, 0x2001), // pm_eprof
    GroupRow::of(2, 803, 0x90e, 0x1003400045f29420, 0x2000), // pm_basic
    GroupRow::of(3, 3949, 0x938, 0x80000000c6767d6c, 0x22000), // pm_ifu
    GroupRow::of(4, 4196, 0x112a, 0x50041000ea5103a0, 0x2000), // pm_isu
    GroupRow::of(6, 3982, 0xf1e, 0x800000007bdef7bc, 0x22000), // pm_isource
    GroupRow::of(7, 4586, 0x810, 0xf00003a508420, 0x2000), // pm_lsu
    GroupRow::of(8, 7879, 0x1028, 0x81082000f67e849c, 0x22000), // pm_xlate1
    GroupRow::of(14, 3002, 0x810, 0x420e84a0, 0x2000), // pm_fpu1
    GroupRow::of(15, 3091, 0x810, 0x10020e83a508420, 0x2000), // pm_fpu2
    GroupRow::of(16, 3910, 0x90e, 0x40100008456794c, 0x22000), // pm_idu1
    GroupRow::of(19, 4215, 0x132e, 0x10050000850e994c, 0x22000), // pm_isu_queues1
    GroupRow::of(20, 4203, 0x190e, 0x10005000d7b7c49c, 0x22000), // pm_isu_flow
    GroupRow::of(22, 7164, 0x1332, 0x118b000e9d69dfc, 0x22000), // pm_serialize
    GroupRow::of(24, 4533, 0x938, 0x10c0003b9ce738, 0x2000), // pm_lsource2
    GroupRow::of(25, 4545, 0xe1c, 0x10c00073b87724, 0x22000), // pm_lsource3
    GroupRow::of(26, 4057, 0x90e, 0x800000007bdef7bc, 0x22000), // pm_isource2
    GroupRow::of(27, 4069, 0xf1e, 0x800000007bdef3a4, 0x22000), // pm_isource3
    GroupRow::of(29, 3107, 0x122c, 0x9de7749c, 0x22000), // pm_fpu4
    GroupRow::of(32, 3131, 0x193a, 0x9dce93e0, 0x2000), // pm_fpu7
    GroupRow::of(35, 4633, 0x122c, 0xc000039e7749c, 0x22000), // pm_lsu_flush
    GroupRow::of(37, 5131, 0x112a, 0xf00008d4e99dc, 0x22000), // pm_lsu_store1
    GroupRow::of(38, 5145, 0x1838, 0x3c0008d76749c, 0x22000), // pm_lsu_store2
    GroupRow::of(39, 4625, 0x122c, 0x118c00039f8749c, 0x22000), // pm_lsu7
    GroupRow::of(42, 5202, 0x816, 0x10080803b18d6a4, 0x722001), // pm_mark1
    GroupRow::of(44, 5220, 0xb0e, 0x10020005b1abda4, 0x22001), // pm_mark3
    GroupRow::of(51, 4936, 0x1d0e, 0x100b000ce8ed6a4, 0x22001), // pm_lsu_mark3
    GroupRow::of(52, 7525, 0x1e16, 0x100a000ca4ed5f4, 0x722001), // pm_threshold
    GroupRow::of(54, 6581, 0x710, 0x110420689a508ba0, 0x2000), // pm_pe_bench2
    GroupRow::of(56, 6607, 0x1420, 0x10b000044ce9420, 0x2000), // pm_pe_bench4
    GroupRow::of(60, 3720, 0x810, 0x10020289dce84a0, 0x2000), // pm_hpmcount2
    GroupRow::of(61, 4289, 0x90e, 0x8003c00046367ce8, 0x2000), // pm_l1andbr
    GroupRow::of(62, 3573, 0x90e, 0x8003c000460fb420, 0x2000), // pm_group62
];
